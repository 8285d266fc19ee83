/* Ways in which work could be lost, or two games be taken for one, without a word. */
#include "../../src/editor/document/document.h"
#include "../../src/editor/document/history.h"
#include "../../src/editor/document/selection.h"
#include "../../src/editor/files/autosave.h"
#include "../../src/editor/files/open_world.h"
#include "../../src/editor/menus/commands.h"
#include "../../src/editor/shell/apply.h"
#include "../../src/editor/workbench.h"
#include "support/yard_world.h"

#include <string.h>

TEST(ctrl_s_ends_a_drag_where_it_stands_and_saves_that)
{
    Folder folder = folder_new();
    Driver *driver = yard_open();
    char *text = saved_text(driver);
    const char *path = folder_write(&folder, "yard.vrw", text);
    require(open_world(driver->editor, path, 0, NULL));
    point_at_place(driver, vec3(3880, 40, 4096));
    hold_button(driver, BUTTON_LEFT);
    point_at(driver, driver->x + 120, driver->y);
    int32_t x = object_numbered(driver, YARD_CRATE)->pos.x;
    assert_true(x > 3840);
    press_key(driver, KEY_CTRL | 'S');
    World saved = world_from_file(path);
    assert_int_equal(area_object(saved.areas.items, YARD_CRATE)->pos.x, x);

    point_at(driver, driver->x + 60, driver->y);
    release_button(driver, BUTTON_LEFT);
    assert_false(document_is_unsaved(&driver->editor->document));
    assert_true(record_equal(&world_record, driver->world, &saved));
    press_key(driver, KEY_CTRL | 'Z');
    assert_int_equal(object_numbered(driver, YARD_CRATE)->pos.x, 3840);

    point_at_widget(driver, "TEST");
    hold_button(driver, BUTTON_LEFT);
    press_key(driver, KEY_CTRL | 'S');
    assert_false(editor_is_testing(driver->editor));
    assert_string_equal(folder_read(&folder, "yard.vrw"), text);

    press_key(driver, KEY_CTRL | 'Y');
    press_key(driver, KEY_F10);
    press_key(driver, KEY_CTRL | 'S');
    assert_false(document_is_unsaved(&driver->editor->document));
    free(text);
    world_free(&saved);
    driver_free(driver);
    folder_remove(&folder);
}

TEST(with_no_preferences_folder_the_lack_of_an_autosave_is_told_and_stays_in_sight)
{
    Driver *driver = driver_new(NULL);
    editor_welcome(driver->editor);
    assert_contains(driver->editor->shell.notice, "No autosave");
    press_key(driver, KEY_TAB);
    press_key(driver, KEY_DELETE);
    let_pass(driver, AUTOSAVE_MS + 100);
    assert_contains(driver->editor->shell.notice, "No autosave, so save often. There is no folder");
    press_key(driver, KEY_ESC);
    look_at_screen(driver, "no-autosave");
    int yellow = 0;
    for (int x = 0; x < DISPLAY_WIDTH; x++)
        yellow += screen_pixel(driver, x, 8) == COLOR_YELLOW;
    assert_true(yellow > 10);
    driver_free(driver);
}

TEST(each_new_world_has_an_id_of_its_own_and_an_emptied_one_is_renewed)
{
    Driver *driver = driver_new(NULL);
    World before = *driver->world;
    press_key(driver, KEY_CTRL | 'N');
    click(driver, "OKAY");
    assert_string_not_equal(driver->world->id, before.id);

    before = *driver->world;
    choose_menu(driver, "GENERAL", "World settings");
    fill_field(driver, "Game id", " \n");
    assert_int_equal(strlen(driver->world->id), 16);
    assert_string_not_equal(driver->world->id, before.id);
    char *text = saved_text(driver);
    assert_contains(text, driver->world->id);
    press_key(driver, KEY_CTRL | 'Z');
    assert_string_equal(driver->world->id, before.id);
    free(text);
    driver_free(driver);
}

/* Gives the crate a script of the greatest length, in lines so short that it counts for several times that.
 */
static void burden_the_crate(Driver *driver)
{
    Text script = { 0 };
    while (script.count < MOST_SCRIPT_BYTES - 8)
        text_print(&script, "; a\n");
    Edit edit = edit_begin(driver->world);
    Object *crate = edit_change(&edit, ref_find(driver->world, RECORD_OBJECT, 1, YARD_CRATE));
    string_replace(&crate->fcl, script.items);
    ARRAY_FREE(&script);
    require(shell_apply(&driver->editor->shell, &edit));
}

static void assert_size_is_known(Driver *driver)
{
    assert_int_equal(driver->editor->document.history.size, record_size(&world_record, driver->world));
}

TEST(a_repeat_that_would_pass_the_limit_on_size_is_refused)
{
    Driver *driver = yard_open();
    burden_the_crate(driver);
    select_object(&driver->editor->document, YARD_CRATE);
    int64_t version = document_version(&driver->editor->document);
    command_run(driver->editor, command_named("tools.repeat"), BUTTON_LEFT);
    fill_field(driver, "Offset X", "0");
    fill_field(driver, "Copies", "128\n");
    assert_contains(open_message(driver), "limit of 256 MB");
    assert_int_equal(document_version(&driver->editor->document), version);
    driver_free(driver);
}

TEST(a_world_over_the_limit_can_shrink_but_not_grow)
{
    Driver *driver = yard_open();
    Editor *editor = driver->editor;
    burden_the_crate(driver);
    assert_size_is_known(driver);
    select_object(&editor->document, YARD_HUT);
    static const int32_t keys[] = { KEY_CTRL | 'D', KEY_DELETE, KEY_CTRL | 'Z', KEY_CTRL | 'Z',
                                    KEY_CTRL | 'Y' };
    for (int i = 0; i < COUNT_OF(keys); i++) {
        int64_t before = editor->document.history.size;
        press_key(driver, keys[i]);
        assert_int_not_equal(editor->document.history.size, before);
        assert_size_is_known(driver);
    }

    editor->document.history.size = 2 * (int64_t)MOST_WORLD_BYTES;
    int count = document_area(&editor->document)->objects.count;
    Edit edit = edit_begin(driver->world);
    Object spare = object_blank(OBJECT_GROUP, 999);
    edit_add(&edit, RECORD_OBJECT, 1, &spare);
    Error err;
    assert_false(document_commit(&editor->document, &edit, &err));
    assert_contains(err.message, "limit of 256 MB");
    assert_int_equal(document_area(&editor->document)->objects.count, count);
    select_object(&editor->document, YARD_CRATE);
    press_key(driver, KEY_DELETE);
    assert_int_equal(document_area(&editor->document)->objects.count, count - 1);
    driver_free(driver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ctrl_s_ends_a_drag_where_it_stands_and_saves_that),
        cmocka_unit_test(with_no_preferences_folder_the_lack_of_an_autosave_is_told_and_stays_in_sight),
        cmocka_unit_test(each_new_world_has_an_id_of_its_own_and_an_emptied_one_is_renewed),
        cmocka_unit_test(a_repeat_that_would_pass_the_limit_on_size_is_refused),
        cmocka_unit_test(a_world_over_the_limit_can_shrink_but_not_grow),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
