#include "../../src/editor/files/autosave.h"
#include "../../src/editor/shell/apply.h"
#include "support/editor_driver.h"

#include <signal.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MINUTE = 60000 };

static Folder work, preferences;

static int make_folders(void **state)
{
    (void)state;
    work = folder_new();
    preferences = folder_new();
    folder_write(&work, "a.vrw", "vrstudio: 1\nareas: [{id: 1}]");
    folder_write(&work, "b.vrw", "vrstudio: 1\nareas: [{id: 2}]");
    return 0;
}

static int remove_folders(void **state)
{
    (void)state;
    folder_remove(&work);
    folder_remove(&preferences);
    return 0;
}

static Driver *start(const char *name)
{
    return driver_open(name ? folder_path(&work, name) : NULL, folder_path(&preferences, ""));
}

/* The last views and the recent files are no copies. */
static int count_copies(void)
{
    return folder_count(&preferences) - file_exists(folder_path(&preferences, "views")) -
           file_exists(folder_path(&preferences, "recent.txt"));
}

static void set_climb(Driver *driver, int32_t climb)
{
    Edit edit = edit_begin(driver->world);
    ((World *)edit_change(&edit, (RecordRef){ RECORD_WORLD, 0, 0 }))->climb = climb;
    require(shell_apply(&driver->editor->shell, &edit));
}

