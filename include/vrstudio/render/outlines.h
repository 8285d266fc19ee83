/* outlines.h: the edges of many objects at once, found in the picture. The time goes by what shows there. */
#pragma once

#include "vrstudio/render/spans.h"

/* A colour for each tag from 0: 0xFFRRGGBB, or 0 for no outline. */
typedef ARRAY(uint32_t) OutlineColors;

/* Paints a line one pixel wide round all that shows of each face of the items that have a colour, over a
 * painted picture; see paint.h. */
void paint_outlines(const Spans *spans, const OutlineColors *colors, uint32_t *pixels, int stride);
