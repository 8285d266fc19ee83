#include "support/editor_driver.h"

static const char castle[] =
    "vrstudio: 1\n"
    "areas:\n"
    "  - id: 1\n"
    "    name: Courtyard\n"
    "    globals: [9, 3]\n"
    "    entrances: [{id: 1, pos: [4000, 0, 3000]}, {id: 2, name: Well, pos: [900, 0, 800], rot: [0, 90, "
    "0]}]\n"
    "    objects:\n"
    "      - {id: 2, type: cuboid, name: Gate, pos: [3840, 0, 4608], size: [256, 256, 256], fcl: 'GOTO "
    "(1,2)'}\n"
    "      - {id: 4, type: cuboid, name: A name that is much too long to fit in any list, pos: [0, 0, 0], "
    "size: [9, 9, 9]}\n"
    "    animators: [{id: 1, fcl: 'INCLUDE (2)'}]\n"
    "  - {id: 2, name: Подвал, entrances: [{id: 1, pos: [100, 0, 200]}], conditions: [{fcl: 'GOTO (1,2)'}]}\n"
    "  - {id: 4, entrances: [{id: 1, pos: [100, 0, 200]}], conditions: [{fcl: 'GOTO (1,4)'}]}\n"
    "  - id: 255\n"
    "    objects:\n"
    "      - {id: 3, type: cuboid, name: Floor, pos: [0, 0, 0], size: [64, 64, 64]}\n"
    "      - {id: 5, type: cuboid, name: Seat, pos: [64, 0, 0], size: [64, 64, 64]}\n"
    "      - {id: 6, type: group, name: Chair, members: [5]}\n"
    "      - {id: 9, type: cuboid, pos: [128, 0, 0], size: [64, 64, 64]}\n";

/* Picks a record by typing its number into the chooser. */
static void choose(Driver *driver, const char *item, const char *number)
{
    choose_menu(driver, "AREA", item);
    type_text(driver, number);
    press_key(driver, KEY_ENTER);
}

static void pick(Driver *driver, const char *grid, int columns, uint8_t shade)
{
    Rect cell = ui_shade_cell(widget_rect(driver, grid), columns, PALETTE_SIZE, shade);
    click_at(driver, cell.left + 2, cell.top + 2, BUTTON_LEFT);
}

static Colors colors_of(Driver *driver, int32_t area)
{
    Colors colors;
    colors_resolve(&colors, driver->world, world_area(driver->world, area));
    return colors;
}

TEST(a_new_area_takes_a_free_number_and_is_gone_to)
{
    Driver *driver = driver_new(castle);
    choose_menu(driver, "AREA", "Create area");
    const Area *area = document_area(&driver->editor->document);
    assert_int_equal(area->id, 3);
    assert_ptr_equal(area, &driver->world->areas.items[2]);
    assert_true(area_object(area, 1) && area_entrance(area, 1));
    press_key(driver, KEY_CTRL | 'Z');
    assert_int_equal(document_area(&driver->editor->document)->id, 1);
    driver_free(driver);
}

TEST(the_last_area_number_is_254)
{
    Driver *driver = driver_new(NULL);
    for (int32_t id = 2; id < GLOBALS_AREA; id++) {
        Area area = area_new_in(driver->world, id);
        ARRAY_PUSH(&driver->world->areas, area);
    }
    choose_menu(driver, "AREA", "Create area");
    assert_contains(open_message(driver), "All 254");
    assert_false(document_is_unsaved(&driver->editor->document));
    driver_free(driver);
}

TEST(goto_area_and_goto_entrance_move_the_view)
{
    Driver *driver = driver_new(castle);
    choose(driver, "Goto entrance", "well");
    assert_true(driver->editor->viewport.camera.pose.eye.x == 900 &&
                driver->editor->viewport.camera.pose.rot.y == 90);
    choose_menu(driver, "AREA", "Goto area");
    click_row(driver, "Records", 1);
    look_at_screen(driver, "chooser");
    double_click(driver);
    assert_int_equal(document_area(&driver->editor->document)->id, 2);
    assert_int_equal(driver->editor->viewport.camera.pose.eye.z, 200);
    assert_false(document_is_unsaved(&driver->editor->document));
    driver_free(driver);
}

TEST(deleting_an_area_says_who_refers_to_it)
{
    Driver *driver = driver_new(castle);
    choose(driver, "Delete area", "2");
    assert_contains(open_message(driver), "Area 2 (Подвал) is referred to by area 1, cuboid 2 (Gate).");
    look_at_screen(driver, "still-in-use");
    press_key(driver, KEY_ESC);
    assert_non_null(world_area(driver->world, 2));
    choose(driver, "Delete area", "255");
    assert_contains(open_message(driver), "by area 1 (Courtyard).");
    click(driver, "CANCEL");
    choose(driver, "Delete area", "1");
    assert_contains(open_message(driver), "by the defaults.");
    press_key(driver, KEY_ENTER);
    assert_null(world_area(driver->world, 1));
    assert_non_null(document_area(&driver->editor->document));
    driver_free(driver);
}

