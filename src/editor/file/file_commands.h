/* file_commands.h: what the rows of the FILE menu run. */
#pragma once

#include "pieces.h"

void file_save_command(Editor *editor);
void file_save_as_command(Editor *editor);
/* The argument is an Errand. */
void file_leave_command(Editor *editor, int errand, Button button);
void file_delete_command(Editor *editor);
void file_about_command(Editor *editor);
