/* A position saved in one version of a world, and loaded into the next. */
#include "support/game_driver.h"

#include "vrstudio/fcl/kit8.h"

#include <string.h>

#define GAME(...) PLAYING("id: game\n", __VA_ARGS__)
#define CPC "edition: cpc\n"
#define CONDITIONS(list) "conditions: [" list "]\n"
#define RUNS(text) "{" FCL(text) "},"
#define BLOCK(id, x, rest) CUBOID(id, #x ",0,1000", "64,64,64", rest)
#define SLIDER(id, x) BLOCK(id, x, "moveable: true")
#define COUNTS(variable) "LOOP (5) ADDVAR (1," #variable ") WAIT AGAIN ADDVAR (100," #variable ")"
#define WINDOW(rest) "view: [0, 0, 320, 100]\ninstruments: [" rest "]\n"
#define TRACK(end) "  tracks: [{id: 1, points: [[1032, 0, 1032], [" #end ", 0, 1032]]}]\n"

/* Saves the first game as it stands and frees it. Returns the second, at that position. */
static Playing *moved_to(Playing *before, Playing *after)
{
    Bytes position = { 0 };
    game_save(before->game, &position);
    Error err;
    assert_ok(game_load(after->game, position.items, (size_t)position.count, &err), &err);
    ARRAY_FREE(&position);
    playing_free(before);
    return after;
}

static Playing *updated(Playing *before, const char *input, Playing *after)
{
    playing_run(before, input);
    return moved_to(before, after);
}

/* As updated, from the middle of the first frame. */
static Playing *updated_in_a_pause(Playing *before, Playing *after)
{
    assert_int_equal(game_frame(before->game, &(GameInput){ 0 }).status, FRAME_SUSPENDED);
    return moved_to(before, after);
}

/* Plays on, checks the variables from `first` up, and frees the game. */
static void assert_variables(Playing *playing, const char *input, int first, const char *wanted)
{
    playing_run(playing, input);
    Text found = { 0 };
    text_print(&found, "%d", playing_variable(playing, first));
    for (const char *space = strchr(wanted, ' '); space; space = strchr(space + 1, ' '))
        text_print(&found, " %d", playing_variable(playing, ++first));
    assert_string_equal(found.items, wanted);
    ARRAY_FREE(&found);
    playing_free(playing);
}

static int count_pixels(Playing *playing, Rect rect, uint8_t entry)
{
    playing_pixel(playing, 0, 0);
    int count = 0;
    for (int32_t y = rect.top; y < rect.top + rect.height; y++)
        for (int32_t x = rect.left; x < rect.left + rect.width; x++)
            count += playing->screen[y * SCREEN_WIDTH + x] == entry;
    return count;
}

TEST(a_summary_gives_the_area_and_the_times_and_another_game_is_refused)
{
    Playing *playing = GAME(AT_THE_START("GOTO (1,7)"), ONE_AREA, ENTERED_AREA(7, "pos: [9,0,9]"));
    Playing *smaller = GAME(ONE_AREA), *other = PLAYING("id: other\n", ONE_AREA), *older = GAME(CPC ONE_AREA);
    playing_run(playing, "10 end");
    Bytes position = { 0 };
    game_save_dated(playing->game, 1234567890123, &position);
    size_t size = (size_t)position.count;
    PositionSummary summary;
    Error err;
    assert_ok(game_position_summary(playing->game, position.items, size, &summary, &err), &err);
    assert_true(summary.area == 7 && summary.saved_at == 1234567890123 && summary.ticks_played == 20);
    assert_ok(game_position_summary(smaller->game, position.items, size, &summary, &err), &err);
    assert_int_equal(summary.area, 1);
    assert_false(game_position_summary(other->game, position.items, size, &summary, &err));
    assert_contains(err.message, "another world");
    assert_false(game_load(older->game, position.items, size, &err));
    assert_contains(err.message, "was 16-bit");
    ARRAY_FREE(&position);
    playing_free(playing);
    playing_free(smaller);
    playing_free(other);
    playing_free(older);
}

