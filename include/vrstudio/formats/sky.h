/* sky.h: giving an area a sky picture, in the colours that the area has. */
#pragma once

#include "vrstudio/formats/picture.h"

/* Makes the picture the area's sky. A panorama may have any size. Six sides come as a strip of squares,
 * towards -X, +Z, +X, -Z, down and up, or as a cross of 4 by 3; anything else is refused, and nothing has
 * changed. */
bool sky_set(Area *area, const Colors *colors, const Picture *picture, SkyShape shape, Error *err);
