/* Box select: all that lies wholly within a rectangle of the picture, whether or not something is
 * before it. */
#include "box_select.h"

#include "../viewport/marks.h"
#include "../workbench.h"
#include "sketch.h"
#include "vrstudio/render/shape.h"
#include "vrstudio/world/group.h"

typedef struct {
    bool dragging, adding;
    int32_t x, y; /* of the press */
} Boxing;

static Rect dragged_rect(const Shell *shell, const Boxing *boxing)
{
    const Ui *ui = &shell->ui;
    return (Rect){ min32(boxing->x, ui->x), min32(boxing->y, ui->y), abs(ui->x - boxing->x) + 1,
                   abs(ui->y - boxing->y) + 1 };
}

static bool is_within(const Editor *editor, int index, Rect rect)
{
    const Object *object = &document_area(&editor->document)->objects.items[index];
    if (object->type == OBJECT_GROUP ||
        !sketch_may_change(&editor->document, (RecordRef){ RECORD_OBJECT, editor->document.area, index }))
        return false;
    Edge edges[MOST_EDGES];
    int count = shape_edges(object, edges);
    for (int end = 0; end < 2 * count; end++) {
        ViewPixel at;
        Vec3 corner = vec3_add(object->pos, end % 2 ? edges[end / 2].to : edges[end / 2].from);
        if (!view_project(&editor->viewport, corner, &at) || !rect_contains(rect, at.x, at.y))
            return false;
    }
    return true;
}

/* A group all of whose shapes are chosen is chosen in their place. */
static void prefer_group(const Area *area, int group, const bool *caught, bool *chosen)
{
    int32_t id = area->objects.items[group].id;
    Numbers within = group_expand(area, &(Numbers){ &id, 1, 1 });
    bool whole = true, has_own = false;
    ARRAY_EACH (const int32_t, index, &within) {
        whole &= caught[*index] || area->objects.items[*index].type == OBJECT_GROUP;
        has_own |= chosen[*index];
    }
    if (whole && has_own)
        ARRAY_EACH (const int32_t, index, &within)
            chosen[*index] = *index == group;
    ARRAY_FREE(&within);
}

/* Selects those that have a mark, by index. */
static void select_caught(Document *document, const bool *caught)
{
    const Area *area = document_area(document);
    bool *chosen = memory_copy(caught, sizeof(bool[MOST_OBJECTS]));
    for (int i = 0; i < area->objects.count; i++)
        if (area->objects.items[i].type == OBJECT_GROUP)
            prefer_group(area, i, caught, chosen);
    Numbers ids = { 0 };
    for (int i = 0; i < area->objects.count; i++)
        if (chosen[i])
            ARRAY_PUSH(&ids, area->objects.items[i].id);
    select_objects(document, &ids);
    ARRAY_FREE(&ids);
    free(chosen);
}

static void select_within(Editor *editor, Rect rect, bool adding)
{
    bool *caught = memory_new(sizeof(bool[MOST_OBJECTS]));
    Numbers indices = selected_indices(&editor->document);
    ARRAY_EACH (const int32_t, index, &indices)
        caught[*index] = adding;
    for (int i = 0; i < document_area(&editor->document)->objects.count; i++)
        caught[i] = caught[i] || is_within(editor, i, rect);
    select_caught(&editor->document, caught);
    ARRAY_FREE(&indices);
    free(caught);
}

/* With the area's own floor in it, a selection could be neither moved nor copied. */
static bool is_ground(const Object *object)
{
    return object->size.x >= AREA_SIZE - GRID && object->size.z >= AREA_SIZE - GRID &&
           object_box(object).max.y <= GRID;
}

void select_all_objects(Editor *editor)
{
    Document *document = &editor->document;
    const Area *area = document_area(document);
    bool *caught = memory_new(sizeof(bool[MOST_OBJECTS]));
    for (int i = 0; i < area->objects.count; i++)
        caught[i] = area->objects.items[i].type != OBJECT_GROUP && !is_ground(&area->objects.items[i]) &&
                    sketch_may_change(document, (RecordRef){ RECORD_OBJECT, area->id, i });
    select_caught(document, caught);
    shell_notice(&editor->shell, "Selected %d: all but the floor and what is hidden or locked",
                 document->selection.objects.count);
    free(caught);
}

static void paint(Editor *editor, Rect rect)
{
    const Area *area = document_area(&editor->document);
    for (int i = 0; i < area->objects.count; i++)
        if (is_within(editor, i, rect))
            view_outline(&editor->viewport, &area->objects.items[i], sketch_making);
    Canvas canvas = canvas_within(&editor->shell.ui.canvas, view_rect(&editor->viewport));
    canvas_outline(&canvas, rect_inset(rect, -1), COLOR_INK);
    canvas_outline(&canvas, rect, COLOR_WHITE);
}

static bool run(Editor *editor, void *state, MouseState mouse)
{
    const Ui *ui = &editor->shell.ui;
    Boxing *boxing = state;
    if (mouse.pressed)
        *boxing = (Boxing){ true, ui->event.modifiers & KEY_SHIFT, ui->x, ui->y };
    if (!boxing->dragging)
        return true;
    if (ui_painting(ui))
        paint(editor, dragged_rect(&editor->shell, boxing));
    if (mouse.released)
        select_within(editor, dragged_rect(&editor->shell, boxing), boxing->adding);
    return !mouse.released && !sketch_abandoned(&editor->shell, mouse);
}

void tool_box_select(Editor *editor)
{
    tool_start(
        &editor->shell,
        (Pane){
            .hint =
                "Drag a box right round what you want; with Shift it is added to the selection. Esc leaves",
            .view = run,
            .release = free,
            .state = memory_new(sizeof(Boxing)) });
}
