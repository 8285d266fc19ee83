#include "../../src/editor/document/document.h"
#include "../../src/editor/document/history.h"
#include "../../src/editor/document/selection.h"
#include "../../src/editor/viewport/camera.h"
#include "../../src/editor/viewport/pick.h"
#include "support/yard_world.h"

static Driver *open_on(int32_t id)
{
    Driver *driver = yard_open();
    while (!selection_has_objects(&driver->editor->document) ||
           selected_object(&driver->editor->document)->id != id)
        press_key(driver, KEY_TAB);
    return driver;
}

static int object_count(Driver *driver)
{
    return document_area(&driver->editor->document)->objects.count;
}

static void check_new_object(Driver *driver, ObjectType type)
{
    const Object *object = selected_object(&driver->editor->document);
    require(object);
    assert_int_equal(object->type, type);
    assert_true(view_has_in_sight(&driver->editor->viewport, object_box(object)));
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++)
        assert_int_equal(object->pos.axis[axis] % GRID + object->size.axis[axis] % GRID, 0);
    assert_int_not_equal(object->shades[0], object->shades[1]);
}

TEST(each_primitive_appears_in_view_on_the_grid_and_shaded)
{
    Driver *driver = driver_new(NULL);
    for (ObjectType type = OBJECT_CUBOID; type <= OBJECT_SENSOR; type++) {
        click(driver, "CREATE");
        if (type == OBJECT_SENSOR)
            look_at_screen(driver, "create");
        click(driver, object_type_names[type]);
        check_new_object(driver, type);
        assert_int_equal(selected_object(&driver->editor->document)->id, 2 + type);
    }
    assert_int_equal(object_numbered(driver, 2)->pos.y, 0);
    assert_false(
        box_overlaps(object_box(object_numbered(driver, 2)), object_box(object_numbered(driver, 3))));
    look_at_screen(driver, "primitives");
    driver_free(driver);
}

TEST(a_new_object_is_in_view_wherever_the_designer_looks)
{
    Random random = { 7 };
    Driver *driver = yard_open();
    for (int round = 0; round < 200; round++) {
        Entrance anywhere = {
            .pos = vec3(random_between(&random, 300, 7900), random_between(&random, 0, 3000),
                        random_between(&random, 300, 4000)),
            .rot = vec3(random_between(&random, -90, 90), random_between(&random, 0, 359), 0)
        };
        camera_go(&driver->editor->viewport, 2, &anywhere);
        press_key(driver, KEY_INSERT);
        press_key(driver, '1');
        check_new_object(driver, OBJECT_CUBOID);
        press_key(driver, KEY_CTRL | 'Z');
    }
    driver_free(driver);
}

TEST(a_full_area_says_so_and_stays_as_it_is)
{
    Driver *driver = driver_new(NULL);
    for (int32_t id = 2; id <= MOST_OBJECTS; id++)
        ARRAY_PUSH(&driver->world->areas.items[0].objects, object_blank(OBJECT_CUBOID, id));
    press_key(driver, KEY_INSERT);
    press_key(driver, '1');
    assert_contains(open_message(driver), "full");
    press_key(driver, KEY_ENTER);
    press_key(driver, KEY_TAB);
    press_key(driver, KEY_CTRL | 'D');
    assert_contains(open_message(driver), "16000");
    assert_int_equal(object_count(driver), MOST_OBJECTS);
    assert_false(document_is_unsaved(&driver->editor->document));
    driver_free(driver);
}

TEST(the_edit_panel_moves_stretches_shrinks_turns_and_flips)
{
    Driver *driver = open_on(YARD_CRATE);
    const Object *crate = object_numbered(driver, YARD_CRATE);
    const Object before = *crate;
    click(driver, "EDIT");
    click(driver, "Move away");
    click(driver, "Stretch left");
    click(driver, "Shrink down");
    assert_vec3(crate->pos, 3776, 0, 4160);
    assert_vec3(crate->size, 256, 128, 192);
    look_at_screen(driver, "edit-panel");
    click(driver, "Turn left");
    assert_vec3(crate->size, 192, 128, 256);
    assert_int_equal(crate->shades[MINUS_X], before.shades[MINUS_Z]);
    click(driver, "Flip left");
    assert_int_equal(crate->shades[PLUS_X], before.shades[MINUS_Z]);
    click(driver, "UNDO");
    assert_false(document_is_unsaved(&driver->editor->document));
    click(driver, "OKAY");
    assert_true(has_widget(driver, "CREATE"));
    driver_free(driver);
}