#define SEES(id, variable) \
    "IF VIS? (" #id ") THEN SETVAR (1," #variable ") ELSE SETVAR (0," #variable ") ENDIF "

TEST(objects_go_by_their_ids_and_untouched_ones_follow_the_design)
{
    Playing *before = GAME(AT_THE_START("DESTROY (2) INVIS (3) VIS (4) DESTROY (5)"), ONE_AREA, OBJECTS,
                           BLOCK(2, 200, ""), BLOCK(3, 300, ""), BLOCK(4, 400, "invisible: true"),
                           BLOCK(5, 500, ""), BLOCK(6, 600, ""), BLOCK(7, 700, "invisible: true"));
    Playing *after =
        GAME(EVERY_FRAME(SEES(2, V30) SEES(3, V31) SEES(4, V32) SEES(6, V33) SEES(7, V34) SEES(8, V35)),
             ONE_AREA, OBJECTS, BLOCK(8, 800, ""), BLOCK(7, 700, ""), BLOCK(6, 600, "invisible: true"),
             BLOCK(4, 400, "invisible: true"), BLOCK(3, 300, "invisible: true"), BLOCK(2, 200, ""));
    assert_variables(updated(before, "1 end", after), "1 end", 30, "0 0 1 0 1 1");
}

TEST(an_object_that_has_only_the_number_of_a_deleted_one_starts_fresh)
{
    Playing *before =
        GAME(AT_THE_START("DESTROY (2) DESTROY (3) DESTROY (4) DESTROY (5)"), ONE_AREA, OBJECTS,
             BLOCK(2, 200, ""), BLOCK(3, 300, "name: Key"), BLOCK(4, 400, ""), BLOCK(5, 500, ""));
    Playing *after = GAME(EVERY_FRAME(SEES(2, V30) SEES(3, V31) SEES(4, V32) SEES(5, V33)), ONE_AREA, OBJECTS,
                          CUBOID(2, "2000,0,2000", "128,8,128", "shades: 70"),
                          CUBOID(3, "3000,0,2000", "128,8,128", "shades: 70, name: Key"),
                          BLOCK(4, 900, "shades: 70"), CUBOID(5, "4000,0,2000", "128,8,128", ""));
    assert_variables(updated(before, "1 end", after), "1 end", 30, "1 0 0 1");
}

#define WATCHES_X "initial_condition: 1\n" CONDITIONS(RUNS("STARTANIM (1)") RUNS("GETXPOS (V30,2,1)"))
#define SLIDES(step) ANIMATOR("INCLUDE (2) LOOP (5) MOVE (" #step ",0,0) AGAIN")

static Playing *slid(const char *input, const char *object, const char *animator)
{
    return updated(GAME(WATCHES_X, ONE_AREA, OBJECTS, SLIDER(2, 1000), SLIDES(10)), input,
                   GAME(WATCHES_X, ONE_AREA, OBJECTS, object, animator));
}

TEST(a_moved_object_keeps_its_way_from_where_the_design_now_has_it)
{
    assert_variables(slid("2 end", SLIDER(2, 2000), SLIDES(10)), "1 end", 30, "2020");
    assert_variables(slid("2 end", SLIDER(2, 2000), SLIDES(10)), "20 end", 30, "2050");
    assert_variables(slid("2 end", BLOCK(2, 2000, ""), SLIDES(10)), "20 end", 30, "2000");
}

TEST(a_changed_animator_starts_again_from_home_unless_it_had_finished)
{
    assert_variables(slid("2 end", SLIDER(2, 1000), SLIDES(7)), "20 end", 30, "1035");
    assert_variables(slid("9 end", SLIDER(2, 1000), SLIDES(7)), "20 end", 30, "1050");
    assert_variables(slid("2 end", SLIDER(2, 1000), ""), "20 end", 30, "1020");
}

