/* The left button in the view: a click selects, and a drag moves or stretches the selection. */
#include "../object/reshape.h"
#include "../object/room.h"
#include "parts.h"
#include "vrstudio/world/group.h"

enum { CLICK_PIXELS = 3, FLATTEST_LOOK = 12 };

bool view_is_dragging(const Editor *editor)
{
    return editor->view->drag.grip.kind != GRIP_NONE && editor->view->drag.moved;
}

static void cancel_drag(Editor *editor, Drag *drag)
{
    transaction_cancel(editor, drag);
    drag->grip.kind = GRIP_NONE;
}

void view_let_go(Editor *editor)
{
    cancel_drag(editor, &editor->view->drag);
    editor->view->steering.held = 0;
}

static bool is_selected(const Editor *editor, int index)
{
    Numbers indices = editor_selected_indices(editor);
    bool found = numbers_find(&indices, index) >= 0;
    ARRAY_FREE(&indices);
    return found;
}

/* Returns whether what was clicked is now selected, and so may be dragged. */
static bool select_pick(Editor *editor, Pick pick, int32_t clicks)
{
    Modifiers modifiers = editor->ui.event.modifiers;
    int32_t id = place_number(&editor->world, pick.place);
    if (pick.place.area != editor->camera.area) {
        editor_notice(editor, "That is global object %d. Go to area %d to change it", id, GLOBALS_AREA);
        return false;
    }
    if (pick.place.kind == RECORD_ENTRANCE) {
        editor_select_entrance(editor, id);
        return true;
    }
    int32_t group = group_outermost(editor_area(editor), id);
    bool member = clicks > 1 || modifiers & KEY_CTRL || editor_is_locked(editor, group);
    int32_t chosen = member ? id : group;
    if (modifiers & KEY_SHIFT) {
        editor_toggle_selected(editor, chosen);
        return false;
    }
    if (member || !is_selected(editor, pick.place.index))
        editor_select(editor, chosen);
    if (chosen != id)
        editor_notice(editor, "Object %d is in group %d. Double-click to select it alone", id, chosen);
    editor->view->drag.clicked = chosen;
    return true;
}

static void press(Editor *editor, Grip grip, int32_t clicks)
{
    const Ui *ui = &editor->ui;
    Drag *drag = &editor->view->drag;
    *drag = (Drag){ .x = ui->x, .y = ui->y };
    if (grip.kind == GRIP_NONE || ui->event.modifiers || clicks > 1) {
        Pick pick;
        if (!view_pick(editor, ui->x, ui->y, &pick) || view_refuses(editor, pick)) {
            if (!(ui->event.modifiers & KEY_SHIFT))
                editor_select_none(editor);
            return;
        }
        if (!select_pick(editor, pick, clicks))
            return;
        grip = (Grip){ GRIP_BODY, .point = pick.point };
    }
    if (!editor_selected_bounds(editor, &drag->box))
        return;
    if (grip.kind == GRIP_BODY)
        grip.point.y = drag->box.min.y;
    if (view_project(editor, grip.point, &grip.at))
        drag->grip = grip;
}

/* Returns the axis of the plane in which the grip follows the pointer. A body slides over the ground, or
 * sideways if that is seen edge on; a handle takes whichever plane through its axis is seen more squarely. */
static Axis drag_plane(const Editor *editor, Grip grip)
{
    Vec3 look = view_look(editor, grip.point);
    Axis along = direction_axis(grip.side);
    if (grip.kind == GRIP_BODY) {
        if (abs(look.y) * FLATTEST_LOOK > abs(look.x) + abs(look.z))
            return AXIS_Y;
        along = AXIS_Y;
    }
    Axis a = (along + 1) % AXIS_COUNT;
    Axis b = (along + 2) % AXIS_COUNT;
    return abs(look.axis[a]) > abs(look.axis[b]) ? a : b;
}

/* Finds how far the grip has been pulled; false if the pointer is off its plane. */
static bool find_pull(const Editor *editor, const Drag *drag, Vec3 *pull)
{
    Axis plane = drag_plane(editor, drag->grip);
    int32_t level = drag->grip.point.axis[plane];
    ViewPixel at = drag->grip.at;
    Vec3 from, to;
    if (!view_meet_plane(editor, at.x, at.y, plane, level, &from) ||
        !view_meet_plane(editor, at.x + editor->ui.x - drag->x, at.y + editor->ui.y - drag->y, plane, level,
                         &to))
        return false;
    *pull = vec3_sub(to, from);
    return true;
}

