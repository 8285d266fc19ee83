#include "reset.h"

#include "../play/game_state.h"
#include "lenses.h"
#include "scenery.h"

void views_reset(Game *game)
{
    const World *world = game->world;
    game->state.walk_cycle = (WalkCycle){ .third_person = world->third_person, .pose = world->figure };
    game->state.began_at = game->state.ticks_played;
    ARRAY_EACH (ObjectState, object, &game->state.objects)
        object->costume = (Costume){ 0 };
    scenery_forget(game);
    game->state.tune = 0;
    game->state.tune_chosen = false;
    for (int area_index = 0; area_index < game->index.areas.count; area_index++)
        game->state.lights.items[area_index] = area_index_at(game, area_index)->area->light;
    for (int i = 0; i < world->instruments.count; i++)
        lens_show(game, i, !world->instruments.items[i].hidden);
}
