/* The border, and what is painted on it or over the view. All of it stays until it is painted over. */
#include "instruments.h"

#include "../play/game_state.h"
#include "snapshot.h"
#include "vrstudio/base/lettering.h"
#include "vrstudio/world/text_window.h"

enum { CELL = LETTER_SIZE, CELL_HEIGHT = 9, MOST_DIGITS = 8 };

void screen_fill(Screen *screen, Rect rect, uint8_t entry)
{
    screen_picture_fill(screen->pixels.items, rect, entry);
    screen_picture_fill(screen->mask.items, rect, true);
    screen->view_covered = true;
}

void screen_begin(Game *game)
{
    Screen *screen = &game->state.screen;
    const Bytes *border = &game->world->border;
    screen->pixels.count = screen->lenses.count = 0;
    screen->refreshed = false;
    screen->view_covered = true;
    bytes_append(&screen->pixels, border->items, (size_t)border->count);
    ARRAY_RESIZE(&screen->pixels, SCREEN_PIXELS);
    ARRAY_RESIZE(&screen->mask, SCREEN_PIXELS);
    ARRAY_RESIZE(&screen->readings, game->world->instruments.count);
    ARRAY_RESIZE(&screen->lenses, game->world->instruments.count);
    screen_picture_fill(screen->mask.items, WHOLE_SCREEN, true);
}

typedef struct {
    uint8_t *pixels;
    Rect rect;
} Cell;

static void fill_in_cell(void *surface, Rect rect, uint32_t entry)
{
    const Cell *cell = surface;
    screen_picture_fill(cell->pixels, rect_intersect(rect, cell->rect), (uint8_t)entry);
}

void screen_write(Game *game, int32_t code, Rect cell, uint8_t ink, uint8_t paper)
{
    Screen *screen = &game->state.screen;
    screen_fill(screen, cell, paper);
    Lettering lettering = { game->font, 1, ink, fill_in_cell, &(Cell){ screen->pixels.items, cell } };
    letter_glyph(&lettering, cell.left, cell.top, (uint32_t)code);
}

static void paint_cell(Game *game, const Instrument *instrument, ScreenPoint at, int32_t code, Rect limit)
{
    screen_write(game, code, rect_intersect((Rect){ at.x, at.y, CELL, CELL_HEIGHT }, limit), instrument->ink,
                 instrument->paper);
}

static void paint_number(Game *game, const Instrument *number, int32_t value)
{
    value = min32(max32(value, number->ends[0]), number->ends[1]);
    ScreenPoint at = { number->rect.left, number->rect.top };
    bool has_sign = number->ends[0] < 0;
    if (has_sign)
        paint_cell(game, number, at, value < 0 ? '-' : '+', WHOLE_SCREEN);
    int64_t rest = llabs(value);
    for (int digit = min32(number->rect.width / CELL - has_sign, MOST_DIGITS) - 1; digit >= 0; digit--) {
        at.x = number->rect.left + (has_sign + digit) * CELL;
        paint_cell(game, number, at, '0' + (int32_t)(rest % 10), WHOLE_SCREEN);
        rest /= 10;
    }
}

static void paint_bar(Screen *screen, const Instrument *bar, int32_t value)
{
    int32_t low = min32(bar->ends[0], bar->ends[1]), high = max32(bar->ends[0], bar->ends[1]);
    Rect leading = bar->rect;
    int32_t *length = bar->type == INSTRUMENT_HORIZONTAL_BAR ? &leading.width : &leading.height;
    if (low < high) {
        int64_t filled = ((int64_t)clamp32(value, low, high) - low) * *length / ((int64_t)high - low);
        *length = clamp32(filled + 1, 0, *length);
    }
    bool rising = bar->ends[0] < bar->ends[1];
    screen_fill(screen, bar->rect, rising ? bar->paper : bar->ink);
    screen_fill(screen, leading, rising ? bar->ink : bar->paper);
}

static void paint_reading(Game *game, int index)
{
    const Instrument *instrument = &game->world->instruments.items[index];
    int32_t value = game->state.screen.readings.items[index];
    if (instrument->type == INSTRUMENT_NUMBER)
        paint_number(game, instrument, value);
    else if (instrument->type == INSTRUMENT_HORIZONTAL_BAR || instrument->type == INSTRUMENT_VERTICAL_BAR)
        paint_bar(&game->state.screen, instrument, value);
}

static bool lies_over(const Instrument *instrument, Rect view)
{
    Rect rect = instrument->rect;
    if (instrument->type == INSTRUMENT_NUMBER)
        rect.height = CELL_HEIGHT;
    return rects_overlap(rect, view);
}

void screen_uncover_view(Game *game)
{
    Screen *screen = &game->state.screen;
    screen_fill(screen, game->world->view, 0);
    screen_picture_fill(screen->mask.items, snapshot_window(game->world), false);
    screen->view_covered = false;
}

void screen_wipe_view(Game *game)
{
    const World *world = game->world;
    Screen *screen = &game->state.screen;
    if (!screen->view_covered)
        return;
    screen_uncover_view(game);
    for (int i = 0; world->instruments_on_top && screen->refreshed && i < world->instruments.count; i++)
        if (lies_over(&world->instruments.items[i], world->view))
            paint_reading(game, i);
}

void window_start_clock(Game *game, int index)
{
    int32_t ticks = game->world->instruments.items[index].lasts * TICKS_PER_SECOND;
    if (ticks)
        game->state.screen.readings.items[index] = clamp32(game->state.ticks_played + ticks, 0, INT32_MAX);
}

/* The reading of such a window is the tick at which it is to be wiped, or 0 if it has been. */
static void wipe_if_due(Game *game, int index)
{
    const Instrument *window = &game->world->instruments.items[index];
    int32_t *due = &game->state.screen.readings.items[index];
    if (!*due || game->state.ticks_played < *due)
        return;
    *due = 0;
    screen_fill(&game->state.screen, window->rect, window->paper);
    game->state.snapshot.repaint_due |= lies_over(window, game->world->view);
}

void instruments_refresh(Game *game, int forced)
{
    Screen *screen = &game->state.screen;
    for (int i = 0; i < game->world->instruments.count; i++) {
        const Instrument *instrument = &game->world->instruments.items[i];
        if (instrument->type == INSTRUMENT_TEXT && instrument->lasts) {
            wipe_if_due(game, i);
            continue;
        }
        int32_t value = game->state.variables[instrument->variable];
        if (screen->refreshed && screen->readings.items[i] == value && i != forced)
            continue;
        screen->readings.items[i] = value;
        paint_reading(game, i);
    }
    screen->refreshed = true;
}

/* In 1991 letters reached a pixel beyond the window, which showed the tops of a line that did not fit. */
void instrument_print(Game *game, int index, const int32_t *text, int length)
{
    const Instrument *window = &game->world->instruments.items[index];
    Rect rect = window->rect;
    Rect limit = { rect.left, rect.top, rect.width + 1, rect.height + 1 };
    if (window->wraps)
        limit = (Rect){ rect.left, rect.top, rect.width, min32(rect.height, window_rows(window) * CELL) };
    if (window->clears)
        screen_fill(&game->state.screen, rect, window->paper);
    PlacedLetters letters = window_lay_out(window, text, length);
    ARRAY_EACH (const PlacedLetter, letter, &letters) {
        ScreenPoint at = { rect.left + letter->column * CELL, rect.top + letter->row * CELL };
        paint_cell(game, window, at, letter->code, limit);
    }
    ARRAY_FREE(&letters);
    if (window->type == INSTRUMENT_TEXT)
        window_start_clock(game, index);
}
