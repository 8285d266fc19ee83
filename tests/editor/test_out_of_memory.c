/* Memory runs out at each allocation of an action in turn, in a child process. From then on the program gets
 * only what it frees, so the rescue must live on the reserve. */
#include "../../src/editor/shell/apply.h"
#include "support/scarcity.h"
#include "support/yard_world.h"
#include "vrstudio/platform/reserve.h"

#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { FINISHED = 10, RESCUED, MOST_TRIES = 120 };

static Driver *driver;
static Folder folder;

/* Starts an editor with work that is in no file and no autosave. */
static void start_with(const char *preferences_folder)
{
    Driver *yard = yard_open();
    char *text = saved_text(yard);
    driver = driver_open(folder_write(&folder, "yard.vrw", text), preferences_folder);
    free(text);
    driver_free(yard);
    Edit edit = edit_begin(driver->world);
    ((World *)edit_change(&edit, (RecordRef){ .kind = RECORD_WORLD }))->climb = 77;
    require(shell_apply(&driver->editor->shell, &edit));
    select_object(&driver->editor->document, YARD_HUT);
}

static int set_up(void **state)
{
    (void)state;
    folder = folder_new();
    start_with(folder_path(&folder, ""));
    return 0;
}

static int tear_down(void **state)
{
    (void)state;
    driver_free(driver);
    folder_remove(&folder);
    return 0;
}

static void rescue(void)
{
    Text outcome = { 0 };
    editor_rescue(driver->editor, &outcome);
    editor_draw_farewell(driver->editor, outcome.items);
    _exit(strstr(outcome.items, "Your work is") ? RESCUED : 1);
}

/* Does the action in a child that has that many allocations, and returns how it ended. */
static int try_with(void (*action)(void), int64_t granted)
{
    pid_t child = fork();
    require(child >= 0);
    if (child == 0) {
        setenv("CMOCKA_TEST_ABORT", "1", true);
        memory_set_rescue(rescue);
        memory_grant(granted);
        action();
        _exit(FINISHED);
    }
    int status;
    require(waitpid(child, &status, 0) == child);
    if (!WIFEXITED(status) || WEXITSTATUS(status) < FINISHED)
        fail_msg("Status %#x after %d allocations", status, (int)granted);
    return WEXITSTATUS(status);
}

/* Returns the world in the one autosave, which it removes. */
static World take_autosave(void)
{
    World world = { 0 };
    Paths names = { 0 };
    folder_list(folder.path, &names, NULL);
    for (int i = 0; i < names.count; i++) {
        if (strncmp(names.items[i], "autosave-", strlen("autosave-")) == 0) {
            Folder copy = { .path = path_join(folder.path, names.items[i]) };
            require(!world.areas.count);
            world = world_from_file(folder_path(&copy, "world.vrw"));
            folder_remove(&copy);
        }
        free(names.items[i]);
    }
    ARRAY_FREE(&names);
    require(world.areas.count);
    return world;
}

typedef ARRAY(uint64_t) Prints;

/* Returns a fingerprint of each rescued world, for the caller to free. A long action is sampled evenly. */
static Prints run_out_during(void (*action)(void))
{
    int64_t needed = 1;
    for (; try_with(action, needed) == RESCUED; needed *= 2) {
        World world = take_autosave();
        world_free(&world);
    }
    Prints prints = { 0 };
    for (int64_t granted = 0; try_with(action, granted) == RESCUED; granted += 1 + needed / MOST_TRIES) {
        World world = take_autosave();
        ARRAY_PUSH(&prints, world_fingerprint(&world));
        world_free(&world);
    }
    require(prints.count > 0);
    return prints;
}

/* Whenever memory runs out, the autosave is of the world either before the action or after it. */
static void assert_all_or_nothing(void (*action)(void))
{
    uint64_t before = world_fingerprint(driver->world);
    Prints prints = run_out_during(action);
    action();
    uint64_t after = world_fingerprint(driver->world);
    assert_int_not_equal(before, after);
    assert_int_equal(prints.items[0], before);
    ARRAY_EACH (const uint64_t, print, &prints)
        assert_true(*print == before || *print == after);
    ARRAY_FREE(&prints);
}

static void copy(void)
{
    press_key(driver, KEY_CTRL | 'D');
}

static void cut(void)
{
    press_key(driver, KEY_CTRL | 'X');
}

static void paste(void)
{
    press_key(driver, KEY_CTRL | 'V');
    press_key(driver, KEY_ENTER);
}

static void undo(void)
{
    press_key(driver, KEY_CTRL | 'Z');
    look_at_screen(driver, "undone");
}

static void drag(void)
{
    point_at_place(driver, vec3(3880, 40, 4096));
    drag_to(driver, driver->x + 120, driver->y, BUTTON_LEFT);
}

TEST(an_edit_is_kept_whole_or_not_at_all)
{
    static void (*const actions[])(void) = { copy, cut, paste, undo, drag };
    for (int i = 0; i < COUNT_OF(actions); i++)
        assert_all_or_nothing(actions[i]);
}

static void type_on(void)
{
    type_text(driver, "!");
    look_at_screen(driver, "typing");
}

static void play(void)
{
    press_key(driver, KEY_F5);
    let_pass(driver, 100);
    editor_draw(driver->editor, DISPLAY_WIDTH, DISPLAY_HEIGHT);
}

TEST(testing_loses_nothing)
{
    Prints prints = run_out_during(play);
    ARRAY_EACH (const uint64_t, print, &prints)
        assert_int_equal(*print, world_fingerprint(driver->world));
    ARRAY_FREE(&prints);
}

TEST(a_script_that_is_being_typed_is_kept)
{
    select_object(&driver->editor->document, YARD_CRATE);
    choose_menu(driver, "OBJECT", "Condition");
    type_text(driver, "; not yet okayed");
    for (int64_t granted = 0; try_with(type_on, granted) == RESCUED; granted += 1 + granted / 16) {
        World world = take_autosave();
        assert_int_equal(world.climb, 77);
        assert_contains(area_object(world.areas.items, YARD_CRATE)->fcl, "; not yet okayed");
        world_free(&world);
    }
    assert_int_equal(try_with(type_on, 0), RESCUED);
}

TEST(the_reserve_grows_with_the_world)
{
    Edit edit = edit_begin(driver->world);
    for (int32_t slot = 0; slot < 3; slot++) {
        Sound *sound = edit_add(&edit, RECORD_SOUND, 0, &(Sound){ .id = slot });
        ARRAY_RESIZE(&sound->samples, 2 * SOUND_RATE * MOST_SOUND_SECONDS);
    }
    require(shell_apply(&driver->editor->shell, &edit));
    assert_int_equal(try_with(copy, 0), RESCUED);
    World world = take_autosave();
    assert_true(record_equal(&world_record, &world, driver->world));
    world_free(&world);
}

TEST(with_nowhere_for_an_autosave_the_work_goes_beside_its_file)
{
    driver_free(driver);
    start_with(NULL);
    assert_int_equal(try_with(copy, 0), RESCUED);
    assert_contains(folder_read(&folder, "yard-rescued.vrw"), "climb: 77");
}

#define WITH_WORK(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        WITH_WORK(an_edit_is_kept_whole_or_not_at_all),
        WITH_WORK(testing_loses_nothing),
        WITH_WORK(a_script_that_is_being_typed_is_kept),
        WITH_WORK(the_reserve_grows_with_the_world),
        WITH_WORK(with_nowhere_for_an_autosave_the_work_goes_beside_its_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
