/* handles.h: the selection's handles. */
#pragma once

#include "../shell/shell.h"

typedef struct Viewport Viewport;

typedef enum { HANDLE_NONE, HANDLE_BODY, HANDLE_MOVE, HANDLE_STRETCH } HandleKind;

/* Somewhere to take hold of the selection. */
typedef struct {
    HandleKind kind;
    Direction side; /* of a handle */
    Vec3 point;     /* a handle's is on the axes of the selection's frame */
    ViewPixel at;
} Handle;

/* It has the members of an ARRAY. */
typedef struct {
    Handle *items;
    int count, capacity;
    OwnFrame frame; /* of the selection */
} Handles;

extern const uint32_t axis_colors[AXIS_COUNT];

/* Returns the selection's handles, for ARRAY_FREE. None lies on another. */
Handles handles_find(const Viewport *viewport);
/* Returns the handle under the pointer, or one of kind HANDLE_NONE. */
Handle handles_under_pointer(const Shell *shell, const Handles *handles);
/* Paints the handles, with that one lit. */
void handles_paint(Viewport *viewport, const Handles *handles, Handle lit);
