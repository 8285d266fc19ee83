#include "vrstudio/formats/file.h"

#include <string.h>

enum { MOST_BACKUP_BYTES = 1 << 30 };

static bool too_large(size_t most, Error *err)
{
    if (most >= 1 << 20)
        return error_set(err, "The file is larger than the limit of %zu MB", most >> 20);
    return error_set(err, "The file is larger than the limit of %zu bytes", most);
}

static bool read_whole(const char *path, size_t most, Bytes *out, Error *err)
{
    *out = (Bytes){ 0 };
    most = most < INT32_MAX ? most : INT32_MAX - 1; /* one more must fit */
    FileInfo info = file_info(path);
    size_t size = info.kind == FILE_ORDINARY ? (size_t)info.size : 0;
    if (size > most)
        return too_large(most, err);
    ARRAY_RESERVE(out, (int)size + 1);
    if (!file_read_part(path, 0, (int)most + 1, out, err) ||
        ((size_t)out->count > most && !too_large(most, err))) {
        ARRAY_FREE(out);
        return false;
    }
    ARRAY_RESERVE(out, out->count + 1);
    out->items[out->count] = 0;
    return true;
}

bool file_fits(size_t size, size_t most, Error *err)
{
    enum { MEMORY_PER_BYTE = 4 }; /* for the bytes, and for what a reader makes of them */
    if (size > most)
        return too_large(most, err);
    return memory_can_spare(size * MEMORY_PER_BYTE) ||
           error_set(err, "There is not enough memory to read it");
}

bool file_read(const char *path, size_t most, Bytes *out, Error *err)
{
    FileInfo info = file_info(path);
    *out = (Bytes){ 0 };
    return (info.kind != FILE_ORDINARY || file_fits((size_t)info.size, most, err)) &&
           read_whole(path, most, out, err);
}

bool file_save(const char *path, const void *data, size_t size, SaveKind kind, Error *err)
{
    Bytes old = { 0 };
    if (kind == SAVE_WITH_BACKUP && file_is_ordinary(path) && !read_whole(path, MOST_BACKUP_BYTES, &old, err))
        return error_set(err, "%s (keeping the old version as %s.bak)", err ? err->message : "",
                         path_name(path));
    /* Saving twice with no change between must not cost the version before. */
    bool differs = old.count > 0 && ((size_t)old.count != size || memcmp(old.items, data, size) != 0);
    bool good = file_replace(path, (NewFile){ data, size, kind == SAVE_PROGRAM, differs ? &old : NULL }, err);
    ARRAY_FREE(&old);
    return good;
}

bool file_exists(const char *path)
{
    return file_info(path).kind != FILE_MISSING;
}

bool file_is_ordinary(const char *path)
{
    return file_info(path).kind == FILE_ORDINARY;
}

bool error_name_file(Error *err, const char *path)
{
    if (err->line)
        return error_set(err, "%s:%d: %s", path, err->line, err->message);
    return error_set(err, "%s: %s", path, err->message);
}

bool has_extension(const char *name, const char *extensions)
{
    while (*extensions) {
        size_t length = strcspn(extensions, " ");
        if (string_spells(extensions, length, path_extension(name)))
            return true;
        extensions += length + strspn(extensions + length, " ");
    }
    return false;
}

void paths_free(Paths *paths)
{
    ARRAY_EACH (char *, path, paths)
        free(*path);
    ARRAY_FREE(paths);
}
