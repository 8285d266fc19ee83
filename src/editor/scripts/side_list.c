/* The list beside the text, of what a script can refer to, and the naming of those things. */
#include "side_list.h"

#include "../dialogs/form_dialog.h"
#include "../shell/apply.h"
#include "../workbench.h"
#include "analysis.h"
#include "text_input.h"
#include "vrstudio/platform/browser.h"
#include "vrstudio/world/edition.h"
#include "vrstudio/world/scripts.h"

#include <stdio.h>
#include <string.h>

enum { TITLE_HEIGHT = 14, NAME_DIALOG_WIDTH = 320 };

static const struct {
    RecordKind kind;
    const char *title;
} listings[] = {
    { RECORD_OBJECT, "OBJECTS" }, { RECORD_VARIABLE, "VARIABLES" },   { RECORD_ANIMATOR, "ANIMATORS" },
    { RECORD_TRACK, "TRACKS" },   { RECORD_ENTRANCE, "ENTRANCES" },   { RECORD_INSTRUMENT, "INSTRUMENTS" },
    { RECORD_AREA, "AREAS" },     { RECORD_PROCEDURE, "PROCEDURES" }, { RECORD_MESSAGE, "MESSAGES" },
    { RECORD_SOUND, "SOUNDS" },
};

/* Returns the place of a row's record. A general condition lists the area in view. */
static RecordRef listed_ref(const ScriptEditor *script, int index)
{
    RecordKind kind = listings[script->listing].kind;
    int32_t area = script->ref.area ? script->ref.area : document_area(&script->editor->document)->id;
    return (RecordRef){ kind, ref_in_area(kind) ? area : 0, index };
}

int listed_count(const World *world, RecordRef list)
{
    return list.kind == RECORD_VARIABLE ? world_language(world)->variable_count
                                        : ref_count(world, list.kind, list.area);
}

Referent listed_referent(const World *world, RecordRef row)
{
    int32_t number = row.kind == RECORD_VARIABLE
                         ? (world_edition(world)->first_variable + row.index) % listed_count(world, row)
                         : ref_number(world, row);
    return (Referent){ row.kind, row.area, number };
}

void listed_write(const World *world, RecordRef row, Text *out)
{
    Referent thing = listed_referent(world, row);
    const char *name = row.kind == RECORD_VARIABLE ? referent_name(world, thing) : ref_name(world, row);
    if (!*name && row.kind == RECORD_OBJECT)
        name = object_type_names[((const Object *)ref_record(world, row))->type];
    text_print(out, row.kind == RECORD_VARIABLE ? "V%-3d %s" : "%03d %s", thing.number, name);
}

static void write_row(const void *context, int index, Text *out)
{
    const ScriptEditor *script = context;
    listed_write(&script->editor->document.world, listed_ref(script, index), out);
}

static void turn_list(ScriptEditor *script, int turn)
{
    do
        script->listing = floor_mod(script->listing + turn, COUNT_OF(listings));
    while (!world_has(&script->editor->document.world, ref_list(listings[script->listing].kind)->needs));
    script->list = (ListState){ 0 };
}

static void use_row(ScriptEditor *script, ListAction action)
{
    const World *world = &script->editor->document.world;
    Referent referent = listed_referent(world, listed_ref(script, script->list.cursor));
    Text spelling = { 0 };
    if (action == LIST_CHOSEN) {
        references_spell(world, script->ref, referent, &spelling);
        script_insert(script, spelling.items);
    } else if (ui_key(&script->editor->shell.ui, KEY_CTRL | 'N')) {
        name_referent(script->editor, referent);
    }
    ARRAY_FREE(&spelling);
}

/* It takes effect at once, as a name does. An animator that is still being created stays one step of undo. */
static void run_autostart(ScriptEditor *script, Rect rect)
{
    Document *document = &script->editor->document;
    const Field *field = field_find(&animator_record, "autostart");
    bool on = ((const Animator *)ref_record(&document->world, script->ref))->autostart;
    if (!ui_toggle(&script->editor->shell.ui, rect, field->label, field->hint, &on))
        return;
    bool is_new = script->created == document_version(document);
    Edit edit = document_edit(document);
    ((Animator *)edit_change(&edit, script->ref))->autostart = on;
    if (shell_apply(&script->editor->shell, &edit) && is_new) {
        document_merge_steps(document, script->before);
        script->created = document_version(document);
    }
}

static bool has_turned_axes(const ScriptEditor *script)
{
    const Animator *animator = ref_record(&script->editor->document.world, script->ref);
    return script->ref.kind == RECORD_ANIMATOR && !vec3_equal(animator->rot, vec3(0, 0, 0));
}

