#include "../../src/editor/shell/apply.h"
#include "../../src/editor/viewport/pick.h"
#include "support/editor_driver.h"
#include "support/media.h"

#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const char castle[] = "vrstudio: 1\n"
                             "areas:\n"
                             "- id: 1\n"
                             "  entrances:\n"
                             "  - {id: 1, pos: [4000, 0, 3000]}\n"
                             "  objects:\n"
                             "  - id: 2\n"
                             "    type: cuboid\n"
                             "    name: Door\n"
                             "    pos: [64, 0, 64]\n"
                             "    size: [256, 256, 64]\n"
                             "    fcl: |\n"
                             "      IF SHOT? THEN INVIS (2) ENDIF\n";

static Folder folder;
static Driver *driver;

static int open_castle(void **state)
{
    (void)state;
    folder = folder_new();
    driver = driver_open(folder_write(&folder, "castle.vrw", castle), NULL);
    return 0;
}

static int close_castle(void **state)
{
    (void)state;
    driver_free(driver);
    folder_remove(&folder);
    return 0;
}

static void reopen(const char *path)
{
    driver_free(driver);
    driver = driver_open(path, NULL);
}

static void change_world(void)
{
    Edit edit = edit_begin(driver->world);
    ((World *)edit_change(&edit, (RecordRef){ RECORD_WORLD, 0, 0 }))->climb = 77;
    require(shell_apply(&driver->editor->shell, &edit));
}

static void drop(const char *path)
{
    send_event(driver, (Event){ .type = EVENT_FILE_DROPPED, .text = path });
}

static void close_window(void)
{
    send_event(driver, (Event){ .type = EVENT_CLOSE });
}

TEST(ctrl_s_saves_at_once_and_keeps_a_backup)
{
    change_world();
    assert_string_equal(editor_title(driver->editor), "castle.vrw * - vrstudio");
    press_key(driver, KEY_CTRL | 'S');
    press_key(driver, KEY_CTRL | 'S');
    assert_int_equal(open_dialogs(driver), 0);
    assert_string_equal(editor_title(driver->editor), "castle.vrw - vrstudio");
    assert_contains(folder_read(&folder, "castle.vrw"), "climb: 77");
    assert_string_equal(folder_read(&folder, "castle.vrw.bak"), castle);
}

TEST(a_new_world_asks_for_a_name_and_asks_before_replacing)
{
    choose_menu(driver, "FILE", "Clear all");
    click(driver, "OKAY");
    press_key(driver, KEY_CTRL | 'S');
    type_text(driver, "castle\n");
    assert_contains(open_message(driver), "already a file called castle.vrw");
    look_at_screen(driver, "replace-file");
    press_key(driver, KEY_ESC);
    fill_field(driver, "File name", "no/such/folder");
    click(driver, "SAVE");
    assert_contains(open_message(driver), "Cannot save");
    press_key(driver, KEY_ENTER);
    fill_field(driver, "File name", "замок.1");
    click(driver, "SAVE");
    assert_int_equal(open_dialogs(driver), 0);
    assert_contains(folder_read(&folder, "замок.1.vrw"), "Floor");
    assert_string_equal(folder_read(&folder, "castle.vrw"), castle);

    choose_menu(driver, "FILE", "Save as");
    type_text(driver, "castle\n");
    click(driver, "REPLACE");
    look_at_screen(driver, "saved");
    assert_int_equal(open_dialogs(driver), 0);
    assert_contains(folder_read(&folder, "castle.vrw"), "Floor");
}

TEST(saving_asks_if_the_file_has_changed_and_keeps_comments)
{
    const char *path = folder_write(&folder, "castle.vrw", "vrstudio: 1 # mine\nareas: [{id: 9}]\n");
    press_key(driver, KEY_CTRL | 'S');
    assert_contains(open_message(driver), "changed on disk");
    look_at_screen(driver, "changed-on-disk");
    click(driver, "CANCEL");

    reopen(path);
    press_key(driver, KEY_CTRL | 'S');
    assert_int_equal(open_dialogs(driver), 0);
    assert_string_equal(folder_read(&folder, "castle.vrw"), "vrstudio: 1 # mine\nareas:\n- {id: 9}\n");
}

TEST(a_morfit_file_is_listed_opens_at_its_camera_and_is_never_replaced)
{
    const char *text = "BEGIN_DESIGN: CAMERA: c END_CAMERA: BEGIN_MODULE: main END_MODULE: END_DESIGN:";
    folder_write(&folder, "a.WLD", text);
    choose_menu(driver, "FILE", "Load data");
    click_row(driver, "Files", 1);
    click(driver, "LOAD");
    assert_string_equal(driver->editor->document.name, "a.WLD");
    assert_vec3(driver->editor->viewport.camera.pose.eye, 4096, 64, 4096);

    press_key(driver, KEY_CTRL | 'S');
    type_text(driver, "a.WLD\n");
    assert_contains(folder_read(&folder, "a.WLD.vrw"), "start_mode: fly2");
    assert_string_equal(folder_read(&folder, "a.WLD"), text);
}

