/* Each placing of a module becomes a group, which follows its members in the area's list. */
#include "conversion.h"

typedef struct {
    Frame frame; /* from the module's space to the area's */
    bool moveable;
    Numbers members;
    Bounds bounds;
} Assembly;

static void add_member(Conversion *conversion, Assembly *assembly, Object object, Word name)
{
    object.id = conversion->area->objects.count + 1;
    object.moveable |= assembly->moveable;
    word_copy(name, object.name, sizeof object.name);
    ARRAY_PUSH(&assembly->members, object.id);
    ARRAY_PUSH(&conversion->area->objects, object);
}

/* Returns the shard in whole units of the area, without the corners that fall together. */
static Shard shard_in_area(const Shard *shard, const Frame *frame)
{
    Shard placed = { 0 };
    for (int from = shard->count - 1, to = 0; to < shard->count; from = to++) {
        Vec3 corner = point_round(frame_place(frame, shard->corners[to]), 0, AREA_SIZE);
        if (!vec3_equal(corner, point_round(frame_place(frame, shard->corners[from]), 0, AREA_SIZE)))
            placed.corners[placed.count++] = point(corner.x, corner.y, corner.z);
    }
    return placed;
}

/* Rounding bends a polygon, which is then drawn in the plane of its first three points. Returns the corner
 * from which those make the largest triangle that faces the right way, or -1 if there is none. */
static int best_start(const Shard *shard, Point normal)
{
    int best = -1;
    double most = 0;
    for (int i = 0; i < shard->count; i++) {
        const Point *corners = shard->corners;
        Point three[] = { corners[i], corners[(i + 1) % shard->count], corners[(i + 2) % shard->count] };
        double area = point_dot(polygon_normal(three, 3), normal);
        if (area > most) {
            most = area;
            best = i;
        }
    }
    return best;
}

static Object polygon_object(const Shard *shard, int start, Bounds *bounds)
{
    Bounds own = { 0 };
    for (int i = 0; i < shard->count; i++) {
        bounds_add(&own, shard->corners[i]);
        bounds_add(bounds, shard->corners[i]);
    }
    Object object = object_blank(shape_with_points(shard->count), 0);
    object.pos = point_round(own.min, 0, AREA_SIZE);
    object.size = point_round(point_sub(own.max, own.min), 0, AREA_SIZE);
    for (int i = 0; i < shard->count; i++)
        object.points[i] =
            point_round(point_sub(shard->corners[(start + i) % shard->count], own.min), 0, AREA_SIZE);
    return object;
}

/* Morfit shows the side from which the points run clockwise, which is our second face, unless the polygon has
 * been mirrored. Our axes are the mirror image of its own, so a frame that does not mirror is one
 * that has. */
static bool add_shard(Conversion *conversion, Assembly *assembly, const Block *polygon, Shard shard,
                      Point middle)
{
    Point normal = polygon_normal(shard.corners, shard.count);
    int start = best_start(&shard, normal);
    if (start < 0)
        return false;
    bool as_drawn = frame_mirrors(&assembly->frame);
    ARRAY_PUSH(&conversion->skins,
               (Painted){ conversion->area->objects.count, polygon, point_round(middle, 0, AREA_SIZE),
                          point_scale(normal, (as_drawn ? 1 : -1) / point_length(normal)), as_drawn });
    Object object = polygon_object(&shard, start, &assembly->bounds);
    object.fogless = polygon->diminution == 0;
    add_member(conversion, assembly, object, polygon->name);
    return true;
}

static void add_polygon(Conversion *conversion, Assembly *assembly, const Block *polygon)
{
    Point middle = point(0, 0, 0);
    ARRAY_EACH (const Point, corner, &polygon->points) {
        Point place = frame_place(&assembly->frame, *corner);
        if (!point_is_sound(*corner) || !point_is_sound(place)) {
            conversion->losses[LOSS_UNSOUND]++;
            return;
        }
        middle = point_add(middle, point_scale(place, 1.0 / polygon->points.count));
    }
    bool added = false;
    ARRAY_EACH (const Shard, shard, &polygon->shards)
        added |= add_shard(conversion, assembly, polygon, shard_in_area(shard, &assembly->frame), middle);
    conversion->losses[LOSS_SHAPELESS] += !added;
}

static void add_module(Conversion *conversion, Assembly *assembly, const Block *module);

static void add_instance(Conversion *conversion, Assembly *outer, const Block *instance)
{
    bool dynamic = instance->kind == BLOCK_DYNAMIC;
    Assembly inner = { frame_within(&outer->frame, &instance->frame),
                       .moveable = outer->moveable || dynamic };
    add_module(conversion, &inner, instance->module);
    if (!inner.members.count)
        return;
    Object group = object_blank(OBJECT_GROUP, 0);
    group.members = inner.members;
    group.moveable = dynamic;
    add_member(conversion, outer, group, instance->name.length ? instance->name : instance->module->name);

    Point low = inner.bounds.min, high = inner.bounds.max;
    bounds_add(&outer->bounds, low);
    bounds_add(&outer->bounds, high);
    Point foot = point((low.x + high.x) / 2, low.y, (low.z + high.z) / 2);
    if (dynamic)
        ARRAY_PUSH(&conversion->dynamics, (Dynamic){ instance, conversion->area->objects.count,
                                                     point_sub(foot, inner.frame.origin) });
}

static void add_module(Conversion *conversion, Assembly *assembly, const Block *module)
{
    MEMBER_EACH (const Block, member, module)
        (member->module ? add_instance : add_polygon)(conversion, assembly, member);
}

void add_objects(Conversion *conversion)
{
    Assembly assembly = { .frame = conversion->fit };
    add_module(conversion, &assembly, conversion->design->main);
    ARRAY_FREE(&assembly.members);
}
