#include "support/x_desktop.h"
#include "vrstudio/world/colors.h"

#include <signal.h>

/* A 1000x600 window has an 800x600 picture between bars, so each of the test screen's pixels is 2.5 by 3. */
enum { BAR = 100, WALL_X = BAR + 400, WALL_Y = 220 };

static const char gallery[] =
    "vrstudio: 1\n"
    "name: Gallery\n"
    "view: [8, 8, 304, 152]\n"
    "areas:\n"
    "  - id: 1\n"
    "    sky: 9\n"
    "    entrances: [{id: 1, pos: [4000, 0, 3000]}]\n"
    "    objects:\n"
    "      - {id: 2, type: cuboid, pos: [3800, 0, 5000], size: [400, 600, 64], shades: [5, 5, 5, 5, 5, 5],\n"
    "         fcl: 'IF SHOT? THEN INVIS (2) ENDIF'}\n";

static int set_up(void **state)
{
    Desktop *desktop = memory_new(sizeof *desktop);
    desktop_start(desktop);
    folder_write(&desktop->folder, "gallery.vrw", gallery);
    *state = desktop;
    return 0;
}

static int tear_down(void **state)
{
    desktop_stop(*state);
    free(*state);
    return 0;
}

static bool has_entry(Desktop *desktop, int x, int y, int entry)
{
    Colors colors;
    colors_resolve(&colors, NULL, NULL);
    return desktop_pixel(desktop, x, y) == (rgb_pixel(colors.palette[entry]) & 0xFFFFFF);
}

static void wait_for_wall(Desktop *desktop, bool standing)
{
    WAIT_UNTIL(desktop, has_entry(desktop, BAR + 780 - 2, 100, 9) &&
                            has_entry(desktop, WALL_X, WALL_Y, standing ? 5 : 9));
}

static void leave_by_the_menu(Desktop *desktop)
{
    XDOTOOL(desktop, "key", "Escape", "Up", "Return");
    desktop_finish(desktop);
}

static void a_click_lands_where_it_is_aimed_and_is_recorded(void **state)
{
    Desktop *desktop = *state;
    desktop_open(desktop, DESKTOP_WIDTH, DESKTOP_HEIGHT,
                 ARGUMENTS(PROGRAM, "play", "gallery.vrw", "--record", "shot.input"));
    assert_true(desktop_has_title(desktop, "Gallery"));
    wait_for_wall(desktop, true);
    WAIT_UNTIL(desktop, has_entry(desktop, BAR + 19, 100, 0) && has_entry(desktop, BAR + 21, 100, 9));

    desktop_click(desktop, BAR + 426, 271);
    wait_for_wall(desktop, false);
    leave_by_the_menu(desktop);
    assert_contains(folder_read(&desktop->folder, "shot.input"), " left 170 90\n");
    assert_contains(VRSTUDIO(&desktop->folder, "run", "gallery.vrw", "--input", "shot.input", "--trace").out,
                    "sound=4");

    folder_write(&desktop->folder, "short.input", "2-3 KEY o\n4 end");
    desktop_do(desktop, ARGUMENTS(PROGRAM, "play", "gallery.vrw", "--input", "short.input", "--record",
                                  "again.input"));
    assert_contains(folder_read(&desktop->folder, "again.input"), "\n2-3 key O\n4 end\n");
}

/* The offer to continue has the game's first picture round it, and its first row is white. */
static void open_and_wait_for_the_offer(Desktop *desktop, const char *world)
{
    desktop_open(desktop, DESKTOP_WIDTH, DESKTOP_HEIGHT, ARGUMENTS(PROGRAM, "play", world));
    WAIT_UNTIL(desktop, desktop_pixel(desktop, BAR + 140, 450) == 0xFFFFFF);
}

static void open_and_turn_round(Desktop *desktop, const char *world)
{
    Text text = { 0 };
    text_print(&text, "%sfov: %d\n", gallery, 70 + world[0] % 4); /* which makes it a game of its own */
    folder_write(&desktop->folder, world, text.items);
    ARRAY_FREE(&text);
    desktop_open(desktop, DESKTOP_WIDTH, DESKTOP_HEIGHT, ARGUMENTS(PROGRAM, "play", world));
    wait_for_wall(desktop, true);
    XDOTOOL(desktop, "key", "u");
    wait_for_wall(desktop, false);
}

/* With no window manager, a window that is unmapped counts as minimised. */
static void a_minimised_game_stays_so_and_comes_back_paused(void **state)
{
    Desktop *desktop = *state;
    desktop_open(desktop, DESKTOP_WIDTH, DESKTOP_HEIGHT, ARGUMENTS(PROGRAM, "play", "gallery.vrw"));
    wait_for_wall(desktop, true);
    XDOTOOL(desktop, "mousemove", "1", "1", "windowunmap", "--sync", desktop->window, "sleep", "0.5");
    assert_false(has_entry(desktop, BAR + 780 - 2, 100, 9));
    XDOTOOL(desktop, "windowmap", "--sync", desktop->window, "windowfocus", "--sync", desktop->window);
    WAIT_UNTIL(desktop, has_entry(desktop, BAR + 780 - 2, 100, 9) && !has_entry(desktop, WALL_X, WALL_Y, 5));
    XDOTOOL(desktop, "key", "Return");
    wait_for_wall(desktop, true);
    leave_by_the_menu(desktop);
}

