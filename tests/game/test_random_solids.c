/* What must hold of anything that moves or looks among solids, tried on seeded ones. */
#include "../../src/game/collision/sweep.h"
#include "../../src/game/play/game_state.h"
#include "support/game_driver.h"

static Vec3 random_vec3(Random *random, int32_t low, int32_t high)
{
    Vec3 vec;
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++)
        vec.axis[axis] = random_between(random, low, high);
    return vec;
}

/* Whether the middle of the body, from its feet to its eye, is in the box. */
static bool is_inside(const Body *body, Box box)
{
    Vec3 low = body->eye;
    low.y -= body->mode == MODE_WALK ? body->height + BODY_MARGIN : 0;
    Vec3 high = vec3(low.x, low.y + (body->mode == MODE_WALK ? body->height - 2 : 0), low.z);
    return box_overlaps((Box){ low, high }, box);
}

/* A room with walls of no thickness, some of it filled with boxes. */
static void furnish(Random *random, Solids *solids, Box area_index, const Body *body, int32_t grid)
{
    enum { BOXES = 14 };
    Solid list[DIRECTION_COUNT + BOXES];
    for (Direction side = MINUS_X; side < DIRECTION_COUNT; side++) {
        Box wall = area_index;
        Axis axis = direction_axis(side);
        wall.min.axis[axis] = wall.max.axis[axis] =
            (direction_sign(side) < 0 ? area_index.min : area_index.max).axis[axis];
        list[side] = (Solid){ wall, true, .flat = true };
    }
    for (int i = 0; i < BOXES; i++) {
        Vec3 pos = vec3_add(area_index.min, vec3_scale(random_vec3(random, 0, 512 / grid), grid));
        pos.y = random_one_in(random, 2) ? area_index.min.y : pos.y;
        Box box = box_at(pos, vec3_scale(random_vec3(random, 1, 192 / grid), grid));
        list[DIRECTION_COUNT + i] = (Solid){ box, !is_inside(body, box), .flat = false };
    }
    solids_fill(solids, list, COUNT_OF(list));
}

static void assert_in_the_open(const Body *body, const Solids *solids, Box area_index)
{
    Vec3 point = body_point(body);
    assert_true(is_inside(body, area_index) ||
                (point.y == area_index.min.y && box_contains(area_index, box_of_point(point))));
    assert_true(point.y >= area_index.min.y);
    ARRAY_EACH (const Solid, solid, &solids->list)
        assert_false(solid->present && is_inside(body, solid->box));
}

static void wander(Random *random, Body body, int32_t grid, bool changing)
{
    Box area_index = box_at(vec3(1024, 1024, 1024), vec3(768, 1280, 768));
    body.eye = vec3(1055, 1024 + body.height + BODY_MARGIN, 1055);
    Solids solids = { 0 };
    furnish(random, &solids, area_index, &body, grid);
    Vec3 rot = vec3(0, 45 * DEGREE, 0);
    for (int i = 0; i < 400; i++) {
        if (random_one_in(random, 6))
            rot = vec3_scale(random_vec3(random, 0, 71), 5 * DEGREE);
        if (changing && random_one_in(random, 10)) {
            body_change_mode(&body, &solids, (Mode)random_between(random, MODE_WALK, MODE_FLY2));
            assert_in_the_open(&body, &solids, area_index);
            if (body.mode == MODE_WALK)
                body_settle(&body, &solids);
        }
        Action action = (Action)random_between(random, 0, body.mode == MODE_WALK ? ACTION_LEFT : ACTION_FALL);
        int32_t length = random_one_in(random, 9) ? 2000 : random_between(random, 1, 100);
        body_move(&body, &solids,
                  body_step(body.mode, rot, random_one_in(random, 3) ? action : ACTION_FORWARD, length));
        assert_in_the_open(&body, &solids, area_index);
    }
    solids_free(&solids);
}

TEST(a_sliding_player_never_enters_or_passes_through_a_solid)
{
    for (uint64_t seed = 1; seed <= 600; seed++)
        wander(&(Random){ seed },
               (Body){ .mode = (Mode)(seed % MODE_COUNT), .height = 280, .climb = 64, .slide = true }, 1,
               false);
}

