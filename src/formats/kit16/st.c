/* An ST or Amiga .DAT is the world and then a palette for each area, all masked with a key of two bytes. */
#include "block.h"
#include "kit16.h"
#include "vrstudio/formats/border.h"

enum {
    ST_COLORS = 16,
    PALETTE_ENTRY = 2 + 2 * ST_COLORS,
    TRAILER = 12,
    TABLE_FROM_END = 8,
    MOST_BYTES = 4 << 20
};

static uint8_t unmasked(const uint8_t *data, size_t at)
{
    return data[at] ^ data[at % 2] ^ (uint8_t) "AM"[at % 2];
}

/* Any first two bytes give some key, so the next three must tell: "01", and a count of areas below 256. */
bool kit16_is_st(const uint8_t *data, size_t size)
{
    return size > 4 && unmasked(data, 2) == '0' && unmasked(data, 3) == '1' && unmasked(data, 4) == 0;
}

/* A shade is two colours, one in each nibble, laid as a chessboard. */
static void set_stipples(World *world)
{
    for (int shade = 0; shade < PALETTE_SIZE; shade++)
        for (int y = 0; y < PATTERN_HEIGHT; y++)
            for (int x = 0; x < PATTERN_WIDTH; x++)
                ARRAY_PUSH(&world->patterns, (uint8_t)((x + y) % 2 ? shade % ST_COLORS : shade / ST_COLORS));
}

/* A colour is 0x0RGB, of which the ST shows three bits each. */
static void read_palette(const Block *block, size_t at, Bytes *palette)
{
    palette->count = 0;
    for (size_t color = 0; color < ST_COLORS; color++)
        for (int shift = 8; shift >= 0; shift -= 4)
            ARRAY_PUSH(palette,
                       (uint8_t)((block_word(block, at + 2 * color) >> shift & 0x0F) / 2 * UINT8_MAX / 7));
}

static void read_palettes(const Block *block, World *world)
{
    size_t end = block->size - TRAILER;
    size_t at = block_long(block, block->size - TABLE_FROM_END);
    if (at == 0 || at > end || (end - at) % PALETTE_ENTRY != 0)
        at = end;
    for (; at < end; at += PALETTE_ENTRY)
        ARRAY_EACH (Area, area, &world->areas)
            if (area->id == block_word(block, at))
                read_palette(block, at + 2, &area->palette);
    ARRAY_EACH (const Area, area, &world->areas)
        if (area->palette.count == 0 && area->id != GLOBALS_AREA)
            block_note(block, "Area %d: found no palette, so the standard colors are used", area->id);
}

bool kit16_read_st(const uint8_t *data, size_t size, World *world, LoadReport *report, Error *err)
{
    report->format = FORMAT_KIT_ST;
    if (size > MOST_BYTES)
        return error_set(err, "An ST or Amiga world can be at most %d MB", MOST_BYTES >> 20);
    uint8_t *plain = memory_new(size);
    for (size_t i = 0; i < size; i++)
        plain[i] = unmasked(data, i);
    Block block = { plain, size, .notes = &report->notes, .err = err };
    bool good = block_read_world(&block, world);
    if (good) {
        set_stipples(world);
        read_palettes(&block, world);
        block_note(&block, "ST and Amiga sound banks are not read; the standard sounds are used");
    }
    free(plain);
    return good;
}

void kit16_add_st_border(const char *path, World *world, Text *notes)
{
    char *border = path_with_extension(path, ".BDR");
    if (!file_exists(border)) {
        free(border);
        border = path_with_extension(path, ".bdr");
    }
    Error err;
    Edit edit = edit_begin(world);
    if (!border_load(&edit, border, &err) || !edit_commit(&edit, &err))
        text_print(notes, "Skipped the border, %s: %s\n", path_name(border), err.message);
    edit_free(&edit);
    free(border);
}
