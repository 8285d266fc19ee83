#include "fog_light.h"

#include <string.h>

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

static Tint tint_of(const Tints *tints, const Colors *colors, int thickness, uint8_t entry)
{
    Rgb wanted =
        rgb_blend(colors->palette[entry], (THICKEST_FOG - thickness) * tints->light,
                  colors->palette[tints->fog_color], thickness * tints->light, THICKEST_FOG * USUAL_LIGHT);
    return (Tint){ true, colors_nearest_check(colors, wanted) };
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
        row[x] = tint->check.entries[(x ^ y) & 1];
    }
}
