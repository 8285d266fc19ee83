#include "vrstudio/world/face_map.h"

#include "face_axes.h"
#include "round_shapes.h"
#include "vrstudio/world/colors.h"

typedef struct {
    int64_t axis[AXIS_COUNT];
} Long3;

static Long3 long_of(Vec3 from, Vec3 to)
{
    return (Long3){ { to.x - from.x, to.y - from.y, to.z - from.z } };
}

static Long3 cross(Long3 a, Long3 b)
{
    Long3 product;
    for (int i = 0; i < AXIS_COUNT; i++) {
        int next = (i + 1) % AXIS_COUNT, last = (i + 2) % AXIS_COUNT;
        product.axis[i] = a.axis[next] * b.axis[last] - a.axis[last] * b.axis[next];
    }
    return product;
}

/* It points to the side from which they run anticlockwise, and is zero if they are in line. */
static Long3 normal_of(Vec3 first, Vec3 second, Vec3 third)
{
    return cross(long_of(first, third), long_of(first, second));
}

Real linear_at(const Linear *linear, Real3 point)
{
    Wide sum = 0;
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++)
        sum += (Wide)linear->per.axis[axis] * point.axis[axis];
    return real_limited(linear->at + sum / REAL_ONE);
}

/* Returns what has those values at three points; if those are in line, the first everywhere. */
static Linear linear_through(const Vec3 points[3], const Real values[3])
{
    Long3 normal = normal_of(points[0], points[1], points[2]);
    Long3 to_second = cross(normal, long_of(points[0], points[2]));
    Long3 to_third = cross(long_of(points[0], points[1]), normal);
    Wide square = 0;
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++)
        square += (Wide)normal.axis[axis] * normal.axis[axis];
    Linear linear = { 0 };
    for (Axis axis = AXIS_X; square && axis < AXIS_COUNT; axis++)
        linear.per.axis[axis] = real_limited(((Wide)(values[1] - values[0]) * to_second.axis[axis] +
                                              (Wide)(values[2] - values[0]) * to_third.axis[axis]) /
                                             square);
    linear.at = values[0] - linear_at(&linear, real3_from(points[0]));
    return linear;
}

int face_points(const Object *object, int face, Vec3 points[MOST_POINTS])
{
    if (shape_of(object->type)->facets)
        return 0;
    Facet facet = { .index = face, .face = face, .count = 4 };
    shape_of(object->type)->outline(object, &facet);
    for (int i = 0; i < facet.count; i++)
        points[i] = facet.corners[i];
    return facet.count;
}

static bool are_in_line(Vec3 first, Vec3 second, Vec3 third)
{
    Long3 normal = normal_of(first, second, third);
    return !normal.axis[AXIS_X] && !normal.axis[AXIS_Y] && !normal.axis[AXIS_Z];
}

Facet face_triangle(const Object *object, int face)
{
    Vec3 points[MOST_POINTS] = { 0 };
    int count = face_points(object, face, points), last = 2;
    while (last < count - 1 && are_in_line(points[0], points[last - 1], points[last]))
        last++;
    bool behind = face == 1 && shape_of(object->type)->flat;
    return (Facet){ .count = 3, .corners = { points[0], points[last - !behind], points[last - behind] } };
}

static bool wears_a_picture(const Object *object)
{
    ARRAY_EACH (const Skin, skin, &object->skins)
        if (skin->picture)
            return true;
    return false;
}

int32_t face_picture(const Object *object, int face, int32_t costume)
{
    const Skin *skin = skins_find(&object->skins, face);
    int32_t own = skin ? skin->picture : 0;
    return costume && (own || !wears_a_picture(object)) ? costume : own;
}

static Real3 unit_along(int64_t x, int64_t y, int64_t z)
{
    enum { FINER = 1 << 20 }; /* so that the length of a short one is exact enough */
    return real3_resized((Real3){ .axis = { x * FINER, y * FINER, z * FINER } }, REAL_ONE);
}

FaceAxes face_axes(const Facet *facet, int32_t turn, bool mirrored)
{
    Long3 normal = normal_of(facet->corners[0], facet->corners[1], facet->corners[2]);
    Real3 out = unit_along(normal.axis[AXIS_X], normal.axis[AXIS_Y], normal.axis[AXIS_Z]);
    Real3 right =
        out.x || out.z ? unit_along(-normal.axis[AXIS_Z], 0, normal.axis[AXIS_X]) : real3_from(vec3(1, 0, 0));
    Real3 down = { .axis = { real_scale(out.y, right.z, REAL_ONE),
                             real_scale(out.z, right.x, REAL_ONE) - real_scale(out.x, right.z, REAL_ONE),
                             -real_scale(out.y, right.x, REAL_ONE) } };
    FaceAxes axes = { right, down };
    if (turn) {
        int32_t sine = angle_sin(angle_from_degrees(turn)), cosine = angle_cos(angle_from_degrees(turn));
        axes.right = real3_add(real3_scale(right, cosine, TRIG_ONE), real3_scale(down, sine, TRIG_ONE));
        axes.down = real3_sub(real3_scale(down, cosine, TRIG_ONE), real3_scale(right, sine, TRIG_ONE));
    }
    if (mirrored)
        axes.right = real3_sub((Real3){ 0 }, axes.right);
    return axes;
}

