/* Turned objects and instances keep their look and their source when they are cut, copied or loaded. */
#include "../../src/editor/dialogs/confirm_delete.h"
#include "../../src/editor/search/find_problems.h"
#include "../../src/editor/viewport/camera.h"
#include "support/paste_rig.h"
#include "vrstudio/world/group.h"

/* Returns the box around all that an object is, holds or shows, as that stands. */
static Box standing_box(const Driver *driver, int32_t area, int32_t id)
{
    Numbers indices = group_expand(world_area(driver->world, area), &(Numbers){ &id, 1, 1 });
    Standings *standings = standings_new(driver->world);
    Box box;
    require(standing_bounds(standings, world_area(driver->world, area), &indices, &box));
    standings_free(standings);
    ARRAY_FREE(&indices);
    return box;
}

static Box selected_box(const Driver *driver)
{
    return standing_box(driver, driver->editor->document.area,
                        selected_object(&driver->editor->document)->id);
}

static void assert_box(Box box, Box wanted)
{
    assert_in_range(vec3_distance(box.min, wanted.min) + vec3_distance(box.max, wanted.max), 0, 4);
}

/* The gate is turned by its group, and the instance turns it further about a point of its own. */
#define TURNED                                                                                             \
    YARD BLOCK(2, "pivot: [3584,0,4608], rot: [0,10,0]") LEVER("NOP")                                      \
        SHAPE(4, group, "members: [2, 3], rot: [0,30,0]")                                                  \
            SHAPE(5, instance, "of: 2, move: [1024,0,0], rot: [0,45,0], pivot: [3600,0,4600], scale: 200") \
                SHAPE(6, group, "members: [4, 5]") CELLAR

static void paste_by_click(Driver *driver)
{
    driver->editor->viewport.camera.pose = (Pose){ vec3(2048, 1500, 500), vec3(30, 0, 0) };
    press_key(driver, KEY_CTRL | 'V');
    point_at_place(driver, vec3(2048, 0, 2560));
    look_at_screen(driver, "pasting-turned");
    click_at(driver, driver->x, driver->y, BUTTON_LEFT);
}

TEST(a_turned_object_or_instance_keeps_its_look_when_copied_cut_or_loaded)
{
    for (int32_t id = 2; id <= 6; id++) {
        for (int way = 0; way < 3; way++) {
            Driver *driver = driver_new(TURNED);
            Box was = standing_box(driver, 1, id), instance = standing_box(driver, 1, 5);
            select_object(&driver->editor->document, id);
            press_key(driver, KEY_CTRL | (way == 1 ? 'X' : 'C'));
            if (way == 2)
                driver = loaded_from(driver, id, NULL);
            else
                paste_in(driver, 2);
            assert_box(selected_box(driver), was);
            press_key(driver, KEY_CTRL | 'Z');
            paste_by_click(driver);
            Box now = selected_box(driver);
            assert_box(now, box_at(now.min, box_size(was)));
            assert_in_range(vec3_distance(box_centre(now), vec3(2048, box_centre(now).y, 2560)), 0, 2 * GRID);
            if (way < 2 && id < 5)
                assert_box(standing_box(driver, 1, 5), instance);
            assert_no_problems(driver);
            driver_free(driver);
        }
    }
}

TEST(an_instance_is_listed_as_a_use_and_outlasts_its_source_and_that_ones_area)
{
    Driver *driver = driver_new(TURNED OBJECTS SHAPE(1, instance, "of: 3, from: 1"));
    Box near = standing_box(driver, 1, 5), far = standing_box(driver, 2, 1);
    select_object(&driver->editor->document, 2);
    list_uses(driver->editor, (Referent){ RECORD_OBJECT, 1, 2 });
    press_key(driver, KEY_DOWN);
    assert_contains(open_message(driver), "instance 5: It is its source");
    press_key(driver, KEY_ESC);
    select_object(&driver->editor->document, 2);
    press_key(driver, KEY_DELETE);
    assert_contains(open_message(driver), "source of area 1, instance 5");
    look_at_screen(driver, "deleting-a-source");
    press_key(driver, KEY_ENTER);
    assert_null(area_object(world_area(driver->world, 1), 2));
    assert_box(standing_box(driver, 1, 5), near);
    assert_box(standing_box(driver, 2, 1), far);
    delete_record(driver->editor, ref_find(driver->world, RECORD_AREA, 0, 1));
    press_key(driver, KEY_ENTER);
    assert_null(world_area(driver->world, 1));
    assert_box(standing_box(driver, 2, 1), far);
    assert_no_problems(driver);
    driver_free(driver);
}

#define SOURCE \
    YARD BLOCK(2, FCL("IF SHOT? THEN LET V30 = SELF ENDIF")) SHAPE(5, instance, "of: 2, move: [300,0,0]")

TEST(an_instance_that_is_pasted_after_its_source_has_gone_brings_that_along)
{
    Driver *driver = driver_new(SOURCE);
    cut_object(driver, 5);
    select_object(&driver->editor->document, 2);
    press_key(driver, KEY_DELETE);
    paste_in(driver, 1);
    assert_no_problems(driver);
    assert_int_equal(variable_after(playing_copy(driver), "2 left 160 140\n9 end", 30),
                     selected_object(&driver->editor->document)->id);
    driver_free(driver);
}

