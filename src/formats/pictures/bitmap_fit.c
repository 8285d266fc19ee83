/* A picture takes few entries, and every other one of a ramp, so that there are some left for the next and
 * the ramps can still be painted with. */
#include "vrstudio/formats/bitmap_fit.h"

#include "palette_use.h"

#include <limits.h>
#include <string.h>

enum {
    NEAR_ENOUGH = 1200, /* as rgb_difference has it: about 12 levels in each channel */
    FEWEST_USABLE = 64,
    CACHE_BITS = 16,
    MOST_SAMPLED = 1 << 16,
};

typedef struct {
    Rgb palette[PALETTE_SIZE];
    EntryUse uses[PALETTE_SIZE];
    uint32_t cache[1 << CACHE_BITS]; /* a colour's 24 bits, then its entry */
} Matcher;

Rect bitmap_size_for(const Picture *picture, int frames)
{
    int32_t longest = max32(picture->width, picture->height);
    for (int32_t side = min32(longest, MOST_BITMAP_SIDE);; side--) {
        Rect size = { 0, 0, max32(picture->width * side / longest, 1),
                      max32(picture->height * side / longest, 1) };
        if (size.width * size.height * frames <= MOST_BITMAP_PIXELS)
            return size;
    }
}

static uint8_t nearest(Matcher *matcher, Rgb color)
{
    uint32_t key = rgb_pixel(color) << CHAR_BIT;
    uint32_t *known = &matcher->cache[key * 0x9E3779B1U >> (32 - CACHE_BITS)];
    if (*known && (*known & ~0xFFU) == key)
        return (uint8_t)*known;
    int least = INT_MAX;
    for (uint32_t entry = 0; entry < PALETTE_SIZE; entry++) {
        int distance = rgb_difference(matcher->palette[entry], color);
        if (distance < least && matcher->uses[entry] != ENTRY_BARRED) {
            least = distance;
            *known = key | entry;
        }
    }
    return (uint8_t)*known;
}

static bool is_clear(const Picture *picture, int index)
{
    return picture->clarity && picture->clarity[index] > UINT8_MAX / 2;
}

/* Without the black that shows through it. */
static Rgb own_color(const Picture *picture, int index)
{
    Rgb color = picture->pixels[index];
    return picture->clarity ? rgb_blend(color, UINT8_MAX, color, 0, UINT8_MAX - picture->clarity[index])
                            : color;
}

/* Where the areas have little in common, the picture is for this one. */
static void find_uses(Matcher *matcher, const World *world)
{
    palette_find_uses(world, matcher->palette, matcher->uses);
    ARRAY_EACH (const uint8_t, entry, &world->border)
        if (matcher->uses[*entry] == ENTRY_FREE)
            matcher->uses[*entry] = ENTRY_SHARED;
    int usable = 0;
    for (int entry = 0; entry < PALETTE_SIZE; entry++)
        usable += matcher->uses[entry] != ENTRY_BARRED;
    for (int entry = 0; usable < FEWEST_USABLE && entry < PALETTE_SIZE; entry++)
        if (matcher->uses[entry] == ENTRY_BARRED)
            matcher->uses[entry] = ENTRY_SHARED;
    matcher->uses[CLEAR_ENTRY] = ENTRY_BARRED;
}

static int common_factor(int a, int b)
{
    return b ? common_factor(b, a % b) : a;
}

/* Returns one row of the colours that the palette lacks, and keeps the entries that serve for the others. */
static Picture take_strangers(Matcher *matcher, const Picture *picture)
{
    int count = picture->width * picture->height;
    Picture strangers = picture_new(MOST_SAMPLED, 1);
    strangers.width = 0;
    /* A step that shared a factor with the width would miss whole columns. */
    int step = count / MOST_SAMPLED + 1;
    while (common_factor(step, picture->width) > 1)
        step++;
    for (int i = 0; i < count; i += step) {
        if (is_clear(picture, i))
            continue;
        Rgb color = own_color(picture, i);
        uint8_t entry = nearest(matcher, color);
        if (rgb_difference(matcher->palette[entry], color) > NEAR_ENOUGH)
            strangers.pixels[strangers.width++] = color;
        else
            matcher->uses[entry] = ENTRY_SHARED;
    }
    return strangers;
}

static void make_room(Matcher *matcher, Edit *edit, const Picture *strangers)
{
    EntryUse offered[PALETTE_SIZE];
    int count = 0;
    for (int entry = PALETTE_SIZE - 1; entry >= 0; entry--) {
        bool spare = matcher->uses[entry] == ENTRY_FREE && entry % 2 && entry >= RAMP_LENGTH;
        offered[entry] = spare && count++ < MOST_NEW_COLORS ? ENTRY_FREE : ENTRY_BARRED;
    }
    if (!count)
        return;
    Bytes entries = picture_reduce(strangers, offered, matcher->palette);
    bool taken[PALETTE_SIZE];
    for (int entry = 0; entry < PALETTE_SIZE; entry++)
        taken[entry] = offered[entry] == ENTRY_FREE;
    palette_store(edit, taken, matcher->palette);
    memset(matcher->cache, 0, sizeof matcher->cache);
    ARRAY_FREE(&entries);
}

Bytes bitmap_fit(const World *world, const Area *area, Edit *edit, const Picture *picture, Rect size)
{
    Matcher *matcher = memory_new(sizeof *matcher);
    Colors colors;
    colors_resolve(&colors, world, area);
    memcpy(matcher->palette, colors.palette, sizeof matcher->palette);
    find_uses(matcher, world);

    Picture fitted = picture_fit(picture, size.width, size.height);
    Picture strangers = take_strangers(matcher, &fitted);
    if (edit && strangers.width)
        make_room(matcher, edit, &strangers);
    Bytes entries = { 0 };
    ARRAY_RESIZE(&entries, size.width * size.height);
    for (int i = 0; i < entries.count; i++)
        entries.items[i] = is_clear(&fitted, i) ? CLEAR_ENTRY : nearest(matcher, own_color(&fitted, i));
    picture_free(&strangers);
    picture_free(&fitted);
    free(matcher);
    return entries;
}

Bitmap bitmap_of_film(const World *world, const Area *area, Edit *edit, const Film *film)
{
    const Picture *frames = &film->frames;
    Bitmap bitmap = { .width = frames->width, .height = film->frame_height, .views = 1 << VIEW_FRONT };
    bitmap.pixels = bitmap_fit(world, area, edit, frames, (Rect){ 0, 0, frames->width, frames->height });
    for (int i = 0; film->times.count > 1 && i < film->times.count; i++)
        ARRAY_PUSH(&bitmap.times, film->times.items[i]);
    bitmap.once = bitmap.times.count && film->once;
    return bitmap;
}
