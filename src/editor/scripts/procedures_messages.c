/* Procedures and Messages: the lists that scripts CALL and, in an 8-bit world, PRINT. */
#include "procedures_messages.h"

#include "../dialogs/confirm_delete.h"
#include "../dialogs/form_dialog.h"
#include "../dialogs/record_chooser.h"
#include "../shell/apply.h"
#include "../workbench.h"
#include "script_editor.h"
#include "vrstudio/world/scripts.h"

enum { LIST_WIDTH = 440, LIST_HEIGHT = 12 * LINE_HEIGHT + 2 };

typedef struct {
    const World *world;
    RecordKind kind;
    ListState list;
} ListDialog;

static void write_row(const void *context, int index, Text *out)
{
    const ListDialog *dialog = context;
    record_row(dialog->world, (RecordRef){ dialog->kind, 0, index }, out);
}

/* The text editor needs the screen. Returns whether the list stays open. */
static bool open_record(Editor *editor, RecordRef ref)
{
    static const char *const keys[] = { "text", "id", NULL };
    if (ref.kind == RECORD_PROCEDURE)
        script_editor_open(editor, ref, 0);
    else
        edit_fields(editor, "Message", ref, keys);
    return ref.kind != RECORD_PROCEDURE;
}

static void name_procedure(Editor *editor, RecordRef ref)
{
    static const char *const keys[] = { "name", NULL };
    edit_fields(editor, "Name of procedure", ref, keys);
}

static bool calls_by_name(const ListDialog *dialog)
{
    return dialog->kind == RECORD_PROCEDURE && world_language(dialog->world)->expressions;
}

/* Takes the lowest number that no record has, so that a CALL or PRINT may be typed before what it names. */
static bool add_record(Editor *editor, ListDialog *dialog)
{
    int32_t id = 1;
    while (ref_find(dialog->world, dialog->kind, 0, id).index >= 0)
        id++;
    RecordRef ref = { dialog->kind, 0, min32(id - 1, ref_count(dialog->world, dialog->kind, 0)) };
    Edit edit = document_edit(&editor->document);
    const Procedure procedure = { .id = id };
    const Message message = { .id = id };
    edit_insert(&edit, ref, dialog->kind == RECORD_PROCEDURE ? (const void *)&procedure : &message);
    if (!shell_apply(&editor->shell, &edit))
        return true;
    dialog->list.cursor = ref.index;
    bool stays = open_record(editor, ref);
    if (calls_by_name(dialog))
        name_procedure(editor, ref);
    return stays;
}

static bool foot_button(Ui *ui, Rect *row, const char *label, const char *hint, bool enabled)
{
    return ui_button(ui, cut_left(row, ui_button_width(label), GAP),
                     (UiButton){ label, hint, .disabled = !enabled });
}

static bool run_list(Editor *editor, void *state)
{
    ListDialog *dialog = state;
    Ui *ui = &editor->shell.ui;
    bool procedures = dialog->kind == RECORD_PROCEDURE;
    UiList list = { .label = "Records",
                    .hint = "Double-click one to change it",
                    .empty = calls_by_name(dialog) ? "None yet. CALL (name) will run one."
                             : procedures          ? "None yet. CALL 1 will run the first."
                                                   : "None yet. PRINT 1 0 0 will show the first.",
                    .count = ref_count(dialog->world, dialog->kind, 0),
                    .row = write_row,
                    .context = dialog };
    Rect inside = ui_dialog(ui, procedures ? "Procedures" : "Messages", LIST_WIDTH,
                            LIST_HEIGHT + MARGIN + BUTTON_HEIGHT);
    bool chosen = ui_list(ui, cut_top(&inside, LIST_HEIGHT, MARGIN), list, &dialog->list) == LIST_CHOSEN;
    RecordRef ref = { dialog->kind, 0, min32(dialog->list.cursor, list.count - 1) };
    if (foot_button(ui, &inside, "NEW", "Add one, with the first free number", true))
        return add_record(editor, dialog);
    if ((foot_button(ui, &inside, "EDIT", "Change the chosen one", list.count) || chosen) && list.count)
        return open_record(editor, ref);
    if (procedures && foot_button(ui, &inside, "NAME", "Change the chosen one's name", list.count))
        name_procedure(editor, ref);
    if (foot_button(ui, &inside, "DELETE", "Delete the chosen one", list.count))
        delete_record(editor, ref);
    return ui_answer(ui, inside, "CLOSE", NULL) == ANSWER_NONE;
}

void edit_procedures_or_messages(Editor *editor, int kind, Button button)
{
    (void)button;
    ListDialog dialog = { &editor->document.world, .kind = (RecordKind)kind };
    dialog_open(&editor->shell, (Pane){ run_list, free, .state = memory_copy(&dialog, sizeof dialog) });
}