typedef struct {
    Real least, most;
} Extent;

/* The points that a picture is fitted round. */
typedef struct {
    const Vec3 *points;
    int count;
} Frame;

static Extent extent_along(Real3 way, Frame frame)
{
    Extent extent = { REAL_MOST, -REAL_MOST };
    for (int i = 0; i < frame.count; i++) {
        Real reach = linear_at(&(Linear){ way, 0 }, real3_from(frame.points[i]));
        extent.least = reach < extent.least ? reach : extent.least;
        extent.most = reach > extent.most ? reach : extent.most;
    }
    return extent;
}

/* Lays the picture's u (which is 0) or its v (1) along the face. */
static Linear laid(const Skin *skin, int which, Real3 way, Frame frame, int32_t pixels)
{
    Extent extent = extent_along(way, frame);
    Real length = skin->fitted ? extent.most - extent.least : real_from(pixels * UNITS_TO_A_PIXEL);
    length = real_scale(length, skin->scale[which], USUAL_SCALE);
    Real start = which ? extent.most - length : extent.least;
    return (Linear){ real3_scale(way, real_from(pixels), length),
                     -real_scale(start, real_from(pixels), length) - real_from(skin->offset[which]) };
}

static void lay_flat(FaceMap *map, const Skin *skin, const Facet *facet, Frame frame)
{
    FaceAxes axes = face_axes(facet, skin->turn, skin->mirrored);
    map->patches->u = laid(skin, 0, axes.right, frame, map->bitmap->width);
    map->patches->v = laid(skin, 1, axes.down, frame, map->bitmap->height);
}

/* Returns the length of its sides round and up. Tiles go round a whole number of times, to leave no seam. */
static Vec3 sheet_size(const Object *object, const Skin *skin, int32_t pixels)
{
    int32_t height = object->size.axis[direction_axis(object->towards)];
    int32_t across = object->size.x + object->size.y + object->size.z - height;
    int32_t tile = max32(pixels * UNITS_TO_A_PIXEL * skin->scale[0] / USUAL_SCALE, 1);
    bool ball = object->type == OBJECT_SPHERE || object->type == OBJECT_DOME;
    return vec3(tile * max32((int32_t)round_div(across * 11 / 7, tile), 1), ball ? height * 11 / 7 : height,
                0);
}

static void wrap_round(FaceMap *map, const Skin *skin, const Object *object, int index)
{
    Vec3 corners[3], unrolled[3], parts, size = sheet_size(object, skin, map->bitmap->width);
    spun_unrolled(object, index, corners, unrolled, &parts);
    Facet sheet = { .count = 4, .corners = { vec3(0, 0, 0), vec3(size.x, 0, 0), size, vec3(0, size.y, 0) } };
    lay_flat(map, skin, &sheet, (Frame){ sheet.corners, sheet.count });
    Real us[3], vs[3];
    for (int i = 0; i < 3; i++) {
        Real3 place = { .axis = { real_scale(real_from(size.x), unrolled[i].x, parts.x),
                                  real_scale(real_from(size.y), unrolled[i].y, parts.y) } };
        us[i] = linear_at(&map->patches->u, place);
        vs[i] = linear_at(&map->patches->v, place);
    }
    map->patches->u = linear_through(corners, us);
    map->patches->v = linear_through(corners, vs);
}

static void lay_picture(FaceMap *map, const Skin *skin, const Object *object, const Facet *facet)
{
    enum { CORNERS = 8 };
    const Shape *shape = shape_of(object->type);
    Vec3 box[CORNERS], size = object->size;
    for (int i = 0; shape->facets && i < CORNERS; i++)
        box[i] = vec3(i & 1 ? size.x : 0, i & 2 ? size.y : 0, i & 4 ? size.z : 0);
    if (shape->outline == spun_outline && facet->face == ROUND_SIDES)
        wrap_round(map, skin, object, facet->index);
    else
        lay_flat(map, skin, facet,
                 shape->facets ? (Frame){ box, CORNERS } : (Frame){ facet->corners, facet->count });
    map->repeats = !skin->fitted || skin->offset[0] || skin->offset[1] || skin->scale[0] < USUAL_SCALE ||
                   skin->scale[1] < USUAL_SCALE;
}

/* Returns what has, at three points, every `stride`th of a list of values, times a ratio. */
static Linear through_values(const Vec3 *points, const int *three, const int32_t *values, int stride,
                             int32_t times, int32_t over)
{
    Vec3 corners[3];
    Real reals[3];
    for (int i = 0; i < 3; i++) {
        corners[i] = points[three[i]];
        reals[i] = real_scale(real_from(values[three[i] * stride]), times, over);
    }
    return linear_through(corners, reals);
}

static bool agree_at(const Patch *one, const Patch *other, Vec3 corner)
{
    const Real slack = REAL_ONE / 8;
    Real3 point = real3_from(corner);
    return llabs(linear_at(&one->u, point) - linear_at(&other->u, point)) < slack &&
           llabs(linear_at(&one->v, point) - linear_at(&other->v, point)) < slack &&
           llabs(linear_at(&one->light, point) - linear_at(&other->light, point)) < slack;
}

