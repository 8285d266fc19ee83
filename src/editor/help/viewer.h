/* viewer.h: the dialog in which the manual is read. */
#pragma once

#include "../shell/shell.h"

/* Opens it where the topic is explained, or else at the contents. */
void viewer_open(Shell *shell, const Topic *topic);
