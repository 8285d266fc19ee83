/* The list beside the text, of the numbers that a script can use, and the dialog that names them. */
#include "draft_script.h"

#include "vrstudio/editor/dialogs.h"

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
static Referent listed_referent(const DraftScript *draft, int32_t number)
{
    RecordKind kind = listings[draft->listing].kind;
    int32_t area = draft->place.area ? draft->place.area : editor_area(draft->editor)->id;
    return (Referent){ kind, place_in_area(kind) ? area : 0, number };
}

static void list_record(DraftScript *draft, int32_t number, const char *name)
{
    ListedRecord record = { .number = number };
    string_fit(record.name, sizeof record.name, name);
    ARRAY_PUSH(&draft->listed, record);
}

static void list_variables(DraftScript *draft)
{
    const Edition *edition = world_edition(&draft->editor->world);
    int count = edition->language->variable_count;
    for (int i = 0; i < count; i++) {
        int32_t number = (edition->first_variable + i) % count; /* the designer's come first */
        list_record(draft, number, referent_name(&draft->editor->world, listed_referent(draft, number)));
    }
}

void draft_fill_list(DraftScript *draft)
{
    const World *world = &draft->editor->world;
    Referent sort = listed_referent(draft, 0);
    draft->listed.count = 0;
    if (sort.kind == RECORD_VARIABLE) {
        list_variables(draft);
        return;
    }
    const Field *list = place_list(sort.kind);
    const void *holder = place_holder(world, (Place){ sort.kind, sort.area, 0 });
    for (int i = 0; i < field_array(list, holder).count; i++) {
        const void *record = field_item(list, holder, i);
        const char *name = place_name(world, (Place){ sort.kind, sort.area, i });
        if (!*name && sort.kind == RECORD_OBJECT)
            name = object_type_names[((const Object *)record)->type];
        list_record(draft, list->type->numbered ? record_id(list->type, record) : i + 1, name);
    }
}

static void write_row(const void *context, int index, Text *out)
{
    const DraftScript *draft = context;
    const ListedRecord *record = &draft->listed.items[index];
    if (listings[draft->listing].kind == RECORD_VARIABLE)
        text_print(out, "V%-3d %s", record->number, record->name);
    else
        text_print(out, "%03d %s", record->number, record->name);
}

static void turn_list(DraftScript *draft, int turn)
{
    do
        draft->listing = floor_mod(draft->listing + turn, COUNT_OF(listings));
    while (!world_has(&draft->editor->world, place_list(listings[draft->listing].kind)->only));
    draft->list = (ListState){ 0 };
    draft_study(draft);
}

static void use_row(DraftScript *draft, ListAction action)
{
    Referent referent = listed_referent(draft, draft->listed.items[draft->list.cursor].number);
    char number[16];
    snprintf(number, sizeof number, "%s%d", referent.kind == RECORD_VARIABLE ? "V" : "", referent.number);
    if (action == LIST_CHOSEN)
        draft_insert(draft, number);
    else if (ui_key(&draft->editor->ui, KEY_CTRL | 'N'))
        name_referent(draft->editor, referent);
}

void draft_list_widget(DraftScript *draft, Rect rect)
{
    static Art arrow = { "c   ", "cc  ", "ccc ", "cccc", "ccc ", "cc  ", "c   ", NULL };
    Ui *ui = &draft->editor->ui;
    Rect heading = { rect.left, rect.top, rect.width, TITLE_HEIGHT };
    Touch touch = ui_widget(ui, heading, "Next list",
                            "Click for the next list: objects, variables, entrances, areas and the rest");
    int turn = touch.pressed ? (touch.pressed == BUTTON_RIGHT ? -1 : 1) : ui_key(ui, KEY_CTRL | 'L');
    if (turn)
        turn_list(draft, turn);

    Referent sort = listed_referent(draft, 0);
    char title[LABEL_SIZE];
    snprintf(title, sizeof title, sort.area ? "%s IN AREA %03d" : "%s", listings[draft->listing].title,
             sort.area);
    UiList list = { "Numbers",
                    "Enter or a double click types the number; Ctrl+N names it; Ctrl+L shows the next list",
                    title,
                    "None yet",
                    draft->listed.count,
                    write_row,
                    .context = draft };
    ListAction action = ui_list(ui, rect, list, &draft->list);
    canvas_art(&ui->canvas, cut_right(&heading, TITLE_HEIGHT, 0), arrow, false);
    if (draft->listed.count)
        use_row(draft, action);
}

static bool store_variable_name(Editor *editor, const Variable *variable)
{
    Edit edit = editor_edit(editor);
    Place place = place_find(&editor->world, RECORD_VARIABLE, 0, variable->id);
    if (place.index >= 0 && *variable->name)
        edit_replace(&edit, place, variable);
    else if (place.index >= 0)
        edit_remove(&edit, place);
    else if (*variable->name)
        edit_add(&edit, RECORD_VARIABLE, 0, variable);
    return editor_apply(editor, &edit);
}

static bool run_variable_dialog(Editor *editor, void *state)
{
    Variable *variable = state;
    char title[LABEL_SIZE];
    snprintf(title, sizeof title, "NAME OF V%d", variable->id);
    Rect rect = ui_dialog(&editor->ui, title, NAME_DIALOG_WIDTH, WIDGET_HEIGHT + MARGIN + BUTTON_HEIGHT);
    ui_text_field(&editor->ui, cut_top(&rect, WIDGET_HEIGHT, MARGIN), "Name",
                  "Shown beside its number in scripts", variable->name, sizeof variable->name);
    Answer answer = ui_answer(&editor->ui, rect, "OKAY", "CANCEL");
    return answer == ANSWER_NONE || (answer == ANSWER_OKAY && !store_variable_name(editor, variable));
}

void name_referent(Editor *editor, Referent referent)
{
    static const char *const name_keys[] = { "name", NULL }, *const message_keys[] = { "text", NULL };
    const char *const *keys = referent.kind == RECORD_MESSAGE ? message_keys : name_keys;
    transactions_lift(editor); /* what a script is about to add has no name of its own yet */
    Place place = place_find(&editor->world, referent.kind, referent.area, referent.number);
    const void *record = place_record(&editor->world, place);
    if (referent.kind == RECORD_VARIABLE) {
        Variable variable = record ? *(const Variable *)record : (Variable){ .id = referent.number };
        editor_push_dialog(
            editor, (Pane){ run_variable_dialog, free, .state = memory_copy(&variable, sizeof variable) });
    } else if (!field_find(place_type(referent.kind), keys[0])) {
        editor_notice(editor, "A %s has no name", place_type(referent.kind)->name);
    } else if (record) {
        edit_fields(editor, "NAME", place, keys);
    } else {
        editor_notice(editor, "There is no such %s to name yet", place_type(referent.kind)->name);
    }
}
