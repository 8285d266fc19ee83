/* Turning objects in the editor, and working on those that are turned. */
#include "../../src/editor/document/carry.h"
#include "../../src/editor/document/turn.h"
#include "../../src/editor/inspector/inspected.h"
#include "../../src/editor/objects/regroup.h"
#include "support/turning_rig.h"

static Vec3 wall_point(Driver *driver, Vec3 own)
{
    Poise poise = poise_at(driver->world, ref_find(driver->world, RECORD_OBJECT, 1, WALL));
    return affine_apply(&poise.whole, own, 1);
}

TEST(any_turn_is_found_again_as_angles)
{
    for (int i = 0; i < 4000; i++) {
        Affine turn = rot_as_turn(vec3(i * 15 % 360, i * 7 % 360, i * 113 % 360));
        Affine again = rot_as_turn(turn_as_rot(&turn));
        for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++)
            assert_near(again.forth.to[axis], turn.forth.to[axis], 16);
    }
}

/* Goes out from the pivot until the pointer is on the green ring, and drags it so far round. */
static void drag_yaw_ring(Driver *driver, Vec3 pivot, int32_t degrees)
{
    Vec3 arm = vec3(0, 0, 0);
    point_at(driver, 0, 0);
    for (bool green = false; !green; arm = green ? arm : vec3_add(arm, vec3(2, 0, -2))) {
        ViewPixel at = pixel_of(driver, vec3_add(pivot, arm));
        assert_true(arm.x < 1000);
        green = arm.x > 150 && screen_pixel(driver, at.x, at.y) == axis_colors[AXIS_Y];
    }
    Affine turn = rot_as_turn(vec3(0, degrees, 0));
    drag_between(driver, vec3_add(pivot, arm), vec3_add(pivot, matrix_apply(&turn.forth, arm)));
}

TEST(a_ring_turns_by_five_degrees_or_with_fine_by_one)
{
    Driver *driver = open_on(SCENE(A_WALL("")), WALL);
    char *before = saved_text(driver);
    press_key(driver, KEY_SHIFT | 'T');
    drag_yaw_ring(driver, vec3(4032, 256, 4128), 44);
    assert_vec3(object_numbered(driver, WALL)->rot, 0, 45, 0);
    look_at_screen(driver, "turn");
    assert_undoes_to(driver, before);
    press_key(driver, 'T');
    drag_yaw_ring(driver, vec3(4032, 256, 4128), 32);
    assert_in_range(object_numbered(driver, WALL)->rot.y, 31, 33);
    driver_free(driver);
}

TEST(a_pivot_is_dragged_to_a_corner_and_the_object_stays)
{
    Driver *driver = open_on(SCENE(A_WALL(", rot: [0, 30, 0]")), WALL);
    Corners before = corners_of(driver, WALL);
    Vec3 hinge = wall_point(driver, vec3(3520, 0, 4096));
    press_key(driver, KEY_SHIFT | 'T');
    drag_between(driver, vec3(4032, 256, 4128), hinge);
    assert_stayed(driver, WALL, before);
    type_into(driver, "Turn Y", "120");
    assert_near(wall_point(driver, object_numbered(driver, WALL)->pos), hinge, 3);
    driver_free(driver);
}

TEST(a_typed_turn_goes_to_the_group_and_not_to_its_members)
{
    Driver *driver = open_on(SCENE(A_PILLAR("")), PILLAR);
    char *before = saved_text(driver);
    type_into(driver, "Turn Y", "35");
    assert_vec3(object_numbered(driver, PILLAR)->rot, 0, 35, 0);
    assert_vec3(object_numbered(driver, CAP)->rot, 0, 20, 0);
    type_into(driver, "Turn Y", "0");
    assert_saved_as(driver, before);
    driver_free(driver);
}

TEST(the_edit_panel_turns_a_little_the_way_that_it_turns_by_quarters)
{
    static const char *const arrows[] = { "Turn left", "Turn up", "Turn away" };
    for (int i = 0; i < COUNT_OF(arrows); i++) {
        Driver *driver = open_on(
            SCENE("  - {id: 2, type: cuboid, pos: [3840, 640, 4096], size: [256, 256, 256]}\n"), WALL);
        press_key(driver, KEY_ENTER);
        click(driver, arrows[i]);
        const Object quartered = *object_numbered(driver, WALL);
        assert_false(object_is_turned(&quartered));
        click(driver, "UNDO");
        click(driver, "Turn angle");
        look_at_screen(driver, "edit-turn");
        for (int step = 0; step < 18; step++)
            click(driver, arrows[i]);
        Contents contents = area_contents(driver->world, document_area(&driver->editor->document));
        Object squared;
        assert_true(occupant_squared(contents.items, &squared));
        assert_memory_equal(squared.shades, quartered.shades, MOST_FACES);
        contents_free(&contents);
        driver_free(driver);
    }
}

