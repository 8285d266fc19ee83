/* Save for 1991, and the 1991 DOS edition in the editor. */
#include "support/editor_driver.h"

#include "../../src/editor/menus/commands.h"
#include "support/vintage_files.h"

#define FOGGY                                                                                        \
    "vrstudio: 2\nareas:\n- id: 1\n  fog_density: 9\n  entrances: [{id: 1, pos: [4000, 0, 4000]}]\n" \
    "  objects: [{id: 1, type: cuboid, pos: [0, 0, 0], size: [8192, 0, 8192]}]\n"

static bool is_enabled(Driver *driver, const char *name)
{
    return command_enabled(&driver->editor->document, command_named(name));
}

static void switch_to_dos(Driver *driver)
{
    choose_menu(driver, "GENERAL", "1991 DOS edition");
    look_at_screen(driver, "dos-question");
    click(driver, "OKAY");
}

/* Returns the finding at the cursor of the open panel, in full. */
static const char *finding(Driver *driver, const char *picture)
{
    look_at_screen(driver, picture);
    return open_message(driver);
}

TEST(a_world_is_saved_for_1991_and_its_differences_are_listed)
{
    Folder folder = folder_new();
    Driver *driver = driver_new(NULL);
    choose_menu(driver, "FILE", "Save for 1991");
    look_at_screen(driver, "dos-save");
    click(driver, "GAME");
    fill_field(driver, "File name", folder_path(&folder, "game"));
    click(driver, "SAVE");
    assert_contains(finding(driver, "dos-differences"), "In 1991 \"Ticks to a frame\" is 4, not 2");
    World back = world_from_file(folder_path(&folder, "game.run"));
    assert_memory_equal(back.border.items, driver->world->border.items, SCREEN_PIXELS);
    assert_int_equal(driver->world->height, 280);
    world_free(&back);
    driver_free(driver);
    folder_remove(&folder);
}

TEST(a_world_that_is_refused_gets_the_list_and_no_file_selector)
{
    Driver *driver = driver_new(FOGGY);
    choose_menu(driver, "FILE", "Save for 1991");
    click(driver, "WORLD");
    assert_contains(finding(driver, "dos-refused"), "ERROR: 1991 has no \"Fog density\"");
    assert_false(has_widget(driver, "File name"));
    driver_free(driver);
}

TEST(switching_gives_the_runners_settings_in_one_step_that_can_be_undone)
{
    Driver *driver = driver_new(NULL);
    char *before = saved_text(driver);
    switch_to_dos(driver);
    assert_int_equal(open_dialogs(driver), 0);
    assert_int_equal(driver->world->edition, EDITION_DOS);
    assert_int_equal(driver->world->height, 135);
    assert_int_equal(driver->world->view.width, 256);
    choose_menu(driver, "GENERAL", "1991 DOS edition");
    assert_int_equal(driver->world->edition, EDITION_16_BIT);
    assert_int_equal(world_step(driver->world, driver->world->areas.items), 20);
    press_key(driver, KEY_CTRL | 'Z');
    press_key(driver, KEY_CTRL | 'Z');
    assert_saved_as(driver, before);
    driver_free(driver);
}

TEST(what_1991_lacks_is_listed_and_stays_within_reach_until_it_is_gone)
{
    Driver *driver = driver_new(FOGGY);
    switch_to_dos(driver);
    assert_contains(finding(driver, "dos-problems"), "1991 has no \"Fog density\"");
    click(driver, "CLOSE");
    click(driver, "Errors for 1991");
    assert_contains(open_message(driver), "1991 has no \"Fog density\"");
    click(driver, "CLOSE");
    assert_false(is_enabled(driver, "general.figure") || is_enabled(driver, "general.sounds"));
    assert_true(is_enabled(driver, "general.music"));

    Edit edit = document_edit(&driver->editor->document);
    ((Area *)edit_change(&edit, (RecordRef){ RECORD_AREA, 0, 0 }))->fog_density = 0;
    require(document_commit(&driver->editor->document, &edit, NULL));
    assert_false(is_enabled(driver, "general.music"));
    look_at_screen(driver, "dos-mended");
    assert_false(has_widget(driver, "Errors for 1991"));
    choose_menu(driver, "GENERAL", "World settings");
    look_at_screen(driver, "dos-settings");
    assert_true(has_widget(driver, "Height at the start"));
    assert_false(has_widget(driver, "Ticks to a frame") || has_widget(driver, "MOVE meets thin walls"));
    fill_field(driver, "Height at the start", "100");
    click(driver, "OKAY");
    assert_int_equal(driver->world->height, 100);
    driver_free(driver);
}

