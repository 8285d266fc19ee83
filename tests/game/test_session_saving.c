/* Saved positions and recordings of a session. */
#include "support/session_rig.h"

#include <string.h>

TEST(a_saved_position_outlasts_the_session)
{
    Rig rig = rig_new("classic", "");
    rig_start(&rig, (SessionOptions){ 0 });
    rig_tap_and_play(&rig, '2');
    assert_true(rig_shows(&rig, "No position"));
    rig_tap_and_play(&rig, 'O');
    rig_tap_and_play(&rig, '1');
    assert_true(rig_shows(&rig, "Position saved"));
    rig_start(&rig, (SessionOptions){ 0 });
    rig_tap_and_play(&rig, '2');
    rig_pass(&rig, FRAME);
    assert_int_equal(rig_variable(&rig, Z), 3040);
    rig_free(&rig);
}

TEST(another_world_has_its_own_position_and_refuses_this_ones)
{
    Rig rig = rig_new("classic", "");
    Rig other = rig_new("classic", "ADDVAR (1,V40)");
    rig_start(&rig, (SessionOptions){ 0 });
    rig_start(&other, (SessionOptions){ 0 });
    rig_tap_and_play(&rig, '1');
    rig_tap_and_play(&other, '1');
    Stored *ours = rig.fake->stored.items, *theirs = other.fake->stored.items;
    assert_string_equal(ours->name, rig.world.id);
    assert_string_not_equal(ours->name, theirs->name);

    memory_swap(&ours->bytes, &theirs->bytes, sizeof(Bytes));
    rig_start(&rig, (SessionOptions){ 0 });
    rig_tap_and_play(&rig, '2');
    assert_true(rig_shows(&rig, "another"));
    rig_free(&rig);
    rig_free(&other);
}

TEST(a_position_that_cannot_be_stored_says_why)
{
    Rig rig = rig_new("classic", "");
    rig.fake->disk_full = true;
    rig_start(&rig, (SessionOptions){ 0 });
    rig_tap_and_play(&rig, '1');
    assert_true(rig_shows(&rig, "No space"));
    rig_free(&rig);
}

enum { SAVE_ROW = 1, LOAD_ROW = 2, RESTART_ROW = -2, LEAVE_ROW = -1, EARLIER_ROW = -2 };

static void walk(Rig *rig, int steps)
{
    rig_hold(rig, 'O', true);
    rig_pass(rig, steps * FRAME);
    rig_hold(rig, 'O', false);
}

static int steps_walked(const Rig *rig)
{
    return (rig_variable(rig, Z) - 3000) / 40;
}

static void start_and_walk(Rig *rig, int steps)
{
    *rig = rig_new("classic", "");
    rig_start(rig, (SessionOptions){ 0 });
    walk(rig, steps);
}

static void pause_and_choose(Rig *rig, int row)
{
    rig_tap(rig, KEY_ESC);
    rig_choose(rig, row);
}

static void load_earlier(Rig *rig, int row)
{
    pause_and_choose(rig, LOAD_ROW);
    rig_choose(rig, EARLIER_ROW);
    rig_choose(rig, row);
}

TEST(slots_show_area_and_time_and_ask_before_they_are_replaced)
{
    Rig rig;
    start_and_walk(&rig, 0);
    string_fit(rig.world.areas.items[0].name, NAME_SIZE, "Cellar");
    for (int slot = 0; slot < 4; slot++) {
        rig.fake->date = 1000 + slot;
        walk(&rig, 1);
        pause_and_choose(&rig, SAVE_ROW);
        rig_choose(&rig, slot);
    }
    pause_and_choose(&rig, SAVE_ROW);
    assert_true(rig_shows(&rig, "Cellar, second 1003"));
    rig_choose(&rig, 0);
    rig_choose(&rig, 0);
    rig_tap(&rig, KEY_ESC);
    rig_tap(&rig, KEY_ESC);
    for (int slot = 0; slot < 4; slot++) {
        pause_and_choose(&rig, LOAD_ROW);
        rig_choose(&rig, slot);
        assert_int_equal(steps_walked(&rig), slot + 1);
    }
    rig_free(&rig);
}

