/* The test screen is saved as what has been laid over its border. In the same layout that gives it back to
 * the pixel. In another, only printed text is kept, which moves with its window, and the rest is painted
 * anew.
 */
#include "saved_screen.h"

#include "../display/instruments.h"
#include "../display/lenses.h"
#include "../play/game_state.h"
#include "matching.h"
#include "vrstudio/world/edition.h"

#include <string.h>

enum { CELL = 8 };

/* Layers. Unpacked, one has a value or SEE_THROUGH for each pixel. */

static Numbers layer_from_runs(const Numbers *runs)
{
    Numbers layer = { 0 };
    for (int i = 0; i + 1 < runs->count; i += 2)
        for (int32_t left = runs->items[i]; left > 0 && layer.count < SCREEN_PIXELS; left--)
            ARRAY_PUSH(&layer, runs->items[i + 1]);
    while (layer.count < SCREEN_PIXELS)
        ARRAY_PUSH(&layer, SEE_THROUGH);
    return layer;
}

static void extend_runs(Numbers *runs, int32_t value)
{
    if (runs->count == 0 || runs->items[runs->count - 1] != value) {
        ARRAY_PUSH(runs, 0);
        ARRAY_PUSH(runs, value);
    }
    runs->items[runs->count - 2]++;
}

static void lay_runs(const Numbers *runs, Bytes *pixels)
{
    for (int i = 0, at = 0; i + 1 < runs->count; i += 2) {
        int length = clamp32(runs->items[i], 0, SCREEN_PIXELS - at);
        if (runs->items[i + 1] != SEE_THROUGH)
            memset(pixels->items + at, (uint8_t)runs->items[i + 1], (size_t)length);
        at += length;
    }
}

static void clear_screen(Game *game)
{
    screen_begin(game);
    if (resumption_of(game)->clear_screen)
        resumption_of(game)->clear_screen(game);
}

static int64_t layout_fingerprint(const World *world)
{
    World layout = world_blank();
    layout.edition = world->edition;
    layout.border = world->border;
    layout.view = world->view;
    layout.projection = world->projection;
    layout.instruments = world->instruments;
    layout.instruments_on_top = world->instruments_on_top;
    return (int64_t)world_fingerprint(&layout);
}

/* Saving. */

/* The top row does not count, since the cell above may have painted it. */
static bool is_printed(const Game *game, const Bytes *blank, Rect cell)
{
    const Screen *screen = &game->state.screen;
    bool differs = false;
    for (int32_t y = cell.top + 1; y < cell.top + cell.height; y++)
        for (int32_t at = y * SCREEN_WIDTH + cell.left, end = at + cell.width; at < end; at++)
            differs |= screen->mask.items[at] && screen->pixels.items[at] != blank->items[at];
    ARRAY_EACH (const Instrument, other, &game->world->instruments)
        differs = differs && !(instrument_shows_variable(other) && rects_overlap(other->rect, cell));
    return differs;
}

static void mark_printed(const Game *game, const Bytes *blank, Rect window, uint8_t *printed)
{
    Rect shown = rect_intersect(window, WHOLE_SCREEN);
    for (int32_t y = shown.top; y < shown.top + shown.height; y += CELL)
        for (int32_t x = shown.left; x < shown.left + shown.width; x += CELL) {
            Rect cell = rect_intersect((Rect){ x, y, CELL, CELL }, shown);
            if (is_printed(game, blank, cell))
                screen_picture_fill(printed, cell, true);
        }
}

static void take_layers(const Game *game, const Bytes *blank, SavedScreen *saved)
{
    const Screen *screen = &game->state.screen;
    uint8_t *printed = memory_new(SCREEN_PIXELS);
    if (!world_has(game->world, FEATURE_TEXT_WINDOWS))
        mark_printed(game, blank, world_edition(game->world)->screen, printed);
    ARRAY_EACH (const Instrument, window, &game->world->instruments)
        if (window->type == INSTRUMENT_TEXT)
            mark_printed(game, blank, window->rect, printed);
    /* A run of paint goes on through pixels that the border happens to share. */
    for (int32_t i = 0, paint = SEE_THROUGH; i < SCREEN_PIXELS; i++) {
        int32_t pixel = screen->pixels.items[i];
        paint = !printed[i] && (pixel != blank->items[i] || pixel == paint) ? pixel : SEE_THROUGH;
        extend_runs(&saved->printed, printed[i] ? pixel : SEE_THROUGH);
        extend_runs(&saved->painted, paint);
        extend_runs(&saved->mask, screen->mask.items[i]);
    }
    free(printed);
}

void screen_take(const Game *game, SavedScreen *saved)
{
    const Screen *screen = &game->state.screen;
    saved->layout = layout_fingerprint(game->world);
    for (int i = 0; i < game->world->instruments.count; i++) {
        const Instrument *it = &game->world->instruments.items[i];
        bool switched = it->type == INSTRUMENT_LENS && (screen->lenses.items[i] != 0) == it->hidden;
        ARRAY_PUSH(&saved->instruments,
                   (SavedInstrument){ it->type, it->rect, name_fingerprint(it->name), it->ink, it->paper,
                                      screen->readings.items[i], switched });
    }
    if (game->state.intermission.shown)
        return;
    Game blank = *game;
    blank.state.screen = (Screen){ 0 };
    clear_screen(&blank);
    take_layers(game, &blank.state.screen.pixels, saved);
    record_free(&screen_state_record, &blank.state.screen);
}

