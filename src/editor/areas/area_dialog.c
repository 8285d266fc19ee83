/* Edit area: the area's own fields on the left, and lists of what is in it on the right. */
#include "area_dialog.h"

#include "../dialogs/form_dialog.h"
#include "../dialogs/record_chooser.h"
#include "../objects/attributes.h"
#include "../scripts/script_editor.h"
#include "../workbench.h"
#include "entrances.h"
#include "vrstudio/world/edition.h"
#include "vrstudio/world/group.h"

#include <stdio.h>

enum { LIST_WIDTH = 328, LEAST_HEIGHT = 200 };
typedef enum { PAGE_OBJECTS, PAGE_ENTRANCES, PAGE_ANIMATORS, PAGE_GLOBALS, PAGE_COUNT } Page;

static const char *const page_names[PAGE_COUNT] = { "Objects", "Entrances", "Animators", "Globals" };
static const RecordKind page_kinds[PAGE_COUNT] = { RECORD_OBJECT, RECORD_ENTRANCE, RECORD_ANIMATOR,
                                                   RECORD_OBJECT };

typedef struct {
    Draft draft;
    const World *world;
    int32_t id;
    int page;
    ListState lists[PAGE_COUNT];
    bool shown[MOST_OBJECTS]; /* for each object of the globals area */
} AreaDialog;

static RecordRef place_of_row(const AreaDialog *dialog, int index)
{
    return (RecordRef){ page_kinds[dialog->page], dialog->page == PAGE_GLOBALS ? GLOBALS_AREA : dialog->id,
                        index };
}

static void content_row(const void *context, int index, Text *out)
{
    const AreaDialog *dialog = context;
    record_row(dialog->world, place_of_row(dialog, index), out);
}

/* Those that stay keep their order, which settles ties, and new ones go after them. */
static void store_globals(const AreaDialog *dialog, const Area *globals, Numbers *ids)
{
    ObjectIndex index = object_index_new(globals);
    bool *missing = memory_copy(dialog->shown, sizeof dialog->shown);
    int kept = 0;
    ARRAY_EACH (const int32_t, id, ids) {
        const Object *object = object_index_find(&index, *id);
        if (!object || dialog->shown[object - globals->objects.items])
            ids->items[kept++] = *id;
        if (object)
            missing[object - globals->objects.items] = false;
    }
    ids->count = kept;
    for (int i = 0; i < globals->objects.count; i++)
        if (missing[i])
            ARRAY_PUSH(ids, globals->objects.items[i].id);
    free(missing);
    object_index_free(&index);
}

static void make_area(const Document *document, const void *owner, Edit *edit)
{
    const AreaDialog *dialog = owner;
    Area *area = draft_store(&dialog->draft, edit);
    const Area *globals = world_area(&document->world, GLOBALS_AREA);
    if (globals)
        store_globals(dialog, globals, &area->globals);
}

/* Objects and animators are edited on the main screen, so this dialog is finished first. Returns whether it
 * is. */
static bool open_row(Editor *editor, const AreaDialog *dialog)
{
    RecordRef ref = place_of_row(dialog, dialog->lists[dialog->page].cursor);
    if (ref.kind == RECORD_ENTRANCE) {
        open_entrance_dialog(editor, ref);
        return false;
    }
    if (!draft_apply(editor, &dialog->draft))
        return false;
    camera_show(&editor->viewport, ref);
    if (ref.kind == RECORD_ANIMATOR)
        script_editor_open(editor, ref, 1);
    else
        object_attributes(editor);
    return true;
}

