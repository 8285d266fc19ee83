/* An area's own tune is not copied into the state, so a saved position follows a new design. */
#include "game_state.h"

int32_t game_tune(const Game *game)
{
    const State *state = &game->state;
    if (state->intermission.shown && state->intermission.title_screen == SCREEN_TITLE)
        return world_start_area(game->world)->music;
    int32_t own = current_area(game)->music;
    return own && !state->tune_chosen ? own : state->tune;
}
