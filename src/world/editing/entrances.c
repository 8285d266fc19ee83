#include "vrstudio/world/entrances.h"

#include "vrstudio/world/edition.h"
#include "vrstudio/world/standing.h"

#include <string.h>

enum { FULL_CIRCLE = 360 };

typedef struct {
    RecordRef ref;
    Entrance entrance;      /* as the edit leaves it; it owns nothing */
    Standing before, after; /* of its object */
    bool follows;
} Follower;

typedef ARRAY(Follower) Followers;

static int32_t yaw_of(Vec3 way)
{
    return angle_to_degrees(angle_towards(way.x, way.z));
}

void entrance_turn(Entrance *entrance, const Affine *turn)
{
    entrance->pos = affine_apply(turn, entrance->pos, 1);
    int32_t more = yaw_of(turn->forth.to[AXIS_Z]);
    if (more % FULL_CIRCLE)
        entrance->rot.y = floor_mod(entrance->rot.y + more, FULL_CIRCLE);
}

static void keep_in_area(const World *world, Entrance *entrance)
{
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++)
        entrance->pos.axis[axis] =
            clamp32(entrance->pos.axis[axis], 0, world_bounds(world).max.axis[axis] - 1);
}

static bool find_standing(Standings *standings, const Area *area, int32_t id, Standing *standing)
{
    const Object *object = id ? area_object(area, id) : NULL;
    if (object)
        *standing = standing_of(standings, area, (int)(object - area->objects.items));
    return object && !standing->empty;
}

static Followers followers_of(const Edit *edit)
{
    bool altered[GLOBALS_AREA + 1] = { 0 };
    ARRAY_EACH (const Change, change, &edit->changes)
        altered[(uint8_t)change->ref.area] |=
            change->kind == CHANGE_ADJUSTED ||
            (change->kind == CHANGE_ALTERED && change->ref.kind == RECORD_OBJECT);
    Followers followers = { 0 };
    ARRAY_EACH (const Area, area, &edit->world->areas)
        for (int i = 0; altered[(uint8_t)area->id] && i < area->entrances.count; i++)
            if (area->entrances.items[i].with)
                ARRAY_PUSH(&followers, (Follower){ { RECORD_ENTRANCE, area->id, i },
                                                   .entrance = area->entrances.items[i] });
    return followers;
}

/* In the world as it was. One that the edit has added or placed has nothing to follow. */
static void look_back(const World *world, Followers *followers)
{
    Standings *standings = standings_new(world);
    ARRAY_EACH (Follower, follower, followers) {
        const Area *area = world_area(world, follower->ref.area);
        const Entrance *now = &follower->entrance, *was = area ? area_entrance(area, now->id) : NULL;
        follower->follows = was && was->with == now->with && vec3_equal(was->pos, now->pos) &&
                            vec3_equal(was->rot, now->rot) &&
                            find_standing(standings, area, was->with, &follower->before);
    }
    standings_free(standings);
}

static bool has_moved(const Follower *follower)
{
    return memcmp(&follower->before.box, &follower->after.box, sizeof(Box)) != 0 ||
           memcmp(&follower->before.whole, &follower->after.whole, sizeof(Affine)) != 0;
}

/* Beside the box it keeps its distance, and level with it its proportion. */
static int32_t carried(int32_t at, Axis axis, Box from, Box to)
{
    if (at <= from.min.axis[axis])
        return at + to.min.axis[axis] - from.min.axis[axis];
    if (at >= from.max.axis[axis])
        return at + to.max.axis[axis] - from.max.axis[axis];
    return to.min.axis[axis] +
           (int32_t)round_div((int64_t)(at - from.min.axis[axis]) * box_size(to).axis[axis],
                              box_size(from).axis[axis]);
}

static void follow(Entrance *entrance, const Follower *follower)
{
    Affine back = affine_inverse(&follower->before.whole);
    entrance_turn(entrance, &back);
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++)
        entrance->pos.axis[axis] =
            carried(entrance->pos.axis[axis], axis, follower->before.box, follower->after.box);
    entrance_turn(entrance, &follower->after.whole);
}

void entrances_follow(Edit *edit)
{
    Followers followers = followers_of(edit);
    if (!followers.count)
        return;
    edit_undo(edit);
    look_back(edit->world, &followers);
    edit_redo(edit);
    Standings *standings = standings_new(edit->world);
    ARRAY_EACH (Follower, follower, &followers) {
        const Area *area = world_area(edit->world, follower->ref.area);
        if (!follower->follows ||
            !find_standing(standings, area, follower->entrance.with, &follower->after) ||
            !has_moved(follower))
            continue;
        Entrance *entrance = edit_change(edit, follower->ref);
        follow(entrance, follower);
        keep_in_area(edit->world, entrance);
    }
    standings_free(standings);
    ARRAY_FREE(&followers);
}

static void reorient(Entrance *entrance, Orientation orientation, Box from, Box to)
{
    Object dot = { .type = OBJECT_SENSOR, .pos = entrance->pos };
    object_reorient(&dot, orientation, from, to);
    entrance->pos = vec3(dot.pos.x, entrance->pos.y, dot.pos.z);
    int32_t ahead = yaw_of(vec3_towards(orientation.to[AXIS_Z], 1));
    int32_t right = yaw_of(vec3_towards(orientation.to[AXIS_X], 1));
    bool mirrored = floor_mod(right - ahead, FULL_CIRCLE) > FULL_CIRCLE / 2;
    entrance->rot.y = floor_mod(ahead + (mirrored ? -entrance->rot.y : entrance->rot.y), FULL_CIRCLE);
}

/* Beside a thing that is laid on its side there is no better place than entrances_follow finds. */
void entrances_reorient(Edit *edit, int32_t area_id, const Numbers *indices, Orientation orientation,
                        Box from, Box to)
{
    const Area *area = world_area(edit->world, area_id);
    for (int i = 0; i < area->entrances.count && direction_axis(orientation.to[AXIS_Y]) == AXIS_Y; i++) {
        int32_t with = area->entrances.items[i].with;
        const Object *object = with ? area_object(area, with) : NULL;
        if (!object || numbers_find(indices, (int32_t)(object - area->objects.items)) < 0)
            continue;
        Entrance *entrance = edit_change(edit, (RecordRef){ RECORD_ENTRANCE, area_id, i });
        reorient(entrance, orientation, from, to);
        keep_in_area(edit->world, entrance);
    }
}
