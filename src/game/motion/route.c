#include "vrstudio/game/route.h"

enum { CURVE_STRETCHES = 16 };

int route_legs(const Route *route)
{
    return track_point_count(route->track) - !route->track->cyclic;
}

static int stretches_to_a_leg(const Track *track)
{
    return track->smooth ? CURVE_STRETCHES : 1;
}

/* Returns the way that a curve passes a point, for a leg of that length. Scaling it to the leg keeps a short
 * leg between long ones from looping. No leg goes above or below its ends, so none dips into a floor. */
static Real3 tangent(const Track *track, int index, Real leg)
{
    Real3 point = real3_from(track_point(track, index));
    Real3 in = real3_sub(point, real3_from(track_point(track, index - 1)));
    Real3 out = real3_sub(real3_from(track_point(track, index + 1)), point);
    Real3 way = real3_resized(real3_add(real3_resized(in, REAL_ONE), real3_resized(out, REAL_ONE)), leg);
    Real steepest = sign_of(in.y) != sign_of(out.y) ? 0 : 3 * (llabs(in.y) < llabs(out.y) ? in.y : out.y);
    way.y = llabs(way.y) > llabs(steepest) ? steepest : way.y;
    return way;
}

static void add_milestone(Route *route, Real3 place)
{
    Real distance = 0;
    if (route->milestones.count) {
        const Milestone *last = &route->milestones.items[route->milestones.count - 1];
        distance = real_limited(last->distance + real3_length(real3_sub(place, last->place)));
    }
    ARRAY_PUSH(&route->milestones, (Milestone){ place, distance });
}

/* Hermite's cubic, with t of the stretches behind and u ahead. */
static void add_leg(Route *route, int index)
{
    const Track *track = route->track;
    Real3 from = real3_from(track_point(track, index));
    Real3 way = real3_sub(real3_from(track_point(track, index + 1)), from);
    Real length = real3_length(way);
    Real3 leaving = tangent(track, index, length), arriving = tangent(track, index + 1, length);
    int64_t stretches = stretches_to_a_leg(track), cube = stretches * stretches * stretches;
    for (int64_t t = 1, u = stretches - 1; t <= stretches; t++, u--) {
        Real3 bend = real3_sub(real3_scale(leaving, t * u * u, cube), real3_scale(arriving, t * t * u, cube));
        add_milestone(route, real3_add(real3_add(from, real3_scale(way, t * t * (t + 3 * u), cube)), bend));
    }
}

Route route_new(const Track *track)
{
    Route route = { .track = track };
    add_milestone(&route, real3_from(track_point(track, 0)));
    for (int leg = 0; leg < route_legs(&route); leg++)
        add_leg(&route, leg);
    return route;
}

Real route_distance_to(const Route *route, int point)
{
    return route->milestones.items[point * stretches_to_a_leg(route->track)].distance;
}

Real route_length(const Route *route)
{
    return route_distance_to(route, route_legs(route));
}

Real3 route_place(const Route *route, Real distance)
{
    Real length = route_length(route);
    if (route->track->cyclic && length > 0)
        distance -= floor_div(distance, length) * length;
    const Milestone *before = route->milestones.items, *after = before + route->milestones.count - 1;
    if (distance <= 0 || distance >= length)
        return (distance <= 0 ? before : after)->place;
    while (after - before > 1) {
        const Milestone *middle = before + (after - before) / 2;
        *(middle->distance <= distance ? &before : &after) = middle;
    }
    return real3_add(before->place,
                     real3_scale(real3_sub(after->place, before->place), distance - before->distance,
                                 after->distance - before->distance));
}
