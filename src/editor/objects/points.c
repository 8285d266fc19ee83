#include "points.h"

#include "../document/reshape.h"
#include "../shell/apply.h"
#include "../viewport/marks.h"
#include "../viewport/pick.h"
#include "../workbench.h"

enum { MARKED_KNOB = 9, KNOB = 7, REACH = 6 };

int points_count(const Document *document)
{
    return document->selection.objects.count == 1 ? object_movable_points(selected_object(document)) : 0;
}

/* A point is dragged in the plane that faces the view. */
static bool meet_pointer(const Editor *editor, Vec3 through, Vec3 *met)
{
    Axis axis = direction_axis(camera_direction(&editor->viewport.camera, PLUS_Z));
    return view_meet_plane(&editor->viewport, editor->shell.ui.x, editor->shell.ui.y, axis,
                           through.axis[axis], met);
}

/* Of points that show in one place, the marked one is taken. */
static void press(Editor *editor, Points *points, int count)
{
    const Ui *ui = &editor->shell.ui;
    for (int i = 0; i < count; i++) {
        int point = (points->marked + i) % count;
        Vec3 start = object_point(selected_object(&editor->document), point);
        ViewPixel at;
        if (view_project(&editor->viewport, start, &at) && abs(at.x - ui->x) <= REACH &&
            abs(at.y - ui->y) <= REACH) {
            *points = (Points){ point, .start = start };
            points->dragging = meet_pointer(editor, start, &points->grabbed);
            return;
        }
    }
    Pick pick;
    if (view_pick(&editor->viewport, ui->x, ui->y, &pick) && pick.ref.kind == RECORD_OBJECT &&
        pick.ref.area == editor->document.area && !view_refuses(&editor->viewport, pick))
        select_object(&editor->document, ref_number(&editor->document.world, pick.ref));
}

static void make_move(const Document *document, const void *owner, Edit *edit)
{
    const Points *points = owner;
    object_move_point(edit_change(edit, selected_ref(document)), points->marked, points->step);
}

static void follow_pointer(Editor *editor, Points *points)
{
    Vec3 met;
    if (!meet_pointer(editor, points->start, &met))
        return;
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        int32_t from = points->start.axis[axis];
        int32_t to = grid_pull(from, met.axis[axis] - points->grabbed.axis[axis],
                               editor->viewport.camera.fine ? 1 : GRID);
        points->step.axis[axis] = clamp32(to, min32(from, 0), max32(from, AREA_SIZE)) - from;
    }
    transaction_update(&editor->document, make_move, points);
}

void points_run(Editor *editor, Points *points, MouseState mouse)
{
    int count = points_count(&editor->document);
    if (mouse.pressed) {
        press(editor, points, count);
    } else if (points->dragging && mouse.released) {
        points->dragging = false;
        shell_finish_drag(&editor->shell, points);
    } else if (points->dragging && (!mouse.held || ui_key(&editor->shell.ui, KEY_ESC))) {
        points->dragging = false;
        transaction_cancel(&editor->document, points);
    } else if (points->dragging && ui_event(&editor->shell.ui)->type == EVENT_POINTER_MOVE) {
        follow_pointer(editor, points);
    }
    for (int i = count - 1; i >= 0 && ui_painting(&editor->shell.ui);
         i--) { /* the marked one last, and so on top */
        ViewPixel at;
        if (view_project(&editor->viewport,
                         object_point(selected_object(&editor->document), (points->marked + i) % count), &at))
            view_knob(&editor->viewport, at, i ? KNOB : MARKED_KNOB, i ? COLOR_CYAN : COLOR_YELLOW);
    }
}
