/* Windows, whose own strings are UTF-16. */
#include "system.h"

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <bcrypt.h>
#include <fcntl.h>
#include <inttypes.h>
#include <io.h>
#include <shellapi.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

#define LONG_PATH_MARK L"\\\\?\\"
#define LONG_SHARE_MARK L"\\\\?\\UNC"
#define SHARE_ALL (FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE)

enum {
    READ_STEP = 1 << 16,
    LONGEST_PLAIN_PATH = MAX_PATH - 13, /* a folder must leave room for a name */
    PAUSE_MS = 50,
    MOST_PAUSES = 20,
    LEFTOVER_SECONDS = 60,
};

typedef struct {
    wchar_t text[PATH_SIZE];
} WidePath;

struct Lock {
    HANDLE mutex;
};

const char path_separators[] = "\\/:";

/* Returns the string as UTF-8, for the caller to free. */
static char *narrow(const wchar_t *string)
{
    int size = WideCharToMultiByte(CP_UTF8, 0, string, -1, NULL, 0, NULL, NULL);
    char *bytes = memory_new((size_t)size + 1);
    WideCharToMultiByte(CP_UTF8, 0, string, -1, bytes, size, NULL, NULL);
    return bytes;
}

/* As narrow, without the mark that a person would never type. */
static char *narrow_path(const wchar_t *path)
{
    if (wcsncmp(path, LONG_SHARE_MARK L"\\", wcslen(LONG_SHARE_MARK) + 1) == 0) {
        char *share = narrow(path + wcslen(LONG_SHARE_MARK) - 1);
        *share = '\\';
        return share;
    }
    return narrow(wcsncmp(path, LONG_PATH_MARK, wcslen(LONG_PATH_MARK)) ? path
                                                                        : path + wcslen(LONG_PATH_MARK));
}

/* Returns the path in full, marked if it is too long for Windows to take otherwise; empty if it cannot be. */
static WidePath wide(const char *path)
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

