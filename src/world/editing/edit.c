/* Each change holds the value that is out of the world, so undo and redo are the same act: an exchange. */
#include "vrstudio/world/edit.h"

#include "vrstudio/world/edition.h"
#include "vrstudio/world/entrances.h"
#include "vrstudio/world/standing.h"

#include <string.h>

static void *live_record(const Edit *edit, RecordRef ref)
{
    return (void *)ref_record(edit->world, ref);
}

/* Moves a record into its list, or out of it, and leaves zeros behind. */
static void transfer(const Edit *edit, Change *change, bool inwards)
{
    const Field *field = ref_list(change->ref.kind);
    void *holder = (void *)ref_holder(edit->world, change->ref);
    size_t size = field->type->size;
    int index = change->ref.index;
    AnyArray list = field_array(field, holder);
    if (inwards) {
        list.items = array_reserve(list.items, &list.capacity, list.count + 1, size);
        array_open(list.items, &list.count, index, size);
        memcpy((uint8_t *)list.items + (size_t)index * size, change->other, size);
        memset(change->other, 0, size);
    } else {
        memcpy(change->other, field_item(field, holder, index), size);
        array_close(list.items, &list.count, index, size);
    }
    field_set_array(field, holder, list);
}

static void exchange(const Edit *edit, Change *change, bool forwards)
{
    if (change->kind == CHANGE_ALTERED)
        record_swap_heads(ref_type(change->ref.kind), live_record(edit, change->ref), change->other);
    else
        transfer(edit, change, forwards == (change->kind == CHANGE_ADDED));
}

/* `other` is whole before the change is listed, and `made` counts it only once the world has it. So wherever
 * memory runs out, undoing what is made leaves a sound world. */
static void list_change(Edit *edit, ChangeKind kind, RecordRef ref, void *other)
{
    ARRAY_PUSH(&edit->changes, (Change){ kind, ref, other });
    if (edit->open)
        return;
    edit->open = true;
    edit->outer = edit->world->open_edit;
    edit->world->open_edit = edit;
}

static void close_edit(Edit *edit)
{
    if (edit->open)
        edit->world->open_edit = edit->outer;
    edit->open = false;
}

static Change *make_next(Edit *edit)
{
    exchange(edit, &edit->changes.items[edit->made], true);
    return &edit->changes.items[edit->made++];
}

Edit edit_begin(World *world)
{
    return (Edit){ .world = world };
}

void *edit_change(Edit *edit, RecordRef ref)
{
    void *record = live_record(edit, ref);
    void *before = memory_new(ref_type(ref.kind)->size);
    record_copy_head(ref_type(ref.kind), before, record);
    list_change(edit, CHANGE_ALTERED, ref, before);
    edit->made++;
    return record;
}

void edit_replace(Edit *edit, RecordRef ref, const void *record)
{
    const RecordType *type = ref_type(ref.kind);
    void *live = edit_change(edit, ref);
    void *values = memory_new(type->size);
    record_copy_head(type, values, record);
    record_swap_heads(type, live, values);
    memory_swap(record_comments(type, live), record_comments(type, values), sizeof(Bytes));
    record_free(type, values);
    free(values);
}

void *edit_insert(Edit *edit, RecordRef ref, const void *record)
{
    void *copy = memory_new(ref_type(ref.kind)->size);
    record_copy(ref_type(ref.kind), copy, record);
    list_change(edit, CHANGE_ADDED, ref, copy);
    make_next(edit);
    return live_record(edit, ref);
}

void *edit_add(Edit *edit, RecordKind kind, int32_t area, const void *record)
{
    return edit_insert(edit, (RecordRef){ kind, area, ref_count(edit->world, kind, area) }, record);
}

void edit_remove(Edit *edit, RecordRef ref)
{
    list_change(edit, CHANGE_REMOVED, ref, memory_new(ref_type(ref.kind)->size));
    make_next(edit);
}

void edit_undo(Edit *edit)
{
    while (edit->made > 0)
        exchange(edit, &edit->changes.items[--edit->made], false);
}

void edit_redo(Edit *edit)
{
    while (edit->made < edit->changes.count)
        make_next(edit);
}

/* Whether no change disturbs the ref or the new value of one before it. So it is with most changes to a whole
 * selection: any removals come first, and then objects of one area, each once and in order. */
static bool changes_stand_apart(const Edit *edit)
{
    const Change *last = NULL;
    ARRAY_EACH (const Change, change, &edit->changes) {
        if (change->kind == CHANGE_REMOVED && !last)
            continue;
        if (change->kind == CHANGE_REMOVED || change->ref.kind != RECORD_OBJECT ||
            (last && (change->ref.area != last->ref.area || change->ref.index <= last->ref.index)))
            return false;
        last = change;
    }
    return true;
}

/* Makes ready to go through the changes with reach_change. */
static void rewind_changes(Edit *edit)
{
    if (!changes_stand_apart(edit))
        edit_undo(edit);
}

static const Change *reach_change(Edit *edit, int index)
{
    return index < edit->made ? &edit->changes.items[index] : make_next(edit);
}

void edit_review(Edit *edit, ChangeVisitor *visit, void *context)
{
    rewind_changes(edit);
    for (int i = 0; i < edit->changes.count; i++) {
        const Change *change = reach_change(edit, i);
        visit(context, change->ref, change->kind == CHANGE_ADDED ? NULL : change->other,
              change->kind == CHANGE_REMOVED ? NULL : live_record(edit, change->ref));
    }
}

void edit_take_back_open(World *world)
{
    while (world->open_edit) {
        edit_undo(world->open_edit);
        close_edit(world->open_edit);
    }
}

