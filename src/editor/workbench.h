/* workbench.h: the editor's three parts, side by side. A command or a pane is handed this, and hands each
 * function that it calls the one part that it needs. */
#pragma once

#include "viewport/viewport.h"
#include "vrstudio/game/session.h"

/* Of a 1991 DOS world. Counting writes the whole world, so it is done once for each change. */
typedef struct {
    int64_t version; /* of the world that was counted */
    int32_t count;
    int refusals; /* of Save for 1991 */
} FreeBytes;

struct Editor {
    Document document;
    Shell shell;
    Viewport viewport;

    Session *test;             /* while TEST runs */
    struct Playtest *playtest; /* likewise */
    struct Autosave *autosave;
    struct MenuBar *menu_bar;
    struct Library *library; /* once Find anything has read it */
    Text title;
    FreeBytes free_bytes;
    ARRAY(uint32_t) pixels; /* of the screen, while the view has finer ones */
};
