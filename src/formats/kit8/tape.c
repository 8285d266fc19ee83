/* A tape is a series of blocks: a flag, a payload, and a byte that makes their XOR zero. A TAP file puts a
 * length before each, and a TZX file keeps them in chunks among others. */
#include "block.h"
#include "kit8.h"

#include <string.h>

enum {
    TZX_HEAD = 10,
    PLAYER_SHADES = 0x5E7B,
    MOST_PLAYER_BYTES = 0x6000,
};

typedef enum { CHUNK_UNKNOWN, CHUNK_SKIPPED, CHUNK_BLOCK, CHUNK_SAMPLED } ChunkUse;

/* After its id, a chunk has so many bytes, and then `unit` more for each that a count in them says. */
typedef struct {
    ChunkUse use;
    uint8_t fixed, count_at, count_bytes, unit;
} Chunk;

/* clang-format off */
static const Chunk chunks[UINT8_MAX + 1] = {
    [0x10] = { CHUNK_BLOCK, 4, 2, 2, 1 },    [0x11] = { CHUNK_BLOCK, 18, 15, 3, 1 },
    [0x12] = { CHUNK_SKIPPED, 4, 0, 0, 0 },  [0x13] = { CHUNK_SKIPPED, 1, 0, 1, 2 },
    [0x14] = { CHUNK_BLOCK, 10, 7, 3, 1 },   [0x15] = { CHUNK_SAMPLED, 8, 5, 3, 1 },
    [0x16] = { CHUNK_SKIPPED, 0, 0, 4, 1 },  [0x17] = { CHUNK_SKIPPED, 0, 0, 4, 1 },
    [0x18] = { CHUNK_SAMPLED, 4, 0, 4, 1 },  [0x19] = { CHUNK_SKIPPED, 4, 0, 4, 1 },
    [0x20] = { CHUNK_SKIPPED, 2, 0, 0, 0 },  [0x21] = { CHUNK_SKIPPED, 1, 0, 1, 1 },
    [0x22] = { CHUNK_SKIPPED, 0, 0, 0, 0 },  [0x23] = { CHUNK_SKIPPED, 2, 0, 0, 0 },
    [0x24] = { CHUNK_SKIPPED, 2, 0, 0, 0 },  [0x25] = { CHUNK_SKIPPED, 0, 0, 0, 0 },
    [0x26] = { CHUNK_SKIPPED, 2, 0, 2, 2 },  [0x27] = { CHUNK_SKIPPED, 0, 0, 0, 0 },
    [0x28] = { CHUNK_SKIPPED, 2, 0, 2, 1 },  [0x2A] = { CHUNK_SKIPPED, 4, 0, 0, 0 },
    [0x2B] = { CHUNK_SKIPPED, 5, 0, 0, 0 },  [0x30] = { CHUNK_SKIPPED, 1, 0, 1, 1 },
    [0x31] = { CHUNK_SKIPPED, 2, 1, 1, 1 },  [0x32] = { CHUNK_SKIPPED, 2, 0, 2, 1 },
    [0x33] = { CHUNK_SKIPPED, 1, 0, 1, 3 },  [0x34] = { CHUNK_SKIPPED, 8, 0, 0, 0 },
    [0x35] = { CHUNK_SKIPPED, 20, 16, 4, 1 }, [0x40] = { CHUNK_SKIPPED, 4, 1, 3, 1 },
    [0x4B] = { CHUNK_SKIPPED, 4, 0, 4, 1 },  [0x5A] = { CHUNK_SKIPPED, 9, 0, 0, 0 },
};
/* clang-format on */

static const Chunk tap_chunk = { CHUNK_BLOCK, 2, 0, 2, 1 };

typedef struct {
    const uint8_t *at;
    size_t size;
} Payload;

/* What has been met on it. */
typedef struct {
    Payload world, picture, player;
    bool world_is_sound, packed, sampled;
} Tape;

static bool is_tzx(const uint8_t *data, size_t size)
{
    return size >= TZX_HEAD && memcmp(data, "ZXTape!\x1A", 8) == 0;
}

static bool is_sound(const uint8_t *block, size_t size)
{
    return tape_parity(block, size) == 0;
}

bool kit8_is_tape(const uint8_t *data, size_t size)
{
    size_t first = size > 2 ? little_endian(data, 2) : 0;
    bool fits = first > 2 && first <= size - 2;
    return is_tzx(data, size) || (fits && data[2] == 0 && first == 19 && is_sound(data + 2, first)) ||
           (fits && data[2] == DATA_FLAG &&
            (is_sound(data + 2, first) || kit8_has_signature(data + 3, first - 1)));
}

