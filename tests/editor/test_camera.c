#include "../../src/editor/document/selection.h"
#include "../../src/editor/menus/commands.h"
#include "../../src/editor/viewport/camera.h"
#include "../../src/editor/viewport/pick.h"
#include "../../src/editor/viewport/placement.h"
#include "support/yard_world.h"

static Pose pose_of(Driver *driver)
{
    return driver->editor->viewport.camera.pose;
}

static void set_vehicle(Driver *driver, Vehicle vehicle)
{
    while (driver->editor->viewport.camera.vehicle != vehicle)
        click(driver, "MODE");
}

TEST(each_arrow_takes_the_step_of_its_button_and_its_key_the_left_one)
{
    static const struct {
        const char *command;
        Direction way;
        bool turns;
    } arrows[] = {
        { "move.forward", PLUS_Z, false },   { "move.back", MINUS_Z, false },
        { "move.left", MINUS_X, false },     { "move.right", PLUS_X, false },
        { "move.rise", PLUS_Y, false },      { "move.fall", MINUS_Y, false },
        { "move.turn_left", MINUS_Y, true }, { "move.turn_right", PLUS_Y, true },
        { "look.up", MINUS_X, true },        { "look.down", PLUS_X, true },
        { "look.roll_left", PLUS_Z, true },  { "look.roll_right", MINUS_Z, true },
    };
    Driver *driver =
        driver_new("vrstudio: 1\nareas: [{id: 1, entrances: [{id: 1, pos: [4000, 3000, 4000]}]}]");
    const Preferences *preferences = &driver->editor->shell.preferences;
    for (int i = 0; i < COUNT_OF(arrows); i++) {
        const Command *command = command_named(arrows[i].command);
        const int32_t *steps = arrows[i].turns ? preferences->angle_step : preferences->move_step;
        press_key(driver, KEY_CTRL | 'R');
        Pose expected = pose_of(driver);
        click(driver, command->label);
        click_at(driver, driver->x, driver->y, BUTTON_RIGHT);
        press_key(driver, command->key);
        int32_t *value =
            &(arrows[i].turns ? &expected.rot : &expected.eye)->axis[direction_axis(arrows[i].way)];
        *value += direction_sign(arrows[i].way) * (2 * steps[0] + steps[1]);
        *value = arrows[i].turns ? floor_mod(*value, 360) : *value;
        assert_memory_equal(&driver->editor->viewport.camera.pose, &expected, sizeof expected);
    }
    driver_free(driver);
}

TEST(an_arrow_repeats_while_held_and_fine_steps_are_one_unit)
{
    Driver *driver = driver_new(NULL);
    click(driver, "STEP");
    point_at_widget(driver, "Forward");
    hold_button(driver, BUTTON_LEFT);
    assert_int_equal(pose_of(driver).eye.z, 4001);
    let_pass(driver, 1000);
    release_button(driver, BUTTON_LEFT);
    int32_t reached = pose_of(driver).eye.z;
    assert_in_range(reached, 4010, 4025);
    let_pass(driver, 1000);
    assert_int_equal(pose_of(driver).eye.z, reached);
    driver_free(driver);
}

TEST(a_u_turn_and_the_eye_icon_set_the_view_right)
{
    Driver *driver = yard_open();
    click(driver, "Tilt left");
    click(driver, "U-turn");
    click(driver, "Look level");
    assert_vec3(pose_of(driver).rot, 0, 180, 0);
    driver_free(driver);
}

TEST(walking_falls_to_the_floor_crouches_and_is_stopped_by_a_wall)
{
    Driver *driver = yard_open();
    press_key(driver, KEY_SHIFT | 'V');
    assert_int_equal(driver->editor->viewport.camera.vehicle, VEHICLE_WALK);
    assert_int_equal(pose_of(driver).eye.y, 290);
    for (int i = 0; i < 20; i++)
        press_key(driver, 'F');
    assert_int_equal(pose_of(driver).eye.y, 74);
    driver->editor->viewport.camera.pose.eye.x = 4800;
    for (int i = 0; i < 200; i++)
        press_key(driver, KEY_UP);
    assert_in_range(pose_of(driver).eye.z, 5000, 5119);
    driver_free(driver);
}

TEST(fly2_goes_where_it_looks_and_fly1_keeps_its_height)
{
    Driver *driver = yard_open();
    press_key(driver, KEY_UP);
    assert_int_equal(pose_of(driver).eye.y, 610);
    set_vehicle(driver, VEHICLE_FLY2);
    press_key(driver, KEY_UP);
    assert_true(pose_of(driver).eye.y < 610);
    driver_free(driver);
}

TEST(cameras_pass_through_things_and_remember_their_places)
{
    Driver *driver = yard_open();
    Pose start = pose_of(driver);
    set_vehicle(driver, VEHICLE_CAM1);
    for (int i = 0; i < 40; i++)
        press_key(driver, 'F');
    Pose underground = pose_of(driver);
    assert_true(underground.eye.y < 0);
    set_vehicle(driver, VEHICLE_CAM1 + 1);
    press_key(driver, 'U');
    click_at(driver, driver->x, driver->y, BUTTON_RIGHT);
    assert_memory_equal(&driver->editor->viewport.camera.pose, &underground, sizeof(Pose));
    click_at(driver, driver->x, driver->y, BUTTON_RIGHT);
    assert_memory_equal(&driver->editor->viewport.camera.pose, &start, sizeof(Pose));
    driver_free(driver);
}

