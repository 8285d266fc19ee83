/* Only one room's objects are kept as solids at a time. Asking for another room's builds them afresh. */
#include "play.h"

static Solid solid_now(const Game *game, int object)
{
    Solid solid = object_solid(object_design(game, object));
    solid.box = object_box_now(game, object);
    solid.present &= object_is_there(game, object);
    return solid;
}

const Solids *stage_solids(Game *game, int room)
{
    Stage *stage = &game->stage;
    if (stage->room == room)
        return &stage->solids;

    const Numbers *cast = &room_at(game, room)->cast;
    stage->room = room;
    ARRAY_RESIZE(&stage->places, game->roster.object_count);
    ARRAY_EACH (int32_t, place, &stage->places)
        *place = NO_SOLID;
    ARRAY(Solid) solids = { 0 };
    for (int i = 0; i < cast->count; i++) {
        stage->places.items[cast->items[i]] = i;
        ARRAY_PUSH(&solids, solid_now(game, cast->items[i]));
    }
    solids_fill(&stage->solids, solids.items, solids.count);
    ARRAY_FREE(&solids);
    return &stage->solids;
}

const Solids *stage_here(Game *game)
{
    return stage_solids(game, game->state.player.stance.room);
}

int stage_object(const Game *game, int solid)
{
    return room_at(game, game->stage.room)->cast.items[solid];
}

void stage_collide(Game *game, int solid)
{
    object_state(game, stage_object(game, solid))->events |= EVENT_BIT_COLLIDED;
}

int stage_solid(const Game *game, int object)
{
    return game->stage.room == NOBODY ? NO_SOLID : game->stage.places.items[object];
}

void stage_update(Game *game, int object)
{
    if (stage_solid(game, object) != NO_SOLID)
        solids_set(&game->stage.solids, stage_solid(game, object), solid_now(game, object));
}

void stage_lift(Game *game, int object)
{
    if (stage_solid(game, object) != NO_SOLID)
        solids_set(&game->stage.solids, stage_solid(game, object),
                   (Solid){ .box = object_box_now(game, object) });
}
