#include "support/yard_world.h"

#include <string.h>

static Driver *open_with(int32_t first, int32_t second)
{
    Driver *driver = yard_open();
    resize_window(driver, 1280, 720);
    if (first)
        select_object(&driver->editor->document, first);
    if (second)
        select_toggle(&driver->editor->document, second);
    return driver;
}

static void type_into(Driver *driver, const char *label, const char *text)
{
    click(driver, label);
    for (; *text; text++)
        type_text(driver, (char[]){ *text, '\0' });
}

static int steps_of(const Driver *driver)
{
    return driver->editor->document.history.steps.count;
}

TEST(what_is_typed_applies_at_once_and_each_field_is_one_step)
{
    Driver *driver = open_with(YARD_CRATE, 0);
    type_into(driver, "Position X", "1024");
    assert_int_equal(object_numbered(driver, YARD_CRATE)->pos.x, 1024);
    type_text(driver, "\t64");
    type_into(driver, "Name", "Tea chest");
    click(driver, "Starts invisible");
    assert_string_equal(object_numbered(driver, YARD_CRATE)->name, "Tea chest");
    assert_true(object_numbered(driver, YARD_CRATE)->invisible);
    assert_int_equal(steps_of(driver), 4);
    for (int i = 0; i < 3; i++)
        press_key(driver, KEY_CTRL | 'Z');
    assert_vec3(object_numbered(driver, YARD_CRATE)->pos, 1024, 0, 4096);
    driver_free(driver);
}

TEST(a_group_is_stretched_from_its_first_size_and_not_through_each_digit)
{
    Driver *driver = open_with(YARD_HUT, 0);
    type_into(driver, "Size X", "1792");
    assert_vec3(object_numbered(driver, YARD_WALLS)->pos, 4416, 0, 5120);
    assert_vec3(object_numbered(driver, YARD_WALLS)->size, 1536, 448, 640);
    assert_int_equal(steps_of(driver), 1);
    driver_free(driver);
}

TEST(a_groups_hint_is_its_own_and_its_members_keep_theirs)
{
    Driver *driver = open_with(YARD_WALLS, 0);
    type_into(driver, "Hint", "Knock\n");
    select_object(&driver->editor->document, YARD_HUT);
    type_into(driver, "Hint", "Look\n");
    assert_string_equal(object_numbered(driver, YARD_HUT)->hint, "Look");
    assert_string_equal(object_numbered(driver, YARD_WALLS)->hint, "Knock");
    driver_free(driver);
}

TEST(a_value_that_is_refused_or_typed_back_leaves_no_step)
{
    Driver *driver = open_with(YARD_CRATE, 0);
    type_into(driver, "Position X", "9000\n");
    assert_non_null(strstr(driver->editor->shell.notice, "leave the area"));
    assert_int_equal(object_numbered(driver, YARD_CRATE)->pos.x, 3840);
    type_into(driver, "Position Z", "4096");
    assert_int_equal(steps_of(driver), 0);
    assert_false(document_is_unsaved(&driver->editor->document));
    driver_free(driver);
}

TEST(the_editor_rests_while_a_refused_value_stands_in_its_field)
{
    Driver *driver = open_with(YARD_CRATE, 0);
    type_into(driver, "Position X", "9000");
    screen_pixel(driver, 0, 0);
    assert_non_null(strstr(driver->editor->shell.notice, "leave the area"));
    assert_false(editor_needs_drawing(driver->editor));
    driver_free(driver);
}

TEST(dragging_a_number_goes_by_the_grid_as_far_as_it_may_in_one_step)
{
    Driver *driver = open_with(YARD_CRATE, 0);
    point_at_widget(driver, "Position Y");
    drag_to(driver, driver->x + 19, driver->y, BUTTON_LEFT);
    assert_int_equal(object_numbered(driver, YARD_CRATE)->pos.y, 3 * GRID);
    point_at_widget(driver, "Position Y");
    hold_button(driver, BUTTON_LEFT);
    for (int i = 0; i < 40; i++)
        point_at(driver, driver->x - 1, driver->y);
    release_button(driver, BUTTON_LEFT);
    assert_int_equal(object_numbered(driver, YARD_CRATE)->pos.y, 0);
    assert_int_equal(steps_of(driver), 2);
    driver_free(driver);
}

