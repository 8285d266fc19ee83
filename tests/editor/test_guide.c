/* The guided first game, in the hands of those who do not just follow it; and the starting points. */
#include "../../src/editor/files/starting_points.h"
#include "../../src/editor/guide/arrow.h"
#include "support/game_driver.h"
#include "support/guide_follower.h"
#include "vrstudio/world/check.h"

#include <string.h>

static void finish(Driver *driver, Folder *folder)
{
    guide_obey_until(driver, NULL);
    char *text = saved_text(driver);
    assert_contains(text, "The key is behind the house.");
    assert_int_equal(folder_count(folder), 2); /* the game and the world */
    free(text);
    driver_free(driver);
    folder_remove(folder);
}

TEST(it_can_be_followed_in_a_window_of_any_size)
{
    static const int32_t sizes[][2] = {
        { 800, 600 }, { 1024, 500 }, { 700, 900 }, { 1366, 768 }, { 1920, 1080 }
    };
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        Folder folder = folder_new();
        Driver *driver = guide_open(&folder);
        print_message("%dx%d\n", sizes[i][0], sizes[i][1]);
        resize_window(driver, sizes[i][0], sizes[i][1]);
        finish(driver, &folder);
    }
}

TEST(undo_takes_it_back_with_the_world)
{
    Folder folder = folder_new();
    Driver *driver = guide_open(&folder);
    guide_obey_until(driver, "Try it!");
    press_key(driver, KEY_CTRL | 'Z');
    assert_true(guide_says(driver, "What he says"));
    while (document_can_undo(&driver->editor->document))
        press_key(driver, KEY_CTRL | 'Z');
    assert_true(guide_says(driver, "Build a house"));
    finish(driver, &folder);
}

static void make_mistake(Driver *driver, int which)
{
    static const int32_t keys[] = { KEY_ESC, KEY_CTRL | 'Z', KEY_CTRL | 'I', KEY_DELETE,    '7', '8', 'B',
                                    'U',     KEY_F5,         KEY_F3,         KEY_CTRL | 'D' };
    Rect view = view_rect(&driver->editor->viewport);
    point_at(driver, view.left + view.width / 2, view.top + view.height / 2);
    if (which < COUNT_OF(keys))
        press_key(driver, keys[which]);
    else if (which == COUNT_OF(keys))
        drag_to(driver, driver->x + 40, driver->y + 30, BUTTON_LEFT);
    else
        send_event(driver, (Event){ .type = EVENT_WHEEL, .dy = 8 });
}

/* Each round makes them in another order, so that each kind meets many steps. */
TEST(it_leads_on_after_wrong_keys_wrong_clicks_and_closed_dialogs)
{
    enum { KINDS = 13, ROUNDS = 6, MISTAKES = 10 };
    for (int round = 0; round < ROUNDS; round++) {
        Folder folder = folder_new();
        Driver *driver = guide_open(&folder);
        for (int i = 0; i < MISTAKES && !guide_says(driver, "he came with"); i++) {
            for (int right = 0; right < 4 + round && !guide_says(driver, "he came with"); right++)
                guide_obey(driver);
            make_mistake(driver, (i * (round + 1) + 2 * round) % KINDS);
        }
        finish(driver, &folder);
    }
}

static void drag_between(Driver *driver, Vec3 from, Vec3 to)
{
    point_at_place(driver, to);
    int32_t x = driver->x, y = driver->y;
    point_at_place(driver, from);
    drag_to(driver, x, y, BUTTON_LEFT);
}

TEST(another_room_will_do_but_not_an_opening_that_the_door_cannot_fill)
{
    Folder folder = folder_new();
    Driver *driver = guide_open(&folder);
    guide_obey_until(driver, "base of the house");
    drag_between(driver, vec3(4288, 0, 5888), vec3(5824, 0, 4736));
    guide_obey_until(driver, "384 x 448");
    drag_between(driver, vec3(4608, 16, 4736), vec3(5248, 448, 4736));
    assert_true(guide_says(driver, "256 to 384 wide") && guide_says(driver, "Undo"));
    guide_obey_until(driver, "384 x 448");
    drag_between(driver, vec3(4544, 16, 4736), vec3(4800, 384, 4736));
    assert_false(guide_says(driver, "Undo") || guide_says(driver, "384 x 448"));
    finish(driver, &folder);
}

static Box selected_box(Driver *driver)
{
    Box box;
    require(selected_bounds(&driver->editor->document, &box));
    return box;
}

