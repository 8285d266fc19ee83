/* SAY and ASK, by every means of answering, and through saved positions. */
#include "support/reading.h"
#include "support/session_rig.h"

#include <string.h>

#define QUESTION "ASK (\"Which of {1 + 2}?\",\"Red\",\"Green\",\"Blue\",V40) ADDVAR (1,V41)"
#define KEEPER(fcl) ONE_AREA OBJECTS WALL_AHEAD(2, FCL("IF ACTIVATED? THEN " fcl " ENDIF"))

enum { ANSWER = 40, DONE = 41 };

static bool is_talking(const Game *game)
{
    return game_overlay(game).talking;
}

static Playing *talking(const char *world)
{
    Playing *playing = PLAYING(world);
    playing_run(playing, "2 key A\n3 end");
    assert_true(is_talking(playing->game));
    return playing;
}

TEST(say_holds_the_whole_game_until_a_press_which_does_nothing_else)
{
    static const char *const presses[] = { "2-6 key SPACE\n8 end", "2-6 key RETURN\n8 end",
                                           "2-6 key A\n8 end", "2-6 left 9 9\n8 end",
                                           "2-6 do activate\n8 end" };
    for (int i = 0; i < COUNT_OF(presses); i++) {
        Playing *playing =
            talking(EVERY_FRAME("ADDVAR (1,V30)") KEEPER("SAY (\"Привет, café\") ADDVAR (1,V41)"));
        assert_true(playing_shows(playing, "Привет, café", NULL));
        int32_t frames = playing_variable(playing, 30), clock = playing_variable(playing, 19);
        playing_run(playing, "1-20 key O\n9 key 1\n11 key 2\n20 end");
        assert_int_equal(playing_variable(playing, 30), frames);
        assert_int_equal(playing_variable(playing, 19), clock);
        assert_null(strstr(playing_run(playing, presses[i]), "sound"));
        assert_false(playing_shows(playing, "Привет", NULL));
        assert_int_equal(playing_variable(playing, DONE), 1);
        assert_vec3(playing_eye(playing), 4000, 290, 4000);
        playing_free(playing);
    }
}

static bool asks_to_load(Playing *playing)
{
    game_frame(playing->game, &(GameInput){ 0 });
    return game_frame(playing->game, &(GameInput){ .keys = { '2' }, .key_count = 1 }).wants_load;
}

TEST(an_answer_pressed_once_too_often_does_not_load_a_position)
{
    Playing *playing = talking(KEEPER(QUESTION));
    playing_run(playing, "2 key 2\n5 end");
    assert_int_equal(playing_variable(playing, ANSWER), 2);
    assert_false(asks_to_load(playing));
    playing_run(playing, "25 end");
    assert_true(asks_to_load(playing));
    playing_free(playing);
}

TEST(the_key_that_began_a_talk_does_not_end_it_or_begin_it_again)
{
    Playing *playing = PLAYING(KEEPER("SAY (\"One\") SAY (\"Two\") ADDVAR (1,V41)"));
    playing_run(playing, "2-30 key A\n30 end");
    assert_true(playing_shows(playing, "One", NULL));
    playing_run(playing, "1-9 key A\n12 key SPACE\n14-18 key A\n24 end");
    assert_false(is_talking(playing->game));
    assert_int_equal(playing_variable(playing, DONE), 1);
    playing_free(playing);
}

TEST(long_text_is_wrapped_between_words_and_paged_and_the_answers_come_last)
{
    Playing *playing =
        talking(KEEPER("ASK (\"aaaaaaaaaa bbbbbbbbbb cccccccccc dddddddddd\\N3\\N4\\N5\\N6\\Nseventh\","
                       "\"Yes\",\"No\",V40)"));
    ScreenPoint first, second;
    assert_true(playing_shows(playing, "aaaaaaaaaa bbbbbbbbbb cccccccccc", &first));
    assert_true(playing_shows(playing, "dddddddddd", &second));
    assert_true(second.x == first.x && second.y > first.y);
    playing_run(playing, "1 key 2\n3 end");
    assert_false(playing_shows(playing, "seventh", NULL) || playing_shows(playing, "Yes", NULL));
    playing_run(playing, "1-5 key SPACE\n7 end");
    assert_true(playing_shows(playing, "seventh", NULL) && playing_shows(playing, "Yes", NULL));
    assert_int_equal(variable_after(playing, "1 key 2\n3 end", ANSWER), 2);
}

