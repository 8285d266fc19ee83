/* title_screens.h: the title, win and lose screens. */
#pragma once

#include "vrstudio/editor/editor.h"

/* Opens the dialog of the title, win and lose screens. */
void edit_screens(Editor *editor);
