#include "draft.h"

#include "../state.h"
#include "vrstudio/editor/dialogs.h"

void *draft_store(const Draft *draft, Edit *edit)
{
    if (!place_record(edit->world, draft->place))
        return edit_add(edit, draft->place.kind, draft->place.area, draft->record);
    void *record = edit_change(edit, draft->place);
    form_copy(&draft->form, record, draft->record);
    return record;
}

static void make_fields(const Editor *editor, const void *draft, Edit *edit)
{
    (void)editor;
    draft_store(draft, edit);
}

Draft draft_new(const Editor *editor, Place place, const void *record, const char *const *keys)
{
    const RecordType *type = place_type(place.kind);
    Draft draft = { place, memory_new(type->size), .colors = memory_new(sizeof(Colors)), .make = make_fields,
                    .changed = !place_record(&editor->world, place) };
    draft.form = (Form){ .type = type,
                         .keys = keys,
                         .kit = world_edition(&editor->world)->kit,
                         .colors = draft.colors,
                         .context = &editor->world };
    record_copy_head(type, draft.record, record);
    const Area *area = place.kind == RECORD_AREA   ? record
                       : place_in_area(place.kind) ? world_area(&editor->world, place.area)
                                                   : editor_area(editor);
    colors_resolve(draft.colors, &editor->world, area);
    return draft;
}

void draft_form(Ui *ui, Rect rect, Draft *draft)
{
    draft->changed |= ui_form(ui, rect, &draft->form, draft->record);
}

void draft_conform(const Editor *editor, Draft *draft)
{
    const Edition *edition = world_edition(&editor->world);
    if (edition->conform)
        edition->conform(&editor->world, draft->place.kind, NULL, draft->record);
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
    transactions_lift(editor);
    if (draft->check && !draft->check(&editor->world, draft, &err)) {
        alert(editor, "%s", err.message);
        return false;
    }
    return editor_finish(editor, draft);
}

bool draft_answer(Editor *editor, Draft *draft, Rect row)
{
    if (draft->changed)
        transaction_update(editor, draft->make, draft);
    draft->changed = false;
    Answer answer = ui_answer(&editor->ui, row, "OKAY", "CANCEL");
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
    Ui *ui = &editor->ui;
    Rect size = form_size(&dialog->draft.form, dialog->draft.record);
    Rect inside = ui_dialog(ui, dialog->title, size.width, size.height + MARGIN + BUTTON_HEIGHT);
    draft_form(ui, cut_top(&inside, size.height, MARGIN), &dialog->draft);
    return draft_answer(editor, &dialog->draft, inside);
}

Draft *open_draft_dialog(Editor *editor, const char *title, Place place, const char *const *keys)
{
    FieldsDialog *dialog = memory_new(sizeof *dialog);
    dialog->draft = draft_new(editor, place, place_record(&editor->world, place), keys);
    string_fit(dialog->title, sizeof dialog->title, title);
    editor_push_dialog(editor, (Pane){ run_fields, draft_release, .state = dialog });
    return &dialog->draft;
}

void edit_fields(Editor *editor, const char *title, Place place, const char *const *keys)
{
    open_draft_dialog(editor, title, place, keys);
}
