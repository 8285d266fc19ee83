/* The first start and the object library, which are one kind of dialog. */
#include "support/editor_driver.h"

#include <stdio.h>
#include <string.h>

static Driver *first_start(const char *path, const char *preferences_folder)
{
    Driver *driver = driver_open(path, preferences_folder);
    editor_welcome(driver->editor);
    return driver;
}

TEST(enter_or_esc_gives_a_new_world_at_once)
{
    static const Key keys[] = { KEY_ENTER, KEY_ESC };
    Driver *plain = driver_new(NULL);
    for (int i = 0; i < COUNT_OF(keys); i++) {
        Driver *driver = first_start(NULL, NULL);
        look_at_screen(driver, "welcome");
        assert_int_equal(open_dialogs(driver), 1);
        press_key(driver, keys[i]);
        assert_int_equal(open_dialogs(driver), 0);
        assert_int_equal(world_fingerprint(driver->world), world_fingerprint(plain->world));
        assert_string_not_equal(driver->world->id, plain->world->id);
        driver_free(driver);
    }
    driver_free(plain);
}

TEST(the_first_choice_has_the_wasd_keys_and_the_second_those_of_1991)
{
    for (int row = 0; row < 2; row++) {
        Driver *driver = first_start(NULL, NULL);
        click_row(driver, "Choices", row);
        press_key(driver, KEY_ENTER);
        assert_int_equal(driver->world->keys, row == 0 ? PRESET_WASD : PRESET_CLASSIC);
        assert_false(document_is_unsaved(&driver->editor->document));
        driver_free(driver);
    }
}

TEST(the_editors_own_keys_and_icons_dismiss_it_and_act)
{
    Driver *driver = first_start(NULL, NULL);
    press_key(driver, KEY_F5);
    assert_true(editor_is_testing(driver->editor));
    press_key(driver, KEY_F1);
    assert_int_equal(open_dialogs(driver), 0);

    editor_welcome(driver->editor);
    press_key(driver, KEY_TAB);
    assert_true(selection_has_objects(&driver->editor->document));

    editor_welcome(driver->editor);
    click(driver, "TEST");
    assert_true(editor_is_testing(driver->editor));
    press_key(driver, KEY_F1);

    editor_welcome(driver->editor);
    press_key(driver, KEY_CTRL | 'S');
    assert_true(has_widget(driver, "File name") && !has_widget(driver, "Choices"));
    driver_free(driver);
}

TEST(a_named_file_opens_without_it_and_is_offered_next_time)
{
    Folder folder = folder_new();
    const char *preferences = folder_path(&folder, "");
    Driver *driver = first_start(folder_write(&folder, "moor.vrw", BARE_WORLD "name: Moor\n"), preferences);
    assert_int_equal(open_dialogs(driver), 0);
    driver_free(driver);
    driver_free(driver_open(folder_write(&folder, "gone.vrw", BARE_WORLD), preferences));
    assert_int_equal(remove(folder_path(&folder, "gone.vrw")), 0);
    driver_free(driver_open(folder_write(&folder, "spoilt.vrw", BARE_WORLD), preferences));
    folder_write(&folder, "spoilt.vrw", "vrstudio: 1\nfloors: 3\n");

    driver = first_start(NULL, preferences);
    for (int i = 0; i < 40; i++)
        press_key(driver, KEY_DOWN);
    press_key(driver, KEY_UP);
    look_at_screen(driver, "welcome-spoilt");
    press_key(driver, KEY_ENTER);
    assert_contains(open_message(driver), "spoilt.vrw: Unknown key");
    press_key(driver, KEY_ENTER);
    press_key(driver, KEY_DOWN);
    look_at_screen(driver, "welcome-recent");
    press_key(driver, KEY_ENTER);
    assert_string_equal(driver->world->name, "Moor");
    assert_string_equal(driver->editor->document.name, "moor.vrw");
    driver_free(driver);
    folder_remove(&folder);
}

