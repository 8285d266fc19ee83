/* Where the 1991 runner's player and sensors went wrong, and what happens here instead. */
#include "support/game_driver.h"

#include <string.h>

#define BOUNCING "slide: false\n"
#define COUNTS_HITS FCL("ADD (1,V30)")
#define SENSOR(id, pos, rest) SHAPE(id, sensor, "pos: [" pos "], range: 5000, " rest)

TEST(a_move_begun_close_to_a_face_is_a_bump)
{
    Playing *playing =
        PLAYING(BOUNCING, AREA_ENTERED_AT("pos: [4000,0,4495]"), OBJECTS, WALL_AHEAD(2, COUNTS_HITS));
    assert_contains(playing_run(playing, "2 key O\n2 end"), "2: V15=79 V30=1 sound=2\n");
    playing_free(playing);
}

TEST(or_a_climb)
{
    Playing *playing = PLAYING(BOUNCING, ONE_AREA, OBJECTS, CUBOID(2, "3900,0,4005", "200,30,200", ""));
    assert_vec3(eye_after(playing, "2 key O\n2 end"), 4000, 320, 4006);
}

TEST(a_rebound_or_a_ledge_stays_in_the_area)
{
    Playing *playing = PLAYING(BOUNCING, AREA_ENTERED_AT("pos: [4000,0,2]"), OBJECTS,
                               CUBOID(2, "3900,0,15", "200,500,200", ""));
    assert_vec3(eye_after(playing, "1 key O\n1 end"), 4000, 290, 0);
    playing = PLAYING(BOUNCING, AREA_ENTERED_AT("pos: [4000,100,20]"), OBJECTS,
                      CUBOID(2, "3900,0,5", "200,100,200", ""));
    assert_int_equal(eye_after(playing, "1-2 key K\n2 end").z, 0);
}

TEST(a_player_outside_the_area_still_collides)
{
    Playing *playing = PLAYING(BOUNCING, AREA_ENTERED_AT("pos: [4000,0,-15]"), OBJECTS,
                               CUBOID(2, "3900,0,5", "200,500,200", COUNTS_HITS));
    assert_int_equal(variable_after(playing, "1 key O\n1 end", 30), 1);
}

TEST(walking_along_the_far_edge_of_a_top_does_not_stick)
{
    Playing *playing =
        PLAYING(AREA_ENTERED_AT("pos: [4000,100,4100]"), OBJECTS, CUBOID(2, "3900,0,3900", "120,100,200", ""),
                CUBOID(3, "4020,0,3900", "900,100,200", ""));
    assert_vec3(eye_after(playing, "1-3 key J\n3 end"), 4120, 390, 4100);
}

TEST(settling_finds_a_top_one_unit_above_the_feet)
{
    assert_vec3(eye_after(PLAYING(ONE_AREA, OBJECTS, CUBOID(2, "3900,0,3900", "200,1,200", "")), "1 end"),
                4000, 291, 4000);
}

TEST(feet_below_the_floor_are_no_fall)
{
    Playing *playing = PLAYING("safe_fall: 0\n", AREA_ENTERED_AT("pos: [4000,-10,4000]"), "  scale: 2\n");
    assert_int_equal(variable_after(playing, "1 end", 10), 0);
}

TEST(an_entrance_s_angles_are_brought_into_range)
{
    Playing *playing = PLAYING(AREA_ENTERED_AT("pos: [4000,0,4000], rot: [-10,727,3]"));
    assert_contains(playing_run(playing, "1 end"), "V3=350 V4=5 V7=");
    playing_free(playing);
}

TEST(a_mode_that_does_not_exist_leaves_the_player_walking)
{
    Playing *playing = PLAYING(EVERY_FRAME("SET (7,V6) MODE (4)"), ONE_AREA, OBJECTS, WALL_AHEAD(2, ""));
    assert_vec3(eye_after(playing, "1-20 key O\n21 key R\n21 end"), 4000, 290, 4480);
}

TEST(a_held_button_fires_once_while_the_game_runs_on)
{
    Playing *playing =
        PLAYING(EVERY_FRAME("SET (15,V20) ADD (1,V31)"), ONE_AREA, OBJECTS, WALL_AHEAD(2, COUNTS_HITS));
    assert_contains(playing_run(playing, "2-9 left 160 99\n9 end"), "V31=9");
    assert_int_equal(playing_variable(playing, 30), 1);
    playing_run(playing, "2 left 160 99\n4-7 key SPACE\n7 end");
    assert_int_equal(playing_variable(playing, 30), 4);
    playing_free(playing);
}

TEST(aiming_follows_a_view_that_a_script_has_turned)
{
    Playing *playing =
        PLAYING(EVERY_FRAME("SET (0,V4)"), AREA_ENTERED_AT("pos: [4000,0,4000], rot: [0,180,0]"), OBJECTS,
                WALL_AHEAD(2, COUNTS_HITS));
    assert_int_equal(variable_after(playing, "3 key SPACE\n3 end", 30), 1);
}

