/* sketch.h: what the tools share: rectangles dragged on faces, and ways of showing what would be done. */
#pragma once

#include "../viewport/pick.h"

/* A rectangle in the plane of a face, with its corners on the grid. */
typedef struct {
    RecordRef on;   /* the object; its index is -1 for the bare ground */
    Direction side; /* that the face looks towards */
    Vec3 from, to;
    Vec3 origin; /* of its grid */
    Affine turn; /* from the axes that all these are on to the area's */
} Patch;

/* What will be made, what will be taken away or cannot be done, and what is only a guide. */
extern const LineColors sketch_making, sketch_warning, sketch_guide;

/* Finds the patch of no size at a pixel, on the axes of the object there; false if that is on the sky. */
bool patch_at(Editor *editor, int32_t x, int32_t y, Patch *patch);
/* As that, under the pointer and on the area's axes. */
bool patch_under_pointer(Editor *editor, Patch *patch);
/* Takes its second corner to the pointer. */
void patch_follow_pointer(const Editor *editor, Patch *patch);
/* Returns its box, which has no thickness. */
Box patch_box(Patch patch);
bool patch_has_area(Patch patch);
/* Paints its second corner, with a little of the grid. */
void patch_paint_corner(Viewport *viewport, Patch patch);

/* Returns the nearest point that is on the grid of a patch and, if that is not turned, in the area. */
Vec3 patch_snap(const Editor *editor, const Patch *patch, Vec3 point);
/* Whether the object is one of the area in view that a tool may change: neither global nor locked. */
bool sketch_may_change(const Document *document, RecordRef ref);
/* Finds such an object under the pointer, looking past entrances. */
bool sketch_pick(Editor *editor, Pick *pick);
/* Whether a drag has been given up, by Esc or because the button was lost. */
bool sketch_abandoned(Shell *shell, MouseState mouse);
/* Returns 1 if the plus key has been pressed, -1 for the minus key, and otherwise 0. */
int sketch_more_or_less(Shell *shell);

void sketch_box(Viewport *viewport, Box box, LineColors colors);
/* Paints a few words beside the pointer. */
PRINTF_LIKE(2) void sketch_label(Editor *editor, const char *format, ...);
