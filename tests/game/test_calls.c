/* Procedures, the conditions of groups, and SELF. */
#include "support/game_driver.h"
#include "vrstudio/world/check.h"

#include <string.h>

#define GAME(...) PLAYING("id: game\n", __VA_ARGS__)
#define PROCEDURES(list) "procedures: [" list "]\n"
#define PROCEDURE(id, name, text) "{id: " #id ", name: " #name ", " FCL(text) "},"
#define GROUP(id, members, rest) SHAPE(id, group, "members: [" members "], " rest)
#define SHOOT "2 left 160 100\n"
#define NOTE(digit) " LET V30 = V30 * 10 + " #digit " "

static int32_t notes_after(Playing *playing, const char *input)
{
    return variable_after(playing, input, 30);
}

TEST(a_call_comes_back_and_end_returns_early)
{
    assert_int_equal(
        notes_after(GAME(AT_THE_START(NOTE(1) "CALL (outer)" NOTE(5)),
                         PROCEDURES(PROCEDURE(1, Outer, NOTE(2) "CALL (3 + 4)" NOTE(4))
                                        PROCEDURE(7, Inner, NOTE(3) "IF V30 > 0 THEN END ENDIF" NOTE(9))),
                         ONE_AREA),
                    "1 end"),
        12345);
}

TEST(a_call_leaves_the_test_that_it_interrupts_as_it_was)
{
    assert_int_equal(notes_after(GAME(AT_THE_START("IF 1 = 2 CALL (p) THEN" NOTE(9) "ELSE" NOTE(2) "ENDIF"),
                                      PROCEDURES(PROCEDURE(1, P, NOTE(1))), ONE_AREA),
                                 "1 end"),
                     12);
}

TEST(each_call_has_its_own_loop_counters_while_executed_conditions_share_theirs)
{
    static const char counts[] = "conditions: [{fcl: 'CALL (p) LET V31 = 1 LOOP (0) WAIT AGAIN'},"
                                 " {fcl: 'WAIT WAIT CALL (p) LET V32 = 1 LOOP (0) WAIT AGAIN'}]\n";
    Playing *playing =
        GAME(counts, PROCEDURES(PROCEDURE(1, P, "LOOP (5) LET V30 = V30 + 1 WAIT AGAIN")), ONE_AREA);
    playing_run(playing, "6 end");
    assert_true(playing_variable(playing, 31) && !playing_variable(playing, 32));
    assert_int_equal(notes_after(playing, "20 end"), 10);

    static const char branches[] =
        PROCEDURES(PROCEDURE(1, Tree,
                             "IF V31 = 3 THEN LET V30 = V30 + 1 END ENDIF"
                             " LET V31 = V31 + 1 LOOP (4) CALL (tree) AGAIN LET V31 = V31 - 1"));
    assert_int_equal(notes_after(GAME(AT_THE_START("CALL (tree)"), branches, ONE_AREA), "1 end"), 64);

    static const char shares[] = "conditions: [{fcl: 'IF V31 = 0 THEN LET V31 = 1 CALL (p) ENDIF'},"
                                 " {fcl: 'IF V32 = 0 THEN LET V32 = 1 CALL (p) ENDIF'}]\n";
    playing = GAME(shares, PROCEDURES(PROCEDURE(1, P, "EXECUTE (2)")), ONE_AREA OBJECTS,
                   WALL_AHEAD(2, FCL("LOOP (5) LET V30 = V30 + 1 WAIT AGAIN")));
    assert_int_equal(notes_after(playing, "20 end"), 6);
}

TEST(an_animator_moves_in_a_procedure_whose_start_is_its_own)
{
    Playing *playing =
        GAME(EVERY_FRAME("STARTANIM (1) GETYPOS (V31,box)"),
             PROCEDURES(PROCEDURE(1, Rise,
                                  "INCLUDE (box) LET V32 = 0 START MOVE (0,10,0) LET V32 = V32 + 1"
                                  " IF V32 = 3 THEN END ENDIF RESTART")),
             ONE_AREA ANIMATOR(NOTE(1) "START CALL (rise)" NOTE(2) "RESTART") OBJECTS,
             CUBOID(2, "0,0,0", "64,64,64", "name: Box, moveable: true"));
    playing_run(playing, "7 end");
    assert_int_equal(playing_variable(playing, 31), 60);
    assert_int_equal(notes_after(playing, "1 end"), 122);
}

