/* The screen in windows of many sizes, its panes, and the plan beside the view. */
#include "support/yard_world.h"

#include <stdio.h>

static Rect side_rect(Driver *driver, Side side)
{
    screen_pixel(driver, 0, 0);
    return driver->editor->shell.layout.sides[side];
}

TEST(the_screen_fills_each_usual_display_with_nothing_cut_off)
{
    static const struct {
        int32_t width, height, scale;
        bool panes;
    } displays[] = { { 640, 480, 1, false },
                     { 1280, 720, 1, true },
                     { 1366, 768, 1, true },
                     { 1920, 1080, 1, true },
                     { 3840, 2160, 2, true } };
    for (int i = 0; i < COUNT_OF(displays); i++) {
        Driver *driver = yard_open();
        ScreenFit fit = resize_window(driver, displays[i].width, displays[i].height);
        assert_int_equal(fit.place.width, displays[i].width);
        assert_int_equal(fit.place.height, displays[i].height);
        assert_int_equal(fit.width * displays[i].scale, displays[i].width);
        assert_int_equal(has_widget(driver, "Outline"), displays[i].panes);
        char name[32];
        for (int32_t id = YARD_LINE; id >= YARD_CRATE; id--) {
            select_object(&driver->editor->document, id);
            snprintf(name, sizeof name, "size-%d", displays[i].width);
            look_at_screen(driver, name);
        }
        static const char *const panels[] = { "EDIT", "COLOR", "ATTRIBUTES", "CREATE" };
        for (int panel = 0; panel < COUNT_OF(panels); panel++) {
            click(driver, panels[panel]);
            snprintf(name, sizeof name, "size-%d-%s", displays[i].width, panels[panel]);
            look_at_screen(driver, name);
            press_key(driver, KEY_ESC);
        }
        driver_free(driver);
    }
}

TEST(a_small_window_or_the_preference_gives_the_classic_screen_between_bars)
{
    Driver *driver = yard_open();
    ScreenFit fit = resize_window(driver, 600, 300);
    assert_int_equal(fit.width, DISPLAY_WIDTH);
    assert_int_equal(fit.place.width, 400);
    resize_window(driver, 1920, 1080);
    choose_menu(driver, "GENERAL", "Preferences");
    click(driver, "Classic screen");
    click(driver, "OKAY");
    fit = resize_window(driver, 1920, 1080);
    assert_int_equal(fit.width, DISPLAY_WIDTH);
    assert_int_equal(fit.place.left, 240);
    assert_false(has_widget(driver, "Outline"));
    driver_free(driver);
}

TEST(plus_and_minus_change_the_scale_as_far_as_the_window_allows)
{
    static const struct {
        int32_t key, width;
    } steps[] = { { KEY_CTRL | '=', 960 },
                  { KEY_CTRL | '+', 960 },
                  { KEY_CTRL | '-', 1921 },
                  { KEY_CTRL | '-', 1921 },
                  { KEY_CTRL | KEY_SHIFT | '=', 960 } };
    Driver *driver = yard_open();
    resize_window(driver, 1921, 1080);
    for (int i = 0; i < COUNT_OF(steps); i++) {
        press_key(driver, steps[i].key);
        assert_int_equal(resize_window(driver, 1921, 1080).width, steps[i].width);
    }
    driver_free(driver);
}

TEST(where_only_one_column_fits_it_is_the_one_last_asked_for)
{
    Driver *driver = yard_open();
    resize_window(driver, 1024, 768);
    assert_true(side_rect(driver, SIDE_INSPECTOR).width && !side_rect(driver, SIDE_OUTLINER).width);
    choose_menu(driver, "TOOLS", "Outliner");
    assert_true(!side_rect(driver, SIDE_INSPECTOR).width && side_rect(driver, SIDE_OUTLINER).width);
    driver_free(driver);
}

