#include "support/testing.h"
#include "vrstudio/game/recording.h"

#include <string.h>

static Recording read_text(const char *text)
{
    Recording recording;
    Error err;
    assert_ok(recording_read(text, strlen(text), &recording, &err), &err);
    return recording;
}

static void describe_input(const GameInput *input, Text *out)
{
    for (int i = 0; i < input->key_count; i++)
        text_print(out, "%s", kit_key_names[input->keys[i]]);
    text_print(out, "%s%s", input->buttons & BUTTONS_LEFT ? "<" : "",
               input->buttons & BUTTONS_RIGHT ? ">" : "");
    if (input->pointer_x != POINTER_START_X || input->pointer_y != POINTER_START_Y)
        text_print(out, "@%d,%d", input->pointer_x, input->pointer_y);
    if (input->look_yaw || input->look_pitch)
        text_print(out, "~%d,%d", input->look_yaw, input->look_pitch);
    for (Action action = 0; action < ACTION_COUNT; action++)
        if (input->actions & action_bit(action))
            text_print(out, "(%s)", action_names[action]);
    text_print(out, "%s|", input->run ? "!" : "");
}

/* Checks what each frame of an input file holds, in the shorthand of describe_input. */
static void assert_frames(const char *text, const char *expected)
{
    Recording recording = read_text(text);
    Replay *replay = replay_new(&recording);
    Text frames = { 0 };
    for (GameInput input; replay_next(replay, &input);)
        describe_input(&input, &frames);
    assert_string_equal(string_or_empty(frames.items), expected);
    ARRAY_FREE(&frames);
    replay_free(replay);
    recording_free(&recording);
}

TEST(keys_are_held_in_the_frames_named_and_the_pointer_stays)
{
    assert_frames("# a comment\n2-3 key O\n4 key SPACE\n5 point 100 60\n7 left 1 2\n8 right 3 4\n9 end\n",
                  "|O|O|SPACE|@100,60|@100,60|<@1,2|>@3,4|@3,4|");
}

TEST(further_verbs_look_run_and_act)
{
    assert_frames("1-2 look 150 -25\n2 run\n3 do turn left\n3 do u-turn",
                  "~150,-25|~150,-25!|(turn left)(u-turn)|");
}

TEST(line_ends_letter_case_spacing_and_a_byte_order_mark_do_not_matter)
{
    const char *const spellings[] = {
        "1-2 key O\n3 left 5 6\n4 end\n",
        "\uFEFF1-2 key O\r\n3 left 5 6\r\n4 end\r\n",
        "1-2 key O\r3 left 5 6\r4 end",
        "\n  1 - 2\tKEY  o  # walk\n\n \t\n03 Left 5   6#shoot\n4 END \n\n",
        "4 end\n3 left 5 6\n2 key O\n1 key O\n",
    };
    for (int i = 0; i < COUNT_OF(spellings); i++)
        assert_frames(spellings[i], "O|O|<@5,6|@5,6|");
}

TEST(a_hash_sign_can_be_a_key)
{
    assert_frames("1 key # # the hash key", "#|");
}

TEST(adjacent_lines_for_one_key_are_one_press)
{
    assert_frames("1 key A\n1-4 key B\n2 key A\n4 key A", "AB|AB|B|BA|");
}

TEST(play_stops_at_the_end_or_else_at_the_last_frame_named)
{
    assert_frames("1-2000000000 key O\n5 end\n2 end", "O|O|");
    assert_frames("3 key O", "||O|");
    assert_frames("", "");
}

TEST(a_huge_range_is_one_cue)
{
    Recording recording = read_text("1-2000000000 key O");
    assert_int_equal(recording.cues.count, 1);
    assert_int_equal(recording.frames, LAST_FRAME);
    recording_free(&recording);
}