TEST(an_instance_works_while_its_source_is_cut_and_has_it_back_when_that_is_pasted)
{
    Driver *driver = driver_new(SOURCE);
    char *before = saved_text(driver);
    cut_object(driver, 2);
    assert_no_problems(driver);
    assert_int_equal(variable_after(playing_copy(driver), "2 left 160 140\n9 end", 30), 5);
    paste_in(driver, 1);
    char *after = saved_text(driver);
    assert_string_equal(after, before);
    cut_object(driver, 2);
    press_key(driver, KEY_CTRL | 'Z');
    assert_string_equal(driver->editor->shell.notice, "Undid deleting cuboid 2");
    cut_object(driver, 2);
    duplicate_object(driver, 5);
    int32_t twin = selected_object(&driver->editor->document)->id;
    paste_in(driver, 1);
    assert_int_equal(object_numbered(driver, twin)->of, selected_object(&driver->editor->document)->id);
    assert_null(world_area(driver->world, GLOBALS_AREA));
    cut_object(driver, selected_object(&driver->editor->document)->id);
    select_object(&driver->editor->document, twin);
    press_key(driver, KEY_CTRL | 'C');
    assert_no_problems(driver);
    free(before);
    free(after);
    driver_free(driver);
}

TEST(an_instance_from_another_world_brings_its_source_once_however_often_it_is_pasted)
{
    Driver *source = driver_new(SOURCE);
    Box was = standing_box(source, 1, 5);
    select_object(&source->editor->document, 5);
    press_key(source, KEY_CTRL | 'C');
    Driver *driver = driver_new(NULL);
    string_replace(&driver->fake->clipboard, source->fake->clipboard);
    for (int round = 0; round < 2; round++) {
        paste_by_click(driver);
        paste_in(driver, 1);
        assert_box(selected_box(driver), was);
        assert_int_equal(ref_count(driver->world, RECORD_OBJECT, GLOBALS_AREA), 1);
        assert_no_problems(driver);
        press_key(driver, KEY_CTRL | 'Z');
        press_key(driver, KEY_CTRL | 'Z');
    }
    driver_free(source);
    driver_free(driver);
}

TEST(an_instance_of_an_instance_is_saved_with_both_sources)
{
    Driver *driver = driver_new(SOURCE CELLAR OBJECTS SHAPE(7, instance, "of: 5, from: 1, rot: [0,20,0]"));
    Box was = standing_box(driver, 2, 7);
    camera_go(&driver->editor->viewport, 2, NULL);
    driver = loaded_from(driver, 7, NULL);
    assert_box(selected_box(driver), was);
    assert_int_equal(world_area(driver->world, GLOBALS_AREA)->objects.count, 2);
    assert_no_problems(driver);
    driver_free(driver);
}

TEST(the_instances_in_a_duplicated_area_show_its_own_objects)
{
    Driver *driver = driver_new(SOURCE SHAPE(6, instance, "of: 2, from: 1"));
    choose_menu(driver, "AREA", "Duplicate area");
    for (int32_t id = 5; id <= 6; id++)
        assert_int_equal(instance_source(driver->world, 2, object_numbered(driver, id)).area, 2);
    driver_free(driver);
}

TEST(a_hollowed_source_is_still_what_its_instance_shows)
{
    Driver *driver = driver_new(SOURCE SHAPE(6, group, "members: [2, 5]"));
    select_object(&driver->editor->document, 2);
    press_key(driver, 'O');
    press_key(driver, KEY_ENTER);
    assert_int_equal(object_numbered(driver, 2)->type, OBJECT_GROUP);
    assert_true(object_numbered(driver, 5)->of == 2 && !world_area(driver->world, GLOBALS_AREA));
    driver_free(driver);
}

TEST(an_instance_of_a_group_that_is_ungrouped_still_runs_its_condition_once)
{
    Driver *driver =
        driver_new(YARD GATE SHAPE(4, group, "members: [2], " FCL("IF SHOT? THEN ADDVAR (1,V30) ENDIF"))
                       SHAPE(5, instance, "of: 4, move: [300,0,0]"));
    select_object(&driver->editor->document, 4);
    choose_menu(driver, "OBJECT", "Edit group");
    click(driver, "UNGROUP");
    press_key(driver, KEY_ENTER);
    assert_null(area_object(document_area(&driver->editor->document), 4));
    assert_int_equal(variable_after(playing_copy(driver), "2 left 160 140\n9 end", 30), 1);
    driver_free(driver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_turned_object_or_instance_keeps_its_look_when_copied_cut_or_loaded),
        cmocka_unit_test(an_instance_is_listed_as_a_use_and_outlasts_its_source_and_that_ones_area),
        cmocka_unit_test(an_instance_that_is_pasted_after_its_source_has_gone_brings_that_along),
        cmocka_unit_test(an_instance_works_while_its_source_is_cut_and_has_it_back_when_that_is_pasted),
        cmocka_unit_test(an_instance_from_another_world_brings_its_source_once_however_often_it_is_pasted),
        cmocka_unit_test(an_instance_of_an_instance_is_saved_with_both_sources),
        cmocka_unit_test(the_instances_in_a_duplicated_area_show_its_own_objects),
        cmocka_unit_test(a_hollowed_source_is_still_what_its_instance_shows),
        cmocka_unit_test(an_instance_of_a_group_that_is_ungrouped_still_runs_its_condition_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
