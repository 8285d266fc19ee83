/* Opening a zip, and being asked which of its worlds. */
#include "support/editor_driver.h"
#include "support/zips.h"

#include "../../src/editor/files/open_world.h"
#include "../../src/editor/files/recent_files.h"

static const char *two_worlds(Folder *folder)
{
    Zip zip = { 0 };
    zip_add_text(&zip, "one.vrw", BARE_WORLD "name: One\n");
    zip_add_text(&zip, "more/two.vrw", BARE_WORLD "name: Two\n");
    return zip_save(&zip, folder, "games.zip");
}

static void take_the_second(Driver *driver)
{
    look_at_screen(driver, "which-world");
    click_row(driver, "Choices", 1);
    click(driver, "OPEN");
    assert_int_equal(open_dialogs(driver), 0);
    assert_string_equal(driver->world->name, "Two");
}

TEST(load_data_asks_which_and_saving_goes_beside_the_zip)
{
    Folder folder = folder_new();
    Driver *driver = driver_new(NULL);
    choose_menu(driver, "FILE", "Load data");
    fill_field(driver, "File name", two_worlds(&folder));
    click(driver, "LOAD");
    take_the_second(driver);
    press_key(driver, KEY_CTRL | 'S');
    click(driver, "SAVE");
    assert_contains(folder_read(&folder, "two.vrw"), "name: Two");
    driver_free(driver);
    folder_remove(&folder);
}

TEST(dropping_asks_which_and_cancelling_keeps_the_world)
{
    Folder folder = folder_new();
    Driver *driver = driver_new(BARE_WORLD "name: Mine\n");
    take_dropped_file(driver->editor, two_worlds(&folder));
    look_at_screen(driver, "which-dropped");
    click(driver, "CANCEL");
    assert_string_equal(driver->world->name, "Mine");
    take_dropped_file(driver->editor, two_worlds(&folder));
    take_the_second(driver);
    driver_free(driver);
    folder_remove(&folder);
}

TEST(starting_with_a_zip_asks_which_and_the_choice_is_a_recent_file)
{
    Folder folder = folder_new();
    Driver *driver = driver_open(two_worlds(&folder), folder_path(&folder, ""));
    take_the_second(driver);
    Paths recent = recent_files(driver->editor->shell.host);
    require(recent.count == 1);
    assert_contains(recent.items[0], "games.zip/more/two.vrw");
    paths_free(&recent);
    driver_free(driver);
    folder_remove(&folder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(load_data_asks_which_and_saving_goes_beside_the_zip),
        cmocka_unit_test(dropping_asks_which_and_cancelling_keeps_the_world),
        cmocka_unit_test(starting_with_a_zip_asks_which_and_the_choice_is_a_recent_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
