/* Each change holds the value that is out of the world, so undo and redo are the same act: an exchange. */
#include "changes.h"

#include "vrstudio/world/edition.h"

#include <string.h>

static Adjustment adjustment_of(const Object *object)
{
    Adjustment adjustment = { object->pos, object->size, .pivot = object->pivot };
    memcpy(adjustment.shades, object->shades, sizeof adjustment.shades);
    return adjustment;
}

static void adjust(Object *object, Adjustment adjustment)
{
    object->pos = adjustment.pos;
    object->size = adjustment.size;
    object->pivot = adjustment.pivot;
    memcpy(object->shades, adjustment.shades, sizeof object->shades);
}

/* Changes that move records into one list or out of it together. Their indices are all places in the list as
 * it is with them in it: they rise if the changes add, and fall if they remove. */
typedef struct {
    Change *changes;
    int count;
} Run;

static bool run_goes_on(const Change *change, const Change *next)
{
    if (next->kind != change->kind || change->ref.kind != RECORD_OBJECT || next->ref.kind != RECORD_OBJECT ||
        next->ref.area != change->ref.area)
        return false;
    return change->kind == CHANGE_ADDED
               ? next->ref.index > change->ref.index
               : change->kind == CHANGE_REMOVED && next->ref.index < change->ref.index;
}

/* Counts from the one that is first in the list. */
static const Change *run_change(Run run, int rank)
{
    return &run.changes[run.changes->kind == CHANGE_ADDED ? rank : run.count - 1 - rank];
}

/* Leaves zeros where they were kept. */
static void put_in(AnyArray *list, size_t size, Run run)
{
    uint8_t *items = list->items = array_reserve(list->items, &list->capacity, list->count + run.count, size);
    size_t end = (size_t)(list->count += run.count);
    for (int rank = run.count - 1; rank >= 0; rank--) {
        const Change *change = run_change(run, rank);
        size_t at = (size_t)change->ref.index;
        memmove(items + (at + 1) * size, items + (at - (size_t)rank) * size, (end - at - 1) * size);
        memcpy(items + at * size, change->other, size);
        memset(change->other, 0, size);
        end = at;
    }
}

static void take_out(AnyArray *list, size_t size, Run run)
{
    uint8_t *items = list->items;
    for (int rank = 0; rank < run.count; rank++) {
        const Change *change = run_change(run, rank);
        size_t at = (size_t)change->ref.index;
        size_t end = (size_t)(rank + 1 < run.count ? run_change(run, rank + 1)->ref.index : list->count);
        memcpy(change->other, items + at * size, size);
        memmove(items + (at - (size_t)rank) * size, items + (at + 1) * size, (end - at - 1) * size);
    }
    list->count -= run.count;
}

static void transfer(const Edit *edit, Run run, bool inwards)
{
    const Field *field = ref_list(run.changes->ref.kind);
    void *holder = (void *)ref_holder(edit->world, run.changes->ref);
    AnyArray list = field_array(field, holder);
    (inwards ? put_in : take_out)(&list, field->type->size, run);
    field_set_array(field, holder, list);
}

static void exchange(const Edit *edit, Run run, bool forwards)
{
    Change *change = run.changes;
    if (change->kind == CHANGE_ALTERED) {
        record_swap_heads(ref_type(change->ref.kind), live_record(edit, change->ref), change->other);
    } else if (change->kind == CHANGE_ADJUSTED) {
        Object *object = live_record(edit, change->ref);
        Adjustment present = adjustment_of(object);
        adjust(object, change->adjustment);
        change->adjustment = present;
    } else {
        transfer(edit, run, forwards == (change->kind == CHANGE_ADDED));
    }
}

static void make_next_run(Edit *edit)
{
    Run run = { &edit->changes.items[edit->made], 1 };
    while (edit->made + run.count < edit->changes.count &&
           run_goes_on(&run.changes[run.count - 1], &run.changes[run.count]))
        run.count++;
    exchange(edit, run, true);
    edit->made += run.count;
}

static void undo_last_run(Edit *edit)
{
    Run run = { &edit->changes.items[edit->made - 1], 1 };
    while (run.count < edit->made && run_goes_on(run.changes - 1, run.changes))
        run = (Run){ run.changes - 1, run.count + 1 };
    exchange(edit, run, false);
    edit->made -= run.count;
}

/* `other` is whole before the change is listed, and `made` counts it only once the world has it. So wherever
 * memory runs out, undoing what is made leaves a sound world. */
