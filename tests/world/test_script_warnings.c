#include "support/game_driver.h"

#include "vrstudio/world/check.h"

#define WINDOW(rest) "instruments: [{type: text, name: W, rect: [0,0,64,16]" rest "}]\n"

TEST(a_general_condition_gets_just_the_warning_that_it_deserves)
{
    static const char *const cases[][3] = {
        { "", "IF ANDV (V30,4) THEN ENDIF", NULL },
        { "", "IF ANDV (V30,4) OR TIMER? THEN ENDIF", NULL },
        { "", "ANDV (V30,4) REDRAW", "Nothing is stored" },
        { "", "SYNCSND (-1)", NULL },
        { "", "SOUND (-2)", "There is no sound -2" },
        { "", "GOTO (9)", "No area has an entrance 9" },
        { "", "END SOUND (1) SOUND (2)", "never run: nothing comes back from the END in line 1" },
        { "", "IF TIMER? THEN END SOUND (1) ENDIF SOUND (2)", "never run" },
        { "", "IF TIMER? THEN END ELSE END ENDIF SOUND (2)", "never run" },
        { "", "IF TIMER? THEN END ELSE SOUND (1) ENDIF SOUND (2) END END", NULL },
        { "", "LOOP (2) IF TIMER? THEN END ELSE WAIT AGAIN ENDIF SOUND (2)", NULL },
        { WINDOW(""), "PRINT (\"A long word      \",1)", NULL },
        { WINDOW(""), "PRINT (\"A longish word\",1)", NULL },
        { WINDOW(""), "PRINT (\"A\\NB\\NC\",1)", "will not fit: it takes 3 lines, and its window has 2" },
        { WINDOW(", wraps: true"), "PRINT (\"A longish word\",w)", "will not fit: it takes 3 lines" },
        { WINDOW(", wraps: true"), "PRINT (\"A long sentence\",w)", NULL },
        { WINDOW(""), "PRINT (\"A\\NB\\NC\",V1)", NULL },
        { "edition: cpc\n", "IFEQ THEN END ENDIF SOUND 1", NULL },
        { "edition: cpc\n", "IFEQ THEN END ELSE SOUND 1", NULL },
        { "edition: cpc\n", "IFEQ THEN END SOUND 1 ENDIF SOUND 2", "never run" },
        { "edition: cpc\n", "END IFEQ THEN SOUND 1", "never run" },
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

TEST(an_animator_goes_on_after_end_but_nothing_does_after_execute)
{
    World world = world_from_text("vrstudio: 1\n" ONE_AREA OBJECTS WALL_AHEAD(
        2, FCL("EXECUTE (2) IF COLLIDED? THEN GOTO (1) ENDIF")) ANIMATOR("END SOUND (1) RESTART SOUND (2)"));
    Problems problems = { 0 };
    check_design(&world, &problems);
    require(problems.count == 2);
    assert_contains(problems.items[0].text, "from the EXECUTE");
    assert_int_equal(problems.items[0].span.column, 13);
    assert_contains(problems.items[1].text, "from the RESTART");
    problems_free(&problems);
    world_free(&world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_general_condition_gets_just_the_warning_that_it_deserves),
        cmocka_unit_test(an_animator_goes_on_after_end_but_nothing_does_after_execute),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
