#include "support/ray_caster.h"

#include "vrstudio/render/shape.h"
#include "vrstudio/world/colors.h"

#include <math.h>

static Point point(double x, double y, double z)
{
    return (Point){ { x, y, z } };
}

Point point_of(Vec3 a)
{
    return point(a.x, a.y, a.z);
}

static Point plus(Point a, Point b, double times)
{
    return point(a.axis[0] + b.axis[0] * times, a.axis[1] + b.axis[1] * times, a.axis[2] + b.axis[2] * times);
}

static double inner(Point a, Point b)
{
    return a.axis[0] * b.axis[0] + a.axis[1] * b.axis[1] + a.axis[2] * b.axis[2];
}

/* (c - a) x (b - a) */
static Point outer(Point a, Point b, Point c)
{
    Point u = plus(c, a, -1), v = plus(b, a, -1), product;
    for (int i = 0; i < 3; i++)
        product.axis[i] =
            u.axis[(i + 1) % 3] * v.axis[(i + 2) % 3] - u.axis[(i + 2) % 3] * v.axis[(i + 1) % 3];
    return product;
}

/* Returns a step on the axes of one who has that pitch, yaw and roll. */
static Point turned(Point degrees, Point p)
{
    double pitch = degrees.axis[0] * M_PI / 180, yaw = degrees.axis[1] * M_PI / 180,
           roll = degrees.axis[2] * M_PI / 180;
    double x = cos(yaw) * p.axis[0] - sin(yaw) * p.axis[2];
    double z = sin(yaw) * p.axis[0] + cos(yaw) * p.axis[2];
    double y = cos(pitch) * p.axis[1] + sin(pitch) * z;
    return point(cos(roll) * x + sin(roll) * y, cos(roll) * y - sin(roll) * x,
                 cos(pitch) * z - sin(pitch) * p.axis[1]);
}

const Placing placing_none = { .to = { { { 1, 0, 0 } }, { { 0, 1, 0 } }, { { 0, 0, 1 } } } };

static Point placed_step(const Placing *placing, Point step)
{
    Point sum = point(0, 0, 0);
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        sum = plus(sum, placing->to[axis], step.axis[axis]);
    return sum;
}

Point placing_apply(const Placing *placing, Point place)
{
    return plus(placing->shift, placed_step(placing, place), 1);
}

Placing placing_about(Point pivot, Point factors, Point degrees)
{
    Placing placing;
    for (int own = 0; own < AXIS_COUNT; own++)
        for (int axis = 0; axis < AXIS_COUNT; axis++)
            placing.to[own].axis[axis] = turned(degrees, placing_none.to[axis]).axis[own] * factors.axis[own];
    placing.shift = plus(pivot, placed_step(&placing, pivot), -1);
    return placing;
}

Placing placing_then(const Placing *first, const Placing *second)
{
    Placing both = { .shift = placing_apply(second, first->shift) };
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        both.to[axis] = placed_step(second, first->to[axis]);
    return both;
}

static Point placed_normal(const Placing *placing, Point normal)
{
    Placing crossed = { 0 };
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        crossed.to[axis] = outer(point(0, 0, 0), placing->to[(axis + 2) % 3], placing->to[(axis + 1) % 3]);
    return placed_step(&crossed, normal);
}

static Placing inverse_of(const Placing *placing)
{
    Placing inverse;
    for (int row = 0; row < AXIS_COUNT; row++) {
        Point across = placed_normal(placing, placing_none.to[row]);
        for (int column = 0; column < AXIS_COUNT; column++)
            inverse.to[column].axis[row] = across.axis[column] / inner(across, placing->to[row]);
    }
    inverse.shift = plus(point(0, 0, 0), placed_step(&inverse, placing->shift), -1);
    return inverse;
}

/* Of a place in fine units. */
static Point placed(const Placing *placing, Point place)
{
    return plus(placed_step(placing, place), placing->shift, FINE);
}

static Point on_eye_axes(const RayCaster *caster, Point step)
{
    Point sum = point(0, 0, 0);
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        sum = plus(sum, caster->axes[axis], step.axis[axis]);
    return sum;
}

static Point on_screen(const Lens *lens, Point p)
{
    double z = lens->parallel ? PARALLEL_DEPTH : p.axis[2];
    return point((lens->centre_x + lens->focal_x * p.axis[0] / z) / SUBPIXELS,
                 (lens->centre_y - lens->focal_y * p.axis[1] / z) / SUBPIXELS, p.axis[2]);
}

Point ray_caster_project(const RayCaster *caster, Point place)
{
    return on_screen(&caster->lens, on_eye_axes(caster, plus(place, caster->eye, -1)));
}

