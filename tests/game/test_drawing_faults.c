/* Where the 1991 runner's screen went wrong, and what a game shows here instead. */
#include "support/game_driver.h"

#include <string.h>

#define ALL_IN(shade) "shades: [" #shade "," #shade "," #shade "," #shade "," #shade "," #shade "]"
#define COLORED_AREA(entrance) AREA_ENTERED_AT(entrance) "  sky: 11\n  ground: 12\n"
#define PANEL(instrument) "view: [0,0,320,160]\ninstruments: [{ink: 1, paper: 2, " instrument "}]\n"

static Playing *after_a_frame(Playing *playing)
{
    playing_run(playing, "1 end");
    playing_pixel(playing, 0, 0);
    return playing;
}

static int pixels_in(const Playing *playing, uint8_t entry)
{
    int count = 0;
    for (int i = 0; i < SCREEN_PIXELS; i++)
        count += playing->screen[i] == entry;
    return count;
}

static bool cell_shows(const Playing *playing, int left, int top, char character)
{
    const Glyph *glyph = font_glyph(playing_font(), (uint32_t)character);
    for (int i = 0; i < 64; i++)
        if (playing->screen[(top + i / 8) * SCREEN_WIDTH + left + i % 8] !=
            (glyph->rows[i / 8] << i % 8 & 0x80 ? 1 : 2))
            return false;
    return true;
}

static void assert_panel_reads(const Playing *playing, int top, const char *text)
{
    for (int i = 0; text[i]; i++)
        assert_true(cell_shows(playing, 8 * i, top, text[i]));
}

TEST(every_object_and_sensor_is_drawn)
{
    Text objects = { 0 };
    for (int i = 1; i <= 70; i++)
        text_print(
            &objects,
            "  - {id: %d, type: sensor, effect: shoot, range: 9000, pos: [%d,400,5000], shades: [7,0]}\n", i,
            3640 + 10 * i);
    Playing *playing = after_a_frame(
        PLAYING(ONE_AREA, OBJECTS, objects.items, CUBOID(99, "4000,0,5000", "99,99,99", ALL_IN(9))));
    assert_int_equal(pixels_in(playing, 7), 70);
    assert_true(pixels_in(playing, 9) > 0);
    playing_free(playing);
    ARRAY_FREE(&objects);
}

TEST(of_overlapping_objects_the_nearest_surface_shows)
{
    Playing *playing = after_a_frame(PLAYING(
        ONE_AREA, OBJECTS, CUBOID(2, "3950,240,4400", "100,100,900", ALL_IN(7)), WALL_AHEAD(3, ALL_IN(9))));
    assert_int_equal(playing_pixel(playing, 160, 100), 7);
    assert_int_equal(playing_pixel(playing, 220, 100), 9);
    playing_free(playing);
}

TEST(what_is_straight_ahead_is_in_the_middle_at_any_turn)
{
    Playing *playing = after_a_frame(PLAYING(
        "projection: dos\nview: [0,0,256,128]\n", AREA_ENTERED_AT("pos: [4000,0,4000], rot: [0,45,35]"),
        OBJECTS, SHAPE(2, sensor, "effect: shoot, range: 9000, pos: [6000,290,6000], shades: [7,0]")));
    assert_int_equal(playing_pixel(playing, 127, 64), 7);
    playing_free(playing);
}

TEST(an_empty_area_is_all_sky_and_ground_at_any_pitch_and_roll)
{
    for (int turn = 0; turn < 64; turn++) {
        Playing *playing = after_a_frame(
            playing_new(COLORED_AREA("pos: [4000,0,4000], rot: [%d,0,%d]"), turn / 8 * 45, turn % 8 * 45));
        assert_int_equal(pixels_in(playing, 11) + pixels_in(playing, 12), SCREEN_PIXELS);
        playing_free(playing);
    }
}

TEST(the_dent_in_a_polygon_stays_open)
{
    Playing *playing =
        after_a_frame(PLAYING(COLORED_AREA("pos: [4000,0,4000]"), OBJECTS,
                              SHAPE(2, pentagon,
                                    "pos: [3800,100,4600], size: [400,400,0], shades: [7,7], points: "
                                    "[[0,0,0],[400,0,0],[400,400,0],[200,100,0],[0,400,0]]")));
    assert_int_equal(playing_pixel(playing, 160, 90), 11);
    assert_int_equal(playing_pixel(playing, 95, 90), 7);
    assert_int_equal(playing_pixel(playing, 225, 90), 7);
    playing_free(playing);
}

