/* new_world.h: Clear all. */
#pragma once

#include "vrstudio/editor/editor.h"

/* Begins an empty world, after asking which edition it is to be. */
void choose_new_edition(Editor *editor);
