/* shell.h: what stands round the work: the host, the preferences, the widgets, the panes and the hint line.
 */
#pragma once

#include "../document/document.h"
#include "guide_state.h"
#include "layout.h"
#include "pane.h"
#include "vrstudio/formats/preferences.h"
#include "vrstudio/game/screen_fit.h"

struct Shell {
    Document *document; /* whose edits its panes hold */
    const Host *host;
    Preferences preferences;
    Ui ui; /* ui.now is the time */

    WindowSize window; /* as the host last told it */
    int32_t scale;     /* its pixels across one of the screen's; 0 on the classic screen */
    Arrangement arrangement;
    Layout layout;
    Guide guide;

    Pane sides[SIDE_COUNT];
    Side typing_in;            /* the one that has the keyboard; SIDE_COUNT if the view has */
    Side resizing;             /* the one whose edge is being dragged; likewise */
    Pane tool;                 /* all zeros if there is none */
    Panes dialogs;             /* the top one last */
    int32_t serials;           /* given out to dialogs and tools so far */
    int32_t question, welcome; /* those of the last question about unsaved work, and of the opening choice */
    int32_t script_dialog;     /* and of the last script dialog, for which the script pane makes way */
    Topic running;             /* of the command that is being run */

    char notice[HINT_SIZE]; /* see shell_notice */
    char sought[NAME_SIZE]; /* what Find last looked for */
    char *folder;           /* where the file selector opens, or NULL for the working folder */
    char *dropped;          /* the file that was last dropped on the window */
    bool stale;             /* the pixels are out of date; every event sets this */
    int64_t wake_at;        /* see shell_wake_at */
    int64_t next_frame_at;  /* of an animation on the screen, or 0 */
    bool quit;
};

/* Shows a message in the hint line until the next key or click. */
PRINTF_LIKE(2) void shell_notice(Shell *shell, const char *format, ...);
/* Keeps the host from sleeping past that time. It lapses at each editor_advance, so ask again in each. */
void shell_wake_at(Shell *shell, int64_t time);
/* Closes the dialogs, and releases all that it owns. */
void shell_release(Shell *shell);
