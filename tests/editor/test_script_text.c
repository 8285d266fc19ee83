/* The text editor, worked by keys and pointer. */
#include "support/editor_driver.h"
#include "vrstudio/world/scripts.h"

#include <string.h>

static const char *const courtyard =
    "vrstudio: 1\n"
    "variables: [{id: 30, name: Has key}]\n"
    "instruments: [{type: text, rect: [8, 184, 160, 8]}]\n"
    "areas:\n"
    "  - id: 1\n"
    "    entrances: [{id: 1, pos: [4000, 0, 3000]}]\n"
    "    animators: [{id: 2, name: Raise gate}]\n"
    "    objects:\n"
    "      - {id: 1, name: Ground, type: cuboid, pos: [0, 0, 0], size: [8192, 0, 8192]}\n"
    "      - {id: 14, name: Chest, type: cuboid, pos: [3900, 0, 4000], size: [192, 192, 192]}\n"
    "      - {id: 15, type: group, members: [14]}\n";

/* Returns a driver with the condition of object 14 open. */
static Driver *open_chest(void)
{
    Driver *driver = driver_new(courtyard);
    press_key(driver, KEY_TAB);
    while (selected_object(&driver->editor->document)->id != 14)
        press_key(driver, KEY_TAB);
    choose_menu(driver, "OBJECT", "Condition");
    return driver;
}

static void press_keys(Driver *driver, const int32_t *keys)
{
    for (; *keys; keys++)
        press_key(driver, *keys);
}

#define PRESS(driver, ...) press_keys(driver, (const int32_t[]){ __VA_ARGS__, 0 })

/* Accepts the text, checks what the world then holds, and frees the driver. */
static void assert_accepted(Driver *driver, const char *expected)
{
    press_key(driver, KEY_SHIFT | KEY_ENTER);
    assert_int_equal(open_dialogs(driver), 0);
    assert_string_equal(string_or_empty(object_numbered(driver, 14)->fcl), expected);
    driver_free(driver);
}

static void point_at_cell(Driver *driver, int line, int cell)
{
    enum { GUTTER = 30 };
    Rect text = widget_rect(driver, "Text");
    point_at(driver, text.left + GUTTER + cell * CHAR_WIDTH + 2, text.top + line * LINE_HEIGHT + 8);
}

TEST(the_manuals_keys_move_and_delete)
{
    Driver *driver = open_chest();
    type_text(driver, "abc\nd\n\u0416fg");
    PRESS(driver, KEY_UP, KEY_UP, KEY_LEFT, KEY_BACKSPACE, KEY_DOWN, KEY_DOWN, KEY_LEFT, KEY_DELETE,
          KEY_RIGHT);
    type_text(driver, "1");
    press_key(driver, KEY_CTRL | KEY_HOME);
    type_text(driver, "2");
    press_key(driver, KEY_CTRL | KEY_END);
    type_text(driver, "3(<?\\)");
    assert_accepted(driver, "2ac\nd\nf1g3(<?\\)");
}

TEST(pages_go_by_what_is_in_view_and_new_lines_keep_their_indent)
{
    Driver *driver = open_chest();
    type_text(driver, "  a\n\n\n\n\n\n\n\n\n\n\nb");
    press_key(driver, KEY_PAGE_UP);
    type_text(driver, "c");
    PRESS(driver, KEY_PAGE_UP, KEY_DOWN, KEY_PAGE_DOWN);
    type_text(driver, "d");
    assert_accepted(driver, "  a\n  c\n\n\n\n\n\n\n\n\n\n  bd");
}

TEST(home_and_end_keep_to_the_line)
{
    Driver *driver = open_chest();
    type_text(driver, "a\nbc\nd");
    PRESS(driver, KEY_UP, KEY_HOME, KEY_HOME);
    type_text(driver, "1");
    press_key(driver, KEY_END);
    type_text(driver, "2");
    assert_accepted(driver, "a\n1bc2\nd");
}

#define LONG_START "PRINT (\"The keeper has gone for help, and the lamp "
#define LONG_REST "stands dark on the headland.\",1)"

TEST(a_long_line_goes_on_in_the_next_row_and_stays_one_line)
{
    Driver *driver = open_chest();
    type_text(driver, LONG_START LONG_REST "\nWAIT");
    look_at_screen(driver, "wrapped");
    PRESS(driver, KEY_HOME, KEY_UP);
    type_text(driver, "1");
    point_at_cell(driver, 1, 4);
    click_at(driver, driver->x, driver->y, BUTTON_LEFT);
    type_text(driver, "2");
    PRESS(driver, KEY_HOME, KEY_DOWN, KEY_DOWN);
    type_text(driver, "END ");
    assert_accepted(driver, LONG_START "1sta2nds dark on the headland.\",1)\nEND WAIT");
}

