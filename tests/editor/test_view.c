#include "../../src/editor/document/document.h"
#include "../../src/editor/document/history.h"
#include "../../src/editor/document/selection.h"
#include "../../src/editor/viewport/handles.h"
#include "../../src/editor/viewport/viewport.h"
#include "support/yard_world.h"

static const Vec3 crate_front = { .axis = { 3880, 40, 4096 } };
static const Vec3 walls_front = { .axis = { 4900, 300, 5120 } };

static void click_place(Driver *driver, Vec3 place)
{
    point_at_place(driver, place);
    click_at(driver, driver->x, driver->y, BUTTON_LEFT);
}

static int32_t selected(Driver *driver)
{
    return selection_has_objects(&driver->editor->document) ? selected_object(&driver->editor->document)->id
                                                            : 0;
}

static void drag_by(Driver *driver, Vec3 from, Vec3 step)
{
    ViewPixel to;
    point_at_place(driver, from);
    require(view_project(&driver->editor->viewport, vec3_add(from, step), &to));
    drag_to(driver, to.x, to.y, BUTTON_LEFT);
}

static Vec3 handle(Driver *driver, HandleKind kind, Axis axis)
{
    Handles handles = handles_find(&driver->editor->viewport);
    int i = 0;
    while (i < handles.count &&
           (handles.items[i].kind != kind || direction_axis(handles.items[i].side) != axis))
        i++;
    require(i < handles.count);
    Vec3 point = handles.items[i].point;
    ARRAY_FREE(&handles);
    return point;
}

TEST(a_click_selects_shift_adds_and_the_sky_clears)
{
    Driver *driver = yard_open();
    look_at_screen(driver, "outlines");
    click_place(driver, crate_front);
    assert_int_equal(selected(driver), YARD_CRATE);
    point_at_widget(driver, "OBJECT");
    point_at_widget(driver, "Edit object");
    look_at_screen(driver, "main-screen");
    driver->modifiers = KEY_SHIFT;
    click_place(driver, walls_front);
    assert_int_equal(driver->editor->document.selection.objects.count, 2);
    click_place(driver, crate_front);
    assert_int_equal(driver->editor->document.selection.objects.count, 1);
    driver->modifiers = 0;
    click_at(driver, 320, 30, BUTTON_LEFT);
    assert_int_equal(selected(driver), 0);
    assert_false(document_is_unsaved(&driver->editor->document));
    driver_free(driver);
}

TEST(a_click_takes_the_group_and_a_double_click_the_member)
{
    Driver *driver = yard_open();
    click_place(driver, walls_front);
    assert_int_equal(selected(driver), YARD_HUT);
    double_click(driver);
    assert_int_equal(selected(driver), YARD_WALLS);
    driver_free(driver);
}

TEST(what_is_only_an_outline_or_a_line_can_be_picked)
{
    static const struct {
        int32_t id;
        Vec3 at;
    } things[] = {
        { YARD_SENSOR, { .axis = { 3072, 320, 4864 } } },
        { YARD_HIDDEN, { .axis = { 3580, 128, 5504 } } },
        { YARD_GLASS, { .axis = { 3300, 64, 4096 } } },
        { YARD_LINE, { .axis = { 5384, 400, 4864 } } },
    };
    Driver *driver = yard_open();
    for (int i = 0; i < COUNT_OF(things); i++) {
        click_place(driver, things[i].at);
        assert_int_equal(selected(driver), things[i].id);
    }
    click_place(driver, vec3(4608, 150, 4160));
    assert_true(driver->editor->document.selection.on_entrance);
    assert_int_equal(driver->editor->document.selection.entrance, 2);
    driver_free(driver);
}

TEST(only_listed_globals_show_and_they_are_not_changed_from_here)
{
    Driver *driver = yard_open();
    click_place(driver, vec3(2176, 500, 7040));
    assert_int_equal(selected(driver), 0);
    assert_contains(driver->editor->shell.notice, "global object 1");
    click_place(driver, vec3(4096, 600, 3584));
    assert_string_equal(driver->editor->shell.notice, "");
    driver_free(driver);
}

