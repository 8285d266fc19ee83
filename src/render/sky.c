/* Where a ray meets the picture is worked out only every few degrees, and taken to go straight in between. */
#include "sky.h"

enum {
    BITS = 16, /* of a fraction, of a turn, and of a pixel of the picture */
    ONE = 1 << BITS,
    STRETCHES = 16,   /* to a focal length */
    WIDEST_LEAP = 32, /* one stretch crosses at most this part of the picture's width */
};

/* A place in the picture. No straight line joins two that are on different sides. */
typedef struct {
    int side;
    int32_t across, down;
} Spot;

typedef struct {
    const Area *area;
    Vector ray, ray_dx; /* of the row's first pixel */
    Run run;
    uint8_t *row;
} SkyRow;

/* Which way is right and which down on each side of a six-sided sky. */
static const struct {
    Direction right, down;
} sides[DIRECTION_COUNT] = {
    [MINUS_X] = { PLUS_Z, MINUS_Y }, [PLUS_X] = { MINUS_Z, MINUS_Y },  [MINUS_Y] = { PLUS_X, MINUS_Z },
    [PLUS_Y] = { PLUS_X, PLUS_Z },   [MINUS_Z] = { MINUS_X, MINUS_Y }, [PLUS_Z] = { PLUS_X, MINUS_Y },
};

static int64_t towards(Vector ray, Direction direction)
{
    return ray.axis[direction_axis(direction)] * direction_sign(direction);
}

static Spot spot_on_cube(Vector ray, int32_t width)
{
    Direction side = MINUS_X;
    for (Direction other = PLUS_X; other < DIRECTION_COUNT; other++)
        side = towards(ray, other) > towards(ray, side) ? other : side;
    int64_t out = towards(ray, side) + 1;
    int64_t across = (out + towards(ray, sides[side].right)) * (ONE / 2) / out;
    int64_t down = (out + towards(ray, sides[side].down)) * (ONE / 2) / out;
    return (Spot){ (int)side, (int32_t)(across * width), (int32_t)((down + side * ONE) * width) };
}

typedef struct {
    int32_t angle; /* from minus to plus half a turn */
    int64_t length;
} Polar;

/* By polynomials that are good to a tenth of a degree. angle_towards is exact, and far too slow for this. */
static Polar polar(int64_t sine, int64_t cosine)
{
    int64_t longer = max64(llabs(sine), llabs(cosine));
    int64_t slope = min64(llabs(sine), llabs(cosine)) * ONE / max64(longer, 1);
    int64_t square = slope * slope >> BITS;
    int64_t angle = slope / 8 + ((slope * (ONE - slope) >> BITS) * (2552 + (692 * slope >> BITS)) >> BITS);
    int64_t secant = ONE + (square * (32093 - (4947 * square >> BITS)) >> BITS);
    angle = llabs(sine) > llabs(cosine) ? ANGLE_QUARTER - angle : angle;
    angle = cosine < 0 ? ANGLE_HALF - angle : angle;
    return (Polar){ (int32_t)(sine < 0 ? -angle : angle), longer * secant >> BITS };
}

static Spot spot_on_panorama(Vector ray, int32_t width, int32_t height)
{
    Polar bearing = polar(ray.x, ray.z);
    int32_t across = min32(bearing.angle + ONE / 2, ONE - 1) * width;
    int64_t down = (int64_t)height * ONE / 2 - (int64_t)polar(ray.y, bearing.length).angle * width;
    return (Spot){ ray.x < 0, across, clamp32(down, INT32_MIN / 2, INT32_MAX / 2) };
}

static Spot spot_at(const SkyRow *sky, int x)
{
    const Area *area = sky->area;
    Vector ray = vector_add(sky->ray, vector_scale(sky->ray_dx, x));
    if (area->sky_shape == SKY_SIX_SIDED)
        return spot_on_cube(ray, area->sky_width);
    return spot_on_panorama(ray, area->sky_width, area->sky_picture.count / area->sky_width);
}

static void paint_straight(const SkyRow *sky, Run stretch, Spot from, Spot to)
{
    const uint8_t *picture = sky->area->sky_picture.items;
    int32_t width = sky->area->sky_width, count = sky->area->sky_picture.count;
    uint8_t *row = sky->row;
    int32_t length = stretch.right - stretch.left;
    int32_t across = (to.across - from.across) / length, down = (to.down - from.down) / length;
    for (int x = max32(stretch.left, sky->run.left), end = min32(stretch.right, sky->run.right); x < end;
         x++) {
        int32_t steps = x - stretch.left;
        int32_t at = ((from.down + down * steps) >> BITS) * width + ((from.across + across * steps) >> BITS);
        if (at >= 0 && at < count)
            row[x] = picture[at];
    }
}

/* A stretch that crosses a seam or passes near a pole is halved. */
static void paint_stretch(const SkyRow *sky, Run stretch, Spot from, Spot to)
{
    int middle = (stretch.left + stretch.right) / 2;
    if (middle == stretch.left || (from.side == to.side && abs(to.across - from.across) <=
                                                               sky->area->sky_width * (ONE / WIDEST_LEAP))) {
        paint_straight(sky, stretch, from, to);
        return;
    }
    Spot between = spot_at(sky, middle);
    paint_stretch(sky, (Run){ stretch.left, middle }, from, between);
    paint_stretch(sky, (Run){ middle, stretch.right }, between, to);
}

/* Stretches start at the same columns whatever the run, so the sky does not stir as things pass before it. */
void sky_paint(const Area *area, const Projector *projector, int y, Run run, uint8_t *row)
{
    SkyRow sky = { area, vector_add(projector->ray, vector_scale(projector->ray_dy, y)), projector->ray_dx,
                   run, NULL };
    sky.row = row;
    int length = clamp32(projector->lens.focal_x / (SUBPIXELS * STRETCHES), 1, projector->lens.width);
    int x = run.left - run.left % length;
    for (Spot from = spot_at(&sky, x); x < run.right; x += length) {
        Spot to = spot_at(&sky, x + length);
        paint_stretch(&sky, (Run){ x, x + length }, from, to);
        from = to;
    }
}
