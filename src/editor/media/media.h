/* media.h: the commands that bring pictures and sounds into a world, and send games out. */
#pragma once

#include "vrstudio/editor/editor.h"

#define PICTURE_EXTENSIONS \
    ".png .gif .jpg .jpeg .bmp .pcx .lbm .bbm .iff .ilbm .neo .pi1 .pi2 .pi3 .pc1 .pc2 .pc3"

/* FILE Load border. */
void load_border(Editor *editor);
/* FILE Make. */
void make_world(Editor *editor);
/* GENERAL Sounds. */
void edit_sounds(Editor *editor);
/* Opens the dialog of the title, win and lose screens. */
void edit_screens(Editor *editor);
/* AREA Sky picture. */
void edit_sky(Editor *editor);
