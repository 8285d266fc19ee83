#include "support/fake_host.h"
#include "support/files.h"
#include "vrstudio/formats/assets.h"
#include "vrstudio/game/screen.h"
#include "vrstudio/game/session.h"
#include "vrstudio/world/colors.h"

#include <string.h>

enum {
    FRAME = 40,
    X = 0,
    Z = 2,
    PITCH = 3,
    YAW = 4,
    LAST_KEY = 15,
    FRAMES = 30,
    SHOTS = 31,
    TOUCHES = 32,
    WALL = 5
};

static const char yard[] =
    "vrstudio: 1\n"
    "view: [8, 8, 304, 152]\n"
    "activate_range: 4000\n"
    "variables: [{id: 30, name: frames}]\n"
    "areas:\n"
    "  - id: 1\n"
    "    sky: 9\n"
    "    ground: 2\n"
    "    entrances: [{id: 1, pos: [4000, 0, 3000]}, {id: 2, pos: [1000, 0, 3000]}]\n"
    "    objects:\n"
    "      - id: 2\n"
    "        type: cuboid\n"
    "        pos: [3700, 0, 5500]\n"
    "        size: [600, 600, 64]\n"
    "        shades: [5, 5, 5, 5, 5, 5]\n"
    "        fcl: IF SHOT? THEN ADDVAR (1,V31) ENDIF IF ACTIVATED? THEN ADDVAR (1,V32) ENDIF\n";

typedef struct {
    World world;
    FakeHost *fake;
    Session *session;
    int64_t now;
} Rig;

static Font font;

/* Returns the yard with a general condition that counts frames, and then does more. */
static Rig rig_new(const char *keys, const char *fcl)
{
    Text text = { 0 };
    text_print(&text, "%skeys: %s\nconditions:\n  - fcl: ADDVAR (1,V30) %s\n", yard, keys, fcl);
    Rig rig = { .world = world_from_text(text.items), .fake = fake_host_new() };
    ARRAY_FREE(&text);
    return rig;
}

/* Starts a session, in place of any before, and plays its first frame. */
static void start(Rig *rig, SessionOptions options)
{
    session_free(rig->session);
    options.world = &rig->world;
    options.font = &font;
    options.host = &rig->fake->host;
    GameProblem problem;
    rig->session = session_new(&options, &problem);
    assert_ok(rig->session, &problem.error);
    session_advance(rig->session, rig->now);
}

static void rig_free(Rig *rig)
{
    session_free(rig->session);
    assert_false(rig->fake->mouse_captured);
    fake_host_free(rig->fake);
    world_free(&rig->world);
}

static void pass(Rig *rig, int milliseconds)
{
    for (int64_t end = rig->now + milliseconds; rig->now < end;)
        session_advance(rig->session, rig->now += 10);
}

static void send(Rig *rig, Event event)
{
    session_event(rig->session, &event);
    session_advance(rig->session, rig->now);
}

static void hold(Rig *rig, Key key, bool down)
{
    send(rig, (Event){ .type = down ? EVENT_KEY_DOWN : EVENT_KEY_UP, .key = key, .physical = key });
}

static void tap(Rig *rig, Key key)
{
    hold(rig, key, true);
    hold(rig, key, false);
}

static void tap_and_play(Rig *rig, Key key)
{
    tap(rig, key);
    pass(rig, FRAME);
}

static void click(Rig *rig, Button button, int32_t x, int32_t y)
{
    send(rig, (Event){ .type = EVENT_BUTTON_DOWN, .button = button, .x = x, .y = y });
    send(rig, (Event){ .type = EVENT_BUTTON_UP, .button = button, .x = x, .y = y });
}

static void push(Rig *rig, PadControl control, int32_t value)
{
    send(rig, (Event){ .type = EVENT_PAD, .pad = control, .value = value });
}

static int32_t variable(const Rig *rig, int number)
{
    return game_variables(session_game(rig->session))[number];
}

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

static bool glyph_is_at(Display display, const Glyph *glyph, int left, int top, uint32_t ink)
{
    for (int y = 0; y < 8; y++)
        for (int x = 0; x < 8; x++)
            if ((display.pixels[(top + y) * display.width + left + x] == ink) !=
                (glyph->rows[y] >> (7 - x) & 1))
                return false;
    return true;
}

