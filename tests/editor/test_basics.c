/* What any editor is expected to do: select all, scale, say what was undone, and keep the view as it was
 * left. */
#include "../../src/editor/viewport/handles.h"
#include "../../src/editor/viewport/pick.h"
#include "../../src/editor/viewport/placement.h"
#include "support/yard_world.h"

#include <string.h>

static const Object *last_object(const Driver *driver)
{
    const Area *area = document_area(&driver->editor->document);
    return &area->objects.items[area->objects.count - 1];
}

static void select_two(Driver *driver, int32_t first, int32_t second)
{
    select_object(&driver->editor->document, first);
    select_toggle(&driver->editor->document, second);
}

static const char *fcl_of(Driver *driver, int32_t id)
{
    return string_or_empty(object_numbered(driver, id)->fcl);
}

TEST(select_all_takes_groups_whole_and_leaves_the_floor_and_what_is_locked)
{
    Driver *driver = yard_open();
    select_object(&driver->editor->document, YARD_GLASS);
    press_key(driver, KEY_SHIFT | 'L');
    press_key(driver, KEY_CTRL | 'A');
    static const int32_t expected[] = { YARD_CRATE, YARD_HUT, YARD_SENSOR, YARD_HIDDEN, YARD_LINE };
    const Numbers *selected = &driver->editor->document.selection.objects;
    assert_int_equal(selected->count, COUNT_OF(expected));
    assert_memory_equal(selected->items, expected, sizeof expected);
    driver_free(driver);
}

TEST(a_duplicated_area_works_on_itself_and_other_scripts_still_mean_the_original)
{
    Driver *driver = driver_new(
        "vrstudio: 2\nconditions: [{fcl: VIS (gate)}]\nareas:\n- id: 1\n  name: Yard\n"
        "  entrances: [{id: 1, pos: [4000, 0, 3000]}]\n  animators: [{id: 1, fcl: 'VIS (2,1)'}]\n  objects:\n"
        "  - {id: 2, type: cuboid, name: Gate, pos: [0, 0, 0], size: [64, 64, 64],\n"
        "     fcl: 'INVIS (gate) VIS (gate,yard) GOTO (1,1) GOTO (1,2)'}\n"
        "- {id: 2, entrances: [{id: 1, pos: [0, 0, 0]}]}\n");
    char *before = saved_text(driver);
    choose_menu(driver, "AREA", "Duplicate area");
    const Area *copy = document_area(&driver->editor->document);
    assert_int_equal(copy->id, 3);
    assert_string_equal(copy->name, "Yard 3");
    assert_string_equal(fcl_of(driver, 2), "INVIS (gate) VIS (gate,3) GOTO (1,3) GOTO (1,2)");
    assert_string_equal(copy->animators.items[0].fcl, "VIS (2,3)");
    assert_string_equal(driver->world->conditions.items[0].fcl, "VIS (gate,Yard)");
    press_key(driver, KEY_CTRL | 'Z');
    assert_string_equal(driver->editor->shell.notice, "Undid adding area 3 (Yard 3)");
    assert_saved_as(driver, before);
    driver_free(driver);
}

TEST(scale_keeps_the_proportions_and_the_level_and_refuses_what_the_area_cannot_hold)
{
    Driver *driver = yard_open();
    select_object(&driver->editor->document, YARD_HUT);
    press_key(driver, KEY_SHIFT | 'Z');
    type_text(driver, "5000\n");
    assert_contains(open_message(driver), "no room");
    press_key(driver, KEY_ENTER);
    fill_field(driver, "Percent", "50");
    look_at_screen(driver, "scale");
    press_key(driver, KEY_ENTER);
    assert_vec3(object_numbered(driver, YARD_WALLS)->size, 384, 224, 320);
    assert_vec3(object_numbered(driver, YARD_ROOF)->size, 448, 160, 384);
    assert_vec3(object_numbered(driver, YARD_ROOF)->pos, 4480, 224, 5248);
    assert_int_equal(driver->editor->document.history.done, 1);

    press_key(driver, KEY_SHIFT | 'Z');
    type_text(driver, "300");
    press_key(driver, KEY_ESC);
    assert_vec3(object_numbered(driver, YARD_WALLS)->size, 384, 224, 320);
    driver_free(driver);
}

TEST(shift_makes_a_knob_scale_in_proportion)
{
    Driver *driver = yard_open();
    select_object(&driver->editor->document, YARD_CRATE);
    point_at_place(driver, vec3(3936, 320, 4192));
    int32_t x = driver->x, y = driver->y;
    point_at_place(driver, vec3(3936, 192, 4192));
    driver->modifiers = KEY_SHIFT;
    drag_to(driver, x, y, BUTTON_LEFT);
    assert_vec3(object_numbered(driver, YARD_CRATE)->size, 320, 320, 320);
    assert_vec3(object_numbered(driver, YARD_CRATE)->pos, 3776, 0, 4032);
    driver_free(driver);
}

