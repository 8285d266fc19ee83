/* What must hold of a body among turned, scaled and nested shapes, tried on seeded ones. The judge knows only
 * the facets that are drawn, and works in floating point. */
#include "../../src/game/collision/sweep.h"
#include "support/game_driver.h"
#include "vrstudio/render/shape.h"

enum { MIDDLE = 4000, SPREAD = 500, SHAPES = 9, INSTANCES = 4 };

typedef struct {
    double at[AXIS_COUNT];
} Point;

typedef struct {
    Point corners[3];
    int occupant;
    bool closed; /* part of a volume */
} Triangle;

typedef struct {
    World world;
    Solids solids;
    ARRAY(Triangle) triangles;
} Yard;

static Vec3 random_vec3(Random *random, int32_t low, int32_t high)
{
    Vec3 vec;
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++)
        vec.axis[axis] = random_between(random, low, high);
    return vec;
}

static Vec3 random_rot(Random *random)
{
    Vec3 rot = random_vec3(random, 0, 359);
    return random_one_in(random, 2) ? rot : random_one_in(random, 3) ? vec3(0, 0, 0) : vec3(0, rot.y, 0);
}

static Object random_shape(Random *random, int32_t id)
{
    static const ObjectType types[] = { OBJECT_CUBOID,   OBJECT_CUBOID,   OBJECT_PYRAMID, OBJECT_RECTANGLE,
                                        OBJECT_TRIANGLE, OBJECT_CYLINDER, OBJECT_CONE,    OBJECT_SPHERE,
                                        OBJECT_DOME,     OBJECT_WEDGE,    OBJECT_STAIRS,  OBJECT_ARCH };
    Object object = object_blank(types[random_between(random, 0, COUNT_OF(types) - 1)], id);
    object.pos = vec3_add(vec3(MIDDLE, 0, MIDDLE), random_vec3(random, -SPREAD, SPREAD - 200));
    object.pos.y = max32(object.pos.y, 0);
    object.size = random_vec3(random, 60, 500);
    object.rot = random_rot(random);
    if (object.type == OBJECT_RECTANGLE || (object.type == OBJECT_CUBOID && random_one_in(random, 2)))
        object.size.z = object.type == OBJECT_CUBOID;
    for (int i = 0; i < 4 && object.type == OBJECT_PYRAMID; i++)
        object.tip[i] = i < 2 ? 20 : 30;
    object.points[1] = vec3(object.size.x, 0, object.size.z);
    object.points[2] = vec3(0, object.size.y, object.size.z / 2);
    return object;
}

static void add_triangles(Yard *yard, const Occupant *occupant, int index)
{
    const Shape *shape = shape_of(occupant->object->type);
    Facet facet;
    for (int i = 0; i < shape_facet_count(occupant->object); i++) {
        for (int last = 2; shape_facet(occupant->object, i, &facet) && last < facet.count; last++) {
            Triangle triangle = { .occupant = index, .closed = shape->volume };
            for (int corner = 0; corner < 3; corner++) {
                Vec3 place = occupant_point(occupant, facet.corners[corner ? last - 2 + corner : 0], 1024);
                triangle.corners[corner] =
                    (Point){ { place.x / 1024.0, place.y / 1024.0, place.z / 1024.0 } };
            }
            ARRAY_PUSH(&yard->triangles, triangle);
        }
    }
}

/* Some shapes are in a turned group. Instances show that, single shapes and one another. */
static void build_yard(Yard *yard, Random *random)
{
    *yard = (Yard){ .world = world_from_text("vrstudio: 2\n" ONE_AREA) };
    Area *area = &yard->world.areas.items[0];
    for (int32_t id = 1; id <= SHAPES; id++)
        ARRAY_PUSH(&area->objects, random_shape(random, id));
    Object group = object_blank(OBJECT_GROUP, SHAPES + 1);
    group.rot = random_rot(random);
    ARRAY_PUSH(&group.members, 1);
    ARRAY_PUSH(&group.members, 2);
    ARRAY_PUSH(&area->objects, group);
    for (int32_t id = SHAPES + 2; id < SHAPES + 2 + INSTANCES; id++) {
        Object instance = object_blank(OBJECT_INSTANCE, id);
        instance.of = random_between(random, id - 4, id - 1);
        instance.rot = random_rot(random);
        instance.scale = random_vec3(random, 50, 150);
        instance.move = random_vec3(random, -300, 300);
        ARRAY_PUSH(&area->objects, instance);
    }
    Contents contents = area_contents(&yard->world, area);
    ARRAY(Solid) solids = { 0 };
    ARRAY_EACH (const Occupant, occupant, &contents) {
        add_triangles(yard, occupant, solids.count);
        ARRAY_PUSH(&solids, object_solid(&yard->world, occupant->object, occupant->pos, occupant->turn));
    }
    solids_fill(&yard->solids, solids.items, solids.count);
    ARRAY_FREE(&solids);
    contents_free(&contents);
}

