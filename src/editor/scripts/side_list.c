/* The list beside the text, of the numbers that a script can use, and the dialog that names them. */
#include "side_list.h"

#include "../dialogs/form_dialog.h"
#include "../shell/apply.h"
#include "../workbench.h"
#include "analysis.h"
#include "text_input.h"
#include "vrstudio/platform/browser.h"
#include "vrstudio/world/edition.h"

#include <stdio.h>

enum { TITLE_HEIGHT = 14, NAME_DIALOG_WIDTH = 320 };

static const struct {
    RecordKind kind;
    const char *title;
} listings[] = {
    { RECORD_OBJECT, "OBJECTS" }, { RECORD_VARIABLE, "VARIABLES" },   { RECORD_ANIMATOR, "ANIMATORS" },
    { RECORD_TRACK, "TRACKS" },   { RECORD_ENTRANCE, "ENTRANCES" },   { RECORD_INSTRUMENT, "INSTRUMENTS" },
    { RECORD_AREA, "AREAS" },     { RECORD_PROCEDURE, "PROCEDURES" }, { RECORD_MESSAGE, "MESSAGES" },
};

/* Returns what a number in the list stands for. A general condition lists the area in view. */
static Referent listed_referent(const ScriptEditor *script, int32_t number)
{
    RecordKind kind = listings[script->listing].kind;
    int32_t area = script->ref.area ? script->ref.area : document_area(&script->editor->document)->id;
    return (Referent){ kind, ref_in_area(kind) ? area : 0, number };
}

static void list_record(ScriptEditor *script, int32_t number, const char *name)
{
    ListedRecord record = { .number = number };
    string_fit(record.name, sizeof record.name, name);
    ARRAY_PUSH(&script->listed, record);
}

static void list_variables(ScriptEditor *script)
{
    const Edition *edition = world_edition(&script->editor->document.world);
    int count = edition->language->variable_count;
    for (int i = 0; i < count; i++) {
        int32_t number = (edition->first_variable + i) % count; /* the designer's come first */
        list_record(script, number,
                    referent_name(&script->editor->document.world, listed_referent(script, number)));
    }
}

void script_fill_list(ScriptEditor *script)
{
    const World *world = &script->editor->document.world;
    Referent sort = listed_referent(script, 0);
    script->listed.count = 0;
    if (sort.kind == RECORD_VARIABLE) {
        list_variables(script);
        return;
    }
    const Field *list = ref_list(sort.kind);
    const void *holder = ref_holder(world, (RecordRef){ sort.kind, sort.area, 0 });
    for (int i = 0; i < field_array(list, holder).count; i++) {
        const void *record = field_item(list, holder, i);
        const char *name = ref_name(world, (RecordRef){ sort.kind, sort.area, i });
        if (!*name && sort.kind == RECORD_OBJECT)
            name = object_type_names[((const Object *)record)->type];
        list_record(script, list->type->numbered ? record_id(list->type, record) : i + 1, name);
    }
}

static void write_row(const void *context, int index, Text *out)
{
    const ScriptEditor *script = context;
    const ListedRecord *record = &script->listed.items[index];
    if (listings[script->listing].kind == RECORD_VARIABLE)
        text_print(out, "V%-3d %s", record->number, record->name);
    else
        text_print(out, "%03d %s", record->number, record->name);
}

static void turn_list(ScriptEditor *script, int turn)
{
    do
        script->listing = floor_mod(script->listing + turn, COUNT_OF(listings));
    while (!world_has(&script->editor->document.world, ref_list(listings[script->listing].kind)->needs));
    script->list = (ListState){ 0 };
    script_analyse(script);
}

static void use_row(ScriptEditor *script, ListAction action)
{
    Referent referent = listed_referent(script, script->listed.items[script->list.cursor].number);
    char number[16];
    snprintf(number, sizeof number, "%s%d", referent.kind == RECORD_VARIABLE ? "V" : "", referent.number);
    if (action == LIST_CHOSEN)
        script_insert(script, number);
    else if (ui_key(&script->editor->shell.ui, KEY_CTRL | 'N'))
        name_referent(script->editor, referent);
}