static void assert_undoes(Driver *driver, const char *what)
{
    press_key(driver, KEY_CTRL | 'Z');
    assert_memory_equal(driver->editor->shell.notice, "Undid ", 6);
    assert_string_equal(driver->editor->shell.notice + 6, what);
    press_key(driver, KEY_CTRL | 'Y');
    assert_memory_equal(driver->editor->shell.notice, "Redid ", 6);
    assert_string_equal(driver->editor->shell.notice + 6, what);
}

static void set_attribute(Driver *driver, const char *label, const char *text)
{
    press_key(driver, KEY_F2);
    fill_field(driver, label, text);
    click(driver, "OKAY");
}

TEST(undo_and_redo_say_what_they_have_done)
{
    Driver *driver = yard_open();
    select_object(&driver->editor->document, YARD_CRATE);
    set_attribute(driver, "Position X", "64");
    assert_undoes(driver, "moving cuboid 2 (Crate)");
    set_attribute(driver, "Size X", "64");
    assert_undoes(driver, "reshaping cuboid 2 (Crate)");
    set_attribute(driver, "Name", "Box");
    assert_undoes(driver, "renaming cuboid 2 (Box)");
    press_key(driver, KEY_F4);
    type_text(driver, " WAIT");
    press_key(driver, KEY_SHIFT | KEY_ENTER);
    assert_undoes(driver, "editing the script of cuboid 2 (Box)");
    select_object(&driver->editor->document, YARD_HUT);
    set_attribute(driver, "Position Y", "64");
    assert_undoes(driver, "moving cuboid 3 (Walls) and more");
    select_object(&driver->editor->document, YARD_LINE);
    press_key(driver, KEY_DELETE);
    assert_undoes(driver, "deleting line 9");
    driver_free(driver);
}

static bool shows_grid(Driver *driver)
{
    point_at_place(driver, vec3(4352, 0, 3712));
    for (int32_t x = driver->x - 3; x <= driver->x + 3; x++)
        if (screen_pixel(driver, x, driver->y) == COLOR_GREEN)
            return true;
    return false;
}

TEST(the_grid_stays_among_objects_until_it_is_turned_off_and_then_stays_off)
{
    Folder folder = folder_new();
    Driver *driver = yard_open();
    assert_true(shows_grid(driver));
    look_at_screen(driver, "grid");
    press_key(driver, KEY_SHIFT | 'G');
    assert_false(shows_grid(driver));
    driver_free(driver);
    for (int run = 0; run < 2; run++) {
        driver = driver_open(NULL, folder_path(&folder, ""));
        resize_window(driver, 1280, 720);
        assert_int_equal(driver->editor->shell.arrangement.grid, run == 0);
        press_key(driver, KEY_SHIFT | 'G');
        driver_free(driver);
    }
    folder_remove(&folder);
}

TEST(the_plan_opens_as_it_was_left_and_moves_only_to_show_the_selection)
{
    Driver *driver = yard_open();
    const OrthoView *ortho = &driver->editor->viewport.camera.ortho;
    press_key(driver, '7');
    point_at_place(driver, vec3(3936, 0, 4192));
    send_event(driver, (Event){ .type = EVENT_WHEEL, .dy = 5 });
    OrthoView left = *ortho;
    press_key(driver, '7');
    press_key(driver, '7');
    assert_memory_equal(ortho, &left, sizeof left);
    press_key(driver, '7');
    select_object(&driver->editor->document, YARD_LINE);
    press_key(driver, '7');
    assert_int_equal(ortho->across, left.across);
    assert_vec3(ortho->pose.eye, 5376, 320, 4864);
    driver_free(driver);
}

TEST(attributes_change_all_that_is_selected_and_only_in_what_was_typed)
{
    Driver *driver = yard_open();
    select_two(driver, YARD_CRATE, YARD_HIDDEN);
    press_key(driver, KEY_F2);
    click(driver, "Animated");
    click(driver, "Lets animators by");
    click(driver, "Walked through");
    fill_field(driver, "Position Y", "128");
    fill_field(driver, "Hint", "Push");
    look_at_screen(driver, "attributes-of-several");
    click(driver, "OKAY");
    const Object *crate = object_numbered(driver, YARD_CRATE), *hidden = object_numbered(driver, YARD_HIDDEN);
    assert_true(crate->moveable && hidden->moveable && hidden->invisible && !crate->invisible);
    assert_true(crate->yields && hidden->yields && crate->passable && hidden->passable);
    assert_vec3(crate->pos, 3840, 128, 4096);
    assert_vec3(hidden->pos, 3456, 128, 5504);
    assert_vec3(hidden->size, 256, 256, 256);
    assert_string_equal(crate->name, "Crate");
    assert_string_equal(crate->hint, "Push");
    assert_string_equal(hidden->hint, "Push");
    assert_int_equal(driver->editor->document.selection.objects.count, 2);
    assert_int_equal(driver->editor->document.history.done, 1);
    driver_free(driver);
}

