/* What a new world and a new area begin with. */
#include "vrstudio/world/colors.h"

#include <string.h>

Area area_new(int32_t id)
{
    Area area;
    record_init(&area_record, &area);
    area.id = id;

    /* With no thickness, so that what is built on it stands at height 0 and on the grid. */
    Object floor = object_blank(OBJECT_CUBOID, 1);
    floor.size = vec3(AREA_SIZE, 0, AREA_SIZE);
    memset(floor.shades, 0, sizeof floor.shades);
    floor.shades[PLUS_Y] = RAMP_SHADE(RAMP_GRASS, 7);
    string_fit(floor.name, sizeof floor.name, "Floor");
    ARRAY_PUSH(&area.objects, floor);

    ARRAY_PUSH(&area.entrances, (Entrance){ .id = 1, .pos = vec3(4000, 0, 4000) });
    return area;
}

World world_new(void)
{
    World world = world_blank();
    ARRAY_PUSH(&world.areas, area_new(1));
    return world;
}
