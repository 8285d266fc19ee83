#include "support/editor_driver.h"
#include "support/tunes.h"

static void load_by(Driver *driver, const char *button, const char *path)
{
    click(driver, button);
    fill_field(driver, "File name", path);
    press_key(driver, KEY_ENTER);
}

TEST(tunes_are_added_heard_named_replaced_and_deleted_each_as_one_step)
{
    Folder folder = folder_new();
    Driver *driver = driver_new(BARE_WORLD);
    const World *world = driver->world;
    choose_menu(driver, "GENERAL", "Music");
    look_at_screen(driver, "music-empty");
    load_by(driver, "ADD", save_module(&folder, "theme.xm"));
    load_by(driver, "ADD", save_module(&folder, "Theme.it"));
    require(world->tunes.count == 2);
    assert_string_equal(world->tunes.items[0].name, "theme");
    assert_string_not_equal(world->tunes.items[1].name, "Theme");
    assert_int_equal(driver->fake->tune, 2);
    click(driver, "STOP");
    assert_int_equal(driver->fake->tune, 0);

    click(driver, "NAME");
    fill_field(driver, "Name", "Cellar");
    click(driver, "OKAY");
    const char *mod = save_module(&folder, "other.mod");
    load_by(driver, "REPLACE", mod);
    Bytes file = bytes_of_file(mod);
    assert_string_equal(world_tune(world, 2)->name, "Cellar");
    require(world_tune(world, 2)->file.count == file.count);
    assert_memory_equal(world_tune(world, 2)->file.items, file.items, (size_t)file.count);
    ARRAY_FREE(&file);
    look_at_screen(driver, "music");

    click(driver, "DELETE");
    look_at_screen(driver, "music-deleted");
    assert_null(world_tune(world, 2));
    assert_int_equal(driver->fake->tune, 0);
    click(driver, "HEAR");
    assert_int_equal(driver->fake->tune, 1);
    click(driver, "CLOSE");
    assert_int_equal(driver->fake->tune, 0);

    press_key(driver, KEY_CTRL | 'Z');
    assert_string_equal(world_tune(world, 2)->name, "Cellar");
    for (int step = 0; step < 4; step++)
        press_key(driver, KEY_CTRL | 'Z');
    assert_int_equal(world->tunes.count, 0);
    assert_false(document_can_undo(&driver->editor->document));
    driver_free(driver);
    folder_remove(&folder);
}

TEST(an_area_is_given_a_tune_which_plays_only_during_a_test_and_is_not_deleted_unasked)
{
    Folder folder = folder_new();
    Driver *driver = driver_new(BARE_WORLD);
    choose_menu(driver, "GENERAL", "Music");
    load_by(driver, "ADD", save_module(&folder, "theme.s3m"));
    click(driver, "THIS AREA");
    assert_int_equal(driver->world->areas.items->music, 1);
    click(driver, "DELETE");
    assert_contains(open_message(driver), "area 1");
    press_key(driver, KEY_ESC);
    click(driver, "CLOSE");

    press_key(driver, KEY_F5);
    let_pass(driver, 100);
    assert_int_equal(driver->fake->tune, 1);
    press_key(driver, KEY_F1);
    assert_int_equal(driver->fake->tune, 0);

    choose_menu(driver, "AREA", "Edit area");
    if (!has_widget(driver, "Music"))
        press_key(driver, KEY_ENTER);
    look_at_screen(driver, "area-music");
    fill_field(driver, "Music", "0");
    click(driver, "OKAY");
    assert_int_equal(driver->world->areas.items->music, 0);
    press_key(driver, KEY_CTRL | 'Z');
    assert_int_equal(driver->world->areas.items->music, 1);
    driver_free(driver);
    folder_remove(&folder);
}

TEST(a_bad_file_is_refused_by_name_and_changes_nothing)
{
    Folder folder = folder_new();
    Driver *driver = driver_new(BARE_WORLD);
    choose_menu(driver, "GENERAL", "Music");
    load_by(driver, "ADD", folder_write(&folder, "bad.xm", "no music"));
    assert_contains(open_message(driver), "bad.xm: This is not a tracker module");
    assert_false(document_can_undo(&driver->editor->document));
    driver_free(driver);
    folder_remove(&folder);
}

TEST(the_last_sound_slot_takes_an_ogg_file)
{
    Folder folder = folder_new();
    Driver *driver = driver_new(BARE_WORLD);
    choose_menu(driver, "GENERAL", "Sounds");
    click_row(driver, "Slots", 0);
    press_key(driver, KEY_END);
    load_by(driver, "LOAD FILE", save_ogg(&folder, "ping.ogg", SOUND_RATE, 1, 500));
    require(world_sound(driver->world, 255));
    assert_int_equal(world_sound(driver->world, 255)->samples.count, SOUND_RATE);
    assert_int_equal(driver->fake->last_sound, 255);
    driver_free(driver);
    folder_remove(&folder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tunes_are_added_heard_named_replaced_and_deleted_each_as_one_step),
        cmocka_unit_test(an_area_is_given_a_tune_which_plays_only_during_a_test_and_is_not_deleted_unasked),
        cmocka_unit_test(a_bad_file_is_refused_by_name_and_changes_nothing),
        cmocka_unit_test(the_last_sound_slot_takes_an_ogg_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
