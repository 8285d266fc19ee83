/* FOLLOW, CHASE, DRIFT and CAMERA, as a world's scripts use them. A frame is a 25th of a second. */
#include "support/game_driver.h"
#include "vrstudio/fcl/kit16.h"

#define TRACK(rest) "  tracks: [{id: 1, " rest "}]\n"
#define CORNER TRACK("points: [[1000,0,1000], [2000,0,1000], [2000,0,1500]]")
#define BOX CUBOID(2, "950,500,950", "100,100,100", "moveable: true")
#define MOVING(text) ANIMATOR("INCLUDE (2) " text)
#define STARTED AT_THE_START("STARTANIM (1)") ONE_AREA OBJECTS BOX
#define UNTIL_ARRIVED " ADDVAR (1,V40) IF ARRIVED? THEN ELSE RESTART ENDIF"

/* Plays the frames and returns the middle of the base of the box, as drawn in one more. */
static Vec3 box_after(Playing *playing, int frames)
{
    Viewpoint view;
    for (int i = 0; i < frames; i++)
        game_frame(playing->game, &(GameInput){ 0 });
    const Scene *scene = game_scene(playing->game, MOMENT_LATEST, &view);
    return vec3_add(fine_to_units(scene->items.items[0].pos), vec3(50, 0, 50));
}

static Viewpoint view_after(Playing *playing, int frames)
{
    Viewpoint view;
    box_after(playing, frames);
    game_scene(playing->game, MOMENT_LATEST, &view);
    view.eye = fine_to_units(view.eye);
    return view;
}

TEST(an_open_track_is_followed_at_its_speed_and_offset_and_back_again)
{
    Playing *playing =
        PLAYING(STARTED, CORNER,
                MOVING("OFFSET (0,64,8) LOOP (100) FOLLOW (1,500) AGAIN START FOLLOW (1,-250) RESTART"));
    assert_vec3(box_after(playing, 2), 1000, 64, 1008);
    assert_vec3(box_after(playing, 25), 1500, 64, 1008);
    assert_vec3(box_after(playing, 35), 2000, 64, 1208);
    assert_vec3(box_after(playing, 39), 2000, 64, 1508);
    assert_vec3(box_after(playing, 10), 2000, 64, 1408);
    playing_free(playing);
}

TEST(without_a_speed_it_takes_one_point_a_frame_and_follow_0_starts_afresh)
{
    Playing *playing = PLAYING(STARTED, CORNER, MOVING("LOOP (4) FOLLOW (1) AGAIN FOLLOW (0) FOLLOW (1)"));
    assert_vec3(box_after(playing, 2), 1000, 0, 1000);
    assert_vec3(box_after(playing, 1), 2000, 0, 1000);
    assert_vec3(box_after(playing, 1), 2000, 0, 1500);
    assert_vec3(box_after(playing, 1), 2000, 0, 1500);
    assert_vec3(box_after(playing, 1), 1000, 0, 1000);
    playing_free(playing);
}

TEST(a_missing_track_or_quarry_is_reported_and_counts_as_arrival)
{
    Playing *playing = PLAYING(STARTED, MOVING("CHASE (0,0,77) START FOLLOW (9,100)" UNTIL_ARRIVED));
    assert_vec3(box_after(playing, 9), 1000, 500, 1000);
    assert_int_equal(playing_variable(playing, 40), 1);
    assert_contains(game_report(playing->game, 0)->error.message, "no object 77 to chase");
    assert_contains(game_report(playing->game, 1)->error.message, "no track 9 in area 1");
    playing_free(playing);
}

TEST(a_chaser_keeps_its_offset_or_distance_exactly_softly_or_at_a_top_speed)
{
    static const struct {
        const char *fcl;
        Vec3 place;
    } cases[] = {
        { "OFFSET (300,40,0) CHASE (0,0)", { { 4300, 40, 4000 } } },
        { "CHASE (0,50)", { { 3250, 125, 3250 } } },
        { "CHASE (500,0,3)", { { 1000, 0, 2550 } } },
        { "OFFSET (0,500,0) TOPSPEED (250) CHASE (0,0,3)", { { 1000, 500, 1010 } } },
        { "CHASE (0,0,3)", { { 1000, 0, 2950 } } }, /* it cannot enter its quarry */
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Playing *playing =
            playing_new(STARTED CUBOID(3, "950,0,3000", "100,100,100", "") MOVING("%s"), cases[i].fcl);
        assert_vec3(box_after(playing, 2), cases[i].place.x, cases[i].place.y, cases[i].place.z);
        playing_free(playing);
    }
}

