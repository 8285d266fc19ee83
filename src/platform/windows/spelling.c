/* How Windows spells paths and messages. */
#include "calls.h"

#include <string.h>

#define LONG_PATH_MARK L"\\\\?\\"
#define LONG_SHARE_MARK L"\\\\?\\UNC"

enum { LONGEST_PLAIN_PATH = MAX_PATH - 13 }; /* a folder must leave room for a name */

const char path_separators[] = "\\/:";

char *string_narrowed(const wchar_t *string)
{
    int size = WideCharToMultiByte(CP_UTF8, 0, string, -1, NULL, 0, NULL, NULL);
    char *bytes = memory_new((size_t)size + 1);
    WideCharToMultiByte(CP_UTF8, 0, string, -1, bytes, size, NULL, NULL);
    return bytes;
}

char *path_narrowed(const wchar_t *path)
{
    if (wcsncmp(path, LONG_SHARE_MARK L"\\", wcslen(LONG_SHARE_MARK) + 1) == 0) {
        char *share = string_narrowed(path + wcslen(LONG_SHARE_MARK) - 1);
        *share = '\\';
        return share;
    }
    return string_narrowed(
        wcsncmp(path, LONG_PATH_MARK, wcslen(LONG_PATH_MARK)) ? path : path + wcslen(LONG_PATH_MARK));
}

WidePath path_widened(const char *path)
{
    WidePath given;
    WidePath full;
    DWORD room = (DWORD)(PATH_SIZE - wcslen(LONG_SHARE_MARK));
    DWORD length = MultiByteToWideChar(CP_UTF8, 0, path, -1, given.text, PATH_SIZE)
                       ? GetFullPathNameW(given.text, room, full.text, NULL)
                       : 0;
    if (length == 0 || length >= room)
        return (WidePath){ L"" };
    if (length <= LONGEST_PLAIN_PATH || full.text[2] == '?')
        return full;
    bool share = full.text[0] == '\\';
    wcscat(wcscpy(given.text, share ? LONG_SHARE_MARK : LONG_PATH_MARK), full.text + share);
    return given;
}

bool windows_cannot(const char *verb, Error *err)
{
    wchar_t words[256] = L"";
    DWORD length = FormatMessageW(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS, NULL,
                                  GetLastError(), 0, words, COUNT_OF(words), NULL);
    while (length > 0 && wcschr(L". \r\n", words[length - 1]))
        words[--length] = '\0';
    char *reason = string_narrowed(words);
    error_write(err, "Cannot %s: %s", verb, reason);
    free(reason);
    return false;
}

/* A root is `C:\`, `C:`, `\` or `\\server\share\`. */
size_t path_root_length(const char *path)
{
    static const char slashes[] = "\\/";
    if (ascii_upper(*path) >= 'A' && ascii_upper(*path) <= 'Z' && path[1] == ':')
        return strspn(path + 2, slashes) ? 3 : 2;
    size_t length = strspn(path, slashes);
    if (length != 2)
        return length;
    for (int name = 0; name < 2; name++) {
        length += strcspn(path + length, slashes);
        length += path[length] != '\0';
    }
    return length;
}

bool path_is_device(const char *path)
{
    return wcsncmp(path_widened(path).text, L"\\\\.\\", 4) == 0;
}
