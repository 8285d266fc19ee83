/* Linux, macOS and their like. */
#include "system.h"

#include <SDL_filesystem.h>
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/random.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>
#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

enum { READ_STEP = 1 << 16, MOST_LINKS = 40 };

struct Lock {
    int folder;
};

const char path_separators[] = "/";

static bool cannot(const char *verb, Error *err)
{
    return error_set(err, "Cannot %s: %s", verb, strerror(errno));
}

size_t path_root_length(const char *path)
{
    return *path == '/';
}

char *folder_in_full(const char *folder)
{
    char full[PATH_SIZE];
    const char *found = realpath(folder, full) ? full : folder;
    return memory_copy(found, strlen(found) + 1);
}

char *folder_of_user(void)
{
    const char *home = getenv("HOME");
    return string_copy(home && *home ? home : "/");
}

char *folder_of_preferences(void)
{
    char *theirs = SDL_GetPrefPath(NULL, "vrstudio");
    char *ours = theirs && file_info(theirs).kind == FILE_FOLDER ? string_copy(theirs) : NULL;
    SDL_free(theirs);
    return ours;
}

char *file_of_program(void)
{
    char path[PATH_SIZE] = "/proc/self/exe"; /* which is this program even if its file has been replaced */
#ifdef __APPLE__
    _NSGetExecutablePath(path, &(uint32_t){ sizeof path });
#endif
    return string_copy(path);
}

FileInfo file_info(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return (FileInfo){ .kind = FILE_MISSING };
    FileKind kind = S_ISREG(status.st_mode)   ? FILE_ORDINARY
                    : S_ISDIR(status.st_mode) ? FILE_FOLDER
                                              : FILE_SPECIAL;
    return (FileInfo){ kind, status.st_size, status.st_mtime };
}

static bool read_up_to(int file, int most, Bytes *out)
{
    while (out->count < most) {
        uint8_t part[READ_STEP];
        ssize_t got =
            read(file, part, (size_t)(most - out->count < READ_STEP ? most - out->count : READ_STEP));
        if (got > 0)
            bytes_append(out, part, (size_t)got);
        else if (got == 0 || errno != EINTR)
            return got == 0;
    }
    return true;
}

bool file_read_part(const char *path, int64_t offset, int most, Bytes *out, Error *err)
{
    int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0)
        return cannot("read", err);
    bool good = ((offset == 0 || lseek(file, offset, SEEK_SET) >= 0) && read_up_to(file, most, out)) ||
                cannot("read", err);
    close(file);
    return good;
}

bool file_delete(const char *path, Error *err)
{
    return remove(path) == 0 || cannot("delete", err);
}

bool folder_create(const char *folder, Error *err)
{
    return mkdir(folder, S_IRWXU) == 0 || cannot("make a folder", err);
}

bool folder_list(const char *folder, Paths *names, Error *err)
{
    DIR *entries = opendir(folder);
    if (!entries)
        return cannot("look in this folder", err);
    for (const struct dirent *entry; (entry = readdir(entries));)
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
            ARRAY_PUSH(names, string_copy(entry->d_name));
    closedir(entries);
    return true;
}

void drives_list(Paths *roots)
{
    (void)roots;
}

Lock *folder_lock(const char *folder, bool wait)
{
    Lock *lock = memory_new(sizeof *lock);
    lock->folder = open(folder, O_RDONLY | O_CLOEXEC);
    if (lock->folder >= 0 && flock(lock->folder, LOCK_EX | (wait ? 0 : LOCK_NB)) == 0)
        return lock;
    lock_release(lock);
    return NULL;
}

void lock_release(Lock *lock)
{
    if (lock && lock->folder >= 0)
        close(lock->folder);
    free(lock);
}

static bool write_all(int file, NewFile contents)
{
    for (size_t done = 0; done < contents.size;) {
        ssize_t put = write(file, (const uint8_t *)contents.data + done, contents.size - done);
        if (put >= 0)
            done += (size_t)put;
        else if (errno != EINTR)
            return false;
    }
    return true;
}

