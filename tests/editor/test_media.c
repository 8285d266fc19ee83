#include "support/editor_driver.h"
#include "support/media.h"

#include "vrstudio/formats/make.h"

#include <unistd.h>

static void choose_file(Driver *driver, const char *path)
{
    fill_field(driver, "File name", path);
    press_key(driver, KEY_ENTER);
}

TEST(a_border_is_loaded_as_one_step_and_a_bad_file_changes_nothing)
{
    Folder folder = folder_new();
    Driver *driver = driver_new(BARE_WORLD);
    choose_menu(driver, "FILE", "Load border");
    choose_file(driver, folder_write(&folder, "bad.png", "no picture"));
    assert_contains(open_message(driver), "bad.png: This is not");
    assert_false(document_can_undo(&driver->editor->document));
    press_key(driver, KEY_ENTER);

    save_two_color_png(folder_path(&folder, "good.png"), (Rgb){ 1, 2, 3 }, (Rgb){ 9, 99, 199 });
    choose_file(driver, folder_path(&folder, "good.png"));
    assert_contains(open_message(driver), "Set view window");
    look_at_screen(driver, "load-border");
    press_key(driver, KEY_ENTER);
    Colors colors;
    colors_resolve(&colors, driver->world, NULL);
    assert_int_equal(rgb_pixel(colors.palette[driver->world->border.items[SCREEN_WIDTH - 1]]), 0xFF0963C7);

    press_key(driver, KEY_CTRL | 'Z');
    assert_int_equal(driver->world->border.count + driver->world->palette.count, 0);
    driver_free(driver);
    folder_remove(&folder);
}

TEST(screens_are_written_and_given_a_picture_as_one_step)
{
    Folder folder = folder_new();
    save_two_color_png(folder_path(&folder, "good.png"), (Rgb){ 1, 2, 3 }, (Rgb){ 9, 99, 199 });
    Driver *driver = driver_new(NULL);
    choose_menu(driver, "GENERAL", "Screens");
    fill_field(driver, "Heading", "The Castle");
    click(driver, "Screen WIN");
    fill_field(driver, "Text", "You are free at last, and the road to the sea lies open before you.");
    click(driver, "LOAD PICTURE");
    choose_file(driver, folder_path(&folder, "good.png"));
    look_at_screen(driver, "screens");
    const TitleScreen *won = &driver->world->win_screen;
    transactions_lift(&driver->editor->document);
    assert_false(title_screen_is_used(won));

    click(driver, "OKAY");
    assert_string_equal(driver->world->title_screen.heading, "The Castle");
    require(won->picture.count == SCREEN_WIDTH * SCREEN_HEIGHT);
    assert_int_equal(rgb_pixel(((Rgb *)won->palette.items)[won->picture.items[SCREEN_WIDTH - 1]]),
                     0xFF0963C7);
    press_key(driver, KEY_CTRL | 'Z');
    assert_false(title_screen_is_used(won) || title_screen_is_used(&driver->world->title_screen));
    driver_free(driver);
    folder_remove(&folder);
}

TEST(a_sound_is_heard_replaced_and_put_back)
{
    Folder folder = folder_new();
    const char *wav = folder_path(&folder, "caf\xE9\n.wav");
    save_steady_wav(wav, SOUND_RATE, 1, SOUND_RATE / 2, 0x1234);
    Driver *driver = driver_open(folder_write(&folder, "a.vrw", "vrstudio: 1\nareas: [{id: 1}]\n"), NULL);
    choose_menu(driver, "GENERAL", "Sounds");
    click_row(driver, "Slots", 4);
    click(driver, "HEAR");
    assert_int_equal(driver->fake->sounds_played, 1);

    for (int i = 0; i < 2; i++) {
        click(driver, "LOAD FILE");
        click_row(driver, "Files", 1);
        click(driver, "LOAD");
    }
    look_at_screen(driver, "sounds");
    assert_int_equal(driver->fake->sounds_played, 3);
    require(driver->world->sounds.count == 1);
    const Sound *sound = driver->world->sounds.items;
    assert_int_equal(sound->id, 4);
    assert_int_equal(sound->samples.count, SOUND_RATE);
    assert_string_equal(sound->name, "caf\uFFFD .wav");

    click(driver, "STANDARD");
    assert_int_equal(driver->world->sounds.count, 0);
    press_key(driver, KEY_ESC);
    press_key(driver, KEY_CTRL | 'Z');
    assert_int_equal(driver->world->sounds.count, 1);
    driver_free(driver);
    folder_remove(&folder);
}