/* Makes a fan of triangles from the first point, and joins neighbours that are alike. */
static void follow_points(FaceMap *map, const Skin *skin, const Vec3 *points, int count, bool by_uv)
{
    Patch patch = map->patches[0];
    int made = 0;
    for (int i = 2; i < count; i++) {
        int three[] = { 0, i - 1, i };
        if (are_in_line(points[0], points[i - 1], points[i]))
            continue;
        if (by_uv) {
            patch.u = through_values(points, three, skin->uv.items, 2, map->bitmap->width, UV_ONE);
            patch.v = through_values(points, three, skin->uv.items + 1, 2, map->bitmap->height, UV_ONE);
        }
        if (map->lit)
            patch.light = through_values(points, three, skin->light.items, 1, PLAIN_LEVEL, PLAIN_LIGHT);
        patch.past = linear_through((Vec3[]){ points[0], points[i - 1], points[i] },
                                    (Real[]){ 0, -real_from(INT16_MAX), 0 });
        if (made && agree_at(&map->patches[made - 1], &patch, points[i]))
            map->patches[made - 1].past = patch.past;
        else
            map->patches[made++] = patch;
    }
    map->count = max32(made, 1);
}

bool face_map(FaceMap *map, const Object *object, const Facet *facet, const Bitmaps *bitmaps, int32_t costume)
{
    const Skin *worn = skins_find(&object->skins, facet->face);
    Skin skin = worn ? *worn : skin_of_picture(0);
    skin.fitted |= !skin.picture || object->type == OBJECT_SPRITE;
    Vec3 points[MOST_POINTS];
    int count = skin.uv.count || skin.light.count ? face_points(object, facet->face, points) : 0;
    map->bitmap = bitmap_find(bitmaps, face_picture(object, facet->face, costume));
    map->lit = count && skin.light.count == count;
    map->repeats = false;
    map->count = 1;
    map->patches[0] = (Patch){ .light.at = real_from(PLAIN_LEVEL) };
    bool by_uv = map->bitmap && count && skin.uv.count == 2 * count;
    for (int i = 0; by_uv && i < skin.uv.count; i++)
        map->repeats |= skin.uv.items[i] < 0 || skin.uv.items[i] > UV_ONE;
    if (map->bitmap && !by_uv)
        lay_picture(map, &skin, object, facet);
    if (by_uv || map->lit)
        follow_points(map, &skin, points, count, by_uv);
    if (map->bitmap && facet->darker) {
        map->lit = true;
        map->patches->light.at = real_from(PLAIN_LEVEL - facet->darker);
    }
    return map->bitmap || map->lit;
}

const Patch *face_map_patch(const FaceMap *map, Real3 point)
{
    const Patch *patch = map->patches;
    while (patch < map->patches + map->count - 1 && linear_at(&patch->past, point) > 0)
        patch++;
    return patch;
}

static int32_t pixel_within(Real place, int32_t pixels, bool repeats)
{
    int64_t pixel = floor_div(place, REAL_ONE);
    return repeats ? floor_mod(pixel, pixels) : clamp32(pixel, 0, pixels - 1);
}

uint8_t face_map_entry(const FaceMap *map, Cel cel, Real3 point)
{
    const Patch *patch = face_map_patch(map, point);
    int32_t width = map->bitmap->width;
    int32_t x = pixel_within(linear_at(&patch->u, point), width, map->repeats);
    int32_t y = pixel_within(linear_at(&patch->v, point), map->bitmap->height, map->repeats);
    return cel.pixels[y * width + (cel.mirrored ? width - 1 - x : x)];
}

Angle face_bearing(const Object *object, const Facet *facet, Vec3 to_eye)
{
    Long3 front = normal_of(facet->corners[0], facet->corners[1], facet->corners[2]);
    if (object->type == OBJECT_SPRITE)
        front = long_of(vec3(0, 0, 0), vec3_towards(object_front(object), 1));
    int64_t x = front.axis[AXIS_X], z = front.axis[AXIS_Z];
    return angle_towards(z * to_eye.x - x * to_eye.z, x * to_eye.x + z * to_eye.z);
}

bool object_check_skins(const Object *object, Error *err)
{
    int faces = shape_of(object->type)->faces;
    unsigned seen = 0;
    ARRAY_EACH (const Skin, skin, &object->skins) {
        Vec3 points[MOST_POINTS];
        if (skin->face > faces || seen >> skin->face & 1)
            return error_set(err, "This %s has %d faces, each of which wears at most one skin",
                             object_type_names[object->type], faces);
        seen |= 1U << skin->face;
        int count = face_points(object, 0, points);
        if ((skin->uv.count && skin->uv.count != 2 * count) ||
            (skin->light.count && skin->light.count != count))
            return error_set(err, "What this %s wears has room for %d values of light and %d of uv",
                             object_type_names[object->type], count, 2 * count);
    }
    return true;
}
