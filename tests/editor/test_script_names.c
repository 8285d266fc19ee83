/* Names in the text editor, in the dialog and in the pane. */
#include "support/editor_driver.h"
#include "vrstudio/world/scripts.h"

#include <string.h>

#define BOX(x) "type: cuboid, pos: [" #x ", 0, 5000], size: [256, 512, 256], shades: [3, 3, 3, 3, 3, 3]"

static const char yard[] =
    "vrstudio: 2\nvariables: [{id: 30, name: Coins}]\nconditions: [{fcl: 'ADDVAR (1,V30)'}]\nareas:\n- id: "
    "1\n"
    "  entrances: [{id: 1, pos: [4000, 0, 4000], name: Start}]\n  objects:\n"
    "  - {id: 2, name: Door, " BOX(3648) ", fcl: 'IF SHOT? THEN TOG (door) ENDIF'}\n"
                                         "  - {id: 3, name: Old door, " BOX(
                                             4160) ", fcl: 'LET coins = DISTANCE (door)'}\n";

static const char *fcl_of(Driver *driver, int32_t id)
{
    return string_or_empty(object_numbered(driver, id)->fcl);
}

/* Returns a driver that is typing at the end of object 3's condition. */
static Driver *typing(bool in_pane)
{
    Driver *driver = driver_new(yard);
    if (in_pane)
        resize_window(driver, 1280, 720);
    select_object(&driver->editor->document, 3);
    press_key(driver, KEY_F4);
    assert_int_equal(open_dialogs(driver), !in_pane);
    return driver;
}

TEST(tab_completes_a_name_of_the_kind_that_is_due)
{
    for (int in_pane = 0; in_pane < 2; in_pane++) {
        Driver *driver = typing(in_pane);
        type_text(driver, " + c\t\nGOTO (s\t) VIS (d");
        press_key(driver, KEY_DOWN);
        look_at_screen(driver, in_pane ? "completion_pane" : "completion_dialog");
        type_text(driver, "\t) VIS (do");
        press_key(driver, KEY_BACKSPACE);
        type_text(driver, "\t) VIS (o");
        press_key(driver, KEY_ESC);
        type_text(driver, "x)");
        press_key(driver, KEY_SHIFT | KEY_ENTER);
        assert_string_equal(
            fcl_of(driver, 3),
            "LET coins = DISTANCE (door) + Coins\nGOTO ('Start') VIS (Old_door) VIS (Door) VIS (ox)");
        driver_free(driver);
    }
}

TEST(one_key_makes_an_unknown_name_a_variable)
{
    for (int in_pane = 0; in_pane < 2; in_pane++) {
        Driver *driver = typing(in_pane);
        type_text(driver, "\nLET lives = V31 + 1");
        look_at_screen(driver, in_pane ? "unknown_pane" : "unknown_dialog");
        press_key(driver, KEY_CTRL | 'N');
        press_key(driver, KEY_SHIFT | KEY_ENTER);
        assert_string_equal(ref_name(driver->world, ref_find(driver->world, RECORD_VARIABLE, 0, 32)),
                            "lives");
        assert_contains(fcl_of(driver, 3), "\nLET lives = V31 + 1");
        driver_free(driver);
    }
}

TEST(in_a_call_that_key_makes_a_procedure_and_for_an_object_nothing)
{
    for (int in_pane = 0; in_pane < 2; in_pane++) {
        Driver *driver = typing(in_pane);
        type_text(driver, "\nCALL (grumble)");
        press_key(driver, KEY_CTRL | 'N');
        type_text(driver, "\nVIS (gate)");
        press_key(driver, KEY_LEFT);
        press_key(driver, KEY_CTRL | 'N');
        press_key(driver, KEY_SHIFT | KEY_ENTER);
        assert_int_equal(open_dialogs(driver), 0);
        require(driver->world->procedures.count == 1);
        assert_string_equal(driver->world->procedures.items->name, "grumble");
        assert_int_equal(driver->world->variables.count, 1);
        assert_contains(fcl_of(driver, 3), "\nCALL (grumble)\nVIS (gate)");
        driver_free(driver);
    }
}

