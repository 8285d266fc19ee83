/* Find anything. */
#include "../../src/editor/files/object_files.h"
#include "../../src/editor/menus/catalog.h"
#include "support/yard_world.h"

static const char castle[] =
    "vrstudio: 1\nareas:\n- id: 1\n  name: Hall\n  entrances: [{id: 1, pos: [4000, 0, 3000]}]\n  objects:\n"
    "  - {id: 2, type: cuboid, name: Trapdoor, pos: [0, 0, 0], size: [64, 64, 64]}\n"
    "  - {id: 3, type: cuboid, name: Iron door, pos: [64, 0, 0], size: [64, 64, 64]}\n"
    "- id: 7\n  name: Cellar\n  objects:\n"
    "  - {id: 4, type: cuboid, name: Iron door, pos: [0, 0, 0], size: [64, 64, 64]}\n"
    "  - {id: 5, type: cuboid, pos: [640, 0, 0], size: [64, 64, 64]}\n"
    "  - {id: 6, type: cuboid, name: Бочка, pos: [64, 0, 0], size: [64, 64, 64]}\n";

static void find(Driver *driver, const char *typed)
{
    press_key(driver, KEY_CTRL | 'J');
    type_text(driver, typed);
}

TEST(it_goes_to_an_object_of_any_area_by_name_type_or_number)
{
    static const struct {
        const char *typed;
        int32_t area, id;
    } cases[] = { { "iron\n", 1, 3 },  { " DOOR  iron cellar\n", 7, 4 },
                  { "rapdo\n", 1, 2 }, { "cuboid 5\n", 7, 5 },
                  { "бОЧ\n", 7, 6 },   { "iron door\n", 7, 4 } };
    Driver *driver = driver_new(castle);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        find(driver, cases[i].typed);
        assert_int_equal(open_dialogs(driver), 0);
        assert_int_equal(driver->editor->document.area, cases[i].area);
        assert_int_equal(selected_object(&driver->editor->document)->id, cases[i].id);
    }
    assert_false(document_is_unsaved(&driver->editor->document));
    driver_free(driver);
}

TEST(it_goes_to_an_area_and_the_arrows_and_the_mouse_choose_among_what_is_found)
{
    Driver *driver = driver_new(castle);
    find(driver, "cellar\n");
    assert_int_equal(driver->editor->document.area, 7);
    find(driver, "iron");
    press_key(driver, KEY_DOWN);
    type_text(driver, "\n");
    assert_int_equal(driver->editor->document.area, 1);
    find(driver, "iron");
    click_row(driver, "Found", 1);
    double_click(driver);
    assert_int_equal(driver->editor->document.area, 7);
    find(driver, "no such thing\n");
    assert_int_equal(open_dialogs(driver), 1);
    press_key(driver, KEY_ESC);
    assert_int_equal(open_dialogs(driver), 0);
    driver_free(driver);
}

TEST(it_opens_a_procedure_an_animator_or_a_condition)
{
    static const char *const typed[] = { "grumble\n", "procedure 4\n", "lift cellar\n", "each frame\n" };
    static const char *const found[] = { "SOUND (1)", "SOUND (1)", "SOUND (2)", "SOUND (3)" };
    for (int i = 0; i < COUNT_OF(typed); i++) {
        Driver *driver =
            driver_new("vrstudio: 2\nprocedures: [{id: 4, name: Grumble, fcl: SOUND (1)}]\n"
                       "conditions: [{name: Each frame, fcl: SOUND (3)}]\nareas:\n- id: 1\n"
                       "- {id: 2, name: Cellar, animators: [{id: 1, name: Lift, fcl: SOUND (2)}]}\n");
        find(driver, typed[i]);
        press_key(driver, KEY_CTRL | 'A');
        press_key(driver, KEY_CTRL | 'C');
        assert_string_equal(string_or_empty(driver->fake->clipboard), found[i]);
        driver_free(driver);
    }
}

TEST(it_places_a_piece_as_one_step_but_not_in_an_8_bit_world)
{
    Driver *driver = driver_new(NULL);
    find(driver, "rocket\n");
    assert_true(document_area(&driver->editor->document)->objects.count > 2);
    press_key(driver, KEY_CTRL | 'Z');
    assert_false(document_is_unsaved(&driver->editor->document));
    driver_free(driver);

    driver = driver_new("vrstudio: 1\nedition: spectrum\nareas: [{id: 1}]");
    find(driver, "rocket\n");
    assert_contains(driver->editor->shell.notice, "16-bit");
    assert_false(document_is_unsaved(&driver->editor->document));
    driver_free(driver);
}

