/* The left button in the view: a click selects, and a drag moves or stretches the selection. */
#include "drag.h"

#include "../document/reshape.h"
#include "../shell/apply.h"
#include "marks.h"
#include "pick.h"
#include "placement.h"
#include "vehicles.h"
#include "vrstudio/world/belongings.h"
#include "vrstudio/world/edition.h"
#include "vrstudio/world/group.h"

enum { CLICK_PIXELS = 3, FLATTEST_LOOK = 12 };

bool view_is_dragging(const Viewport *viewport)
{
    return viewport->drag.handle.kind != HANDLE_NONE && viewport->drag.moved;
}

static void cancel_drag(Document *document, Drag *drag)
{
    transaction_cancel(document, drag);
    drag->handle.kind = HANDLE_NONE;
}

void view_let_go(Viewport *viewport)
{
    cancel_drag(viewport->document, &viewport->drag);
    viewport->steering.held = 0;
}

static bool is_selected(const Document *document, int index)
{
    Numbers indices = selected_indices(document);
    bool found = numbers_find(&indices, index) >= 0;
    ARRAY_FREE(&indices);
    return found;
}

/* Returns whether what was clicked is now selected, and so may be dragged. */
static bool select_pick(Viewport *viewport, Pick pick, int32_t clicks)
{
    Modifiers modifiers = viewport->shell->ui.event.modifiers;
    int32_t id = ref_number(&viewport->document->world, pick.ref);
    if (pick.ref.area != viewport->document->area) {
        shell_notice(viewport->shell, "That is global object %d. Go to area %d to change it", id,
                     GLOBALS_AREA);
        return false;
    }
    if (pick.ref.kind != RECORD_OBJECT) {
        select_record(viewport->document, pick.ref);
        return true;
    }
    int32_t group = group_outermost(document_area(viewport->document), id);
    bool member = clicks > 1 || modifiers & KEY_CTRL || object_is_locked(viewport->document, group);
    int32_t chosen = member ? id : group;
    if (modifiers & KEY_SHIFT) {
        select_toggle(viewport->document, chosen);
        return false;
    }
    if (member || !is_selected(viewport->document, pick.ref.index))
        select_object(viewport->document, chosen);
    if (chosen != id)
        shell_notice(viewport->shell, "Object %d is in group %d. Double-click to select it alone", id,
                     chosen);
    viewport->drag.clicked = chosen;
    return true;
}

static void press(Viewport *viewport, Handle handle, int32_t clicks)
{
    const Ui *ui = &viewport->shell->ui;
    Drag *drag = &viewport->drag;
    *drag = (Drag){ .x = ui->x, .y = ui->y };
    bool scales = handle.kind == HANDLE_STRETCH && ui->event.modifiers == KEY_SHIFT;
    if (handle.kind == HANDLE_NONE || (ui->event.modifiers && !scales) || clicks > 1) {
        Pick pick;
        bool on_track = !ui->event.modifiers && view_pick_track(viewport, ui->x, ui->y, &pick);
        if (!on_track && (!view_pick(viewport, ui->x, ui->y, &pick) || view_refuses(viewport, pick))) {
            if (!(ui->event.modifiers & KEY_SHIFT))
                select_none(viewport->document);
            return;
        }
        if (!select_pick(viewport, pick, clicks))
            return;
        handle = (Handle){ HANDLE_BODY, .point = pick.point };
    }
    drag->frame = (OwnFrame){ affine_none, .owner = -1 };
    if (handle.kind == HANDLE_BODY ? !selected_bounds(viewport->document, &drag->frame.box)
                                   : !selected_frame(viewport->document, &drag->frame))
        return;
    drag->to = drag->frame.box;
    drag->askew = selection_is_turned(viewport->document);
    if (handle.kind == HANDLE_BODY && !selected_track(viewport->document))
        handle.point.y = drag->frame.box.min.y;
    Viewport framed = view_in_frame(viewport, &drag->frame.turn);
    if (view_project(&framed, handle.point, &handle.at))
        drag->handle = handle;
}

/* Returns the axis of the plane in which the handle follows the pointer. A body slides over the ground, or
 * sideways if that is seen edge on; a handle takes whichever plane through its axis is seen more squarely. */