static void yard_free(Yard *yard)
{
    solids_free(&yard->solids);
    ARRAY_FREE(&yard->triangles);
    world_free(&yard->world);
}

/* Six times the volume of a tetrahedron, whose sign says on which side of a, b, c the last corner is. */
static double volume(Point a, Point b, Point c, Point d)
{
    double sum = 0;
    for (int i = 0; i < 3; i++) {
        int j = (i + 1) % 3, k = (i + 2) % 3;
        sum += (d.at[i] - a.at[i]) *
               ((b.at[j] - a.at[j]) * (c.at[k] - a.at[k]) - (b.at[k] - a.at[k]) * (c.at[j] - a.at[j]));
    }
    return sum;
}

static bool crosses(const Triangle *triangle, Point from, Point to)
{
    const Point *at = triangle->corners;
    for (int i = 0; i < AXIS_COUNT; i++) {
        double low = from.at[i] < to.at[i] ? from.at[i] : to.at[i], high = from.at[i] + to.at[i] - low;
        if ((at[0].at[i] < low && at[1].at[i] < low && at[2].at[i] < low) ||
            (at[0].at[i] > high && at[1].at[i] > high && at[2].at[i] > high))
            return false;
    }
    if (volume(at[0], at[1], at[2], from) * volume(at[0], at[1], at[2], to) >= 0)
        return false;
    double first = volume(from, to, at[0], at[1]);
    return first * volume(from, to, at[1], at[2]) > 0 && first * volume(from, to, at[2], at[0]) > 0;
}

static bool is_cut(const Yard *yard, Point from, Point to)
{
    ARRAY_EACH (const Triangle, triangle, &yard->triangles)
        if (crosses(triangle, from, to))
            return true;
    return false;
}

/* A line from inside a volume to the sky crosses an odd number of its triangles. */
static bool is_enclosed(const Yard *yard, Point point)
{
    uint64_t odd = 0;
    ARRAY_EACH (const Triangle, triangle, &yard->triangles)
        odd ^=
            (uint64_t)(triangle->closed &&
                       crosses(triangle, point, (Point){ { point.at[0] + 3.17, 30000, point.at[2] + 1.71 } }))
            << triangle->occupant;
    return odd != 0;
}

/* A hair off the whole numbers, where edges are. */
static Point point_of(Vec3 place, double lift)
{
    return (Point){ { place.x + 0.0013, place.y + lift, place.z + 0.0007 } };
}

static bool is_in_the_open(const Yard *yard, const Body *body)
{
    Point low = point_of(body_point(body), 0.5);
    return !is_enclosed(yard, low) &&
           (body->mode != MODE_WALK || !is_cut(yard, low, point_of(body_point(body), body->height - 2.5)));
}

/* A walker goes across at one of its two heights, and rises or falls at one end. */
static bool has_a_clear_way(const Yard *yard, const Body *from, const Body *to)
{
    double chest = from->mode == MODE_WALK ? 200.3 : 0.003;
    Vec3 start = body_point(from), end = body_point(to);
    Vec3 turn = end.y < start.y ? vec3(end.x, start.y, end.z) : vec3(start.x, end.y, start.z);
    return !is_cut(yard, point_of(start, chest), point_of(end, chest)) ||
           (from->mode == MODE_WALK && !is_cut(yard, point_of(start, chest), point_of(turn, chest)) &&
            !is_cut(yard, point_of(turn, chest), point_of(end, chest)));
}

typedef struct {
    int bumps, climbs, falls, aloft;
} Tally;

static void drop_in(Body *body, const Yard *yard, Random *random)
{
    do {
        body->eye = vec3_add(vec3(MIDDLE, 0, MIDDLE), random_vec3(random, -SPREAD, SPREAD));
        body->eye.y = body->mode == MODE_WALK ? 5000 : body->eye.y + SPREAD;
    } while (solid_around(&yard->solids, body->eye, body->eye.y) != NO_SOLID);
    if (body->mode == MODE_WALK)
        body_settle(body, &yard->solids);
}

