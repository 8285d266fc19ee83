/* Keys, mouse and gamepad in a session. */
#include "support/session_rig.h"

#include <string.h>

TEST(taps_and_clicks_shorter_than_a_frame_count_once)
{
    Rig rig = rig_new("classic", "");
    rig_start(&rig, (SessionOptions){ 0 });
    rig_tap(&rig, 'O');
    rig_click(&rig, BUTTON_LEFT, 320, 200);
    rig_pass(&rig, 10 * FRAME);
    assert_int_equal(rig_variable(&rig, Z), 3040);
    assert_int_equal(rig_variable(&rig, SHOTS), 1);
    assert_int_equal(rig.fake->last_sound, 4);
    rig_free(&rig);
}

TEST(a_click_lands_where_it_was_made_though_the_pointer_has_moved_on)
{
    static const struct {
        ScreenPoint click, later;
        int shots;
    } cases[] = { { { 320, 200 }, { 2, 2 }, 1 }, { { 2, 2 }, { 320, 200 }, 0 } };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Rig rig = rig_new("classic", "");
        rig_start(&rig, (SessionOptions){ 0 });
        rig_click(&rig, BUTTON_LEFT, cases[i].click.x, cases[i].click.y);
        rig_send(&rig, (Event){ .type = EVENT_POINTER_MOVE, .x = cases[i].later.x, .y = cases[i].later.y });
        rig_pass(&rig, 10 * FRAME);
        assert_int_equal(rig_variable(&rig, SHOTS), cases[i].shots);
        rig_free(&rig);
    }
}

TEST(taps_in_adjacent_frames_are_two_presses)
{
    Rig rig = rig_new("classic", "");
    rig_start(&rig, (SessionOptions){ 0 });
    rig_tap_and_play(&rig, 'U');
    assert_int_equal(rig_variable(&rig, YAW), 180);
    rig_tap(&rig, 'U');
    rig_pass(&rig, 5 * FRAME);
    assert_int_equal(rig_variable(&rig, YAW), 0);
    rig_free(&rig);
}

TEST(wasd_goes_by_place_runs_with_shift_and_looks_with_the_mouse)
{
    Rig rig = rig_new("wasd", "");
    rig_start(&rig, (SessionOptions){ 0 });
    assert_true(rig.fake->mouse_captured);
    rig_send(&rig, (Event){ .type = EVENT_KEY_DOWN, .key = 'Z', .physical = 'W', .modifiers = KEY_SHIFT });
    rig_pass(&rig, FRAME);
    assert_int_equal(rig_variable(&rig, Z), 3080);
    rig_send(&rig, (Event){ .type = EVENT_KEY_UP, .key = 'Z', .physical = 'W' });

    rig_click(&rig, BUTTON_LEFT, 0, 0);
    rig_pass(&rig, FRAME);
    assert_int_equal(rig_variable(&rig, SHOTS), 1);

    rig_send(&rig, (Event){ .type = EVENT_POINTER_MOVE, .dx = 750, .dy = 250 });
    rig_pass(&rig, 3 * FRAME);
    assert_int_equal(rig_variable(&rig, YAW), 90);
    assert_int_equal(rig_variable(&rig, PITCH), 30);
    rig_free(&rig);
}

TEST(the_classic_preset_neither_looks_nor_runs)
{
    Rig rig = rig_new("classic", "");
    rig_start(&rig, (SessionOptions){ 0 });
    assert_false(rig.fake->mouse_captured);
    rig_send(&rig, (Event){ .type = EVENT_POINTER_MOVE, .dx = 750 });
    rig_send(&rig, (Event){ .type = EVENT_KEY_DOWN, .key = 'O', .physical = 'S', .modifiers = KEY_SHIFT });
    rig_pass(&rig, FRAME);
    assert_int_equal(rig_variable(&rig, YAW), 0);
    assert_int_equal(rig_variable(&rig, Z), 3040);
    rig_free(&rig);
}

TEST(losing_focus_frees_the_mouse_and_the_keys_until_a_click)
{
    Rig rig = rig_new("wasd", "");
    rig_start(&rig, (SessionOptions){ 0 });
    rig_hold(&rig, 'W', true);
    rig_pass(&rig, FRAME);
    rig_send(&rig, (Event){ .type = EVENT_FOCUS_LOST });
    assert_false(rig.fake->mouse_captured);
    rig_click(&rig, BUTTON_LEFT, 320, 200);
    assert_true(rig.fake->mouse_captured);
    rig_pass(&rig, 5 * FRAME);
    assert_int_equal(rig_variable(&rig, Z), 3040);
    assert_int_equal(rig_variable(&rig, SHOTS), 0);
    rig_free(&rig);
}

TEST(a_gamepad_moves_aims_fires_and_activates_with_either_preset)
{
    for (Preset preset = 0; preset < PRESET_COUNT; preset++) {
        Rig rig = rig_new(preset_names[preset], "");
        rig_start(&rig, (SessionOptions){ 0 });
        rig_push(&rig, PAD_MOVE_Y, -PAD_FULL);
        rig_push(&rig, PAD_MOVE_X, PAD_FULL / 10);
        rig_pass(&rig, 2 * FRAME);
        rig_push(&rig, PAD_MOVE_Y, 0);
        rig_push(&rig, PAD_RIGHT_TRIGGER, PAD_FULL);
        rig_push(&rig, PAD_RIGHT_TRIGGER, 0);
        rig_push(&rig, PAD_SOUTH, PAD_FULL);
        rig_push(&rig, PAD_SOUTH, 0);
        rig_pass(&rig, 5 * FRAME);
        rig_push(&rig, PAD_LOOK_X, PAD_FULL);
        rig_pass(&rig, 5 * FRAME);
        assert_int_equal(rig_variable(&rig, X), 4000);
        assert_int_equal(rig_variable(&rig, Z), 3080);
        assert_int_equal(rig_variable(&rig, SHOTS), 1);
        assert_int_equal(rig_variable(&rig, TOUCHES), 1);
        assert_int_equal(rig_variable(&rig, YAW), preset == PRESET_WASD ? 30 : 25);
        rig_free(&rig);
    }
}

