/* A made page holds its Package packed, compressed and in base64, as the text of one element. */
#include "../io/base64.h"
#include "made.h"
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

bool made_read_page(const uint8_t *data, size_t size, World *world, LoadReport *report, Error *err)
{
    const uint8_t *game = find_game(data, data + size);
    if (!game)
        return error_set(err, "This web page holds no game that vrstudio made");
    Bytes compressed = { 0 };
    Package package;
    const uint8_t *end = memchr(game, '<', (size_t)(data + size - game));
    base64_read((const char *)game, (size_t)((end ? end : data + size) - game), &compressed);
    bool good = unsqueeze_record(&package_record, &package, compressed.items, (size_t)compressed.count, err);
    if (good) {
        report->format = FORMAT_MADE_GAME;
        memory_swap(world, &package.world, sizeof *world);
        record_free(&package_record, &package);
    }
    ARRAY_FREE(&compressed);
    return good;
}

bool made_page_has_game(const uint8_t *data, size_t size)
{
    return find_game(data, data + size) != NULL;
}
