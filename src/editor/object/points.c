#include "points.h"

#include "../state.h"
#include "../view/view.h"
#include "reshape.h"

enum { MARKED_KNOB = 9, KNOB = 7, REACH = 6 };

int points_count(const Editor *editor)
{
    return editor->selection.objects.count == 1 ? object_movable_points(editor_selected(editor)) : 0;
}

/* A point is dragged in the plane that faces the view. */
static bool meet_pointer(const Editor *editor, Vec3 through, Vec3 *met)
{
    Axis axis = direction_axis(camera_direction(&editor->camera, PLUS_Z));
    return view_meet_plane(editor, editor->ui.x, editor->ui.y, axis, through.axis[axis], met);
}

/* Of points that show in one place, the marked one is taken. */
static void press(Editor *editor, Points *points, int count)
{
    const Ui *ui = &editor->ui;
    for (int i = 0; i < count; i++) {
        int point = (points->marked + i) % count;
        Vec3 start = object_point(editor_selected(editor), point);
        ViewPixel at;
        if (view_project(editor, start, &at) && abs(at.x - ui->x) <= REACH && abs(at.y - ui->y) <= REACH) {
            *points = (Points){ point, .start = start };
            points->dragging = meet_pointer(editor, start, &points->grabbed);
            return;
        }
    }
    Pick pick;
    if (view_pick(editor, ui->x, ui->y, &pick) && pick.place.kind == RECORD_OBJECT &&
        pick.place.area == editor->camera.area && !view_refuses(editor, pick))
        editor_select(editor, place_number(&editor->world, pick.place));
}

static void make_move(const Editor *editor, const void *owner, Edit *edit)
{
    const Points *points = owner;
    object_move_point(edit_change(edit, editor_selected_place(editor)), points->marked, points->step);
}

static void follow_pointer(Editor *editor, Points *points)
{
    Vec3 met;
    if (!meet_pointer(editor, points->start, &met))
        return;
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        int32_t from = points->start.axis[axis];
        int32_t to =
            grid_pull(from, met.axis[axis] - points->grabbed.axis[axis], editor->camera.fine ? 1 : GRID);
        points->step.axis[axis] = clamp32(to, min32(from, 0), max32(from, AREA_SIZE)) - from;
    }
    transaction_update(editor, make_move, points);
}

void points_run(Editor *editor, Points *points, Touch touch)
{
    int count = points_count(editor);
    if (touch.pressed) {
        press(editor, points, count);
    } else if (points->dragging && touch.released) {
        points->dragging = false;
        editor_finish_drag(editor, points);
    } else if (points->dragging && (!touch.held || ui_key(&editor->ui, KEY_ESC))) {
        points->dragging = false;
        transaction_cancel(editor, points);
    } else if (points->dragging && ui_event(&editor->ui)->type == EVENT_POINTER_MOVE) {
        follow_pointer(editor, points);
    }
    for (int i = count - 1; i >= 0 && ui_painting(&editor->ui);
         i--) { /* the marked one last, and so on top */
        ViewPixel at;
        if (view_project(editor, object_point(editor_selected(editor), (points->marked + i) % count), &at))
            view_knob(editor, at, i ? KNOB : MARKED_KNOB, i ? COLOR_CYAN : COLOR_YELLOW);
    }
}