void script_list_widget(ScriptEditor *script, Rect rect)
{
    static Art arrow = { "c   ", "cc  ", "ccc ", "cccc", "ccc ", "cc  ", "c   ", NULL };
    Ui *ui = &script->editor->shell.ui;
    Rect heading = { rect.left, rect.top, rect.width, TITLE_HEIGHT };
    MouseState mouse =
        ui_widget(ui, heading, "Next list",
                  "Click for the next list: objects, variables, entrances, areas and the rest");
    int turn = mouse.pressed ? (mouse.pressed == BUTTON_RIGHT ? -1 : 1) : ui_key(ui, KEY_CTRL | 'L');
    if (turn)
        turn_list(script, turn);

    Referent sort = listed_referent(script, 0);
    char title[LABEL_SIZE];
    snprintf(title, sizeof title, sort.area ? "%s IN AREA %03d" : "%s", listings[script->listing].title,
             sort.area);
    UiList list = { "Numbers",
                    "Enter or a double click types the number; " CTRL_N_HERE
                    " names it; Ctrl+L shows the next list",
                    title,
                    "None yet",
                    script->listed.count,
                    write_row,
                    .context = script };
    ListAction action = ui_list(ui, rect, list, &script->list);
    canvas_art(&ui->canvas, cut_right(&heading, TITLE_HEIGHT, 0), arrow, false);
    if (script->listed.count)
        use_row(script, action);
}

static bool store_variable_name(Editor *editor, const Variable *variable)
{
    Edit edit = document_edit(&editor->document);
    RecordRef ref = ref_find(&editor->document.world, RECORD_VARIABLE, 0, variable->id);
    if (ref.index >= 0 && *variable->name)
        edit_replace(&edit, ref, variable);
    else if (ref.index >= 0)
        edit_remove(&edit, ref);
    else if (*variable->name)
        edit_add(&edit, RECORD_VARIABLE, 0, variable);
    return shell_apply(&editor->shell, &edit);
}

static bool run_variable_dialog(Editor *editor, void *state)
{
    Variable *variable = state;
    char title[LABEL_SIZE];
    snprintf(title, sizeof title, "NAME OF V%d", variable->id);
    Rect rect =
        ui_dialog(&editor->shell.ui, title, NAME_DIALOG_WIDTH, WIDGET_HEIGHT + MARGIN + BUTTON_HEIGHT);
    ui_text_field(&editor->shell.ui, cut_top(&rect, WIDGET_HEIGHT, MARGIN), "Name",
                  "Shown beside its number in scripts", variable->name, sizeof variable->name);
    Answer answer = ui_answer(&editor->shell.ui, rect, "OKAY", "CANCEL");
    return answer == ANSWER_NONE || (answer == ANSWER_OKAY && !store_variable_name(editor, variable));
}

void name_referent(Editor *editor, Referent referent)
{
    static const char *const name_keys[] = { "name", NULL }, *const message_keys[] = { "text", NULL };
    const char *const *keys = referent.kind == RECORD_MESSAGE ? message_keys : name_keys;
    transactions_lift(&editor->document); /* what a script is about to add has no name of its own yet */
    RecordRef ref = ref_find(&editor->document.world, referent.kind, referent.area, referent.number);
    const void *record = ref_record(&editor->document.world, ref);
    if (referent.kind == RECORD_VARIABLE) {
        Variable variable = record ? *(const Variable *)record : (Variable){ .id = referent.number };
        dialog_open(&editor->shell,
                    (Pane){ run_variable_dialog, free, .state = memory_copy(&variable, sizeof variable) });
    } else if (!field_find(ref_type(referent.kind), keys[0])) {
        shell_notice(&editor->shell, "A %s has no name", ref_type(referent.kind)->name);
    } else if (record) {
        edit_fields(editor, "NAME", ref, keys);
    } else {
        shell_notice(&editor->shell, "There is no such %s to name yet", ref_type(referent.kind)->name);
    }
}
