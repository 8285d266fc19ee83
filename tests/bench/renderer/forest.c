#include "forest.h"

#include "support/files.h"
#include "support/stopwatch.h"
#include "support/testing.h"
#include "trial.h"

#include <math.h>
#include <sys/stat.h>

enum { TREES = 1000, PIECES = 16, ROUNDS = 7 };

/* A trunk, and boughs that narrow towards the top. */
static Object piece_of(int index, Vec3 foot, int32_t id)
{
    Object piece = object_blank(index ? OBJECT_PYRAMID : OBJECT_CUBOID, id);
    int32_t half = index ? 8 + 4 * (PIECES - index) : 8;
    piece.pos = vec3_add(foot, vec3(-half, index ? 64 + 24 * index : 0, -half));
    piece.size = vec3(2 * half, index ? 48 : 96, 2 * half);
    for (int i = 0; index && i < COUNT_OF(piece.tip); i++)
        piece.tip[i] = half;
    for (int face = 0; face < MOST_FACES; face++)
        piece.shades[face] = (uint8_t)RAMP_SHADE(index ? RAMP_PINE : RAMP_WOOD, 4 + face);
    return piece;
}

/* The plain copies fill the area, so they have no groups. */
static World forest_new(bool as_instances)
{
    Random random = { 16 };
    World world = world_blank();
    Area area = area_new_in(&world, 1);
    area.objects.count = 0;
    Object group = object_blank(OBJECT_GROUP, PIECES + 1);
    Vec3 first = vec3(AREA_SIZE / 2, 0, AREA_SIZE / 2);
    for (int tree = 0; tree < TREES; tree++) {
        Vec3 foot = vec3(random_between(&random, 128, AREA_SIZE - 128), 0, 0);
        foot.z = random_between(&random, 128, AREA_SIZE - 128);
        for (int i = 0; i < PIECES && (!tree || !as_instances); i++)
            ARRAY_PUSH(&area.objects, piece_of(i, tree ? foot : first, tree * PIECES + i + 1));
        for (int i = 0; i < PIECES && !tree && as_instances; i++)
            ARRAY_PUSH(&group.members, i + 1);
        Object instance = object_blank(OBJECT_INSTANCE, group.id + tree);
        instance.of = group.id;
        instance.move = vec3_sub(foot, first);
        if (as_instances)
            ARRAY_PUSH(&area.objects, tree ? instance : group);
    }
    ARRAY_PUSH(&world.areas, area);
    return world;
}

static void draw_contents(Trial *trial, const Viewpoint *view)
{
    BuiltScene *built = trial->built;
    built_scene_show(built, trial->other);
    spans_draw(built->spans, &built->scene, view);
    paint_rgb(built->spans, &built->colors, trial->pixels, trial->width);
}

static double time_drawing(Contents *contents, Rect size)
{
    Trial trial = trial_new(&(Recipe){ .kind = CUBOIDS }, size);
    trial.other = contents;
    double milliseconds = trial_time(&trial, draw_contents);
    require(trial.built->scene.items.count == TREES * PIECES);
    trial_free(&trial);
    return milliseconds;
}

ForestCost forest_cost(bool as_instances, Rect size)
{
    Folder folder = folder_new();
    const char *path = folder_path(&folder, "forest.vrw");
    World world = forest_new(as_instances);
    struct stat status;
    require(world_save(path, &world, FORMAT_WORLD, NULL, NULL) && stat(path, &status) == 0);
    ForestCost cost = { (int)status.st_size, .load = INFINITY };
    Contents contents = { 0 };
    for (int round = 0; round < ROUNDS; round++) {
        contents_free(&contents);
        world_free(&world);
        double before = milliseconds_now();
        world = world_from_file(path);
        contents = area_contents(&world, world.areas.items);
        cost.load = fmin(cost.load, milliseconds_now() - before);
    }
    cost.draw = time_drawing(&contents, size);
    contents_free(&contents);
    world_free(&world);
    folder_remove(&folder);
    return cost;
}