TEST(a_1991_file_is_saved_as_vrw_and_never_replaced)
{
    Bytes original;
    const char *path = folder_path(&folder, "GAME.RUN");
    require(file_read(PROJECT_DIR "/tests/conformance/container.run", 1 << 20, &original, NULL) &&
            file_save(path, original.items, (size_t)original.count, SAVE_PLAIN, NULL) &&
            symlink(path, folder_path(&folder, "link.vrw")) == 0);
    reopen(path);
    choose_menu(driver, "FILE", "Save data");
    type_text(driver, "link.vrw\n");
    assert_contains(open_message(driver), "never replaced");
    press_key(driver, KEY_ESC);
    press_key(driver, KEY_ESC);

    press_key(driver, KEY_CTRL | 'S');
    press_key(driver, KEY_ENTER);
    assert_contains(folder_read(&folder, "GAME.vrw"), "projection: dos");
    assert_memory_equal(folder_read(&folder, "GAME.RUN"), original.items, (size_t)original.count);
    ARRAY_FREE(&original);
}

TEST(the_selector_works_by_keys_by_mouse_and_by_typed_paths)
{
    require(mkdir(folder_path(&folder, "Замки"), 0700) == 0);
    folder_write(&folder, "Замки/été.VRW", "vrstudio: 1\nname: Summer\nareas: [{id: 1}]");
    folder_write(&folder, "notes.txt", "");
    for (int i = 0; i < 300; i++) {
        char name[32];
        snprintf(name, sizeof name, "Château %03d.vrw", i);
        folder_write(&folder, name, i == 299 ? "vrstudio: 1\nname: Last\nareas: [{id: 1}]" : "");
    }
    choose_menu(driver, "FILE", "Load data");
    look_at_screen(driver, "file-selector");
    press_key(driver, KEY_DOWN);
    press_key(driver, KEY_END);
    press_key(driver, KEY_ENTER);
    assert_string_equal(driver->world->name, "Last");

    press_key(driver, KEY_CTRL | 'O');
    click_row(driver, "Files", 1);
    double_click(driver);
    click_row(driver, "Files", 1);
    click(driver, "LOAD");
    assert_string_equal(driver->world->name, "Summer");
    assert_string_equal(driver->editor->document.name, "été.VRW");

    press_key(driver, KEY_CTRL | 'O');
    type_text(driver, "/\n");
    type_text(driver, folder_path(&folder, "castle\n"));
    assert_string_equal(driver->editor->document.name, "castle.vrw");
    assert_int_equal(open_dialogs(driver), 0);
}

TEST(a_bad_file_is_named_and_the_open_world_stays)
{
    change_world();
    folder_write(&folder, "bad.vrw", "vrstudio: 1\nclimbs: 3\n");
    press_key(driver, KEY_CTRL | 'O');
    click(driver, "DISCARD");
    type_text(driver, "bad.vrw\n");
    assert_contains(open_message(driver), "bad.vrw:2: Unknown key \"climbs\"");
    assert_string_equal(editor_title(driver->editor), "castle.vrw * - vrstudio");
    assert_int_equal(driver->world->climb, 77);
}

TEST(clearing_loading_and_quitting_ask_about_unsaved_changes)
{
    change_world();
    static const char *const items[] = { "Clear all", "Load data", "Quit" };
    for (int i = 0; i < COUNT_OF(items); i++) {
        choose_menu(driver, "FILE", items[i]);
        assert_contains(open_message(driver), "not saved");
        look_at_screen(driver, "unsaved-changes");
        click(driver, "CANCEL");
        assert_false(editor_has_quit(driver->editor));
        assert_int_equal(driver->world->climb, 77);
    }
    choose_menu(driver, "FILE", "Clear all");
    click(driver, "SAVE");
    click(driver, "OKAY");
    assert_contains(folder_read(&folder, "castle.vrw"), "climb: 77");
    assert_string_equal(editor_title(driver->editor), "untitled - vrstudio");
    close_window();
    assert_true(editor_has_quit(driver->editor));
}

TEST(closing_in_test_asks_once_and_does_not_quit_until_the_save_is_made)
{
    choose_menu(driver, "FILE", "Clear all");
    click(driver, "OKAY");
    change_world();
    press_key(driver, KEY_F5);
    require(editor_is_testing(driver->editor));
    close_window();
    close_window();
    assert_int_equal(open_dialogs(driver), 1);
    click(driver, "SAVE");
    type_text(driver, "no/where\n\n");
    assert_false(editor_has_quit(driver->editor));
    fill_field(driver, "File name", "here");
    click(driver, "SAVE");
    assert_true(editor_has_quit(driver->editor));
    assert_contains(folder_read(&folder, "here.vrw"), "climb: 77");
}