static Box stretched(Box box, Direction side, Vec3 pull, int32_t grid)
{
    Axis axis = direction_axis(side);
    int32_t *low = &box.min.axis[axis];
    int32_t *high = &box.max.axis[axis];
    int32_t least = min32(grid, *high - *low);
    if (direction_sign(side) > 0)
        *high = clamp32(grid_pull(*high, pull.axis[axis], grid), *low + least, max32(*high, AREA_SIZE));
    else
        *low = clamp32(grid_pull(*low, pull.axis[axis], grid), min32(*low, 0), *high - least);
    return box;
}

/* It is an entrance's feet that land on the grid, and an object's corner. */
static Box moved(const Editor *editor, const Drag *drag, Vec3 pull)
{
    Box box = drag->box;
    Vec3 corner =
        editor->selection.on_entrance ? vec3(box_centre(box).x, box.min.y, box_centre(box).z) : box.min;
    Vec3 step = { 0 };
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++)
        if (drag->grip.kind == GRIP_BODY ? axis != AXIS_Y : axis == direction_axis(drag->grip.side))
            step.axis[axis] = clamp32(
                grid_pull(corner.axis[axis], pull.axis[axis], editor_grid(editor)) - corner.axis[axis],
                min32(0, -box.min.axis[axis]), max32(0, AREA_SIZE - box.max.axis[axis]));
    Box there = box_offset(box, step);
    return drag->grip.kind == GRIP_BODY && !vec3_equal(there.min, box.min) ? room_on_floor(editor, box, there)
                                                                           : there;
}

static void make_drag(const Editor *editor, const void *owner, Edit *edit)
{
    const Drag *drag = owner;
    reshape_stretch(editor, edit, drag->box, drag->to);
}

static void follow_pointer(Editor *editor, Drag *drag)
{
    Vec3 pull;
    drag->moved |= abs(editor->ui.x - drag->x) > CLICK_PIXELS || abs(editor->ui.y - drag->y) > CLICK_PIXELS;
    if (!drag->moved || !find_pull(editor, drag, &pull))
        return;
    transactions_lift(editor); /* or it would land on itself */
    drag->to = drag->grip.kind == GRIP_STRETCH
                   ? stretched(drag->box, drag->grip.side, pull, editor_grid(editor))
                   : moved(editor, drag, pull);
    transaction_update(editor, make_drag, drag);
}

/* A press on one of several keeps them all, in case they are to be dragged; a mere click leaves that one. */
static void release(Editor *editor, Drag *drag)
{
    if (!drag->moved && drag->grip.kind == GRIP_BODY && editor->selection.objects.count > 1)
        editor_select(editor, drag->clicked);
    editor_finish_drag(editor, drag);
    drag->grip.kind = GRIP_NONE;
}

static void hint_at_grip(Ui *ui, Grip grip)
{
    Text hint = { 0 };
    text_print(&hint, "Drag to %s along %c; Esc puts it back", grip.kind == GRIP_STRETCH ? "stretch" : "move",
               "XYZ"[direction_axis(grip.side)]);
    string_fit(ui->hint, sizeof ui->hint, hint.items);
    ARRAY_FREE(&hint);
}

static void paint(Editor *editor, bool over)
{
    const Drag *drag = &editor->view->drag;
    Box box;
    if (view_is_dragging(editor) && editor_selected_bounds(editor, &box))
        view_grid(editor, box);
    Grips grips = grips_find(editor);
    Grip lit = drag->grip.kind != GRIP_NONE || !over ? drag->grip : grips_under_pointer(editor, &grips);
    grips_paint(editor, &grips, lit);
    if (lit.kind > GRIP_BODY)
        hint_at_grip(&editor->ui, lit);
    ARRAY_FREE(&grips);
}

void view_handle(Editor *editor, Touch touch)
{
    Drag *drag = &editor->view->drag;
    if (ui_painting(&editor->ui)) {
        paint(editor, touch.over);
    } else if (touch.pressed) {
        Grips grips = grips_find(editor);
        press(editor, grips_under_pointer(editor, &grips), touch.clicks);
        ARRAY_FREE(&grips);
    } else if (drag->grip.kind != GRIP_NONE) {
        if (touch.released)
            release(editor, drag);
        else if (!touch.held || ui_key(&editor->ui, KEY_ESC))
            cancel_drag(editor, drag);
        else if (ui_event(&editor->ui)->type == EVENT_POINTER_MOVE)
            follow_pointer(editor, drag);
    }
}
