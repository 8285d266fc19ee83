#include "support/editor_driver.h"

#define BOARD_WORLD                                                                         \
    "vrstudio: 1\nareas: [{id: 1, entrances: [{id: 1, pos: [4000, 0, 4000]}], objects: [\n" \
    "{id: 2, type: rectangle, pos: [3840, 128, 4608], size: [320, 192, 0]}]}]\n"

enum { INK = 85 };

static Driver *open_with_sign(void)
{
    Driver *driver = driver_new(BOARD_WORLD);
    press_key(driver, KEY_TAB);
    click(driver, "ATTRIBUTES");
    fill_field(driver, "Hint", "Read");
    fill_field(driver, "Text", "Café: Чай");
    fill_field(driver, "Ink", "85");
    look_at_screen(driver, "sign-attributes");
    click(driver, "OKAY");
    return driver;
}

static void assert_is_the_sign(const Object *object)
{
    require(object);
    assert_string_equal(object->text, "Café: Чай");
    assert_string_equal(object->hint, "Read");
    assert_int_equal(object->ink, INK);
}

static bool view_has_ink(Driver *driver)
{
    Colors colors;
    colors_resolve(&colors, driver->world, NULL);
    point_at_place(driver, vec3(4000, 200, 4608));
    for (int32_t x = driver->x - 40; x < driver->x + 40; x++)
        if (screen_pixel(driver, x, driver->y) == rgb_pixel(colors.palette[INK]))
            return true;
    return false;
}

TEST(attributes_make_a_sign_that_shows_in_the_view_is_saved_and_can_be_undone)
{
    Driver *driver = open_with_sign();
    assert_is_the_sign(object_numbered(driver, 2));
    assert_true(view_has_ink(driver));
    char *text = saved_text(driver);
    assert_contains(text, "vrstudio: 2");
    World again = world_from_text(text);
    assert_is_the_sign(again.areas.items[0].objects.items);
    world_free(&again);
    free(text);

    press_key(driver, KEY_CTRL | 'Z');
    assert_false(view_has_ink(driver));
    text = saved_text(driver);
    assert_contains(text, "vrstudio: 1");
    free(text);
    driver_free(driver);
}

TEST(a_sign_is_copied_and_goes_to_another_world_as_a_piece)
{
    Driver *driver = open_with_sign();
    press_key(driver, KEY_CTRL | 'C');
    press_key(driver, KEY_CTRL | 'V');
    press_key(driver, KEY_ENTER);
    assert_int_equal(driver->world->areas.items[0].objects.count, 2);
    assert_is_the_sign(&driver->world->areas.items[0].objects.items[1]);

    Folder folder = folder_new();
    choose_menu(driver, "FILE", "Save object");
    fill_field(driver, "File name", folder_path(&folder, "sign.vro"));
    press_key(driver, KEY_ENTER);
    driver_free(driver);
    driver = driver_new(BARE_WORLD);
    choose_menu(driver, "FILE", "Load object");
    click(driver, "MY FILES");
    fill_field(driver, "File name", folder_path(&folder, "sign.vro"));
    press_key(driver, KEY_ENTER);
    assert_is_the_sign(selected_object(&driver->editor->document));
    driver_free(driver);
    folder_remove(&folder);
}

TEST(an_inventory_is_added_in_the_instrument_dialog)
{
    Driver *driver = driver_new(BARE_WORLD);
    choose_menu(driver, "GENERAL", "Create instrument");
    for (int turns = INSTRUMENT_NUMBER; turns < INSTRUMENT_INVENTORY; turns++)
        click(driver, "Type");
    fill_field(driver, "Place W", "120");
    fill_field(driver, "Place H", "28");
    look_at_screen(driver, "inventory");
    click(driver, "OKAY");
    require(driver->world->instruments.count == 1);
    assert_int_equal(driver->world->instruments.items[0].type, INSTRUMENT_INVENTORY);
    driver_free(driver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(attributes_make_a_sign_that_shows_in_the_view_is_saved_and_can_be_undone),
        cmocka_unit_test(a_sign_is_copied_and_goes_to_another_world_as_a_piece),
        cmocka_unit_test(an_inventory_is_added_in_the_instrument_dialog),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
