#include "pane.h"

#include "shell.h"

static void release(Shell *shell, Pane pane)
{
    transaction_cancel(shell->document, pane.state);
    if (pane.release)
        pane.release(pane.state);
    shell->stale = true;
}

static Topic topic_of_opener(const Shell *shell)
{
    bool by_dialog = !*shell->running.name && shell->dialogs.count;
    return by_dialog ? shell->dialogs.items[shell->dialogs.count - 1].topic : shell->running;
}

int32_t dialog_open(Shell *shell, Pane dialog)
{
    dialog.serial = ++shell->serials;
    dialog.topic = topic_of_opener(shell);
    ARRAY_PUSH(&shell->dialogs, dialog);
    shell->stale = true;
    return dialog.serial;
}

void dialog_close(Shell *shell, int index)
{
    Pane dialog = shell->dialogs.items[index];
    ARRAY_REMOVE(&shell->dialogs, index);
    release(shell, dialog);
}

void dialogs_close(Shell *shell)
{
    while (shell->dialogs.count)
        dialog_close(shell, shell->dialogs.count - 1);
}

bool dialog_is_open(const Shell *shell, int32_t serial)
{
    ARRAY_EACH (const Pane, dialog, &shell->dialogs)
        if (dialog->serial == serial)
            return true;
    return false;
}

int32_t dialogs_height(const Shell *shell)
{
    int32_t height = 0;
    ARRAY_EACH (const Pane, dialog, &shell->dialogs)
        height = dialog->height ? dialog->height : height;
    return height;
}

void tool_start(Shell *shell, Pane tool)
{
    shell->typing_in = SIDE_COUNT;
    release(shell, shell->tool);
    shell->tool = tool;
    shell->tool.serial = ++shell->serials;
    if (tool.run || tool.view)
        shell->tool.topic = topic_of_opener(shell);
    if (tool.advance)
        shell_wake_at(shell, shell->ui.now);
}

void tool_end(Shell *shell)
{
    tool_start(shell, (Pane){ 0 });
}
