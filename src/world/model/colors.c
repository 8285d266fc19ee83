#include "vrstudio/world/edition.h"

#include <limits.h>
#include <string.h>

/* In the order that every PC of the time had. */
static const uint32_t plain_colors[RAMP_LENGTH] = {
    0x000000, 0x1C2C8C, 0x3C9444, 0x2C9C9C, 0xB02C2C, 0x94389C, 0x94582C, 0xACB0B8,
    0x545864, 0x60A4EC, 0x78DC6C, 0x70E4E8, 0xF46858, 0xEC84DC, 0xFCE04C, 0xFFFFFF,
};

/* The light end, middle and dark end of each ramp. Lights lean warm and darks cool, as in sunshine. */
static const uint32_t ramp_anchors[RAMP_END][3] = {
    [RAMP_GREY] = { 0xF8F8F4, 0x88888C, 0x101014 },   [RAMP_SLATE] = { 0xE0E8F4, 0x68789C, 0x101424 },
    [RAMP_SAND] = { 0xFCF4DC, 0xB49C70, 0x2C2018 },   [RAMP_WOOD] = { 0xF0CC98, 0x8C542C, 0x1C0C0C },
    [RAMP_RED] = { 0xFFC8B4, 0xCC3C30, 0x2C0814 },    [RAMP_ORANGE] = { 0xFFE4B0, 0xE87C20, 0x38140C },
    [RAMP_OLIVE] = { 0xF0F4B0, 0x8C9C38, 0x18200C },  [RAMP_GRASS] = { 0xD8F8B0, 0x489848, 0x082014 },
    [RAMP_PINE] = { 0xA8E4B4, 0x1C6C44, 0x041414 },   [RAMP_TEAL] = { 0xC8FCEC, 0x249C9C, 0x041C28 },
    [RAMP_SKY] = { 0xE0F4FF, 0x4494E4, 0x081838 },    [RAMP_BLUE] = { 0xC8D4FF, 0x3448C0, 0x080828 },
    [RAMP_VIOLET] = { 0xECD4FF, 0x8048B8, 0x180828 }, [RAMP_ROSE] = { 0xFFDCE4, 0xD44C88, 0x2C0820 },
    [RAMP_GOLD] = { 0xFFFCB8, 0xE0AC24, 0x34200C },
};

static Rgb rgb_of(uint32_t hex)
{
    return (Rgb){ (uint8_t)(hex >> 16), (uint8_t)(hex >> 8), (uint8_t)hex };
}

static Rgb mix(uint32_t from, uint32_t to, int part, int whole)
{
    Rgb a = rgb_of(from), b = rgb_of(to);
    return (Rgb){ (uint8_t)(a.red + (b.red - a.red) * part / whole),
                  (uint8_t)(a.green + (b.green - a.green) * part / whole),
                  (uint8_t)(a.blue + (b.blue - a.blue) * part / whole) };
}

static Rgb standard_color(int entry)
{
    enum { MIDDLE = RAMP_LENGTH / 2 };
    int depth = entry % RAMP_LENGTH;
    const uint32_t *anchors = ramp_anchors[entry / RAMP_LENGTH];
    if (entry < RAMP_LENGTH)
        return rgb_of(plain_colors[entry]);
    if (depth < MIDDLE)
        return mix(anchors[0], anchors[1], depth, MIDDLE);
    return mix(anchors[1], anchors[2], depth - MIDDLE, MIDDLE - 1);
}

void colors_standard(Colors *colors, const Area *area)
{
    (void)area;
    colors->count = PALETTE_SIZE;
    for (int entry = 0; entry < PALETTE_SIZE; entry++) {
        colors->palette[entry] = standard_color(entry);
        memset(&colors->patterns[entry], entry, sizeof(Pattern));
    }
}

/* Weighted as the eye is: most by green and least by blue. */
int rgb_difference(Rgb a, Rgb b)
{
    int red = a.red - b.red;
    int green = a.green - b.green;
    int blue = a.blue - b.blue;
    return 3 * red * red + 4 * green * green + 2 * blue * blue;
}

uint8_t colors_nearest(const Colors *colors, Rgb wanted, int first)
{
    int best = first;
    int least = INT_MAX;
    for (int entry = first; entry < colors->count; entry++) {
        int distance = rgb_difference(colors->palette[entry], wanted);
        if (distance < least) {
            least = distance;
            best = entry;
        }
    }
    return (uint8_t)best;
}

/* Entries that an edition lacks count as standard, since its gate finds stand-ins for them. */
static bool is_standard(const Colors *colors, uint8_t entry)
{
    return colors->count < PALETTE_SIZE || rgb_difference(colors->palette[entry], standard_color(entry)) == 0;
}

uint8_t colors_like_standard(const Colors *colors, uint8_t entry)
{
    return is_standard(colors, entry) ? entry : colors_nearest(colors, standard_color(entry), RAMP_LENGTH);
}

