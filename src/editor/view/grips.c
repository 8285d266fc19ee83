/* The handles: a coloured arm for moving along each axis, and a white knob on each side for stretching. */
#include "../object/reshape.h"
#include "parts.h"

enum { ARM_PIXELS = 40, MOVE_KNOB = 9, STRETCH_KNOB = 7, KNOB_REACH = 6 };

static const uint32_t axis_colors[AXIS_COUNT] = { 0xFFFC5454U, 0xFF84FC84U, 0xFF5484FCU };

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

static void add_grip(const Editor *editor, Grips *grips, Grip grip)
{
    if (!view_project(editor, grip.point, &grip.at) ||
        !rect_contains(view_rect(editor), grip.at.x, grip.at.y))
        return;
    ARRAY_EACH (const Grip, other, grips)
        if (is_near(other->at, grip.at.x, grip.at.y, MOVE_KNOB))
            return;
    ARRAY_PUSH(grips, grip);
}

/* How far the eye is beyond a side. */
static int32_t facing(const Editor *editor, Box box, Direction side)
{
    return direction_sign(side) *
           vec3_sub(editor->camera.pose.eye, side_centre(box, side)).axis[direction_axis(side)];
}

static void add_arms(const Editor *editor, Grips *grips, Box box)
{
    ViewPixel middle;
    if (!view_project(editor, box_centre(box), &middle))
        return;
    int64_t length =
        (int64_t)middle.depth * ARM_PIXELS * SUBPIXELS / FINE / view_viewpoint(editor).lens.focal_x;
    Direction right = camera_direction(&editor->camera, PLUS_X);
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        bool positive = axis == AXIS_Y || facing(editor, box, direction_along(axis, true)) > 0;
        Direction side = axis == direction_axis(right) ? right : direction_along(axis, positive);
        int32_t arm = (int32_t)length * (axis == AXIS_Y || side == right ? 1 : 3);
        Vec3 end = vec3_add(side_centre(box, side), vec3_towards(side, arm));
        add_grip(editor, grips, (Grip){ GRIP_MOVE, side, .point = end });
    }
}

Grips grips_find(const Editor *editor)
{
    Grips grips = { 0 };
    Box box;
    if (!view_shows(editor, SHOW_HIGHLIGHT) || !editor_selected_bounds(editor, &box))
        return grips;
    add_arms(editor, &grips, box);
    for (int front = 1; front >= 0; front--)
        for (Direction side = MINUS_X; side < DIRECTION_COUNT; side++)
            if ((facing(editor, box, side) > 0) == front && reshape_can_stretch(editor, direction_axis(side)))
                add_grip(editor, &grips, (Grip){ GRIP_STRETCH, side, .point = side_centre(box, side) });
    return grips;
}

Grip grips_under_pointer(const Editor *editor, const Grips *grips)
{
    ARRAY_EACH (const Grip, grip, grips)
        if (is_near(grip->at, editor->ui.x, editor->ui.y, KNOB_REACH))
            return *grip;
    return (Grip){ .kind = GRIP_NONE };
}

void grips_paint(Editor *editor, const Grips *grips, Grip lit)
{
    Box box;
    if (!ui_painting(&editor->ui) || !editor_selected_bounds(editor, &box))
        return;
    ARRAY_EACH (const Grip, grip, grips) {
        uint32_t color = axis_colors[direction_axis(grip->side)];
        if (grip->kind == GRIP_MOVE)
            view_line(editor, side_centre(box, grip->side), grip->point, (LineColors){ color, color });
    }
    ARRAY_EACH (const Grip, grip, grips) {
        bool moves = grip->kind == GRIP_MOVE;
        uint32_t color = moves                                 ? axis_colors[direction_axis(grip->side)]
                         : facing(editor, box, grip->side) > 0 ? COLOR_WHITE
                                                               : COLOR_FACE;
        bool is_lit = grip->kind == lit.kind && grip->side == lit.side;
        view_knob(editor, grip->at, moves ? MOVE_KNOB : STRETCH_KNOB, is_lit ? COLOR_YELLOW : color);
    }
}
