/* welcome.h: the choice of a new world, a sample or a recent file. */
#pragma once

#include "vrstudio/editor/editor.h"

/* Opens the dialog. What is chosen replaces the world without a question. */
void welcome_open(Editor *editor);
/* Closes the one that editor_welcome opened if the event is meant for the editor behind it. */
void welcome_make_way(Editor *editor, const Event *event);
