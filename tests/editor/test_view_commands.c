/* Box select, Hide, Lock, Orbit, and the plan and side views. */
#include "../../src/editor/document/history.h"
#include "../../src/editor/document/selection.h"
#include "../../src/editor/viewport/camera.h"
#include "../../src/editor/viewport/viewport.h"
#include "support/yard_world.h"

static const Vec3 crate_front = { .axis = { 3936, 96, 4096 } };
static const Vec3 hut_front = { .axis = { 4900, 256, 5120 } };

static int32_t select_at(Driver *driver, Vec3 place)
{
    point_at_place(driver, place);
    click_at(driver, driver->x, driver->y, BUTTON_LEFT);
    return selection_has_objects(&driver->editor->document) ? selected_object(&driver->editor->document)->id
                                                            : 0;
}

static ViewPixel pixel_of(Driver *driver, Vec3 place)
{
    ViewPixel pixel;
    require(view_project(&driver->editor->viewport, place, &pixel));
    return pixel;
}

static void box_select(Driver *driver, Vec3 from, Vec3 to)
{
    choose_menu(driver, "TOOLS", "Box select");
    point_at_place(driver, from);
    hold_button(driver, BUTTON_LEFT);
    point_at_place(driver, to);
    look_at_screen(driver, "box-select");
    release_button(driver, BUTTON_LEFT);
}

TEST(a_box_selects_what_is_wholly_in_it_and_a_whole_group_as_one)
{
    Driver *driver = yard_open();
    const Numbers *selected = &driver->editor->document.selection.objects;
    box_select(driver, vec3(4200, 500, 5056), vec3(5250, -64, 5056));
    assert_int_equal(selected->count, 1);
    assert_int_equal(selected->items[0], YARD_WALLS);
    box_select(driver, vec3(4200, 800, 5056), vec3(5250, -64, 5056));
    assert_int_equal(selected->count, 1);
    assert_int_equal(selected->items[0], YARD_HUT);
    driver->modifiers = KEY_SHIFT;
    box_select(driver, vec3(3800, 250, 4096), vec3(4070, -30, 4096));
    assert_int_equal(selected->count, 2);
    assert_int_equal(selected->items[0], YARD_CRATE);
    assert_int_equal(selected->items[1], YARD_HUT);
    driver_free(driver);
}

TEST(a_hidden_object_is_not_drawn_picked_or_saved_as_such)
{
    Driver *driver = yard_open();
    point_at_place(driver, crate_front);
    uint32_t crate = screen_pixel(driver, driver->x, driver->y);
    select_at(driver, crate_front);
    press_key(driver, KEY_SHIFT | 'H');
    assert_int_not_equal(screen_pixel(driver, driver->x, driver->y), crate);
    assert_int_equal(select_at(driver, crate_front), YARD_FLOOR);
    press_key(driver, KEY_TAB);
    assert_int_equal(selected_object(&driver->editor->document)->id, YARD_WALLS);
    assert_false(document_is_unsaved(&driver->editor->document));
    press_key(driver, KEY_SHIFT | 'U');
    assert_int_equal(select_at(driver, crate_front), YARD_CRATE);
    driver_free(driver);
}

TEST(a_locked_object_is_not_selected_hollowed_or_dragged_with_its_group)
{
    Driver *driver = yard_open();
    select_object(&driver->editor->document, YARD_WALLS);
    press_key(driver, KEY_SHIFT | 'L');
    assert_int_equal(select_at(driver, hut_front), 0);
    assert_contains(driver->editor->shell.notice, "locked");
    assert_int_equal(select_at(driver, vec3(4736, 560, 5200)), YARD_ROOF);
    for (const char *key = "OK"; *key; key++) {
        press_key(driver, *key);
        point_at_place(driver, hut_front);
        drag_to(driver, driver->x - 40, driver->y + 30, BUTTON_LEFT);
    }
    assert_false(document_is_unsaved(&driver->editor->document));
    press_key(driver, KEY_ESC);
    select_object(&driver->editor->document, YARD_WALLS);
    press_key(driver, KEY_SHIFT | 'L');
    press_key(driver, KEY_ESC);
    assert_int_equal(select_at(driver, hut_front), YARD_HUT);
    driver_free(driver);
}

