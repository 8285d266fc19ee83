/* calls.h: what the parts of the Windows back end share. Windows' own strings are UTF-16. */
#pragma once

#include "../system.h"

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

enum { PAUSE_MS = 50 }; /* between tries at what another program holds */

typedef struct {
    wchar_t text[PATH_SIZE];
} WidePath;

/* Returns the string as UTF-8, for the caller to free. */
char *string_narrowed(const wchar_t *string);
/* As that, without the mark of a long path, which a person would never type. */
char *path_narrowed(const wchar_t *path);
/* Returns the path in full, marked if it is too long for Windows to take otherwise; empty if it cannot be. */
WidePath path_widened(const char *path);
/* Whether it is NUL, CON, a pipe or the like. */
bool path_is_device(const char *path);
/* Says why the last call of Windows failed, and returns false. */
bool windows_cannot(const char *verb, Error *err);

/* Opens what exists, and shuts nobody out. With no access, that may be a folder. */
HANDLE file_open(const char *path, DWORD access);
/* Fills *facts, if the path leads to something. */
bool file_look_up(const char *path, BY_HANDLE_FILE_INFORMATION *facts);
/* Returns the full path, through any links if it leads to something, for the caller to free. */
char *path_destination(const char *path);
/* Appends the names that fit the pattern and have none of those attributes. */
bool folder_find(const char *folder, const char *pattern, DWORD unwanted, Paths *names);