static bool sees(const RayCaster *caster, Point normal, Point place)
{
    normal = placed_normal(&caster->placing, normal);
    place = placed(&caster->placing, place);
    if (caster->lens.parallel)
        return on_eye_axes(caster, normal).axis[2] < -1e-9;
    return inner(normal, plus(place, caster->eye, -1)) < 0;
}

/* Returns what takes a point from the eye's axes to an item's own, in world units from its place. */
static Placing to_own(const RayCaster *caster, const Placing *placing, const SceneItem *item)
{
    Placing seen = { .shift =
                         on_eye_axes(caster, plus(placed(placing, point_of(item->pos)), caster->eye, -1)) };
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        seen.to[axis] = on_eye_axes(caster, plus(point(0, 0, 0), placing->to[axis], FINE));
    return inverse_of(&seen);
}

static void dress(const RayCaster *caster, const Scene *scene, CastFace *face)
{
    const SceneItem *item = &scene->items.items[face->item];
    Facet *facet = &face->facet;
    shape_facet(item->object, facet->index, facet);
    Point normal =
        outer(point_of(facet->corners[0]), point_of(facet->corners[1]), point_of(facet->corners[2]));
    if (face->flat && inner(normal, face->normal) < 0)
        shape_facet(item->object, 1, facet);
    facet->face = face->face;
    face->shade = item->object->shades[face->face];
    face->to_own = to_own(caster, &caster->placing, item);
    face_map(&face->map, item->object, facet, scene->pictures, item->costume.picture);
    if (!face->map.bitmap)
        return;
    Placing own = to_own(caster, &caster->steering, item);
    Point way = caster->lens.parallel ? placed_step(&own, point(0, 0, -FARTHEST))
                                      : plus(own.shift, point_of(item->object->size), -0.5);
    Vec3 to_eye = vec3((int32_t)(way.axis[0] * FINE), 0, (int32_t)(way.axis[2] * FINE));
    face->cel =
        bitmap_cel(face->map.bitmap, bitmap_frame_at(face->map.bitmap, scene->time - item->costume.since),
                   face_bearing(item->object, facet, to_eye));
}

/* Takes a face on the world's axes, in units from its item's place. */
static void add_face(RayCaster *caster, const Scene *scene, CastFace face)
{
    const SceneItem *item = &scene->items.items[face.item];
    for (int i = 0; i < face.count; i++) {
        face.corners[i] = plus(point_of(item->pos), face.corners[i], FINE);
        face.bent |= inner(face.normal, plus(face.corners[i], face.corners[0], -1)) != 0;
    }
    if (!item->object->shades[face.face] || !sees(caster, face.normal, face.corners[0]))
        return;
    if (inner(face.normal, face.normal) > 0)
        dress(caster, scene, &face);
    for (int i = 0; i < face.count; i++)
        face.corners[i] =
            on_eye_axes(caster, plus(placed(&caster->placing, face.corners[i]), caster->eye, -1));
    face.normal = on_eye_axes(caster, placed_normal(&caster->placing, face.normal));
    ARRAY_PUSH(&caster->faces, face);
}

/* Returns a corner of a solid's box, moved to the tip if it is at a pyramid's top. */
static Point solid_corner(const Object *object, const int far[AXIS_COUNT])
{
    Point corner = point(far[0] * object->size.x, far[1] * object->size.y, far[2] * object->size.z);
    bool on_top = far[direction_axis(object->towards)] == (direction_sign(object->towards) > 0);
    for (int which = 0; object->type == OBJECT_PYRAMID && on_top && which < 2; which++) {
        Axis axis = pyramid_axis(object->towards, which);
        corner.axis[axis] = object->tip[which + 2 * far[axis]];
    }
    return corner;
}

static Direction solid_side(const Object *object, int face)
{
    if (object->type == OBJECT_CUBOID)
        return (Direction)face;
    if (face < PYRAMID_SLOPES)
        return pyramid_slope(object->towards, face);
    return face == PYRAMID_TOP ? object->towards : (Direction)(object->towards ^ 1);
}

