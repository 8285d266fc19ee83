#include "vrstudio/world/transform.h"

#include "turn_skins.h"
#include "vrstudio/world/colors.h"

#include <string.h>

static Orientation upright(void)
{
    return (Orientation){ { PLUS_X, PLUS_Y, PLUS_Z } };
}

static void send(Orientation *orientation, Direction from, Direction to)
{
    orientation->to[direction_axis(from)] = direction_sign(from) > 0 ? to : direction_opposite(to);
}

Orientation orientation_turn(Direction from, Direction to)
{
    Orientation turn = upright();
    send(&turn, from, to);
    send(&turn, to, direction_opposite(from));
    return turn;
}

Orientation orientation_flip(Axis axis)
{
    Orientation flip = upright();
    flip.to[axis] = direction_along(axis, false);
    return flip;
}

Direction orientation_apply(Orientation orientation, Direction direction)
{
    Direction to = orientation.to[direction_axis(direction)];
    return direction_sign(direction) > 0 ? to : direction_opposite(to);
}

/* Each reversed axis and each exchange of two axes changes the hand. */
bool orientation_mirrors(Orientation orientation)
{
    bool mirrors = false;
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        mirrors ^= direction_sign(orientation.to[axis]) < 0;
        for (Axis later = axis + 1; later < AXIS_COUNT; later++)
            mirrors ^= orientation.to[axis] > orientation.to[later];
    }
    return mirrors;
}

Vec3 orientation_point(Orientation orientation, Vec3 point, Vec3 size)
{
    Vec3 turned = { 0 };
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        Direction to = orientation.to[axis];
        turned.axis[direction_axis(to)] =
            direction_sign(to) > 0 ? point.axis[axis] : size.axis[axis] - point.axis[axis];
    }
    return turned;
}

static Box turn_box(Orientation orientation, Box box, Vec3 size)
{
    Vec3 a = orientation_point(orientation, box.min, size);
    Vec3 b = orientation_point(orientation, box.max, size);
    return box_between(a, b);
}

Box orientation_frame(Orientation orientation, Box frame, int32_t grid)
{
    Vec3 size = box_size(frame);
    Vec3 turned = box_size(turn_box(orientation, frame, size));
    Vec3 lost = vec3_sub(size, turned);
    Vec3 shift = vec3(lost.x / 2 / grid * grid, 0, lost.z / 2 / grid * grid);
    return box_at(vec3_add(frame.min, shift), turned);
}

/* A pyramid's top as a flat box, measured from its position. */
static Box tip_box(const Object *pyramid)
{
    Axis along = direction_axis(pyramid->towards);
    Box tip = { 0 };
    tip.min.axis[along] = tip.max.axis[along] =
        direction_sign(pyramid->towards) > 0 ? pyramid->size.axis[along] : 0;
    for (int i = 0; i < 2; i++) {
        tip.min.axis[pyramid_axis(pyramid->towards, i)] = pyramid->tip[i];
        tip.max.axis[pyramid_axis(pyramid->towards, i)] = pyramid->tip[i + 2];
    }
    return tip;
}

static void set_tip(Object *pyramid, Box tip)
{
    for (int i = 0; i < 2; i++) {
        pyramid->tip[i] = tip.min.axis[pyramid_axis(pyramid->towards, i)];
        pyramid->tip[i + 2] = tip.max.axis[pyramid_axis(pyramid->towards, i)];
    }
}

static Vec3 scale_point(Vec3 point, Vec3 from, Vec3 to)
{
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++)
        if (from.axis[axis] > 0 && from.axis[axis] != to.axis[axis])
            point.axis[axis] = (int32_t)round_div((int64_t)point.axis[axis] * to.axis[axis], from.axis[axis]);
    return point;
}

static Box scale_box(Box box, Vec3 from, Vec3 to)
{
    return (Box){ scale_point(box.min, from, to), scale_point(box.max, from, to) };
}

static Box box_within(Box box, Box frame)
{
    return box_offset(box, vec3_scale(frame.min, -1));
}

void object_stretch(Object *object, Box from, Box to)
{
    if (shape_of(object->type)->holder)
        return;
    Box box = scale_box(box_within(object_box(object), from), box_size(from), box_size(to));
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++)
        if (box_size(from).axis[axis] == 0 && object_can_stretch(object, axis))
            box.max.axis[axis] = box_size(to).axis[axis];
    Vec3 size = box_size(box);
    if (object->type == OBJECT_PYRAMID)
        set_tip(object, scale_box(tip_box(object), object->size, size));
    for (int i = 0; i < shape_of(object->type)->points; i++)
        object->points[i] = scale_point(object->points[i], object->size, size);
    object->pos = vec3_add(to.min, box.min);
    object->size = size;
}

bool object_can_stretch(const Object *object, Axis axis)
{
    if (object->type == OBJECT_SPRITE || (object->type == OBJECT_RECTANGLE && axis != rectangle_axis(object)))
        return true;
    return shape_of(object->type)->volume || (shape_of(object->type)->flat && object->size.axis[axis] > 0);
}

Direction object_face_side(const Object *object, int face)
{
    if (object->type != OBJECT_PYRAMID)
        return (Direction)face;
    if (face < PYRAMID_SLOPES)
        return pyramid_slope(object->towards, face);
    return face == PYRAMID_TOP ? object->towards : direction_opposite(object->towards);
}

/* A rectangle can slope only one way, and a quadrilateral any. */
static void free_slope(Object *rectangle)
{
    Vec3 size = rectangle->size;
    Vec3 corners[] = { vec3(0, 0, 0), vec3(size.x, 0, 0), size, vec3(0, size.y, size.z) };
    rectangle->type = OBJECT_QUADRILATERAL;
    memcpy(rectangle->points, corners, sizeof corners);
}

