/* What a new world and a new area begin with. */
#include "new_world.h"

#include "vrstudio/world/edition.h"

#include <string.h>

static Area area_with_floor(int32_t id)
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

#define STEEL(depth) RAMP_SHADE(RAMP_SLATE, depth)
#define BRASS(depth) RAMP_SHADE(RAMP_GOLD, depth)

enum { WELL = STEEL(15) };

/* A frame over a console with two wells: one for text, and one where the library's turret puts its bar.
 * Behind the view it is all one colour, which a file holds in a single word. */
static const struct {
    Rect rect;
    uint8_t entry;
} border_strokes[] = {
    { { 0, 0, 320, 200 }, STEEL(11) },  { { 0, 0, 320, 1 }, STEEL(7) },
    { { 0, 168, 320, 1 }, BRASS(4) },   { { 0, 169, 320, 1 }, BRASS(10) },
    { { 0, 170, 320, 1 }, STEEL(7) },   { { 0, 171, 320, 27 }, STEEL(9) },
    { { 0, 199, 320, 1 }, STEEL(13) },  { { 5, 174, 220, 22 }, STEEL(5) },
    { { 4, 173, 220, 22 }, STEEL(12) }, { { 5, 174, 219, 21 }, WELL },
    { { 231, 179, 85, 12 }, STEEL(5) }, { { 230, 178, 85, 12 }, STEEL(12) },
    { { 231, 179, 84, 11 }, WELL },
};

static void paint_border(Bytes *border)
{
    ARRAY_RESIZE(border, SCREEN_PIXELS);
    for (int i = 0; i < COUNT_OF(border_strokes); i++)
        screen_picture_fill(border->items, border_strokes[i].rect, border_strokes[i].entry);
}

static Instrument text_window(void)
{
    Instrument window;
    record_init(&instrument_record, &window);
    window.type = INSTRUMENT_TEXT;
    window.rect = (Rect){ 10, 177, 208, 16 };
    window.ink = BRASS(2);
    window.paper = WELL;
    window.clears = window.wraps = true;
    string_fit(window.name, sizeof window.name, "Messages");
    return window;
}

void kit16_begin(World *world)
{
    world->keys = PRESET_WASD;
    world->view = (Rect){ 4, 4, 312, 164 };
    paint_border(&world->border);
    ARRAY_PUSH(&world->instruments, text_window());
}

/* In a palette from 1991 or from a border, the standard numbers could give a pink sky. */
static void match_colors(const World *world, Area *area)
{
    Colors colors;
    Colors standard;
    colors_resolve(&colors, world, NULL);
    colors_resolve(&standard, NULL, NULL);
    uint8_t *shades[] = { &area->sky, &area->ground, &area->objects.items->shades[PLUS_Y] };
    for (int i = 0; i < COUNT_OF(shades); i++)
        *shades[i] = colors_nearest_shade(&colors, &standard, *shades[i]);
}

Area area_new_in(const World *world, int32_t id)
{
    const Edition *edition = world_edition(world);
    Area area = area_with_floor(id);
    Object *floor = area.objects.items;
    floor->id = id == GLOBALS_AREA ? edition->first_global : 1 + edition->shared_ids;
    if (edition->floor_shade) {
        floor->shades[PLUS_Y] = edition->floor_shade;
    } else {
        area.ground = RAMP_SHADE(RAMP_SKY, 9); /* an island, so that it shows where the area ends */
        match_colors(world, &area);
    }
    return area;
}

World world_new_in(EditionId edition)
{
    World world;
    record_init(&world_record, &world);
    world.edition = edition;
    editions[edition]->begin(&world);
    Area first = area_new_in(&world, 1);
    ARRAY_PUSH(&world.areas, first);
    world_set_id(&world, world_fingerprint(&world));
    return world;
}

World world_new(void)
{
    return world_new_in(EDITION_16_BIT);
}