static void list_change(Edit *edit, Change change)
{
    ARRAY_PUSH(&edit->changes, change);
    if (edit->open)
        return;
    edit->open = true;
    edit->outer = edit->world->open_edit;
    edit->world->open_edit = edit;
}

void close_edit(Edit *edit)
{
    if (edit->open)
        edit->world->open_edit = edit->outer;
    edit->open = false;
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
    list_change(edit, (Change){ CHANGE_ALTERED, ref, .other = before });
    edit->made++;
    return record;
}

/* An edition with rules of its own may go on to change anything. */
Object *edit_adjust(Edit *edit, RecordRef ref)
{
    const Edition *edition = world_edition(edit->world);
    if (edition->conform || edition->check)
        return edit_change(edit, ref);
    Object *object = live_record(edit, ref);
    list_change(edit, (Change){ CHANGE_ADJUSTED, ref, .adjustment = adjustment_of(object) });
    edit->made++;
    return object;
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

void *edit_plan_insertion(Edit *edit, RecordRef ref, const void *record)
{
    void *copy = memory_new(ref_type(ref.kind)->size);
    record_copy(ref_type(ref.kind), copy, record);
    list_change(edit, (Change){ CHANGE_ADDED, ref, .other = copy });
    return copy;
}

void *edit_insert(Edit *edit, RecordRef ref, const void *record)
{
    edit_plan_insertion(edit, ref, record);
    edit_redo(edit);
    return live_record(edit, ref);
}

void *edit_add(Edit *edit, RecordKind kind, int32_t area, const void *record)
{
    return edit_insert(edit, (RecordRef){ kind, area, ref_count(edit->world, kind, area) }, record);
}

void edit_plan_removal(Edit *edit, RecordRef ref)
{
    list_change(edit, (Change){ CHANGE_REMOVED, ref, .other = memory_new(ref_type(ref.kind)->size) });
}

void edit_remove(Edit *edit, RecordRef ref)
{
    edit_plan_removal(edit, ref);
    edit_redo(edit);
}

void edit_undo(Edit *edit)
{
    while (edit->made > 0)
        undo_last_run(edit);
}

void edit_redo(Edit *edit)
{
    while (edit->made < edit->changes.count)
        make_next_run(edit);
}

/* Whether no change disturbs the ref or the new value of one before it. So it is with most changes to a whole
 * selection: any removals come first, and then objects of one area, each once and in order. */
static bool changes_stand_apart(const Edit *edit)
{
    const Change *last = NULL;
    for (int i = 0; i < edit->changes.count; i++) {
        const Change *change = &edit->changes.items[i];
        if (change->kind == CHANGE_REMOVED && !last)
            continue;
        if (change->kind == CHANGE_REMOVED || change->ref.kind != RECORD_OBJECT ||
            (last && (change->ref.area != last->ref.area || change->ref.index <= last->ref.index)))
            return false;
        last = change;
    }
    return true;
}

void rewind_changes(Edit *edit)
{
    if (!changes_stand_apart(edit))
        edit_undo(edit);
}

const Change *reach_change(Edit *edit, int index)
{
    if (index == edit->made)
        make_next_run(edit);
    return &edit->changes.items[index];
}

void edit_review(Edit *edit, ChangeVisitor *visit, void *context)
{
    rewind_changes(edit);
    for (int i = 0; i < edit->changes.count; i++) {
        const Change *change = reach_change(edit, i);
        const void *before = change->kind == CHANGE_ADDED ? NULL : change->other;
        const void *after = change->kind == CHANGE_REMOVED ? NULL : live_record(edit, change->ref);
        Object unadjusted;
        if (change->kind == CHANGE_ADJUSTED) {
            before = memcpy(&unadjusted, live_record(edit, change->ref), sizeof unadjusted);
            adjust(&unadjusted, change->adjustment);
        }
        visit(context, change->ref, before, after);
    }
}

bool edit_only_adjusts(const Edit *edit)
{
    ARRAY_EACH (const Change, change, &edit->changes)
        if (change->kind != CHANGE_ADJUSTED)
            return false;
    return true;
}

void edit_take_back_open(World *world)
{
    while (world->open_edit) {
        edit_undo(world->open_edit);
        close_edit(world->open_edit);
    }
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
        if (change->other)
            record_free(ref_type(change->ref.kind), change->other);
        free(change->other);
    }
    ARRAY_FREE(&edit->changes);
    close_edit(edit);
    *edit = edit_begin(edit->world);
}