TEST(leaving_is_offered_as_continue_with_or_without_a_title)
{
    for (int titled = 0; titled < 2; titled++) {
        Rig rig = rig_new("classic", "");
        string_fit(rig.world.title_screen.heading, sizeof rig.world.title_screen.heading, titled ? "T" : "");
        rig_start(&rig, (SessionOptions){ 0 });
        rig_tap(&rig, 'Z');
        rig_pass(&rig, 4 * FRAME);
        walk(&rig, 3);
        pause_and_choose(&rig, LEAVE_ROW);
        assert_true(session_has_ended(rig.session));

        /* Neither looking in nor starting without playing changes it. */
        rig_start(&rig, (SessionOptions){ 0 });
        assert_true(session_is_idle(rig.session));
        require(session_put_by(rig.session, NULL));
        rig_choose(&rig, 1);
        rig_pass(&rig, 10 * FRAME);
        require(session_put_by(rig.session, NULL));

        rig_start(&rig, (SessionOptions){ 0 });
        rig_choose(&rig, 0);
        assert_int_equal(steps_walked(&rig), 3);
        assert_false(game_overlay(session_game(rig.session)).title_screen);
        rig_free(&rig);
    }
}

static void slip_by_saving_at_the_start(Rig *rig)
{
    rig_tap_and_play(rig, '1');
    rig_start(rig, (SessionOptions){ 0 });
    rig_tap_and_play(rig, '1');
}

static void slip_by_leaving_a_new_game(Rig *rig)
{
    require(session_put_by(rig->session, NULL));
    rig_start(rig, (SessionOptions){ 0 });
    rig_choose(rig, 1);
    for (int i = 0; i < 3; i++) {
        walk(rig, 1);
        require(session_put_by(rig->session, NULL));
    }
}

static void slip_by_restarting(Rig *rig)
{
    pause_and_choose(rig, RESTART_ROW);
    rig_choose(rig, 1);
}

static void slip_by_loading(Rig *rig)
{
    rig_tap_and_play(rig, '1');
    walk(rig, 2);
    rig_tap_and_play(rig, '2');
}

static void slip_on_the_worlds_reset(Rig *rig)
{
    rig_click(rig, BUTTON_LEFT, 20, 470);
    rig_pass(rig, FRAME);
}

TEST(what_a_slip_replaces_is_the_first_earlier_position)
{
    static const struct {
        void (*slip)(Rig *rig);
        int steps;
    } cases[] = { { slip_by_saving_at_the_start, 9 },
                  { slip_by_leaving_a_new_game, 9 },
                  { slip_by_restarting, 9 },
                  { slip_by_loading, 11 },
                  { slip_on_the_worlds_reset, 9 } };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Rig rig = rig_new("classic", "");
        ARRAY_PUSH(&rig.world.controls, (Control){ .action = ACTION_RESET, .rect = { 0, 190, 40, 10 } });
        rig_start(&rig, (SessionOptions){ 0 });
        walk(&rig, 9);
        cases[i].slip(&rig);
        assert_true(steps_walked(&rig) < cases[i].steps);
        load_earlier(&rig, 0);
        assert_int_equal(steps_walked(&rig), cases[i].steps);
        rig_free(&rig);
    }
}

static void slip_by_loading_from_the_menu(Rig *rig)
{
    pause_and_choose(rig, LOAD_ROW);
    rig_choose(rig, 0);
}

static void slip_on_the_load_key(Rig *rig)
{
    rig_tap_and_play(rig, '2');
}

