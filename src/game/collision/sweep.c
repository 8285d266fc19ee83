#include "sweep.h"

#include "crossing.h"

/* Each probe is a margin further on, so no honest search for a ledge needs more. */
enum { MOST_PROBES = 2 * AREA_SIZE / BODY_MARGIN, QUARTERS = 4, SIGHT_SLACK = 2 * LUMP_PARTS };

void move_touch(Move *move, int solid)
{
    if (solid != NO_SOLID && move->touched_count < MOST_TOUCHED)
        move->touched[move->touched_count++] = solid;
}

Vec3 within_area(Vec3 point)
{
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++)
        point.axis[axis] = clamp32(point.axis[axis], 0, LAST_COORDINATE);
    return point;
}

Vec3 body_point(const Body *body)
{
    Vec3 point = body->eye;
    if (body->mode == MODE_WALK)
        point.y -= body->height + BODY_MARGIN;
    return point;
}

Sweep body_path(const Body *body, Vec3 displacement)
{
    bool walking = body->mode == MODE_WALK;
    return (Sweep){ .from = body_point(body),
                    .to = within_area(vec3_add(body_point(body), displacement)),
                    .walking = walking,
                    .height = walking ? body->height : 0,
                    .margin = BODY_MARGIN,
                    .sealed = body->slide,
                    .ignored = NO_SOLID };
}

static int32_t travel(const Sweep *sweep, Axis axis)
{
    return sweep->to.axis[axis] - sweep->from.axis[axis];
}

int32_t sweep_coordinate(const Sweep *sweep, Axis wanted, Axis known, int32_t value)
{
    int64_t numerator = (int64_t)(value - sweep->from.axis[known]) * travel(sweep, wanted);
    int64_t divisor = travel(sweep, known);
    if (numerator == 0 || divisor == 0)
        return sweep->from.axis[wanted];
    int64_t quotient = llabs(numerator / divisor) + (llabs(numerator % divisor) >= llabs(divisor) / 2);
    quotient = clamp32(quotient, 0, INT32_MAX / 4);
    return sweep->from.axis[wanted] + (int32_t)quotient * sign_of(numerator) * sign_of(divisor);
}

/* A solid counts if it begins before the end of the swept region, so the region returned ends one short. */
static Box swept_region(const Sweep *sweep)
{
    int32_t reach = sweep->walking ? sweep->height + sweep->margin : max32(sweep->margin - 1, 0);
    Box ends = box_between(sweep->from, sweep->to);
    Vec3 before = vec3(reach, sweep->walking ? -1 : reach, reach);
    Vec3 after = vec3(reach - 1, sweep->walking ? sweep->height - 2 : reach - 1, reach - 1);
    return (Box){ vec3_sub(ends.min, before), vec3_add(ends.max, after) };
}

/* Each coordinate comes from the one before it, so a path along an axis hides its slope from the last. */
static Vec3 point_on_plane(const Sweep *sweep, Axis axis, int32_t plane)
{
    static const Axis sources[AXIS_COUNT][2][2] = {
        [AXIS_X] = { { AXIS_Z, AXIS_X }, { AXIS_Y, AXIS_X } },
        [AXIS_Y] = { { AXIS_Z, AXIS_Y }, { AXIS_X, AXIS_Z } },
        [AXIS_Z] = { { AXIS_X, AXIS_Z }, { AXIS_Y, AXIS_X } },
    };
    Vec3 point = sweep->from;
    point.axis[axis] = plane;
    for (int i = 0; i < 2; i++) {
        Axis wanted = sources[axis][i][0], known = sources[axis][i][1];
        point.axis[wanted] = sweep_coordinate(sweep, wanted, known, point.axis[known]);
    }
    return point;
}

static bool beside(const Sweep *sweep, Box box, Vec3 point, Axis axis)
{
    return point.axis[axis] >= box.min.axis[axis] - sweep->margin &&
           point.axis[axis] <= box.max.axis[axis] + sweep->margin;
}

