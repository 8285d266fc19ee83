/* Where the 1991 runner's scripts and animators went wrong, and what happens here instead. */
#include "support/game_driver.h"

#define MOVER(id) CUBOID(id, "1000,0,1000", "100,100,100", "moveable: true")
#define STARTS_ANIMATOR "initial_condition: 1\nconditions:\n- " FCL("STARTANIM (1)") "\n"
#define TEXT_WINDOW "instruments: [{type: text, rect: [0,180,80,8], ink: 1, paper: 2}]\nview: [0,0,320,160]\n"

static int32_t v30_after(const char *conditions, const char *input)
{
    return variable_after(playing_new("conditions: [%s]\n" ONE_AREA, conditions), input, 30);
}

#define ONE(text) "{" FCL(text) "},"

TEST(an_else_that_is_run_into_skips_the_ifs_inside_it)
{
    assert_int_equal(
        v30_after(ONE("IF THEN ADD (1,V30) ELSE IF THEN ADD (10,V30) ENDIF ADD (100,V30) ENDIF"), "1 end"),
        1);
}

TEST(loops_nest)
{
    assert_int_equal(v30_after(ONE("LOOP (3) LOOP (4) ADD (1,V30) AGAIN AGAIN"), "1 end"), 12);
}

TEST(a_waiting_general_condition_is_passed_over)
{
    assert_int_equal(v30_after(ONE("ADD (1,V30) WAIT WAIT WAIT WAIT END"), "4 end"), 1);
}

TEST(conditions_after_a_waiting_area_condition_run_as_usual)
{
    Playing *playing =
        PLAYING(ONE_AREA, "  conditions: [", ONE("LOOP (9) WAIT AGAIN"), ONE("ADD (1,V30)"), "]\n");
    assert_int_equal(variable_after(playing, "5 end", 30), 5);
}

TEST(a_final_wait_finishes_on_resuming)
{
    assert_int_equal(v30_after(ONE("ADD (1,V30) WAIT"), "3 end"), 3);
}

TEST(an_abandoned_condition_runs_again_and_is_reported_once)
{
    Playing *playing = PLAYING(ONE_AREA, "  conditions: [", ONE("ADD (1,V30) VIS (9) ADD (1,V31)"), "]\n");
    playing_run(playing, "3 end");
    assert_int_equal(playing_variable(playing, 30), 3);
    assert_int_equal(playing_variable(playing, 31), 0);
    require(game_report(playing->game, 0));
    assert_contains(game_report(playing->game, 0)->error.message,
                    "area 1, condition 1: There is no object 9");
    assert_null(game_report(playing->game, 1));
    playing_free(playing);
}

TEST(a_condition_starts_true_with_nothing_pending)
{
    assert_int_equal(v30_after(ONE("V=? (1,2) AND") ONE("THEN V=? (1,1) THEN ADD (1,V30)"), "2 end"), 2);
}

TEST(a_reset_clears_the_flag_of_an_animator)
{
    Playing *playing =
        PLAYING(STARTS_ANIMATOR, ONE_AREA, ANIMATOR("THEN ADD (1,V255) V=? (1,2) ENDGAME WAIT"));
    assert_int_equal(variable_after(playing, "3 end", 255), 3);
}

TEST(an_animator_that_runs_off_its_end_rewinds_and_keeps_its_members)
{
    Playing *playing = PLAYING(EVERY_FRAME("STARTANIM (1) GETXPOS (V30,2)"), ONE_AREA, OBJECTS, MOVER(2),
                               ANIMATOR("MOVE (10,0,0) IF V=? (V31,0) THEN INCLUDE (2) SET (1,V31) ENDIF"));
    assert_int_equal(variable_after(playing, "6 end", 30), 1020);
}

TEST(an_animator_may_execute)
{
    Playing *playing =
        PLAYING(STARTS_ANIMATOR, ONE_AREA, OBJECTS, WALL_AHEAD(2, FCL("ADD (1,V30) WAIT ADD (1,V30)")),
                ANIMATOR("EXECUTE (2) ADD (100,V30)"));
    assert_int_equal(variable_after(playing, "9 end", 30), 2);
}

