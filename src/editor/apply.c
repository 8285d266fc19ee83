#include "state.h"
#include "vrstudio/editor/dialogs.h"

bool editor_apply(Editor *editor, Edit *edit)
{
    Error err;
    if (editor_commit(editor, edit, &err))
        return true;
    alert(editor, "%s", err.message);
    return false;
}

bool editor_finish(Editor *editor, const void *owner)
{
    Error err;
    if (transaction_commit(editor, owner, &err))
        return true;
    alert(editor, "%s", err.message);
    return false;
}

void editor_finish_drag(Editor *editor, const void *owner)
{
    if (!editor_finish(editor, owner))
        transaction_cancel(editor, owner);
}
