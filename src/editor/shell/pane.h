/* pane.h: a dialog, a tool or a side pane. A dialog lies over all else, and the top one gets every event. A
 * tool leaves the view, the menus and the keys alive; there is one at a time, and Esc ends it. A side pane
 * lasts as long as the editor, and lays itself out in side_inside whenever it is showing. */
#pragma once

#include "vrstudio/editor/editor.h"
#include "vrstudio/render/scene.h"
#include "vrstudio/ui/ui.h"

typedef struct Shell Shell;

/* Any function may be NULL but a dialog's `run`, and those that return false close the pane. */
typedef struct {
    /* Lays out its widgets, in every pass. It may open dialogs. */
    bool (*run)(Editor *editor, void *state);
    /* Is called when it closes, after any transaction of its state has been cancelled. `free` often does. */
    void (*release)(void *state);
    void *state;
    /* 0 for a dialog that floats. Otherwise it takes pane_dock of that height, and the view makes room. */
    int32_t height;
    /* For a dialog that stays open while the world is saved: commits its work, and false refuses. */
    bool (*store)(void *state);

    /* The rest are for tools. */
    const char *hint; /* shown unless the pointer is on something with a hint of its own */
    bool grabs;       /* just now the pointer is all its own, over the menus and the panes too */
    /* Has the left button in the view, in place of selecting and the handles, and paints over the view. A
     * side pane may have this too, for while it has the keyboard; then false leaves the button to them. */
    bool (*view)(Editor *editor, void *state, MouseState mouse);
    /* May append to the information bar, and return true, in place of the selection's position and size. */
    bool (*describe)(const Editor *editor, const void *state, Text *out);
    /* May change what is about to be drawn, to show what the tool would do. Picking does not see it. */
    void (*stage)(Editor *editor, void *state, Scene *scene);
    /* Runs as time passes, for a tool that moves by itself. */
    bool (*advance)(Editor *editor, void *state);

    int32_t serial; /* given when it opens */
    Topic topic;    /* likewise: that of the command, or else the dialog, that opened it */
} Pane;

typedef ARRAY(Pane) Panes;

/* Opens a dialog over all others, and returns its serial. */
int32_t dialog_open(Shell *shell, Pane dialog);
/* Closes the dialog at that index; not for calling from within it. */
void dialog_close(Shell *shell, int index);
/* Closes them all, likewise. */
void dialogs_close(Shell *shell);
/* Whether the dialog with that serial is still open. */
bool dialog_is_open(const Shell *shell, int32_t serial);
/* Returns the height of the topmost dialog that has one, or 0. */
int32_t dialogs_height(const Shell *shell);

/* Starts a tool, gives it the keyboard, and ends the one before. Not for calling from within a tool's own
 * functions. */
void tool_start(Shell *shell, Pane tool);
/* Ends the tool, if there is one; as above. */
void tool_end(Shell *shell);