TEST(restart_with_no_start_goes_to_the_top)
{
    assert_int_equal(
        variable_after(PLAYING(STARTS_ANIMATOR, ONE_AREA, ANIMATOR("ADD (1,V30) WAIT RESTART")), "4 end", 30),
        4);
}

TEST(a_script_that_never_ends_its_turn_is_stopped_by_name)
{
    Playing *playing = PLAYING(EVERY_FRAME("EXECUTE (2)"), ONE_AREA, OBJECTS,
                               WALL_AHEAD(2, "name: Door, " FCL("DELAY (1) EXECUTE (2)")));
    assert_false(playing_try(playing, "5 end"));
    const GameProblem *fault = game_fault(playing->game);
    require(fault);
    assert_contains(fault->error.message, "area 1, cuboid 2 (Door): ");
    assert_contains(fault->error.message, "from general condition 1");
    assert_int_equal(fault->ref.kind, RECORD_OBJECT);
    assert_int_equal(game_frame(playing->game, &(GameInput){ 0 }).status, FRAME_FAULTED);
    playing_free(playing);
}

TEST(the_longest_loop_is_not_a_runaway)
{
    assert_int_equal(v30_after(ONE("LOOP (0) ADD (1,V30) SOUND (1) UPDATEI (1) AGAIN"), "1 end"), 65536);
}

TEST(members_stay_the_same_objects_after_a_goto)
{
    Playing *playing = PLAYING(STARTS_ANIMATOR, "- ", FCL("GETXPOS (V30,2,1) GETXPOS (V31,2,2)"), "\n",
                               ONE_AREA, OBJECTS, MOVER(2), ANIMATOR("INCLUDE (2) GOTO (1,2) MOVE (10,0,0)"),
                               ENTERED_AREA(2, "pos: [9,0,9]"), OBJECTS, MOVER(2));
    assert_contains(playing_run(playing, "2 end"), "2: V8=2 V30=1010\n");
    playing_free(playing);
}

TEST(the_position_of_a_group_is_the_least_corner_of_its_members)
{
    Playing *playing = PLAYING(EVERY_FRAME("GETXPOS (V30,4) GETZPOS (V31,4)"), ONE_AREA, OBJECTS, MOVER(2),
                               CUBOID(3, "500,0,2000", "9,9,9", ""), SHAPE(4, group, "members: [2,3,77]"));
    assert_contains(playing_run(playing, "1 end"), "V30=500 V31=1000");
    playing_free(playing);
}

TEST(the_initial_condition_runs_after_one_of_a_single_word)
{
    Playing *playing =
        PLAYING("initial_condition: 2\nconditions: [", ONE("END"), ONE("ADD (7,V30)"), "]\n", ONE_AREA);
    assert_int_equal(variable_after(playing, "3 end", 30), 7);
}

TEST(the_initial_condition_prints_and_sees_no_key)
{
    Playing *playing = PLAYING(TEXT_WINDOW, AT_THE_START("PRINT (\" \",1) SET (V15,V30)"), ONE_AREA);
    playing_run(playing, "1 key X\n1 end");
    assert_int_equal(playing_pixel(playing, 3, 183), 2);
    assert_int_equal(playing_variable(playing, 30), 0);
    playing_free(playing);
}

TEST(a_script_may_begin_with_a_print_of_any_length)
{
    for (int length = 129; length <= 130; length++) {
        Playing *playing =
            playing_new(TEXT_WINDOW EVERY_FRAME("PRINT (\"%*s\",1) ADD (1,V30)") ONE_AREA, length, "x");
        assert_int_equal(variable_after(playing, "1 end", 30), 1);
    }
}

TEST(any_number_of_conditions_can_wait)
{
    Text conditions = { 0 };
    for (int i = 0; i < 150; i++)
        text_print(&conditions, ONE("WAIT ADD (1,V30) WAIT"));
    assert_int_equal(v30_after(conditions.items, "1 end"), 0);
    assert_int_equal(v30_after(conditions.items, "2 end"), 150);
    ARRAY_FREE(&conditions);
}

