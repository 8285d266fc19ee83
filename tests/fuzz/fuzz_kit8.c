/* Worlds and tapes of the 8-bit Kit. What loads must compile, must play some frames, and if it can be
 * written must give the same bytes the next time round. */
#include "fuzz.h"
#include "vrstudio/formats/vintage.h"
#include "vrstudio/game/compose.h"

#include <string.h>

enum { CALLS_PLAYED = 6 };

static void play(const World *world)
{
    static uint8_t pixels[SCREEN_PIXELS];
    static const Font font = { .width = 8, .height = 8 };
    const GameInput input = { { 'O', 'W', '0', 'A' }, .key_count = 4 };
    GameProblem problem;
    Game *game = game_new(world, &font, NULL, &problem);
    promise(game);
    for (int call = 0; call < CALLS_PLAYED; call++)
        game_frame(game, &input);
    game_paint(game, MOMENT_LATEST, true, pixels);
    game_free(game);
}

static void write_twice(const World *world, const Vintage *vintage)
{
    Bytes first, second;
    Problems problems = { 0 };
    World back;
    if (vintage_write(vintage, world, &first, &problems)) {
        promise(world_read(first.items, (size_t)first.count, &back, NULL, NULL));
        promise(vintage_write(vintage, &back, &second, &problems));
        promise(first.count == second.count && memcmp(first.items, second.items, (size_t)first.count) == 0);
        world_free(&back);
        ARRAY_FREE(&first);
        ARRAY_FREE(&second);
    }
    problems_free(&problems);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    World world;
    LoadReport report;
    bool is_ours = world_read(data, size, &world, &report, NULL) && report.format == FORMAT_KIT_8_BIT;
    world_free(&world);
    ARRAY_FREE(&report.notes);
    Error err;
    if (is_ours && load_and_save(data, size, &world, &err)) {
        play(&world);
        for (const Vintage *vintage = vintages; vintage->ending; vintage++)
            write_twice(&world, vintage);
    }
    world_free(&world);
    return 0;
}
