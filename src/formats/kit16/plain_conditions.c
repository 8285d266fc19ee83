/* In 1991 only a shape has a condition, and only one. So that of a group or an instance goes to each of its
 * parts, and an instance's parts get those of its source. */
#include "vrstudio/world/scripts.h"
#include "writer.h"

/* Returns a record's script with its names bound, as far as it makes sense, for fcl_free. */
static FclCode bound_code(Writer *writer, RecordRef ref)
{
    FclCode code = { 0 };
    FclMistakes mistakes = { 0 };
    fcl_skim(&kit16_language, script_text(writer->world, ref), &code, &mistakes);
    names_bind(&writer->names, ref, &code, &mistakes);
    ARRAY_FREE(&mistakes);
    return code;
}

static void give(Writer *writer, Plain *plain, RecordRef owner, Given condition)
{
    if (plain->object.type == OBJECT_GROUP)
        refuse(writer->problems, owner, "In 1991 a group has no condition; give it to the members");
    else if (plain->has_condition)
        refuse(writer->problems, owner,
               "In 1991 an object has one condition, and a part of this would need two");
    plain->has_condition = plain->object.type != OBJECT_GROUP;
    plain->condition = condition;
}

static void tell_of_sharing(Writer *writer, RecordRef ref, int parts)
{
    if (parts > 1)
        differ(writer->problems, ref, "In 1991 its condition runs once for each part that is hit in a frame");
}

void share_condition(Writer *writer, Plains *plains, const Numbers *places, const Plain *group)
{
    int given = 0;
    ARRAY_EACH (const int32_t, id, &group->object.members) {
        int place = places->items[*id];
        if (place)
            give(writer, &plains->items[place - 1], group->ref, (Given){ group->ref, group->object.id });
        given += place != 0;
    }
    if (!given)
        refuse(writer->problems, group->ref,
               "In 1991 a group has no condition, and this has no member to take it");
    tell_of_sharing(writer, group->ref, given);
}

/* Whether the instance shows that object of that area. */
static bool shows(const Showing *showing, int32_t area, int32_t id)
{
    for (const Occupant *copy = showing->instance + 1; copy < showing->end; copy++)
        if (copy->home == area && copy->object->id == id)
            return true;
    return false;
}

static bool shows_an_entrance(const Showing *showing, const Area *home)
{
    ARRAY_EACH (const Entrance, entrance, &home->entrances)
        if (entrance->with && shows(showing, home->id, entrance->with))
            return true;
    return false;
}

/* Whether an operand means, in the instance's area, what it does as the source's script runs there. */
static bool means_the_same(const Showing *showing, const Area *home, const FclCode *code,
                           const FclInstruction *instruction, int index)
{
    FclOperand operand = fcl_operand(code, instruction, index);
    const FclInstruction *operation = fcl_operation(code, operand);
    bool is_at_home = home->id == showing->instance->home;
    switch (operand_kind(instruction, index)) {
    case OPERAND_OBJECT:
        if (operation && operation->opcode == OP_SELF)
            return is_at_home || index + 1 == instruction->operand_count;
        return is_at_home && operand.form == FORM_NUMBER && instruction->opcode != OP_EXECUTE &&
               !shows(showing, home->id, operand.value);
    case OPERAND_ANIMATOR:
        return is_at_home;
    case OPERAND_ENTRANCE:
        return !shows_an_entrance(showing, home);
    default:
        return true;
    }
}

static bool can_borrow(Writer *writer, const Showing *showing, RecordRef script)
{
    FclCode code = bound_code(writer, script);
    bool can = true;
    ARRAY_EACH (const FclInstruction, instruction, &code.instructions)
        for (int i = 0; i < instruction->operand_count; i++)
            can =
                can && means_the_same(showing, world_area(writer->world, script.area), &code, instruction, i);
    fcl_free(&code);
    return can;
}

/* The copy of a whole source is known as the instance that shows it. */
static bool is_the_whole(const Showing *showing, const Occupant *copy)
{
    while (copy->shown_by != NO_INSTANCE && showing->all[copy->shown_by].object->of == copy->object->id)
        copy = &showing->all[copy->shown_by];
    return copy == showing->instance;
}

static bool is_animated(const Writer *writer, const Showing *showing)
{
    for (const Occupant *copy = showing->instance + 1; copy < showing->end; copy++)
        if (numbers_find(&writer->included[copy->home], copy->object->id) >= 0)
            return true;
    return false;
}

void give_instance_conditions(Writer *writer, const Showing *showing, Plain *parts, int count)
{
    RecordRef ref = showing->instance->ref;
    if (is_animated(writer, showing))
        refuse(writer->problems, ref, "In 1991 an instance cannot have its source's animator; use a copy");
    Plain *part = parts;
    for (const Occupant *copy = showing->instance; copy < showing->end; part += is_part(copy++)) {
        if (!copy->object->fcl)
            continue;
        const Area *home = world_area(writer->world, copy->home);
        RecordRef script = { RECORD_OBJECT, home->id, (int)(copy->object - home->objects.items) };
        bool is_whole = is_the_whole(showing, copy);
        if (copy != showing->instance &&
            !((is_whole || is_part(copy)) && can_borrow(writer, showing, script))) {
            refuse(writer->problems, ref,
                   "In 1991 its source's condition cannot be made to mean this instance's parts; use a copy");
            return;
        }
        for (int i = 0; is_whole && i < count; i++)
            give(writer, &parts[i], ref, (Given){ script, showing->instance->object->id });
        if (is_whole)
            tell_of_sharing(writer, ref, count);
        else
            give(writer, part, ref, (Given){ script, part->object.id });
    }
}

Numbers included_objects(Writer *writer, const Area *area)
{
    Numbers included = { 0 };
    for (RecordRef ref = { RECORD_ANIMATOR, area->id, 0 }; ref.index < area->animators.count; ref.index++) {
        FclCode code = bound_code(writer, ref);
        ARRAY_EACH (const FclInstruction, instruction, &code.instructions)
            if (instruction->opcode == OP_INCLUDE && fcl_operand(&code, instruction, 0).form == FORM_NUMBER)
                ARRAY_PUSH(&included, fcl_operand(&code, instruction, 0).value);
        fcl_free(&code);
    }
    return included;
}
