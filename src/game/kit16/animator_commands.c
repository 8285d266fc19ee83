/* Any script can start, stop or trigger an animator. The other commands here do nothing in a condition. */
#include "../play/copies.h"
#include "commands.h"
#include "members.h"
#include "vrstudio/fcl/kit16.h"

TurnEnd control_animator(Step *step)
{
    int opcode = step->instruction->opcode;
    int area_index = operand_area(step, 0);
    int index = area_index == NOBODY
                    ? NOBODY
                    : find_animator_index(area_index_at(step->game, area_index), operand_word(step, 0));
    index = copy_within(&step->game->index, running_instance(step), index);
    if (index == NOBODY)
        report(step, "There is no animator %d in that area", operand_word(step, 0));
    else if (opcode == OP_TRIGANIM)
        animator_state(step->game, index)->triggered = true;
    else
        animator_state(step->game, index)->started = opcode == OP_STARTANIM;
    return opcode == OP_STOPANIM && step->in_animator ? TURN_WAITS : TURN_GOES_ON;
}

TurnEnd wait_for_trigger(Step *step)
{
    if (!step->in_animator)
        return TURN_GOES_ON;
    AnimatorState *animator = animator_state(step->game, step->thread->origin);
    if (!animator->triggered)
        return abandon(step);
    animator->triggered = false;
    return TURN_GOES_ON;
}

static void include(Game *game, int animator, int object)
{
    if (script_at(game, object)->moveable && !object_is_holder(game, object) &&
        object_state(game, object)->animator == NOBODY) {
        object_state(game, object)->animator = animator;
        ARRAY_PUSH(animator_members(game, animator), object);
    }
}

static void drop_released(Game *game, int animator)
{
    Numbers *members = animator_members(game, animator);
    int kept = 0;
    ARRAY_EACH (const int32_t, member, members)
        if (object_state(game, *member)->animator == animator)
            members->items[kept++] = *member;
    members->count = kept;
}

/* Looks in the animator's own area, even if a GOTO has just left it or a procedure names what is elsewhere.
 */
TurnEnd change_members(Step *step)
{
    if (!step->in_animator)
        return TURN_GOES_ON;
    Game *game = step->game;
    int animator = step->thread->origin;
    const AreaIndex *area_index = area_index_at(game, script_at(game, animator)->area_index);
    int32_t id = operand_word(step, 0);
    int object = operand_object(step, 0);
    if (object == NOBODY || !is_in_area(game, object, script_at(game, animator)->area_index)) {
        if (object == NOBODY)
            report(step, "There is no object %d in area %d", id, area_index->area->id);
        else
            report(step, "This object is not in the animator's area, %d", area_index->area->id);
        return TURN_GOES_ON;
    }
    Numbers targets = targets_of(game, object);
    bool including = step->instruction->opcode == OP_INCLUDE;
    charge(step, targets.count + (including ? 0 : animator_members(game, animator)->count / 64));
    ARRAY_EACH (const int32_t, target, &targets)
        if (including)
            include(game, animator, *target);
        else if (object_state(game, *target)->animator == animator)
            object_state(game, *target)->animator = NOBODY;
    ARRAY_FREE(&targets);
    if (!including)
        drop_released(game, animator);
    return TURN_GOES_ON;
}

TurnEnd mark_start(Step *step)
{
    step->thread->restart_script = step->thread->script;
    step->thread->restart_next = step->thread->next;
    return TURN_GOES_ON;
}

TurnEnd restart(Step *step)
{
    if (step->in_animator) {
        step->thread->script = step->thread->restart_script;
        step->thread->next = step->thread->restart_next;
    }
    return TURN_GOES_ON;
}

/* An instance's animator moves as the original would, seen through the instance's turn and scale. */
static Vec3 displacement_of(const Step *step, Passage passage, const Numbers *members)
{
    Affine placing = copy_placing(&step->game->index, step->thread->origin);
    Vec3 way = operand_triple(step);
    if (passage == PASSAGE_JUMP) {
        Affine back = affine_inverse(&placing);
        way = vec3_sub(way, affine_bounds(&back, members_box(step->game, members), 1).min);
    }
    return matrix_apply(&placing.forth, way);
}

TurnEnd move_members(Step *step)
{
    if (!step->in_animator)
        return TURN_GOES_ON;
    const Numbers *members = animator_members(step->game, step->thread->origin);
    Passage passage = step->instruction->opcode == OP_MOVETO ? PASSAGE_JUMP : PASSAGE_TRAVEL;
    step->thread->flag = members->count == 0 || members_move(step->game, step->thread->origin, passage,
                                                             displacement_of(step, passage, members));
    return TURN_WAITS;
}