/* Restoring. */

static void restore_exactly(Game *game, const SavedScreen *saved)
{
    Screen *screen = &game->state.screen;
    lay_runs(&saved->painted, &screen->pixels);
    lay_runs(&saved->printed, &screen->pixels);
    lay_runs(&saved->mask, &screen->mask);
    for (int i = 0; i < min32(saved->instruments.count, game->world->instruments.count); i++) {
        const Instrument *it = &game->world->instruments.items[i];
        screen->readings.items[i] = saved->instruments.items[i].reading;
        screen->lenses.items[i] =
            it->type == INSTRUMENT_LENS && saved->instruments.items[i].switched == it->hidden;
    }
}

static int instrument_likeness(const void *context, int saved, int present)
{
    const Restoring *restoring = context;
    const SavedInstrument *then = &restoring->saved->screen.instruments.items[saved];
    const Instrument *now = &restoring->game->world->instruments.items[present];
    if (then->type != now->type)
        return 0;
    bool same_place = then->rect.left == now->rect.left && then->rect.top == now->rect.top;
    if (then->name && then->name == name_fingerprint(now->name))
        return saved == present ? SUREST : 3;
    return same_place ? 2 : saved == present;
}

static void put_pixel(Game *game, int32_t x, int32_t y, int32_t entry)
{
    if (entry != SEE_THROUGH)
        screen_fill(&game->state.screen, (Rect){ x, y, 1, 1 }, (uint8_t)entry);
}

static void move_text(Game *game, const Numbers *printed, const SavedInstrument *then, const Instrument *now)
{
    Rect from = rect_intersect(then->rect, WHOLE_SCREEN);
    bool cleared = !now->clears;
    for (int32_t y = 0; y < min32(from.height, now->rect.height); y++)
        for (int32_t x = 0; x < min32(from.width, now->rect.width); x++) {
            int32_t entry = printed->items[(from.top + y) * SCREEN_WIDTH + from.left + x];
            if (entry != SEE_THROUGH && !cleared)
                screen_fill(&game->state.screen, now->rect, now->paper);
            cleared |= entry != SEE_THROUGH;
            entry = entry == then->ink ? now->ink : entry == then->paper ? now->paper : entry;
            put_pixel(game, now->rect.left + x, now->rect.top + y, entry);
        }
}

/* A new window has what the initial condition prints in it. */
static void open_instrument(Game *game, const Game *opening, int index)
{
    const Instrument *now = &game->world->instruments.items[index];
    const Screen *fresh = &opening->state.screen;
    lens_show(game, index, fresh->lenses.items[index]);
    Rect rect = rect_intersect(now->rect, WHOLE_SCREEN);
    for (int32_t y = rect.top; now->type == INSTRUMENT_TEXT && y < rect.top + rect.height; y++)
        for (int32_t x = rect.left; x < rect.left + rect.width; x++)
            if (!rect_contains(game->world->view, x, y))
                put_pixel(game, x, y, fresh->pixels.items[y * SCREEN_WIDTH + x]);
}

static void restore_instruments(const Restoring *restoring, const Numbers *printed)
{
    Game *game = restoring->game;
    const SavedScreen *saved = &restoring->saved->screen;
    Numbers matches = { 0 };
    ARRAY_RESIZE(&matches, saved->instruments.count);
    pair_off(matches.items, matches.count, game->world->instruments.count, instrument_likeness, restoring);
    for (int i = 0; i < game->world->instruments.count; i++)
        if (numbers_find(&matches, i) < 0)
            open_instrument(game, restoring->opening, i);
    for (int i = 0; i < matches.count; i++) {
        if (matches.items[i] == NOBODY)
            continue;
        const Instrument *now = &game->world->instruments.items[matches.items[i]];
        lens_show(game, matches.items[i], saved->instruments.items[i].switched == now->hidden);
        if (now->type == INSTRUMENT_TEXT)
            move_text(game, printed, &saved->instruments.items[i], now);
    }
    for (int i = 0; i < game->world->instruments.count; i++)
        window_start_clock(game, i);
    ARRAY_FREE(&matches);
}

/* An 8-bit game has no windows, and prints anywhere. */
static void restore_in_new_layout(const Restoring *restoring)
{
    Game *game = restoring->game;
    Numbers printed = layer_from_runs(&restoring->saved->screen.printed);
    screen_uncover_view(game);
    for (int i = 0; restoring->saved->eight_bit && i < SCREEN_PIXELS; i++)
        put_pixel(game, i % SCREEN_WIDTH, i / SCREEN_WIDTH, printed.items[i]);
    restore_instruments(restoring, &printed);
    ARRAY_FREE(&printed);
}

bool screen_restore(const Restoring *restoring)
{
    Game *game = restoring->game;
    const SavedPosition *saved = restoring->saved;
    clear_screen(game);
    if (restoring->opening && saved->screen.layout != layout_fingerprint(game->world)) {
        restore_in_new_layout(restoring);
        return false;
    }
    restore_exactly(game, &saved->screen);
    game->state.screen.view_covered = saved->rest.screen.view_covered;
    game->state.screen.refreshed = saved->rest.screen.refreshed;
    return true;
}
