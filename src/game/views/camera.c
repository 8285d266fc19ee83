/* Where a picture is taken from, which need not be where the player is. */
#include "views.h"

void views_reset(Game *game)
{
    const World *world = game->world;
    game->state.gait = (Gait){ .third_person = world->third_person, .pose = world->figure };
    for (int room = 0; room < game->roster.rooms.count; room++)
        game->state.lights.items[room] = room_at(game, room)->area->light;
    for (int i = 0; i < world->instruments.count; i++)
        lens_show(game, i, !world->instruments.items[i].hidden);
}

const Mover *scripted_camera(const Game *game)
{
    const Room *room = current_room(game);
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
    if (scripted)
        return (Stance){ scripted->eye, scripted->rot, player->room };
    return (Stance){ vec3_sub(player->eye, vec3(0, game->state.gait.dip, 0)), player->rot, player->room };
}
