/* game_state.h: the inside of a Game. */
#pragma once

#include "hinges.h"
#include "rules.h"
#include "state.h"
#include "vrstudio/game/route.h"
#include "world_index.h"

struct Game {
    const World *world;
    const Rules *rules;
    const Font *font;
    WorldIndex index;
    uint64_t key_actions[KIT_KEY_COUNT];
    GameStart start;
    bool has_start;

    State state;

    /* These follow from the state. */
    struct AreaSolids *area_solids;
    ARRAY(Numbers) members; /* of each animator */
    Hinges hinges;
    Bytes is_waiting; /* by script */
    struct Presentation *presentation;
    ARRAY(Route) routes; /* of the tracks that have been followed */

    /* For the caller. */
    FrameResult result;
    Numbers sounds;
    uint64_t filing, filing_before; /* the save and load actions held in this frame and the last */
    int32_t filing_deaf_ticks; /* for which they are still ignored, since their keys also answer an ASK */
    GameProblem fault;
    ARRAY(GameProblem) reports;
};

static inline const AreaIndex *area_index_at(const Game *game, int area_index)
{
    return &game->index.areas.items[area_index];
}

/* The one that the player is in. */
static inline const AreaIndex *current_area_index(const Game *game)
{
    return area_index_at(game, game->state.player.stance.area_index);
}

static inline const Area *current_area(const Game *game)
{
    return current_area_index(game)->area;
}

static inline int start_area_index(const Game *game)
{
    return find_area_index(&game->index, world_start_area(game->world)->id);
}

static inline const Script *script_at(const Game *game, int index)
{
    return &game->index.scripts.items[index];
}

static inline const Object *object_design(const Game *game, int object)
{
    return script_at(game, object)->object;
}

static inline ObjectState *object_state(const Game *game, int object)
{
    return &game->state.objects.items[object];
}

/* Whether it is drawn, solid and can be shot. */
static inline bool object_is_there(const Game *game, int object)
{
    return !object_state(game, object)->invisible && !object_state(game, object)->destroyed;
}

/* Whether it is there, and cannot be walked through. */
static inline bool object_is_in_the_way(const Game *game, int object)
{
    return object_is_there(game, object) && !object_design(game, object)->passable;
}

/* Returns the box round it as the design stands it. */
static inline Box object_box_at_first(const Game *game, int object)
{
    const Script *script = script_at(game, object);
    Box box = box_at(script->pos, script->object->size);
    return script->turn ? affine_bounds(script->turn, box, 1) : box;
}

/* As that, where it has been moved to, but without any spin. */
static inline Box object_box_moved(const Game *game, int object)
{
    return box_offset(object_box_at_first(game, object), object_state(game, object)->offset);
}

static inline Box object_box_now(const Game *game, int object)
{
    return game->hinges.spinning.count && object_is_spun(game, object) ? object_box_spun(game, object)
                                                                       : object_box_moved(game, object);
}

/* Whether it is a group or an instance. */
static inline bool object_is_holder(const Game *game, int object)
{
    return shape_of(object_design(game, object)->type)->holder;
}

/* Whether it, or the instance that shows it, is one of the area's objects or globals. */
static inline bool is_in_area(const Game *game, int object, int area_index)
{
    while (script_at(game, object)->shown_by != NOBODY)
        object = script_at(game, object)->shown_by;
    return find_object_index(area_index_at(game, area_index), object_design(game, object)->id) == object;
}

static inline CallStack *call_stack(const Game *game, int origin)
{
    return &game->state.kit16.stacks.items[origin];
}

/* An animator is known by the index of its script. */
static inline AnimatorState *animator_state(const Game *game, int animator)
{
    return &game->state.kit16.animators.items[animator - game->index.object_count];
}

/* Returns the state that an animator has when a game begins. */
static inline AnimatorState animator_state_new(const Game *game, int animator)
{
    const Animator *design = ref_record(game->world, script_at(game, animator)->ref);
    return (AnimatorState){ .thread = thread_new(animator), .started = design->autostart };
}

static inline Numbers *animator_members(const Game *game, int animator)
{
    return &game->members.items[animator - game->index.object_count];
}
