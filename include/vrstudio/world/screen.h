/* screen.h: the test screen, on which a game is shown. A picture of it has a palette entry for each pixel. */
#pragma once

#include "vrstudio/base/array.h"
#include "vrstudio/base/error.h"
#include "vrstudio/base/geometry.h"

enum { SCREEN_WIDTH = 320, SCREEN_HEIGHT = 200, SCREEN_PIXELS = SCREEN_WIDTH * SCREEN_HEIGHT };

#define WHOLE_SCREEN ((Rect){ 0, 0, SCREEN_WIDTH, SCREEN_HEIGHT })

/* Fills as much of a rectangle as is in the picture. */
void screen_picture_fill(uint8_t *pixels, Rect rect, uint8_t entry);
/* Checks that the bytes are none or a whole picture; the message calls it by the noun. */
bool screen_picture_check(const char *noun, const Bytes *picture, Error *err);