TEST(a_procedure_cannot_give_an_animator_what_is_in_another_area)
{
    Playing *playing = GAME(AT_THE_START("STARTANIM (1)"), PROCEDURES(PROCEDURE(1, P, "INCLUDE (box)")),
                            ONE_AREA ANIMATOR("CALL (p) MOVE (0,10,0) GETYPOS (V30,box)"),
                            ENTERED_AREA(2, "pos: [0,0,0]") OBJECTS,
                            CUBOID(2, "0,5,0", "64,64,64", "name: Box, moveable: true"));
    playing_run(playing, "3 end");
    assert_contains(game_report(playing->game, 0)->error.message, "not in the animator's area");
    assert_int_equal(notes_after(playing, "1 end"), 5);
}

TEST(calls_go_250_deep_and_then_stop_the_game_by_name)
{
    Playing *playing = GAME(AT_THE_START("CALL (echo)"),
                            PROCEDURES(PROCEDURE(4, Echo, "LET V30 = V30 + 1 CALL (echo)")), ONE_AREA);
    assert_false(playing_try(playing, "1 end"));
    assert_int_equal(playing_variable(playing, 30), 250);
    assert_contains(game_fault(playing->game)->error.message,
                    "procedure 4 (Echo): The CALLs here go over 250");
    assert_contains(game_fault(playing->game)->error.message, "general condition 1");
    playing_free(playing);
}

TEST(a_missing_procedure_is_reported_and_passed_over)
{
    Playing *playing = GAME(AT_THE_START("CALL (9)" NOTE(1)), ONE_AREA);
    playing_run(playing, "1 end");
    assert_contains(game_report(playing->game, 0)->error.message, "no procedure 9");
    assert_int_equal(notes_after(playing, "1 end"), 1);
}

TEST(neither_a_script_that_gives_up_nor_a_new_game_leaves_a_call_behind)
{
    assert_int_equal(notes_after(GAME(EVERY_FRAME("LET V30 = V30 + 1 CALL (p) LET V30 = 0"),
                                      PROCEDURES(PROCEDURE(1, P, "VIS (99)")), ONE_AREA),
                                 "300 end"),
                     300);
    Playing *playing = GAME(EVERY_FRAME("IF V255 = 0 THEN CALL (p)" NOTE(9) "ENDIF"),
                            PROCEDURES(PROCEDURE(1, P, "LET V255 = 1 ENDGAME WAIT WAIT")), ONE_AREA);
    assert_int_equal(notes_after(playing, "10 end"), 0);
}

TEST(the_debugger_lists_a_waiting_procedure_after_its_caller)
{
    Playing *playing = GAME("conditions: [{fcl: \"NOP\\nCALL (p)\\nNOP\"}]\n",
                            PROCEDURES(PROCEDURE(1, P, "WAIT NOP")), ONE_AREA);
    playing_run(playing, "1 end");
    ActiveScripts scripts = { 0 };
    game_active_scripts(playing->game, &scripts);
    require(scripts.count == 2);
    assert_true(scripts.items[0].ref.kind == RECORD_GENERAL_CONDITION && scripts.items[0].line == 2);
    assert_true(scripts.items[1].ref.kind == RECORD_PROCEDURE && scripts.items[1].waiting);
    ARRAY_FREE(&scripts);
    playing_free(playing);
}

/* Saves the first game as it stands, frees it, and returns the notes of the second when that has played on.
 */
static int32_t notes_when_moved(Playing *before, Playing *after)
{
    Bytes position = { 0 };
    game_save(before->game, &position);
    Error err;
    assert_ok(game_load(after->game, position.items, (size_t)position.count, &err), &err);
    ARRAY_FREE(&position);
    playing_free(before);
    return notes_after(after, "20 end");
}

#define OUTER PROCEDURE(1, Outer, NOTE(2) "CALL (2)" NOTE(4))
#define INNER(pause) PROCEDURE(2, Inner, "LOOP (3)" NOTE(3) pause " AGAIN")
#define CALLER "WAIT" NOTE(1) "CALL (outer)" NOTE(5)

static Playing *calling(bool from_animator, const char *caller, const char *procedures)
{
    return playing_new(from_animator ? "id: game\n" AT_THE_START("STARTANIM (1)") ONE_AREA ANIMATOR("%s")
                                           PROCEDURES("%s")
                                     : "id: game\n" AT_THE_START("%s") ONE_AREA PROCEDURES("%s"),
                       caller, procedures);
}

