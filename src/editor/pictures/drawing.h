/* drawing.h: a picture while the pixel editor has it, with the changes that can be taken back there. */
#pragma once

#include "../shell/shell.h"
#include "cels.h"

typedef enum { TOOL_PEN, TOOL_LINE, TOOL_BOX, TOOL_FILL, TOOL_SWAP, TOOL_COUNT } DrawingTool;

/* It owns a transaction, so it is its dialog's state. */
typedef struct {
    Bitmap bitmap;
    Bitmaps past, future; /* the nearest last */
    bool changed;         /* since the transaction was last told */
    bool discarded;       /* the dialog is to close */
    BitmapView view;
    int frame;

    Colors colors;
    DrawingTool tool;
    uint8_t entry;
    Spot start, last; /* of the stroke */
    Rect placed;      /* where the whole cel lies, from the board's corner; no size until it is first shown */
    Bitmap copied;    /* one cel, or no pixels */
} Drawing;

/* Returns the cel that is being drawn on. */
Sheet drawing_sheet(const Drawing *drawing);
/* Notes the picture as it is, for undo; call it before each change. */
void drawing_remember(Drawing *drawing);
/* Ends a change that may have failed. If it has, it is forgotten and an alert says why. */
void drawing_settle(Drawing *drawing, Shell *shell, bool made, const Error *err);
/* Takes back a change, or makes it again; there may be none. */
void drawing_step(Drawing *drawing, bool backwards);
/* Frees all that it owns, and it. */
void drawing_release(void *state);
