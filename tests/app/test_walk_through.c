/* A designer's first world, from nothing to a file and back, in a real window. A windowless twin is given the
 * same keys and clicks: it knows where the buttons are, and what the window should come to show. */
#include "support/editor_driver.h"
#include "support/x_desktop.h"
#include "vrstudio/game/session.h"

#include <stdio.h>
#include <sys/stat.h>

enum { BAR = 100, WIDTH = 800, HEIGHT = 600, CUBOID = 2, PYRAMID = 3, EYE_HEIGHT = 290, START = 4000 };

typedef struct {
    Desktop desktop;
    Driver *twin;
} Pair;

static const char *key_name(Key key)
{
    static const char *const names[KEY_COUNT] = {
        [KEY_TAB] = "Tab",
        [KEY_ENTER] = "Return",
        [KEY_LEFT] = "Left",
        [KEY_RIGHT] = "Right",
        [KEY_UP] = "Up",
        [KEY_DOWN] = "Down",
        [KEY_PAGE_UP] = "Page_Up",
        [KEY_PAGE_DOWN] = "Page_Down",
        [KEY_F1] = "F1",
        [KEY_F6] = "F6",
        [KEY_F7] = "F7",
        ['O'] = "o",
        ['J'] = "j",
        ['U'] = "u",
    };
    return names[key];
}

static void both_press(Pair *pair, Key key, int times)
{
    char count[16];
    snprintf(count, sizeof count, "%d", times);
    if (times > 0)
        XDOTOOL(&pair->desktop, "key", "--delay", "0", "--repeat", count, key_name(key));
    for (int i = 0; i < times; i++)
        press_key(pair->twin, key);
}

static void both_hold(Pair *pair, Key key, bool down)
{
    XDOTOOL(&pair->desktop, down ? "keydown" : "keyup", key_name(key));
    send_event(pair->twin,
               (Event){ .type = down ? EVENT_KEY_DOWN : EVENT_KEY_UP, .key = key, .physical = key });
}

static void both_click(Pair *pair, const char *label)
{
    click(pair->twin, label);
    desktop_click(&pair->desktop, BAR + (2 * pair->twin->x + 1) * WIDTH / (2 * DISPLAY_WIDTH),
                  (2 * pair->twin->y + 1) * HEIGHT / (2 * DISPLAY_HEIGHT));
}

static bool is_flat(Display display, int x, int y)
{
    const uint32_t *middle = &display.pixels[y * display.width + x];
    for (int down = -1; down <= 1; down++)
        for (int across = -1; across <= 1; across++)
            if (middle[down * display.width + across] != *middle)
                return false;
    return true;
}

/* Compares the view, leaving out edges, which scaling softens, and the messages at the foot of the screen. */
static bool window_shows(const Desktop *desktop, Display display)
{
    for (int y = display.height / 16; y < display.height * 5 / 8; y++)
        for (int x = 1; x < display.width - 1; x++) {
            uint32_t shown = desktop_pixel(desktop, BAR + (2 * x + 1) * WIDTH / (2 * display.width),
                                           (2 * y + 1) * HEIGHT / (2 * display.height));
            uint32_t meant = display.pixels[y * display.width + x];
            for (int shift = 0; shift < 24; shift += 8)
                if (abs((int)(shown >> shift & 0xFF) - (int)(meant >> shift & 0xFF)) > 2 &&
                    is_flat(display, x, y))
                    return false;
        }
    return true;
}

static void wait_for_the_window_to_agree(Pair *pair)
{
    Display display = editor_draw(pair->twin->editor, WIDTH, HEIGHT);
    WAIT_UNTIL(&pair->desktop, window_shows(&pair->desktop, display));
}

static void create_and_colour(Pair *pair, const char *sort)
{
    both_click(pair, "CREATE");
    both_click(pair, sort);
    both_click(pair, "COLOR");
    both_press(pair, KEY_UP, sort[0] == 'C' ? 1 : 2);
    both_click(pair, "ALL");
    both_click(pair, "OKAY");
}

/* The Edit panel must be set to MOVE. */
static void move_to(Pair *pair, int32_t id, Vec3 pos)
{
    static const Key keys[DIRECTION_COUNT] = { KEY_LEFT, KEY_RIGHT,     KEY_DOWN,
                                               KEY_UP,   KEY_PAGE_DOWN, KEY_PAGE_UP };
    Vec3 way = vec3_sub(pos, object_numbered(pair->twin, id)->pos);
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++)
        both_press(pair, keys[direction_along(axis, way.axis[axis] > 0)], abs(way.axis[axis]) / GRID);
}

/* Tab goes round POINT (for a pyramid), TURN, SHRINK, STRETCH, MOVE and FLIP. */
static void build_a_platform(Pair *pair)
{
    create_and_colour(pair, "CUBOID");
    both_click(pair, "EDIT");
    move_to(pair, CUBOID, vec3(3840, 0, 4352));
    both_press(pair, KEY_TAB, 3);
    both_press(pair, KEY_DOWN, 3);
    both_press(pair, KEY_TAB, 1);
    both_press(pair, KEY_RIGHT, 1);
    both_press(pair, KEY_PAGE_UP, 2);
    both_click(pair, "OKAY");
}