TEST(a_drift_obeys_velocity_gravity_friction_top_speed_and_planes)
{
    static const struct {
        const char *fcl;
        Vec3 after_a_second;
    } cases[] = {
        { "VELOCITY (7,0,-300)", { { 1007, 500, 700 } } },
        { "VELOCITY (0,100,0) ACCEL (0,-400,0)", { { 1000, 400, 1000 } } },
        { "VELOCITY (1000,0,0) FRICTION (100)", { { 1636, 500, 1000 } } },
        { "VELOCITY (3000,0,4000) TOPSPEED (500)", { { 1300, 500, 1400 } } },
        { "VELOCITY (1000,0,-1000) BOUNCEX (1549,50) BOUNCEZ (451,100)", { { 1249, 500, 1001 } } },
        { "VELOCITY (-2000,0,0) BOUNCE (25)", { { 310, 500, 1000 } } },
        { "ACCEL (0,-9000,0)", { { 1000, 0, 1000 } } },
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Playing *playing = playing_new(STARTED MOVING("%s START DRIFT RESTART"), cases[i].fcl);
        Vec3 expected = cases[i].after_a_second;
        assert_vec3(box_after(playing, 26), expected.x, expected.y, expected.z);
        playing_free(playing);
    }
}

TEST(a_bounce_collides_with_the_obstacle_and_clears_the_flag_until_the_ball_is_at_rest)
{
    Playing *playing = PLAYING(
        STARTED, CUBOID(3, "0,200,0", "2000,0,2000", FCL("IF COLLIDED? THEN SETVAR (1,V41) ENDIF")),
        MOVING("ACCEL (0,-1600,0) BOUNCE (50) START IF DRIFT THEN ELSE ADDVAR (1,V42) ENDIF" UNTIL_ARRIVED));
    box_after(playing, 15);
    assert_int_equal(playing_variable(playing, 41) + playing_variable(playing, 42), 0);
    box_after(playing, 2);
    assert_int_equal(playing_variable(playing, 41), 1);
    assert_int_equal(playing_variable(playing, 42), 1);
    assert_vec3(box_after(playing, 100), 1000, 200, 1000);
    assert_in_range(playing_variable(playing, 42), 4, 6);
    assert_in_range(playing_variable(playing, 40), 40, 50);
    playing_free(playing);
}

TEST(an_orbit_keeps_its_radius_to_one_percent_for_ten_turns)
{
    Playing *playing =
        PLAYING(STARTED, MOVING("ATTRACT (1600,550,1000,2400,300) VELOCITY (0,0,600) START DRIFT RESTART"));
    int turns = 0;
    for (int32_t frame = 0, last_z = 0; frame < 1600; frame++) {
        Vec3 at = vec3_sub(box_after(playing, 1), vec3(1600, 500, 1000));
        assert_in_range(at.x * at.x + at.y * at.y + at.z * at.z, 594 * 594, 606 * 606);
        turns += last_z < 0 && at.z >= 0;
        last_z = at.z;
    }
    assert_int_equal(turns, 10);
    playing_free(playing);
}

TEST(a_camera_faces_along_its_track_banks_into_a_turn_and_gives_the_view_back)
{
    Playing *playing = PLAYING(STARTED, CORNER, ANIMATOR("CAMERA (2) START FOLLOW (1,500)" UNTIL_ARRIVED));
    Viewpoint view = view_after(playing, 12);
    assert_vec3(view.eye, 1200, 0, 1000);
    assert_int_equal(angle_to_degrees(view.yaw), 90);
    assert_int_equal(view.roll, 0);
    assert_vec3(playing_eye(playing), 4000, 290, 4000);
    view = view_after(playing, 40);
    assert_int_equal(angle_to_degrees(view.yaw), 45);
    assert_in_range(angle_to_degrees(view.roll), 20, 45); /* to the left */
    assert_vec3(view_after(playing, 30).eye, 4000, 290, 4000);
    playing_free(playing);
}

TEST(a_chasing_camera_looks_at_the_player_until_its_animator_is_stopped)
{
    Playing *playing = PLAYING(
        STARTED, ANIMATOR("CAMERA (1) OFFSET (0,890,0) LOOP (5) CHASE (600,0) AGAIN STOPANIM (1) WAIT"));
    Viewpoint view = view_after(playing, 3);
    assert_vec3(view.eye, 4000, 890, 3400);
    assert_int_equal(angle_to_degrees(view.pitch), 45);
    assert_vec3(view_after(playing, 5).eye, 4000, 290, 4000);
    playing_free(playing);
}

