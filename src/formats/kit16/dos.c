/* A .RUN is a banner and then parts, each after its length: world, prompts, border, (palette,)
 * sound driver. */
#include "block.h"
#include "kit16.h"
#include "vrstudio/world/colors.h"

#include <string.h>

enum { VIDEO_MODE = 75, BANNER_SIZE = 80, PALETTE_BYTES = sizeof(Rgb[PALETTE_SIZE]), VGA_BITS = 0x3F };

/* Bytes still to be read; `at` is NULL once the file has run out. */
typedef struct {
    const uint8_t *at;
    size_t size;
} Part;

static bool starts_with(const uint8_t *data, size_t size, const char *signature)
{
    return size >= strlen(signature) && memcmp(data, signature, strlen(signature)) == 0;
}

bool kit16_is_dos(const uint8_t *data, size_t size)
{
    return starts_with(data, size, "A 3D") || starts_with(data, size, "CP");
}

static Part take(Part *rest, size_t size)
{
    if (!rest->at || size > rest->size)
        return *rest = (Part){ 0 };
    Part part = { rest->at, size };
    *rest = (Part){ rest->at + size, rest->size - size };
    return part;
}

static Part take_counted(Part *rest)
{
    Part length = take(rest, 2);
    return length.at ? take(rest, (size_t)(length.at[0] | length.at[1] << 8)) : length;
}

static void read_extras(Part rest, World *world, Text *notes)
{
    take_counted(&rest); /* the prompts for saving and loading, which we word ourselves */
    Part border = take_counted(&rest);
    Part palette = take(&rest, PALETTE_BYTES);
    if (border.size == SCREEN_PIXELS)
        bytes_append(&world->border, border.at, border.size);
    else if (border.size || !border.at)
        text_print(notes, "Skipped the border, which is cut short or not %dx%d\n", SCREEN_WIDTH,
                   SCREEN_HEIGHT);
    for (size_t i = 0; i < palette.size; i++) {
        int level = palette.at[i] & VGA_BITS;
        ARRAY_PUSH(&world->palette, (uint8_t)(level << 2 | level >> 4));
    }
    if (!palette.at)
        text_print(notes, "The file ends before its palette, so the standard one is used\n");
    if (take_counted(&rest).size)
        text_print(notes, "Skipped the sound driver; the standard sounds are used\n");
}

bool kit16_read_dos(const uint8_t *data, size_t size, World *world, LoadReport *report, Error *err)
{
    report->format = FORMAT_KIT_DOS;
    Block block = { data, size, .dos = true, .notes = &report->notes, .err = err };
    if (starts_with(data, size, "CP"))
        return block_read_world(&block, world);

    Part rest = { data, size };
    take(&rest, BANNER_SIZE);
    Part inner = take_counted(&rest);
    if (!inner.at)
        return error_set(err, "Offset %zu: the file ends before its world does; it is cut short", size);
    block.data = inner.at;
    block.size = inner.size;
    block.origin = (size_t)(inner.at - data);
    if (!starts_with(inner.at, inner.size, "CP"))
        return error_set(err, "Offset %zu: there is no Construction Kit world here", block.origin);
    if (!block_read_world(&block, world))
        return false;
    if (starts_with(data + VIDEO_MODE, size - VIDEO_MODE, "EGA") ||
        starts_with(data + VIDEO_MODE, size - VIDEO_MODE, "CGA"))
        block_note(&block, "Skipped the border, palette and sounds, which can be read only from a VGA game");
    else
        read_extras(rest, world, &report->notes);
    return true;
}
