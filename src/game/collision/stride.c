/* A move is taken in short strides, each from one whole-number place to another. A walker is an upright line:
 * walls stop the part above its knee, and its feet then go to the highest top below that. A stride that meets
 * a wall is bent outwards until it does not, which is how the body slides. */
#include "stride.h"

#include "vrstudio/base/real.h"

enum {
    WALL_MARGIN = BODY_MARGIN + 1,    /* where a 1991 bounce ends */
    LOWEST_KNEE = 32,                 /* clears the steepest slope, a stride and a margin ahead */
    STEEPEST = NORMAL_ONE / 100 * 70, /* the least upward part of a floor's normal: just over 45 degrees */
    MOST_BENDS = 3,
    NEARBY = 48,               /* as far as a 1991 move strays from its path */
    BRUSHING = 3 * LUMP_PARTS, /* a body so near to a wall's margin is already against it */
    SLOPE_STEP = 2 * STRIDE,   /* a stride that rises or drops more has met an edge */
};

typedef struct {
    int solid; /* NO_SOLID if there is none */
    Parting plane;
} Blow;

typedef struct {
    Body *body;
    const Solids *solids;
    Vec3 start;
    Move move;
    Blow first;   /* with its gap from the start */
    bool crowded; /* this stride began within the margin of what it met */
    bool shoved;  /* so a walker neither climbs nor falls */
    int ground;
} Walk;

static bool walks(const Body *body)
{
    return body->mode == MODE_WALK;
}

int32_t stride_knee(const Body *body, const Solid *solid)
{
    return solid->hull ? max32(body->climb, LOWEST_KNEE) : body->climb;
}

/* From so far above a walker's feet. As in 1991, its eye may be in a box. */
static Lump figure(const Body *body, const Solid *solid, int32_t lift)
{
    Box line = box_of_point(body_point(body));
    if (walks(body)) {
        line.max.y = solid->hull ? body->eye.y + 1 : line.min.y + body->height - 1;
        line.min.y = min32(line.min.y + lift, line.max.y);
    }
    return lump_of_box(line);
}

static Vec3 margins(const Body *body, int32_t margin)
{
    return lump_parts(vec3(margin, walks(body) ? 0 : min32(margin, BODY_MARGIN), margin));
}

static Box surroundings(const Body *body, Vec3 way, int32_t reach)
{
    Box box = box_between(body_point(body), body->eye);
    return box_widened(box_union(box, box_offset(box, way)), reach);
}

bool stride_is_needed(const Body *body, const Solids *solids, Vec3 displacement)
{
    Box region = surroundings(body, displacement, NEARBY);
    if (walks(body)) {
        region.min.y = 0;
        region.max.y += body->climb;
    }
    return solids_have_hull(solids, region);
}

static bool can_step_over(const Body *body, const Solid *solid, const Lump *lump)
{
    return walks(body) && lump->bounds.max.y - LUMP_SKIN <=
                              (int64_t)(body_point(body).y + stride_knee(body, solid)) * LUMP_PARTS;
}

/* Whether what was met head on only just stands out from the side, as at a seam in a wall. The next stride
 * edges out of its margin. */
static bool is_lip(Flight flight, const Lump *lump, Vec3 met)
{
    flight.shift = flight.way;
    Parting side = lump_parting(&flight, lump);
    return side.gap >= -BRUSHING && along_normal(side.normal, met) < NORMAL_ONE / 2;
}

static Blow wall_ahead(const Walk *walk, Vec3 way, int32_t margin)
{
    const Body *body = walk->body;
    Blow blow = { NO_SOLID, { .time = WHOLE_WAY } };
    for (SolidSearch near = solids_near(walk->solids, surroundings(body, way, margin)); solids_next(&near);) {
        Lump line = figure(body, near.solid, stride_knee(body, near.solid)), box;
        Flight flight = { &line, .way = lump_parts(way), .margin = margins(body, margin) };
        Lumps lumps = solid_lumps(near.solid, &box);
        ARRAY_EACH (const Lump, lump, &lumps) {
            Parting plane = blow.plane;
            if (!can_step_over(body, near.solid, lump) && lump_meets(&flight, lump, &plane) &&
                !(body->slide && margin == WALL_MARGIN && is_lip(flight, lump, plane.normal)))
                blow = (Blow){ near.index, plane };
        }
    }
    return blow;
}