TEST(each_lock_view_shows_its_face_and_turning_goes_round_the_object)
{
    static const char *const labels[DIRECTION_COUNT] = { "Lock left", "Lock right", "Lock below",
                                                         "Lock top",  "Lock front", "Lock back" };
    Driver *driver = yard_open();
    Rect view = widget_rect(driver, "View");
    Pick pick;
    select_object(&driver->editor->document, YARD_CRATE);
    for (Direction side = MINUS_X; side < DIRECTION_COUNT; side++) {
        click(driver, labels[side]);
        require(view_pick_face(&driver->editor->viewport, view.left + view.width / 2,
                               view.top + view.height / 2, &pick));
        assert_int_equal(ref_number(driver->world, pick.ref), YARD_CRATE);
        assert_int_equal(pick.face, side);
    }
    click(driver, "U-turn");
    require(view_pick_face(&driver->editor->viewport, view.left + view.width / 2, view.top + view.height / 2,
                           &pick));
    assert_int_equal(pick.face, MINUS_Z);
    driver_free(driver);
}

TEST(the_right_button_looks_and_the_wheel_and_wasd_fly)
{
    Driver *driver = driver_new(NULL);
    point_at(driver, 100, 150);
    drag_to(driver, 460, 150, BUTTON_RIGHT);
    assert_vec3(pose_of(driver).rot, 0, 90, 0);
    send_event(driver, (Event){ EVENT_WHEEL, .dy = 2 });
    assert_vec3(pose_of(driver).eye, 4256, 290, 4000);
    send_event(driver, (Event){ EVENT_KEY_DOWN, .key = 'Q', .physical = 'A' });
    let_pass(driver, 1000);
    assert_in_range(editor_rest(driver->editor), 0, 20);
    send_event(driver, (Event){ EVENT_KEY_UP, .key = 'Q', .physical = 'A' });
    let_pass(driver, 1000);
    assert_in_range(pose_of(driver).eye.z, 5100, 5400);
    assert_int_equal(pose_of(driver).eye.x, 4256);
    driver_free(driver);
}

TEST(choosing_an_object_that_is_out_of_sight_goes_to_look_at_it)
{
    Driver *driver = yard_open();
    press_key(driver, 'U');
    click(driver, "SELECT");
    click_row(driver, "Records", 1);
    click(driver, "OKAY");
    assert_true(
        view_has_in_sight(&driver->editor->viewport, object_box(object_numbered(driver, YARD_CRATE))));
    driver_free(driver);
}

TEST(walking_slides_along_a_turned_wall_and_goes_up_a_wedge)
{
    static const char *const shapes[] = {
        "cuboid, pos: [3000,0,4490], size: [2000,600,20], rot: [0,-45,0]",
        "wedge, pos: [3800,0,4200], size: [400,400,1600], front: +z, rot: [0,5,0]"
    };
    for (int i = 0; i < COUNT_OF(shapes); i++) {
        Text text = { 0 };
        text_print(&text,
                   "vrstudio: 2\nareas: [{id: 1, entrances: [{id: 1, pos: [4000,0,4000]}], "
                   "objects: [{id: 2, type: %s}]}]",
                   shapes[i]);
        Driver *driver = driver_new(text.items);
        press_key(driver, KEY_SHIFT | 'V');
        for (int steps = 0; steps < 200 && pose_of(driver).eye.z < 4800; steps++)
            press_key(driver, KEY_UP);
        Vec3 eye = pose_of(driver).eye;
        assert_in_range(eye.z, 4800, 4900);
        if (i)
            assert_in_range(eye.y - 290 - (eye.z - 4200) / 4 + 16, 0, 32);
        else
            assert_in_range(eye.x - (eye.z - 500), 10, 60);
        ARRAY_FREE(&text);
        driver_free(driver);
    }
}

TEST(something_small_is_put_on_the_ground_from_however_high_that_is_in_sight)
{
    for (int32_t height = 300; height <= 3000; height += 450)
        for (int32_t pitch = 15; pitch <= 90; pitch += 25) {
            Driver *driver = driver_new(BARE_WORLD);
            driver->editor->viewport.camera.pose = (Pose){ vec3(4000, height, 500), vec3(pitch, 0, 0) };
            Box box = placement_in_view(&driver->editor->viewport, vec3(64, 64, 64));
            assert_int_equal(box.min.y, 0);
            assert_true(view_has_in_sight(&driver->editor->viewport, box));
            driver_free(driver);
        }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_arrow_takes_the_step_of_its_button_and_its_key_the_left_one),
        cmocka_unit_test(an_arrow_repeats_while_held_and_fine_steps_are_one_unit),
        cmocka_unit_test(a_u_turn_and_the_eye_icon_set_the_view_right),
        cmocka_unit_test(walking_falls_to_the_floor_crouches_and_is_stopped_by_a_wall),
        cmocka_unit_test(fly2_goes_where_it_looks_and_fly1_keeps_its_height),
        cmocka_unit_test(cameras_pass_through_things_and_remember_their_places),
        cmocka_unit_test(each_lock_view_shows_its_face_and_turning_goes_round_the_object),
        cmocka_unit_test(the_right_button_looks_and_the_wheel_and_wasd_fly),
        cmocka_unit_test(choosing_an_object_that_is_out_of_sight_goes_to_look_at_it),
        cmocka_unit_test(walking_slides_along_a_turned_wall_and_goes_up_a_wedge),
        cmocka_unit_test(something_small_is_put_on_the_ground_from_however_high_that_is_in_sight),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
