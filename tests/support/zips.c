#include "support/zips.h"

#include <string.h>
#include <zlib.h>

enum { ZLIB_HEAD = 2, ZLIB_TAIL = 4 };

static void put(Bytes *out, uint64_t number, int size)
{
    for (int i = 0; i < size; i++, number >>= 8)
        ARRAY_PUSH(out, (uint8_t)number);
}

uint8_t *zip_add(Zip *zip, const char *name, const void *data, size_t size)
{
    uLongf length = compressBound(size);
    uint8_t *packed = memory_new(length);
    require(compress(packed, &length, data, size) == Z_OK);
    length -= ZLIB_HEAD + ZLIB_TAIL;
    Bytes shared = { 0 };
    put(&shared, 20, 4);
    put(&shared, Z_DEFLATED, 6);
    put(&shared, crc32(0, data, (uInt)size), 4);
    put(&shared, length, 4);
    put(&shared, size, 4);
    put(&shared, strlen(name), 4);

    int entry = zip->directory.count;
    bytes_append(&zip->directory, "PK\1\2\24", 6);
    bytes_append(&zip->directory, shared.items, (size_t)shared.count);
    put(&zip->directory, 0, 10);
    put(&zip->directory, (uint64_t)zip->files.count, 4);
    bytes_append(&zip->directory, name, strlen(name));

    bytes_append(&zip->files, "PK\3\4", 4);
    bytes_append(&zip->files, shared.items, (size_t)shared.count);
    bytes_append(&zip->files, name, strlen(name));
    bytes_append(&zip->files, packed + ZLIB_HEAD, length);
    zip->count++;
    ARRAY_FREE(&shared);
    free(packed);
    return zip->directory.items + entry;
}

uint8_t *zip_add_text(Zip *zip, const char *name, const char *text)
{
    return zip_add(zip, name, text, strlen(text));
}

uint8_t *zip_add_file(Zip *zip, const char *name, const char *path)
{
    Bytes file;
    require(file_read(path, INT32_MAX / 8, &file, NULL));
    uint8_t *entry = zip_add(zip, name, file.items, (size_t)file.count);
    ARRAY_FREE(&file);
    return entry;
}

Bytes zip_finish(Zip *zip)
{
    Bytes file = zip->files;
    bytes_append(&file, zip->directory.items, (size_t)zip->directory.count);
    bytes_append(&file, "PK\5\6\0\0\0", 8);
    put(&file, (uint64_t)zip->count, 2);
    put(&file, (uint64_t)zip->count, 2);
    put(&file, (uint64_t)zip->directory.count, 4);
    put(&file, (uint64_t)zip->files.count, 6);
    ARRAY_FREE(&zip->directory);
    *zip = (Zip){ 0 };
    return file;
}

const char *zip_save(Zip *zip, Folder *folder, const char *name)
{
    Bytes file = zip_finish(zip);
    const char *path = folder_path(folder, name);
    require(file_save(path, file.items, (size_t)file.count, SAVE_PLAIN, NULL));
    ARRAY_FREE(&file);
    return path;
}