TEST(the_most_extreme_values_leave_everything_in_the_area)
{
    static const int32_t extremes[] = { INT16_MIN, -1, 0, 1, INT16_MAX };
    static const char *const commands[] = {
        "VELOCITY (V30,V31,V32)",
        "ACCEL (V33,V34,V35)",
        "ATTRACT (V31,V33,V35,V36,V37)",
        "FRICTION (V38)",
        "TOPSPEED (V39)",
        "BOUNCE (V30)",
        "BOUNCEY (V32,V34)",
        "OFFSET (V36,V38,V31)",
        "CAMERA (V37)",
        "LOOP (9) DRIFT AGAIN",
        "CHASE (V33,V39)",
        "FOLLOW (1,V35)",
        "FOLLOW (1)",
    };
    Random random = { 13 };
    for (int world = 0; world < 200; world++) {
        Text fcl = { 0 };
        for (int variable = 30; variable < 40; variable++)
            text_print(&fcl, "SETVAR (%d,V%d) ", extremes[random_between(&random, 0, 4)], variable);
        for (int i = 0; i < 12; i++)
            text_print(&fcl, "%s ", commands[random_between(&random, 0, COUNT_OF(commands) - 1)]);
        Playing *playing = playing_new(
            STARTED TRACK("smooth: true, points: [[-32768,0,32767], [32767,32767,-32768], [0,0,0], [0,0,0]]")
                MOVING("%s DRIFT RESTART"),
            fcl.items);
        Vec3 foot = box_after(playing, 60);
        assert_true(box_contains((Box){ vec3(50, 0, 50), vec3(8141, 8091, 8141) }, (Box){ foot, foot }));
        ARRAY_FREE(&fcl);
        playing_free(playing);
    }
}

TEST(no_opcode_of_1991_decodes_to_a_motion_command)
{
    for (int opcode = 0; opcode <= UINT8_MAX; opcode++) {
        FclCode code = kit16_decode((const uint8_t[]){ 1, (uint8_t)opcode, 0, 0 }, 2);
        const FclCommand *command = code.instructions.items[0].command;
        assert_true(!command || command->opcode < OP_ACCEL);
        fcl_free(&code);
    }
}

TEST(a_blocked_follower_waits_and_goes_on_at_its_own_speed)
{
    Playing *playing = PLAYING(
        AT_THE_START("STARTANIM (1) LOOP (150) WAIT AGAIN INVIS (3)") ONE_AREA OBJECTS BOX,
        CUBOID(3, "1500,0,900", "10,200,200", ""), CORNER, MOVING("START FOLLOW (1,500)" UNTIL_ARRIVED));
    Vec3 place = box_after(playing, 149);
    assert_vec3(place, 1450, 0, 1000);
    for (int frame = 0; frame < 60; frame++) {
        Vec3 next = box_after(playing, 1);
        assert_true(vec3_distance(place, next) <= 20);
        place = next;
    }
    assert_vec3(place, 2000, 0, 1500);
    playing_free(playing);
}

TEST(a_follower_is_not_held_by_a_slab_that_it_scrapes_or_by_the_edge_of_the_area)
{
    Playing *playing =
        PLAYING(STARTED, CUBOID(3, "0,0,0", "4000,8,4000", ""), TRACK("points: [[1000,0,1000], [0,0,1000]]"),
                MOVING("START FOLLOW (1,500)" UNTIL_ARRIVED));
    assert_vec3(box_after(playing, 70), 50, 8, 1000);
    assert_int_equal(playing_variable(playing, 40), 51);
    playing_free(playing);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_open_track_is_followed_at_its_speed_and_offset_and_back_again),
        cmocka_unit_test(without_a_speed_it_takes_one_point_a_frame_and_follow_0_starts_afresh),
        cmocka_unit_test(a_missing_track_or_quarry_is_reported_and_counts_as_arrival),
        cmocka_unit_test(a_chaser_keeps_its_offset_or_distance_exactly_softly_or_at_a_top_speed),
        cmocka_unit_test(a_drift_obeys_velocity_gravity_friction_top_speed_and_planes),
        cmocka_unit_test(a_bounce_collides_with_the_obstacle_and_clears_the_flag_until_the_ball_is_at_rest),
        cmocka_unit_test(an_orbit_keeps_its_radius_to_one_percent_for_ten_turns),
        cmocka_unit_test(a_camera_faces_along_its_track_banks_into_a_turn_and_gives_the_view_back),
        cmocka_unit_test(a_chasing_camera_looks_at_the_player_until_its_animator_is_stopped),
        cmocka_unit_test(the_most_extreme_values_leave_everything_in_the_area),
        cmocka_unit_test(no_opcode_of_1991_decodes_to_a_motion_command),
        cmocka_unit_test(a_blocked_follower_waits_and_goes_on_at_its_own_speed),
        cmocka_unit_test(a_follower_is_not_held_by_a_slab_that_it_scrapes_or_by_the_edge_of_the_area),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
