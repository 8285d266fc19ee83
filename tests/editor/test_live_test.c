/* TEST in the view's place: edits reach the running game, and the game shares the mouse and the keys. */
#include "../../src/editor/scripts/script_pane.h"
#include "support/editor_driver.h"
#include "vrstudio/game/watch.h"

#include <string.h>

static const char yard[] =
    "vrstudio: 1\nkeys: wasd\nvariables: [{id: 30, name: frames}]\nconditions:\n"
    "- fcl: \"ADDVAR (1,V30)\\nIF VAR=? (V40,1) THEN\\nADDVAR (1,V41)\\nENDIF\"\n"
    "- fcl: STARTANIM (1)\nareas:\n- id: 1\n"
    "  entrances: [{id: 1, pos: [4000, 0, 4000]}]\n"
    "  animators: [{id: 1, fcl: \"ADDVAR (1,V35)\\nWAITTRIG\\nADDVAR (1,V36)\"}]\n  objects:\n"
    "  - {id: 2, type: cuboid, pos: [3500, 0, 5000], size: [1000, 800, 256], shades: [3, 3, 3, 3, 3, 3]}\n";

static const RecordRef counter = { RECORD_GENERAL_CONDITION, 0, 0 }, animator = { RECORD_ANIMATOR, 1, 0 };

static int32_t variable(const Driver *driver, int number)
{
    return game_variables(session_game(driver->editor->test))[number];
}

/* With the mouse freed. */
static Driver *testing(void)
{
    Driver *driver = driver_new(yard);
    resize_window(driver, 1280, 720);
    press_key(driver, KEY_F5);
    let_pass(driver, 1000);
    assert_true(session_has_mouse(driver->editor->test));
    press_key(driver, KEY_ESC);
    assert_false(session_has_mouse(driver->editor->test));
    return driver;
}

static void append(Driver *driver, RecordRef ref, const char *text)
{
    script_pane_open(driver->editor, ref, 0);
    press_key(driver, KEY_CTRL | KEY_END);
    type_text(driver, text);
}

static bool fills_window(Driver *driver, int32_t width, int32_t height, bool full)
{
    return editor_fit(driver->editor, (WindowSize){ width, height, width, height, full }).place.width ==
           width;
}

TEST(an_edited_script_is_played_from_where_the_game_had_got_to)
{
    Driver *driver = testing();
    int32_t frames = variable(driver, 30);
    append(driver, counter, " SETVAR (7,V50)");
    let_pass(driver, 1000);
    assert_int_equal(variable(driver, 50), 7);
    assert_int_equal(variable(driver, 30), frames + 25);
    assert_int_equal(variable(driver, 35), 1);
    look_at_screen(driver, "live_test");
    driver_free(driver);
}

TEST(what_a_script_says_in_the_middle_of_typing_is_not_played)
{
    Driver *driver = testing();
    append(driver, counter, " SETVAR (7,V5)");
    press_key(driver, KEY_LEFT);
    type_text(driver, "1");
    let_pass(driver, 200);
    press_key(driver, KEY_BACKSPACE);
    type_text(driver, "2");
    let_pass(driver, 1000);
    assert_int_equal(variable(driver, 51), 0);
    assert_int_equal(variable(driver, 52), 7);
    driver_free(driver);
}

TEST(an_error_leaves_the_last_good_world_running)
{
    Driver *driver = testing();
    int32_t frames = variable(driver, 30);
    append(driver, counter, " SETVAR (7,");
    let_pass(driver, 1000);
    look_at_screen(driver, "live_error");
    assert_true(has_widget(driver, "Script error"));
    assert_int_equal(variable(driver, 30), frames + 25);
    click(driver, "RESTART");
    assert_int_equal(variable(driver, 30), frames + 25);
    append(driver, counter, "V50)");
    let_pass(driver, 1000);
    assert_false(has_widget(driver, "Script error"));
    assert_int_equal(variable(driver, 50), 7);
    driver_free(driver);
}

