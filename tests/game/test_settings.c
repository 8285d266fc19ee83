/* Each setting, with the value that a new world has and the one that a 1991 world is given. */
#include "support/game_driver.h"

#include <string.h>

#define LONG_WALL CUBOID(2, "0,0,4100", "8000,600,100", FCL("ADD (1,V30)"))
#define AT_AN_ANGLE AREA_ENTERED_AT("pos: [4000,0,3990], rot: [0,45,0]")
#define MOVING(step) \
    AT_THE_START("STARTANIM (1)") "%s" ANIMATOR("INCLUDE (2) LOOP (10) MOVE (" step ") AGAIN") OBJECTS
#define ON_A_PLATFORM AREA_ENTERED_AT("pos: [4000,300,4000]")
#define PLATFORM CUBOID(2, "3900,200,3900", "200,100,200", "moveable: true")
#define RAM CUBOID(2, "3900,0,3850", "200,400,100", "moveable: true, " FCL("ADD (1,V30)"))

TEST(ticks_per_frame_drives_the_clock)
{
    assert_int_equal(variable_after(PLAYING(ONE_AREA), "5 end", CLOCK_VARIABLE), 10);
    assert_int_equal(variable_after(PLAYING("ticks_per_frame: 4\n", ONE_AREA), "5 end", CLOCK_VARIABLE), 20);
}

TEST(the_step_is_the_area_s_and_five_times_that_with_the_right_button)
{
    assert_int_equal(eye_after(PLAYING(ONE_AREA, "  scale: 3\n"), "1 key O\n1 end").z, 4120);
    assert_int_equal(eye_after(PLAYING(ONE_AREA, "  scale: 3\n  step: 20\n"), "1 key O\n1 end").z, 4020);
    assert_int_equal(eye_after(PLAYING(ONE_AREA), "1 key O\n1 right 9 9\n1 end").z, 4200);
}

TEST(height_is_where_the_player_starts_and_tallest_is_as_far_as_it_rises)
{
    const char *heights = "height: 100\ntallest: 200\n";
    assert_int_equal(variable_after(PLAYING(ONE_AREA), "1-9 key R\n9 end", 7), 280);
    assert_int_equal(variable_after(PLAYING(heights, ONE_AREA, "  scale: 2\n"), "1 end", 7), 200);
    assert_int_equal(variable_after(PLAYING(heights, ONE_AREA), "1-9 key R\n9 end", 7), 200);
    assert_int_equal(variable_after(PLAYING(heights, ONE_AREA), "1-9 key F\n9 end", 7), 64);
    assert_int_equal(variable_after(PLAYING("height: 400\n", ONE_AREA), "1 end", 7), 400);
}

TEST(the_player_climbs_one_square_of_the_grid)
{
    const char *input = "1-3 key O\n3 end";
    assert_int_equal(
        eye_after(PLAYING(ONE_AREA, OBJECTS, CUBOID(2, "3900,0,4050", "200,64,200", "")), input).y, 354);
    assert_int_equal(
        eye_after(PLAYING(ONE_AREA, OBJECTS, CUBOID(2, "3900,0,4050", "200,65,200", "")), input).y, 290);
    assert_int_equal(
        eye_after(PLAYING("climb: 63\n", ONE_AREA, OBJECTS, CUBOID(2, "3900,0,4050", "200,64,200", "")),
                  input)
            .y,
        290);
}

TEST(an_object_of_any_size_can_be_activated_unless_there_is_a_limit)
{
    assert_int_equal(variable_after(PLAYING(ONE_AREA, OBJECTS, LONG_WALL), "2 key A\n2 end", 30), 1);
    assert_int_equal(variable_after(PLAYING("largest_activated: 1000\n", ONE_AREA, OBJECTS, LONG_WALL),
                                    "2 key A\n2 end", 30),
                     0);
}

static Rect extent_of_a_square(const char *settings)
{
    Playing *playing = PLAYING(settings, ONE_AREA, OBJECTS,
                               SHAPE(2, rectangle, "pos: [3800,90,5000], size: [400,400,0], shades: [7,7]"));
    playing_run(playing, "1 end");
    playing_pixel(playing, 0, 0);
    Rect view = playing->world.view, extent = { 0 };
    for (int x = 0; x < SCREEN_WIDTH; x++)
        extent.width += playing->screen[view.height / 2 * SCREEN_WIDTH + x] == 7;
    for (int y = 0; y < SCREEN_HEIGHT; y++)
        extent.height += playing->screen[y * SCREEN_WIDTH + view.width / 2] == 7;
    playing_free(playing);
    return extent;
}

