/* tracks.h: the commands of the AREA menu that concern tracks, and how tracks look in the view. */
#pragma once

#include "vrstudio/editor/editor.h"
#include "vrstudio/render/paint.h"
#include "vrstudio/world/place.h"

void create_track(Editor *editor);
void edit_track(Editor *editor);
void delete_track(Editor *editor);
/* Makes a track of an ACCEL script or table. */
void load_track(Editor *editor);

/* Adds a copy of the track to the area in view, under a free number, and opens its panel. */
bool add_track(Editor *editor, Track track);
/* Starts the tool that edits a track point by point. */
void open_track_panel(Editor *editor, Place place);