TEST(an_answer_is_chosen_by_digit_arrows_or_mouse_look)
{
    static const struct {
        const char *input;
        int32_t answer;
    } cases[] = {
        { "1 key RETURN\n3 end", 1 },
        { "1 key 3\n3 end", 3 },
        { "1 key 4\n3 end", 0 },
        { "1-9 key DOWN\n10 key RETURN\n12 end", 2 },
        { "1 key UP\n2 key SPACE\n4 end", 3 },
        { "1 do back\n3 do back\n5 do activate\n7 end", 3 },
        { "1 left 9 9\n3 end", 0 },
        { "1-3 look 0 200\n4 left 160 98\n6 end", 2 },
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Playing *playing = talking(KEEPER(QUESTION));
        assert_true(playing_shows(playing, "Which of 3?", NULL));
        assert_int_equal(variable_after(playing, cases[i].input, ANSWER), cases[i].answer);
    }
}

static ScreenPoint place_of(Rig *rig, const char *answer)
{
    Playing *playing = memory_copy(&(Playing){ .game = (Game *)session_game(rig->session) }, sizeof(Playing));
    ScreenPoint at;
    require(playing_shows(playing, answer, &at));
    free(playing);
    return (ScreenPoint){ (at.x + 4) * DISPLAY_WIDTH / SCREEN_WIDTH,
                          (at.y + 4) * DISPLAY_HEIGHT / SCREEN_HEIGHT };
}

static void tap_pad(Rig *rig, PadControl control)
{
    rig_push(rig, control, PAD_FULL);
    rig_push(rig, control, 0);
    rig_pass(rig, 2 * FRAME);
}

TEST(mouse_finger_and_gamepad_answer_and_the_recording_plays_the_same)
{
    enum { MOUSE, FINGER, PAD, MEANS };
    for (int means = 0; means < MEANS; means++) {
        Recording record = { 0 };
        Rig rig = rig_new("wasd", "IF V41 = 0 THEN " QUESTION " ENDIF");
        rig_start(&rig, (SessionOptions){ .record = &record });
        ScreenPoint at = place_of(&rig, "Green");
        session_set_touch(rig.session, means == FINGER);
        if (means == PAD) {
            tap_pad(&rig, PAD_DOWN);
            tap_pad(&rig, PAD_SOUTH);
        } else {
            rig_send(&rig, (Event){ .type = EVENT_FOCUS_LOST });
            for (EventType type = EVENT_BUTTON_DOWN; type <= EVENT_BUTTON_UP; type++)
                rig_send(&rig, (Event){ .type = type,
                                        .button = BUTTON_LEFT,
                                        .x = at.x,
                                        .y = at.y,
                                        .clicks = 1,
                                        .finger = means == FINGER });
        }
        rig_pass(&rig, 4 * FRAME);
        assert_int_equal(rig_variable(&rig, ANSWER), 2);
        assert_int_equal(rig_variable(&rig, SHOTS), 0);

        GameProblem problem;
        Game *again = game_new(&rig.world, &rig.font, NULL, &problem);
        Text trace = { 0 };
        assert_true(recording_trace(&record, again, &trace));
        assert_memory_equal(game_variables(again), game_variables(session_game(rig.session)),
                            VARIABLE_COUNT * sizeof(int32_t));
        ARRAY_FREE(&trace);
        game_free(again);
        rig_free(&rig);
        recording_free(&record);
    }
}

/* Three lines each, and the fifth has fourteen, which is more than the box shows at once. */
#define FULL_LINE "the quick brown fox jumps over it "
#define FOUR_LINES FULL_LINE FULL_LINE FULL_LINE FULL_LINE
#define LONG(n) "\"" FULL_LINE FULL_LINE "End" #n "\","
#define LONGEST "\"" FOUR_LINES FOUR_LINES FOUR_LINES FULL_LINE "End5\","
#define LONG_QUESTION                                                                 \
    "ASK (\"Well?\"," LONG(1) LONG(2) LONG(3) LONG(4) LONGEST LONG(6) LONG(7) LONG(8) \
        LONG(9) "V40) LET V41 = 1"

static bool is_in_sight(Rig *rig, const char *words)
{
    Playing *playing = memory_copy(&(Playing){ .game = (Game *)session_game(rig->session) }, sizeof(Playing));
    bool shown = playing_shows(playing, words, NULL);
    free(playing);
    return shown;
}

