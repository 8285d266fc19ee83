#include "path.h"

#include "crossing.h"

/* Each probe is a margin further on, so no honest search for a ledge needs more. */
enum { MOST_PROBES = 2 * AREA_SIZE / BODY_MARGIN, QUARTERS = 4 };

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

Path body_path(const Body *body, Vec3 displacement)
{
    bool walking = body->mode == MODE_WALK;
    return (Path){ .from = body_point(body),
                   .to = within_area(vec3_add(body_point(body), displacement)),
                   .walking = walking,
                   .height = walking ? body->height : 0,
                   .margin = BODY_MARGIN,
                   .sealed = body->slide,
                   .ignored = NO_SOLID };
}

static int32_t travel(const Path *path, Axis axis)
{
    return path->to.axis[axis] - path->from.axis[axis];
}

int32_t path_coordinate(const Path *path, Axis wanted, Axis known, int32_t value)
{
    int64_t numerator = (int64_t)(value - path->from.axis[known]) * travel(path, wanted);
    int64_t divisor = travel(path, known);
    if (numerator == 0 || divisor == 0)
        return path->from.axis[wanted];
    int64_t quotient = llabs(numerator / divisor) + (llabs(numerator % divisor) >= llabs(divisor) / 2);
    quotient = clamp32(quotient, 0, INT32_MAX / 4);
    return path->from.axis[wanted] + (int32_t)quotient * sign_of(numerator) * sign_of(divisor);
}

/* A solid counts if it begins before the end of the swept region, so the region returned ends one short. */
static Box swept_region(const Path *path)
{
    int32_t reach = path->walking ? path->height + path->margin : max32(path->margin - 1, 0);
    Box ends = box_between(path->from, path->to);
    Vec3 before = vec3(reach, path->walking ? -1 : reach, reach);
    Vec3 after = vec3(reach - 1, path->walking ? path->height - 2 : reach - 1, reach - 1);
    return (Box){ vec3_sub(ends.min, before), vec3_add(ends.max, after) };
}

/* Each coordinate comes from the one before it, so a path along an axis hides its slope from the last. */
static Vec3 point_on_plane(const Path *path, Axis axis, int32_t plane)
{
    static const Axis sources[AXIS_COUNT][2][2] = {
        [AXIS_X] = { { AXIS_Z, AXIS_X }, { AXIS_Y, AXIS_X } },
        [AXIS_Y] = { { AXIS_Z, AXIS_Y }, { AXIS_X, AXIS_Z } },
        [AXIS_Z] = { { AXIS_X, AXIS_Z }, { AXIS_Y, AXIS_X } },
    };
    Vec3 point = path->from;
    point.axis[axis] = plane;
    for (int i = 0; i < 2; i++) {
        Axis wanted = sources[axis][i][0], known = sources[axis][i][1];
        point.axis[wanted] = path_coordinate(path, wanted, known, point.axis[known]);
    }
    return point;
}

static bool beside(const Path *path, Box box, Vec3 point, Axis axis)
{
    return point.axis[axis] >= box.min.axis[axis] - path->margin &&
           point.axis[axis] <= box.max.axis[axis] + path->margin;
}

static bool faces_box(const Path *path, Box box, Vec3 point, Axis axis)
{
    if (axis == AXIS_Y)
        return beside(path, box, point, AXIS_X) && beside(path, box, point, AXIS_Z);
    if (point.y + path->height < box.min.y)
        return false;
    return axis == AXIS_X ? beside(path, box, point, AXIS_Z) && point.y < box.max.y
                          : beside(path, box, point, AXIS_X) && point.y <= box.max.y;
}

static bool meets_face(const Path *path, Box region, Box box, Contact *hit)
{
    Axis axis = hit->axis;
    hit->sign = sign_of(travel(path, axis));
    if (hit->sign == 0)
        return false;
    hit->face = hit->sign > 0 ? box.min.axis[axis] : box.max.axis[axis];
    int32_t gap = (hit->face - path->from.axis[axis]) * hit->sign;
    int32_t plane = hit->face - path->margin * hit->sign;
    if (gap > path->margin) {
        if (plane < region.min.axis[axis] || plane > region.max.axis[axis] + 1)
            return false;
        hit->point = point_on_plane(path, axis, plane);
    } else {
        bool on_face = gap == 0 && path->sealed && box.max.axis[axis] > box.min.axis[axis];
        if ((gap <= 0 && !on_face) || (path->walking && axis == AXIS_Y))
            return false;
        hit->point = path->from;
    }
    hit->distance = vec3_distance(path->from, hit->point);
    return faces_box(path, box, hit->point, axis);
}

