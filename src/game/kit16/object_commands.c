/* The commands that name an object. Given a group, each works on its members. */
#include "commands.h"

Targets targets_of(const Game *game, int object)
{
    const Object *design = object_design(game, object);
    const Numbers *members = design->type == OBJECT_GROUP ? &design->members : NULL;
    return (Targets){ .object = object,
                      .room = room_at(game, script_at(game, object)->room),
                      .members = members,
                      .count = members ? members->count : 1 };
}

bool targets_next(Targets *targets)
{
    while (targets->taken < targets->count) {
        int at = targets->taken++;
        if (targets->members)
            targets->object = room_object(targets->room, targets->members->items[at]);
        if (targets->object != NOBODY)
            return true;
    }
    return false;
}

/* Reads an object operand and the area after it; false, with a report, if there is nothing to work on. */
static bool find_targets(Step *step, int index, Targets *targets)
{
    int32_t id = operand_word(step, index);
    int room = operand_room(step, index + 1);
    if (room == NOBODY) {
        report(step, "There is no area %d, so the script stops there", operand_word(step, index + 1));
        return false;
    }
    const Room *found = room_at(step->game, room);
    int object = room_object(found, id);
    if (object == NOBODY) {
        report(step, "There is no object %d in area %d, so the script stops there", id, found->area->id);
        return false;
    }
    *targets = targets_of(step->game, object);
    if (targets->count == 0)
        report(step, "Group %d is empty, so the script stops there", id);
    charge(step, targets->count);
    return targets->count > 0;
}

TurnEnd change_objects(Step *step)
{
    int opcode = step->instruction->opcode;
    Targets targets;
    if (!find_targets(step, 0, &targets))
        return abandon(step);
    while (targets_next(&targets)) {
        ObjectState *object = object_state(step->game, targets.object);
        object->invisible = opcode == OP_TOGVIS ? !object->invisible : opcode != OP_VIS;
        object->destroyed |= opcode == OP_DESTROY;
        stage_update(step->game, targets.object);
        scene_changed(step->game);
        combine(step);
    }
    return TURN_GOES_ON;
}

/* Each member of a group answers in turn, so the last has the last word. */
TurnEnd test_objects(Step *step)
{
    int opcode = step->instruction->opcode;
    Targets targets;
    if (!find_targets(step, 0, &targets))
        return abandon(step);
    while (targets_next(&targets)) {
        const ObjectState *object = object_state(step->game, targets.object);
        answer(step,
               opcode == OP_IS_DESTROYED ? object->destroyed : object->invisible == (opcode == OP_IS_INVIS));
    }
    return TURN_GOES_ON;
}

TurnEnd get_position(Step *step)
{
    Targets targets;
    if (!find_targets(step, 1, &targets))
        return abandon(step);
    Axis axis = (Axis)(step->instruction->opcode - OP_GETXPOS);
    int32_t least = INT32_MAX;
    while (targets_next(&targets))
        if (object_design(step->game, targets.object)->type != OBJECT_GROUP)
            least = min32(least, object_box_now(step->game, targets.object).min.axis[axis]);
    if (least == INT32_MAX) {
        report(step, "Group %d has no shapes, so the script stops there", operand_word(step, 1));
        return abandon(step);
    }
    step->game->state.variables[(uint8_t)operand(step, 0).value] = least;
    return TURN_GOES_ON;
}

TurnEnd execute(Step *step)
{
    const Room *room = current_room(step->game);
    int object = room_object(room, operand_word(step, 0));
    if (object == NOBODY) {
        report(step, "There is no object %d in area %d to EXECUTE", operand_word(step, 0), room->area->id);
        return TURN_FINISHES;
    }
    step->thread->script = object;
    step->thread->next = 0;
    return TURN_GOES_ON;
}
