/* gallery.h: a dialog that lists worlds or pieces, with a picture of the one at the cursor. */
#pragma once

#include "vrstudio/editor/editor.h"
#include "vrstudio/ui/ui.h"

typedef struct {
    char title[NAME_SIZE];
    const char *tag;         /* a constant word at the right of its row, or NULL */
    char caption[HINT_SIZE]; /* under its picture */
    World world;             /* with no areas if it is still to be read from `path` */
    char *path;              /* owned; NULL if it is not from the disk */
    const Asset *asset;      /* NULL if it is not built in */
} Exhibit;

typedef ARRAY(Exhibit) Exhibits;

typedef struct {
    const char *title, *okay; /* constant */
    bool of_pieces;           /* shown from outside, and not as a player would first see them */
    Exhibits exhibits;        /* at least one; taken over */
    /* Does the job, and may take over the exhibit's world. On failure an alert says why. */
    bool (*chosen)(Editor *editor, Exhibit *exhibit, Error *err);
    void (*browse)(Editor *editor); /* for the button that leads to the designer's own files */
} Gallery;

/* Appends an exhibit, titled with its name, for each built-in file in a folder ("library/") with
 * that ending. */
void exhibits_add_assets(Exhibits *exhibits, const char *folder, const char *extension);
/* Opens the dialog. */
void gallery_open(Editor *editor, Gallery gallery);