TEST(with_storage_full_a_slip_is_kept_in_memory_and_stored_once_there_is_room)
{
    static void (*const slips[])(Rig *) = { slip_by_restarting, slip_by_loading_from_the_menu,
                                            slip_on_the_load_key, slip_on_the_worlds_reset };
    for (int i = 0; i < COUNT_OF(slips); i++) {
        Rig rig = rig_new("classic", "");
        ARRAY_PUSH(&rig.world.controls, (Control){ .action = ACTION_RESET, .rect = { 0, 190, 40, 10 } });
        rig_start(&rig, (SessionOptions){ 0 });
        rig_tap_and_play(&rig, '1');
        rig.fake->disk_full = true;
        walk(&rig, 9);
        slips[i](&rig);
        assert_int_equal(steps_walked(&rig), 0);
        assert_true(rig_shows(&rig, "only until you leave"));
        load_earlier(&rig, 0);
        assert_int_equal(steps_walked(&rig), 9);

        pause_and_choose(&rig, LEAVE_ROW);
        assert_false(session_has_ended(rig.session));
        rig.fake->disk_full = false;
        require(session_put_by(rig.session, NULL));
        rig_start(&rig, (SessionOptions){ 0 });
        load_earlier(&rig, 0);
        assert_int_equal(steps_walked(&rig), 9);
        rig_free(&rig);
    }
}

TEST(with_storage_full_a_quick_save_keeps_the_one_before_and_failed_saves_crowd_nothing_out)
{
    Rig rig;
    start_and_walk(&rig, 1);
    require(session_put_by(rig.session, NULL));
    rig_start(&rig, (SessionOptions){ 0 });
    rig_choose(&rig, 0);
    rig.fake->disk_full = true;
    for (int i = 0; i < 2; i++) {
        walk(&rig, 2);
        rig_tap_and_play(&rig, '1');
        for (int tries = 0; tries < 9; tries++)
            assert_false(session_put_by(rig.session, NULL));
    }
    load_earlier(&rig, -2);
    assert_int_equal(steps_walked(&rig), 3);
    rig_free(&rig);
}

TEST(a_double_tap_on_the_title_misses_the_save_control_beneath)
{
    Rig rig = rig_new("classic", "");
    string_fit(rig.world.title_screen.heading, sizeof rig.world.title_screen.heading, "Title");
    ARRAY_PUSH(&rig.world.controls, (Control){ .action = ACTION_SAVE_POSITION, .rect = { 0, 190, 40, 10 } });
    rig_start(&rig, (SessionOptions){ 0 });
    for (int tap = 0; tap < 3; tap++) {
        assert_int_equal(rig.fake->stored.count, 0);
        Event event = { .type = EVENT_BUTTON_DOWN, .button = BUTTON_LEFT, .y = 470, .clicks = 1 + tap % 2 };
        rig_send(&rig, event);
        event.type = EVENT_BUTTON_UP;
        rig_send(&rig, event);
        rig_pass(&rig, 4 * FRAME);
    }
    assert_int_equal(rig.fake->stored.count, 1);
    rig_free(&rig);
}

TEST(no_run_of_slips_pushes_out_the_longest_game)
{
    Rig rig;
    start_and_walk(&rig, 20);
    for (int i = 0; i < 12; i++)
        slip_by_saving_at_the_start(&rig);
    load_earlier(&rig, -2);
    assert_int_equal(steps_walked(&rig), 20);
    rig_free(&rig);
}

TEST(test_in_the_editor_leaves_the_players_positions_alone)
{
    Rig rig;
    start_and_walk(&rig, 5);
    rig_tap_and_play(&rig, '1');
    rig_start(&rig, (SessionOptions){ .testing = true });
    rig_tap_and_play(&rig, '2');
    assert_int_equal(steps_walked(&rig), 5);
    walk(&rig, 2);
    rig_tap_and_play(&rig, '1');
    pause_and_choose(&rig, LEAVE_ROW);
    rig_start(&rig, (SessionOptions){ 0 });
    assert_false(session_is_idle(rig.session));
    rig_tap_and_play(&rig, '2');
    assert_int_equal(steps_walked(&rig), 5);
    rig_free(&rig);
}

