#include "copies.h"

#include "state.h"
#include "vrstudio/fcl/kit16.h"

static int add_copy(WorldIndex *world_index, Script copy)
{
    int index = world_index->scripts.count;
    Script *instance = &world_index->scripts.items[copy.shown_by];
    copy.area_index = instance->area_index;
    ARRAY_PUSH(copy.object ? &instance->members : &instance->animators, index);
    ARRAY_PUSH(&world_index->scripts, copy);
    return index;
}

int copies_add_object(WorldIndex *world_index, const Occupant *occupant, int instance)
{
    const AreaIndex *home = &world_index->areas.items[find_area_index(world_index, occupant->home)];
    int original = home->first_object + (int)(occupant->object - home->area->objects.items);
    bool moveable = occupant->object->moveable || world_index->scripts.items[instance].moveable;
    return add_copy(world_index, (Script){ .ref = world_index->scripts.items[original].ref,
                                           .object = occupant->object,
                                           .moveable = moveable,
                                           .original = original,
                                           .shown_by = instance });
}

/* Copies are in the order of their originals. */
static int find_copy(const WorldIndex *world_index, const Numbers *copies, int original)
{
    for (int low = 0, high = copies->count; low < high;) {
        int middle = (low + high) / 2, found = world_index->scripts.items[copies->items[middle]].original;
        if (found == original)
            return copies->items[middle];
        if (found < original)
            low = middle + 1;
        else
            high = middle;
    }
    return NOBODY;
}

void copies_join_groups(WorldIndex *world_index)
{
    Script *scripts = world_index->scripts.items;
    ARRAY_EACH (Script, group, &world_index->scripts) {
        if (group->shown_by == NOBODY || group->object->type != OBJECT_GROUP)
            continue;
        ARRAY_EACH (const int32_t, member, &scripts[group->original].members) {
            int copy = find_copy(world_index, &scripts[group->shown_by].members, *member);
            if (copy != NOBODY)
                ARRAY_PUSH(&group->members, copy);
        }
    }
}

static void note_included(WorldIndex *world_index, int animator)
{
    const Script *script = &world_index->scripts.items[animator];
    ARRAY_EACH (const FclInstruction, instruction, &script->code.instructions) {
        FclOperand operand = fcl_operand(&script->code, instruction, 0);
        if (instruction->opcode != OP_INCLUDE || operand.form != FORM_NUMBER)
            continue;
        int object = find_object_index(&world_index->areas.items[script->area_index], operand.value);
        if (object != NOBODY && world_index->scripts.items[object].area_index == script->area_index)
            ARRAY_PUSH(&world_index->scripts.items[object].included_by, animator);
    }
}

static Numbers animators_of_source(const WorldIndex *world_index, int instance)
{
    const Script *scripts = world_index->scripts.items;
    Numbers animators = { 0 };
    ARRAY_EACH (const int32_t, part, &scripts[instance].members)
        ARRAY_EACH (const int32_t, animator, &scripts[scripts[*part].original].included_by)
            ARRAY_PUSH(&animators, *animator);
    numbers_sort(&animators);
    return animators;
}

void copies_add_animators(WorldIndex *world_index)
{
    int originals_end = world_index->scripts.count;
    for (int animator = world_index->object_count; animator < originals_end; animator++)
        note_included(world_index, animator);
    for (int instance = 0; instance < world_index->object_count; instance++) {
        if (world_index->scripts.items[instance].object->type != OBJECT_INSTANCE)
            continue;
        Numbers animators = animators_of_source(world_index, instance);
        for (int i = 0; i < animators.count && world_index->scripts.count - originals_end < MOST_SHOWN; i++) {
            int original = animators.items[i];
            if (i > 0 && original == animators.items[i - 1])
                continue;
            int copy = add_copy(world_index, (Script){ .ref = world_index->scripts.items[original].ref,
                                                       .original = original,
                                                       .shown_by = instance });
            ARRAY_PUSH(&world_index->areas.items[world_index->scripts.items[copy].area_index].animators,
                       copy);
        }
        ARRAY_FREE(&animators);
    }
}

int copy_known_as(const WorldIndex *world_index, int object)
{
    const Script *scripts = world_index->scripts.items;
    while (scripts[object].object && scripts[object].shown_by != NOBODY &&
           scripts[scripts[object].shown_by].object->of == scripts[object].object->id)
        object = scripts[object].shown_by;
    return object;
}

int copy_within(const WorldIndex *world_index, int instance, int original)
{
    const Script *scripts = world_index->scripts.items;
    for (; instance != NOBODY && original != NOBODY; instance = scripts[instance].shown_by) {
        const Script *holder = &scripts[instance];
        int copy = find_copy(world_index, scripts[original].object ? &holder->members : &holder->animators,
                             original);
        if (copy != NOBODY)
            return copy_known_as(world_index, copy);
    }
    return original;
}

int copy_with_id(const WorldIndex *world_index, const World *world, int instance, RecordKind kind, int32_t id)
{
    const Script *holder = &world_index->scripts.items[instance];
    if (holder->object->type != OBJECT_INSTANCE)
        return NOBODY;
    ARRAY_EACH (const int32_t, copy, kind == RECORD_OBJECT ? &holder->members : &holder->animators) {
        const Script *script = &world_index->scripts.items[*copy];
        if ((script->object ? script->object->id : ref_number(world, script->ref)) == id)
            return *copy;
    }
    return NOBODY;
}

static Affine stance_of(const Script *script)
{
    return script->turn ? *script->turn
                        : affine_shifted(&affine_none, vec3_sub(script->pos, script->object->pos), 1);
}

/* A place has been through the turns of the source's groups, which the instance may be in as well. So this
 * goes from where a part stands to where its copy does. */
Affine copy_placing(const WorldIndex *world_index, int script)
{
    int instance = world_index->scripts.items[script].shown_by;
    if (instance == NOBODY)
        return affine_none;
    const Script *scripts = world_index->scripts.items, *part = &scripts[scripts[instance].members.items[0]];
    Affine from = stance_of(&scripts[part->original]), to = stance_of(part);
    from = affine_inverse(&from);
    return affine_then(&from, &to);
}