/* Works on the file for a minute in another process, which is then killed. */
static void crash_with(const char *name, int32_t climb)
{
    pid_t child = fork();
    require(child >= 0);
    if (child == 0) {
        Driver *driver = start(name);
        press_key(driver, KEY_ESC);
        set_climb(driver, climb);
        let_pass(driver, MINUTE);
        raise(SIGKILL);
    }
    int status;
    require(waitpid(child, &status, 0) == child && WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
}

TEST(work_is_offered_back_after_a_kill_and_saves_to_its_own_file)
{
    crash_with("a.vrw", 77);
    assert_int_equal(folder_count(&work), 2);
    Driver *driver = start(NULL);
    assert_contains(open_message(driver), "unsaved work on a.vrw");
    look_at_screen(driver, "recover");
    click(driver, "RECOVER");
    assert_string_equal(editor_title(driver->editor), "a.vrw * - vrstudio");
    press_key(driver, KEY_CTRL | 'S');
    assert_contains(folder_read(&work, "a.vrw"), "climb: 77");
    assert_int_equal(count_copies(), 0);
    driver_free(driver);
}

TEST(each_of_two_lost_works_is_offered_with_its_own_file_first_and_kept_until_discarded)
{
    crash_with("a.vrw", 77);
    crash_with("b.vrw", 88);
    static const char *const names[] = { "a.vrw", "b.vrw" };
    for (int i = 0; i < COUNT_OF(names); i++) {
        Driver *driver = start(names[i]);
        assert_contains(open_message(driver), names[i]);
        click(driver, "CANCEL");
        driver_free(driver);
    }
    Driver *driver = start("a.vrw");
    click(driver, "DISCARD");
    assert_int_equal(count_copies(), 1);
    click(driver, "RECOVER");
    assert_int_equal(driver->world->climb, 88);
    driver_free(driver);
}

TEST(a_living_editors_work_is_not_offered_and_lost_work_goes_to_one_editor_only)
{
    Driver *first = start("a.vrw");
    set_climb(first, 77);
    let_pass(first, MINUTE);
    assert_int_equal(count_copies(), 1);
    Driver *second = start("a.vrw");
    assert_int_equal(open_dialogs(second), 0);
    driver_free(second);

    set_climb(first, 78);
    driver_free(first);
    first = start(NULL);
    second = start(NULL);
    click(first, "RECOVER");
    assert_int_equal(first->world->climb, 78);
    click(second, "DISCARD");
    assert_contains(open_message(second), "Another editor");
    assert_int_equal(count_copies(), 1);
    driver_free(first);
    driver_free(second);
}

TEST(an_idle_editor_wakes_for_the_copy_and_undo_or_discard_removes_it)
{
    Driver *driver = start("a.vrw");
    set_climb(driver, 77);
    press_key(driver, KEY_CTRL | 'Z');
    let_pass(driver, 10);

    /* As a window does it: the last event, a picture, and then sleep for as long as the editor allows. */
    editor_event(driver->editor, &(Event){ .type = EVENT_KEY_DOWN, .key = 'Y', .modifiers = KEY_CTRL });
    editor_draw(driver->editor, DISPLAY_WIDTH, DISPLAY_HEIGHT);
    int32_t rest = editor_rest(driver->editor);
    assert_in_range(rest, 1, MINUTE);
    editor_advance(driver->editor, driver->now += rest);
    assert_int_equal(count_copies(), 1);

    press_key(driver, KEY_CTRL | 'Z');
    let_pass(driver, 10);
    assert_int_equal(count_copies(), 0);

    press_key(driver, KEY_CTRL | 'Y');
    send_event(driver, (Event){ .type = EVENT_CLOSE });
    assert_int_equal(count_copies(), 1);
    click(driver, "DISCARD");
    driver_free(driver);
    assert_int_equal(count_copies(), 0);
}

TEST(the_designer_is_told_if_no_copy_can_be_made)
{
    Driver *driver = driver_open(NULL, folder_path(&preferences, "gone/"));
    set_climb(driver, 77);
    let_pass(driver, MINUTE);
    assert_contains(driver->editor->shell.notice, "No autosave");

    send_event(driver, (Event){ .type = EVENT_TERMINATE });
    assert_false(editor_has_quit(driver->editor));
    assert_contains(open_message(driver), "not saved");
    driver_free(driver);
}

TEST(a_script_that_is_still_being_typed_is_in_the_copy_until_it_is_discarded)
{
    folder_write(&work, "a.vrw", "vrstudio: 1\nconditions: [{fcl: END}]\nareas: [{id: 1}]");
    pid_t child = fork();
    require(child >= 0);
    if (child == 0) {
        Driver *typist = start("a.vrw");
        choose_menu(typist, "GENERAL", "Edit condition");
        type_text(typist, "\n ; one");
        let_pass(typist, AUTOSAVE_MS + 100);
        type_text(typist, " two");
        let_pass(typist, AUTOSAVE_MS + 100);
        raise(SIGKILL);
    }
    require(waitpid(child, NULL, 0) == child);
    Driver *driver = start("a.vrw");
    click(driver, "RECOVER");
    assert_contains(driver->world->conditions.items[0].fcl, "; one two");
    press_key(driver, KEY_CTRL | 'S');

    choose_menu(driver, "GENERAL", "Edit condition");
    type_text(driver, "\n three");
    let_pass(driver, AUTOSAVE_MS + 100);
    assert_int_equal(count_copies(), 1);
    transactions_lift(&driver->editor->document);
    assert_null(strstr(driver->world->conditions.items[0].fcl, "three"));
    press_key(driver, KEY_ESC);
    click(driver, "DISCARD");
    assert_int_equal(count_copies(), 0);
    driver_free(driver);
}

#define WITH_FOLDERS(test) cmocka_unit_test_setup_teardown(test, make_folders, remove_folders)

int main(void)
{
    const struct CMUnitTest tests[] = {
        WITH_FOLDERS(work_is_offered_back_after_a_kill_and_saves_to_its_own_file),
        WITH_FOLDERS(each_of_two_lost_works_is_offered_with_its_own_file_first_and_kept_until_discarded),
        WITH_FOLDERS(a_living_editors_work_is_not_offered_and_lost_work_goes_to_one_editor_only),
        WITH_FOLDERS(an_idle_editor_wakes_for_the_copy_and_undo_or_discard_removes_it),
        WITH_FOLDERS(the_designer_is_told_if_no_copy_can_be_made),
        WITH_FOLDERS(a_script_that_is_still_being_typed_is_in_the_copy_until_it_is_discarded),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
