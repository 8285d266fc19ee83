/* The rows of a menu that fold into submenus. */
#include "../../src/editor/screen/menu_line.h"
#include "../../src/editor/shell/layout.h"
#include "support/yard_world.h"

static const char *highlighted(Driver *driver)
{
    const MenuBar *bar = driver->editor->menu_bar;
    require(bar->open && bar->item >= 0);
    const Command *command = &bar->open->commands[bar->item];
    return command->submenu && bar->submenu != SUBMENU_ENTERED ? command->submenu : command->label;
}

static void check_reach(Driver *driver, const Menu *menu, const Command *command)
{
    point_at_widget(driver, menu->title);
    if (command->submenu) {
        point_at_widget(driver, command->submenu);
        look_at_screen(driver, command->submenu);
    }
    point_at_widget(driver, command->label);
    assert_string_equal(highlighted(driver), command->label);
    Rect row = widget_rect(driver, command->label);
    assert_true(row.top + row.height < DISPLAY_HEIGHT - HINT_LINE_HEIGHT);
}

TEST(the_pointer_reaches_every_row_and_each_ends_above_the_hint_line)
{
    Driver *driver = yard_open();
    for (const Menu *const *menu = menus; (*menu)->title; menu++)
        for (int i = 0; i < (*menu)->count; i++)
            check_reach(driver, *menu, &(*menu)->commands[i]);
    driver_free(driver);
}

TEST(right_and_enter_go_into_a_submenu_and_left_and_esc_come_out)
{
    static const struct {
        int32_t key;
        const char *row;
    } steps[] = {
        { KEY_ALT | 'T', "Build" }, { KEY_RIGHT, "Draw" },       { KEY_UP, "Preview" },
        { KEY_DOWN, "Draw" },       { 'L', "Link doorway" },     { KEY_LEFT, "Build" },
        { KEY_DOWN, "Selection" },  { KEY_ENTER, "Box select" }, { KEY_ESC, "Selection" },
        { KEY_UP, "Build" },        { 'E', "Export" },           { KEY_LEFT, "Create object" },
        { KEY_RIGHT, "Build" },     { 'S', "Selection" },        { 'S', "Screen" },
        { KEY_ENTER, "Plan view" },
    };
    Driver *driver = yard_open();
    for (int i = 0; i < COUNT_OF(steps); i++) {
        press_key(driver, steps[i].key);
        assert_string_equal(highlighted(driver), steps[i].row);
    }
    press_key(driver, KEY_ENTER);
    assert_null(driver->editor->menu_bar->open);
    assert_true(driver->editor->viewport.camera.ortho.across > 0);
    driver_free(driver);
}

TEST(the_pointer_may_cut_the_corner_to_a_submenus_last_row)
{
    enum { MOVES = 30 };
    Driver *driver = yard_open();
    point_at_widget(driver, "TOOLS");
    click(driver, "Selection");
    Rect goal = widget_rect(driver, "Orbit");
    for (int left = MOVES; left > 0; left--)
        point_at(driver, driver->x + (goal.left + 8 - driver->x) / left,
                 driver->y + (goal.top + 8 - driver->y) / left);
    assert_string_equal(highlighted(driver), "Orbit");

    point_at_widget(driver, "Selection");
    point_at_widget(driver, "Export");
    assert_false(has_widget(driver, "Orbit"));
    point_at(driver, 20, 300);
    assert_null(driver->editor->menu_bar->open);
    driver_free(driver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_pointer_reaches_every_row_and_each_ends_above_the_hint_line),
        cmocka_unit_test(right_and_enter_go_into_a_submenu_and_left_and_esc_come_out),
        cmocka_unit_test(the_pointer_may_cut_the_corner_to_a_submenus_last_row),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
