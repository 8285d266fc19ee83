/* Polygons in floating point become objects on whole units, with the skins that their pins call for. */
#include "model.h"

void assembly_add(Assembly *assembly, Object object, const char *name)
{
    object.id = assembly->area->objects.count + 1;
    object.moveable |= assembly->moveable;
    string_fit(object.name, sizeof object.name, name);
    ARRAY_PUSH(&assembly->members, object.id);
    ARRAY_PUSH(&assembly->area->objects, object);
}

void assembly_close(Assembly *inner, Assembly *outer, const char *name)
{
    if (!inner->members.count)
        return;
    Object group = object_blank(OBJECT_GROUP, 0);
    group.members = inner->members;
    group.moveable = inner->moveable;
    inner->members = (Numbers){ 0 };
    assembly_add(outer, group, name);
    bounds_add(&outer->bounds, inner->bounds.min);
    bounds_add(&outer->bounds, inner->bounds.max);
}

/* Returns the shard in whole units of the area, without the corners that fall together. */
static Shard shard_in_area(const Shard *shard, const Frame *frame)
{
    Shard placed = { 0 };
    for (int from = shard->count - 1, to = 0; to < shard->count; from = to++) {
        Vec3 corner = point_round(frame_place(frame, shard->corners[to]), 0, AREA_SIZE);
        if (vec3_equal(corner, point_round(frame_place(frame, shard->corners[from]), 0, AREA_SIZE)))
            continue;
        placed.indices[placed.count] = shard->indices[to];
        placed.corners[placed.count++] = point_of(corner);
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

static Object object_around(ObjectType type, Bounds own, Assembly *assembly)
{
    Object object = object_blank(type, 0);
    object.pos = point_round(own.min, 0, AREA_SIZE);
    object.size = vec3_sub(point_round(own.max, 0, AREA_SIZE), object.pos);
    bounds_add(&assembly->bounds, own.min);
    bounds_add(&assembly->bounds, own.max);
    return object;
}

/* A picture repeats, so whole widths and heights of it are dropped to keep the numbers small. */
static Numbers uv_of(const Pin *pins, int count)
{
    const double slack = 0.5 / UV_ONE;
    double left = INFINITY, top = INFINITY;
    for (int i = 0; i < count; i++) {
        left = fmin(left, floor(pins[i].u + slack));
        top = fmin(top, floor(pins[i].v + slack));
    }
    Numbers uv = { 0 };
    for (int i = 0; i < count; i++) {
        ARRAY_PUSH(&uv, nearest_within((pins[i].u - left) * UV_ONE, 0, MOST_UV));
        ARRAY_PUSH(&uv, nearest_within((pins[i].v - top) * UV_ONE, 0, MOST_UV));
    }
    return uv;
}

/* Light that is the same all over a plain polygon needs no skin, since it can go into the colour. */
static void dress(Model *model, Object *object, Painted painted, const Polygon *polygon, const Pin *pins)
{
    int count = object->type == OBJECT_SPRITE ? 4 : shape_of(object->type)->points;
    Skin skin = skin_of_picture(polygon->picture);
    double sun = polygon->sunlit && polygon->picture ? sunlight(painted.front) : 1;
    bool even = true;
    for (int i = 0; i < count; i++) {
        ARRAY_PUSH(&skin.light, nearest_within(pins[i].light * sun, 0, BRIGHTEST_LIGHT));
        even = even && skin.light.items[i] == skin.light.items[0];
    }
    double brightness = even && !skin.picture ? (double)skin.light.items[0] / PLAIN_LIGHT : 1;
    if (even && (!skin.picture || skin.light.items[0] == PLAIN_LIGHT))
        ARRAY_FREE(&skin.light);
    if (skin.picture && polygon->mapped)
        skin.uv = uv_of(pins, count);
    skin.fitted = skin.picture && !polygon->mapped;
    if (skin.picture || skin.light.count)
        ARRAY_PUSH(&object->skins, skin);
    for (int face = 0; face < COUNT_OF(painted.colors); face++) {
        Point normal = point_scale(painted.front, face == painted.front_face ? 1 : -1);
        painted.colors[face] =
            rgb_times(polygon->color, brightness * (polygon->sunlit ? sunlight(normal) : 1));
    }
    object->fogless = polygon->fogless;
    ARRAY_PUSH(&model->painted, painted);
}

/* Our axes are left-handed, so a frame from right-handed ones mirrors unless the polygon is mirrored too. */
static Painted painted_of(const Assembly *assembly, const Polygon *polygon, Point normal, Point middle)
{
    int front_face = frame_mirrors(&assembly->frame) == polygon->clockwise;
    return (Painted){ assembly->area, assembly->area->objects.count, point_round(middle, 0, AREA_SIZE),
                      point_scale(normal, (front_face ? 1 : -1) / point_length(normal)),
                      .front_face = front_face };
}

static bool add_shard(Model *model, Assembly *assembly, const Polygon *polygon, Shard shard, Point middle)
{
    Point normal = polygon_normal(shard.corners, shard.count);
    int start = best_start(&shard, normal);
    if (start < 0)
        return false;
    Bounds own = { 0 };
    for (int i = 0; i < shard.count; i++)
        bounds_add(&own, shard.corners[i]);
    Object object = object_around(shape_with_points(shard.count), own, assembly);
    Pin pins[MOST_POINTS] = { 0 };
    for (int i = 0; i < shard.count; i++) {
        int corner = (start + i) % shard.count;
        object.points[i] = point_round(point_sub(shard.corners[corner], own.min), 0, AREA_SIZE);
        pins[i] = polygon->pins[shard.indices[corner]];
    }
    dress(model, &object, painted_of(assembly, polygon, normal, middle), polygon, pins);
    assembly_add(assembly, object, polygon->name);
    return true;
}

bool model_add_polygon(Model *model, Assembly *assembly, const Polygon *polygon)
{
    Point sum = point(0, 0, 0);
    ARRAY_EACH (const Point, corner, polygon->points)
        sum = point_add(sum, *corner);
    Point middle = frame_place(&assembly->frame, point_scale(sum, 1.0 / max32(polygon->points->count, 1)));
    bool added = false;
    ARRAY_EACH (const Shard, shard, polygon->shards)
        added |= add_shard(model, assembly, polygon, shard_in_area(shard, &assembly->frame), middle);
    return added;
}

bool model_add_lines(Model *model, Assembly *assembly, const Polygon *polygon)
{
    int before = assembly->members.count;
    for (int i = 1; i < polygon->points->count; i++) {
        Vec3 from = point_round(frame_place(&assembly->frame, polygon->points->items[i - 1]), 0, AREA_SIZE);
        Vec3 to = point_round(frame_place(&assembly->frame, polygon->points->items[i]), 0, AREA_SIZE);
        if (vec3_equal(from, to))
            continue;
        Box box = box_between(from, to);
        Object line =
            object_around(OBJECT_LINE, (Bounds){ point_of(box.min), point_of(box.max), true }, assembly);
        line.points[0] = vec3_sub(from, box.min);
        line.points[1] = vec3_sub(to, box.min);
        ARRAY_PUSH(&model->painted, (Painted){ assembly->area, assembly->area->objects.count,
                                               .colors = { polygon->color, polygon->color } });
        assembly_add(assembly, line, polygon->name);
    }
    return assembly->members.count > before;
}

/* A quantity that changes evenly across a plane. */
typedef struct {
    Point per;
    double at; /* the origin */
} Slope;

static double pin_part(const Pin *pin, int part)
{
    return part == 0 ? pin->u : part == 1 ? pin->v : pin->light;
}

/* Finds the slope of u (0), v (1) or light (2) through three points far apart at which it is not `unknown`.
 */
static bool find_slope(const Pin *pins, const Points *points, int part, double unknown, Slope *slope)
{
    const Point *at = points->items;
    int three[3] = { 0 };
    for (int found = 0; found < 3; found++) {
        double most = 0;
        for (int i = 0; i < points->count; i++) {
            Point away = point_sub(at[i], at[three[0]]), side = point_sub(at[three[1]], at[three[0]]);
            double worth = found == 0 ? 1 : point_length(found == 1 ? away : point_cross(away, side));
            if (worth > most && pin_part(&pins[i], part) != unknown) {
                most = worth;
                three[found] = i;
            }
        }
        if (most == 0)
            return false;
    }
    Point a = point_sub(at[three[1]], at[three[0]]), b = point_sub(at[three[2]], at[three[0]]);
    Point normal = point_cross(a, b);
    double first = pin_part(&pins[three[0]], part);
    Point per = point_add(point_scale(point_cross(b, normal), pin_part(&pins[three[1]], part) - first),
                          point_scale(point_cross(normal, a), pin_part(&pins[three[2]], part) - first));
    slope->per = point_scale(per, 1 / point_dot(normal, normal));
    slope->at = first - point_dot(slope->per, at[three[0]]);
    return true;
}

static double slope_at(Slope slope, Point place)
{
    return slope.at + point_dot(slope.per, place);
}

bool pins_complete(Pin *pins, const Points *points, double unknown)
{
    Slope u, v;
    if (!find_slope(pins, points, 0, unknown, &u) || !find_slope(pins, points, 1, unknown, &v))
        return false;
    for (int i = 0; i < points->count; i++) {
        pins[i].u = pins[i].u == unknown ? slope_at(u, points->items[i]) : pins[i].u;
        pins[i].v = pins[i].v == unknown ? slope_at(v, points->items[i]) : pins[i].v;
    }
    return true;
}

/* Finds the rectangle round the points as seen from the front, anticlockwise from its bottom left. */
static void find_outline(const Points *points, Point front, Point corners[4])
{
    double level = hypot(front.x, front.z);
    Point right = level > 1e-6 ? point(-front.z / level, 0, front.x / level) : point(1, 0, 0);
    Frame plane = { { right, point_cross(right, front), front }, points->items[0] };
    Bounds reach = { 0 };
    ARRAY_EACH (const Point, corner, points) {
        Point away = point_sub(*corner, plane.origin);
        bounds_add(&reach,
                   point(point_dot(away, plane.axes[AXIS_X]), point_dot(away, plane.axes[AXIS_Y]), 0));
    }
    for (int i = 0; i < 4; i++)
        corners[i] = frame_place(
            &plane, point(i % 3 ? reach.max.x : reach.min.x, i / 2 ? reach.max.y : reach.min.y, 0));
}

static void add_upright(Model *model, Assembly *assembly, const Polygon *polygon, const Points *placed,
                        Point normal)
{
    Point corners[4], front = painted_of(assembly, polygon, normal, normal).front;
    find_outline(placed, front, corners);
    Slope slopes[3] = { [2].at = PLAIN_LIGHT };
    for (int part = 0; part < COUNT_OF(slopes); part++)
        find_slope(polygon->pins, placed, part, INFINITY, &slopes[part]);
    Pin pins[MOST_POINTS] = { 0 };
    for (int i = 0; i < COUNT_OF(corners); i++)
        pins[i] = (Pin){ slope_at(slopes[0], corners[i]), slope_at(slopes[1], corners[i]),
                         slope_at(slopes[2], corners[i]) };

    double width = point_length(point_sub(corners[1], corners[0]));
    Point half = point(width / 2, point_length(point_sub(corners[3], corners[0])) / 2, width / 2);
    Point middle = point_scale(point_add(corners[0], corners[2]), 0.5);
    Object sprite = object_around(
        OBJECT_SPRITE, (Bounds){ point_sub(middle, half), point_add(middle, half), true }, assembly);
    Axis axis = fabs(front.x) > fabs(front.z) ? AXIS_X : AXIS_Z;
    sprite.front = direction_along(axis, front.axis[axis] > 0);
    Polygon unshaded = *polygon;
    unshaded.sunlit = false;
    dress(model, &sprite, painted_of(assembly, polygon, normal, middle), &unshaded, pins);
    assembly_add(assembly, sprite, polygon->name);
}

bool model_add_sprite(Model *model, Assembly *assembly, const Polygon *polygon)
{
    Points placed = { 0 };
    ARRAY_EACH (const Point, corner, polygon->points)
        ARRAY_PUSH(&placed, frame_place(&assembly->frame, *corner));
    Point normal = polygon_normal(placed.items, placed.count);
    bool shows = placed.count && point_length(normal) >= 1;
    if (shows)
        add_upright(model, assembly, polygon, &placed, normal);
    ARRAY_FREE(&placed);
    return shows;
}