TEST(make_shows_warnings_and_offers_the_page_before_the_program)
{
    Folder folder = folder_new();
    const char *text =
        "vrstudio: 1\nname: Keep\nareas: [{id: 1, conditions: [{fcl: VIS (6) VIS (7) VIS (8) VIS (9)}]}]\n";
    Driver *driver = driver_open(folder_write(&folder, "castle.vrw", text), NULL);
    choose_menu(driver, "FILE", "Make");
    assert_contains(open_message(driver), "no object 6");
    look_at_screen(driver, "make");
    press_key(driver, KEY_ENTER);
    look_at_screen(driver, "make-page");
    press_key(driver, KEY_ENTER);
    assert_int_equal(file_exists(folder_path(&folder, "castle.html")), make_available(MAKE_PAGE, NULL));

    choose_menu(driver, "FILE", "Make");
    click(driver, "LINUX");
    click(driver, "MAKE");
    assert_int_equal(access(folder_path(&folder, "castle"), X_OK), 0);

    choose_menu(driver, "FILE", "Make");
    click(driver, "WINDOWS");
    assert_contains(open_message(driver), "Use the released vrstudio");
    click(driver, "OKAY");

    choose_menu(driver, "FILE", "Make");
    click(driver, "LINUX");
    choose_file(driver, "castle.vrw");
    click(driver, "REPLACE");
    assert_contains(open_message(driver), "would be lost");
    assert_string_equal(folder_read(&folder, "castle.vrw"), text);
    driver_free(driver);
    folder_remove(&folder);
}

TEST(make_asks_once_for_a_name_and_offers_that_of_the_file)
{
    Folder folder = folder_new();
    Driver *driver = driver_open(folder_write(&folder, "castle.vrw", BARE_WORLD), NULL);
    choose_menu(driver, "FILE", "Make");
    look_at_screen(driver, "make-name");
    press_key(driver, KEY_ESC);
    assert_int_equal(open_dialogs(driver), 0);
    assert_string_equal(driver->world->name, "");

    choose_menu(driver, "FILE", "Make");
    press_key(driver, KEY_ENTER);
    assert_string_equal(driver->world->name, "castle");
    press_key(driver, KEY_ESC);
    press_key(driver, KEY_CTRL | 'Z');

    choose_menu(driver, "FILE", "Make");
    type_text(driver, " \n");
    assert_contains(open_message(driver), "Type a name");
    press_key(driver, KEY_ENTER);
    fill_field(driver, "Name", "Castle Doom\n");
    click(driver, "LINUX");
    click(driver, "MAKE");
    World made = world_from_file(folder_path(&folder, "castle"));
    assert_string_equal(made.name, "Castle Doom");
    choose_menu(driver, "FILE", "Make");
    assert_true(has_widget(driver, "LINUX"));
    world_free(&made);
    driver_free(driver);
    folder_remove(&folder);
}

TEST(load_data_opens_a_made_game_and_saves_it_as_a_world)
{
    Folder folder = folder_new();
    Driver *driver = driver_new(BARE_WORLD);
    choose_menu(driver, "FILE", "Load data");
    choose_file(driver, PROJECT_DIR "/tests/formats/version1-made/yard.html");
    char *text = saved_text(driver);
    press_key(driver, KEY_CTRL | 'S');
    choose_file(driver, folder_path(&folder, "yard"));
    assert_string_equal(folder_read(&folder, "yard.vrw"), text);
    assert_contains(text, "cuboid");
    free(text);
    driver_free(driver);
    folder_remove(&folder);
}

TEST(make_stops_at_an_error_and_leads_to_its_script)
{
    Driver *driver = driver_new("vrstudio: 1\nareas: [{id: 1}]\nconditions: [{fcl: SUOND (1)}]\n");
    choose_menu(driver, "FILE", "Make");
    assert_contains(open_message(driver), "SOUND");
    assert_false(has_widget(driver, "LINUX"));
    look_at_screen(driver, "make-error");
    click(driver, "SHOW ME");
    assert_true(dialogs_height(&driver->editor->shell) > 0);
    driver_free(driver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_border_is_loaded_as_one_step_and_a_bad_file_changes_nothing),
        cmocka_unit_test(screens_are_written_and_given_a_picture_as_one_step),
        cmocka_unit_test(a_sound_is_heard_replaced_and_put_back),
        cmocka_unit_test(make_shows_warnings_and_offers_the_page_before_the_program),
        cmocka_unit_test(make_asks_once_for_a_name_and_offers_that_of_the_file),
        cmocka_unit_test(load_data_opens_a_made_game_and_saves_it_as_a_world),
        cmocka_unit_test(make_stops_at_an_error_and_leads_to_its_script),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