TEST(the_panels_arrows_follow_the_view_and_its_keys_do_the_same)
{
    Driver *driver = open_on(YARD_CRATE);
    press_key(driver, '3');
    press_key(driver, KEY_ENTER);
    press_key(driver, KEY_PAGE_UP);
    press_key(driver, KEY_SHIFT | KEY_LEFT);
    assert_vec3(object_numbered(driver, YARD_CRATE)->pos, 3904, 0,
                4096 + driver->editor->shell.preferences.object_step[1]);
    press_key(driver, KEY_SHIFT | KEY_TAB);
    press_key(driver, 'T');
    press_key(driver, KEY_UP);
    assert_vec3(object_numbered(driver, YARD_CRATE)->size, 192, 193, 192);
    driver_free(driver);
}

TEST(point_moves_a_pyramids_tip_and_a_lines_ends)
{
    Driver *driver = open_on(YARD_ROOF);
    click(driver, "EDIT");
    click(driver, "Point right");
    click(driver, "NEXT");
    click(driver, "Point near");
    assert_memory_equal(object_numbered(driver, YARD_ROOF)->tip, ((int32_t[]){ 192, 320, 832, 384 }), 16);
    look_at_screen(driver, "points");
    click(driver, "SELECT");
    click_row(driver, "Records", YARD_LINE - 1);
    click(driver, "OKAY");
    click(driver, "Point left");
    assert_vec3(object_numbered(driver, YARD_LINE)->size, 64, 640, 0);
    click(driver, "UNDO");
    assert_vec3(object_numbered(driver, YARD_LINE)->size, 0, 640, 0);
    assert_int_equal(object_numbered(driver, YARD_ROOF)->tip[0], 192);
    driver_free(driver);
}

TEST(a_point_is_dragged_on_the_grid_as_one_step)
{
    Driver *driver = open_on(YARD_LINE);
    click(driver, "EDIT");
    click(driver, "NEXT");
    point_at_place(driver, vec3(5180, 520, 4864));
    int32_t x = driver->x, y = driver->y;
    point_at_place(driver, vec3(5376, 640, 4864));
    drag_to(driver, x, y, BUTTON_LEFT);
    assert_vec3(object_numbered(driver, YARD_LINE)->pos, 5184, 0, 4864);
    assert_vec3(object_numbered(driver, YARD_LINE)->points[1], 0, 512, 0);
    press_key(driver, KEY_CTRL | 'Z');
    assert_false(document_is_unsaved(&driver->editor->document));
    driver_free(driver);
}

TEST(a_held_arrow_is_one_step_and_a_refusal_says_why)
{
    Driver *driver = open_on(YARD_CRATE);
    click(driver, "EDIT");
    point_at_widget(driver, "Move up");
    hold_button(driver, BUTTON_LEFT);
    let_pass(driver, 1000);
    release_button(driver, BUTTON_LEFT);
    assert_true(object_numbered(driver, YARD_CRATE)->pos.y > 5 * GRID);
    press_key(driver, KEY_CTRL | 'Z');
    assert_false(document_is_unsaved(&driver->editor->document));
    click(driver, "Move down");
    assert_contains(open_message(driver), "would leave the area");
    assert_false(document_is_unsaved(&driver->editor->document));
    assert_true(document_can_redo(&driver->editor->document));
    driver_free(driver);
}

TEST(a_group_turns_copies_and_deletes_as_one)
{
    Driver *driver = open_on(YARD_HUT);
    int count = object_count(driver);
    press_key(driver, KEY_ENTER);
    click(driver, "Turn right");
    press_key(driver, KEY_ENTER);
    assert_vec3(vec3_sub(object_numbered(driver, YARD_WALLS)->pos, object_numbered(driver, YARD_ROOF)->pos),
                64, -448, 64);
    assert_vec3(object_numbered(driver, YARD_WALLS)->size, 640, 448, 768);
    click(driver, "COPY");
    assert_int_equal(object_count(driver), count + 3);
    assert_int_equal(selected_object(&driver->editor->document)->type, OBJECT_GROUP);
    click(driver, "DELETE");
    assert_int_equal(object_count(driver), count);
    assert_int_equal(object_numbered(driver, YARD_HUT)->members.count, 2);
    driver_free(driver);
}

