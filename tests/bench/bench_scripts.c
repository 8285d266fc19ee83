/* What the editor asks of scripts, in an area of 10,000 objects that each have one. */
#include "support/stopwatch.h"
#include "vrstudio/world/check.h"
#include "vrstudio/world/pieces.h"
#include "vrstudio/world/references.h"

#include <stdio.h>

enum { OBJECTS = 10000, ROUNDS = 21 };

static World crowded_world(void)
{
    World world = world_new();
    for (int32_t id = 2; id <= OBJECTS; id++) {
        Text fcl = { 0 };
        text_print(&fcl, "IF SHOT?\nTHEN\n  ADDVAR (1,V30)\n  INVIS (%d)\nENDIF", id);
        Object object = object_blank(OBJECT_CUBOID, id);
        object.fcl = fcl.items;
        ARRAY_PUSH(&world.areas.items[0].objects, object);
    }
    return world;
}

static void find_free_number(World *world)
{
    references_free_number(world, RECORD_OBJECT, 1);
}

static void find_referrers(World *world)
{
    References references = references_to(world, (Referent){ RECORD_OBJECT, 1, OBJECTS / 2 });
    ARRAY_FREE(&references);
}

static void find_all_references(World *world)
{
    References references = references_all(world);
    ARRAY_FREE(&references);
}

static void copy_objects(World *world, int count)
{
    Numbers ids = { 0 };
    for (int i = 0; i < count; i++)
        ARRAY_PUSH(&ids, OBJECTS - i);
    World piece = piece_extract(world, 1, &ids);
    Edit edit = edit_begin(world);
    if (!piece_insert(&edit, &piece, (Placing){ .area = 1 }, NULL, NULL))
        abort();
    edit_cancel(&edit);
    world_free(&piece);
    ARRAY_FREE(&ids);
}

static void copy_one(World *world)
{
    copy_objects(world, 1);
}

static void copy_many(World *world)
{
    copy_objects(world, 1000);
}

static void check_all(World *world)
{
    Problems problems = { 0 };
    check_design(world, &problems);
    problems_free(&problems);
}

int main(void)
{
    static const struct {
        const char *name;
        void (*run)(World *world);
    } jobs[] = {
        { "A number for a new object", find_free_number },
        { "What refers to one object", find_referrers },
        { "Every reference", find_all_references },
        { "Copy one object", copy_one },
        { "Copy 1,000 objects", copy_many },
        { "Check the world", check_all },
    };
    World world = crowded_world();
    printf("| With %d objects, each with a script | Best of %d, ms |\n|---|---|\n", OBJECTS, ROUNDS);
    for (int i = 0; i < COUNT_OF(jobs); i++) {
        double best = 0;
        for (int round = 0; round < ROUNDS; round++) {
            double start = milliseconds_now();
            jobs[i].run(&world);
            double taken = milliseconds_now() - start;
            best = round == 0 || taken < best ? taken : best;
        }
        printf("| %s | %.1f |\n", jobs[i].name, best);
    }
    world_free(&world);
    return 0;
}