static bool meets_box(const Path *path, Box region, Box box, Contact *hit)
{
    for (hit->axis = AXIS_X; hit->axis < AXIS_COUNT; hit->axis++)
        if (meets_face(path, region, box, hit))
            return hit->solid != path->ignored;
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

Contact path_hit(const Path *path, const Solids *solids)
{
    Contact best = { .solid = NO_SOLID, .point = path->to, .distance = vec3_distance(path->from, path->to) };
    Box region = swept_region(path);
    for (SolidSearch near = solids_near(solids, region); solids_next(&near);) {
        Contact hit = { .solid = near.index };
        if (meets_box(path, region, near.solid->box, &hit) && comes_first(solids, &hit, &best))
            best = hit;
    }
    return best;
}

/* Returns how far from the line point_on_plane can be, in a coordinate that it takes from a rounded one. */
static int32_t stray(const Path *path, Axis wanted, Axis known)
{
    return abs(travel(path, wanted)) / max32(abs(travel(path, known)), 1) + 2;
}

bool path_is_blocked(const Path *path, const Solids *solids)
{
    SolidRay ray = { .from = path->from,
                     .way = vec3_sub(path->to, path->from),
                     .width = vec3(stray(path, AXIS_X, AXIS_Z), stray(path, AXIS_Y, AXIS_X), 1),
                     .region = swept_region(path) };
    while (solids_along(solids, &ray)) {
        Contact hit = { .solid = ray.index };
        if (meets_box(path, ray.region, solids->list.items[ray.index].box, &hit) &&
            hit.distance <= vec3_distance(path->from, path->to))
            return true;
    }
    return false;
}

/* Returns, in quarter units, where the path's point cannot be. A solid has its sides and its bottom but not
 * its top, and this is so even if it is flat. */
static Box forbidden(const Path *path, Box box)
{
    box.min.y -= max32(path->height - 2, 0);
    return (Box){ vec3_sub(vec3_scale(box.min, QUARTERS), vec3(1, 3, 1)),
                  vec3_add(vec3_scale(box.max, QUARTERS), vec3(1, -1, 1)) };
}

Contact path_entry(const Path *path, const Solids *solids)
{
    Contact hit = { .solid = NO_SOLID, .point = path->to };
    Crossing first = END_OF_MOVE;
    Vec3 from = vec3_scale(path->from, QUARTERS), way = vec3_scale(vec3_sub(path->to, path->from), QUARTERS);
    for (SolidSearch near = solids_near(solids, swept_region(path)); solids_next(&near);)
        if (crossing_find(from, way, forbidden(path, near.solid->box), &first))
            hit.solid = near.index;
    if (hit.solid != NO_SOLID) {
        Box box = solids->list.items[hit.solid].box;
        hit.axis = first.axis;
        hit.sign = sign_of(travel(path, hit.axis));
        hit.face = (hit.sign > 0 ? box.min : box.max).axis[hit.axis];
        int32_t room = max32((hit.face - path->from.axis[hit.axis]) * hit.sign - path->margin, 0);
        int32_t plane = path->from.axis[hit.axis] + room * hit.sign;
        for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++)
            hit.point.axis[axis] = axis == hit.axis ? plane : path_coordinate(path, axis, hit.axis, plane);
    }
    hit.distance = vec3_distance(path->from, hit.point);
    return hit;
}

Support support_under(const Solids *solids, Vec3 point)
{
    Support best = { NO_SOLID, 0 };
    Box column = { vec3(point.x, 0, point.z), point };
    for (SolidSearch near = solids_near(solids, column); solids_next(&near);) {
        int32_t top = near.solid->box.max.y;
        if (top <= point.y && (top > best.top || (top == best.top && near.solid->flat)))
            best = (Support){ near.index, top };
    }
    return best;
}

int32_t ceiling_over(const Solids *solids, Vec3 point, int32_t limit)
{
    Box column = { point, vec3(point.x, limit, point.z) };
    for (SolidSearch near = solids_near(solids, column); solids_next(&near);)
        if (near.solid->box.min.y > point.y)
            limit = min32(limit, near.solid->box.min.y);
    return limit;
}

int solid_around(const Solids *solids, Vec3 point, int32_t head)
{
    Box column = { vec3(point.x, min32(point.y, head), point.z), vec3(point.x, head, point.z) };
    for (SolidSearch near = solids_near(solids, column); solids_next(&near);)
        if (near.solid->box.max.y > point.y)
            return near.index;
    return NO_SOLID;
}

static Vec3 past_edge(const Path *path, Box box, Axis axis)
{
    Axis other = axis == AXIS_X ? AXIS_Z : AXIS_X;
    int sign = sign_of(travel(path, axis));
    int32_t edge = sign > 0 ? box.max.axis[axis] : box.min.axis[axis];
    Vec3 point = path->from;
    point.axis[axis] = edge + BODY_MARGIN * sign;
    point.axis[other] = path_coordinate(path, other, axis, edge);
    return point;
}

static Vec3 past_box(const Path *path, Box box)
{
    Vec3 point = past_edge(path, box, AXIS_X);
    bool by_x_edge = travel(path, AXIS_Z) == 0 || (point.z >= box.min.z && point.z < box.max.z);
    return travel(path, AXIS_X) != 0 && by_x_edge ? point : past_edge(path, box, AXIS_Z);
}

Footing path_footing(const Path *path, const Solids *solids)
{
    Footing footing = { .point = path->from };
    for (int probe = 0; probe < MOST_PROBES; probe++) {
        footing.support = support_under(solids, footing.point);
        footing.ledge = footing.support.top != footing.point.y;
        if (footing.ledge || footing.support.solid == NO_SOLID)
            break;
        Box box = solids->list.items[footing.support.solid].box;
        Vec3 end = path->to;
        if (end.x > box.min.x && end.x <= box.max.x && end.z > box.min.z && end.z <= box.max.z) {
            footing.support = support_under(solids, end);
            break;
        }
        footing.point = past_box(path, box);
    }
    return footing;
}
