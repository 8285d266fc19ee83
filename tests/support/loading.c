#include "loading.h"

#include <string.h>

void put_hex(Bytes *file, const char *hex)
{
    for (int at = file->count; *(hex += strspn(hex, " "));) {
        size_t length = strcspn(hex, " ");
        if (hex[length - 1] == ':') {
            at = (int)strtol(hex, NULL, 0);
            hex += length;
        } else {
            require(hex_digit(hex[0]) >= 0 && hex_digit(hex[1]) >= 0);
            ARRAY_RESIZE(file, max32(file->count, at + 1));
            file->items[at++] = (uint8_t)(hex_digit(hex[0]) * 16 + hex_digit(hex[1]));
            hex += 2;
        }
    }
}

Bytes bytes_of_text(const char *text)
{
    Bytes bytes = { 0 };
    bytes_append(&bytes, text, strlen(text));
    return bytes;
}

Loaded load_bytes(Bytes file)
{
    Loaded loaded;
    LoadReport report;
    Error err;
    assert_ok(world_read(file.items, (size_t)file.count, &loaded.world, &report, &err), &err);
    loaded.notes = report.notes;
    text_append(&loaded.notes, "", 0); /* so that no notes are an empty string */
    ARRAY_FREE(&file);
    return loaded;
}

Loaded load_path(const char *path)
{
    Loaded loaded;
    LoadReport report;
    Error err;
    assert_ok(world_load(path, &loaded.world, &report, &err), &err);
    loaded.notes = report.notes;
    text_print(&loaded.notes, "%s", "");
    return loaded;
}

void loaded_free(Loaded *loaded)
{
    world_free(&loaded->world);
    ARRAY_FREE(&loaded->notes);
}

int assert_unreadable(Bytes file, const char *cause)
{
    World world;
    Error err;
    if (world_read(file.items, (size_t)file.count, &world, NULL, &err))
        fail_msg("A file loaded that should be refused with \"%s\"", cause);
    assert_contains(err.message, cause);
    ARRAY_FREE(&file);
    return err.line;
}