static bool faces_box(const Sweep *sweep, Box box, Vec3 point, Axis axis)
{
    if (axis == AXIS_Y)
        return beside(sweep, box, point, AXIS_X) && beside(sweep, box, point, AXIS_Z);
    if (point.y + sweep->height < box.min.y)
        return false;
    return axis == AXIS_X ? beside(sweep, box, point, AXIS_Z) && point.y < box.max.y
                          : beside(sweep, box, point, AXIS_X) && point.y <= box.max.y;
}

static bool meets_face(const Sweep *sweep, Box region, Box box, Contact *hit)
{
    Axis axis = hit->axis;
    hit->sign = sign_of(travel(sweep, axis));
    if (hit->sign == 0)
        return false;
    hit->face = hit->sign > 0 ? box.min.axis[axis] : box.max.axis[axis];
    int32_t gap = (hit->face - sweep->from.axis[axis]) * hit->sign;
    int32_t plane = hit->face - sweep->margin * hit->sign;
    if (gap > sweep->margin) {
        if (plane < region.min.axis[axis] || plane > region.max.axis[axis] + 1)
            return false;
        hit->point = point_on_plane(sweep, axis, plane);
    } else {
        bool on_face = gap == 0 && sweep->sealed && box.max.axis[axis] > box.min.axis[axis];
        if ((gap <= 0 && !on_face) || (sweep->walking && axis == AXIS_Y))
            return false;
        hit->point = sweep->from;
    }
    hit->distance = vec3_distance(sweep->from, hit->point);
    return faces_box(sweep, box, hit->point, axis);
}

static bool meets_box(const Sweep *sweep, Box region, Box box, Contact *hit)
{
    for (hit->axis = AXIS_X; hit->axis < AXIS_COUNT; hit->axis++)
        if (meets_face(sweep, region, box, hit))
            return hit->solid != sweep->ignored;
    return false;
}

static bool comes_first(const Solids *solids, const Contact *hit, const Contact *best)
{
    if (hit->distance != best->distance || best->solid == NO_SOLID)
        return hit->distance <= best->distance;
    const Solid *later = &solids->list.items[hit->solid], *earlier = &solids->list.items[best->solid];
    if (later->flat != earlier->flat)
        return later->flat;
    return hit->axis != AXIS_Y && later->box.max.y > earlier->box.max.y;
}

Contact sweep_hit(const Sweep *sweep, const Solids *solids)
{
    Contact best = { .solid = NO_SOLID,
                     .point = sweep->to,
                     .distance = vec3_distance(sweep->from, sweep->to) };
    Box region = swept_region(sweep);
    for (SolidSearch near = solids_near(solids, region); solids_next(&near);) {
        Contact hit = { .solid = near.index };
        if (meets_box(sweep, region, near.solid->box, &hit) && comes_first(solids, &hit, &best))
            best = hit;
    }
    return best;
}

/* Returns how far from the line point_on_plane can be, in a coordinate that it takes from a rounded one. */
static int32_t stray(const Sweep *sweep, Axis wanted, Axis known)
{
    return abs(travel(sweep, wanted)) / max32(abs(travel(sweep, known)), 1) + 2;
}

/* A sensor on a slanting face may be rounded to just behind it. */
static bool hull_hides(const Sweep *sweep, Hull *hull)
{
    Lump eye = lump_of_box(box_of_point(sweep->from));
    Flight flight = { &eye, .way = lump_parts(vec3_sub(sweep->to, sweep->from)) };
    ARRAY_EACH (const Lump, lump, hull_lumps(hull)) {
        Parting face = { .time = WHOLE_WAY };
        if (lump_meets(&flight, lump, &face) &&
            face.gap + along_normal(face.normal, flight.way) < -SIGHT_SLACK)
            return true;
    }
    return false;
}

