/* apply.h: committing a change, with an alert if the gate refuses it. */
#pragma once

#include "shell.h"

/* As document_commit, but a refusal is shown in an alert. */
bool shell_apply(Shell *shell, Edit *edit);
/* Ends the owner's transaction, if it has one, as a step. A refusal is shown in an alert and leaves it open.
 */
bool shell_finish(Shell *shell, const void *owner);
/* As shell_finish, but a refusal puts back what the drag has changed. */
void shell_finish_drag(Shell *shell, const void *owner);