TEST(closing_asks_about_a_script_that_is_still_being_typed)
{
    select_object(&driver->editor->document, 2);
    choose_menu(driver, "OBJECT", "Condition");
    type_text(driver, " END");
    close_window();
    assert_contains(open_message(driver), "would be lost");
    press_key(driver, KEY_ENTER);
    assert_false(editor_has_quit(driver->editor));
    close_window();
    click(driver, "DISCARD");
    assert_true(editor_has_quit(driver->editor));
}

TEST(a_saved_object_comes_back_in_view_on_the_grid_with_its_own_number)
{
    select_object(&driver->editor->document, 2);
    choose_menu(driver, "FILE", "Save object");
    press_key(driver, KEY_ENTER);
    choose_menu(driver, "FILE", "Load object");
    click(driver, "MY FILES");
    type_text(driver, "castle.vrw\n");
    assert_contains(open_message(driver), "whole world");
    press_key(driver, KEY_ENTER);
    fill_field(driver, "File name", "Door.vro");
    click(driver, "LOAD");

    const Object *door = selected_object(&driver->editor->document);
    require(door && door->id != 2);
    char script[32];
    snprintf(script, sizeof script, "INVIS (%d)", door->id);
    assert_contains(door->fcl, script);
    assert_true(door->pos.x % GRID == 0 && door->pos.y % GRID == 0 && door->pos.z % GRID == 0);
    assert_true(view_has_in_sight(&driver->editor->viewport, object_box(door)));
    drop(folder_path(&folder, "Door.vro"));
    assert_int_equal(document_area(&driver->editor->document)->objects.count, 3);
    press_key(driver, KEY_CTRL | 'Z');
    assert_int_equal(document_area(&driver->editor->document)->objects.count, 2);
}

TEST(a_dropped_picture_is_the_border_and_a_dropped_world_is_opened)
{
    save_two_color_png(folder_path(&folder, "frame.png"), (Rgb){ 1, 2, 3 }, (Rgb){ 4, 5, 6 });
    drop(folder_path(&folder, "frame.png"));
    assert_int_not_equal(driver->world->border.count, 0);
    drop(folder_write(&folder, "notes.txt", "Dear diary"));
    assert_contains(open_message(driver), "notes.txt:1: This is not a world");
    const char *other = folder_write(&folder, "other.vrw", "vrstudio: 1\nareas: [{id: 9}]");
    drop(other);
    assert_contains(open_message(driver), "Close the open dialog");
    type_text(driver, "\n\n");
    drop(other);
    click(driver, "DISCARD");
    assert_int_equal(document_area(&driver->editor->document)->id, 9);
}

TEST(deleting_asks_and_leaves_the_open_world_unsaved)
{
    choose_menu(driver, "FILE", "Delete file");
    type_text(driver, "castle.vrw\n");
    assert_contains(open_message(driver), "cannot be undone");
    assert_int_equal(folder_count(&folder), 1);
    click(driver, "DELETE");
    assert_int_equal(folder_count(&folder), 0);
    assert_true(document_is_unsaved(&driver->editor->document));
    press_key(driver, KEY_CTRL | 'S');
    assert_string_equal(folder_read(&folder, "castle.vrw"), castle);
}

TEST(about_opens_and_closes)
{
    choose_menu(driver, "FILE", "About");
    assert_true(has_widget(driver, "About"));
    look_at_screen(driver, "about");
    press_key(driver, KEY_ESC);
    assert_int_equal(open_dialogs(driver), 0);
}

#define WITH_CASTLE(test) cmocka_unit_test_setup_teardown(test, open_castle, close_castle)

int main(void)
{
    const struct CMUnitTest tests[] = {
        WITH_CASTLE(ctrl_s_saves_at_once_and_keeps_a_backup),
        WITH_CASTLE(a_new_world_asks_for_a_name_and_asks_before_replacing),
        WITH_CASTLE(saving_asks_if_the_file_has_changed_and_keeps_comments),
        WITH_CASTLE(a_morfit_file_is_listed_opens_at_its_camera_and_is_never_replaced),
        WITH_CASTLE(a_1991_file_is_saved_as_vrw_and_never_replaced),
        WITH_CASTLE(the_selector_works_by_keys_by_mouse_and_by_typed_paths),
        WITH_CASTLE(a_bad_file_is_named_and_the_open_world_stays),
        WITH_CASTLE(clearing_loading_and_quitting_ask_about_unsaved_changes),
        WITH_CASTLE(closing_in_test_asks_once_and_does_not_quit_until_the_save_is_made),
        WITH_CASTLE(closing_asks_about_a_script_that_is_still_being_typed),
        WITH_CASTLE(a_saved_object_comes_back_in_view_on_the_grid_with_its_own_number),
        WITH_CASTLE(a_dropped_picture_is_the_border_and_a_dropped_world_is_opened),
        WITH_CASTLE(deleting_asks_and_leaves_the_open_world_unsaved),
        WITH_CASTLE(about_opens_and_closes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
