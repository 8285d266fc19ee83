#include "script_editor.h"

#include "../shell/apply.h"
#include "../workbench.h"
#include "script_dialog.h"
#include "script_pane.h"

void script_editor_open(Editor *editor, RecordRef ref, int line)
{
    if (side_is_showing(&editor->shell, SIDE_SCRIPT))
        script_pane_open(editor, ref, line);
    else
        script_dialog_open(editor, ref, line);
}

void script_editor_create(Editor *editor, RecordRef ref, const void *record)
{
    int64_t before = document_version(&editor->document);
    Edit edit = document_edit(&editor->document);
    edit_insert(&edit, ref, record);
    if (!shell_apply(&editor->shell, &edit))
        return;
    if (side_is_showing(&editor->shell, SIDE_SCRIPT))
        script_pane_open(editor, ref, 0);
    else
        script_dialog_open_new(editor, ref, before);
}
