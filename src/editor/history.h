/* history.h: changing the world in steps that can be undone, without limit.
 *
 *     Edit edit = editor_edit(editor);
 *     ...changes...
 *     editor_apply(editor, &edit);
 *
 * A change that takes more than one event is a transaction: see transaction.h. */
#pragma once

#include "selection.h"
#include "transaction.h"
#include "vrstudio/world/edit.h"

enum { MOST_WORLD_BYTES = 256 << 20 }; /* of record_size; a larger world opens, but cannot grow */

typedef struct {
    Edit edit;
    int64_t version;     /* of the world after it */
    int32_t area;        /* that was in view */
    Selection selection; /* to go back to: as it was before the step, or as it was when that was undone */
} Step;

typedef struct {
    ARRAY(Step) steps;
    int done;         /* those after this many have been undone */
    int64_t versions; /* given out so far */
    int64_t first;    /* the version before any step */
    int64_t saved;    /* the version that is in the file */
    int64_t size;     /* the world's record_size */
} History;

/* Refuses to let the world grow by that much if it would pass the limit, or leave too little memory to rescue
 * it. */
bool editor_has_room(const Editor *editor, int64_t growth, Error *err);
/* Returns an edit of the world as it is without any unfinished change. */
Edit editor_edit(Editor *editor);
/* Commits the edit as one step, and takes it over. On failure the world is as it was before the edit. */
bool editor_commit(Editor *editor, Edit *edit, Error *err);
/* As editor_commit, but a refusal is shown in an alert. */
bool editor_apply(Editor *editor, Edit *edit);
/* Ends the owner's transaction, if it has one, as a step. A refusal is shown in an alert and leaves it open.
 */
bool editor_finish(Editor *editor, const void *owner);
/* As editor_finish, but a refusal puts back what the drag has changed. */
void editor_finish_drag(Editor *editor, const void *owner);
/* Makes one step of all those since the world had that version. */
void editor_join_steps(Editor *editor, int64_t since);

/* Whether there is a step to undo. */
bool editor_can_undo(const Editor *editor);
/* Whether there is one to redo. */
bool editor_can_redo(const Editor *editor);
/* Each goes one step, which must exist, and shows the area and selection that it concerned. */
void editor_undo(Editor *editor);
void editor_redo(Editor *editor);
/* Undoes the last step so that it cannot be redone. */
void editor_retract(Editor *editor);
/* Whether the world had that version some steps ago. */
bool editor_can_return_to(const Editor *editor, int64_t version);

/* Returns a number for the world as it now is: new after each step, and the old one again after undo. */
int64_t editor_version(const Editor *editor);
/* Whether the world differs from its file. Unfinished changes are not counted. */
bool editor_unsaved(const Editor *editor);
/* Notes that the world is now what its file holds; or, if not `saved`, that no version of it is. */
void editor_mark_saved(Editor *editor, bool saved);

/* Starts afresh with a new world. */
void history_start(History *history, const World *world);
/* Forgets every step. */
void history_clear(History *history);
