/* media.h: the commands that bring pictures and sounds into a world, and send games out. */
#pragma once

#include "vrstudio/editor/editor.h"

/* FILE Load border. */
void load_border(Editor *editor);
/* FILE Make. */
void make_world(Editor *editor);
/* GENERAL Sounds. */
void edit_sounds(Editor *editor);
