/* The world is found by its signature. What stands before it only tells the machine. */
#include "block.h"
#include "kit8.h"

#include <string.h>

enum {
    C64_PLAYER_ADDRESS = 0x0400,
    C64_PLAYER_WORLD = 0x4602, /* offsets in the player's file */
    C64_PLAYER_SHADES = 0x6330,
};

static bool is_amsdos(const uint8_t *data, size_t size)
{
    uint32_t sum = size >= AMSDOS_BYTES ? amsdos_sum(data) : 0;
    return sum > 0 && sum == little_endian(data + AMSDOS_CHECKSUM, 2);
}

/* Returns the offset of the next signature, or the size. */
static size_t find_signature(const uint8_t *data, size_t size, size_t from)
{
    while (from < size && !kit8_has_signature(data + from, size - from))
        from++;
    return from;
}

/* Text may well have the word KITS in it, but it has no zero byte. */
bool kit8_is_file(const uint8_t *data, size_t size)
{
    return size > 0 && memchr(data, 0, size) &&
           (is_amsdos(data, size) || find_signature(data, size, 0) < size);
}

/* A player's own code may hold a signature too. If none has a world behind it, the first is to
 * be explained. */
static size_t find_world(const uint8_t *data, size_t size)
{
    size_t first = find_signature(data, size, 0);
    for (size_t at = first; at < size && first > 0; at = find_signature(data, size, at + 1))
        if (kit8_check_header(&(Kit8Block){ data + at, .size = size - at }))
            return at;
    return first;
}

bool kit8_read_file(const uint8_t *data, size_t size, World *world, LoadReport *report, Error *err)
{
    report->format = FORMAT_KIT_8_BIT;
    size_t at = find_world(data, size);
    if (at == size)
        return error_set(err, "This AMSDOS file has no Construction Kit world in it, or only a packed one");
    Kit8Block block = { data + at,      size - at, at, is_amsdos(data, size) ? EDITION_CPC : EDITION_16_BIT,
                        &report->notes, err };
    if (!kit8_read_world(&block, world))
        return false;
    if (world->edition == EDITION_C64 && at == C64_PLAYER_WORLD &&
        little_endian(data, 2) == C64_PLAYER_ADDRESS && size >= C64_PLAYER_SHADES + SHADE_TABLE_BYTES) {
        kit8_read_shades(data + C64_PLAYER_SHADES, world);
        text_print(&report->notes, "Skipped the game's border, font and sounds\n");
    }
    return true;
}
