#include "form_dialog.h"

#include "../shell/apply.h"
#include "../shell/message_box.h"
#include "../workbench.h"
#include "vrstudio/world/edition.h"

void *draft_store(const Draft *draft, Edit *edit)
{
    if (!ref_record(edit->world, draft->ref))
        return edit_add(edit, draft->ref.kind, draft->ref.area, draft->record);
    void *record = edit_change(edit, draft->ref);
    form_copy(&draft->form, record, draft->record);
    return record;
}

static void make_fields(const Document *document, const void *draft, Edit *edit)
{
    (void)document;
    draft_store(draft, edit);
}

Draft draft_new(const Document *document, RecordRef ref, const void *record, const char *const *keys)
{
    const RecordType *type = ref_type(ref.kind);
    Draft draft = { ref, memory_new(type->size), .colors = memory_new(sizeof(Colors)), .make = make_fields,
                    .changed = !ref_record(&document->world, ref) };
    draft.form = (Form){ .type = type,
                         .keys = keys,
                         .lacks = ~world_offers(&document->world),
                         .colors = draft.colors,
                         .context = &document->world };
    record_copy_head(type, draft.record, record);
    const Area *area = ref.kind == RECORD_AREA ? record
                       : ref_in_area(ref.kind) ? world_area(&document->world, ref.area)
                                               : document_area(document);
    colors_resolve(draft.colors, &document->world, area);
    return draft;
}

void draft_form(Ui *ui, Rect rect, Draft *draft)
{
    draft->changed |= ui_form(ui, rect, &draft->form, draft->record);
}

void draft_conform(const Document *document, Draft *draft)
{
    const Edition *edition = world_edition(&document->world);
    if (edition->conform)
        edition->conform(&document->world, draft->ref.kind, NULL, draft->record);
}

void draft_release(void *state)
{
    Draft *draft = state;
    record_free(draft->form.type, draft->record);
    free(draft->record);
    free(draft->colors);
    free(state);
}

bool draft_apply(Editor *editor, const Draft *draft)
{
    Error err;
    transactions_lift(&editor->document);
    if (draft->check && !draft->check(&editor->document.world, draft, &err)) {
        alert(&editor->shell, "%s", err.message);
        return false;
    }
    return shell_finish(&editor->shell, draft);
}

bool draft_answer(Editor *editor, Draft *draft, Rect row)
{
    if (draft->changed)
        transaction_update(&editor->document, draft->make, draft);
    draft->changed = false;
    Answer answer = ui_answer(&editor->shell.ui, row, "OKAY", "CANCEL");
    draft->applied = answer == ANSWER_OKAY && draft_apply(editor, draft);
    return answer != ANSWER_CANCEL && !draft->applied;
}

typedef struct {
    Draft draft;
    char title[LABEL_SIZE];
} FieldsDialog;

static bool run_fields(Editor *editor, void *state)
{
    FieldsDialog *dialog = state;
    Ui *ui = &editor->shell.ui;
    Rect size = form_size(&dialog->draft.form, dialog->draft.record);
    Rect inside = ui_dialog(ui, dialog->title, size.width, size.height + MARGIN + BUTTON_HEIGHT);
    draft_form(ui, cut_top(&inside, size.height, MARGIN), &dialog->draft);
    return draft_answer(editor, &dialog->draft, inside);
}

Draft *open_draft_dialog(Editor *editor, const char *title, RecordRef ref, const char *const *keys)
{
    FieldsDialog *dialog = memory_new(sizeof *dialog);
    dialog->draft = draft_new(&editor->document, ref, ref_record(&editor->document.world, ref), keys);
    string_fit(dialog->title, sizeof dialog->title, title);
    dialog_open(&editor->shell, (Pane){ run_fields, draft_release, .state = dialog });
    return &dialog->draft;
}

void edit_fields(Editor *editor, const char *title, RecordRef ref, const char *const *keys)
{
    open_draft_dialog(editor, title, ref, keys);
}