static void click_on(Rig *rig, const char *words, bool finger)
{
    ScreenPoint at = place_of(rig, words);
    for (EventType type = EVENT_BUTTON_DOWN; type <= EVENT_BUTTON_UP; type++)
        rig_send(rig, (Event){ .type = type, .button = BUTTON_LEFT, .x = at.x, .y = at.y, .finger = finger });
    rig_pass(rig, 2 * FRAME);
}

static Rig asked_at_length(const char *keys)
{
    return rig_new(keys, "IF V41 = 0 THEN " LONG_QUESTION " ENDIF");
}

TEST(every_long_answer_can_be_read_to_its_end_and_chosen_by_mouse_or_finger)
{
    for (int finger = 0; finger < 2; finger++)
        for (int answer = 1; answer <= 9; answer++) {
            Rig rig = asked_at_length("classic");
            rig_start(&rig, (SessionOptions){ 0 });
            session_set_touch(rig.session, finger);
            const char end[] = { 'E', 'n', 'd', (char)('0' + answer), '\0' };
            click_on(&rig, "More...", finger); /* so that the first are reached by going round */
            for (int turns = 0; !is_in_sight(&rig, end); turns++) {
                require(turns < 3);
                click_on(&rig, "More...", finger);
            }
            assert_true(is_in_sight(&rig, "Well?"));
            click_on(&rig, end, finger);
            assert_int_equal(rig_variable(&rig, ANSWER), answer);
            rig_free(&rig);
        }
}

static void go_down(Rig *rig, int means)
{
    if (means == 0)
        rig_tap(rig, KEY_DOWN);
    else if (means == 1)
        tap_pad(rig, PAD_DOWN);
    else
        rig_send(rig, (Event){ .type = EVENT_POINTER_MOVE, .dy = 50 }); /* six degrees of mouse-look */
    rig_pass(rig, 2 * FRAME);
}

TEST(keys_gamepad_and_mouse_look_bring_each_long_answer_into_sight)
{
    for (int means = 0; means < 3; means++)
        for (int answer = 1; answer <= 9; answer++) {
            Rig rig = asked_at_length("wasd");
            rig_start(&rig, (SessionOptions){ 0 });
            for (int row = 1; row < answer + (answer >= 5); row++)
                go_down(&rig, means);
            assert_true(is_in_sight(&rig, (char[]){ 'E', 'n', 'd', (char)('0' + answer), '\0' }));
            tap_pad(&rig, PAD_SOUTH);
            assert_int_equal(rig_variable(&rig, ANSWER), answer);
            rig_free(&rig);
        }
}

TEST(a_digit_chooses_an_answer_that_is_out_of_sight_and_fifteen_lines_need_no_more)
{
    assert_int_equal(variable_after(talking(KEEPER(LONG_QUESTION)), "1 key 9\n3 end", ANSWER), 9);
    Playing *playing = talking(KEEPER("ASK (\"Well?\"," LONG(1) LONGEST "V40)"));
    assert_true(playing_shows(playing, "More...", NULL));
    playing_free(playing);
    playing = talking(KEEPER("ASK (\"Well?\",\"First\"," LONGEST "V40)"));
    assert_true(playing_shows(playing, "First", NULL) && playing_shows(playing, "End5", NULL));
    assert_false(playing_shows(playing, "More...", NULL));
    playing_free(playing);
}

TEST(a_game_can_open_with_a_talk_and_be_reset_during_one)
{
    Playing *playing =
        PLAYING(AT_THE_START("SAY (\"Once upon a time\")"), KEEPER("SAY (\"Hello\") LET V255 = 1"));
    playing_run(playing, "1 end");
    assert_true(playing_shows(playing, "Once upon a time", NULL));
    assert_int_not_equal(playing_pixel(playing, 160, 60), 0);
    playing_run(playing, "1 key SPACE\n4 key A\n6 end");
    assert_true(playing_shows(playing, "Hello", NULL));
    playing_run(playing, "1 do reset\n3 end");
    assert_true(playing_shows(playing, "Once upon a time", NULL));
    playing_run(playing, "1 key SPACE\n6 end");
    assert_false(is_talking(playing->game));
    assert_int_equal(variable_after(playing, "1 end", 255), 0);
}

TEST(an_ending_waits_for_the_last_word)
{
    Playing *playing = talking("win_screen: {heading: WON}\n" KEEPER("WIN SAY (\"Well done\")"));
    assert_true(playing_shows(playing, "Well done", NULL));
    playing_run(playing, "1 key SPACE\n3 end");
    assert_true(game_overlay(playing->game).title_screen);
    playing_free(playing);
}

