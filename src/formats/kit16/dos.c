/* A .RUN is a banner and then parts, each after its length: world, prompts, border, (palette,)
 * sound driver. */
#include "../io/remarks.h"
#include "block.h"
#include "kit16.h"
#include "sound_driver.h"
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

/* Release 1.0.0 skipped these two parts, and knew saved positions by the world without them. */
static void keep_parts(World *world, Part prompts, Part driver, Text *notes)
{
    record_tidy(&world_record, world);
    world_set_id(world, world_fingerprint(world));
    bytes_append(&world->prompts, prompts.at, prompts.size);
    sound_driver_read((Slice){ driver.at, driver.size }, world, notes);
}

static uint8_t from_vga(uint8_t level)
{
    return (uint8_t)((level & VGA_BITS) << 2 | (level & VGA_BITS) >> 4);
}

static void read_extras(Part rest, World *world, Text *notes)
{
    Part prompts = take_counted(&rest);
    Part border = take_counted(&rest);
    Part palette = take(&rest, PALETTE_BYTES);
    if (border.size == SCREEN_PIXELS)
        bytes_append(&world->border, border.at, border.size);
    else if (border.size || !border.at)
        text_print(notes, "Skipped the border, which is cut short or not %dx%d\n", SCREEN_WIDTH,
                   SCREEN_HEIGHT);
    for (size_t i = 0; i < palette.size; i++)
        ARRAY_PUSH(&world->palette, from_vga(palette.at[i]));
    if (!palette.at)
        text_print(notes, "The file ends before its palette, so the standard one is used\n");
    keep_parts(world, prompts, take_counted(&rest), notes);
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

static void put_counted(Bytes *file, const Bytes *part)
{
    bytes_append(file, (uint8_t[]){ (uint8_t)part->count, (uint8_t)(part->count >> 8) }, 2);
    bytes_append(file, part->items, (size_t)part->count);
}

static void put_palette(Bytes *file, const World *world, Problems *problems)
{
    Colors colors;
    colors_resolve(&colors, world, NULL);
    const uint8_t *levels = (const uint8_t *)colors.palette;
    bool rounded = false;
    for (int i = 0; i < PALETTE_BYTES; i++) {
        ARRAY_PUSH(file, levels[i] >> 2);
        rounded |= i < world->palette.count && from_vga(levels[i] >> 2) != levels[i];
    }
    if (rounded)
        differ(problems, WHOLE_WORLD, "The palette is rounded to VGA's 64 levels of red, green and blue");
}

void kit16_write_run(const World *world, Bytes *file, Problems *problems)
{
    static const char banner[BANNER_SIZE] =
        "A 3D Environment created using 3D Construction Kit by Incentive Software   VGA\x1A";
    Bytes part = { 0 };
    bytes_append(file, banner, sizeof banner);
    kit16_write_world(world, &part, problems);
    put_counted(file, &part);
    put_counted(file, &world->prompts);

    part.count = 0;
    bytes_append(&part, world->border.items, (size_t)world->border.count);
    ARRAY_RESIZE(&part, SCREEN_PIXELS);
    put_counted(file, &part);
    put_palette(file, world, problems);

    part.count = 0;
    sound_driver_write(world, &part, problems);
    put_counted(file, &part);
    ARRAY_FREE(&part);
}

void kit16_write_kit(const World *world, Bytes *file, Problems *problems)
{
    kit16_write_world(world, file, problems);
    if (world->border.count || world->palette.count || world->prompts.count || world->sound_driver.count)
        differ(problems, WHOLE_WORLD, "A .kit has no border, palette, prompts or sound driver; a .run does");
}
