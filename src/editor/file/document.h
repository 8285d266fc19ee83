/* document.h: the file behind the world in the editor, and all that keeps work from being lost. */
#pragma once

#include "autosave.h"
#include "vrstudio/formats/world_file.h"

/* Where a world came from. All zeros is nowhere. */
typedef struct {
    char *path;         /* in full */
    WorldFormat format; /* only a FORMAT_WORLD is saved where it came from */
    uint64_t hash;      /* of the file as it was last read or written */
} Origin;

typedef struct {
    Origin origin;
    Autosave autosave;
    char *folder;     /* where the file selector opens, or NULL for the working folder */
    char *notes;      /* what the reader skipped or altered in that file, a line each; or NULL */
    char *dropped;    /* the file that ERRAND_OPEN_DROPPED opens */
    int32_t question; /* the serial of the last dialog that asked about unsaved work */
    int32_t welcome;  /* and that of the one that editor_welcome opened */
} Document;

/* What is to be done once the world is safe to let go. */
typedef enum {
    ERRAND_NONE,
    ERRAND_LOAD,
    ERRAND_OPEN_DROPPED,
    ERRAND_CLEAR,
    ERRAND_WELCOME,
    ERRAND_QUIT
} Errand;

/* Gives a new editor the world in that file, or a new one if path is NULL, and offers back what a crash left
 * behind. The message does not name the file. */
bool document_start(Editor *editor, const char *path, Error *err);
/* Quits, after asking about any unsaved work. */
void document_close(Editor *editor);
/* Quits at once and leaves unsaved work in an autosave; false if none can be made. Needs no display. */
bool document_put_by(Editor *editor);
/* Takes a file dropped on the window: a world is opened, an object added, and a picture made the border. */
void document_drop(Editor *editor, const char *path);
/* Releases the document. Unsaved work stays in an autosave, unless the designer chose to quit without it. */
void document_free(Editor *editor);

/* Opens a file in place of the world, without a question. It suits a FileRequest, whose argument
 * it ignores. */
bool document_open(Editor *editor, const char *path, int argument, Error *err);
/* Takes over a world as a new game, with no file and an id of its own, whatever is unsaved. */
void document_begin(Editor *editor, World world);
/* Begins an empty world, after asking which edition it is to be. */
void document_choose_edition(Editor *editor);
/* Notes where the world is from, and names it after that. The path is copied. */
void document_set_origin(Editor *editor, Origin origin);
/* Runs the errand, after asking about any unsaved work. */
void document_leave(Editor *editor, Errand errand);
/* Runs the errand at once. */
void document_run_errand(Editor *editor, Errand errand);

/* Saves to the world's file, or to one that is asked for if it has none, and then runs the errand. */
void document_save(Editor *editor, Errand errand);
/* As document_save, but always asks for the file. */
void document_save_as(Editor *editor, Errand errand);
