#include "support/reading.h"

#include "vrstudio/world/check.h"

TEST(a_hint_shows_only_while_its_object_is_aimed_at_within_reach)
{
    Playing *playing = PLAYING("activate_range: 450\nview: [0,0,320,180]\n", ONE_AREA, OBJECTS,
                               WALL_AHEAD(2, "hint: Открыть, " FCL("IF ACTIVATED? THEN INVIS (2) ENDIF")));
    playing_run(playing, "1 end");
    assert_false(playing_shows(playing, "Открыть", NULL));
    playing_run(playing, "1-4 key O\n5 end");
    assert_true(playing_shows(playing, "Открыть", NULL));
    playing_run(playing, "1 point 160 199\n1 end");
    assert_false(playing_shows(playing, "Открыть", NULL));
    playing_run(playing, "1 key A\n3 end");
    assert_false(playing_shows(playing, "Открыть", NULL));
    playing_free(playing);
}

TEST(a_member_without_a_hint_has_that_of_its_nearest_group)
{
    Playing *playing =
        PLAYING(ONE_AREA, OBJECTS, CUBOID(2, "3800,0,4300", "200,600,10", "hint: Knock"),
                CUBOID(3, "4000,0,4300", "200,600,10", "shades: 5"), SHAPE(4, group, "members: [2,3]"),
                SHAPE(5, group, "members: [4], hint: Open"));
    playing_run(playing, "1 point 150 99\n1 end");
    assert_true(playing_shows(playing, "Knock", NULL));
    playing_run(playing, "1 point 170 99\n1 end");
    assert_true(playing_shows(playing, "Open", NULL));
    playing_free(playing);
}

TEST(a_sign_shows_in_a_game)
{
    Playing *playing = PLAYING(
        ONE_AREA, OBJECTS, SHAPE(2, rectangle, "pos: [3900,190,4300], size: [200,200,0], text: █, ink: 77"));
    playing_run(playing, "1 end");
    assert_int_equal(playing_pixel(playing, 160, 99), 77);
    playing_free(playing);
}

TEST(a_letter_that_the_font_lacks_is_warned_of_wherever_it_would_show)
{
    Playing *playing = PLAYING(EVERY_FRAME("PRINT (\"Ça\\NЖ\",1) PRINT (\"a中中\",1)"), ONE_AREA, OBJECTS,
                               SHAPE(2, rectangle, "pos: [0,0,0], size: [9,9,0], text: é😀, hint: 開"),
                               SHAPE(3, rectangle, "pos: [0,0,0], size: [9,9,0], text: Café, hint: Да"));
    Problems problems = { 0 };
    check_letters(&playing->world, playing_font(), &problems);
    require(problems.count == 3);
    assert_string_equal(problems.items[0].text, "The font has no 😀 (U+1F600), so the sign shows a box");
    assert_contains(problems.items[1].text, "(U+958B), so the hint");
    assert_contains(problems.items[2].text, "(U+4E2D)");
    assert_int_equal(problems.items[2].span.line, 1);
    assert_null(problems_first_error(&problems));
    problems_free(&problems);
    playing_free(playing);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hint_shows_only_while_its_object_is_aimed_at_within_reach),
        cmocka_unit_test(a_member_without_a_hint_has_that_of_its_nearest_group),
        cmocka_unit_test(a_sign_shows_in_a_game),
        cmocka_unit_test(a_letter_that_the_font_lacks_is_warned_of_wherever_it_would_show),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
