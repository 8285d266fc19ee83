/* A step is half its acceleration, the move, and the other half (velocity Verlet). That is exact for a
 * constant acceleration, and keeps an orbit from spiralling. */
#include "vrstudio/game/physics.h"

typedef struct {
    Real3 velocity, acceleration; /* as the step began */
    Real3 moved;
    bool stopped[AXIS_COUNT];
    Real elasticity[AXIS_COUNT];
} Stride;

Real real3_dot(Real3 unit, Real3 a)
{
    Real sum = 0;
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++)
        sum += real_scale(a.axis[axis], unit.axis[axis], REAL_ONE);
    return sum;
}

static Real3 acceleration_at(const Forces *forces, Real3 position, bool is_body)
{
    if (!forces->pull)
        return forces->acceleration;
    Real3 inwards = real3_sub(forces->centre, position);
    Real distance = real3_length(inwards), radius = forces->radius;
    Real pull = is_body && distance < radius
                    ? real_scale(forces->pull, distance, radius)
                    : real_scale(real_scale(forces->pull, radius, distance), radius, distance);
    return real3_add(forces->acceleration, real3_scale(inwards, pull, distance));
}

static Real3 kicked(Real3 velocity, Real3 acceleration, Real rate)
{
    return real3_add(velocity, real3_scale(acceleration, REAL_ONE / 2, rate));
}

static Real3 governed(const Forces *forces, Real3 velocity)
{
    bool too_fast = forces->top_speed > 0 && real3_length(velocity) > forces->top_speed;
    return too_fast ? real3_resized(velocity, forces->top_speed) : velocity;
}

/* One that starts on a plane is on the side that it heads for, or else it is resting there. */
static int side_of(Real plane, Real position, Real velocity, Real acceleration)
{
    return sign_of(position != plane ? position - plane : velocity ? velocity : -acceleration);
}

static bool plane_blocks(Real plane, int side, Real half_size, Real from, Real *to)
{
    Real limit = plane + side * half_size;
    if (side * (*to - limit) >= 0 || side * (*to - from) >= 0)
        return false;
    *to = side * (from - limit) > 0 ? limit : from;
    return true;
}

static void advance(Particle *particle, const Forces *forces, const Surroundings *surroundings, Axis axis,
                    Stride *stride)
{
    bool has_plane = forces->planes.set[axis] && !(surroundings && surroundings->slants);
    Real plane = forces->planes.at.axis[axis];
    int32_t *side = &particle->sides[axis];
    Real from = particle->position.axis[axis], to = real_limited(from + stride->moved.axis[axis]);
    if (has_plane && (!*side || from != plane))
        *side = side_of(plane, from, stride->velocity.axis[axis], stride->acceleration.axis[axis]);
    bool by_plane =
        has_plane &&
        plane_blocks(plane, *side, surroundings ? surroundings->half_size.axis[axis] : 0, from, &to);
    bool by_obstacle = surroundings && to != from &&
                       surroundings->blocks(surroundings->context, particle->position, axis, &to);
    stride->stopped[axis] = by_plane || by_obstacle;
    stride->elasticity[axis] = by_obstacle ? forces->elasticity : forces->planes.elasticity.axis[axis];
    stride->moved.axis[axis] = to - from;
    particle->position.axis[axis] = to;
}

/* By v^2 = u^2 + 2as, over only the way that it really went. */
static Real speed_at_contact(const Stride *stride, Axis axis)
{
    Real before = stride->velocity.axis[axis];
    Wide square =
        (Wide)before * before + 2 * (Wide)stride->acceleration.axis[axis] * stride->moved.axis[axis];
    return square > 0 ? square_root(square) : 0;
}

/* A rebound that the next step would cancel is none, so that things come to rest. */
static bool rebound(Real *velocity, const Stride *stride, Axis axis, int heading, Real rate)
{
    Real speed = speed_at_contact(stride, axis);
    Real least = llabs(real_scale(stride->acceleration.axis[axis], REAL_ONE, rate));
    Real back = real_scale(speed, stride->elasticity[axis], REAL_ONE);
    *velocity = back > least ? -heading * back : 0;
    return speed > least;
}

/* Keeps a stride on its side of a slant, and adds the rebound to the velocity that it would end with. */
static bool glance(const Slant *slant, Real elasticity, Real3 position, int32_t *side, Stride *stride,
                   Real3 *kick, Real rate)
{
    Real3 normal = slant->normal;
    Real from = real3_dot(normal, position), wanted = real3_dot(normal, stride->moved), to = from + wanted;
    Stride along = { .velocity.x = real3_dot(normal, stride->velocity),
                     .acceleration.x = real3_dot(normal, stride->acceleration),
                     .elasticity = { elasticity } };
    if (!*side || llabs(from - slant->at) > REAL_ONE) /* nearer than that, rounding could change it */
        *side = side_of(slant->at, from, along.velocity.x, along.acceleration.x);
    if (!plane_blocks(slant->at, *side, slant->reach, from, &to))
        return false;
    along.moved.x = to - from;
    stride->moved = real3_add(stride->moved, real3_scale(normal, along.moved.x - wanted, REAL_ONE));
    Real back,
        onward = real_scale(wanted, rate, REAL_ONE) + real_scale(along.acceleration.x, REAL_ONE / 2, rate);
    bool bounced = rebound(&back, &along, AXIS_X, sign_of(wanted), rate);
    *kick = real3_add(*kick, real3_scale(normal, back - onward, REAL_ONE));
    return bounced;
}

bool particle_step(Particle *particle, const Forces *forces, const Surroundings *surroundings, Real rate)
{
    Stride stride = { .velocity = governed(forces, particle->velocity),
                      .acceleration = acceleration_at(forces, particle->position, surroundings) };
    Real3 midway = governed(forces, kicked(stride.velocity, stride.acceleration, rate));
    stride.moved = real3_scale(midway, REAL_ONE, rate);
    Real3 kick = { 0 };
    bool bounced = false;
    for (Axis axis = AXIS_X; surroundings && surroundings->slants && axis < AXIS_COUNT; axis++)
        bounced |= forces->planes.set[axis] &&
                   glance(&surroundings->slants[axis], forces->planes.elasticity.axis[axis],
                          particle->position, &particle->sides[axis], &stride, &kick, rate);
    Real3 heading = surroundings && surroundings->slants ? stride.moved : midway;
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++)
        advance(particle, forces, surroundings, axis, &stride);

    Real3 velocity =
        kicked(real3_add(midway, kick), acceleration_at(forces, particle->position, surroundings), rate);
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        if (stride.stopped[axis] && surroundings)
            bounced |= rebound(&velocity.axis[axis], &stride, axis, sign_of(heading.axis[axis]), rate);
        else if (stride.stopped[axis])
            velocity.axis[axis] = real_scale(-velocity.axis[axis], stride.elasticity[axis], REAL_ONE);
        bounced |= stride.stopped[axis] && !surroundings;
    }
    Real kept = rate > forces->friction ? rate - forces->friction : 0;
    particle->velocity = governed(forces, real3_scale(velocity, kept, rate));
    return bounced;
}
