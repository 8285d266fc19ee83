/* From a position to a game. An index that leads nowhere stands for something gone, whether the world was
 * changed or the position damaged, so nothing here can fail. */
#include "restore.h"

#include "../collision/area_solids.h"
#include "../display/instruments.h"
#include "../display/intermission.h"
#include "../display/presentation.h"
#include "../play/game_state.h"
#include "../play/lists.h"
#include "arrival.h"
#include "matching.h"
#include "saved_screen.h"
#include "threads.h"
#include "vrstudio/fcl/kit16.h"
#include "vrstudio/world/edition.h"
#include "vrstudio/world/group.h"

int restored_area(const Game *game, const SavedPosition *saved, int area)
{
    return area >= 0 && area < saved->areas.count ? find_area_index(&game->index, saved->areas.items[area].id)
                                                  : NOBODY;
}

static void restore_rest(Game *game, const SavedPosition *saved)
{
    State *state = &game->state;
    record_free(&state_record, state);
    record_copy(&state_record, state, &saved->rest);
    game_size_lists(game);
    int area_index = restored_area(game, saved, state->player.stance.area_index);
    state->player.stance.area_index = area_index == NOBODY ? start_area_index(game) : area_index;
    state->snapshot.stance.area_index = restored_area(game, saved, state->snapshot.stance.area_index);
    state->snapshot.camera.area_index = restored_area(game, saved, state->snapshot.camera.area_index);
}

static void restore_lights(Game *game, const SavedPosition *saved)
{
    for (int area_index = 0; area_index < game->index.areas.count; area_index++)
        game->state.lights.items[area_index] = area_index_at(game, area_index)->area->light;
    for (int area = 0; area < saved->areas.count; area++) {
        int area_index = restored_area(game, saved, area);
        if (area_index != NOBODY && saved->areas.items[area].lit)
            game->state.lights.items[area_index] = saved->areas.items[area].light;
    }
}

static void restore_object(const Restoring *restoring, int object, const SavedScript *saved)
{
    const Game *game = restoring->game;
    const Script *design = script_at(game, object);
    ObjectState *state = object_state(game, object);
    *state = saved->object;
    state->animator = restored_script(restoring, state->animator);
    if (!world_index_has_animator(&game->index, state->animator))
        state->animator = NOBODY;
    if (object_is_holder(game, object) ? !state->handle : !design->moveable)
        state->animator = NOBODY;
    if (!design->moveable || object_is_holder(game, object))
        state->offset = vec3(0, 0, 0);
    state->handle &= state->animator != NOBODY;
    if (!saved->switched && !state->destroyed)
        state->invisible = design->invisible;
    state->drawn = state->drawn != object_is_there(game, object);
    state->drawn_offset = vec3_add(state->drawn_offset, state->offset);
}

static void restore_objects(const Restoring *restoring)
{
    const Game *game = restoring->game;
    for (int object = 0; object < game->index.object_count; object++) {
        bool invisible = script_at(game, object)->invisible;
        *object_state(game, object) =
            (ObjectState){ .invisible = invisible, .animator = NOBODY, .drawn = !invisible };
    }
    for (int i = 0; i < restoring->scripts.count; i++) {
        const SavedScript *saved = &restoring->saved->scripts.items[i];
        if (saved->owner == OF_OBJECT && restoring->scripts.items[i] != NOBODY)
            restore_object(restoring, restoring->scripts.items[i], saved);
    }
}

/* A new part of a group that an animator has included joins the other parts, wherever they have got to. */
static void join_group(const Game *game, const AreaIndex *area_index, const Object *group, int animator,
                       const Bytes *old)
{
    const ObjectState *fellow = NULL;
    ARRAY_EACH (const int32_t, id, &group->members)
        if (find_object_index(area_index, *id) != NOBODY &&
            !object_is_holder(game, find_object_index(area_index, *id)) &&
            object_state(game, find_object_index(area_index, *id))->animator == animator)
            fellow = object_state(game, find_object_index(area_index, *id));
    ARRAY_EACH (const int32_t, id, &group->members) {
        int part = find_object_index(area_index, *id);
        if (!fellow || part == NOBODY || id_set_has(old, *id))
            continue;
        if (script_at(game, part)->moveable && !object_is_holder(game, part)) {
            object_state(game, part)->animator = animator;
            object_state(game, part)->offset = fellow->offset;
        }
    }
}

static void join_groups(const Game *game, const AreaIndex *area_index, int animator, const Bytes *old)
{
    const FclCode *code = &script_at(game, animator)->code;
    ARRAY_EACH (const FclInstruction, instruction, &code->instructions) {
        FclOperand operand = fcl_operand(code, instruction, 0);
        bool includes = instruction->opcode == OP_INCLUDE && operand.form == FORM_NUMBER;
        const Object *object = includes ? area_object(area_index->area, operand.value) : NULL;
        if (object && object->type == OBJECT_GROUP)
            join_group(game, area_index, object, animator, old);
    }
}

