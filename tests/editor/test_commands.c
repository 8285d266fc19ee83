/* The manual's menus, item by item and in its order, each worked to its effect. */
#include "../../src/editor/document/selection.h"
#include "../../src/editor/menus/commands.h"
#include "../../src/editor/screen/menu_line.h"
#include "../../src/editor/shell/pane.h"
#include "../../src/editor/viewport/camera.h"
#include "../../src/editor/workbench.h"
#include "support/media.h"
#include "support/yard_world.h"

#include <string.h>
#include <unistd.h>

typedef struct {
    const char *click; /* a widget, or else */
    const char *field; /* one to fill with the text, or else */
    int32_t key;       /* or else the text is typed */
    const char *text;
} Gesture;

typedef struct {
    const char *menu, *item;
    Gesture moves[4];
    const char *gained, *lost; /* in what `survey` gives; one of them is NULL */
    int32_t selected;          /* beforehand, if not the crate */
} Item;

#define CLICK(label)     \
    {                    \
        .click = (label) \
    }
#define FILL(label, typed)                \
    {                                     \
        .field = (label), .text = (typed) \
    }
#define PRESS(shortcut)   \
    {                     \
        .key = (shortcut) \
    }
#define TYPE(typed)     \
    {                   \
        .text = (typed) \
    }
#define ENTER PRESS(KEY_ENTER)
#define SCRIPT TYPE(" SOUND (27) "), PRESS(KEY_SHIFT | KEY_ENTER)

static const Item manual[] = {
    { "FILE", "Save data", { { 0 } }, .lost = "yard.vrw *" },
    { "FILE",
      "Load data",
      { CLICK("DISCARD"), FILL("File name", "other.vrw\n") },
      .gained = "name: Elsewhere" },
    { "FILE", "Save object", { FILL("File name", "kept.vro\n") }, .gained = "kept.vro" },
    { "FILE", "Load object", { CLICK("MY FILES"), FILL("File name", "barrel.vro\n") }, .gained = "Barrel" },
    { "FILE", "Load border", { FILL("File name", "frame.png\n") }, .gained = "border:" },
    { "FILE", "Make", { ENTER, CLICK("LINUX"), FILL("File name", "my-game\n") }, .gained = "my-game" },
    { "FILE", "Clear all", { CLICK("DISCARD"), CLICK("OKAY") }, .lost = "Crate" },
    { "FILE", "Delete file", { FILL("File name", "other.vrw\n"), CLICK("DELETE") }, .lost = "other.vrw" },
    { "FILE", "About", { { 0 } }, .gained = "dialogs=1" },
    { "FILE", "Quit", { CLICK("DISCARD") }, .gained = "quit=1" },

    { "GENERAL", "Preferences", { FILL("Move step L", "77\n") }, .gained = "step=77" },
    { "GENERAL", "Reset", { { 0 } }, .gained = "yaw=0" },
    { "GENERAL", "Create condition", { SCRIPT }, .gained = "SOUND (27)" },
    { "GENERAL", "Edit condition", { ENTER, SCRIPT }, .gained = "(1,V30) SOUND (27)" },
    { "GENERAL", "Delete condition", { ENTER }, .lost = "V30" },
    { "GENERAL", "Defaults", { TYPE("77\n") }, .gained = "climb: 77" },
    { "GENERAL", "Controls", { CLICK("WASD"), CLICK("OKAY") }, .gained = "keys: wasd" },
    { "GENERAL", "Create instrument", { FILL("Variable", "77\n") }, .gained = "variable: 77" },
    { "GENERAL", "Edit instrument", { ENTER, FILL("Variable", "77\n") }, .lost = "variable: 30" },
    { "GENERAL", "Set view window", { FILL("View window H", "77\n") }, .gained = ", 77]" },
    { "GENERAL", "Test", { { 0 } }, .gained = "TEST" },

    { "AREA", "Create area", { { 0 } }, .gained = "area=3" },
    { "AREA", "Edit area", { ENTER, FILL("Name", "Garden"), CLICK("OKAY") }, .gained = "name: Garden" },
    { "AREA", "Delete area", { PRESS(KEY_DOWN), ENTER }, .lost = "[1000, 0, 1000]" },
    { "AREA", "Goto area", { PRESS(KEY_DOWN), ENTER }, .gained = "area=2" },
    { "AREA", "Area colors", { FILL("Red", "77"), CLICK("OKAY") }, .gained = "palette:" },
    { "AREA", "Create condition", { SCRIPT }, .gained = "SOUND (27)" },
    { "AREA", "Edit condition", { ENTER, SCRIPT }, .gained = "(1,V31) SOUND (27)" },
    { "AREA", "Delete condition", { ENTER }, .lost = "V31" },
    { "AREA", "Create entrance", { { 0 } }, .gained = "rot: [10, 180, 0]" },
    { "AREA", "Edit entrance", { ENTER, FILL("Name", "Gate\n") }, .gained = "Gate" },
    { "AREA", "Delete entrance", { PRESS(KEY_DOWN), ENTER }, .lost = "[4608, 0, 4160]" },
    { "AREA", "Goto entrance", { PRESS(KEY_DOWN), ENTER }, .gained = "yaw=200" },
    { "AREA", "Create animation", { SCRIPT }, .gained = "SOUND (27)" },
    { "AREA", "Edit animation", { ENTER, SCRIPT }, .gained = "WAITTRIG SOUND (27)" },
    { "AREA", "Delete animation", { ENTER }, .lost = "WAITTRIG" },

    { "OBJECT", "Create object", { CLICK("HEXAGON") }, .gained = "hexagon" },
    { "OBJECT", "Edit object", { CLICK("Move up"), CLICK("OKAY") }, .gained = "[3840, 64, 4096]" },
    { "OBJECT", "Delete object", { { 0 } }, .lost = "Crate" },
    { "OBJECT", "Select object", { TYPE("Roof\n") }, .gained = "selected=4" },
    { "OBJECT", "Copy", { { 0 } }, .gained = "INVIS (10)" },
    { "OBJECT", "Condition", { SCRIPT }, .gained = "ENDIF SOUND (27)" },
    { "OBJECT", "Attributes", { FILL("Size Y", "77\n") }, .gained = "[192, 77, 192]" },
    { "OBJECT", "Color", { CLICK("LEFT"), CLICK("OKAY") }, .gained = "[246, 250," },
    { "OBJECT",
      "Edit group",
      { PRESS(KEY_SPACE), CLICK("OKAY") },
      .gained = "members: [4]",
      .selected = YARD_HUT },
};