TEST(orbiting_keeps_the_selection_where_it_is_in_the_picture)
{
    Driver *driver = yard_open();
    Vec3 middle = vec3(3936, 96, 4192);
    select_at(driver, crate_front);
    ViewPixel before = pixel_of(driver, middle);
    drag_to(driver, driver->x + 180, driver->y + 80, BUTTON_MIDDLE);
    press_key(driver, '9');
    drag_to(driver, driver->x - 20, driver->y, BUTTON_LEFT);
    assert_vec3(driver->editor->viewport.camera.pose.rot, 30, 40, 0);
    ViewPixel after = pixel_of(driver, middle);
    assert_true(abs(after.x - before.x) <= 1 && abs(after.y - before.y) <= 1);
    assert_true(abs(after.depth - before.depth) <= 4 * FINE);
    driver_free(driver);
}

TEST(the_plan_and_side_views_have_no_perspective_and_leave_the_designer_in_place)
{
    Driver *driver = yard_open();
    Pose pose = driver->editor->viewport.camera.pose;
    press_key(driver, '7');
    look_at_screen(driver, "plan");
    ViewPixel low = pixel_of(driver, vec3(3000, 0, 3000)), high = pixel_of(driver, vec3(3000, 5000, 3000));
    assert_true(low.x == high.x && low.y == high.y);
    press_key(driver, '8');
    press_key(driver, KEY_RIGHT);
    press_key(driver, 'W');
    look_at_screen(driver, "side");
    ViewPixel near = pixel_of(driver, vec3(0, 500, 3000)), far = pixel_of(driver, vec3(8000, 500, 3000));
    assert_true(near.x == far.x && near.y == far.y);
    press_key(driver, KEY_ESC);
    assert_false(view_viewpoint(&driver->editor->viewport).lens.parallel);
    assert_memory_equal(&driver->editor->viewport.camera.pose, &pose, sizeof pose);
    driver_free(driver);
}

TEST(in_the_plan_what_is_under_the_pointer_stays_there_through_zooms_pans_and_drags)
{
    Driver *driver = yard_open();
    Vec3 lid = vec3(3870, 192, 4130);
    select_object(&driver->editor->document, YARD_CRATE);
    press_key(driver, '7');
    point_at_place(driver, lid);
    send_event(driver, (Event){ EVENT_WHEEL, .dy = 4 });
    drag_to(driver, driver->x - 100, driver->y + 40, BUTTON_RIGHT);
    ViewPixel at = pixel_of(driver, lid);
    assert_true(abs(at.x - driver->x) <= 3 && abs(at.y - driver->y) <= 3);
    at = pixel_of(driver, vec3_add(lid, vec3(256, 0, 128)));
    drag_to(driver, at.x, at.y, BUTTON_LEFT);
    look_at_screen(driver, "plan-drag");
    assert_vec3(object_numbered(driver, YARD_CRATE)->pos, 4096, 0, 4224);
    driver_free(driver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_box_selects_what_is_wholly_in_it_and_a_whole_group_as_one),
        cmocka_unit_test(a_hidden_object_is_not_drawn_picked_or_saved_as_such),
        cmocka_unit_test(a_locked_object_is_not_selected_hollowed_or_dragged_with_its_group),
        cmocka_unit_test(orbiting_keeps_the_selection_where_it_is_in_the_picture),
        cmocka_unit_test(the_plan_and_side_views_have_no_perspective_and_leave_the_designer_in_place),
        cmocka_unit_test(in_the_plan_what_is_under_the_pointer_stays_there_through_zooms_pans_and_drags),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
