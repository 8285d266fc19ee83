#include "remove.h"

#include "shelf.h"

#include "vrstudio/world/parentage.h"
#include "vrstudio/world/pieces.h"
#include "vrstudio/world/standing.h"

/* Returns, by id, whether each object is at one of those indices. The caller frees it. */
static bool *ids_at(const Area *area, const Numbers *indices)
{
    bool *marks = memory_new(sizeof(bool[MOST_ID + 1]));
    ARRAY_EACH (const int32_t, index, indices)
        marks[area->objects.items[*index].id] = true;
    return marks;
}

static bool names_any(const Numbers *ids, const bool *gone)
{
    ARRAY_EACH (const int32_t, id, ids)
        if (gone[*id])
            return true;
    return false;
}

static void strike_out(Numbers *ids, const bool *gone)
{
    int kept = 0;
    ARRAY_EACH (const int32_t, id, ids)
        if (!gone[*id])
            ids->items[kept++] = *id;
    ids->count = kept;
}

/* A group or instance that is turned or scaled, and the point about which. */
typedef struct {
    int32_t area, id;
    Vec3 pivot; /* in PIVOT_PARTS */
} Middle;

typedef ARRAY(Middle) Middles;

static Middles find_middles(const World *world)
{
    Middles middles = { 0 };
    Standings *standings = standings_new(world);
    ARRAY_EACH (const Area, area, &world->areas) {
        for (int i = 0; i < area->objects.count; i++) {
            const Object *object = &area->objects.items[i];
            bool scaled = object->type == OBJECT_INSTANCE &&
                          !vec3_equal(object->scale, vec3(FULL_SCALE, FULL_SCALE, FULL_SCALE));
            if (!shape_of(object->type)->holder || !(scaled || object_is_turned(object)))
                continue;
            Standing standing = standing_of(standings, area, i);
            if (!standing.empty)
                ARRAY_PUSH(&middles, (Middle){ area->id, object->id, standing.pivot });
        }
    }
    standings_free(standings);
    return middles;
}

/* Gives its old middle as a pivot to each whose middle has shifted, so that what is left of it stays put. */
static void keep_middles(Edit *edit, const Middles *before)
{
    if (!before->items)
        return;
    Middles now = find_middles(edit->world);
    const Middle *was = before->items;
    ARRAY_EACH (const Middle, middle, &now) { /* these are among those, in the same order */
        while (was->area != middle->area || was->id != middle->id)
            was++;
        if (vec3_equal(was->pivot, middle->pivot))
            continue;
        Object *holder = edit_change(edit, ref_find(edit->world, RECORD_OBJECT, was->area, was->id));
        holder->pivot =
            vec3(was->pivot.x / PIVOT_PARTS, was->pivot.y / PIVOT_PARTS, was->pivot.z / PIVOT_PARTS);
    }
    ARRAY_FREE(&now);
}

void objects_lift(Edit *edit, int32_t area, const Numbers *indices)
{
    const World *world = edit->world;
    const Area *home = world_area(world, area);
    bool *gone = ids_at(home, indices);
    Middles middles = find_middles(world);
    Parentage parentage = parentage_note(home);
    for (int i = indices->count - 1; i >= 0; i--)
        edit_plan_removal(edit, (RecordRef){ RECORD_OBJECT, area, indices->items[i] });
    edit_redo(edit);
    for (int i = 0; i < home->objects.count; i++)
        if (names_any(&home->objects.items[i].members, gone))
            strike_out(&((Object *)edit_change(edit, (RecordRef){ RECORD_OBJECT, area, i }))->members, gone);
    for (int i = 0; i < home->entrances.count; i++)
        if (home->entrances.items[i].with && gone[home->entrances.items[i].with])
            ((Entrance *)edit_change(edit, (RecordRef){ RECORD_ENTRANCE, area, i }))->with = 0;
    for (int i = 0; i < world->areas.count && area == GLOBALS_AREA; i++)
        if (names_any(&world->areas.items[i].globals, gone))
            strike_out(&((Area *)edit_change(edit, (RecordRef){ RECORD_AREA, 0, i }))->globals, gone);
    parentage_keep(edit, area, &parentage);
    keep_middles(edit, &middles);
    ARRAY_FREE(&middles);
    free(gone);
}

References instances_bereft(const World *world, int32_t area, const Numbers *indices)
{
    References bereft = { 0 };
    bool *gone = ids_at(world_area(world, area), indices);
    ARRAY_EACH (const Area, other, &world->areas) {
        for (int i = 0; i < other->objects.count; i++) {
            const Object *object = &other->objects.items[i];
            if (object->type == OBJECT_INSTANCE && (object->from ? object->from : other->id) == area &&
                gone[object->of] && !(other->id == area && gone[object->id]))
                ARRAY_PUSH(&bereft, (Reference){ { RECORD_OBJECT, area, object->of },
                                                 .from = { RECORD_OBJECT, other->id, i } });
        }
    }
    free(gone);
    return bereft;
}

/* A copy may itself hold instances of the objects, so it goes round until there are none. */
bool objects_spare_sources(Edit *edit, int32_t area, const Numbers *indices, Error *err)
{
    bool good = true;
    for (bool more = true; more && good;) {
        References bereft = instances_bereft(edit->world, area, indices);
        more = bereft.count > 0;
        good = shelve_sources(edit, GLOBALS_AREA, &bereft, err);
        ARRAY_FREE(&bereft);
    }
    return good;
}

void objects_remove(Edit *edit, int32_t area, const Numbers *indices)
{
    objects_spare_sources(edit, area, indices, NULL);
    objects_lift(edit, area, indices);
}

bool area_spare_sources(Edit *edit, int32_t area, Error *err)
{
    Numbers all = { 0 };
    for (int i = 0; area != GLOBALS_AREA && i < ref_count(edit->world, RECORD_OBJECT, area); i++)
        ARRAY_PUSH(&all, i);
    bool good = objects_spare_sources(edit, area, &all, err);
    ARRAY_FREE(&all);
    return good;
}