TEST(an_area_that_only_refers_to_itself_goes_at_once)
{
    Driver *driver = driver_new(castle);
    choose(driver, "Delete area", "4");
    assert_int_equal(open_dialogs(driver), 0);
    assert_null(world_area(driver->world, 4));
    driver_free(driver);
}

TEST(the_last_area_stays_even_if_there_are_globals)
{
    Driver *driver = driver_new(NULL);
    choose_menu(driver, "AREA", "Globals area");
    assert_int_equal(document_area(&driver->editor->document)->id, GLOBALS_AREA);
    choose(driver, "Delete area", "1");
    assert_contains(open_message(driver), "last area");
    assert_int_equal(driver->world->areas.count, 2);
    driver_free(driver);
}

TEST(edit_area_sets_its_fields)
{
    Driver *driver = driver_new(castle);
    choose(driver, "Edit area", "");
    look_at_screen(driver, "edit-area");
    type_text(driver, "Hall\t3\t25\t");
    press_key(driver, KEY_SPACE);
    pick(driver, "Palette", 32, 40);
    click(driver, "Ground");
    pick(driver, "Palette", 32, 50);
    click(driver, "OKAY");
    const Area *area = document_area(&driver->editor->document);
    assert_string_equal(area->name, "Hall");
    assert_true(area->scale == 3 && area->step == 25 && !area->horizon && area->sky == 40 &&
                area->ground == 50);
    assert_memory_equal(area->globals.items, ((int32_t[]){ 9, 3 }), 2 * sizeof(int32_t));
    driver_free(driver);
}

TEST(ticking_a_global_group_shows_its_members_too)
{
    Driver *driver = driver_new(castle);
    choose(driver, "Edit area", "");
    click(driver, "Show Globals");
    click_row(driver, "Contents", 0);
    click_row(driver, "Contents", 2);
    look_at_screen(driver, "globals");
    press_key(driver, KEY_ENTER);
    const Numbers *globals = &document_area(&driver->editor->document)->globals;
    assert_int_equal(globals->count, 3);
    assert_memory_equal(globals->items, ((int32_t[]){ 9, 5, 6 }), 3 * sizeof(int32_t));
    driver_free(driver);
}

TEST(edit_area_leads_to_its_entrances_objects_and_animators)
{
    Driver *driver = driver_new(castle);
    choose(driver, "Goto area", "2");
    choose(driver, "Edit area", "1");
    type_text(driver, "Yard");
    click(driver, "Show Entrances");
    click(driver, "EDIT");
    type_text(driver, "Door\n");
    click(driver, "Show Objects");
    click(driver, "EDIT");
    assert_string_equal(document_area(&driver->editor->document)->name, "Yard");
    assert_string_equal(area_entrance(document_area(&driver->editor->document), 1)->name, "Door");
    fill_field(driver, "Name", "Portcullis\n");
    assert_string_equal(object_numbered(driver, 2)->name, "Portcullis");

    choose(driver, "Edit area", "");
    click(driver, "Show Animators");
    click(driver, "EDIT");
    press_key(driver, KEY_END);
    type_text(driver, " WAIT");
    press_key(driver, KEY_SHIFT | KEY_ENTER);
    assert_contains(document_area(&driver->editor->document)->animators.items[0].fcl, "WAIT");
    driver_free(driver);
}

TEST(an_entrance_is_made_at_the_view_edited_and_deleted)
{
    Driver *driver = driver_new(castle);
    choose(driver, "Goto entrance", "2");
    choose_menu(driver, "AREA", "Create entrance");
    const Area *area = document_area(&driver->editor->document);
    require(area_entrance(area, 3));
    assert_vec3(area_entrance(area, 3)->pos, 900, 0, 800);
    assert_vec3(area_entrance(area, 3)->rot, 0, 90, 0);

    choose(driver, "Edit entrance", "");
    look_at_screen(driver, "entrance");
    type_text(driver, "Roof\t1\t-2\t3\t\t180\n");
    assert_string_equal(area_entrance(area, 3)->name, "Roof");
    assert_vec3(area_entrance(area, 3)->pos, 1, -2, 3);
    assert_vec3(area_entrance(area, 3)->rot, 0, 180, 0);

    choose(driver, "Delete entrance", "roof");
    assert_null(area_entrance(area, 3));
    choose(driver, "Delete entrance", "1");
    assert_contains(open_message(driver), "the defaults");
    click(driver, "DELETE");
    assert_null(area_entrance(area, 1));
    driver_free(driver);
}