TEST(nor_does_a_1991_walker_among_objects_on_the_grid)
{
    for (uint64_t seed = 1; seed <= 300; seed++)
        wander(&(Random){ seed }, (Body){ .mode = MODE_WALK, .height = 135, .climb = 64 }, GRID, false);
}

TEST(nor_does_a_flyer_who_does_not_slide)
{
    for (uint64_t seed = 1; seed <= 600; seed++)
        wander(&(Random){ seed }, (Body){ .mode = seed % 4 ? MODE_FLY2 : MODE_FLY1, .height = 135 },
               seed % 3 ? 1 : GRID, false);
}

TEST(nor_does_a_player_who_keeps_changing_mode)
{
    for (uint64_t seed = 1; seed <= 600; seed++)
        wander(&(Random){ seed }, (Body){ .height = 280, .climb = 64, .slide = seed % 2 },
               seed % 2 ? 1 : GRID, true);
}

TEST(no_scale_takes_a_walker_through_a_wall)
{
    Random random = { 3 };
    for (int scale = 1; scale <= 255; scale += 2) {
        Playing *playing = playing_new(
            "slide: %s\nclimb: 8\n" AREA_ENTERED_AT("pos: [4000,0,1000]") "  scale: %d\n" OBJECTS CUBOID(
                1, "0,0,3000", "8192,8000,1", ""),
            scale % 4 == 1 ? "true" : "false", scale);
        for (int frame = 0; frame < 40; frame++) {
            GameInput input = { .keys = { (KitKey) "OOOOJHQWRF"[random_between(&random, 0, 9)] },
                                .key_count = 1 };
            game_frame(playing->game, &input);
            assert_true(playing_eye(playing).z < 3000);
            assert_in_range(playing_variable(playing, 7), 64 * scale, 280 * scale);
            assert_int_equal(playing_eye(playing).y, playing_variable(playing, 7) + BODY_MARGIN);
        }
        playing_free(playing);
    }
}

static void add_box(World *world, Box box)
{
    Area *area = &world->areas.items[0];
    Object object = object_blank(OBJECT_CUBOID, area->objects.count + 1);
    object.pos = box.min;
    object.size = box_size(box);
    object.moveable = true;
    ARRAY_PUSH(&area->objects, object);
}

/* Object 1 is shaken about in an area with flat walls and a few boxes. */
static World shaken_world(Random *random, Box area_index)
{
    World world = world_from_text("vrstudio: 2\n" AT_THE_START("STARTANIM (1)") ONE_AREA ANIMATOR(""));
    Box shaken = box_at(vec3_add(area_index.min, vec3(1, 1, 1)), vec3_scale(random_vec3(random, 0, 2), 20));
    add_box(&world, shaken);
    Solids solids = { 0 };
    furnish(random, &solids, area_index, &(Body){ .mode = MODE_FLY1 }, 1);
    ARRAY_EACH (const Solid, solid, &solids.list)
        if (!box_overlaps(solid->box, shaken))
            add_box(&world, solid->box);
    solids_free(&solids);
    Text text = { 0 };
    text_print(&text, "INCLUDE (1)");
    for (int i = 0; i < 100; i++) {
        Vec3 way = vec3_scale(random_vec3(random, -9, 9), random_between(random, 1, 120));
        text_print(&text, " MOVE (%d,%d,%d)", way.x, way.y, way.z);
    }
    string_replace(&world.areas.items[0].animators.items[0].fcl, text.items);
    ARRAY_FREE(&text);
    return world;
}

TEST(move_never_takes_an_object_into_or_through_a_solid)
{
    Box area_index = box_at(vec3(1024, 1024, 1024), vec3(768, 768, 768));
    int64_t travelled = 0;
    for (uint64_t seed = 1; seed <= 100; seed++) {
        Playing *playing = playing_of(shaken_world(&(Random){ seed }, area_index));
        for (int frame = 0; frame < 100; frame++) {
            Vec3 before = object_box_now(playing->game, 0).min;
            game_frame(playing->game, &(GameInput){ 0 });
            Box box = object_box_now(playing->game, 0);
            travelled += vec3_distance(before, box.min);
            assert_true(box_contains(area_index, box));
            for (int other = 1; other < playing->game->index.object_count; other++)
                assert_false(box_overlaps(box, object_box_now(playing->game, other)));
        }
        playing_free(playing);
    }
    assert_true(travelled > 100 * 100 * 100);
}

