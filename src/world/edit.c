/* Each change holds the value that is out of the world, so undo and redo are the same act: an exchange. */
#include "vrstudio/world/edit.h"

#include "vrstudio/world/edition.h"

#include <string.h>

static void *live_record(const Edit *edit, Place place)
{
    return (void *)place_record(edit->world, place);
}

/* Moves a record into its list, or out of it, and leaves zeros behind. */
static void transfer(const Edit *edit, Change *change, bool inwards)
{
    const Field *field = place_list(change->place.kind);
    void *holder = (void *)place_holder(edit->world, change->place);
    size_t size = field->type->size;
    int index = change->place.index;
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
        record_swap_heads(place_type(change->place.kind), live_record(edit, change->place), change->other);
    else
        transfer(edit, change, forwards == (change->kind == CHANGE_ADDED));
}

/* `other` is whole before the change is listed, and `made` counts it only once the world has it. So wherever
 * memory runs out, undoing what is made leaves a sound world. */
static void list_change(Edit *edit, ChangeKind kind, Place place, void *other)
{
    ARRAY_PUSH(&edit->changes, (Change){ kind, place, other });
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

void *edit_change(Edit *edit, Place place)
{
    void *record = live_record(edit, place);
    void *before = memory_new(place_type(place.kind)->size);
    record_copy_head(place_type(place.kind), before, record);
    list_change(edit, CHANGE_ALTERED, place, before);
    edit->made++;
    return record;
}

void edit_replace(Edit *edit, Place place, const void *record)
{
    const RecordType *type = place_type(place.kind);
    void *live = edit_change(edit, place);
    void *values = memory_new(type->size);
    record_copy_head(type, values, record);
    record_swap_heads(type, live, values);
    memory_swap(record_comments(type, live), record_comments(type, values), sizeof(Bytes));
    record_free(type, values);
    free(values);
}

void *edit_insert(Edit *edit, Place place, const void *record)
{
    void *copy = memory_new(place_type(place.kind)->size);
    record_copy(place_type(place.kind), copy, record);
    list_change(edit, CHANGE_ADDED, place, copy);
    make_next(edit);
    return live_record(edit, place);
}

void *edit_add(Edit *edit, RecordKind kind, int32_t area, const void *record)
{
    return edit_insert(edit, (Place){ kind, area, place_count(edit->world, kind, area) }, record);
}

void edit_remove(Edit *edit, Place place)
{
    list_change(edit, CHANGE_REMOVED, place, memory_new(place_type(place.kind)->size));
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

void edit_take_back_open(World *world)
{
    while (world->open_edit) {
        edit_undo(world->open_edit);
        close_edit(world->open_edit);
    }
}

/* A 1991 world may have objects outside its areas. Those may stay there, but no other may join them. */
static bool check_bounds(Box bounds, const Object *before, const Object *after, Error *err)
{
    if (box_contains(bounds, object_box(after)) || (before && !box_contains(bounds, object_box(before))))
        return true;
    return error_set(err, "The %s would leave the area, which runs from 0 to %d, and up to %d",
                     object_type_names[after->type], bounds.max.x, bounds.max.y);
}

/* Checks a change just after it is made, which is when its place is good. */
static bool check_change(const Edit *edit, const Change *change, Error *err)
{
    if (change->kind == CHANGE_REMOVED)
        return true;
    const RecordType *type = place_type(change->place.kind);
    const void *before = change->kind == CHANGE_ALTERED ? change->other : NULL;
    const void *after = live_record(edit, change->place);
    if (!(before ? record_check_head(type, after, err) : record_check(type, after, err)) ||
        !edition_check(edit->world, change->place, err))
        return false;
    return change->place.kind != RECORD_OBJECT || check_bounds(world_bounds(edit->world), before, after, err);
}

static void tidy_change(const Edit *edit, const Change *change)
{
    if (change->kind == CHANGE_REMOVED)
        return;
    const Edition *edition = world_edition(edit->world);
    const void *before = change->kind == CHANGE_ALTERED ? change->other : NULL;
    void *record = live_record(edit, change->place);
    (before ? record_tidy_head : record_tidy)(place_type(change->place.kind), record);
    if (edition->conform)
        edition->conform(edit->world, change->place.kind, before, record);
}

static bool is_idle(const Edit *edit, const Change *change)
{
    return change->kind == CHANGE_ALTERED && record_heads_equal(place_type(change->place.kind), change->other,
                                                                live_record(edit, change->place));
}

static int64_t growth_of(const Edit *edit, const Change *change)
{
    const RecordType *type = place_type(change->place.kind);
    if (change->kind == CHANGE_REMOVED)
        return -record_size(type, change->other);
    const void *after = live_record(edit, change->place);
    return change->kind == CHANGE_ADDED
               ? record_size(type, after)
               : record_head_size(type, after) - record_head_size(type, change->other);
}

/* Checks the length and ids of each list that was touched, once. */
static bool check_lists(const Edit *edit, Error *err)
{
    bool checked[RECORD_KIND_COUNT][GLOBALS_AREA + 1] = { 0 };
    ARRAY_EACH (const Change, change, &edit->changes) {
        Place place = change->place;
        const void *holder = place_holder(edit->world, place);
        bool *done = &checked[place.kind][(uint8_t)place.area];
        if (place.kind != RECORD_WORLD && holder && !*done &&
            !field_check(place_list(place.kind), holder, err))
            return false;
        *done = true;
    }
    return true;
}

bool edit_commit(Edit *edit, Error *err)
{
    bool good = check_lists(edit, err) && record_check_head(&world_record, edit->world, err);
    bool idle = true;
    edit_undo(edit);
    while (edit->made < edit->changes.count) {
        const Change *change = make_next(edit);
        tidy_change(edit, change);
        good = good && check_change(edit, change, err);
        idle = idle && is_idle(edit, change);
        edit->growth += growth_of(edit, change);
    }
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
        record_free(place_type(change->place.kind), change->other);
        free(change->other);
    }
    ARRAY_FREE(&edit->changes);
    close_edit(edit);
    *edit = edit_begin(edit->world);
}
