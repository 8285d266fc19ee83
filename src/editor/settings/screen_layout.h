/* screen_layout.h: the test screen at its own size inside a dialog, with one rectangle to drag into place on
 * it. */
#pragma once

#include "../dialogs/form_dialog.h"

/* Starts as zeros. */
typedef struct {
    Rect before;  /* the rectangle, when the drag began */
    int32_t x, y; /* and the pointer, on the test screen */
    int edges;    /* those that the drag moves */
    int32_t step; /* of the arrow keys, if more than a pixel */
} LayoutDrag;

/* Paints the border, view window, instruments and controls' rectangles; `at` is the size of the test screen.
 */
void layout_paint(Ui *ui, Rect at, const World *world, const Colors *colors);
/* Lets the pointer and the arrow keys move, size or draw the rectangle, within the screen; true if it
 * changed. */
bool layout_drag(Ui *ui, Rect at, LayoutDrag *drag, Rect *rect);
/* Checks a typed rectangle against the screen. */
bool layout_check(Rect rect, Error *err);
/* As layout_drag, for a rectangle in a draft, which is kept to the cells of the world's edition. */
void draft_drag(Editor *editor, Draft *draft, Rect at, LayoutDrag *drag, Rect *rect);