TEST(saved_calls_go_on_as_far_as_the_first_script_that_has_changed)
{
    static const struct {
        const char *caller, *procedures;
        int32_t notes;
    } worlds[] = {
        { CALLER, OUTER INNER("%s"), 1233345 },
        { CALLER, PROCEDURE(9, New, "LOOP (2) AGAIN") INNER("%s") OUTER, 1233345 },
        { CALLER, OUTER PROCEDURE(2, Inner, NOTE(7)), 123745 },
        { CALLER, OUTER, 12345 },
        { CALLER, PROCEDURE(1, Outer, NOTE(8)) INNER("%s"), 12385 },
        { NOTE(6), OUTER INNER("%s"), 1236 },
    };
    static const char *const pauses[] = { "WAIT", "DELAY (1)" };
    for (int trial = 0; trial < 4 * COUNT_OF(worlds); trial++) {
        bool from_animator = trial & 1;
        const char *pause = pauses[trial >> 1 & 1], *listed = worlds[trial / 4].procedures;
        const char *gap = strstr(listed, "%s");
        Text old = { 0 }, new = { 0 };
        text_print(&old, OUTER INNER("%s"), pause);
        text_print(&new, "%.*s%s%s", (int)(gap ? (size_t)(gap - listed) : strlen(listed)), listed,
                   gap ? pause : "", gap ? gap + 2 : "");
        Playing *before = calling(from_animator, CALLER, old.items);
        for (int frame = 0; frame < 3 && playing_variable(before, 30) != 123; frame++)
            game_frame(before->game, &(GameInput){ 0 });
        int32_t notes = notes_when_moved(before, calling(from_animator, worlds[trial / 4].caller, new.items));
        assert_int_equal(notes, worlds[trial / 4].notes);
        ARRAY_FREE(&old);
        ARRAY_FREE(&new);
    }
}

#define TELLS \
    "IF SHOT? THEN" NOTE(1) "ENDIF IF ACTIVATED? THEN" NOTE(2) "ENDIF IF COLLIDED? THEN LET V31 = 1 ENDIF"

TEST(a_group_hears_once_of_what_happens_to_any_member_however_deep)
{
    static const char *const settings[] = { "nested_groups: true\n", "nested_groups: false\n" };
    for (int i = 0; i < COUNT_OF(settings); i++) {
        Playing *playing =
            GAME(settings[i], ONE_AREA OBJECTS, WALL_AHEAD(2, FCL("IF SHOT? THEN" NOTE(3) "ENDIF")),
                 GROUP(3, "2, 4", ""), GROUP(4, "3", ""), GROUP(5, "3, 4", FCL(TELLS)),
                 CUBOID(6, "0,0,0", "64,64,64", ""), GROUP(7, "6", FCL(NOTE(9))));
        playing_run(playing, SHOOT "10 right 160 100\n15 end");
        assert_int_equal(playing_variable(playing, 30), 312);
        assert_int_equal(playing_variable(playing, 31), 0);
        assert_int_equal(variable_after(playing, "1-20 key O\n20 end", 31), 1);
    }
}

TEST(a_global_group_hears_of_a_member_that_is_shown_without_it)
{
    Playing *playing =
        GAME(ONE_AREA "  globals: [2]\n" OBJECTS, CUBOID(3, "0,0,0", "64,64,64", ""),
             ENTERED_AREA(2, "pos: [4000,0,4000]") "  globals: [2]\n" OBJECTS, GROUP(4, "2", FCL(NOTE(9))),
             "- id: 255\n" OBJECTS, WALL_AHEAD(2, ""),
             GROUP(3, "2",
                   FCL(NOTE(1) "INVIS (SELF) IF INVIS? (2) AND VIS? (3) THEN" NOTE(2) "ENDIF GOTO (1,2)")));
    assert_int_equal(notes_after(playing, SHOOT "10 end"), 12);
}

