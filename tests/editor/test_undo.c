#include "../../src/editor/document/document.h"
#include "../../src/editor/document/history.h"
#include "../../src/editor/document/selection.h"
#include "../../src/editor/menus/commands.h"
#include "../../src/editor/screen/menu_line.h"
#include "../../src/editor/shell/pane.h"
#include "../../src/editor/viewport/camera.h"
#include "../../src/editor/viewport/viewport.h"
#include "../../src/editor/workbench.h"
#include "support/yard_world.h"

#include <string.h>

enum { SEEDS = 12, ACTIONS = 500, TOOL_USES = 60 };

/* Loading and clearing start a new history, and no file may be written at random. */
static bool stays_in_world(const Menu *menu)
{
    return menu != &file_menu;
}

static void point_anywhere(Driver *driver, Random *random)
{
    const Ui *ui = &driver->editor->shell.ui;
    has_widget(driver, "View");
    const Widget *widget = &ui->widgets.items[random_between(random, 0, ui->widgets.count - 1)];
    for (int tries = 0; tries < 50 && open_dialogs(driver) && widget->layer != ui->layer; tries++)
        widget = &ui->widgets.items[random_between(random, 0, ui->widgets.count - 1)];
    Rect rect = !open_dialogs(driver) && random_one_in(random, 2) ? view_rect(&driver->editor->viewport)
                                                                  : widget->rect;
    int32_t x = rect.left + random_between(random, 0, max32(0, rect.width - 1));
    point_at(driver, x, rect.top + random_between(random, 0, max32(0, rect.height - 1)));
}

static void use_mouse(Driver *driver, Random *random)
{
    Button button = random_one_in(random, 6) ? BUTTON_RIGHT : BUTTON_LEFT;
    point_anywhere(driver, random);
    if (driver->editor->menu_bar->open && !stays_in_world(driver->editor->menu_bar->open))
        point_at(driver, DISPLAY_WIDTH - 1, 0);
    driver->modifiers = random_one_in(random, 6) ? KEY_SHIFT : 0;
    if (random_one_in(random, 12)) {
        double_click(driver);
    } else if (random_one_in(random, 2)) {
        click_at(driver, driver->x, driver->y, button);
    } else {
        hold_button(driver, button);
        int32_t x = driver->x + random_between(random, -150, 150);
        point_at(driver, x, max32(20, driver->y + random_between(random, -60, 60)));
        let_pass(driver, random_one_in(random, 8) ? 500 : 0);
        if (random_one_in(random, 8))
            press_key(driver, random_one_in(random, 2) ? KEY_DELETE : KEY_CTRL | 'Z');
        release_button(driver, button);
    }
    driver->modifiers = 0;
}

static void use_keys(Driver *driver, Random *random)
{
    static const int32_t keys[] = { KEY_ENTER,     KEY_ENTER, KEY_SHIFT | KEY_ENTER,
                                    KEY_ESC,       KEY_TAB,   KEY_TAB,
                                    KEY_SPACE,     KEY_UP,    KEY_DOWN,
                                    KEY_LEFT,      KEY_RIGHT, KEY_PAGE_UP,
                                    KEY_BACKSPACE, KEY_F7,    KEY_F10,
                                    '1',           '2',       '5',
                                    '0',           'W' };
    static const char *const texts[] = { "1", "64", "9999", "-", "é", "VIS (2)", "\n" };
    int32_t key = keys[random_between(random, 0, COUNT_OF(keys) - 1)];
    if (random_one_in(random, 4))
        type_text(driver, texts[random_between(random, 0, COUNT_OF(texts) - 1)]);
    else if (key != KEY_F10 || dialogs_height(&driver->editor->shell))
        press_key(driver, key);
}

static void use_command(Driver *driver, Random *random)
{
    int count = 0;
    while (menus[count])
        count++;
    const Menu *menu = random_one_in(random, 2) ? &object_menu : menus[random_between(random, 0, count - 1)];
    const Command *command = &menu->commands[random_between(random, 0, menu->count - 1)];
    if (!stays_in_world(menu) || driver->editor->shell.tool.grabs) /* then the menus do not open */
        return;
    if (menu->title)
        choose_menu(driver, menu->title, command->label);
    else
        press_key(driver, command->key);
}

