#include "support/editor_driver.h"
#include "vrstudio/formats/preferences.h"

static const char two_areas[] =
    "vrstudio: 1\n"
    "view: [16, 16, 288, 120]\n"
    "conditions: [{fcl: 'SOUND (1)'}]\n"
    "instruments:\n"
    "  - {type: horizontal bar, name: Energy, rect: [16, 150, 100, 10], ink: 12, paper: 4}\n"
    "  - {type: text, rect: [16, 170, 160, 16], ink: 14, paper: 1}\n"
    "areas:\n"
    "  - {id: 1, entrances: [{id: 1, pos: [4000, 0, 4000]}]}\n"
    "  - {id: 2, entrances: [{id: 7, pos: [100, 0, 100]}]}\n";

#define assert_rect(actual, ...) assert_memory_equal(&(actual), (&(Rect){ __VA_ARGS__ }), sizeof(Rect))

/* Drags between two pixels of the test screen in the dialog. */
static void drag_on_screen(Driver *driver, int32_t x1, int32_t y1, int32_t x2, int32_t y2)
{
    Rect reach = widget_rect(driver, "Screen");
    Rect screen = rect_inset(reach, (reach.width - SCREEN_WIDTH) / 2);
    point_at(driver, screen.left + x1, screen.top + y1);
    drag_to(driver, screen.left + x2, screen.top + y2, BUTTON_LEFT);
}

TEST(preferences_are_there_in_the_next_run)
{
    Folder folder = folder_new();
    Driver *driver = driver_open(NULL, folder_path(&folder, ""));
    choose_menu(driver, "GENERAL", "Preferences");
    look_at_screen(driver, "preferences");
    type_text(driver, "10\t20\t\t999");
    click(driver, "Full screen");
    click(driver, "OKAY");
    assert_true(driver->fake->full_screen);
    assert_false(document_is_unsaved(&driver->editor->document));
    driver_free(driver);

    driver = driver_open(NULL, folder_path(&folder, ""));
    const Preferences *preferences = &driver->editor->shell.preferences;
    assert_true(preferences->move_step[0] == 10 && preferences->move_step[1] == 20);
    assert_int_equal(preferences->angle_step[1], 180);
    assert_true(driver->fake->full_screen);
    choose_menu(driver, "GENERAL", "Preferences");
    click(driver, "RESET");
    press_key(driver, KEY_ESC);
    assert_int_equal(preferences->move_step[0], 10);
    driver_free(driver);
    folder_remove(&folder);
}

TEST(bad_preferences_are_named_and_the_standard_ones_used)
{
    Folder folder = folder_new();
    folder_write(&folder, "preferences.yaml", "vrstudio: 1\nholds: preferences\nmove_step: [0, 5]\n");
    Driver *driver = driver_open(NULL, folder_path(&folder, ""));
    assert_contains(open_message(driver), "preferences.yaml:3");
    assert_int_equal(driver->editor->shell.preferences.move_step[0], GRID);
    driver_free(driver);
    folder_remove(&folder);
}

TEST(preferences_that_cannot_be_saved_still_hold)
{
    Folder folder = folder_new();
    Driver *driver = driver_open(NULL, folder_path(&folder, "missing/"));
    choose_menu(driver, "GENERAL", "Preferences");
    type_text(driver, "33\n");
    assert_contains(open_message(driver), "could not be saved");
    assert_int_equal(driver->editor->shell.preferences.move_step[0], 33);
    driver_free(driver);
    folder_remove(&folder);
}

TEST(all_eight_defaults_are_set_by_keyboard_in_one_step)
{
    Driver *driver = driver_new(two_areas);
    const World *world = driver->world;
    choose_menu(driver, "GENERAL", "Defaults");
    look_at_screen(driver, "defaults");
    type_text(driver, "11\t22\t33\t44\t2\t7\t");
    press_key(driver, KEY_RIGHT);
    type_text(driver, "\t1\n");
    assert_int_equal(open_dialogs(driver), 0);
    assert_true(world->climb == 11 && world->safe_fall == 22 && world->activate_range == 33 &&
                world->timer == 44);
    assert_true(world->start_area == 2 && world->start_entrance == 7);
    assert_true(world->start_mode == MODE_FLY1 && world->initial_condition == 1);
    press_key(driver, KEY_CTRL | 'Z');
    assert_false(document_can_undo(&driver->editor->document));
    assert_int_equal(world->climb, 64);
    driver_free(driver);
}

TEST(defaults_that_name_nothing_are_refused_and_the_dialog_stays)
{
    static const char *const cases[][3] = { { "Start area", "9", "no area 9" },
                                            { "Start area", "2", "Area 2 has no entrance 1" },
                                            { "Initial condition", "2", "no general condition 2" } };
    Driver *driver = driver_new(two_areas);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        choose_menu(driver, "GENERAL", "Defaults");
        fill_field(driver, cases[i][0], cases[i][1]);
        press_key(driver, KEY_ENTER);
        assert_contains(open_message(driver), cases[i][2]);
        look_at_screen(driver, "alert");
        press_key(driver, KEY_ENTER);
        assert_true(transactions_are_open(&driver->editor->document));
        press_key(driver, KEY_ESC);
        assert_int_equal(open_dialogs(driver), 0);
    }
    assert_false(document_is_unsaved(&driver->editor->document));
    driver_free(driver);
}

