/* The commands that name an object. Given a group, each works on its members. */
#include "../collision/area_solids.h"
#include "../display/scenery.h"
#include "../display/snapshot.h"
#include "commands.h"
#include "members.h"
#include "view.h"
#include "vrstudio/fcl/kit16.h"

static bool is_group(const Game *game, int object)
{
    return object_design(game, object)->type == OBJECT_GROUP;
}

static void add_targets(const Game *game, int object, bool looks_in, Numbers *targets)
{
    if (!object_is_holder(game, object) || (is_group(game, object) && !looks_in)) {
        ARRAY_PUSH(targets, object);
        return;
    }
    Numbers shapes = shapes_within(&game->index, object);
    ARRAY_EACH (const int32_t, shape, &shapes)
        ARRAY_PUSH(targets, *shape);
    ARRAY_FREE(&shapes);
}

Numbers targets_of(const Game *game, int object)
{
    Numbers targets = { 0 };
    if (!is_group(game, object) || game->world->nested_groups)
        add_targets(game, object, true, &targets);
    else
        ARRAY_EACH (const int32_t, member, &script_at(game, object)->members)
            add_targets(game, *member, false, &targets);
    return targets;
}

Numbers shapes_of(const Game *game, int object)
{
    Numbers targets = targets_of(game, object);
    int kept = 0;
    ARRAY_EACH (const int32_t, target, &targets)
        if (!is_group(game, *target))
            targets.items[kept++] = *target;
    targets.count = kept;
    return targets;
}

/* Reads an object operand and the area after it. Returns NOBODY, with a report, if there is nothing to work
 * on. */
static int find_object(Step *step, int index)
{
    int32_t id = operand_word(step, index);
    int area_index = operand_area(step, index);
    if (area_index == NOBODY) {
        report(step, "There is no area %d, so the script stops there", operand_word(step, index + 1));
        return NOBODY;
    }
    const AreaIndex *found = area_index_at(step->game, area_index);
    int object = operand_object(step, index);
    if (object == NOBODY) {
        report(step, "There is no object %d in area %d, so the script stops there", id, found->area->id);
        return NOBODY;
    }
    int members = object_design(step->game, object)->members.count;
    if (is_group(step->game, object) && members == 0) {
        report(step, "Group %d is empty, so the script stops there", id);
        return NOBODY;
    }
    return object;
}

/* Does something to each target of an operand. */
static TurnEnd for_targets(Step *step, int index, void (*act)(Step *step, int target))
{
    int object = find_object(step, index);
    if (object == NOBODY)
        return abandon(step);
    Numbers targets = targets_of(step->game, object);
    charge(step, max32(targets.count, object_design(step->game, object)->members.count));
    ARRAY_EACH (const int32_t, target, &targets)
        act(step, *target);
    ARRAY_FREE(&targets);
    return TURN_GOES_ON;
}

static void change_one(Step *step, int target)
{
    int opcode = step->instruction->opcode;
    ObjectState *object = object_state(step->game, target);
    object->invisible = opcode == OP_TOGVIS ? !object->invisible : opcode != OP_VIS;
    object->destroyed |= opcode == OP_DESTROY;
    solid_update(step->game, target);
    scene_changed(step->game);
    combine(step);
}

TurnEnd change_objects(Step *step)
{
    return for_targets(step, 0, change_one);
}

static void test_one(Step *step, int target)
{
    int opcode = step->instruction->opcode;
    const ObjectState *object = object_state(step->game, target);
    answer(step,
           opcode == OP_IS_DESTROYED ? object->destroyed : object->invisible == (opcode == OP_IS_INVIS));
}

/* Each member of a group answers in turn, so the last has the last word. */
TurnEnd test_objects(Step *step)
{
    return for_targets(step, 0, test_one);
}

/* One that is carried already keeps its place. */
TurnEnd give(Step *step)
{
    Game *game = step->game;
    int object = find_object(step, 0);
    if (object == NOBODY)
        return abandon(step);
    int32_t last = 0;
    for (int other = 0; other < game->index.object_count; other++)
        last = max32(last, object_state(game, other)->carried);
    charge(step, game->index.object_count);
    if (!object_state(game, object)->carried)
        object_state(game, object)->carried = min32(last + 1, MOST_INDEX);
    return for_targets(step, 0, change_one);
}

TurnEnd take(Step *step)
{
    int object = find_object(step, 0);
    if (object == NOBODY)
        return abandon(step);
    object_state(step->game, object)->carried = 0;
    return combine(step);
}

TurnEnd test_carried(Step *step)
{
    int object = find_object(step, 0);
    return object == NOBODY ? abandon(step) : answer(step, object_state(step->game, object)->carried);
}

/* What it wears already goes on playing, so that a condition may say so in every frame. */
static void dress_one(Step *step, int target)
{
    Game *game = step->game;
    Costume *costume = &object_state(game, target)->costume;
    int32_t picture = operand_word(step, 0);
    if (costume->picture == picture)
        return;
    *costume = (Costume){ picture, picture ? snapshot_time(game) : 0 };
    scenery_stir(game, target);
    scene_changed(game);
}

TurnEnd wear(Step *step)
{
    int32_t picture = operand_word(step, 0);
    if (picture && !bitmap_find(&step->game->world->pictures, picture)) {
        report(step, "There is no picture %d to wear", picture);
        return combine(step);
    }
    TurnEnd end = for_targets(step, 1, dress_one);
    return end == TURN_GOES_ON ? combine(step) : end;
}

TurnEnd get_position(Step *step)
{
    int object = find_object(step, 1);
    if (object == NOBODY)
        return abandon(step);
    Numbers shapes = shapes_of(step->game, object);
    bool found = shapes.count > 0;
    charge(step, max32(shapes.count, object_design(step->game, object)->members.count));
    if (found)
        step->game->state.variables[(uint8_t)operand(step, 0).value] =
            members_box(step->game, &shapes).min.axis[step->instruction->opcode - OP_GETXPOS];
    else
        report(step, "Group %d has no shapes, so the script stops there", operand_word(step, 1));
    ARRAY_FREE(&shapes);
    return found ? TURN_GOES_ON : abandon(step);
}

TurnEnd execute(Step *step)
{
    const AreaIndex *area_index = area_index_at(step->game, operand_area(step, 0));
    int object = operand_object(step, 0);
    if (object == NOBODY) {
        report(step, "There is no object %d in area %d to EXECUTE", operand_word(step, 0),
               area_index->area->id);
        return TURN_FINISHES;
    }
    step->thread->script = object;
    step->thread->next = 0;
    return TURN_GOES_ON;
}