TEST(a_new_dos_world_shows_its_free_bytes_as_they_change)
{
    enum { CUBOID_BYTES = 26 };
    Driver *driver = driver_new(NULL);
    choose_menu(driver, "FILE", "Clear all");
    for (int i = 0; i < EDITION_DOS; i++)
        press_key(driver, KEY_RIGHT);
    look_at_screen(driver, "dos-new");
    click(driver, "OKAY");
    require(driver->world->edition == EDITION_DOS);
    look_at_screen(driver, "dos-empty");
    int32_t empty = driver->editor->free_bytes.count;
    assert_int_equal(empty, vintage_free_bytes(driver->world));
    press_key(driver, KEY_INSERT);
    press_key(driver, '1');
    look_at_screen(driver, "dos-cuboid");
    assert_int_equal(driver->editor->free_bytes.count, empty - CUBOID_BYTES);
    driver_free(driver);
}

static void assert_can_be_saved(const Driver *driver)
{
    Bytes file = vintage_bytes(driver->world, ".run");
    ARRAY_FREE(&file);
}

TEST(the_script_editors_keys_write_what_1991_can_play)
{
    static const Key keys[] = { KEY_F3, KEY_F7, KEY_F8, KEY_F9, KEY_F10 };
    for (int i = 0; i < COUNT_OF(keys); i++) {
        Driver *driver =
            driver_new("{vrstudio: 2, edition: dos, areas: [{id: 1, animators: [{id: 1, fcl: WAIT}],"
                       " entrances: [{id: 1, pos: [4000, 0, 3000]}],"
                       " objects: [{id: 2, type: cuboid, pos: [3900, 0, 3400], size: [200, 200, 64]}]}]}");
        press_key(driver, KEY_TAB);
        press_key(driver, KEY_F4);
        press_key(driver, keys[i]);
        press_key(driver, KEY_SHIFT | KEY_ENTER);
        assert_contains(driver->world->areas.items->objects.items->fcl, "THEN");
        assert_int_equal(driver->world->areas.items->animators.count, keys[i] == KEY_F3 ? 1 : 2);
        assert_can_be_saved(driver);
        driver_free(driver);
    }
}

TEST(colors_are_mixed_for_the_whole_of_a_dos_world)
{
    Driver *driver = driver_new(NULL);
    switch_to_dos(driver);
    choose_menu(driver, "AREA", "Area colors");
    look_at_screen(driver, "dos-colors");
    assert_false(has_widget(driver, "For the whole world"));
    fill_field(driver, "Red", "4");
    click(driver, "OKAY");
    assert_int_equal(driver->world->palette.items[sizeof(Rgb) * driver->world->areas.items->sky], 4);
    assert_can_be_saved(driver);
    driver_free(driver);
}

TEST(a_1991_world_cannot_be_given_the_wasd_keys)
{
    Driver *driver = driver_new(NULL);
    switch_to_dos(driver);
    driver->world->keys = PRESET_CLASSIC;
    choose_menu(driver, "GENERAL", "Controls");
    click(driver, "WASD");
    click(driver, "OKAY");
    assert_int_equal(driver->world->keys, PRESET_CLASSIC);
    driver_free(driver);
}

TEST(moves_within_a_turned_group_are_not_written_the_wrong_way)
{
    Driver *driver = driver_new(
        "vrstudio: 2\nareas: [{id: 1, entrances: [{id: 1, pos: [4000,0,3000]}], animators: [{id: 1, fcl: "
        "'INCLUDE (2) MOVE (8,0,0)'}], objects: [{id: 2, type: cuboid, pos: [640,0,640], size: [64,64,64], "
        "moveable: true}, {id: 3, type: group, members: [2], rot: [0,90,0]}]}]");
    choose_menu(driver, "FILE", "Save for 1991");
    click(driver, "WORLD");
    assert_contains(finding(driver, "dos-turned-moves"), "cannot turn the moves of animator 1");
    driver_free(driver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_world_is_saved_for_1991_and_its_differences_are_listed),
        cmocka_unit_test(a_world_that_is_refused_gets_the_list_and_no_file_selector),
        cmocka_unit_test(switching_gives_the_runners_settings_in_one_step_that_can_be_undone),
        cmocka_unit_test(what_1991_lacks_is_listed_and_stays_within_reach_until_it_is_gone),
        cmocka_unit_test(a_new_dos_world_shows_its_free_bytes_as_they_change),
        cmocka_unit_test(the_script_editors_keys_write_what_1991_can_play),
        cmocka_unit_test(colors_are_mixed_for_the_whole_of_a_dos_world),
        cmocka_unit_test(a_1991_world_cannot_be_given_the_wasd_keys),
        cmocka_unit_test(moves_within_a_turned_group_are_not_written_the_wrong_way),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
