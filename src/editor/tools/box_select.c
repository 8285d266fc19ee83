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

static bool is_within(const Viewport *viewport, const Occupant *occupant, Rect rect)
{
    Edge edges[MOST_EDGES];
    int count = shape_of(occupant->object->type)->holder ? 0 : shape_edges(occupant->object, edges);
    for (int end = 0; end < 2 * count; end++) {
        ViewPixel at;
        Vec3 corner = occupant_point(occupant, end % 2 ? edges[end / 2].to : edges[end / 2].from, 1);
        if (!view_project(viewport, corner, &at) || !rect_contains(rect, at.x, at.y))
            return false;
    }
    return true;
}

static bool shows_anything(const Contents *contents, const Occupant *instance)
{
    return instance + 1 < contents->items + contents->count && instance[1].shown_by != NO_INSTANCE;
}

/* Returns a mark for each object that is within the rectangle, for the caller to free. An instance is if all
 * its copies, which come after it, are. */
static bool *find_within(const Editor *editor, const Contents *contents, Rect rect)
{
    bool *caught = memory_new(sizeof(bool[MOST_OBJECTS]));
    ARRAY_EACH (const Occupant, occupant, contents) {
        if (occupant->ref.area != editor->document.area)
            continue;
        bool *mark = &caught[occupant->ref.index];
        if (occupant->shown_by == NO_INSTANCE)
            *mark = occupant->object->type != OBJECT_GROUP &&
                    sketch_may_change(&editor->document, occupant->ref) &&
                    (occupant->object->type != OBJECT_INSTANCE || shows_anything(contents, occupant));
        *mark = *mark && is_within(&editor->viewport, occupant, rect);
    }
    return caught;
}

/* A group all of whose shapes are chosen is chosen in their place. One that turns them is needed even if
 * another that lists them has been chosen, unless it is `held` by that. */
static void prefer_group(const Area *area, int group, const bool *caught, bool *chosen, bool *held)
{
    int32_t id = area->objects.items[group].id;
    Numbers within = group_expand(area, &(Numbers){ &id, 1, 1 });
    bool whole = true, has_own = false;
    bool turns = object_is_turned(&area->objects.items[group]) && !held[group];
    ARRAY_EACH (const int32_t, index, &within) {
        whole &= caught[*index] || area->objects.items[*index].type == OBJECT_GROUP;
        has_own |= chosen[*index] || (turns && caught[*index]);
    }
    if (whole && has_own)
        ARRAY_EACH (const int32_t, index, &within) {
            chosen[*index] = *index == group;
            held[*index] = true;
        }
    ARRAY_FREE(&within);
}

/* Selects those that have a mark, by index. */
static void select_caught(Document *document, const bool *caught)
{
    const Area *area = document_area(document);
    bool *chosen = memory_copy(caught, sizeof(bool[MOST_OBJECTS]));
    bool *held = memory_new(sizeof(bool[MOST_OBJECTS]));
    for (int i = 0; i < area->objects.count; i++)
        if (area->objects.items[i].type == OBJECT_GROUP)
            prefer_group(area, i, caught, chosen, held);
    free(held);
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
    Contents contents = area_contents(&editor->document.world, document_area(&editor->document));
    bool *caught = find_within(editor, &contents, rect);
    contents_free(&contents);
    Numbers indices = selected_indices(&editor->document);
    ARRAY_EACH (const int32_t, index, &indices)
        caught[*index] |= adding;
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
    Contents contents = area_contents(&editor->document.world, document_area(&editor->document));
    bool *caught = find_within(editor, &contents, rect);
    ARRAY_EACH (const Occupant, occupant, &contents)
        if (occupant->ref.area == editor->document.area && caught[occupant->ref.index])
            view_outline_occupant(&editor->viewport, occupant, sketch_making);
    free(caught);
    contents_free(&contents);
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