TEST(each_menu_has_the_manuals_items_in_order_and_any_others_below_a_rule)
{
    const Item *item = manual;
    for (const Menu *const *menu = menus; item < manual + COUNT_OF(manual); menu++) {
        int row = 0;
        assert_string_equal((*menu)->title, item->menu);
        for (; item < manual + COUNT_OF(manual) && strcmp(item->menu, (*menu)->title) == 0; item++, row++) {
            require(row < (*menu)->count);
            assert_string_equal((*menu)->commands[row].label, item->item);
            assert_false((*menu)->commands[row].rule);
        }
        assert_true(row == (*menu)->count || (*menu)->commands[row].rule);
    }
}

static void check_unique(const Command *command)
{
    assert_ptr_equal(command_named(command->name), command);
    Modifiers modifiers = command->key & (KEY_SHIFT | KEY_CTRL | KEY_ALT);
    Event press = { EVENT_KEY_DOWN, modifiers, .key = command->key & ~modifiers };
    if (command->key)
        assert_string_equal(command_for_key(&press)->name, command->name);
    assert_false(press.key && press.key < KEY_DELETE && strchr("WASDQE", press.key) &&
                 !(modifiers & ~KEY_SHIFT));
}

TEST(every_command_has_code_a_hint_that_fits_and_a_way_in_by_keyboard)
{
    for (const Menu *const *menu = menus; *menu; menu++)
        for (const Command *command = (*menu)->commands; command < (*menu)->commands + (*menu)->count;
             command++) {
            assert_true(!command->run != !command->run_with);
            assert_in_range(strlen(command->hint), 1, DISPLAY_WIDTH / 6 - 1);
            assert_true(command->key || (*menu)->title);
            check_unique(command);
        }
}

/* Returns the world, the editor's state and the names of the files, for the caller to free. */
static char *survey(Driver *driver, Folder *folder)
{
    static const char *const names[] = { "other.vrw", "kept.vro", "my-game" };
    Editor *editor = driver->editor;
    Text text = { 0 };
    world_write(driver->world, FORMAT_WORLD, &text);
    text_print(&text, "%s\n%s\narea=%d yaw=%d selected=%d step=%d quit=%d dialogs=%d\n", editor_title(editor),
               open_message(driver), editor->document.area, editor->viewport.camera.pose.rot.y,
               selection_has_objects(&editor->document) ? selected_object(&editor->document)->id : 0,
               editor->shell.preferences.move_step[0], editor_has_quit(editor), open_dialogs(driver));
    for (int i = 0; i < COUNT_OF(names); i++)
        if (access(folder_path(folder, names[i]), F_OK) == 0)
            text_print(&text, "%s\n", names[i]);
    return text.items;
}

/* The yard, from a file among others, with a change that is not saved and the view turned round. */
static Driver *open_in(Folder *folder, int32_t selected)
{
    Driver *driver = yard_open();
    char *text = saved_text(driver);
    driver_free(driver);
    folder_write(folder, "other.vrw", "vrstudio: 1\nareas: [{id: 1, name: Elsewhere}]\n");
    folder_write(folder, "barrel.vro",
                 "vrstudio: 1\nholds: object\nareas:\n- id: 1\n  objects:\n"
                 "  - {id: 1, type: cuboid, name: Barrel, pos: [0, 0, 0], size: [64, 64, 64]}\n");
    save_two_color_png(folder_path(folder, "frame.png"), (Rgb){ 1, 2, 3 }, (Rgb){ 9, 99, 199 });
    driver = driver_open(folder_write(folder, "yard.vrw", text), NULL);
    free(text);
    select_object(&driver->editor->document, YARD_LINE);
    press_key(driver, KEY_F2);
    type_text(driver, "Pole\n");
    press_key(driver, 'U');
    select_object(&driver->editor->document, selected ? selected : YARD_CRATE);
    return driver;
}

