/* An area is listed once, when it is first wanted. After that only the objects that have changed are put in
 * again, so a picture costs what is seen and what moves. */
#include "scenery.h"

#include "../play/game_state.h"
#include "presentation.h"
#include "snapshot.h"

void scenery_free(Scenery *scenery)
{
    scene_free(&scenery->scene);
    ARRAY_FREE(&scenery->ranks);
    ARRAY_FREE(&scenery->restless);
    ARRAY_FREE(&scenery->is_restless);
}

void scenery_forget(Game *game)
{
    game->presentation->scenery.objects = NULL;
}

void scenery_stir(Game *game, int object)
{
    Scenery *scenery = &game->presentation->scenery;
    int32_t rank = scenery->objects ? scenery->ranks.items[object] - 1 : NOBODY;
    scenery->moment = MOMENT_NOW;
    if (rank == NOBODY || scenery->is_restless.items[rank])
        return;
    scenery->is_restless.items[rank] = true;
    ARRAY_PUSH(&scenery->restless, rank);
}

/* Whether a sensor shows depends on where the eye is. */
void scenery_note_picture(Game *game)
{
    game->presentation->scenery.moment = MOMENT_NOW;
    ARRAY_EACH (const int32_t, sensor, &area_index_at(game, game->state.snapshot.stance.area_index)->sensors)
        if (object_design(game, *sensor)->effect == SENSOR_SHOOTS)
            scenery_stir(game, *sensor);
}

static void begin_area(Game *game, const Numbers *objects)
{
    Scenery *scenery = &game->presentation->scenery;
    scene_clear(&scenery->scene);
    scenery->objects = objects;
    scenery->ranks.count = scenery->restless.count = scenery->is_restless.count = 0;
    ARRAY_RESIZE(&scenery->ranks, game->index.object_count);
    ARRAY_RESIZE(&scenery->is_restless, objects->count);
    for (int32_t rank = 0; rank < objects->count; rank++) {
        scenery->ranks.items[objects->items[rank]] = rank + 1;
        scenery_stir(game, objects->items[rank]);
    }
}

static bool shows_dot(const Game *game, int sensor)
{
    const Object *design = object_design(game, sensor);
    Vec3 eye = game->state.snapshot.stance.eye;
    return design->effect == SENSOR_SHOOTS && sensor_faces(game, sensor, eye) &&
           vec3_distance(sensor_place(game, sensor), eye) <= design->range;
}

/* Returns whether the object would be listed otherwise at another moment. */
static bool relist(Game *game, int32_t rank, int32_t moment)
{
    Scenery *scenery = &game->presentation->scenery;
    int object = scenery->objects->items[rank];
    const ObjectState *state = object_state(game, object);
    Vec3 from = game->presentation->earlier_offsets.items[object], to = state->drawn_offset;
    Affine room;
    if (state->drawn && (object_design(game, object)->type != OBJECT_SENSOR || shows_dot(game, object)))
        snapshot_put(game, &scenery->scene, rank, object, object_turn(game, object, moment, &room),
                     place_between(from, to, moment));
    else
        scene_take(&scenery->scene, rank);
    return !vec3_equal(from, to) || object_is_swinging(game, object);
}

static void catch_up(Game *game, int32_t moment)
{
    Scenery *scenery = &game->presentation->scenery;
    int kept = 0;
    ARRAY_EACH (const int32_t, rank, &scenery->restless)
        if (relist(game, *rank, moment))
            scenery->restless.items[kept++] = *rank;
        else
            scenery->is_restless.items[*rank] = false;
    scenery->restless.count = kept;
    scenery->moment = moment;
    scene_settle(&scenery->scene);
}

Scene *scenery_at(Game *game, int32_t moment)
{
    Scenery *scenery = &game->presentation->scenery;
    int area_index = game->state.snapshot.stance.area_index;
    if (area_index == NOBODY) {
        scenery_forget(game);
        scene_clear(&scenery->scene);
        return &scenery->scene;
    }
    if (scenery->objects != &area_index_at(game, area_index)->objects)
        begin_area(game, &area_index_at(game, area_index)->objects);
    if (scenery->moment != moment)
        catch_up(game, moment);
    snapshot_set_area(game, &scenery->scene, area_index);
    return &scenery->scene;
}
