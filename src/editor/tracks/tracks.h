/* tracks.h: adding, choosing and deleting tracks. */
#pragma once

#include "vrstudio/editor/editor.h"

/* Create track: draw a path for animators and cameras to follow. */
void create_track(Editor *editor);
/* Edit track: move, add and remove a track's points. */
void edit_track(Editor *editor);
/* Delete track: delete a track of this area. */
void delete_track(Editor *editor);
/* Adds a copy of the track to the area in view, under a free number, and opens its panel. */
bool add_track(Editor *editor, Track track);