TEST(work_that_can_be_recovered_comes_in_its_stead)
{
    Folder folder = folder_new();
    Driver *driver = driver_open(NULL, folder_path(&folder, ""));
    press_key(driver, KEY_TAB);
    press_key(driver, KEY_DELETE);
    driver_free(driver);
    driver = first_start(NULL, folder_path(&folder, ""));
    assert_contains(open_message(driver), "Recover it?");
    assert_int_equal(open_dialogs(driver), 1);
    driver_free(driver);
    folder_remove(&folder);
}

TEST(from_the_menu_it_asks_about_unsaved_work_and_cancel_keeps_it)
{
    Driver *driver = driver_new(NULL);
    press_key(driver, KEY_TAB);
    press_key(driver, KEY_DELETE);
    choose_menu(driver, "FILE", "New, sample or recent");
    click(driver, "DISCARD");
    click(driver, "CANCEL");
    assert_int_equal(driver->world->areas.items[0].objects.count, 0);
    assert_true(document_is_unsaved(&driver->editor->document));
    driver_free(driver);
}

TEST(every_sample_opens_by_its_name_as_a_copy_with_no_file)
{
    Driver *driver = driver_new(NULL);
    for (const Asset *asset = assets; asset->name; asset++) {
        if (strncmp(asset->name, "worlds/", strlen("worlds/")) != 0 ||
            strcmp(path_extension(asset->name), ".vrw") != 0)
            continue;
        World sample = world_from_text((const char *)asset->data);
        choose_menu(driver, "FILE", "New, sample or recent");
        type_text(driver, sample.name);
        look_at_screen(driver, path_name(asset->name));
        press_key(driver, KEY_ENTER);
        assert_int_equal(world_fingerprint(driver->world), world_fingerprint(&sample));
        assert_string_not_equal(driver->world->id, sample.id);
        assert_null(driver->editor->document.origin.path);
        world_free(&sample);
    }
    driver_free(driver);
}

static uint64_t preview_hash(Driver *driver)
{
    Rect rect = widget_rect(driver, "Preview");
    uint64_t hash = 0;
    for (int32_t x = rect.left; x < rect.left + rect.width; x++)
        hash = hash * 31 + screen_pixel(driver, x, rect.top + rect.height / 2);
    return hash;
}

TEST(the_library_shows_a_piece_turns_it_and_loads_it_as_one_step)
{
    Driver *driver = driver_new(NULL);
    choose_menu(driver, "FILE", "Load object");
    uint64_t first = preview_hash(driver);
    type_text(driver, "turret");
    look_at_screen(driver, "library");
    uint64_t turret = preview_hash(driver);
    point_at_widget(driver, "Preview");
    drag_to(driver, driver->x + 30, driver->y, BUTTON_LEFT);
    assert_true(first != turret && turret != preview_hash(driver));

    click(driver, "LOAD");
    assert_int_equal(open_dialogs(driver), 0);
    assert_string_equal(selected_object(&driver->editor->document)->name, "Turret");
    press_key(driver, KEY_CTRL | 'Z');
    assert_false(document_is_unsaved(&driver->editor->document));
    assert_int_equal(driver->world->conditions.count, 0);
    driver_free(driver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(enter_or_esc_gives_a_new_world_at_once),
        cmocka_unit_test(the_first_choice_has_the_wasd_keys_and_the_second_those_of_1991),
        cmocka_unit_test(the_editors_own_keys_and_icons_dismiss_it_and_act),
        cmocka_unit_test(a_named_file_opens_without_it_and_is_offered_next_time),
        cmocka_unit_test(work_that_can_be_recovered_comes_in_its_stead),
        cmocka_unit_test(from_the_menu_it_asks_about_unsaved_work_and_cancel_keeps_it),
        cmocka_unit_test(every_sample_opens_by_its_name_as_a_copy_with_no_file),
        cmocka_unit_test(the_library_shows_a_piece_turns_it_and_loads_it_as_one_step),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