TEST(the_window_and_its_panes_are_remembered)
{
    Folder folder = folder_new();
    Driver *driver = driver_open(NULL, folder_path(&folder, ""));
    resize_window(driver, 1500, 900);
    point_at_widget(driver, "OUTLINER edge");
    drag_to(driver, 398, 300, BUTTON_LEFT);
    click(driver, "Close INSPECTOR");
    driver_free(driver);

    driver = driver_open(NULL, folder_path(&folder, ""));
    assert_int_equal(editor_last_window(driver->editor).width, 1500);
    assert_int_equal(editor_last_window(driver->editor).height, 900);
    resize_window(driver, 1500, 900);
    assert_int_equal(side_rect(driver, SIDE_OUTLINER).width, 400);
    assert_int_equal(side_rect(driver, SIDE_INSPECTOR).width, 0);
    driver_free(driver);
    folder_remove(&folder);
}

static void point_in_plan(Driver *driver, Vec3 place)
{
    Rect rect = widget_rect(driver, "Plan");
    OrthoView plan = driver->editor->viewport.plan;
    point_at(driver, rect.left + rect.width / 2 + (place.x - plan.pose.eye.x) * rect.width / plan.across,
             rect.top + rect.height / 2 - (place.z - plan.pose.eye.z) * rect.width / plan.across);
}

TEST(the_plan_and_the_view_both_select_drag_and_draw)
{
    Driver *driver = yard_open();
    resize_window(driver, 1920, 1080);
    choose_menu(driver, "TOOLS", "Plan beside view");
    Pose pose = driver->editor->viewport.camera.pose;
    point_in_plan(driver, vec3(3936, 0, 4192));
    int32_t x = driver->x, y = driver->y;
    point_in_plan(driver, vec3(3936 - 256, 0, 4192 + 128));
    memory_swap(&x, &driver->x, sizeof x);
    memory_swap(&y, &driver->y, sizeof y);
    drag_to(driver, x, y, BUTTON_LEFT);
    assert_vec3(object_numbered(driver, YARD_CRATE)->pos, 3584, 0, 4224);
    look_at_screen(driver, "plan-beside");

    int32_t across = driver->editor->viewport.plan.across;
    send_event(driver, (Event){ .type = EVENT_WHEEL, .dy = 1 });
    assert_true(driver->editor->viewport.plan.across < across);
    assert_memory_equal(&pose, &driver->editor->viewport.camera.pose, sizeof pose);
    assert_int_equal(driver->editor->viewport.camera.ortho.across, 0);

    point_at_place(driver, vec3(4700, 200, 5120));
    click_at(driver, driver->x, driver->y, BUTTON_LEFT);
    assert_int_equal(selected_object(&driver->editor->document)->id, YARD_HUT);

    press_key(driver, 'B');
    point_in_plan(driver, vec3(4352, 0, 3584));
    drag_to(driver, driver->x + 40, driver->y - 40, BUTTON_LEFT);
    press_key(driver, KEY_ENTER);
    assert_vec3(object_numbered(driver, YARD_LINE + 1)->pos, 4352, 0, 3584);
    driver_free(driver);
}

TEST(a_height_that_is_pulled_beyond_the_view_ends_with_a_click_there)
{
    Driver *driver = yard_open();
    resize_window(driver, 1280, 720);
    press_key(driver, 'B');
    point_at_place(driver, vec3(4096, 0, 3840));
    drag_to(driver, driver->x + 60, driver->y - 12, BUTTON_LEFT);
    point_at_widget(driver, "OBJECT");
    assert_false(has_widget(driver, "Create object"));
    click_at(driver, driver->x, driver->y, BUTTON_LEFT);
    assert_true(object_numbered(driver, YARD_LINE + 1)->size.y > 4 * GRID);
    driver_free(driver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_screen_fills_each_usual_display_with_nothing_cut_off),
        cmocka_unit_test(a_small_window_or_the_preference_gives_the_classic_screen_between_bars),
        cmocka_unit_test(plus_and_minus_change_the_scale_as_far_as_the_window_allows),
        cmocka_unit_test(where_only_one_column_fits_it_is_the_one_last_asked_for),
        cmocka_unit_test(the_window_and_its_panes_are_remembered),
        cmocka_unit_test(the_plan_and_the_view_both_select_drag_and_draw),
        cmocka_unit_test(a_height_that_is_pulled_beyond_the_view_ends_with_a_click_there),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
