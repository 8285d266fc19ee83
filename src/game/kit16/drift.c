/* DRIFT, and the commands that set its forces. */
#include "movers.h"
#include "vrstudio/fcl/kit16.h"

#include <string.h>

static Real operand_real(const Step *step, int index)
{
    return real_from(operand_word(step, index));
}

static Real operand_percent(const Step *step, int index, int32_t least, int32_t most)
{
    return real_scale(REAL_ONE, clamp32(operand_word(step, index), least, most), 100);
}

static Real operand_elasticity(const Step *step, int index)
{
    return operand_percent(step, index, 0, 100);
}

static Real3 operand_place(const Step *step)
{
    Affine frame = animator_frame(step->game, step->thread->origin);
    return real3_from(affine_apply(&frame, operand_triple(step), 1));
}

/* Its upright part is gravity, and stays so however the axes lie. */
static Real3 operand_acceleration(const Step *step)
{
    Affine frame = animator_frame(step->game, step->thread->origin);
    Vec3 given = operand_triple(step), level = matrix_apply(&frame.forth, vec3(given.x, 0, given.z));
    level.y += given.y;
    return real3_from(level);
}

TurnEnd set_physics(Step *step)
{
    if (!step->in_animator)
        return TURN_GOES_ON;
    Particle *particle = &step_mover(step)->particle;
    Forces *forces = &step_mover(step)->forces;
    int opcode = step->instruction->opcode;
    switch (opcode) {
    case OP_VELOCITY:
        particle->velocity = real3_from(operand_way(step));
        break;
    case OP_ACCEL:
        forces->acceleration = operand_acceleration(step);
        break;
    case OP_ATTRACT:
        forces->centre = operand_place(step);
        forces->pull = operand_real(step, 3);
        forces->radius = llabs(operand_real(step, 4));
        break;
    case OP_FRICTION:
        forces->friction = operand_percent(step, 0, INT16_MIN, INT16_MAX);
        break;
    case OP_TOPSPEED:
        forces->top_speed = llabs(operand_real(step, 0));
        break;
    case OP_BOUNCE:
        forces->elasticity = operand_elasticity(step, 0);
        break;
    default:
        forces->planes.set[opcode - OP_BOUNCEX] = true;
        forces->planes.at.axis[opcode - OP_BOUNCEX] = operand_real(step, 0);
        forces->planes.elasticity.axis[opcode - OP_BOUNCEX] = operand_elasticity(step, 1);
    }
    return TURN_GOES_ON;
}

/* Finds how far the objects' own boxes go along a normal, each way from the middle of the trip's. */
static void find_ends(const Trip *trip, Real3 normal, Real *least, Real *most)
{
    Real middle = real3_dot(normal, real3_add(real3_from(trip->box.min), trip->half_size));
    *least = REAL_MOST;
    *most = -REAL_MOST;
    ARRAY_EACH (const int32_t, member, trip->convoy.members) {
        Affine placing = object_placing(trip->game, *member);
        Vec3 size = object_design(trip->game, *member)->size;
        for (int i = 0; i < 8; i++) {
            Vec3 corner = vec3_add(script_at(trip->game, *member)->pos,
                                   vec3(i & 1 ? size.x : 0, i & 2 ? size.y : 0, i & 4 ? size.z : 0));
            Real along = real3_dot(normal, real3_from(affine_apply(&placing, corner, 1))) - middle;
            *least = along < *least ? along : *least;
            *most = along > *most ? along : *most;
        }
    }
}

static Slant slant_of(const Trip *trip, const Affine *frame, Axis axis)
{
    const Vec3 *back = frame->back.to;
    Vec3 way = vec3(back[AXIS_X].axis[axis], back[AXIS_Y].axis[axis], back[AXIS_Z].axis[axis]), point = { 0 };
    Real3 normal = real3_resized(real3_from(way), REAL_ONE);
    point.axis[axis] = real_round(trip->mover->forces.planes.at.axis[axis]);
    Real least = 0, most = 0;
    if (trip->mover->camera == CAMERA_NONE)
        find_ends(trip, normal, &least, &most);
    Real at = real3_dot(normal, real3_from(affine_apply(frame, point, 1)));
    return (Slant){ normal, at - (least + most) / 2, (most - least) / 2 };
}

/* It goes tick by tick, so the path is the same whatever the length of a frame. */
static bool travel_freely(const Step *step, Trip *trip)
{
    Particle *particle = &trip->mover->particle;
    Surroundings surroundings = { trip->half_size, trip_blocks, .context = trip };
    Slant slants[AXIS_COUNT];
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        Affine frame =
            trip->mover->forces.planes.set[axis] ? animator_frame(trip->game, trip->animator) : affine_none;
        if (memcmp(&frame, &affine_none, sizeof frame) == 0)
            continue;
        slants[axis] = slant_of(trip, &frame, axis);
        surroundings.slants = slants;
    }
    Real3 start = particle->position;
    bool bounced = false;
    for (int tick = 0; tick < step->game->world->ticks_per_frame; tick++)
        bounced |= particle_step(particle, &trip->mover->forces, &surroundings, real_from(TICKS_PER_SECOND));
    trip->mover->arrived = real3_length(particle->velocity) < REAL_ONE &&
                           real3_length(real3_sub(particle->position, start)) < REAL_ONE / TICKS_PER_SECOND;
    if (trip_has_heading(trip))
        trip_face(trip, particle->velocity, 0);
    return !bounced;
}

TurnEnd drift(Step *step)
{
    return make_trip(step, travel_freely);
}