TEST(an_animator_whose_objects_are_turned_meanwhile_still_brings_them_home)
{
#define THERE_AND_BACK(rest)           \
    "  animators: [{id: 1, " rest FCL( \
        "INCLUDE (2) LOOP (5) MOVE (10,0,0) AGAIN LOOP (5) MOVE (-10,0,0) AGAIN") "}]\n"
    static const char *const turned[] = { SLIDER(2, 1000) THERE_AND_BACK("rot: [0,90,0], "),
                                          SLIDER(2, 1000) SHAPE(3, group, "members: [2], rot: [0,90,0]")
                                              THERE_AND_BACK("") };
    for (int i = 0; i < COUNT_OF(turned); i++)
        assert_variables(updated(GAME(WATCHES_X, ONE_AREA, OBJECTS, SLIDER(2, 1000), THERE_AND_BACK("")),
                                 "4 end", GAME(WATCHES_X, ONE_AREA, OBJECTS, turned[i])),
                         "20 end", 30, "1000");
}

TEST(a_new_part_of_a_moving_group_joins_it)
{
    static const char animator[] = ANIMATOR("INCLUDE (9) LOOP (5) MOVE (10,0,0) AGAIN");
    Playing *before =
        GAME(WATCHES_X, ONE_AREA, OBJECTS, SLIDER(3, 500), SHAPE(9, group, "members: [3]"), animator);
    Playing *after = GAME(WATCHES_X, ONE_AREA, OBJECTS, SLIDER(2, 1000), SLIDER(3, 500),
                          SHAPE(9, group, "members: [2, 3]"), animator);
    assert_variables(updated(before, "2 end", after), "20 end", 30, "1050");
}

static Playing *followed(const char *track)
{
    static const char animator[] = ANIMATOR("INCLUDE (2) START FOLLOW (1,2500) RESTART");
    return updated(GAME(WATCHES_X, ONE_AREA, OBJECTS, SLIDER(2, 1000), TRACK(2032), animator), "6 end",
                   GAME(WATCHES_X, ONE_AREA, OBJECTS, SLIDER(2, 1000), track, animator));
}

TEST(a_follower_keeps_its_distance_along_a_changed_track_or_joins_it_again)
{
    assert_variables(followed(TRACK(3032)), "2 end", 30, "1600");
    assert_variables(followed(TRACK(1232)), "2 end", 30, "1000");
    assert_variables(followed(""), "2 end", 30, "1500");
}

static Playing *counting(const char *conditions)
{
    return updated(GAME(CONDITIONS(RUNS(COUNTS(V30)) RUNS(COUNTS(V31))), ONE_AREA), "3 end",
                   GAME(conditions, ONE_AREA));
}

TEST(conditions_go_on_wherever_they_are_put_and_a_changed_one_restarts)
{
    assert_variables(
        counting(CONDITIONS(RUNS(COUNTS(V32)) RUNS(COUNTS(V31)) RUNS(COUNTS(V30) " ; a comment"))), "3 end",
        30, "106 106 3");
    assert_variables(counting(CONDITIONS(RUNS(COUNTS(V31)))), "3 end", 30, "3 106");
    assert_variables(counting(CONDITIONS(RUNS(COUNTS(V30) " WAIT") RUNS(COUNTS(V31)))), "3 end", 30, "6 106");
}

TEST(an_objects_waiting_script_goes_on_or_restarts_or_is_dropped)
{
    static const char *const cases[][2] = {
        { WALL_AHEAD(2, FCL(COUNTS(V30))), "105" },
        { WALL_AHEAD(2, FCL(COUNTS(V30) " WAIT")), "108" },
        { WALL_AHEAD(3, FCL(COUNTS(V30))), "3" },
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Playing *before = GAME(ONE_AREA, OBJECTS, cases[0][0]);
        Playing *after = GAME(ONE_AREA, OBJECTS, BLOCK(1, 100, ""), cases[i][0]);
        assert_variables(updated(before, "2 left 160 100\n4 end", after), "9 end", 30, cases[i][1]);
    }
}

