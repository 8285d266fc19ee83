/* MRGDATA's job. The file is copied byte for byte but for what is replaced, so it may be in any language. */
#include "rows.h"

#include "vrstudio/formats/accel.h"
#include "vrstudio/formats/file.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    char *path;
    Bytes original;
    size_t sought_length;
    Numbers places; /* where the text to replace starts */
    Rows rows;
    Text name; /* of the copy last asked about */
} Merge;

/* MRGDATA was given the name without its extension. Returns the path for the caller to free. */
static char *original_path(const char *path)
{
    static const char *const extensions[] = { ".DAT", ".dat" };
    for (int i = 0; i < COUNT_OF(extensions) && !*path_extension(path) && !file_exists(path); i++) {
        char *longer = path_with_extension(path, extensions[i]);
        if (file_exists(longer))
            return longer;
        free(longer);
    }
    return memory_copy(path, strlen(path) + 1);
}

static bool find_places(Merge *merge, const char *sought, Error *err)
{
    if (!file_read(merge->path, MOST_ACCEL_BYTES, &merge->original, err))
        return false;
    size_t length = merge->sought_length = strlen(sought);
    for (size_t at = 0; length && at + length <= (size_t)merge->original.count; at++)
        if (memcmp(merge->original.items + at, sought, length) == 0) {
            ARRAY_PUSH(&merge->places, (int32_t)at);
            at += length - 1;
        }
    return merge->places.count > 0 ||
           error_set(err, "\"%.100s\" is nowhere in this file; letter case counts", sought);
}

static bool check_sizes(const Merge *merge, Error *err)
{
    ARRAY_EACH (const Row, row, &merge->rows.list)
        if (strlen(row->text) * (size_t)merge->places.count > MOST_ACCEL_BYTES)
            return error_at(err, row->line, 0, "This row would add more than %d MB to its copy",
                            MOST_ACCEL_BYTES >> 20);
    return true;
}

static const char *copy_name(Merge *merge, int index)
{
    const char *extension = path_extension(merge->path);
    merge->name.count = 0;
    text_print(&merge->name, "%.*s%03d%s", (int)(extension - merge->path), merge->path, index + 1, extension);
    return merge->name.items;
}

static bool names_are_free(Merge *merge, Error *err)
{
    for (int i = 0; i < merge->rows.list.count; i++)
        if (file_exists(copy_name(merge, i)))
            return error_set(err, "This file exists already, so no copies were made");
    return true;
}

static bool write_copy(Merge *merge, int index, Error *err)
{
    const char *row = merge->rows.list.items[index].text;
    Bytes copy = { 0 };
    size_t copied = 0;
    ARRAY_EACH (const int32_t, place, &merge->places) {
        bytes_append(&copy, merge->original.items + copied, (size_t)*place - copied);
        bytes_append(&copy, row, strlen(row));
        copied = (size_t)*place + merge->sought_length;
    }
    bytes_append(&copy, merge->original.items + copied, (size_t)merge->original.count - copied);
    bool saved = file_save(copy_name(merge, index), copy.items, (size_t)copy.count, SAVE_PLAIN, err);
    ARRAY_FREE(&copy);
    return saved;
}

/* Half a set would only be in the way of the next try. */
static bool write_copies(Merge *merge, Error *err)
{
    int written = 0;
    while (written < merge->rows.list.count && write_copy(merge, written, err))
        written++;
    if (written == merge->rows.list.count)
        return true;
    error_name_file(err, merge->name.items);
    while (written > 0)
        file_delete(copy_name(merge, --written), NULL);
    return false;
}

bool accel_merge(const char *path, const char *sought, const char *table_path, Error *err)
{
    Merge merge = { .path = original_path(path) };
    bool good = (find_places(&merge, sought, err) || error_name_file(err, merge.path)) &&
                ((accel_rows_read(table_path, &merge.rows, err) && check_sizes(&merge, err)) ||
                 error_name_file(err, table_path)) &&
                (names_are_free(&merge, err) || error_name_file(err, merge.name.items)) &&
                write_copies(&merge, err);
    free(merge.path);
    ARRAY_FREE(&merge.original);
    ARRAY_FREE(&merge.places);
    ARRAY_FREE(&merge.name);
    accel_rows_free(&merge.rows);
    return good;
}