bool sweep_is_blocked(const Sweep *sweep, const Solids *solids)
{
    SolidRay ray = { .from = sweep->from,
                     .way = vec3_sub(sweep->to, sweep->from),
                     .width = vec3(stray(sweep, AXIS_X, AXIS_Z), stray(sweep, AXIS_Y, AXIS_X), 1),
                     .region = swept_region(sweep) };
    while (solids_along(solids, &ray)) {
        Contact hit = { .solid = ray.index };
        const Solid *solid = &solids->list.items[ray.index];
        if (solid->hull ? hull_hides(sweep, solid->hull)
                        : meets_box(sweep, ray.region, solid->box, &hit) &&
                              hit.distance <= vec3_distance(sweep->from, sweep->to))
            return true;
    }
    return false;
}

/* Returns, in quarter units, where the path's point cannot be. A solid has its sides and its bottom but not
 * its top, and this is so even if it is flat. */
static Box forbidden(const Sweep *sweep, Box box)
{
    box.min.y -= max32(sweep->height - 2, 0);
    return (Box){ vec3_sub(vec3_scale(box.min, QUARTERS), vec3(1, 3, 1)),
                  vec3_add(vec3_scale(box.max, QUARTERS), vec3(1, -1, 1)) };
}

Contact sweep_entry(const Sweep *sweep, const Solids *solids)
{
    Contact hit = { .solid = NO_SOLID, .point = sweep->to };
    Crossing first = END_OF_MOVE;
    Vec3 from = vec3_scale(sweep->from, QUARTERS),
         way = vec3_scale(vec3_sub(sweep->to, sweep->from), QUARTERS);
    for (SolidSearch near = solids_near(solids, swept_region(sweep)); solids_next(&near);)
        if (crossing_find(from, way, forbidden(sweep, near.solid->box), &first))
            hit.solid = near.index;
    if (hit.solid != NO_SOLID) {
        Box box = solids->list.items[hit.solid].box;
        hit.axis = first.axis;
        hit.sign = sign_of(travel(sweep, hit.axis));
        hit.face = (hit.sign > 0 ? box.min : box.max).axis[hit.axis];
        int32_t area_index = max32((hit.face - sweep->from.axis[hit.axis]) * hit.sign - sweep->margin, 0);
        int32_t plane = sweep->from.axis[hit.axis] + area_index * hit.sign;
        for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++)
            hit.point.axis[axis] = axis == hit.axis ? plane : sweep_coordinate(sweep, axis, hit.axis, plane);
    }
    hit.distance = vec3_distance(sweep->from, hit.point);
    return hit;
}

static Vec3 past_edge(const Sweep *sweep, Box box, Axis axis)
{
    Axis other = axis == AXIS_X ? AXIS_Z : AXIS_X;
    int sign = sign_of(travel(sweep, axis));
    int32_t edge = sign > 0 ? box.max.axis[axis] : box.min.axis[axis];
    Vec3 point = sweep->from;
    point.axis[axis] = edge + BODY_MARGIN * sign;
    point.axis[other] = sweep_coordinate(sweep, other, axis, edge);
    return point;
}

static Vec3 past_box(const Sweep *sweep, Box box)
{
    Vec3 point = past_edge(sweep, box, AXIS_X);
    bool by_x_edge = travel(sweep, AXIS_Z) == 0 || (point.z >= box.min.z && point.z < box.max.z);
    return travel(sweep, AXIS_X) != 0 && by_x_edge ? point : past_edge(sweep, box, AXIS_Z);
}

Footing sweep_footing(const Sweep *sweep, const Solids *solids)
{
    Footing footing = { .point = sweep->from };
    for (int probe = 0; probe < MOST_PROBES; probe++) {
        footing.support = support_under(solids, footing.point);
        footing.ledge = footing.support.top != footing.point.y;
        if (footing.ledge || footing.support.solid == NO_SOLID)
            break;
        Box box = solids->list.items[footing.support.solid].box;
        Vec3 end = sweep->to;
        if (end.x > box.min.x && end.x <= box.max.x && end.z > box.min.z && end.z <= box.max.z) {
            footing.support = support_under(solids, end);
            break;
        }
        footing.point = past_box(sweep, box);
    }
    return footing;
}
