/* picture.h: a ready-made picture in the view's place. */
#pragma once

#include "viewport.h"

/* Paints it over a rectangle of the screen, at the view's own fineness, whatever its size. */
void view_show_picture(Viewport *viewport, Rect rect, Display picture);
