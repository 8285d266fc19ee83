/* sounds.h: hearing and loading sounds. */
#pragma once

#include "vrstudio/editor/editor.h"

/* Sounds: hear the sounds, or load your own. */
void edit_sounds(Editor *editor);
