/* document.h: the world being edited, its file, its history and what is selected. It knows no screen. */
#pragma once

#include "clip.h"
#include "hide_lock.h"
#include "history.h"
#include "transaction.h"
#include "vrstudio/formats/world_file.h"

/* Where a world came from. All zeros is nowhere. */
typedef struct {
    char *path;         /* in full */
    WorldFormat format; /* only a FORMAT_WORLD is saved where it came from */
    uint64_t hash;      /* of the file as it was last read or written */
} Origin;

struct Document {
    World world;  /* changed only through history.h and transaction.h */
    int32_t area; /* the id of the one in view, which always exists */
    Selection selection;
    Statuses statuses;
    History history;
    Transactions transactions;
    int64_t revision; /* grows with every change to the world, finished or not */

    Origin origin;
    char name[NAME_SIZE]; /* of its file, as the menu line and the title show it */
    char *notes;          /* what the reader skipped or altered in that file, a line each; or NULL */
    Clip clip;

    /* Is called after each step, undo and redo, any of which may change the area in view. */
    void (*changed)(void *listener);
    void *listener;
};

/* Returns the area in view, borrowed until the world next changes. */
const Area *document_area(const Document *document);
/* Returns the player's box, as tall as the eye, at an entrance of the area in view. */
Box entrance_figure(const Document *document, const Entrance *entrance);
/* Takes over a world in place of the present one, with nothing to undo, nothing unsaved and nothing selected.
 */
void document_take(Document *document, World world);
/* Releases the world and all else that it owns. */
void document_release(Document *document);
