/* The checks that an edit must pass. */
#include "changes.h"

#include "vrstudio/world/edition.h"
#include "vrstudio/world/entrances.h"
#include "vrstudio/world/standing.h"

#include <string.h>

/* A 1991 world may have objects outside its areas. Those may stay there, but no other may join them. */
static bool strays(const Edit *edit, const Change *change)
{
    if (change->kind == CHANGE_REMOVED || change->ref.kind != RECORD_OBJECT)
        return false;
    Box bounds = world_bounds(edit->world);
    if (box_contains(bounds, object_box(live_record(edit, change->ref))))
        return false;
    return change->kind == CHANGE_ADDED ||
           box_contains(bounds, change->other ? object_box(change->other)
                                              : box_at(change->adjustment.pos, change->adjustment.size));
}

/* The box of a turned object says little of where it stands, and a tilted one often dips into the ground. So
 * it is enough that some of it is in the area. */
static bool stands_within(Standings *standings, const Area *area, const Object *object, Box bounds)
{
    Standing standing = standing_of(standings, area, (int)(object - area->objects.items));
    return affine_is_shift(&standing.whole)
               ? box_contains(bounds, standing.box)
               : box_overlaps(bounds, affine_bounds(&standing.whole, standing.box, 1));
}

/* Of those that strayed at any time in the edit: pairs of an area's id and an object's. */
static bool check_strays(const World *world, const Numbers *strayed, Error *err)
{
    Box bounds = world_bounds(world);
    Standings *standings = standings_new(world);
    bool good = true;
    for (int i = 0; good && i < strayed->count; i += 2) {
        const Area *area = world_area(world, strayed->items[i]);
        const Object *object = area ? area_object(area, strayed->items[i + 1]) : NULL;
        if (object && !stands_within(standings, area, object, bounds))
            good = error_set(err, "The %s would leave the area, which runs from 0 to %d, and up to %d",
                             object_type_names[object->type], bounds.max.x, bounds.max.y);
    }
    standings_free(standings);
    return good;
}

/* Whether an object differs from what it was in nothing but its script, as thousands do after a renaming. */
static bool is_only_rewritten(const Edit *edit, const Change *change)
{
    if (change->ref.kind != RECORD_OBJECT || world_edition(edit->world)->conform)
        return false;
    const Object *after = live_record(edit, change->ref);
    Object alike;
    memcpy(&alike, change->other, sizeof alike);
    alike.fcl = after->fcl;
    return memcmp((const uint8_t *)&alike, (const uint8_t *)after, sizeof alike) == 0;
}

static void conform(const Edit *edit, const Change *change, const void *before)
{
    const Edition *edition = world_edition(edit->world);
    if (edition->conform)
        edition->conform(edit->world, change->ref.kind, before, live_record(edit, change->ref));
}

/* What a commit has found so far. */
typedef struct {
    Edit *edit;
    bool idle;                       /* nothing differs from what it was */
    const Field *pos, *size, *pivot; /* of an object */
    RecordType script;               /* an object, as if it had no other field */
    Error *err;
} Commit;

/* Each settle_ function tidies and checks a change just after it is made, which is when its ref is good. */

static bool settle_alteration(Commit *commit, const Change *change)
{
    Edit *edit = commit->edit;
    const RecordType *type = is_only_rewritten(edit, change) ? &commit->script : ref_type(change->ref.kind);
    void *record = live_record(edit, change->ref);
    record_tidy_head(type, record);
    conform(edit, change, change->other);
    edit->growth += record_head_size(type, record) - record_head_size(type, change->other);
    commit->idle = commit->idle && record_heads_equal(type, change->other, record);
    return record_check_head(type, record, commit->err) &&
           edition_check(edit->world, change->ref, commit->err);
}

static bool settle_addition(Commit *commit, const Change *change)
{
    Edit *edit = commit->edit;
    const RecordType *type = ref_type(change->ref.kind);
    void *record = live_record(edit, change->ref);
    record_tidy(type, record);
    conform(edit, change, NULL);
    edit->growth += record_size(type, record);
    commit->idle = false;
    return record_check(type, record, commit->err) && edition_check(edit->world, change->ref, commit->err);
}

static bool settle_removal(Commit *commit, const Change *change)
{
    commit->edit->growth -= record_size(ref_type(change->ref.kind), change->other);
    commit->idle = false;
    return true;
}

static bool settle_adjustment(Commit *commit, const Change *change)
{
    const Object *object = live_record(commit->edit, change->ref);
    const Adjustment *was = &change->adjustment;
    bool same_box = vec3_equal(was->pos, object->pos) && vec3_equal(was->size, object->size);
    bool same_pivot = vec3_equal(was->pivot, object->pivot);
    commit->idle = commit->idle && same_box && same_pivot && !memcmp(was->shades, object->shades, MOST_FACES);
    return (same_box || (field_check(commit->pos, object, commit->err) &&
                         field_check(commit->size, object, commit->err))) &&
           (same_pivot || field_check(commit->pivot, object, commit->err));
}

static bool (*const settlers[])(Commit *commit, const Change *change) = {
    [CHANGE_ALTERED] = settle_alteration,
    [CHANGE_ADDED] = settle_addition,
    [CHANGE_REMOVED] = settle_removal,
    [CHANGE_ADJUSTED] = settle_adjustment,
};

/* Checks the length and ids of each list that was touched, once. */
static bool check_lists(const Edit *edit, Error *err)
{
    bool checked[RECORD_KIND_COUNT][GLOBALS_AREA + 1] = { 0 };
    ARRAY_EACH (const Change, change, &edit->changes) {
        RecordRef ref = change->ref;
        bool *done = &checked[ref.kind][(uint8_t)ref.area];
        if (*done || ref.kind == RECORD_WORLD || change->kind == CHANGE_ADJUSTED)
            continue;
        const void *holder = ref_holder(edit->world, ref);
        if (holder && !field_check(ref_list(ref.kind), holder, err))
            return false;
        *done = true;
    }
    return true;
}

bool edit_commit(Edit *edit, Error *err)
{
    entrances_follow(edit);
    bool good = check_lists(edit, err) && record_check_head(&world_record, edit->world, err);
    Commit commit = { edit,
                      .idle = true,
                      .pos = field_find(&object_record, "pos"),
                      .size = field_find(&object_record, "size"),
                      .pivot = field_find(&object_record, "pivot"),
                      .script = { .fields = field_find(&object_record, "fcl"), .field_count = 1 },
                      .err = err };
    Numbers strayed = { 0 };
    rewind_changes(edit);
    for (int i = 0; good && i < edit->changes.count; i++) {
        const Change *change = reach_change(edit, i);
        good = settlers[change->kind](&commit, change);
        if (good && strays(edit, change)) {
            ARRAY_PUSH(&strayed, change->ref.area);
            ARRAY_PUSH(&strayed, ref_number(edit->world, change->ref));
        }
    }
    good = good && standings_check(edit->world, &(RecordRef){ 0 }, err) &&
           check_strays(edit->world, &strayed, err);
    ARRAY_FREE(&strayed);
    close_edit(edit);
    if (!good || commit.idle)
        edit_cancel(edit);
    return good;
}
