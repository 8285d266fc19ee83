/* track_line.h: how a track looks in the view. */
#pragma once

#include "viewport.h"

/* Paints a track, with an arrow at its start. */
void view_track(Viewport *viewport, const Track *track, LineColors colors);
