#include "support/editor_driver.h"
#include "support/media.h"

#include "vrstudio/formats/border.h"
#include "vrstudio/formats/sky.h"

#define SAMPLE PROJECT_DIR "/assets/worlds/lamplighter.vrw"

static uint32_t top_of_view(Driver *driver)
{
    return screen_pixel(driver, 100, widget_rect(driver, "View").top + 4);
}

TEST(an_atmosphere_is_set_shown_in_the_view_and_undone)
{
    Driver *driver = driver_new(BARE_WORLD);
    uint32_t clear = top_of_view(driver);
    choose_menu(driver, "AREA", "Atmosphere");
    fill_field(driver, "Fog density", "200");
    fill_field(driver, "Light", "60");
    fill_field(driver, "Far limit", "5000");
    look_at_screen(driver, "atmosphere");
    click(driver, "OKAY");
    const Area *area = driver->world->areas.items;
    assert_true(area->fog_density == 200 && area->light == 60 && area->far_limit == 5000);
    assert_int_not_equal(top_of_view(driver), clear);
    press_key(driver, KEY_CTRL | 'Z');
    assert_int_equal(top_of_view(driver), clear);
    driver_free(driver);
}

static void load_sky(Driver *driver, const char *button, const char *path)
{
    click(driver, button);
    fill_field(driver, "File name", path);
    press_key(driver, KEY_ENTER);
}

TEST(a_sky_is_loaded_in_the_areas_own_colours_and_removed)
{
    Folder folder = folder_new();
    Driver *driver = driver_new(BARE_WORLD);
    Colors colors;
    colors_resolve(&colors, NULL, NULL);
    save_two_color_png(folder_path(&folder, "sky.png"), colors.palette[90], colors.palette[200]);
    choose_menu(driver, "AREA", "Sky picture");
    look_at_screen(driver, "sky-none");
    load_sky(driver, "SIX SIDES", folder_path(&folder, "sky.png"));
    assert_contains(open_message(driver), "6 by 1");
    assert_false(document_can_undo(&driver->editor->document));
    press_key(driver, KEY_ENTER);
    press_key(driver, KEY_ESC);

    load_sky(driver, "PANORAMA", folder_path(&folder, "sky.png"));
    click(driver, "CLOSE");
    assert_int_equal(top_of_view(driver), rgb_pixel(colors.palette[90]));
    assert_int_equal(driver->world->palette.count + driver->world->areas.items[0].palette.count, 0);
    choose_menu(driver, "AREA", "Sky picture");
    click(driver, "REMOVE");
    assert_int_equal(driver->world->areas.items[0].sky_picture.count, 0);
    driver_free(driver);
    folder_remove(&folder);
}

TEST(six_sides_are_taken_from_a_strip_or_a_cross)
{
    static const struct {
        int32_t columns, rows;
        uint8_t sides[DIRECTION_COUNT];
    } layouts[] = { { 6, 1, { 100, 102, 104, 105, 103, 101 } }, { 4, 3, { 104, 106, 109, 101, 107, 105 } } };
    Colors colors;
    colors_resolve(&colors, NULL, NULL);
    for (int i = 0; i < COUNT_OF(layouts); i++) {
        Picture picture = picture_new(layouts[i].columns, layouts[i].rows);
        for (int at = 0; at < picture.width * picture.height; at++)
            picture.pixels[at] = colors.palette[100 + at];
        Area area = { 0 };
        assert_true(sky_set(&area, &colors, &picture, SKY_SIX_SIDED, NULL));
        assert_true(area.sky_width == 1 && area.sky_picture.count == DIRECTION_COUNT);
        assert_memory_equal(area.sky_picture.items, layouts[i].sides, DIRECTION_COUNT);
        ARRAY_FREE(&area.sky_picture);
        picture_free(&picture);
    }
}

TEST(a_new_border_leaves_the_colours_of_a_sky_and_a_fog_alone)
{
    World world = world_from_text(
        "vrstudio: 1\nareas: [{id: 1, fog_density: 5, fog_color: 91, sky_width: 1, sky_picture: 5a}]");
    Picture picture = picture_new(SCREEN_WIDTH, SCREEN_HEIGHT);
    for (int at = 0; at < SCREEN_WIDTH * SCREEN_HEIGHT; at++)
        picture.pixels[at] = (Rgb){ (uint8_t)at, (uint8_t)(at / SCREEN_WIDTH), 7 };
    Colors before, after;
    colors_resolve(&before, &world, NULL);
    Edit edit = edit_begin(&world);
    assert_true(border_set(&edit, &picture, NULL));
    colors_resolve(&after, &world, NULL);
    assert_memory_equal(&after.palette[90], &before.palette[90], 2 * sizeof(Rgb));
    assert_memory_not_equal(&after.palette[92], &before.palette[92], sizeof(Rgb));
    edit_free(&edit);
    picture_free(&picture);
    world_free(&world);
}

TEST(a_figure_must_be_in_the_globals_area)
{
    Driver *driver = driver_new(BARE_WORLD);
    choose_menu(driver, "GENERAL", "Third person");
    fill_field(driver, "Walking B", "7");
    click(driver, "OKAY");
    assert_contains(open_message(driver), "no group 7");
    press_key(driver, KEY_ENTER);
    fill_field(driver, "Walking B", "0");
    fill_field(driver, "Head bob", "8");
    click(driver, "OKAY");
    assert_int_equal(driver->world->head_bob, 8);
    driver_free(driver);
}

TEST(the_samples_figure_sky_lenses_and_lamps_are_edited)
{
    Driver *driver = driver_open(SAMPLE, NULL);
    look_at_screen(driver, "views-editor");
    choose_menu(driver, "GENERAL", "Third person");
    look_at_screen(driver, "third-person");
    click(driver, "CANCEL");
    choose_menu(driver, "AREA", "Sky picture");
    look_at_screen(driver, "sky-picture");
    click(driver, "CLOSE");

    choose_menu(driver, "GENERAL", "Edit instrument");
    click_row(driver, "Records", 2);
    press_key(driver, KEY_ENTER);
    fill_field(driver, "Zoom", "250");
    click(driver, "Round");
    look_at_screen(driver, "lens");
    click(driver, "OKAY");
    assert_true(driver->world->instruments.items[2].zoom == 250 && driver->world->instruments.items[2].round);

    const Object *bridge = object_numbered(driver, 7);
    select_object(&driver->editor->document, bridge->id);
    choose_menu(driver, "OBJECT", "Attributes");
    click(driver, "Exempt from fog");
    look_at_screen(driver, "exempt");
    click(driver, "OKAY");
    assert_true(object_numbered(driver, 4)->fogless && !object_numbered(driver, 3)->fogless);
    driver_free(driver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_atmosphere_is_set_shown_in_the_view_and_undone),
        cmocka_unit_test(a_sky_is_loaded_in_the_areas_own_colours_and_removed),
        cmocka_unit_test(six_sides_are_taken_from_a_strip_or_a_cross),
        cmocka_unit_test(a_new_border_leaves_the_colours_of_a_sky_and_a_fog_alone),
        cmocka_unit_test(a_figure_must_be_in_the_globals_area),
        cmocka_unit_test(the_samples_figure_sky_lenses_and_lamps_are_edited),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
