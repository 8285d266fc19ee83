/* The camera of the third person is on a reach from the player's eye. It is let out slowly, and drawn in at
 * once to the first thing in its way. */
#include "chase.h"

#include "../play/game_state.h"
#include "vrstudio/world/hull.h"

enum {
    CLEARANCE = 8 * FINE, /* less than a body's margin, so the eye always has it */
    EASING_TICKS = 50,    /* to let out the whole reach */
};

void chase_switch(Game *game)
{
    game->state.walk_cycle.third_person ^= true;
    game->state.walk_cycle.reach = 0;
}

void chase_ease(Game *game)
{
    int32_t *reach = &game->state.walk_cycle.reach;
    *reach = min32(*reach + FULL_REACH * game->world->ticks_per_frame / EASING_TICKS, FULL_REACH);
}

/* Returns how much of the way keeps clear of the box. A start that is too near may come no nearer. */
static int32_t part_before(Vec3 from, Vec3 way, Box box)
{
    int32_t gap = 0;
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++)
        gap = max32(gap, max32(box.min.axis[axis] - from.axis[axis], from.axis[axis] - box.max.axis[axis]));
    int32_t margin = clamp32(gap - 1, FINE, CLEARANCE);
    int64_t enters = 0, leaves = FULL_REACH;
    for (Axis axis = AXIS_X; axis < AXIS_COUNT && enters <= leaves; axis++) {
        int64_t low = box.min.axis[axis] - margin - from.axis[axis];
        int64_t high = box.max.axis[axis] + margin - from.axis[axis];
        int32_t step = way.axis[axis];
        if (step == 0 && (low > 0 || high < 0))
            return FULL_REACH;
        if (step == 0)
            continue;
        int64_t first = floor_div((step > 0 ? low : -high) * FULL_REACH, abs(step));
        int64_t last = floor_div((step > 0 ? high : -low) * FULL_REACH, abs(step));
        enters = first > enters ? first : enters;
        leaves = last < leaves ? last : leaves;
    }
    return enters <= leaves ? (int32_t)enters : FULL_REACH;
}

static int32_t part_before_hull(Hull *hull, Vec3 from, Vec3 way)
{
    enum { FINER = LUMP_PARTS / FINE };
    Lump eye = { .bounds = box_of_point(vec3_scale(from, FINER)) };
    Flight flight = { &eye, .way = vec3_scale(way, FINER) };
    Parting first = { .time = WHOLE_WAY };
    ARRAY_EACH (const Lump, lump, hull_lumps(hull)) {
        flight.margin = vec3(0, 0, 0);
        int32_t margin = clamp32(lump_parting(&flight, lump).gap / 2, LUMP_PARTS / 2, CLEARANCE * FINER);
        flight.margin = vec3(margin, margin, margin);
        lump_meets(&flight, lump, &first);
    }
    hull_free(hull);
    return first.time / (WHOLE_WAY / FULL_REACH);
}

static int32_t clear_part(const World *world, const Scene *scene, Vec3 from, Vec3 way)
{
    Box ground = { vec3(-FARTHEST, -FARTHEST, -FARTHEST), vec3(FARTHEST, 0, FARTHEST) };
    int32_t part = part_before(from, way, ground);
    Box near = box_widened(box_between(from, vec3_add(from, way)), CLEARANCE + 1);
    for (int32_t rank = 0; rank < scene->slots.count; rank++) {
        const SceneItem *item = scene_item(scene, rank);
        if (!item || !box_overlaps(item->bounds, near) || item->object->type == OBJECT_SENSOR ||
            item->object->passable)
            continue;
        int32_t before = part_before(from, way, item->bounds);
        const Affine *turn = item->turn ? &scene->turns.items[item->turn - 1] : NULL;
        if (before < part && hull_is_needed(world, item->object, turn))
            before = part_before_hull(hull_new(item->object, item->pos, FINE, turn), from, way);
        part = min32(part, before);
    }
    return part;
}

static Vec3 along(Vec3 from, Vec3 way, int32_t part)
{
    return vec3_add(from, vec3_part(way, part, FULL_REACH));
}

/* In fine units. */
static Vec3 whole_arm(const Game *game)
{
    const World *world = game->world;
    Vec3 rot = game->state.snapshot.stance.rot;
    int32_t scale = current_area(game)->scale;
    Viewpoint view = { .pitch = fine_angle(rot.x), .yaw = fine_angle(rot.y) };
    Vec3 arm = viewpoint_step(&view, fine_from_units(vec3(0, 0, -world->camera_distance * scale)));
    arm.y += (world->camera_height * scale - game->state.walk_cycle.dip) * FINE;
    return arm;
}

Vec3 chase_place(Game *game, const Scene *scene, bool cut)
{
    int32_t *reach = &game->state.walk_cycle.reach;
    Vec3 eye = fine_from_units(game->state.snapshot.stance.eye), arm = whole_arm(game);
    *reach = min32(cut ? FULL_REACH : *reach, clear_part(game->world, scene, eye, arm));
    return fine_to_units(along(eye, arm, *reach));
}

Vec3 chase_keep_clear(const World *world, const Scene *scene, Vec3 eye, Vec3 camera)
{
    Vec3 arm = vec3_sub(camera, eye);
    return along(eye, arm, clear_part(world, scene, eye, arm));
}
