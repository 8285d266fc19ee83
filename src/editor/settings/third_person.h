/* third_person.h: the player's figure and its camera. */
#pragma once

#include "vrstudio/editor/editor.h"

/* Third person: give the player a figure, a following camera and footsteps. */
void edit_figure(Editor *editor);