/* Whether the words can be read on the screen, in small white letters. */
static bool shows(Rig *rig, const char *words)
{
    Display display = session_draw(rig->session, DISPLAY_WIDTH, DISPLAY_HEIGHT);
    int length = (int)strlen(words);
    const Glyph *first = font_glyph(&font, (uint8_t)words[0]);
    for (int top = 0; top + 8 <= display.height; top += 2)
        for (int left = 0; left + 8 * length <= display.width; left += 4) {
            int i = 0;
            while (i < length && glyph_is_at(display, i ? font_glyph(&font, (uint8_t)words[i]) : first,
                                             left + 8 * i, top, UINT32_MAX))
                i++;
            if (i == length)
                return true;
        }
    return false;
}

TEST(speed_is_the_same_at_30_60_and_144_hertz)
{
    const int rates[] = { 30, 60, 144 };
    for (int i = 0; i < COUNT_OF(rates); i++) {
        Rig rig = rig_new("classic", "");
        start(&rig, (SessionOptions){ 0 });
        hold(&rig, 'O', true);
        for (int picture = 1; picture <= 2 * rates[i]; picture++)
            session_advance(rig.session, picture * 1000 / rates[i]);
        assert_int_equal(variable(&rig, FRAMES), 1 + 50);
        assert_int_equal(variable(&rig, Z), 3000 + 50 * 40);
        rig_free(&rig);
    }
}

TEST(a_stall_is_not_made_up_for_in_a_rush)
{
    Rig rig = rig_new("classic", "");
    start(&rig, (SessionOptions){ 0 });
    session_advance(rig.session, 3600000);
    assert_in_range(variable(&rig, FRAMES), 2, 10);
    rig_free(&rig);
}

TEST(taps_and_clicks_shorter_than_a_frame_count_once)
{
    Rig rig = rig_new("classic", "");
    start(&rig, (SessionOptions){ 0 });
    tap(&rig, 'O');
    click(&rig, BUTTON_LEFT, 320, 200);
    pass(&rig, 10 * FRAME);
    assert_int_equal(variable(&rig, Z), 3040);
    assert_int_equal(variable(&rig, SHOTS), 1);
    assert_int_equal(rig.fake->last_sound, 4);
    rig_free(&rig);
}

TEST(taps_in_adjacent_frames_are_two_presses)
{
    Rig rig = rig_new("classic", "");
    start(&rig, (SessionOptions){ 0 });
    tap_and_play(&rig, 'U');
    assert_int_equal(variable(&rig, YAW), 180);
    tap(&rig, 'U');
    pass(&rig, 5 * FRAME);
    assert_int_equal(variable(&rig, YAW), 0);
    rig_free(&rig);
}

TEST(motion_glides_between_frames)
{
    Rig rig = rig_new("classic", "");
    start(&rig, (SessionOptions){ 0 });
    hold(&rig, 'Q', true);
    pass(&rig, FRAME);
    for (int i = 0, before = 0; i < 8; i++, pass(&rig, 10)) {
        int edge = wall_edge(&rig, 640, 480);
        assert_true(edge > before);
        before = edge;
    }
    rig_free(&rig);
}

TEST(a_goto_is_a_cut)
{
    Rig rig = rig_new("classic", "IF VAR=? (V30,3) THEN GOTO (2) ENDIF");
    start(&rig, (SessionOptions){ 0 });
    int before = wall_edge(&rig, 640, 480);
    require(before > 0);
    for (int i = 0; i < 20; i++, pass(&rig, 10))
        assert_true(wall_edge(&rig, 640, 480) == before || wall_edge(&rig, 640, 480) == -1);
    assert_int_equal(wall_edge(&rig, 640, 480), -1);
    rig_free(&rig);
}

TEST(the_fine_view_has_the_windows_pixels_and_shows_the_same)
{
    Rig rig = rig_new("classic", "");
    start(&rig, (SessionOptions){ 0 });
    int coarse = wall_edge(&rig, 1920, 1440) * 3;
    start(&rig, (SessionOptions){ .fine_view = true });
    Display display = session_draw(rig.session, 1920, 1440);
    assert_int_equal(display.width, 1920);
    assert_int_equal(display.height, 1440);
    assert_int_equal(display.pixels[100 * 1920 + 47], standard_color(0));
    assert_int_equal(display.pixels[100 * 1920 + 48], standard_color(9));
    assert_in_range(wall_edge(&rig, 1920, 1440), coarse - 6, coarse + 6);
    rig_free(&rig);
}