Parting stride_crowding(const Body *body, const Solid *solid)
{
    Lump line = figure(body, solid, stride_knee(body, solid)), box;
    Lumps lumps = solid_lumps(solid, &box);
    Parting worst = { 0 };
    ARRAY_EACH (const Lump, lump, &lumps) {
        Parting parting = lump_parting(&(Flight){ &line, .margin = margins(body, WALL_MARGIN) }, lump);
        if (!can_step_over(body, solid, lump) && parting.gap < worst.gap)
            worst = parting;
    }
    return worst;
}

static int solid_burying(const Body *body, const Solids *solids)
{
    for (SolidSearch near = solids_near(solids, surroundings(body, vec3(0, 0, 0), 1)); solids_next(&near);) {
        Lump line = figure(body, near.solid, 0), box;
        Lumps lumps = solid_lumps(near.solid, &box);
        ARRAY_EACH (const Lump, lump, &lumps)
            if (lump_parting(&(Flight){ .lump = &line }, lump).inside)
                return near.index;
    }
    return NO_SOLID;
}

Support stride_ground(const Body *body, const Solids *solids, Vec3 feet)
{
    Support best = { .solid = NO_SOLID };
    int32_t head = feet.y + max32(body->height - 2, 0);
    for (ColumnSearch under = columns_between(solids, feet, 0, head); columns_next(&under);)
        if (under.column.top <= feet.y + stride_knee(body, under.near.solid))
            support_raise(&best, &under);
    return best;
}

static bool is_steep(Vec3 normal)
{
    return normal.y < STEEPEST;
}

/* A steep face is only a step if, up its slope, it has ended by the height of the knee. */
static bool is_too_steep(const Walk *walk, const Support *ground, Vec3 feet)
{
    if (!ground->lump || ground->top <= feet.y || !is_steep(ground->normal))
        return false;
    int32_t limit = feet.y + stride_knee(walk->body, &walk->solids->list.items[ground->solid]);
    int32_t depth = along_normal(ground->normal, lump_parts(vec3(0, limit - ground->top, 0)));
    Vec3 uphill = vec3_sub(feet, stride_away(walk->body, ground->normal, depth + LUMP_PARTS));
    Column column;
    if (!lump_column(ground->lump, uphill, &column))
        return false;
    bool goes_on =
        is_steep(column.normal) && vec3_dot(vec3(column.normal.x, 0, column.normal.z), ground->normal) > 0;
    return goes_on || column.top > limit + 1;
}

/* The largest part is rounded outwards, so that the step is never too short. */
Vec3 stride_away(const Body *body, Vec3 normal, int32_t distance)
{
    normal.y *= !walks(body);
    Axis most = AXIS_X;
    for (Axis axis = AXIS_Y; axis < AXIS_COUNT; axis++)
        most = abs(normal.axis[axis]) > abs(normal.axis[most]) ? axis : most;
    Vec3 step = vec3(0, 0, 0);
    int64_t wanted = (int64_t)distance * (NORMAL_ONE / LUMP_PARTS);
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++)
        if (axis != most)
            step.axis[axis] = clamp32(real_scale(normal.axis[axis], wanted, vec3_dot(normal, normal)),
                                      -AREA_SIZE, AREA_SIZE);
    int64_t rest = -floor_div(vec3_dot(normal, step) - wanted, max32(abs(normal.axis[most]), 1));
    step.axis[most] = clamp32(rest, -AREA_SIZE, AREA_SIZE) * sign_of(normal.axis[most]);
    return step;
}

static void touch_once(Move *move, int solid)
{
    for (int i = 0; i < move->touched_count; i++)
        if (move->touched[i] == solid)
            return;
    move_touch(move, solid);
}

static void note_blow(Walk *walk, Blow blow)
{
    walk->crowded |= blow.plane.gap < -LUMP_SKIN;
    touch_once(&walk->move, blow.solid);
    if (walk->first.solid == NO_SOLID) {
        walk->first = blow;
        walk->first.plane.gap +=
            along_normal(blow.plane.normal, lump_parts(vec3_sub(walk->start, walk->body->eye)));
    }
}

