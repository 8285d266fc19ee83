/* Times game_frame in a crowded area: 100 animators bounce boxes off the rest while the player walks, turns
 * and fires. Prints a Markdown table. */
#include "support/playing.h"
#include "support/stopwatch.h"

#include <stdio.h>

enum { ANIMATORS = 100, FRAMES = 2000 };

static World crowded_world(int objects)
{
    Random random = { 1 };
    World world = world_new();
    Area *area = &world.areas.items[0];
    Text start = { 0 };
    for (int32_t id = 2; id <= objects; id++) {
        Object object = object_blank(OBJECT_CUBOID, id);
        object.pos = vec3(random_between(&random, 0, 8000), GRID, 0);
        object.pos.z = random_between(&random, 0, 8000);
        object.size = vec3(32, random_between(&random, 32, 512), 32);
        object.moveable = true;
        object.fcl = string_copy("IF COLLIDED? THEN ADDVAR (1,V30) ENDIF");
        ARRAY_PUSH(&area->objects, object);
    }
    for (int32_t id = 1; id <= ANIMATORS; id++) {
        Text text = { 0 };
        text_print(&text,
                   "INCLUDE (%d) START LOOP (40) MOVE (9,0,7) AGAIN LOOP (40) MOVE (-9,0,-7) AGAIN RESTART",
                   id + 1);
        ARRAY_PUSH(&area->animators, (Animator){ .id = id, .fcl = text.items });
        text_print(&start, "STARTANIM (%d)\n", id);
    }
    ARRAY_PUSH(&world.conditions, (Condition){ .fcl = start.items });
    world.initial_condition = world.conditions.count;
    return world;
}

static int compare_times(const void *a, const void *b)
{
    double first = *(const double *)a, second = *(const double *)b;
    return (first > second) - (first < second);
}

static void measure(int objects, bool firing)
{
    Playing *playing = playing_of(crowded_world(objects));
    double times[FRAMES];
    for (int i = 0; i < FRAMES; i++) {
        GameInput input = { .keys = { 'O', i % 4 ? 'X' : 'W', ' ' },
                            .key_count = 2 + firing,
                            .pointer_x = POINTER_START_X,
                            .pointer_y = POINTER_START_Y };
        double start = milliseconds_now();
        game_frame(playing->game, &input);
        times[i] = milliseconds_now() - start;
    }
    qsort(times, FRAMES, sizeof *times, compare_times);
    printf("| %d | %s | %.3f | %.3f | %d |\n", objects, firing ? "walks and fires" : "walks",
           times[FRAMES / 2], times[FRAMES * 9 / 10], playing_variable(playing, 30));
    playing_free(playing);
}

int main(void)
{
    printf("| Objects | The player | Median frame, ms | 90th percentile, ms | Collisions "
           "|\n|---|---|---|---|---|\n");
    for (int objects = 1000; objects <= 10000; objects *= 10) {
        measure(objects, false);
        measure(objects, true);
    }
    return 0;
}
