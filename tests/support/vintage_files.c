#include "support/vintage_files.h"

static char *write_and_describe(const World *world, const char *ending, Severity severity, Bytes *file)
{
    Text name = { 0 }, lines = { 0 };
    Problems problems = { 0 };
    text_print(&name, "game%s", ending);
    require(vintage_of(name.items));
    vintage_write(vintage_of(name.items), world, file, &problems);
    text_append(&lines, "", 0);
    ARRAY_EACH (const Problem, problem, &problems) {
        if (problem->severity != severity)
            continue;
        problem_describe(world, problem, &lines);
        text_print(&lines, "\n");
    }
    problems_free(&problems);
    ARRAY_FREE(&name);
    return lines.items;
}

Bytes vintage_bytes(const World *world, const char *ending)
{
    Bytes file;
    char *refusals = write_and_describe(world, ending, PROBLEM_ERROR, &file);
    assert_string_equal(refusals, "");
    free(refusals);
    return file;
}

char *vintage_remarks(const World *world, const char *ending, Severity severity)
{
    Bytes file;
    char *remarks = write_and_describe(world, ending, severity, &file);
    ARRAY_FREE(&file);
    return remarks;
}

World world_from_bytes(const Bytes *file)
{
    World world;
    Error err;
    assert_ok(world_read(file->items, (size_t)file->count, &world, NULL, &err), &err);
    return world;
}
