/* The `carry` setting. Objects move while scripts run, when the player's place is held in V0 to V2, so that
 * is where it is changed. A player who is pushed against something stays there, and is crushed. */
#include "ride.h"

#include "../collision/area_solids.h"
#include "../collision/stride.h"
#include "../play/events.h"
#include "../play/game_state.h"
#include "player.h"
#include "variables.h"

/* Moves as far as the solids allow, without climbing or falling. */
static void shove(Body *body, const Solids *solids, Axis axis, int32_t amount)
{
    Vec3 displacement = vec3(0, 0, 0);
    displacement.axis[axis] = amount;
    Sweep sweep = body_path(body, displacement);
    int32_t room = (sweep.to.axis[axis] - sweep.from.axis[axis]) * sign_of(amount);
    if (sweep.walking && axis == AXIS_Y) {
        body->eye.y += max32(sweep.to.y, support_under(solids, sweep.from).top) - sweep.from.y;
        return;
    }
    if (stride_is_needed(body, solids, displacement)) {
        stride_shove(body, solids, displacement);
        return;
    }
    sweep.to = sweep.from;
    sweep.to.axis[axis] += room * sign_of(amount);
    Contact contact = sweep_hit(&sweep, solids);
    if (contact.solid != NO_SOLID)
        room = contact.distance - 1;
    body->eye.axis[axis] += max32(room, 0) * sign_of(amount);
}

static bool stands_on(const Body *body, Box box)
{
    Vec3 feet = body_point(body);
    return body->mode == MODE_WALK && feet.y == box.max.y && box_contains(box, box_of_point(feet));
}

/* Whether the box takes up any of the body on that axis. */
static bool level_with(const Body *body, Box box, Axis axis)
{
    Vec3 point = body_point(body);
    if (axis == AXIS_Y)
        return box.min.y <= body->eye.y && box.max.y > point.y;
    return box.min.axis[axis] <= point.axis[axis] && box.max.axis[axis] >= point.axis[axis];
}

/* Returns how far the leading face on an axis drives the body before it. */
static int32_t push_along(const Body *body, Box box, Vec3 displacement, Axis axis)
{
    int sign = sign_of(displacement.axis[axis]);
    bool underfoot = body->mode == MODE_WALK && axis == AXIS_Y;
    if (sign == 0 || (underfoot && sign < 0))
        return 0;
    Box after = box_offset(box, displacement);
    for (Axis other = AXIS_X; other < AXIS_COUNT; other++)
        if (!level_with(body, after, other) &&
            (other != axis || abs(displacement.axis[axis]) > LONGEST_SWEEP))
            return 0;
    int32_t face = sign > 0 ? box.max.axis[axis] : box.min.axis[axis];
    int32_t gap = (body_point(body).axis[axis] - face) * sign;
    int32_t overlap = abs(displacement.axis[axis]) + (underfoot ? 0 : BODY_MARGIN + 1) - gap;
    return gap >= 0 && overlap > 0 ? overlap * sign : 0;
}

/* Returns how far one member takes the body. Being pushed is a collision; being carried is not. */
static Vec3 moved_by(Game *game, const Body *body, int member, Vec3 displacement)
{
    Box box = object_box_now(game, member);
    if (stands_on(body, box))
        return displacement;
    Vec3 push;
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++)
        push.axis[axis] = push_along(body, box, displacement, axis);
    if (!vec3_equal(push, vec3(0, 0, 0)))
        tell_object(game, member, EVENT_BITS_OF_PLAYER_CONTACT);
    return push;
}

void ride_along(Game *game, const Numbers *members, Vec3 displacement)
{
    int32_t *eye = &game->state.variables[V_EYE];
    Body body = player_body(game);
    body.eye = variables_eye(game);
    Vec3 most = vec3(0, 0, 0);
    ARRAY_EACH (const int32_t, member, members) {
        if (!object_is_in_the_way(game, *member))
            continue;
        Vec3 moved = moved_by(game, &body, *member, displacement);
        for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++)
            if (abs(moved.axis[axis]) > abs(most.axis[axis]))
                most.axis[axis] = moved.axis[axis];
    }
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++)
        if (most.axis[axis] != 0) {
            shove(&body, solids_here(game), axis, most.axis[axis]);
            eye[axis] = body.eye.axis[axis];
        }
}
