/* A save goes to a temporary file beside the old one, and is renamed over it only when all is on the disk. */
#include "calls.h"

#include <inttypes.h>
#include <string.h>

enum { MOST_PAUSES = 20, LEFTOVER_SECONDS = 60 };

/* Closes the file, which may have failed to open, and reports the first thing that went wrong. */
static bool write_and_close(HANDLE file, NewFile contents, Error *err)
{
    if (file == INVALID_HANDLE_VALUE)
        return windows_cannot("save", err);
    DWORD put;
    bool good = (WriteFile(file, contents.data, (DWORD)contents.size, &put, NULL) && put == contents.size &&
                 (GetFileType(file) != FILE_TYPE_DISK || FlushFileBuffers(file) ||
                  GetLastError() == ERROR_INVALID_FUNCTION)) ||
                windows_cannot("save", err);
    return CloseHandle(file) ? good : good && windows_cannot("save", err);
}

/* One that is open cannot be deleted; its age covers the moment between closing and renaming. */
static void remove_leftovers(const char *folder)
{
    Paths names = { 0 };
    folder_find(folder, TEMPORARY_PREFIX "*" TEMPORARY_EXTENSION, FILE_ATTRIBUTE_DIRECTORY, &names);
    for (int i = 0; i < names.count; i++) {
        char *path = path_join(folder, names.items[i]);
        if (clock_date() - file_info(path).changed > LEFTOVER_SECONDS)
            file_delete(path, NULL);
        free(path);
        free(names.items[i]);
    }
    ARRAY_FREE(&names);
}

static WidePath temporary_beside(const char *path)
{
    Text text = { 0 };
    text_print(&text, "%.*s" TEMPORARY_PREFIX "%016" PRIx64 TEMPORARY_EXTENSION,
               (int)(path_name(path) - path), path, random_bits());
    WidePath temporary = path_widened(text.items);
    ARRAY_FREE(&text);
    return temporary;
}

/* A virus scanner or an indexer often has one of the two open for a moment. */
static bool rename_over(const wchar_t *from, const wchar_t *to)
{
    for (int pauses = 0; !MoveFileExW(from, to, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH);
         pauses++) {
        DWORD why = GetLastError();
        if (pauses == MOST_PAUSES || (why != ERROR_ACCESS_DENIED && why != ERROR_SHARING_VIOLATION))
            return false;
        Sleep(PAUSE_MS);
    }
    return true;
}

static bool replace(const char *path, NewFile contents, void *permissions, Error *err);

static bool back_up(const char *path, const Bytes *old, void *permissions, Error *err)
{
    Text name = { 0 };
    text_print(&name, "%s.bak", path);
    NewFile backup = { .data = old->items, .size = (size_t)old->count };
    bool good = replace(name.items, backup, permissions, err);
    if (!good && err)
        error_write(err, "%s (keeping the old version as %s)", err->message, path_name(name.items));
    ARRAY_FREE(&name);
    return good;
}

static bool replace(const char *path, NewFile contents, void *permissions, Error *err)
{
    WidePath temporary = temporary_beside(path);
    SECURITY_ATTRIBUTES security = { sizeof security, permissions, false };
    HANDLE file = CreateFileW(temporary.text, GENERIC_WRITE, 0, &security, CREATE_NEW, 0, NULL);
    bool good = write_and_close(file, contents, err) &&
                (!contents.backup || back_up(path, contents.backup, permissions, err)) &&
                (rename_over(temporary.text, path_widened(path).text) || windows_cannot("save", err));
    if (!good)
        DeleteFileW(temporary.text);
    return good;
}

/* Returns who may use the file, for the caller to free; NULL if it is new, or its disk does not say. */
static void *permissions_of(const char *path)
{
    DWORD size = 0;
    GetFileSecurityW(path_widened(path).text, DACL_SECURITY_INFORMATION, NULL, 0, &size);
    void *permissions = memory_new(size + 1);
    if (GetFileSecurityW(path_widened(path).text, DACL_SECURITY_INFORMATION, permissions, size, &size))
        return permissions;
    free(permissions);
    return NULL;
}

static bool can_be_replaced(const char *path, Error *err)
{
    BY_HANDLE_FILE_INFORMATION old = { 0 };
    file_look_up(path, &old);
    if (strpbrk(path + path_root_length(path), ":*?\"<>|"))
        return error_set(err, "Cannot save: On Windows a name cannot have any of : * ? \" < > |");
    if (old.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY)
        return error_set(err, "Cannot save: This is a folder");
    return !(old.dwFileAttributes & FILE_ATTRIBUTE_READONLY) ||
           error_set(err, "Cannot save: The file is read-only");
}

bool file_replace(const char *path, NewFile file, Error *err)
{
    if (path_is_device(path))
        return write_and_close(file_open(path, GENERIC_WRITE), file, err);
    if (!can_be_replaced(path, err))
        return false;
    char *end = path_destination(path);
    char *folder = path_folder(end);
    remove_leftovers(folder); /* first, since they may be what fills the disk */
    void *permissions = permissions_of(end);
    bool good = replace(end, file, permissions, err);
    free(permissions);
    free(folder);
    free(end);
    return good;
}