TEST(a_sensor_s_beam_is_drawn_but_not_heard_while_the_player_moves)
{
    Playing *playing =
        PLAYING(ONE_AREA, OBJECTS, SENSOR(2, "4000,290,6000", "effect: shoot, speed: 2, shades: [5,77]"));
    assert_null(strstr(playing_run(playing, "1-4 key O\n4 end"), "sound"));
    assert_int_equal(playing_variable(playing, 11), 3);
    assert_int_equal(playing_pixel(playing, 0, 0), 77);
    assert_int_equal(playing_pixel(playing, 319, 199), 77);
    playing_free(playing);
}

TEST(any_number_of_keys_act_and_the_last_one_not_forgotten_is_reported)
{
    Playing *playing = PLAYING(ONE_AREA);
    assert_contains(playing_run(playing, "2-5 key O\n3-5 key J\n4-5 key C\n5 end"),
                    "2: V2=4040 V15=79\n3: V0=4040 V2=4080 V15=74\n4: V0=4080 V2=4120\n5: V0=4120 V2=4160\n");
    assert_false(game_overlay(playing->game).cross_hair);
    playing_free(playing);
}

TEST(an_object_with_a_large_number_can_be_shot_and_activated)
{
    Playing *playing = PLAYING(ONE_AREA, OBJECTS, WALL_AHEAD(3000, COUNTS_HITS));
    assert_int_equal(variable_after(playing, "2 key SPACE\n3 key A\n3 end", 30), 2);
}

TEST(any_number_of_sensors_work)
{
    Text sensors = { 0 };
    for (int i = 1; i <= 9; i++)
        text_print(&sensors, "  - {id: %d, type: sensor, pos: [%d,100,4300], speed: 1}\n", i, 3800 + 40 * i);
    assert_int_equal(variable_after(PLAYING(ONE_AREA, OBJECTS, sensors.items), "2 end", 14), 9);
    ARRAY_FREE(&sensors);
}

TEST(no_sensor_sees_through_a_wall)
{
    Playing *playing = PLAYING(ONE_AREA, OBJECTS, SENSOR(2, "4000,100,3000", "speed: 1"),
                               SENSOR(3, "4000,100,5000", "speed: 1"), WALL_AHEAD(4, ""));
    assert_contains(playing_run(playing, "3 end"), "2: V13=2 V14=1\n");
    playing_free(playing);
}

TEST(a_sensor_does_not_block_its_own_sight)
{
    Playing *playing = PLAYING(ONE_AREA, OBJECTS, SENSOR(2, "3000,100,3000", "size: [20,20,20], speed: 1"));
    assert_int_equal(variable_after(playing, "2 end", 14), 1);
}

#define SHOOTER SENSOR(2, "4000,100,3000", "effect: shoot, speed: 10")

TEST(leaving_the_area_pauses_a_sensor_s_count)
{
    Playing *playing = PLAYING(
        EVERY_FRAME("ADD (1,V30) IF V=? (V30,3) THEN GOTO (1,2) ENDIF IF V=? (V30,6) THEN GOTO (1,1) ENDIF"),
        ONE_AREA, OBJECTS, SHOOTER, ENTERED_AREA(2, "pos: [4000,0,4000]"), OBJECTS, SHOOTER);
    assert_contains(playing_run(playing, "9 end"), "8: V30=8\n9: V11=1");
    playing_free(playing);
}

TEST(a_reset_zeroes_a_sensor_s_count)
{
    Playing *playing = PLAYING(ONE_AREA, OBJECTS, SHOOTER);
    assert_contains(playing_run(playing, "4 key ESC\n9 end"), "4: V15=27\n9: V11=1");
    playing_free(playing);
}

TEST(a_player_put_inside_a_solid_can_walk_out)
{
    for (int slide = 0; slide <= 1; slide++) {
        Playing *playing =
            playing_new("slide: %s\n" ONE_AREA OBJECTS CUBOID(2, "3900,0,3900", "200,500,200", ""),
                        slide ? "true" : "false");
        playing_run(playing, "2-6 key O\n6 end");
        assert_vec3(playing_eye(playing), 4000, 290, 4200);
        assert_int_equal(playing_variable(playing, 12), 3);
        playing_free(playing);
    }
}

#define UPSTAIRS AREA_ENTERED_AT("pos: [4000,1016,1000]") OBJECTS CUBOID(1, "0,1000,0", "8192,16,8192", "")