TEST(the_projection_is_70_degrees_in_true_proportions_or_as_in_1991)
{
    Rect natural = extent_of_a_square(""), dos = extent_of_a_square("projection: dos\nview: [0,0,256,128]\n");
    assert_in_range(natural.width, 91, 92); /* 0.4 x 160 / tan 35 */
    assert_in_range(natural.height, 76, 77);
    assert_in_range(extent_of_a_square("fov: 90\n").width, 63, 65);
    assert_in_range(dos.width, 76, 77); /* 0.4 x 190.5 */
    assert_in_range(dos.height, 56, 57);
    assert_in_range(
        extent_of_a_square("projection: scaled\nprojection_scales: [72,54,24]\nview: [0,0,256,128]\n").width,
        152, 153);
}

static bool bar_shows_after_a_step(const char *settings)
{
    Playing *playing = playing_new(
        "%sinstruments: [{type: horizontal bar, rect: [8,8,50,4], variable: 30, paper: 7}]\n" ONE_AREA,
        settings);
    playing_run(playing, "2 key O\n2 end");
    bool shows = playing_pixel(playing, 30, 9) == 7;
    playing_free(playing);
    return shows;
}

TEST(a_bar_over_the_view_stays_on_top_or_is_wiped_as_in_1991)
{
    assert_true(bar_shows_after_a_step(""));
    assert_false(bar_shows_after_a_step("instruments_on_top: false\n"));
}

TEST(sliding_keeps_all_the_motion_along_a_wall_and_bumps_once)
{
    Playing *playing = PLAYING(AT_AN_ANGLE, OBJECTS, LONG_WALL);
    const char *bump = strstr(playing_run(playing, "1-20 key O\n20 end"), "sound=2");
    require(bump);
    assert_null(strstr(bump + 1, "sound"));
    assert_vec3(playing_eye(playing), 4000 + 20 * 28, 290, 4079);
    assert_int_equal(playing_variable(playing, 30), 17);
    playing_free(playing);
    assert_true(
        eye_after(PLAYING("slide: false\n", AT_AN_ANGLE, OBJECTS, LONG_WALL), "1-20 key O\n20 end").x < 4300);
}

TEST(sliding_passes_the_joints_of_a_wall_and_stops_in_a_corner)
{
    Playing *playing =
        PLAYING(AREA_ENTERED_AT("pos: [4000,0,4095], rot: [0,45,0]"), OBJECTS,
                CUBOID(2, "3900,0,4100", "120,600,100", ""), CUBOID(3, "4020,0,4100", "900,600,100", ""),
                CUBOID(4, "4500,0,3000", "100,600,1100", ""));
    Vec3 eye = eye_after(playing, "1-40 key O\n40 end");
    assert_in_range(eye.x, 4479, 4489);
    assert_in_range(eye.z, 4079, 4089);
}

TEST(a_platform_carries_the_player_up_down_and_along)
{
    assert_vec3(eye_after(playing_new(MOVING("0,50,0") PLATFORM, ON_A_PLATFORM), "12 end"), 4000, 1090, 4000);
    assert_vec3(eye_after(playing_new(MOVING("0,-15,0") PLATFORM, ON_A_PLATFORM), "10 end"), 4000, 440, 4000);
    assert_vec3(eye_after(playing_new(MOVING("30,5,-20") PLATFORM, ON_A_PLATFORM), "12 end"), 4300, 640,
                3800);
    assert_vec3(eye_after(playing_new("carry: false\n" MOVING("0,50,0") PLATFORM, ON_A_PLATFORM), "12 end"),
                4000, 290, 4000);
}

TEST(a_lift_that_rises_through_the_feet_picks_the_player_up)
{
    Playing *playing = playing_new(MOVING("0,50,0") CUBOID(2, "3900,0,3900", "200,20,200", "moveable: true")
                                       CUBOID(3, "3000,0,3000", "2000,300,2000", ""),
                                   ON_A_PLATFORM);
    assert_vec3(eye_after(playing, "12 end"), 4000, 810, 4000);
}

TEST(a_wall_sweeps_the_player_off_a_platform_that_passes_under_it)
{
    Playing *playing =
        playing_new(MOVING("0,0,40") PLATFORM CUBOID(3, "3000,400,4100", "2000,300,50", ""), ON_A_PLATFORM);
    assert_vec3(eye_after(playing, "12 end"), 4000, 290, 4089);
}

TEST(a_moving_object_pushes_the_player_and_feels_it)
{
    Playing *playing = playing_new(MOVING("0,0,30") RAM, ONE_AREA);
    playing_run(playing, "12 end");
    assert_vec3(playing_eye(playing), 4000, 290, 4261);
    assert_int_equal(playing_variable(playing, 12), 0);
    assert_int_equal(playing_variable(playing, 30), 9);
    playing_free(playing);
    assert_vec3(eye_after(playing_new("carry: false\n" MOVING("0,0,30") RAM, ONE_AREA), "12 end"), 4000, 290,
                4000);
}

TEST(a_player_pushed_against_a_wall_is_crushed_and_not_pushed_through)
{
    Playing *playing = playing_new(MOVING("0,0,30") RAM CUBOID(3, "3000,0,4100", "2000,400,0", ""), ONE_AREA);
    playing_run(playing, "12 end");
    assert_vec3(playing_eye(playing), 4000, 290, 4089);
    assert_true(playing_variable(playing, 12) > 0);
    playing_free(playing);
}