TEST(wasd_goes_by_place_runs_with_shift_and_looks_with_the_mouse)
{
    Rig rig = rig_new("wasd", "");
    start(&rig, (SessionOptions){ 0 });
    assert_true(rig.fake->mouse_captured);
    send(&rig, (Event){ .type = EVENT_KEY_DOWN, .key = 'Z', .physical = 'W', .modifiers = KEY_SHIFT });
    pass(&rig, FRAME);
    assert_int_equal(variable(&rig, Z), 3080);
    send(&rig, (Event){ .type = EVENT_KEY_UP, .key = 'Z', .physical = 'W' });

    click(&rig, BUTTON_LEFT, 0, 0);
    pass(&rig, FRAME);
    assert_int_equal(variable(&rig, SHOTS), 1);

    send(&rig, (Event){ .type = EVENT_POINTER_MOVE, .dx = 750, .dy = 250 });
    pass(&rig, 3 * FRAME);
    assert_int_equal(variable(&rig, YAW), 90);
    assert_int_equal(variable(&rig, PITCH), 30);
    rig_free(&rig);
}

TEST(the_classic_preset_neither_looks_nor_runs)
{
    Rig rig = rig_new("classic", "");
    start(&rig, (SessionOptions){ 0 });
    assert_false(rig.fake->mouse_captured);
    send(&rig, (Event){ .type = EVENT_POINTER_MOVE, .dx = 750 });
    send(&rig, (Event){ .type = EVENT_KEY_DOWN, .key = 'O', .physical = 'S', .modifiers = KEY_SHIFT });
    pass(&rig, FRAME);
    assert_int_equal(variable(&rig, YAW), 0);
    assert_int_equal(variable(&rig, Z), 3040);
    rig_free(&rig);
}

TEST(losing_focus_frees_the_mouse_and_the_keys_until_a_click)
{
    Rig rig = rig_new("wasd", "");
    start(&rig, (SessionOptions){ 0 });
    hold(&rig, 'W', true);
    pass(&rig, FRAME);
    send(&rig, (Event){ .type = EVENT_FOCUS_LOST });
    assert_false(rig.fake->mouse_captured);
    click(&rig, BUTTON_LEFT, 320, 200);
    assert_true(rig.fake->mouse_captured);
    pass(&rig, 5 * FRAME);
    assert_int_equal(variable(&rig, Z), 3040);
    assert_int_equal(variable(&rig, SHOTS), 0);
    rig_free(&rig);
}

TEST(a_gamepad_moves_aims_fires_and_activates_with_either_preset)
{
    for (Preset preset = 0; preset < PRESET_COUNT; preset++) {
        Rig rig = rig_new(preset_names[preset], "");
        start(&rig, (SessionOptions){ 0 });
        push(&rig, PAD_MOVE_Y, -PAD_FULL);
        push(&rig, PAD_MOVE_X, PAD_FULL / 10);
        pass(&rig, 2 * FRAME);
        push(&rig, PAD_MOVE_Y, 0);
        push(&rig, PAD_RIGHT_TRIGGER, PAD_FULL);
        push(&rig, PAD_RIGHT_TRIGGER, 0);
        push(&rig, PAD_SOUTH, PAD_FULL);
        push(&rig, PAD_SOUTH, 0);
        pass(&rig, 5 * FRAME);
        push(&rig, PAD_LOOK_X, PAD_FULL);
        pass(&rig, 5 * FRAME);
        assert_int_equal(variable(&rig, X), 4000);
        assert_int_equal(variable(&rig, Z), 3080);
        assert_int_equal(variable(&rig, SHOTS), 1);
        assert_int_equal(variable(&rig, TOUCHES), 1);
        assert_int_equal(variable(&rig, YAW), preset == PRESET_WASD ? 30 : 25);
        rig_free(&rig);
    }
}

