/* Box select: all that lies wholly within a rectangle of the picture, whether or not something is
 * before it. */
#include "build.h"
#include "sketch.h"
#include "vrstudio/render/shape.h"
#include "vrstudio/world/group.h"

typedef struct {
    bool dragging, adding;
    int32_t x, y; /* of the press */
} Boxing;

static Rect dragged_rect(const Editor *editor, const Boxing *boxing)
{
    const Ui *ui = &editor->ui;
    return (Rect){ min32(boxing->x, ui->x), min32(boxing->y, ui->y), abs(ui->x - boxing->x) + 1,
                   abs(ui->y - boxing->y) + 1 };
}

static bool is_within(const Editor *editor, int index, Rect rect)
{
    const Object *object = &editor_area(editor)->objects.items[index];
    if (object->type == OBJECT_GROUP ||
        !sketch_may_change(editor, (Place){ RECORD_OBJECT, editor->camera.area, index }))
        return false;
    Edge edges[MOST_EDGES];
    int count = shape_edges(object, edges);
    for (int end = 0; end < 2 * count; end++) {
        ViewPixel at;
        Vec3 corner = vec3_add(object->pos, end % 2 ? edges[end / 2].to : edges[end / 2].from);
        if (!view_project(editor, corner, &at) || !rect_contains(rect, at.x, at.y))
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

static void select_within(Editor *editor, Rect rect, bool adding)
{
    const Area *area = editor_area(editor);
    bool *caught = memory_new(sizeof(bool[MOST_OBJECTS]));
    bool *chosen = memory_new(sizeof(bool[MOST_OBJECTS]));
    Numbers ids = editor_selected_indices(editor);
    ARRAY_EACH (const int32_t, index, &ids)
        caught[*index] = adding;
    for (int i = 0; i < area->objects.count; i++)
        chosen[i] = caught[i] = caught[i] || is_within(editor, i, rect);
    for (int i = 0; i < area->objects.count; i++)
        if (area->objects.items[i].type == OBJECT_GROUP)
            prefer_group(area, i, caught, chosen);
    ids.count = 0;
    for (int i = 0; i < area->objects.count; i++)
        if (chosen[i])
            ARRAY_PUSH(&ids, area->objects.items[i].id);
    editor_select_all(editor, &ids);
    ARRAY_FREE(&ids);
    free(caught);
    free(chosen);
}

static void paint(Editor *editor, Rect rect)
{
    const Area *area = editor_area(editor);
    for (int i = 0; i < area->objects.count; i++)
        if (is_within(editor, i, rect))
            view_outline(editor, &area->objects.items[i], sketch_making);
    Canvas canvas = canvas_within(&editor->ui.canvas, view_rect(editor));
    canvas_outline(&canvas, rect_inset(rect, -1), COLOR_INK);
    canvas_outline(&canvas, rect, COLOR_WHITE);
}

static bool run(Editor *editor, void *state, Touch touch)
{
    const Ui *ui = &editor->ui;
    Boxing *boxing = state;
    if (touch.pressed)
        *boxing = (Boxing){ true, ui->event.modifiers & KEY_SHIFT, ui->x, ui->y };
    if (!boxing->dragging)
        return true;
    if (ui_painting(ui))
        paint(editor, dragged_rect(editor, boxing));
    if (touch.released)
        select_within(editor, dragged_rect(editor, boxing), boxing->adding);
    return !touch.released && !sketch_abandoned(editor, touch);
}

void tool_box_select(Editor *editor)
{
    editor_start_tool(
        editor,
        (Pane){
            .hint =
                "Drag a box right round what you want; with Shift it is added to the selection. Esc leaves",
            .view = run,
            .release = free,
            .state = memory_new(sizeof(Boxing)) });
}
