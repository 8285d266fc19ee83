/* As in ride.c, the player's place is changed in V0 to V2, and one who cannot give way is crushed. */
#include "rider.h"

#include "../collision/stride.h"
#include "../play/events.h"
#include "../play/game_state.h"
#include "player.h"
#include "variables.h"
#include "vrstudio/render/viewpoint.h"

/* Returns the solid of a member that can carry or push, or NULL. */
static const Solid *solid_there(const Convoy *convoy, int member)
{
    return object_is_in_the_way(convoy->game, member) ? convoy_solid(convoy, member) : NULL;
}

Rider rider_new(const Convoy *convoy, Box region)
{
    Game *game = convoy->game;
    Rider rider = { .body = player_body(game), .carrier = NOBODY };
    rider.body.eye = variables_eye(game);
    Vec3 feet = body_point(&rider.body);
    if (!game->world->carry || convoy->area_index != game->state.player.stance.area_index ||
        !box_overlaps(box_widened(box_between(feet, rider.body.eye), 2 * BODY_MARGIN), region))
        return rider;
    rider.convoy = convoy;
    ARRAY_EACH (const int32_t, member, convoy->members) {
        const Solid *solid = solid_there(convoy, *member);
        if (solid && rider.body.mode == MODE_WALK && solid_top(solid, feet, feet.y + 1) >= feet.y - 1) {
            Affine placing = object_placing(game, *member);
            rider.carrier = *member;
            rider.place = affine_unapply(&placing, fine_from_units(feet), FINE);
        }
    }
    return rider;
}

/* Puts a walker's feet at that height, or on whatever is a step above. */
static void stand(Rider *rider, int32_t height)
{
    const Convoy *convoy = rider->convoy;
    Vec3 feet = body_point(&rider->body);
    height = max32(height, stride_ground(&rider->body, convoy->solids, feet).top);
    ARRAY_EACH (const int32_t, member, convoy->members) {
        const Solid *solid = solid_there(convoy, *member);
        if (solid)
            height = max32(height, solid_top(solid, feet, feet.y + stride_knee(&rider->body, solid)));
    }
    rider->body.eye.y += height - feet.y;
}

static void give_way(Rider *rider, int member)
{
    const Solid *solid = solid_there(rider->convoy, member);
    Parting crowding = solid ? stride_crowding(&rider->body, solid) : (Parting){ 0 };
    if (crowding.gap >= -LUMP_SKIN || crowding.inside)
        return;
    Vec3 way = stride_away(&rider->body, crowding.normal, -crowding.gap);
    if (vec3_length(way) <= LONGEST_BEND)
        stride_shove(&rider->body, rider->convoy->solids, way);
    tell_object(rider->convoy->game, member, EVENT_BITS_OF_PLAYER_CONTACT);
}

void rider_follow(Rider *rider)
{
    if (!rider->convoy)
        return;
    Game *game = rider->convoy->game;
    Body *body = &rider->body;
    Vec3 feet = body_point(body), goal = feet, eye = body->eye;
    if (rider->carrier != NOBODY) {
        Affine placing = object_placing(game, rider->carrier);
        goal = fine_to_units(affine_apply(&placing, rider->place, FINE));
        stride_shove(body, rider->convoy->solids, vec3(goal.x - feet.x, 0, goal.z - feet.z));
    }
    if (body->mode == MODE_WALK)
        stand(rider, goal.y);
    ARRAY_EACH (const int32_t, member, rider->convoy->members)
        give_way(rider, *member);
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++)
        game->state.variables[V_EYE + axis] += body->eye.axis[axis] - eye.axis[axis];
}

/* V4 holds only steps of 5 degrees, so the stance is turned itself, unless a script has set that. */
void rider_turn(const Rider *rider, int32_t yaw)
{
    if (rider->carrier == NOBODY)
        return;
    State *state = &rider->convoy->game->state;
    int32_t *heading = &state->player.stance.rot.y, *variable = &state->variables[V_ROT + AXIS_Y];
    if (*variable == *heading / DEGREE) {
        *heading = floor_mod(*heading + yaw, FULL_TURN);
        *variable = *heading / DEGREE;
    }
}
