/* How the three machines differ in play. What differs in their designs is in their Editions. */
#include "machines.h"

#include "vrstudio/world/kit8.h"

enum { SCALE_BY_PIXELS = 8000, C64_SCALE = 64 };

static LensScales scales_by_size(int32_t width, int32_t height)
{
    return (LensScales){ SCALE_BY_PIXELS / max32(1, width - 1), SCALE_BY_PIXELS / max32(1, height - 1) };
}

static LensScales scales_by_shape(int32_t width, int32_t height)
{
    int32_t shape = C64_SCALE * width / height;
    if (width >= height)
        return (LensScales){ C64_SCALE * C64_SCALE / shape, C64_SCALE };
    return (LensScales){ C64_SCALE, shape };
}

static void spectrum_set_color(uint8_t *colors, const uint8_t *last, int index, uint8_t color)
{
    index = min32(index, AREA_COLORS - 1);
    colors[index] = color & last[index];
}

static void cpc_set_color(uint8_t *colors, const uint8_t *last, int index, uint8_t color)
{
    index %= AREA_COLORS;
    colors[index] = (uint8_t)min32(color, last[index]);
}

static void c64_set_color(uint8_t *colors, const uint8_t *last, int index, uint8_t color)
{
    if (index < AREA_COLORS)
        colors[index] = color & last[index];
}

static const Machine machines[EDITION_COUNT] = {
    [EDITION_SPECTRUM] = { scales_by_size, spectrum_set_color, .sounds = 16, .bar_step = 1, .flashes = true },
    [EDITION_CPC] = { scales_by_size, cpc_set_color, .sounds = 256, .bar_step = 1, .blank = PEN_ENTRY },
    [EDITION_C64] = { scales_by_shape, c64_set_color, .sounds = 256, .bar_step = 2, .blank = PEN_ENTRY },
};

const Machine *world_machine(const World *world)
{
    return &machines[world->edition];
}
