/* Play among turned and round shapes, and TURN, TURNTO, FACE and STEER. The player steps 40 units a frame. */
#include "support/game_driver.h"

#include <string.h>

#define GROUP(id, rest) SHAPE(id, group, rest)
#define SELF_STARTING(id, text) "  - {id: " #id ", autostart: true, " FCL(text) "}\n"
#define TURNING(text) "  animators:\n" SELF_STARTING(1, "INCLUDE (1) " text)
/* 400 long towards +Z from its pivot, away from the player. */
#define ARM(rest) CUBOID(1, "990,100,1000", "20,20,400", "moveable: true, pivot: [1000,110,1000], " rest)
#define CAR CUBOID(1, "980,500,950", "40,40,100", "moveable: true")
#define TRACK(points) "  tracks: [{id: 1, points: [" points "]}]\n"
#define COUNTS(event) FCL("IF " event " THEN ADDVAR (1,V40) ENDIF")

enum { EYE = 290 };

static Playing *playing_with(const char *settings, const char *objects)
{
    Text text = { 0 };
    text_print(&text, "vrstudio: 2\n%s" ONE_AREA OBJECTS "%s", settings, objects);
    Playing *playing = playing_of(world_from_text(text.items));
    ARRAY_FREE(&text);
    return playing;
}

static Playing *playing_among(const char *objects)
{
    return playing_with("", objects);
}

/* Returns where a point of the scene's item is drawn, given in hundredths of its box. */
static Vec3 drawn_at(Playing *playing, int item, Vec3 percent, int32_t moment)
{
    const Scene *scene = game_scene(playing->game, moment, &(Viewpoint){ 0 });
    require(item < scene->items.count);
    Vec3 size = scene->items.items[item].object->size;
    Vec3 corner = vec3(size.x * percent.x / 100, size.y * percent.y / 100, size.z * percent.z / 100);
    return fine_to_units(scene_corner(scene, &scene->items.items[item], corner));
}

/* Returns the middle of the end that is towards +Z before it is turned. */
static Vec3 nose(Playing *playing, int item)
{
    return drawn_at(playing, item, vec3(50, 50, 100), MOMENT_LATEST);
}

static Vec3 nose_after(Playing *playing, const char *input)
{
    playing_run(playing, input);
    Vec3 place = nose(playing, 0);
    playing_free(playing);
    return place;
}

static Vec3 heading_after(Playing *playing, const char *input)
{
    playing_run(playing, input);
    return vec3_sub(nose(playing, 0), drawn_at(playing, 0, vec3(50, 50, 0), MOMENT_LATEST));
}

TEST(the_player_slides_along_a_diagonal_wall_and_not_round_its_box)
{
    Playing *playing =
        playing_among(CUBOID(1, "3000,0,4490", "2000,600,20", "rot: [0,-45,0], " COUNTS("TOUCHED?")));
    playing_run(playing, "1-10 key O\n10 end");
    assert_vec3(playing_eye(playing), 4000, EYE, 4400);
    assert_int_equal(playing_variable(playing, 40), 0);
    playing_run(playing, "1-20 key O\n20 end");
    Vec3 eye = playing_eye(playing);
    assert_in_range(eye.x, 4300, 4450);
    assert_in_range(eye.x - (eye.z - 500), 30, 42);
    assert_true(playing_variable(playing, 40) > 10);
    playing_free(playing);
}

TEST(a_seam_in_a_diagonal_wall_does_not_stop_a_slide)
{
    Playing *playing = playing_among(CUBOID(1, "3000,0,4490", "2000,600,20", "rot: [0,-45,0]") CUBOID(
        2, "4200,0,4488", "100,600,20", "rot: [0,-45,0], pivot: [4000,0,4500]"));
    assert_in_range(eye_after(playing, "1-30 key O\n30 end").x, 4300, 4450);
}

TEST(a_ball_that_has_turned_falls_all_the_way_to_the_ground)
{
    Playing *playing =
        playing_among(SHAPE(1, sphere, "pos: [900,500,900], size: [200,200,200], moveable: true")
                          TURNING("TURN (45,0,0) MOVE (0,-900,0)"));
    playing_run(playing, "3 end");
    assert_in_range(drawn_at(playing, 0, vec3(50, 50, 50), MOMENT_LATEST).y, 95, 100);
    playing_free(playing);
}

