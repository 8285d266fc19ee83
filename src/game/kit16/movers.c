/* Objects stand on whole units. The particle keeps the fraction, for as long as nothing else moves them. */
#include "movers.h"

#include "../collision/area_solids.h"
#include "../collision/sweep.h"
#include "members.h"
#include "view.h"

TurnEnd choose_camera(Step *step)
{
    if (!step->in_animator)
        return TURN_GOES_ON;
    Mover *mover = step_mover(step);
    if (mover->camera == CAMERA_NONE) {
        mover->eye = step->game->state.player.stance.eye;
        mover->rot = step->game->state.player.stance.rot;
    }
    mover->camera = (CameraUse)clamp32(operand_word(step, 0), CAMERA_NONE, CAMERA_BANKING);
    return TURN_GOES_ON;
}

Vec3 operand_way(const Step *step)
{
    Affine frame = animator_frame(step->game, step->thread->origin);
    return matrix_apply(&frame.forth, operand_triple(step));
}

TurnEnd set_offset(Step *step)
{
    if (step->in_animator)
        step_mover(step)->offset = operand_way(step);
    return TURN_GOES_ON;
}

TurnEnd test_arrival(Step *step)
{
    return answer(step, step->in_animator && step_mover(step)->arrived);
}

static Box box_around(const Trip *trip, Real3 middle)
{
    return box_at(real3_round(real3_sub(middle, trip->half_size)), box_size(trip->box));
}

static Real3 middle_of(const Trip *trip)
{
    return real3_add(real3_from(trip->box.min), trip->half_size);
}

Real3 trip_goal(const Trip *trip, Real3 foot)
{
    Vec3 shift = vec3_sub(trip->mover->offset, box_foot(trip->box));
    return real3_add(real3_add(foot, real3_from(shift)), middle_of(trip));
}

Vec3 trip_go_to(Trip *trip, Real3 goal, Passage passage)
{
    trip->mover->particle.position = goal;
    if (trip->mover->camera != CAMERA_NONE)
        return vec3(0, 0, 0);
    Vec3 wanted = kept_in_area(trip->box, vec3_sub(box_around(trip, goal).min, trip->box.min)),
         allowed = wanted;
    avoid_obstacles(&trip->convoy, passage, &allowed);
    if (!vec3_equal(allowed, wanted))
        trip->mover->particle.position = real3_add(middle_of(trip), real3_from(allowed));
    return vec3_sub(wanted, allowed);
}

/* Returns how far the box can go before it meets an object, if that is less than `reach`, and marks all that
 * it meets there. As with MOVE, it leaves freely one that it starts inside. */
static int32_t room_among_objects(const Trip *trip, Box box, Direction way, int32_t reach, bool marking)
{
    Game *game = trip->game;
    const Solids *solids = trip->convoy.solids;
    Box swept = box_union(box, box_offset(box, vec3_towards(way, reach)));
    if (convoy_needs_hulls(&trip->convoy, swept))
        return convoy_room(&trip->convoy, vec3_sub(box.min, trip->box.min), way, reach, marking);
    int32_t room = reach;
    for (SolidSearch near = solids_near(solids, swept); solids_next(&near);) {
        int32_t gap = box_gap(box, near.solid->box, way);
        if (gap < 0 || near.solid->yields || !box_overlaps(swept, near.solid->box))
            continue;
        room = min32(room, gap);
        if (marking)
            solid_collide(game, near.index);
    }
    return room;
}

bool trip_blocks(void *context, Real3 from, Axis axis, Real *to)
{
    const Trip *trip = context;
    bool solid = trip->mover->camera == CAMERA_NONE;
    Direction way = direction_along(axis, *to > from.axis[axis]);
    int sign = direction_sign(way);
    Box box = box_around(trip, from);
    Real start = real_from(box.min.axis[axis]) + trip->half_size.axis[axis], wanted = sign * (*to - start);

    int32_t room = max32(sign > 0 ? LAST_COORDINATE - box.max.axis[axis] : box.min.axis[axis], 0);
    if (solid && wanted > 0)
        room = room_among_objects(trip, box, way, min32(room, real_round(wanted) + 1), false);
    if (real_from(room) >= wanted)
        return false;
    if (solid)
        room_among_objects(trip, box, way, room + 1, true);
    Real limit = start + sign * real_from(room);
    *to = sign * (limit - from.axis[axis]) > 0 ? limit : from.axis[axis];
    return true;
}

static int32_t rotation_from_angle(Angle angle)
{
    return (int32_t)floor_div((int64_t)angle * FULL_TURN, ANGLE_TURN);
}

void rot_face(Vec3 *rot, Real3 way)
{
    Real level = real3_length((Real3){ .axis = { way.x, 0, way.z } });
    if (level)
        rot->y = rotation_from_angle(angle_towards(way.x, way.z));
    if (level || way.y)
        rot->x = rotation_from_angle(angle_towards(-way.y, level));
}

void trip_face(Trip *trip, Real3 way, Angle roll)
{
    trip->way = way;
    rot_face(&trip->mover->rot, way);
    trip->mover->rot.z = rotation_from_angle(roll);
}

static Box unspun_box(const Game *game, const Numbers *members)
{
    Box box = object_box_moved(game, members->items[0]);
    ARRAY_EACH (const int32_t, member, members)
        box = box_union(box, object_box_moved(game, *member));
    return box;
}

static Trip begin_trip(Game *game, int animator, Mover *mover)
{
    Trip trip = { game, animator, mover, .box = box_of_point(mover->eye) };
    if (mover->camera == CAMERA_NONE) {
        trip.convoy = convoy_lift(game, animator);
        trip.box = trip.convoy.turned ? unspun_box(game, trip.convoy.members) : trip.convoy.box;
    }
    trip.half_size = real3_scale(real3_from(box_size(trip.box)), 1, 2);
    if (!vec3_equal(box_around(&trip, mover->particle.position).min, trip.box.min))
        mover->particle.position = middle_of(&trip);
    return trip;
}

TurnEnd make_trip(Step *step, bool (*travel)(const Step *step, Trip *trip))
{
    if (!step->in_animator)
        return TURN_GOES_ON;
    Game *game = step->game;
    Mover *mover = step_mover(step);
    step->thread->flag = true;
    if (mover->camera == CAMERA_NONE && animator_members(game, step->thread->origin)->count == 0)
        return TURN_WAITS;

    Trip trip = begin_trip(game, step->thread->origin, mover);
    step->thread->flag = travel(step, &trip);
    Vec3 corner = box_around(&trip, mover->particle.position).min;
    if (mover->camera == CAMERA_NONE) {
        step->thread->flag &= members_move(game, trip.animator, PASSAGE_JUMP, vec3_sub(corner, trip.box.min));
        trip_steer(&trip);
    } else {
        mover->eye = corner;
        scene_changed(game);
    }
    return TURN_WAITS;
}
