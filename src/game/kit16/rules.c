#include "../display/snapshot.h"
#include "../play/game_state.h"
#include "../play/standard_sounds.h"
#include "frame.h"
#include "kit16.h"

static Lens lens(const World *world)
{
    Rect window = snapshot_window(world);
    if (world->projection == PROJECTION_NATURAL)
        return lens_natural(window.width, window.height, world->fov, TEST_SCREEN_PIXELS);
    Vec3 scales = world->projection == PROJECTION_DOS ? lens_dos_scales(window.width, window.height)
                                                      : world->projection_scales;
    return lens_1991(window.width, window.height, scales);
}

static void colors(const Game *game, const Area *area, Colors *out)
{
    colors_resolve(out, game->world, area);
}

const Rules kit16_rules = {
    .prepare = kit16_prepare,
    .play = kit16_play,
    .lens = lens,
    .colors = colors,
    .key_variable = V_KEY,
    .sound_name = effect_name,
    .synthesize = effect_synthesize,
};
