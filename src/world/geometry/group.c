#include "vrstudio/world/group.h"

#include <assert.h>

static void push_all(Numbers *to, const Numbers *from)
{
    ARRAY_EACH (const int32_t, number, from)
        ARRAY_PUSH(to, *number);
}

/* Goes through groups. It serves any number of rounds, each of which costs only as much as it reaches. */
typedef struct GroupWalk {
    ObjectIndex index;
    int32_t *rounds; /* by id: the last in which it was reached */
    int32_t round;
    Numbers reached; /* the ids in this round */
} Walk;

static Walk walk_new(const Area *area)
{
    return (Walk){ object_index_new(area), .rounds = memory_new((MOST_ID + 1) * sizeof(int32_t)) };
}

static void walk_free(Walk *walk)
{
    object_index_free(&walk->index);
    free(walk->rounds);
    ARRAY_FREE(&walk->reached);
}

/* Begins a round that does not go through that object. */
static void walk_begin(Walk *walk, int32_t owner)
{
    walk->round++;
    walk->reached.count = 0;
    if (owner != NO_GROUP)
        walk->rounds[owner] = walk->round;
}

static void walk_reach(Walk *walk, const Numbers *ids)
{
    ARRAY_EACH (const int32_t, id, ids) {
        if (!object_index_find(&walk->index, *id) || walk->rounds[*id] == walk->round)
            continue;
        ARRAY_PUSH(&walk->reached, *id);
        walk->rounds[*id] = walk->round;
    }
}

/* Reaches those objects that exist, in order, and then all within them. */
static void walk_into(Walk *walk, const Numbers *ids)
{
    int next = walk->reached.count;
    walk_reach(walk, ids);
    while (next < walk->reached.count)
        walk_reach(walk, &object_index_find(&walk->index, walk->reached.items[next++])->members);
}

/* Finds the indices of those objects in one sweep of the area; false if that meets a group among them. */
static bool find_ungrouped(const Area *area, const Numbers *ids, Numbers *indices)
{
    bool *wanted = memory_new(sizeof(bool[MOST_ID + 1])), ungrouped = true;
    ARRAY_EACH (const int32_t, id, ids)
        if (*id >= 0 && *id <= MOST_ID)
            wanted[*id] = true;
    ARRAY_RESERVE(indices, ids->count);
    for (int i = 0; ungrouped && i < area->objects.count && indices->count < ids->count; i++) {
        if (!wanted[area->objects.items[i].id])
            continue;
        indices->items[indices->count++] = i;
        ungrouped = area->objects.items[i].type != OBJECT_GROUP;
    }
    free(wanted);
    return ungrouped;
}

Numbers group_expand(const Area *area, const Numbers *ids)
{
    Numbers indices = { 0 };
    const Object *only = ids->count == 1 ? area_object(area, ids->items[0]) : NULL;
    if (only && !only->members.count) /* as nearly every selection is, and it needs no sweep */
        ARRAY_PUSH(&indices, (int32_t)(only - area->objects.items));
    if (indices.count == ids->count || (!only && find_ungrouped(area, ids, &indices)))
        return indices;
    indices.count = 0;
    Walk walk = walk_new(area);
    walk_begin(&walk, NO_GROUP);
    walk_into(&walk, ids);
    for (int i = 0; i < area->objects.count; i++)
        if (walk.rounds[area->objects.items[i].id] == walk.round)
            ARRAY_PUSH(&indices, i);
    walk_free(&walk);
    return indices;
}

GroupWalk *group_walk_new(const Area *area)
{
    Walk walk = walk_new(area);
    return memory_copy(&walk, sizeof walk);
}

void group_walk_free(GroupWalk *walk)
{
    if (walk)
        walk_free(walk);
    free(walk);
}

int group_walk_find(const GroupWalk *walk, int32_t id)
{
    const Object *object = object_index_find(&walk->index, id);
    return object ? (int)(object - walk->index.area->objects.items) : -1;
}

Numbers group_walk_within(GroupWalk *walk, int32_t id)
{
    Numbers indices = { 0 };
    walk_begin(walk, NO_GROUP);
    walk_into(walk, &(Numbers){ &id, 1, 1 });
    ARRAY_EACH (const int32_t, reached, &walk->reached)
        ARRAY_PUSH(&indices, group_walk_find(walk, *reached));
    numbers_sort(&indices);
    return indices;
}

