/* A save goes to a new file beside the old one, which is renamed over it only when all is on the disk. */
#include "vrstudio/formats/file.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { READ_STEP = 1 << 16, MOST_LINKS = 40, MOST_BACKUP_BYTES = 1 << 30 };

typedef struct {
    const void *data;
    size_t size;
    const struct stat *like; /* whose owner and permissions it takes; NULL for a new file */
    bool program;
} Contents;

static bool cannot(const char *verb, Error *err)
{
    return error_set(err, "Cannot %s: %s", verb, strerror(errno));
}

static bool too_large(size_t most, Error *err)
{
    if (most >= 1 << 20)
        return error_set(err, "The file is larger than the limit of %zu MB", most >> 20);
    return error_set(err, "The file is larger than the limit of %zu bytes", most);
}

static bool read_all(int file, size_t most, Bytes *out, Error *err)
{
    struct stat status;
    if (fstat(file, &status) != 0)
        return cannot("read", err);
    if ((size_t)status.st_size > most && S_ISREG(status.st_mode))
        return too_large(most, err);
    ARRAY_RESERVE(out, (S_ISREG(status.st_mode) ? (int)status.st_size : 0) + READ_STEP);
    while ((size_t)out->count <= most) {
        ARRAY_RESERVE(out, out->count + READ_STEP);
        ssize_t got = read(file, out->items + out->count, READ_STEP);
        if (got == 0) {
            out->items[out->count] = 0;
            return true;
        }
        if (got > 0)
            out->count += (int)got;
        else if (errno != EINTR)
            return cannot("read", err);
    }
    return too_large(most, err);
}

bool file_read(const char *path, size_t most, Bytes *out, Error *err)
{
    *out = (Bytes){ 0 };
    int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0)
        return cannot("read", err);
    bool good = read_all(file, most, out, err);
    close(file);
    if (!good)
        ARRAY_FREE(out);
    return good;
}

static bool write_all(int file, Contents contents)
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

static bool write_through(const char *path, Contents contents, Error *err)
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
        char target[PATH_MAX] = { 0 };
        if (readlink(end, target, sizeof target - 1) < 0)
            break;
        char *next = beside(end, target);
        free(end);
        end = next;
    }
    return end;
}

/* Some file systems have no owners or permissions, and that is no reason to refuse a save. */
static void take_permissions(int file, Contents contents)
{
    mode_t mode = contents.like->st_mode & 0777;
    if (fchown(file, contents.like->st_uid, contents.like->st_gid) != 0 &&
        fchown(file, (uid_t)-1, contents.like->st_gid) != 0)
        mode &= ~(mode_t)0070 | (mode & 0007) << 3; /* another group gets no more than everyone had */
    fchmod(file, contents.program ? mode | (mode & 0444) >> 2 : mode);
}

/* Returns the open file, or -1; either way *name is for the caller to free. */
static int create_beside(const char *path, mode_t mode, char **name)
{
    for (int attempt = 0;; attempt++) {
        char unique[64];
        snprintf(unique, sizeof unique, ".vrstudio-%ld-%d.tmp", (long)getpid(), attempt);
        *name = beside(path, unique);
        int file = open(*name, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
        if (file >= 0 || errno != EEXIST)
            return file;
        free(*name);
    }
}

/* Makes a rename last through a power cut. */
static void sync_folder(const char *path)
{
    char *name = beside(path, ".");
    int folder = open(name, O_RDONLY | O_CLOEXEC);
    free(name);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
}

static bool replace(const char *path, Contents contents, bool backup, Error *err);

/* Saving twice with no change between must not cost the version before. */
static bool back_up(const char *path, Contents fresh, Error *err)
{
    Bytes old;
    Text name = { 0 };
    text_print(&name, "%s.bak", path);
    bool good = file_read(path, MOST_BACKUP_BYTES, &old, err);
    if (old.items && ((size_t)old.count != fresh.size || memcmp(old.items, fresh.data, fresh.size) != 0))
        good = replace(name.items, (Contents){ old.items, (size_t)old.count, fresh.like, false }, false, err);
    if (!good && err)
        error_write(err, "%s (keeping the old version as %s)", err->message, path_name(name.items));
    ARRAY_FREE(&old);
    ARRAY_FREE(&name);
    return good;
}

static bool replace(const char *path, Contents contents, bool backup, Error *err)
{
    char *temporary;
    int file = create_beside(path, contents.like ? 0600 : contents.program ? 0777 : 0666, &temporary);
    bool good = file >= 0 || cannot("save", err);
    if (good) {
        if (contents.like)
            take_permissions(file, contents);
        good = finish(file, write_all(file, contents) && fsync(file) == 0, err) &&
               (!backup || back_up(path, contents, err)) &&
               (rename(temporary, path) == 0 || cannot("save", err));
        if (good)
            sync_folder(path);
        else
            unlink(temporary);
    }
    free(temporary);
    return good;
}

static bool save_at(const char *path, Contents contents, bool backup, Error *err)
{
    struct stat old;
    if (lstat(path, &old) != 0)
        return replace(path, contents, false, err);
    if (!S_ISREG(old.st_mode))
        return write_through(path, contents, err);
    if (access(path, W_OK) != 0 && errno != ETXTBSY)
        return cannot("save", err);
    contents.like = &old;
    return replace(path, contents, backup && old.st_size > 0, err);
}

bool file_save(const char *path, const void *data, size_t size, SaveKind kind, Error *err)
{
    signal(SIGXFSZ, SIG_IGN); /* or a limit on file size would end the program, not the save */
    char *end = follow_links(path);
    bool good =
        save_at(end, (Contents){ data, size, NULL, kind == SAVE_PROGRAM }, kind == SAVE_WITH_BACKUP, err);
    free(end);
    return good;
}

bool file_exists(const char *path)
{
    return access(path, F_OK) == 0;
}

bool file_is_ordinary(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

bool file_same(const char *a, const char *b)
{
    struct stat first;
    struct stat second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}
