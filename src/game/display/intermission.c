/* Between one game and the next come the win or lose screen and then the title screen. A screen goes when a
 * key or button is let go, so the press that dismisses it does nothing in the game. */
#include "intermission.h"

#include "../play/game_state.h"
#include "instruments.h"
#include "vrstudio/game/title_screen.h"

#include <string.h>

/* A player who is still fighting must not dismiss an ending unseen. */
enum { ENDING_TICKS = TICKS_PER_SECOND };

const TitleScreen *intermission_screen(const Game *game)
{
    const Intermission *intermission = &game->state.intermission;
    return intermission->shown ? world_title_screen(game->world, intermission->title_screen) : NULL;
}

static void paint(Game *game, const TitleScreen *title_screen)
{
    title_screen_paint(title_screen, game->font, game->state.screen.pixels.items);
    memset(game->state.screen.mask.items, true, SCREEN_PIXELS);
}

static void show(Game *game, TitleScreenKind kind)
{
    bool is_ending = kind != SCREEN_TITLE;
    if (!title_screen_is_used(world_title_screen(game->world, kind)))
        kind = SCREEN_TITLE;
    const TitleScreen *title_screen = world_title_screen(game->world, kind);
    game->state.intermission = (Intermission){ kind, .shown = title_screen_is_used(title_screen),
                                               .deaf_ticks = is_ending * ENDING_TICKS };
    if (game->state.intermission.shown)
        paint(game, title_screen);
}

void intermission_begin(Game *game)
{
    if (!game->has_start)
        show(game, SCREEN_TITLE);
}

void intermission_follow(Game *game)
{
    if (game->state.intermission.due && game->result.status == FRAME_FINISHED && !game->state.talk.open)
        show(game, game->state.intermission.title_screen);
}

static void dismiss(Game *game)
{
    screen_begin(game);
    if (game->state.intermission.title_screen == SCREEN_TITLE)
        game->state.intermission = (Intermission){ 0 };
    else
        show(game, SCREEN_TITLE);
}

void intermission_resume(Game *game)
{
    const TitleScreen *title_screen = intermission_screen(game);
    if (title_screen && title_screen_is_used(title_screen))
        paint(game, title_screen);
    else if (title_screen)
        dismiss(game);
}

bool intermission_play(Game *game, const GameInput *input)
{
    Intermission *intermission = &game->state.intermission;
    if (!intermission->shown)
        return false;
    bool held = input->key_count > 0 || input->buttons != BUTTONS_NONE || input->actions;
    if (intermission->deaf_ticks > 0)
        intermission->deaf_ticks = max32(intermission->deaf_ticks - game->world->ticks_per_frame, held);
    else if (held)
        intermission->pressed = true;
    else if (intermission->pressed)
        dismiss(game);
    game->result.ticks = intermission->shown ? game->world->ticks_per_frame : 0;
    return intermission->shown;
}
