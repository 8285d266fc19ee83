/* history.h: changing the world in steps that can be undone, without limit.
 *
 *     Edit edit = document_edit(&editor->document);
 *     ...changes...
 *     shell_apply(&editor->shell, &edit);
 *
 * A change that takes more than one event is a transaction: see transaction.h. */
#pragma once

#include "selection.h"
#include "vrstudio/world/edit.h"

typedef struct Document Document;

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
bool document_has_room(const Document *document, int64_t growth, Error *err);
/* Returns an edit of the world as it is without any unfinished change. */
Edit document_edit(Document *document);
/* Commits the edit as one step, and takes it over. On failure the world is as it was before the edit. */
bool document_commit(Document *document, Edit *edit, Error *err);
/* Makes one step of all those since the world had that version. */
void document_merge_steps(Document *document, int64_t since);
/* Whether there is a step to undo. */
bool document_can_undo(const Document *document);
/* Whether there is one to redo. */
bool document_can_redo(const Document *document);
/* Takes back the last step, which must exist, and shows the area and selection that it concerned. */
void document_undo(Document *document);
/* Makes the next step again, likewise. */
void document_redo(Document *document);
/* Undoes the last step so that it cannot be redone. */
void document_retract(Document *document);
/* Whether the world had that version some steps ago. */
bool document_can_return_to(const Document *document, int64_t version);
/* Returns a number for the world as it now is: new after each step, and the old one again after undo. */
int64_t document_version(const Document *document);
/* Whether the world differs from its file. Unfinished changes are not counted. */
bool document_is_unsaved(const Document *document);
/* Notes that the world is now what its file holds; or, if not `saved`, that no version of it is. */
void document_mark_saved(Document *document, bool saved);
/* Starts afresh with a new world. */
void history_start(History *history, const World *world);
/* Forgets every step. */
void history_clear(History *history);