static Axis drag_plane(const Viewport *viewport, Handle handle)
{
    Vec3 look = view_look(viewport, handle.point);
    Axis along = direction_axis(handle.side);
    if (handle.kind == HANDLE_BODY) {
        if (abs(look.y) * FLATTEST_LOOK > abs(look.x) + abs(look.z))
            return AXIS_Y;
        along = AXIS_Y;
    }
    Axis a = (along + 1) % AXIS_COUNT;
    Axis b = (along + 2) % AXIS_COUNT;
    return abs(look.axis[a]) > abs(look.axis[b]) ? a : b;
}

/* Finds how far the handle has been pulled; false if the pointer is off its plane. */
static bool find_pull(const Viewport *viewport, const Drag *drag, Vec3 *pull)
{
    Axis plane = drag_plane(viewport, drag->handle);
    int32_t level = drag->handle.point.axis[plane];
    ViewPixel at = drag->handle.at;
    Vec3 from, to;
    if (!view_meet_plane(viewport, at.x, at.y, plane, level, &from) ||
        !view_meet_plane(viewport, at.x + viewport->shell->ui.x - drag->x,
                         at.y + viewport->shell->ui.y - drag->y, plane, level, &to))
        return false;
    *pull = vec3_sub(to, from);
    return true;
}

/* Returns how far an edge goes. */
static int32_t snapped(const Viewport *viewport, const Drag *drag, int32_t edge, int32_t pull)
{
    edge = drag->askew ? 0 : edge;
    return grid_pull(edge, pull, step_of_grid(viewport)) - edge;
}

/* On turned axes the area's edges lie aslant, so there it is left to placement_fits. */
static Box room_for(const Drag *drag)
{
    int32_t slack = turn_is_none(&drag->frame.turn) ? 0 : AREA_SIZE;
    return box_at(vec3(-slack, -slack, -slack), vec3_scale(vec3(1, 1, 1), AREA_SIZE + 2 * slack));
}

static Box stretched(const Viewport *viewport, const Drag *drag, Vec3 pull)
{
    Box box = drag->frame.box, room = box_union(room_for(drag), box);
    Axis axis = direction_axis(drag->handle.side);
    int32_t *low = &box.min.axis[axis];
    int32_t *high = &box.max.axis[axis];
    int32_t least = min32(step_of_grid(viewport), *high - *low);
    if (direction_sign(drag->handle.side) > 0)
        *high = clamp32(*high + snapped(viewport, drag, *high, pull.axis[axis]), *low + least,
                        room.max.axis[axis]);
    else
        *low = clamp32(*low + snapped(viewport, drag, *low, pull.axis[axis]), room.min.axis[axis],
                       *high - least);
    return box;
}

/* With Shift the other two sizes keep in proportion, for as long as the area has room. */
static Box resized(const Viewport *viewport, const Drag *drag, Vec3 pull)
{
    Axis axis = direction_axis(drag->handle.side);
    Box pulled = stretched(viewport, drag, pull);
    int32_t from = box_size(drag->frame.box).axis[axis];
    if (!(viewport->shell->ui.event.modifiers & KEY_SHIFT) || !from)
        return pulled;
    Box box = placement_scaled(viewport, &drag->frame, from, box_size(pulled).axis[axis]);
    box.min.axis[axis] = pulled.min.axis[axis];
    box.max.axis[axis] = pulled.max.axis[axis];
    return placement_fits(viewport->document, &drag->frame, box) ? box : drag->to;
}

/* It is an entrance's feet that land on the grid, and an object's corner. Tracks stay within the area. */
static Box moved(const Viewport *viewport, const Drag *drag, Vec3 pull)
{
    const Document *document = viewport->document;
    Box box = drag->frame.box, room = room_for(drag);
    Box reach = belongings_reach(&document->world, document->area, &document->selection.objects, box);
    Vec3 corner = document->selection.on_entrance ? box_foot(box) : box.min;
    Vec3 step = { 0 };
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++)
        if (drag->handle.kind == HANDLE_BODY ? axis != AXIS_Y : axis == direction_axis(drag->handle.side))
            step.axis[axis] = clamp32(snapped(viewport, drag, corner.axis[axis], pull.axis[axis]),
                                      min32(0, room.min.axis[axis] - reach.min.axis[axis]),
                                      max32(0, room.max.axis[axis] - reach.max.axis[axis]));
    Box there = box_offset(box, step);
    return drag->handle.kind == HANDLE_BODY && !vec3_equal(there.min, box.min) && !selected_track(document)
               ? placement_on_floor(document, box, there)
               : there;
}