static void a_saved_position_outlasts_the_program(void **state)
{
    Desktop *desktop = *state;
    Folder preferences = { .path = (char *)folder_path(&desktop->folder, "vrstudio") };
    open_and_turn_round(desktop, "1.vrw");
    int files = folder_count(&preferences);
    XDOTOOL(desktop, "key", "1");
    WAIT_UNTIL(desktop, folder_count(&preferences) > files);
    leave_by_the_menu(desktop);

    open_and_wait_for_the_offer(desktop, "1.vrw");
    XDOTOOL(desktop, "key", "2");
    wait_for_wall(desktop, false);
    leave_by_the_menu(desktop);
}

static void a_game_ended_by_a_signal_or_a_lost_display_can_be_continued(void **state)
{
    Desktop *desktop = *state;
    open_and_turn_round(desktop, "2.vrw");
    kill(desktop->program.id, SIGTERM);
    desktop_finish(desktop);
    open_and_wait_for_the_offer(desktop, "2.vrw");
    XDOTOOL(desktop, "key", "Return");
    wait_for_wall(desktop, false);
    leave_by_the_menu(desktop);

    open_and_turn_round(desktop, "3.vrw");
    XDOTOOL(desktop, "windowkill", desktop->window);
    program_finish(desktop->program);
    open_and_wait_for_the_offer(desktop, "3.vrw");
    XDOTOOL(desktop, "key", "Return");
    wait_for_wall(desktop, false);
    leave_by_the_menu(desktop);
}

static void closing_works_during_a_delay(void **state)
{
    Desktop *desktop = *state;
    Text text = { 0 };
    text_print(&text, "%sconditions: [{fcl: 'INVIS (2) REDRAW LOOP (1000) DELAY (16000) AGAIN'}]\n", gallery);
    folder_write(&desktop->folder, "slow.vrw", text.items);
    ARRAY_FREE(&text);
    desktop_open(desktop, DESKTOP_WIDTH, DESKTOP_HEIGHT, ARGUMENTS(PROGRAM, "play", "slow.vrw"));
    wait_for_wall(desktop, false);
    kill(desktop->program.id, SIGTERM);
    desktop_finish(desktop);
}

static void wait_for_title(Desktop *desktop, const char *title)
{
    WAIT_UNTIL(desktop, desktop_has_title(desktop, title));
}

/* Ending 0 is the loss of the display, which is what logging out comes to. */
static void the_editor_puts_unsaved_work_by_when_it_is_told_to_end(void **state)
{
    Desktop *desktop = *state;
    static const int endings[] = { SIGTERM, SIGHUP, 0 };
    for (int i = 0; i < COUNT_OF(endings); i++) {
        const char *path = folder_write(&desktop->folder, "doomed.vrw", gallery);
        desktop_open(desktop, DESKTOP_WIDTH, DESKTOP_HEIGHT, ARGUMENTS(PROGRAM, "doomed.vrw"));
        XDOTOOL(desktop, "key", "Tab", "ctrl+x");
        wait_for_title(desktop, "doomed.vrw * - vrstudio");
        if (endings[i]) {
            kill(desktop->program.id, endings[i]);
            desktop_finish(desktop);
        } else {
            XDOTOOL(desktop, "windowkill", desktop->window);
            program_finish(desktop->program);
        }
        assert_string_equal(folder_read(&desktop->folder, "doomed.vrw"), gallery);

        desktop_open(desktop, DESKTOP_WIDTH, DESKTOP_HEIGHT, ARGUMENTS(PROGRAM, "doomed.vrw"));
        XDOTOOL(desktop, "key", "Return");
        wait_for_title(desktop, "doomed.vrw * - vrstudio");
        XDOTOOL(desktop, "key", "ctrl+s");
        wait_for_title(desktop, "doomed.vrw - vrstudio");
        kill(desktop->program.id, SIGTERM);
        desktop_finish(desktop);
        World world = world_from_file(path);
        assert_int_equal(world.areas.items->objects.count, 0);
        world_free(&world);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_minimised_game_stays_so_and_comes_back_paused),
        cmocka_unit_test(a_click_lands_where_it_is_aimed_and_is_recorded),
        cmocka_unit_test(a_saved_position_outlasts_the_program),
        cmocka_unit_test(a_game_ended_by_a_signal_or_a_lost_display_can_be_continued),
        cmocka_unit_test(closing_works_during_a_delay),
        cmocka_unit_test(the_editor_puts_unsaved_work_by_when_it_is_told_to_end),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