TEST(errors_name_the_line_and_the_cause)
{
    const char *const cases[][2] = {
        { "key O", "a frame number, not \"key\"" },
        { "0 key O", "a frame number from 1" },
        { "99999999999999999999 key O", "to 2000000000" },
        { "5-3 key O", "a last frame from 5" },
        { "1 jump", "not \"jump\"" },
        { "1 key", "before the end of the line" },
        { "1 key BANANA", "not \"BANANA\"" },
        { "1 key O K", "the end of the line, not \"K\"" },
        { "1 left 320 0", "an X from 0 to 319" },
        { "1 point 5", "a Y" },
        { "1 do dance", "an action" },
        { "1-2 end", "not a range" },
        { "position 1", "hexadecimal" },
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Text text = { 0 };
        text_print(&text, "# fine\r\n1 key O\r\n%s\r\n", cases[i][0]);
        Recording recording;
        Error err;
        assert_false(recording_read(text.items, (size_t)text.count, &recording, &err));
        assert_int_equal(err.line, 3);
        assert_contains(err.message, cases[i][1]);
        ARRAY_FREE(&text);
    }
}

TEST(utf16_is_refused_by_its_cause)
{
    const char text[] = "\xFF\xFE\x31\0 \0e\0n\0d\0";
    Recording recording;
    Error err;
    assert_false(recording_read(text, sizeof text - 1, &recording, &err));
    assert_contains(err.message, "UTF-8");
}

static void change_keys(Random *random, GameInput *input)
{
    KitKey key = (KitKey) "OK1 #"[random_between(random, 0, 4)];
    KitKey *held = memchr(input->keys, key, (size_t)input->key_count);
    if (held)
        memmove(held, held + 1, (size_t)(input->keys + --input->key_count - held));
    else
        input->keys[input->key_count++] = key;
}

static void change_input(Random *random, GameInput *input)
{
    if (random_one_in(random, 2))
        change_keys(random, input);
    if (random_one_in(random, 4))
        input->buttons = (Buttons)random_between(random, BUTTONS_NONE, BUTTONS_BOTH);
    if (random_one_in(random, 4))
        input->pointer_x = POINTER_START_X + random_between(random, -1, 1);
    if (random_one_in(random, 3))
        input->look_yaw = random_between(random, -1, 1) * 250;
    input->run ^= random_one_in(random, 5);
    input->actions ^= random_one_in(random, 5) ? action_bit(ACTION_FACE_FORWARD) : 0;
}

TEST(whatever_is_recorded_is_read_back_frame_for_frame)
{
    Random random = { 7 };
    for (int round = 0; round < 100; round++) {
        Recording recording = { 0 };
        Text expected = { 0 };
        GameInput input = { .pointer_x = POINTER_START_X, .pointer_y = POINTER_START_Y };
        for (int frame = 0; frame < 100; frame++) {
            change_input(&random, &input);
            recording_add(&recording, &input);
            describe_input(&input, &expected);
        }
        Text file = { 0 };
        recording_write(&recording, &file);
        assert_frames(file.items, expected.items);
        ARRAY_FREE(&file);
        ARRAY_FREE(&expected);
        recording_free(&recording);
    }
}

TEST(a_held_key_is_written_as_one_line)
{
    Recording recording = { 0 };
    GameInput input = { .keys = { 'O' }, .pointer_x = POINTER_START_X, .pointer_y = POINTER_START_Y };
    for (int frame = 1; frame <= 20; frame++) {
        input.key_count = frame >= 2 && frame <= 5;
        recording_add(&recording, &input);
    }
    Text file = { 0 };
    recording_write(&recording, &file);
    assert_string_equal(file.items, "# vrstudio input\n2-5 key O\n20 end\n");
    ARRAY_FREE(&file);
    recording_free(&recording);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_are_held_in_the_frames_named_and_the_pointer_stays),
        cmocka_unit_test(further_verbs_look_run_and_act),
        cmocka_unit_test(line_ends_letter_case_spacing_and_a_byte_order_mark_do_not_matter),
        cmocka_unit_test(a_hash_sign_can_be_a_key),
        cmocka_unit_test(adjacent_lines_for_one_key_are_one_press),
        cmocka_unit_test(play_stops_at_the_end_or_else_at_the_last_frame_named),
        cmocka_unit_test(a_huge_range_is_one_cue),
        cmocka_unit_test(errors_name_the_line_and_the_cause),
        cmocka_unit_test(utf16_is_refused_by_its_cause),
        cmocka_unit_test(whatever_is_recorded_is_read_back_frame_for_frame),
        cmocka_unit_test(a_held_key_is_written_as_one_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