TEST(esc_pauses_and_frees_the_mouse_and_throws_nothing_away)
{
    Rig rig = rig_new("wasd", "");
    start(&rig, (SessionOptions){ 0 });
    tap_and_play(&rig, 'W');
    const Key ways_back[] = { KEY_ESC, KEY_ENTER };
    for (int i = 0; i < COUNT_OF(ways_back); i++) {
        tap(&rig, KEY_ESC);
        assert_false(rig.fake->mouse_captured);
        assert_true(session_is_idle(rig.session));
        rig.now += 60000;
        tap_and_play(&rig, ways_back[i]);
        assert_true(rig.fake->mouse_captured);
        assert_int_equal(variable(&rig, FRAMES), 3 + i);
        assert_int_equal(variable(&rig, Z), 3040);
    }
    rig_free(&rig);
}

static void choose_from_the_foot(Rig *rig, int rows_up)
{
    tap(rig, KEY_ESC);
    for (int i = 0; i < rows_up; i++)
        tap(rig, KEY_UP);
    tap_and_play(rig, KEY_ENTER);
}

TEST(the_menu_restarts_and_leaves)
{
    Rig rig = rig_new("classic", "");
    start(&rig, (SessionOptions){ 0 });
    tap_and_play(&rig, 'O');
    choose_from_the_foot(&rig, 2);
    assert_int_equal(variable(&rig, Z), 3000);
    assert_false(session_has_ended(rig.session));
    tap(&rig, KEY_ESC);
    click(&rig, BUTTON_LEFT, 320, 262);
    assert_true(session_has_ended(rig.session));

    start(&rig, (SessionOptions){ .cannot_leave = true });
    choose_from_the_foot(&rig, 1);
    assert_false(session_has_ended(rig.session));
    rig_free(&rig);
}

TEST(a_delay_takes_its_time_and_blocks_neither_f1_nor_restarting)
{
    Rig rig = rig_new("classic", "IF VAR=? (V30,2) THEN DELAY (500) ENDIF");
    start(&rig, (SessionOptions){ .testing = true });
    pass(&rig, 10000);
    assert_int_equal(variable(&rig, FRAMES), 2);
    pass(&rig, 3 * FRAME);
    assert_true(variable(&rig, FRAMES) > 2);

    start(&rig, (SessionOptions){ .testing = true });
    pass(&rig, 1000);
    tap(&rig, KEY_ESC);
    tap(&rig, KEY_UP);
    tap(&rig, KEY_UP);
    tap(&rig, KEY_ENTER);
    assert_int_equal(variable(&rig, FRAMES), 1);
    pass(&rig, 1000);
    tap(&rig, KEY_F1);
    assert_true(session_has_ended(rig.session));
    rig_free(&rig);
}

TEST(a_runaway_script_stops_the_game_and_is_named)
{
    Rig rig = rig_new("classic", "IF VAR=? (V30,2) THEN LOOP (16000) LOOP (16000) AGAIN AGAIN ENDIF");
    start(&rig, (SessionOptions){ 0 });
    pass(&rig, 2 * FRAME);
    tap(&rig, KEY_ESC);
    assert_true(session_is_idle(rig.session));
    assert_true(shows(&rig, "condition 1"));
    tap(&rig, KEY_DOWN);
    tap(&rig, KEY_ENTER);
    assert_null(game_fault(session_game(rig.session)));
    assert_int_equal(variable(&rig, FRAMES), 1);
    rig_free(&rig);
}

TEST(f2_shows_the_controls_until_the_next_key)
{
    Rig rig = rig_new("classic", "");
    start(&rig, (SessionOptions){ 0 });
    tap_and_play(&rig, KEY_F2);
    assert_true(shows(&rig, "load position"));
    assert_int_equal(variable(&rig, FRAMES), 1);
    tap_and_play(&rig, 'O');
    assert_false(shows(&rig, "load position"));
    assert_int_equal(variable(&rig, Z), 3000);
    rig_free(&rig);
}