TEST(a_flyer_who_begins_to_walk_near_a_floor_stands_on_it)
{
    const char *input = "2 key V\n4 key B\n6-12 key F\n14 key V\n16 key V\n18 key B\n21-23 key O";
    assert_vec3(eye_after(PLAYING(UPSTAIRS), input), 4000, 1306, 1120);
    assert_vec3(eye_after(PLAYING("slide: false\n", UPSTAIRS), input), 4000, 1306, 1120);
    assert_vec3(eye_after(PLAYING("start_mode: fly1\n", AT_THE_START("MODE (1)"), UPSTAIRS), "2-4 key O"),
                4000, 1306, 1120);
}

TEST(and_stoops_under_a_low_ceiling)
{
    Playing *playing = PLAYING("start_mode: fly1\n", UPSTAIRS, CUBOID(2, "0,1200,0", "8192,0,8192", ""));
    playing_run(playing, "2 key B\n3-4 key R");
    assert_int_equal(playing_variable(playing, 1), 1199);
    assert_int_equal(playing_variable(playing, 7), 173);
    assert_int_equal(playing_variable(playing, 12), 0);
    playing_free(playing);
}

TEST(after_mode_1_only_a_player_who_does_not_slide_hangs_in_the_air)
{
    const char *later = "start_mode: fly1\n" EVERY_FRAME("IF VAR=? (V19,6) THEN MODE (1) ENDIF")
        AREA_ENTERED_AT("pos: [4000,900,4000]");
    assert_int_equal(eye_after(PLAYING(later), "5 end").y, 290);
    assert_int_equal(eye_after(PLAYING("slide: false\n", later), "5 end").y, 920);
}

TEST(no_scale_wraps_the_player_s_height)
{
    for (int scale = 116; scale <= 255; scale += scale < 120 ? 1 : 15) {
        Playing *playing = playing_new(
            EVERY_FRAME("IF VAR=? (V19,2) THEN GOTO (1) ADD (1,V1) ENDIF") AREA_ENTERED_AT(
                "pos: [4000,0,1000]") "  scale: %d\n" OBJECTS CUBOID(1, "0,9000,3000", "8192,8000,500", ""),
            scale);
        playing_run(playing, "2-4 key O");
        assert_vec3(playing_eye(playing), 4000, 280 * scale + 10, 2979);
        assert_int_equal(playing_variable(playing, 7), 280 * scale);
        playing_free(playing);
    }
}

TEST(a_game_whose_start_is_missing_starts_at_an_entrance)
{
    const char *areas = "areas:\n- id: 255\n- id: 2\n- id: 3\n  entrances: [{id: 7, pos: [100,0,200]}]\n";
    assert_vec3(eye_after(PLAYING(areas), "1 end"), 100, 290, 200);
    assert_vec3(eye_after(PLAYING("start_area: 3\n", areas), "1 end"), 100, 290, 200);
    assert_int_equal(variable_after(PLAYING("start_area: 2\n", areas), "1 end", 8), 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_move_begun_close_to_a_face_is_a_bump),
        cmocka_unit_test(or_a_climb),
        cmocka_unit_test(a_rebound_or_a_ledge_stays_in_the_area),
        cmocka_unit_test(a_player_outside_the_area_still_collides),
        cmocka_unit_test(walking_along_the_far_edge_of_a_top_does_not_stick),
        cmocka_unit_test(settling_finds_a_top_one_unit_above_the_feet),
        cmocka_unit_test(feet_below_the_floor_are_no_fall),
        cmocka_unit_test(an_entrance_s_angles_are_brought_into_range),
        cmocka_unit_test(a_mode_that_does_not_exist_leaves_the_player_walking),
        cmocka_unit_test(a_held_button_fires_once_while_the_game_runs_on),
        cmocka_unit_test(aiming_follows_a_view_that_a_script_has_turned),
        cmocka_unit_test(a_sensor_s_beam_is_drawn_but_not_heard_while_the_player_moves),
        cmocka_unit_test(any_number_of_keys_act_and_the_last_one_not_forgotten_is_reported),
        cmocka_unit_test(an_object_with_a_large_number_can_be_shot_and_activated),
        cmocka_unit_test(any_number_of_sensors_work),
        cmocka_unit_test(no_sensor_sees_through_a_wall),
        cmocka_unit_test(a_sensor_does_not_block_its_own_sight),
        cmocka_unit_test(leaving_the_area_pauses_a_sensor_s_count),
        cmocka_unit_test(a_reset_zeroes_a_sensor_s_count),
        cmocka_unit_test(a_player_put_inside_a_solid_can_walk_out),
        cmocka_unit_test(a_flyer_who_begins_to_walk_near_a_floor_stands_on_it),
        cmocka_unit_test(and_stoops_under_a_low_ceiling),
        cmocka_unit_test(after_mode_1_only_a_player_who_does_not_slide_hangs_in_the_air),
        cmocka_unit_test(no_scale_wraps_the_player_s_height),
        cmocka_unit_test(a_game_whose_start_is_missing_starts_at_an_entrance),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
