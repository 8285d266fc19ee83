/* What the editor does for a host whose files are not the computer's. tests/web/studio tries the real one. */
#include "../../src/editor/files/autosave.h"
#include "../../src/editor/files/save_world.h"
#include "../../src/editor/menus/commands.h"
#include "support/editor_driver.h"

#include <stdio.h>

static struct {
    int picks;
    Text name, text;
} asked;

static void pick_file(void *context, const char *extensions)
{
    (void)context;
    assert_contains(extensions, ".vrw");
    asked.picks++;
}

static void download(void *context, const char *name, const void *data, size_t size)
{
    (void)context;
    text_print(&asked.name, "%s", name);
    text_append(&asked.text, data, size);
}

static Driver *driver_in(Folder *folder)
{
    Driver *driver = driver_new(NULL);
    driver->fake->host.pick_file = pick_file;
    driver->fake->host.download = download;
    driver->editor->shell.folder = string_copy(folder_path(folder, ""));
    asked.picks = 0;
    return driver;
}

static void drop(Driver *driver, const char *path)
{
    send_event(driver, (Event){ EVENT_FILE_DROPPED, .text = path });
}

TEST(a_selector_with_nothing_to_list_asks_the_computer_and_takes_what_is_dropped)
{
    Folder folder = folder_new();
    Driver *driver = driver_in(&folder);
    press_key(driver, KEY_CTRL | 'O');
    assert_int_equal(asked.picks, 1);
    const char *path = folder_path(&folder, "bare.vrw");
    require(file_save(path, BARE_WORLD, sizeof BARE_WORLD - 1, SAVE_PLAIN, NULL));
    drop(driver, path);
    assert_int_equal(open_dialogs(driver), 0);
    assert_string_equal(path_name(editor_file(driver->editor)), "bare.vrw");

    press_key(driver, KEY_CTRL | 'O');
    assert_int_equal(asked.picks, 1);
    look_at_screen(driver, "browser-selector");
    click(driver, "DISK");
    assert_int_equal(asked.picks, 2);
    press_key(driver, KEY_ESC);

    choose_menu(driver, "FILE", "Delete file");
    assert_false(has_widget(driver, "DISK"));
    drop(driver, folder_path(&folder, "bare.vrw"));
    assert_contains(open_message(driver), "Close the open dialog");
    driver_free(driver);
    folder_remove(&folder);
}

TEST(download_gives_the_world_as_it_stands)
{
    Folder folder = folder_new();
    Driver *driver = driver_in(&folder);
    file_download_command(driver->editor);
    char *text = saved_text(driver);
    assert_string_equal(asked.name.items, "untitled.vrw");
    assert_string_equal(asked.text.items, text);
    free(text);
    driver_free(driver);
    folder_remove(&folder);
}

TEST(an_autosave_that_has_gone_is_made_again)
{
    Folder folder = folder_new();
    char *preferences = string_copy(folder_path(&folder, ""));
    Driver *driver = driver_open(NULL, preferences);
    press_key(driver, KEY_INSERT);
    press_key(driver, '1');
    editor_autosave(driver->editor);
    require(rename(driver->editor->autosave->folder, folder_path(&folder, "gone")) == 0);
    editor_autosave(driver->editor);
    assert_true(file_exists(driver->editor->autosave->folder));
    driver_free(driver);
    free(preferences);
    folder_remove(&folder);
}

/* Ctrl+E is the browser's Download, and shortcut_here has Alt stand in for Ctrl. */
TEST(no_command_has_a_key_that_cannot_be_pressed_in_a_browser)
{
    static const int32_t keys[] = { KEY_CTRL | 'T',
                                    KEY_CTRL | KEY_SHIFT | 'T',
                                    KEY_CTRL | KEY_SHIFT | 'P',
                                    KEY_CTRL | KEY_TAB,
                                    KEY_CTRL | KEY_PAGE_UP,
                                    KEY_CTRL | KEY_PAGE_DOWN,
                                    KEY_CTRL | 'E',
                                    KEY_ALT | 'N',
                                    KEY_ALT | 'W',
                                    KEY_ALT | 'Q',
                                    KEY_F11,
                                    KEY_F12 };
    for (int i = 0; i < COUNT_OF(keys); i++)
        assert_null(command_for_key(&(Event){ EVENT_KEY_DOWN, .key = keys[i] }));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_selector_with_nothing_to_list_asks_the_computer_and_takes_what_is_dropped),
        cmocka_unit_test(download_gives_the_world_as_it_stands),
        cmocka_unit_test(an_autosave_that_has_gone_is_made_again),
        cmocka_unit_test(no_command_has_a_key_that_cannot_be_pressed_in_a_browser),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