TEST(a_word_in_a_title_counts_for_more_than_the_same_word_in_a_caption)
{
    Driver *driver = driver_new(NULL);
    find(driver, "library table\n");
    assert_string_equal(selected_object(&driver->editor->document)->name, "Table");
    driver_free(driver);
}

static bool first_row_has(Driver *driver, uint32_t color)
{
    Rect row = ui_list_row(widget_rect(driver, "Found"), &(ListState){ 0 }, 0);
    for (int32_t x = row.left; x < row.left + row.width / 2; x++)
        if (screen_pixel(driver, x, row.top + row.height / 2) == color)
            return true;
    return false;
}

TEST(what_cannot_be_done_now_is_grey_and_says_why)
{
    Driver *driver = yard_open();
    find(driver, "delete obj\n");
    look_at_screen(driver, "finder-grey");
    assert_contains(driver->editor->shell.notice, "Select an object");
    assert_false(first_row_has(driver, COLOR_WHITE));
    press_key(driver, KEY_ESC);
    press_key(driver, KEY_TAB);
    find(driver, "delete obj");
    assert_true(first_row_has(driver, COLOR_WHITE));
    press_key(driver, KEY_ESC);
    find(driver, "co");
    look_at_screen(driver, "finder");
    resize_window(driver, 1366, 768);
    look_at_screen(driver, "finder-1366");
    driver_free(driver);
}

/* Returns all that shows of a command's having been run, for the caller to free. */
static char *outcome(const Command *command, bool by_finder)
{
    Driver *driver = yard_open();
    Editor *editor = driver->editor;
    Text text = { 0 };
    select_object(&editor->document, YARD_CRATE);
    if (by_finder) {
        text_print(&text, "%s %s", command->label, string_or_empty(command_menu(command)->title));
        GalleryItems pieces = library_pieces();
        Catalog catalog = catalog_new(&editor->document, &pieces);
        Numbers matches = catalog_match(&catalog, text.items);
        find(driver, text.items);
        for (int row = 0; require(row < 5), catalog.listings.items[matches.items[row]].command != command;
             row++)
            press_key(driver, KEY_DOWN);
        press_key(driver, KEY_ENTER);
        ARRAY_FREE(&matches);
        catalog_free(&catalog);
        gallery_items_free(&pieces);
    } else {
        command_run(editor, command, BUTTON_LEFT);
    }
    Pose pose = editor->viewport.camera.pose;
    text.count = 0;
    text_print(&text, "%s: %d dialogs, tool '%s', %d steps, test %d, quit %d, at %d,%d,%d %d", command->name,
               open_dialogs(driver), editor->shell.tool.topic.name, editor->document.history.done,
               editor_is_testing(editor), editor_has_quit(editor), pose.eye.x, pose.eye.y, pose.eye.z,
               pose.rot.y);
    driver_free(driver);
    return text.items;
}

TEST(every_command_is_found_and_does_what_its_menu_item_does)
{
    for (const Menu *const *menu = menus; *menu; menu++)
        for (const Command *command = (*menu)->commands; command < (*menu)->commands + (*menu)->count;
             command++) {
            Driver *driver = yard_open();
            select_object(&driver->editor->document, YARD_CRATE);
            bool offered = !command->second_key && command_enabled(&driver->editor->document, command);
            driver_free(driver);
            if (!offered)
                continue;
            char *direct = outcome(command, false), *found = outcome(command, true);
            assert_string_equal(found, direct);
            free(direct);
            free(found);
        }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_goes_to_an_object_of_any_area_by_name_type_or_number),
        cmocka_unit_test(it_goes_to_an_area_and_the_arrows_and_the_mouse_choose_among_what_is_found),
        cmocka_unit_test(it_opens_a_procedure_an_animator_or_a_condition),
        cmocka_unit_test(it_places_a_piece_as_one_step_but_not_in_an_8_bit_world),
        cmocka_unit_test(a_word_in_a_title_counts_for_more_than_the_same_word_in_a_caption),
        cmocka_unit_test(what_cannot_be_done_now_is_grey_and_says_why),
        cmocka_unit_test(every_command_is_found_and_does_what_its_menu_item_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