static void add_solid(RayCaster *caster, const Scene *scene, int item)
{
    const Object *object = scene->items.items[item].object;
    for (int index = 0; index < MOST_FACES; index++) {
        Direction side = solid_side(object, index);
        Axis axis = direction_axis(side);
        CastFace face = { .item = item, .face = index, .count = 4, .facet.index = index };
        for (int i = 0; i < 4; i++) {
            int far[AXIS_COUNT];
            far[axis] = direction_sign(side) > 0;
            far[(axis + 1) % 3] = i == 1 || i == 2;
            far[(axis + 2) % 3] = i >= 2;
            face.corners[i] = solid_corner(object, far);
        }
        Point area = plus(outer(face.corners[0], face.corners[1], face.corners[2]),
                          outer(face.corners[0], face.corners[2], face.corners[3]), 1);
        face.normal = plus(point(0, 0, 0), area, -direction_sign(side));
        add_face(caster, scene, face);
    }
}

static void add_both_sides(RayCaster *caster, const Scene *scene, CastFace face, int back)
{
    face.flat = true;
    face.normal = outer(face.corners[0], face.corners[1], face.corners[2]);
    add_face(caster, scene, face);
    face.face = back;
    face.normal = plus(point(0, 0, 0), face.normal, -1);
    add_face(caster, scene, face);
}

static void add_rectangle(RayCaster *caster, const Scene *scene, int index)
{
    const SceneItem *item = &scene->items.items[index];
    Point size = point_of(item->object->size);
    Axis axis = size.axis[0] == 0 ? AXIS_X : size.axis[1] == 0 ? AXIS_Y : AXIS_Z;
    Point side = axis == AXIS_X ? point(0, size.axis[1], 0) : point(size.axis[0], 0, 0);
    int shade = !sees(caster, point_of(vec3_towards(direction_along(axis, false), 1)), point_of(item->pos));
    CastFace face = { .item = index,
                      .face = shade,
                      .count = 4,
                      .corners = { point(0, 0, 0), side, size, plus(size, side, -1) } };
    add_both_sides(caster, scene, face, shade);
}

static void add_facets(RayCaster *caster, const Scene *scene, int item)
{
    const Object *object = scene->items.items[item].object;
    Facet facet;
    for (int index = 0; index < shape_facet_count(object); index++) {
        if (!shape_facet(object, index, &facet))
            continue;
        CastFace face = { .item = item, .face = facet.face, .count = facet.count, .facet.index = index };
        for (int i = 0; i < facet.count; i++)
            face.corners[i] = point_of(facet.corners[i]);
        face.normal = outer(face.corners[0], face.corners[1], face.corners[2]);
        add_face(caster, scene, face);
    }
}

/* A sprite keeps the middle and the size that its placing gives it, and turns as the view does. */
static Placing facing(const Placing *placing, const SceneItem *sprite, double yaw)
{
    Point middle =
        plus(plus(point(0, 0, 0), point_of(sprite->pos), 1.0 / FINE), point_of(sprite->object->size), 0.5);
    double across = sqrt(inner(placing->to[AXIS_X], placing->to[AXIS_X]));
    double up = sqrt(inner(placing->to[AXIS_Y], placing->to[AXIS_Y]));
    Placing faced = placing_about(middle, point(across, up, across), point(0, yaw, 0));
    faced.shift = plus(faced.shift, plus(placing_apply(placing, middle), middle, -1), 1);
    return faced;
}

RayCaster ray_caster_new(const Scene *scene, const Viewpoint *view)
{
    return ray_caster_placed(scene, NULL, view);
}

RayCaster ray_caster_placed(const Scene *scene, const Placing *placings, const Viewpoint *view)
{
    Point degrees = plus(point(0, 0, 0), point(view->pitch, view->yaw, view->roll), 360.0 / ANGLE_TURN);
    RayCaster caster = { .lens = view->lens, .eye = point_of(view->eye), .doubt = 0.02 };
    for (Axis axis = 0; axis < AXIS_COUNT; axis++)
        caster.axes[axis] = turned(degrees, placing_none.to[axis]);
    for (int item = 0; item < scene->items.count; item++) {
        const Object *object = scene->items.items[item].object;
        caster.placing = caster.steering = placings ? placings[item] : placing_none;
        if (object->type == OBJECT_SPRITE)
            caster.placing = facing(&caster.steering, &scene->items.items[item], degrees.axis[1]);
        CastFace polygon = { .item = item, .count = shape_of(object->type)->points };
        for (int i = 0; i < polygon.count; i++)
            polygon.corners[i] = point_of(object->points[i]);
        if (object->type <= OBJECT_PYRAMID)
            add_solid(&caster, scene, item);
        else if (object->type == OBJECT_RECTANGLE)
            add_rectangle(&caster, scene, item);
        else if (shape_of(object->type)->facets || object->type == OBJECT_SPRITE)
            add_facets(&caster, scene, item);
        else if (polygon.count >= 3)
            add_both_sides(&caster, scene, polygon, 1);
    }
    return caster;
}

