/* Only one area's objects are kept as solids at a time. Asking for another area's builds them afresh. */
#include "area_solids.h"

#include "../play/events.h"
#include "../play/game_state.h"

/* One area's objects as solids, kept in step with their states. */
typedef struct AreaSolids {
    int area_index;
    Solids solids;  /* in the order of the list of objects */
    Numbers places; /* of each object in the list of objects, or NO_SOLID */
} AreaSolids;

AreaSolids *area_solids_new(void)
{
    return memory_copy(&(AreaSolids){ .area_index = NOBODY }, sizeof(AreaSolids));
}

void area_solids_free(AreaSolids *area_solids)
{
    solids_free(&area_solids->solids);
    ARRAY_FREE(&area_solids->places);
    free(area_solids);
}

void area_solids_forget(Game *game)
{
    game->area_solids->area_index = NOBODY;
}

static Solid solid_now(const Game *game, int object)
{
    const Script *script = script_at(game, object);
    Vec3 offset = object_state(game, object)->offset;
    Affine room;
    const Affine *turn = object_turn(game, object, MOMENT_NOW, &room);
    if (turn)
        room = affine_shifted(turn, offset, 1);
    Solid solid = turn ? object_solid(game->world, script->object, script->pos, &room)
                       : object_solid(game->world, script->object, vec3_add(script->pos, offset), NULL);
    solid.present &= object_is_there(game, object);
    for (int instance = script->shown_by; instance != NOBODY; instance = script_at(game, instance)->shown_by)
        solid.yields |= object_design(game, instance)->yields;
    return solid;
}

const Solids *solids_of_area(Game *game, int area_index)
{
    AreaSolids *area_solids = game->area_solids;
    if (area_solids->area_index == area_index)
        return &area_solids->solids;

    const Numbers *objects = &area_index_at(game, area_index)->objects;
    area_solids->area_index = area_index;
    ARRAY_RESIZE(&area_solids->places, game->index.object_count);
    ARRAY_EACH (int32_t, place, &area_solids->places)
        *place = NO_SOLID;
    ARRAY(Solid) solids = { 0 };
    for (int i = 0; i < objects->count; i++) {
        area_solids->places.items[objects->items[i]] = i;
        ARRAY_PUSH(&solids, solid_now(game, objects->items[i]));
    }
    solids_fill(&area_solids->solids, solids.items, solids.count);
    ARRAY_FREE(&solids);
    return &area_solids->solids;
}

const Solids *solids_here(Game *game)
{
    return solids_of_area(game, game->state.player.stance.area_index);
}

int object_of_solid(const Game *game, int solid)
{
    return area_index_at(game, game->area_solids->area_index)->objects.items[solid];
}

void solid_collide(Game *game, int solid)
{
    tell_object(game, object_of_solid(game, solid), EVENT_BIT_COLLIDED);
}

void solid_touch(Game *game, int solid)
{
    tell_object(game, object_of_solid(game, solid), EVENT_BITS_OF_PLAYER_CONTACT);
}

int solid_of_object(const Game *game, int object)
{
    return game->area_solids->area_index == NOBODY ? NO_SOLID : game->area_solids->places.items[object];
}

void solid_update(Game *game, int object)
{
    if (solid_of_object(game, object) != NO_SOLID)
        solids_set(&game->area_solids->solids, solid_of_object(game, object), solid_now(game, object));
}

void solid_lift(Game *game, int object)
{
    if (solid_of_object(game, object) != NO_SOLID)
        game->area_solids->solids.list.items[solid_of_object(game, object)].present = false;
}