static void drag_beside_mark(Driver *driver, int32_t right, int32_t down)
{
    Progress progress = progress_of(driver->editor);
    GuideCue cue = cue_locate(driver->editor, &progress);
    point_at(driver, cue.from.left, cue.from.top);
    drag_to(driver, cue.to.left + right, cue.to.top + down, BUTTON_LEFT);
    let_pass(driver, 1000);
}

TEST(a_door_let_go_anywhere_on_its_mark_fits_and_is_one_step_of_undo)
{
    enum { RIM = 10 };
    Folder folder = folder_new();
    Driver *driver = guide_open(&folder);
    guide_obey_until(driver, "Drag the door");
    for (int32_t right = -RIM; right <= RIM; right += RIM)
        for (int32_t down = -RIM; down <= RIM; down += RIM) {
            drag_beside_mark(driver, right, down);
            assert_true(guide_says(driver, "Only this key"));
            assert_true(vec3_equal(selected_box(driver).min, vec3(3840, 0, 4800)));
            press_key(driver, KEY_CTRL | 'Z');
            assert_true(guide_says(driver, "Drag the door") && selected_box(driver).min.x > 4672);
        }
    drag_beside_mark(driver, 0, 4 * RIM);
    assert_true(guide_says(driver, "Drag the door") && selected_box(driver).max.z < 4800);
    finish(driver, &folder);
}

TEST(the_chest_stands_on_the_floor_of_the_room)
{
    Folder folder = folder_new();
    Driver *driver = guide_open(&folder);
    guide_obey_until(driver, "Someone should tell");
    assert_int_equal(selected_box(driver).min.y, GRID);
    finish(driver, &folder);
}

TEST(the_library_opens_at_the_piece_and_can_still_be_looked_through)
{
    Folder folder = folder_new();
    Driver *driver = guide_open(&folder);
    guide_obey_until(driver, "ready-made");
    press_key(driver, KEY_CTRL | 'I');
    assert_true(guide_says(driver, "Click LOAD"));
    press_key(driver, KEY_HOME);
    assert_true(guide_says(driver, "needs \"Key and locked door\""));
    finish(driver, &folder);
}

TEST(pieces_may_be_renamed_and_the_villager_may_keep_his_greeting)
{
    static const char *const stops[] = { "Only this key", "something to win", "Whoever opens",
                                         "What he says" };
    Folder folder = folder_new();
    Driver *driver = guide_open(&folder);
    resize_window(driver, 1366, 768);
    for (int i = 0; i < COUNT_OF(stops); i++) {
        guide_obey_until(driver, stops[i]);
        fill_field(driver, "Name", stops[i]);
        press_key(driver, KEY_ENTER);
        assert_string_equal(selected_object(&driver->editor->document)->name, stops[i]);
        assert_true(guide_says(driver, stops[i]));
    }
    guide_obey_until(driver, "type this line");
    type_text(driver, "SAY (\"Good day, stranger. The key is behind the house.\")");
    assert_true(guide_says(driver, "Click OKAY"));
    finish(driver, &folder);
}

TEST(no_key_is_offered_that_would_be_typed_into_a_pane)
{
    Folder folder = folder_new();
    Driver *driver = guide_open(&folder);
    resize_window(driver, 1366, 768);
    assert_true(guide_says(driver, "press 7"));
    click(driver, "Filter");
    assert_true(guide_says(driver, "Plan view."));
    finish(driver, &folder);
}

TEST(a_test_without_the_mouse_asks_for_a_click_on_the_game)
{
    Folder folder = folder_new();
    Driver *driver = guide_open(&folder);
    guide_obey_until(driver, "F1 stops");
    press_key(driver, KEY_ESC);
    assert_true(guide_says(driver, "Click the game"));
    guide_obey(driver);
    assert_true(guide_says(driver, "F1 stops"));
    finish(driver, &folder);
}

TEST(it_can_be_left_under_a_dialog_and_taken_up_again_but_ends_with_its_world)
{
    Folder folder = folder_new();
    Driver *driver = guide_open(&folder);
    guide_obey_until(driver, "Click LOAD");
    click(driver, "LEAVE");
    click(driver, "LOAD");
    assert_false(has_widget(driver, "Guide"));
    choose_menu(driver, "FILE", "Guided first game");
    assert_true(guide_says(driver, "Press Esc"));

    choose_menu(driver, "FILE", "Guided first game");
    click(driver, "DISCARD");
    assert_true(guide_says(driver, "Plan view"));
    assert_int_equal(driver->world->areas.items->objects.count, 1);
    press_key(driver, KEY_CTRL | 'N');
    click(driver, "OKAY");
    assert_false(has_widget(driver, "Guide"));
    driver_free(driver);
    folder_remove(&folder);
}

