/* arrow.h: the guide's arrow, which keeps off whatever has been painted round the thing that it points at. */
#pragma once

#include "vrstudio/ui/canvas.h"

/* Paints it on the plainest side of the rectangle. If there is lettering on every side it is left out, unless
 * `always`. */
void arrow_point_at(const Canvas *canvas, Rect rect, bool always);
