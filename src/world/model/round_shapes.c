/* Each is built upright, with its front towards +Z, and then stood the way that the object says. All are the
 * same on their left as on their right, so those two directions say all. */
#include "round_shapes.h"

#include "vrstudio/base/affine.h"

enum { HALF_CIRCLE = 180 * DEGREE, QUAD = 4 };

typedef struct {
    Direction to[AXIS_COUNT]; /* where its own axes point */
    Vec3 size;                /* along those */
} Posture;

static Posture posture_of(const Object *object)
{
    Direction up = object->towards, front = object_front(object);
    Axis side = (Axis)(AXIS_X + AXIS_Y + AXIS_Z - direction_axis(up) - direction_axis(front));
    bool in_order = (side + 1) % AXIS_COUNT == direction_axis(up);
    Posture posture = {
        .to = { direction_along(side, in_order == (direction_sign(up) == direction_sign(front))), up, front }
    };
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++)
        posture.size.axis[axis] = object->size.axis[direction_axis(posture.to[axis])];
    return posture;
}

static Vec3 stood(const Posture *posture, Vec3 point)
{
    Vec3 place = { 0 };
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++)
        place.axis[direction_axis(posture->to[axis])] = direction_sign(posture->to[axis]) > 0
                                                            ? point.axis[axis]
                                                            : posture->size.axis[axis] - point.axis[axis];
    return place;
}

/* It lies between the sides of a cuboid that it partly faces. The diagonals give the normal even where two
 * corners are one. */
static int darkness_of(const Vec3 quad[QUAD])
{
    Vec3 a = vec3_sub(quad[3], quad[1]), b = vec3_sub(quad[2], quad[0]);
    int64_t sum = 0, weight = 0;
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        int next = (int)(axis + 1) % AXIS_COUNT, last = (int)(axis + 2) % AXIS_COUNT;
        int64_t normal = (int64_t)a.axis[next] * b.axis[last] - (int64_t)a.axis[last] * b.axis[next];
        sum += llabs(normal) * side_darkness[direction_along(axis, normal > 0)];
        weight += llabs(normal);
    }
    return weight ? (int)round_div(sum, weight) : 0;
}

static void stand_quad(const Posture *posture, Facet *facet)
{
    for (int i = 0; i < QUAD; i++)
        facet->corners[i] = stood(posture, facet->corners[i]);
    facet->darker = darkness_of(facet->corners);
}

/* Returns the sine in x and the cosine in z, in units of AFFINE_ONE. */
static Vec3 on_circle(int half_circles, int divisor)
{
    return affine_turn(vec3(0, (int32_t)round_div((int64_t)half_circles * HALF_CIRCLE, divisor), 0))
        .forth.to[AXIS_Z];
}

static int32_t part_of(int32_t whole, int64_t fraction)
{
    return (int32_t)round_div(whole * fraction, AFFINE_ONE);
}

/* A ring of a spun shape, in units of AFFINE_ONE. */
typedef struct {
    int32_t radius, height;
} Ring;

static bool is_ball(const Object *object)
{
    return object->type == OBJECT_SPHERE || object->type == OBJECT_DOME;
}

/* Between a ball's equator and its pole. */
static int bands_to_pole(const Object *object)
{
    return (object->sides + 2) / 4;
}

static int band_count(const Object *object)
{
    if (!is_ball(object))
        return shape_of(object->type)->faces;
    return bands_to_pole(object) + (object->type == OBJECT_SPHERE ? bands_to_pole(object) : 1);
}

/* From the middle of the base to that of the top. */
static Ring ring_of(const Object *object, int ring)
{
    if (ring == 0)
        return (Ring){ 0, 0 };
    if (!is_ball(object))
        return (Ring){ ring < band_count(object) ? AFFINE_ONE : 0, ring > 1 ? AFFINE_ONE : 0 };
    Vec3 from_pole = on_circle(band_count(object) - ring, 2 * bands_to_pole(object));
    return (Ring){ from_pole.x, object->type == OBJECT_DOME ? from_pole.z : (from_pole.z + AFFINE_ONE) / 2 };
}

static Vec3 ring_point(Vec3 size, Ring ring, Vec3 way)
{
    return vec3(part_of(size.x, (AFFINE_ONE + (int64_t)part_of(ring.radius, way.x)) / 2),
                part_of(size.y, ring.height),
                part_of(size.z, (AFFINE_ONE + (int64_t)part_of(ring.radius, way.z)) / 2));
}

/* Whole-number corners would bend a ball's quadrilaterals, so each is two triangles. */
int spun_facet_count(const Object *object)
{
    return band_count(object) * object->sides * (1 + is_ball(object));
}

