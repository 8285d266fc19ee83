/* TURN, TURNTO, FACE and STEER. Each of an animator's handles turns about its own pivot, in its own frame. */
#include "movers.h"
#include "swing.h"
#include "vrstudio/fcl/kit16.h"

typedef enum { AIM_BY, AIM_TO, AIM_AT_PLACE, AIM_ALONG_GROUND, AIM_THROUGH_AIR } AimKind;

typedef struct {
    AimKind kind;
    Vec3 vector; /* angles in units of DEGREE, a place, or a way */
    int32_t roll;
} Aim;

/* Returns the turn that takes a handle from how it is now to how it is aimed. */
static Vec3 turn_for(Game *game, int handle, Aim aim)
{
    if (aim.kind == AIM_BY)
        return aim.vector;
    Vec3 now = vec3_add(hinge_of(game, handle)->rot, object_state(game, handle)->spin), wanted = now;
    if (aim.kind == AIM_TO)
        return rot_between(now, aim.vector);
    Affine frame = hinge_frame(game, handle);
    Vec3 way = aim.kind == AIM_AT_PLACE ? vec3_sub(aim.vector, handle_pivot(game, handle)) : aim.vector;
    rot_face(&wanted, real3_from(matrix_apply(&frame.back, way)));
    if (aim.kind == AIM_THROUGH_AIR)
        wanted.z = aim.roll;
    else
        wanted.x = now.x;
    return rot_between(now, wanted);
}

static bool turn_handles(Game *game, int animator, Aim aim)
{
    if (animator_members(game, animator)->count == 0)
        return true;
    Convoy convoy = convoy_lift(game, animator);
    bool clear = true;
    ARRAY_EACH (const int32_t, handle, animator_handles(game, animator))
        clear &= handle_swing(&convoy, *handle, turn_for(game, *handle, aim));
    convoy_set_down(&convoy);
    return clear;
}

TurnEnd turn_members(Step *step)
{
    if (!step->in_animator)
        return TURN_GOES_ON;
    Aim aim = { step->instruction->opcode == OP_TURN ? AIM_BY : AIM_TO,
                .vector = vec3_scale(operand_triple(step), DEGREE) };
    if (aim.kind == AIM_TO)
        aim.vector = vec3_add(aim.vector, animator_rot(step->game, step->thread->origin));
    step->thread->flag = turn_handles(step->game, step->thread->origin, aim);
    return TURN_WAITS;
}

TurnEnd face_quarry(Step *step)
{
    if (!step->in_animator)
        return TURN_GOES_ON;
    Aim aim = { .kind = AIM_AT_PLACE };
    Vec3 foot;
    step->thread->flag =
        find_quarry(step, 0, &foot, &aim.vector) && turn_handles(step->game, step->thread->origin, aim);
    return TURN_WAITS;
}

TurnEnd set_steering(Step *step)
{
    if (step->in_animator)
        step_mover(step)->steering =
            (SteeringUse)clamp32(operand_word(step, 0), STEERING_NONE, STEERING_PLANE);
    return TURN_GOES_ON;
}

/* A way of less than a unit is only the dying away of a chase or a bounce. */
void trip_steer(const Trip *trip)
{
    Real3 way = trip->way;
    bool flying = trip->mover->steering == STEERING_PLANE;
    way.y *= flying;
    if (trip->mover->steering != STEERING_NONE && real3_length(way) >= REAL_ONE)
        turn_handles(trip->game, trip->animator,
                     (Aim){ flying ? AIM_THROUGH_AIR : AIM_ALONG_GROUND,
                            real3_round(real3_resized(way, real_from(UINT16_MAX))), trip->mover->rot.z });
}