TEST(mending_a_script_that_ran_away_sets_the_game_going)
{
    Driver *driver = testing();
    append(driver, counter, " LOOP (0) LOOP (0) AGAIN AGAIN");
    let_pass(driver, 1000);
    assert_non_null(game_fault(session_game(driver->editor->test)));
    int32_t frames = variable(driver, 30);
    press_key(driver, KEY_CTRL | 'A');
    type_text(driver, "ADDVAR (1,V30)");
    let_pass(driver, 2000);
    assert_null(game_fault(session_game(driver->editor->test)));
    assert_true(variable(driver, 30) > frames + 20);
    driver_free(driver);
}

TEST(a_new_shade_shows_even_while_paused_and_undo_takes_it_back)
{
    Driver *driver = testing();
    click(driver, "PAUSE");
    Rect game = widget_rect(driver, "Game");
    int32_t x = game.left + game.width / 2 + 40, y = game.top + game.height / 3;
    uint32_t before = screen_pixel(driver, x, y);
    Edit edit = document_edit(&driver->editor->document);
    memset(((Object *)edit_change(&edit, (RecordRef){ RECORD_OBJECT, 1, 0 }))->shades, 12, 6);
    assert_true(document_commit(&driver->editor->document, &edit, NULL));
    let_pass(driver, 20);
    assert_int_not_equal(screen_pixel(driver, x, y), before);
    press_key(driver, KEY_CTRL | 'Z');
    let_pass(driver, 10);
    assert_int_equal(screen_pixel(driver, x, y), before);
    let_pass(driver, 10);
    assert_int_equal(editor_rest(driver->editor), EDITOR_IDLE);
    driver_free(driver);
}

TEST(the_lines_that_run_are_marked_and_a_skipped_one_is_not)
{
    Driver *driver = testing();
    Numbers lines = { 0 };
    session_lines_run(driver->editor->test, counter, &lines);
    assert_true(numbers_find(&lines, 1) >= 0 && numbers_find(&lines, 2) >= 0 && numbers_find(&lines, 3) < 0);
    session_lines_run(driver->editor->test, animator, &lines);
    assert_true(numbers_find(&lines, 1) < 0);
    ARRAY_FREE(&lines);

    script_pane_show(driver->editor, animator, 0);
    look_at_screen(driver, "live_line");
    Rect text = widget_rect(driver, "Text");
    int32_t x = text.left + text.width - 20, y = text.top + LINE_HEIGHT / 2;
    assert_int_equal(screen_pixel(driver, x, y), COLOR_NAVY);
    assert_int_not_equal(screen_pixel(driver, x, y + LINE_HEIGHT), COLOR_NAVY);
    driver_free(driver);
}

TEST(what_is_typed_in_a_pane_does_not_move_the_player)
{
    Driver *driver = testing();
    int32_t z = variable(driver, 2);
    send_event(driver, (Event){ .type = EVENT_KEY_DOWN, .key = 'W', .physical = 'W' });
    let_pass(driver, 100);
    assert_true(variable(driver, 2) > z);
    script_pane_show(driver->editor, counter, 0);
    point_at(driver, 0, 300);
    click(driver, "Text");
    let_pass(driver, 100);
    z = variable(driver, 2);
    press_key(driver, 'W');
    let_pass(driver, 200);
    assert_int_equal(variable(driver, 2), z);
    assert_false(editor_game_has_pointer(driver->editor));
    click(driver, "Game");
    assert_true(session_has_mouse(driver->editor->test));
    press_key(driver, KEY_ESC);
    click(driver, "Text");
    press_key(driver, KEY_F1);
    assert_false(editor_is_testing(driver->editor));
    driver_free(driver);
}

TEST(an_object_is_moved_and_given_a_condition_while_the_game_goes_on)
{
    Driver *driver = testing();
    select_object(&driver->editor->document, 2);
    click(driver, "INSPECT");
    fill_field(driver, "Position Z", "4064");
    press_key(driver, KEY_F4);
    type_text(driver, "IF COLLIDED? THEN SETVAR (1,V60) ENDIF");
    let_pass(driver, 1000);
    click(driver, "Game");
    send_event(driver, (Event){ .type = EVENT_KEY_DOWN, .key = 'W', .physical = 'W' });
    let_pass(driver, 200);
    assert_int_equal(variable(driver, 60), 1);
    driver_free(driver);
}

