#include "script_editor.h"

#include "../shell/apply.h"
#include "../workbench.h"
#include "script_dialog.h"
#include "script_pane.h"

/* A docked panel that is about to close may have the pane's room. */
static ScriptPlace place_for_scripts(Shell *shell)
{
    layout_update(shell, BAND_HEIGHT);
    return side_is_showing(shell, SIDE_SCRIPT) ? IN_PANE : IN_DIALOG;
}

ScriptPlace script_editor_open(Editor *editor, RecordRef ref, int line)
{
    ScriptPlace place = place_for_scripts(&editor->shell);
    (place == IN_PANE ? script_pane_open : script_dialog_open)(editor, ref, line);
    return place;
}

void script_editor_create(Editor *editor, RecordRef ref, const void *record)
{
    int64_t before = document_version(&editor->document);
    Edit edit = document_edit(&editor->document);
    edit_insert(&edit, ref, record);
    if (!shell_apply(&editor->shell, &edit))
        return;
    if (place_for_scripts(&editor->shell) == IN_PANE)
        script_pane_open(editor, ref, 0);
    else
        script_dialog_open_new(editor, ref, before);
}