/* It starts with the code that unpacks it. */
static bool is_packed(Payload payload)
{
    static const uint8_t code[] = { 0x01, 0x34, 0x00, 0x11, 0xC6, 0x5B, 0xD5, 0xED, 0xB0, 0xB7, 0xC9, 0x11 };
    return payload.size > 3 + sizeof code && *payload.at == 0x21 &&
           memcmp(payload.at + 3, code, sizeof code) == 0;
}

static void note_block(Tape *tape, const uint8_t *block, size_t size)
{
    if (size < 2 || *block != DATA_FLAG)
        return;
    Payload payload = { block + 1, size - 2 };
    if (is_packed(payload)) {
        tape->packed = true;
    } else if (kit8_has_signature(payload.at, payload.size)) {
        if (!tape->world_is_sound)
            tape->world = payload;
        tape->world_is_sound |= is_sound(block, size);
    } else if (payload.size == PICTURE_BYTES) {
        tape->picture = payload;
    } else if (payload.size > tape->player.size) {
        tape->player = payload;
    }
}

static bool wind(Tape *tape, const uint8_t *data, size_t size, Error *err)
{
    bool tzx = is_tzx(data, size);
    for (size_t at = tzx ? TZX_HEAD : 0; at < size;) {
        Chunk chunk = tzx ? chunks[data[at++]] : tap_chunk;
        if (chunk.use == CHUNK_UNKNOWN)
            return error_set(err, "Offset %zu: this TZX tape has a block of the unknown kind 0x%02X", at - 1,
                             data[at - 1]);
        bool has_count = (size_t)chunk.count_at + chunk.count_bytes <= size - at;
        size_t more =
            has_count ? chunk.unit * little_endian(data + at + chunk.count_at, chunk.count_bytes) : size;
        if (chunk.fixed + more > size - at)
            return error_set(err, "Offset %zu: the tape ends in the middle of a block; it is cut short",
                             size);
        if (chunk.use == CHUNK_BLOCK)
            note_block(tape, data + at + chunk.fixed, more);
        tape->sampled |= chunk.use == CHUNK_SAMPLED;
        at += chunk.fixed + more;
    }
    return true;
}

static void read_border(const uint8_t *picture, World *world)
{
    Rect screen = world_edition(world)->screen;
    ARRAY_RESIZE(&world->border, SCREEN_PIXELS);
    for (int y = 0; y < screen.height; y++) {
        const uint8_t *row = &picture[spectrum_row(y)];
        for (int x = 0; x < screen.width; x++) {
            Inks inks = kit8_inks(EDITION_SPECTRUM, picture[spectrum_cell(x, y)], false);
            world->border.items[(screen.top + y) * SCREEN_WIDTH + screen.left + x] =
                row[x / 8] << x % 8 & 0x80 ? inks.ink : inks.paper;
        }
    }
}

static void read_extras(const Tape *tape, World *world, Text *notes)
{
    if (tape->picture.at)
        read_border(tape->picture.at, world);
    if (tape->player.size >= PLAYER_SHADES + SHADE_TABLE_BYTES && tape->player.size <= MOST_PLAYER_BYTES) {
        kit8_read_shades(tape->player.at + PLAYER_SHADES, world);
        text_print(notes, "Skipped the game's font and sounds\n");
    }
    if (tape->packed || tape->sampled)
        text_print(notes, "Skipped the tape's %s blocks\n", tape->packed ? "packed" : "sampled");
}

bool kit8_read_tape(const uint8_t *data, size_t size, World *world, LoadReport *report, Error *err)
{
    report->format = FORMAT_KIT_8_BIT;
    Tape tape = { 0 };
    Error trouble;
    bool whole = wind(&tape, data, size, &trouble);
    if (!tape.world.at && (tape.packed || tape.sampled))
        return error_set(err,
                         "This tape is %s, and only ordinary data blocks can be read. Load it in an "
                         "emulator, and open a snapshot of that",
                         tape.packed ? "packed (self-extracting)" : "a sampled recording");
    if (!tape.world.at)
        return error_set(err, "%s",
                         whole ? "This tape has no Construction Kit world on it" : trouble.message);
    Kit8Block block = { tape.world.at,    tape.world.size, (size_t)(tape.world.at - data),
                        EDITION_SPECTRUM, &report->notes,  err };
    if (!tape.world_is_sound)
        return kit8_damaged(&block, 0, "its block of tape fails its checksum");
    if (!kit8_read_world(&block, world))
        return false;
    if (!whole)
        text_print(&report->notes, "Skipped the end of the tape. %s\n", trouble.message);
    if (world->edition == EDITION_SPECTRUM)
        read_extras(&tape, world, &report->notes);
    return true;
}