/* A new part of a group that the player carries is carried with it. */
static void hide_new_parts(const Game *game, const AreaIndex *home, int32_t id, const Bytes *old)
{
    Numbers parts = group_expand(home->area, &(Numbers){ &id, 1, 1 });
    ARRAY_EACH (const int32_t, part, &parts)
        if (!id_set_has(old, home->area->objects.items[*part].id))
            object_state(game, home->first_object + *part)->invisible = true;
    ARRAY_FREE(&parts);
}

/* A copy is as new as the instance that shows it. */
static int32_t outermost_id(const Game *game, int script)
{
    while (script_at(game, script)->shown_by != NOBODY)
        script = script_at(game, script)->shown_by;
    return ref_number(game->world, script_at(game, script)->ref);
}

static void open_area(const Restoring *restoring, int index)
{
    Game *game = restoring->game;
    const Game *opening = restoring->opening;
    const AreaIndex *area_index = area_index_at(game, index);
    const SavedArea *then = &(SavedArea){ .id = NOBODY };
    ARRAY_EACH (const SavedArea, area, &restoring->saved->areas)
        then = area->id == area_index->area->id ? area : then;
    if (then->id == NOBODY)
        game->state.lights.items[index] = opening->state.lights.items[index];
    ARRAY_EACH (const int32_t, object, &area_index->objects)
        if (script_at(game, *object)->area_index == index &&
            !id_set_has(&then->objects, outermost_id(game, *object)))
            *object_state(game, *object) = *object_state(opening, *object);
    for (int i = 0; i < area_index->area->objects.count; i++)
        if (object_state(game, area_index->first_object + i)->carried)
            hide_new_parts(game, area_index, area_index->area->objects.items[i].id, &then->objects);
    for (int i = 0; i < area_index->animators.count; i++) {
        int animator = area_index->animators.items[i];
        bool copy = script_at(game, animator)->shown_by != NOBODY;
        if (!id_set_has(copy ? &then->objects : &then->animators, outermost_id(game, animator)))
            *animator_state(game, animator) = *animator_state(opening, animator);
        else if (!copy)
            join_groups(game, area_index, animator, &then->objects);
    }
}

/* Gives all that is new what the initial condition would have given it. */
static void open_what_is_new(const Restoring *restoring)
{
    Game *game = restoring->game;
    const SavedPosition *saved = restoring->saved;
    const Edition *edition = world_edition(game->world);
    for (int32_t i = edition->first_variable; i <= edition->last_variable; i++)
        if (!id_set_has(&saved->variables_used, i) && game->state.variables[i] == 0)
            game->state.variables[i] = restoring->opening->state.variables[i];
    for (int area_index = 0; area_index < game->index.areas.count; area_index++)
        open_area(restoring, area_index);
    ARRAY_EACH (const int32_t, script, &restoring->successors)
        if (world_index_has_animator(&game->index, *script))
            *animator_state(game, *script) = *animator_state(restoring->opening, *script);
        else
            *object_state(game, *script) = *object_state(restoring->opening, *script);
}

/* A game that was saved before it began has its initial condition still to come. */
static Game *opening_new(const Game *game, const SavedPosition *saved)
{
    GameProblem none;
    Game *opening = game_new(game->world, game->font, NULL, &none);
    screen_begin(opening);
    if (saved->rest.frame.begun || saved->rest.frame.phase != PHASE_LOADING)
        resumption_of(game)->open(opening);
    return opening;
}

/* Shots and sensors go by the latest picture, so it is replaced only if it no longer holds. */
static void adapt(Game *game, const SavedPosition *saved, bool same_layout)
{
    const World *world = game->world;
    State *state = &game->state;
    if (saved->third_person != world->third_person)
        state->walk_cycle.third_person = world->third_person;
    bool stale = player_arrive(game, saved) || !same_layout || state->snapshot.stance.area_index == NOBODY ||
                 saved->third_person != world->third_person || (state->snapshot.following && !world->figure);
    if (stale && saved->rest.snapshot.stance.area_index != NOBODY && !state->intermission.shown)
        resumption_of(game)->show(game);
}

void position_restore(Game *game, const SavedPosition *saved)
{
    bool changed = (uint64_t)saved->design != world_fingerprint(game->world);
    Game *opening = changed ? opening_new(game, saved) : NULL;
    Restoring restoring = { .game = game, .saved = saved, .opening = opening };
    scripts_match(&restoring);
    restore_rest(game, saved);
    restore_lights(game, saved);
    restore_objects(&restoring);
    threads_restore(&restoring);
    if (changed)
        open_what_is_new(&restoring);
    game_reindex(game);
    area_solids_forget(game);
    scenery_forget(game);
    bool same_layout = screen_restore(&restoring);
    game->presentation->marks.count = 0;
    if (changed)
        adapt(game, saved, same_layout);
    intermission_resume(game);

    game->result.status = FRAME_FINISHED;
    game->presentation->changed = false;
    ARRAY_FREE(&restoring.scripts);
    ARRAY_FREE(&restoring.successors);
    game_free(opening);
}