TEST(a_knob_stretches_a_turned_wall_along_itself_and_the_other_end_stays)
{
    Driver *driver = open_on(SCENE(A_WALL(", rot: [0, 30, 0]")), WALL);
    Vec3 end = wall_point(driver, vec3(3520, 0, 4096));
    drag_between(driver, wall_point(driver, vec3(4544, 256, 4128)),
                 wall_point(driver, vec3(4800, 256, 4128)));
    assert_vec3(object_numbered(driver, WALL)->size, 1280, 512, 64);
    assert_near(wall_point(driver, object_numbered(driver, WALL)->pos), end, 2);
    driver_free(driver);
}

TEST(a_click_finds_the_turned_shape_and_not_its_box)
{
    Driver *driver = open_on(SCENE(A_WALL(", rot: [0, 0, 45]")), 0);
    ViewPixel off = pixel_of(driver, vec3(3540, 490, 4096)),
              on = pixel_of(driver, wall_point(driver, vec3(4500, 450, 4096)));
    click_at(driver, off.x, off.y, BUTTON_LEFT);
    assert_null(selected_object(&driver->editor->document));
    click_at(driver, on.x, on.y, BUTTON_LEFT);
    assert_non_null(selected_object(&driver->editor->document));
    driver_free(driver);
}

TEST(a_turned_wall_is_cut_and_drawn_on_along_its_own_axes)
{
    Driver *driver = open_on(SCENE(A_WALL(", rot: [0, 30, 0]")), 0);
    Affine turn = poise_at(driver->world, (RecordRef){ RECORD_OBJECT, 1, 0 }).whole;
    press_key(driver, 'K');
    for (int32_t x = 3648; x < 4300; x += 384)
        drag_between(driver, affine_apply(&turn, vec3(x, 128, 4096), 1),
                     affine_apply(&turn, vec3(x + 128, 384, 4096), 1));
    Corners corners = corners_of(driver, WALL);
    assert_int_equal(corners.count, 7 * CORNERS);
    ARRAY_EACH (const Vec3, corner, &corners) {
        Vec3 own = affine_unapply(&turn, *corner, 1);
        assert_near(own, vec3((own.x + 32) / 64 * 64, (own.y + 32) / 64 * 64, own.z < 4128 ? 4096 : 4160), 2);
    }
    ARRAY_FREE(&corners);
    press_key(driver, 'B');
    drag_between(driver, affine_apply(&turn, vec3(4288, 128, 4096), 1),
                 affine_apply(&turn, vec3(4480, 256, 4096), 1));
    press_key(driver, KEY_ENTER);
    const Object *drawn = selected_object(&driver->editor->document);
    assert_vec3(drawn->rot, 0, 30, 0);
    assert_vec3(drawn->size, 192, 128, 64);
    assert_near(box_centre(object_box(drawn)), affine_apply(&turn, vec3(4384, 192, 4064), 1), 2);
    driver_free(driver);
}

static void haul(Driver *driver, const Numbers *ids, Haul how)
{
    Edit edit = document_edit(&driver->editor->document);
    objects_haul(&edit, 1, ids, &how);
    assert_true(document_commit(&driver->editor->document, &edit, &(Error){ 0 }));
}