static void make_drag(const Document *document, const void *owner, Edit *edit)
{
    const Drag *drag = owner;
    reshape_stretch(document, edit, &drag->frame, drag->to);
}

static void follow_pointer(Viewport *viewport, Drag *drag)
{
    Vec3 pull;
    Viewport framed = view_in_frame(viewport, &drag->frame.turn);
    drag->moved |= abs(viewport->shell->ui.x - drag->x) > CLICK_PIXELS ||
                   abs(viewport->shell->ui.y - drag->y) > CLICK_PIXELS;
    if (!drag->moved || !find_pull(&framed, drag, &pull))
        return;
    transactions_lift(viewport->document); /* or it would land on itself */
    Box to =
        drag->handle.kind == HANDLE_STRETCH ? resized(viewport, drag, pull) : moved(viewport, drag, pull);
    if (!framed.frame || placement_fits(viewport->document, &drag->frame, to))
        drag->to = to;
    transaction_update(viewport->document, make_drag, drag);
}

/* A press on one of several keeps them all, in case they are to be dragged; a mere click leaves that one. */
static void release(Viewport *viewport, Drag *drag)
{
    if (!drag->moved && drag->handle.kind == HANDLE_BODY && viewport->document->selection.objects.count > 1)
        select_object(viewport->document, drag->clicked);
    shell_finish_drag(viewport->shell, drag);
    drag->handle.kind = HANDLE_NONE;
}

static void hint_at_handle(Ui *ui, Handle handle)
{
    Text hint = { 0 };
    text_print(&hint, "Drag to %s along %c%s; Esc puts it back",
               handle.kind == HANDLE_STRETCH ? "stretch" : "move", "XYZ"[direction_axis(handle.side)],
               handle.kind == HANDLE_STRETCH ? ", or with Shift to scale in proportion" : "");
    string_fit(ui->hint, sizeof ui->hint, hint.items);
    ARRAY_FREE(&hint);
}

static void paint(Viewport *viewport, bool over)
{
    const Drag *drag = &viewport->drag;
    Box box;
    if (view_is_dragging(viewport) && selected_bounds(viewport->document, &box))
        view_grid(viewport, box);
    Handles handles = handles_find(viewport);
    Handle lit = drag->handle.kind != HANDLE_NONE || !over ? drag->handle
                                                           : handles_under_pointer(viewport->shell, &handles);
    handles_paint(viewport, &handles, lit);
    if (lit.kind > HANDLE_BODY)
        hint_at_handle(&viewport->shell->ui, lit);
    ARRAY_FREE(&handles);
}

void view_drag_body(Viewport *viewport, MouseState mouse)
{
    Drag *drag = &viewport->drag;
    if (ui_painting(&viewport->shell->ui))
        return;
    if (mouse.pressed) {
        press(viewport, (Handle){ .kind = HANDLE_NONE }, mouse.clicks);
    } else if (drag->handle.kind != HANDLE_NONE) {
        if (mouse.released)
            release(viewport, drag);
        else if (!mouse.held || ui_key(&viewport->shell->ui, KEY_ESC))
            cancel_drag(viewport->document, drag);
        else if (ui_event(&viewport->shell->ui)->type == EVENT_POINTER_MOVE)
            follow_pointer(viewport, drag);
    }
}

void view_drag(Viewport *viewport, MouseState mouse)
{
    if (ui_painting(&viewport->shell->ui)) {
        paint(viewport, mouse.over);
    } else if (mouse.pressed) {
        Handles handles = handles_find(viewport);
        press(viewport, handles_under_pointer(viewport->shell, &handles), mouse.clicks);
        ARRAY_FREE(&handles);
    } else {
        view_drag_body(viewport, mouse);
    }
}