TEST(on_the_grid_of_an_8_bit_world_a_shape_moves_whole_or_not_at_all)
{
    Driver *driver = driver_open(PROJECT_DIR "/assets/worlds/sun-temple.vrw", NULL);
    resize_window(driver, 1280, 720);
    const Object *pyramid = document_area(&driver->editor->document)->objects.items;
    while (pyramid->type != OBJECT_PYRAMID)
        pyramid++;
    Object before = *pyramid;
    select_object(&driver->editor->document, before.id);
    Text typed = { 0 };
    text_print(&typed, "%d\n", before.pos.x + 2);
    type_into(driver, "Position X", typed.items);
    ARRAY_FREE(&typed);
    assert_int_equal(steps_of(driver), 0);
    click(driver, "Position X");
    press_key(driver, KEY_UP);
    assert_int_equal(pyramid->pos.x, before.pos.x + GRID);
    assert_memory_equal(&pyramid->tip, &before.tip, sizeof before.tip);
    select_record(&driver->editor->document,
                  (RecordRef){ RECORD_ENTRANCE, driver->editor->document.area, 0 });
    look_at_screen(driver, "inspector-8-bit");
    driver_free(driver);
}

TEST(several_show_the_fields_that_they_share_and_are_all_changed)
{
    Driver *driver = open_with(YARD_CRATE, YARD_HUT);
    look_at_screen(driver, "inspector-several");
    assert_false(has_widget(driver, "Tip A"));
    type_into(driver, "Position Z", "5056"); /* which the hut has already */
    assert_int_equal(object_numbered(driver, YARD_CRATE)->pos.z, 5056);
    type_into(driver, "Position Y", "128");
    assert_vec3(object_numbered(driver, YARD_CRATE)->pos, 3840, 128, 5056);
    assert_vec3(object_numbered(driver, YARD_ROOF)->pos, 4288, 576, 5056);

    click(driver, "Shades 3");
    Rect cell = ui_shade_cell(widget_rect(driver, "Palette"), 32, 256, 77);
    click_at(driver, cell.left + 1, cell.top + 1, BUTTON_LEFT);
    for (int32_t id = YARD_CRATE; id <= YARD_ROOF; id++) {
        assert_int_equal(object_numbered(driver, id)->shades[2], 77);
        assert_int_not_equal(object_numbered(driver, id)->shades[1], 77);
    }
    assert_int_equal(steps_of(driver), 3);
    driver_free(driver);
}

TEST(with_nothing_selected_it_has_the_area_and_it_has_any_other_record)
{
    Driver *driver = open_with(0, 0);
    look_at_screen(driver, "inspector-area");
    type_into(driver, "Fog density", "25\n");
    assert_int_equal(driver->world->areas.items[0].fog_density, 25);
    assert_int_equal(driver->editor->shell.typing_in, SIDE_COUNT);
    select_entrance(&driver->editor->document, 2);
    type_into(driver, "Rotation Y", "90");
    assert_int_equal(driver->world->areas.items[0].entrances.items[1].rot.y, 90);
    select_record(&driver->editor->document, (RecordRef){ RECORD_GENERAL_CONDITION, 0, 0 });
    type_into(driver, "Name", "Clock");
    assert_string_equal(driver->world->conditions.items[0].name, "Clock");
    driver_free(driver);
}

#define DOT(id, name) "- {id: " #id ", name: " #name ", width: 1, height: 1, pixels: '5" #id "'}\n"

static Driver *open_wardrobe(int32_t id)
{
    Driver *driver = driver_new("vrstudio: 2\npictures:\n" DOT(1, Brick) DOT(
        2, Stone) "areas:\n- id: 1\n  objects:\n"
                  "  - {id: 1, type: cuboid, pos: [0,0,0], size: [64,64,64], shades: [9,9,0,9,9,9]}\n"
                  "  - {id: 2, type: cuboid, pos: [99,0,0], size: [64,64,64], shades: [9,9,9,9,9,9],\n"
                  "     wears: [{face: 5, picture: 1, turn: 30}]}\n"
                  "  - {id: 3, type: sprite, pos: [200,0,0], size: [64,64,64], wears: [{picture: 1}]}\n"
                  "  - {id: 4, type: group, members: [1, 2]}\n"
                  "  - {id: 5, type: sensor, pos: [300,0,0]}\n"
                  "  - {id: 6, type: rectangle, pos: [400,0,0], size: [64,64,0], text: Inn}\n"
                  "  - {id: 7, type: stairs, pos: [500,0,0], size: [64,64,64]}\n");
    resize_window(driver, 1280, 720);
    select_object(&driver->editor->document, id);
    return driver;
}

