/* Saved positions and recordings of a session. */
#include "support/rig.h"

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
    assert_string_not_equal(rig.fake->position_name, other.fake->position_name);

    memory_swap(&rig.fake->position, &other.fake->position, sizeof(Bytes));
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

static void fidget(Rig *rig, Random *random)
{
    static const Key keys[] = {
        'W', 'A', 'S', 'D', 'U', 'E', ' ', '1', '2', '2', KEY_UP, KEY_ESC, KEY_ENTER
    };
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

        Recording recording = { 0 };
        rig_start(&rig, (SessionOptions){ .record = &recording, .cannot_leave = true });
        for (int i = 0; i < 300; i++)
            fidget(&rig, &random);
        assert_file_plays_to(&rig, &recording);
        recording_free(&recording);
        rig_free(&rig);
    }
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
    assert_int_equal(rig.fake->position.count, 0);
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
        cmocka_unit_test(random_play_is_recorded_exactly),
        cmocka_unit_test(a_replay_ignores_the_player_stores_no_position_and_stops_at_its_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
