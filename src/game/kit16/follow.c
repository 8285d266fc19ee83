/* FOLLOW and CHASE. */
#include "../collision/sweep.h"
#include "../display/presentation.h"
#include "../play/copies.h"
#include "members.h"
#include "movers.h"
#include "player.h"

enum {
    /* A camera faces from where it was so many ticks ago to where it will be as many from now. */
    FORESIGHT = 20,
    /* A turn that bends that line by so much banks by 45 degrees, as an aeroplane would at 6 mm a unit. */
    FULL_BANK = 256,
    CLOSE_ENOUGH = 16,
    PERCENT = 100,
};

/* Routes are measured when first followed, and kept. */
static const Route *find_route(Game *game, RecordRef ref)
{
    const Track *track = ref_record(game->world, ref);
    ARRAY_EACH (const Route, route, &game->routes)
        if (route->track == track)
            return route;
    ARRAY_PUSH(&game->routes, route_new(track));
    return &game->routes.items[game->routes.count - 1];
}

/* Stretches the step a little so that a whole number of them reach the end exactly. */
static Real progress_towards(Real progress, Real end, Real step)
{
    Real left = end - progress;
    int64_t steps = round_div(llabs(left), step);
    return steps > 1 ? progress + left / steps : end;
}

/* An instance takes its source's track along. */
static Real3 place_on(const Trip *trip, const Route *route, Real distance)
{
    enum { PARTS = 256 };
    Real3 place = route_place(route, distance);
    if (script_at(trip->game, trip->animator)->shown_by == NOBODY)
        return place;
    Affine placing = copy_placing(&trip->game->index, trip->animator);
    return real3_scale(real3_from(affine_apply(&placing, real3_round(real3_scale(place, PARTS, 1)), PARTS)),
                       1, PARTS);
}

static void face_along(Trip *trip, const Route *route, Real distance, Real speed)
{
    Real reach = real_scale(speed, FORESIGHT, TICKS_PER_SECOND);
    Real3 here = place_on(trip, route, distance);
    Real3 behind = real3_sub(place_on(trip, route, distance - reach), here);
    Real3 ahead = real3_sub(place_on(trip, route, distance + reach), here);
    Real3 way = real3_sub(ahead, behind), bend = real3_add(ahead, behind);
    Real level = real3_length((Real3){ .axis = { way.x, 0, way.z } });
    Real leftwards = real_scale(bend.z, way.x, level) - real_scale(bend.x, way.z, level);
    Real upright = llabs(leftwards) > real_from(FULL_BANK) ? llabs(leftwards) : real_from(FULL_BANK);
    bool banks = trip->mover->camera != CAMERA_LEVEL;
    trip_face(trip, way, banks ? angle_towards(leftwards, upright) : 0);
}

static Real distance_at(const Route *route, Real progress, bool by_points)
{
    return by_points ? route_distance_to(route, real_round(progress)) : progress;
}

/* Goes to a new progress along the route. Objects that are held back, and not merely aside, lose
 * the progress, so that they go on from where they are once they are free. Returns whether the way was clear.
 */
static bool advance(Trip *trip, const Route *route, Real progress, bool joining)
{
    Mover *mover = trip->mover;
    Real3 from = place_on(trip, route, distance_at(route, mover->progress, mover->by_points));
    Real3 to = place_on(trip, route, distance_at(route, progress, mover->by_points));
    Vec3 shortfall = trip_go_to(trip, trip_goal(trip, to), joining ? PASSAGE_JUMP : PASSAGE_TRAVEL);
    Wide behind = 0;
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++)
        behind += (Wide)shortfall.axis[axis] * (to.axis[axis] - from.axis[axis]);
    if (behind <= 0)
        mover->progress = progress;
    return vec3_equal(shortfall, vec3(0, 0, 0));
}

/* Progress is a distance, or without a speed a number of points. Joining a track takes a frame. */
static bool go_along(const Step *step, Trip *trip, const Route *route)
{
    Mover *mover = trip->mover;
    bool by_points = step->instruction->operand_count < 2;
    int32_t ticks = trip->game->world->ticks_per_frame;
    Real speed = by_points
                     ? real_scale(route_length(route), TICKS_PER_SECOND, (Real)route_legs(route) * ticks)
                     : real_from(operand_word(step, 1));
    Real length = by_points ? real_from(route_legs(route)) : route_length(route);
    Real start = speed < 0 ? length : 0, end = length - start;
    Real stride = by_points ? REAL_ONE : real_scale(llabs(speed), ticks, TICKS_PER_SECOND);

    bool joining =
        mover->track != route->track->id || mover->by_points != by_points || mover->progress > length;
    if (joining || (route->track->cyclic && stride && mover->progress == end))
        mover->progress = start;
    mover->track = route->track->id;
    mover->by_points = by_points;
    Real next = !joining && stride ? progress_towards(mover->progress, end, stride) : mover->progress;
    bool clear = advance(trip, route, next, joining);
    mover->arrived = mover->progress == end;
    if (trip_has_heading(trip))
        face_along(trip, route, distance_at(route, mover->progress, by_points), speed);
    trip->game->presentation->cut_due |= joining && mover->camera != CAMERA_NONE;
    return clear;
}

