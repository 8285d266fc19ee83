/* One dialog with a widget of each sort, worked by events alone: it is never painted unless a test says so.
 */
#include "support/fake_host.h"
#include "support/testing.h"
#include "vrstudio/ui/widgets.h"

#include <string.h>

enum { ROWS = 16000 };

typedef struct {
    FakeHost *fake;
    Ui ui;
    Colors colors;
    char name[12];
    int64_t number;
    bool flag, marking, covered;
    int choice, presses, repeats, chosen;
    Button last_button;
    uint8_t shade;
    ListState list;
    bool marks[ROWS];
    Answer answer;
} Bench;

static void row_text(const void *context, int index, Text *out)
{
    (void)context;
    text_print(out, "%03d %s\tcuboid", index + 1,
               index == 9000          ? "West Башня"
               : index % 5000 == 4000 ? "Gate"
                                      : "");
}

static void lay_out(Bench *bench)
{
    static const char *const names[] = { "one", NULL, "three" };
    Ui *ui = &bench->ui;
    Rect inside = ui_dialog(ui, "Bench", 300, 380);
    ui_text_field(ui, cut_top(&inside, 20, GAP), "Name", "Its name", bench->name, sizeof bench->name);
    ui_number(ui, cut_top(&inside, 20, GAP), (UiNumber){ "Number", NULL, 10, .max = 500 }, &bench->number);
    ui_toggle(ui, cut_top(&inside, 20, GAP), "Flag", NULL, &bench->flag);
    ui_choice(ui, cut_top(&inside, 20, GAP), (UiChoice){ "Choice", NULL, names, 3 }, &bench->choice);
    Button button = ui_button(ui, cut_top(&inside, 20, GAP), (UiButton){ "Press", .hint = "Press me" });
    bench->presses += button != 0;
    bench->last_button = button ? button : bench->last_button;
    bench->repeats += ui_button(ui, cut_top(&inside, 20, GAP), (UiButton){ "Hold", .repeats = true }) != 0;
    UiList list = { "List", .count = ROWS, .row = row_text, .marks = bench->marking ? bench->marks : NULL };
    bench->chosen +=
        ui_list(ui, cut_top(&inside, 8 * LINE_HEIGHT + 2, GAP), list, &bench->list) == LIST_CHOSEN;
    ui_shades(ui, cut_top(&inside, 66, GAP), (UiShades){ "Shades", NULL, &bench->colors, .columns = 32 },
              &bench->shade);
    Answer answer = ui_answer(ui, cut_top(&inside, BUTTON_HEIGHT, 0), "OKAY", "CANCEL");
    bench->answer = answer ? answer : bench->answer;
}

static void pass(Bench *bench, const Event *event, uint32_t *pixels)
{
    ui_begin(&bench->ui, event, pixels);
    ui_layer(&bench->ui, 1, !bench->covered);
    lay_out(bench);
    if (bench->covered)
        ui_layer(&bench->ui, 2, true);
    ui_end(&bench->ui);
}

static void send(Bench *bench, Event event)
{
    pass(bench, &event, NULL);
}

static void press(Bench *bench, int32_t shortcut)
{
    send(bench, (Event){ EVENT_KEY_DOWN, shortcut & ~0xFF, .key = shortcut & 0xFF });
}

static void type(Bench *bench, const char *text)
{
    send(bench, (Event){ EVENT_TEXT, .text = text });
}

static Event at(Rect rect, EventType kind, Button button)
{
    return (Event){ kind, .x = rect.left + rect.width / 2, .y = rect.top + rect.height / 2, .button = button,
                    .clicks = 1 };
}

static Rect rect_of(const Bench *bench, const char *label)
{
    const Widget *widget = ui_find(&bench->ui, label);
    require(widget);
    return widget->rect;
}

