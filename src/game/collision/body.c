/* A move is traced as a straight path, and ends in a fall, a climb, a bounce or a slide along a wall. */
#include "stride.h"
#include "vrstudio/world/edition.h"

enum { COARSE_TURN = 5 * DEGREE, COARSE_ONE = 64 };

static const Vec3 nowhere = { .axis = { 0, 0, 0 } };

int32_t body_eye_height(Mode mode, int32_t height)
{
    return BODY_MARGIN + (mode == MODE_WALK ? height : BODY_MARGIN);
}

int32_t entrance_eye_height(const World *world, const Area *area)
{
    return body_eye_height(world->start_mode, world_height(world) * area->scale);
}

Body body_new(const World *world, const Area *area, Mode mode, Vec3 eye)
{
    return (Body){ .eye = eye,
                   .mode = mode,
                   .height = world->height * area->scale,
                   .climb = min32(world->climb * area->scale, AREA_SIZE),
                   .slide = world->slide };
}

/* Whole steps of 5 degrees round as they did in 1991. That would drift under mouse-look, which is exact. */
static int32_t times_sine(int32_t length, int32_t angle)
{
    int64_t sine = angle_sin(fine_angle(angle));
    if (angle % COARSE_TURN != 0)
        return (int32_t)round_div(sine * length, TRIG_ONE);
    return (int32_t)floor_div(round_div(sine * COARSE_ONE, TRIG_ONE) * length, COARSE_ONE);
}

static Vec3 level_step(int32_t yaw, int32_t length)
{
    return vec3(times_sine(length, yaw), 0, times_sine(length, yaw + QUARTER_TURN));
}

static Vec3 forward_step(Mode mode, Vec3 rot, int32_t length)
{
    if (mode != MODE_FLY2)
        return level_step(rot.y, length);
    Vec3 step = level_step(rot.y, times_sine(length, floor_mod(rot.x + QUARTER_TURN, HALF_TURN)));
    step.y = times_sine(length, rot.x + HALF_TURN);
    return step;
}

Vec3 body_step(Mode mode, Vec3 rot, Action action, int32_t length)
{
    Vec3 step = action <= ACTION_BACK   ? forward_step(mode, rot, length)
                : action <= ACTION_LEFT ? level_step(rot.y + QUARTER_TURN, length)
                                        : vec3(0, length, 0);
    bool reversed = action == ACTION_BACK || action == ACTION_LEFT || action == ACTION_FALL;
    return vec3_scale(step, reversed ? -1 : 1);
}

/* A move in progress. One that slides has a leg for each wall that it meets. */
typedef struct {
    Body *body;
    const Solids *solids;
    Move move;
    bool struck; /* it ran into something that it was not already against */
} Journey;

static void put(Body *body, Vec3 point)
{
    body->eye = vec3_add(body->eye, vec3_sub(point, body_point(body)));
}

static void land(Move *move, int32_t from, Support support)
{
    move->outcome = MOVE_FELL;
    move->drop = max32(from - support.top, 0);
    move_touch(move, support.solid);
}

static bool falls(Journey *journey, const Sweep *sweep, const Contact *hit)
{
    Footing footing = sweep_footing(sweep, journey->solids);
    int32_t distance = vec3_distance(sweep->from, footing.point);
    if (footing.ledge && (distance < hit->distance || distance == 0)) {
        land(&journey->move, sweep->from.y, footing.support);
        put(journey->body, within_area(vec3(footing.point.x, footing.support.top, footing.point.z)));
        return true;
    }
    if (hit->solid == NO_SOLID)
        move_touch(&journey->move, footing.support.solid);
    return false;
}

static bool climbs(Journey *journey, const Contact *hit)
{
    Vec3 feet = hit->point;
    feet.axis[hit->axis] = hit->face + hit->sign;
    feet.y = journey->solids->list.items[hit->solid].box.max.y;
    if (feet.y - hit->point.y > journey->body->climb ||
        solid_around(journey->solids, feet, feet.y + journey->body->height - 1) != NO_SOLID)
        return false;
    journey->move.outcome = MOVE_CLIMBED;
    put(journey->body, within_area(feet));
    return true;
}

static int32_t rebound(const Contact *hit)
{
    return hit->point.axis[hit->axis] - hit->sign * (BODY_MARGIN + (hit->axis != AXIS_Y));
}

static Contact entry_between(const Journey *journey, Vec3 from, Vec3 to)
{
    Sweep sweep = body_path(journey->body, nowhere);
    sweep.from = from;
    sweep.to = to;
    return sweep_entry(&sweep, journey->solids);
}

