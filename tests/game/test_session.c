/* A session's clock, picture and menus. */
#include "support/session_rig.h"
#include "vrstudio/game/watch.h"

static uint64_t picture_hash(Rig *rig)
{
    Display display = session_draw(rig->session, DISPLAY_WIDTH, DISPLAY_HEIGHT);
    return bytes_hash(display.pixels, (size_t)(display.width * display.height) * sizeof *display.pixels);
}

static uint32_t standard_color(int entry)
{
    Colors colors;
    colors_resolve(&colors, NULL, NULL);
    return rgb_pixel(colors.palette[entry]);
}

/* Returns the first column at which the wall shows, a little above the cross-hair; or -1. */
static int wall_edge(Rig *rig, int32_t width, int32_t height)
{
    Display display = session_draw(rig->session, width, height);
    uint32_t wall = standard_color(WALL);
    for (int x = 0; x < display.width; x++)
        if (display.pixels[display.height * 35 / 100 * display.width + x] == wall)
            return x;
    return -1;
}

TEST(speed_is_the_same_at_30_60_and_144_hertz)
{
    const int rates[] = { 30, 60, 144 };
    for (int i = 0; i < COUNT_OF(rates); i++) {
        Rig rig = rig_new("classic", "");
        rig_start(&rig, (SessionOptions){ 0 });
        rig_hold(&rig, 'O', true);
        for (int picture = 1; picture <= 2 * rates[i]; picture++)
            session_advance(rig.session, picture * 1000 / rates[i]);
        assert_int_equal(rig_variable(&rig, FRAMES), 1 + 50);
        assert_int_equal(rig_variable(&rig, Z), 3000 + 50 * 40);
        rig_free(&rig);
    }
}

TEST(a_stall_is_not_made_up_for_in_a_rush)
{
    Rig rig = rig_new("classic", "");
    rig_start(&rig, (SessionOptions){ 0 });
    session_advance(rig.session, 3600000);
    assert_in_range(rig_variable(&rig, FRAMES), 2, 10);
    rig_free(&rig);
}

TEST(motion_glides_between_frames)
{
    Rig rig = rig_new("classic", "");
    rig_start(&rig, (SessionOptions){ 0 });
    rig_hold(&rig, 'Q', true);
    rig_pass(&rig, FRAME);
    for (int i = 0, before = 0; i < 8; i++, rig_pass(&rig, 10)) {
        int edge = wall_edge(&rig, 640, 480);
        assert_true(edge > before);
        before = edge;
    }
    rig_free(&rig);
}

TEST(a_goto_is_a_cut)
{
    Rig rig = rig_new("classic", "IF VAR=? (V30,3) THEN GOTO (2) ENDIF");
    rig_start(&rig, (SessionOptions){ 0 });
    int before = wall_edge(&rig, 640, 480);
    require(before > 0);
    for (int i = 0; i < 20; i++, rig_pass(&rig, 10))
        assert_true(wall_edge(&rig, 640, 480) == before || wall_edge(&rig, 640, 480) == -1);
    assert_int_equal(wall_edge(&rig, 640, 480), -1);
    rig_free(&rig);
}

TEST(the_fine_view_has_the_windows_pixels_and_shows_the_same)
{
    Rig rig = rig_new("classic", "");
    rig_start(&rig, (SessionOptions){ 0 });
    int coarse = wall_edge(&rig, 1920, 1440) * 3;
    rig_start(&rig, (SessionOptions){ .fine_view = true });
    Display display = session_draw(rig.session, 1920, 1440);
    assert_int_equal(display.width, 1920);
    assert_int_equal(display.height, 1440);
    assert_int_equal(display.pixels[100 * 1920 + 47], standard_color(0));
    assert_int_equal(display.pixels[100 * 1920 + 48], standard_color(9));
    assert_in_range(wall_edge(&rig, 1920, 1440), coarse - 6, coarse + 6);
    rig_free(&rig);
}