TEST(the_end_of_a_word_longer_than_the_whole_box_can_be_reached_by_the_pointer)
{
    enum { LETTERS = 2000 };
    char word[LETTERS + 2] = "";
    memset(word, ';', LETTERS);
    Driver *driver = open_chest();
    string_replace(&driver->fake->clipboard, word);
    PRESS(driver, KEY_CTRL | 'V', KEY_CTRL | KEY_HOME);
    point_at_cell(driver, 0, 0);
    send_event(driver, (Event){ .type = EVENT_WHEEL, .dy = -50 });
    look_at_screen(driver, "wrapped-word");
    point_at_cell(driver, 9, 52);
    click_at(driver, driver->x, driver->y, BUTTON_LEFT);
    type_text(driver, "!");
    word[LETTERS] = '!';
    assert_accepted(driver, word);
}

TEST(selections_are_cut_copied_and_pasted)
{
    Driver *driver = open_chest();
    type_text(driver, "VIS (1) WAIT");
    PRESS(driver, KEY_CTRL | KEY_SHIFT | KEY_LEFT, KEY_CTRL | 'X', KEY_HOME, KEY_CTRL | 'V', KEY_ENTER);
    PRESS(driver, KEY_SHIFT | KEY_END, KEY_CTRL | 'C', KEY_RIGHT, KEY_CTRL | 'V');
    assert_accepted(driver, "WAIT\nVIS (1) VIS (1)");
}

TEST(pasted_text_may_have_any_line_ends)
{
    Driver *driver = open_chest();
    driver->editor->shell.host->set_clipboard(driver->editor->shell.host->context,
                                              "\uFEFFWAIT\r\n\tWAIT\rEND\x01");
    press_key(driver, KEY_CTRL | 'V');
    assert_accepted(driver, "WAIT\n  WAIT\nEND");
}

TEST(the_pointer_places_drags_and_takes_words_past_the_names_in_the_text)
{
    Driver *driver = open_chest();
    type_text(driver, "NOTV (V30) WAIT\nSOUND (4)");
    point_at_cell(driver, 0, (int)strlen("NOTV (V30 Has key) WA"));
    double_click(driver);
    type_text(driver, "END");
    point_at_cell(driver, 1, 0);
    drag_to(driver, driver->x + 5 * CHAR_WIDTH, driver->y, BUTTON_LEFT);
    type_text(driver, "DELAY");
    assert_accepted(driver, "NOTV (V30) END\nDELAY (4)");
}

TEST(undo_goes_back_a_word_at_a_time_and_leaves_the_world_alone)
{
    Driver *driver = open_chest();
    type_text(driver, "WAIT END NOP");
    PRESS(driver, KEY_CTRL | 'A', KEY_DELETE, KEY_CTRL | 'Z', KEY_CTRL | 'Z', KEY_CTRL | 'Z', KEY_CTRL | 'Y');
    assert_accepted(driver, "WAIT END");
}

TEST(problems_and_help_follow_the_typing)
{
    Driver *driver = open_chest();
    type_text(driver,
              "; Opens the gate once the key is held\nIF ACTIVATED? AND VAR=? (V30,1)\nTHEN\n  SOUND (4)\n"
              "STARTANIM (2)\nPRINT (\"OPEN\",1)\nVIS (41)");
    assert_string_equal(open_message(driver), "Line 7: Area 1 has no object 41");
    assert_contains(driver->editor->shell.ui.hint, "VIS (object [,area])  Make an object visible.");
    PRESS(driver, KEY_ENTER, KEY_BACKSPACE, KEY_BACKSPACE);
    type_text(driver, "ENDFI");
    assert_contains(open_message(driver), "Line 8: ENDFI is not a command; did you mean \"ENDIF\"?");
    look_at_screen(driver, "script-error");
    PRESS(driver, KEY_BACKSPACE, KEY_BACKSPACE);
    type_text(driver, "IF");
    PRESS(driver, KEY_UP, KEY_ALT | KEY_RIGHT);
    look_at_screen(driver, "script");
    PRESS(driver, KEY_LEFT, KEY_BACKSPACE, KEY_BACKSPACE);
    type_text(driver, "1");
    assert_string_equal(open_message(driver), "This is area 1, cuboid 1 (Ground)");
    driver_free(driver);
}

TEST(function_keys_insert_blocks_with_the_cursor_inside)
{
    Driver *driver = open_chest();
    PRESS(driver, KEY_F1, KEY_F6);
    type_text(driver, "WAIT");
    click(driver, "TIMER?");
    type_text(driver, "END");
    assert_accepted(driver,
                    "IF SHOT?\nTHEN\n  LOOP (10)\n    WAIT\n    IF TIMER?\n    THEN\n      END\n    ENDIF\n"
                    "  AGAIN\nENDIF");
}