static void assert_playable(World world)
{
    Problems problems = { 0 };
    check_design(&world, &problems);
    check_layout(&world, &problems);
    assert_int_equal(problems.count, 0);
    assert_int_equal(world.keys, PRESET_WASD);
    assert_true(world.instruments.items->wraps);
    Playing *playing = playing_of(world);
    playing_run(playing, "1 end");
    Vec3 start = playing_eye(playing);
    playing_run(playing, "1-10 key W\n10 end");
    assert_true(vec3_equal(playing_eye(playing), vec3_add(start, vec3(0, 0, 400))));
    playing_free(playing);
}

TEST(each_starting_point_is_offered_twice_and_can_be_played_at_once)
{
    static const int rows[STARTING_POINT_COUNT] = { 0, 2, 3, 4 };
    for (int i = 0; i < STARTING_POINT_COUNT; i++) {
        Driver *driver = driver_new(NULL);
        editor_welcome(driver->editor);
        click_row(driver, "Choices", rows[i]);
        look_at_screen(driver, starting_points[i].name);
        click(driver, "OPEN");
        int objects = driver->world->areas.items->objects.count;
        assert_int_equal(objects > 1, i > 0);
        assert_int_equal(driver->world->figure != 0, i == 3);

        Text label = { 0 };
        text_print(&label, "Start with %s", starting_points[i].name);
        press_key(driver, KEY_CTRL | 'N');
        click(driver, label.items);
        look_at_screen(driver, "new-world");
        click(driver, "OKAY");
        assert_int_equal(driver->world->areas.items->objects.count, objects);
        char *text = saved_text(driver);
        assert_playable(world_from_text(text));
        free(text);
        ARRAY_FREE(&label);
        driver_free(driver);
    }
}

TEST(the_arrow_stands_where_there_are_no_letters_or_else_is_left_out)
{
    enum { SIDE = 200 };
    static const Rect target = { 80, 90, 40, 20 };
    static const Rect labels[] = {
        { 30, 90, 48, 20 }, { 122, 90, 48, 20 }, { 76, 120, 48, 20 }, { 76, 60, 48, 20 }
    };
    static uint32_t pixels[SIDE * SIDE], before[SIDE * SIDE];
    Driver *driver = driver_new(BARE_WORLD);
    Canvas canvas = canvas_over(pixels, SIDE, SIDE);
    for (int taken = 0; taken < 1 << COUNT_OF(labels); taken++) {
        canvas_fill(&canvas, canvas.clip, COLOR_FACE);
        for (int i = 0; i < COUNT_OF(labels); i++)
            if (taken >> i & 1)
                canvas_label(&canvas, &driver->editor->shell.ui.fonts[FONT_SMALL], labels[i], "SWITCH",
                             COLOR_NAVY, ALIGN_CENTRE);
        memcpy(before, pixels, sizeof before);
        arrow_point_at(&canvas, target, false);
        for (int i = 0; i < SIDE * SIDE; i++)
            assert_true(before[i] != COLOR_NAVY || pixels[i] == COLOR_NAVY);
        assert_int_equal(memcmp(before, pixels, sizeof before) == 0, taken + 1 == 1 << COUNT_OF(labels));
    }
    driver_free(driver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_can_be_followed_in_a_window_of_any_size),
        cmocka_unit_test(undo_takes_it_back_with_the_world),
        cmocka_unit_test(it_leads_on_after_wrong_keys_wrong_clicks_and_closed_dialogs),
        cmocka_unit_test(another_room_will_do_but_not_an_opening_that_the_door_cannot_fill),
        cmocka_unit_test(a_door_let_go_anywhere_on_its_mark_fits_and_is_one_step_of_undo),
        cmocka_unit_test(the_chest_stands_on_the_floor_of_the_room),
        cmocka_unit_test(the_library_opens_at_the_piece_and_can_still_be_looked_through),
        cmocka_unit_test(pieces_may_be_renamed_and_the_villager_may_keep_his_greeting),
        cmocka_unit_test(no_key_is_offered_that_would_be_typed_into_a_pane),
        cmocka_unit_test(a_test_without_the_mouse_asks_for_a_click_on_the_game),
        cmocka_unit_test(it_can_be_left_under_a_dialog_and_taken_up_again_but_ends_with_its_world),
        cmocka_unit_test(each_starting_point_is_offered_twice_and_can_be_played_at_once),
        cmocka_unit_test(the_arrow_stands_where_there_are_no_letters_or_else_is_left_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
