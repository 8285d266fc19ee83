#include "../play.h"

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