static void click_at(Bench *bench, Rect rect, Modifiers modifiers, int32_t clicks)
{
    Event down = at(rect, EVENT_BUTTON_DOWN, BUTTON_LEFT);
    down.modifiers = modifiers;
    down.clicks = clicks;
    send(bench, down);
    send(bench, at(rect, EVENT_BUTTON_UP, BUTTON_LEFT));
}

static void click(Bench *bench, const char *label)
{
    click_at(bench, rect_of(bench, label), 0, 1);
}

static void click_row(Bench *bench, int index, Modifiers modifiers, int32_t clicks)
{
    click_at(bench, ui_list_row(rect_of(bench, "List"), &bench->list, index), modifiers, clicks);
}

static int set_up(void **state)
{
    Bench *bench = *state = memory_new(sizeof *bench);
    bench->fake = fake_host_new();
    bench->number = 20;
    colors_resolve(&bench->colors, NULL, NULL);
    Error err;
    assert_ok(ui_init(&bench->ui, &bench->fake->host, &err), &err);
    pass(bench, NULL, NULL);
    return 0;
}

static int tear_down(void **state)
{
    Bench *bench = *state;
    ui_free(&bench->ui);
    fake_host_free(bench->fake);
    free(bench);
    return 0;
}

static void a_button_acts_when_released_over_it_and_tells_which_mouse_button(void **state)
{
    Bench *bench = *state;
    Rect rect = rect_of(bench, "Press");
    send(bench, at(rect, EVENT_BUTTON_DOWN, BUTTON_RIGHT));
    assert_int_equal(bench->presses, 0);
    assert_string_equal(bench->ui.hint, "Press me");
    send(bench, at(rect, EVENT_BUTTON_UP, BUTTON_RIGHT));
    assert_int_equal(bench->last_button, BUTTON_RIGHT);

    send(bench, at(rect, EVENT_BUTTON_DOWN, BUTTON_LEFT));
    send(bench, at(rect_of(bench, "Flag"), EVENT_BUTTON_UP, BUTTON_LEFT));
    assert_int_equal(bench->presses, 1);
    assert_false(bench->flag);
}

static void a_held_button_repeats_after_a_pause_until_the_window_loses_the_focus(void **state)
{
    Bench *bench = *state;
    send(bench, at(rect_of(bench, "Hold"), EVENT_BUTTON_DOWN, BUTTON_LEFT));
    for (; bench->ui.now < 300; bench->ui.now += 10)
        pass(bench, NULL, NULL);
    assert_int_equal(bench->repeats, 1);
    for (; bench->ui.now < 600; bench->ui.now += 10)
        pass(bench, NULL, NULL);
    assert_int_equal(bench->repeats, 6);
    send(bench, (Event){ .type = EVENT_FOCUS_LOST });
    assert_false(ui_repeating(&bench->ui));
    assert_int_equal(bench->repeats, 6);
}

static void the_keyboard_reaches_every_widget(void **state)
{
    static const int32_t keys[] = { KEY_TAB,   KEY_UP,   KEY_TAB,   KEY_SPACE, KEY_TAB,
                                    KEY_RIGHT, KEY_TAB,  KEY_ENTER, KEY_TAB,   KEY_SPACE,
                                    KEY_TAB,   KEY_DOWN, KEY_TAB,   KEY_DOWN,  KEY_RIGHT };
    Bench *bench = *state;
    type(bench, "Hall");
    for (int i = 0; i < COUNT_OF(keys); i++)
        press(bench, keys[i]);
    assert_string_equal(bench->name, "Hall");
    assert_int_equal(bench->number, 21);
    assert_true(bench->flag);
    assert_int_equal(bench->choice, 2);
    assert_true(bench->presses == 1 && bench->repeats == 1);
    assert_int_equal(bench->list.cursor, 1);
    assert_int_equal(bench->shade, 33);
    assert_int_equal(bench->answer, ANSWER_NONE);
}

