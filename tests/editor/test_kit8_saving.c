/* Save for 1991, of an 8-bit world. */
#include "support/editor_driver.h"

TEST(the_file_is_the_machines_own_and_the_differences_are_listed)
{
    Folder folder = folder_new();
    Driver *driver = driver_new(BARE_WORLD "edition: spectrum\n");
    choose_menu(driver, "FILE", "Save for 1991");
    fill_field(driver, "File name", folder_path(&folder, "game"));
    click(driver, "SAVE");
    look_at_screen(driver, "kit8-differences");
    assert_contains(open_message(driver), "its own pace");
    World back = world_from_file(folder_path(&folder, "game.tap"));
    assert_int_equal(back.edition, EDITION_SPECTRUM);
    world_free(&back);
    driver_free(driver);
    folder_remove(&folder);
}

TEST(a_world_that_is_refused_gets_the_list_and_no_file_selector)
{
    Driver *driver = driver_new(BARE_WORLD "edition: c64\nclimb: 70\nticks_per_frame: 5\nslide: false\n");
    choose_menu(driver, "FILE", "Save for 1991");
    look_at_screen(driver, "kit8-refused");
    assert_contains(open_message(driver), "the climb ability is a multiple of 64");
    assert_false(has_widget(driver, "File name"));
    driver_free(driver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_file_is_the_machines_own_and_the_differences_are_listed),
        cmocka_unit_test(a_world_that_is_refused_gets_the_list_and_no_file_selector),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
