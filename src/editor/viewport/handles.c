/* The handles: a coloured arm for moving along each axis, and a white knob on each side for stretching. */
#include "handles.h"

#include "../document/reshape.h"
#include "marks.h"

enum { ARM_PIXELS = 28, ARM_STEPS_TO_THE_EYE = 64, MOST_ARM_STEPS = 24 };
enum { MOVE_KNOB = 9, STRETCH_KNOB = 7, KNOB_REACH = 5 };

const uint32_t axis_colors[AXIS_COUNT] = { 0xFFFC5454U, 0xFF84FC84U, 0xFF5484FCU };

static Vec3 side_centre(Box box, Direction side)
{
    Axis axis = direction_axis(side);
    Vec3 point = box_centre(box);
    point.axis[axis] = (direction_sign(side) > 0 ? box.max : box.min).axis[axis];
    return point;
}

static bool is_near(ViewPixel at, int32_t x, int32_t y, int32_t reach)
{
    return abs(at.x - x) <= reach && abs(at.y - y) <= reach;
}

/* The middle is left bare, since a thin object has nowhere else to be taken by. */
static bool covers_middle(const Viewport *viewport, Box box, Vec3 point)
{
    ViewPixel middle, at;
    return view_project(viewport, box_centre(box), &middle) && view_project(viewport, point, &at) &&
           is_near(middle, at.x, at.y, MOVE_KNOB);
}

/* Finds where the handle shows; false if that is out of the picture, on the middle or on another. */
static bool place_handle(const Viewport *viewport, const Handles *handles, Box box, Handle *handle)
{
    if (covers_middle(viewport, box, handle->point) || !view_project(viewport, handle->point, &handle->at) ||
        !rect_contains(view_rect(viewport), handle->at.x, handle->at.y))
        return false;
    ARRAY_EACH (const Handle, other, handles)
        if (is_near(other->at, handle->at.x, handle->at.y, MOVE_KNOB))
            return false;
    return true;
}

/* How far the eye is beyond a side. */
static int32_t facing(const Viewport *viewport, Box box, Direction side)
{
    return -direction_sign(side) * view_look(viewport, side_centre(box, side)).axis[direction_axis(side)];
}

static int32_t arm_step(const Viewport *viewport, Vec3 root)
{
    return max32(1, vec3_distance(view_look(viewport, root), vec3(0, 0, 0)) / ARM_STEPS_TO_THE_EYE);
}

/* An arm grows until it looks long enough, which takes longer if it points at the eye. */
static bool add_arm(const Viewport *viewport, Handles *handles, Box box, Direction side)
{
    Vec3 root = side_centre(box, side);
    ViewPixel at;
    if (!view_project(viewport, root, &at))
        return false;
    int32_t step = arm_step(viewport, root);
    Handle best = { .kind = HANDLE_NONE };
    for (int steps = 1; steps <= MOST_ARM_STEPS; steps++) {
        Handle handle = { HANDLE_MOVE, side, .point = vec3_add(root, vec3_towards(side, steps * step)) };
        if (!place_handle(viewport, handles, box, &handle) ||
            is_near(at, handle.at.x, handle.at.y, MOVE_KNOB))
            continue;
        best = handle;
        if (!is_near(at, handle.at.x, handle.at.y, ARM_PIXELS))
            break;
    }
    if (best.kind != HANDLE_NONE)
        ARRAY_PUSH(handles, best);
    return best.kind != HANDLE_NONE;
}

/* The far side, and one that lies on the ground, would only put a knob in the middle of the near one. */
static bool has_knob(const Viewport *viewport, Box box, Direction side)
{
    bool grounded = side == MINUS_Y && box.min.y <= 0;
    bool behind = grounded || side == view_direction(viewport, PLUS_Z);
    if (viewport->camera.ortho.across &&
        abs(facing(viewport, box, side)) * 10 > viewport->camera.ortho.across * 9)
        return false; /* seen straight on, it could not be pulled */
    return (!behind || facing(viewport, box, side) > 0) &&
           reshape_can_stretch(viewport->document, direction_axis(side));
}

/* One that would be on the middle stands off from its side, on a stalk. */
static void add_knob(const Viewport *viewport, Handles *handles, Box box, Direction side)
{
    Handle handle = { HANDLE_STRETCH, side, .point = side_centre(box, side) };
    Vec3 step = vec3_towards(side, max32(1, arm_step(viewport, handle.point) / 4));
    for (int steps = 0; steps < MOST_ARM_STEPS && covers_middle(viewport, box, handle.point); steps++)
        handle.point = vec3_add(handle.point, step);
    if (place_handle(viewport, handles, box, &handle))
        ARRAY_PUSH(handles, handle);
}

Handles handles_find(const Viewport *viewport)
{
    static const Direction arms[AXIS_COUNT] = { PLUS_X, PLUS_Y, MINUS_Z };
    Handles handles = { 0 };
    OwnFrame frame;
    if (!view_shows(viewport, SHOW_HIGHLIGHT) || !selected_frame(viewport->document, &frame))
        return handles;
    handles.frame = frame;
    Viewport framed = view_in_frame(viewport, &frame.turn);
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        Direction side = view_direction(&framed, arms[axis]);
        if (!add_arm(&framed, &handles, frame.box, side))
            add_arm(&framed, &handles, frame.box, direction_opposite(side));
    }
    for (Direction side = MINUS_X; side < DIRECTION_COUNT; side++)
        if (has_knob(&framed, frame.box, side))
            add_knob(&framed, &handles, frame.box, side);
    return handles;
}

Handle handles_under_pointer(const Shell *shell, const Handles *handles)
{
    ARRAY_EACH (const Handle, handle, handles)
        if (is_near(handle->at, shell->ui.x, shell->ui.y, KNOB_REACH))
            return *handle;
    return (Handle){ .kind = HANDLE_NONE };
}

static uint32_t handle_color(const Handle *handle)
{
    return handle->kind == HANDLE_MOVE ? axis_colors[direction_axis(handle->side)] : COLOR_WHITE;
}

void handles_paint(Viewport *viewport, const Handles *handles, Handle lit)
{
    if (!ui_painting(&viewport->shell->ui))
        return;
    Viewport framed = view_in_frame(viewport, &handles->frame.turn);
    ARRAY_EACH (const Handle, handle, handles)
        view_line(&framed, side_centre(handles->frame.box, handle->side), handle->point,
                  (LineColors){ handle_color(handle), handle_color(handle) });
    ARRAY_EACH (const Handle, handle, handles) {
        bool is_lit = handle->kind == lit.kind && handle->side == lit.side;
        view_knob(viewport, handle->at, handle->kind == HANDLE_MOVE ? MOVE_KNOB : STRETCH_KNOB,
                  is_lit ? COLOR_YELLOW : handle_color(handle));
    }
}
