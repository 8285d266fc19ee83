/* ortho_view.h: getting about in a plan or side view. */
#pragma once

#include "viewport.h"

/* Shows the plan or the side view, around the selection or else around all that is built. */
void ortho_open(Viewport *viewport, bool plan);
/* Whether that is the one that is shown. */
bool ortho_is_open(const Camera *camera, bool plan);
/* Slides the middle of the picture right and up, in world units. */
void ortho_pan(Camera *camera, int32_t right, int32_t up);
/* Comes nearer by that many notches of the wheel. */
void ortho_zoom(OrthoView *ortho, int32_t notches);
/* Pans for ACTION_FORWARD to ACTION_FALL. */
void ortho_move(Camera *camera, Action action, int32_t length);
/* Turns by quarters, for the actions that turn left, right or round. */
void ortho_turn(OrthoView *ortho, Action action);

/* Makes the plan beside the view be the view, so that all that draws, picks and drags works in it. Returns
 * what to pass to plan_leave. */
OrthoView plan_enter(Viewport *viewport);
/* Brings the view's own back. */
void plan_leave(Viewport *viewport, OrthoView own);
/* Whether the view is at present that plan. */
bool plan_is_entered(const Viewport *viewport);
