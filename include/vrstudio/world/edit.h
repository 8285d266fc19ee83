/* edit.h: the gate through which every change to a design goes.
 *
 *     Edit edit = edit_begin(world);
 *     Object *object = edit_change(&edit, ref);
 *     object->pos.x += GRID;
 *     if (!edit_commit(&edit, err))
 *         return false;
 *
 * Changes show in the world at once. The commit checks them, and puts all back if one breaks a rule. */
#pragma once

#include "vrstudio/world/record_ref.h"

typedef enum { CHANGE_ALTERED, CHANGE_ADDED, CHANGE_REMOVED, CHANGE_ADJUSTED } ChangeKind;

/* All that edit_adjust may change of an object. */
typedef struct {
    Vec3 pos, size, pivot;
    uint8_t shades[MOST_FACES];
} Adjustment;

/* It holds whichever of the old and the new value is not in the world now. */
typedef struct {
    ChangeKind kind;
    RecordRef ref;
    void *other;           /* the record; NULL if it is only adjusted */
    Adjustment adjustment; /* in that case */
} Change;

/* From its first change until it is committed or cancelled an edit is open, and must stay where it is. One
 * that opens meanwhile must close first. */
typedef struct Edit {
    World *world;
    ARRAY(Change) changes;
    int made; /* how many of them are in the world now */
    bool open;
    struct Edit *outer;  /* the one that was open before it */
    int64_t growth;      /* of the world's record_size, once it is committed */
    bool keeps_meanings; /* it has itself seen to what the names in scripts mean; see scripts_commit */
} Edit;

/* Returns an edit with no changes. */
Edit edit_begin(World *world);
/* Returns the record, which must exist, to be changed in anything but its lists of records and an area's id.
 * Like every pointer into the world, it is good until the next record is added or removed. */
void *edit_change(Edit *edit, RecordRef ref);
/* As edit_change, for an object of which only pos, size, pivot or shades are to be changed. It keeps no more
 * than those, which matters when thousands are moved or painted. */
Object *edit_adjust(Edit *edit, RecordRef ref);
/* Gives the record that is referred to, which must exist, a copy of another's values. It keeps its lists of
 * records and its comments. */
void edit_replace(Edit *edit, RecordRef ref, const void *record);
/* Inserts a deep copy of the record that is referred to and returns the copy, which may still be changed. */
void *edit_insert(Edit *edit, RecordRef ref, const void *record);
/* As edit_insert, at the end of the list. */
void *edit_add(Edit *edit, RecordKind kind, int32_t area, const void *record);
/* Takes out the record, which must exist. Later ones move down, so remove many from the last to the first. */
void edit_remove(Edit *edit, RecordRef ref);

/* As edit_insert and edit_remove, but the world stays as it is until edit_redo, which must come before any
 * other change. Objects that are inserted from first to last, or removed from last to first, then take one
 * sweep of their list, and not one each. */
void *edit_plan_insertion(Edit *edit, RecordRef ref, const void *record);
void edit_plan_removal(Edit *edit, RecordRef ref);

/* Is shown a changed record's old and new value, of which one is NULL if it was added or removed. */
typedef void ChangeVisitor(void *context, RecordRef ref, const void *before, const void *after);
/* Shows each change in turn, while its ref is good. */
void edit_review(Edit *edit, ChangeVisitor *visit, void *context);
/* Whether its changes are all those of edit_adjust. */
bool edit_only_adjusts(const Edit *edit);

/* Takes entrances along with the objects that they go with, and checks the edit. On failure it is cancelled.
 * On success it is ready for undo, and holds no changes if it changed nothing; pass it to edit_free in the
 * end. */
bool edit_commit(Edit *edit, Error *err);
/* Puts back all that an edit has changed, and frees it. */
void edit_cancel(Edit *edit);
/* Undoes every open edit, even one stopped in mid-change by memory_run_out, and needs no memory to do so. */
void edit_take_back_open(World *world);

/* Takes back a committed edit. Edits must be undone from the last to the first. */
void edit_undo(Edit *edit);
/* Makes an undone edit again, or makes the changes that are planned. */
void edit_redo(Edit *edit);
/* Moves the changes of a later edit into this one, so that they are undone together. */
void edit_join(Edit *edit, Edit *later);
/* Forgets the edit and leaves the world as it is. */
void edit_free(Edit *edit);