TEST(world_settings_are_set)
{
    Driver *driver = driver_new(NULL);
    choose_menu(driver, "GENERAL", "World settings");
    type_text(driver, "Замок на холме\t4");
    click(driver, "Slide along walls");
    click(driver, "Projection dos");
    fill_field(driver, "Tallest", "100");
    look_at_screen(driver, "world-settings");
    click(driver, "OKAY");
    assert_contains(open_message(driver), "more than the tallest");
    click(driver, "OKAY");
    fill_field(driver, "Height at the start", "90\n");
    assert_string_equal(driver->world->name, "Замок на холме");
    assert_true(driver->world->ticks_per_frame == 4 && driver->world->height == 90 && !driver->world->slide);
    assert_int_equal(driver->world->projection, PROJECTION_DOS);
    driver_free(driver);
}

TEST(the_view_window_is_drawn_moved_and_sized_within_the_screen)
{
    static const struct {
        int32_t x1, y1, x2, y2;
        Rect after;
    } drags[] = {
        { 200, 120, 41, 21, { 41, 21, 160, 100 } },   /* drawn backwards */
        { 100, 60, 110, 50, { 51, 11, 160, 100 } },   /* moved */
        { 210, 110, 230, 130, { 51, 11, 180, 120 } }, /* by a corner */
        { 51, 60, 31, 0, { 31, 11, 200, 120 } },      /* by an edge */
        { 100, 60, 470, -50, { 120, 0, 200, 120 } },  /* off the screen */
        { 20, 180, 21, 180, { 120, 0, 200, 120 } },   /* a slip of the hand */
    };
    Driver *driver = driver_new(BARE_WORLD);
    for (int i = 0; i < COUNT_OF(drags); i++) {
        choose_menu(driver, "GENERAL", "Set view window");
        drag_on_screen(driver, drags[i].x1, drags[i].y1, drags[i].x2, drags[i].y2);
        press_key(driver, KEY_ENTER);
        assert_memory_equal(&driver->world->view, &drags[i].after, sizeof(Rect));
    }
    driver_free(driver);
}

TEST(the_view_window_is_nudged_and_typed_and_the_gate_refuses_one_too_large)
{
    Driver *driver = driver_new(two_areas);
    choose_menu(driver, "GENERAL", "Set view window");
    look_at_screen(driver, "view-window");
    press_key(driver, KEY_RIGHT);
    press_key(driver, KEY_SHIFT | KEY_LEFT);
    fill_field(driver, "View window H", "190\n");
    assert_contains(open_message(driver), "within the 320x200 screen");
    press_key(driver, KEY_ESC);
    assert_rect(driver->world->view, 16, 16, 288, 120);
    fill_field(driver, "View window H", "100\n");
    assert_rect(driver->world->view, 17, 16, 287, 100);
    driver_free(driver);
}

TEST(an_instrument_is_created_only_by_okay)
{
    Driver *driver = driver_new(BARE_WORLD);
    choose_menu(driver, "GENERAL", "Edit instrument");
    assert_contains(open_message(driver), "no instruments");
    press_key(driver, KEY_ENTER);
    choose_menu(driver, "GENERAL", "Create instrument");
    press_key(driver, KEY_ESC);
    assert_int_equal(driver->world->instruments.count, 0);

    choose_menu(driver, "GENERAL", "Create instrument");
    press_key(driver, KEY_RIGHT);
    drag_on_screen(driver, 100, 180, 199, 189);
    fill_field(driver, "Variable", "40\t-5\t5");
    click(driver, "Paper sample");
    Rect cell = ui_shade_cell(widget_rect(driver, "Palette"), 32, PALETTE_SIZE, 77);
    click_at(driver, cell.left + 1, cell.top + 1, BUTTON_LEFT);
    click(driver, "OKAY");
    require(driver->world->instruments.count == 1);
    const Instrument *made = driver->world->instruments.items;
    assert_true(made->type == INSTRUMENT_HORIZONTAL_BAR && made->variable == 40);
    assert_true(made->ends[0] == -5 && made->ends[1] == 5 && made->ink == 15 && made->paper == 77);
    assert_rect(made->rect, 100, 180, 100, 10);
    driver_free(driver);
}

TEST(an_instrument_is_edited_but_not_typed_off_the_screen)
{
    Driver *driver = driver_new(two_areas);
    choose_menu(driver, "GENERAL", "Edit instrument");
    press_key(driver, KEY_ENTER);
    look_at_screen(driver, "instrument");
    press_key(driver, KEY_ESC);
    choose_menu(driver, "GENERAL", "Edit instrument");
    type_text(driver, "2\n");
    look_at_screen(driver, "text-instrument");
    assert_false(has_widget(driver, "Variable"));
    fill_field(driver, "Place X", "300\n");
    assert_contains(open_message(driver), "beyond the 320x200 screen");
    press_key(driver, KEY_ENTER);
    fill_field(driver, "Place X", "30");
    drag_on_screen(driver, 100, 178, 105, 180);
    press_key(driver, KEY_ENTER);
    assert_rect(driver->world->instruments.items[1].rect, 35, 172, 160, 16);
    driver_free(driver);
}

