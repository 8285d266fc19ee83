/* How long a world takes to save and to load, by its number of objects. */
#include "support/files.h"
#include "support/stopwatch.h"

#include <stdio.h>
#include <sys/stat.h>
#include <yaml.h>

enum { RUNS = 9, MOST_IN_AREA = 10000, SCRIPTED_ONE_IN = 10 };

static World scattered_world(int count)
{
    Random random = { 8 };
    World world = world_blank();
    world_set_id(&world, 1); /* as all that the editor saves have one */
    for (int i = 0; i < count; i++) {
        if (i % MOST_IN_AREA == 0) {
            Area area = area_new_in(&world, 1 + i / MOST_IN_AREA);
            ARRAY_PUSH(&world.areas, area);
        }
        Object object = object_blank(OBJECT_CUBOID, 2 + i % MOST_IN_AREA);
        for (int axis = 0; axis < AXIS_COUNT; axis++) {
            object.pos.axis[axis] = random_between(&random, 0, 7000);
            object.size.axis[axis] = random_between(&random, 32, 512);
        }
        for (int face = 0; face < MOST_FACES; face++)
            object.shades[face] = (uint8_t)random_between(&random, 1, UINT8_MAX);
        if (i % SCRIPTED_ONE_IN == 0)
            object.fcl = string_copy("IF SHOT? THEN\n  ADDVAR (1,V30)\nENDIF");
        ARRAY_PUSH(&world.areas.items[i / MOST_IN_AREA].objects, object);
    }
    return world;
}

static void keep_least(double *least, double since)
{
    double taken = milliseconds_now() - since;
    *least = *least == 0 || taken < *least ? taken : *least;
}

/* The least that any load can take: the parser's events, with nothing done about them. */
static void parse_only(const char *path)
{
    FILE *file = fopen(path, "rb");
    yaml_parser_t parser;
    require(file && yaml_parser_initialize(&parser));
    yaml_parser_set_input_file(&parser, file);
    for (bool more = true; more;) {
        yaml_event_t event;
        require(yaml_parser_parse(&parser, &event));
        more = event.type != YAML_STREAM_END_EVENT;
        yaml_event_delete(&event);
    }
    yaml_parser_delete(&parser);
    fclose(file);
}

static void measure(const char *path, int count)
{
    World world = scattered_world(count);
    double save = 0;
    double load = 0;
    double parse = 0;
    for (int run = 0; run < RUNS; run++) {
        world.climb = run; /* so that each save makes a backup too */
        double start = milliseconds_now();
        require(world_save(path, &world, FORMAT_WORLD, NULL, NULL));
        if (run > 0)
            keep_least(&save, start);
        world_free(&world);
        start = milliseconds_now();
        world = world_from_file(path);
        keep_least(&load, start);
        start = milliseconds_now();
        parse_only(path);
        keep_least(&parse, start);
    }
    struct stat status;
    require(stat(path, &status) == 0);
    printf("| %d | %ld KB | %.1f ms | %.1f ms | %.1f ms |\n", count, (long)status.st_size / 1024, load, parse,
           save);
    world_free(&world);
}

int main(void)
{
    Folder folder = folder_new();
    printf("| Objects | File | Load | Of which libyaml | Save |\n|---|---|---|---|---|\n");
    for (int count = 1000; count <= 100000; count *= 10)
        measure(folder_path(&folder, "world.vrw"), count);
    folder_remove(&folder);
    return 0;
}
