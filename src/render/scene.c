#include "vrstudio/render/scene.h"

#include "projection.h"
#include "sprite.h"
#include "vrstudio/render/shape.h"

#include <string.h>

void scene_set_area(Scene *scene, const Area *area)
{
    scene->area = area;
    scene->horizon = area && area->horizon;
    if (!area)
        return;
    scene->sky = area->sky;
    scene->ground = area->ground;
    scene->light = area->light;
}

void scene_clear(Scene *scene)
{
    scene->items.count = scene->turns.count = 0;
}

void scene_add(Scene *scene, const Object *object, Vec3 pos, int32_t tag)
{
    scene_add_turned(scene, object, pos, NULL, tag);
}

/* The eye is taken into the item's frame to the nearest fine unit, so it may seem that much out of place. */
static Box turned_bounds(const Affine *turn, Box own)
{
    Box bounds = affine_bounds(turn, own, FINE);
    if (vec3_equal(own.min, own.max))
        return box_of_point(within_reach(bounds.min));
    Vec3 doubt = box_size(affine_bounds(turn, (Box){ vec3(0, 0, 0), vec3(1, 1, 1) }, 0));
    return (Box){ within_reach(vec3_sub(bounds.min, doubt)), within_reach(vec3_add(bounds.max, doubt)) };
}

void scene_add_turned(Scene *scene, const Object *object, Vec3 pos, const Affine *turn, int32_t tag)
{
    if (shape_of(object->type)->holder)
        return;
    pos = within_reach(pos);
    Box bounds = shape_of(object->type)->bounds(object);
    bounds = box_offset((Box){ vec3_scale(bounds.min, FINE), vec3_scale(bounds.max, FINE) }, pos);
    ARRAY_PUSH(&scene->items, (SceneItem){ object, pos, tag, .bounds = bounds });
    SceneItem *item = &scene->items.items[scene->items.count - 1];
    if (turn) {
        if (!scene->turns.count ||
            memcmp(turn, &scene->turns.items[scene->turns.count - 1], sizeof *turn) != 0)
            ARRAY_PUSH(&scene->turns, *turn);
        item->turn = scene->turns.count;
        item->bounds = turned_bounds(turn, bounds);
    }
    if (object->type == OBJECT_SPRITE)
        item->bounds = sprite_reach(scene, item);
}

void scene_add_occupant(Scene *scene, const Occupant *occupant, int32_t tag)
{
    scene_add_turned(scene, occupant->object, fine_from_units(occupant->pos), occupant->turn, tag);
}

Vec3 scene_corner(const Scene *scene, const SceneItem *item, Vec3 corner)
{
    Vec3 place = vec3_add(item->pos, vec3_scale(corner, FINE));
    return item->turn ? within_reach(affine_apply(&scene->turns.items[item->turn - 1], place, FINE)) : place;
}

void scene_free(Scene *scene)
{
    ARRAY_FREE(&scene->items);
    ARRAY_FREE(&scene->turns);
}
