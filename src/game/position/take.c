/* From a game to a position. A script enters the position's list when it is first mentioned. */
#include "take.h"

#include "../play/game_state.h"
#include "matching.h"
#include "saved_screen.h"

#include <string.h>

typedef struct {
    const Game *game;
    Numbers listed; /* the index in the WorldIndex of each that has been mentioned */
    Numbers places; /* by that index: the place in `listed` + 1, or 0 */
} Taking;

static void mention(Taking *taking, int32_t *script)
{
    if (*script == NOBODY)
        return;
    int32_t *place = &taking->places.items[*script];
    if (!*place) {
        ARRAY_PUSH(&taking->listed, *script);
        *place = taking->listed.count;
    }
    *script = *place - 1;
}

static void mention_thread(Taking *taking, Thread *thread)
{
    if (thread->origin == NOBODY) {
        *thread = (Thread){ .origin = NOBODY };
        return;
    }
    mention(taking, &thread->origin);
    mention(taking, &thread->script);
    mention(taking, &thread->restart_script);
}

/* Whether an object was drawn counts only in the area of the picture. */
static ObjectState object_as_saved(const Game *game, int object)
{
    ObjectState state = *object_state(game, object);
    int area_index = game->state.snapshot.stance.area_index;
    bool pictured = area_index != NOBODY &&
                    (script_at(game, object)->area_index == area_index ||
                     area_index_at(game, script_at(game, object)->area_index)->area->id == GLOBALS_AREA);
    state.drawn = pictured && state.drawn != object_is_there(game, object);
    state.drawn_offset = vec3_sub(state.drawn_offset, state.offset);
    return state;
}

static bool loops_have_run(const Game *game, int index)
{
    const Script *script = script_at(game, index);
    for (int i = 0; i < script->code.loop_count; i++)
        if (game->state.kit16.loops.items[script->first_loop + i] != LOOP_NEVER_RUN)
            return true;
    return false;
}

static bool is_untouched(const Game *game, int script)
{
    if (loops_have_run(game, script))
        return false;
    if (script < game->index.object_count) {
        ObjectState state = object_as_saved(game, script);
        ObjectState fresh = { .invisible = script_at(game, script)->invisible, .animator = NOBODY };
        return record_equal(&object_state_record, &state, &fresh);
    }
    if (!world_index_has_animator(&game->index, script))
        return true;
    AnimatorState fresh = animator_state_new(game, script);
    return record_equal(&animator_state_record, animator_state(game, script), &fresh);
}

static SavedScript take_script(Taking *taking, int index)
{
    const Game *game = taking->game;
    const Script *script = script_at(game, index);
    SavedScript saved = script_key(game, index);
    for (int instance = script->shown_by; instance != NOBODY;
         instance = script_at(game, instance)->shown_by) {
        ARRAY_INSERT(&saved.within, 0, object_design(game, instance)->id);
        saved.area = script_at(game, instance)->ref.area;
    }
    for (int i = 0, count = loops_have_run(game, index) ? script->code.loop_count : 0; i < count; i++)
        ARRAY_PUSH(&saved.loops, game->state.kit16.loops.items[script->first_loop + i]);
    record_copy(&call_stack_record, &saved.stack, call_stack(game, index));
    ARRAY_EACH (Call, call, &saved.stack.calls)
        mention_thread(taking, &call->caller);
    if (saved.owner == OF_OBJECT) {
        saved.object = object_as_saved(game, index);
        saved.switched = saved.object.invisible != script->invisible;
        mention(taking, &saved.object.animator);
    } else if (saved.owner == OF_ANIMATOR) {
        saved.animator = *animator_state(game, index);
        mention_thread(taking, &saved.animator.thread);
    }
    return saved;
}

/* A REDRAW in an animator ends its turn as it suspends the frame, which must still go on after that one. */
static Thread thread_just_ended(const Game *game)
{
    const Frame *frame = &game->state.frame;
    const AreaIndex *area_index = area_index_at(game, frame->area_index);
    if (frame->phase != PHASE_ANIMATORS || frame->cursor < 1 || frame->cursor > area_index->animators.count)
        return (Thread){ .origin = NOBODY };
    return animator_state(game, area_index->animators.items[frame->cursor - 1])->thread;
}

static void take_scripts(const Game *game, SavedPosition *saved)
{
    Taking taking = { .game = game };
    ARRAY_RESIZE(&taking.places, game->index.scripts.count);
    for (int32_t script = 0; script < game->index.scripts.count; script++)
        if (!is_untouched(game, script))
            mention(&taking, &(int32_t){ script });

    State *rest = &saved->rest;
    if (rest->frame.turn == TURN_NONE)
        rest->frame.thread = thread_just_ended(game);
    mention_thread(&taking, &rest->frame.thread);
    ARRAY_EACH (Thread, thread, &rest->kit16.waiting)
        mention_thread(&taking, thread);
    for (int i = 0; i < rest->kit8.calls.count; i += 2)
        mention(&taking, &rest->kit8.calls.items[i]);

    for (int i = 0; i < taking.listed.count; i++)
        ARRAY_PUSH(&saved->scripts, take_script(&taking, taking.listed.items[i]));
    ARRAY_FREE(&taking.listed);
    ARRAY_FREE(&taking.places);
}

static SavedArea take_area(const Area *area, int32_t light)
{
    SavedArea saved = { .id = area->id, .scale = area->scale, .lit = light != area->light };
    saved.light = saved.lit ? light : 0;
    memcpy(saved.colors, area->colors, sizeof saved.colors);
    ARRAY_EACH (const Object, object, &area->objects)
        id_set_add(&saved.objects, object->id);
    ARRAY_EACH (const Animator, animator, &area->animators)
        id_set_add(&saved.animators, animator->id);
    return saved;
}

static void note_variables(const FclCode *code, Bytes *used)
{
    ARRAY_EACH (const FclOperand, operand, &code->operands)
        if (operand->form == FORM_VARIABLE)
            id_set_add(used, (uint8_t)operand->value);
    ARRAY_EACH (const FclInstruction, instruction, &code->instructions)
        for (int i = 0; i < instruction->operand_count; i++)
            if (operand_kind(instruction, i) == OPERAND_VARIABLE)
                id_set_add(used, (uint8_t)fcl_operand(code, instruction, i).value);
}

static State without_lists(const State *state)
{
    State head = *state;
    head.objects.count = head.kit16.animators.count = head.kit16.loops.count = head.lights.count = 0;
    head.kit16.stacks.count = 0;
    head.screen =
        (Screen){ .view_covered = state->screen.view_covered, .refreshed = state->screen.refreshed };
    State copy;
    record_copy(&state_record, &copy, &head);
    return copy;
}

SavedPosition position_take(const Game *game)
{
    const World *world = game->world;
    SavedPosition saved = { .design = (int64_t)world_fingerprint(world),
                            .eight_bit = edition_is_8_bit(world->edition),
                            .height = world->height,
                            .third_person = world->third_person,
                            .eye_height = resumption_of(game)->eye_height(game),
                            .surroundings = surroundings_fingerprint(game),
                            .rest = without_lists(&game->state) };
    memcpy(saved.world, world->id, sizeof saved.world);
    for (int area_index = 0; area_index < game->index.areas.count; area_index++)
        ARRAY_PUSH(&saved.areas,
                   take_area(area_index_at(game, area_index)->area, game->state.lights.items[area_index]));
    ARRAY_EACH (const Script, script, &game->index.scripts)
        note_variables(&script->code, &saved.variables_used);
    take_scripts(game, &saved);
    screen_take(game, &saved.screen);
    return saved;
}