void spun_outline(const Object *object, Facet *facet)
{
    Posture posture = posture_of(object);
    int quad = facet->index / (1 + is_ball(object));
    int band = quad / object->sides, side = quad % object->sides;
    Ring below = ring_of(object, band), above = ring_of(object, band + 1);
    Vec3 left = on_circle(2 * side + 2, object->sides), right = on_circle(2 * side, object->sides);
    Vec3 *corners = facet->corners;
    corners[0] = ring_point(posture.size, below, left);
    corners[1] = ring_point(posture.size, below, right);
    corners[2] = ring_point(posture.size, above, right);
    corners[3] = ring_point(posture.size, above, left);
    stand_quad(&posture, facet);
    facet->face = below.height != above.height ? ROUND_SIDES : band ? ROUND_TOP : ROUND_BASE;
    if (is_ball(object))
        corners[facet->index % 2 ? 1 : 3] = corners[0];
}

/* The seam is at its front. A corner at a pole is in the middle of its side. */
void spun_unrolled(const Object *object, int index, Vec3 corners[3], Vec3 unrolled[3], Vec3 *sheet)
{
    Facet facet = { .index = index };
    spun_outline(object, &facet);
    int caps = shape_of(object->type)->faces - 1, quad = index / (1 + is_ball(object));
    int band = quad / object->sides, left = 2 * (object->sides - 1 - quad % object->sides);
    bool upper_half = is_ball(object) && index % 2;
    for (int i = 0; i < 3; i++) {
        int corner = i + (i && upper_half), ring = band + corner / 2;
        int across = ring_of(object, ring).radius ? 2 * (corner == 1 || corner == 2) : 1;
        corners[i] = facet.corners[corner];
        unrolled[i] = vec3(left + across, ring - (caps > 0), 0);
    }
    *sheet = vec3(2 * object->sides, band_count(object) - caps, 0);
}

/* Each pair is for its nearer end and its further one. */
typedef struct {
    Axis along;
    int32_t ends[2];
    int32_t bottom[2], top[2];
    int32_t bare_from[2], bare_to[2]; /* the heights between which no other slice covers an end */
} Slice;

/* A wedge is one step that slopes. */
static Slice step_of(const Object *object, Vec3 size, int index)
{
    int steps = sliced_facet_count(object) / DIRECTION_COUNT;
    int32_t before = size.y * index / steps, level = size.y * (index + 1) / steps;
    int32_t edge = object->type == OBJECT_WEDGE ? 0 : level;
    return (Slice){ AXIS_Z,
                    { size.z * index / steps, size.z * (index + 1) / steps },
                    .top = { edge, level },
                    .bare_from = { before, 0 },
                    .bare_to = { edge, index == steps - 1 ? level : 0 } };
}

/* Returns x and y of a corner of the opening, from where it springs on the left. */
static Vec3 arch_point(const Object *arch, Vec3 size, int index)
{
    int32_t pillar = size.x / 8, span = size.x - 2 * pillar;
    int32_t crown = size.y - min32(pillar, size.y / 4), rise = min32(span / 2, crown);
    Vec3 way = on_circle(index, arch->sides);
    return vec3(pillar + part_of(span, (AFFINE_ONE - way.z) / 2), crown - rise + part_of(rise, way.x), 0);
}

static Slice arch_slice(const Object *arch, Vec3 size, int index)
{
    Slice slice = { AXIS_X, .top = { size.y, size.y } };
    bool first = index == 0, last = index == arch->sides + 1;
    Vec3 from = first ? vec3(0, size.y, 0) : arch_point(arch, size, index - 1);
    Vec3 to = last ? vec3(size.x, size.y, 0) : arch_point(arch, size, index);
    int32_t *heights = first || last ? slice.bare_to : slice.bottom;
    slice.ends[0] = from.x;
    slice.ends[1] = to.x;
    heights[0] = from.y;
    heights[1] = to.y;
    return slice;
}

int sliced_facet_count(const Object *object)
{
    return DIRECTION_COUNT * (object->type == OBJECT_ARCH     ? object->sides + 2
                              : object->type == OBJECT_STAIRS ? object->steps
                                                              : 1);
}

void sliced_outline(const Object *object, Facet *facet)
{
    Posture posture = posture_of(object);
    Slice slice = (object->type == OBJECT_ARCH ? arch_slice : step_of)(object, posture.size,
                                                                       facet->index / DIRECTION_COUNT);
    Direction side = (Direction)(facet->index % DIRECTION_COUNT);
    bool is_end = direction_axis(side) == slice.along;
    const int32_t *lower = is_end ? slice.bare_from : slice.bottom,
                  *upper = is_end ? slice.bare_to : slice.top;
    for (int i = 0; i < QUAD; i++) {
        int corner = side_corners[side][i], end = corner >> slice.along & 1;
        facet->corners[i] =
            vec3(corner >> AXIS_X & 1 ? posture.size.x : 0, (corner >> AXIS_Y & 1 ? upper : lower)[end],
                 corner >> AXIS_Z & 1 ? posture.size.z : 0);
        facet->corners[i].axis[slice.along] = slice.ends[end];
    }
    stand_quad(&posture, facet);
    facet->face = side == PLUS_Y ? ROUND_TOP : side == MINUS_Y ? ROUND_BASE : ROUND_SIDES;
}
