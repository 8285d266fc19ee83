#include "support/moving_worlds.h"

#include "support/files.h"

enum { OBSTACLES = 25, YARD = 1500 };

static void add_objects(Random *random, Text *text)
{
    text_print(text, "  objects:\n");
    for (int id = TRACK_FOLLOWER; id < FIRST_OBSTACLE; id++) {
        int32_t size = random_between(random, 1, 150);
        text_print(text, "  - {id: %d, type: cuboid, pos: [%d,1800,700], size: [%d,%d,%d], moveable: true}\n",
                   id, id * 200, size, size + 1, size + 2);
    }
    for (int id = FIRST_OBSTACLE; id < FIRST_OBSTACLE + OBSTACLES; id++) {
        Vec3 pos, size;
        for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
            pos.axis[axis] = random_between(random, 0, axis == AXIS_Y ? 1000 : YARD);
            size.axis[axis] = id % 6 == (int)axis ? 0 : random_between(random, 1, 700);
        }
        text_print(text, "  - {id: %d, type: cuboid, pos: [%d,%d,%d], size: [%d,%d,%d]}\n", id, pos.x, pos.y,
                   pos.z, size.x, size.y, size.z);
    }
}

/* Prints the pattern, with each # as a new number from low to high. */
static void print_drawn(Random *random, Text *text, const char *pattern, int32_t low, int32_t high)
{
    for (; *pattern; pattern++)
        if (*pattern == '#')
            text_print(text, "%d", random_between(random, low, high));
        else
            text_append(text, pattern, 1);
}

static void add_track(Random *random, Text *text)
{

    text_print(text, "  tracks: [{id: 1, cyclic: true, smooth: %s, points: [",
               random_one_in(random, 2) ? "true" : "false");
    for (int left = random_between(random, 1, 6); left > 0; left--)
        print_drawn(random, text, "[#,#,#], ", 5000, 6000);
    text_print(text, "]}]\n");
}

static void add_animators(Random *random, Text *text)
{
    text_print(text, "  animators:\n  - {id: 2, fcl: 'INCLUDE (2) START FOLLOW (1,%s",
               random_one_in(random, 3) ? "-" : "");
    print_drawn(random, text, "#) IF ARRIVED? THEN ADDVAR (1,V40) ENDIF RESTART'}\n", 1500, 9000);
    print_drawn(random, text, "  - {id: 3, fcl: 'INCLUDE (3) VELOCITY (#,#,#) ", -1500, 1500);
    print_drawn(random, text, "ACCEL (0,-#,0) TOPSPEED (#) ", 1000, 6000);
    print_drawn(random, text, "BOUNCE (#) BOUNCEX (1500,#) BOUNCEZ (1500,#) ", 60, 140);
    print_drawn(random, text, "FRICTION (#) START DRIFT RESTART'}\n", 0, 1);
    print_drawn(random, text, "  - {id: 4, fcl: 'INCLUDE (4) START CHASE (#,#,3) RESTART'}\n", 0, 99);
}

World moving_world(Random *random)
{
    Text text = { 0 };
    print_drawn(random, &text, "vrstudio: 1\nticks_per_frame: #\nconditions:\n", 1, 4);
    for (int id = TRACK_FOLLOWER, variable = 30; id < FIRST_OBSTACLE; id++, variable += AXIS_COUNT)
        text_print(&text, "- fcl: 'STARTANIM (%d) GETXPOS (V%d,%d) GETYPOS (V%d,%d) GETZPOS (V%d,%d)'\n", id,
                   variable, id, variable + 1, id, variable + 2, id);
    text_print(&text, "areas:\n- id: 1\n  entrances: [{id: 1, pos: [7000,0,7000]}]\n");
    add_objects(random, &text);
    add_track(random, &text);
    add_animators(random, &text);
    World world = world_from_text(text.items);
    ARRAY_FREE(&text);
    return world;
}