static Solid random_solid(Random *random)
{
    return (Solid){ box_at(random_vec3(random, 0, 400), random_vec3(random, 0, 60)),
                    !random_one_in(random, 5), .flat = false };
}

TEST(a_search_finds_just_what_touches_its_region_in_order_however_the_solids_move)
{
    Random random = { 4 };
    Solid list[100];
    Solids solids = { 0 };
    for (int count = 1; count < COUNT_OF(list); count += 7) {
        for (int i = 0; i < count; i++)
            list[i] = random_solid(&random);
        solids_fill(&solids, list, count);
        for (int round = 0; round < 500; round++) {
            int moved = random_between(&random, 0, count - 1);
            solids_set(&solids, moved, list[moved] = random_solid(&random));
            Box region = box_at(random_vec3(&random, 0, 300), random_vec3(&random, 0, 200));
            Box wider = { vec3_sub(region.min, vec3(1, 1, 1)), vec3_add(region.max, vec3(1, 1, 1)) };
            SolidSearch near = solids_near(&solids, region);
            for (int i = 0; i < count; i++)
                if (list[i].present && box_overlaps(wider, list[i].box))
                    assert_true(solids_next(&near) && near.index == i);
            assert_false(solids_next(&near));
        }
    }
    solids_free(&solids);
}

TEST(a_line_of_sight_is_blocked_just_when_a_move_along_it_would_hit)
{
    enum { LINES = 40000 };
    Random random = { 5 };
    Solid list[80];
    for (int i = 0; i < COUNT_OF(list); i++)
        list[i] = random_solid(&random);
    Solids solids = { 0 };
    solids_fill(&solids, list, COUNT_OF(list));
    int blocked = 0;
    for (int line = 0; line < LINES; line++) {
        Sweep sweep = { random_vec3(&random, 0, 450), random_vec3(&random, 0, 450), .ignored = line % 80 };
        for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++)
            if (random_one_in(&random, 4))
                sweep.to.axis[axis] = sweep.from.axis[axis] + random_between(&random, -3, 3);
        bool hits = sweep_hit(&sweep, &solids).solid != NO_SOLID;
        assert_int_equal(sweep_is_blocked(&sweep, &solids), hits);
        blocked += hits;
    }
    assert_in_range(blocked, LINES / 20, LINES / 2);
    solids_free(&solids);
}

/* Shooters stand at every other place of a wall's face, and behind it at the rest. A line crosses them all.
 */
TEST(in_a_crowd_each_shooter_sees_as_it_would_alone)
{
    World world = world_from_text("vrstudio: 2\n" ONE_AREA OBJECTS WALL_AHEAD(1, "") SHAPE(
        2, line, "pos: [3000,290,4200], size: [2000,0,0], points: [[0,0,0],[2000,0,0]]"));
    for (int32_t i = 0; i < 60; i++) {
        Object sensor = object_blank(OBJECT_SENSOR, 3 + i);
        sensor.pos = vec3(3790 + 7 * i, 290, i % 2 ? 4490 : 4700);
        sensor.size = vec3(0, 0, 0);
        sensor.effect = SENSOR_SHOOTS;
        sensor.speed = 2;
        sensor.range = 8000;
        ARRAY_PUSH(&world.areas.items[0].objects, sensor);
    }
    assert_int_equal(variable_after(playing_of(world), "2 end", 11), 30);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sliding_player_never_enters_or_passes_through_a_solid),
        cmocka_unit_test(nor_does_a_1991_walker_among_objects_on_the_grid),
        cmocka_unit_test(nor_does_a_flyer_who_does_not_slide),
        cmocka_unit_test(nor_does_a_player_who_keeps_changing_mode),
        cmocka_unit_test(no_scale_takes_a_walker_through_a_wall),
        cmocka_unit_test(move_never_takes_an_object_into_or_through_a_solid),
        cmocka_unit_test(a_search_finds_just_what_touches_its_region_in_order_however_the_solids_move),
        cmocka_unit_test(a_line_of_sight_is_blocked_just_when_a_move_along_it_would_hit),
        cmocka_unit_test(in_a_crowd_each_shooter_sees_as_it_would_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