void ray_caster_free(RayCaster *caster)
{
    ARRAY_FREE(&caster->faces);
}

/* Counts the edges that a line from the point crosses, seen along one axis. */
static bool encloses(const Point *corners, int count, Point p, int unseen)
{
    int u = (unseen + 1) % 3, v = (unseen + 2) % 3;
    bool inside = false;
    for (const Point *a = corners + count - 1, *b = corners; b < corners + count; a = b++)
        if ((a->axis[v] > p.axis[v]) != (b->axis[v] > p.axis[v]))
            inside ^= p.axis[u] < a->axis[u] + (p.axis[v] - a->axis[v]) * (b->axis[u] - a->axis[u]) /
                                                   (b->axis[v] - a->axis[v]);
    return inside;
}

static bool face_has(const Lens *lens, const CastFace *face, Point met, Point pixel)
{
    if (face->bent) {
        Point outline[MOST_POINTS];
        for (int i = 0; i < face->count; i++)
            outline[i] = on_screen(lens, face->corners[i]);
        return encloses(outline, face->count, pixel, AXIS_Z);
    }
    int unseen = 0;
    for (int axis = 1; axis < AXIS_COUNT; axis++)
        if (fabs(face->normal.axis[axis]) > fabs(face->normal.axis[unseen]))
            unseen = axis;
    return (lens->parallel || met.axis[2] > 0) && encloses(face->corners, face->count, met, unseen);
}

typedef struct {
    Point start, way;
} Ray;

static Ray ray_at(const Lens *lens, double x, double y)
{
    Point aside = point((x * SUBPIXELS - lens->centre_x) / lens->focal_x,
                        (lens->centre_y - y * SUBPIXELS) / lens->focal_y, 0);
    return (Ray){ plus(point(0, 0, 0), aside, lens->parallel ? PARALLEL_DEPTH : 0),
                  plus(point(0, 0, 1), aside, !lens->parallel) };
}

static double depth_of(const CastFace *face, Ray ray)
{
    return inner(face->normal, plus(face->corners[0], ray.start, -1)) / inner(face->normal, ray.way);
}

static Real3 own_point(const CastFace *face, Ray ray)
{
    Point own = placing_apply(&face->to_own, plus(ray.start, ray.way, depth_of(face, ray)));
    Real3 real;
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        real.axis[axis] = (Real)(fmax(-1e6, fmin(own.axis[axis], 1e6)) * REAL_ONE);
    return real;
}

static Cast cast_on(const Lens *lens, const CastFace *face, double x, double y)
{
    Cast cast = { face->item, face->face, depth_of(face, ray_at(lens, x, y)), .entry = face->shade,
                  .light = PLAIN_LEVEL };
    if (!face->map.bitmap && !face->map.lit) {
        cast.darker = face->facet.darker;
        return cast;
    }
    Real3 own = own_point(face, ray_at(lens, x, y));
    const Patch *patch = face_map_patch(&face->map, own);
    cast.light = (double)linear_at(&patch->light, own) / REAL_ONE;
    cast.entry = face->map.bitmap ? face_map_entry(&face->map, face->cel, own) : cast.entry;
    for (int i = 0; i < 4; i++) {
        const Linear *linear = i < 2 ? &patch->u : &patch->v;
        Real3 next = own_point(face, ray_at(lens, x + i % 2, y + 1 - i % 2));
        cast.spread =
            fmax(cast.spread, fabs((double)(linear_at(linear, next) - linear_at(linear, own))) / REAL_ONE);
    }
    return cast;
}

Cast ray_cast(const RayCaster *caster, double x, double y)
{
    const Lens *lens = &caster->lens;
    Ray ray = ray_at(lens, x, y);
    Cast best = { inner(ray.way, caster->axes[AXIS_Y]) < -1e-12 ? CAST_GROUND : CAST_SKY, .depth = INFINITY };
    double best_nearness = -INFINITY;
    bool best_flat = false;
    ARRAY_EACH (const CastFace, face, &caster->faces) {
        double depth = depth_of(face, ray);
        double nearness = lens->parallel ? -depth : 1 / depth;
        bool tie = fabs(depth - best.depth) < 1e-5;
        if (!(tie ? face->flat >= best_flat : nearness > best_nearness) ||
            !face_has(lens, face, plus(ray.start, ray.way, depth), point(x, y, 0)))
            continue;
        Cast cast = cast_on(lens, face, x, y);
        if (cast.entry != CLEAR_ENTRY) {
            best = cast;
            best_nearness = nearness;
            best_flat = face->flat;
        }
    }
    return best;
}
