/* Right perspective takes a division, so that is done only at the ends of a stretch of pixels which is short
 * enough to go straight in between. Stretches depend on the column alone and not on the run, so a picture
 * does not stir as things pass before it, and a pixel is clear to a click just when it is to the eye. */
#include "texels.h"

#include <string.h>

enum { REAL_BITS = 32, DITHER_SIZE = 4, DITHER_LEVELS = DITHER_SIZE * DITHER_SIZE };

static const uint8_t dither[DITHER_SIZE][DITHER_SIZE] = {
    { 0, 8, 2, 10 }, { 12, 4, 14, 6 }, { 3, 11, 1, 9 }, { 15, 7, 13, 5 }
};
_Static_assert((int)FULLY_SOLID == DITHER_LEVELS, "A stipple is a dither");

typedef struct {
    int x, y;
    int64_t depth;
} Spot;

typedef struct {
    const Coat *coat;
    int bits;      /* its length is 2 to this power */
    Spot from, to; /* its first pixel, and the one after its last */
    Run run;       /* the pixels that are wanted */
} Stretch;

/* A quantity at the first pixel of a run, and what each adds. */
typedef struct {
    Real at, step;
} Slide;

static inline Spot spot_at(const Material *material, int x, int y)
{
    const int64_t farthest = INT64_C(2) * FARTHEST << MEASURE_DEPTH_BITS;
    int64_t nearness = plane_at(&material->nearness, x, y);
    if (material->parallel)
        return (Spot){ x, y, limited(-nearness >> (PARALLEL_BITS - MEASURE_DEPTH_BITS), farthest) };
    _Static_assert(RAY_BITS + NEARNESS_BITS + MEASURE_DEPTH_BITS == 63, "Nearness times depth");
    return (Spot){ x, y, INT64_MAX / max64(nearness, INT64_MAX / farthest) };
}

static inline Real measure_at(const Measure *measure, Spot spot)
{
    return plane_at(&measure->start, spot.x, spot.y) +
           ((plane_at(&measure->growth, spot.x, spot.y) >> GROWTH_SHIFT) * spot.depth >> measure->shift);
}

static inline const Coat *coat_at(const Material *material, Spot spot)
{
    const Coat *coat = material->coats;
    while (coat < material->coats + material->count - 1 && measure_at(&coat->past, spot) > 0)
        coat++;
    return coat;
}

/* Going straight puts the picture out of place by about length * length * dx / nearness / 4 pixels. */
static inline bool is_straight(const Material *material, int x, int y, int bits)
{
    const Plane *nearness = &material->nearness;
    int64_t least = plane_at(nearness, ((x >> bits) + (nearness->dx < 0)) << bits, y);
    return material->parallel || llabs(nearness->dx) <= least >> 2 * bits;
}

/* Goes on to the stretch in which the rest of a run starts; false if there is no more. */
static inline bool next_stretch(Stretch *stretch, const Material *material, int y, Run run)
{
    int x = max32(stretch->run.right, run.left);
    if (x >= run.right)
        return false;
    Spot last = stretch->to;
    for (int bits = material->longest;; bits--) {
        if (bits && !is_straight(material, x, y, bits))
            continue;
        int first = x >> bits << bits, after = first + (1 << bits);
        stretch->from = stretch->coat && first == last.x ? last : spot_at(material, first, y);
        stretch->to = spot_at(material, after, y);
        const Coat *coat = coat_at(material, stretch->from);
        if (!bits || coat == coat_at(material, stretch->to)) {
            stretch->coat = coat;
            stretch->bits = bits;
            stretch->run = (Run){ x, min32(after, run.right) };
            return true;
        }
    }
}

static inline Slide slide_of(const Measure *measure, const Stretch *stretch)
{
    Real from = measure_at(measure, stretch->from);
    Real step = (measure_at(measure, stretch->to) - from) >> stretch->bits;
    return (Slide){ from + step * (stretch->run.left - stretch->from.x), step };
}

static inline bool stays_within(Slide slide, int count)
{
    return (slide.at | (slide.at + slide.step * (count - 1))) >> REAL_BITS == 0;
}

static inline uint8_t texel(Texture texture, uint32_t u, uint32_t v)
{
    uint64_t width = (uint64_t)texture.width, height = (uint64_t)texture.height;
    return texture.pixels[(v * height >> REAL_BITS) * width + (u * width >> REAL_BITS)];
}

static inline uint32_t at_most_edge(Real place)
{
    return (uint32_t)min64(max64(place, 0), REAL_ONE - 1);
}

/* With sides that are powers of two, u and v can be stepped as one number, and a single product brings the
 * top bits of both together. */