TEST(a_copy_of_an_object_that_hides_itself_hides_itself)
{
    Driver *driver = driver_new("vrstudio: 1\nareas:\n- id: 1\n  objects:\n"
                                "  - {id: 1, type: cuboid, pos: [0, 0, 0], size: [8192, 0, 8192]}\n"
                                "  - {id: 2, type: cuboid, pos: [4096, 0, 5120], size: [200, 200, 200],\n"
                                "     fcl: 'IF SHOT? THEN INVIS (2) ENDIF'}\n");
    press_key(driver, KEY_SHIFT | KEY_TAB);
    choose_menu(driver, "OBJECT", "Copy");
    assert_string_equal(object_numbered(driver, 3)->fcl, "IF SHOT? THEN INVIS (3) ENDIF");
    assert_string_equal(object_numbered(driver, 2)->fcl, "IF SHOT? THEN INVIS (2) ENDIF");
    assert_vec3(object_numbered(driver, 3)->pos, 4352, 0, 5120);
    driver_free(driver);
}

TEST(deleting_a_member_takes_it_out_of_its_group_and_undo_selects_it_again)
{
    Driver *driver = open_on(YARD_ROOF);
    press_key(driver, KEY_DELETE);
    assert_int_equal(object_numbered(driver, YARD_HUT)->members.count, 1);
    assert_false(selection_has_objects(&driver->editor->document));
    press_key(driver, KEY_CTRL | 'Z');
    assert_int_equal(object_numbered(driver, YARD_HUT)->members.count, 2);
    assert_int_equal(selected_object(&driver->editor->document)->id, YARD_ROOF);
    driver_free(driver);
}

TEST(deleting_what_a_script_names_asks_and_its_number_is_not_reused)
{
    Driver *driver = open_on(YARD_CRATE);
    string_replace(&driver->world->areas.items[0].conditions.items[0].fcl, "VIS (2)");
    press_key(driver, KEY_DELETE);
    assert_contains(open_message(driver), "condition 1");
    click(driver, "DELETE");
    press_key(driver, KEY_INSERT);
    press_key(driver, '1');
    assert_int_equal(selected_object(&driver->editor->document)->id, YARD_LINE + 1);
    driver_free(driver);
}

TEST(attributes_types_a_name_a_place_and_a_size_that_the_tip_follows)
{
    Driver *driver = open_on(YARD_ROOF);
    click(driver, "ATTRIBUTES");
    fill_field(driver, "Name", "Крыша");
    fill_field(driver, "Size X", "448");
    fill_field(driver, "Position Y", "8000");
    click(driver, "Animated");
    look_at_screen(driver, "attributes");
    click(driver, "OKAY");
    assert_contains(open_message(driver), "would leave the area");
    press_key(driver, KEY_ENTER);
    fill_field(driver, "Position Y", "500");
    press_key(driver, KEY_ENTER);
    const Object *roof = object_numbered(driver, YARD_ROOF);
    assert_string_equal(roof->name, "Крыша");
    assert_vec3(roof->pos, 4288, 500, 5056);
    assert_int_equal(roof->tip[0], 64);
    assert_true(roof->moveable);
    driver_free(driver);
}

TEST(a_sensors_attributes_include_its_range_and_a_groups_reach_its_members)
{
    Driver *driver = open_on(YARD_SENSOR);
    press_key(driver, KEY_F2);
    fill_field(driver, "Range", "700");
    click(driver, "Effect shoot");
    look_at_screen(driver, "sensor");
    click(driver, "OKAY");
    assert_int_equal(object_numbered(driver, YARD_SENSOR)->range, 700);
    assert_int_equal(object_numbered(driver, YARD_SENSOR)->effect, SENSOR_SHOOTS);
    press_key(driver, KEY_SHIFT | KEY_TAB);
    press_key(driver, KEY_F2);
    fill_field(driver, "Position X", "288");
    click(driver, "Initial status invisible");
    click(driver, "OKAY");
    assert_int_equal(object_numbered(driver, YARD_WALLS)->pos.x, 352);
    assert_true(object_numbered(driver, YARD_ROOF)->invisible);
    assert_int_equal(object_numbered(driver, YARD_HUT)->type, OBJECT_GROUP);
    driver_free(driver);
}

TEST(the_current_status_is_no_change_to_the_world_and_reset_clears_it)
{
    Driver *driver = open_on(YARD_CRATE);
    point_at_place(driver, vec3(3880, 40, 4096));
    int32_t x = driver->x, y = driver->y;
    uint32_t shown = screen_pixel(driver, x, y);
    press_key(driver, KEY_F2);
    click(driver, "Status destroyed");
    click(driver, "OKAY");
    assert_int_not_equal(screen_pixel(driver, x, y), shown);
    assert_false(document_is_unsaved(&driver->editor->document));
    press_key(driver, 'U');
    click(driver, "RESET");
    assert_int_equal(screen_pixel(driver, x, y), shown);
    driver_free(driver);
}

