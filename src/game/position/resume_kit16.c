/* Going on in a 16-bit world that has changed. */
#include "../collision/sweep.h"
#include "../display/instruments.h"
#include "../display/snapshot.h"
#include "../kit16/frame.h"
#include "../kit16/interpreter.h"
#include "../kit16/player.h"
#include "../kit16/variables.h"
#include "../play/game_state.h"
#include "position.h"

static void open_game(Game *game)
{
    reset_world(game);
    for (int pauses = 0; game->state.frame.turn != TURN_NONE && pauses < MOST_OPENING_PAUSES; pauses++) {
        game->result.status = FRAME_FINISHED;
        if (interpret(game) != TURN_GOES_ON || game_fault(game))
            return;
    }
}

static int32_t eye_height(const Game *game)
{
    Body body = player_body(game);
    return body.eye.y - body_point(&body).y;
}

/* A height that crouching or a script has given is kept. */
static void refit(Game *game, const SavedPosition *saved, const SavedArea *area)
{
    Player *player = &game->state.player;
    int32_t base_height = player->base_height == saved->height ? game->world->height : player->base_height;
    if (area && area->scale == current_area(game)->scale && base_height == player->base_height)
        return;
    player->base_height = base_height;
    player->height = base_height * current_area(game)->scale;
}

static void announce(Game *game)
{
    variables_load_stance(game);
    game->state.variables[V_AREA] = current_area(game)->id;
}

static void show(Game *game)
{
    snapshot_take(game);
    if (!game->state.screen.refreshed)
        instruments_refresh(game, NOBODY);
}

const Resumption kit16_resumption = {
    .open = open_game,
    .eye_height = eye_height,
    .refit = refit,
    .enter = player_enter,
    .announce = announce,
    .show = show,
};