static void run_axes(ScriptEditor *script, Rect rect)
{
    const Field *field = field_find(&animator_record, "rot");
    const char *hint = "Its moves were turned with its objects. Untick to square them";
    if (!ui_toggle(&script->editor->shell.ui, rect, field->label, hint, &(bool){ true }))
        return;
    Edit edit = document_edit(&script->editor->document);
    ((Animator *)edit_change(&edit, script->ref))->rot = vec3(0, 0, 0);
    shell_apply(&script->editor->shell, &edit);
}

void script_list_widget(ScriptEditor *script, Rect rect)
{
    static Art arrow = { "c   ", "cc  ", "ccc ", "cccc", "ccc ", "cc  ", "c   ", NULL };
    Ui *ui = &script->editor->shell.ui;
    Rect below = script->ref.kind == RECORD_ANIMATOR ? cut_bottom(&rect, WIDGET_HEIGHT, GAP) : (Rect){ 0 };
    if (has_turned_axes(script))
        run_axes(script, cut_bottom(&rect, WIDGET_HEIGHT, GAP));
    Rect heading = { rect.left, rect.top, rect.width, TITLE_HEIGHT };
    MouseState mouse =
        ui_widget(ui, heading, "Next list",
                  "Click for the next list: objects, variables, entrances, areas and the rest");
    int turn = mouse.pressed ? (mouse.pressed == BUTTON_RIGHT ? -1 : 1) : ui_key(ui, KEY_CTRL | 'L');
    if (turn)
        turn_list(script, turn);

    RecordRef sort = listed_ref(script, 0);
    char title[LABEL_SIZE];
    snprintf(title, sizeof title, sort.area ? "%s IN AREA %03d" : "%s", listings[script->listing].title,
             sort.area);
    UiList list = { "Numbers",
                    "Enter or a double click types its name or number; " CTRL_N_HERE
                    " names it; Ctrl+L shows the next list",
                    title,
                    "None yet",
                    listed_count(&script->editor->document.world, sort),
                    write_row,
                    .context = script };
    ListAction action = ui_list(ui, rect, list, &script->list);
    canvas_art(&ui->canvas, cut_right(&heading, TITLE_HEIGHT, 0), arrow, false);
    if (list.count)
        use_row(script, action);
    if (below.height && world_has(&script->editor->document.world, FEATURE_ANIMATORS))
        run_autostart(script, below);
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

static bool add_procedure(Editor *editor, int32_t id, const char *name)
{
    Edit edit = document_edit(&editor->document);
    Procedure *procedure = edit_add(&edit, RECORD_PROCEDURE, 0, &(Procedure){ .id = id });
    string_fit(procedure->name, sizeof procedure->name, name);
    return shell_apply(&editor->shell, &edit);
}

void make_named(ScriptEditor *script, RecordKind kind, const char *name)
{
    Editor *editor = script->editor;
    Numbers numbers = references_free_numbers(&editor->document.world, kind, 0, 1, &script->references);
    Variable made = { .id = numbers.count ? numbers.items[0] : 0 };
    string_fit(made.name, sizeof made.name, name);
    if (!numbers.count)
        shell_notice(&editor->shell, "There is no unused %s left", ref_noun(kind));
    else if (strlen(name) >= sizeof made.name)
        shell_notice(&editor->shell, "A name can be at most %d bytes long", NAME_SIZE - 1);
    else if (kind == RECORD_VARIABLE && store_variable_name(editor, &made))
        shell_notice(&editor->shell, "%s is now a variable, V%d", made.name, made.id);
    else if (kind == RECORD_PROCEDURE && add_procedure(editor, made.id, made.name))
        shell_notice(&editor->shell, "%s is now procedure %d, which is still empty", made.name, made.id);
    ARRAY_FREE(&numbers);
}

static bool run_variable_dialog(Editor *editor, void *state)
{
    Variable *variable = state;
    char title[LABEL_SIZE];
    snprintf(title, sizeof title, "NAME OF V%d", variable->id);
    const Field *scope = field_find(&variable_record, "scope");
    int rows = 1 + world_has(&editor->document.world, scope->needs);
    Rect rect = ui_dialog(&editor->shell.ui, title, NAME_DIALOG_WIDTH,
                          rows * (WIDGET_HEIGHT + MARGIN) + BUTTON_HEIGHT);
    ui_text_field(&editor->shell.ui, cut_top(&rect, WIDGET_HEIGHT, MARGIN), "Name",
                  "What scripts can call it", variable->name, sizeof variable->name);
    if (rows > 1) {
        Rect row = cut_top(&rect, WIDGET_HEIGHT, MARGIN);
        int chosen = (int)variable->scope;
        ui_label(&editor->shell.ui, cut_left(&row, utf8_length(scope->label) * CHAR_WIDTH, MARGIN),
                 scope->label);
        ui_choice(&editor->shell.ui, row,
                  (UiChoice){ scope->label, scope->hint, scope->names, (int)scope->max + 1 }, &chosen);
        variable->scope = (VariableScope)chosen;
    }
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
