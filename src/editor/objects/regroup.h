/* regroup.h: moving objects from one group to another. */
#pragma once

#include "../shell/shell.h"

/* Takes the selected objects out of their groups, and puts them in the group at that index of the area in
 * view, or in none for NO_GROUP. It is one step; a refusal is shown in the hint line. */
void regroup_selection(Shell *shell, int group);
