/* frames.h: the part of the pixel editor that makes a picture an animation, and gives it other views. */
#pragma once

#include "drawing.h"

enum { STRIP_HEIGHT = 38, FRAME_CONTROLS_HEIGHT = 3 * (WIDGET_HEIGHT + GAP) - GAP };

/* Lays out the frames in a row, to choose from, and the animation playing at its end. */
void frames_strip(Shell *shell, Rect rect, Drawing *drawing);
/* Lays out the frame's time, the views, and the buttons that add and remove both. */
void frames_controls(Shell *shell, Rect rect, Drawing *drawing);
