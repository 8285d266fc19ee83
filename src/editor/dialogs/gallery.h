/* gallery.h: a dialog that lists worlds or pieces, with a picture of the one at the cursor. */
#pragma once

#include "../shell/shell.h"
#include "vrstudio/ui/widgets.h"

typedef struct {
    char title[NAME_SIZE];
    const char *tag;         /* a constant word at the right of its row, or NULL */
    char caption[HINT_SIZE]; /* under its picture */
    World world;             /* with no areas if it is still to be read from `path` */
    char *path;              /* owned; NULL if it is not from the disk */
    const Asset *asset;      /* NULL if it is not built in */
} GalleryItem;

typedef ARRAY(GalleryItem) GalleryItems;

typedef struct {
    const char *title, *okay; /* constant */
    bool of_pieces;           /* shown from outside, and not as a player would first see them */
    GalleryItems items;       /* at least one; taken over */
    /* Does the job, and may take over the item's world. On failure an alert says why. */
    bool (*chosen)(Editor *editor, GalleryItem *item, Error *err);
    void (*browse)(Editor *editor); /* for the button that leads to the designer's own files */
    UiButton offer;                 /* a further button, if it has a label */
    void (*offered)(Editor *editor);
} Gallery;

/* Appends an item, titled with its name, for each built-in file in a folder ("library/") with
 * that ending. */
void gallery_add_assets(GalleryItems *items, const char *folder, const char *extension);
/* Releases the items and all that they own. */
void gallery_items_free(GalleryItems *items);
/* Opens the dialog. */
void gallery_open(Shell *shell, Gallery gallery);
/* Puts the cursor on the item with that title, if the top dialog is a gallery that has one. */
void gallery_show(Shell *shell, const char *title);
/* Returns the title of the item at the cursor, if the top dialog is a gallery; or else "". */
const char *gallery_showing(const Shell *shell);
