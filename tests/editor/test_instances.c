/* Making, changing and unlinking instances in the editor. */
#include "../../src/editor/objects/regroup.h"
#include "support/turning_rig.h"

#include <string.h>

TEST(a_linked_copy_follows_its_source_and_leads_back_to_it)
{
    Driver *driver = open_on(SCENE(A_WALL("")), WALL);
    Document *document = &driver->editor->document;
    press_key(driver, KEY_CTRL | KEY_SHIFT | 'D');
    press_key(driver, KEY_CTRL | KEY_SHIFT | 'D');
    int32_t copy = selected_object(document)->id;
    assert_int_equal(selected_object(document)->of, WALL);
    type_into(driver, "Scale Y", "200");
    look_at_screen(driver, "instance");
    press_key(driver, KEY_CTRL | KEY_SHIFT | 'G');
    assert_int_equal(selected_object(document)->id, WALL);
    type_into(driver, "Size Y", "128");
    select_object(document, copy);
    Box box;
    assert_true(selected_bounds(document, &box));
    assert_vec3(box.min, 5568, 0, 4096);
    assert_vec3(box_size(box), 1024, 256, 64);
    driver_free(driver);
}

TEST(a_knob_scales_an_instance_and_leaves_its_source)
{
    Driver *driver =
        open_on(SCENE(A_WALL("") "  - {id: 6, type: instance, of: 2, move: [0, 0, -512]}\n"), TWIN);
    drag_between(driver, vec3(4544, 256, 3616), vec3(4800, 256, 3616));
    assert_vec3(object_numbered(driver, TWIN)->scale, 125, 100, 100);
    assert_vec3(object_numbered(driver, WALL)->size, 1024, 512, 64);
    Box box;
    assert_true(selected_bounds(&driver->editor->document, &box));
    assert_vec3(box.min, 3520, 0, 3584);
    driver_free(driver);
}

TEST(box_select_takes_an_instance_where_it_stands)
{
    Driver *driver =
        open_on(SCENE(A_WALL("") "  - {id: 6, type: instance, of: 2, move: [1024, 0, 0], scale: 25}\n"), 0);
    press_key(driver, KEY_SHIFT | 'B');
    drag_between(driver, vec3(4800, 500, 4128), vec3(5300, 0, 4128));
    assert_int_equal(driver->editor->document.selection.objects.count, 1);
    assert_int_equal(selected_object(&driver->editor->document)->id, TWIN);
    driver_free(driver);
}

TEST(an_instance_is_given_another_source_but_not_one_that_shows_it)
{
    Driver *driver = open_on(SCENE(A_WALL("") A_PILLAR("") TWINS), TWIN);
    type_into(driver, "Shows object", "7");
    assert_int_equal(object_numbered(driver, TWIN)->of, PILLAR);
    assert_non_null(strstr(driver->editor->shell.notice, "cannot show itself"));
    type_into(driver, "Shows object", "2");
    assert_int_equal(object_numbered(driver, TWIN)->of, WALL);
    driver_free(driver);
}

TEST(painting_an_instance_paints_its_source)
{
    Driver *driver = open_on(SCENE(A_WALL("") "  - {id: 6, type: instance, of: 2, move: [0, 0, -512]}\n"), 0);
    uint8_t before = object_numbered(driver, WALL)->shades[MINUS_Z];
    press_key(driver, KEY_F3);
    ViewPixel at = pixel_of(driver, vec3(4000, 256, 3584));
    click_at(driver, at.x, at.y, BUTTON_LEFT);
    assert_int_equal(selected_object(&driver->editor->document)->id, TWIN);
    assert_int_not_equal(object_numbered(driver, WALL)->shades[MINUS_Z], before);
    driver_free(driver);
}

TEST(an_instance_cannot_be_put_into_its_source)
{
    Driver *driver = open_on(SCENE(A_PILLAR("") TWINS), TWIN_OF_TWIN);
    regroup_selection(&driver->editor->shell, 2);
    assert_non_null(strstr(open_message(driver), "cannot show itself"));
    assert_int_equal(object_numbered(driver, PILLAR)->members.count, 2);
    driver_free(driver);
}

TEST(unlink_leaves_a_plain_copy_that_looks_the_same)
{
    Driver *driver = open_on(SCENE(A_PILLAR(", rot: [0, 50, 0]") TWINS), TWIN);
    Corners twin = corners_of(driver, TWIN), further = corners_of(driver, TWIN_OF_TWIN);
    char *text = saved_text(driver);
    press_key(driver, KEY_CTRL | KEY_SHIFT | 'U');
    assert_int_equal(object_numbered(driver, TWIN)->type, OBJECT_GROUP);
    assert_went(driver, TWIN, twin, &affine_none, 6);
    assert_went(driver, TWIN_OF_TWIN, further, &affine_none, 6);
    assert_undoes_to(driver, text);
    driver_free(driver);
}

TEST(repeat_makes_a_ring_of_copies_or_of_instances)
{
    for (int linked = 0; linked < 2; linked++) {
        Driver *driver = open_on(SCENE(A_PILLAR("")), PILLAR);
        const Numbers *made = &driver->editor->document.selection.objects;
        char *text = saved_text(driver);
        Box box;
        assert_true(selected_bounds(&driver->editor->document, &box));
        press_key(driver, KEY_SHIFT | 'R');
        click(driver, "Ring");
        if (linked)
            click(driver, "Linked");
        fill_field(driver, "Z", "1000");
        fill_field(driver, "Rise", "64");
        look_at_screen(driver, "ring");
        click(driver, "OKAY");
        assert_int_equal(made->count, 7);
        for (int i = 0; i < made->count; i++) {
            Affine turn = rot_as_turn(vec3(0, 45 * (i + 1), 0));
            turn = affine_about(&turn, vec3_add(box_foot(box), vec3(0, 0, 1000)), 1);
            turn = affine_shifted(&turn, vec3(0, 64 * (i + 1), 0), 1);
            assert_int_equal(object_numbered(driver, made->items[i])->type,
                             linked ? OBJECT_INSTANCE : OBJECT_GROUP);
            assert_went(driver, made->items[i], corners_of(driver, PILLAR), &turn, 4);
        }
        assert_undoes_to(driver, text);
        driver_free(driver);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_linked_copy_follows_its_source_and_leads_back_to_it),
        cmocka_unit_test(a_knob_scales_an_instance_and_leaves_its_source),
        cmocka_unit_test(box_select_takes_an_instance_where_it_stands),
        cmocka_unit_test(an_instance_is_given_another_source_but_not_one_that_shows_it),
        cmocka_unit_test(painting_an_instance_paints_its_source),
        cmocka_unit_test(an_instance_cannot_be_put_into_its_source),
        cmocka_unit_test(unlink_leaves_a_plain_copy_that_looks_the_same),
        cmocka_unit_test(repeat_makes_a_ring_of_copies_or_of_instances),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
