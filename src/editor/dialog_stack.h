/* dialog_stack.h: what is open over the main screen. Only the top dialog gets events, and it gets
 * them all. */
#pragma once

#include "vrstudio/base/geometry.h"
#include "vrstudio/editor/editor.h"
#include "vrstudio/world/edit.h"

typedef struct {
    /* Lays it out in editor->ui, in every pass; false closes it. It may open others, and close itself too. */
    bool (*run)(Editor *editor, void *state);
    void (*release)(void *state);          /* when it closes; NULL for none, and `free` often does */
    bool (*holds_work)(const void *state); /* whether it has text that is not yet in the world; may be NULL */
    void *state;
    /* 0 for a dialog that floats. Otherwise it takes that many pixels in place of the icons, as given by
     * dialog_panel, and the view shrinks to make room. */
    int32_t height;
    /* For work that is worth an autosave: adds it to an edit, and counts its changes. Both or neither. */
    void (*add_work)(const void *state, Edit *edit);
    const int64_t *changes;
} Dialog;

typedef struct {
    Dialog dialog;
    int32_t serial;
} OpenDialog;

typedef struct {
    ARRAY(OpenDialog) open; /* the top one last */
    int32_t serials;        /* given out so far */
} DialogStack;

/* Opens a dialog over all others. */
void editor_push_dialog(Editor *editor, Dialog dialog);
/* Returns the rectangle of a dialog of that height: the width of the screen, just above the hint line. */
Rect dialog_panel(int32_t height);
/* Whether any open dialog holds work that quitting would lose. */
bool dialogs_hold_work(const Editor *editor);
/* Returns a number for the work that dialogs can add to an edit: 0 for none, and new after each change. */
int64_t dialogs_work_version(const Editor *editor);
/* Adds that work. */
void dialogs_add_work(const Editor *editor, Edit *edit);

/* Returns the height of the topmost dialog that has one, or 0. */
int32_t dialogs_height(const Editor *editor);
/* Gives the lowest `count` dialogs, those that were open when the pass began, their part of it. */
void dialogs_run(Editor *editor, int count);
/* Closes them all; not for calling from within one. */
void dialogs_close(Editor *editor);
