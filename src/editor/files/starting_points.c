#include "starting_points.h"

#include "vrstudio/formats/assets.h"
#include "vrstudio/formats/world_file.h"

const StartingPoint starting_points[STARTING_POINT_COUNT] = {
    { "Nothing", "New world, WASD",
      "An empty world. Its player walks with W, A, S and D, looks with the mouse and activates with E.",
      NULL },
    { "A room", "New world, a room",
      "A furnished room, for a game indoors. Its sky is the ceiling, so the plan shows what is inside.",
      "starts/room.vrw" },
    { "Outdoors", "New world, outdoors",
      "A lane between trees, with a cottage, a well and a pond, and room for much more.",
      "starts/outdoors.vrw" },
    { "Third person", "New world, third person",
      "A figure who is seen from behind, and steps to climb. T changes to the figure's own eyes.",
      "starts/third-person.vrw" },
};

/* A file holds what is built. The screen and the keys are those of any new world. */
World starting_point_world(const StartingPoint *point)
{
    World empty = world_new(), world;
    const Asset *asset = point->asset ? asset_find(point->asset) : NULL;
    if (!asset || !world_read(asset->data, asset_size(asset), &world, NULL, NULL))
        return empty;
    world.keys = empty.keys;
    world.view = empty.view;
    memory_swap(&world.border, &empty.border, sizeof world.border);
    memory_swap(&world.instruments, &empty.instruments, sizeof world.instruments);
    world_free(&empty);
    return world;
}
