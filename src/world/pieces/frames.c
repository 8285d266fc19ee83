#include "frames.h"

#include "reframe.h"

#include "vrstudio/world/angles.h"
#include "vrstudio/world/group.h"
#include "vrstudio/world/references.h"

static bool is_taken(const Belongings *belongings, int32_t id)
{
    return belongings_have(belongings, RECORD_OBJECT, id);
}

bool descends_from(const Numbers *parents, int index, int group)
{
    while (index != NO_GROUP && index != group)
        index = parents->items[index];
    return index == group;
}

/* Returns the index of the group, or of its nearest ancestor, that is turned; or NO_GROUP. */
static int turner_from(const Area *area, const Numbers *parents, int group)
{
    while (group != NO_GROUP && !object_is_turned(&area->objects.items[group]))
        group = parents->items[group];
    return group;
}

/* Where groups overlap, a taken one would become the parent of a member whose own stays behind. */
static void add_rival_parents(const Belongings *belongings, const Area *area, const Numbers *parents,
                              Numbers *left)
{
    ObjectIndex index = object_index_new(area);
    for (int i = 0; i < area->objects.count; i++) {
        if (!is_taken(belongings, area->objects.items[i].id))
            continue;
        ARRAY_EACH (const int32_t, id, &area->objects.items[i].members) {
            int member = object_index_ref(&index, *id).index;
            int parent = member < 0 ? NO_GROUP : parents->items[member];
            if (parent != NO_GROUP && !is_taken(belongings, area->objects.items[parent].id) &&
                turner_from(area, parents, parent) != turner_from(area, parents, i) &&
                numbers_find(left, parent) < 0)
                ARRAY_PUSH(left, parent);
        }
    }
    object_index_free(&index);
}

Numbers turners_left(const Belongings *belongings, const Area *area, const Numbers *parents)
{
    Numbers turners = { 0 };
    for (int i = 0; i < area->objects.count; i++) {
        if (!is_taken(belongings, area->objects.items[i].id))
            continue;
        for (int at = parents->items[i]; at != NO_GROUP; at = parents->items[at]) {
            const Object *group = &area->objects.items[at];
            if (object_is_turned(group) && !is_taken(belongings, group->id) && numbers_find(&turners, at) < 0)
                ARRAY_PUSH(&turners, at);
        }
    }
    add_rival_parents(belongings, area, parents, &turners);
    return turners;
}

typedef struct {
    const Belongings *belongings;
    const Area *area;
    Area *into;
    Numbers parents;
    Numbers frames;  /* by index: the index in the piece of the one that stands for each group, or 0 */
    Numbers undoers; /* the indices of the groups whose frames undo their turns, for what is not in them */
} Framing;

static bool holds_all_taken(const Framing *framing, int group)
{
    for (int i = 0; i < framing->area->objects.count; i++)
        if (is_taken(framing->belongings, framing->area->objects.items[i].id) &&
            !descends_from(&framing->parents, i, group))
            return false;
    return true;
}

static void add_frames(Framing *framing, int root)
{
    const World *world = framing->belongings->world;
    const Area *area = framing->area;
    Numbers turners = turners_left(framing->belongings, area, &framing->parents);
    Numbers ids = references_free_numbers(world, RECORD_OBJECT, area->id, turners.count, NULL);
    Standings *standings = standings_new(world);
    for (int i = 0; i < ids.count && i < turners.count; i++) {
        int group = turners.items[i];
        bool undoes = descends_from(&framing->parents, root, group);
        if (undoes && holds_all_taken(framing, group))
            continue;
        Object frame = object_blank(OBJECT_GROUP, ids.items[i]);
        Vec3 pivot = standing_of(standings, area, group).pivot;
        frame.rot = area->objects.items[group].rot;
        frame.pivot = vec3(pivot.x / PIVOT_PARTS, pivot.y / PIVOT_PARTS, pivot.z / PIVOT_PARTS);
        if (undoes) {
            Affine turn = rot_as_turn(frame.rot), back = affine_inverse(&turn);
            frame.rot = turn_as_rot(&back);
            ARRAY_PUSH(&framing->undoers, group);
        }
        framing->frames.items[group] = framing->into->objects.count;
        ARRAY_PUSH(&framing->into->objects, frame);
    }
    standings_free(standings);
    ARRAY_FREE(&ids);
    ARRAY_FREE(&turners);
}

/* Lists the object, or the frame that stands for it, in each frame that is to turn it. */
static void frame_object(const Framing *framing, int index)
{
    const int32_t *frames = framing->frames.items, *parents = framing->parents.items;
    Object *taken = framing->into->objects.items;
    int32_t id = frames[index] ? taken[frames[index]].id : framing->area->objects.items[index].id;
    for (int at = parents[index]; at != NO_GROUP; at = parents[at])
        if (frames[at] && numbers_find(&framing->undoers, at) < 0)
            ARRAY_PUSH(&taken[frames[at]].members, id);
    ARRAY_EACH (const int32_t, group, &framing->undoers)
        if (!descends_from(&framing->parents, index, *group))
            ARRAY_PUSH(&taken[frames[*group]].members, id);
}

void take_frames_within(const Belongings *belongings, int root, World *piece)
{
    const Area *area = world_area(belongings->world, belongings->area);
    bool any = false;
    ARRAY_EACH (const Object, object, &area->objects)
        any |= object->members.count && object_is_turned(object);
    if (!any)
        return;
    Framing framing = { belongings, area, piece->areas.items, .parents = group_parents(area) };
    reframe_instances(belongings->world, framing.into);
    ARRAY_RESIZE(&framing.frames, area->objects.count);
    add_frames(&framing, root);
    for (int i = 0; i < area->objects.count; i++)
        if (framing.frames.items[i] || is_taken(belongings, area->objects.items[i].id))
            frame_object(&framing, i);
    ARRAY_FREE(&framing.undoers);
    ARRAY_FREE(&framing.frames);
    ARRAY_FREE(&framing.parents);
}

void take_frames(const Belongings *belongings, World *piece)
{
    take_frames_within(belongings, NO_GROUP, piece);
}