TEST(each_arm_moves_along_its_axis_on_the_grid_as_one_step)
{
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        Driver *driver = yard_open();
        Vec3 expected = object_numbered(driver, YARD_CRATE)->pos;
        expected.axis[axis] += 192;
        click_place(driver, crate_front);
        drag_by(driver, handle(driver, HANDLE_MOVE, axis), vec3_towards(direction_along(axis, true), 200));
        assert_vec3(object_numbered(driver, YARD_CRATE)->pos, expected.x, expected.y, expected.z);
        press_key(driver, KEY_CTRL | 'Z');
        assert_false(document_is_unsaved(&driver->editor->document));
        driver_free(driver);
    }
}

TEST(a_knob_stretches_its_side_and_stops_short_of_nothing)
{
    Driver *driver = yard_open();
    click_place(driver, crate_front);
    drag_by(driver, handle(driver, HANDLE_STRETCH, AXIS_Y), vec3(0, 130, 0));
    assert_vec3(object_numbered(driver, YARD_CRATE)->size, 192, 320, 192);
    drag_by(driver, handle(driver, HANDLE_STRETCH, AXIS_Y), vec3(0, -400, 0));
    assert_vec3(object_numbered(driver, YARD_CRATE)->size, 192, 64, 192);
    assert_vec3(object_numbered(driver, YARD_CRATE)->pos, 3840, 0, 4096);
    driver_free(driver);
}

TEST(a_group_and_an_entrance_slide_over_the_ground)
{
    Driver *driver = yard_open();
    drag_by(driver, vec3(4500, 8, 5120), vec3(-320, 0, -640));
    assert_vec3(object_numbered(driver, YARD_WALLS)->pos, 4032, 0, 4480);
    assert_vec3(object_numbered(driver, YARD_ROOF)->pos, 3968, 448, 4416);
    drag_by(driver, vec3(4608, 8, 4112), vec3(128, 0, 0));
    assert_vec3(area_entrance(document_area(&driver->editor->document), 2)->pos, 4736, 0, 4160);
    driver_free(driver);
}

TEST(what_stands_on_a_floor_is_dragged_up_onto_a_higher_one_and_down_again)
{
    Driver *driver = driver_new("vrstudio: 1\nareas:\n- id: 1\n"
                                "  entrances: [{id: 1, pos: [4096, 640, 2560], rot: [25, 0, 0]}]\n"
                                "  objects:\n"
                                "  - {id: 1, type: cuboid, pos: [4096, 0, 3584], size: [1024, 64, 1024]}\n"
                                "  - {id: 2, type: cuboid, pos: [3584, 0, 4096], size: [256, 256, 256]}\n");
    for (int32_t way = 1; way >= -1; way -= 2) {
        press_key(driver, KEY_ESC);
        point_at_place(driver, vec3_add(object_numbered(driver, 2)->pos, vec3(128, 32, 0)));
        drag_to(driver, driver->x + way * 200, driver->y, BUTTON_LEFT);
        assert_int_equal(object_numbered(driver, 2)->pos.y, way > 0 ? 64 : 0);
    }
    driver_free(driver);
}

TEST(a_drag_stops_at_the_edge_of_the_area)
{
    Driver *driver = yard_open();
    click_place(driver, crate_front);
    drag_by(driver, handle(driver, HANDLE_MOVE, AXIS_Y), vec3(0, -300, 0));
    assert_false(document_is_unsaved(&driver->editor->document));
    assert_int_equal(open_dialogs(driver), 0);
    driver_free(driver);
}

TEST(esc_or_losing_the_window_puts_a_drag_back_and_other_keys_wait)
{
    Driver *driver = yard_open();
    for (int by_key = 0; by_key < 2; by_key++) {
        point_at_place(driver, crate_front);
        hold_button(driver, BUTTON_LEFT);
        point_at(driver, driver->x + 120, driver->y);
        press_key(driver, KEY_DELETE);
        assert_true(object_numbered(driver, YARD_CRATE)->pos.x > 3840);
        look_at_screen(driver, "dragging");
        send_event(driver, (Event){ by_key ? EVENT_KEY_DOWN : EVENT_FOCUS_LOST, .key = KEY_ESC });
        release_button(driver, BUTTON_LEFT);
        assert_int_equal(object_numbered(driver, YARD_CRATE)->pos.x, 3840);
        assert_false(document_can_undo(&driver->editor->document));
    }
    driver_free(driver);
}