static void act_at_random(Driver *driver, Random *random)
{
    int32_t choice = random_between(random, 0, 9);
    if (choice < 3 && !open_dialogs(driver))
        use_command(driver, random);
    else if (choice < 7)
        use_mouse(driver, random);
    else
        use_keys(driver, random);
    if (has_widget(driver, "File name"))
        dialogs_close(&driver->editor->shell);
    if (editor_is_testing(driver->editor)) {
        let_pass(driver, 100);
        press_key(driver, KEY_F1);
    }
    if (random_one_in(random, 10))
        screen_pixel(driver, 0, 0);
}

static void check_text(Driver *driver, char *expected)
{
    assert_saved_as(driver, expected);
}

/* Undoes every step, redoes them, and returns how many there were. It frees the first text. */
static int check_undo_and_redo(Driver *driver, char *first)
{
    dialogs_close(&driver->editor->shell);
    char *last = saved_text(driver);
    int undone = 0;
    for (; document_can_undo(&driver->editor->document); undone++)
        press_key(driver, KEY_CTRL | 'Z');
    assert_false(document_is_unsaved(&driver->editor->document));
    check_text(driver, first);
    for (int i = 0; i < undone; i++)
        press_key(driver, KEY_CTRL | 'Y');
    World reloaded = world_from_text(last);
    world_free(&reloaded);
    check_text(driver, last);
    return undone;
}

TEST(after_random_input_undo_gives_the_first_file_and_redo_the_last)
{
    int steps = 0;
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        Random random = { seed };
        Driver *driver = yard_open();
        char *first = saved_text(driver);
        for (int i = 0; i < ACTIONS; i++)
            act_at_random(driver, &random);
        steps += check_undo_and_redo(driver, first);
        driver_free(driver);
    }
    assert_true(steps > SEEDS * 10);
}

TEST(so_too_with_every_pane_showing)
{
    int steps = 0;
    for (uint64_t seed = 1; seed <= SEEDS / 2; seed++) {
        Random random = { seed };
        Driver *driver = yard_open();
        char *first = saved_text(driver);
        Arrangement *arrangement = &driver->editor->shell.arrangement;
        arrangement->plan = true;
        Arrangement all = *arrangement;
        resize_window(driver, 1152, 640);
        for (int i = 0; i < ACTIONS; i++) {
            act_at_random(driver, &random);
            *arrangement = i % 20 ? *arrangement : all;
        }
        dialogs_close(&driver->editor->shell);
        click_at(driver, 0, 639, BUTTON_LEFT); /* so that no pane has the keyboard */
        steps += check_undo_and_redo(driver, first);
        driver_free(driver);
    }
    assert_true(steps > SEEDS * 5);
}

/* Most of each view is something that a tool can work on. */
static const char building_site[] =
    "vrstudio: 1\nareas:\n- id: 1\n  entrances: [{id: 1, pos: [4096, 0, 3072]}]\n  objects:\n"
    "  - {id: 1, type: cuboid, pos: [3328, 0, 4096], size: [704, 640, 512], moveable: true}\n"
    "  - {id: 2, type: cuboid, pos: [4160, 0, 4096], size: [704, 640, 512]}\n"
    "  - {id: 3, type: group, members: [2]}\n"
    "  animators: [{id: 1, fcl: 'INCLUDE (1) LOOP (9) MOVE (0,8,0) AGAIN'}]\n"
    "- id: 2\n  entrances: [{id: 1, pos: [4096, 0, 3072]}]\n  objects:\n"
    "  - {id: 1, type: cuboid, pos: [3328, 0, 4096], size: [1536, 640, 512]}\n";

/* Returns how many steps the command made, with the clicks and drags after it. */
static int use_tool(Driver *driver, Random *random, const Command *command)
{
    Editor *editor = driver->editor;
    Rect view = view_rect(&editor->viewport);
    int before = editor->document.history.done;
    if (editor->shell.tool.grabs) /* then the menus do not open */
        tool_end(&editor->shell);
    choose_menu(driver, "TOOLS", command->label);
    if (has_widget(driver, "File name"))
        dialogs_close(&editor->shell);
    if (has_widget(driver, "Percent"))
        type_text(driver, "90\n");
    for (int i = 0; i < 3 && editor->shell.tool.view && !open_dialogs(driver); i++) {
        int32_t x = view.left + random_between(random, 0, view.width - 1);
        point_at(driver, x, view.top + random_between(random, 0, view.height - 1));
        driver->modifiers = random_one_in(random, 4) ? KEY_SHIFT : 0;
        x += random_between(random, -80, 80);
        drag_to(driver, x, max32(view.top, driver->y + random_between(random, -80, 80)), BUTTON_LEFT);
        driver->modifiers = 0;
        let_pass(driver, 50);
    }
    if (editor->shell.tool.run)
        press_key(driver, KEY_ENTER);
    return editor->document.history.done - before;
}