static void wear_stone(Driver *driver)
{
    click(driver, "Wears");
    click(driver, "Picture 2");
    click(driver, "WEAR");
    look_at_screen(driver, "inspector-picture");
}

static int32_t picture_on(Driver *driver, int32_t id, int face)
{
    const Skin *skin = skins_find(&object_numbered(driver, id)->skins, face);
    return skin ? skin->picture : 0;
}

TEST(it_shows_what_a_sprite_wears_and_gives_it_another_picture)
{
    Driver *driver = open_wardrobe(3);
    driver->editor->shell.stale = true;
    Rect sample = widget_rect(driver, "Wears");
    uint32_t brick = screen_pixel(driver, sample.left + 8, sample.top + 8);
    wear_stone(driver);
    assert_int_equal(picture_on(driver, 3, 0), 2);
    assert_int_not_equal(screen_pixel(driver, sample.left + 8, sample.top + 8), brick);
    assert_false(has_widget(driver, "OFF"));
    press_key(driver, KEY_CTRL | 'Z');
    assert_int_equal(screen_pixel(driver, sample.left + 8, sample.top + 8), brick);
    select_object(&driver->editor->document, 5);
    assert_false(has_widget(driver, "Wears"));
    driver_free(driver);
}

TEST(a_picture_takes_the_place_of_those_that_are_worn_or_else_covers_what_is_drawn)
{
    Driver *driver = open_wardrobe(4);
    wear_stone(driver);
    assert_true(picture_on(driver, 2, 4) == 2 && !picture_on(driver, 2, 0) && !picture_on(driver, 1, 0));
    assert_int_equal(skins_find(&object_numbered(driver, 2)->skins, 4)->turn, 30);
    click(driver, "OFF");
    assert_int_equal(object_numbered(driver, 2)->skins.count, 0);
    wear_stone(driver);
    assert_true(picture_on(driver, 1, 0) == 2 && picture_on(driver, 2, 2) == 2);
    assert_int_equal(object_numbered(driver, 1)->shades[2], 0);
    assert_int_equal(steps_of(driver), 3);
    driver_free(driver);
}

TEST(enter_takes_a_picture_that_has_just_come_from_the_library)
{
    Driver *driver = open_wardrobe(3);
    click(driver, "Wears");
    click(driver, "LIBRARY");
    type_text(driver, "fire\n\n");
    assert_int_equal(open_dialogs(driver), 0);
    assert_string_equal(bitmap_find(&driver->world->pictures, picture_on(driver, 3, 0))->name, "Fire");
    assert_true(has_widget(driver, "Animation"));
    driver_free(driver);
}

TEST(the_picture_has_room_in_the_lowest_window)
{
    for (int32_t id = 6; id <= 7; id++) {
        Driver *driver = open_wardrobe(id);
        resize_window(driver, 1280, 480);
        wear_stone(driver);
        assert_int_equal(picture_on(driver, id, 0), 2);
        driver_free(driver);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_is_typed_applies_at_once_and_each_field_is_one_step),
        cmocka_unit_test(a_group_is_stretched_from_its_first_size_and_not_through_each_digit),
        cmocka_unit_test(a_groups_hint_is_its_own_and_its_members_keep_theirs),
        cmocka_unit_test(a_value_that_is_refused_or_typed_back_leaves_no_step),
        cmocka_unit_test(the_editor_rests_while_a_refused_value_stands_in_its_field),
        cmocka_unit_test(dragging_a_number_goes_by_the_grid_as_far_as_it_may_in_one_step),
        cmocka_unit_test(on_the_grid_of_an_8_bit_world_a_shape_moves_whole_or_not_at_all),
        cmocka_unit_test(several_show_the_fields_that_they_share_and_are_all_changed),
        cmocka_unit_test(with_nothing_selected_it_has_the_area_and_it_has_any_other_record),
        cmocka_unit_test(it_shows_what_a_sprite_wears_and_gives_it_another_picture),
        cmocka_unit_test(a_picture_takes_the_place_of_those_that_are_worn_or_else_covers_what_is_drawn),
        cmocka_unit_test(enter_takes_a_picture_that_has_just_come_from_the_library),
        cmocka_unit_test(the_picture_has_room_in_the_lowest_window),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
