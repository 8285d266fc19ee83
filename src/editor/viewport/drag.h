/* drag.h: selecting, moving and stretching with the left button. */
#pragma once

#include "../document/poise.h"
#include "handles.h"

typedef struct Viewport Viewport;

typedef struct {
    Handle handle;   /* its kind is HANDLE_NONE between drags */
    int32_t x, y;    /* of the press */
    OwnFrame frame;  /* of the selection at the press; for its body, on the area's axes */
    bool askew;      /* its box need not lie on the grid, so it goes by whole steps from where it is */
    int32_t clicked; /* the object or group that was pressed on */
    bool moved;      /* far enough not to be a click */
    Box to;          /* where that has been pulled */
} Drag;

/* Selects, moves and stretches with the left button, and paints the handles. */
void view_drag(Viewport *viewport, MouseState mouse);
/* The same for a tool with handles of its own: there are none of the usual ones. */
void view_drag_body(Viewport *viewport, MouseState mouse);
/* Whether a drag is changing the world. */
bool view_is_dragging(const Viewport *viewport);
/* Puts back what a drag has changed, and lets go of every key. */
void view_let_go(Viewport *viewport);
