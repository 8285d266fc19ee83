/* welcome.h: the choice of a new world, a sample or a recent file. */
#pragma once

#include "vrstudio/editor/editor.h"

/* Opens the dialog. What is chosen replaces the world without a question. */
void welcome_open(Editor *editor);
/* Opens it at the start, unless the editor has a file or something else to say. */
void welcome_offer(Editor *editor);
/* Closes the one that welcome_offer opened if the event is meant for the editor behind it. */
void welcome_make_way(Editor *editor, const Event *event);
