/* What an 8-bit game shows besides its scene: text in cells, instruments, the sight and shots. */
#include "display.h"

#include "../display/instruments.h"
#include "../display/presentation.h"
#include "../display/snapshot.h"
#include "../play/game_state.h"
#include "controls.h"
#include "machines.h"
#include "player.h"
#include "vrstudio/fcl/kit8.h"
#include "vrstudio/world/kit8.h"

#include <string.h>

enum {
    LENS_DEPTH = 18,
    FLASH_TICKS = 16,
    SPECTRUM_BORDER = PEN_ENTRY + 3,
    BEAM_ENTRY = UINT8_MAX - PEN_ENTRY, /* which stands out against the background */
    SIGHT_REACH = 6,
    SIGHT_GAP = 2,
    TWO_BYTE_DIGITS = 4,
};

static int32_t focal_length(int32_t pixels, int32_t scale)
{
    return max32(1, (int32_t)round_div((int64_t)pixels * SUBPIXELS / 2 * scale, LENS_DEPTH));
}

Lens kit8_lens(const World *world)
{
    int32_t width = world->view.width, height = world->view.height;
    LensScales scales = world_machine(world)->lens_scales(width, height);
    return (Lens){ width,
                   height,
                   focal_length(width, scales.across),
                   focal_length(height, scales.down),
                   width * SUBPIXELS / 2,
                   height * SUBPIXELS / 2,
                   false };
}

void kit8_colors(const Game *game, const Area *area, Colors *colors)
{
    Area now = *area;
    if (area == current_area(game))
        memcpy(now.colors, game->state.kit8.colors, sizeof now.colors);
    colors_resolve(colors, game->world, &now);
    if (world_machine(game->world)->flashes && game->state.kit8.ticks / FLASH_TICKS % 2)
        kit8_flash(colors);
}

void kit8_clear_screen(Game *game)
{
    const World *world = game->world;
    Screen *screen = &game->state.screen;
    Rect glass = world_edition(world)->screen;
    uint8_t blank = world_machine(world)->blank;
    for (int i = 0; i < SCREEN_PIXELS; i++)
        screen->pixels.items[i] = !rect_contains(glass, i % SCREEN_WIDTH, i / SCREEN_WIDTH) ? SPECTRUM_BORDER
                                  : world->border.count ? world->border.items[i]
                                                        : blank;
    screen_uncover_view(game);
}

static void write_text(Game *game, const char *text, ScreenPoint at, Inks inks)
{
    Rect glass = world_edition(game->world)->screen;
    for (; *text && rect_contains(glass, at.x, at.y); at.x += KIT8_CELL)
        screen_write(game, (int32_t)utf8_next(&text), (Rect){ at.x, at.y, KIT8_CELL, KIT8_CELL }, inks.ink,
                     inks.paper);
}

void kit8_print(Game *game, const char *text, int32_t column, int32_t row)
{
    Rect glass = world_edition(game->world)->screen;
    write_text(game, text, (ScreenPoint){ glass.left + column * KIT8_CELL, glass.top + row * KIT8_CELL },
               kit8_inks(game->world->edition, game->state.kit8.text_colors, false));
}

static void paint_number(Game *game, const Instrument *number)
{
    const int32_t *variables = game->state.variables;
    int digits = min32(number->rect.width / KIT8_CELL, KIT8_MOST_DIGITS);
    int32_t value = (uint8_t)variables[number->variable];
    if (digits >= TWO_BYTE_DIGITS)
        value += (uint8_t)variables[(number->variable + 1) % V8_COUNT] << 8;
    char text[KIT8_MOST_DIGITS + 1] = { 0 };
    for (; digits > 0; value /= 10)
        text[--digits] = (char)('0' + value % 10);
    write_text(game, text, (ScreenPoint){ number->rect.left, number->rect.top },
               (Inks){ number->ink, number->paper });
}

static void paint_bar(Game *game, const Instrument *bar)
{
    int32_t value = (uint8_t)game->state.variables[bar->variable];
    Rect filled = bar->rect;
    if (bar->type == INSTRUMENT_HORIZONTAL_BAR) {
        filled.width = min32(filled.width, value - value % world_machine(game->world)->bar_step);
    } else {
        filled.height = min32(filled.height, value);
        filled.top += bar->rect.height - filled.height;
    }
    screen_fill(&game->state.screen, bar->rect, bar->paper);
    screen_fill(&game->state.screen, filled, bar->ink);
}

/* Joins a point to the lower corners of the view, or to all four, with lines edged as the sight is. */
static void mark_beams(Game *game, ScreenPoint point, int corners)
{
    Rect view = game->world->view;
    for (int corner = 0; corner < corners; corner++) {
        ScreenPoint end = { view.left + corner % 2 * (view.width - 1),
                            view.top + (corner < 2) * (view.height - 1) };
        ARRAY_PUSH(&game->presentation->marks,
                   (Mark){ { end.x, end.y + 1 }, { point.x, point.y + 1 }, PEN_ENTRY });
        ARRAY_PUSH(&game->presentation->marks, (Mark){ end, point, BEAM_ENTRY });
    }
}

/* Its arms are edged with the background's colour, so that they show on any shade. */
static void mark_sight(Game *game)
{
    ScreenPoint at = kit8_sight(game);
    for (int arm = 0; arm < 4; arm++) {
        int x = arm < 2 ? 2 * arm - 1 : 0, y = arm < 2 ? 0 : 2 * arm - 5;
        for (int side = -1; side <= 1; side++) {
            ScreenPoint root = { at.x + side * y, at.y + side * x };
            ARRAY_PUSH(&game->presentation->marks,
                       (Mark){ { root.x + x * SIGHT_GAP, root.y + y * SIGHT_GAP },
                               { root.x + x * SIGHT_REACH, root.y + y * SIGHT_REACH },
                               side ? PEN_ENTRY : BEAM_ENTRY });
        }
    }
}

static void mark_sensor_shots(Game *game)
{
    ARRAY_EACH (const int32_t, index, &current_area_index(game)->sensors) {
        const Object *sensor = object_design(game, *index);
        int32_t *wait = &object_state(game, *index)->sensor.count;
        ScreenPoint dot;
        *wait = max32(0, *wait - game->world->ticks_per_frame);
        if (*wait > 0 || sensor->effect != SENSOR_SHOOTS || !kit8_senses(game, *index))
            continue;
        *wait = sensor->speed;
        if (snapshot_locate(game, sensor->pos, &dot))
            mark_beams(game, dot, 4);
    }
}

void kit8_draw(Game *game)
{
    State *state = &game->state;
    snapshot_take(game);
    ARRAY_EACH (const Instrument, instrument, &game->world->instruments)
        if (instrument->type != INSTRUMENT_NONE)
            (instrument->type == INSTRUMENT_NUMBER ? paint_number : paint_bar)(game, instrument);

    game->presentation->marks.count = 0;
    mark_sensor_shots(game);
    if (state->player.shot_pictures)
        mark_beams(game, state->player.shot_at, 2);
    if (state->kit8.sighting)
        mark_sight(game);
    state->player.shot_pictures = 0;
    state->player.cross_hair = !state->kit8.cross_hidden && !state->kit8.sighting;

    snapshot_start_sound(game);
}
