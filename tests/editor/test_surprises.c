/* Things that a designer would not expect to be left behind, left out or left unsaid. */
#include "../../src/editor/document/document.h"
#include "../../src/editor/document/hide_lock.h"
#include "../../src/editor/document/history.h"
#include "../../src/editor/document/selection.h"
#include "../../src/editor/workbench.h"
#include "support/yard_world.h"
#include "vrstudio/world/check.h"

enum { YARD_NEW = YARD_LINE + 1 };

static bool is_member(Driver *driver, int32_t group, int32_t id)
{
    return numbers_find(&object_numbered(driver, group)->members, id) >= 0;
}

static void toggle_member(Driver *driver, int32_t group, int32_t id)
{
    select_object(&driver->editor->document, group);
    choose_menu(driver, "OBJECT", "Edit group");
    click_row(driver, "Members", id - 1);
    click(driver, "OKAY");
}

TEST(a_group_lists_all_that_is_within_it_as_scripts_need)
{
    Driver *driver = yard_open();
    select_object(&driver->editor->document, YARD_CRATE);
    select_toggle(&driver->editor->document, YARD_HUT);
    press_key(driver, KEY_INSERT);
    press_key(driver, '0');
    assert_true(is_member(driver, YARD_NEW, YARD_HUT) && is_member(driver, YARD_NEW, YARD_ROOF));
    toggle_member(driver, YARD_HUT, YARD_SENSOR);
    assert_true(is_member(driver, YARD_NEW, YARD_SENSOR));
    toggle_member(driver, YARD_NEW, YARD_HUT);
    assert_int_equal(object_numbered(driver, YARD_NEW)->members.count, 1);
    driver_free(driver);
}

TEST(a_new_area_does_not_inherit_what_was_hidden_in_a_deleted_one)
{
    Driver *driver = driver_new(NULL);
    choose_menu(driver, "AREA", "Create area");
    press_key(driver, KEY_TAB);
    press_key(driver, KEY_SHIFT | 'H');
    assert_int_equal(hide_lock_of(&driver->editor->document.statuses, 2, 1), HIDE_LOCK_HIDDEN);
    choose_menu(driver, "AREA", "Delete area");
    press_key(driver, KEY_ENTER);
    choose_menu(driver, "AREA", "Create area");
    assert_int_equal(document_area(&driver->editor->document)->id, 2);
    assert_int_equal(hide_lock_of(&driver->editor->document.statuses, 2, 1), HIDE_LOCK_NONE);
    driver_free(driver);
}

TEST(a_new_area_has_a_blue_sky_in_any_palette)
{
    Driver *driver = driver_new(NULL);
    Colors standard;
    colors_resolve(&standard, NULL, NULL);
    int sky = document_area(&driver->editor->document)->sky;
    driver->world->palette.count = 0;
    for (int entry = PALETTE_SIZE - 1; entry >= 0; entry--)
        bytes_append(&driver->world->palette, &standard.palette[entry], sizeof(Rgb));
    choose_menu(driver, "AREA", "Create area");
    assert_int_equal(document_area(&driver->editor->document)->sky, PALETTE_SIZE - 1 - sky);
    driver_free(driver);
}

#define MOVER "type: cuboid, pos: [64, 0, 64], size: [64, 64, 64], moveable: true"

static const char movers[] = "vrstudio: 1\nareas:\n- id: 1\n  entrances: [{id: 1, pos: [900, 0, 900]}]\n"
                             "  objects:\n"
                             "  - {id: 1, " MOVER ", fcl: STARTANIM (1)}\n"
                             "  - {id: 2, " MOVER "}\n"
                             "  - {id: 3, " MOVER "}\n"
                             "  tracks: [{id: 1, points: [[64, 0, 64], [640, 0, 64]]}]\n"
                             "  animators:\n"
                             "  - {id: 1, fcl: 'INCLUDE (1) FOLLOW (1,20)'}\n"
                             "  - {id: 2, fcl: INCLUDE (2) INCLUDE (3)}\n";

TEST(cut_and_paste_move_an_objects_animator_and_track_with_it)
{
    Driver *driver = driver_new(movers);
    const Area *area = document_area(&driver->editor->document);
    select_object(&driver->editor->document, 1);
    press_key(driver, KEY_CTRL | 'X');
    assert_int_equal(open_dialogs(driver), 0);
    assert_true(area->objects.count == 2 && area->animators.count == 1 && area->tracks.count == 0);
    press_key(driver, KEY_CTRL | 'V');
    press_key(driver, KEY_ENTER);
    assert_true(area->objects.count == 3 && area->animators.count == 2 && area->tracks.count == 1);
    Problems problems = { 0 };
    check_design(driver->world, &problems);
    assert_int_equal(problems.count, 0);
    driver_free(driver);
}

TEST(cut_leaves_an_animator_that_moves_something_else_too_and_paste_rejoins_it)
{
    Driver *driver = driver_new(movers);
    select_object(&driver->editor->document, 2);
    press_key(driver, KEY_CTRL | 'X');
    const Area *area = document_area(&driver->editor->document);
    assert_true(!area_object(area, 2) && area->animators.count == 2);
    press_key(driver, KEY_CTRL | 'V');
    press_key(driver, KEY_ENTER);
    assert_true(area_object(area, 2) && area->animators.count == 2);
    assert_string_equal(area_animator(area, 2)->fcl, "INCLUDE (2) INCLUDE (3)");
    driver_free(driver);
}

