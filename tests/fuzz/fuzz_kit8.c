/* Worlds and tapes of the 8-bit Kit. What loads must compile, and must play some frames. */
#include "fuzz.h"
#include "vrstudio/game/compose.h"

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

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    World world;
    LoadReport report;
    bool is_ours = world_read(data, size, &world, &report, NULL) && report.format == FORMAT_KIT_8_BIT;
    world_free(&world);
    ARRAY_FREE(&report.notes);
    Error err;
    if (is_ours && load_and_save(data, size, &world, &err))
        play(&world);
    world_free(&world);
    return 0;
}