TEST(a_condition_is_typed_into_all_that_is_selected_and_unlike_ones_are_replaced_only_on_request)
{
    for (int in_pane = 0; in_pane < 2; in_pane++) {
        Driver *driver = yard_open();
        if (in_pane)
            resize_window(driver, 1280, 720);
        select_two(driver, YARD_GLASS, YARD_HUT);
        press_key(driver, KEY_F4);
        type_text(driver, "INVIS (SELF)");
        look_at_screen(driver, "condition-of-several");
        press_key(driver, KEY_SHIFT | KEY_ENTER);
        assert_string_equal(fcl_of(driver, YARD_GLASS), "INVIS (SELF)");
        assert_string_equal(fcl_of(driver, YARD_HUT), "INVIS (SELF)");
        assert_string_equal(fcl_of(driver, YARD_WALLS), "");
        assert_int_equal(driver->editor->document.history.done, 1);

        for (int to_all = 0; to_all < 2; to_all++) {
            select_two(driver, YARD_CRATE, YARD_GLASS);
            press_key(driver, KEY_F4);
            click(driver, to_all ? "GIVE TO ALL" : "THAT ALONE");
            type_text(driver, " WAIT");
            press_key(driver, KEY_SHIFT | KEY_ENTER);
            assert_string_equal(fcl_of(driver, YARD_CRATE),
                                to_all ? "INVIS (SELF) WAIT WAIT" : "IF SHOT? THEN INVIS (2) ENDIF");
        }
        assert_string_equal(fcl_of(driver, YARD_GLASS), "INVIS (SELF) WAIT WAIT");
        driver_free(driver);
    }
}

TEST(a_base_at_the_top_of_the_plan_can_be_pulled_to_a_walls_height_and_the_keys_go_further)
{
    Driver *driver = driver_new(NULL);
    press_key(driver, '7');
    press_key(driver, 'B');
    Rect view = widget_rect(driver, "View");
    point_at(driver, 40, 200);
    drag_to(driver, 120, view.top + 10, BUTTON_LEFT);
    point_at(driver, 120, 0);
    assert_false(has_widget(driver, "Preferences"));
    click_at(driver, driver->x, driver->y, BUTTON_LEFT);
    assert_in_range(last_object(driver)->size.y, 640, 1024);

    point_at(driver, 400, 200);
    drag_to(driver, 480, 100, BUTTON_LEFT);
    for (const char *key = "---++++-"; *key; key++)
        press_key(driver, *key);
    press_key(driver, KEY_ENTER);
    assert_int_equal(last_object(driver)->size.y, 3 * GRID);
    driver_free(driver);
}

TEST(repeat_opens_in_its_first_field_every_time)
{
    Driver *driver = yard_open();
    for (int time = 1; time <= 2; time++) {
        select_object(&driver->editor->document, YARD_CRATE);
        press_key(driver, KEY_SHIFT | 'R');
        type_text(driver, "2\t0\t0\t256\n");
        assert_int_equal(document_area(&driver->editor->document)->objects.count, YARD_LINE + 2 * time);
        assert_vec3(last_object(driver)->pos, 3840, 0, 4608);
    }
    driver_free(driver);
}

TEST(a_thin_object_is_dragged_by_its_middle_and_still_has_its_knobs)
{
    for (int in_plan = 0; in_plan < 2; in_plan++) {
        Driver *driver =
            driver_new("vrstudio: 1\nareas:\n- id: 1\n  entrances: [{id: 1, pos: [4096, 0, 2048]}]\n"
                       "  objects: [{id: 2, type: cuboid, pos: [3904, 0, 4096], size: [384, 512, 32]}]\n");
        select_object(&driver->editor->document, 2);
        if (in_plan)
            press_key(driver, '7');
        Handles handles = handles_find(&driver->editor->viewport);
        int across_its_thickness = 0;
        ARRAY_EACH (const Handle, handle, &handles)
            across_its_thickness += handle->kind == HANDLE_STRETCH && direction_axis(handle->side) == AXIS_Z;
        ARRAY_FREE(&handles);
        assert_true(!in_plan || across_its_thickness == 2);
        point_at_place(driver, vec3(4096, 256, 4112));
        look_at_screen(driver, "thin");
        drag_to(driver, driver->x + 60, driver->y, BUTTON_LEFT);
        assert_vec3(object_numbered(driver, 2)->size, 384, 512, 32);
        assert_true(object_numbered(driver, 2)->pos.x > 3904);
        driver_free(driver);
    }
}

