/* From a position to a game. An index that leads nowhere stands for something gone, whether the world was
 * changed or the position damaged, so nothing here can fail. */
#include "position.h"

#include "vrstudio/fcl/kit16.h"
#include "vrstudio/world/edition.h"

int restored_room(const Game *game, const SavedPosition *saved, int area)
{
    return area >= 0 && area < saved->areas.count ? roster_room(&game->roster, saved->areas.items[area].id)
                                                  : NOBODY;
}

static void restore_rest(Game *game, const SavedPosition *saved)
{
    State *state = &game->state;
    record_free(&state_record, state);
    record_copy(&state_record, state, &saved->rest);
    game_size_lists(game);
    int room = restored_room(game, saved, state->player.stance.room);
    state->player.stance.room = room == NOBODY ? start_room(game) : room;
    state->picture.stance.room = restored_room(game, saved, state->picture.stance.room);
    state->picture.camera.room = restored_room(game, saved, state->picture.camera.room);
}

static void restore_lights(Game *game, const SavedPosition *saved)
{
    for (int room = 0; room < game->roster.rooms.count; room++)
        game->state.lights.items[room] = room_at(game, room)->area->light;
    for (int area = 0; area < saved->areas.count; area++) {
        int room = restored_room(game, saved, area);
        if (room != NOBODY && saved->areas.items[area].lit)
            game->state.lights.items[room] = saved->areas.items[area].light;
    }
}

static void restore_object(const Restoring *restoring, int object, const SavedScript *saved)
{
    const Game *game = restoring->game;
    const Object *design = object_design(game, object);
    ObjectState *state = object_state(game, object);
    *state = saved->object;
    state->animator = restored_script(restoring, state->animator);
    if (!roster_has_animator(&game->roster, state->animator))
        state->animator = NOBODY;
    if (!design->moveable || design->type == OBJECT_GROUP) {
        state->animator = NOBODY;
        state->offset = vec3(0, 0, 0);
    }
    if (!saved->switched && !state->destroyed)
        state->invisible = design->invisible;
    state->drawn = state->drawn != object_is_there(game, object);
    state->drawn_offset = vec3_add(state->drawn_offset, state->offset);
}

static void restore_objects(const Restoring *restoring)
{
    const Game *game = restoring->game;
    for (int object = 0; object < game->roster.object_count; object++) {
        bool invisible = object_design(game, object)->invisible;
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
static void join_group(const Game *game, const Room *room, const Object *group, int animator,
                       const Bytes *old)
{
    const ObjectState *fellow = NULL;
    ARRAY_EACH (const int32_t, id, &group->members)
        if (room_object(room, *id) != NOBODY &&
            object_state(game, room_object(room, *id))->animator == animator)
            fellow = object_state(game, room_object(room, *id));
    ARRAY_EACH (const int32_t, id, &group->members) {
        int part = room_object(room, *id);
        if (!fellow || part == NOBODY || id_set_has(old, *id))
            continue;
        if (object_design(game, part)->moveable && object_design(game, part)->type != OBJECT_GROUP) {
            object_state(game, part)->animator = animator;
            object_state(game, part)->offset = fellow->offset;
        }
    }
}

static void join_groups(const Game *game, const Room *room, int animator, const Bytes *old)
{
    const FclCode *code = &script_at(game, animator)->code;
    ARRAY_EACH (const FclInstruction, instruction, &code->instructions) {
        FclOperand operand = fcl_operand(code, instruction, 0);
        bool includes = instruction->opcode == OP_INCLUDE && operand.form == FORM_NUMBER;
        const Object *object = includes ? area_object(room->area, operand.value) : NULL;
        if (object && object->type == OBJECT_GROUP)
            join_group(game, room, object, animator, old);
    }
}

static void open_room(const Restoring *restoring, int index)
{
    Game *game = restoring->game;
    const Game *opening = restoring->opening;
    const Room *room = room_at(game, index);
    const SavedArea *then = &(SavedArea){ .id = NOBODY };
    ARRAY_EACH (const SavedArea, area, &restoring->saved->areas)
        then = area->id == room->area->id ? area : then;
    if (then->id == NOBODY)
        game->state.lights.items[index] = opening->state.lights.items[index];
    ARRAY_EACH (const int32_t, object, &room->cast)
        if (script_at(game, *object)->room == index &&
            !id_set_has(&then->objects, object_design(game, *object)->id))
            *object_state(game, *object) = *object_state(opening, *object);
    for (int i = 0; i < room->area->animators.count; i++) {
        int animator = room->first_animator + i;
        if (id_set_has(&then->animators, room->area->animators.items[i].id))
            join_groups(game, room, animator, &then->objects);
        else
            *animator_state(game, animator) = *animator_state(opening, animator);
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
    for (int room = 0; room < game->roster.rooms.count; room++)
        open_room(restoring, room);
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
        state->gait.third_person = world->third_person;
    bool stale = player_arrive(game, saved) || !same_layout || state->picture.stance.room == NOBODY ||
                 saved->third_person != world->third_person || (state->picture.following && !world->figure);
    if (stale && saved->rest.picture.stance.room != NOBODY && !state->interval.shown)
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
    bool same_layout = screen_restore(&restoring);
    game->showing.marks.count = 0;
    if (changed)
        adapt(game, saved, same_layout);
    interval_resume(game);

    game->result.status = FRAME_FINISHED;
    game->showing.changed = game->showing.scene_is_latest = false;
    ARRAY_FREE(&restoring.scripts);
    game_free(opening);
}
