/* Times game_frame in a crowded area: 100 animators bounce boxes off the rest while the player walks, turns
 * and fires. Then times crowds of sensors and chasers, at two sizes. Prints Markdown tables. */
#include "support/game_driver.h"
#include "support/stopwatch.h"

#include <stdio.h>
#include <time.h>

enum { ANIMATORS = 100, FRAMES = 2000, CROWD_FRAMES = 50 };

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

typedef enum { PLAYER_WALKS, PLAYER_FIRES, PLAYER_WATCHES, PLAYER_KINDS } PlayerKind;

/* Prints a row and returns its median. `few` is that for a tenth of the objects, or 0. */
static double measure(int objects, PlayerKind kind, double few)
{
    static const char *const doings[PLAYER_KINDS] = { "walks", "walks and fires",
                                                      "walks, and sees a picture" };
    Playing *playing = playing_of(crowded_world(objects));
    double times[FRAMES];
    for (int i = 0; i < FRAMES; i++) {
        GameInput input = { .keys = { 'O', i % 4 ? 'X' : 'W', ' ' },
                            .key_count = 2 + (kind == PLAYER_FIRES),
                            .pointer_x = POINTER_START_X,
                            .pointer_y = POINTER_START_Y };
        double start = milliseconds_now();
        game_frame(playing->game, &input);
        if (kind == PLAYER_WATCHES)
            game_paint(playing->game, MOMENT_LATEST / 2, true, playing->screen);
        times[i] = milliseconds_now() - start;
    }
    qsort(times, FRAMES, sizeof *times, compare_times);
    printf("| %d | %s | %.3f | %.3f | %d | ", objects, doings[kind], times[FRAMES / 2],
           times[FRAMES * 9 / 10], playing_variable(playing, 30));
    if (few > 0)
        printf("%.1f ", times[FRAMES / 2] / few);
    printf("|\n");
    playing_free(playing);
    return times[FRAMES / 2];
}

typedef enum { CROWD_SENSING, CROWD_SHOOTING, CROWD_CHASING, CROWD_KINDS } CrowdKind;

static Object scattered(Random *random, ObjectType type, int32_t id)
{
    Object object = object_blank(type, id);
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++)
        object.pos.axis[axis] = random_between(random, 0, axis == AXIS_Y ? 1000 : 8000);
    object.size = type == OBJECT_SENSOR ? vec3(0, 0, 0) : vec3(32, 32, 32);
    return object;
}

static World crowd_world(CrowdKind kind, int count)
{
    Random random = { 2 };
    World world = world_new();
    Area *area = &world.areas.items[0];
    Text start = { 0 };
    for (int32_t i = 1; i <= count; i++) {
        ARRAY_PUSH(&area->objects, scattered(&random, OBJECT_CUBOID, 2 * i));
        Object one = scattered(&random, kind == CROWD_CHASING ? OBJECT_CUBOID : OBJECT_SENSOR, 2 * i + 1);
        if (kind == CROWD_CHASING) {
            Text text = { 0 };
            text_print(&text, "INCLUDE (%d) TOPSPEED (500) START CHASE (200,90) RESTART", one.id);
            ARRAY_PUSH(&area->animators, (Animator){ .id = i, .fcl = text.items });
            text_print(&start, "STARTANIM (%d)\n", i);
            one.moveable = true;
        } else {
            one.speed = 1;
            one.range = 8000;
            one.effect = kind == CROWD_SHOOTING ? SENSOR_SHOOTS : SENSOR_SENSES;
        }
        ARRAY_PUSH(&area->objects, one);
    }
    ARRAY_PUSH(&world.conditions, (Condition){ .fcl = start.items });
    world.initial_condition = world.conditions.count;
    return world;
}

/* Returns the processor's milliseconds for a frame in which the player walks and turns: the best of three. */
static double crowd_frame(CrowdKind kind, int count)
{
    clock_t best = 0;
    for (int round = 0; round < 3; round++) {
        Playing *playing = playing_of(crowd_world(kind, count));
        clock_t start = clock();
        for (int i = 0; i < CROWD_FRAMES; i++)
            game_frame(playing->game, &(GameInput){ .keys = { 'O', 'W' }, .key_count = 2 });
        clock_t spent = clock() - start;
        best = round == 0 || spent < best ? spent : best;
        playing_free(playing);
    }
    return 1000.0 * (double)best / CLOCKS_PER_SEC / CROWD_FRAMES;
}

static void measure_crowds(void)
{
    static const struct {
        const char *name;
        int count;
    } crowds[CROWD_KINDS] = { { "sensors that sense", 800 },
                              { "sensors that shoot", 800 },
                              { "chasers", 400 } };
    printf("\n| Among as many objects | Frame, ms | With ten times of each | Ratio |\n|---|---|---|---|\n");
    for (CrowdKind kind = CROWD_SENSING; kind < CROWD_KINDS; kind++) {
        double few = crowd_frame(kind, crowds[kind].count), many = crowd_frame(kind, 10 * crowds[kind].count);
        printf("| %d %s | %.2f | %.2f | %.1f |\n", crowds[kind].count, crowds[kind].name, few, many,
               many / few);
    }
}

int main(void)
{
    printf("| Objects | The player | Median frame, ms | 90th percentile, ms | Collisions | Ratio |\n"
           "|---|---|---|---|---|---|\n");
    for (PlayerKind kind = PLAYER_WALKS; kind < PLAYER_KINDS; kind++)
        measure(10000, kind, measure(1000, kind, 0));
    measure_crowds();
    return 0;
}
