/* The whole program under kills, full disks and failed allocations; see preload/mishap.c. */
#include "support/x_desktop.h"
#include "vrstudio/ui/theme.h"

#include <signal.h>
#include <stdio.h>
#include <string.h>

/* The arguments that run vrstudio under a mishap. */
#define UNDER(orders, ...)                                                                                   \
    ARGUMENTS("env", preload, "ASAN_OPTIONS=verify_asan_link_order=0:print_suppressions=0", orders, PROGRAM, \
              __VA_ARGS__)

/* A save writes and syncs the new file, writes, syncs and renames the backup, and renames the new file. */
enum { SAVE_STEPS = 6, KILLED = 128 + SIGKILL, WIDTH = 640, HEIGHT = 480 };

static const char preload[] = "LD_PRELOAD=" BUILD_DIR "/tests/libmishap.so";
static const char older[] = "vrstudio: 1\nareas: [{id: 7}]\n";
static const char old[] = "vrstudio: 1\n"
                          "areas:\n"
                          "  - id: 1\n"
                          "    sky: 9\n"
                          "    entrances: [{id: 1, pos: [4000, 0, 3000]}]\n"
                          "    objects: [{id: 2, type: cuboid, pos: [0, 0, 0], size: [64, 64, 64]}]\n";
static const char fresh[] =
    "vrstudio: 1\n"
    "name: Fresh # a comment\n"
    "conditions: [{fcl: 'ADDVAR (1,V30)'}]\n"
    "areas:\n"
    "  - id: 3\n"
    "    entrances: [{id: 1, pos: [4000, 0, 3000]}]\n"
    "    objects: [{id: 2, type: cuboid, pos: [0, 0, 0], size: [64, 64, 64], fcl: INVIS (2)}]\n";

typedef struct {
    char text[32];
} Orders;

static Orders orders(const char *mishap, int number)
{
    Orders made;
    snprintf(made.text, sizeof made.text, "MISHAP=%s %d", mishap, number);
    return made;
}

static int set_up(void **state)
{
    Desktop *desktop = memory_new(sizeof *desktop);
    desktop_start(desktop);
    *state = desktop;
    return 0;
}

static int tear_down(void **state)
{
    desktop_stop(*state);
    free(*state);
    return 0;
}

static void lay_out(Folder *folder)
{
    folder_write(folder, "a.vrw", old);
    folder_write(folder, "a.vrw.bak", older);
    folder_write(folder, "fresh.vrw", fresh);
}

static int count_leftovers(const Folder *folder)
{
    Paths names = { 0 };
    int count = 0;
    folder_list(folder->path, &names, NULL);
    for (int i = 0; i < names.count; i++) {
        count += strcmp(path_extension(names.items[i]), ".tmp") == 0;
        free(names.items[i]);
    }
    ARRAY_FREE(&names);
    return count;
}

static void assert_untouched(Folder *folder, int step)
{
    assert_string_equal(folder_read(folder, "a.vrw"), old);
    assert_string_equal(folder_read(folder, "a.vrw.bak"), step == SAVE_STEPS ? old : older);
}

static void assert_converted(Folder *folder, Outcome outcome)
{
    assert_string_equal(outcome.err, "");
    assert_int_equal(outcome.status, 0);
    assert_contains(folder_read(folder, "a.vrw"), "name: Fresh # a comment");
    assert_string_equal(folder_read(folder, "a.vrw.bak"), old);
    assert_int_equal(count_leftovers(folder), 0);
}

static Outcome convert_under(Folder *folder, Orders mishap)
{
    lay_out(folder);
    return program_run(folder, UNDER(mishap.text, "convert", "fresh.vrw", "a.vrw"));
}

TEST(convert_killed_at_any_step_leaves_the_old_file_and_the_next_save_tidies_up)
{
    Folder folder = folder_new();
    for (int step = 1; step <= SAVE_STEPS; step++) {
        assert_int_equal(convert_under(&folder, orders("kill", step)).status, KILLED);
        assert_untouched(&folder, step);
        assert_true(count_leftovers(&folder) > 0);
        assert_converted(&folder, VRSTUDIO(&folder, "convert", "fresh.vrw", "a.vrw"));
    }
    assert_converted(&folder, convert_under(&folder, orders("kill", SAVE_STEPS + 1)));
    folder_remove(&folder);
}

TEST(convert_says_that_the_disk_is_full_at_any_step_and_leaves_the_old_file)
{
    Folder folder = folder_new();
    for (int step = 1; step <= SAVE_STEPS; step++) {
        Outcome outcome = convert_under(&folder, orders("full", step));
        assert_int_equal(outcome.status, 1);
        assert_contains(outcome.err, "a.vrw: Cannot save: No space left");
        assert_untouched(&folder, step);
        assert_int_equal(count_leftovers(&folder), 0);
    }
    folder_remove(&folder);
}