static void build_a_spire(Pair *pair)
{
    create_and_colour(pair, "PYRAMID");
    both_click(pair, "EDIT");
    move_to(pair, PYRAMID, vec3(3904, 0, 4736));
    both_press(pair, KEY_TAB, 5);
    both_press(pair, KEY_UP, 2);
    both_click(pair, "OKAY");
}

static Vec3 player(const Pair *pair)
{
    const int32_t *variables = game_variables(session_game(pair->twin->editor->test));
    return vec3(variables[0], variables[1], variables[2]);
}

static void step_with(Pair *pair, Key key, int frames)
{
    both_hold(pair, key, true);
    both_press(pair, KEY_F7, frames);
    both_hold(pair, key, false);
}

/* Walking over the platform ends, however long it takes, at the foot of the spire, which rises 3 in 1. The
 * way round is stepped, frame by frame. */
static void walk_onto_and_around(Pair *pair)
{
    both_click(pair, "TEST");
    WAIT_UNTIL(&pair->desktop, desktop_has_title(&pair->desktop, "untitled * - TEST - vrstudio"));
    both_hold(pair, 'O', true);
    let_pass(pair->twin, 2000);
    assert_vec3(player(pair), START, 3 + EYE_HEIGHT, 4736 + 1);
    wait_for_the_window_to_agree(pair);
    both_hold(pair, 'O', false);

    both_press(pair, KEY_F6, 1);
    step_with(pair, 'J', 10);
    step_with(pair, 'O', 10);
    both_press(pair, KEY_F7, 1);
    require(player(pair).y == EYE_HEIGHT && player(pair).z > 4736 + 4 * GRID);
    step_with(pair, 'U', 1);
    wait_for_the_window_to_agree(pair);
    both_press(pair, KEY_F1, 1);
    WAIT_UNTIL(&pair->desktop, desktop_has_title(&pair->desktop, "untitled * - vrstudio"));
}

static void use_file(Desktop *desktop, const char *shortcut)
{
    XDOTOOL(desktop, "key", shortcut, "ctrl+a");
    XDOTOOL(desktop, "type", "first.vrw");
    XDOTOOL(desktop, "key", "Return");
    WAIT_UNTIL(desktop, desktop_has_title(desktop, "first.vrw - vrstudio"));
}

static void quit(Desktop *desktop)
{
    XDOTOOL(desktop, "key", "ctrl+q");
    desktop_finish(desktop);
}

static void assert_file_has_both(const char *path)
{
    World world = world_from_file(path);
    const Object *platform = area_object(world_start_area(&world), CUBOID);
    const Object *spire = area_object(world_start_area(&world), PYRAMID);
    require(platform && platform->type == OBJECT_CUBOID && spire && spire->type == OBJECT_PYRAMID);
    assert_vec3(platform->pos, 3840, 0, 4352);
    assert_vec3(platform->size, 320, 64, 384);
    assert_vec3(spire->pos, 3904, 0, 4736);
    assert_vec3(spire->size, 256, 384, 256);
    assert_int_equal(platform->shades[PLUS_Y] / RAMP_LENGTH, RAMP_VIOLET);
    assert_int_equal(spire->shades[0] / RAMP_LENGTH, RAMP_SKY);
    world_free(&world);
}

TEST(a_designer_builds_tests_saves_and_loads_a_world)
{
    Pair pair = { .twin = driver_new(NULL) };
    Desktop *desktop = &pair.desktop;
    desktop_start(desktop);
    require(mkdir(folder_path(&desktop->folder, "vrstudio"), S_IRWXU) == 0);
    folder_write(&desktop->folder, "vrstudio/preferences.yaml",
                 "vrstudio: 2\nholds: preferences\nclassic_screen: true\n");
    desktop_open(desktop, DESKTOP_WIDTH, DESKTOP_HEIGHT, ARGUMENTS(PROGRAM));
    editor_welcome(pair.twin->editor);
    wait_for_the_window_to_agree(&pair);
    both_press(&pair, KEY_ENTER, 1);
    wait_for_the_window_to_agree(&pair);
    build_a_platform(&pair);
    build_a_spire(&pair);
    wait_for_the_window_to_agree(&pair);
    walk_onto_and_around(&pair);
    use_file(desktop, "ctrl+s");
    quit(desktop);
    const char *path = folder_path(&desktop->folder, "first.vrw");
    assert_file_has_both(path);

    driver_free(pair.twin);
    pair.twin = driver_open(path, NULL);
    desktop_open(desktop, DESKTOP_WIDTH, DESKTOP_HEIGHT, ARGUMENTS(PROGRAM));
    use_file(desktop, "ctrl+o");
    wait_for_the_window_to_agree(&pair);
    quit(desktop);
    driver_free(pair.twin);
    desktop_stop(desktop);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_designer_builds_tests_saves_and_loads_a_world),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
