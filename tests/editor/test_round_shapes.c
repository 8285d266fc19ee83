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

static int white_near(Driver *driver, Vec3 place)
{
    ViewPixel at;
    screen_pixel(driver, 0, 0);
    require(view_project(&driver->editor->viewport, place, &at));
    int count = 0;
    for (int i = 0; i < 9; i++)
        count += screen_pixel(driver, at.x + i % 3 - 1, at.y + i / 3 - 1) == COLOR_WHITE;
    return count;
}

TEST(a_selected_cone_is_outlined_as_a_cone)
{
    Driver *driver =
        driver_new("vrstudio: 2\nareas: [{id: 1, entrances: [{id: 1, pos: [4000, 0, 3000]}], objects: "
                   "[{id: 2, type: cone, pos: [3700,0,4000], size: [600,600,600], shades: 70}]}]\n");
    select_object(&driver->editor->document, 2);
    look_at_screen(driver, "outlined-cone");
    assert_true(white_near(driver, vec3(4000, 590, 4300)) > 0);
    assert_int_equal(white_near(driver, vec3(3850, 600, 4000)), 0);
    driver_free(driver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_round_shape_has_a_button_and_a_key),
        cmocka_unit_test(stairs_climb_away_from_the_designer),
        cmocka_unit_test(a_selected_cone_is_outlined_as_a_cone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
