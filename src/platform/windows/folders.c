/* Where folders are, what is in them, and locking them. */
#include "calls.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

struct Lock {
    HANDLE mutex;
};

char *folder_in_full(const char *folder)
{
    return file_info(folder).kind != FILE_MISSING ? path_destination(folder)
                                                  : memory_copy(folder, strlen(folder) + 1);
}

char *folder_of_user(void)
{
    const wchar_t *home = _wgetenv(L"USERPROFILE");
    return string_narrowed(home && *home ? home : L"C:\\");
}

char *folder_of_preferences(void)
{
    const wchar_t *data = _wgetenv(L"APPDATA");
    if (!data || !*data)
        return NULL;
    char *parent = string_narrowed(data);
    char *folder = path_join(parent, "vrstudio\\");
    free(parent);
    if (folder_create(folder, NULL) || file_info(folder).kind == FILE_FOLDER)
        return folder;
    free(folder);
    return NULL;
}

bool folder_create(const char *folder, Error *err)
{
    return CreateDirectoryW(path_widened(folder).text, NULL) || windows_cannot("make a folder", err);
}

bool folder_find(const char *folder, const char *pattern, DWORD unwanted, Paths *names)
{
    WIN32_FIND_DATAW entry;
    char *sought = path_join(folder, pattern);
    WidePath path = path_widened(sought);
    free(sought);
    HANDLE entries = FindFirstFileW(path.text, &entry);
    if (entries == INVALID_HANDLE_VALUE)
        return GetLastError() == ERROR_FILE_NOT_FOUND; /* an empty drive has not even "." */
    do {
        if (!(entry.dwFileAttributes & unwanted) && wcscmp(entry.cFileName, L".") != 0 &&
            wcscmp(entry.cFileName, L"..") != 0)
            ARRAY_PUSH(names, string_narrowed(entry.cFileName));
    } while (FindNextFileW(entries, &entry));
    FindClose(entries);
    return true;
}

bool folder_list(const char *folder, Paths *names, Error *err)
{
    return folder_find(folder, "*", FILE_ATTRIBUTE_HIDDEN, names) ||
           windows_cannot("look in this folder", err);
}

/* No drive is asked anything, since an empty or distant one takes long to answer. */
void drives_list(Paths *roots)
{
    char root[] = "A:\\";
    for (DWORD present = GetLogicalDrives(); present; present >>= 1, root[0]++)
        if (present & 1)
            ARRAY_PUSH(roots, string_copy(root));
}

/* An open folder could be neither saved in nor removed, so the lock is a mutex that is named after it. That
 * exists for as long as some program has it open. */
Lock *folder_lock(const char *folder, bool wait)
{
    char *full = folder_in_full(folder);
    char name[64];
    snprintf(name, sizeof name, "Global\\vrstudio-%016" PRIx64, bytes_hash(full, strlen(full)));
    free(full);
    while (file_info(folder).kind == FILE_FOLDER) {
        HANDLE mutex = CreateMutexA(NULL, false, name);
        if (!mutex)
            break;
        if (GetLastError() != ERROR_ALREADY_EXISTS)
            return memory_copy(&(Lock){ mutex }, sizeof(Lock));
        CloseHandle(mutex);
        if (!wait)
            break;
        Sleep(PAUSE_MS);
    }
    return NULL;
}

void lock_release(Lock *lock)
{
    if (lock)
        CloseHandle(lock->mutex);
    free(lock);
}