static void tap_with_finger(Rig *rig, int32_t x, int32_t y)
{
    Event event = { .type = EVENT_BUTTON_DOWN, .button = BUTTON_LEFT, .x = x, .y = y, .finger = true };
    rig_send(rig, event);
    event.type = EVENT_BUTTON_UP;
    rig_send(rig, event);
    rig_pass(rig, 2 * FRAME);
}

TEST(a_mouse_that_was_only_asked_for_does_not_look_and_the_click_for_it_is_no_shot)
{
    Rig rig = rig_new("wasd", "");
    rig_start(&rig, (SessionOptions){ .mouse_comes_late = true });
    rig_send(&rig, (Event){ .type = EVENT_POINTER_MOVE, .dx = 750 });
    rig_click(&rig, BUTTON_LEFT, 320, 200);
    session_mouse_captured(rig.session, true);
    rig_pass(&rig, 3 * FRAME);
    assert_int_equal(rig_variable(&rig, YAW), 0);
    assert_int_equal(rig_variable(&rig, SHOTS), 0);
    rig_click(&rig, BUTTON_LEFT, 0, 0);
    rig_pass(&rig, FRAME);
    assert_int_equal(rig_variable(&rig, SHOTS), 1);
    session_mouse_captured(rig.session, false);
    assert_true(session_is_idle(rig.session));
    rig_free(&rig);
}

TEST(fire_aims_at_the_cross_hair_wherever_a_finger_last_was)
{
    for (Preset preset = 0; preset < PRESET_COUNT; preset++) {
        Rig rig = rig_new(preset_names[preset], "");
        rig_start(&rig, (SessionOptions){ 0 });
        session_set_touch(rig.session, true);
        tap_with_finger(&rig, 50, 50);
        assert_int_equal(rig_variable(&rig, SHOTS), 0);
        assert_int_equal(rig_variable(&rig, LAST_KEY), 0);
        rig_pass(&rig, 10 * FRAME);
        rig_push(&rig, PAD_RIGHT_TRIGGER, PAD_FULL);
        rig_pass(&rig, FRAME);
        assert_int_equal(rig_variable(&rig, SHOTS), 1);
        rig_free(&rig);
    }
}

TEST(a_tap_is_any_key_and_the_keys_that_scripts_read_are_known)
{
    static const struct {
        const char *fcl, *keys;
        KitKey tap;
    } cases[] = {
        { "IF VAR=? (V15,72) THEN SETVAR (73,V15) ENDIF", "H", 0 },
        { "SETVAR (V15,V50) IF VAR=? (90,V50) THEN SOUND (1) ENDIF", "Z", 0 },
        { "IF VAR>? (V15,50) AND VAR>? (54,V15) THEN SOUND (1) ENDIF", "345", 0 },
        { "IF VAR>? (V15,0) THEN SOUND (1) ENDIF", "", KIT_KEY_RETURN },
        { "IF VAR=? (V15,0) OR VAR=? (V15,13) THEN SOUND (1) ENDIF", "\r", '!' },
        { "IF V15 = 72 OR 73 <> V15 THEN SOUND (1) ENDIF", "HI", 0 },
        { "LET V50 = V15 IF V50 >= 51 AND NOT V50 > 53 THEN SOUND (1) ENDIF", "345", 0 },
        { "IF 50 < V15 AND V15 <= 52 THEN SOUND (1) ENDIF", "34", 0 },
        { "IF V15 = V40 + 1 THEN SOUND (1) ENDIF", "", KIT_KEY_RETURN },
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Rig rig = rig_new("classic", cases[i].fcl);
        rig_start(&rig, (SessionOptions){ 0 });
        for (int key = 1; key < KIT_KEY_COUNT; key++)
            assert_int_equal(session_scripts_read(rig.session, (KitKey)key),
                             strchr(cases[i].keys, key) != NULL);
        tap_with_finger(&rig, 50, 50);
        assert_int_equal(rig_variable(&rig, LAST_KEY), cases[i].tap);
        rig_free(&rig);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(taps_and_clicks_shorter_than_a_frame_count_once),
        cmocka_unit_test(a_click_lands_where_it_was_made_though_the_pointer_has_moved_on),
        cmocka_unit_test(taps_in_adjacent_frames_are_two_presses),
        cmocka_unit_test(wasd_goes_by_place_runs_with_shift_and_looks_with_the_mouse),
        cmocka_unit_test(the_classic_preset_neither_looks_nor_runs),
        cmocka_unit_test(losing_focus_frees_the_mouse_and_the_keys_until_a_click),
        cmocka_unit_test(a_gamepad_moves_aims_fires_and_activates_with_either_preset),
        cmocka_unit_test(a_mouse_that_was_only_asked_for_does_not_look_and_the_click_for_it_is_no_shot),
        cmocka_unit_test(fire_aims_at_the_cross_hair_wherever_a_finger_last_was),
        cmocka_unit_test(a_tap_is_any_key_and_the_keys_that_scripts_read_are_known),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
