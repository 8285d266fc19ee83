#include "state.h"

static void release(Editor *editor, Pane pane)
{
    transaction_cancel(editor, pane.state);
    if (pane.release)
        pane.release(pane.state);
    editor->stale = true;
}

int32_t editor_push_dialog(Editor *editor, Pane dialog)
{
    dialog.serial = ++editor->serials;
    ARRAY_PUSH(&editor->dialogs, dialog);
    editor->stale = true;
    return dialog.serial;
}

void dialog_close(Editor *editor, int index)
{
    Pane dialog = editor->dialogs.items[index];
    ARRAY_REMOVE(&editor->dialogs, index);
    release(editor, dialog);
}

void dialogs_close(Editor *editor)
{
    while (editor->dialogs.count)
        dialog_close(editor, editor->dialogs.count - 1);
}

bool dialog_is_open(const Editor *editor, int32_t serial)
{
    ARRAY_EACH (const Pane, dialog, &editor->dialogs)
        if (dialog->serial == serial)
            return true;
    return false;
}

int32_t dialogs_height(const Editor *editor)
{
    int32_t height = 0;
    ARRAY_EACH (const Pane, dialog, &editor->dialogs)
        height = dialog->height ? dialog->height : height;
    return height;
}

void editor_start_tool(Editor *editor, Pane tool)
{
    release(editor, editor->tool);
    editor->tool = tool;
    if (tool.advance)
        editor_wake_at(editor, editor->ui.now);
}

void editor_end_tool(Editor *editor)
{
    editor_start_tool(editor, (Pane){ 0 });
}
