/* sky.h: an area's sky picture, which is infinitely far away and so only turns with the view. */
#pragma once

#include "region.h"
#include "vrstudio/world/area.h"

/* Paints a run of row y with the area's picture. Pixels above or below a panorama are left alone. */
void sky_paint(const Area *area, const Projector *projector, int y, Run run, uint8_t *row);
