/* Two convex things are apart if some plane has one on each side. Only the planes of the two are tried. */
#include "vrstudio/world/lump.h"

#include "vrstudio/base/real.h"

enum { FARTHEST_UNIT = 1 << 21, DISTANCE_ROUNDS = 24 };

Vec3 lump_parts(Vec3 units)
{
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++)
        units.axis[axis] = clamp32(units.axis[axis], -FARTHEST_UNIT, FARTHEST_UNIT) * LUMP_PARTS;
    return units;
}

Lump lump_of_box(Box box)
{
    return (Lump){ .bounds = { lump_parts(box.min), lump_parts(box.max) } };
}

static Vec3 bounds_extreme(const Lump *lump, Vec3 direction)
{
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++)
        direction.axis[axis] = (direction.axis[axis] > 0 ? lump->bounds.max : lump->bounds.min).axis[axis];
    return direction;
}

Vec3 lump_extreme(const Lump *lump, Vec3 direction)
{
    Vec3 best = bounds_extreme(lump, direction);
    int64_t most = INT64_MIN;
    ARRAY_EACH (const Vec3, point, &lump->points)
        if (vec3_dot(*point, direction) > most) {
            best = *point;
            most = vec3_dot(best, direction);
        }
    return best;
}

static int plane_count(const Flight *flight, const Lump *obstacle)
{
    return DIRECTION_COUNT + obstacle->planes.count + flight->lump->planes.count;
}

/* The sides of the bounds come first, then the obstacle's planes, then those of the lump in flight. */
static Parting parting_at(const Flight *flight, const Lump *obstacle, int index)
{
    const Lump *lump = flight->lump;
    int own = index - DIRECTION_COUNT - obstacle->planes.count;
    Vec3 normal;
    int64_t gap;
    if (index < DIRECTION_COUNT) {
        normal = vec3_towards((Direction)index, NORMAL_ONE);
        gap = vec3_dot(
            normal, vec3_sub(bounds_extreme(lump, vec3_scale(normal, -1)), bounds_extreme(obstacle, normal)));
    } else if (own < 0) {
        LumpPlane plane = obstacle->planes.items[index - DIRECTION_COUNT];
        normal = plane.normal;
        gap = vec3_dot(normal, lump_extreme(lump, vec3_scale(normal, -1))) - plane.reach;
    } else {
        normal = vec3_scale(lump->planes.items[own].normal, -1);
        gap = -lump->planes.items[own].reach - vec3_dot(normal, lump_extreme(obstacle, normal));
    }
    int32_t bare = (int32_t)((gap + vec3_dot(normal, flight->shift)) >> NORMAL_BITS);
    int32_t margin = along_normal(vec3(abs(normal.x), abs(normal.y), abs(normal.z)), flight->margin);
    return (Parting){ normal, bare - margin, .inside = bare < -LUMP_SKIN - flight->give };
}

Parting lump_parting(const Flight *flight, const Lump *obstacle)
{
    Parting best = parting_at(flight, obstacle, 0);
    for (int i = 1; i < plane_count(flight, obstacle); i++) {
        Parting parting = parting_at(flight, obstacle, i);
        if (parting.inside == best.inside ? parting.gap > best.gap : best.inside)
            best = parting;
    }
    return best;
}

/* They overlap from the last plane that is passed inwards to the first that is passed outwards. */
bool lump_meets(const Flight *flight, const Lump *obstacle, Parting *first)
{
    Parting in = { .time = -1 };
    int64_t out = WHOLE_WAY;
    for (int i = 0; i < plane_count(flight, obstacle); i++) {
        Parting parting = parting_at(flight, obstacle, i);
        int64_t closing = -along_normal(parting.normal, flight->way);
        if (parting.gap >= -LUMP_SKIN) {
            if (parting.gap - closing >= -LUMP_SKIN)
                return false;
            parting.time = (int32_t)((int64_t)max32(parting.gap, 0) * WHOLE_WAY / closing);
            in = parting.time > in.time ? parting : in;
        } else if (closing < 0) {
            int64_t time = ((int64_t)parting.gap - LUMP_SKIN) * WHOLE_WAY / closing;
            out = time < out ? time : out;
        }
    }
    if (in.time < 0) {
        in = lump_parting(flight, obstacle);
        if (in.inside || vec3_dot(in.normal, flight->way) >= 0)
            return false;
    }
    if (in.time > out || in.time >= first->time)
        return false;
    *first = in;
    return true;
}

/* The upright planes are the outline from above, so they alone say whether the line misses. */
bool lump_column(const Lump *lump, Vec3 place, Column *column)
{
    Vec3 foot = lump_parts(vec3(place.x, 0, place.z));
    Box bounds = lump->bounds;
    if (max32(max32(bounds.min.x - foot.x, foot.x - bounds.max.x),
              max32(bounds.min.z - foot.z, foot.z - bounds.max.z)) > LUMP_SKIN)
        return false;
    int64_t bottom = bounds.min.y + LUMP_SKIN / 2, top = bounds.max.y - LUMP_SKIN / 2;
    column->normal = vec3(0, NORMAL_ONE, 0);
    ARRAY_EACH (const LumpPlane, plane, &lump->planes) {
        int64_t room = plane->reach - vec3_dot(plane->normal, foot);
        if (plane->normal.y == 0 && room < -LUMP_SKIN * NORMAL_ONE)
            return false;
        if (plane->normal.y == 0)
            continue;
        int64_t level = (room - LUMP_SKIN / 2 * NORMAL_ONE) / plane->normal.y;
        if (plane->normal.y < 0 && level > bottom)
            bottom = level;
        if (plane->normal.y > 0 && level < top) {
            top = level;
            column->normal = plane->normal;
        }
    }
    column->bottom = (int32_t)floor_div(clamp32(bottom, bounds.min.y, bounds.max.y), LUMP_PARTS);
    column->top = (int32_t)-floor_div(-clamp32(top, bounds.min.y, bounds.max.y), LUMP_PARTS);
    return true;
}

/* Returns the step from b to a that goes least far in a direction. */
static Vec3 least_step(const Lump *a, const Lump *b, Vec3 direction)
{
    return vec3_sub(lump_extreme(a, vec3_scale(direction, -1)), lump_extreme(b, direction));
}

/* The planes are right for a face. For an edge or a corner, Gilbert's method shortens a step between the two,
 * and the gap across each such step is a distance that they have at least. */
int32_t lump_distance(const Lump *a, const Lump *b)
{
    Parting parting = lump_parting(&(Flight){ .lump = a }, b);
    int64_t least = parting.gap;
    Vec3 step = least_step(a, b, parting.normal);
    for (int round = 0; round < DISTANCE_ROUNDS && least > 0 && vec3_dot(step, step); round++) {
        Vec3 other = least_step(a, b, step), way = vec3_sub(other, step);
        int64_t across = vec3_dot(step, other) / vec3_length(step);
        int64_t part = -vec3_dot(step, way), whole = vec3_dot(way, way);
        least = across > least ? across : least;
        for (Axis axis = AXIS_X; axis < AXIS_COUNT && part > 0; axis++)
            step.axis[axis] += (int32_t)real_scale(way.axis[axis], part < whole ? part : whole, whole);
    }
    return least > 0 ? (int32_t)round_div(least, LUMP_PARTS) : 0;
}
