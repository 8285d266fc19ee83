#include "../../src/editor/search/map_layout.h"
#include "support/editor_driver.h"

enum { MOST_AREAS = GLOBALS_AREA - 1 };

static const char manor[] = "vrstudio: 1\n"
                            "conditions: [{fcl: 'GOTO (1,6)'}]\n"
                            "areas:\n"
                            "- {id: 1, name: Hall, conditions: [{fcl: 'GOTO (1,2) GOTO (1,3) GOTO (2,1)'}]}\n"
                            "- {id: 2, name: Kitchen, conditions: [{fcl: 'GOTO (1,1) GOTO (V30,4)'}]}\n"
                            "- {id: 3, name: Library, globals: [1]}\n"
                            "- {id: 4, name: Cellar, conditions: [{fcl: 'GOTO (1,99) GOTO (1,1)'}]}\n"
                            "- {id: 5, name: Tower, conditions: [{fcl: 'GOTO (1,4)'}]}\n"
                            "- {id: 6, name: Game over}\n"
                            "- {id: 7, name: Attic}\n"
                            "- id: 255\n"
                            "  objects: [{id: 1, type: sensor, pos: [0, 0, 0], fcl: 'GOTO (1,5)'}]\n";

/* Area n leads to n + 1 and, if there is a `width`, to n + width, as in a chequerboard of rooms. */
static Driver *open_rooms(int count, int width)
{
    Text text = { 0 };
    text_print(&text, "vrstudio: 1\nareas:\n");
    for (int id = 1; id <= count; id++)
        text_print(&text, "- {id: %d, name: Room %d, conditions: [{fcl: 'GOTO (1,%d) GOTO (1,%d)'}]}\n", id,
                   id, id == count || (width && id % width == 0) ? id : id + 1,
                   id + width > count ? id : id + width);
    Driver *driver = driver_new(text.items);
    ARRAY_FREE(&text);
    press_key(driver, KEY_CTRL | 'M');
    return driver;
}

TEST(two_areas_are_large_and_a_click_goes_there)
{
    Driver *driver = open_rooms(2, 0);
    look_at_screen(driver, "map-2");
    assert_true(widget_rect(driver, "Area 2").width >= 20 * CHAR_WIDTH);
    assert_string_equal(open_message(driver), "Area 1 (Room 1) leads to 2 (Room 2). Reached from nowhere.");
    click(driver, "Area 2");
    assert_int_equal(open_dialogs(driver), 0);
    assert_int_equal(document_area(&driver->editor->document)->id, 2);
    driver_free(driver);
}

TEST(pointing_spells_out_links_from_general_conditions_and_globals_and_to_missing_areas)
{
    static const char *const cases[][2] = {
        { "Area 3", "Area 3 (Library) leads to 5 (Tower). Reached from 1 (Hall)." },
        { "Area 6", "Area 6 (Game over) leads to nowhere. Reached from anywhere." },
        { "Area 4", "Area 4 (Cellar) leads to 1 (Hall), 99 (missing). Reached from 2 (Kitchen), 5 (Tower)." },
    };
    Driver *driver = driver_new(manor);
    choose_menu(driver, "TOOLS", "Map");
    for (int i = 0; i < COUNT_OF(cases); i++) {
        point_at_widget(driver, cases[i][0]);
        assert_string_equal(open_message(driver), cases[i][1]);
    }
    look_at_screen(driver, "map");
    Rect attic = widget_rect(driver, "Area 7");
    assert_int_equal(screen_pixel(driver, attic.left, attic.top), COLOR_PINK);
    assert_false(has_widget(driver, "Area 255"));
    driver_free(driver);
}

TEST(the_most_areas_all_show_and_are_reached_by_click_name_number_and_arrows)
{
    Driver *driver = open_rooms(MOST_AREAS, MAP_SIDE);
    type_text(driver, "room 200");
    look_at_screen(driver, "map-254");
    assert_contains(open_message(driver), "Area 200 (Room 200) leads to 201 (Room 201), 216 (Room 216)");
    fill_field(driver, "Area to find", "18");
    press_key(driver, KEY_DOWN);
    press_key(driver, KEY_LEFT);
    press_key(driver, KEY_ENTER);
    assert_int_equal(document_area(&driver->editor->document)->id, 18 + MAP_SIDE - 1);
    press_key(driver, KEY_CTRL | 'M');
    click(driver, "Area 254");
    assert_int_equal(document_area(&driver->editor->document)->id, MOST_AREAS);
    driver_free(driver);
}

TEST(whatever_the_links_each_area_has_a_cell_of_its_own)
{
    Driver *driver = open_rooms(MOST_AREAS, 0);
    Links *links = links_new(driver->world);
    Random random = { 6 };
    for (int round = 0; round < 12; round++) {
        MapLayout layout = map_lay_out(driver->world, links);
        bool taken[MAP_SIDE][MAP_SIDE] = { 0 };
        require(layout.count == MOST_AREAS && layout.columns <= MAP_SIDE && layout.rows <= MAP_SIDE);
        for (const MapCell *cell = layout.cells; cell < layout.cells + layout.count; cell++) {
            assert_false(taken[cell->row][cell->column]);
            taken[cell->row][cell->column] = true;
        }
        for (int i = 0; i < 1 << round; i++) {
            int32_t from = random_between(&random, 1, MOST_AREAS);
            links->leads[from][random_between(&random, 1, MOST_AREAS)] = true;
            links->leads[from][from + 1] = false;
        }
    }
    free(links);
    driver_free(driver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_areas_are_large_and_a_click_goes_there),
        cmocka_unit_test(pointing_spells_out_links_from_general_conditions_and_globals_and_to_missing_areas),
        cmocka_unit_test(the_most_areas_all_show_and_are_reached_by_click_name_number_and_arrows),
        cmocka_unit_test(whatever_the_links_each_area_has_a_cell_of_its_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