TEST(the_lists_type_names_and_name_variables)
{
    Driver *driver = open_chest();
    type_text(driver, "GETXPOS (");
    PRESS(driver, KEY_CTRL | 'L', KEY_TAB, KEY_DOWN, KEY_CTRL | 'N');
    fill_field(driver, "Name", "Chest X");
    look_at_screen(driver, "script-name");
    PRESS(driver, KEY_ENTER, KEY_ENTER);
    type_text(driver, ",");
    look_at_screen(driver, "script-variables");
    point_at_widget(driver, "Next list");
    click_at(driver, driver->x, driver->y, BUTTON_RIGHT);
    click_row(driver, "Numbers", 1);
    double_click(driver);
    type_text(driver, ")");
    assert_string_equal(driver->world->variables.items[1].name, "Chest X");
    assert_accepted(driver, "GETXPOS (Chest_X,Chest)");
}

TEST(cancelling_changed_text_asks_first)
{
    Driver *driver = open_chest();
    press_key(driver, KEY_ESC);
    assert_int_equal(open_dialogs(driver), 0);
    press_key(driver, KEY_F4);
    type_text(driver, "WAIT");
    assert_true(transactions_are_open(&driver->editor->document));
    press_key(driver, KEY_ESC);
    look_at_screen(driver, "script-cancel");
    PRESS(driver, KEY_ESC, KEY_ESC);
    click(driver, "DISCARD");
    look_at_screen(driver, "script-discarded");
    assert_int_equal(open_dialogs(driver), 0);
    assert_false(document_is_unsaved(&driver->editor->document));

    press_key(driver, KEY_F4);
    type_text(driver, "END");
    PRESS(driver, KEY_ESC, KEY_ENTER);
    look_at_screen(driver, "script-kept");
    assert_string_equal(object_numbered(driver, 14)->fcl, "END");
    assert_int_equal(open_dialogs(driver), 0);
    driver_free(driver);
}

TEST(text_with_an_error_is_kept_and_test_comes_back_to_its_line)
{
    Driver *driver = open_chest();
    type_text(driver, "WAIT\n  AIT\nEND");
    click(driver, "OKAY");
    assert_string_equal(object_numbered(driver, 14)->fcl, "WAIT\n  AIT\n  END");
    press_key(driver, KEY_F5);
    assert_null(driver->editor->test);
    type_text(driver, "W");
    assert_accepted(driver, "WAIT\n  WAIT\n  END");
}

TEST(saving_takes_in_the_text_and_leaves_it_open)
{
    Folder folder = folder_new();
    Driver *driver = driver_open(folder_write(&folder, "yard.vrw", courtyard), NULL);
    choose_menu(driver, "GENERAL", "Create condition");
    type_text(driver, "SOUND (17)");
    press_key(driver, KEY_CTRL | 'S');
    assert_contains(folder_read(&folder, "yard.vrw"), "SOUND (17)");
    assert_true(open_dialogs(driver) == 1 && !transactions_are_open(&driver->editor->document));
    driver_free(driver);
    folder_remove(&folder);
}

static void create_edit_and_delete(const char *menu, const char *noun, RecordRef ref)
{
    Driver *driver = driver_new(NULL);
    Text item = { 0 };
    const char *const verbs[] = { "Create", "Edit", "Delete" };
    const char *const results[] = { "WAIT", "WAIT WAIT", "" };
    for (int step = 0; step < COUNT_OF(verbs); step++) {
        item.count = 0;
        text_print(&item, "%s %s", verbs[step], noun);
        choose_menu(driver, menu, item.items);
        if (step > 0)
            press_key(driver, KEY_ENTER);
        if (step < 2) {
            type_text(driver, step ? " WAIT" : "WAIT");
            look_at_screen(driver, "script-other");
            click(driver, "OKAY");
        }
        assert_string_equal(script_text(driver->world, ref), results[step]);
        assert_int_equal(ref_count(driver->world, ref.kind, ref.area), step < 2);
    }
    ARRAY_FREE(&item);
    driver_free(driver);
}

TEST(conditions_and_animators_are_created_edited_and_deleted)
{
    create_edit_and_delete("GENERAL", "condition", (RecordRef){ RECORD_GENERAL_CONDITION, 0, 0 });
    create_edit_and_delete("AREA", "condition", (RecordRef){ RECORD_AREA_CONDITION, 1, 0 });
    create_edit_and_delete("AREA", "animation", (RecordRef){ RECORD_ANIMATOR, 1, 0 });
}