TEST(the_designer_can_pause_step_and_watch)
{
    Rig rig = rig_new("classic", "WAIT");
    start(&rig, (SessionOptions){ .testing = true });
    tap(&rig, KEY_F6);
    tap(&rig, KEY_F3);
    assert_true(shows(&rig, "frames"));
    assert_true(shows(&rig, "general condition 1"));
    int32_t ticks = variable(&rig, CLOCK_VARIABLE);
    tap(&rig, 'O');
    pass(&rig, 1000);
    assert_int_equal(variable(&rig, CLOCK_VARIABLE), ticks);
    tap(&rig, KEY_F7);
    pass(&rig, 1000);
    assert_int_equal(variable(&rig, CLOCK_VARIABLE), ticks + 2);
    assert_int_equal(variable(&rig, Z), 3040);
    tap(&rig, KEY_F6);
    assert_false(session_is_idle(rig.session));
    rig_free(&rig);
}

TEST(a_player_has_no_designers_keys)
{
    Rig rig = rig_new("classic", "");
    start(&rig, (SessionOptions){ 0 });
    tap_and_play(&rig, KEY_F6);
    assert_int_equal(variable(&rig, LAST_KEY), KIT_KEY_F1 + 5);
    tap(&rig, KEY_F1);
    assert_false(session_has_ended(rig.session));
    rig_free(&rig);
}

TEST(a_saved_position_outlasts_the_session)
{
    Rig rig = rig_new("classic", "");
    start(&rig, (SessionOptions){ 0 });
    tap_and_play(&rig, '2');
    assert_true(shows(&rig, "No position"));
    tap_and_play(&rig, 'O');
    tap_and_play(&rig, '1');
    assert_true(shows(&rig, "Position saved"));
    start(&rig, (SessionOptions){ 0 });
    tap_and_play(&rig, '2');
    pass(&rig, FRAME);
    assert_int_equal(variable(&rig, Z), 3040);
    rig_free(&rig);
}

TEST(another_world_has_its_own_position_and_refuses_this_ones)
{
    Rig rig = rig_new("classic", "");
    Rig other = rig_new("classic", "ADDVAR (1,V40)");
    start(&rig, (SessionOptions){ 0 });
    start(&other, (SessionOptions){ 0 });
    tap_and_play(&rig, '1');
    tap_and_play(&other, '1');
    assert_string_not_equal(rig.fake->position_name, other.fake->position_name);

    memory_swap(&rig.fake->position, &other.fake->position, sizeof(Bytes));
    start(&rig, (SessionOptions){ 0 });
    tap_and_play(&rig, '2');
    assert_true(shows(&rig, "another"));
    rig_free(&rig);
    rig_free(&other);
}

TEST(a_position_that_cannot_be_stored_says_why)
{
    Rig rig = rig_new("classic", "");
    rig.fake->disk_full = true;
    start(&rig, (SessionOptions){ 0 });
    tap_and_play(&rig, '1');
    assert_true(shows(&rig, "No space"));
    rig_free(&rig);
}

static void fidget(Rig *rig, Random *random)
{
    static const Key keys[] = {
        'W', 'A', 'S', 'D', 'U', 'E', ' ', '1', '2', '2', KEY_UP, KEY_ESC, KEY_ENTER
    };
    int32_t x = random_between(random, -50, 700);
    switch (random_between(random, 0, 9)) {
    case 0:
        send(rig, (Event){ .type = EVENT_POINTER_MOVE, .x = x, .y = x / 2, .dx = x - 300, .dy = x % 7 });
        break;
    case 1:
        click(rig, x % 2 ? BUTTON_LEFT : BUTTON_RIGHT, x, x / 2);
        break;
    case 2:
        push(rig, (PadControl)random_between(random, 0, PAD_CONTROL_COUNT - 1), x % 2 ? PAD_FULL : 0);
        break;
    default:
        hold(rig, keys[random_between(random, 0, COUNT_OF(keys) - 1)], x % 2);
    }
    pass(rig, 10 * random_between(random, 0, 4));
}

static void assert_file_plays_to(Rig *rig, const Recording *recording)
{
    Text text = { 0 };
    recording_write(recording, &text);
    Recording read;
    GameProblem problem;
    assert_ok(recording_read(text.items, (size_t)text.count, &read, &problem.error), &problem.error);
    Game *game = game_new(&rig->world, &font, NULL, &problem);
    require(recording_trace(&read, game, &text));
    assert_memory_equal(game_variables(game), game_variables(session_game(rig->session)),
                        VARIABLE_COUNT * sizeof(int32_t));
    game_free(game);
    recording_free(&read);
    ARRAY_FREE(&text);
}

