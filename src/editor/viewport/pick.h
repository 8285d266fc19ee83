/* pick.h: what is under a pixel of the view. */
#pragma once

#include "viewport.h"

/* What is under a pixel. */
typedef struct {
    RecordRef ref; /* an object, of this area or a global one, an entrance or a track */
    int face;      /* which of the object's shades */
    int facet;     /* for shape_facet */
    Vec3 point;
    RecordRef shape;   /* whose face it is: the same, or for an instance a part of its source */
    Occupant occupant; /* that, if it is an object; good until the next pick */
} Pick;

/* Finds the face that is drawn at a pixel; false for the sky and the ground. */
bool view_pick_face(Viewport *viewport, int32_t x, int32_t y, Pick *pick);
/* As that, but also finds lines, and whatever is shown only as an outline. */
bool view_pick(Viewport *viewport, int32_t x, int32_t y, Pick *pick);
/* Finds a track whose line shows at or near the pixel, unless it is locked. */
bool view_pick_track(Viewport *viewport, int32_t x, int32_t y, Pick *pick);
/* Whether what was clicked is locked; if so the hint line says so. */
bool view_refuses(Viewport *viewport, Pick pick);
/* Whether the middle of the box is in the picture, with nothing in front of the box there. */
bool view_has_in_sight(Viewport *viewport, Box box);
/* The same, in the scene of the last pick or view_gather, which is far quicker. */
bool view_had_in_sight(const Viewport *viewport, Box box);
