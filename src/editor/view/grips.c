/* The handles: a coloured arm for moving along each axis, and a white knob on each side for stretching. */
#include "../object/reshape.h"
#include "parts.h"

enum { ARM_PIXELS = 28, ARM_STEPS_TO_THE_EYE = 64, MOST_ARM_STEPS = 24 };
enum { MOVE_KNOB = 9, STRETCH_KNOB = 7, KNOB_REACH = 5 };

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

/* Finds where the grip shows; false if that is out of the picture or on another. */
static bool place_grip(const Editor *editor, const Grips *grips, Grip *grip)
{
    if (!view_project(editor, grip->point, &grip->at) ||
        !rect_contains(view_rect(editor), grip->at.x, grip->at.y))
        return false;
    ARRAY_EACH (const Grip, other, grips)
        if (is_near(other->at, grip->at.x, grip->at.y, MOVE_KNOB))
            return false;
    return true;
}

/* How far the eye is beyond a side. */
static int32_t facing(const Editor *editor, Box box, Direction side)
{
    return -direction_sign(side) * view_look(editor, side_centre(box, side)).axis[direction_axis(side)];
}

/* An arm grows until it looks long enough, which takes longer if it points at the eye. */
static bool add_arm(const Editor *editor, Grips *grips, Box box, Direction side)
{
    Vec3 root = side_centre(box, side);
    ViewPixel at;
    if (!view_project(editor, root, &at))
        return false;
    int32_t step = max32(1, vec3_distance(view_look(editor, root), vec3(0, 0, 0)) / ARM_STEPS_TO_THE_EYE);
    Grip best = { .kind = GRIP_NONE };
    for (int steps = 1; steps <= MOST_ARM_STEPS; steps++) {
        Grip grip = { GRIP_MOVE, side, .point = vec3_add(root, vec3_towards(side, steps * step)) };
        if (!place_grip(editor, grips, &grip) || is_near(at, grip.at.x, grip.at.y, MOVE_KNOB))
            continue;
        best = grip;
        if (!is_near(at, grip.at.x, grip.at.y, ARM_PIXELS))
            break;
    }
    if (best.kind != GRIP_NONE)
        ARRAY_PUSH(grips, best);
    return best.kind != GRIP_NONE;
}

/* The far side, and one that lies on the ground, would only put a knob in the middle of the near one. */
static bool has_knob(const Editor *editor, Box box, Direction side)
{
    bool grounded = side == MINUS_Y && box.min.y <= 0;
    bool behind = grounded || side == camera_direction(&editor->camera, PLUS_Z);
    if (editor->camera.chart.across && facing(editor, box, side) != 0)
        return false; /* seen straight on, it could not be pulled */
    return (!behind || facing(editor, box, side) > 0) && reshape_can_stretch(editor, direction_axis(side));
}

Grips grips_find(const Editor *editor)
{
    static const Direction arms[AXIS_COUNT] = { PLUS_X, PLUS_Y, MINUS_Z };
    Grips grips = { 0 };
    Box box;
    if (!view_shows(editor, SHOW_HIGHLIGHT) || !editor_selected_bounds(editor, &box))
        return grips;
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        Direction side = camera_direction(&editor->camera, arms[axis]);
        if (!add_arm(editor, &grips, box, side))
            add_arm(editor, &grips, box, direction_opposite(side));
    }
    for (Direction side = MINUS_X; side < DIRECTION_COUNT; side++) {
        Grip grip = { GRIP_STRETCH, side, .point = side_centre(box, side) };
        if (has_knob(editor, box, side) && place_grip(editor, &grips, &grip))
            ARRAY_PUSH(&grips, grip);
    }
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
        uint32_t color = moves ? axis_colors[direction_axis(grip->side)] : COLOR_WHITE;
        bool is_lit = grip->kind == lit.kind && grip->side == lit.side;
        view_knob(editor, grip->at, moves ? MOVE_KNOB : STRETCH_KNOB, is_lit ? COLOR_YELLOW : color);
    }
}
