#include "../../src/editor/menus/commands.h"
#include "../../src/editor/scripts/side_list.h"
#include "support/editor_driver.h"

#include "vrstudio/world/pieces.h"

#include <stdio.h>

static Driver *driver_on(EditionId machine)
{
    Driver *driver = driver_new(NULL);
    char label[LABEL_SIZE];
    snprintf(label, sizeof label, "Edition %s", editions[machine]->title);
    choose_menu(driver, "FILE", "Clear all");
    click(driver, label);
    look_at_screen(driver, "kit8-new");
    click(driver, "OKAY");
    assert_int_equal(driver->world->edition, machine);
    return driver;
}

/* Reading checks every rule of the edition. */
static void assert_saves(Driver *driver)
{
    char *text = saved_text(driver);
    World again = world_from_text(text);
    assert_true(record_equal(&world_record, driver->world, &again));
    world_free(&again);
    free(text);
}

static void look(Driver *driver, const char *what)
{
    char name[LABEL_SIZE];
    snprintf(name, sizeof name, "kit8-%d-%s", (int)driver->world->edition, what);
    look_at_screen(driver, name);
}

static void create(Driver *driver, int sort)
{
    press_key(driver, KEY_INSERT);
    press_key(driver, '1' + sort);
}

TEST(every_sort_of_object_is_made_and_edited_within_the_rules_on_each_machine)
{
    for (EditionId machine = EDITION_SPECTRUM; edition_is_8_bit(machine); machine++) {
        Driver *driver = driver_on(machine);
        for (int sort = 0; sort < OBJECT_GROUP; sort++)
            create(driver, sort);
        assert_int_equal(document_area(&driver->editor->document)->objects.count, 1 + OBJECT_GROUP);
        select_object(&driver->editor->document, 3 + OBJECT_TRIANGLE);
        Object before = *selected_object(&driver->editor->document);
        assert_vec3(before.points[1], 63 * 4, 0, 0);
        press_key(driver, KEY_ENTER);
        click(driver, "Flip left");
        click(driver, "Flip left");
        assert_vec3(selected_object(&driver->editor->document)->points[0], 0, 0, 0);
        driver->editor->viewport.camera.fine = true;
        click(driver, "Move up");
        click(driver, "Point right");
        assert_int_equal(selected_object(&driver->editor->document)->pos.y, before.pos.y + GRID);
        assert_vec3(selected_object(&driver->editor->document)->points[0], 4, 0, 0);
        click(driver, "OKAY");
        press_key(driver, KEY_F3);
        look(driver, "color");
        assert_saves(driver);
        driver_free(driver);
    }
}

TEST(area_colors_are_the_machines_and_one_step_of_undo)
{
    for (EditionId machine = EDITION_SPECTRUM; edition_is_8_bit(machine); machine++) {
        Driver *driver = driver_on(machine);
        create(driver, OBJECT_CUBOID);
        choose_menu(driver, "AREA", "Area colors");
        look(driver, "area-colors");
        click(driver, machine == EDITION_SPECTRUM ? "Paper 6" : "Color 1 6");
        click(driver, machine == EDITION_SPECTRUM ? "Ink 2" : "Color 0 2");
        click(driver, "OKAY");
        assert_memory_equal(document_area(&driver->editor->document)->colors, "\2\6", 2);
        press_key(driver, KEY_CTRL | 'Z');
        assert_int_equal(document_area(&driver->editor->document)->colors[1], USUAL_COLOR);
        driver_free(driver);
    }
}

TEST(procedures_messages_and_snippets_make_a_world_that_plays)
{
    Driver *driver = driver_on(EDITION_CPC);
    create(driver, OBJECT_CUBOID);
    choose_menu(driver, "GENERAL", "Messages");
    click(driver, "NEW");
    fill_field(driver, "Text", "HELLO ");
    click(driver, "OKAY");
    look(driver, "messages");
    click(driver, "CLOSE");
    choose_menu(driver, "GENERAL", "Procedures");
    click(driver, "NEW");
    press_key(driver, KEY_F1);
    type_text(driver, "PRINT 1 2 20");
    look(driver, "procedure");
    click(driver, "OKAY");
    assert_string_equal(driver->world->messages.items[0].text, "HELLO ");
    assert_string_equal(driver->world->procedures.items[0].fcl, "IFSHOT 3\nTHEN\n  PRINT 1 2 20\nENDIF");
    choose_menu(driver, "GENERAL", "Messages");
    click(driver, "DELETE");
    assert_contains(open_message(driver), "procedure 1");
    click(driver, "CANCEL");
    click(driver, "CLOSE");
    press_key(driver, KEY_F5);
    assert_true(editor_is_testing(driver->editor));
    assert_saves(driver);
    driver_free(driver);
}

TEST(each_command_is_greyed_or_leaves_a_world_within_the_rules)
{
    for (const Menu *const *menu = menus + 1; (*menu)->title; menu++) {
        for (const Command *command = (*menu)->commands; command < (*menu)->commands + (*menu)->count;
             command++) {
            Driver *driver = driver_new(
                "vrstudio: 1\nedition: spectrum\nareas: [{id: 1, entrances: [{id: 1, pos: [999,0,999]}]}]");
            create(driver, OBJECT_CUBOID);
            assert_true(world_has(driver->world, command->needs) ||
                        !command_enabled(&driver->editor->document, command));
            command_run(driver->editor, command, BUTTON_LEFT);
            if (!editor_is_testing(driver->editor))
                look(driver, command->name);
            press_key(driver, KEY_ENTER);
            assert_saves(driver);
            driver_free(driver);
        }
    }
}

TEST(typed_numbers_off_the_grid_and_pieces_of_the_other_kit_are_refused)
{
    Driver *driver = driver_on(EDITION_C64);
    create(driver, OBJECT_CUBOID);
    press_key(driver, KEY_F2);
    fill_field(driver, "Position Y", "100");
    click(driver, "OKAY");
    assert_contains(open_message(driver), "multiples of 64");

    World other = world_new();
    World piece = piece_extract(&other, 1, &(Numbers){ (int32_t[]){ 1 }, 1, 1 });
    Edit edit = edit_begin(driver->world);
    Error err;
    assert_false(piece_insert(&edit, &piece, (Placing){ .area = 1 }, NULL, &err));
    assert_contains(err.message, "16-bit edition");
    edit_cancel(&edit);
    world_free(&piece);
    world_free(&other);
    driver_free(driver);
}

TEST(naming_a_message_edits_its_text)
{
    Driver *driver = driver_on(EDITION_CPC);
    choose_menu(driver, "GENERAL", "Messages");
    click(driver, "NEW");
    type_text(driver, "OLD\n");
    assert_string_equal(driver->world->messages.items[0].text, "OLD");
    click(driver, "CLOSE");
    name_referent(driver->editor, (Referent){ RECORD_MESSAGE, 0, 1 });
    look(driver, "name-message");
    fill_field(driver, "Text", "NEW");
    click(driver, "OKAY");
    assert_string_equal(driver->world->messages.items[0].text, "NEW");
    driver_free(driver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_sort_of_object_is_made_and_edited_within_the_rules_on_each_machine),
        cmocka_unit_test(area_colors_are_the_machines_and_one_step_of_undo),
        cmocka_unit_test(procedures_messages_and_snippets_make_a_world_that_plays),
        cmocka_unit_test(each_command_is_greyed_or_leaves_a_world_within_the_rules),
        cmocka_unit_test(typed_numbers_off_the_grid_and_pieces_of_the_other_kit_are_refused),
        cmocka_unit_test(naming_a_message_edits_its_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