static void make_gesture(Driver *driver, Gesture move)
{
    if (move.click)
        click(driver, move.click);
    else if (move.field)
        fill_field(driver, move.field, move.text);
    else if (move.key)
        press_key(driver, move.key);
    else if (move.text)
        type_text(driver, move.text);
}

static void choose_by_keys(Driver *driver, const Item *item)
{
    const MenuBar *bar = driver->editor->menu_bar;
    press_key(driver, KEY_ALT | item->menu[0]);
    for (int presses = 0; strcmp(bar->open->commands[bar->item].label, item->item) != 0; presses++) {
        require(presses < bar->open->count);
        press_key(driver, item->item[0]);
    }
    press_key(driver, KEY_ENTER);
}

static void work_item(const Item *item, bool by_keys)
{
    Folder folder = folder_new();
    Driver *driver = open_in(&folder, item->selected);
    char *before = survey(driver, &folder);
    print_message("%s %s\n", item->menu, item->item);
    if (by_keys)
        choose_by_keys(driver, item);
    else
        choose_menu(driver, item->menu, item->item);
    for (int i = 0; i < COUNT_OF(item->moves); i++)
        make_gesture(driver, item->moves[i]);
    char *after = survey(driver, &folder);
    const char *mark = item->gained ? item->gained : item->lost;
    assert_contains(item->gained ? after : before, mark);
    assert_null(strstr(item->gained ? before : after, mark));
    free(before);
    free(after);
    driver_free(driver);
    folder_remove(&folder);
}

TEST(every_item_of_the_manual_has_its_effect_by_mouse_and_by_keyboard)
{
    for (int i = 0; i < 2 * COUNT_OF(manual); i++)
        work_item(&manual[i / 2], i % 2);
}

TEST(a_menu_opens_under_the_pointer_closes_behind_it_and_lets_keys_through)
{
    Driver *driver = yard_open();
    point_at_widget(driver, "AREA");
    assert_true(has_widget(driver, "Goto area"));
    point_at_widget(driver, "Goto area");
    point_at(driver, 600, 200);
    assert_false(has_widget(driver, "Goto area"));
    point_at_widget(driver, "FILE");
    press_key(driver, KEY_TAB);
    assert_true(selection_has_objects(&driver->editor->document));
    press_key(driver, KEY_F10);
    press_key(driver, KEY_RIGHT);
    point_at(driver, 600, 200);
    press_key(driver, KEY_UP);
    assert_string_equal(driver->editor->menu_bar->open->commands[driver->editor->menu_bar->item].label,
                        "Redo");
    press_key(driver, KEY_ESC);
    assert_false(has_widget(driver, "Redo"));
    driver_free(driver);
}

TEST(test_starts_at_the_start_or_with_shift_here_and_leaves_the_design_alone)
{
    Driver *driver = yard_open();
    char *before = saved_text(driver);
    camera_go(&driver->editor->viewport, 2, NULL);
    for (int here = 0; here < 2; here++) {
        driver->modifiers = here ? KEY_SHIFT : 0;
        click(driver, "TEST");
        driver->modifiers = 0;
        let_pass(driver, 300);
        const int32_t *variables = game_variables(session_game(driver->editor->test));
        assert_int_equal(variables[0], here ? 1000 : 4096);
        assert_true(variables[30] > 0);
        press_key(driver, KEY_F1);
        assert_false(editor_is_testing(driver->editor));
    }
    assert_saved_as(driver, before);
    driver_free(driver);
}

TEST(a_script_that_stops_the_game_is_opened_when_test_is_left)
{
    Driver *driver =
        driver_new("vrstudio: 1\nareas:\n- id: 1\n  conditions: [{fcl: EXECUTE (2)}]\n  objects:\n"
                   "  - {id: 2, type: cuboid, pos: [0, 0, 0], size: [1, 1, 1], fcl: EXECUTE (2)}\n");
    press_key(driver, KEY_F5);
    let_pass(driver, 200);
    press_key(driver, KEY_F1);
    assert_true(dialogs_height(&driver->editor->shell) > 0);
    assert_contains(driver->editor->shell.notice, "cuboid 2");
    driver_free(driver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_menu_has_the_manuals_items_in_order_and_any_others_below_a_rule),
        cmocka_unit_test(every_command_has_code_a_hint_that_fits_and_a_way_in_by_keyboard),
        cmocka_unit_test(every_item_of_the_manual_has_its_effect_by_mouse_and_by_keyboard),
        cmocka_unit_test(a_menu_opens_under_the_pointer_closes_behind_it_and_lets_keys_through),
        cmocka_unit_test(test_starts_at_the_start_or_with_shift_here_and_leaves_the_design_alone),
        cmocka_unit_test(a_script_that_stops_the_game_is_opened_when_test_is_left),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
