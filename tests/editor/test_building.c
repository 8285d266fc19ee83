/* Draw, Repeat, the clipboard, Link doorway and Preview. */
#include "../../src/editor/document/document.h"
#include "../../src/editor/document/history.h"
#include "../../src/editor/document/selection.h"
#include "../../src/editor/menus/commands.h"
#include "../../src/editor/viewport/camera.h"
#include "support/yard_world.h"

#include <string.h>

static const Vec3 crate_front = { .axis = { 3936, 96, 4096 } };
static const Vec3 hut_front = { .axis = { 4900, 256, 5120 } };

static void click_place(Driver *driver, Vec3 place)
{
    point_at_place(driver, place);
    click_at(driver, driver->x, driver->y, BUTTON_LEFT);
}

static void drag_between(Driver *driver, Vec3 from, Vec3 to)
{
    point_at_place(driver, from);
    hold_button(driver, BUTTON_LEFT);
    point_at_place(driver, to);
    release_button(driver, BUTTON_LEFT);
}

static const Object *last_object(const Driver *driver)
{
    const Area *area = document_area(&driver->editor->document);
    return &area->objects.items[area->objects.count - 1];
}

TEST(what_is_drawn_on_a_wall_stands_out_from_it_or_lies_flat_on_it)
{
    Driver *driver = yard_open();
    press_key(driver, 'B');
    drag_between(driver, vec3(4864, 256, 5120), vec3(5056, 384, 5120));
    press_key(driver, KEY_ENTER);
    assert_int_equal(last_object(driver)->type, OBJECT_CUBOID);
    assert_vec3(last_object(driver)->pos, 4864, 256, 5056);
    assert_vec3(last_object(driver)->size, 192, 128, 64);

    drag_between(driver, vec3(4416, 256, 5120), vec3(4544, 384, 5120));
    click_place(driver, vec3(4000, 0, 5120));
    assert_int_equal(last_object(driver)->type, OBJECT_RECTANGLE);
    assert_vec3(last_object(driver)->pos, 4416, 256, 5120);
    assert_int_equal(driver->editor->document.history.done, 2);
    driver_free(driver);
}

TEST(every_tool_says_what_to_do_and_esc_leaves_it_with_nothing_changed)
{
    static const int32_t keys[] = {
        'B', 'O', 'K', KEY_SHIFT | 'R', KEY_CTRL | 'K', KEY_F6, KEY_SHIFT | 'B', KEY_CTRL | 'V', '9'
    };
    Driver *driver = yard_open();
    select_object(&driver->editor->document, YARD_CRATE);
    press_key(driver, KEY_CTRL | 'C');
    point_at_place(driver, hut_front);
    for (int i = 0; i < COUNT_OF(keys); i++) {
        press_key(driver, keys[i]);
        look_at_screen(driver, command_for_key(&(Event){ EVENT_KEY_DOWN, .key = keys[i] })->name);
        assert_contains(driver->editor->shell.ui.hint, "Esc leaves");
        assert_in_range(strlen(driver->editor->shell.ui.hint), 1, 105);
        press_key(driver, KEY_ESC);
        assert_null(driver->editor->shell.tool.view);
        assert_true(selection_has_objects(&driver->editor->document));
    }
    assert_false(document_is_unsaved(&driver->editor->document));
    driver_free(driver);
}

TEST(esc_in_the_middle_of_a_drag_makes_nothing)
{
    Driver *driver = yard_open();
    for (const char *key = "BK"; *key; key++) {
        press_key(driver, *key);
        point_at_place(driver, hut_front);
        hold_button(driver, BUTTON_LEFT);
        point_at_place(driver, vec3(4480, 64, 5120));
        press_key(driver, KEY_ESC);
        release_button(driver, BUTTON_LEFT);
        click_at(driver, driver->x, driver->y, BUTTON_LEFT);
        assert_false(document_is_unsaved(&driver->editor->document));
    }
    driver_free(driver);
}

TEST(repeat_makes_stairs_in_one_step_and_each_copy_works_by_itself)
{
    Driver *driver = yard_open();
    select_object(&driver->editor->document, YARD_CRATE);
    press_key(driver, KEY_SHIFT | 'R');
    send_event(driver, (Event){ EVENT_TEXT, .text = "R" });
    assert_string_equal(driver->editor->shell.ui.layers.items[0].typing.text, "4");
    type_text(driver, "3\t0\t64\t192");
    look_at_screen(driver, "repeat");
    press_key(driver, KEY_ENTER);
    assert_int_equal(driver->editor->viewport.camera.vehicle, VEHICLE_FLY1);
    assert_int_equal(document_area(&driver->editor->document)->objects.count, YARD_LINE + 3);
    assert_vec3(last_object(driver)->pos, 3840, 192, 4672);
    assert_contains(last_object(driver)->fcl, "INVIS (12)");
    assert_int_equal(driver->editor->document.history.done, 1);
    driver_free(driver);
}

