/* Repeat: copies of the selection, each the same offset from the one before. */
#include "repeat.h"

#include "../objects/copy_delete.h"
#include "../shell/layout.h"
#include "../shell/message_box.h"
#include "../viewport/placement.h"
#include "../viewport/vehicles.h"
#include "../workbench.h"
#include "sketch.h"
#include "vrstudio/ui/widgets.h"
#include "vrstudio/world/belongings.h"
#include "vrstudio/world/edition.h"

enum { USUAL_COPIES = 4, MOST_COPIES = 128, PANEL_HEIGHT = 39, FIELD_WIDTH = 56 };

typedef struct {
    int64_t copies;
    Vec3 offset;
    bool dragging;
    Vec3 grasp, offset_then; /* where the drag began, and the offset then */
    Axis plane;              /* in which it goes */
} Repeating;

/* Returns how many of the copies the area has room for. */
static int copies_that_fit(const Document *document, const Repeating *repeating, Box box)
{
    Numbers indices = selected_indices(document);
    int most = min32((int)repeating->copies,
                     (MOST_OBJECTS - document_area(document)->objects.count) / indices.count);
    ARRAY_FREE(&indices);
    int count = 0;
    box = belongings_reach(&document->world, document->area, &document->selection.objects, box);
    while (count < most && box_contains(world_bounds(&document->world),
                                        box_offset(box, vec3_scale(repeating->offset, count + 1))))
        count++;
    return count;
}

static void stage(Editor *editor, void *state, Scene *scene)
{
    const Repeating *repeating = state;
    Box box;
    int count = selection_has_objects(&editor->document) && selected_bounds(&editor->document, &box)
                    ? copies_that_fit(&editor->document, repeating, box)
                    : 0;
    Numbers indices = selected_indices(&editor->document);
    for (int copy = 1; copy <= count; copy++)
        ARRAY_EACH (const int32_t, index, &indices) {
            const Object *object = &document_area(&editor->document)->objects.items[*index];
            scene_add(scene, object,
                      fine_from_units(vec3_add(object->pos, vec3_scale(repeating->offset, copy))), 0);
        }
    ARRAY_FREE(&indices);
}

/* It is the last copy that follows the pointer, over the ground or, with Shift, up and down. */
static void drag(Editor *editor, Repeating *repeating, MouseState mouse, Box box)
{
    const Ui *ui = &editor->shell.ui;
    Axis ahead = direction_axis(camera_direction(&editor->viewport.camera, PLUS_Z));
    if (mouse.pressed) {
        bool upright =
            ui->event.modifiers & KEY_SHIFT || (editor->viewport.camera.ortho.across && ahead != AXIS_Y);
        repeating->plane = upright ? ahead : AXIS_Y;
        repeating->offset_then = repeating->offset;
    }
    Vec3 point;
    bool met = mouse.held && view_meet_plane(&editor->viewport, ui->x, ui->y, repeating->plane,
                                             box.min.axis[repeating->plane], &point);
    repeating->dragging = mouse.pressed ? met : repeating->dragging && mouse.held;
    if (!met || !repeating->dragging)
        return;
    if (mouse.pressed)
        repeating->grasp = point;
    int32_t grid = step_of_grid(&editor->viewport);
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        int64_t steps = round_div(point.axis[axis] - repeating->grasp.axis[axis], grid * repeating->copies);
        repeating->offset.axis[axis] =
            clamp32(repeating->offset_then.axis[axis] + steps * grid, -AREA_SIZE, AREA_SIZE);
    }
}

static bool run_view(Editor *editor, void *state, MouseState mouse)
{
    Repeating *repeating = state;
    Box box;
    if (!selection_has_objects(&editor->document) || !selected_bounds(&editor->document, &box))
        return false;
    if (!ui_painting(&editor->shell.ui)) {
        drag(editor, repeating, mouse, box);
        return true;
    }
    int fitting = copies_that_fit(&editor->document, repeating, box);
    for (int copy = 1; copy <= repeating->copies; copy++)
        sketch_box(&editor->viewport, box_offset(box, vec3_scale(repeating->offset, copy)),
                   copy <= fitting ? (LineColors){ COLOR_YELLOW, 0 } : sketch_warning);
    return true;
}

static bool make_copies(Editor *editor, const Repeating *repeating)
{
    Placing placing = { .area = editor->document.area, .offset = repeating->offset };
    World piece = piece_extract(&editor->document.world, placing.area, &editor->document.selection.objects);
    Error err;
    Box box = { 0 };
    selected_bounds(&editor->document, &box);
    bool made = copies_that_fit(&editor->document, repeating, box) == repeating->copies
                    ? objects_put(&editor->document, &piece, placing, (int)repeating->copies, &err)
                    : error_set(&err, "The area has no room for the copies that are shown in red.");
    if (!made)
        alert(&editor->shell, "%s", err.message);
    world_free(&piece);
    return made;
}

static void run_field(Ui *ui, Rect *row, UiNumber number, int64_t *value)
{
    ui_label(ui, cut_left(row, utf8_length(number.label) * CHAR_WIDTH, GAP), number.label);
    ui_number(ui, cut_left(row, FIELD_WIDTH, MARGIN), number, value);
}

static bool run_panel(Editor *editor, void *state)
{
    Rect rect = pane_dock(&editor->shell, PANEL_HEIGHT);
    static const char *const labels[AXIS_COUNT] = { "Offset X", "Y", "Z" };
    Repeating *repeating = state;
    Ui *ui = &editor->shell.ui;
    canvas_raised(&ui->canvas, rect, COLOR_FACE);
    rect = rect_inset(rect, (PANEL_HEIGHT - BUTTON_HEIGHT) / 2);
    Rect row = rect_inset(rect, (rect.height - WIDGET_HEIGHT) / 2);
    ui_use_keyboard(ui);
    run_field(ui, &row, (UiNumber){ "Copies", "How many to add", 1, .max = MOST_COPIES }, &repeating->copies);
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        int64_t value = repeating->offset.axis[axis];
        run_field(ui, &row,
                  (UiNumber){ labels[axis], "From each to the next; Y is up", -AREA_SIZE, .max = AREA_SIZE },
                  &value);
        repeating->offset.axis[axis] = (int32_t)value;
    }
    if (ui_event(ui)->key >= '0' && ui_event(ui)->key <= '9') /* which would otherwise change the view */
        ui_take_event(ui);
    Answer answer = ui_answer(ui, rect, "OKAY", "CANCEL");
    return answer == ANSWER_NONE || (answer == ANSWER_OKAY && !make_copies(editor, repeating));
}

void tool_repeat(Editor *editor)
{
    Box box;
    if (!selected_bounds(&editor->document, &box))
        return;
    box = belongings_reach(&editor->document.world, editor->document.area,
                           &editor->document.selection.objects, box);
    Repeating *repeating = memory_new(sizeof *repeating);
    *repeating = (Repeating){ .copies = USUAL_COPIES, .offset = placement_beside(&editor->viewport, box) };
    tool_start(&editor->shell,
               (Pane){ run_panel, .height = PANEL_HEIGHT,
                       .hint = "Type the numbers, or drag the copies; Shift+drag raises them into "
                               "stairs. Enter makes them, Esc leaves",
                       .view = run_view, .release = free, .state = repeating, .stage = stage });
}