#define DELAYS "ADDVAR (1,V31) DELAY (5) ADDVAR (1,V32)"
#define FIRST RUNS("ADDVAR (1,V30)")
#define LAST RUNS("ADDVAR (1,V33)")

TEST(a_frame_that_was_suspended_is_finished_once)
{
    static const char *const cases[][2] = {
        { CONDITIONS(RUNS("") RUNS("") FIRST RUNS(DELAYS) LAST), "1 1 1 1" },
        { CONDITIONS(RUNS(DELAYS) LAST), "1 1 1 1" },
        { CONDITIONS(FIRST RUNS(DELAYS " ADDVAR (1,V32)") LAST), "1 2 2 1" },
        { CONDITIONS(FIRST LAST), "1 1 0 1" },
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Playing *before = GAME(CONDITIONS(FIRST RUNS(DELAYS) LAST), ONE_AREA);
        assert_variables(updated_in_a_pause(before, GAME(cases[i][0], ONE_AREA)), "1 end", 30, cases[i][1]);
    }
}

TEST(a_new_initial_condition_sets_up_only_what_is_new)
{
    Playing *before = GAME("initial_condition: 1\n", CONDITIONS(RUNS("SETVAR (5,V31) SETVAR (0,V32)")),
                           ONE_AREA, OBJECTS, BLOCK(4, 400, ""));
    Playing *after =
        GAME("initial_condition: 1\n",
             CONDITIONS(RUNS("SETVAR (9,V31) SETVAR (9,V32) SETVAR (9,V33) INVIS (3) INVIS (4) "
                             "STARTANIM (1) SETVAR (9,V0)")
                            RUNS("GETXPOS (V30,2,1) " SEES(3, V34) SEES(4, V35) "SETVAR (V0,V36)")),
             ONE_AREA, OBJECTS, SLIDER(2, 1000), BLOCK(3, 300, ""), BLOCK(4, 400, ""), SLIDES(10));
    assert_variables(updated(before, "1 end", after), "9 end", 30, "1050 5 0 9 0 1 4000");
}

TEST(a_player_whose_area_is_gone_goes_to_the_start_with_all_else)
{
    static const char second[] = ENTERED_AREA(2, "pos: [500,0,500]") "  conditions: [{fcl: DELAY (1)}]\n";
    Playing *before = GAME(AT_THE_START("SETVAR (7,V30) GOTO (1,2)"), ONE_AREA, second);
    Playing *after = updated_in_a_pause(before, GAME(ONE_AREA));
    playing_run(after, "2 end");
    assert_vec3(playing_eye(after), 4000, 290, 4000);
    assert_int_equal(playing_variable(after, 8), 1);
    assert_int_equal(variable_after(after, "1 end", 30), 7);
}

static Playing *walked_into(const char *world)
{
    return updated(GAME(ONE_AREA), "1-10 key O\n10 end", GAME(world));
}

TEST(the_player_keeps_a_footing)
{
    assert_vec3(eye_after(walked_into(ONE_AREA "  scale: 2\n"), "1 end"), 4000, 570, 4400);
    assert_vec3(eye_after(walked_into("height: 200\n" ONE_AREA), "1 end"), 4000, 210, 4400);
    assert_vec3(eye_after(walked_into(ONE_AREA OBJECTS CUBOID(2, "3900,0,4300", "200,32,200", "")), "1 end"),
                4000, 322, 4400);
    assert_vec3(
        eye_after(walked_into("areas:\n- id: 1\n  entrances: [{id: 1, pos: [100,0,100]}, {id: 2, pos: "
                              "[4000,0,4390]}, {id: 3, pos: [4000,0,3000]}]\n" OBJECTS CUBOID(
                                  2, "3900,0,4300", "200,900,200", "")),
                  "1 end"),
        4000, 290, 3000);
}

TEST(a_floor_that_is_gone_lets_the_player_down_unhurt)
{
    static const char high[] = AREA_ENTERED_AT("pos: [4000,3000,4000]");
    Playing *before = GAME(high, OBJECTS, CUBOID(2, "3900,0,3900", "200,3000,200", ""));
    Playing *after = updated(before, "1 end", GAME(high));
    playing_run(after, "2 key O\n2 end");
    assert_int_equal(playing_variable(after, 1), 290);
    assert_int_equal(variable_after(after, "1 end", 10), 0);
}

