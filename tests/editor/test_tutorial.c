/* Follows docs/manual/tutorial.md with the keyboard and mouse, a function to a heading, and plays what comes
 * of it. With VRSTUDIO_PICTURES set it also takes the tutorial's pictures. */
#include "support/editor_driver.h"
#include "support/game_driver.h"
#include "vrstudio/formats/make.h"
#include "vrstudio/game/title_screen.h"
#include "vrstudio/world/check.h"
#include "vrstudio/world/group.h"

enum { WALL_Z = 4800, FLOOR_Y = 64 };

static void drag_between(Driver *driver, Vec3 from, Vec3 to)
{
    point_at_place(driver, to);
    int32_t x = driver->x, y = driver->y;
    point_at_place(driver, from);
    drag_to(driver, x, y, BUTTON_LEFT);
}

static void click_place(Driver *driver, Vec3 place)
{
    point_at_place(driver, place);
    click_at(driver, driver->x, driver->y, BUTTON_LEFT);
}

static void draw(Driver *driver, Vec3 from, Vec3 to, int32_t pixels_up, const char *picture)
{
    press_key(driver, 'B');
    drag_between(driver, from, to);
    point_at(driver, driver->x, driver->y - pixels_up);
    look_at_screen(driver, picture);
    click_at(driver, driver->x, driver->y, BUTTON_LEFT);
    press_key(driver, KEY_ESC);
}

static void load(Driver *driver, const char *name)
{
    press_key(driver, KEY_CTRL | 'I');
    type_text(driver, name);
    look_at_screen(driver, name);
    press_key(driver, KEY_ENTER);
}

/* Drags a group, by the middle of its box, to a place on the plan. */
static void drag_group(Driver *driver, const char *name, int32_t x, int32_t z)
{
    const Area *area = document_area(&driver->editor->document);
    int32_t id = 0;
    ARRAY_EACH (const Object, object, &area->objects)
        id = string_same(object->name, name) ? object->id : id;
    Numbers indices = group_expand(area, &(Numbers){ &id, 1, 1 });
    Box box;
    require(group_bounds(area, &indices, &box));
    ARRAY_FREE(&indices);
    drag_between(driver, box_centre(box), vec3(x, 0, z));
}

static void build_a_room(Driver *driver)
{
    press_key(driver, KEY_ENTER);
    look_at_screen(driver, "new-world");
    press_key(driver, '7');
    send_event(driver, (Event){ .type = EVENT_WHEEL, .dy = -2 });
    draw(driver, vec3(3264, 0, 5376), vec3(4800, 0, 3520), 58, "block");
    press_key(driver, 'O');
    press_key(driver, KEY_ENTER);
    driver->modifiers = KEY_CTRL;
    click_place(driver, vec3(3600, 0, 5000));
    driver->modifiers = 0;
    press_key(driver, KEY_DELETE);
}

static void make_it_two(Driver *driver)
{
    draw(driver, vec3(3136, 0, WALL_Z), vec3(4928, 0, WALL_Z), 58, "wall");
    press_key(driver, '7');
    press_key(driver, 'K');
    point_at_place(driver, vec3(3840, FLOOR_Y + 8, WALL_Z));
    hold_button(driver, BUTTON_LEFT);
    point_at_place(driver, vec3(4224, FLOOR_Y + 384, WALL_Z));
    look_at_screen(driver, "opening");
    release_button(driver, BUTTON_LEFT);
    press_key(driver, KEY_ESC);
}

static void add_a_door_a_key_and_a_prize(Driver *driver)
{
    press_key(driver, '7');
    load(driver, "key");
    press_key(driver, KEY_ESC);
    drag_group(driver, "Locked door", 4032, WALL_Z);
    drag_group(driver, "Key on its stand", 4544, 3712);
    load(driver, "treasure");
    drag_group(driver, "Treasure chest", 4032, 5200);
    look_at_screen(driver, "plan");
    press_key(driver, '7');
}

static void paint(Driver *driver, Ramp ramp, Vec3 place)
{
    Rect cell = ui_shade_cell(widget_rect(driver, "Shades"), 32, PALETTE_SIZE, (uint8_t)RAMP_SHADE(ramp, 6));
    click_at(driver, cell.left + 2, cell.top + 2, BUTTON_LEFT);
    driver->modifiers = KEY_SHIFT;
    click_place(driver, place);
    driver->modifiers = 0;
}

