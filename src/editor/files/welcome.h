/* welcome.h: the choice of a new world, a sample or a recent file. */
#pragma once

#include "../shell/shell.h"

/* Opens the dialog. What is chosen replaces the world without a question. */
void welcome_open(Shell *shell);
/* Opens it at the start, unless the editor has a file or something else to say. */
void welcome_offer(Editor *editor);
/* Closes the one that welcome_offer opened if the event is meant for the editor behind it. */
void welcome_make_way(Shell *shell, const Event *event);
/* Starts the guided first game in a new world, whatever is unsaved. */
void guide_begin(Editor *editor);
/* Comes back to it if it was left in this world, or else starts it after asking about any unsaved work. */
void guide_command(Editor *editor);
