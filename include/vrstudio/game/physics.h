/* physics.h: how a thrown thing moves, for animators and for ACCEL scripts alike. Time is in seconds. */
#pragma once

#include "vrstudio/base/real.h"

typedef struct {
    Real3 position, velocity;
    int32_t sides[AXIS_COUNT]; /* of each plane: -1 or 1, or 0 until the next step finds out */
} Particle;

/* There may be one square to each axis. It is solid from both sides. */
typedef struct {
    uint8_t set[AXIS_COUNT];
    Real3 at, elasticity;
} BouncePlanes;

/* All zeros lets a particle coast for ever. Elasticity is the part of its speed that a bounce gives back. */
typedef struct {
    Real3 acceleration;
    Real3 centre;      /* of attraction, which weakens with the square of the distance */
    Real pull, radius; /* its strength, and the distance at which it has that */
    Real friction;     /* the rate at which speed is lost, as a part of it in a second */
    Real top_speed;    /* or 0 for none */
    Real elasticity;   /* of obstacles */
    BouncePlanes planes;
} Forces;

/* A plane of Forces that has been turned or shifted. */
typedef struct {
    Real3 normal; /* of length 1 */
    Real at;      /* along that */
    Real reach;   /* of the particle, each way along that */
} Slant;

/* What a particle is, and what else is in its way. */
typedef struct {
    Real3 half_size;
    /* Whether the way along an axis to *to is blocked, in which case *to becomes as far as there is room. */
    bool (*blocks)(void *context, Real3 from, Axis axis, Real *to);
    void *context;
    const Slant *slants; /* NULL, or one for each axis, in place of its plane */
} Surroundings;

/* Returns how far a vector goes along another, whose length is 1. */
Real real3_dot(Real3 unit, Real3 a);

/* Moves on by one step, of which there are `rate` to a second. Returns whether it bounced, which resting on
 * something is not.
 *
 * With no surroundings it is ACCEL's bare point, which can gain energy in two ways that a body cannot: a
 * bounce turns back the speed that it would have had by the end of the step, and the pull goes on growing
 * within the radius, where a body's fades as it would inside a planet. */
bool particle_step(Particle *particle, const Forces *forces, const Surroundings *surroundings, Real rate);
