/* colors.h: what shades look like. A shade is a pattern of palette entries, solid unless set otherwise.
 * A world's `palette` and `patterns` replace the first so many standard ones, and an area's replace the
 * world's. */
#pragma once

#include "vrstudio/world/world.h"

enum { PALETTE_SIZE = 256, PATTERN_WIDTH = 8, PATTERN_HEIGHT = 4, RAMP_LENGTH = 16 };

enum { PLAIN_LEVEL = 16, BRIGHTEST_LEVEL = 2 * PLAIN_LEVEL }; /* of light; 0 is the darkest */

/* The standard palette is 16 plain colours and then these, each from light to dark. */
typedef enum {
    RAMP_GREY = 1,
    RAMP_SLATE,
    RAMP_SAND,
    RAMP_WOOD,
    RAMP_RED,
    RAMP_ORANGE,
    RAMP_OLIVE,
    RAMP_GRASS,
    RAMP_PINE,
    RAMP_TEAL,
    RAMP_SKY,
    RAMP_BLUE,
    RAMP_VIOLET,
    RAMP_ROSE,
    RAMP_GOLD,
    RAMP_END
} Ramp;

/* The entry of the standard palette that is `depth` steps, 0 to 15, down a ramp. */
#define RAMP_SHADE(ramp, depth) (RAMP_LENGTH * (ramp) + (depth))

typedef struct {
    uint8_t red, green, blue;
} Rgb;

typedef struct {
    uint8_t entries[PATTERN_HEIGHT][PATTERN_WIDTH];
} Pattern;

typedef struct {
    Rgb palette[PALETTE_SIZE];
    Pattern patterns[PALETTE_SIZE]; /* by shade */
    int count;                      /* of the shades, and of the entries, that a designer can choose from */
} Colors;

/* Fills in the standard colours, which are the same in every area. */
void colors_standard(Colors *colors, const Area *area);
/* Two palette entries, to be painted on alternate pixels. The first is the nearer to what they stand for. */
typedef struct {
    uint8_t entries[2];
} ColorCheck;

/* Fills in the colours of an area; with no area (NULL) the world's, and with neither the standard ones. */
void colors_resolve(Colors *colors, const World *world, const Area *area);
/* Returns the entry, from `first` up, that looks most like the colour. */
uint8_t colors_nearest(const Colors *colors, Rgb wanted, int first);
/* Returns the entry that looks most like one of the standard palette. */
uint8_t colors_like_standard(const Colors *colors, uint8_t entry);
/* Returns the entry so many steps down its ramp, or up if negative; where the ramp has been recoloured, the
 * entry that looks most like that. The plain colours have no ramp, and stay as they are. */
uint8_t colors_darker(const Colors *colors, uint8_t entry, int steps);
/* Returns what an entry becomes at a level of light: itself at PLAIN_LEVEL, and from there evenly along its
 * ramp to either end. One that has no ramp becomes the entry most like it in that light. */
uint8_t colors_lit(const Colors *colors, uint8_t entry, int level);
/* Returns the check that looks most like the colour; of one entry twice, if that is close enough. */
ColorCheck colors_nearest_check(const Colors *colors, Rgb wanted);
/* Returns the colour that a shade has from afar. */
Rgb colors_mean(const Colors *colors, uint8_t shade);
/* Returns the shade, never 0, that looks most like a shade of other colours; the same number if it can. */
uint8_t colors_nearest_shade(const Colors *colors, const Colors *other, uint8_t shade);

/* Gives a picture's pixels, which are entries of other colours, the entries that look most like those. What
 * is clear stays so, and nothing else becomes so. */
void colors_convert_pixels(const Colors *colors, const Colors *other, Bytes *pixels);

/* Returns (a * times_a + b * times_b) / divisor, as far as a colour can go. */
Rgb rgb_blend(Rgb a, int times_a, Rgb b, int times_b, int divisor);
/* Returns how unlike two colours look; 0 only if they are the same. */
int rgb_difference(Rgb a, Rgb b);

/* Whether black shows better on the colour than white does. */
static inline bool rgb_is_light(Rgb rgb)
{
    return 299 * rgb.red + 587 * rgb.green + 114 * rgb.blue >= 128 * 1000;
}

/* Returns 0xFFRRGGBB, the form of every 32-bit pixel in the program. */
static inline uint32_t rgb_pixel(Rgb rgb)
{
    return 0xFF000000U | (uint32_t)rgb.red << 16 | (uint32_t)rgb.green << 8 | rgb.blue;
}
