/* Where a picture is taken from, which need not be where the player is. */
#include "camera.h"

#include "../play/game_state.h"

const Mover *scripted_camera(const Game *game)
{
    const AreaIndex *area_index = current_area_index(game);
    for (int i = 0; i < area_index->animators.count; i++) {
        const AnimatorState *animator = animator_state(game, area_index->animators.items[i]);
        if (animator->started && animator->mover.camera != CAMERA_NONE)
            return &animator->mover;
    }
    return NULL;
}

Stance camera_stance(const Game *game)
{
    const Stance *player = &game->state.player.stance;
    const Mover *scripted = scripted_camera(game);
    if (scripted)
        return (Stance){ scripted->eye, scripted->rot, player->area_index };
    return (Stance){ vec3_sub(player->eye, vec3(0, game->state.walk_cycle.dip, 0)), player->rot,
                     player->area_index };
}