static void turn_solid(Object *solid, const Object *before, Orientation orientation)
{
    if (solid->type == OBJECT_PYRAMID) {
        solid->towards = orientation_apply(orientation, before->towards);
        set_tip(solid, turn_box(orientation, tip_box(before), before->size));
    }
    uint8_t by_side[DIRECTION_COUNT] = { 0 };
    for (int face = 0; face < MOST_FACES; face++)
        by_side[orientation_apply(orientation, object_face_side(before, face))] = before->shades[face];
    for (int face = 0; face < MOST_FACES; face++)
        solid->shades[face] = by_side[object_face_side(solid, face)];
}

static void turn_round(Object *round, const Object *before, Orientation orientation)
{
    round->towards = orientation_apply(orientation, before->towards);
    round->front = orientation_apply(orientation, object_front(before));
}

/* `top` is set only where the usual way would be wrong. */
static void turn_words(Object *sign, const Object *before, Orientation orientation)
{
    Direction top = orientation_apply(orientation, sign_top(before));
    sign->top = 0;
    if (sign_top(sign) != top)
        sign->top = (uint8_t)(top + 1);
}

static void turn_flat(Object *flat, const Object *before, Orientation orientation)
{
    for (int i = 0; i < shape_of(flat->type)->points; i++)
        flat->points[i] = orientation_point(orientation, before->points[i], before->size);
    bool reversed = flat->type == OBJECT_RECTANGLE
                        ? direction_sign(orientation.to[rectangle_axis(before)]) < 0
                        : flat->type != OBJECT_LINE && orientation_mirrors(orientation);
    if (reversed)
        memory_swap(&flat->shades[0], &flat->shades[1], 1);
    if (*flat->text)
        turn_words(flat, before, orientation);
}

static uint8_t turn_directions(uint8_t directions, Orientation orientation)
{
    uint8_t turned = 0;
    for (Direction side = MINUS_X; side < DIRECTION_COUNT; side++)
        if (directions >> side & 1)
            turned |= (uint8_t)(1 << orientation_apply(orientation, side));
    return turned;
}

void shape_reorient(Object *object, Orientation orientation, Box from, Box to)
{
    if (shape_of(object->type)->holder)
        return;
    if (object->type == OBJECT_RECTANGLE && object->size.axis[rectangle_axis(object)] > 0)
        free_slope(object);
    const Object before = *object;
    Box box = turn_box(orientation, box_within(object_box(object), from), box_size(from));
    object->pos = vec3_add(to.min, box.min);
    object->size = box_size(box);
    if (object->type == OBJECT_SENSOR)
        object->directions = turn_directions(before.directions, orientation);
    else if (shape_of(object->type)->flat)
        turn_flat(object, &before, orientation);
    else if (shape_of(object->type)->facets)
        turn_round(object, &before, orientation);
    else if (object->type == OBJECT_SPRITE)
        object->front = orientation_apply(orientation, object_front(&before));
    else
        turn_solid(object, &before, orientation);
}

void object_reorient(Object *object, Orientation orientation, Box from, Box to)
{
    if (object->skins.count && object->type != OBJECT_SPRITE) {
        Object before = *object, after = *object;
        for (int face = 0; face < MOST_FACES; face++)
            after.shades[face] = (uint8_t)face;
        shape_reorient(&after, orientation, from, to);
        object->skins = skins_turned(&before, &after, orientation);
        skins_free(&before.skins);
    }
    shape_reorient(object, orientation, from, to);
}

int object_movable_points(const Object *object)
{
    return object->type == OBJECT_PYRAMID ? TIP_POINTS : shape_of(object->type)->points;
}

Vec3 object_point(const Object *object, int point)
{
    if (object->type != OBJECT_PYRAMID)
        return vec3_add(object->pos, object->points[point]);
    Box tip = box_offset(tip_box(object), object->pos);
    return point == TIP_WHOLE ? box_centre(tip) : point == TIP_LEAST_CORNER ? tip.min : tip.max;
}

static void move_tip(Object *pyramid, int point, Vec3 step)
{
    for (int i = 0; i < 2; i++) {
        Axis axis = pyramid_axis(pyramid->towards, i);
        int32_t *least = &pyramid->tip[i];
        int32_t *greatest = &pyramid->tip[i + 2];
        int32_t room_below = point == TIP_GREATEST_CORNER ? *greatest - *least : *least;
        int32_t room_above =
            (point == TIP_LEAST_CORNER ? *greatest - *least : pyramid->size.axis[axis] - *greatest);
        int32_t move = clamp32(step.axis[axis], -max32(room_below, 0), max32(room_above, 0));
        *least += point == TIP_GREATEST_CORNER ? 0 : move;
        *greatest += point == TIP_LEAST_CORNER ? 0 : move;
    }
}

void object_move_point(Object *object, int point, Vec3 step)
{
    if (object->type == OBJECT_PYRAMID) {
        move_tip(object, point, step);
        return;
    }
    int count = shape_of(object->type)->points;
    object->points[point] = vec3_add(object->points[point], step);
    Box box = box_of_points(object->points, count);
    for (int i = 0; i < count; i++)
        object->points[i] = vec3_sub(object->points[i], box.min);
    object->pos = vec3_add(object->pos, box.min);
    object->size = box_size(box);
}

void object_shade(Object *object, const Colors *colors, uint8_t shade)
{
    int count = shape_of(object->type)->faces;
    for (int face = 0; face < count; face++) {
        Direction side = count == MOST_FACES ? object_face_side(object, face) : face ? PLUS_Z : MINUS_Z;
        object->shades[face] =
            colors_darker(colors, shade, shape_of(object->type)->facets ? 0 : side_darkness[side]);
    }
}