static void choose_shade(Driver *driver, uint8_t shade)
{
    Rect cell = ui_shade_cell(widget_rect(driver, "Shades"), 32, PALETTE_SIZE, shade);
    click_at(driver, cell.left + 2, cell.top + 2, BUTTON_LEFT);
}

TEST(the_color_panel_paints_faces_in_the_view_in_the_panel_and_by_keys)
{
    Driver *driver = yard_open();
    const uint8_t *shades = object_numbered(driver, YARD_CRATE)->shades;
    click(driver, "COLOR");
    choose_shade(driver, 87);
    point_at_place(driver, vec3(3880, 120, 4096));
    click_at(driver, driver->x, driver->y, BUTTON_LEFT);
    assert_int_equal(shades[MINUS_Z], 87);
    look_at_screen(driver, "color-panel");
    choose_shade(driver, 0);
    click(driver, "BELOW");
    press_key(driver, KEY_RIGHT);
    press_key(driver, KEY_TAB);
    press_key(driver, KEY_SPACE);
    assert_memory_equal(shades, ((uint8_t[]){ 248, 250, 0, 1, 87, 249 }), MOST_FACES);
    point_at_widget(driver, "FRONT");
    click_at(driver, driver->x, driver->y, BUTTON_RIGHT);
    click(driver, "ALL");
    assert_int_equal(shades[PLUS_Y], 85);
    press_key(driver, KEY_ESC);
    assert_false(has_widget(driver, "Shades"));
    driver_free(driver);
}

TEST(groups_are_made_from_the_selection_edited_and_dissolved)
{
    Driver *driver = open_on(YARD_CRATE);
    select_toggle(&driver->editor->document, YARD_HUT);
    click(driver, "CREATE");
    click(driver, "GROUP");
    const Numbers *members = &object_numbered(driver, YARD_LINE + 1)->members;
    assert_int_equal(members->count, 4);
    choose_menu(driver, "OBJECT", "Edit group");
    click_row(driver, "Members", YARD_SENSOR - 1);
    click_row(driver, "Members", YARD_CRATE - 1);
    look_at_screen(driver, "group");
    click(driver, "OKAY");
    assert_memory_equal(members->items, ((int32_t[]){ YARD_HUT, YARD_WALLS, YARD_ROOF, YARD_SENSOR }), 16);

    select_object(&driver->editor->document, YARD_HUT);
    choose_menu(driver, "OBJECT", "Edit group");
    click_row(driver, "Members", YARD_LINE);
    click(driver, "OKAY");
    assert_contains(open_message(driver), "cannot hold itself");
    press_key(driver, KEY_ENTER);
    click(driver, "UNGROUP");
    assert_null(area_object(document_area(&driver->editor->document), YARD_HUT));
    assert_int_equal(driver->editor->document.selection.objects.count, 2);
    driver_free(driver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_primitive_appears_in_view_on_the_grid_and_shaded),
        cmocka_unit_test(a_new_object_is_in_view_wherever_the_designer_looks),
        cmocka_unit_test(a_full_area_says_so_and_stays_as_it_is),
        cmocka_unit_test(the_edit_panel_moves_stretches_shrinks_turns_and_flips),
        cmocka_unit_test(the_panels_arrows_follow_the_view_and_its_keys_do_the_same),
        cmocka_unit_test(point_moves_a_pyramids_tip_and_a_lines_ends),
        cmocka_unit_test(a_point_is_dragged_on_the_grid_as_one_step),
        cmocka_unit_test(a_held_arrow_is_one_step_and_a_refusal_says_why),
        cmocka_unit_test(a_group_turns_copies_and_deletes_as_one),
        cmocka_unit_test(a_copy_of_an_object_that_hides_itself_hides_itself),
        cmocka_unit_test(deleting_a_member_takes_it_out_of_its_group_and_undo_selects_it_again),
        cmocka_unit_test(deleting_what_a_script_names_asks_and_its_number_is_not_reused),
        cmocka_unit_test(attributes_types_a_name_a_place_and_a_size_that_the_tip_follows),
        cmocka_unit_test(a_sensors_attributes_include_its_range_and_a_groups_reach_its_members),
        cmocka_unit_test(the_current_status_is_no_change_to_the_world_and_reset_clears_it),
        cmocka_unit_test(the_color_panel_paints_faces_in_the_view_in_the_panel_and_by_keys),
        cmocka_unit_test(groups_are_made_from_the_selection_edited_and_dissolved),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
