/* The script pane: it follows the selection, and what is typed in it is never lost. */
#include "../../src/editor/scripts/operand_place.h"
#include "support/editor_driver.h"
#include "vrstudio/world/scripts.h"

#include <string.h>

static const char yard[] =
    "vrstudio: 1\nconditions: [{fcl: 'ADDVAR (1,V30)'}]\nareas:\n- id: 1\n"
    "  entrances: [{id: 1, pos: [4000, 0, 4000]}]\n  objects:\n"
    "  - {id: 2, type: cuboid, pos: [3648, 0, 5000], size: [256, 512, 256], shades: [3, 3, 3, 3, 3, 3]}\n"
    "  - {id: 3, type: cuboid, pos: [4160, 0, 5000], size: [256, 512, 256], shades: [4, 4, 4, 4, 4, 4]}\n";

static const Vec3 on_two = { { 3776, 250, 5000 } }, on_three = { { 4288, 250, 5000 } };

static void click_place(Driver *driver, Vec3 place)
{
    point_at_place(driver, place);
    click_at(driver, driver->x, driver->y, BUTTON_LEFT);
}

static Driver *typing_on_two(const char *text)
{
    Driver *driver = driver_new(yard);
    resize_window(driver, 1280, 720);
    click_place(driver, on_two);
    click(driver, "Text");
    type_text(driver, text);
    return driver;
}

static const char *fcl_of(Driver *driver, int32_t id)
{
    return string_or_empty(object_numbered(driver, id)->fcl);
}

TEST(typing_is_in_the_world_at_once_and_is_one_step)
{
    Driver *driver = typing_on_two("IF SHOT? THEN\nSOUND (3) ENDI");
    assert_string_equal(fcl_of(driver, 2), "IF SHOT? THEN\nSOUND (3) ENDI");
    assert_int_equal(open_dialogs(driver), 0);
    look_at_screen(driver, "script_pane");
    press_key(driver, KEY_ESC);
    press_key(driver, KEY_CTRL | 'Z');
    assert_string_equal(fcl_of(driver, 2), "");
    assert_false(document_can_undo(&driver->editor->document));
    click(driver, "Text");
    press_key(driver, KEY_ESC);
    press_key(driver, KEY_CTRL | 'Y');
    click(driver, "Text");
    press_key(driver, KEY_END);
    type_text(driver, "F");
    assert_string_equal(fcl_of(driver, 2), "IF SHOT? THEN\nSOUND (3) ENDIF");
    driver_free(driver);
}

TEST(each_object_keeps_its_own_text_as_the_selection_changes)
{
    Driver *driver = typing_on_two("SOUND (2");
    press_key(driver, KEY_ESC);
    click_place(driver, on_three);
    click(driver, "Text");
    type_text(driver, "SOUND (3)");
    assert_string_equal(fcl_of(driver, 2), "SOUND (2");
    assert_string_equal(fcl_of(driver, 3), "SOUND (3)");
    driver_free(driver);
}

TEST(taking_back_all_that_was_typed_leaves_nothing_unsaved)
{
    Driver *driver = typing_on_two("END");
    press_key(driver, KEY_CTRL | 'Z');
    assert_string_equal(fcl_of(driver, 2), "");
    assert_false(document_is_unsaved(&driver->editor->document));
    driver_free(driver);
}

TEST(quitting_while_typing_asks_to_save)
{
    Driver *driver = typing_on_two("END");
    send_event(driver, (Event){ .type = EVENT_CLOSE });
    assert_false(editor_has_quit(driver->editor));
    assert_non_null(strstr(open_message(driver), "not saved"));
    driver_free(driver);
}

TEST(typing_after_a_save_is_a_step_of_its_own)
{
    Driver *driver = typing_on_two("WAIT");
    document_mark_saved(&driver->editor->document, true);
    type_text(driver, " END");
    assert_true(document_is_unsaved(&driver->editor->document));
    press_key(driver, KEY_ESC);
    press_key(driver, KEY_CTRL | 'Z');
    assert_string_equal(fcl_of(driver, 2), "WAIT");
    assert_false(document_is_unsaved(&driver->editor->document));
    driver_free(driver);
}

TEST(a_click_in_the_view_types_the_object_and_selects_nothing)
{
    Driver *driver = typing_on_two("INVIS (");
    click_place(driver, on_three);
    type_text(driver, ")");
    assert_string_equal(fcl_of(driver, 2), "INVIS (3)");
    assert_int_equal(selected_object(&driver->editor->document)->id, 2);
    driver_free(driver);
}

TEST(a_clicked_object_goes_by_its_name_and_tab_finishes_one)
{
    Driver *driver = typing_on_two("");
    click_place(driver, on_three);
    fill_field(driver, "Name", "Old door");
    click_place(driver, on_two);
    press_key(driver, KEY_F4);
    type_text(driver, "INVIS (");
    click_place(driver, on_three);
    type_text(driver, ") VIS (ol");
    look_at_screen(driver, "script_pane_names");
    type_text(driver, "\t)");
    assert_string_equal(fcl_of(driver, 2), "INVIS (Old_door) VIS (Old_door)");
    driver_free(driver);
}