static bool travel_track(const Step *step, Trip *trip)
{
    int32_t area = area_index_at(trip->game, operand_area(step, 0))->area->id, id = operand_word(step, 0);
    RecordRef ref = ref_find(trip->game->world, RECORD_TRACK, area, id);
    if (ref.index >= 0)
        return go_along(step, trip, find_route(trip->game, ref));
    report(step, "There is no track %d in area %d", id, area);
    trip->mover->arrived = true; /* so that a camera is given back */
    return false;
}

TurnEnd follow_track(Step *step)
{
    if (operand_word(step, 0) != 0)
        return make_trip(step, travel_track);
    if (step->in_animator)
        step_mover(step)->track = 0;
    return TURN_GOES_ON;
}

bool find_quarry(const Step *step, int index, Vec3 *foot, Vec3 *face)
{
    const Game *game = step->game;
    if (step->instruction->operand_count <= index) {
        Body body = player_body(game);
        *foot = body_point(&body);
        *face = body.eye;
        return true;
    }
    const AreaIndex *area_index = area_index_at(game, operand_area(step, index));
    int object = operand_object(step, index);
    Numbers parts = object == NOBODY ? (Numbers){ 0 } : shapes_of(game, object);
    if (!parts.count) {
        report(step, "There is no object %d to %s in area %d", operand_word(step, index),
               index ? "chase" : "face", area_index->area->id);
        ARRAY_FREE(&parts);
        return false;
    }
    Box box = members_box(game, &parts);
    *foot = box_foot(box);
    *face = box_centre(box);
    ARRAY_FREE(&parts);
    return true;
}

/* The distance is measured level. A chaser that is right on its quarry backs away from where it faces. */
static Real3 chase_goal(const Trip *trip, Vec3 foot, int32_t distance)
{
    Real3 goal = trip_goal(trip, real3_from(foot));
    Real3 away = real3_sub(trip->mover->particle.position, goal);
    away.y = 0;
    if (!away.x && !away.z) {
        Angle yaw = fine_angle(trip->mover->rot.y);
        away = (Real3){ .axis = { -angle_sin(yaw), 0, -angle_cos(yaw) } };
    }
    return real3_add(goal, real3_resized(away, real_from(distance)));
}

/* Each tick leaves `softness` hundredths of the gap. */
static Real3 chase_stride(const Trip *trip, Real3 gap, int32_t softness)
{
    int32_t ticks = trip->game->world->ticks_per_frame;
    Real left = REAL_ONE;
    for (int tick = 0; tick < ticks; tick++)
        left = real_scale(left, clamp32(softness, 0, PERCENT), PERCENT);
    Real3 stride = real3_scale(gap, REAL_ONE - left, REAL_ONE);
    Real most = real_scale(trip->mover->forces.top_speed, ticks, TICKS_PER_SECOND);
    return most > 0 && real3_length(stride) > most ? real3_resized(stride, most) : stride;
}

static bool travel_after(const Step *step, Trip *trip)
{
    Mover *mover = trip->mover;
    Vec3 foot, face;
    mover->arrived = true;
    if (!find_quarry(step, 2, &foot, &face))
        return false;
    Real3 *position = &mover->particle.position, goal = chase_goal(trip, foot, operand_word(step, 0));
    Real3 to = real3_add(*position, chase_stride(trip, real3_sub(goal, *position), operand_word(step, 1)));
    Real3 stride = real3_sub(to, *position);
    bool clear = true;
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        if (mover->camera == CAMERA_NONE && to.axis[axis] != position->axis[axis])
            clear &= !trip_blocks(trip, *position, axis, &to.axis[axis]);
        position->axis[axis] = to.axis[axis];
    }
    mover->arrived = real3_length(real3_sub(goal, *position)) <= real_from(CLOSE_ENOUGH);
    if (mover->camera != CAMERA_NONE)
        trip_face(trip, real3_sub(real3_from(face), *position), 0);
    else if (mover->steering != STEERING_NONE)
        trip_face(trip, stride, 0);
    return clear;
}

TurnEnd chase(Step *step)
{
    return make_trip(step, travel_after);
}
