#include "vrstudio/world/parentage.h"

#include "../geometry/family.h"

#include "vrstudio/world/references.h"

static int32_t id_at(const Area *area, int index)
{
    return index == NO_GROUP ? NO_GROUP : area->objects.items[index].id;
}

Parentage parentage_note(const Area *area)
{
    Standings *standings = standings_new(NULL);
    const Numbers *turners = &family_of(standings, area)->turners;
    Numbers parents = turners->count ? group_parents(area) : (Numbers){ 0 };
    Parentage parentage = { 0 };
    for (int i = 0; i < parents.count; i++)
        ARRAY_PUSH(&parentage, (Descent){ id_at(area, i), id_at(area, parents.items[i]),
                                          id_at(area, turners->items[i]) });
    ARRAY_FREE(&parents);
    standings_free(standings);
    return parentage;
}

/* Returns the noted descents that are to be restored, and strikes them off. */
static Parentage find_strays(const Area *area, Parentage *before)
{
    Parentage now = parentage_note(area), strays = { 0 };
    ObjectIndex index = object_index_new(area);
    ARRAY_EACH (Descent, was, before) {
        int at = object_index_ref(&index, was->id).index;
        const Object *parent = object_index_find(&index, was->parent);
        if (at < 0 || at >= now.count || !parent || now.items[at].parent == was->parent ||
            now.items[at].turner == was->turner || numbers_find(&parent->members, was->id) < 0)
            continue;
        ARRAY_PUSH(&strays, *was);
        was->parent = NO_GROUP;
    }
    object_index_free(&index);
    ARRAY_FREE(&now);
    return strays;
}

/* The number of an object that has just been cut is left free for its return. */
static Numbers unnoted_numbers(const World *world, int32_t area, const Parentage *noted, int count)
{
    References claimed = { 0 };
    ARRAY_EACH (const Descent, descent, noted)
        ARRAY_PUSH(&claimed, (Reference){ .to = { RECORD_OBJECT, area, descent->id } });
    Numbers numbers = references_free_numbers(world, RECORD_OBJECT, area, count, &claimed);
    ARRAY_FREE(&claimed);
    return numbers;
}

/* No group that lists the object is smaller than one that has nothing else, and the later of equals wins. */
static void wrap(Edit *edit, int32_t area, Descent stray, int32_t id)
{
    Object group = object_blank(OBJECT_GROUP, id);
    ARRAY_PUSH(&group.members, stray.id);
    if (!edit->world->nested_groups)
        group_relist(world_area(edit->world, area), false, &group.members);
    edit_add(edit, RECORD_OBJECT, area, &group);
    ARRAY_FREE(&group.members);
    Object *parent = edit_change(edit, ref_find(edit->world, RECORD_OBJECT, area, stray.parent));
    ARRAY_PUSH(&parent->members, id);
}

/* A new group makes its parent larger, which may cost that another member. */
void parentage_keep(Edit *edit, int32_t area, Parentage *parentage)
{
    for (bool more = parentage->count > 0; more;) {
        Parentage strays = find_strays(world_area(edit->world, area), parentage);
        more = strays.count > 0;
        Numbers ids = more ? unnoted_numbers(edit->world, area, parentage, strays.count) : (Numbers){ 0 };
        for (int i = 0; i < min32(ids.count, strays.count); i++)
            wrap(edit, area, strays.items[i], ids.items[i]);
        ARRAY_FREE(&ids);
        ARRAY_FREE(&strays);
    }
    ARRAY_FREE(parentage);
}
