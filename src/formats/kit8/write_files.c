/* What each machine wants around a world. Only the C64's address is that of a real game; the Kit is taken to
 * load a world wherever it likes. */
#include "kit8.h"
#include "writer.h"

#include <string.h>

enum { ADDRESSES = 1 << 16, SCREEN_ADDRESS = 0x4000 };
enum {
    TAPE_NAME = 1,
    TAPE_NAME_BYTES = 10,
    TAPE_LENGTH = 11,
    TAPE_ADDRESS = 13,
    TAPE_SPARE = 15,
    TAPE_HEAD = 17
};
enum { TAPE_CODE = 3, TAPE_UNUSED = 0x8000 };
enum {
    AMSDOS_TYPE = 18,
    AMSDOS_ADDRESS = 21,
    AMSDOS_LENGTH = 24,
    AMSDOS_LONG_LENGTH = 64,
    AMSDOS_BINARY = 2
};

static const struct {
    int32_t address;
    int32_t proven; /* the most bytes that the machine is known to have had room for */
} machines[EDITION_COUNT] = {
    [EDITION_SPECTRUM] = { 0x6000, 13242 }, [EDITION_CPC] = { 0x0170, 6143 }, [EDITION_C64] = { 0x4A00, 7470 }
};

/* Returns the bare world, for ARRAY_FREE. */
static Bytes world_block(const World *world, Problems *problems)
{
    Bytes block = { 0 };
    kit8_write_world(world, &block, problems);
    const char *title = world_edition(world)->title;
    int32_t room = ADDRESSES - machines[world->edition].address, proven = machines[world->edition].proven;
    if (block.count > room)
        refuse(problems, WHOLE_WORLD, "The world takes %d bytes, and the %s has room for %d at most",
               block.count, title, room);
    else if (block.count > proven)
        differ(problems, WHOLE_WORLD,
               "The world takes %d bytes, and the %s is known to have room only for %d", block.count, title,
               proven);
    if (world->border.count && world->edition != EDITION_SPECTRUM)
        differ(problems, WHOLE_WORLD, "The file has no border, which the %s keeps apart from the world",
               title);
    return block;
}

static void add_tape_block(Bytes *tape, uint8_t flag, const Bytes *payload)
{
    ARRAY_RESIZE(tape, tape->count + 2);
    put_word(tape, tape->count - 2, payload->count + 2);
    ARRAY_PUSH(tape, flag);
    bytes_append(tape, payload->items, (size_t)payload->count);
    ARRAY_PUSH(tape, flag ^ tape_parity(payload->items, (size_t)payload->count));
}

/* As SAVE "name" CODE does it. The payload is released. */
static void add_tape_file(Bytes *tape, const char *name, int32_t address, Bytes payload)
{
    Bytes head = { 0 };
    ARRAY_RESIZE(&head, TAPE_HEAD);
    head.items[0] = TAPE_CODE;
    memset(head.items + TAPE_NAME, ' ', TAPE_NAME_BYTES);
    memcpy(head.items + TAPE_NAME, name, strlen(name));
    put_word(&head, TAPE_LENGTH, payload.count);
    put_word(&head, TAPE_ADDRESS, address);
    put_word(&head, TAPE_SPARE, TAPE_UNUSED);
    add_tape_block(tape, 0, &head);
    add_tape_block(tape, DATA_FLAG, &payload);
    ARRAY_FREE(&head);
    ARRAY_FREE(&payload);
}

