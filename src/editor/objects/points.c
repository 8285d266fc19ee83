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

static Affine own_axes(const Document *document)
{
    return points_count(document) ? poise_at(&document->world, selected_ref(document)).whole : affine_none;
}

/* A point is dragged in the plane that faces the view. */
static bool meet_pointer(const Editor *editor, const Points *points, Vec3 *met)
{
    Viewport framed = view_in_frame(&editor->viewport, &points->turn);
    Axis axis = direction_axis(view_direction(&framed, PLUS_Z));
    return view_meet_plane(&framed, editor->shell.ui.x, editor->shell.ui.y, axis, points->start.axis[axis],
                           met);
}

/* Of points that show in one place, the marked one is taken. */
static void press(Editor *editor, Points *points, int count)
{
    const Ui *ui = &editor->shell.ui;
    Affine turn = own_axes(&editor->document);
    for (int i = 0; i < count; i++) {
        int point = (points->marked + i) % count;
        Vec3 start = object_point(selected_object(&editor->document), point);
        ViewPixel at;
        if (view_project(&editor->viewport, affine_apply(&turn, start, 1), &at) &&
            abs(at.x - ui->x) <= REACH && abs(at.y - ui->y) <= REACH) {
            *points = (Points){ point, .start = start, .turn = turn };
            points->dragging = meet_pointer(editor, points, &points->grabbed);
            return;
        }
    }
    Pick pick;
    if (view_pick(&editor->viewport, ui->x, ui->y, &pick) && pick.ref.kind == RECORD_OBJECT &&
        pick.ref.area == editor->document.area && !view_refuses(&editor->viewport, pick))
        select_object(&editor->document, ref_number(&editor->document.world, pick.ref));
}

/* A polygon's box is fitted to its points, so a turned one would swing about a new middle. */
void points_move(const Document *document, Edit *edit, int point, Vec3 step)
{
    RecordRef ref = selected_ref(document);
    pivots_pin(edit, ref.area, &(Numbers){ &ref.index, 1, 1 });
    Object *object = edit_change(edit, ref);
    if (object_is_turned(object) && object->type != OBJECT_PYRAMID)
        object->pivot = fine_to_units(poise_at(edit->world, ref).pivot);
    object_move_point(object, point, step);
}

static void make_move(const Document *document, const void *owner, Edit *edit)
{
    const Points *points = owner;
    points_move(document, edit, points->marked, points->step);
}

static void follow_pointer(Editor *editor, Points *points)
{
    Vec3 met;
    if (!meet_pointer(editor, points, &met))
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
    Affine turn = own_axes(&editor->document);
    Viewport framed = view_in_frame(&editor->viewport, &turn);
    for (int i = count - 1; i >= 0 && ui_painting(&editor->shell.ui);
         i--) { /* the marked one last, and so on top */
        ViewPixel at;
        if (view_project(&framed,
                         object_point(selected_object(&editor->document), (points->marked + i) % count), &at))
            view_knob(&editor->viewport, at, i ? KNOB : MARKED_KNOB, i ? COLOR_CYAN : COLOR_YELLOW);
    }
}