TEST(a_load_gets_what_another_window_saved_since)
{
    Rig rig;
    start_and_walk(&rig, 1);
    rig_tap_and_play(&rig, '1');
    Session *first = rig.session;
    rig.session = NULL;
    rig_start(&rig, (SessionOptions){ 0 });
    walk(&rig, 6);
    rig_tap_and_play(&rig, '1');
    session_free(rig.session);
    rig.session = first;
    rig_tap_and_play(&rig, '2');
    assert_int_equal(steps_walked(&rig), 6);
    rig_free(&rig);
}

TEST(any_id_makes_a_plain_name_of_its_own)
{
    Rig rig = rig_new("classic", "");
    const char *const ids[] = { "../Castle", "../castle", "0123456789abcdef", "0123456789abcdef-1" };
    for (int i = 0; i < COUNT_OF(ids); i++) {
        string_fit(rig.world.id, sizeof rig.world.id, ids[i]);
        rig_start(&rig, (SessionOptions){ 0 });
        rig_tap_and_play(&rig, '1');
        assert_int_equal(rig.fake->stored.count, i + 1);
        const char *name = rig.fake->stored.items[i].name;
        assert_int_equal(strspn(name, "0123456789abcdef"), strlen(name));
    }
    rig_free(&rig);
}

TEST(leave_asks_if_the_game_cannot_be_saved)
{
    Rig rig;
    start_and_walk(&rig, 2);
    rig.fake->disk_full = true;
    pause_and_choose(&rig, LEAVE_ROW);
    assert_false(session_has_ended(rig.session));
    assert_true(rig_shows(&rig, "No space"));
    rig_choose(&rig, 1);
    assert_true(session_has_ended(rig.session));
    rig_free(&rig);
}

static void fidget(Rig *rig, Random *random)
{
    static const Key keys[] = { 'W', 'A', 'S',    'D',      'U',     'E',       ' ',      '1',
                                '2', '2', KEY_UP, KEY_DOWN, KEY_ESC, KEY_ENTER, KEY_ENTER };
    int32_t x = random_between(random, -50, 700);
    switch (random_between(random, 0, 9)) {
    case 0:
        rig_send(rig, (Event){ .type = EVENT_POINTER_MOVE, .x = x, .y = x / 2, .dx = x - 300, .dy = x % 7 });
        break;
    case 1:
        rig_click(rig, x % 2 ? BUTTON_LEFT : BUTTON_RIGHT, x, x / 2);
        break;
    case 2:
        rig_push(rig, (PadControl)random_between(random, 0, PAD_CONTROL_COUNT - 1), x % 2 ? PAD_FULL : 0);
        break;
    default:
        rig_hold(rig, keys[random_between(random, 0, COUNT_OF(keys) - 1)], x % 2);
    }
    rig_pass(rig, 10 * random_between(random, 0, 4));
}

static void assert_file_plays_to(Rig *rig, const Recording *recording)
{
    Text text = { 0 };
    recording_write(recording, &text);
    Recording read;
    GameProblem problem;
    assert_ok(recording_read(text.items, (size_t)text.count, &read, &problem.error), &problem.error);
    Game *game = game_new(&rig->world, &rig->font, NULL, &problem);
    require(recording_trace(&read, game, &text));
    assert_memory_equal(game_variables(game), game_variables(session_game(rig->session)),
                        VARIABLE_COUNT * sizeof(int32_t));
    game_free(game);
    recording_free(&read);
    ARRAY_FREE(&text);
}

