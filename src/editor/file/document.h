/* document.h: the file behind the world in the editor, and all that keeps work from being lost. */
#pragma once

#include "autosave.h"
#include "vrstudio/formats/world_file.h"

/* All zeros is a world that has no file. */
typedef struct {
    char *path;         /* in full, or NULL */
    WorldFormat format; /* only a FORMAT_WORLD is saved where it came from */
    bool comments;      /* the file has some, which a save would drop */
    uint64_t hash;      /* of the file as it was last read or written */
    char *folder;       /* where the file selector opens, or NULL for the working folder */
    Autosave autosave;
} Document;

/* Gives a new editor the world in that file, or a new one if path is NULL, and offers back what a crash left
 * behind. The message does not name the file. */
bool document_start(Editor *editor, const char *path, Error *err);
/* Takes EVENT_CLOSE and EVENT_FILE_DROPPED, in TEST too; false for any other event. */
bool document_event(Editor *editor, const Event *event);
/* Releases the document. Unsaved work stays in an autosave, unless the designer chose to quit without it. */
void document_free(Editor *editor);
