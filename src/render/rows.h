/* rows.h: the span lists. Each row of the picture is a list of spans from left to right, with no gaps. */
#pragma once

#include "texels.h"

/* It starts where the one before ends. */
typedef struct {
    int32_t end;
    int32_t surface; /* an index */
} Span;

/* Its spans are at the two ends of its storage, with a gap between that is moved to wherever the next change
 * is. Changes mostly come close together, so few spans move. Before the first span is one that ends at 0. */
typedef struct {
    Span *gap, *after; /* the first place of the gap, and the first after it */
    Span *start, *end;
} Row;

/* All zeros is a picture of no size. */
typedef struct {
    ARRAY(Row) rows; /* may go on below the picture */
    ARRAY(Surface) surfaces;
    int32_t near; /* no part of what contests them has less depth; the caller may say so, to save time */
} Rows;

/* Starts again, with one surface all over a window that is as wide as the picture. Other rows are not to be
 * used. */
void rows_reset(Rows *rows, Rect window, Surface backdrop);
void rows_free(Rows *rows);

/* Adds a surface that no span shows yet, and returns its index. */
int rows_add_surface(Rows *rows, const Surface *surface);
/* Shows the surface on those pixels of the slab where it hides what is there; false if there are none. */
bool rows_contest(Rows *rows, const Slab *slab, int surface);
/* As rows_contest, for one run. */
bool rows_contest_run(Rows *rows, int y, Run run, int surface);
/* The same, on only the pixels of a mask. Lists the runs that it wins, and returns how many. */
int rows_contest_masked(Rows *rows, int y, Run run, int surface, const Mask *mask, Run wins[MOST_VIEW_WIDTH]);
/* Shows the surface at one pixel. */
void rows_overwrite(Rows *rows, int x, int y, int surface);
/* Shows surface `to` on those pixels of the run that show surface `from`. */
void rows_hand_over(Rows *rows, int y, Run run, int from, int to);
/* Returns what shows at a pixel of the picture. */
const Surface *rows_surface_at(const Rows *rows, int x, int y);

/* Returns the next span of a row; given its start, the first. */
static inline const Span *row_next(const Row *row, const Span *span)
{
    return span + 1 == row->gap ? row->after : span + 1;
}
