/* The manual in the program: that it explains everything, and that F1 opens it at the right place. */
#include "../../src/editor/help/help.h"
#include "../../src/editor/help/lookup.h"
#include "../../src/editor/menus/commands.h"
#include "support/yard_world.h"
#include "vrstudio/fcl/kit16.h"
#include "vrstudio/fcl/kit8.h"

#include <string.h>

#define EIGHT_BIT_WORLD \
    "vrstudio: 1\nedition: spectrum\nareas: [{id: 1, entrances: [{id: 1, pos: [999,0,999]}]}]"

/* Appends a complaint unless it is explained, and elsewhere than in passing. */
static void seek(const Manual *manual, Topic topic, Text *missing)
{
    Passage found;
    if (!manual_explains(manual, &topic, &found) || strstr(manual->items[found.page].name, "tutorial"))
        text_print(missing, "\nExplain \"%s\" in docs/%s", topic.name,
                   topic.page ? topic.page : "manual, with its name in bold");
}

static void expect_none(Manual *manual, Text *missing)
{
    assert_string_equal(string_or_empty(missing->items), "");
    manual_free(manual);
}

TEST(every_command_and_every_word_of_fcl_has_a_place)
{
    Manual manual = manual_read();
    Text missing = { 0 };
    for (const Menu *const *menu = menus; *menu; menu++)
        for (int i = 0; i < (*menu)->count; i++)
            seek(&manual, command_topic(&(*menu)->commands[i]), &missing);
    const Language *languages[] = { &kit16_language, &kit8_language };
    for (int i = 0; i < COUNT_OF(languages); i++)
        for (int word = 0; word < languages[i]->command_count; word++) {
            Topic topic = { .page = i ? "reference/fcl-kit8.md" : "reference/fcl.md" };
            string_fit(topic.name, sizeof topic.name, languages[i]->commands[word].name);
            if (*topic.name >= 'A' && *topic.name <= 'Z')
                seek(&manual, topic, &missing);
        }
    expect_none(&manual, &missing);
}

/* Enter leads from a list of records, or a question, to the dialog behind it. */
static void seek_panes_of(const Manual *manual, const Command *command, bool eight_bit, Text *missing)
{
    Driver *driver = eight_bit ? driver_new(EIGHT_BIT_WORLD) : yard_open();
    const Shell *shell = &driver->editor->shell;
    press_key(driver, KEY_TAB);
    command_run(driver->editor, command, BUTTON_LEFT);
    for (int depth = 0; depth < 2 && open_dialogs(driver); depth++) {
        seek(manual, shell->dialogs.items[open_dialogs(driver) - 1].topic, missing);
        if (has_widget(driver, "Records"))
            press_key(driver, KEY_ENTER);
    }
    if (shell->tool.run || shell->tool.view)
        seek(manual, shell->tool.topic, missing);
    driver_free(driver);
}

TEST(every_dialog_and_tool_has_a_place)
{
    Manual manual = manual_read();
    Text missing = { 0 };
    for (const Menu *const *menu = menus; (*menu)->title; menu++)
        for (int i = 0; i < 2 * (*menu)->count; i++)
            seek_panes_of(&manual, &(*menu)->commands[i / 2], i % 2, &missing);
    expect_none(&manual, &missing);
}

TEST(every_part_of_the_screen_has_a_place)
{
    Manual manual = manual_read();
    Text missing = { 0 };
    Driver *driver = yard_open();
    Shell *shell = &driver->editor->shell;
    shell->arrangement.plan = true;
    for (Side side = 0; side < SIDE_COUNT; side++)
        shell->arrangement.shown[side] = true;
    resize_window(driver, 1920, 1080);
    has_widget(driver, "View");
    const Layout *layout = &shell->layout;
    const Rect parts[] = { layout->view, layout->plan, layout->sides[0], layout->sides[1], layout->sides[2] };
    for (int i = 0; i < COUNT_OF(parts); i++) {
        point_at(driver, parts[i].left + 8, parts[i].top + 8);
        if (parts[i].width && parts[i].height)
            seek(&manual, help_topic(shell), &missing);
    }
    driver_free(driver);
    expect_none(&manual, &missing);
}