TEST(a_dialog_over_the_game_has_the_keys)
{
    Driver *driver = testing();
    choose_menu(driver, "GENERAL", "Preferences");
    press_key(driver, KEY_ESC);
    assert_int_equal(open_dialogs(driver), 0);
    assert_false(session_is_idle(driver->editor->test));
    driver_free(driver);
}

TEST(f11_gives_the_game_the_screen_and_puts_the_window_back_as_it_was)
{
    for (int full = 0; full < 2; full++) {
        Driver *driver = testing();
        assert_true(fills_window(driver, 1280, 720, full));
        press_key(driver, KEY_F11);
        assert_true(driver->fake->full_screen);
        assert_false(fills_window(driver, 1280, 720, true));
        press_key(driver, KEY_F11);
        assert_int_equal(driver->fake->full_screen, full);
        assert_true(fills_window(driver, 1280, 720, full));
        press_key(driver, KEY_F11);
        press_key(driver, KEY_F1);
        assert_int_equal(driver->fake->full_screen, full);
        driver_free(driver);
    }
}

TEST(on_the_classic_screen_the_game_has_it_all_and_esc_pauses)
{
    Driver *driver = driver_new(yard);
    driver->editor->shell.preferences.classic_screen = true;
    resize_window(driver, 1280, 720);
    press_key(driver, KEY_F5);
    assert_false(fills_window(driver, 1280, 720, false));
    press_key(driver, KEY_ESC);
    assert_true(session_is_idle(driver->editor->test));
    driver_free(driver);
}

static int pictures_in_a_second(Driver *driver)
{
    int pictures = 0;
    for (int frame = 0; frame < 50; frame++) {
        screen_pixel(driver, 0, 0);
        let_pass(driver, 20);
        pictures += editor_needs_drawing(driver->editor);
    }
    return pictures;
}

TEST(a_game_that_stands_still_is_drawn_only_for_what_the_panes_show_of_it)
{
    Driver *driver = testing();
    let_pass(driver, 10000);
    assert_int_equal(pictures_in_a_second(driver), 5); /* V30 counts the frames */
    click(driver, "INSPECT");
    let_pass(driver, 1000);
    assert_int_equal(pictures_in_a_second(driver), 0);
    append(driver, counter, " IF VAR=? (V42,0) THEN TOGVIS (2) ENDIF");
    let_pass(driver, 2000);
    assert_true(pictures_in_a_second(driver) >= 25);
    driver_free(driver);
}

TEST(f1_stops_the_game_while_a_field_of_the_inspector_has_the_keys)
{
    Driver *driver = testing();
    select_object(&driver->editor->document, 2);
    click(driver, "INSPECT");
    click(driver, "Position Y");
    press_key(driver, KEY_UP);
    press_key(driver, KEY_F1);
    assert_false(editor_is_testing(driver->editor));
    assert_int_equal(pictures_in_a_second(driver), 0);
    driver_free(driver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_edited_script_is_played_from_where_the_game_had_got_to),
        cmocka_unit_test(what_a_script_says_in_the_middle_of_typing_is_not_played),
        cmocka_unit_test(an_error_leaves_the_last_good_world_running),
        cmocka_unit_test(mending_a_script_that_ran_away_sets_the_game_going),
        cmocka_unit_test(a_new_shade_shows_even_while_paused_and_undo_takes_it_back),
        cmocka_unit_test(the_lines_that_run_are_marked_and_a_skipped_one_is_not),
        cmocka_unit_test(what_is_typed_in_a_pane_does_not_move_the_player),
        cmocka_unit_test(an_object_is_moved_and_given_a_condition_while_the_game_goes_on),
        cmocka_unit_test(a_dialog_over_the_game_has_the_keys),
        cmocka_unit_test(f11_gives_the_game_the_screen_and_puts_the_window_back_as_it_was),
        cmocka_unit_test(on_the_classic_screen_the_game_has_it_all_and_esc_pauses),
        cmocka_unit_test(a_game_that_stands_still_is_drawn_only_for_what_the_panes_show_of_it),
        cmocka_unit_test(f1_stops_the_game_while_a_field_of_the_inspector_has_the_keys),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