TEST(the_initial_condition_stays_the_same_one_when_another_is_deleted)
{
    Driver *driver =
        driver_new("{vrstudio: 1, initial_condition: 2, conditions: [{fcl: WAIT}, {fcl: END}, {fcl: NOP}],"
                   " areas: [{id: 1}]}");
    choose_menu(driver, "GENERAL", "Delete condition");
    press_key(driver, KEY_ENTER);
    assert_int_equal(driver->world->initial_condition, 1);
    choose_menu(driver, "GENERAL", "Delete condition");
    press_key(driver, KEY_ENTER);
    assert_contains(open_message(driver), "efaults");
    press_key(driver, KEY_ENTER);
    assert_int_equal(driver->world->initial_condition, 0);
    assert_int_equal(driver->world->conditions.count, 1);
    driver_free(driver);
}

TEST(a_new_animator_takes_a_number_that_a_script_names_only_if_asked)
{
    Driver *driver = driver_new("{vrstudio: 1, areas: [{id: 1, conditions: [{fcl: STARTANIM (1)}]}]}");
    const char *const answers[] = { "NEW NUMBER", "THAT NUMBER" };
    for (int i = 0; i < COUNT_OF(answers); i++) {
        choose_menu(driver, "AREA", "Create animation");
        click(driver, answers[i]);
        click(driver, "OKAY");
        assert_int_equal(document_area(&driver->editor->document)->animators.items[i].id, 2 - i);
    }
    driver_free(driver);
}

TEST(any_keys_and_clicks_can_be_undone_to_the_first_text)
{
    static const int32_t keys[] = { KEY_LEFT, KEY_RIGHT,   KEY_UP, KEY_DOWN,   KEY_HOME,
                                    KEY_END,  KEY_PAGE_UP, KEY_F2, KEY_DELETE, KEY_BACKSPACE,
                                    KEY_F7,   'X',         'V',    'Z' };
    static const char *const words[] = { "V30", "\u0416", "\n", " ", "(", "\"", "STARTANIM (2)", ";" };
    Random random = { 3 };
    Driver *driver = open_chest();
    for (int i = 0; i < 1500; i++) {
        driver->modifiers = KEY_SHIFT * random_between(&random, 0, 2);
        press_key(driver, keys[random_between(&random, 0, COUNT_OF(keys) - 1)]);
        driver->modifiers = 0;
        type_text(driver, words[random_between(&random, 0, COUNT_OF(words) - 1)]);
        if (random_one_in(&random, 20)) {
            point_at_cell(driver, random_between(&random, 0, 7), random_between(&random, 0, 40));
            drag_to(driver, random_between(&random, -50, 700), random_between(&random, 200, 450),
                    BUTTON_LEFT);
            screen_pixel(driver, 0, 0);
        }
    }
    for (int i = 0; i < 3000; i++)
        press_key(driver, KEY_CTRL | 'Z');
    assert_false(transactions_are_open(&driver->editor->document));
    assert_accepted(driver, "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_manuals_keys_move_and_delete),
        cmocka_unit_test(pages_go_by_what_is_in_view_and_new_lines_keep_their_indent),
        cmocka_unit_test(home_and_end_keep_to_the_line),
        cmocka_unit_test(a_long_line_goes_on_in_the_next_row_and_stays_one_line),
        cmocka_unit_test(the_end_of_a_word_longer_than_the_whole_box_can_be_reached_by_the_pointer),
        cmocka_unit_test(selections_are_cut_copied_and_pasted),
        cmocka_unit_test(pasted_text_may_have_any_line_ends),
        cmocka_unit_test(the_pointer_places_drags_and_takes_words_past_the_names_in_the_text),
        cmocka_unit_test(undo_goes_back_a_word_at_a_time_and_leaves_the_world_alone),
        cmocka_unit_test(problems_and_help_follow_the_typing),
        cmocka_unit_test(function_keys_insert_blocks_with_the_cursor_inside),
        cmocka_unit_test(the_lists_type_names_and_name_variables),
        cmocka_unit_test(cancelling_changed_text_asks_first),
        cmocka_unit_test(text_with_an_error_is_kept_and_test_comes_back_to_its_line),
        cmocka_unit_test(saving_takes_in_the_text_and_leaves_it_open),
        cmocka_unit_test(conditions_and_animators_are_created_edited_and_deleted),
        cmocka_unit_test(the_initial_condition_stays_the_same_one_when_another_is_deleted),
        cmocka_unit_test(a_new_animator_takes_a_number_that_a_script_names_only_if_asked),
        cmocka_unit_test(any_keys_and_clicks_can_be_undone_to_the_first_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