TEST(where_no_operand_can_stand_a_click_selects)
{
    static const char *const texts[] = { "SOUND (3)", "INVIS (2", "; see (", "PRINT (\"(", "" };
    for (int i = 0; i < COUNT_OF(texts); i++) {
        Driver *driver = typing_on_two(texts[i]);
        click_place(driver, on_three);
        assert_string_equal(fcl_of(driver, 2), texts[i]);
        assert_int_equal(selected_object(&driver->editor->document)->id, 3);
        assert_int_equal(driver->editor->shell.typing_in, SIDE_COUNT);
        driver_free(driver);
    }
}

TEST(a_click_replaces_a_selected_operand)
{
    Driver *driver = typing_on_two("INVIS (2)");
    press_key(driver, KEY_LEFT);
    press_key(driver, KEY_SHIFT | KEY_LEFT);
    click_place(driver, on_three);
    assert_string_equal(fcl_of(driver, 2), "INVIS (3)");
    driver_free(driver);
}

TEST(an_8_bit_command_awaits_its_first_operand_without_brackets)
{
    static const struct {
        const char *text;
        bool awaits;
    } cases[] = { { "DESTROY ", true }, { "IFSHOT", true }, { "DESTROY 2 ", false }, { "ENDIF ", false } };
    const Language *language = world_language(&(World){ .edition = EDITION_16_BIT + 1 });
    for (int i = 0; i < COUNT_OF(cases); i++) {
        TextBuffer buffer = buffer_new(cases[i].text);
        assert_int_equal(buffer_awaits_operand(&buffer, language), cases[i].awaits);
        buffer_free(&buffer);
    }
}

TEST(delete_spares_the_object_and_f5_tests_while_the_pane_has_the_keyboard)
{
    Driver *driver = typing_on_two("END");
    press_key(driver, KEY_TAB);
    press_key(driver, KEY_DELETE);
    assert_non_null(object_numbered(driver, 2));
    press_key(driver, KEY_F5);
    assert_true(editor_is_testing(driver->editor));
    assert_string_equal(fcl_of(driver, 2), "END");
    driver_free(driver);
}

TEST(a_door_comes_and_goes_with_its_text)
{
    Driver *driver = typing_on_two("");
    press_key(driver, KEY_F7);
    type_text(driver, " ");
    assert_int_equal(driver->world->areas.items[0].animators.count, 1);
    assert_true(object_numbered(driver, 2)->moveable);
    press_key(driver, KEY_CTRL | 'Z');
    press_key(driver, KEY_CTRL | 'Z');
    assert_int_equal(driver->world->areas.items[0].animators.count, 0);
    assert_false(document_is_unsaved(&driver->editor->document));
    driver_free(driver);
}

TEST(commands_open_scripts_in_the_pane_only_where_it_shows)
{
    Driver *driver = driver_new(yard);
    resize_window(driver, 1280, 720);
    click_place(driver, on_two);
    click(driver, "CONDITION");
    type_text(driver, "END");
    assert_int_equal(open_dialogs(driver), 0);
    assert_string_equal(fcl_of(driver, 2), "END");
    choose_menu(driver, "AREA", "Create animation");
    type_text(driver, "WAIT");
    assert_string_equal(driver->world->areas.items[0].animators.items[0].fcl, "WAIT");
    click(driver, "Close SCRIPT");
    click_place(driver, on_two);
    click(driver, "CONDITION");
    assert_int_equal(open_dialogs(driver), 1);
    driver_free(driver);
}

TEST(find_leads_to_the_line_in_the_pane_and_the_dialog_is_never_beside_it)
{
    for (int32_t height = 480; height <= 720; height += 120) {
        Driver *driver = driver_new(yard);
        resize_window(driver, 1280, height);
        press_key(driver, KEY_CTRL | 'F');
        type_text(driver, "ADDVAR");
        click(driver, "GO THERE");
        resize_window(driver, 1280, 1080);
        assert_int_equal(open_dialogs(driver), height == 480 ? 2 : 0);
        assert_int_equal(side_is_showing(&driver->editor->shell, SIDE_SCRIPT), height != 480);
        type_text(driver, "WAIT ");
        assert_string_equal(driver->world->conditions.items[0].fcl, "WAIT ADDVAR (1,V30)");
        driver_free(driver);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(typing_is_in_the_world_at_once_and_is_one_step),
        cmocka_unit_test(each_object_keeps_its_own_text_as_the_selection_changes),
        cmocka_unit_test(taking_back_all_that_was_typed_leaves_nothing_unsaved),
        cmocka_unit_test(quitting_while_typing_asks_to_save),
        cmocka_unit_test(typing_after_a_save_is_a_step_of_its_own),
        cmocka_unit_test(a_click_in_the_view_types_the_object_and_selects_nothing),
        cmocka_unit_test(a_clicked_object_goes_by_its_name_and_tab_finishes_one),
        cmocka_unit_test(where_no_operand_can_stand_a_click_selects),
        cmocka_unit_test(a_click_replaces_a_selected_operand),
        cmocka_unit_test(an_8_bit_command_awaits_its_first_operand_without_brackets),
        cmocka_unit_test(delete_spares_the_object_and_f5_tests_while_the_pane_has_the_keyboard),
        cmocka_unit_test(a_door_comes_and_goes_with_its_text),
        cmocka_unit_test(commands_open_scripts_in_the_pane_only_where_it_shows),
        cmocka_unit_test(find_leads_to_the_line_in_the_pane_and_the_dialog_is_never_beside_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
