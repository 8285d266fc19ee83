#include "reframe.h"

#include "vrstudio/world/angles.h"
#include "vrstudio/world/group.h"

#include <string.h>

/* Each scale goes to the axis that its own has come nearest to. */
static Vec3 turned_scale(Vec3 scale, const Affine *turn)
{
    Vec3 turned = scale;
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        Vec3 way = turn->back.to[axis];
        Axis nearest = abs(way.x) >= abs(way.z) ? AXIS_X : AXIS_Z;
        turned.axis[axis] = scale.axis[abs(way.y) > abs(way.axis[nearest]) ? AXIS_Y : nearest];
    }
    return turned;
}

void instance_undo_turn(Object *instance, const Standing *standing, const Affine *turn)
{
    if (memcmp(turn, &affine_none, sizeof *turn) == 0) /* two turns that cancel may still leave a shift */
        return;
    Vec3 pivot = vec3(standing->pivot.x / PIVOT_PARTS, standing->pivot.y / PIVOT_PARTS,
                      standing->pivot.z / PIVOT_PARTS);
    Affine back = affine_inverse(turn), own = rot_as_turn(instance->rot);
    own = affine_then(&back, &own);
    instance->rot = turn_as_rot(&own);
    instance->scale = turned_scale(instance->scale, turn);
    instance->pivot = affine_apply(turn, pivot, 1);
    instance->move = vec3_add(instance->move, vec3_sub(pivot, instance->pivot));
}

/* Returns the index of the smallest group that holds both, or NO_GROUP. */
static int common_group(const Numbers *parents, int first, int second)
{
    for (int at = parents->items[first]; at != NO_GROUP; at = parents->items[at])
        for (int other = parents->items[second]; other != NO_GROUP; other = parents->items[other])
            if (other == at)
                return at;
    return NO_GROUP;
}

void reframe_instances(const World *world, Area *piece_area)
{
    const Area *area = world_area(world, piece_area->id);
    ObjectIndex all = object_index_new(area), taken = object_index_new(piece_area);
    Numbers parents = group_parents(area);
    Standings *standings = standings_new(world);
    ARRAY_EACH (Object, instance, &piece_area->objects) {
        bool is_local = instance->type == OBJECT_INSTANCE && (!instance->from || instance->from == area->id);
        const Object *source = is_local ? object_index_find(&all, instance->of) : NULL;
        if (!source || object_index_find(&taken, instance->of))
            continue;
        int index = (int)(object_index_find(&all, instance->id) - area->objects.items);
        int group = common_group(&parents, index, (int)(source - area->objects.items));
        if (group == NO_GROUP)
            continue;
        Standing standing = standing_of(standings, area, index), shared = standing_of(standings, area, group);
        instance_undo_turn(instance, &standing, &shared.whole);
    }
    standings_free(standings);
    ARRAY_FREE(&parents);
    object_index_free(&all);
    object_index_free(&taken);
}
