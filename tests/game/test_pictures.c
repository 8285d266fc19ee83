#include "support/game_driver.h"

enum { MIDDLE_X = SCREEN_WIDTH / 2, MIDDLE_Y = SCREEN_HEIGHT / 2, PLAIN = 0x51, FIRST = 0x61, HALF = 0x71 };

/* A frame of the game lasts 4 hundredths of a second. */
#define PICTURES                                                                          \
    "pictures:\n"                                                                         \
    "- {id: 1, name: plain, width: 1, height: 1, pixels: '51'}\n"                         \
    "- {id: 2, name: film, width: 1, height: 1, times: [20, 40, 20], pixels: 61 62 63}\n" \
    "- {id: 3, name: half, width: 2, height: 1, pixels: 00 71}\n"                         \
    "- {id: 4, name: last, width: 1, height: 1, times: [20, 20], once: true, pixels: 61 62}\n"
#define WEARING(picture) "wears: [{picture: " #picture ", fitted: true}]"
#define ON_KEY(key, text) "IF VAR=? (V15," #key ") THEN " text " ENDIF "

static uint8_t seen_after(Playing *playing, const char *input)
{
    playing_run(playing, input);
    return playing_pixel(playing, MIDDLE_X, MIDDLE_Y);
}

TEST(an_animation_keeps_each_frames_own_time_though_nothing_else_moves)
{
    Playing *playing = PLAYING(PICTURES, ONE_AREA, OBJECTS, WALL_AHEAD(2, WEARING(2)));
    assert_int_equal(seen_after(playing, "4 end"), FIRST);
    assert_int_equal(seen_after(playing, "1 end"), FIRST + 1);
    assert_int_equal(seen_after(playing, "9 end"), FIRST + 1);
    assert_int_equal(seen_after(playing, "1 end"), FIRST + 2);
    assert_int_equal(seen_after(playing, "5 end"), FIRST);
    playing_free(playing);
}

TEST(wear_starts_an_animation_once_however_often_it_is_said_and_0_takes_it_off)
{
    Playing *playing = PLAYING(
        PICTURES, ONE_AREA, OBJECTS, WALL_AHEAD(2, WEARING(1)), SHAPE(3, group, "members: [2]"),
        EVERY_FRAME("LET V30 = V30 + 1 IF V30 > 7 AND V30 < 40 THEN WEAR (last,3) ELSE WEAR (0,2) ENDIF"));
    assert_int_equal(seen_after(playing, "7 end"), PLAIN);
    assert_int_equal(seen_after(playing, "3 end"), FIRST);
    assert_int_equal(seen_after(playing, "4 end"), FIRST + 1);
    assert_int_equal(seen_after(playing, "25 end"), FIRST + 1);
    assert_int_equal(seen_after(playing, "2 end"), PLAIN);
    playing_free(playing);
}

TEST(a_missing_picture_is_not_worn_and_the_script_goes_on)
{
    Playing *playing = PLAYING(PICTURES, ONE_AREA, OBJECTS, WALL_AHEAD(2, WEARING(1)),
                               EVERY_FRAME("LET V30 = -5 WEAR (V30,2) LET V31 = 1"));
    assert_int_equal(seen_after(playing, "2 end"), PLAIN);
    assert_int_equal(playing_variable(playing, 31), 1);
    playing_free(playing);
}

TEST(a_new_game_takes_off_what_was_worn_and_starts_animations_again)
{
    Playing *playing = PLAYING(PICTURES, ONE_AREA, OBJECTS, WALL_AHEAD(2, WEARING(4)),
                               EVERY_FRAME(ON_KEY(49, "WEAR (plain,2)") ON_KEY(50, "ENDGAME")));
    assert_int_equal(seen_after(playing, "20 end"), FIRST + 1);
    assert_int_equal(seen_after(playing, "1 key 1\n3 end"), PLAIN);
    assert_int_equal(seen_after(playing, "1 key 2\n3 end"), FIRST);
    playing_free(playing);
}