TEST(every_link_to_a_page_of_the_manual_leads_somewhere)
{
    Manual manual = manual_read();
    Text missing = { 0 };
    for (int page = 0; page < manual.count; page++)
        ARRAY_EACH (const Text, link, &manual.items[page].text.links) {
            bool inside = (strstr(link->items, ".md") || *link->items == '#') &&
                          !strstr(link->items, "hacking/") && !strstr(link->items, "../README.md") &&
                          !strstr(link->items, "://");
            if (inside && !manual_follow(&manual, page, link->items, &(Passage){ 0 }))
                text_print(&missing, "\n%s: %s", manual.items[page].name, link->items);
        }
    expect_none(&manual, &missing);
}

static void check_open_at(Driver *driver, const char *place)
{
    assert_contains(open_message(driver), place);
}

static void check_help(Driver *driver, int32_t key, const char *place)
{
    int dialogs = open_dialogs(driver);
    press_key(driver, key);
    check_open_at(driver, place);
    press_key(driver, KEY_ESC);
    assert_int_equal(open_dialogs(driver), dialogs);
}

TEST(f1_opens_it_at_a_menu_item_an_icon_the_view_or_a_tool)
{
    Driver *driver = yard_open();
    point_at_widget(driver, "View");
    check_help(driver, KEY_F1, "manual/editor.md: The view");
    point_at_widget(driver, "ATTRIBUTES");
    check_help(driver, KEY_SHIFT | KEY_F1, "manual/editor.md: Attributes");
    point_at_widget(driver, "FILE");
    point_at_widget(driver, "Make");
    check_help(driver, KEY_F1, "manual/sharing.md: Make");
    press_key(driver, KEY_ALT | 'T');
    press_key(driver, KEY_RIGHT);
    press_key(driver, 'H');
    check_help(driver, KEY_F1, "manual/building.md: Hollow");
    press_key(driver, 'K');
    point_at_widget(driver, "View");
    check_help(driver, KEY_F1, "manual/building.md: Cut opening");
    press_key(driver, KEY_CTRL | 'J');
    type_text(driver, "map");
    check_help(driver, KEY_F1, "manual/finding.md: Map");
    press_key(driver, KEY_ESC);
    choose_menu(driver, "TOOLS", "Help");
    check_open_at(driver, "README.md");
    driver_free(driver);
}

TEST(f1_opens_it_at_a_dialog_or_its_field_and_leaves_that_as_it_was)
{
    Driver *driver = yard_open();
    choose_menu(driver, "GENERAL", "Defaults");
    type_text(driver, "77");
    point_at(driver, 1, 400);
    check_help(driver, KEY_F1, "manual/editor.md: Defaults");
    point_at_widget(driver, "Timer frequency");
    check_help(driver, KEY_F1, "manual/editor.md: timer frequency");
    click(driver, "OKAY");
    assert_int_equal(driver->world->climb, 77);
    editor_welcome(driver->editor);
    check_help(driver, KEY_F1, "manual/editor.md: Starting");
    driver_free(driver);
}

TEST(shift_f1_opens_it_at_the_word_at_the_cursor_or_the_pointer_and_f1_still_types)
{
    Driver *driver = yard_open();
    choose_menu(driver, "GENERAL", "Create condition");
    check_help(driver, KEY_SHIFT | KEY_F1, "manual/script-editor.md: The script editor");
    type_text(driver, "togvis (2)\nADDVAR (1,v15");
    check_help(driver, KEY_SHIFT | KEY_F1, "reference/fcl.md: V15");
    type_text(driver, ") ");
    check_help(driver, KEY_SHIFT | KEY_F1, "reference/fcl.md: ADDVAR (");
    Rect text = widget_rect(driver, "Text");
    point_at(driver, text.left + 7 * CHAR_WIDTH, text.top + LINE_HEIGHT / 2);
    check_help(driver, KEY_SHIFT | KEY_F1, "reference/fcl.md: TOGVIS (");
    press_key(driver, KEY_LEFT);
    check_help(driver, KEY_SHIFT | KEY_F1, "reference/fcl.md: ADDVAR (");
    press_key(driver, KEY_F1);
    assert_int_equal(open_dialogs(driver), 1);
    driver_free(driver);
}

