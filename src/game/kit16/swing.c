/* A turn is tried in steps that take no part further than a stride. At the first that ends in something, the
 * last clear angle is found by halving. */
#include "swing.h"

#include "../collision/area_solids.h"
#include "../collision/stride.h"
#include "../play/game_state.h"
#include "members.h"
#include "rider.h"
#include "view.h"

enum { GROUND = NO_SOLID - 1, MOST_TRIALS = 512, RADIAN = 57 * DEGREE };

static const Vec3 nowhere = { .axis = { 0, 0, 0 } };

typedef struct {
    Convoy convoy; /* of the handle's parts */
    int handle;
    Vec3 from, by;
    int32_t whole;  /* the greatest of those angles; progress counts up to it */
    Solid axle;     /* a small box round the pivot */
    Numbers buried; /* the solids that it started in, and leaves freely */
} Swing;

Vec3 handle_pivot(Game *game, int handle)
{
    const Hinge *hinge = hinge_of(game, handle);
    Affine frame = hinge_frame(game, handle);
    Vec3 pivot = vec3_part(affine_apply(&frame, hinge->pivot, PIVOT_PARTS), 1, PIVOT_PARTS);
    ARRAY_EACH (const int32_t, part, &hinge->parts)
        if (!object_state(game, *part)->left)
            return vec3_add(pivot, object_state(game, *part)->offset);
    return pivot;
}

/* A door's edge may go into the post that it hangs on by as much as it is thick. */
static bool is_stopped_by(const Swing *swing, int part, int index, const Solid *obstacle)
{
    const Game *game = swing->convoy.game;
    if (obstacle->yields || numbers_find(&swing->buried, index) >= 0)
        return false;
    int32_t depth = solid_depth(convoy_solid(&swing->convoy, part), nowhere, obstacle);
    if (depth == 0)
        return false;
    Vec3 size = object_design(game, part)->size;
    if (solid_depth(&swing->axle, nowhere, obstacle) > 0)
        return depth > (min32(size.x, min32(size.y, size.z)) + FRAME_SLACK) * LUMP_PARTS;
    Box designed = index == GROUND ? obstacle->box : object_box_at_first(game, object_of_solid(game, index));
    return depth > FRAME_SLACK * LUMP_PARTS ||
           !box_overlaps(box_widened(object_box_at_first(game, part), 1), designed);
}

/* Returns a solid, GROUND or NO_SOLID. */
static int find_obstacle(const Swing *swing)
{
    Solid ground = { .box = { vec3(-AREA_SIZE, -AREA_SIZE, -AREA_SIZE),
                              vec3(2 * AREA_SIZE, 0, 2 * AREA_SIZE) } };
    ARRAY_EACH (const int32_t, part, swing->convoy.members) {
        const Solid *solid = convoy_solid(&swing->convoy, *part);
        if (!solid || !object_is_there(swing->convoy.game, *part))
            continue;
        if (solid->box.min.y < 0 && is_stopped_by(swing, *part, GROUND, &ground))
            return GROUND;
        for (SolidSearch near = solids_near(swing->convoy.solids, solid->box); solids_next(&near);)
            if (is_stopped_by(swing, *part, near.index, near.solid))
                return near.index;
    }
    return NO_SOLID;
}

static void go_to(const Swing *swing, int32_t progress)
{
    Game *game = swing->convoy.game;
    object_state(game, swing->handle)->spin =
        rot_plus(swing->from, vec3_part(swing->by, progress, swing->whole));
    ARRAY_EACH (const int32_t, part, swing->convoy.members) {
        solid_update(game, *part);
        solid_lift(game, *part);
    }
}

/* Goes on from a clear angle towards another, tells what stops it, and returns how far it came. */
static int32_t advance(const Swing *swing, int32_t clear, int32_t wanted)
{
    go_to(swing, wanted);
    int obstacle = find_obstacle(swing);
    if (obstacle == NO_SOLID)
        return wanted;
    if (obstacle != GROUND)
        solid_collide(swing->convoy.game, obstacle);
    for (int32_t trial = clear + 1; trial < wanted; trial = (clear + wanted + 1) / 2) {
        go_to(swing, trial);
        *(find_obstacle(swing) == NO_SOLID ? &clear : &wanted) = trial;
    }
    go_to(swing, clear);
    return clear;
}

static int32_t reach_from(Vec3 pivot, Box box)
{
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++)
        pivot.axis[axis] =
            max32(pivot.axis[axis] - box.min.axis[axis], box.max.axis[axis] - pivot.axis[axis]);
    return vec3_length(pivot);
}

static bool sweep_round(Swing *swing)
{
    Game *game = swing->convoy.game;
    Box pivot = box_of_point(handle_pivot(game, swing->handle));
    int32_t reach = reach_from(pivot.min, members_box(game, swing->convoy.members));
    int32_t steps =
        clamp32((int64_t)reach * vec3_distance(swing->by, nowhere) / RADIAN / STRIDE + 1, 1, MOST_TRIALS);
    swing->axle.box = box_widened(pivot, FRAME_SLACK);
    for (int obstacle; (obstacle = find_obstacle(swing)) != NO_SOLID;)
        ARRAY_PUSH(&swing->buried, obstacle);
    Rider rider = rider_new(&swing->convoy, box_widened(pivot, reach));
    int32_t done = 0, due = 0;
    for (int32_t step = 1; step <= steps && done == due; step++) {
        due = (int32_t)((int64_t)swing->whole * step / steps);
        done = advance(swing, done, due);
        rider_follow(&rider);
    }
    rider_turn(&rider, vec3_part(swing->by, done, swing->whole).y *
                           sign_of(hinge_frame(game, swing->handle).forth.to[AXIS_Y].y / (AFFINE_ONE / 64)));
    ARRAY_FREE(&swing->buried);
    return done == swing->whole;
}

bool handle_swing(const Convoy *convoy, int handle, Vec3 by)
{
    Game *game = convoy->game;
    if (vec3_equal(by, nowhere) || hinge_of(game, handle)->parts.count == 0)
        return true;
    Swing swing = { *convoy, handle, object_state(game, handle)->spin, by,
                    .whole = max32(abs(by.x), max32(abs(by.y), abs(by.z))) };
    swing.convoy.members = &hinge_to_spin(game, handle)->parts;
    ARRAY_EACH (const int32_t, part, swing.convoy.members)
        solid_lift(game, *part);
    bool clear = sweep_round(&swing);
    ARRAY_EACH (const int32_t, part, swing.convoy.members)
        if (object_state(game, *part)->animator != convoy->animator)
            solid_update(game, *part);
    scene_changed(game);
    return clear;
}
