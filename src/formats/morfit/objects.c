/* A module that is placed more than once, or by a DYNAMIC, is built once in the global area, and instances
 * show it. Any other placing becomes a group, as does one that no instance can match. A group follows its
 * members in the area's list. */
#include "conversion.h"

#include "vrstudio/world/standing.h"

enum {
    MOST_ERROR = GRID / 8, /* from whole degrees and percentages */
    MOST_SHRINKING = 100,  /* by instances within instances, all told */
};

/* An assembly, and the source that it is part of, if any. */
typedef struct {
    Assembly assembly;
    Source *source;
} Site;

static void add_module(Conversion *conversion, Site *site, const Block *module);

/* Morfit's tools write a light of 0 for a polygon that has none. */
static Pins pins_of(const Block *block)
{
    Pins pins = { 0 };
    bool lit = false;
    ARRAY_EACH (const Pin, pin, &block->pins)
        lit |= pin->light > 0;
    ARRAY_EACH (const Pin, pin, &block->pins)
        ARRAY_PUSH(&pins,
                   (Pin){ isfinite(pin->u) ? pin->u : UNKNOWN_UV, isfinite(pin->v) ? pin->v : UNKNOWN_UV,
                          lit && isfinite(pin->light) ? pin->light : PLAIN_LIGHT });
    return pins;
}

/* Without bitmaps or light a shape of one colour would be a blot, so that is left to the sun. */
static void add_polygon(Conversion *conversion, Assembly *assembly, const Block *block)
{
    ARRAY_EACH (const Point, corner, &block->points) {
        if (!point_is_sound(*corner) || !point_is_sound(frame_place(&assembly->frame, *corner))) {
            conversion->losses[LOSS_UNSOUND]++;
            return;
        }
    }
    char name[NAME_SIZE];
    word_copy(block->name, name, sizeof name);
    Pins pins = pins_of(block);
    Polygon polygon = { &block->points, pins.items,        &block->shards,
                        name,           .clockwise = true, .fogless = block->diminution == 0 };
    choose_look(conversion, block, &polygon);
    polygon.mapped = polygon.picture && pins_complete(pins.items, &block->points, UNKNOWN_UV);
    polygon.sunlit = !polygon.picture;
    ARRAY_EACH (const Pin, pin, &pins)
        polygon.sunlit &= pin->light == pins.items->light;
    conversion->losses[LOSS_SHAPELESS] +=
        !(word_is(block->rotated, "YES") ? model_add_sprite : model_add_polygon)(&conversion->model, assembly,
                                                                                 &polygon);
    ARRAY_FREE(&pins);
}

/* Returns the way, on the level, that a module faces: as its first polygon with such an ORIENTATION says, or
 * else into the screen. The points of a polygon run clockwise. */
static Point front_of(const Block *module)
{
    MEMBER_EACH (const Block, member, module) {
        int sign = word_is(member->orientation, "BACK") - word_is(member->orientation, "FRONT");
        Point normal = sign ? polygon_normal(member->points.items, member->points.count) : point(0, 0, 0);
        double level = hypot(normal.x, normal.y);
        if (level > 0 && isfinite(level))
            return point(sign * normal.x / level, sign * normal.y / level, 0);
    }
    return point(-1, 0, 0);
}

/* Returns where the least corner of a source of that size goes. They stand in rows, while there is room. */
static Point shelve(Point *shelf, Point size)
{
    if (shelf->x + size.x > AREA_SIZE)
        *shelf = point(0, shelf->y, shelf->y);
    if (shelf->z + size.z > AREA_SIZE)
        *shelf = point(0, 0, 0);
    Point corner = point(shelf->x, 0, shelf->z);
    shelf->x += GRID * ceil(size.x / GRID + 1);
    shelf->y = fmax(shelf->y, shelf->z + GRID * ceil(size.z / GRID + 1));
    return corner;
}

/* It is built as large as it is ever shown, so as to lose no detail, and facing +Z, which is how objects
 * steer. */
static void plan_source(Conversion *conversion, Source *source, const Block *module)
{
    Point front = front_of(module), size = point_scale(source->largest, conversion->scale);
    source->planned = true;
    source->least = 1;
    source->frame =
        (Frame){ .axes = { point_scale(point(front.y, 0, front.x), size.x),
                           point_scale(point(-front.x, 0, front.y), size.y), point(0, size.z, 0) } };
    Bounds own = module_bounds(module, &source->frame);
    if (!own.filled || bounds_extent(own) > AREA_SIZE)
        return;
    Point extent = point_sub(own.max, own.min), corner = shelve(&conversion->shelf, extent);
    source->frame.origin = point_sub(corner, own.min);
    source->bounds = (Bounds){ corner, point_add(corner, extent), true };
}

static void build_source(Conversion *conversion, Source *source, const Block *module)
{
    Site site = { { conversion->globals, .frame = source->frame }, source };
    Assembly outer = { .area = conversion->globals };
    char name[NAME_SIZE];
    word_copy(module->name, name, sizeof name);
    source->built = true;
    add_module(conversion, &site, module);
    assembly_close(&site.assembly, &outer, name);
    source->group = outer.members.count ? outer.members.items[0] : 0;
    ARRAY_FREE(&outer.members);
}

/* The axes are those of a turn, but for their lengths. Yaw comes first, then pitch, and then roll. */
static Vec3 rot_of(const Frame *frame)
{
    Point right = frame->axes[AXIS_X], up = frame->axes[AXIS_Y], ahead = frame->axes[AXIS_Z];
    double level = hypot(ahead.x, ahead.z);
    int32_t pitch = degrees_towards(-ahead.y, level);
    if (pitch % 180 == 90)
        return vec3(pitch, degrees_towards(-right.z, right.x), 0);
    return vec3(pitch, degrees_towards(ahead.x, ahead.z),
                degrees_towards(right.y / point_length(right), up.y / point_length(up)));
}