TEST(every_building_tool_is_undone_among_random_input)
{
    static const char *const changing[] = {
        "tools.draw", "tools.hollow", "tools.cut_opening", "tools.repeat",
        "tools.link", "tools.cut",    "tools.paste",       "tools.scale"
    };
    int *steps = memory_new((size_t)tools_menu.count * sizeof *steps);
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        Random random = { seed };
        Driver *driver = driver_new(building_site);
        char *first = saved_text(driver);
        for (int i = 0; i < TOOL_USES; i++) {
            int row = random_between(&random, 0, tools_menu.count - 1);
            if (!selection_has_any(&driver->editor->document))
                press_key(driver, KEY_TAB);
            steps[row] += use_tool(driver, &random, &tools_menu.commands[row]);
            act_at_random(driver, &random);
            dialogs_close(&driver->editor->shell);
        }
        check_undo_and_redo(driver, first);
        driver_free(driver);
    }
    for (int i = 0; i < COUNT_OF(changing); i++)
        assert_true(steps[command_named(changing[i]) - tools_menu.commands] > 0);
    free(steps);
}

TEST(two_thousand_steps_can_be_undone)
{
    Driver *driver = yard_open();
    select_object(&driver->editor->document, YARD_CRATE);
    press_key(driver, 'T');
    press_key(driver, KEY_ENTER);
    for (int i = 0; i < 2000; i++)
        press_key(driver, KEY_UP);
    for (int i = 2000; i > 0; i--) {
        assert_int_equal(object_numbered(driver, YARD_CRATE)->pos.y, i);
        press_key(driver, KEY_CTRL | 'Z');
    }
    assert_false(document_can_undo(&driver->editor->document));
    driver_free(driver);
}

TEST(the_world_is_unsaved_exactly_when_it_is_not_the_saved_version)
{
    Driver *driver = yard_open();
    select_object(&driver->editor->document, YARD_CRATE);
    press_key(driver, KEY_CTRL | 'D');
    assert_contains(editor_title(driver->editor), "*");
    document_mark_saved(&driver->editor->document, true);
    assert_null(strchr(editor_title(driver->editor), '*'));
    press_key(driver, KEY_CTRL | 'Z');
    assert_true(document_is_unsaved(&driver->editor->document));
    press_key(driver, KEY_CTRL | 'Y');
    assert_false(document_is_unsaved(&driver->editor->document));
    press_key(driver, KEY_CTRL | 'Z');
    press_key(driver, KEY_DELETE);
    assert_true(document_is_unsaved(&driver->editor->document));
    assert_false(document_can_redo(&driver->editor->document));
    driver_free(driver);
}

TEST(undo_goes_to_the_area_where_the_change_was_made)
{
    Driver *driver = yard_open();
    select_object(&driver->editor->document, YARD_CRATE);
    press_key(driver, KEY_DELETE);
    camera_go(&driver->editor->viewport, 2, NULL);
    press_key(driver, KEY_CTRL | 'Z');
    assert_int_equal(document_area(&driver->editor->document)->id, 1);
    assert_int_equal(selected_object(&driver->editor->document)->id, YARD_CRATE);
    driver_free(driver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(after_random_input_undo_gives_the_first_file_and_redo_the_last),
        cmocka_unit_test(so_too_with_every_pane_showing),
        cmocka_unit_test(every_building_tool_is_undone_among_random_input),
        cmocka_unit_test(two_thousand_steps_can_be_undone),
        cmocka_unit_test(the_world_is_unsaved_exactly_when_it_is_not_the_saved_version),
        cmocka_unit_test(undo_goes_to_the_area_where_the_change_was_made),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
