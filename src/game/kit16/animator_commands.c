/* Any script can start, stop or trigger an animator. The other commands here do nothing in a condition. */
#include "../collision/area_solids.h"
#include "../display/scenery.h"
#include "../play/copies.h"
#include "commands.h"
#include "members.h"
#include "view.h"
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

static bool is_shown_by(const Game *game, int script, int instance)
{
    while (script != NOBODY && script != instance)
        script = script_at(game, script)->shown_by;
    return script == instance;
}

/* An instance's own animator turns the copy within it, and not the instance, which that is known as. */
static void add_handle(Game *game, int animator, int object)
{
    while (object != NOBODY && is_shown_by(game, animator, object))
        object =
            copy_with_id(&game->index, game->world, object, RECORD_OBJECT, object_design(game, object)->of);
    if (object == NOBODY || object_state(game, object)->handle)
        return;
    object_state(game, object)->handle = true;
    object_state(game, object)->animator = animator;
    Numbers *handles = animator_handles(game, animator);
    int place = handles->count;
    while (place > 0 && handles->items[place - 1] > object)
        place--;
    ARRAY_INSERT(handles, place, object);
}

static bool holds_a_member(Game *game, int animator, int handle)
{
    ARRAY_EACH (const int32_t, part, &hinge_of(game, handle)->parts)
        if (object_state(game, *part)->animator == animator)
            return true;
    return false;
}

static void drop_handles(Game *game, int animator)
{
    Numbers *handles = animator_handles(game, animator);
    int kept = 0;
    ARRAY_EACH (const int32_t, handle, handles) {
        ObjectState *state = object_state(game, *handle);
        state->handle = holds_a_member(game, animator, *handle);
        state->animator = state->handle ? animator : NOBODY;
        if (state->handle)
            handles->items[kept++] = *handle;
    }
    handles->count = kept;
}

/* A part that has been let go stays as its handle stood; one that is taken back falls in with it again. */
static void note_leavers(Game *game, int animator)
{
    ARRAY_EACH (const int32_t, handle, animator_handles(game, animator)) {
        int32_t id = object_design(game, *handle)->id;
        ARRAY_EACH (const int32_t, part, &hinge_of(game, *handle)->parts) {
            ObjectState *state = object_state(game, *part);
            if (state->animator == NOBODY && !state->left && *part != *handle) {
                state->left = id;
                state->left_spin = object_state(game, *handle)->spin;
                scenery_stir(game, *part);
            } else if (state->animator == animator && state->left == id) {
                state->left = 0;
                solid_update(game, *part);
                scenery_stir(game, *part);
                scene_changed(game);
            }
        }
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
    note_leavers(game, animator);
    drop_handles(game, animator);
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
    int had = animator_members(game, animator)->count;
    bool returning = false;
    ARRAY_EACH (const int32_t, target, &targets) {
        returning |= including && object_state(game, *target)->left;
        if (including)
            include(game, animator, *target);
        else if (object_state(game, *target)->animator == animator)
            object_state(game, *target)->animator = NOBODY;
    }
    ARRAY_FREE(&targets);
    if (!including)
        drop_released(game, animator);
    else if (animator_members(game, animator)->count > had)
        add_handle(game, animator, object);
    if (returning)
        note_leavers(game, animator);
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

/* Returns the least corner of the members, as seen within a frame. */
static Vec3 corner_within(const Game *game, const Numbers *members, const Affine *frame)
{
    Affine inwards = affine_inverse(frame);
    Box all = { 0 };
    ARRAY_EACH (const int32_t, member, members) {
        const Script *script = script_at(game, *member);
        Affine placing = object_placing(game, *member);
        placing = affine_then(&placing, &inwards);
        Box box = box_at(lump_parts(script->pos), lump_parts(script->object->size));
        box = affine_bounds(&placing, box, LUMP_PARTS);
        all = member == members->items ? box : box_union(all, box);
    }
    return vec3_part(all.min, 1, LUMP_PARTS);
}

/* It is their whole way so far that is rounded to the area's
 * units, and not each step, so steps that add up to nothing bring them back. */
static bool move_in_frame(const Step *step, Passage passage)
{
    Game *game = step->game;
    int animator = step->thread->origin;
    const Numbers *members = animator_members(game, animator);
    Affine frame = animator_frame(game, animator);
    Vec3 way = operand_triple(step), *travelled = &animator_state(game, animator)->travelled;
    if (affine_is_shift(&frame))
        return members_move(game, animator, passage,
                            passage == PASSAGE_JUMP
                                ? vec3_sub(affine_apply(&frame, way, 1), members_box(game, members).min)
                                : way);
    if (passage == PASSAGE_JUMP)
        way = vec3_sub(way, corner_within(game, members, &frame));
    Vec3 whole = vec3_add(*travelled, way);
    bool clear =
        members_move(game, animator, passage,
                     vec3_sub(matrix_apply(&frame.forth, whole), matrix_apply(&frame.forth, *travelled)));
    for (Axis axis = AXIS_X; axis < AXIS_COUNT && clear; axis++)
        travelled->axis[axis] = whole.axis[axis] % FARTHEST_EYE;
    return clear;
}

TurnEnd move_members(Step *step)
{
    if (!step->in_animator)
        return TURN_GOES_ON;
    Passage passage = step->instruction->opcode == OP_MOVETO ? PASSAGE_JUMP : PASSAGE_TRAVEL;
    step->thread->flag =
        animator_members(step->game, step->thread->origin)->count == 0 || move_in_frame(step, passage);
    return TURN_WAITS;
}
