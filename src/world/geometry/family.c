#include "family.h"

Standings *standings_new(const World *world)
{
    return memory_copy(&(Standings){ .world = world }, sizeof(Standings));
}

static void family_free(Family *family)
{
    ARRAY_EACH (Notes *, notes, &family->notes) {
        if (*notes)
            ARRAY_FREE(&(*notes)->within);
        free(*notes);
    }
    ARRAY_FREE(&family->notes);
    ARRAY_FREE(&family->turners);
    group_walk_free(family->walk);
    free(family);
}

void standings_free(Standings *standings)
{
    if (!standings)
        return;
    ARRAY_EACH (Family *, family, &standings->families)
        family_free(*family);
    ARRAY_FREE(&standings->families);
    free(standings);
}

static bool has_turned_group(const Area *area)
{
    ARRAY_EACH (const Object, object, &area->objects)
        if (object->type == OBJECT_GROUP && object_is_turned(object))
            return true;
    return false;
}

/* Each climb shortens the way for those that follow, so a long line of groups is climbed once. */
static Numbers find_turners(const Area *area)
{
    Numbers up = group_parents(area);
    for (int start = 0; start < up.count; start++) {
        int turner = up.items[start];
        while (turner != NO_GROUP && !object_is_turned(&area->objects.items[turner]))
            turner = up.items[turner];
        for (int at = start; at != turner;) {
            int next = up.items[at];
            up.items[at] = turner;
            at = next;
        }
    }
    return up;
}

Family *family_of(Standings *standings, const Area *area)
{
    ARRAY_EACH (Family *, known, &standings->families)
        if ((*known)->area == area)
            return *known;
    Family family = { .area = area };
    if (has_turned_group(area))
        family.turners = find_turners(area);
    ARRAY_PUSH(&standings->families, memory_copy(&family, sizeof family));
    return standings->families.items[standings->families.count - 1];
}

Notes *member_notes(Member member)
{
    ARRAY_RESIZE(&member.family->notes, member.family->area->objects.count);
    Notes **notes = &member.family->notes.items[member.index];
    if (!*notes)
        *notes = memory_new(sizeof **notes);
    return *notes;
}

static GroupWalk *walk_of(Family *family)
{
    if (!family->walk)
        family->walk = group_walk_new(family->area);
    return family->walk;
}

const Numbers *member_within(Member member)
{
    Notes *notes = member_notes(member);
    if (!notes->within.count)
        notes->within = group_walk_within(walk_of(member.family), member_object(member)->id);
    return &notes->within;
}

int member_turner(Member member)
{
    return member.family->turners.count ? member.family->turners.items[member.index] : NO_GROUP;
}

Member member_source(Standings *standings, Member instance)
{
    const Object *object = member_object(instance);
    const Area *home = instance.family->area;
    const Area *area =
        !object->from || object->from == home->id ? home : world_area(standings->world, object->from);
    Family *family = area ? family_of(standings, area) : NULL;
    int index = family ? group_walk_find(walk_of(family), object->of) : -1;
    return (Member){ index < 0 ? NULL : family, index };
}

RecordRef instance_source(const World *world, int32_t area, const Object *instance)
{
    return ref_find(world, RECORD_OBJECT, instance->from ? instance->from : area, instance->of);
}