TEST(esc_pauses_and_frees_the_mouse_and_throws_nothing_away)
{
    Rig rig = rig_new("wasd", "");
    rig_start(&rig, (SessionOptions){ 0 });
    rig_tap_and_play(&rig, 'W');
    const Key ways_back[] = { KEY_ESC, KEY_ENTER };
    for (int i = 0; i < COUNT_OF(ways_back); i++) {
        rig_tap(&rig, KEY_ESC);
        assert_false(rig.fake->mouse_captured);
        assert_true(session_is_idle(rig.session));
        rig.now += 60000;
        rig_tap_and_play(&rig, ways_back[i]);
        assert_true(rig.fake->mouse_captured);
        assert_int_equal(rig_variable(&rig, FRAMES), 3 + i);
        assert_int_equal(rig_variable(&rig, Z), 3040);
    }
    rig_free(&rig);
}

TEST(the_menu_restarts_after_asking_and_leaves)
{
    Rig rig = rig_new("classic", "");
    rig_start(&rig, (SessionOptions){ 0 });
    rig_tap_and_play(&rig, 'O');
    rig_tap(&rig, KEY_ESC);
    rig_choose(&rig, -2);
    rig_choose(&rig, 0);
    assert_int_equal(rig_variable(&rig, Z), 3040);
    rig_choose(&rig, -2);
    rig_choose(&rig, 1);
    assert_int_equal(rig_variable(&rig, Z), 3000);
    assert_false(session_has_ended(rig.session));
    rig_tap(&rig, KEY_ESC);
    rig_send(&rig,
             (Event){ .type = EVENT_BUTTON_DOWN, .button = BUTTON_LEFT, .x = 320, .y = 344, .clicks = 2 });
    assert_false(session_has_ended(rig.session));
    rig_click(&rig, BUTTON_LEFT, 320, 344);
    assert_true(session_has_ended(rig.session));

    rig_start(&rig, (SessionOptions){ .cannot_leave = true });
    rig_tap(&rig, KEY_ESC);
    rig_choose(&rig, -1);
    assert_false(session_has_ended(rig.session));
    rig_free(&rig);
}

static uint64_t hash_of_top_rows(Rig *rig)
{
    Display display = session_draw(rig->session, DISPLAY_WIDTH, DISPLAY_HEIGHT);
    return bytes_hash(display.pixels, (size_t)(display.width * display.height / 25) * sizeof *display.pixels);
}

TEST(restarting_wipes_what_the_last_game_printed)
{
    Rig rig = rig_new("classic", "IF VAR=? (V30,3) THEN PRINT (\"FOUND\",1) ENDIF");
    Instrument window;
    record_init(&instrument_record, &window);
    window.type = INSTRUMENT_TEXT;
    window.rect = (Rect){ 0, 0, 80, 8 };
    rig.world.view = (Rect){ 0, 100, 320, 100 };
    ARRAY_PUSH(&rig.world.instruments, window);
    rig_start(&rig, (SessionOptions){ 0 });
    uint64_t blank = hash_of_top_rows(&rig);
    rig_pass(&rig, 5 * FRAME);
    assert_int_not_equal(hash_of_top_rows(&rig), blank);
    rig_tap(&rig, KEY_ESC);
    rig_choose(&rig, -2);
    rig_choose(&rig, 1);
    assert_int_equal(hash_of_top_rows(&rig), blank);
    rig_free(&rig);
}

TEST(a_delay_takes_its_time_and_blocks_neither_f1_nor_restarting)
{
    Rig rig = rig_new("classic", "IF VAR=? (V30,2) THEN DELAY (500) ENDIF");
    rig_start(&rig, (SessionOptions){ .testing = true });
    rig_pass(&rig, 10000);
    assert_int_equal(rig_variable(&rig, FRAMES), 2);
    rig_pass(&rig, 3 * FRAME);
    assert_true(rig_variable(&rig, FRAMES) > 2);

    rig_start(&rig, (SessionOptions){ .testing = true });
    rig_pass(&rig, 1000);
    rig_tap(&rig, KEY_ESC);
    rig_choose(&rig, -2);
    rig_tap(&rig, KEY_DOWN);
    rig_tap(&rig, KEY_ENTER);
    assert_int_equal(rig_variable(&rig, FRAMES), 1);
    rig_pass(&rig, 1000);
    rig_tap(&rig, KEY_F1);
    assert_true(session_has_ended(rig.session));
    rig_free(&rig);
}