/* Returns whether a row was chosen. */
static bool content_list(Ui *ui, Rect rect, AreaDialog *dialog, int count)
{
    bool globals = dialog->page == PAGE_GLOBALS;
    ListState *state = &dialog->lists[dialog->page];
    UiList list = { .label = "Contents",
                    .hint = globals ? "Tick the global objects that appear in this area"
                                    : "Double-click one to edit it",
                    .empty = globals
                                 ? "None yet. Build them in the globals area, at the foot of the AREA menu."
                                 : "None yet.",
                    .count = count,
                    .row = content_row,
                    .context = dialog,
                    .marks = globals ? dialog->shown : NULL };
    uint64_t ticks = bytes_hash(dialog->shown, globals ? (size_t)count : 0);
    ListAction action = ui_list(ui, rect, list, state);
    if (globals && ticks != bytes_hash(dialog->shown, (size_t)count)) {
        group_spread_mark(world_area(dialog->world, GLOBALS_AREA), state->cursor, dialog->shown);
        dialog->draft.changed = true;
    }
    return action == LIST_CHOSEN;
}

static bool run_area(Editor *editor, void *state)
{
    AreaDialog *dialog = state;
    Ui *ui = &editor->shell.ui;
    char title[LABEL_SIZE];
    snprintf(title, sizeof title, "Area %d", dialog->id);
    Rect size = form_size(&dialog->draft.form, dialog->draft.record);
    size.height = max32(size.height, LEAST_HEIGHT);
    Rect inside =
        ui_dialog(ui, title, size.width + MARGIN + LIST_WIDTH, size.height + MARGIN + BUTTON_HEIGHT);
    Rect buttons = cut_bottom(&inside, BUTTON_HEIGHT, MARGIN);
    draft_form(ui, cut_left(&inside, size.width, MARGIN), &dialog->draft);

    const char *names[PAGE_COUNT];
    Features offered = world_offers(dialog->world);
    for (Page page = 0; page < PAGE_COUNT; page++)
        names[page] = features_have(offered, ref_list(page_kinds[page])->needs) ? page_names[page] : NULL;
    UiChoice pages = { "Show", "What to list", names,
                       dialog->id == GLOBALS_AREA ? PAGE_GLOBALS : PAGE_COUNT };
    ui_choice(ui, cut_top(&inside, WIDGET_HEIGHT, GAP), pages, &dialog->page);
    RecordRef first = place_of_row(dialog, 0);
    int count = ref_count(dialog->world, first.kind, first.area);
    bool chosen = content_list(ui, inside, dialog, count);

    cut_left(&buttons, size.width, MARGIN);
    UiButton open = { .label = "EDIT",
                      .hint = "Edit the one that is chosen in the list",
                      .disabled = count == 0 };
    if (ui_button(ui, cut_left(&buttons, ui_button_width(open.label), 0), open) || chosen)
        return !open_row(editor, dialog);
    return draft_answer(editor, &dialog->draft, buttons);
}

static void tick_shown(AreaDialog *dialog, const Area *area, const Area *globals)
{
    ObjectIndex index = object_index_new(globals);
    ARRAY_EACH (const int32_t, id, &area->globals) {
        const Object *object = object_index_find(&index, *id);
        if (object)
            dialog->shown[object - globals->objects.items] = true;
    }
    object_index_free(&index);
}

static void note_music(const void *world, const void *area, const Field *field, Text *out)
{
    int32_t id = ((const Area *)area)->music;
    const Tune *tune = world_tune(world, id);
    if (string_same(field->key, "music"))
        text_print(out, "%s", tune ? tune->name : id ? "(there is none)" : "(no change)");
}

void open_area_dialog(Editor *editor, RecordRef ref)
{
    static const char *const keys[] = { "name", "scale", "step", "horizon", "sky", "ground", "music", NULL };
    const Area *area = ref_record(&editor->document.world, ref);
    const Area *globals = world_area(&editor->document.world, GLOBALS_AREA);
    AreaDialog *dialog = memory_new(sizeof *dialog);
    dialog->draft = draft_new(&editor->document, ref, area, keys);
    dialog->draft.make = make_area;
    dialog->draft.form.note = note_music;
    dialog->world = &editor->document.world;
    dialog->id = area->id;
    if (globals)
        tick_shown(dialog, area, globals);
    dialog_open(&editor->shell, (Pane){ run_area, draft_release, .state = dialog });
}
