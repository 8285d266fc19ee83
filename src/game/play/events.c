#include "events.h"

#include "game_state.h"

void tell_object(Game *game, int object, EventBit event)
{
    object_state(game, object)->events |= (uint8_t)event;
    Numbers groups = scripted_groups_of(&game->index, object);
    /* A global may be in groups of several areas. */
    ARRAY_EACH (const int32_t, group, &groups) {
        int home = script_at(game, *group)->area_index;
        if (home == script_at(game, object)->area_index || home == game->state.player.stance.area_index)
            object_state(game, *group)->events |= (uint8_t)event;
    }
    ARRAY_FREE(&groups);
}
