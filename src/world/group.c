#include "vrstudio/world/group.h"

static void push_all(Numbers *to, const Numbers *from)
{
    ARRAY_EACH (const int32_t, number, from)
        ARRAY_PUSH(to, *number);
}

Numbers group_expand(const Area *area, const Numbers *ids)
{
    ObjectIndex index = object_index_new(area);
    bool *reached = memory_new((size_t)area->objects.count + 1);
    Numbers waiting = { 0 };
    push_all(&waiting, ids);
    while (waiting.count) {
        const Object *object = object_index_find(&index, waiting.items[--waiting.count]);
        if (!object || reached[object - area->objects.items])
            continue;
        reached[object - area->objects.items] = true;
        push_all(&waiting, &object->members);
    }
    Numbers indices = { 0 };
    for (int i = 0; i < area->objects.count; i++)
        if (reached[i])
            ARRAY_PUSH(&indices, i);
    ARRAY_FREE(&waiting);
    free(reached);
    object_index_free(&index);
    return indices;
}

void group_complete(const Area *area, Numbers *members)
{
    Numbers within = group_expand(area, members);
    bool *listed = memory_new(MOST_ID + 1);
    ARRAY_EACH (const int32_t, id, members)
        listed[*id] = true;
    ARRAY_EACH (const int32_t, index, &within)
        if (!listed[area->objects.items[*index].id])
            ARRAY_PUSH(members, area->objects.items[*index].id);
    free(listed);
    ARRAY_FREE(&within);
}

void group_spread_mark(const Area *area, int index, bool *marks)
{
    int32_t id = area->objects.items[index].id;
    Numbers within = group_expand(area, &(Numbers){ &id, 1, 1 });
    ARRAY_EACH (const int32_t, member, &within)
        marks[*member] = marks[index];
    ARRAY_FREE(&within);
}

bool group_bounds(const Area *area, const Numbers *indices, Box *bounds)
{
    bool found = false;
    ARRAY_EACH (const int32_t, index, indices) {
        const Object *object = &area->objects.items[*index];
        if (object->type == OBJECT_GROUP)
            continue;
        *bounds = found ? box_union(*bounds, object_box(object)) : object_box(object);
        found = true;
    }
    return found;
}

int32_t group_outermost(const Area *area, int32_t id)
{
    const Object **holders = memory_new((MOST_ID + 1) * sizeof *holders);
    ARRAY_EACH (const Object, group, &area->objects)
        ARRAY_EACH (const int32_t, member, &group->members)
            holders[*member] = group;
    while (holders[id]) {
        int32_t outer = holders[id]->id;
        holders[id] = NULL; /* so that a circle ends */
        id = outer;
    }
    free(holders);
    return id;
}