TEST(a_file_system_without_fsync_takes_a_save)
{
    Folder folder = folder_new();
    assert_converted(&folder, convert_under(&folder, orders("nosync", 0)));
    folder_remove(&folder);
}

TEST(convert_says_that_memory_ran_out_at_any_allocation_and_leaves_the_old_file)
{
    Folder folder = folder_new();
    int allocation = 1;
    Outcome outcome;
    for (; (outcome = convert_under(&folder, orders("memory", allocation))).status != 0; allocation++) {
        assert_int_equal(outcome.status, 1);
        assert_contains(outcome.err, "not enough memory");
        assert_string_equal(folder_read(&folder, "a.vrw"), old);
    }
    assert_converted(&folder, outcome);
    assert_true(allocation > 100);
    folder_remove(&folder);
}

static void wait_for_title(Desktop *desktop, const char *title)
{
    WAIT_UNTIL(desktop, desktop_has_title(desktop, title));
}

static void cut_the_object_under(Desktop *desktop, Orders mishap)
{
    lay_out(&desktop->folder);
    desktop_open(desktop, WIDTH, HEIGHT, UNDER(mishap.text, "a.vrw"));
    XDOTOOL(desktop, "key", "Tab", "ctrl+x");
    wait_for_title(desktop, "a.vrw * - vrstudio");
}

static void answer_and_save(Desktop *desktop)
{
    XDOTOOL(desktop, "key", "Return");
    wait_for_title(desktop, "a.vrw * - vrstudio");
    XDOTOOL(desktop, "key", "ctrl+s");
    wait_for_title(desktop, "a.vrw - vrstudio");
    kill(desktop->program.id, SIGTERM);
    desktop_finish(desktop);
    World world = world_from_file(folder_path(&desktop->folder, "a.vrw"));
    assert_int_equal(world.areas.items->objects.count, 0);
    world_free(&world);
    assert_string_equal(folder_read(&desktop->folder, "a.vrw.bak"), old);
    assert_int_equal(count_leftovers(&desktop->folder), 0);
}

static bool shows_a_dialog(const Desktop *desktop)
{
    int face = 0;
    for (int x = 0; x < WIDTH; x++)
        face += desktop_pixel(desktop, x, HEIGHT / 2) == (COLOR_FACE & 0xFFFFFF);
    return face > WIDTH / 8;
}

static void the_editor_killed_at_any_step_of_a_save_leaves_the_old_file(void **state)
{
    Desktop *desktop = *state;
    for (int step = 1; step <= SAVE_STEPS; step++) {
        cut_the_object_under(desktop, orders("kill", step));
        XDOTOOL(desktop, "key", "ctrl+s");
        assert_int_equal(program_finish(desktop->program).status, KILLED);
        assert_untouched(&desktop->folder, step);
        assert_in_range(count_leftovers(&desktop->folder), 1, 2);
    }
}

static void the_editor_tells_of_a_full_disk_and_keeps_the_work_for_another_try(void **state)
{
    Desktop *desktop = *state;
    for (int step = 1; step <= SAVE_STEPS; step++) {
        cut_the_object_under(desktop, orders("full", step));
        WAIT_UNTIL(desktop, !shows_a_dialog(desktop));
        XDOTOOL(desktop, "key", "ctrl+s");
        WAIT_UNTIL(desktop, shows_a_dialog(desktop));
        assert_untouched(&desktop->folder, step);
        assert_int_equal(count_leftovers(&desktop->folder), 0);
        answer_and_save(desktop);
    }
}

static void the_editor_out_of_memory_says_so_and_the_next_one_has_the_work(void **state)
{
    Desktop *desktop = *state;
    cut_the_object_under(desktop, orders("memory", 0));
    kill(desktop->program.id, SIGUSR1);
    XDOTOOL(desktop, "key", "ctrl+v");
    wait_for_title(desktop, "Out of memory - vrstudio");
    WAIT_UNTIL(desktop, shows_a_dialog(desktop));
    XDOTOOL(desktop, "key", "Escape");
    Outcome outcome = program_finish(desktop->program);
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.err, "run out of memory. Your work is kept");
    assert_untouched(&desktop->folder, 0);

    desktop_open(desktop, WIDTH, HEIGHT, ARGUMENTS(PROGRAM, "a.vrw"));
    answer_and_save(desktop);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(convert_killed_at_any_step_leaves_the_old_file_and_the_next_save_tidies_up),
        cmocka_unit_test(convert_says_that_the_disk_is_full_at_any_step_and_leaves_the_old_file),
        cmocka_unit_test(a_file_system_without_fsync_takes_a_save),
        cmocka_unit_test(convert_says_that_memory_ran_out_at_any_allocation_and_leaves_the_old_file),
        cmocka_unit_test(the_editor_killed_at_any_step_of_a_save_leaves_the_old_file),
        cmocka_unit_test(the_editor_tells_of_a_full_disk_and_keeps_the_work_for_another_try),
        cmocka_unit_test(the_editor_out_of_memory_says_so_and_the_next_one_has_the_work),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