/* Returns the instance that comes nearest to taking a source through `wanted`, and the box round it; *error
 * is how far it puts a corner from where that should be. */
static Object nearest_instance(const Source *source, const Frame *wanted, Point pivot, Bounds *bounds,
                               double *error)
{
    Object instance = object_blank(OBJECT_INSTANCE, 0);
    instance.from = GLOBALS_AREA;
    instance.rot = rot_of(wanted);
    instance.pivot = point_round(pivot, -AREA_SIZE, 2 * AREA_SIZE);
    pivot = point_of(instance.pivot);
    instance.move = point_round(point_sub(frame_place(wanted, pivot), pivot), -INT16_MAX, INT16_MAX);
    Matrix turn = affine_turn(vec3_scale(instance.rot, DEGREE)).forth;
    Frame got = { .origin = point_add(pivot, point_of(instance.move)) };
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        int32_t percent = nearest_within(point_length(wanted->axes[axis]) * FULL_SCALE, 1, FULL_SCALE);
        instance.scale.axis[axis] = percent;
        got.axes[axis] = point_scale(point_of(turn.to[axis]), (double)percent / FULL_SCALE / AFFINE_ONE);
    }
    *error = 0;
    for (int i = 0; i < 8; i++) {
        Point low = source->bounds.min, high = source->bounds.max;
        Point corner = point(i & 1 ? high.x : low.x, i & 2 ? high.y : low.y, i & 4 ? high.z : low.z);
        Point place = frame_place(&got, point_sub(corner, pivot));
        double off = point_length(point_sub(place, frame_place(wanted, corner)));
        *error = fmax(*error, isnan(off) ? INFINITY : off);
        bounds_add(bounds, place);
    }
    return instance;
}

/* Adds an instance to `outer` if one will do for `inner`, which then has its bounds. What moves fits against
 * nothing, so it need be less exact; and it turns about its origin. */
static bool add_instance(Conversion *conversion, Site *outer, Assembly *inner, const Block *block,
                         const char *name)
{
    bool dynamic = block->kind == BLOCK_DYNAMIC;
    Source *source = source_of(conversion, block->module);
    if (block->module->holds_dynamics || (source->placings < 2 && !dynamic))
        return false;
    if (!source->planned)
        plan_source(conversion, source, block->module);
    if (!source->bounds.filled)
        return false;
    Frame back = frame_undone(&source->frame), wanted = frame_within(&inner->frame, &back);
    Point middle = point_scale(point_add(source->bounds.min, source->bounds.max), 0.5);
    Bounds bounds = { 0 };
    double error;
    Object instance =
        nearest_instance(source, &wanted, dynamic ? source->frame.origin : middle, &bounds, &error);
    if (error > MOST_ERROR + (dynamic ? bounds_extent(bounds) / 32 : 0))
        return false;
    if (!source->built)
        build_source(conversion, source, block->module);
    double least =
        source->least * min32(instance.scale.x, min32(instance.scale.y, instance.scale.z)) / FULL_SCALE;
    if (!source->group || source->nesting + 1 >= MOST_NESTING || least * MOST_SHRINKING < 1)
        return false;
    if (outer->source) {
        outer->source->nesting = max32(outer->source->nesting, source->nesting + 1);
        outer->source->least = fmin(outer->source->least, least);
    }
    instance.of = source->group;
    instance.moveable = dynamic;
    assembly_add(&outer->assembly, instance, name);
    inner->bounds = bounds;
    bounds_add(&outer->assembly.bounds, bounds.min);
    bounds_add(&outer->assembly.bounds, bounds.max);
    return true;
}

static void add_placing(Conversion *conversion, Site *outer, const Block *block)
{
    bool dynamic = block->kind == BLOCK_DYNAMIC;
    Site site = { { outer->assembly.area, frame_within(&outer->assembly.frame, &block->frame),
                    .moveable = outer->assembly.moveable || dynamic },
                  outer->source };
    Assembly *inner = &site.assembly;
    char name[NAME_SIZE];
    word_copy(block->name.length ? block->name : block->module->name, name, sizeof name);
    bool shown = add_instance(conversion, outer, inner, block, name);
    if (!shown) {
        add_module(conversion, &site, block->module);
        assembly_close(inner, &outer->assembly, name);
    }
    Point low = inner->bounds.min, high = inner->bounds.max;
    Point foot = point((low.x + high.x) / 2, low.y, (low.z + high.z) / 2);
    if (dynamic && inner->bounds.filled)
        ARRAY_PUSH(&conversion->movers,
                   (Mover){ block, inner->area->objects.count, point_sub(foot, inner->frame.origin), shown });
}

static bool has_overflowed(const Conversion *conversion)
{
    return max32(conversion->area->objects.count, conversion->globals->objects.count) > MOST_OBJECTS;
}

static void add_module(Conversion *conversion, Site *site, const Block *module)
{
    MEMBER_EACH (const Block, member, module) {
        if (has_overflowed(conversion))
            return;
        if (member->module)
            add_placing(conversion, site, member);
        else
            add_polygon(conversion, &site->assembly, member);
    }
}

bool add_objects(Conversion *conversion, Error *err)
{
    Site site = { .assembly = { conversion->area, .frame = conversion->fit } };
    add_module(conversion, &site, conversion->design->main);
    ARRAY_FREE(&site.assembly.members);
    return !has_overflowed(conversion) ||
           error_at(err, conversion->design->main->line, 0,
                    "Module main comes to more than the limit of %d objects in an area", MOST_OBJECTS);
}