TEST(random_play_is_recorded_exactly)
{
    for (uint64_t seed = 1; seed <= 20; seed++) {
        Random random = { seed };
        Rig rig =
            rig_new(preset_names[seed % PRESET_COUNT], "ADDVAR (V15,V40) ADDVAR (V17,V41) ADDVAR (V0,V42)");
        rig_start(&rig, (SessionOptions){ 0 });
        rig_tap(&rig, 'U');
        rig_tap_and_play(&rig, '1');
        require(seed % 4 < 2 || session_put_by(rig.session, NULL));

        Recording recording = { 0 };
        rig_start(&rig, (SessionOptions){ .record = &recording, .cannot_leave = true });
        for (int i = 0; i < 300; i++)
            fidget(&rig, &random);
        assert_file_plays_to(&rig, &recording);
        recording_free(&recording);
        rig_free(&rig);
    }
}

TEST(loads_from_the_menu_are_recorded_even_during_a_delay)
{
    Rig rig = rig_new("classic", "IF VAR=? (V30,8) THEN DELAY (20) ADDVAR (1,V40) ENDIF");
    rig_start(&rig, (SessionOptions){ 0 });
    walk(&rig, 9);
    require(session_put_by(rig.session, NULL));

    Recording recording = { 0 };
    rig_start(&rig, (SessionOptions){ .record = &recording });
    rig_choose(&rig, 1);
    rig_pass(&rig, 9 * FRAME);
    pause_and_choose(&rig, LOAD_ROW);
    rig_choose(&rig, 0);
    walk(&rig, 2);
    assert_int_equal(recording.loads.count, 1);
    assert_int_equal(steps_walked(&rig), 9);
    assert_file_plays_to(&rig, &recording);

    rig_start(&rig, (SessionOptions){ .replay = &recording });
    rig_pass(&rig, 50 * FRAME);
    assert_true(session_has_ended(rig.session));
    assert_file_plays_to(&rig, &recording);
    rig_free(&rig);
    recording_free(&recording);
}

TEST(a_replay_ignores_the_player_stores_no_position_and_stops_at_its_end)
{
    const char text[] = "2-3 key O\n4 key 1\n5 end";
    Recording recording;
    require(recording_read(text, sizeof text - 1, &recording, NULL));
    Rig rig = rig_new("classic", "");
    rig_start(&rig, (SessionOptions){ .replay = &recording });
    rig_tap(&rig, 'K');
    rig_pass(&rig, 6 * FRAME);
    assert_int_equal(rig_variable(&rig, Z), 3080);
    assert_int_equal(rig.fake->stored.count, 0);
    assert_int_equal(rig_variable(&rig, FRAMES), 5);
    assert_true(session_has_ended(rig.session));
    rig_free(&rig);
    recording_free(&recording);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_saved_position_outlasts_the_session),
        cmocka_unit_test(another_world_has_its_own_position_and_refuses_this_ones),
        cmocka_unit_test(a_position_that_cannot_be_stored_says_why),
        cmocka_unit_test(slots_show_area_and_time_and_ask_before_they_are_replaced),
        cmocka_unit_test(leaving_is_offered_as_continue_with_or_without_a_title),
        cmocka_unit_test(what_a_slip_replaces_is_the_first_earlier_position),
        cmocka_unit_test(with_storage_full_a_slip_is_kept_in_memory_and_stored_once_there_is_room),
        cmocka_unit_test(
            with_storage_full_a_quick_save_keeps_the_one_before_and_failed_saves_crowd_nothing_out),
        cmocka_unit_test(a_double_tap_on_the_title_misses_the_save_control_beneath),
        cmocka_unit_test(no_run_of_slips_pushes_out_the_longest_game),
        cmocka_unit_test(test_in_the_editor_leaves_the_players_positions_alone),
        cmocka_unit_test(a_load_gets_what_another_window_saved_since),
        cmocka_unit_test(any_id_makes_a_plain_name_of_its_own),
        cmocka_unit_test(leave_asks_if_the_game_cannot_be_saved),
        cmocka_unit_test(random_play_is_recorded_exactly),
        cmocka_unit_test(loads_from_the_menu_are_recorded_even_during_a_delay),
        cmocka_unit_test(a_replay_ignores_the_player_stores_no_position_and_stops_at_its_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