static inline void read_by_bits(Texture texture, Slide u, Slide v, int count, uint8_t *out)
{
    int across = __builtin_ctz((uint32_t)texture.width), down = __builtin_ctz((uint32_t)texture.height);
    uint64_t tops = ~(UINT64_MAX >> down) | ~(UINT64_MAX >> across) >> REAL_BITS;
    uint64_t gather = 1 + (UINT64_C(1) << (REAL_BITS - down));
    int shift = (64 - across - down) % 64;
    uint64_t both = ((uint64_t)v.at << REAL_BITS) + (uint64_t)u.at;
    uint64_t step = ((uint64_t)v.step << REAL_BITS) + (uint64_t)u.step;
#pragma GCC unroll 4
    for (int i = 0; i < count; i++, both += step)
        out[i] = texture.pixels[(both & tops) * gather >> shift];
}

/* The picture starts again by itself, as a fraction overflows. */
static void read_texels(Texture texture, bool repeats, Slide u, Slide v, int count, uint8_t *out)
{
    if (!repeats && !(stays_within(u, count) && stays_within(v, count)))
        for (int i = 0; i < count; i++)
            out[i] = texel(texture, at_most_edge(u.at + u.step * i), at_most_edge(v.at + v.step * i));
    else if ((texture.width & (texture.width - 1)) | (texture.height & (texture.height - 1)))
        for (int i = 0; i < count; i++)
            out[i] = texel(texture, (uint32_t)(u.at + u.step * i), (uint32_t)(v.at + v.step * i));
    else
        read_by_bits(texture, u, v, count, out);
}

/* Returns how much of the picture a pixel spans, across or down. */
static inline Real spread_of(const Measure *measure, Slide slide, Spot spot, Spot below)
{
    Real downwards = measure_at(measure, below) - measure_at(measure, spot);
    return min64(max64(llabs(slide.step), llabs(downwards)), REAL_ONE);
}

/* The picture is halved until a pixel of the view spans less than one and a half of its own. */
static inline int halvings_for(const Material *material, const Stretch *stretch, Slide u, Slide v)
{
    Spot below = spot_at(material, stretch->from.x, stretch->from.y + 1);
    Real spread = max64(spread_of(&stretch->coat->u, u, stretch->from, below) * material->texture.width,
                        spread_of(&stretch->coat->v, v, stretch->from, below) * material->texture.height);
    return bit_length(spread * 2 / 3 >> REAL_BITS);
}

static void shed_light(const Stretch *stretch, PaletteNotes *notes, uint8_t *row)
{
    const uint8_t *thresholds = dither[stretch->from.y % DITHER_SIZE];
    Slide light = slide_of(&stretch->coat->light, stretch);
    for (int x = stretch->run.left; x < stretch->run.right; x++, light.at += light.step) {
        Real level = light.at + (2 * thresholds[x % DITHER_SIZE] + 1) * (REAL_ONE / (2 * DITHER_LEVELS));
        row[x] = palette_notes_lit(notes, row[x], clamp32(level >> REAL_BITS, 0, BRIGHTEST_LEVEL));
    }
}

void material_paint(const Material *material, PaletteNotes *notes, int y, Run run, uint8_t *row)
{
    int halved = 0;
    Texture texture = material->texture;
    for (Stretch stretch = { 0 }; next_stretch(&stretch, material, y, run);) {
        if (material->bitmap) {
            Slide u = slide_of(&stretch.coat->u, &stretch), v = slide_of(&stretch.coat->v, &stretch);
            int halvings = halvings_for(material, &stretch, u, v);
            if (halvings != halved)
                texture = cel_halved(material->copy, halved = halvings, notes);
            read_texels(texture, material->repeats, u, v, stretch.run.right - stretch.run.left,
                        row + stretch.run.left);
        }
        if (material->lit)
            shed_light(&stretch, notes, row);
    }
}

/* It goes by the picture at its full size, so that a thin fence neither closes nor vanishes with distance. */
void mask_fill(const Mask *mask, int y, Run run, uint8_t *out)
{
    const Material *material = mask->material;
    if (!material)
        memset(out, 1, (size_t)(run.right - run.left));
    for (Stretch stretch = { 0 }; material && next_stretch(&stretch, material, y, run);)
        read_texels(material->texture, material->repeats, slide_of(&stretch.coat->u, &stretch),
                    slide_of(&stretch.coat->v, &stretch), stretch.run.right - stretch.run.left,
                    out + (stretch.run.left - run.left));
    for (int x = run.left; mask->solidity < FULLY_SOLID && x < run.right; x++)
        if (dither[y % DITHER_SIZE][x % DITHER_SIZE] >= mask->solidity)
            out[x - run.left] = CLEAR_ENTRY;
}

bool mask_has(const Mask *mask, int x, int y)
{
    uint8_t entry = CLEAR_ENTRY;
    mask_fill(mask, y, (Run){ x, x + 1 }, &entry);
    return entry != CLEAR_ENTRY;
}
