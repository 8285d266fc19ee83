/* An animator's members move as one box, which slides along what stops it. Other shapes are for convoy.c. */
#include "members.h"

#include "../collision/area_solids.h"
#include "../collision/crossing.h"
#include "../collision/stride.h"
#include "../play/game_state.h"
#include "ride.h"
#include "rider.h"
#include "view.h"

Box members_box(const Game *game, const Numbers *members)
{
    Box box = object_box_now(game, members->items[0]);
    ARRAY_EACH (const int32_t, member, members)
        box = box_union(box, object_box_now(game, *member));
    return box;
}

Vec3 kept_in_area(Box box, Vec3 displacement)
{
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        int32_t *d = &displacement.axis[axis];
        *d = *d >= 0 ? min32(*d, LAST_COORDINATE - box.max.axis[axis]) : max32(*d, -box.min.axis[axis]);
    }
    return displacement;
}

/* The other axes keep theirs, so the box slides; and one that starts inside the obstacle moves freely. */
static Vec3 stopped_short(Box box, Vec3 displacement, Box obstacle)
{
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        int32_t *d = &displacement.axis[axis];
        int32_t gap = box_gap(box, obstacle, direction_along(axis, *d >= 0));
        if (gap >= 0 && gap < abs(*d))
            *d = gap * sign_of(*d);
    }
    return displacement;
}

/* Returns where the box's least corner cannot be. A flat box stops one short of a flat obstacle, or neither
 * would have a side of the other to be on. */
static Box forbidden(Box box, Vec3 displacement, Box obstacle)
{
    obstacle.min = vec3_sub(obstacle.min, box_size(box));
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        bool both_flat = displacement.axis[axis] != 0 && obstacle.min.axis[axis] == obstacle.max.axis[axis];
        obstacle.min.axis[axis] -= both_flat;
        obstacle.max.axis[axis] += both_flat;
    }
    return obstacle;
}

/* Shortens the displacement on the axis of the first face that the box would pass; false if there is none. */
static bool stop_at_first(Game *game, const Solids *solids, Box box, Vec3 *displacement)
{
    Crossing first = END_OF_MOVE;
    int obstacle = NO_SOLID;
    Box swept = box_union(box, box_offset(box, *displacement));
    for (SolidSearch near = solids_near(solids, swept); solids_next(&near);)
        if (!near.solid->yields &&
            crossing_find(box.min, *displacement, forbidden(box, *displacement, near.solid->box), &first))
            obstacle = near.index;
    if (obstacle == NO_SOLID)
        return false;
    solid_collide(game, obstacle);
    displacement->axis[first.axis] = (int32_t)first.gap * sign_of(displacement->axis[first.axis]);
    return true;
}

bool avoid_obstacles(const Convoy *convoy, Passage passage, Vec3 *displacement)
{
    Game *game = convoy->game;
    const Solids *solids = convoy->solids;
    Box box = convoy->box;
    if (convoy_needs_hulls(convoy, box_union(box, box_offset(box, *displacement)))) {
        Vec3 wanted = *displacement;
        *displacement = convoy_way(convoy, passage, wanted);
        return vec3_equal(*displacement, wanted);
    }
    bool clear = true;
    while (passage == PASSAGE_TRAVEL && game->world->swept_moves &&
           stop_at_first(game, solids, box, displacement))
        clear = false;
    Box swept = box_union(box, box_offset(box, *displacement));
    for (SolidSearch near = solids_near(solids, swept); solids_next(&near);) {
        if (near.solid->yields || !box_overlaps(box_offset(box, *displacement), near.solid->box))
            continue;
        clear = false;
        solid_collide(game, near.index);
        *displacement = stopped_short(box, *displacement, near.solid->box);
    }
    return clear;
}

/* A box wider than the area can be pushed out of it, but no position leaves 16 bits. */
static void shift(Game *game, int object, Vec3 displacement)
{
    Vec3 pos = vec3_add(object_box_moved(game, object).min, displacement);
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++)
        pos.axis[axis] = clamp32(pos.axis[axis], INT16_MIN, INT16_MAX);
    object_state(game, object)->offset = vec3_sub(pos, object_box_at_first(game, object).min);
    solid_update(game, object);
}

static void shift_with_rider(const Convoy *convoy, Vec3 displacement)
{
    Rider rider = rider_new(convoy, box_union(convoy->box, box_offset(convoy->box, displacement)));
    int32_t strides =
        rider.convoy && vec3_length(displacement) <= LONGEST_SWEEP ? strides_in(displacement) : 1;
    for (int32_t i = 0; i < strides; i++) {
        Vec3 step = vec3_sub(vec3_part(displacement, i + 1, strides), vec3_part(displacement, i, strides));
        ARRAY_EACH (const int32_t, member, convoy->members) {
            shift(convoy->game, *member, step);
            solid_lift(convoy->game, *member);
        }
        rider_follow(&rider);
    }
    convoy_set_down(convoy);
}

bool members_move(Game *game, int animator, Passage passage, Vec3 displacement)
{
    Convoy convoy = convoy_lift(game, animator);
    Vec3 allowed = kept_in_area(convoy.box, displacement);
    /* The box round a turned ball's own box would keep it off the ground. */
    if (convoy.piecemeal && !vec3_equal(allowed, displacement))
        allowed = kept_in_area(convoy_tight_box(&convoy), displacement);
    bool clear = vec3_equal(allowed, displacement);
    clear &= avoid_obstacles(&convoy, passage, &allowed);
    if (convoy.piecemeal) {
        shift_with_rider(&convoy, allowed);
    } else {
        if (game->world->carry && convoy.area_index == game->state.player.stance.area_index)
            ride_along(game, convoy.members, allowed);
        ARRAY_EACH (const int32_t, member, convoy.members)
            shift(game, *member, allowed);
    }
    scene_changed(game);
    return clear;
}
