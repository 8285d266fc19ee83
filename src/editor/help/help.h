/* help.h: opening the manual at what is under the pointer. */
#pragma once

#include "../shell/shell.h"

/* Returns what the designer would now be asking about, once the widgets of the pass are laid out. */
Topic help_topic(const Shell *shell);
/* Opens the manual there if its key was pressed, or at the contents if it was chosen from a menu or list. */
void help_open(Editor *editor);
/* Does so if the key for it has come through the top dialog, where commands' keys do not work. */
void help_under_dialog(Editor *editor);