TEST(what_is_moved_or_swung_goes_and_all_else_stays)
{
    static const int32_t ids[] = { WALL, PILLAR, TWIN, TWIN_OF_TWIN };
    Affine turn = rot_as_turn(vec3(0, 25, 0));
    Affine motions[] = { affine_shifted(&affine_none, vec3(192, 64, -128), 1),
                         affine_about(&turn, vec3(3500, 0, 5000), 1) };
    for (int trial = 2; trial < 2 << COUNT_OF(ids); trial++) {
        Driver *driver = open_on(SCENE(A_WALL(", rot: [10, 30, 0]") A_PILLAR(", rot: [0, 50, 0]") TWINS), 0);
        Numbers chosen = { 0 };
        Corners before[COUNT_OF(ids)];
        for (int i = 0; i < COUNT_OF(ids); i++) {
            before[i] = corners_of(driver, ids[i]);
            if (trial >> (i + 1) & 1)
                ARRAY_PUSH(&chosen, ids[i]);
        }
        if (trial % 2) {
            Edit edit = document_edit(&driver->editor->document);
            objects_swing(&edit, 1, &chosen, &motions[1]);
            assert_true(document_commit(&driver->editor->document, &edit, &(Error){ 0 }));
        } else {
            haul(driver, &chosen, haul_by(&affine_none, vec3(192, 64, -128)));
        }
        for (int i = 0; i < COUNT_OF(ids); i++)
            assert_went(driver, ids[i], before[i], trial >> (i + 1) & 1 ? &motions[trial % 2] : &affine_none,
                        5);
        ARRAY_FREE(&chosen);
        driver_free(driver);
    }
}

TEST(turned_things_and_instances_are_mirrored_quartered_and_scaled_as_one)
{
    int32_t ids[] = { WALL, PILLAR, TWIN, TWIN_OF_TWIN };
    Orientation flip = orientation_flip(AXIS_X), quarter = orientation_turn(PLUS_Z, PLUS_X);
    Box box = box_at(vec3(3000, 0, 4000), vec3(2000, 1000, 2000));
    Haul hauls[] = { { { affine_none, box, -1 }, box, &flip },
                     { { affine_none, box, -1 }, box, &quarter },
                     { { affine_none, box, -1 }, .to = box_at(box.min, vec3(1000, 500, 1000)) } };
    Affine motions[] = { affine_none, rot_as_turn(vec3(0, 90, 0)), affine_scaling(vec3(50, 50, 50)) };
    motions[0].forth.to[AXIS_X].x = -AFFINE_ONE;
    for (int trial = 0; trial < COUNT_OF(hauls); trial++) {
        Driver *driver = open_on(SCENE(A_WALL(", rot: [0, 30, 0]") A_PILLAR(", rot: [0, 50, 0]") TWINS), 0);
        Affine motion = affine_about(&motions[trial], hauls[trial].turn ? box_centre(box) : box.min, 1);
        Corners before[COUNT_OF(ids)];
        for (int i = 0; i < COUNT_OF(ids); i++)
            before[i] = corners_of(driver, ids[i]);
        haul(driver, &(Numbers){ ids, COUNT_OF(ids), COUNT_OF(ids) }, hauls[trial]);
        for (int i = 0; i < COUNT_OF(ids); i++)
            assert_went(driver, ids[i], before[i], &motion, 6);
        driver_free(driver);
    }
}

TEST(a_turned_thing_may_reach_out_of_the_area_but_not_leave_it)
{
    Driver *driver = open_on(SCENE(A_WALL(", rot: [0, 90, 0]")), WALL);
    type_into(driver, "Position X", "-448");
    assert_int_equal(object_numbered(driver, WALL)->pos.x, -448);
    driver_free(driver);
    driver = open_on(SCENE(A_WALL(", rot: [0, 90, 0]")), WALL);
    type_into(driver, "Position X", "-640");
    assert_int_equal(object_numbered(driver, WALL)->pos.x, 3520);
    driver_free(driver);
}

TEST(one_member_of_a_turned_group_moves_alone)
{
    Driver *driver = open_on(SCENE(A_PILLAR(", rot: [0, 50, 0]")), 0);
    Corners post = corners_of(driver, POST), cap = corners_of(driver, CAP);
    haul(driver, &(Numbers){ &(int32_t){ CAP }, 1, 1 }, haul_by(&affine_none, vec3(640, 0, 0)));
    Affine step = affine_shifted(&affine_none, vec3(640, 0, 0), 1);
    assert_stayed(driver, POST, post);
    assert_went(driver, CAP, cap, &step, 4);
    driver_free(driver);
}