TEST(dragging_takes_the_last_copy_along_and_copies_outside_the_area_are_refused)
{
    Driver *driver = yard_open();
    select_object(&driver->editor->document, YARD_CRATE);
    press_key(driver, KEY_SHIFT | 'R');
    driver->modifiers = KEY_SHIFT;
    drag_between(driver, vec3(4608, 0, 4096), vec3(4608, 512, 4096));
    driver->modifiers = 0;
    fill_field(driver, "Copies", "99\n");
    assert_contains(open_message(driver), "no room");
    press_key(driver, KEY_ENTER);
    assert_false(document_is_unsaved(&driver->editor->document));
    fill_field(driver, "Copies", "2\n");
    assert_vec3(last_object(driver)->pos, 3840 + 2 * 192, 256, 4096);
    driver_free(driver);
}

static const char counter[] =
    "vrstudio: 1\nconditions: [{fcl: 'ADDVAR (1,V30)'}]\nareas:\n- id: 1\n  objects:\n"
    "  - {id: 5, type: cuboid, pos: [64, 64, 64], size: [128, 64, 128], fcl: 'SETVAR (0,V30)'}\n- id: 2\n";

TEST(what_is_cut_is_pasted_in_another_area_with_its_variables)
{
    Driver *driver = driver_new(counter);
    select_object(&driver->editor->document, 5);
    press_key(driver, KEY_CTRL | 'X');
    assert_int_equal(document_area(&driver->editor->document)->objects.count, 0);
    camera_go(&driver->editor->viewport, 2, NULL);
    press_key(driver, KEY_CTRL | 'V');
    press_key(driver, KEY_ENTER);
    assert_vec3(last_object(driver)->pos, 64, 64, 64);
    assert_string_equal(last_object(driver)->fcl, "SETVAR (0,V30)");
    driver_free(driver);
}

TEST(another_editor_pastes_it_where_it_is_clicked_with_unused_variables)
{
    Driver *source = driver_new(counter);
    Driver *driver = yard_open();
    select_object(&source->editor->document, 5);
    press_key(source, KEY_CTRL | 'C');
    string_replace(&driver->fake->clipboard, source->fake->clipboard);
    press_key(driver, KEY_CTRL | 'V');
    click_place(driver, vec3(4352, 0, 3840));
    assert_vec3(last_object(driver)->pos, 4288, 0, 3776);
    assert_string_equal(last_object(driver)->fcl, "SETVAR (0,V32)");

    string_replace(&driver->fake->clipboard, "a shopping list");
    press_key(driver, KEY_CTRL | 'V');
    assert_contains(driver->editor->shell.notice, "no objects");
    driver_free(source);
    driver_free(driver);
}

/* The door of area 2 has a step before it, and is seen from -X. */
static const char two_rooms[] =
    "vrstudio: 1\nareas:\n- id: 1\n  entrances: [{id: 1, pos: [4096, 0, 2560]}]\n  objects:\n"
    "  - {id: 2, type: rectangle, pos: [3840, 0, 4096], size: [192, 384, 0], fcl: 'SOUND (3)'}\n"
    "  - {id: 3, type: cuboid, pos: [4352, 0, 4096], size: [192, 384, 64]}\n"
    "  - {id: 4, type: cuboid, pos: [4352, 0, 3968], size: [192, 128, 128]}\n"
    "- id: 2\n  entrances: [{id: 1, pos: [512, 0, 1024], rot: [0, 90, 0]}]\n  objects:\n"
    "  - {id: 2, type: cuboid, pos: [2048, 128, 896], size: [64, 384, 256]}\n"
    "  - {id: 3, type: cuboid, pos: [1792, 0, 896], size: [320, 128, 256]}\n";

static void link_rooms(Driver *driver)
{
    camera_go(&driver->editor->viewport, 1, NULL);
    press_key(driver, KEY_CTRL | 'K');
    click_place(driver, crate_front);
    click_place(driver, vec3(2048, 320, 1024));
}