TEST(a_control_takes_the_key_pressed_and_a_rectangle)
{
    static const struct {
        Key pressed;
        KitKey bound;
    } keys[] = { { KEY_UP, KIT_KEY_UP },   { KEY_ENTER, KIT_KEY_RETURN }, { KEY_TAB, KIT_KEY_TAB },
                 { KEY_ESC, KIT_KEY_TAB }, { KEY_DELETE, KIT_KEY_NONE },  { 'K', 'K' } };
    Driver *driver = driver_new(two_areas);
    for (int i = 0; i < COUNT_OF(keys); i++) {
        choose_menu(driver, "GENERAL", "Controls");
        press_key(driver, KEY_ENTER);
        press_key(driver, KEY_MODIFIER);
        press_key(driver, keys[i].pressed);
        click(driver, "OKAY");
        assert_int_equal(world_control(driver->world, ACTION_FORWARD).key, keys[i].bound);
    }
    choose_menu(driver, "GENERAL", "Controls");
    drag_on_screen(driver, 200, 150, 229, 169);
    click(driver, "Button right");
    look_at_screen(driver, "controls");
    click(driver, "OKAY");
    require(driver->world->controls.count == 1);
    assert_rect(driver->world->controls.items[0].rect, 200, 150, 30, 20);
    assert_int_equal(driver->world->controls.items[0].button, BUTTONS_RIGHT);
    driver_free(driver);
}

TEST(a_preset_sets_every_key_and_keeps_the_rectangles)
{
    Driver *driver = driver_new("vrstudio: 1\nareas: [{id: 1}]\ncontrols:\n"
                                "  - {action: back, key: X}\n"
                                "  - {action: switch view, key: Y, rect: [1, 2, 3, 4]}\n");
    choose_menu(driver, "GENERAL", "Controls");
    click(driver, "OKAY");
    assert_false(document_is_unsaved(&driver->editor->document));
    choose_menu(driver, "GENERAL", "Controls");
    click(driver, "WASD");
    click(driver, "OKAY");
    assert_int_equal(world_control(driver->world, ACTION_BACK).key, 'S');
    require(driver->world->controls.count == 1);
    assert_rect(driver->world->controls.items[0].rect, 1, 2, 3, 4);

    choose_menu(driver, "GENERAL", "Controls");
    press_key(driver, KEY_END);
    click(driver, "NO RECTANGLE");
    click(driver, "CLASSIC");
    click(driver, "OKAY");
    assert_true(driver->world->keys == PRESET_CLASSIC && driver->world->controls.count == 0);
    driver_free(driver);
}

/* Returns a hash of what is painted to the right of Lasts, once that has the number. */
static uint64_t note_of_lasts(Driver *driver, const char *number)
{
    uint32_t row[16 * CHAR_WIDTH];
    fill_field(driver, "Lasts", number);
    Rect field = widget_rect(driver, "Lasts");
    for (int i = 0; i < COUNT_OF(row); i++)
        row[i] = screen_pixel(driver, field.left + field.width + MARGIN + i, field.top + field.height / 2);
    return bytes_hash(row, sizeof row);
}

TEST(the_seconds_that_text_lasts_are_not_named_as_a_variable)
{
    Driver *driver = driver_new(NULL);
    choose_menu(driver, "GENERAL", "Edit instrument");
    press_key(driver, KEY_ENTER);
    uint64_t seconds = note_of_lasts(driver, "4");
    assert_int_equal(note_of_lasts(driver, "8"), seconds);
    assert_int_not_equal(note_of_lasts(driver, "0"), seconds);
    driver_free(driver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(preferences_are_there_in_the_next_run),
        cmocka_unit_test(bad_preferences_are_named_and_the_standard_ones_used),
        cmocka_unit_test(preferences_that_cannot_be_saved_still_hold),
        cmocka_unit_test(all_eight_defaults_are_set_by_keyboard_in_one_step),
        cmocka_unit_test(defaults_that_name_nothing_are_refused_and_the_dialog_stays),
        cmocka_unit_test(world_settings_are_set),
        cmocka_unit_test(the_view_window_is_drawn_moved_and_sized_within_the_screen),
        cmocka_unit_test(the_view_window_is_nudged_and_typed_and_the_gate_refuses_one_too_large),
        cmocka_unit_test(an_instrument_is_created_only_by_okay),
        cmocka_unit_test(an_instrument_is_edited_but_not_typed_off_the_screen),
        cmocka_unit_test(a_control_takes_the_key_pressed_and_a_rectangle),
        cmocka_unit_test(a_preset_sets_every_key_and_keeps_the_rectangles),
        cmocka_unit_test(the_seconds_that_text_lasts_are_not_named_as_a_variable),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