static void write_a_condition(Driver *driver)
{
    draw(driver, vec3(4288, 256, WALL_Z), vec3(4416, 384, WALL_Z), 0, "sign");
    press_key(driver, KEY_F3);
    paint(driver, RAMP_RED, vec3(4352, 320, WALL_Z - GRID));
    look_at_screen(driver, "color");
    click(driver, "OKAY");
    press_key(driver, KEY_F4);
    press_key(driver, KEY_F2);
    type_text(driver, "PRINT (\"Look behind you.\",messages)");
    look_at_screen(driver, "condition");
    press_key(driver, KEY_SHIFT | KEY_ENTER);
}

static void give_it_an_ending(Driver *driver)
{
    choose_menu(driver, "GENERAL", "Screens");
    click(driver, "Screen Win");
    fill_field(driver, "Heading", "Rich at last!\n");
}

static void try_it(Driver *driver)
{
    press_key(driver, KEY_F5);
    let_pass(driver, 100);
    uint32_t in_text_window = screen_pixel(driver, 300, 454);
    let_pass(driver, 6000); /* for the reminder of the keys to go, which must not have covered it */
    assert_int_equal(screen_pixel(driver, 300, 454), in_text_window);
    send_event(driver, (Event){ EVENT_KEY_DOWN, .key = KEY_UP, .physical = KEY_UP });
    let_pass(driver, 160);
    send_event(driver, (Event){ EVENT_KEY_UP, .key = KEY_UP, .physical = KEY_UP });
    click_at(driver, 570, 260, BUTTON_RIGHT);
    let_pass(driver, 200);
    look_at_screen(driver, "test");
    press_key(driver, KEY_F1);
}

static void give_it_away(Driver *driver, Folder *folder)
{
    press_key(driver, KEY_CTRL | 'S');
    fill_field(driver, "File name", folder_path(folder, "vault"));
    press_key(driver, KEY_ENTER);
    choose_menu(driver, "FILE", "Make");
    type_text(driver, "The vault\n");
    press_key(driver, KEY_ENTER);
    press_key(driver, KEY_ENTER);
}

static bool shows_text(Playing *playing)
{
    const Instrument *window = playing->world.instruments.items;
    bool inked = false;
    for (int x = 0; x < 16; x++)
        inked |= playing_pixel(playing, window->rect.left + x, window->rect.top) == window->ink;
    return inked;
}

static void play_it(World world)
{
    Playing *playing = playing_of(world);
    playing_run(playing, "3 end");
    assert_false(shows_text(playing));
    assert_int_equal(playing_variable(playing, 12), 0); /* not crushed by the floor */
    playing_run(playing, "1-4 key O\n5-14 key J\n15 right 160 90\n16-25 key H\n25 end");
    assert_true(shows_text(playing));

    assert_contains(playing_run(playing, "1-40 key O\n40 end"), "sound=29");
    assert_true(playing_eye(playing).z <= WALL_Z);
    assert_contains(playing_run(playing, "1-40 key K\n41-42 key O\n43-56 key J\n56 end"), "sound=23");
    assert_contains(playing_run(playing, "1-11 key H\n12-70 key O\n70 end"), "sound=30");
    static uint8_t ending[SCREEN_PIXELS];
    assert_string_equal(playing->world.win_screen.heading, "Rich at last!");
    title_screen_paint(&playing->world.win_screen, playing_font(), ending);
    game_paint(playing->game, MOMENT_LATEST, false, playing->screen);
    assert_memory_equal(playing->screen, ending, SCREEN_PIXELS);
    playing_free(playing);
}

TEST(the_tutorial_makes_a_game_that_is_won_only_with_the_key)
{
    Folder folder = folder_new();
    Driver *driver = driver_new(NULL);
    editor_welcome(driver->editor);
    look_at_screen(driver, "first-start");
    build_a_room(driver);
    make_it_two(driver);
    add_a_door_a_key_and_a_prize(driver);
    write_a_condition(driver);
    give_it_an_ending(driver);
    try_it(driver);
    give_it_away(driver, &folder);
    assert_int_equal(file_exists(folder_path(&folder, "vault.html")), make_available(MAKE_PAGE, NULL));

    World world = world_from_file(folder_path(&folder, "vault.vrw"));
    Problems problems = { 0 };
    check_design(&world, &problems);
    check_layout(&world, &problems);
    assert_int_equal(problems.count, 0);
    play_it(world);
    driver_free(driver);
    folder_remove(&folder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_tutorial_makes_a_game_that_is_won_only_with_the_key),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