TEST(linked_doors_get_entrances_that_face_away_and_stand_clear_and_keep_their_conditions)
{
    Driver *driver = driver_new(two_rooms);
    link_rooms(driver);
    const Area *first = world_area(driver->world, 1), *second = world_area(driver->world, 2);
    assert_vec3(area_entrance(first, 2)->pos, 3936, 0, 3968);
    assert_vec3(area_entrance(first, 2)->rot, 0, 180, 0);
    assert_vec3(area_entrance(second, 2)->pos, 1920, 128, 1024);
    assert_vec3(area_entrance(second, 2)->rot, 0, 270, 0);
    assert_string_equal(area_object(first, 2)->fcl, "SOUND (3)\nIF TOUCHED? THEN GOTO (From_area_1,2) ENDIF");
    assert_string_equal(area_object(second, 2)->fcl, "IF TOUCHED? THEN GOTO (From_area_2,1) ENDIF");
    assert_int_equal(driver->editor->document.history.done, 1);

    link_rooms(driver);
    assert_string_equal(area_object(first, 2)->fcl, "SOUND (3)\nIF TOUCHED? THEN GOTO (From_area_1,2) ENDIF");
    assert_int_equal(second->entrances.count, 2);
    driver_free(driver);
}

TEST(a_door_with_no_room_before_it_is_not_taken)
{
    Driver *driver = driver_new(two_rooms);
    press_key(driver, KEY_CTRL | 'K');
    click_place(driver, vec3(4448, 320, 4096));
    assert_int_equal(document_area(&driver->editor->document)->id, 1);
    driver_free(driver);
}

static uint32_t pixel_at(Driver *driver, Vec3 place)
{
    point_at_place(driver, place);
    return screen_pixel(driver, driver->x, driver->y);
}

TEST(preview_triggers_the_animator_draws_its_path_and_leaves_the_world_alone)
{
    Driver *driver = driver_new(
        "vrstudio: 1\ntitle_screen: {heading: Wait}\ninitial_condition: 1\nconditions: [{fcl: 'SETVAR "
        "(64,V40)'}, {fcl: ENDGAME}]\nareas:\n"
        "- id: 1\n  entrances: [{id: 1, pos: [4096, 0, 2560]}]\n  objects:\n"
        "  - {id: 2, type: cuboid, pos: [3584, 64, 4096], size: [128, 128, 128], moveable: true}\n  "
        "animators:\n"
        "  - {id: 1, fcl: 'WAITTRIG'}\n"
        "  - {id: 2, fcl: 'INCLUDE (2) WAITTRIG LOOP (12) MOVE (V40,0,0) AGAIN'}\n");
    press_key(driver, KEY_SHIFT | 'G'); /* so that the ground is one colour */
    Vec3 start = vec3(3648, 170, 4096), end = vec3(3648 + 768, 170, 4096), way = vec3(4000, 128, 4160);
    uint32_t body = pixel_at(driver, start), background = pixel_at(driver, end);
    select_object(&driver->editor->document, 2);
    press_key(driver, KEY_F6);
    screen_pixel(driver, 0, 0);
    assert_in_range(editor_rest(driver->editor), 0, 20); /* no event is needed to set it going */
    let_pass(driver, 1500);
    look_at_screen(driver, "preview");
    assert_int_equal(pixel_at(driver, start), background);
    assert_int_equal(pixel_at(driver, end), body);
    assert_int_equal(pixel_at(driver, way), COLOR_YELLOW);
    assert_false(document_is_unsaved(&driver->editor->document));

    press_key(driver, KEY_CTRL | 'D');
    let_pass(driver, 50);
    assert_null(driver->editor->shell.tool.view);
    assert_int_equal(pixel_at(driver, start), body);
    driver_free(driver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_is_drawn_on_a_wall_stands_out_from_it_or_lies_flat_on_it),
        cmocka_unit_test(every_tool_says_what_to_do_and_esc_leaves_it_with_nothing_changed),
        cmocka_unit_test(esc_in_the_middle_of_a_drag_makes_nothing),
        cmocka_unit_test(repeat_makes_stairs_in_one_step_and_each_copy_works_by_itself),
        cmocka_unit_test(dragging_takes_the_last_copy_along_and_copies_outside_the_area_are_refused),
        cmocka_unit_test(what_is_cut_is_pasted_in_another_area_with_its_variables),
        cmocka_unit_test(another_editor_pastes_it_where_it_is_clicked_with_unused_variables),
        cmocka_unit_test(linked_doors_get_entrances_that_face_away_and_stand_clear_and_keep_their_conditions),
        cmocka_unit_test(a_door_with_no_room_before_it_is_not_taken),
        cmocka_unit_test(preview_triggers_the_animator_draws_its_path_and_leaves_the_world_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
