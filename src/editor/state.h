/* state.h: the Editor, as the sum of its parts. Each part's header says what may be done with it. */
#pragma once

#include "camera.h"
#include "commands.h"
#include "file/document.h"
#include "history.h"
#include "layout.h"
#include "pane.h"
#include "selection.h"
#include "status.h"
#include "test_run.h"
#include "vrstudio/editor/preferences.h"
#include "vrstudio/game/session.h"
#include "vrstudio/ui/widgets.h"

typedef struct View View;

struct Editor {
    const Host *host;
    Preferences preferences;
    World world; /* changed only through history.h */
    Document document;
    History history;
    Transactions transactions;
    int64_t revision;
    void (*changed)(void *listener);
    void *listener;
    Selection selection;
    Statuses statuses;
    Camera camera;
    uint64_t copied; /* bytes_hash of what was last put on the clipboard from this world */

    Ui ui; /* ui.now is the time */
    MenuBar menu_bar;
    View *view;
    Pane tool;
    Panes dialogs;
    int32_t serials;
    Session *test; /* while TEST runs */

    char name[NAME_SIZE];   /* of the world's file, as the menu line and the title show it */
    char notice[HINT_SIZE]; /* see editor_notice */
    char sought[NAME_SIZE]; /* what Find last looked for */
    Text title;
    uint32_t *pixels;
    bool stale;      /* the pixels are out of date; every event sets this */
    int64_t wake_at; /* see editor_wake_at */
    bool quit;
};

/* Shows a message in the hint line until the next key or click. */
PRINTF_LIKE(2) void editor_notice(Editor *editor, const char *format, ...);
/* Keeps the host from sleeping past that time. It lapses at each editor_advance, so ask again in each. */
void editor_wake_at(Editor *editor, int64_t time);
/* Takes over a world in place of the present one, with nothing to undo, nothing unsaved and the view at its
 * start. Dialogs are left open. */
void editor_replace_world(Editor *editor, World world);
