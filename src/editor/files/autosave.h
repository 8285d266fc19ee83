/* autosave.h: copies of unsaved work in the preferences folder, and their return after a crash. */
#pragma once

#include "vrstudio/editor/editor.h"
#include "vrstudio/platform/platform.h"

enum { AUTOSAVE_MS = 20000 }; /* from a change to its copy */

/* All zeros is one that has written nothing. */
typedef struct Autosave {
    char *folder;     /* of this editor's copy, while it has one */
    Lock *lock;       /* on that folder, which tells other editors that this one lives */
    int64_t revision; /* of the document in the copy */
    int64_t due;      /* when the next copy is to be made; 0 if none is */
    bool failed;      /* the designer has been told that the last one could not be */
} Autosave;

/* Makes or removes the copy when that is due. Call it as time passes, and after every event, since the host
 * may then sleep. */
void autosave_advance(Editor *editor);
/* As autosave_advance, without waiting. */
void autosave_now(Editor *editor);
/* Offers a copy that belongs to no living editor: the latest of the open file, or else of any. */
void autosave_offer(Editor *editor);
/* Lets go of the copy: brought up to date if `keep`, and otherwise removed. */
void autosave_end(Editor *editor, bool keep);

/* See editor_rescue. */
void autosave_rescue(Editor *editor, Text *outcome);