TEST(deleting_offers_to_take_the_animator_and_track_that_only_the_object_has)
{
    Driver *driver = driver_new(movers);
    const Area *area = document_area(&driver->editor->document);
    select_object(&driver->editor->document, 1);
    press_key(driver, KEY_DELETE);
    assert_contains(open_message(driver), "animator 1");
    look_at_screen(driver, "belongings");
    click(driver, "DELETE ALL");
    assert_true(area->objects.count == 2 && area->animators.count == 1 && area->tracks.count == 0);
    press_key(driver, KEY_CTRL | 'Z');
    press_key(driver, KEY_DELETE);
    click(driver, "OBJECTS ONLY");
    press_key(driver, KEY_ENTER);
    assert_true(area->objects.count == 2 && area->animators.count == 2 && area->tracks.count == 1);
    driver_free(driver);
}

TEST(a_doorway_begun_just_short_of_a_wall_cuts_the_wall_and_not_the_floor)
{
    Driver *driver = yard_open();
    press_key(driver, 'K');
    point_at_place(driver, vec3(4928, 320, 5120));
    int32_t x = driver->x, y = driver->y;
    point_at_place(driver, vec3(4800, 0, 5120));
    point_at(driver, driver->x, driver->y + 3);
    drag_to(driver, x, y, BUTTON_LEFT);
    assert_int_equal(object_numbered(driver, YARD_FLOOR)->type, OBJECT_CUBOID);
    assert_int_equal(object_numbered(driver, YARD_HUT)->members.count, 1 + 3);
    driver_free(driver);
}

TEST(a_key_that_can_do_nothing_says_why)
{
    Driver *driver = driver_new(NULL);
    const char *notice = driver->editor->shell.notice;
    press_key(driver, KEY_CTRL | 'X');
    assert_contains(notice, "Select an object first");
    press_key(driver, KEY_CTRL | 'Z');
    assert_contains(notice, "nothing for Undo");
    press_key(driver, 'O');
    press_key(driver, KEY_ENTER);
    assert_contains(notice, "Only a cuboid");
    choose_menu(driver, "GENERAL", "Defaults");
    press_key(driver, KEY_CTRL | 'S');
    assert_contains(notice, "Not saved");
    driver_free(driver);
}

TEST(creating_a_script_is_one_step_of_undo_and_none_if_it_is_cancelled)
{
    Driver *driver = driver_new(NULL);
    Editor *editor = driver->editor;
    choose_menu(driver, "AREA", "Create animation");
    type_text(driver, "WAIT");
    press_key(driver, KEY_ESC);
    click(driver, "DISCARD");
    assert_int_equal(document_area(&editor->document)->animators.count, 0);
    assert_false(document_is_unsaved(&editor->document) || document_can_redo(&editor->document));
    choose_menu(driver, "AREA", "Create animation");
    type_text(driver, "WAIT");
    click(driver, "OKAY");
    assert_int_equal(document_area(&editor->document)->animators.count, 1);
    press_key(driver, KEY_CTRL | 'Z');
    assert_int_equal(document_area(&editor->document)->animators.count, 0);
    driver_free(driver);
}

TEST(a_group_shows_whether_its_members_are_animated_so_that_it_can_be_undone)
{
    Driver *driver = yard_open();
    static const int32_t ids[] = { YARD_WALLS, YARD_ROOF, YARD_HUT };
    for (int i = 0; i < COUNT_OF(ids); i++) {
        select_object(&driver->editor->document, ids[i]);
        press_key(driver, KEY_F2);
        click(driver, "Animated");
        click(driver, "OKAY");
        assert_int_equal(object_numbered(driver, YARD_WALLS)->moveable, ids[i] != YARD_HUT);
    }
    assert_false(object_numbered(driver, YARD_ROOF)->moveable);
    driver_free(driver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_group_lists_all_that_is_within_it_as_scripts_need),
        cmocka_unit_test(a_new_area_does_not_inherit_what_was_hidden_in_a_deleted_one),
        cmocka_unit_test(a_new_area_has_a_blue_sky_in_any_palette),
        cmocka_unit_test(cut_and_paste_move_an_objects_animator_and_track_with_it),
        cmocka_unit_test(cut_leaves_an_animator_that_moves_something_else_too_and_paste_rejoins_it),
        cmocka_unit_test(deleting_offers_to_take_the_animator_and_track_that_only_the_object_has),
        cmocka_unit_test(a_doorway_begun_just_short_of_a_wall_cuts_the_wall_and_not_the_floor),
        cmocka_unit_test(a_key_that_can_do_nothing_says_why),
        cmocka_unit_test(creating_a_script_is_one_step_of_undo_and_none_if_it_is_cancelled),
        cmocka_unit_test(a_group_shows_whether_its_members_are_animated_so_that_it_can_be_undone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
