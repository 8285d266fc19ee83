/* Random clicks, drags and keys, aimed at the widgets of each dialog of the GENERAL and AREA menus. */
#include "support/editor_driver.h"

enum { VISITS = 6, ACTS = 40 };

static const char *const items[][2] = {
    { "GENERAL", "Preferences" },     { "GENERAL", "Defaults" },
    { "GENERAL", "Controls" },        { "GENERAL", "Create instrument" },
    { "GENERAL", "Edit instrument" }, { "GENERAL", "Set view window" },
    { "GENERAL", "World settings" },  { "AREA", "Create area" },
    { "AREA", "Globals area" },       { "AREA", "Edit area" },
    { "AREA", "Delete area" },        { "AREA", "Goto area" },
    { "AREA", "Area colors" },        { "AREA", "Create entrance" },
    { "AREA", "Edit entrance" },      { "AREA", "Delete entrance" },
    { "AREA", "Goto entrance" },
};

static void point_at_any_widget(Driver *driver, Random *random)
{
    const Ui *ui = &driver->editor->shell.ui;
    editor_draw(driver->editor, DISPLAY_WIDTH, DISPLAY_HEIGHT);
    int first = ui->widgets.count - 1;
    while (ui->widgets.items[first - 1].layer == ui->layer)
        first--;
    Rect rect = ui->widgets.items[random_between(random, first, ui->widgets.count - 1)].rect;
    point_at(driver, rect.left + random_between(random, 0, rect.width - 1),
             rect.top + random_between(random, 0, rect.height - 1));
}

static void act(Driver *driver, Random *random)
{
    static const int32_t keys[] = { KEY_TAB,
                                    KEY_SHIFT | KEY_TAB,
                                    KEY_SPACE,
                                    KEY_UP,
                                    KEY_DOWN,
                                    KEY_LEFT,
                                    KEY_SHIFT | KEY_RIGHT,
                                    KEY_END,
                                    KEY_BACKSPACE,
                                    KEY_DELETE,
                                    KEY_CTRL | 'A',
                                    KEY_CTRL | 'X',
                                    KEY_CTRL | 'V',
                                    'Q' };
    static const char *const texts[] = { "1", "0", "-", "65535", "ЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖ", ": #\"" };
    int32_t sort = random_between(random, 0, 9);
    if (sort < 4) {
        press_key(driver, keys[random_between(random, 0, COUNT_OF(keys) - 1)]);
    } else if (sort < 7) {
        type_text(driver, texts[random_between(random, 0, COUNT_OF(texts) - 1)]);
    } else {
        point_at_any_widget(driver, random);
        int32_t reach = sort == 9 ? 400 : 0;
        drag_to(driver, driver->x + random_between(random, -reach, reach),
                driver->y + random_between(random, -reach, reach),
                random_one_in(random, 5) ? BUTTON_RIGHT : BUTTON_LEFT);
    }
}

static void visit(Driver *driver, Random *random, const char *const *item)
{
    choose_menu(driver, item[0], item[1]);
    for (int i = 0; i < ACTS && open_dialogs(driver); i++)
        if (i == 0 && has_widget(driver, "Records"))
            press_key(driver, KEY_ENTER);
        else
            act(driver, random);
    if (has_widget(driver, "OKAY"))
        click(driver, "OKAY");
    for (int i = 0; i < 4 && open_dialogs(driver); i++)
        press_key(driver, KEY_ESC);
    assert_int_equal(open_dialogs(driver), 0);
}

TEST(whatever_is_done_in_the_dialogs_can_be_saved_and_undone)
{
    Driver *driver = driver_new(NULL);
    Random random = { 1991 };
    char *first = saved_text(driver);
    for (int i = 0; i < VISITS * COUNT_OF(items); i++)
        visit(driver, &random, items[i % COUNT_OF(items)]);
    assert_in_range(driver->editor->document.history.done, 4 * VISITS, VISITS * COUNT_OF(items) * 2);

    char *last = saved_text(driver);
    World loaded = world_from_text(last);
    assert_true(record_equal(&world_record, &loaded, driver->world));
    while (document_can_undo(&driver->editor->document))
        press_key(driver, KEY_CTRL | 'Z');
    char *undone = saved_text(driver);
    assert_string_equal(undone, first);

    world_free(&loaded);
    free(first);
    free(last);
    free(undone);
    driver_free(driver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(whatever_is_done_in_the_dialogs_can_be_saved_and_undone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