/* Closes the file, and reports the first thing that went wrong. */
static bool finish(int file, bool written, Error *err)
{
    bool good = written || cannot("save", err);
    return close(file) == 0 ? good : good && cannot("save", err);
}

static bool write_through(const char *path, NewFile contents, Error *err)
{
    int file = open(path, O_WRONLY | O_APPEND | O_CLOEXEC);
    return file < 0 ? cannot("save", err) : finish(file, write_all(file, contents), err);
}

/* Returns the path of `name` in the folder that holds `path`, for the caller to free. */
static char *beside(const char *path, const char *name)
{
    Text text = { 0 };
    text_print(&text, "%.*s%s", *name == '/' ? 0 : (int)(path_name(path) - path), path, name);
    return text.items;
}

/* /dev/stdout leads through /proc to whatever the shell opened, which is not ours to replace. */
static bool is_ordinary_link(const struct stat *status)
{
    struct stat proc;
    return S_ISLNK(status->st_mode) && !(lstat("/proc/self", &proc) == 0 && proc.st_dev == status->st_dev);
}

/* Returns where the path's links end, even if nothing is there yet, for the caller to free. */
static char *follow_links(const char *path)
{
    char *end = memory_copy(path, strlen(path) + 1);
    struct stat status;
    for (int i = 0; i < MOST_LINKS && lstat(end, &status) == 0 && is_ordinary_link(&status); i++) {
        char target[PATH_SIZE] = { 0 };
        if (readlink(end, target, sizeof target - 1) < 0)
            break;
        char *next = beside(end, target);
        free(end);
        end = next;
    }
    return end;
}

static char *destination(const char *path)
{
    char *end = follow_links(path);
    char *full = path_in_full(end);
    free(end);
    return full;
}

bool file_same(const char *a, const char *b)
{
    struct stat first;
    struct stat second;
    if (stat(a, &first) == 0 && stat(b, &second) == 0)
        return first.st_dev == second.st_dev && first.st_ino == second.st_ino;
    char *one = destination(a);
    char *other = destination(b);
    bool same = strcmp(one, other) == 0;
    free(one);
    free(other);
    return same;
}

/* Some file systems have no owners or permissions, and that is no reason to refuse a save. */
static void take_permissions(int file, const struct stat *like, bool program)
{
    mode_t mode = like->st_mode & 0777;
    if (fchown(file, like->st_uid, like->st_gid) != 0 && fchown(file, (uid_t)-1, like->st_gid) != 0)
        mode &= ~(mode_t)0070 | (mode & 0007) << 3; /* another group gets no more than everyone had */
    fchmod(file, program ? mode | (mode & 0444) >> 2 : mode);
}

/* A save goes to a temporary file beside the old one, and is renamed over it only when all is on the disk.
 * The temporary file is locked meanwhile, so one that can be locked was left by a save that was killed. */
static bool is_temporary(const char *name)
{
    return strncmp(name, TEMPORARY_PREFIX, strlen(TEMPORARY_PREFIX)) == 0 &&
           strcmp(path_extension(name), TEMPORARY_EXTENSION) == 0;
}