TEST(objects_from_255_up_and_outside_the_area_are_drawn)
{
    Playing *playing =
        after_a_frame(PLAYING(ONE_AREA, OBJECTS, CUBOID(255, "3000,0,9000", "500,500,500", ALL_IN(7)),
                              CUBOID(256, "4000,0,5000", "99,99,99", ALL_IN(9))));
    assert_true(pixels_in(playing, 7) > 0 && pixels_in(playing, 9) > 0);
    playing_free(playing);
}

TEST(a_view_that_a_script_turns_is_shown_but_starts_no_sound)
{
    Playing *playing = PLAYING(EVERY_FRAME("SET (90,V3) SYNCSND (9)"), COLORED_AREA("pos: [4000,0,4000]"));
    assert_null(strstr(playing_run(playing, "3 end"), "sound"));
    assert_int_equal(playing_pixel(playing, 0, 0), 12);
    playing_free(playing);
}

TEST(the_first_refresh_paints_a_number_whose_variable_is_0)
{
    Playing *playing =
        after_a_frame(PLAYING(PANEL("type: number, rect: [0,180,24,8], variable: 30"), ONE_AREA));
    assert_panel_reads(playing, 180, "000");
    playing_free(playing);
}

TEST(a_bar_may_span_the_whole_range)
{
    Playing *playing = after_a_frame(PLAYING(
        PANEL("type: horizontal bar, rect: [0,180,100,1], variable: 30, ends: [-2147483648,2147483647]"),
        ONE_AREA));
    assert_int_equal(playing_pixel(playing, 50, 180), 1);
    assert_int_equal(playing_pixel(playing, 51, 180), 2);
    playing_free(playing);
}

TEST(a_negative_number_has_one_sign)
{
    Playing *playing =
        after_a_frame(PLAYING(PANEL("type: number, rect: [0,180,32,8], variable: 30, ends: [-65536,9]"),
                              AT_THE_START("SET (-123,V30)"), ONE_AREA));
    assert_panel_reads(playing, 180, "-123");
    playing_free(playing);
}

TEST(print_takes_its_instrument_from_a_variable_and_ignores_a_missing_one)
{
    Playing *playing = after_a_frame(
        PLAYING(PANEL("type: text, rect: [0,180,80,8]"),
                AT_THE_START("SET (1,V30) PRINT (\"Hi\",V30) PRINT (\"No\",2) PRINT (\"No\",0)"), ONE_AREA));
    assert_panel_reads(playing, 180, "Hi");
    assert_int_equal(pixels_in(playing, 1) + pixels_in(playing, 2), 2 * 8 * 9);
    playing_free(playing);
}

TEST(a_message_with_a_new_line_takes_two_lines)
{
    Playing *playing = after_a_frame(
        PLAYING(PANEL("type: text, rect: [0,170,80,24]"), AT_THE_START("PRINT (\"One\\NTwo\",1)"), ONE_AREA));
    assert_panel_reads(playing, 170, "One");
    assert_panel_reads(playing, 178, "Two");
    playing_free(playing);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_object_and_sensor_is_drawn),
        cmocka_unit_test(of_overlapping_objects_the_nearest_surface_shows),
        cmocka_unit_test(what_is_straight_ahead_is_in_the_middle_at_any_turn),
        cmocka_unit_test(an_empty_area_is_all_sky_and_ground_at_any_pitch_and_roll),
        cmocka_unit_test(the_dent_in_a_polygon_stays_open),
        cmocka_unit_test(objects_from_255_up_and_outside_the_area_are_drawn),
        cmocka_unit_test(a_view_that_a_script_turns_is_shown_but_starts_no_sound),
        cmocka_unit_test(the_first_refresh_paints_a_number_whose_variable_is_0),
        cmocka_unit_test(a_bar_may_span_the_whole_range),
        cmocka_unit_test(a_negative_number_has_one_sign),
        cmocka_unit_test(print_takes_its_instrument_from_a_variable_and_ignores_a_missing_one),
        cmocka_unit_test(a_message_with_a_new_line_takes_two_lines),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