TEST(renaming_from_a_script_rewrites_that_one_too)
{
    for (int round = 0; round < 4; round++) {
        Driver *driver = typing(round % 2);
        type_text(driver, round < 2 ? "" : " VIS (door)");
        press_key(driver, KEY_LEFT);
        press_key(driver, KEY_CTRL | 'N');
        fill_field(driver, "Name", "Iron gate");
        press_key(driver, KEY_ENTER);
        press_key(driver, round < 2 ? KEY_ESC : KEY_SHIFT | KEY_ENTER);
        assert_int_equal(open_dialogs(driver), 0);
        assert_string_equal(fcl_of(driver, 2), "IF SHOT? THEN TOG (Iron_gate) ENDIF");
        assert_string_equal(fcl_of(driver, 3), round < 2
                                                   ? "LET coins = DISTANCE (Iron_gate)"
                                                   : "LET coins = DISTANCE (Iron_gate) VIS (Iron_gate)");
        if (round < 2) {
            press_key(driver, KEY_CTRL | 'Z');
            assert_string_equal(fcl_of(driver, 2), "IF SHOT? THEN TOG (door) ENDIF");
            assert_false(document_can_undo(&driver->editor->document));
        }
        driver_free(driver);
    }
}

TEST(a_name_that_is_in_use_is_refused)
{
    Driver *driver = typing(false);
    press_key(driver, KEY_CTRL | 'N');
    fill_field(driver, "Name", "DOOR");
    press_key(driver, KEY_ENTER);
    assert_contains(open_message(driver), "could mean two things in line 1 of area 1, cuboid 2");
    assert_string_equal(object_numbered(driver, 3)->name, "Old door");
    driver_free(driver);
}

TEST(a_copy_works_itself_and_deleting_warns_of_uses_by_name)
{
    Driver *driver = driver_new(yard);
    select_object(&driver->editor->document, 2);
    press_key(driver, KEY_CTRL | 'D');
    assert_string_equal(fcl_of(driver, 1), "IF SHOT? THEN TOG (Door_1) ENDIF");
    assert_string_equal(fcl_of(driver, 3), "LET coins = DISTANCE (door)");
    select_object(&driver->editor->document, 2);
    press_key(driver, KEY_DELETE);
    assert_contains(open_message(driver), "is referred to by area 1, cuboid 3 (Old door)");
    driver_free(driver);
}

TEST(find_knows_a_thing_by_its_name_where_a_script_has_its_number)
{
    Driver *driver = driver_new(yard);
    press_key(driver, KEY_CTRL | 'F');
    type_text(driver, "coins");
    press_key(driver, KEY_DOWN);
    type_text(driver, "\n");
    press_key(driver, KEY_END);
    type_text(driver, " WAIT");
    press_key(driver, KEY_SHIFT | KEY_ENTER);
    assert_string_equal(driver->world->conditions.items->fcl, "ADDVAR (1,V30) WAIT");
    driver_free(driver);
}

TEST(the_commands_that_turn_are_completed_with_their_operands)
{
    Driver *driver = typing(false);
    type_text(driver, "\nFACE (ol\t) TURN (0,co\t,0) STEER (co\t) TURNTO (co\t,0,0)");
    press_key(driver, KEY_SHIFT | KEY_ENTER);
    assert_contains(fcl_of(driver, 3), "FACE (Old_door) TURN (0,Coins,0) STEER (Coins) TURNTO (Coins,0,0)");
    driver_free(driver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tab_completes_a_name_of_the_kind_that_is_due),
        cmocka_unit_test(one_key_makes_an_unknown_name_a_variable),
        cmocka_unit_test(in_a_call_that_key_makes_a_procedure_and_for_an_object_nothing),
        cmocka_unit_test(renaming_from_a_script_rewrites_that_one_too),
        cmocka_unit_test(a_name_that_is_in_use_is_refused),
        cmocka_unit_test(a_copy_works_itself_and_deleting_warns_of_uses_by_name),
        cmocka_unit_test(find_knows_a_thing_by_its_name_where_a_script_has_its_number),
        cmocka_unit_test(the_commands_that_turn_are_completed_with_their_operands),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