/* A body that would bounce into something else stays where it was. */
static void bounce(Journey *journey, const Contact *hit)
{
    Vec3 point = hit->point;
    point.axis[hit->axis] = rebound(hit);
    point = within_area(point);
    if (hit->distance > 0 &&
        entry_between(journey, body_point(journey->body), hit->point).solid == NO_SOLID &&
        entry_between(journey, hit->point, point).solid == NO_SOLID)
        put(journey->body, point);
}

static Contact first_contact(const Journey *journey, const Sweep *sweep)
{
    Contact hit = sweep_hit(sweep, journey->solids);
    if (sweep->walking)
        return hit;
    Contact missed = entry_between(journey, sweep->from, hit.point);
    return missed.solid == NO_SOLID ? hit : missed;
}

/* Stops where a bounce would end, but never goes back. Returns the part of the path along the wall. */
static Vec3 slide(Journey *journey, const Sweep *sweep, const Contact *hit)
{
    Vec3 stop = sweep->from;
    if ((rebound(hit) - stop.axis[hit->axis]) * hit->sign > 0) {
        for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++)
            stop.axis[axis] = sweep_coordinate(sweep, axis, hit->axis, rebound(hit));
        stop.axis[hit->axis] = rebound(hit);
        put(journey->body, within_area(stop));
        journey->struck = true;
    }
    Vec3 rest = vec3_sub(sweep->to, stop);
    rest.axis[hit->axis] = 0;
    /* Inside a wall's margin the next block of that wall would catch, so edge out of it. */
    if (hit->distance == 0 && !vec3_equal(rest, nowhere))
        rest.axis[hit->axis] = hit->face - hit->sign * (BODY_MARGIN + 1) - stop.axis[hit->axis];
    return rest;
}

/* Returns what is left to go. */
static Vec3 go_straight(Journey *journey, Vec3 displacement)
{
    Sweep sweep = body_path(journey->body, displacement);
    if (vec3_equal(sweep.from, sweep.to))
        return nowhere;
    Contact hit = first_contact(journey, &sweep);
    if (sweep.walking && falls(journey, &sweep, &hit))
        return nowhere;
    if (hit.solid == NO_SOLID) {
        put(journey->body, sweep.to);
        return nowhere;
    }
    move_touch(&journey->move, hit.solid);
    if (sweep.walking && climbs(journey, &hit))
        return nowhere;
    journey->move.outcome = MOVE_BUMPED;
    if (journey->body->slide)
        return slide(journey, &sweep, &hit);
    bounce(journey, &hit);
    return nowhere;
}

static void go(Journey *journey, Vec3 displacement)
{
    for (int leg = 0; leg < MOST_TOUCHED && (leg == 0 || !vec3_equal(displacement, nowhere)); leg++)
        displacement = go_straight(journey, displacement);
}

Move body_move(Body *body, const Solids *solids, Vec3 displacement)
{
    if (stride_is_needed(body, solids, displacement))
        return stride_move(body, solids, displacement);
    Journey journey = { .body = body, .solids = solids };
    Vec3 start = body->eye;
    /* A sloping path can slip past the edge of a box. Its level and upright parts cannot. */
    if (body->slide && displacement.y != 0) {
        go(&journey, vec3(displacement.x, 0, displacement.z));
        displacement.x = displacement.z = 0;
    }
    go(&journey, displacement);
    bool brushed = body->slide && !journey.struck && !vec3_equal(start, body->eye);
    if (brushed && journey.move.outcome == MOVE_BUMPED)
        journey.move.outcome = MOVE_FREE;
    return journey.move;
}

Move body_settle(Body *body, const Solids *solids)
{
    Move move = { 0 };
    Vec3 feet = vec3_add(body_point(body), vec3(0, 1, 0));
    Support support = support_under(solids, feet);
    /* An entrance on a slope may be a little under it. */
    Support slope = solids->hulls ? stride_ground(body, solids, body_point(body)) : support;
    support = slope.lump && slope.top > support.top ? slope : support;
    land(&move, feet.y, support);
    put(body, vec3(feet.x, support.top, feet.z));
    return move;
}

void body_change_mode(Body *body, const Solids *solids, Mode mode)
{
    Vec3 eye = body->eye;
    if (body->mode != MODE_WALK && mode == MODE_WALK) {
        int32_t floor = support_under(solids, eye).top;
        int32_t standing = floor + body->height + BODY_MARGIN;
        if (standing > eye.y) {
            body->height = max32(ceiling_over(solids, eye, standing + 1) - 1 - BODY_MARGIN - floor, 1);
            body->eye.y = floor + body->height + BODY_MARGIN;
        }
    } else if (body->mode == MODE_WALK && mode != MODE_WALK) {
        /* A walker's eye is above the highest part of it that things stop. */
        Vec3 crown = vec3(eye.x, eye.y - BODY_MARGIN - min32(body->height, 2), eye.z);
        body->eye.y = ceiling_over(solids, crown, eye.y + 1) - 1;
    }
    body->mode = mode;
}