TEST(random_play_is_recorded_exactly)
{
    for (uint64_t seed = 1; seed <= 20; seed++) {
        Random random = { seed };
        Rig rig =
            rig_new(preset_names[seed % PRESET_COUNT], "ADDVAR (V15,V40) ADDVAR (V17,V41) ADDVAR (V0,V42)");
        start(&rig, (SessionOptions){ 0 });
        tap(&rig, 'U');
        tap_and_play(&rig, '1');

        Recording recording = { 0 };
        start(&rig, (SessionOptions){ .record = &recording, .cannot_leave = true });
        for (int i = 0; i < 300; i++)
            fidget(&rig, &random);
        assert_file_plays_to(&rig, &recording);
        recording_free(&recording);
        rig_free(&rig);
    }
}

TEST(a_replay_ignores_the_player_stores_no_position_and_stops_at_its_end)
{
    const char text[] = "2-3 key O\n4 key 1\n5 end";
    Recording recording;
    require(recording_read(text, sizeof text - 1, &recording, NULL));
    Rig rig = rig_new("classic", "");
    start(&rig, (SessionOptions){ .replay = &recording });
    tap(&rig, 'K');
    pass(&rig, 6 * FRAME);
    assert_int_equal(variable(&rig, Z), 3080);
    assert_int_equal(rig.fake->position.count, 0);
    assert_int_equal(variable(&rig, FRAMES), 5);
    assert_true(session_has_ended(rig.session));
    rig_free(&rig);
    recording_free(&recording);
}

TEST(the_pointer_shows_where_it_aims)
{
    Rig rig = rig_new("classic", "");
    start(&rig, (SessionOptions){ 0 });
    uint64_t before = picture_hash(&rig);
    send(&rig, (Event){ .type = EVENT_POINTER_MOVE, .x = 50, .y = 50 });
    assert_int_not_equal(picture_hash(&rig), before);
    tap_and_play(&rig, ' ');
    assert_int_equal(variable(&rig, SHOTS), 0);
    rig_free(&rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(speed_is_the_same_at_30_60_and_144_hertz),
        cmocka_unit_test(a_stall_is_not_made_up_for_in_a_rush),
        cmocka_unit_test(taps_and_clicks_shorter_than_a_frame_count_once),
        cmocka_unit_test(taps_in_adjacent_frames_are_two_presses),
        cmocka_unit_test(motion_glides_between_frames),
        cmocka_unit_test(a_goto_is_a_cut),
        cmocka_unit_test(the_fine_view_has_the_windows_pixels_and_shows_the_same),
        cmocka_unit_test(wasd_goes_by_place_runs_with_shift_and_looks_with_the_mouse),
        cmocka_unit_test(the_classic_preset_neither_looks_nor_runs),
        cmocka_unit_test(losing_focus_frees_the_mouse_and_the_keys_until_a_click),
        cmocka_unit_test(a_gamepad_moves_aims_fires_and_activates_with_either_preset),
        cmocka_unit_test(esc_pauses_and_frees_the_mouse_and_throws_nothing_away),
        cmocka_unit_test(the_menu_restarts_and_leaves),
        cmocka_unit_test(a_delay_takes_its_time_and_blocks_neither_f1_nor_restarting),
        cmocka_unit_test(a_runaway_script_stops_the_game_and_is_named),
        cmocka_unit_test(f2_shows_the_controls_until_the_next_key),
        cmocka_unit_test(the_designer_can_pause_step_and_watch),
        cmocka_unit_test(a_player_has_no_designers_keys),
        cmocka_unit_test(a_saved_position_outlasts_the_session),
        cmocka_unit_test(another_world_has_its_own_position_and_refuses_this_ones),
        cmocka_unit_test(a_position_that_cannot_be_stored_says_why),
        cmocka_unit_test(random_play_is_recorded_exactly),
        cmocka_unit_test(a_replay_ignores_the_player_stores_no_position_and_stops_at_its_end),
        cmocka_unit_test(the_pointer_shows_where_it_aims),
    };
    if (!font_load(FONT_INSTRUMENT, &font, NULL))
        return 1;
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    font_free(&font);
    return failures;
}
