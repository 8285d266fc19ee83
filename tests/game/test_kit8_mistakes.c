/* An 8-bit script that names what is not there is reported, and the game goes on. */
#include "support/game_driver.h"

TEST(what_is_missing_is_reported_and_the_next_command_runs)
{
    static const char *const cases[][2] = {
        { "VIS 2 9", "There is no object 2 in that area" },
        { "GOTO 1 9", "There is no area 9 to go to" },
        { "GOTO 1 255", "There is no area 255 to go to" },
        { "GOTO 9 1", "There is no entrance 9 in that area" },
        { "PRINT 9 0 0", "There is no message 9" },
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Playing *playing =
            playing_new("edition: cpc\n" EVERY_FRAME("%s SETV 7 0") ONE_AREA "- id: 255\n", cases[i][0]);
        playing_run(playing, "1 end");
        require(game_report(playing->game, 0));
        assert_contains(game_report(playing->game, 0)->error.message, cases[i][1]);
        assert_null(game_report(playing->game, 1));
        assert_int_equal(playing_variable(playing, 0), 7);
        playing_free(playing);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_is_missing_is_reported_and_the_next_command_runs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