TEST(the_f1_that_leaves_test_does_not_open_it_however_long_it_is_held)
{
    Driver *driver = yard_open();
    press_key(driver, KEY_F5);
    for (int i = 0; i < 3; i++)
        send_event(driver, (Event){ EVENT_KEY_DOWN, .key = KEY_F1, .physical = KEY_F1, .repeat = i > 0 });
    assert_false(editor_is_testing(driver->editor));
    assert_int_equal(open_dialogs(driver), 0);
    driver_free(driver);
}

TEST(links_search_and_the_index_lead_on_and_back_returns)
{
    Driver *driver = yard_open();
    choose_menu(driver, "TOOLS", "Help");
    look_at_screen(driver, "help-contents");
    type_text(driver, "\t\n");
    check_open_at(driver, "manual/tutorial.md");
    look_at_screen(driver, "help-tutorial");
    type_text(driver, "togvis");
    look_at_screen(driver, "help-search");
    type_text(driver, "\n");
    check_open_at(driver, "TOGVIS");
    press_key(driver, KEY_BACKSPACE);
    assert_true(has_widget(driver, "Entries"));
    press_key(driver, KEY_DOWN);
    type_text(driver, "\n");
    look_at_screen(driver, "help-table");
    click(driver, "INDEX");
    look_at_screen(driver, "help-index");
    press_key(driver, KEY_ESC);
    for (int i = 0; i < 3; i++)
        click(driver, "BACK");
    check_open_at(driver, "README.md");

    Rect page = widget_rect(driver, "Page");
    for (int32_t x = page.left; has_widget(driver, "The vrstudio documentation"); x += CHAR_WIDTH) {
        require(x < page.left + page.width);
        click_at(driver, x, page.top + 2 * LINE_HEIGHT + 8, BUTTON_LEFT);
    }
    check_open_at(driver, "manual/tutorial.md");
    driver_free(driver);
}

static uint64_t picture_of(Driver *driver)
{
    Display display = editor_draw(driver->editor, DISPLAY_WIDTH, DISPLAY_HEIGHT);
    return bytes_hash(display.pixels, (size_t)(display.width * display.height) * sizeof *display.pixels);
}

TEST(the_wheel_and_the_keys_scroll_it_at_any_size)
{
    Driver *driver = yard_open();
    point_at_widget(driver, "View");
    press_key(driver, KEY_F1);
    press_key(driver, KEY_HOME);
    uint64_t top = picture_of(driver);
    send_event(driver, (Event){ EVENT_WHEEL, .dy = -1 });
    assert_int_not_equal(picture_of(driver), top);
    for (int i = 0; i < 3; i++)
        press_key(driver, KEY_UP);
    assert_int_equal(picture_of(driver), top);
    press_key(driver, KEY_PAGE_DOWN);
    assert_int_not_equal(picture_of(driver), top);
    resize_window(driver, 1366, 768);
    look_at_screen(driver, "help-1366");
    assert_true(widget_rect(driver, "Page").height > 600);
    driver_free(driver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_command_and_every_word_of_fcl_has_a_place),
        cmocka_unit_test(every_dialog_and_tool_has_a_place),
        cmocka_unit_test(every_part_of_the_screen_has_a_place),
        cmocka_unit_test(every_link_to_a_page_of_the_manual_leads_somewhere),
        cmocka_unit_test(f1_opens_it_at_a_menu_item_an_icon_the_view_or_a_tool),
        cmocka_unit_test(f1_opens_it_at_a_dialog_or_its_field_and_leaves_that_as_it_was),
        cmocka_unit_test(shift_f1_opens_it_at_the_word_at_the_cursor_or_the_pointer_and_f1_still_types),
        cmocka_unit_test(the_f1_that_leaves_test_does_not_open_it_however_long_it_is_held),
        cmocka_unit_test(links_search_and_the_index_lead_on_and_back_returns),
        cmocka_unit_test(the_wheel_and_the_keys_scroll_it_at_any_size),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
