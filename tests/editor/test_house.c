/* A house in a minute: from a new world to a walk through its door, by input events alone. */
#include "support/editor_driver.h"
#include "vrstudio/game/compose.h"

enum { MOST_GESTURES = 30 };

typedef struct {
    Driver *driver;
    int gestures; /* clicks, drags and keys; moving the pointer is free */
} Builder;

static void key(Builder *builder, int32_t shortcut)
{
    press_key(builder->driver, shortcut);
    builder->gestures++;
}

static void click_place(Builder *builder, Vec3 place, const char *picture)
{
    Driver *driver = builder->driver;
    point_at_place(driver, place);
    look_at_screen(driver, picture);
    click_at(driver, driver->x, driver->y, BUTTON_LEFT);
    builder->gestures++;
}

static void drag(Builder *builder, Vec3 from, Vec3 to, const char *picture)
{
    point_at_place(builder->driver, from);
    hold_button(builder->driver, BUTTON_LEFT);
    point_at_place(builder->driver, to);
    look_at_screen(builder->driver, picture);
    release_button(builder->driver, BUTTON_LEFT);
    builder->gestures++;
}

static void build_room(Builder *builder)
{
    key(builder, 'B');
    drag(builder, vec3(4608, 0, 6400), vec3(3584, 0, 5632), "house-base");
    click_place(builder, vec3(3584, 448, 5632), "house-height");
    key(builder, 'O');
    click_place(builder, vec3(4000, 256, 5632), "house-hollow");
    key(builder, 'K');
    drag(builder, vec3(4224, 192, 5632), vec3(4480, 384, 5632), "house-window");
    builder->driver->modifiers = KEY_SHIFT;
    builder->gestures++;
    drag(builder, vec3(3904, 10, 5632), vec3(4096, 384, 5632), "house-door");
    builder->driver->modifiers = 0;
}

static void build_roof(Builder *builder)
{
    key(builder, '7');
    key(builder, 'B');
    key(builder, KEY_SPACE);
    drag(builder, vec3(3600, 512, 6384), vec3(4608, 512, 5632), "house-plan");
    click_place(builder, vec3(4608, 512, 5824), "house-roof");
    key(builder, KEY_SPACE);
    key(builder, '7');
}

static void link_to_new_area(Builder *builder)
{
    choose_menu(builder->driver, "AREA", "Create area");
    builder->gestures++;
    drag(builder, vec3(3904, 0, 5120), vec3(4096, 0, 5120), "house-far-door");
    click_place(builder, vec3(4096, 320, 5120), "house-far-height");
    key(builder, KEY_CTRL | 'K');
    click_place(builder, vec3(4000, 200, 5120), "house-link-first");
    click_place(builder, vec3(4000, 200, 5632), "house-link-second");
}

static int objects_at(const Area *area, Vec3 point)
{
    int count = 0;
    ARRAY_EACH (const Object, object, &area->objects)
        count += box_contains(object_box(object), (Box){ point, point });
    return count;
}

static void walk_into(Driver *driver, Key arrow, int32_t area)
{
    const Game *game = session_game(driver->editor->test);
    send_event(driver, (Event){ EVENT_KEY_DOWN, .key = arrow, .physical = arrow });
    for (int frames = 0; frames < 200 && game_overlay(game).area->id != area; frames++)
        let_pass(driver, 40);
    send_event(driver, (Event){ EVENT_KEY_UP, .key = arrow, .physical = arrow });
    let_pass(driver, 500);
    assert_int_equal(game_overlay(game).area->id, area);
}

TEST(thirty_gestures_build_a_roofed_room_whose_door_leads_to_another_area)
{
    Builder builder = { .driver = driver_new(NULL) };
    Driver *driver = builder.driver;
    build_room(&builder);
    build_roof(&builder);
    link_to_new_area(&builder);
    look_at_screen(driver, "house");
    const Area *area = world_area(driver->world, 1);
    assert_int_equal(objects_at(area, vec3(4100, 250, 6000)), 0); /* the room */
    assert_int_equal(objects_at(area, vec3(4350, 300, 5660)), 0); /* the window */
    assert_int_equal(objects_at(area, vec3(4350, 100, 5660)), 1); /* the wall under it */
    assert_int_equal(objects_at(area, vec3(4000, 200, 5660)), 1); /* the door */
    assert_int_equal(objects_at(area, vec3(4100, 480, 6000)), 1); /* the ceiling */
    const Object *roof = &area->objects.items[area->objects.count - 1];
    assert_int_equal(roof->type, OBJECT_PYRAMID);
    assert_vec3(roof->pos, 3584, 512, 5632);
    assert_vec3(roof->size, 1024, 256, 768);

    key(&builder, KEY_F5);
    walk_into(driver, KEY_UP, 2);
    assert_in_range(builder.gestures + 1, 1, MOST_GESTURES);
    walk_into(driver, KEY_DOWN, 1);
    driver_free(driver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(thirty_gestures_build_a_roofed_room_whose_door_leads_to_another_area),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
