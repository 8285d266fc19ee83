/* plan.h: the test screen at its own size inside a dialog, with one rectangle to drag into place on it. */
#pragma once

#include "vrstudio/ui/widgets.h"

/* Starts as zeros. */
typedef struct {
    Rect before;  /* the rectangle, when the drag began */
    int32_t x, y; /* and the pointer, on the test screen */
    int edges;    /* those that the drag moves */
} PlanDrag;

/* Paints the border, view window, instruments and controls' rectangles; `at` is the size of the test screen.
 * The world may be a shallow copy that holds a dialog's drafts. */
void plan_paint(Ui *ui, Rect at, const World *world, const Colors *colors);
/* Lets the pointer and the arrow keys move, size or draw the rectangle, within the screen; true if it
 * changed. */
bool plan_drag(Ui *ui, Rect at, PlanDrag *drag, Rect *rect);
/* Checks a typed rectangle against the screen. */
bool plan_check(Rect rect, Error *err);
