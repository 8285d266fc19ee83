/* load_track.h: tracks from ACCEL scripts. */
#pragma once

#include "vrstudio/editor/editor.h"

/* Makes a track of an ACCEL script or table. */
void load_track(Editor *editor);
