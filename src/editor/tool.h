/* tool.h: a way of working that lasts for a while, such as painting faces. Unlike a dialog it leaves the
 * view, the menus, the arrows and the keys alive. There is one at a time, and Esc ends it. */
#pragma once

#include "vrstudio/base/text.h"
#include "vrstudio/editor/editor.h"
#include "vrstudio/render/scene.h"
#include "vrstudio/ui/ui.h"

/* Any of the functions may be NULL. All zeros is no tool. */
typedef struct {
    const char *hint; /* shown unless the pointer is on something with a hint of its own */
    /* Has the left button in the view, in place of selecting and the handles, and paints over the view. It
     * runs in every pass; view/view.h tells it what is under the pointer. False ends the tool. */
    bool (*view)(Editor *editor, void *state, Touch touch);
    /* Lays out a panel of `height` pixels in place of the shortcuts. False ends the tool. */
    bool (*panel)(Editor *editor, void *state, Rect rect);
    int32_t height;
    /* May append to the information bar, and return true, in place of the selection's position and size. */
    bool (*describe)(const Editor *editor, const void *state, Text *out);
    void (*release)(void *state); /* when it ends; it must cancel any Edit that it has open */
    void *state;
    /* May change what is about to be drawn, to show what the tool would do. Picking does not see it. */
    void (*stage)(Editor *editor, void *state, Scene *scene);
    /* Runs as time passes, for a tool that moves by itself. False ends the tool. */
    bool (*advance)(Editor *editor, void *state);
} Tool;

/* Starts a tool, and ends the one before. Not for calling from within a tool's own functions. */
void editor_start_tool(Editor *editor, Tool tool);
/* Ends the tool, if there is one; as above. */
void editor_end_tool(Editor *editor);
