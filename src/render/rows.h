/* rows.h: the span lists. Each row of the picture is a list of spans from left to right, with no gaps. */
#pragma once

#include "texels.h"

/* It starts where the one before ends. */
typedef struct {
    int32_t end;
    int32_t surface; /* an index */
} Span;

typedef ARRAY(Span) Row;

/* All zeros is a picture of no size. */
typedef struct {
    ARRAY(Row) rows; /* may go on below the picture */
    ARRAY(Surface) surfaces;
    Row spare; /* kept for its storage */
} Rows;

/* Starts a picture that shows one surface everywhere. */
void rows_reset(Rows *rows, int width, int height, Surface backdrop);
void rows_free(Rows *rows);

/* Adds a surface that no span shows yet, and returns its index. */
int rows_add_surface(Rows *rows, const Surface *surface);
/* Shows the surface on those pixels of the slab where it hides what is there; false if there are none. */
bool rows_contest(Rows *rows, const Slab *slab, int surface);
/* As rows_contest, for one run. */
void rows_contest_run(Rows *rows, int y, Run run, int surface);
/* The same, on only the pixels of a mask. */
void rows_contest_masked(Rows *rows, int y, Run run, int surface, const Mask *mask);
/* Shows the surface on the whole run. */
void rows_overwrite(Rows *rows, int y, Run run, int surface);
/* Shows surface `to` on those pixels of the run that show surface `from`. */
void rows_hand_over(Rows *rows, int y, Run run, int from, int to);
/* Returns what shows at a pixel of the picture. */
const Surface *rows_surface_at(const Rows *rows, int x, int y);