TEST(text_moves_with_its_window_and_nothing_else_stays_on_the_screen)
{
    Playing *before =
        GAME(WINDOW("{type: text, name: Log, rect: [8, 120, 80, 8], ink: 5, paper: 6},"
                    "{type: number, rect: [8, 150, 16, 8], variable: 30, ends: [0, 99], ink: 7},"
                    "{type: text, rect: [8, 180, 80, 8], ink: 8}"),
             AT_THE_START("PRINT (\"HELLO\",1) PRINT (\"GONE\",3) SETVAR (42,V30)"), ONE_AREA);
    playing_run(before, "2 end");
    int letters = count_pixels(before, (Rect){ 8, 120, 40, 8 }, 5);
    int digits = count_pixels(before, (Rect){ 8, 150, 16, 8 }, 7);
    assert_true(letters > 50 && digits > 20);

    World world = world_from_text("vrstudio: 1\nid: game\n" WINDOW(
        "{type: number, rect: [200, 150, 16, 8], variable: 30, ends: [0, 99], ink: 7},"
        "{type: text, rect: [200, 180, 80, 8], ink: 10},"
        "{type: text, name: Log, rect: [104, 130, 80, 8], ink: 9, paper: 6}")
                                      AT_THE_START("PRINT (\"HELLO\",2) PRINT (\"OTHER\",3)") ONE_AREA);
    ARRAY_RESIZE(&world.border, SCREEN_PIXELS);
    memset(world.border.items, 33, SCREEN_PIXELS);
    Playing *after = moved_to(before, playing_of(world));
    assert_int_equal(count_pixels(after, (Rect){ 104, 130, 40, 8 }, 9), letters);
    assert_int_equal(count_pixels(after, (Rect){ 200, 150, 16, 8 }, 7), digits);
    assert_int_equal(count_pixels(after, (Rect){ 200, 180, 40, 8 }, 10), letters);
    assert_int_equal(count_pixels(after, (Rect){ 0, 100, 100, 100 }, 33), 100 * 100);
    playing_free(after);
}

TEST(a_title_screen_is_painted_anew_or_left)
{
    static const char titled[] = "title_screen: {heading: Old, paper: 4}\n";
    Playing *after =
        updated(GAME(titled, ONE_AREA), "1 end", GAME("title_screen: {heading: New, paper: 5}\n", ONE_AREA));
    assert_int_equal(playing_pixel(after, 0, 0), 5);
    playing_free(after);
    after = updated(GAME(titled, ONE_AREA), "1 end", GAME(AT_THE_START("ADDVAR (1,V30)"), ONE_AREA));
    assert_variables(after, "2 end", 30, "1");
}

#define CALLER CONDITIONS(RUNS("") RUNS("ADDV 1 0 CALL 4 ADDV 1 3"))
#define PAUSES "{id: 4, fcl: ADDV 1 1 DELAY 5 ADDV 1 2"

TEST(an_8_bit_procedure_goes_on_or_restarts_or_returns)
{
    static const char *const cases[][2] = {
        { "procedures: [{id: 1, fcl: ADDV 9 1}, " PAUSES "}]\n", "1 1 1 1" },
        { "procedures: [" PAUSES " ADDV 1 2}]\n", "1 2 2 1" },
        { "", "1 1 0 1" },
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Playing *before = GAME(CPC "procedures: [" PAUSES "}]\n", CALLER, ONE_AREA);
        assert_variables(updated_in_a_pause(before, GAME(CPC, cases[i][0], CALLER, ONE_AREA)), "1 end", 0,
                         cases[i][1]);
    }
}