static void remove_leftovers(const char *folder)
{
    DIR *entries = opendir(folder);
    if (!entries)
        return;
    for (const struct dirent *entry; (entry = readdir(entries));) {
        if (!is_temporary(entry->d_name))
            continue;
        int file = openat(dirfd(entries), entry->d_name, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
        if (file < 0)
            continue;
        if (flock(file, LOCK_SH | LOCK_NB) == 0)
            unlinkat(dirfd(entries), entry->d_name, 0);
        close(file);
    }
    closedir(entries);
}

/* Returns the file, open and locked, or -1; either way *name is for the caller to free. */
static int create_beside(const char *path, mode_t mode, char **name)
{
    for (;;) {
        char unique[64];
        snprintf(unique, sizeof unique, TEMPORARY_PREFIX "%016" PRIx64 TEMPORARY_EXTENSION, random_bits());
        *name = beside(path, unique);
        int file = open(*name, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
        if (file < 0 || flock(file, LOCK_EX) != 0 || access(*name, F_OK) == 0)
            return file;
        close(file); /* another save took it for a leftover, in the moment before it was locked */
        free(*name);
    }
}

/* A file system that has no way to sync is as safe as it can be; one that tries and fails is not. */
static bool sync_file(int file)
{
#ifdef __APPLE__
    if (fcntl(file, F_FULLFSYNC) == 0)
        return true;
#endif
    return fsync(file) == 0 || errno == EINVAL || errno == ENOSYS || errno == ENOTSUP;
}

/* Makes a rename last through a power cut. */
static void sync_folder(const char *path)
{
    int folder = open(path, O_RDONLY | O_CLOEXEC);
    if (folder >= 0) {
        sync_file(folder);
        close(folder);
    }
}

static bool replace(const char *path, NewFile contents, const struct stat *like, Error *err);

static bool back_up(const char *path, const Bytes *old, const struct stat *like, Error *err)
{
    Text name = { 0 };
    text_print(&name, "%s.bak", path);
    bool good = replace(name.items, (NewFile){ .data = old->items, .size = (size_t)old->count }, like, err);
    if (!good && err)
        error_write(err, "%s (keeping the old version as %s)", err->message, path_name(name.items));
    ARRAY_FREE(&name);
    return good;
}

/* `like` is the file whose owner and permissions it takes, or NULL if it is new. */
static bool replace(const char *path, NewFile contents, const struct stat *like, Error *err)
{
    char *temporary;
    int file = create_beside(path, like ? 0600 : contents.program ? 0777 : 0666, &temporary);
    bool good = file >= 0 || cannot("save", err);
    if (good) {
        int lock = dup(file); /* which outlasts the close that tells whether all was written */
        if (like)
            take_permissions(file, like, contents.program);
        good = finish(file, write_all(file, contents) && sync_file(file), err) &&
               (!contents.backup || back_up(path, contents.backup, like, err)) &&
               (rename(temporary, path) == 0 || cannot("save", err));
        if (!good)
            unlink(temporary);
        close(lock);
    }
    free(temporary);
    return good;
}

static bool save_at(const char *path, NewFile contents, Error *err)
{
    struct stat old;
    bool exists = lstat(path, &old) == 0;
    if (exists && !S_ISREG(old.st_mode))
        return write_through(path, contents, err);
    if (exists && access(path, W_OK) != 0 && errno != ETXTBSY)
        return cannot("save", err);
    char *folder = path_folder(path);
    remove_leftovers(folder); /* first, since they may be what fills the disk */
    bool good = replace(path, contents, exists ? &old : NULL, err);
    if (good)
        sync_folder(folder);
    free(folder);
    return good;
}

/* Makes a write past a limit on file size fail, where it would end the program. */
static void survive_file_limit(void)
{
    signal(SIGXFSZ, SIG_IGN);
}

bool file_replace(const char *path, NewFile file, Error *err)
{
    survive_file_limit();
    char *end = follow_links(path);
    bool good = save_at(end, file, err);
    free(end);
    return good;
}

int64_t clock_nanoseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * INT64_C(1000000000) + now.tv_nsec;
}

int64_t clock_date(void)
{
    return time(NULL);
}

LocalTime clock_local_time(int64_t date)
{
    LocalTime local;
    struct tm parts;
    if (!localtime_r(&(time_t){ date }, &parts) ||
        !strftime(local.text, sizeof local.text, "%Y-%m-%d %H:%M", &parts))
        *local.text = '\0';
    return local;
}

uint64_t random_bits(void)
{
    uint64_t bits;
    return getentropy(&bits, sizeof bits) == 0 ? bits : (uint64_t)clock_nanoseconds();
}

static void pass_on_hangup(int number)
{
    (void)number;
    raise(SIGTERM);
}

void signals_end_on_hangup(void)
{
    struct sigaction action;
    if (sigaction(SIGHUP, NULL, &action) == 0 && action.sa_handler == SIG_DFL) {
        action.sa_handler = pass_on_hangup;
        sigaction(SIGHUP, &action, NULL);
    }
}

char **program_begin(char **arguments)
{
    survive_file_limit(); /* for standard output too */
    return arguments;
}