static void enter_and_esc_answer_but_not_while_only_held(void **state)
{
    Bench *bench = *state;
    send(bench, (Event){ EVENT_KEY_DOWN, .key = KEY_ENTER, .repeat = true });
    assert_int_equal(bench->answer, ANSWER_NONE);
    press(bench, KEY_ESC);
    assert_int_equal(bench->answer, ANSWER_CANCEL);
    press(bench, KEY_ENTER);
    assert_int_equal(bench->answer, ANSWER_OKAY);
    press(bench, KEY_SHIFT | KEY_TAB);
    press(bench, KEY_ENTER);
    assert_int_equal(bench->answer, ANSWER_CANCEL);
}

static void a_covered_layer_gets_nothing_and_keeps_its_focus(void **state)
{
    Bench *bench = *state;
    click(bench, "Number");
    bench->covered = true;
    click(bench, "Flag");
    type(bench, "77");
    assert_true(!bench->flag && bench->number == 20);
    bench->covered = false;
    type(bench, "77");
    assert_int_equal(bench->number, 77);
}

static void a_number_is_clamped_and_ignores_what_is_not_a_digit(void **state)
{
    static const struct {
        const char *typed;
        int64_t value;
    } cases[] = {
        { "123", 123 }, { "501", 500 }, { "-40", 10 }, { " 4x2 ", 42 }, { "99999999999999999999999", 500 }
    };
    Bench *bench = *state;
    for (int i = 0; i < COUNT_OF(cases); i++) {
        click(bench, "Number");
        for (const char *key = cases[i].typed; *key; key++)
            type(bench, (char[]){ *key, '\0' });
        assert_int_equal(bench->number, cases[i].value);
    }
}

static void text_is_edited_by_whole_characters_and_cut_to_its_buffer(void **state)
{
    Bench *bench = *state;
    type(bench, "Замок!");
    assert_string_equal(bench->name, "Замок!");
    press(bench, KEY_BACKSPACE);
    type(bench, "и");
    assert_string_equal(bench->name, "Замок");
    press(bench, KEY_LEFT);
    press(bench, KEY_BACKSPACE);
    press(bench, KEY_HOME);
    press(bench, KEY_DELETE);
    type(bench, "é");
    assert_string_equal(bench->name, "éамк");
}

static void a_selection_goes_through_the_clipboard_as_one_line(void **state)
{
    Bench *bench = *state;
    type(bench, "old gate");
    press(bench, KEY_CTRL | KEY_SHIFT | KEY_LEFT);
    press(bench, KEY_CTRL | 'X');
    assert_string_equal(bench->fake->clipboard, "gate");
    press(bench, KEY_HOME);
    press(bench, KEY_CTRL | 'V');
    assert_string_equal(bench->name, "gateold ");

    string_replace(&bench->fake->clipboard, "\r\na\tb\r\nc");
    press(bench, KEY_CTRL | 'A');
    press(bench, KEY_CTRL | 'V');
    assert_string_equal(bench->name, "a b");
}

static void dragging_selects_text(void **state)
{
    Bench *bench = *state;
    type(bench, "abcdef");
    Rect field = rect_of(bench, "Name");
    send(bench,
         (Event){ EVENT_BUTTON_DOWN, .x = field.left + 11, .y = field.top + 5, .button = BUTTON_LEFT });
    send(bench, (Event){ EVENT_POINTER_MOVE, .x = field.left + 35, .y = 0 });
    send(bench, (Event){ EVENT_BUTTON_UP, .x = field.left + 35, .y = 0, .button = BUTTON_LEFT });
    type(bench, "-");
    assert_string_equal(bench->name, "a-ef");
}