uint8_t colors_darker(const Colors *colors, uint8_t entry, int steps)
{
    if (entry < RAMP_LENGTH || steps == 0)
        return entry;
    int depth = clamp32(entry % RAMP_LENGTH + steps, 0, RAMP_LENGTH - 1);
    uint8_t in_ramp = (uint8_t)RAMP_SHADE(entry / RAMP_LENGTH, depth);
    if (is_standard(colors, entry) && is_standard(colors, in_ramp))
        return in_ramp;
    Rgb rgb = colors->palette[entry];
    return colors_nearest(colors, rgb_blend(rgb, RAMP_LENGTH, rgb, -steps, RAMP_LENGTH), 1);
}

uint8_t colors_lit(const Colors *colors, uint8_t entry, int level)
{
    if (level == PLAIN_LEVEL)
        return entry;
    int depth = entry % RAMP_LENGTH, room = level < PLAIN_LEVEL ? RAMP_LENGTH - 1 - depth : depth;
    uint8_t in_ramp = (uint8_t)(entry + round_div(room * (PLAIN_LEVEL - level), PLAIN_LEVEL));
    if (entry >= RAMP_LENGTH && is_standard(colors, entry) && is_standard(colors, in_ramp))
        return in_ramp;
    Rgb rgb = colors->palette[entry];
    return colors_nearest(colors, rgb_blend(rgb, level, rgb, 0, PLAIN_LEVEL), 0);
}

Rgb rgb_blend(Rgb a, int times_a, Rgb b, int times_b, int divisor)
{
    return (Rgb){ (uint8_t)clamp32((a.red * times_a + b.red * times_b) / divisor, 0, UINT8_MAX),
                  (uint8_t)clamp32((a.green * times_a + b.green * times_b) / divisor, 0, UINT8_MAX),
                  (uint8_t)clamp32((a.blue * times_a + b.blue * times_b) / divisor, 0, UINT8_MAX) };
}

ColorCheck colors_nearest_check(const Colors *colors, Rgb wanted)
{
    enum { GRAIN_TOLERANCE = 12 }; /* how much more a wrong colour offends than a grainy one */
    const Rgb *palette = colors->palette;
    uint8_t nearest = colors_nearest(colors, wanted, 0);
    uint8_t beyond = colors_nearest(colors, rgb_blend(wanted, 2, palette[nearest], -1, 1), 0);
    int as_check = rgb_difference(rgb_blend(palette[nearest], 1, palette[beyond], 1, 2), wanted) +
                   rgb_difference(palette[nearest], palette[beyond]) / GRAIN_TOLERANCE;
    bool helps = as_check < rgb_difference(palette[nearest], wanted);
    return (ColorCheck){ { nearest, helps ? beyond : nearest } };
}

enum { CELLS = PATTERN_WIDTH * PATTERN_HEIGHT };

static Rgb cell_color(const Colors *colors, uint8_t shade, int cell)
{
    return colors->palette[colors->patterns[shade].entries[cell / PATTERN_WIDTH][cell % PATTERN_WIDTH]];
}

Rgb colors_mean(const Colors *colors, uint8_t shade)
{
    int red = 0, green = 0, blue = 0;
    for (int cell = 0; cell < CELLS; cell++) {
        Rgb rgb = cell_color(colors, shade, cell);
        red += rgb.red;
        green += rgb.green;
        blue += rgb.blue;
    }
    return (Rgb){ (uint8_t)(red / CELLS), (uint8_t)(green / CELLS), (uint8_t)(blue / CELLS) };
}

/* Compares the shades' means and then, to break ties, each pixel. */
static int64_t shade_difference(const Colors *a, uint8_t a_shade, const Colors *b, uint8_t b_shade)
{
    int64_t by_pixel = 0;
    for (int cell = 0; cell < CELLS; cell++)
        by_pixel += rgb_difference(cell_color(a, a_shade, cell), cell_color(b, b_shade, cell));
    return ((int64_t)rgb_difference(colors_mean(a, a_shade), colors_mean(b, b_shade)) << 32) + by_pixel;
}

uint8_t colors_nearest_shade(const Colors *colors, const Colors *other, uint8_t shade)
{
    int best = shade ? shade : 1;
    int64_t least = shade_difference(colors, (uint8_t)best, other, shade);
    for (int candidate = 1; candidate < colors->count && least > 0; candidate++) {
        int64_t distance = shade_difference(colors, (uint8_t)candidate, other, shade);
        if (distance < least) {
            least = distance;
            best = candidate;
        }
    }
    return (uint8_t)best;
}

void colors_convert_pixels(const Colors *colors, const Colors *other, Bytes *pixels)
{
    uint8_t like[PALETTE_SIZE] = { CLEAR_ENTRY };
    for (int entry = 1; entry < PALETTE_SIZE; entry++)
        like[entry] = rgb_difference(colors->palette[entry], other->palette[entry])
                          ? colors_nearest(colors, other->palette[entry], 1)
                          : (uint8_t)entry;
    ARRAY_EACH (uint8_t, pixel, pixels)
        *pixel = like[*pixel];
}