TEST(a_runaway_script_stops_the_game_and_is_named)
{
    Rig rig = rig_new("classic", "IF VAR=? (V30,2) THEN LOOP (16000) LOOP (16000) AGAIN AGAIN ENDIF");
    rig_start(&rig, (SessionOptions){ 0 });
    rig_pass(&rig, 2 * FRAME);
    rig_tap(&rig, KEY_ESC);
    assert_true(session_is_idle(rig.session));
    assert_true(rig_shows(&rig, "condition 1"));
    rig_tap(&rig, KEY_DOWN);
    rig_tap(&rig, KEY_DOWN);
    rig_tap(&rig, KEY_ENTER);
    assert_null(game_fault(session_game(rig.session)));
    assert_int_equal(rig_variable(&rig, FRAMES), 1);
    rig_free(&rig);
}

TEST(f2_shows_the_controls_until_the_next_key)
{
    Rig rig = rig_new("classic", "");
    rig_start(&rig, (SessionOptions){ 0 });
    rig_tap_and_play(&rig, KEY_F2);
    assert_true(rig_shows(&rig, "load position"));
    assert_int_equal(rig_variable(&rig, FRAMES), 1);
    rig_tap_and_play(&rig, 'O');
    assert_false(rig_shows(&rig, "load position"));
    assert_int_equal(rig_variable(&rig, Z), 3000);
    rig_free(&rig);
}

TEST(the_designer_can_pause_step_and_watch)
{
    Rig rig = rig_new("classic", "WAIT");
    rig_start(&rig, (SessionOptions){ .testing = true });
    rig_tap(&rig, KEY_F6);
    rig_tap(&rig, KEY_F3);
    assert_true(rig_shows(&rig, "frames"));
    assert_true(rig_shows(&rig, "general condition 1"));
    int32_t ticks = rig_variable(&rig, CLOCK_VARIABLE);
    rig_tap(&rig, 'O');
    rig_pass(&rig, 1000);
    assert_int_equal(rig_variable(&rig, CLOCK_VARIABLE), ticks);
    rig_tap(&rig, KEY_F7);
    rig_pass(&rig, 1000);
    assert_int_equal(rig_variable(&rig, CLOCK_VARIABLE), ticks + 2);
    assert_int_equal(rig_variable(&rig, Z), 3040);
    rig_tap(&rig, KEY_F6);
    assert_false(session_is_idle(rig.session));
    rig_free(&rig);
}

TEST(a_player_has_no_designers_keys)
{
    Rig rig = rig_new("classic", "");
    rig_start(&rig, (SessionOptions){ 0 });
    rig_tap_and_play(&rig, KEY_F6);
    assert_int_equal(rig_variable(&rig, LAST_KEY), KIT_KEY_F1 + 5);
    rig_tap(&rig, KEY_F1);
    assert_false(session_has_ended(rig.session));
    rig_free(&rig);
}

TEST(the_pointer_shows_where_it_aims)
{
    Rig rig = rig_new("classic", "");
    rig_start(&rig, (SessionOptions){ 0 });
    uint64_t before = picture_hash(&rig);
    rig_send(&rig, (Event){ .type = EVENT_POINTER_MOVE, .x = 50, .y = 50 });
    assert_int_not_equal(picture_hash(&rig), before);
    rig_tap_and_play(&rig, ' ');
    assert_int_equal(rig_variable(&rig, SHOTS), 0);
    rig_free(&rig);
}

static uint64_t hash_without_pointer(Rig *rig)
{
    session_share(rig->session, SHARE_KEYS);
    uint64_t hash = picture_hash(rig);
    session_share(rig->session, SHARE_ALL);
    return hash;
}

static bool shows_pointer(Rig *rig)
{
    return picture_hash(rig) != hash_without_pointer(rig);
}

