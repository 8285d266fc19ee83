/* As among boxes, what is stopped on one axis goes on along the others, and never along one that it was not
 * sent on. So a slope stops a falling door, and does not push it off its line. */
#include "convoy.h"

#include "../collision/area_solids.h"
#include "../play/game_state.h"
#include "members.h"

static const Vec3 nowhere = { .axis = { 0, 0, 0 } };

const Solid *convoy_solid(const Convoy *convoy, int member)
{
    int solid = solid_of_object(convoy->game, member);
    return solid == NO_SOLID ? NULL : &convoy->solids->list.items[solid];
}

Box convoy_tight_box(const Convoy *convoy)
{
    Box tight = convoy->box;
    bool found = false;
    ARRAY_EACH (const int32_t, member, convoy->members) {
        const Solid *solid = convoy_solid(convoy, *member);
        Lump box;
        Lumps lumps = solid ? solid_lumps(solid, &box) : (Lumps){ 0 };
        ARRAY_EACH (const Lump, lump, &lumps) {
            Box bounds = { vec3_part(lump->bounds.min, 1, LUMP_PARTS),
                           vec3_part(lump->bounds.max, 1, LUMP_PARTS) };
            tight = found ? box_union(tight, bounds) : bounds;
            found = true;
        }
    }
    return tight;
}

Convoy convoy_lift(Game *game, int animator)
{
    const Numbers *members = animator_members(game, animator);
    int area_index = script_at(game, animator)->area_index;
    Convoy convoy = { game,
                      animator,
                      area_index,
                      members,
                      solids_of_area(game, area_index),
                      .box = members_box(game, members) };
    ARRAY_EACH (const int32_t, member, members) {
        solid_lift(game, *member);
        if (!convoy.solids->hulls && !game->hinges.spinning.count)
            continue;
        const Solid *solid = convoy_solid(&convoy, *member);
        convoy.turned |= object_is_spun(game, *member);
        convoy.piecemeal |= convoy.turned || (solid && solid->hull);
    }
    /* Ties must fall as they do after a position is loaded. */
    if (convoy.piecemeal)
        numbers_sort(animator_members(game, animator));
    return convoy;
}

void convoy_set_down(const Convoy *convoy)
{
    ARRAY_EACH (const int32_t, member, convoy->members)
        solid_update(convoy->game, *member);
}

/* Returns what meets things for the member at that place in the list, which may be NULL. */
static const Solid *moving_solid(const Convoy *convoy, int place, const Solid *whole)
{
    return convoy->piecemeal ? convoy_solid(convoy, convoy->members->items[place]) : place ? NULL : whole;
}

bool convoy_needs_hulls(const Convoy *convoy, Box region)
{
    return convoy->piecemeal || solids_have_hull(convoy->solids, region);
}

/* A flat thing stops one short of another, or neither would have a side of the other to be on. */
static bool solid_meets(const Solid *moving, Flight flight, const Solid *obstacle, Parting *first)
{
    for (Axis axis = AXIS_X; axis < AXIS_COUNT && moving->flat && obstacle->flat; axis++)
        flight.margin.axis[axis] = flight.way.axis[axis] ? LUMP_PARTS : 0;
    Lump moving_box, obstacle_box;
    Lumps ours = solid_lumps(moving, &moving_box), theirs = solid_lumps(obstacle, &obstacle_box);
    bool met = false;
    ARRAY_EACH (const Lump, lump, &ours) {
        flight.lump = lump;
        ARRAY_EACH (const Lump, other, &theirs)
            met |= lump_meets(&flight, other, first);
    }
    return met;
}

/* Returns the first solid in the way, or NO_SOLID, and how much of the way is clear, up to WHOLE_WAY. */
static int first_obstacle(const Convoy *convoy, Vec3 shift, Vec3 way, int32_t *clear)
{
    Flight flight = { .shift = lump_parts(shift),
                      .way = lump_parts(way),
                      .give = convoy->turned ? FRAME_SLACK * LUMP_PARTS : 0 };
    Parting first = { .time = WHOLE_WAY };
    Vec3 size = box_size(convoy->box);
    Solid whole = { .box = convoy->box, .flat = !size.x || !size.y || !size.z };
    int obstacle = NO_SOLID;
    for (int i = 0; i < convoy->members->count; i++) {
        const Solid *moving = moving_solid(convoy, i, &whole);
        if (!moving)
            continue;
        Box start = box_offset(moving->box, shift), swept = box_union(start, box_offset(start, way));
        for (SolidSearch near = solids_near(convoy->solids, swept); solids_next(&near);)
            if (!near.solid->yields && (moving->flat || box_overlaps(swept, near.solid->box)) &&
                solid_meets(moving, flight, near.solid, &first))
                obstacle = near.index;
    }
    *clear = first.time;
    return obstacle;
}

int32_t convoy_room(const Convoy *convoy, Vec3 shift, Direction way, int32_t reach, bool telling)
{
    int32_t clear;
    int obstacle = first_obstacle(convoy, shift, vec3_towards(way, reach), &clear);
    if (obstacle != NO_SOLID && telling)
        solid_collide(convoy->game, obstacle);
    return (int32_t)(((int64_t)clear + 1) * reach / WHOLE_WAY);
}

static bool can_arrive(const Convoy *convoy, Vec3 displacement)
{
    Solid whole = { .box = convoy->box };
    for (int i = 0; i < convoy->members->count; i++) {
        const Solid *moving = moving_solid(convoy, i, &whole);
        if (!moving)
            continue;
        for (SolidSearch near = solids_near(convoy->solids, box_offset(moving->box, displacement));
             solids_next(&near);) {
            int32_t depth = near.solid->yields ? 0 : solid_depth(moving, displacement, near.solid);
            if (depth > 0 && solid_depth(moving, nowhere, near.solid) == 0)
                return false;
        }
    }
    return true;
}

Vec3 convoy_way(const Convoy *convoy, Passage passage, Vec3 displacement)
{
    int32_t clear;
    if ((passage == PASSAGE_JUMP && can_arrive(convoy, displacement)) ||
        first_obstacle(convoy, nowhere, displacement, &clear) == NO_SOLID)
        return displacement;
    int32_t short_of = max32(clear - 2 * (WHOLE_WAY / vec3_length(displacement)), 0);
    Vec3 done = vec3_part(displacement, short_of, WHOLE_WAY);
    if (first_obstacle(convoy, nowhere, done, &clear) != NO_SOLID)
        done = nowhere;
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        int32_t left = displacement.axis[axis] - done.axis[axis];
        if (left)
            done.axis[axis] +=
                sign_of(left) * convoy_room(convoy, done, direction_along(axis, left > 0), abs(left), true);
    }
    return done;
}
