#include "vrstudio/formats/sky.h"

#include <string.h>

/* The ways in which six sides are laid out in one picture, in squares. */
typedef struct {
    int32_t columns, rows;
    int32_t places[DIRECTION_COUNT]; /* row * columns + column */
} Layout;

static const Layout layouts[] = {
    { 6, 1, { [MINUS_X] = 0, [PLUS_Z] = 1, [PLUS_X] = 2, [MINUS_Z] = 3, [MINUS_Y] = 4, [PLUS_Y] = 5 } },
    { 4, 3, { [PLUS_Y] = 1, [MINUS_X] = 4, [PLUS_Z] = 5, [PLUS_X] = 6, [MINUS_Z] = 7, [MINUS_Y] = 9 } },
};

static const Layout *find_layout(const Picture *picture)
{
    for (const Layout *layout = layouts; layout < layouts + COUNT_OF(layouts); layout++)
        if (picture->width * layout->rows == picture->height * layout->columns)
            return layout;
    return NULL;
}

static Picture stack_sides(const Picture *picture, const Layout *layout)
{
    int32_t side = min32(picture->width / layout->columns, LARGEST_SKY_SIDE);
    Picture fitted = picture_fit(picture, side * layout->columns, side * layout->rows);
    Picture stack = picture_new(side, DIRECTION_COUNT * side);
    for (int32_t y = 0; y < stack.height; y++) {
        int32_t place = layout->places[y / side];
        int32_t left = place % layout->columns * side, row = place / layout->columns * side + y % side;
        memcpy(stack.pixels + y * side, fitted.pixels + row * fitted.width + left,
               (size_t)side * sizeof(Rgb));
    }
    picture_free(&fitted);
    return stack;
}

/* One that is taller than half its width would reach past the zenith. */
static Picture fit_panorama(const Picture *picture)
{
    int32_t width = min32(picture->width, WIDEST_PANORAMA);
    return picture_fit(picture, width, max32(min32(picture->height * width / picture->width, width / 2), 1));
}

/* Colours that the palette lacks become checks, so that a gradient does not break into bands. */
static void add_checks(Picture *picture, const Colors *colors)
{
    for (int32_t y = 0; y < picture->height; y++)
        for (int32_t x = y % 2; x < picture->width; x += 2) {
            Rgb *pixel = &picture->pixels[y * picture->width + x];
            *pixel = colors->palette[colors_nearest_check(colors, *pixel).entries[1]];
        }
}

/* No entry is given a new colour, since the designer builds with them and fog is mixed from them. */
bool sky_set(Area *area, const Colors *colors, const Picture *picture, SkyShape shape, Error *err)
{
    const Layout *layout = find_layout(picture);
    if (shape == SKY_SIX_SIDED && !layout)
        return error_set(err,
                         "Six sides must be squares in a strip of 6 by 1 or a cross of 4 by 3, which %dx%d "
                         "pixels cannot be",
                         picture->width, picture->height);
    Picture fitted = shape == SKY_SIX_SIDED ? stack_sides(picture, layout) : fit_panorama(picture);
    add_checks(&fitted, colors);
    EntryUse uses[PALETTE_SIZE];
    for (int entry = 0; entry < PALETTE_SIZE; entry++)
        uses[entry] = ENTRY_SHARED;
    Colors kept = *colors;
    ARRAY_FREE(&area->sky_picture);
    area->sky_picture = picture_reduce(&fitted, uses, kept.palette);
    area->sky_width = fitted.width;
    area->sky_shape = shape;
    picture_free(&fitted);
    return true;
}