static void a_long_list_scrolls_by_keys_wheel_and_bar(void **state)
{
    Bench *bench = *state;
    Rect list = rect_of(bench, "List");
    click_row(bench, 2, 0, 1);
    press(bench, KEY_PAGE_DOWN);
    assert_true(bench->list.cursor == 10 && bench->list.top == 3);
    press(bench, KEY_END);
    assert_true(bench->list.cursor == ROWS - 1 && bench->list.top == ROWS - 8);
    Event wheel = at(list, EVENT_WHEEL, 0);
    wheel.dy = 2;
    send(bench, wheel);
    assert_int_equal(bench->list.top, ROWS - 14);
    click_at(bench, cut_right(&list, 10, 0), 0, 1);
    assert_in_range(bench->list.top, ROWS / 2 - 200, ROWS / 2 + 200);
    assert_int_equal(bench->list.cursor, ROWS - 1);
    click_row(bench, bench->list.top + 1, 0, 1);
    click_row(bench, bench->list.top + 1, 0, 2);
    assert_int_equal(bench->chosen, 1);
}

static void typing_in_a_list_finds_a_number_or_a_word(void **state)
{
    static const struct {
        const char *typed;
        int row;
    } cases[] = { { "14", 13 },   { "15999", 15998 }, { "баш", 9000 }, { "GA", 14000 },
                  { "ga", 4000 }, { "zz", 4000 },     { "1", 0 } };
    Bench *bench = *state;
    click_row(bench, 0, 0, 1);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        bench->ui.now += 2000;
        for (const char *next = cases[i].typed; *next;) {
            Text key = { 0 };
            text_append_code(&key, utf8_next(&next));
            type(bench, key.items);
            ARRAY_FREE(&key);
        }
        assert_int_equal(bench->list.cursor, cases[i].row);
    }
}

static void several_rows_can_be_marked(void **state)
{
    Bench *bench = *state;
    bench->marking = true;
    click_row(bench, 1, 0, 1);
    click_row(bench, 4, KEY_SHIFT, 1);
    press(bench, KEY_UP);
    press(bench, KEY_SPACE);
    type(bench, " ");
    assert_memory_equal(bench->marks, ((bool[]){ false, true, true, false, true, false }), 6);
    press(bench, KEY_CTRL | 'A');
    assert_null(memchr(bench->marks, false, ROWS));
    press(bench, KEY_CTRL | 'A');
    assert_null(memchr(bench->marks, true, ROWS));
}

static void a_click_picks_the_shade_that_is_painted_there(void **state)
{
    Bench *bench = *state;
    uint32_t *pixels = memory_new(sizeof(uint32_t[DISPLAY_HEIGHT][DISPLAY_WIDTH]));
    pass(bench, NULL, pixels);
    Rect cell = ui_shade_cell(rect_of(bench, "Shades"), 32, PALETTE_SIZE, 200);
    click_at(bench, cell, 0, 1);
    assert_int_equal(bench->shade, 200);
    assert_int_equal(pixels[bench->ui.y * DISPLAY_WIDTH + bench->ui.x],
                     rgb_pixel(bench->colors.palette[200]));
    free(pixels);
}

#define BENCH_TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        BENCH_TEST(a_button_acts_when_released_over_it_and_tells_which_mouse_button),
        BENCH_TEST(a_held_button_repeats_after_a_pause_until_the_window_loses_the_focus),
        BENCH_TEST(the_keyboard_reaches_every_widget),
        BENCH_TEST(enter_and_esc_answer_but_not_while_only_held),
        BENCH_TEST(a_covered_layer_gets_nothing_and_keeps_its_focus),
        BENCH_TEST(a_number_is_clamped_and_ignores_what_is_not_a_digit),
        BENCH_TEST(text_is_edited_by_whole_characters_and_cut_to_its_buffer),
        BENCH_TEST(a_selection_goes_through_the_clipboard_as_one_line),
        BENCH_TEST(dragging_selects_text),
        BENCH_TEST(a_long_list_scrolls_by_keys_wheel_and_bar),
        BENCH_TEST(typing_in_a_list_finds_a_number_or_a_word),
        BENCH_TEST(several_rows_can_be_marked),
        BENCH_TEST(a_click_picks_the_shade_that_is_painted_there),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