static void note_rise(Move *move, int32_t rise)
{
    if (rise < -SLOPE_STEP) {
        move->outcome = MOVE_FELL;
        move->drop -= rise;
    } else if (rise > SLOPE_STEP && move->outcome == MOVE_FREE) {
        move->outcome = MOVE_CLIMBED;
    }
}

/* Takes the body there and returns no solid, or else returns what is in the way. */
static Blow take(Walk *walk, Vec3 way, int32_t margin)
{
    Blow blow = wall_ahead(walk, way, margin);
    if (blow.solid != NO_SOLID)
        return blow;
    Body moved = *walk->body;
    moved.eye = vec3_add(moved.eye, way);
    if (walks(&moved) && !walk->shoved) {
        Vec3 feet = body_point(&moved);
        Support ground = stride_ground(&moved, walk->solids, feet);
        int32_t rise = ground.top - feet.y;
        if (is_too_steep(walk, &ground, feet)) {
            int32_t gap = -along_normal(ground.normal, lump_parts(vec3(way.x, rise, way.z)));
            return (Blow){ ground.solid, { ground.normal, .gap = gap } };
        }
        moved.eye.y += rise;
        blow.solid = solid_burying(&moved, walk->solids);
        if (blow.solid != NO_SOLID && solid_burying(walk->body, walk->solids) == NO_SOLID)
            return blow;
        note_rise(&walk->move, rise);
        walk->ground = ground.solid;
    }
    *walk->body = moved;
    return (Blow){ .solid = NO_SOLID };
}

/* Returns whether the body moved. It goes backwards only to get out of a margin. */
static bool bend(Walk *walk, Vec3 wanted, int32_t margin)
{
    const Body *body = walk->body;
    Vec3 from = body_point(body), way = wanted;
    for (int bends = 0; bends <= MOST_BENDS; bends++) {
        Vec3 to = within_area(vec3_add(from, way));
        way = vec3(to.x - from.x, walks(body) ? 0 : to.y - from.y, to.z - from.z);
        if (vec3_dot(way, wanted) <= 0 && (!walk->crowded || vec3_dot(way, way) == 0))
            return false;
        Blow blow = take(walk, way, margin);
        if (blow.solid == NO_SOLID)
            return true;
        note_blow(walk, blow);
        int32_t depth = -blow.plane.gap - along_normal(blow.plane.normal, lump_parts(way));
        way = vec3_add(way, stride_away(body, blow.plane.normal, depth));
        if (!body->slide || depth <= 0 || vec3_dot(way, way) > LONGEST_BEND * LONGEST_BEND)
            return false;
    }
    return false;
}

/* One that has fallen into a slot too narrow for its margin may still leave along it. */
static bool stride(Walk *walk, Vec3 way)
{
    walk->crowded = false;
    return bend(walk, way, WALL_MARGIN) || (walk->crowded && bend(walk, way, 1));
}

static Walk go(Body *body, const Solids *solids, Vec3 displacement, bool shoved)
{
    Walk walk = { body, solids, body->eye, .first.solid = NO_SOLID, .shoved = shoved, .ground = NO_SOLID };
    int32_t strides = strides_in(displacement);
    Vec3 done = vec3(0, 0, 0);
    for (int32_t i = 1; i <= strides && walk.move.drop <= body->climb; i++) {
        Vec3 due = vec3_part(displacement, i, strides);
        if (!stride(&walk, vec3_sub(due, done)) && !body->slide)
            break;
        done = due;
    }
    return walk;
}

void stride_shove(Body *body, const Solids *solids, Vec3 displacement)
{
    go(body, solids, displacement, true);
}

Move stride_move(Body *body, const Solids *solids, Vec3 displacement)
{
    Walk walk = go(body, solids, displacement, false);
    bool brushed = body->slide && walk.first.plane.gap <= BRUSHING && !vec3_equal(walk.start, body->eye);
    if (walk.first.solid != NO_SOLID && !brushed && walk.move.outcome == MOVE_FREE)
        walk.move.outcome = MOVE_BUMPED;
    touch_once(&walk.move, walk.ground);
    return walk.move;
}
