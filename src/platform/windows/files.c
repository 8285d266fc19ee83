/* Finding out about files, reading them and deleting them. */
#include "calls.h"

#define SHARE_ALL (FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE)

enum { READ_STEP = 1 << 16 };

HANDLE file_open(const char *path, DWORD access)
{
    DWORD folders_too = access ? 0 : FILE_FLAG_BACKUP_SEMANTICS;
    return CreateFileW(path_widened(path).text, access, SHARE_ALL, NULL, OPEN_EXISTING, folders_too, NULL);
}

char *path_destination(const char *path)
{
    WidePath end;
    HANDLE file = file_open(path, 0);
    DWORD length = 0;
    if (file != INVALID_HANDLE_VALUE) {
        length = GetFinalPathNameByHandleW(file, end.text, PATH_SIZE, 0);
        CloseHandle(file);
    }
    return path_narrowed(length > 0 && length < PATH_SIZE ? end.text : path_widened(path).text);
}

char *file_of_program(void)
{
    WidePath path = { L"" };
    GetModuleFileNameW(NULL, path.text, PATH_SIZE);
    return path_narrowed(path.text);
}

static int64_t join_halves(DWORD high, DWORD low)
{
    return (int64_t)((uint64_t)high << 32 | low);
}

/* Windows counts tenths of a microsecond from 1601. */
static int64_t date_of(FILETIME time)
{
    return join_halves(time.dwHighDateTime, time.dwLowDateTime) / 10000000 - INT64_C(11644473600);
}

bool file_look_up(const char *path, BY_HANDLE_FILE_INFORMATION *facts)
{
    HANDLE file = file_open(path, 0);
    if (file == INVALID_HANDLE_VALUE)
        return false;
    bool found = GetFileInformationByHandle(file, facts);
    CloseHandle(file);
    return found;
}

FileInfo file_info(const char *path)
{
    BY_HANDLE_FILE_INFORMATION facts;
    if (path_is_device(path))
        return (FileInfo){ .kind = FILE_SPECIAL };
    if (!file_look_up(path, &facts))
        return (FileInfo){ .kind = FILE_MISSING };
    return (FileInfo){ facts.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? FILE_FOLDER : FILE_ORDINARY,
                       join_halves(facts.nFileSizeHigh, facts.nFileSizeLow), date_of(facts.ftLastWriteTime) };
}

bool file_same(const char *a, const char *b)
{
    BY_HANDLE_FILE_INFORMATION first;
    BY_HANDLE_FILE_INFORMATION second;
    if (file_look_up(a, &first) && file_look_up(b, &second) && (first.nFileIndexHigh || first.nFileIndexLow))
        return first.dwVolumeSerialNumber == second.dwVolumeSerialNumber &&
               first.nFileIndexHigh == second.nFileIndexHigh && first.nFileIndexLow == second.nFileIndexLow;
    char *one = path_in_full(a);
    char *other = path_in_full(b);
    bool same =
        CompareStringOrdinal(path_widened(one).text, -1, path_widened(other).text, -1, true) == CSTR_EQUAL;
    free(one);
    free(other);
    return same;
}

static bool read_up_to(HANDLE file, int most, Bytes *out)
{
    for (DWORD got = 1; got > 0 && out->count < most;) {
        uint8_t part[READ_STEP];
        if (!ReadFile(file, part, (DWORD)min(most - out->count, READ_STEP), &got, NULL))
            return GetLastError() == ERROR_BROKEN_PIPE; /* which is how a pipe ends */
        bytes_append(out, part, got);
    }
    return true;
}

bool file_read_part(const char *path, int64_t offset, int most, Bytes *out, Error *err)
{
    if (file_info(path).kind == FILE_FOLDER)
        return error_set(err, "Cannot read: This is a folder");
    HANDLE file = file_open(path, GENERIC_READ);
    if (file == INVALID_HANDLE_VALUE)
        return windows_cannot("read", err);
    bool good =
        ((offset == 0 || SetFilePointerEx(file, (LARGE_INTEGER){ .QuadPart = offset }, NULL, FILE_BEGIN)) &&
         read_up_to(file, most, out)) ||
        windows_cannot("read", err);
    CloseHandle(file);
    return good;
}

bool file_delete(const char *path, Error *err)
{
    return (file_info(path).kind == FILE_FOLDER ? RemoveDirectoryW : DeleteFileW)(path_widened(path).text) ||
           windows_cannot("delete", err);
}
