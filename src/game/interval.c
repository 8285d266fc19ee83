/* Between one game and the next come the win or lose screen and then the title screen. A screen goes when a
 * key or button is let go, so the press that dismisses it does nothing in the game. */
#include "play.h"

#include "vrstudio/game/card.h"

#include <string.h>

/* A player who is still fighting must not dismiss an ending unseen. */
enum { ENDING_TICKS = TICKS_PER_SECOND };

const Card *interval_card(const Game *game)
{
    const Interval *interval = &game->state.interval;
    return interval->shown ? world_card(game->world, interval->card) : NULL;
}

static void paint(Game *game, const Card *card)
{
    card_paint(card, game->font, game->state.screen.pixels.items);
    memset(game->state.screen.mask.items, true, SCREEN_PIXELS);
}

static void show(Game *game, CardKind kind)
{
    bool is_ending = kind != CARD_TITLE;
    if (!card_is_used(world_card(game->world, kind)))
        kind = CARD_TITLE;
    const Card *card = world_card(game->world, kind);
    game->state.interval =
        (Interval){ kind, .shown = card_is_used(card), .deaf_ticks = is_ending * ENDING_TICKS };
    if (game->state.interval.shown)
        paint(game, card);
}

void interval_begin(Game *game)
{
    if (!game->has_start)
        show(game, CARD_TITLE);
}

void interval_follow(Game *game)
{
    if (game->state.interval.due && game->result.status == FRAME_FINISHED)
        show(game, game->state.interval.card);
}

static void dismiss(Game *game)
{
    screen_begin(game);
    if (game->state.interval.card == CARD_TITLE)
        game->state.interval = (Interval){ 0 };
    else
        show(game, CARD_TITLE);
}

void interval_resume(Game *game)
{
    const Card *card = interval_card(game);
    if (card && card_is_used(card))
        paint(game, card);
    else if (card)
        dismiss(game);
}

bool interval_play(Game *game, const GameInput *input)
{
    Interval *interval = &game->state.interval;
    if (!interval->shown)
        return false;
    bool held = input->key_count > 0 || input->buttons != BUTTONS_NONE || input->actions;
    if (interval->deaf_ticks > 0)
        interval->deaf_ticks = max32(interval->deaf_ticks - game->world->ticks_per_frame, held);
    else if (held)
        interval->pressed = true;
    else if (interval->pressed)
        dismiss(game);
    game->result.ticks = interval->shown ? game->world->ticks_per_frame : 0;
    return interval->shown;
}