/* Only a short move is straight enough to follow from end to end. */
static void wander(Random *random, Body body, Tally *tally)
{
    Yard yard;
    build_yard(&yard, random);
    Vec3 rot = vec3(0, 0, 0);
    for (int i = 0; i < 500; i++) {
        if (i % 100 == 0)
            drop_in(&body, &yard, random);
        if (random_one_in(random, 25))
            rot = random_vec3(random, 0, FULL_TURN - 1);
        if (random_one_in(random, 60)) {
            body_change_mode(&body, &yard.solids, (Mode)random_between(random, MODE_WALK, MODE_FLY2));
            if (body.mode == MODE_WALK)
                body_settle(&body, &yard.solids);
        }
        Body before = body;
        int32_t length =
            random_one_in(random, 4) ? random_between(random, 9, 200) : random_between(random, 1, 7);
        Move move = body_move(&body, &yard.solids, body_step(body.mode, rot, ACTION_FORWARD, length));
        assert_true(is_in_the_open(&yard, &body));
        assert_true(length > 7 || body.height < 280 || has_a_clear_way(&yard, &before, &body));
        tally->bumps += move.outcome == MOVE_BUMPED;
        tally->climbs += move.outcome == MOVE_CLIMBED;
        tally->falls += move.outcome == MOVE_FELL;
        tally->aloft += body.mode == MODE_WALK && body_point(&body).y > 0;
        body.height = body.mode == MODE_WALK ? body.height : 280;
    }
    yard_free(&yard);
}

TEST(walks_flights_and_falls_never_end_in_a_shape_or_pass_through_one)
{
    Tally tally = { 0 };
    for (uint64_t seed = 1; seed <= 120; seed++)
        wander(
            &(Random){ seed },
            (Body){ .mode = seed % 4 ? MODE_WALK : MODE_FLY2, .height = 280, .climb = 64, .slide = seed % 3 },
            &tally);
    assert_true(tally.bumps > 1000 && tally.climbs > 20 && tally.falls > 200 && tally.aloft > 2000);
}

/* Without sliding, a flyer's move is straight however long it is. */
TEST(no_flight_is_so_fast_that_it_passes_through_a_shape)
{
    int stopped = 0;
    for (uint64_t seed = 1; seed <= 30; seed++) {
        Random random = { seed };
        Yard yard;
        build_yard(&yard, &random);
        for (int i = 0; i < 40; i++) {
            Body body = { .mode = MODE_FLY2 };
            drop_in(&body, &yard, &random);
            Vec3 from = body.eye, way = random_vec3(&random, -2000, 2000);
            way.y = max32(way.y, -from.y);
            stopped += body_move(&body, &yard.solids, way).outcome == MOVE_BUMPED;
            assert_false(is_cut(&yard, point_of(from, 0.003), point_of(body.eye, 0.003)));
        }
        yard_free(&yard);
    }
    assert_true(stopped > 300);
}

/* They differ only for a line that grazes an edge, or ends just behind a face. */
TEST(a_line_of_sight_is_blocked_where_it_crosses_what_is_drawn)
{
    int blocked = 0, differing = 0;
    for (uint64_t seed = 1; seed <= 30; seed++) {
        Random random = { seed };
        Yard yard;
        build_yard(&yard, &random);
        for (int i = 0; i < 200; i++) {
            Body from = { .mode = MODE_FLY2 }, to = from;
            drop_in(&from, &yard, &random);
            drop_in(&to, &yard, &random);
            bool cut = is_cut(&yard, point_of(from.eye, 0.003), point_of(to.eye, 0.003));
            blocked += cut;
            differing +=
                cut != sweep_is_blocked(&(Sweep){ from.eye, to.eye, .ignored = NO_SOLID }, &yard.solids);
        }
        yard_free(&yard);
    }
    assert_in_range(blocked, 2000, 5000);
    assert_in_range(differing, 0, 20);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(walks_flights_and_falls_never_end_in_a_shape_or_pass_through_one),
        cmocka_unit_test(no_flight_is_so_fast_that_it_passes_through_a_shape),
        cmocka_unit_test(a_line_of_sight_is_blocked_where_it_crosses_what_is_drawn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