TEST(a_slab_is_walked_up_and_down_if_it_is_no_steeper_than_45_degrees)
{
    static const int slopes[] = { 10, 30, 45, 50, 70 };
    for (int i = 0; i < COUNT_OF(slopes); i++) {
        Text slab = { 0 };
        text_print(&slab, CUBOID(1, "3500,0,4200", "1000,1,2000", "pivot: [4000,0,4200], rot: [-%d,0,0]"),
                   slopes[i]);
        Playing *playing = playing_among(slab.items);
        playing_run(playing, "1-25 key O\n25 end");
        int32_t height = playing_eye(playing).y - EYE, wanted = (int32_t[]){ 141, 462, 800, 0, 0 }[i];
        assert_in_range(height, wanted, wanted + 4);
        assert_null(strstr(playing_run(playing, "1-25 key K\n25 end"), "sound=6"));
        assert_int_equal(playing_eye(playing).y, EYE);
        playing_free(playing);
        ARRAY_FREE(&slab);
    }
}

TEST(round_shapes_are_solid_as_they_look)
{
    static const struct {
        const char *shape;
        int32_t height, z;
    } cases[] = {
        { SHAPE(1, arch, "pos: [3700,0,4300], size: [600,600,100]"), 0, 4800 },
        { SHAPE(1, stairs, "pos: [3700,0,4300], size: [600,240,600], steps: 6"), 240, 4800 },
        { SHAPE(1, wedge, "pos: [3700,0,4300], size: [600,300,600]"), 250, 4800 },
        { SHAPE(1, sphere, "pos: [3950,280,4300], size: [600,600,600]"), 0, 4800 },
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_vec3(eye_after(playing_among(cases[i].shape), "1-20 key O\n20 end"), 4000,
                    EYE + cases[i].height, cases[i].z);
    const char *pillar = SHAPE(1, cylinder, "pos: [3950,0,4300], size: [600,600,600], sides: 32");
    assert_in_range(eye_after(playing_with("slide: false\n", pillar), "1-20 key O\n20 end").z, 4400, 4430);
}

TEST(a_pyramid_is_its_box_unless_the_world_has_true_shapes)
{
    static const char hill[] =
        SHAPE(1, pyramid, "pos: [3400,0,4200], size: [1200,300,1200], tip: [600,600,600,600]");
    assert_vec3(eye_after(playing_among(hill), "1-15 key O\n15 end"), 4000, EYE + 200, 4600);
    assert_vec3(eye_after(playing_with("true_shapes: false\n", hill), "1-15 key O\n15 end"), 4000, EYE, 4179);
    assert_vec3(eye_after(PLAYING(ONE_AREA OBJECTS, hill), "1-15 key O\n15 end"), 4000, EYE, 4179);
}

#define SENSOR(rest) SHAPE(2, sensor, "pos: [4000,290,3000], range: 2000, speed: 1, " rest)

TEST(a_sensor_sees_past_a_turned_wall_and_watches_the_way_that_it_is_turned)
{
    assert_true(
        variable_after(playing_among(SENSOR("") CUBOID(1, "3700,0,3490", "1200,600,20", "rot: [0,70,0]")),
                       "5 end", 14) > 0);
    assert_int_equal(
        variable_after(playing_among(SENSOR("") CUBOID(1, "3700,0,3490", "1200,600,20", "rot: [0,40,0]")),
                       "5 end", 14),
        0);
    assert_int_equal(variable_after(playing_among(SENSOR("directions: [+x]")), "5 end", 14), 0);
    assert_true(variable_after(playing_among(SENSOR("directions: [+x], rot: [0,-90,0]")), "5 end", 14) > 0);
}

TEST(the_following_camera_is_drawn_in_by_a_turned_wall_and_not_by_its_box)
{
    static const char *const walls[] = { "", CUBOID(1, "3700,0,3790", "1200,2000,20", "rot: [0,70,0]"),
                                         CUBOID(1, "3400,0,3790", "1200,2000,20", "rot: [0,45,0]") };
    int32_t z[COUNT_OF(walls)];
    for (int i = 0; i < COUNT_OF(walls); i++) {
        Text text = { 0 };
        text_print(&text,
                   CUBOID(9, "0,0,0", "1,1,1", "") "%s- id: 255\n" OBJECTS CUBOID(1, "0,0,0", "9,280,9", "")
                       GROUP(2, "members: [1]"),
                   walls[i]);
        Playing *playing = playing_with("figure: 2\nthird_person: true\n", text.items);
        playing_run(playing, "40 end");
        Viewpoint view;
        game_scene(playing->game, MOMENT_LATEST, &view);
        z[i] = fine_to_units(view.eye).z;
        playing_free(playing);
        ARRAY_FREE(&text);
    }
    assert_true(z[0] < 3700);
    assert_int_equal(z[1], z[0]);
    assert_in_range(z[2], 3815, 3835);
}

TEST(distance_is_to_the_turned_shape)
{
    Playing *playing = playing_with(EVERY_FRAME("LET V40 = DISTANCE (1)"),
                                    CUBOID(1, "3000,0,4490", "2000,600,20", "rot: [0,45,0]"));
    assert_int_equal(variable_after(playing, "2 end", 40), 344);
}

TEST(turns_go_about_the_pivot_in_the_sense_of_rot)
{
    assert_vec3(nose_after(playing_among(ARM("") TURNING("TURN (0,90,0)")), "2 end"), 1400, 110, 1000);
    assert_vec3(nose_after(playing_among(ARM("") TURNING("TURN (-90,0,0)")), "2 end"), 1000, 510, 1000);
    assert_vec3(nose_after(playing_among(ARM("rot: [0,30,0]") TURNING("TURN (0,60,0)")), "2 end"), 1400, 110,
                1000);
    assert_vec3(nose_after(playing_among(ARM("rot: [-20,30,0]") TURNING("TURNTO (0,270,0)")), "2 end"), 600,
                110, 1000);
    assert_vec3(
        nose_after(playing_among(ARM("") TURNING("MOVE (50,0,0) TURN (0,180,0) MOVE (0,0,7)")), "4 end"),
        1050, 110, 607);
    assert_int_equal(
        variable_after(playing_among(ARM("") TURNING("TURN (0,-90,0) GETXPOS (V40,1)")), "2 end", 40), 600);
}

TEST(seventy_two_turns_of_five_degrees_end_exactly_where_they_began)
{
    Playing *playing = playing_among(CUBOID(1, "900,900,900", "301,77,123", "moveable: true, rot: [11,22,33]")
                                         TURNING("LOOP (72) TURN (5,-5,10) AGAIN"));
    Box boxes[3];
    for (int i = 0; i < COUNT_OF(boxes); i++) {
        playing_run(playing, (const char *[]){ "1 end", "9 end", "70 end" }[i]);
        boxes[i] = game_scene(playing->game, MOMENT_LATEST, &(Viewpoint){ 0 })->items.items[0].bounds;
    }
    assert_memory_not_equal(&boxes[0], &boxes[1], sizeof(Box));
    assert_memory_equal(&boxes[0], &boxes[2], sizeof(Box));
    playing_free(playing);
}

TEST(a_turn_is_drawn_on_its_arc_between_frames)
{
    Playing *playing = playing_among(ARM("") TURNING("START TURN (0,90,0) RESTART"));
    playing_run(playing, "2 end");
    assert_vec3(drawn_at(playing, 0, vec3(50, 50, 100), 0), 1000, 110, 1400);
    assert_vec3(drawn_at(playing, 0, vec3(50, 50, 100), MOMENT_LATEST / 2), 1283, 110, 1283);
    playing_run(playing, "3 end");
    assert_vec3(drawn_at(playing, 0, vec3(50, 50, 100), MOMENT_LATEST / 2), 717, 110, 1283);
    playing_free(playing);
}

#define POST(rest) CUBOID(2, "1200,0,990", "1,600,1", rest)

TEST(a_turn_stops_at_the_first_thing_in_its_way_and_tells_it)
{
    Playing *playing = playing_among(ARM("") POST(COUNTS("COLLIDED?")) TURNING(
        "IF TURN (0,170,0) THEN ELSE LET V41 = 1 ENDIF TURN (0,5,0) WAIT TURNTO (0,0,0)"));
    playing_run(playing, "3 end");
    assert_vec3(nose(playing, 0), 1400, 110, 1002);
    assert_int_equal(playing_variable(playing, 40), 2);
    assert_int_equal(playing_variable(playing, 41), 1);
    assert_vec3(nose_after(playing, "3 end"), 1000, 110, 1400);
    assert_vec3(nose_after(playing_among(ARM("") POST("yields: true") TURNING("TURN (0,180,0)")), "2 end"),
                1000, 110, 600);
    assert_int_equal(nose_after(playing_among(ARM("") TURNING("TURN (90,0,0)")), "2 end").y, 10);
}

TEST(a_door_that_fills_its_frame_swings_in_it)
{
    Playing *playing =
        playing_among(CUBOID(1, "984,0,1000", "32,400,400", "moveable: true, pivot: [1000,0,1000]")
                          CUBOID(2, "950,0,800", "100,400,200", "") CUBOID(3, "950,0,1400", "100,400,200", "")
                              TURNING("LOOP (18) TURN (0,5,0) AGAIN"));
    assert_vec3(nose_after(playing, "20 end"), 1400, 200, 1000);
}

TEST(a_move_stops_at_a_diagonal_wall_and_not_at_its_box)
{
    Playing *playing = playing_among(CAR CUBOID(2, "0,0,2000", "2000,900,0", "rot: [0,45,0]")
                                         TURNING("LOOP (40) MOVE (0,0,50) AGAIN"));
    assert_in_range(nose_after(playing, "45 end").z, 1979, 1980);
}

#define PLATFORM(type) SHAPE(1, type, "pos: [3000,0,3500], size: [1000,40,1000], moveable: true")
#define ON_THE_PLATFORM AT_THE_START("LET V0 = 3800 LET V1 = 330")

TEST(a_platform_carries_and_turns_the_player)
{
    static const char *const platforms[] = { PLATFORM(cuboid) TURNING("WAIT LOOP (30) TURN (0,3,0) AGAIN"),
                                             PLATFORM(cylinder) TURNING(
                                                 "WAIT TURN (0,90,0) MOVE (100,200,0) MOVE (-100,-200,0)") };
    for (int i = 0; i < COUNT_OF(platforms); i++) {
        Playing *playing = playing_with(ON_THE_PLATFORM, platforms[i]);
        playing_run(playing, "40 end");
        assert_in_range(vec3_distance(playing_eye(playing), vec3(3500, 40 + EYE, 3700)), 0, 3);
        assert_int_equal(playing_variable(playing, 4), 90);
        assert_int_equal(playing_variable(playing, 10) + playing_variable(playing, 12), 0);
        playing_free(playing);
    }
    assert_vec3(eye_after(playing_with("carry: false\n" ON_THE_PLATFORM, platforms[0]), "40 end"), 3800,
                40 + EYE, 4000);
}

TEST(a_turning_wall_pushes_the_player_before_it)
{
    Playing *playing = playing_among(
        CUBOID(1, "3700,0,4000", "4,400,900", "moveable: true, pivot: [3702,0,4000], " COUNTS("TOUCHED?"))
            TURNING("LOOP (6) TURN (0,20,0) AGAIN"));
    playing_run(playing, "10 end");
    assert_in_range(playing_eye(playing).z, 3750, 3850);
    assert_true(playing_variable(playing, 40) > 0);
    assert_int_equal(playing_variable(playing, 12), 0);
    playing_free(playing);
}

TEST(face_turns_to_the_player_or_an_object_and_keeps_level)
{
    assert_vec3(nose_after(playing_among(ARM("") TURNING("START FACE RESTART")), "3 end"), 1283, 110, 1283);
    assert_vec3(
        nose_after(playing_among(ARM("") CUBOID(2, "0,900,950", "100,100,100", "") TURNING("FACE (2)")),
                   "3 end"),
        600, 110, 1000);
    Playing *playing = playing_among(ARM("") TURNING("FACE (7)"));
    playing_run(playing, "2 end");
    assert_contains(game_report(playing->game, 0)->error.message, "no object 7 to face");
    playing_free(playing);
}

TEST(objects_that_steer_face_the_way_that_they_go)
{
    Playing *playing = playing_among(CAR TRACK("[1000,500,1000], [2000,500,1000], [2000,500,200]")
                                         TURNING("STEER (1) START FOLLOW (1,500) RESTART"));
    assert_vec3(heading_after(playing, "27 end"), 100, 0, 0);
    assert_vec3(nose(playing, 0), 1550, 520, 1000);
    assert_vec3(heading_after(playing, "80 end"), 0, 0, -100);
    playing_free(playing);
    static const struct {
        const char *objects;
        Vec3 heading;
    } cases[] = {
        { CAR TURNING("STEER (1) VELOCITY (-300,300,0) START DRIFT RESTART"), { { -100, 0, 0 } } },
        { CAR TURNING("STEER (2) VELOCITY (-400,300,0) START DRIFT RESTART"), { { -80, 60, 0 } } },
        { CAR TURNING("STEER (1) STEER (0) VELOCITY (-300,0,0) START DRIFT RESTART"), { { 0, 0, 100 } } },
        { CAR TURNING("STEER (1) START CHASE (300,99) RESTART"), { { 70, 0, 70 } } },
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        playing = playing_among(cases[i].objects);
        assert_in_range(vec3_distance(heading_after(playing, "9 end"), cases[i].heading), 0, 2);
        playing_free(playing);
    }
}

TEST(a_plane_banks_into_a_turn)
{
    Playing *playing = playing_among(CAR TRACK("[1000,500,1000], [1000,500,2000], [2000,500,2000]")
                                         TURNING("STEER (2) START FOLLOW (1,500) RESTART"));
    playing_run(playing, "52 end");
    assert_true(drawn_at(playing, 0, vec3(0, 50, 50), MOMENT_LATEST).y >
                drawn_at(playing, 0, vec3(100, 50, 50), MOMENT_LATEST).y + 10);
    playing_free(playing);
}

#define IN_A_GROUP(rot) ARM("") GROUP(2, "members: [1], pivot: [1000,110,1000], rot: [" rot "]")

TEST(what_is_in_a_turned_group_moves_and_turns_in_its_frame)
{
    assert_vec3(nose_after(playing_among(IN_A_GROUP("0,90,0") TURNING("MOVE (0,0,100)")), "2 end"), 1500, 110,
                1000);
    assert_vec3(nose_after(playing_among(IN_A_GROUP("0,0,90") TURNING("TURNTO (0,90,0)")), "2 end"), 1000,
                510, 1000);
    assert_vec3(nose_after(playing_among(IN_A_GROUP("0,30,0") TURNING("MOVETO (990,100,1600)")), "2 end"),
                1500, 110, 1866);
    assert_vec3(nose_after(playing_among(IN_A_GROUP("0,30,0")
                                             TURNING("LOOP (100) MOVE (0,0,1) AGAIN MOVE (0,0,-100)")),
                           "105 end"),
                1200, 110, 1346);
    assert_vec3(nose_after(playing_among(IN_A_GROUP("0,200,0") TURNING("FACE")), "2 end"), 1283, 110, 1283);
}

TEST(each_instance_turns_its_own_copy_in_its_own_frame)
{
    Playing *playing = playing_among(ARM("") SHAPE(
        2, instance, "of: 1, move: [1000,0,0], pivot: [1000,110,1000], rot: [0,90,0], scale: [200,200,200]")
                                         TURNING("TURNTO (0,90,0)"));
    playing_run(playing, "2 end");
    assert_vec3(nose(playing, 0), 1400, 110, 1000);
    assert_vec3(nose(playing, 1), 2000, 110, 200);
    playing_free(playing);
}

TEST(a_part_that_turns_by_itself_goes_round_with_its_group)
{
    Playing *playing =
        playing_among(ARM("") CUBOID(2, "490,0,990", "20,20,20", "moveable: true")
                          GROUP(3, "members: [1,2], pivot: [500,0,1000]") TURNING("TURN (-90,0,0)")
                              SELF_STARTING(2, "INCLUDE (3) TURN (0,90,0)"));
    assert_vec3(nose_after(playing, "2 end"), 500, 510, 500);
}

TEST(a_saved_position_goes_on_turning_and_a_new_game_starts_unturned)
{
    static const char world[] =
        IN_A_GROUP("0,30,0") TURNING("LOOP (20) TURN (0,3,0) MOVE (0,0,1) AGAIN WAIT WAIT ENDGAME");
    Playing *before = playing_among(world), *after = playing_among(world);
    playing_run(before, "15 end");
    Bytes position = { 0 };
    game_save(before->game, &position);
    Error err;
    assert_ok(game_load(after->game, position.items, (size_t)position.count, &err), &err);
    for (int frame = 16; frame <= 42; frame++) {
        playing_run(before, "1 end");
        playing_run(after, "1 end");
        assert_true(vec3_equal(nose(before, 0), nose(after, 0)));
    }
    assert_vec3(nose(after, 0), 1410, 110, 1017);
    assert_vec3(nose_after(after, "2 end"), 1200, 110, 1346);
    ARRAY_FREE(&position);
    playing_free(before);
}

TEST(a_part_that_is_removed_stays_as_it_is_while_its_group_turns_on)
{
    Playing *playing = playing_among(
        CUBOID(2, "990,100,1000", "20,20,400", "moveable: true")
            CUBOID(3, "990,200,1000", "20,20,400", "moveable: true")
                GROUP(1, "members: [2, 3], pivot: [1000,0,1000]") TURNING(
                    "TURN (0,90,0) REMOVE (2) TURN (0,90,0) LOOP (9) WAIT AGAIN INCLUDE (1) TURN (0,90,0)"));
    playing_run(playing, "6 end");
    assert_vec3(nose(playing, 0), 1400, 110, 1000);
    assert_vec3(nose(playing, 1), 1000, 210, 600);
    playing_run(playing, "12 end");
    assert_vec3(nose(playing, 0), 600, 110, 1000);
    assert_vec3(nose(playing, 1), 600, 210, 1000);
    playing_free(playing);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_player_slides_along_a_diagonal_wall_and_not_round_its_box),
        cmocka_unit_test(a_seam_in_a_diagonal_wall_does_not_stop_a_slide),
        cmocka_unit_test(a_ball_that_has_turned_falls_all_the_way_to_the_ground),
        cmocka_unit_test(a_slab_is_walked_up_and_down_if_it_is_no_steeper_than_45_degrees),
        cmocka_unit_test(round_shapes_are_solid_as_they_look),
        cmocka_unit_test(a_pyramid_is_its_box_unless_the_world_has_true_shapes),
        cmocka_unit_test(a_sensor_sees_past_a_turned_wall_and_watches_the_way_that_it_is_turned),
        cmocka_unit_test(the_following_camera_is_drawn_in_by_a_turned_wall_and_not_by_its_box),
        cmocka_unit_test(distance_is_to_the_turned_shape),
        cmocka_unit_test(turns_go_about_the_pivot_in_the_sense_of_rot),
        cmocka_unit_test(seventy_two_turns_of_five_degrees_end_exactly_where_they_began),
        cmocka_unit_test(a_turn_is_drawn_on_its_arc_between_frames),
        cmocka_unit_test(a_turn_stops_at_the_first_thing_in_its_way_and_tells_it),
        cmocka_unit_test(a_door_that_fills_its_frame_swings_in_it),
        cmocka_unit_test(a_move_stops_at_a_diagonal_wall_and_not_at_its_box),
        cmocka_unit_test(a_platform_carries_and_turns_the_player),
        cmocka_unit_test(a_turning_wall_pushes_the_player_before_it),
        cmocka_unit_test(face_turns_to_the_player_or_an_object_and_keeps_level),
        cmocka_unit_test(objects_that_steer_face_the_way_that_they_go),
        cmocka_unit_test(a_plane_banks_into_a_turn),
        cmocka_unit_test(what_is_in_a_turned_group_moves_and_turns_in_its_frame),
        cmocka_unit_test(each_instance_turns_its_own_copy_in_its_own_frame),
        cmocka_unit_test(a_part_that_turns_by_itself_goes_round_with_its_group),
        cmocka_unit_test(a_saved_position_goes_on_turning_and_a_new_game_starts_unturned),
        cmocka_unit_test(a_part_that_is_removed_stays_as_it_is_while_its_group_turns_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
