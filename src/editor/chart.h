/* chart.h: getting about in a plan or side view. */
#pragma once

#include "camera.h"

/* Shows the plan or the side view, around the selection or else around all that is built. */
void chart_open(Editor *editor, bool plan);
/* Whether that is the one that is shown. */
bool chart_is_open(const Camera *camera, bool plan);
/* Slides the middle of the picture right and up, in world units. */
void chart_pan(Camera *camera, int32_t right, int32_t up);
/* Comes nearer by that many notches of the wheel. */
void chart_zoom(Chart *chart, int32_t notches);
/* Pans for ACTION_FORWARD to ACTION_FALL. */
void chart_move(Camera *camera, Action action, int32_t length);
/* Turns by quarters, for the actions that turn left, right or round. */
void chart_turn(Chart *chart, Action action);
