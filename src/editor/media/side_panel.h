/* side_panel.h: what the lists of sounds and of tunes have in common. */
#pragma once

#include "vrstudio/ui/widgets.h"

enum { SIDE_WIDTH = 112 };

/* Cuts a button from the top of the side, and returns whether it was pressed. */
bool side_button(Ui *ui, Rect *side, const char *label, const char *hint, bool enabled);
/* Makes a record's name of a file's. */
void name_after_file(char name[NAME_SIZE], const char *file_name);