TEST(with_wasd_the_pointer_shows_only_while_it_is_used_and_otherwise_the_cross_hair_aims)
{
    const Event astray = { .type = EVENT_POINTER_MOVE, .x = 50, .y = 50, .dx = 1 };
    Rig rig = rig_new("wasd", "");
    rig_start(&rig, (SessionOptions){ .mouse_comes_late = true });
    assert_false(shows_pointer(&rig));
    rig_send(&rig, astray);
    rig_tap_and_play(&rig, 'E');
    assert_true(shows_pointer(&rig));
    rig_pass(&rig, 20 * FRAME);
    assert_int_equal(rig_variable(&rig, TOUCHES), 0);
    rig_tap_and_play(&rig, 'W');
    assert_false(shows_pointer(&rig));
    rig_tap_and_play(&rig, 'E');
    assert_int_equal(rig_variable(&rig, TOUCHES), 1);

    rig_push(&rig, PAD_LEFT, PAD_FULL);
    assert_true(shows_pointer(&rig));
    rig_push(&rig, PAD_MOVE_X, PAD_FULL);
    assert_false(shows_pointer(&rig));
    rig_push(&rig, PAD_START, PAD_FULL);
    rig_send(&rig, (Event){ .type = EVENT_POINTER_MOVE }); /* as a window says when it frees the mouse */
    assert_false(shows_pointer(&rig));
    rig_send(&rig, astray);
    assert_true(shows_pointer(&rig));
    rig_push(&rig, PAD_DOWN, PAD_FULL);
    assert_false(shows_pointer(&rig));
    rig_free(&rig);
}

TEST(with_the_classic_keys_the_pointer_stays_to_aim_and_an_old_world_never_hides_it)
{
    for (int is_new = 0; is_new < 2; is_new++) {
        Rig rig = rig_new("classic", is_new ? "IF V30 = 3 THEN SAY (\"Hello\") ENDIF" : "");
        rig_start(&rig, (SessionOptions){ 0 });
        assert_true(shows_pointer(&rig));
        rig_tap(&rig, 'O');
        rig_pass(&rig, 3 * FRAME);
        assert_int_equal(shows_pointer(&rig), !is_new);
        rig_tap(&rig, KEY_ESC);
        assert_int_equal(shows_pointer(&rig), !is_new);
        rig_free(&rig);
    }
}

TEST(the_reminder_names_e_only_where_that_activates_and_there_are_keys)
{
    for (int keys = 0; keys < PRESET_COUNT; keys++) {
        Rig rig = rig_new(preset_names[keys], "");
        rig_start(&rig, (SessionOptions){ 0 });
        assert_int_equal(rig_shows(&rig, "E talks and uses"), keys == PRESET_WASD);
        assert_true(rig_shows(&rig, "F2 controls"));
        session_set_touch(rig.session, true);
        assert_false(rig_shows(&rig, "E talks"));
        rig_free(&rig);
    }
}

TEST(the_reminder_of_the_keys_waits_for_the_title_screen_to_go)
{
    Rig rig = rig_new("classic", "");
    string_fit(rig.world.title_screen.heading, sizeof rig.world.title_screen.heading, "Title");
    rig_start(&rig, (SessionOptions){ 0 });
    assert_false(rig_shows(&rig, "Esc pause"));
    rig_pass(&rig, 5000);
    rig_tap(&rig, ' ');
    rig_pass(&rig, 5 * FRAME);
    assert_true(rig_shows(&rig, "Esc pause"));
    rig_free(&rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(speed_is_the_same_at_30_60_and_144_hertz),
        cmocka_unit_test(a_stall_is_not_made_up_for_in_a_rush),
        cmocka_unit_test(motion_glides_between_frames),
        cmocka_unit_test(a_goto_is_a_cut),
        cmocka_unit_test(the_fine_view_has_the_windows_pixels_and_shows_the_same),
        cmocka_unit_test(esc_pauses_and_frees_the_mouse_and_throws_nothing_away),
        cmocka_unit_test(the_menu_restarts_after_asking_and_leaves),
        cmocka_unit_test(restarting_wipes_what_the_last_game_printed),
        cmocka_unit_test(a_delay_takes_its_time_and_blocks_neither_f1_nor_restarting),
        cmocka_unit_test(a_runaway_script_stops_the_game_and_is_named),
        cmocka_unit_test(f2_shows_the_controls_until_the_next_key),
        cmocka_unit_test(the_designer_can_pause_step_and_watch),
        cmocka_unit_test(a_player_has_no_designers_keys),
        cmocka_unit_test(the_pointer_shows_where_it_aims),
        cmocka_unit_test(with_wasd_the_pointer_shows_only_while_it_is_used_and_otherwise_the_cross_hair_aims),
        cmocka_unit_test(with_the_classic_keys_the_pointer_stays_to_aim_and_an_old_world_never_hides_it),
        cmocka_unit_test(the_reminder_names_e_only_where_that_activates_and_there_are_keys),
        cmocka_unit_test(the_reminder_of_the_keys_waits_for_the_title_screen_to_go),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
