#include "vrstudio/world/contents.h"

static Occupant occupant_of(const Area *home, const Object *object)
{
    return (
        Occupant){ { RECORD_OBJECT, home->id, (int)(object - home->objects.items) }, object, object->pos };
}

static void add_globals(Contents *contents, const Area *area, const Area *globals)
{
    ObjectIndex waiting = object_index_new(globals);
    ARRAY_EACH (const int32_t, id, &area->globals) {
        const Object *object = object_index_find(&waiting, *id);
        if (!object)
            continue;
        ARRAY_PUSH(contents, occupant_of(globals, object));
        waiting.places.items[*id] = 0;
    }
    object_index_free(&waiting);
}

Contents area_contents(const World *world, const Area *area)
{
    Contents contents = { 0 };
    ARRAY_RESERVE(&contents, area->objects.count + area->globals.count);
    ARRAY_EACH (const Object, object, &area->objects)
        contents.items[contents.count++] = occupant_of(area, object);
    const Area *globals = world_area(world, GLOBALS_AREA);
    if (globals && globals != area && area->globals.count)
        add_globals(&contents, area, globals);
    return contents;
}
