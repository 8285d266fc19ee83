/* Every change is a step at once, so there is never anything here to save or to lose. The digits of one
 * number or the moves of one drag each take the place of the step before, and so count as one. */
#include "inspector.h"

#include "../objects/instances.h"
#include "../viewport/rings.h"
#include "../viewport/vehicles.h"
#include "../workbench.h"
#include "inspected.h"
#include "vrstudio/ui/form.h"
#include "vrstudio/world/edition.h"
#include "worn.h"

#include <string.h>

enum { LABEL_WIDTH = 96, WORN_HEIGHT = 28 };

typedef struct {
    Inspected inspected;
    Worn worn;
    Colors colors;
    int painting;       /* see Form */
    int64_t revision;   /* of the document, and */
    uint64_t selection; /* a hash of its selection, when that was read or last changed here */

    const Field *field; /* that is being typed or dragged, or NULL */
    int index;
    Error refusal; /* of what has been typed there; empty if it was taken */
    bool stepped;  /* the last step is of that */
} Inspector;

static uint64_t selection_hash(const Document *document)
{
    const Numbers *ids = &document->selection.objects;
    RecordRef ref = selected_or_area(document);
    return bytes_hash(ids->items, (size_t)ids->count * sizeof *ids->items) ^ bytes_hash(&ref, sizeof ref);
}

static void follow_document(Inspector *inspector, const Document *document, bool typing_is_over)
{
    if (inspector->revision == document->revision && inspector->selection == selection_hash(document) &&
        !(inspector->field && typing_is_over))
        return;
    inspected_read(&inspector->inspected, document);
    inspector->worn = worn_by_selection(document);
    colors_resolve(&inspector->colors, &document->world, document_area(document));
    inspector->revision = document->revision;
    inspector->selection = selection_hash(document);
    inspector->field = NULL;
}

/* What is refused leaves the value as it was before the typing, or as far as the drag got. */
static void apply(Shell *shell, Inspector *inspector, const Field *field, int index)
{
    Document *document = shell->document;
    bool replaces = inspector->field == field && inspector->index == index && inspector->stepped &&
                    document_is_unsaved(document);
    if (replaces)
        document_undo(document);
    int64_t version = document_version(document);
    Edit edit = document_edit(document);
    inspected_store(&inspector->inspected, field, index, document, &edit);
    inspector->refusal = (Error){ 0 };
    bool good = document_commit(document, &edit, &inspector->refusal);
    if (replaces && document_version(document) == version) {
        document_redo(document);
        if (good || !shell->ui.holding)
            document_retract(document);
    }
    if (!good)
        shell_notice(shell, "%s", inspector->refusal.message);
    inspector->stepped = document_version(document) != version;
    inspector->field = field;
    inspector->index = index;
    inspector->revision = document->revision;
}

static int32_t drag_step(const void *viewport, const Field *field)
{
    static const char *const lengths[] = { "pos", "size", "move", "pivot" };
    for (int i = 0; i < COUNT_OF(lengths); i++)
        if (strcmp(field->key, lengths[i]) == 0)
            return step_of_grid(viewport);
    return strcmp(field->key, "rot") == 0 && field->needs == FEATURE_TURNING ? step_of_angle(viewport) : 1;
}

static void paint_heading(Ui *ui, Rect rect, const Document *document, RecordRef ref)
{
    const Object *object = selected_object(document);
    Text text = { 0 };
    if (document->selection.objects.count > 1)
        text_print(&text, "%d objects", document->selection.objects.count);
    else
        text_print(&text, "%s %03d", object ? object_type_names[object->type] : ref_noun(ref.kind),
                   ref_number(&document->world, ref));
    if (object && object->type == OBJECT_INSTANCE && document->selection.objects.count == 1) {
        text_print(&text, " of ");
        instance_describe_source(&document->world, ref, &text);
    }
    for (int i = 0; i < text.count; i++)
        text.items[i] = ascii_upper(text.items[i]);
    info_bar_paint(ui, rect, text.items);
    ARRAY_FREE(&text);
}

static bool run(Editor *editor, void *state)
{
    Inspector *inspector = state;
    Shell *shell = &editor->shell;
    Ui *ui = &shell->ui;
    const Event *event = ui_event(ui);
    bool moves_on =
        event->type == EVENT_BUTTON_DOWN || (event->type == EVENT_KEY_DOWN && event->key == KEY_TAB);
    if (inspector->field && *inspector->refusal.message) /* each key wipes the hint line */
        shell_notice(shell, "%s", inspector->refusal.message);
    follow_document(inspector, &editor->document, moves_on || shell->typing_in != SIDE_INSPECTOR);
    Inspected *inspected = &inspector->inspected;
    Rect rect = side_inside(shell, SIDE_INSPECTOR);
    Rect heading = cut_top(&rect, WIDGET_HEIGHT, GAP);
    Form form = { ref_type(inspected->ref.kind),
                  inspected->keys.items,
                  ~world_offers(&editor->document.world),
                  &inspector->colors,
                  inspector->painting,
                  LABEL_WIDTH,
                  .step = drag_step,
                  .context = &editor->viewport,
                  .mixed = inspected->mixed };
    Rect below = rect;
    cut_top(&below, form_size(&form, inspected->shown).height, GAP);
    bool cramped = inspector->worn.can_wear && below.height < WORN_HEIGHT;
    Rect worn = cramped ? cut_right(&heading, heading.width / 2, GAP) : cut_top(&below, WORN_HEIGHT, 0);
    paint_heading(ui, heading, &editor->document, inspected->ref);
    if (ui_form(ui, rect, &form, inspected->shown)) {
        apply(shell, inspector, form.edited, form.edited_index);
        bool goes_on = shell->typing_in == SIDE_INSPECTOR && form.edited->count < MOST_FACES &&
                       (form.edited->kind == FIELD_NUMBER || form.edited->kind == FIELD_NAME);
        follow_document(inspector, &editor->document, !goes_on);
    }
    inspector->painting = form.painting;
    if (inspector->worn.can_wear)
        worn_row(editor, worn, cramped ? 0 : LABEL_WIDTH, inspector->worn, &inspector->colors);
    if (shell->typing_in == SIDE_INSPECTOR && ui_key_once(ui, KEY_ENTER))
        shell->typing_in = SIDE_COUNT;
    return true;
}

static void release(void *state)
{
    inspected_free(&((Inspector *)state)->inspected);
    free(state);
}

Pane inspector_new(void)
{
    return (Pane){ run, release, .state = memory_new(sizeof(Inspector)) };
}
