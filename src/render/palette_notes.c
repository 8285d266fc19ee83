#include "palette_notes.h"

#include <string.h>

enum { COARSE = 4, SHADINGS = 256 / COARSE }; /* of red, green and blue, as VGA has them */

bool palette_notes_prepare(PaletteNotes *notes, const Colors *colors)
{
    if (notes->colors.count == colors->count &&
        memcmp(notes->colors.palette, colors->palette, sizeof colors->palette) == 0)
        return false;
    notes->colors = *colors;
    for (int i = 0; i < PALETTE_SIZE; i++)
        notes->pixels[i] = rgb_pixel(colors->palette[i]);
    memset(notes->darker, 0, sizeof notes->darker);
    memset(notes->lit, 0, sizeof notes->lit);
    notes->nearest.count = 0;
    return true;
}

uint8_t palette_notes_nearest(PaletteNotes *notes, Rgb wanted)
{
    if (!notes->nearest.count)
        ARRAY_RESIZE(&notes->nearest, SHADINGS * SHADINGS * SHADINGS);
    int red = wanted.red / COARSE, green = wanted.green / COARSE, blue = wanted.blue / COARSE;
    uint8_t *known = &notes->nearest.items[(red * SHADINGS + green) * SHADINGS + blue];
    if (!*known)
        *known = colors_nearest(
            &notes->colors,
            (Rgb){ (uint8_t)(red * COARSE + 1), (uint8_t)(green * COARSE + 1), (uint8_t)(blue * COARSE + 1) },
            1);
    return *known;
}