/* A 1991 world may have objects outside its areas. Those may stay there, but no other may join them. */
static bool strays(const Edit *edit, const Change *change)
{
    if (change->kind == CHANGE_REMOVED || change->ref.kind != RECORD_OBJECT)
        return false;
    Box bounds = world_bounds(edit->world);
    return !box_contains(bounds, object_box(live_record(edit, change->ref))) &&
           (change->kind == CHANGE_ADDED || box_contains(bounds, object_box(change->other)));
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

/* Checks a change just after it is made, which is when its ref is good. */
static bool check_change(const Edit *edit, const Change *change, Error *err)
{
    if (change->kind == CHANGE_REMOVED)
        return true;
    const RecordType *type = ref_type(change->ref.kind);
    const void *before = change->kind == CHANGE_ALTERED ? change->other : NULL;
    const void *after = live_record(edit, change->ref);
    return (before ? record_check_head(type, after, err) : record_check(type, after, err)) &&
           edition_check(edit->world, change->ref, err);
}

static void tidy_change(const Edit *edit, const Change *change)
{
    if (change->kind == CHANGE_REMOVED)
        return;
    const Edition *edition = world_edition(edit->world);
    const void *before = change->kind == CHANGE_ALTERED ? change->other : NULL;
    void *record = live_record(edit, change->ref);
    (before ? record_tidy_head : record_tidy)(ref_type(change->ref.kind), record);
    if (edition->conform)
        edition->conform(edit->world, change->ref.kind, before, record);
}

static bool is_idle(const Edit *edit, const Change *change)
{
    return change->kind == CHANGE_ALTERED &&
           record_heads_equal(ref_type(change->ref.kind), change->other, live_record(edit, change->ref));
}

static int64_t growth_of(const Edit *edit, const Change *change)
{
    const RecordType *type = ref_type(change->ref.kind);
    if (change->kind == CHANGE_REMOVED)
        return -record_size(type, change->other);
    const void *after = live_record(edit, change->ref);
    return change->kind == CHANGE_ADDED
               ? record_size(type, after)
               : record_head_size(type, after) - record_head_size(type, change->other);
}

/* Whether it does no more than move, stretch or paint an object, in an edition with no rules of its own for
 * that. So it is with most changes to thousands, and then only the box is left to check. */
static bool is_slight(const Edit *edit, const Change *change)
{
    const Edition *edition = world_edition(edit->world);
    if (change->kind != CHANGE_ALTERED || change->ref.kind != RECORD_OBJECT || edition->conform ||
        edition->check)
        return false;
    const Object *before = change->other, *after = live_record(edit, change->ref);
    Object alike;
    memcpy(&alike, before, sizeof alike);
    alike.pos = after->pos;
    alike.size = after->size;
    memcpy(alike.shades, after->shades, sizeof alike.shades);
    alike.fcl = after->fcl;
    return memcmp((const uint8_t *)&alike, (const uint8_t *)after, sizeof alike) == 0 &&
           strcmp(string_or_empty(before->fcl), string_or_empty(after->fcl)) == 0;
}

/* Checks the length and ids of each list that was touched, once. */
static bool check_lists(const Edit *edit, Error *err)
{
    bool checked[RECORD_KIND_COUNT][GLOBALS_AREA + 1] = { 0 };
    ARRAY_EACH (const Change, change, &edit->changes) {
        RecordRef ref = change->ref;
        const void *holder = ref_holder(edit->world, ref);
        bool *done = &checked[ref.kind][(uint8_t)ref.area];
        if (ref.kind != RECORD_WORLD && holder && !*done && !field_check(ref_list(ref.kind), holder, err))
            return false;
        *done = true;
    }
    return true;
}

bool edit_commit(Edit *edit, Error *err)
{
    entrances_follow(edit);
    bool good = check_lists(edit, err) && record_check_head(&world_record, edit->world, err);
    bool idle = true;
    Numbers strayed = { 0 };
    const Field *pos = field_find(&object_record, "pos"), *size = field_find(&object_record, "size");
    rewind_changes(edit);
    for (int i = 0; i < edit->changes.count; i++) {
        const Change *change = reach_change(edit, i);
        if (is_slight(edit, change)) {
            const Object *object = live_record(edit, change->ref);
            good = good && field_check(pos, object, err) && field_check(size, object, err);
        } else {
            tidy_change(edit, change);
            good = good && check_change(edit, change, err);
            edit->growth += growth_of(edit, change);
        }
        if (good && strays(edit, change)) {
            ARRAY_PUSH(&strayed, change->ref.area);
            ARRAY_PUSH(&strayed, ref_number(edit->world, change->ref));
        }
        idle = idle && is_idle(edit, change);
    }
    good = good && standings_check(edit->world, &(RecordRef){ 0 }, err) &&
           check_strays(edit->world, &strayed, err);
    ARRAY_FREE(&strayed);
    close_edit(edit);
    if (!good || idle)
        edit_cancel(edit);
    return good;
}

void edit_cancel(Edit *edit)
{
    edit_undo(edit);
    edit_free(edit);
}

void edit_join(Edit *edit, Edit *later)
{
    ARRAY_EACH (const Change, change, &later->changes)
        ARRAY_PUSH(&edit->changes, *change);
    ARRAY_FREE(&later->changes);
    edit->made = edit->changes.count;
    edit->growth += later->growth;
    *later = edit_begin(later->world);
}

void edit_free(Edit *edit)
{
    ARRAY_EACH (Change, change, &edit->changes) {
        record_free(ref_type(change->ref.kind), change->other);
        free(change->other);
    }
    ARRAY_FREE(&edit->changes);
    close_edit(edit);
    *edit = edit_begin(edit->world);
}
