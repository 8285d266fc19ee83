#include "support/game_driver.h"

#include "vrstudio/world/check.h"

TEST(a_general_condition_gets_just_the_warning_that_it_deserves)
{
    static const char *const cases[][3] = {
        { "", "IF ANDV (V30,4) THEN ENDIF", NULL },
        { "", "IF ANDV (V30,4) OR TIMER? THEN ENDIF", NULL },
        { "", "ANDV (V30,4) REDRAW", "Nothing is stored" },
        { "", "SYNCSND (-1)", NULL },
        { "", "SOUND (-2)", "There is no sound -2" },
        { "", "GOTO (9)", "No area has an entrance 9" },
        { "edition: cpc\n", "IFEQ THEN ELSE ENDIF", NULL },
        { "edition: cpc\n", "IFEQ THEN IFGT THEN ENDIF", "Tests do not nest" },
        { "edition: cpc\n", "ELSE", "This ELSE has no THEN" },
        { "edition: cpc\n", "IFEQ THEN ENDIF ENDIF", "This ENDIF has no THEN" },
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Text text = { 0 };
        text_print(&text, "vrstudio: 1\n%s" EVERY_FRAME("%s") ONE_AREA, cases[i][0], cases[i][1]);
        World world = world_from_text(text.items);
        Problems problems = { 0 };
        check_design(&world, &problems);
        assert_int_equal(problems.count, cases[i][2] != NULL);
        if (cases[i][2])
            assert_contains(problems.items[0].text, cases[i][2]);
        problems_free(&problems);
        world_free(&world);
        ARRAY_FREE(&text);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_general_condition_gets_just_the_warning_that_it_deserves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