/* The room is 896 across inside, on a floor 64 thick. */
TEST(indoors_a_new_thing_lands_in_the_room_and_in_sight_whichever_way_the_designer_looks)
{
    static const Vec3 sizes[] = { { { 64, 64, 64 } }, { { 256, 256, 256 } }, { { 512, 384, 64 } } };
    const Box inside = { vec3(3648, 64, 3648), vec3(4544, 704, 4544) };
    Driver *driver =
        driver_new("vrstudio: 1\nareas:\n- id: 1\n  entrances: [{id: 1, pos: [4096, 0, 3840]}]\n"
                   "  objects: [{id: 2, type: cuboid, pos: [3584, 0, 3584], size: [1024, 768, 1024]}]\n");
    select_object(&driver->editor->document, 2);
    press_key(driver, 'O');
    press_key(driver, KEY_ENTER);
    Viewport *viewport = &driver->editor->viewport;
    for (int32_t yaw = 0; yaw < 360; yaw += 15)
        for (int i = 0; i < COUNT_OF(sizes); i++) {
            Viewpoint facing = { .yaw = angle_from_degrees(yaw) };
            Vec3 eye = vec3_sub(vec3(4096, 354, 4096), viewpoint_step(&facing, vec3(0, 0, 300)));
            camera_fly_to(viewport, (Pose){ eye, vec3(0, yaw, 0) });
            Box box = placement_in_view(viewport, sizes[i]);
            assert_true(box_contains(inside, box));
            assert_true(view_has_in_sight(viewport, box));
        }
    driver_free(driver);
}

TEST(the_words_of_a_sign_that_is_cut_stay_on_its_largest_piece)
{
    Driver *driver = driver_new(
        "vrstudio: 2\nareas:\n- id: 1\n  entrances: [{id: 1, pos: [4096, 0, 3072]}]\n"
        "  objects: [{id: 2, type: rectangle, pos: [3584, 0, 4096], size: [1024, 512, 0], text: Inn}]\n");
    press_key(driver, 'K');
    point_at_place(driver, vec3(3840, 384, 4096));
    int32_t x = driver->x, y = driver->y;
    point_at_place(driver, vec3(3712, 128, 4096));
    drag_to(driver, x, y, BUTTON_LEFT);
    const Area *area = document_area(&driver->editor->document);
    assert_int_equal(area->objects.count, 5);
    ARRAY_EACH (const Object, piece, &area->objects)
        assert_string_equal(piece->text, piece->size.x == 768 ? "Inn" : "");
    driver_free(driver);
}

TEST(a_number_that_may_be_almost_anything_shows_no_range)
{
    Driver *driver = yard_open();
    resize_window(driver, 1280, 720);
    select_object(&driver->editor->document, YARD_CRATE);
    point_at_widget(driver, "Position X");
    screen_pixel(driver, 0, 0);
    assert_null(strstr(driver->editor->shell.ui.hint, "32767"));
    assert_contains(driver->editor->shell.ui.hint, "Position");
    driver_free(driver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(select_all_takes_groups_whole_and_leaves_the_floor_and_what_is_locked),
        cmocka_unit_test(a_duplicated_area_works_on_itself_and_other_scripts_still_mean_the_original),
        cmocka_unit_test(scale_keeps_the_proportions_and_the_level_and_refuses_what_the_area_cannot_hold),
        cmocka_unit_test(shift_makes_a_knob_scale_in_proportion),
        cmocka_unit_test(undo_and_redo_say_what_they_have_done),
        cmocka_unit_test(the_grid_stays_among_objects_until_it_is_turned_off_and_then_stays_off),
        cmocka_unit_test(the_plan_opens_as_it_was_left_and_moves_only_to_show_the_selection),
        cmocka_unit_test(attributes_change_all_that_is_selected_and_only_in_what_was_typed),
        cmocka_unit_test(
            a_condition_is_typed_into_all_that_is_selected_and_unlike_ones_are_replaced_only_on_request),
        cmocka_unit_test(
            a_base_at_the_top_of_the_plan_can_be_pulled_to_a_walls_height_and_the_keys_go_further),
        cmocka_unit_test(repeat_opens_in_its_first_field_every_time),
        cmocka_unit_test(a_thin_object_is_dragged_by_its_middle_and_still_has_its_knobs),
        cmocka_unit_test(indoors_a_new_thing_lands_in_the_room_and_in_sight_whichever_way_the_designer_looks),
        cmocka_unit_test(the_words_of_a_sign_that_is_cut_stay_on_its_largest_piece),
        cmocka_unit_test(a_number_that_may_be_almost_anything_shows_no_range),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
