/* Where a picture is taken from, which need not be where the player is. */
#include "play.h"

const Mover *scripted_camera(const Game *game)
{
    const Room *room = room_at(game, game->state.player.stance.room);
    for (int i = 0; i < room->area->animators.count; i++) {
        const AnimatorState *animator = animator_state(game, room->first_animator + i);
        if (animator->started && animator->mover.camera != CAMERA_NONE)
            return &animator->mover;
    }
    return NULL;
}

Stance camera_stance(const Game *game)
{
    const Stance *player = &game->state.player.stance;
    const Mover *scripted = scripted_camera(game);
    return scripted ? (Stance){ scripted->eye, scripted->rot, player->room } : *player;
}
