#include "tints.h"

#include <string.h>

/* How much more a check's wrong colour offends than its graininess. */
enum { GRAIN_TOLERANCE = 12 };

void tints_prepare(Tints *tints, const Colors *colors, uint8_t fog_color, int32_t light)
{
    if (tints->fog_color == fog_color && tints->light == light &&
        memcmp(tints->palette, colors->palette, sizeof tints->palette) == 0)
        return;
    memcpy(tints->palette, colors->palette, sizeof tints->palette);
    memset(tints->known, 0, sizeof tints->known);
    tints->fog_color = fog_color;
    tints->light = light;
}

/* Returns (a * times_a + b * times_b) / divisor, as far as a colour can go. */
static Rgb blend(Rgb a, int times_a, Rgb b, int times_b, int divisor)
{
    return (Rgb){ (uint8_t)clamp32((a.red * times_a + b.red * times_b) / divisor, 0, UINT8_MAX),
                  (uint8_t)clamp32((a.green * times_a + b.green * times_b) / divisor, 0, UINT8_MAX),
                  (uint8_t)clamp32((a.blue * times_a + b.blue * times_b) / divisor, 0, UINT8_MAX) };
}

static Tint tint_of(const Tints *tints, const Colors *colors, int thickness, uint8_t entry)
{
    const Rgb *palette = colors->palette;
    Rgb wanted = blend(palette[entry], (THICKEST_FOG - thickness) * tints->light, palette[tints->fog_color],
                       thickness * tints->light, THICKEST_FOG * USUAL_LIGHT);
    uint8_t nearest = colors_nearest(colors, wanted, 0);
    uint8_t beyond = colors_nearest(colors, blend(wanted, 2, palette[nearest], -1, 1), 0);
    int as_check = rgb_difference(blend(palette[nearest], 1, palette[beyond], 1, 2), wanted) +
                   rgb_difference(palette[nearest], palette[beyond]) / GRAIN_TOLERANCE;
    return (Tint){ true,
                   { nearest, as_check < rgb_difference(palette[nearest], wanted) ? beyond : nearest } };
}

void tints_apply(Tints *tints, const Colors *colors, int thickness, int y, Run run, uint8_t *row)
{
    if (thickness == 0 && tints->light == USUAL_LIGHT)
        return;
    Tint *known = tints->known[thickness];
    for (int x = run.left; x < run.right; x++) {
        Tint *tint = &known[row[x]];
        if (!tint->known)
            *tint = tint_of(tints, colors, thickness, row[x]);
        row[x] = tint->entries[(x ^ y) & 1];
    }
}