/* Sets the bits and colours of the cell at a pixel of the Spectrum's screen. False if no colours will do. */
static bool write_cell(const World *world, int left, int top, uint8_t *picture)
{
    Rect screen = world_edition(world)->screen;
    const uint8_t *corner = &world->border.items[(screen.top + top) * SCREEN_WIDTH + screen.left + left];
    Inks used = { *corner, *corner };
    for (int i = 0; i < KIT8_CELL * KIT8_CELL; i++)
        if (!kit8_same_color(EDITION_SPECTRUM, corner[i / KIT8_CELL * SCREEN_WIDTH + i % KIT8_CELL],
                             used.ink))
            used.paper = corner[i / KIT8_CELL * SCREEN_WIDTH + i % KIT8_CELL];
    int colors = kit8_color_byte(EDITION_SPECTRUM, used, false, true);
    Inks inks = kit8_inks(EDITION_SPECTRUM, (uint8_t)colors, false);
    picture[spectrum_cell(left, top)] = (uint8_t)colors;
    for (int i = 0; colors >= 0 && i < KIT8_CELL * KIT8_CELL; i++) {
        uint8_t entry = corner[i / KIT8_CELL * SCREEN_WIDTH + i % KIT8_CELL];
        if (kit8_same_color(EDITION_SPECTRUM, entry, inks.paper))
            continue;
        if (!kit8_same_color(EDITION_SPECTRUM, entry, inks.ink))
            return false;
        picture[spectrum_row(top + i / KIT8_CELL) + left / KIT8_CELL] |= (uint8_t)(0x80 >> i % KIT8_CELL);
    }
    return colors >= 0;
}

static bool reaches_beyond(const World *world, Rect screen)
{
    for (int i = 0; i < world->border.count; i++)
        if (world->border.items[i] && !rect_contains(screen, i % SCREEN_WIDTH, i / SCREEN_WIDTH))
            return true;
    return false;
}

/* Returns the border as a Spectrum's screen, for ARRAY_FREE. */
static Bytes border_picture(const World *world, Problems *problems)
{
    Rect screen = world_edition(world)->screen, first = { 0 };
    Bytes picture = { 0 };
    ARRAY_RESIZE(&picture, PICTURE_BYTES);
    int clashes = 0;
    for (int top = 0; top < screen.height; top += KIT8_CELL)
        for (int left = 0; left < screen.width; left += KIT8_CELL)
            if (!write_cell(world, left, top, picture.items) && clashes++ == 0)
                first = (Rect){ .left = left, .top = top };
    if (clashes)
        refuse(problems, WHOLE_WORLD,
               "A cell of 8x8 pixels can have two colors, both bright or neither. %d of the border's break "
               "that rule, the first at %d,%d",
               clashes, first.left, first.top);
    if (reaches_beyond(world, screen))
        refuse(problems, WHOLE_WORLD, "The border reaches beyond the Spectrum's screen");
    return picture;
}

void kit8_write_tap(const World *world, Bytes *file, Problems *problems)
{
    add_tape_file(file, "WORLD", machines[EDITION_SPECTRUM].address, world_block(world, problems));
    if (world->border.count)
        add_tape_file(file, "BORDER", SCREEN_ADDRESS, border_picture(world, problems));
}

void kit8_write_amsdos(const World *world, Bytes *file, Problems *problems)
{
    static const char name[] = "WORLD   BIN";
    Bytes block = world_block(world, problems);
    ARRAY_RESIZE(file, AMSDOS_BYTES);
    memcpy(file->items + 1, name, sizeof name - 1);
    file->items[AMSDOS_TYPE] = AMSDOS_BINARY;
    put_word(file, AMSDOS_ADDRESS, machines[EDITION_CPC].address);
    put_word(file, AMSDOS_LENGTH, block.count);
    put_word(file, AMSDOS_LONG_LENGTH, block.count);
    put_word(file, AMSDOS_CHECKSUM, (int32_t)amsdos_sum(file->items));
    bytes_append(file, block.items, (size_t)block.count);
    ARRAY_FREE(&block);
}

void kit8_write_prg(const World *world, Bytes *file, Problems *problems)
{
    Bytes block = world_block(world, problems);
    ARRAY_RESIZE(file, 2);
    put_word(file, 0, machines[EDITION_C64].address);
    bytes_append(file, block.items, (size_t)block.count);
    ARRAY_FREE(&block);
}
