/* music.h: the dialog of the world's tunes. */
#pragma once

#include "vrstudio/editor/editor.h"

/* Opens it. */
void edit_music(Editor *editor);
