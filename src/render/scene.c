#include "vrstudio/render/scene.h"

#include "projection.h"
#include "vrstudio/render/shape.h"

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
    scene->items.count = 0;
}

void scene_add(Scene *scene, const Object *object, Vec3 pos, int32_t tag)
{
    if (object->type == OBJECT_GROUP)
        return;
    pos = within_reach(pos);
    Box bounds = shape_of(object->type)->bounds(object);
    bounds = box_offset((Box){ vec3_scale(bounds.min, FINE), vec3_scale(bounds.max, FINE) }, pos);
    ARRAY_PUSH(&scene->items, (SceneItem){ object, pos, tag, bounds });
}

void scene_free(Scene *scene)
{
    ARRAY_FREE(&scene->items);
}
