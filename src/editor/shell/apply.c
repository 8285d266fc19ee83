#include "apply.h"

#include "message_box.h"

bool shell_apply(Shell *shell, Edit *edit)
{
    Error err;
    if (document_commit(shell->document, edit, &err))
        return true;
    alert(shell, "%s", err.message);
    return false;
}

bool shell_finish(Shell *shell, const void *owner)
{
    Error err;
    if (transaction_commit(shell->document, owner, &err))
        return true;
    alert(shell, "%s", err.message);
    return false;
}

void shell_finish_drag(Shell *shell, const void *owner)
{
    if (!shell_finish(shell, owner))
        transaction_cancel(shell->document, owner);
}
