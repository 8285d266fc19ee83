/* Attributes. A group, or several objects, are shown as the box around them, and what is changed is changed
 * in them all. */
#include "attributes.h"

#include "../dialogs/form_dialog.h"
#include "../document/reshape.h"
#include "../document/turn.h"
#include "../workbench.h"
#include "vrstudio/world/edition.h"

#include <string.h>

enum { LEAST_WIDTH = 416, LABEL_WIDTH = 120, STATUS_HEIGHT = 2 * WIDGET_HEIGHT + GAP };

static const char *const status_names[STATUS_COUNT] = { "visible", "invisible", "destroyed" };
static const char *const shape_keys[] = { "name",  "pos",      "size",     "rot",  "sides", "steps",
                                          "front", "moveable", "fogless",  "hint", "text",  "top",
                                          "ink",   "yields",   "passable", NULL };
static const char *const sensor_keys[] = { "name",       "pos",    "range",    "speed",
                                           "directions", "effect", "moveable", NULL };
static const char *const instance_keys[] = { "name",     "move", "rot",    "scale",
                                             "moveable", "hint", "yields", NULL };
static const char *const several_keys[] = { "pos",  "size",   "moveable", "fogless",
                                            "hint", "yields", "passable", NULL };
static const char *const entrance_keys[] = { "name", "pos", "rot", "keeps", NULL };

typedef struct {
    Draft draft;
    Object before; /* as the dialog first showed it; it owns nothing */
    int status;
    bool status_set;
} Attributes;

/* The position is on the axes that the selection has before any turn of its own, and the size on those after.
 */
static void store_box(const Document *document, Edit *edit, Box before, Box typed)
{
    OwnFrame frame;
    if (!selected_frame(document, &frame))
        return;
    if (frame.owner < 0 || !object_is_turned(selected_object(document))) {
        reshape_stretch(document, edit, &frame, typed);
        return;
    }
    if (!vec3_equal(box_size(before), box_size(typed)))
        reshape_stretch(document, edit, &frame, box_at(before.min, box_size(typed)));
    Poise poise = poise_at(&document->world, selected_ref(document));
    Haul haul = haul_by(&poise.outer, vec3_sub(typed.min, before.min));
    reshape_stretch(document, edit, &haul.frame, haul.to);
}

static void store_in_members(const Document *document, Edit *edit, const Attributes *dialog,
                             const Numbers *indices)
{
    const Object *typed = dialog->draft.record;
    store_box(document, edit, object_box(&dialog->before), object_box(typed));
    ARRAY_EACH (const int32_t, index, indices) {
        Object *object = edit_change(edit, (RecordRef){ RECORD_OBJECT, document->area, *index });
        object->invisible =
            typed->invisible == dialog->before.invisible ? object->invisible : typed->invisible;
        object->moveable = typed->moveable == dialog->before.moveable ? object->moveable : typed->moveable;
        object->fogless = typed->fogless == dialog->before.fogless ? object->fogless : typed->fogless;
        object->yields = typed->yields == dialog->before.yields ? object->yields : typed->yields;
        if (typed->passable != dialog->before.passable && shape_of(object->type)->body)
            object->passable = typed->passable;
    }
}

/* The gate would round them, which suits a drag but not numbers that were typed. */
static bool is_on_grid(const Object *typed, int32_t grid)
{
    bool on_grid = true;
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++)
        on_grid &= typed->pos.axis[axis] % grid == 0 && typed->size.axis[axis] % grid == 0;
    return on_grid;
}

static bool check_grid(const World *world, const Draft *draft, Error *err)
{
    const Edition *edition = world_edition(world);
    return is_on_grid(draft->record, edition->grid) ||
           error_set(err, "On the %s, positions and sizes are multiples of %d.", edition->title,
                     edition->grid);
}

static bool has_several(const Document *document)
{
    return document->selection.objects.count > 1;
}

/* A hint is that of each selected object itself, so that a group has one and its members keep theirs. */
static void store_hints(const Document *document, Edit *edit, const Attributes *dialog)
{
    const Object *typed = dialog->draft.record;
    if (strcmp(typed->hint, dialog->before.hint) == 0)
        return;
    ObjectIndex index = object_index_new(document_area(document));
    ARRAY_EACH (const int32_t, id, &document->selection.objects) {
        Object *object = edit_change(edit, object_index_ref(&index, *id));
        if (field_used(field_find(&object_record, "hint"), object))
            memcpy(object->hint, typed->hint, sizeof object->hint);
    }
    object_index_free(&index);
}

/* A box that is turned, or that is only the one round some others, has been seen to already. */
static void store_in_one(const Document *document, Edit *edit, const Attributes *dialog)
{
    const Object was = *selected_object(document), *typed = dialog->draft.record;
    Object *object = draft_store(&dialog->draft, edit);
    if (shape_of(was.type)->holder || object_is_turned(&was)) {
        object->pos = was.pos;
        object->size = was.size;
    }
    object->rot = was.rot;
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++)
        if (typed->rot.axis[axis] != dialog->before.rot.axis[axis])
            objects_set_angle(edit, document->area, &document->selection.objects, axis,
                              typed->rot.axis[axis]);
}

static void make_attributes(const Document *document, const void *owner, Edit *edit)
{
    const Attributes *dialog = owner;
    Numbers indices = selected_indices(document);
    store_in_members(document, edit, dialog, &indices);
    if (has_several(document))
        store_hints(document, edit, dialog);
    else
        store_in_one(document, edit, dialog);
    ARRAY_FREE(&indices);
}