TEST(area_colors_show_at_once_and_cancel_takes_them_back)
{
    Driver *driver = driver_new(castle);
    choose_menu(driver, "AREA", "Area colors");
    fill_field(driver, "Red", "255\t128\t1");
    look_at_screen(driver, "area-colors");
    assert_int_equal(screen_pixel(driver, 30, 40), 0xFFFF8001);
    press_key(driver, KEY_ESC);
    assert_int_equal(document_area(&driver->editor->document)->palette.count, 0);
    assert_false(document_is_unsaved(&driver->editor->document));
    assert_int_not_equal(screen_pixel(driver, 30, 40), 0xFFFF8001);
    driver_free(driver);
}

TEST(colors_are_copied_spread_and_reset_in_one_step)
{
    Driver *driver = driver_new(castle);
    choose_menu(driver, "AREA", "Area colors");
    pick(driver, "Palette", 16, 0);
    click(driver, "COPY");
    pick(driver, "Palette", 16, 20);
    click(driver, "PASTE");
    pick(driver, "Palette", 16, 15);
    click(driver, "SPREAD");
    pick(driver, "Palette", 16, 2);
    click(driver, "RESET");
    pick(driver, "Palette", 16, 3);
    point_at_widget(driver, "Red slider");
    drag_to(driver, DISPLAY_WIDTH, 0, BUTTON_LEFT);
    click(driver, "OKAY");
    Colors colors = colors_of(driver, 1);
    assert_int_equal(rgb_pixel(colors.palette[20]), 0xFF000000);
    assert_int_equal(rgb_pixel(colors.palette[5]), 0xFF555555);
    assert_int_equal(rgb_pixel(colors.palette[3]), 0xFFFF3333);
    assert_int_equal(rgb_pixel(colors.palette[2]), rgb_pixel(colors_of(driver, 2).palette[2]));
    assert_int_equal(driver->editor->document.history.done, 1);

    choose_menu(driver, "AREA", "Area colors");
    click(driver, "RESET ALL");
    click(driver, "OKAY");
    assert_int_equal(document_area(&driver->editor->document)->palette.count, 0);
    driver_free(driver);
}

TEST(patterns_are_painted_and_spread_for_the_whole_world)
{
    Driver *driver = driver_new(castle);
    choose_menu(driver, "AREA", "Area colors");
    click(driver, "Edit Patterns");
    pick(driver, "Palette", 16, 1);
    click(driver, "COPY");
    pick(driver, "Palette", 16, 15);
    click(driver, "SPREAD");
    pick(driver, "Ink", 32, 4);
    Rect dots = widget_rect(driver, "Pattern");
    click_at(driver, dots.left + 5, dots.top + 5, BUTTON_LEFT);
    press_key(driver, KEY_DOWN);
    press_key(driver, KEY_SPACE);
    click(driver, "For the whole world");
    look_at_screen(driver, "area-patterns");
    click(driver, "OKAY");
    Colors colors = colors_of(driver, 2);
    assert_memory_equal(colors.patterns[8].entries[0], ((uint8_t[]){ 15, 1, 15, 1, 15, 1, 15, 1 }),
                        PATTERN_WIDTH);
    assert_true(colors.patterns[15].entries[0][0] == 4 && colors.patterns[15].entries[1][0] == 4);
    assert_int_equal(colors.patterns[15].entries[0][1], 15);
    assert_int_equal(document_area(&driver->editor->document)->patterns.count, 0);
    driver_free(driver);
}

TEST(cancelling_area_colors_leaves_redo_as_it_was)
{
    Driver *driver = driver_new(castle);
    choose_menu(driver, "AREA", "Create entrance");
    char *with_entrance = saved_text(driver);
    press_key(driver, KEY_CTRL | 'Z');
    choose_menu(driver, "AREA", "Area colors");
    fill_field(driver, "Red", "255\t128\t1");
    click(driver, "CANCEL");
    press_key(driver, KEY_CTRL | 'Y');
    char *redone = saved_text(driver);
    assert_string_equal(redone, with_entrance);
    assert_false(document_can_redo(&driver->editor->document));
    free(redone);
    free(with_entrance);
    driver_free(driver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_new_area_takes_a_free_number_and_is_gone_to),
        cmocka_unit_test(the_last_area_number_is_254),
        cmocka_unit_test(goto_area_and_goto_entrance_move_the_view),
        cmocka_unit_test(deleting_an_area_says_who_refers_to_it),
        cmocka_unit_test(an_area_that_only_refers_to_itself_goes_at_once),
        cmocka_unit_test(the_last_area_stays_even_if_there_are_globals),
        cmocka_unit_test(edit_area_sets_its_fields),
        cmocka_unit_test(ticking_a_global_group_shows_its_members_too),
        cmocka_unit_test(edit_area_leads_to_its_entrances_objects_and_animators),
        cmocka_unit_test(an_entrance_is_made_at_the_view_edited_and_deleted),
        cmocka_unit_test(area_colors_show_at_once_and_cancel_takes_them_back),
        cmocka_unit_test(colors_are_copied_spread_and_reset_in_one_step),
        cmocka_unit_test(patterns_are_painted_and_spread_for_the_whole_world),
        cmocka_unit_test(cancelling_area_colors_leaves_redo_as_it_was),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