static Playing *playing_in_version(int version, const char *text)
{
    Text whole = { 0 };
    text_print(&whole, "vrstudio: %d\n%s", version, text);
    Playing *playing = playing_of(world_from_text(whole.items));
    ARRAY_FREE(&whole);
    return playing;
}

#define BULLET(size, script)                                             \
    EVERY_FRAME("STARTANIM (1) GETXPOS (V31,2) GETZPOS (V32,2)")         \
    ONE_AREA ANIMATOR("INCLUDE (2) " script)                             \
        OBJECTS CUBOID(1, "0,0,3000", "8192,8192,0", FCL("ADD (1,V35)")) \
            CUBOID(2, "2000,0,1000", size, "moveable: true")

TEST(move_stops_at_a_thin_wall_and_slides_along_it_or_jumps_it_as_in_1991)
{
    const char *world = BULLET("16,16,16", "MOVE (10,0,900)");
    assert_int_equal(variable_after(playing_in_version(1, world), "6 end", 32), 3700);
    assert_int_equal(variable_after(playing_in_version(2, world), "6 end", 32), 2984);
    assert_int_equal(variable_after(playing_in_version(2, world), "6 end", 31), 2030);
    assert_int_equal(variable_after(playing_in_version(2, world), "6 end", 35), 1);
    assert_int_equal(variable_after(playing_in_version(2, BULLET("16,16,0", "MOVE (0,0,1000)")), "9 end", 32),
                     2999);
}

TEST(moveto_jumps_in_any_world)
{
    assert_int_equal(
        variable_after(playing_in_version(2, BULLET("16,16,16", "MOVETO (0,0,5000)")), "2 end", 32), 5000);
}

/* Group 6 lists 2 again beside group 5, which holds it; and 5 and 6 hold each other. */
#define NESTED(script)                                                                          \
    AT_THE_START(script)                                                                        \
    ONE_AREA ANIMATOR("INCLUDE (6) MOVE (8,0,0) GETXPOS (V30,3)")                               \
        OBJECTS CUBOID(2, "500,0,0", "9,9,9", "moveable: true")                                 \
            CUBOID(3, "100,0,0", "9,9,9", "moveable: true") SHAPE(5, group, "members: [2,6,3]") \
                SHAPE(6, group, "members: [2,5]")

TEST(commands_reach_each_member_of_groups_within_groups_once_or_do_not_look_as_in_1991)
{
    static const struct {
        const char *world;
        int32_t by_version[2];
    } cases[] = {
        { NESTED("TOGVIS (6) IF INVIS? (2) THEN ADD (1,V30) ENDIF IF INVIS? (3) THEN ADD (2,V30) ENDIF"),
          { 1, 3 } },
        { NESTED("DESTROY (3) IF DESTROYED? (6) THEN ADD (1,V30) ENDIF"), { 0, 1 } },
        { NESTED("GETXPOS (V30,6)"), { 500, 100 } },
        { NESTED("STARTANIM (1)"), { 100, 108 } },
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        for (int version = 1; version <= 2; version++)
            assert_int_equal(variable_after(playing_in_version(version, cases[i].world), "3 end", 30),
                             cases[i].by_version[version - 1]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ticks_per_frame_drives_the_clock),
        cmocka_unit_test(the_step_is_the_area_s_and_five_times_that_with_the_right_button),
        cmocka_unit_test(height_is_where_the_player_starts_and_tallest_is_as_far_as_it_rises),
        cmocka_unit_test(the_player_climbs_one_square_of_the_grid),
        cmocka_unit_test(an_object_of_any_size_can_be_activated_unless_there_is_a_limit),
        cmocka_unit_test(the_projection_is_70_degrees_in_true_proportions_or_as_in_1991),
        cmocka_unit_test(a_bar_over_the_view_stays_on_top_or_is_wiped_as_in_1991),
        cmocka_unit_test(sliding_keeps_all_the_motion_along_a_wall_and_bumps_once),
        cmocka_unit_test(sliding_passes_the_joints_of_a_wall_and_stops_in_a_corner),
        cmocka_unit_test(a_platform_carries_the_player_up_down_and_along),
        cmocka_unit_test(a_lift_that_rises_through_the_feet_picks_the_player_up),
        cmocka_unit_test(a_wall_sweeps_the_player_off_a_platform_that_passes_under_it),
        cmocka_unit_test(a_moving_object_pushes_the_player_and_feels_it),
        cmocka_unit_test(a_player_pushed_against_a_wall_is_crushed_and_not_pushed_through),
        cmocka_unit_test(move_stops_at_a_thin_wall_and_slides_along_it_or_jumps_it_as_in_1991),
        cmocka_unit_test(moveto_jumps_in_any_world),
        cmocka_unit_test(commands_reach_each_member_of_groups_within_groups_once_or_do_not_look_as_in_1991),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