TEST(excl_leaves_only_the_selection_and_highl_outlines_it)
{
    Driver *driver = yard_open();
    click_place(driver, crate_front);
    point_at_place(driver, handle(driver, HANDLE_MOVE, AXIS_Y));
    int32_t x = driver->x, y = driver->y;
    uint32_t knob = screen_pixel(driver, x, y);
    click(driver, "HIGHL");
    uint32_t ground = screen_pixel(driver, x, y);
    click(driver, "EXCL");
    assert_int_equal(knob, COLOR_YELLOW);
    assert_int_not_equal(ground, knob);
    assert_int_equal(screen_pixel(driver, x, y), 0xFF000000U);
    click_place(driver, walls_front);
    assert_int_equal(selected(driver), 0);
    driver_free(driver);
}

TEST(an_idle_editor_asks_for_no_time_and_no_picture)
{
    Driver *driver = yard_open();
    press_key(driver, 'W');
    assert_true(editor_needs_drawing(driver->editor));
    screen_pixel(driver, 0, 0);
    let_pass(driver, 1000);
    assert_false(editor_needs_drawing(driver->editor));
    assert_int_equal(editor_rest(driver->editor), EDITOR_IDLE);
    driver_free(driver);
}

static int white_pixels(Driver *driver)
{
    Rect rect = view_rect(&driver->editor->viewport);
    int count = 0;
    driver->editor->shell.stale = true;
    for (int at = 0; at < rect.width * rect.height; at++)
        count += screen_pixel(driver, rect.left + at % rect.width, rect.top + at / rect.width) == COLOR_WHITE;
    return count;
}

TEST(a_thousand_selected_objects_are_outlined_much_as_a_few_hundred_are)
{
    Driver *driver = yard_open();
    Document *document = &driver->editor->document;
    Numbers ids = { 0 };
    for (int32_t i = 0; i < 1000; i++) {
        Object object = object_blank(OBJECT_CUBOID, 1000 + i);
        /* Those after the first 400 are out of sight. */
        object.pos = i < 400 ? vec3(3000 + i % 20 * 100, i / 20 * 60, 4800) : vec3(i, 0, 0);
        object.size = vec3(64, 40, 64);
        ARRAY_PUSH(&driver->world->areas.items[0].objects, object);
        ARRAY_PUSH(&ids, object.id);
    }
    document->revision++;
    select_objects(document, &(Numbers){ ids.items, 400, 400 });
    int by_lines = white_pixels(driver);
    look_at_screen(driver, "hundreds_selected");
    select_objects(document, &ids);
    assert_true(by_lines > 2000);
    assert_in_range(white_pixels(driver), by_lines * 3 / 4, by_lines * 5 / 4);
    look_at_screen(driver, "thousand_selected");
    ARRAY_FREE(&ids);
    driver_free(driver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_click_selects_shift_adds_and_the_sky_clears),
        cmocka_unit_test(a_click_takes_the_group_and_a_double_click_the_member),
        cmocka_unit_test(what_is_only_an_outline_or_a_line_can_be_picked),
        cmocka_unit_test(only_listed_globals_show_and_they_are_not_changed_from_here),
        cmocka_unit_test(each_arm_moves_along_its_axis_on_the_grid_as_one_step),
        cmocka_unit_test(a_knob_stretches_its_side_and_stops_short_of_nothing),
        cmocka_unit_test(a_group_and_an_entrance_slide_over_the_ground),
        cmocka_unit_test(what_stands_on_a_floor_is_dragged_up_onto_a_higher_one_and_down_again),
        cmocka_unit_test(a_drag_stops_at_the_edge_of_the_area),
        cmocka_unit_test(esc_or_losing_the_window_puts_a_drag_back_and_other_keys_wait),
        cmocka_unit_test(excl_leaves_only_the_selection_and_highl_outlines_it),
        cmocka_unit_test(an_idle_editor_asks_for_no_time_and_no_picture),
        cmocka_unit_test(a_thousand_selected_objects_are_outlined_much_as_a_few_hundred_are),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