/* Frees the game, and returns one of the other world that has loaded its position. */
static Playing *carried_over(Playing *playing, const char *world)
{
    Bytes position = { 0 };
    game_save(playing->game, &position);
    playing_free(playing);
    playing = PLAYING(world);
    Error err;
    assert_ok(game_load(playing->game, position.items, (size_t)position.count, &err), &err);
    ARRAY_FREE(&position);
    return playing;
}

#define ID "id: 0123456789abcdef\n"

TEST(a_saved_talk_goes_on_in_an_edited_world_unless_its_script_has_changed_or_gone)
{
    Playing *playing = talking(ID KEEPER(QUESTION));
    playing_run(playing, "1 key DOWN\n2 end");
    playing =
        carried_over(playing, ID EVERY_FRAME("NOP") ONE_AREA OBJECTS CUBOID(1, "0,0,0", "9,9,9", FCL("NOP"))
                                  WALL_AHEAD(2, FCL("IF ACTIVATED? THEN " QUESTION " ENDIF")));
    assert_true(playing_shows(playing, "Which of 3?", NULL));
    assert_int_equal(variable_after(playing, "1 key RETURN\n3 end", ANSWER), 2);

    playing = talking(ID KEEPER(LONG_QUESTION));
    playing_run(playing, "1 key UP\n2 end");
    playing = carried_over(playing, ID KEEPER(LONG_QUESTION));
    assert_true(playing_shows(playing, "End9", NULL));
    assert_int_equal(variable_after(playing, "1 key RETURN\n3 end", ANSWER), 9);

    playing = carried_over(talking(ID KEEPER(QUESTION)), ID KEEPER("SAY (\"New words\")"));
    playing_run(playing, "1 end");
    assert_true(playing_shows(playing, "New words", NULL));
    playing_free(playing);

    playing = carried_over(talking(ID KEEPER(QUESTION)), ID ONE_AREA);
    assert_false(is_talking(playing->game));
    assert_int_equal(eye_after(playing, "2 key O\n3 end").z, 4040);
}

#define CALLING(fcl) ID "procedures: [{id: 1, " FCL(fcl) "}]\n" KEEPER("SAY (\"First\") CALL (1)")

TEST(a_talk_in_a_procedure_goes_on_unless_that_has_changed)
{
    Playing *playing = talking(CALLING(QUESTION));
    playing_run(playing, "1 key SPACE\n3 end");
    playing = carried_over(playing, EVERY_FRAME("NOP") CALLING(QUESTION));
    assert_true(playing_shows(playing, "Which of 3?", NULL));
    playing = carried_over(playing, CALLING("SAY (\"New words\")"));
    playing_run(playing, "1 end");
    assert_true(playing_shows(playing, "New words", NULL));
    playing_free(playing);
}

/* Things to carry. */

enum { RED = 85, BLUE = 197 };

#define POCKETS ID "view: [0,0,320,160]\ninstruments: [{type: inventory, rect: [0,168,320,32]}]\n"
#define BY_KEY(key, fcl) "IF V15 = " #key " THEN LET V15 = 0 " fcl " ENDIF "
#define HANDS                                                                                                \
    EVERY_FRAME(BY_KEY(71, "GIVE (gem)") BY_KEY(72, "GIVE (cap)")                                            \
                    BY_KEY(74, "TAKE (gem)") "LET V40 = 0 IF HAS? (gem) THEN LET V40 = 1 ENDIF IF NOT HAS? " \
                                             "(cap) THEN LET V41 = 1 ELSE LET V41 = 0 ENDIF")
#define RED_BLOCK(id, y) CUBOID(id, "3950," #y ",4500", "100,100,100", "shades: 85")
#define CAP_ELSEWHERE               \
    ENTERED_AREA(2, "pos: [0,0,0]") \
    OBJECTS CUBOID(2, "0,0,0", "9,9,9", "name: Cap, shades: 197, invisible: true")
#define THINGS(members, more) \
    ONE_AREA OBJECTS RED_BLOCK(2, 240) more SHAPE(3, group, "name: Gem, members: " members) CAP_ELSEWHERE

static void assert_pockets(Playing *playing, int first, int second)
{
    assert_int_equal(playing_pixel(playing, 16, 184), first);
    assert_int_equal(playing_pixel(playing, 48, 184), second);
}