TEST(self_is_the_object_whose_condition_runs_through_calls_and_in_any_area)
{
    Playing *playing = GAME(
        PROCEDURES(PROCEDURE(1, Vanish, "GOTO (1,2) WAIT CALL (count) INVIS (SELF)")
                       PROCEDURE(2, Count, "LET V30 = V30 * 10 + SELF")),
        ONE_AREA OBJECTS, WALL_AHEAD(2, ""), GROUP(3, "2", FCL("CALL (vanish) GOTO (1,1) EXECUTE (4)")),
        CUBOID(4, "0,0,0", "64,64,64", FCL("CALL (count) IF INVIS? (2) AND VIS? (3,2) THEN" NOTE(1) "ENDIF")),
        ENTERED_AREA(2, "pos: [0,0,0]") OBJECTS, WALL_AHEAD(3, ""));
    assert_int_equal(notes_after(playing, SHOOT "10 end"), 341);
}

TEST(self_outside_an_object_is_warned_of_but_a_procedure_may_have_anything)
{
    Playing *playing =
        GAME(AT_THE_START("LET V30 = SELF"),
             PROCEDURES(PROCEDURE(1, P, "IF SHOT? THEN INVIS (SELF) MOVE (1,0,0) ENDIF")), ONE_AREA);
    Problems problems = { 0 };
    check_design(&playing->world, &problems);
    require(problems.count == 1);
    assert_contains(problems.items[0].text, "SELF works only in an object's condition");
    problems_free(&problems);
    playing_run(playing, "1 end");
    assert_contains(game_report(playing->game, 0)->error.message, "SELF means nothing here");
    playing_free(playing);
}

TEST(a_script_that_release_1_could_not_have_needs_version_2)
{
    static const struct {
        const char *text;
        int version;
    } worlds[] = {
        { "vrstudio: 1\n" PROCEDURES(PROCEDURE(1, P, "NOP")) ONE_AREA, 2 },
        { "vrstudio: 1\n" ONE_AREA OBJECTS GROUP(3, "", FCL("NOP")), 2 },
        { "vrstudio: 1\n" EVERY_FRAME("LET V30 = 1") ONE_AREA, 2 },
        { "vrstudio: 1\n" ONE_AREA ANIMATOR("MOVE (1 + 1,0,0)"), 2 },
        { "vrstudio: 1\n" ONE_AREA "  " EVERY_FRAME("CALL (1)"), 2 },
        { "vrstudio: 1\n" ONE_AREA OBJECTS WALL_AHEAD(2, FCL("INVIS (SELF)")), 2 },
        { "vrstudio: 1\n" ONE_AREA OBJECTS GROUP(3, "", "") WALL_AHEAD(2, FCL("NOP")), 1 },
        { "vrstudio: 1\nedition: cpc\n" PROCEDURES(PROCEDURE(1, P, "END")) "areas: [{id: 1}]\n", 1 },
    };
    for (int i = 0; i < COUNT_OF(worlds); i++) {
        World world = world_from_text(worlds[i].text);
        Text file = { 0 };
        world_write(&world, FORMAT_WORLD, &file);
        assert_contains(file.items, worlds[i].version == 1 ? "vrstudio: 1\n" : "vrstudio: 2\n");
        ARRAY_FREE(&file);
        world_free(&world);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_call_comes_back_and_end_returns_early),
        cmocka_unit_test(a_call_leaves_the_test_that_it_interrupts_as_it_was),
        cmocka_unit_test(each_call_has_its_own_loop_counters_while_executed_conditions_share_theirs),
        cmocka_unit_test(an_animator_moves_in_a_procedure_whose_start_is_its_own),
        cmocka_unit_test(a_procedure_cannot_give_an_animator_what_is_in_another_area),
        cmocka_unit_test(calls_go_250_deep_and_then_stop_the_game_by_name),
        cmocka_unit_test(a_missing_procedure_is_reported_and_passed_over),
        cmocka_unit_test(neither_a_script_that_gives_up_nor_a_new_game_leaves_a_call_behind),
        cmocka_unit_test(the_debugger_lists_a_waiting_procedure_after_its_caller),
        cmocka_unit_test(saved_calls_go_on_as_far_as_the_first_script_that_has_changed),
        cmocka_unit_test(a_group_hears_once_of_what_happens_to_any_member_however_deep),
        cmocka_unit_test(a_global_group_hears_of_a_member_that_is_shown_without_it),
        cmocka_unit_test(self_is_the_object_whose_condition_runs_through_calls_and_in_any_area),
        cmocka_unit_test(self_outside_an_object_is_warned_of_but_a_procedure_may_have_anything),
        cmocka_unit_test(a_script_that_release_1_could_not_have_needs_version_2),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
