/* A made page holds its Package packed, compressed and in base64, as the text of one element. */
#include "made.h"
#include "page.h"
#include "squeeze.h"

#include "vrstudio/game/package.h"

#include <string.h>

static const char page_start[] = "<!DOCTYPE html";
static const char game_tag[] = "<script id=\"game\" type=\"application/octet-stream\">";

bool made_is_page(const uint8_t *data, size_t size)
{
    size_t at = 0;
    while (at < size && data[at] && strchr("\xEF\xBB\xBF \t\r\n", data[at]))
        at++;
    return size - at >= strlen(page_start) &&
           string_spells((const char *)data + at, strlen(page_start), page_start);
}

/* Returns where the game's text begins, or NULL. */
static const uint8_t *find_game(const uint8_t *at, const uint8_t *end)
{
    for (; (size_t)(end - at) >= strlen(game_tag); at++)
        if (*at == '<' && memcmp(at, game_tag, strlen(game_tag)) == 0)
            return at + strlen(game_tag);
    return NULL;
}

/* Skips what is no digit, such as the line ends that a tool may have put in. */
static void read_base64(const uint8_t *at, const uint8_t *end, Bytes *out)
{
    static const char digits[] = BASE64_DIGITS;
    uint32_t bits = 0;
    for (int count = 0; at < end && *at != '<'; at++) {
        const char *digit = *at ? strchr(digits, *at) : NULL;
        if (!digit)
            continue;
        bits = bits << 6 | (uint32_t)(digit - digits);
        count += 6;
        if (count >= 8) {
            count -= 8;
            ARRAY_PUSH(out, (uint8_t)(bits >> count));
        }
    }
}

bool made_read_page(const uint8_t *data, size_t size, World *world, LoadReport *report, Error *err)
{
    const uint8_t *game = find_game(data, data + size);
    if (!game)
        return error_set(err, "This web page holds no game that vrstudio made");
    Bytes compressed = { 0 };
    Package package;
    read_base64(game, data + size, &compressed);
    bool good = unsqueeze_record(&package_record, &package, compressed.items, (size_t)compressed.count, err);
    if (good) {
        report->format = FORMAT_MADE_GAME;
        memory_swap(world, &package.world, sizeof *world);
        record_free(&package_record, &package);
    }
    ARRAY_FREE(&compressed);
    return good;
}