TEST(things_stand_as_they_did_when_they_join_or_leave_a_turned_group)
{
    static const int32_t ids[] = { WALL, POST, CAP };
    for (int way = 0; way < 4; way++) {
        Driver *driver = open_on(SCENE(A_WALL("") A_PILLAR(", rot: [0, 50, 0]")), way == 0   ? WALL
                                                                                  : way == 1 ? PILLAR
                                                                                             : CAP);
        Corners before[] = { corners_of(driver, WALL), corners_of(driver, POST), corners_of(driver, CAP) };
        char *text = saved_text(driver);
        if (way == 0) {
            regroup_selection(&driver->editor->shell, 3);
        } else if (way == 1) {
            choose_menu(driver, "OBJECT", "Edit group");
            click(driver, "UNGROUP");
        } else {
            select_toggle(&driver->editor->document, way == 2 ? POST : WALL);
            press_key(driver, KEY_INSERT);
            click(driver, "GROUP");
        }
        for (int i = 0; i < COUNT_OF(ids); i++)
            assert_stayed(driver, ids[i], before[i]);
        assert_undoes_to(driver, text);
        driver_free(driver);
    }
}

TEST(a_row_runs_along_a_turned_fence)
{
    Driver *driver = open_on(SCENE(A_WALL(", rot: [0, 30, 0]")), WALL);
    press_key(driver, KEY_SHIFT | 'R');
    fill_field(driver, "Copies", "1");
    click(driver, "OKAY");
    Affine step = affine_shifted(&affine_none, vec3(887, 0, -512), 1);
    assert_went(driver, selected_object(&driver->editor->document)->id, corners_of(driver, WALL), &step, 2);
    driver_free(driver);
}

TEST(attributes_sets_steps_and_a_turn)
{
    Driver *driver =
        driver_new(SCENE("  - {id: 8, type: stairs, pos: [3840, 0, 4096], size: [256, 256, 512]}\n"));
    select_object(&driver->editor->document, STAIRS);
    press_key(driver, KEY_F2);
    fill_field(driver, "Steps", "9");
    fill_field(driver, "Turn Y", "-25");
    look_at_screen(driver, "attributes");
    click(driver, "OKAY");
    assert_int_equal(object_numbered(driver, STAIRS)->steps, 9);
    assert_vec3(object_numbered(driver, STAIRS)->rot, 0, -25, 0);
    press_key(driver, KEY_F2);
    fill_field(driver, "Position X", "3000");
    click(driver, "OKAY");
    assert_vec3(object_numbered(driver, STAIRS)->pos, 3000, 0, 4096);
    driver_free(driver);
}

TEST(a_pivot_that_was_never_set_is_shown_as_the_middle)
{
    for (int32_t id = WALL; id <= TWIN_OF_TWIN; id++) {
        Driver *driver = open_on(SCENE(A_WALL("") A_PILLAR("") TWINS), id);
        Inspected inspected = { 0 };
        inspected_read(&inspected, &driver->editor->document);
        const Object *shown = inspected.shown;
        assert_near(shown->pivot, box_centre(box_at(shown->pos, shown->size)), 2);
        inspected_free(&inspected);
        driver_free(driver);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_turn_is_found_again_as_angles),
        cmocka_unit_test(a_ring_turns_by_five_degrees_or_with_fine_by_one),
        cmocka_unit_test(a_pivot_is_dragged_to_a_corner_and_the_object_stays),
        cmocka_unit_test(a_typed_turn_goes_to_the_group_and_not_to_its_members),
        cmocka_unit_test(the_edit_panel_turns_a_little_the_way_that_it_turns_by_quarters),
        cmocka_unit_test(a_knob_stretches_a_turned_wall_along_itself_and_the_other_end_stays),
        cmocka_unit_test(a_click_finds_the_turned_shape_and_not_its_box),
        cmocka_unit_test(a_turned_wall_is_cut_and_drawn_on_along_its_own_axes),
        cmocka_unit_test(what_is_moved_or_swung_goes_and_all_else_stays),
        cmocka_unit_test(turned_things_and_instances_are_mirrored_quartered_and_scaled_as_one),
        cmocka_unit_test(a_turned_thing_may_reach_out_of_the_area_but_not_leave_it),
        cmocka_unit_test(one_member_of_a_turned_group_moves_alone),
        cmocka_unit_test(things_stand_as_they_did_when_they_join_or_leave_a_turned_group),
        cmocka_unit_test(a_row_runs_along_a_turned_fence),
        cmocka_unit_test(attributes_sets_steps_and_a_turn),
        cmocka_unit_test(a_pivot_that_was_never_set_is_shown_as_the_middle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