TEST(angles_are_taken_modulo_360)
{
    Playing *playing = PLAYING(AT_THE_START("SET (400,V3) SET (-5,V4) SET (-1,V5)"), ONE_AREA);
    assert_contains(playing_run(playing, "1 end"), "V3=40 V4=355 V5=355");
    playing_free(playing);
}

TEST(a_listed_global_is_an_object_of_the_area_with_one_state)
{
    Playing *playing =
        PLAYING(EVERY_FRAME("SET (0,V31) IF INVIS? (7) THEN SET (1,V31) ENDIF"), ONE_AREA, "  globals: [7]\n",
                ENTERED_AREA(2, "pos: [4000,0,4000]"), "  globals: [7]\n- id: 255\n", OBJECTS,
                WALL_AHEAD(7, "shades: [9,9,9,9,9,9], " FCL("IF SHOT? THEN INVIS (7) GOTO (1,2) ENDIF")));
    playing_run(playing, "1-20 key O\n20 end");
    assert_in_range(playing_eye(playing).z, 4470, 4490);
    assert_int_equal(playing_pixel(playing, 160, 99), 9);
    assert_contains(playing_run(playing, "1 key SPACE\n2 end"), "V31=1");
    assert_int_equal(playing_variable(playing, 8), 2);
    assert_int_not_equal(playing_pixel(playing, 160, 90), 9);
    playing_free(playing);
}

TEST(an_area_s_own_object_wins_a_clash_with_a_global)
{
    Playing *playing =
        PLAYING(EVERY_FRAME("GETXPOS (V30,2) GETXPOS (V31,2,255)"), ONE_AREA, "  globals: [2]\n", OBJECTS,
                MOVER(2), "- id: 255\n", OBJECTS, WALL_AHEAD(2, ""));
    assert_contains(playing_run(playing, "1 end"), "V30=1000 V31=3500");
    playing_free(playing);
}

TEST(a_mode_below_1_is_ignored)
{
    Playing *playing = PLAYING("start_mode: fly1\n", EVERY_FRAME("MODE (0) MODE (-1)"), ONE_AREA);
    assert_vec3(eye_after(playing, "1-3 key R\n3 end"), 4000, 140, 4000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_else_that_is_run_into_skips_the_ifs_inside_it),
        cmocka_unit_test(loops_nest),
        cmocka_unit_test(a_waiting_general_condition_is_passed_over),
        cmocka_unit_test(conditions_after_a_waiting_area_condition_run_as_usual),
        cmocka_unit_test(a_final_wait_finishes_on_resuming),
        cmocka_unit_test(an_abandoned_condition_runs_again_and_is_reported_once),
        cmocka_unit_test(a_condition_starts_true_with_nothing_pending),
        cmocka_unit_test(a_reset_clears_the_flag_of_an_animator),
        cmocka_unit_test(an_animator_that_runs_off_its_end_rewinds_and_keeps_its_members),
        cmocka_unit_test(an_animator_may_execute),
        cmocka_unit_test(restart_with_no_start_goes_to_the_top),
        cmocka_unit_test(a_script_that_never_ends_its_turn_is_stopped_by_name),
        cmocka_unit_test(the_longest_loop_is_not_a_runaway),
        cmocka_unit_test(members_stay_the_same_objects_after_a_goto),
        cmocka_unit_test(the_position_of_a_group_is_the_least_corner_of_its_members),
        cmocka_unit_test(the_initial_condition_runs_after_one_of_a_single_word),
        cmocka_unit_test(the_initial_condition_prints_and_sees_no_key),
        cmocka_unit_test(a_script_may_begin_with_a_print_of_any_length),
        cmocka_unit_test(any_number_of_conditions_can_wait),
        cmocka_unit_test(angles_are_taken_modulo_360),
        cmocka_unit_test(a_listed_global_is_an_object_of_the_area_with_one_state),
        cmocka_unit_test(an_area_s_own_object_wins_a_clash_with_a_global),
        cmocka_unit_test(a_mode_below_1_is_ignored),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
