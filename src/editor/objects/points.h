/* points.h: the selected object's points, shown in the view to be marked and dragged. */
#pragma once

#include "../document/document.h"
#include "vrstudio/editor/editor.h"
#include "vrstudio/ui/ui.h"

/* All zeros marks the first. While a point is dragged it owns a transaction. */
typedef struct {
    int marked;
    bool dragging;
    Vec3 start, grabbed; /* at the press: the point, and where the pointer met its plane */
    Vec3 step;           /* of the drag so far */
    Affine turn;         /* from the axes that those are on to the area's */
} Points;

/* Returns how many points the selection has to move: none unless it is one line, polygon or pyramid. */
int points_count(const Document *document);
/* Moves one along the object's own axes. */
void points_move(const Document *document, Edit *edit, int point, Vec3 step);
/* Paints them, and follows the left button. A press on anything else selects that. */
void points_run(Editor *editor, Points *points, MouseState mouse);