static void list_in_full(Walk *walk, int32_t owner, Numbers *members)
{
    walk_begin(walk, owner);
    walk_reach(walk, members);
    int listed = walk->reached.count;
    walk_begin(walk, owner);
    walk_into(walk, members);
    for (int i = listed; i < walk->reached.count; i++)
        ARRAY_PUSH(members, walk->reached.items[i]);
}

static bool leads_to(Walk *walk, const Object *group, int32_t id)
{
    walk_begin(walk, NO_GROUP);
    walk_into(walk, &group->members);
    return walk->rounds[id] == walk->round;
}

/* A group in a circle stays listed, and is not trusted to stand for anything. */
static void list_outermost(Walk *walk, int32_t owner, Numbers *members)
{
    Numbers inner = { 0 };
    ARRAY_EACH (const int32_t, id, members) {
        const Object *member = object_index_find(&walk->index, *id);
        if (member && member->members.count && !leads_to(walk, member, *id))
            push_all(&inner, &member->members);
    }
    walk_begin(walk, owner);
    walk_into(walk, &inner);
    int kept = 0;
    ARRAY_EACH (const int32_t, id, members)
        if (walk->rounds[*id] != walk->round)
            members->items[kept++] = *id;
    members->count = kept;
    ARRAY_FREE(&inner);
}

void group_relist(const Area *area, bool nested, Numbers *members)
{
    Walk walk = walk_new(area);
    (nested ? list_outermost : list_in_full)(&walk, NO_GROUP, members);
    walk_free(&walk);
}

void groups_relist(Area *area, bool nested, int first)
{
    Walk walk = walk_new(area);
    for (int i = first; i < area->objects.count; i++)
        (nested ? list_outermost : list_in_full)(&walk, area->objects.items[i].id,
                                                 &area->objects.items[i].members);
    walk_free(&walk);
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
        if (shape_of(object->type)->holder)
            continue;
        *bounds = found ? box_union(*bounds, object_box(object)) : object_box(object);
        found = true;
    }
    return found;
}

/* Takes away the parent that closes each circle. */
static void break_circles(Numbers *parents)
{
    int32_t *climbed_from = memory_new((size_t)(parents->count + 1) * sizeof *climbed_from);
    for (int start = 0; start < parents->count; start++) {
        for (int at = start; at != NO_GROUP && !climbed_from[at]; at = parents->items[at]) {
            climbed_from[at] = start + 1;
            if (parents->items[at] != NO_GROUP && climbed_from[parents->items[at]] == start + 1)
                parents->items[at] = NO_GROUP;
        }
    }
    free(climbed_from);
}

static bool has_group(const Area *area)
{
    ARRAY_EACH (const Object, object, &area->objects)
        if (object->type == OBJECT_GROUP)
            return true;
    return false;
}

Numbers group_parents(const Area *area)
{
    Numbers parents = { 0 }, sizes = { 0 };
    for (int i = 0; i < area->objects.count; i++)
        ARRAY_PUSH(&parents, NO_GROUP);
    if (!has_group(area))
        return parents;
    Walk walk = walk_new(area);
    ARRAY_EACH (const Object, group, &area->objects) {
        walk_begin(&walk, group->id);
        if (group->members.count)
            walk_into(&walk, &group->members);
        ARRAY_PUSH(&sizes, walk.reached.count);
        ARRAY_EACH (const int32_t, id, &group->members) {
            const Object *member = object_index_find(&walk.index, *id);
            int32_t *parent = member && member != group ? &parents.items[member - area->objects.items] : NULL;
            if (parent && (*parent == NO_GROUP || walk.reached.count <= sizes.items[*parent]))
                *parent = sizes.count - 1;
        }
    }
    break_circles(&parents);
    ARRAY_FREE(&sizes);
    walk_free(&walk);
    return parents;
}

int32_t group_outermost(const Area *area, int32_t id)
{
    const Object *object = area_object(area, id);
    if (!object)
        return id;
    Numbers parents = group_parents(area);
    assert(parents.items);
    int32_t at = (int32_t)(object - area->objects.items);
    while (parents.items[at] != NO_GROUP)
        at = parents.items[at];
    ARRAY_FREE(&parents);
    return area->objects.items[at].id;
}