TEST(an_8_bit_game_keeps_its_text_and_takes_the_new_scale_and_variables)
{
    static const char message[] = CPC "messages: [{id: 1, text: HELLO}]\n";
    Playing *before =
        GAME(message, "view: [0, 0, 320, 96]\n", EVERY_FRAME("PRINT 1 2 20 SETV 3 0"), ONE_AREA);
    playing_run(before, "2 end");
    Rect words = { 16, 160, 40, 8 };
    uint8_t blank = playing_pixel(before, 300, 190);
    int gaps = count_pixels(before, words, blank);
    assert_true(gaps < 40 * 8);
    Playing *after = moved_to(before, GAME(message, "view: [0, 0, 160, 96]\n",
                                           EVERY_FRAME("SETV 9 0 SETV 9 1"), ONE_AREA, "  scale: 2\n"));
    assert_int_equal(count_pixels(after, words, blank), gaps);
    assert_int_equal(count_pixels(after, (Rect){ 160, 0, 160, 96 }, blank), 160 * 96);
    assert_int_equal(playing_variable(after, V8_EYE + 2) + 256 * playing_variable(after, V8_EYE + 3), 460);
    assert_variables(after, "1 end", 0, "3 9");
}

#define SELF_STARTING(text) \
    PLAYING_MODERN("id: game\n" ONE_AREA "  animators: [{id: 1, autostart: true, " FCL(text) "}]\n")
#define PLAYING_MODERN(text) playing_of(world_from_text("vrstudio: 2\n" text))

TEST(an_animator_that_starts_itself_runs_once_and_a_position_keeps_how_far_it_got)
{
    assert_variables(SELF_STARTING(COUNTS(V30)), "30 end", 30, "105");
    assert_variables(updated(SELF_STARTING(COUNTS(V30)), "3 end", SELF_STARTING(COUNTS(V30))), "30 end", 30,
                     "105");
    assert_variables(updated(SELF_STARTING(COUNTS(V30)), "30 end", SELF_STARTING(COUNTS(V30))), "30 end", 30,
                     "105");
    assert_variables(updated(GAME(ONE_AREA ANIMATOR("NOP")), "3 end", SELF_STARTING(COUNTS(V30))), "30 end",
                     30, "105");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_summary_gives_the_area_and_the_times_and_another_game_is_refused),
        cmocka_unit_test(objects_go_by_their_ids_and_untouched_ones_follow_the_design),
        cmocka_unit_test(an_object_that_has_only_the_number_of_a_deleted_one_starts_fresh),
        cmocka_unit_test(a_moved_object_keeps_its_way_from_where_the_design_now_has_it),
        cmocka_unit_test(a_changed_animator_starts_again_from_home_unless_it_had_finished),
        cmocka_unit_test(an_animator_whose_objects_are_turned_meanwhile_still_brings_them_home),
        cmocka_unit_test(a_new_part_of_a_moving_group_joins_it),
        cmocka_unit_test(a_follower_keeps_its_distance_along_a_changed_track_or_joins_it_again),
        cmocka_unit_test(conditions_go_on_wherever_they_are_put_and_a_changed_one_restarts),
        cmocka_unit_test(an_objects_waiting_script_goes_on_or_restarts_or_is_dropped),
        cmocka_unit_test(a_frame_that_was_suspended_is_finished_once),
        cmocka_unit_test(a_new_initial_condition_sets_up_only_what_is_new),
        cmocka_unit_test(a_player_whose_area_is_gone_goes_to_the_start_with_all_else),
        cmocka_unit_test(the_player_keeps_a_footing),
        cmocka_unit_test(a_floor_that_is_gone_lets_the_player_down_unhurt),
        cmocka_unit_test(text_moves_with_its_window_and_nothing_else_stays_on_the_screen),
        cmocka_unit_test(a_title_screen_is_painted_anew_or_left),
        cmocka_unit_test(an_8_bit_procedure_goes_on_or_restarts_or_returns),
        cmocka_unit_test(an_8_bit_game_keeps_its_text_and_takes_the_new_scale_and_variables),
        cmocka_unit_test(an_animator_that_starts_itself_runs_once_and_a_position_keeps_how_far_it_got),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
