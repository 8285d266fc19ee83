/* DRIFT, and the commands that set its forces. */
#include "movers.h"
#include "vrstudio/fcl/kit16.h"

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
        forces->acceleration = real3_from(operand_triple(step));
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

/* It goes tick by tick, so the path is the same whatever the length of a frame. */
static bool travel_freely(const Step *step, Trip *trip)
{
    Particle *particle = &trip->mover->particle;
    Surroundings surroundings = { trip->half_size, trip_blocks, trip };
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