static void store_status(Document *document, const Attributes *dialog)
{
    if (!dialog->status_set && ((Object *)dialog->draft.record)->invisible == dialog->before.invisible)
        return;
    Numbers indices = selected_indices(document);
    ARRAY_EACH (const int32_t, index, &indices)
        status_set(&document->statuses, document->area, &document_area(document)->objects.items[*index],
                   (Status)dialog->status);
    ARRAY_FREE(&indices);
}

static bool run_choice(Ui *ui, Rect row, UiChoice choice, int *value)
{
    ui_label(ui, cut_left(&row, LABEL_WIDTH, 0), choice.label);
    return ui_choice(ui, row, choice, value);
}

static void run_statuses(Ui *ui, Rect rect, Attributes *dialog)
{
    Object *typed = dialog->draft.record;
    UiChoice now = { "Status", "How it shows in the editor, until Reset; it is not saved", status_names,
                     STATUS_COUNT };
    UiChoice initial = { "Initial status", "How it is when a game starts", status_names, STATUS_DESTROYED };
    dialog->status_set |= run_choice(ui, cut_top(&rect, WIDGET_HEIGHT, GAP), now, &dialog->status);
    int status = typed->invisible ? STATUS_INVISIBLE : STATUS_VISIBLE;
    if (run_choice(ui, rect, initial, &status)) {
        typed->invisible = status == STATUS_INVISIBLE;
        dialog->status = dialog->status_set ? dialog->status : status;
        dialog->draft.changed = true;
    }
}

static bool run_attributes(Editor *editor, void *state)
{
    Attributes *dialog = state;
    Ui *ui = &editor->shell.ui;
    const Object *typed = dialog->draft.record;
    Rect form = form_size(&dialog->draft.form, typed);
    int32_t below = GAP + STATUS_HEIGHT + MARGIN + BUTTON_HEIGHT;
    form.height = min32(form.height, ui_dialog_room(ui) - below);
    Text title = { 0 };
    if (has_several(&editor->document))
        text_print(&title, "Attributes of %d objects", editor->document.selection.objects.count);
    else
        text_print(&title, "Attributes of %s %d", object_type_names[selected_object(&editor->document)->type],
                   typed->id);
    Rect inside = ui_dialog(ui, title.items, max32(form.width, LEAST_WIDTH), form.height + below);
    ARRAY_FREE(&title);
    draft_form(ui, cut_top(&inside, form.height, GAP), &dialog->draft);
    run_statuses(ui, cut_top(&inside, STATUS_HEIGHT, MARGIN), dialog);
    bool stays = draft_answer(editor, &dialog->draft, inside);
    if (dialog->draft.applied)
        store_status(&editor->document, dialog);
    return stays;
}

/* A group has a flag if all the shapes in it do. */
static void show_flags_of_members(const Document *document, Object *shown)
{
    Numbers indices = selected_indices(document);
    bool any = false, invisible = true, moveable = true, fogless = true, yields = true, passable = true;
    ARRAY_EACH (const int32_t, index, &indices) {
        const Object *member = &document_area(document)->objects.items[*index];
        if (member->type == OBJECT_GROUP)
            continue;
        any = true;
        invisible &= member->invisible;
        moveable &= member->moveable;
        fogless &= member->fogless;
        yields &= member->yields;
        passable &= member->passable;
    }
    shown->invisible = any && invisible;
    shown->moveable = any && moveable;
    shown->fogless = any && fogless;
    shown->yields = any && yields;
    shown->passable = any && passable;
    ARRAY_FREE(&indices);
}

static void show_shared_hint(const Document *document, Object *shown)
{
    ObjectIndex index = object_index_new(document_area(document));
    ARRAY_EACH (const int32_t, id, &document->selection.objects)
        if (strcmp(object_index_find(&index, *id)->hint, shown->hint) != 0)
            *shown->hint = '\0';
    object_index_free(&index);
}

void object_attributes(Editor *editor)
{
    RecordRef ref = selected_ref(&editor->document);
    if (ref.kind == RECORD_ENTRANCE) {
        edit_fields(editor, "Edit entrance", ref, entrance_keys);
        return;
    }
    Object shown = *selected_object(&editor->document);
    OwnFrame frame;
    bool several = has_several(&editor->document);
    Box box = selected_frame(&editor->document, &frame) ? frame.box : (Box){ 0 };
    shown.type = several || shown.type == OBJECT_GROUP ? OBJECT_CUBOID : shown.type;
    shown.pos = box.min;
    shown.size = box_size(box);
    show_flags_of_members(&editor->document, &shown);
    show_shared_hint(&editor->document, &shown);

    Attributes *dialog = memory_new(sizeof *dialog);
    dialog->draft = draft_new(&editor->document, ref, &shown,
                              several                         ? several_keys
                              : shown.type == OBJECT_SENSOR   ? sensor_keys
                              : shown.type == OBJECT_INSTANCE ? instance_keys
                                                              : shape_keys);
    dialog->before = shown;
    dialog->draft.check = check_grid;
    dialog->draft.make = make_attributes;
    dialog->draft.form.label_width = LABEL_WIDTH;
    dialog->status = (int)status_of(&editor->document.statuses, ref.area, &shown);
    dialog_open(&editor->shell, (Pane){ run_attributes, draft_release, .state = dialog });
}