TEST(shots_pass_through_the_clear_pixels_of_a_face_and_of_a_sprite)
{
    static const char *const screens[] = {
        SHAPE(
            3, rectangle,
            "pos: [3800,0,4300], size: [400,600,0], " WEARING(3) ", " FCL("IF SHOT? THEN LET V30 = 3 ENDIF")),
        SHAPE(3, sprite,
              "pos: [3850,0,4150], size: [300,600,300], " WEARING(3) ", " FCL(
                  "IF SHOT? THEN LET V30 = 3 ENDIF")),
    };
    for (int i = 0; i < COUNT_OF(screens); i++) {
        Playing *playing =
            PLAYING(PICTURES, ONE_AREA, OBJECTS,
                    WALL_AHEAD(2, WEARING(1) ", " FCL("IF SHOT? THEN LET V30 = 2 ENDIF")), screens[i]);
        playing_run(playing, "2 left 140 100\n9 end");
        assert_int_equal(playing_variable(playing, 30), 2);
        assert_int_equal(playing_pixel(playing, 140, MIDDLE_Y), PLAIN);
        assert_int_equal(playing_pixel(playing, 180, MIDDLE_Y), HALF);
        assert_int_equal(variable_after(playing, "2 left 180 100\n9 end", 30), 3);
    }
}

TEST(a_saved_position_keeps_what_is_worn_and_how_far_it_has_played)
{
    const char *objects = WALL_AHEAD(2, WEARING(1)), *script = EVERY_FRAME(ON_KEY(49, "WEAR (film,2)"));
    Playing *first = PLAYING(PICTURES, ONE_AREA, OBJECTS, objects, script);
    Playing *second = PLAYING(PICTURES, ONE_AREA, OBJECTS, objects, script);
    assert_int_equal(seen_after(first, "7 key 1\n14 end"), FIRST + 1);
    Bytes position = { 0 };
    game_save(first->game, &position);
    Error err;
    assert_true(game_load(second->game, position.items, (size_t)position.count, &err));
    for (int frame = 0; frame < 25; frame++)
        assert_int_equal(seen_after(second, "1 end"), seen_after(first, "1 end"));
    ARRAY_FREE(&position);
    playing_free(first);
    playing_free(second);
}

TEST(a_picture_instrument_shows_the_frame_that_its_variable_chooses_over_what_is_beneath)
{
    Playing *playing = PLAYING(PICTURES, ONE_AREA, OBJECTS, WALL_AHEAD(2, WEARING(1)),
                               "instruments:\n"
                               "- {type: picture, rect: [150, 90, 20, 20], variable: 30, picture: 2}\n"
                               "- {type: picture, rect: [100, 90, 20, 20], variable: 30, picture: 3}\n"
                               "- {type: picture, rect: [310, 190, 40, 40], picture: 9}\n",
                               EVERY_FRAME("LET V31 = V31 + 1 LET V30 = V31 - 3"));
    static const uint8_t frames[] = { 0, 0, 0, 1, 2, 2 };
    for (int i = 0; i < COUNT_OF(frames); i++)
        assert_int_equal(seen_after(playing, "1 end"), FIRST + frames[i]);
    assert_int_equal(playing_pixel(playing, 109, MIDDLE_Y), PLAIN);
    assert_int_equal(playing_pixel(playing, 110, MIDDLE_Y), HALF);
    playing_free(playing);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_animation_keeps_each_frames_own_time_though_nothing_else_moves),
        cmocka_unit_test(wear_starts_an_animation_once_however_often_it_is_said_and_0_takes_it_off),
        cmocka_unit_test(a_missing_picture_is_not_worn_and_the_script_goes_on),
        cmocka_unit_test(a_new_game_takes_off_what_was_worn_and_starts_animations_again),
        cmocka_unit_test(shots_pass_through_the_clear_pixels_of_a_face_and_of_a_sprite),
        cmocka_unit_test(a_saved_position_keeps_what_is_worn_and_how_far_it_has_played),
        cmocka_unit_test(a_picture_instrument_shows_the_frame_that_its_variable_chooses_over_what_is_beneath),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
