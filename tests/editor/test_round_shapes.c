/* Round shapes in Create object and in the forms. */
#include "support/editor_driver.h"

TEST(each_round_shape_has_a_button_and_a_key)
{
    static const char *const labels[] = { "CYLINDER", "CONE", "SPHERE", "DOME", "WEDGE", "STAIRS", "ARCH" };
    Driver *driver = driver_new(BARE_WORLD);
    for (int i = 0; i < 2 * COUNT_OF(labels); i++) {
        press_key(driver, KEY_INSERT);
        look_at_screen(driver, "create");
        if (i % 2)
            press_key(driver, "CNSDWTA"[i / 2]);
        else
            click(driver, labels[i / 2]);
        assert_int_equal(document_area(&driver->editor->document)->objects.count, i + 1);
        assert_int_equal(selected_object(&driver->editor->document)->type, OBJECT_CYLINDER + i / 2);
    }
    driver_free(driver);
}

TEST(stairs_climb_away_from_the_designer)
{
    Driver *driver = driver_new(
        "vrstudio: 2\nareas: [{id: 1, entrances: [{id: 1, pos: [4000, 0, 4000], rot: [0, 270, 0]}]}]\n");
    press_key(driver, KEY_INSERT);
    click(driver, "STAIRS");
    assert_int_equal(selected_object(&driver->editor->document)->front, MINUS_X);
    driver_free(driver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_round_shape_has_a_button_and_a_key),
        cmocka_unit_test(stairs_climb_away_from_the_designer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
