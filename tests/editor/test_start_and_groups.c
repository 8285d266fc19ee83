/* What deleting leaves behind: somewhere to start, and groups that are whole. */
#include "../../src/editor/dialogs/confirm_delete.h"
#include "support/editor_driver.h"

#define ENTRANCE(id) "{id: " #id ", pos: [4000, 0, 4000]}"
#define BOX(id) "  - {id: " #id ", type: cuboid, pos: [0, 0, 0], size: [64, 64, 64]}\n"

static void assert_start_after_deleting(Driver *driver, RecordRef ref, int32_t area, int32_t entrance)
{
    delete_record(driver->editor, ref);
    click(driver, "DELETE");
    assert_int_equal(driver->world->start_area, area);
    assert_int_equal(driver->world->start_entrance, entrance);
}

TEST(deleting_the_start_chooses_another_in_the_same_step)
{
    Driver *driver = driver_new("vrstudio: 1\nareas:\n- {id: 1, entrances: [" ENTRANCE(1) ", " ENTRANCE(
        5) "]}\n"
           "- {id: 2}\n- {id: 3, entrances: [" ENTRANCE(7) "]}\n");
    char *before = saved_text(driver);
    assert_start_after_deleting(driver, (RecordRef){ RECORD_AREA, 0, 0 }, 3, 7);
    press_key(driver, KEY_CTRL | 'Z');
    char *after = saved_text(driver);
    assert_string_equal(after, before);
    assert_start_after_deleting(driver, (RecordRef){ RECORD_ENTRANCE, 1, 0 }, 1, 5);
    assert_start_after_deleting(driver, (RecordRef){ RECORD_ENTRANCE, 1, 0 }, 3, 7);
    free(before);
    free(after);
    driver_free(driver);
}

TEST(an_outer_group_lists_no_grandchildren_until_the_inner_one_is_dissolved)
{
    Driver *driver = driver_new("vrstudio: 2\nareas:\n- id: 1\n  objects:\n" BOX(1) BOX(2)
                                    BOX(3) "  - {id: 4, type: group, members: [1, 2]}\n");
    select_object(&driver->editor->document, 3);
    select_toggle(&driver->editor->document, 4);
    click(driver, "CREATE");
    click(driver, "GROUP");
    choose_menu(driver, "OBJECT", "Edit group");
    click(driver, "OKAY");
    assert_int_equal(object_numbered(driver, 5)->members.count, 2);
    select_object(&driver->editor->document, 4);
    choose_menu(driver, "OBJECT", "Edit group");
    click(driver, "UNGROUP");
    const Numbers *members = &object_numbered(driver, 5)->members;
    require(members->count == 3);
    assert_memory_equal(members->items, ((int32_t[]){ 3, 1, 2 }), 3 * sizeof(int32_t));
    driver_free(driver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(deleting_the_start_chooses_another_in_the_same_step),
        cmocka_unit_test(an_outer_group_lists_no_grandchildren_until_the_inner_one_is_dissolved),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