TEST(a_sprite_that_is_carried_fills_its_cell_though_it_is_wider_than_it_is_tall)
{
    Playing *playing = PLAYING(
        POCKETS "pictures: [{id: 1, width: 1, height: 1, pixels: 55}]\n" AT_THE_START("GIVE (2)")
            ONE_AREA OBJECTS SHAPE(2, sprite, "pos: [0,0,0], size: [130,120,130], wears: [{picture: 1}]"));
    playing_run(playing, "2 end");
    assert_int_equal(playing_pixel(playing, 3, 176), RED);
    assert_int_equal(playing_pixel(playing, 28, 192), RED);
    playing_free(playing);
}

TEST(what_is_given_leaves_the_world_and_is_pictured_in_order_until_it_is_taken_or_the_game_is_reset)
{
    Playing *playing = PLAYING(POCKETS HANDS THINGS("[2]", ""));
    playing_run(playing, "1 end");
    assert_int_equal(playing_pixel(playing, 160, 80), RED);
    assert_pockets(playing, 0, 0);
    playing_run(playing, "1 key H\n3 key G\n5 key H\n7 end");
    assert_int_not_equal(playing_pixel(playing, 160, 80), RED);
    assert_pockets(playing, BLUE, RED);
    assert_true(playing_variable(playing, 40) && !playing_variable(playing, 41));
    playing_run(playing, "1 key J\n3 end");
    assert_int_not_equal(playing_pixel(playing, 160, 80), RED);
    assert_pockets(playing, BLUE, 0);
    assert_int_equal(playing_variable(playing, 40), 0);
    playing_run(playing, "1 do reset\n3 end");
    assert_pockets(playing, 0, 0);
    assert_int_equal(variable_after(playing, "1 end", 41), 1);
}

TEST(what_is_carried_outlasts_an_edit_and_takes_its_new_parts_with_it)
{
    Playing *playing = PLAYING(POCKETS HANDS THINGS("[2]", ""));
    playing_run(playing, "1 key H\n3 key G\n5 end");
    playing = carried_over(playing, POCKETS HANDS THINGS("[2,4]", RED_BLOCK(4, 340)));
    assert_pockets(playing, BLUE, RED);
    playing_run(playing, "1 end");
    assert_int_not_equal(playing_pixel(playing, 160, 50), RED);
    assert_int_equal(playing_variable(playing, 40), 1);
    playing_run(playing, "1 do reset\n3 end");
    assert_int_equal(playing_pixel(playing, 160, 50), RED);
    playing_free(playing);
}

TEST(an_inventory_needs_version_2_of_the_format)
{
    World world = world_from_text("vrstudio: 1\ninstruments: [{type: lens}]\n" ONE_AREA);
    assert_int_equal(record_version(&instrument_record, world.instruments.items), 1);
    world.instruments.items[0].type = INSTRUMENT_INVENTORY;
    assert_int_equal(record_version(&instrument_record, world.instruments.items), 2);
    world_free(&world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(say_holds_the_whole_game_until_a_press_which_does_nothing_else),
        cmocka_unit_test(an_answer_pressed_once_too_often_does_not_load_a_position),
        cmocka_unit_test(the_key_that_began_a_talk_does_not_end_it_or_begin_it_again),
        cmocka_unit_test(long_text_is_wrapped_between_words_and_paged_and_the_answers_come_last),
        cmocka_unit_test(an_answer_is_chosen_by_digit_arrows_or_mouse_look),
        cmocka_unit_test(mouse_finger_and_gamepad_answer_and_the_recording_plays_the_same),
        cmocka_unit_test(every_long_answer_can_be_read_to_its_end_and_chosen_by_mouse_or_finger),
        cmocka_unit_test(keys_gamepad_and_mouse_look_bring_each_long_answer_into_sight),
        cmocka_unit_test(a_digit_chooses_an_answer_that_is_out_of_sight_and_fifteen_lines_need_no_more),
        cmocka_unit_test(a_game_can_open_with_a_talk_and_be_reset_during_one),
        cmocka_unit_test(an_ending_waits_for_the_last_word),
        cmocka_unit_test(a_saved_talk_goes_on_in_an_edited_world_unless_its_script_has_changed_or_gone),
        cmocka_unit_test(a_talk_in_a_procedure_goes_on_unless_that_has_changed),
        cmocka_unit_test(a_sprite_that_is_carried_fills_its_cell_though_it_is_wider_than_it_is_tall),
        cmocka_unit_test(
            what_is_given_leaves_the_world_and_is_pictured_in_order_until_it_is_taken_or_the_game_is_reset),
        cmocka_unit_test(what_is_carried_outlasts_an_edit_and_takes_its_new_parts_with_it),
        cmocka_unit_test(an_inventory_needs_version_2_of_the_format),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
