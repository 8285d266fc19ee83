/* Going on in an 8-bit world that has changed. */
#include "../kit8/display.h"
#include "../kit8/interpreter.h"
#include "../kit8/player.h"
#include "../play/game_state.h"
#include "position.h"
#include "vrstudio/world/kit8.h"

#include <string.h>

static void open_game(Game *game)
{
    if (game->world->conditions.count)
        kit8_call(game, game->index.first_general);
    for (int pauses = 0; game->state.kit8.calls.count && !game_fault(game) && pauses < MOST_OPENING_PAUSES;
         pauses++) {
        game->result.status = FRAME_FINISHED;
        kit8_interpret(game);
    }
}

/* A colour that COLOUR has given is kept. */
static void refit(Game *game, const SavedPosition *saved, const SavedArea *area)
{
    (void)saved;
    if (!area)
        return;
    const Edition *edition = world_edition(game->world);
    Area then = { 0 };
    memcpy(then.colors, area->colors, sizeof then.colors);
    uint8_t *colors = game->state.kit8.colors;
    for (int i = 0; i < AREA_COLORS; i++)
        if (colors[i] == kit8_area_color(edition, &then, i))
            colors[i] = kit8_area_color(edition, current_area(game), i);
}

const Resumption kit8_resumption = {
    .open = open_game,
    .clear_screen = kit8_clear_screen,
    .eye_height = kit8_eye_height,
    .refit = refit,
    .enter = kit8_enter,
    .announce = kit8_load_viewpoint,
    .show = kit8_draw,
};
