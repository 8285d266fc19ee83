/* The title, win and lose screens, in play. */
#include "support/game_driver.h"
#include "support/testing.h"

#include <string.h>

enum { TITLE = 1, WON = 2, LOST = 4, SKY = 181 };

#define TITLE_SCREEN "title_screen: {heading: Hello, paper: 1}\n"
#define ENDINGS "win_screen: {text: Well done, paper: 2}\nlose_screen: {text: Too bad, paper: 4}\n"
/* V30 counts frames of play. Y wins and X loses. */
#define RULES \
    EVERY_FRAME("ADDVAR (1,V30) IF VAR=? (V15,89) THEN WIN ENDIF IF VAR=? (V15,88) THEN LOSE ENDIF") ONE_AREA

static uint8_t corner_after(Playing *playing, const char *input)
{
    playing_run(playing, input);
    return playing_pixel(playing, 0, 0);
}

TEST(the_title_holds_the_game_until_a_key_or_button_is_let_go)
{
    static const char *const presses[] = { "1-3 key O", "1-3 left 10 10", "1-3 do fire" };
    for (int i = 0; i < COUNT_OF(presses); i++) {
        Playing *playing = PLAYING(TITLE_SCREEN, RULES);
        assert_int_equal(corner_after(playing, "50 end"), TITLE);
        assert_int_equal(corner_after(playing, presses[i]), TITLE);
        assert_int_equal(playing_variable(playing, 30), 0);
        assert_null(strstr(playing_run(playing, "1 end"), "sound"));
        assert_int_equal(playing_pixel(playing, 0, 0), SKY);
        assert_int_equal(playing_variable(playing, 30), 1);
        assert_int_equal(playing_eye(playing).z, 4000);
        playing_free(playing);
    }
}

TEST(an_ending_leads_to_the_title_and_then_to_a_new_game)
{
    Playing *playing = PLAYING(TITLE_SCREEN, ENDINGS, RULES);
    assert_int_equal(corner_after(playing, "1 key O\n9 key Y"), WON);
    assert_int_equal(corner_after(playing, "30 key O\n40 end"), TITLE);
    assert_int_equal(corner_after(playing, "1 key O\n3 end"), SKY);
    assert_int_equal(playing_variable(playing, 30), 2);
    assert_int_equal(corner_after(playing, "1 key X"), LOST);
    playing_free(playing);
}

TEST(keys_pressed_or_held_as_the_game_ends_do_not_dismiss_the_ending)
{
    Playing *playing = PLAYING(ENDINGS, RULES);
    assert_int_equal(corner_after(playing, "1 key X\n5 key O\n10-60 key O\n70 end"), LOST);
    assert_int_equal(corner_after(playing, "1 key O\n2 end"), SKY);
    playing_free(playing);
}

TEST(without_screens_winning_is_endgame)
{
    assert_int_equal(variable_after(PLAYING(RULES), "5 key Y\n7 end", 30), 2);
}

TEST(the_border_and_instruments_come_back_after_a_screen)
{
    Playing *playing =
        PLAYING("view: [100, 100, 50, 50]\nborder: 07*64000\n", ENDINGS,
                "instruments: [{type: vertical bar, rect: [5, 5, 4, 4], ink: 9, paper: 9}]\n", RULES);
    assert_int_equal(corner_after(playing, "2 key Y\n40 key O\n41 end"), 7);
    assert_int_equal(playing_pixel(playing, 6, 6), 9);
    assert_int_equal(playing_pixel(playing, 101, 101), SKY);
    playing_free(playing);
}

TEST(so_does_a_lens_on_the_border)
{
    Playing *playing =
        PLAYING("view: [100, 100, 50, 50]\ninstruments: [{type: lens, rect: [10, 10, 60, 40]}]\n",
                TITLE_SCREEN, ENDINGS, RULES);
    static const char *const inputs[] = { "1 key O\n3 end", "2 key Y\n40 key O\n50 key O\n52 end" };
    for (int i = 0; i < COUNT_OF(inputs); i++) {
        playing_run(playing, inputs[i]);
        assert_int_equal(playing_pixel(playing, 20, 15), SKY);
    }
    playing_free(playing);
}

TEST(a_position_keeps_the_screen_and_a_picture_brings_its_palette)
{
    Playing *playing = PLAYING("win_screen: {palette: 000000 123456, picture: 01*64000}\n", RULES);
    Bytes position = { 0 };
    playing_run(playing, "1 key Y");
    game_save(playing->game, &position);
    assert_int_equal(corner_after(playing, "30 key O\n31 end"), SKY);
    require(game_load(playing->game, position.items, (size_t)position.count, NULL));
    Colors colors;
    game_colors(playing->game, &colors);
    assert_int_equal(rgb_pixel(colors.palette[corner_after(playing, "5 end")]), 0xFF123456);
    ARRAY_FREE(&position);
    playing_free(playing);
}

TEST(text_is_broken_between_words_as_if_by_hand)
{
    Playing *wrapped =
        PLAYING("title_screen: {text: The quick brown fox jumps over the lazy dog}\n", ONE_AREA);
    Playing *broken =
        PLAYING("title_screen: {text: The quick brown fox jumps over the\\Nlazy dog}\n", ONE_AREA);
    assert_int_equal(corner_after(wrapped, "1 end"), corner_after(broken, "1 end"));
    assert_non_null(memchr(wrapped->screen, 15, SCREEN_PIXELS));
    assert_memory_equal(wrapped->screen, broken->screen, SCREEN_PIXELS);
    playing_free(wrapped);
    playing_free(broken);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_title_holds_the_game_until_a_key_or_button_is_let_go),
        cmocka_unit_test(an_ending_leads_to_the_title_and_then_to_a_new_game),
        cmocka_unit_test(keys_pressed_or_held_as_the_game_ends_do_not_dismiss_the_ending),
        cmocka_unit_test(without_screens_winning_is_endgame),
        cmocka_unit_test(the_border_and_instruments_come_back_after_a_screen),
        cmocka_unit_test(so_does_a_lens_on_the_border),
        cmocka_unit_test(a_position_keeps_the_screen_and_a_picture_brings_its_palette),
        cmocka_unit_test(text_is_broken_between_words_as_if_by_hand),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
