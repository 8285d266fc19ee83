#include "screen/screen.h"
#include "state.h"

void editor_push_dialog(Editor *editor, Dialog dialog)
{
    DialogStack *stack = &editor->dialogs;
    ARRAY_PUSH(&stack->open, (OpenDialog){ dialog, ++stack->serials });
    editor->menu_bar.open = NULL;
    editor->stale = true;
}

Rect dialog_panel(int32_t height)
{
    return (Rect){ 0, DISPLAY_HEIGHT - HINT_LINE_HEIGHT - height, DISPLAY_WIDTH, height };
}

bool dialogs_hold_work(const Editor *editor)
{
    ARRAY_EACH (const OpenDialog, open, &editor->dialogs.open)
        if (open->dialog.holds_work && open->dialog.holds_work(open->dialog.state))
            return true;
    return false;
}

static bool has_work_to_add(const Dialog *dialog)
{
    return dialog->add_work && dialog->holds_work(dialog->state);
}

int64_t dialogs_work_version(const Editor *editor)
{
    int64_t version = 0;
    ARRAY_EACH (const OpenDialog, open, &editor->dialogs.open)
        if (has_work_to_add(&open->dialog))
            version += ((int64_t)open->serial << 32) + *open->dialog.changes;
    return version;
}

void dialogs_add_work(const Editor *editor, Edit *edit)
{
    ARRAY_EACH (const OpenDialog, open, &editor->dialogs.open)
        if (has_work_to_add(&open->dialog))
            open->dialog.add_work(open->dialog.state, edit);
}

int32_t dialogs_height(const Editor *editor)
{
    int32_t height = 0;
    ARRAY_EACH (const OpenDialog, open, &editor->dialogs.open)
        height = open->dialog.height ? open->dialog.height : height;
    return height;
}

static void close_dialog(Editor *editor, int index)
{
    Dialog dialog = editor->dialogs.open.items[index].dialog;
    ARRAY_REMOVE(&editor->dialogs.open, index);
    if (dialog.release)
        dialog.release(dialog.state);
    editor->stale = true;
}

/* One that is opened during a pass waits for the next, so it never sees the event that opened it. */
void dialogs_run(Editor *editor, int count)
{
    for (int i = 0; i < count; i++) {
        OpenDialog open = editor->dialogs.open.items[i];
        ui_layer(&editor->ui, open.serial, i == count - 1);
        if (!open.dialog.run(editor, open.dialog.state)) {
            close_dialog(editor, i--);
            count--;
        }
    }
}

void dialogs_close(Editor *editor)
{
    while (editor->dialogs.open.count)
        close_dialog(editor, editor->dialogs.open.count - 1);
}