static bool cannot(const char *verb, Error *err)
{
    wchar_t words[256] = L"";
    DWORD length = FormatMessageW(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS, NULL,
                                  GetLastError(), 0, words, COUNT_OF(words), NULL);
    while (length > 0 && wcschr(L". \r\n", words[length - 1]))
        words[--length] = '\0';
    char *reason = narrow(words);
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

static HANDLE open_existing(const char *path, DWORD access)
{
    DWORD folders_too = access ? 0 : FILE_FLAG_BACKUP_SEMANTICS;
    return CreateFileW(wide(path).text, access, SHARE_ALL, NULL, OPEN_EXISTING, folders_too, NULL);
}

/* Returns the full path, through any links if it leads to something, for the caller to free. */
static char *destination(const char *path)
{
    WidePath end;
    HANDLE file = open_existing(path, 0);
    DWORD length = 0;
    if (file != INVALID_HANDLE_VALUE) {
        length = GetFinalPathNameByHandleW(file, end.text, PATH_SIZE, 0);
        CloseHandle(file);
    }
    return narrow_path(length > 0 && length < PATH_SIZE ? end.text : wide(path).text);
}

char *folder_in_full(const char *folder)
{
    return file_info(folder).kind != FILE_MISSING ? destination(folder)
                                                  : memory_copy(folder, strlen(folder) + 1);
}

char *folder_of_user(void)
{
    const wchar_t *home = _wgetenv(L"USERPROFILE");
    return narrow(home && *home ? home : L"C:\\");
}

char *folder_of_preferences(void)
{
    const wchar_t *data = _wgetenv(L"APPDATA");
    if (!data || !*data)
        return NULL;
    char *parent = narrow(data);
    char *folder = path_join(parent, "vrstudio\\");
    free(parent);
    if (folder_create(folder, NULL) || file_info(folder).kind == FILE_FOLDER)
        return folder;
    free(folder);
    return NULL;
}

char *file_of_program(void)
{
    WidePath path = { L"" };
    GetModuleFileNameW(NULL, path.text, PATH_SIZE);
    return narrow_path(path.text);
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

/* NUL, CON and pipes are spelt so in full. */
static bool is_device(const char *path)
{
    return wcsncmp(wide(path).text, L"\\\\.\\", 4) == 0;
}

static bool look_up(const char *path, BY_HANDLE_FILE_INFORMATION *facts)
{
    HANDLE file = open_existing(path, 0);
    if (file == INVALID_HANDLE_VALUE)
        return false;
    bool found = GetFileInformationByHandle(file, facts);
    CloseHandle(file);
    return found;
}

FileInfo file_info(const char *path)
{
    BY_HANDLE_FILE_INFORMATION facts;
    if (is_device(path))
        return (FileInfo){ .kind = FILE_SPECIAL };
    if (!look_up(path, &facts))
        return (FileInfo){ .kind = FILE_MISSING };
    return (FileInfo){ facts.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? FILE_FOLDER : FILE_ORDINARY,
                       join_halves(facts.nFileSizeHigh, facts.nFileSizeLow), date_of(facts.ftLastWriteTime) };
}

bool file_same(const char *a, const char *b)
{
    BY_HANDLE_FILE_INFORMATION first;
    BY_HANDLE_FILE_INFORMATION second;
    if (look_up(a, &first) && look_up(b, &second) && (first.nFileIndexHigh || first.nFileIndexLow))
        return first.dwVolumeSerialNumber == second.dwVolumeSerialNumber &&
               first.nFileIndexHigh == second.nFileIndexHigh && first.nFileIndexLow == second.nFileIndexLow;
    char *one = path_in_full(a);
    char *other = path_in_full(b);
    bool same = CompareStringOrdinal(wide(one).text, -1, wide(other).text, -1, true) == CSTR_EQUAL;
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
    HANDLE file = open_existing(path, GENERIC_READ);
    if (file == INVALID_HANDLE_VALUE)
        return cannot("read", err);
    bool good =
        ((offset == 0 || SetFilePointerEx(file, (LARGE_INTEGER){ .QuadPart = offset }, NULL, FILE_BEGIN)) &&
         read_up_to(file, most, out)) ||
        cannot("read", err);
    CloseHandle(file);
    return good;
}

bool file_delete(const char *path, Error *err)
{
    return (file_info(path).kind == FILE_FOLDER ? RemoveDirectoryW : DeleteFileW)(wide(path).text) ||
           cannot("delete", err);
}

bool folder_create(const char *folder, Error *err)
{
    return CreateDirectoryW(wide(folder).text, NULL) || cannot("make a folder", err);
}

/* Appends the names that fit the pattern and have none of those attributes. */
static bool find_names(const char *folder, const char *pattern, DWORD unwanted, Paths *names)
{
    WIN32_FIND_DATAW entry;
    char *sought = path_join(folder, pattern);
    WidePath path = wide(sought);
    free(sought);
    HANDLE entries = FindFirstFileW(path.text, &entry);
    if (entries == INVALID_HANDLE_VALUE)
        return GetLastError() == ERROR_FILE_NOT_FOUND; /* an empty drive has not even "." */
    do {
        if (!(entry.dwFileAttributes & unwanted) && wcscmp(entry.cFileName, L".") != 0 &&
            wcscmp(entry.cFileName, L"..") != 0)
            ARRAY_PUSH(names, narrow(entry.cFileName));
    } while (FindNextFileW(entries, &entry));
    FindClose(entries);
    return true;
}

bool folder_list(const char *folder, Paths *names, Error *err)
{
    return find_names(folder, "*", FILE_ATTRIBUTE_HIDDEN, names) || cannot("look in this folder", err);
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

/* Closes the file, which may have failed to open, and reports the first thing that went wrong. */
static bool write_and_close(HANDLE file, NewFile contents, Error *err)
{
    if (file == INVALID_HANDLE_VALUE)
        return cannot("save", err);
    DWORD put;
    bool good = (WriteFile(file, contents.data, (DWORD)contents.size, &put, NULL) && put == contents.size &&
                 (GetFileType(file) != FILE_TYPE_DISK || FlushFileBuffers(file) ||
                  GetLastError() == ERROR_INVALID_FUNCTION)) ||
                cannot("save", err);
    return CloseHandle(file) ? good : good && cannot("save", err);
}

/* A save goes to a temporary file beside the old one, and is renamed over it only when all is on the disk.
 * One that is open cannot be deleted; its age covers the moment between closing and renaming. */
static void remove_leftovers(const char *folder)
{
    Paths names = { 0 };
    find_names(folder, TEMPORARY_PREFIX "*" TEMPORARY_EXTENSION, FILE_ATTRIBUTE_DIRECTORY, &names);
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
    WidePath temporary = wide(text.items);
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
                (rename_over(temporary.text, wide(path).text) || cannot("save", err));
    if (!good)
        DeleteFileW(temporary.text);
    return good;
}

/* Returns who may use the file, for the caller to free; NULL if it is new, or its disk does not say. */
static void *permissions_of(const char *path)
{
    DWORD size = 0;
    GetFileSecurityW(wide(path).text, DACL_SECURITY_INFORMATION, NULL, 0, &size);
    void *permissions = memory_new(size + 1);
    if (GetFileSecurityW(wide(path).text, DACL_SECURITY_INFORMATION, permissions, size, &size))
        return permissions;
    free(permissions);
    return NULL;
}

static bool can_be_replaced(const char *path, Error *err)
{
    BY_HANDLE_FILE_INFORMATION old = { 0 };
    look_up(path, &old);
    if (strpbrk(path + path_root_length(path), ":*?\"<>|"))
        return error_set(err, "Cannot save: On Windows a name cannot have any of : * ? \" < > |");
    if (old.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY)
        return error_set(err, "Cannot save: This is a folder");
    return !(old.dwFileAttributes & FILE_ATTRIBUTE_READONLY) ||
           error_set(err, "Cannot save: The file is read-only");
}

bool file_replace(const char *path, NewFile file, Error *err)
{
    if (is_device(path))
        return write_and_close(open_existing(path, GENERIC_WRITE), file, err);
    if (!can_be_replaced(path, err))
        return false;
    char *end = destination(path);
    char *folder = path_folder(end);
    remove_leftovers(folder); /* first, since they may be what fills the disk */
    void *permissions = permissions_of(end);
    bool good = replace(end, file, permissions, err);
    free(permissions);
    free(folder);
    free(end);
    return good;
}

int64_t clock_nanoseconds(void)
{
    LARGE_INTEGER count;
    LARGE_INTEGER rate;
    QueryPerformanceCounter(&count);
    QueryPerformanceFrequency(&rate);
    return (int64_t)((__int128)count.QuadPart * 1000000000 / rate.QuadPart);
}

int64_t clock_date(void)
{
    return time(NULL);
}

LocalTime clock_local_time(int64_t date)
{
    LocalTime local;
    const struct tm *parts = localtime(&(time_t){ date });
    if (!parts || !strftime(local.text, sizeof local.text, "%Y-%m-%d %H:%M", parts))
        *local.text = '\0';
    return local;
}

uint64_t random_bits(void)
{
    uint64_t bits = (uint64_t)clock_nanoseconds();
    BCryptGenRandom(NULL, (UCHAR *)&bits, sizeof bits, BCRYPT_USE_SYSTEM_PREFERRED_RNG);
    return bits;
}

static DWORD window_thread;

/* Ctrl+C and the closing of the console come here, on a thread of their own. After a closing, Windows ends
 * the program as soon as this returns. */
static BOOL WINAPI pass_on_hangup(DWORD event)
{
    raise(SIGTERM);
    PostThreadMessageW(window_thread, WM_NULL, 0, 0); /* to wake it */
    if (event >= CTRL_CLOSE_EVENT)
        Sleep(INFINITE);
    return true;
}

void signals_end_on_hangup(void)
{
    window_thread = GetCurrentThreadId();
    SetConsoleCtrlHandler(pass_on_hangup, true);
}

static UINT their_code_page;

static void leave_console(void)
{
    fflush(NULL);
    SetConsoleOutputCP(their_code_page);
}

/* A program with a window is given no console, so that a double click opens none. If it was called from one,
 * whatever is not sent to a file or a pipe goes there. */
static void join_console(void)
{
    FILE *const streams[] = { stdout, stderr };
    const DWORD numbers[] = { STD_OUTPUT_HANDLE, STD_ERROR_HANDLE };
    bool redirected[2];
    for (int i = 0; i < 2; i++)
        redirected[i] = GetFileType(GetStdHandle(numbers[i])) != FILE_TYPE_UNKNOWN;
    AttachConsole(ATTACH_PARENT_PROCESS);
    their_code_page = GetConsoleOutputCP(); /* 0 without a console */
    if (their_code_page) {
        SetConsoleOutputCP(CP_UTF8);
        atexit(leave_console);
    }
    for (int i = 0; i < 2; i++) {
        if (!redirected[i] && !freopen(their_code_page ? "CONOUT$" : "NUL", "w", streams[i]))
            continue;
        _setmode(_fileno(streams[i]), _O_BINARY);  /* a trace is the same bytes on every system */
        setvbuf(streams[i], NULL, _IOFBF, BUFSIZ); /* a console garbles a letter that comes in parts */
    }
}

char **program_begin(char **arguments)
{
    join_console();
    SetErrorMode(SEM_FAILCRITICALERRORS); /* an empty drive is an error to report, not a dialog */
    int count;
    wchar_t **theirs = CommandLineToArgvW(GetCommandLineW(), &count);
    if (!theirs)
        return arguments;
    char **ours = memory_new((size_t)(count + 1) * sizeof *ours);
    for (int i = 0; i < count; i++)
        ours[i] = narrow(theirs[i]);
    LocalFree(theirs);
    return ours;
}
