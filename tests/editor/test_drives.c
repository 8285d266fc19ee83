/* The file selector on a system that has drives. Here a folder stands in for one. */
#include "support/editor_driver.h"
#include "vrstudio/platform/platform.h"

static Folder drive;

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker's name */
void __wrap_drives_list(Paths *roots);

void __wrap_drives_list(Paths *roots)
{
    ARRAY_PUSH(roots, string_copy("/"));
    ARRAY_PUSH(roots, string_copy(drive.path));
}
/* NOLINTEND(bugprone-reserved-identifier) */

TEST(a_root_lists_the_other_drives_first_and_leads_to_them)
{
    drive = folder_new();
    folder_write(&drive, "far.vrw", BARE_WORLD "name: Far\n");
    Driver *driver = driver_new(NULL);
    press_key(driver, KEY_CTRL | 'O');
    type_text(driver, "/\n");
    look_at_screen(driver, "drives");
    click_row(driver, "Files", 0);
    click(driver, "LOAD");
    click_row(driver, "Files", 1);
    click(driver, "LOAD");
    assert_string_equal(driver->world->name, "Far");
    driver_free(driver);
    folder_remove(&drive);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_root_lists_the_other_drives_first_and_leads_to_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
