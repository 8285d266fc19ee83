/* What a Game offers those who run it: suspension, today's controls, smooth pictures and saved positions. */
#include "support/game_driver.h"

#include <string.h>

static const GameInput idle = { .pointer_x = POINTER_START_X, .pointer_y = POINTER_START_Y };

static FrameResult frame(Playing *playing, GameInput input)
{
    return game_frame(playing->game, &input);
}

static void assert_frame(Playing *playing, FrameStatus status, int32_t ticks)
{
    FrameResult result = frame(playing, idle);
    assert_int_equal(result.status, status);
    assert_int_equal(result.ticks, ticks);
}

TEST(a_script_that_does_not_compile_is_named_with_its_line)
{
    World world = world_from_text("vrstudio: 1\n" ONE_AREA OBJECTS WALL_AHEAD(2, "fcl: \"WAIT\\nWAYT\""));
    GameProblem problem;
    assert_null(game_new(&world, playing_font(), NULL, &problem));
    assert_int_equal(problem.ref.kind, RECORD_OBJECT);
    assert_int_equal(problem.error.line, 2);
    assert_contains(problem.error.message, "area 1, cuboid 2: ");
    world_free(&world);
}

TEST(a_game_can_start_anywhere_and_a_reset_goes_to_the_real_start)
{
    Playing *playing = PLAYING(ONE_AREA, "- id: 2\n", OBJECTS, CUBOID(1, "0,0,0", "900,64,900", ""));
    GameProblem problem;
    game_free(playing->game);
    playing->game = game_new(&playing->world, playing_font(),
                             &(GameStart){ 2, vec3(500, 2000, 600), vec3(0, 90, 0) }, &problem);
    assert_string_equal(playing_run(playing, "1 end"), "1: V0=500 V1=354 V2=600 V4=90 V7=280 V8=2 V20=7\n");
    assert_vec3(eye_after(playing, "1 key ESC\n1 end"), 4000, 290, 4000);
}

TEST(delay_and_redraw_suspend_the_frame_for_their_time)
{
    Playing *playing = PLAYING(EVERY_FRAME("DELAY (0) DELAY (70) REDRAW"), ONE_AREA);
    assert_frame(playing, FRAME_SUSPENDED, 70);
    assert_frame(playing, FRAME_SUSPENDED, 2);
    assert_frame(playing, FRAME_FINISHED, 0);
    assert_int_equal(playing_variable(playing, CLOCK_VARIABLE), 72);
    playing_free(playing);
}

TEST(waiting_conditions_and_live_animators_are_listed)
{
    Playing *playing = PLAYING("conditions: [{fcl: \"STARTANIM (1) WAIT\\nEND\"}]\n", ONE_AREA,
                               ANIMATOR("MOVE (1,0,0) WAITTRIG"));
    ActiveScripts scripts = { 0 };
    frame(playing, idle);
    game_active_scripts(playing->game, &scripts);
    require(scripts.count == 2);
    assert_int_equal(scripts.items[0].ref.kind, RECORD_GENERAL_CONDITION);
    assert_int_equal(scripts.items[0].line, 2);
    assert_int_equal(scripts.items[1].ref.kind, RECORD_ANIMATOR);
    ARRAY_FREE(&scripts);
    playing_free(playing);
}

TEST(arrow_keys_move_and_turn_unless_the_world_uses_them)
{
    const char *input = "1 key UP\n2 key RIGHT\n2 end";
    Playing *playing = PLAYING(ONE_AREA);
    assert_contains(playing_run(playing, input), "V2=4040 V7=280 V8=1 V15=228 V20=7\n2: V4=5 V15=233");
    playing_free(playing);
    assert_vec3(eye_after(PLAYING("controls: [{action: fall, key: UP}]\n", ONE_AREA), input), 4000, 250,
                4000);
    assert_vec3(eye_after(PLAYING(EVERY_FRAME("IF V=? (V15,228) THEN ENDIF"), ONE_AREA), input), 4000, 290,
                4000);
}

TEST(mouse_look_keeps_its_fractions_and_stops_at_straight_down)
{
    Playing *playing = PLAYING(ONE_AREA);
    for (int i = 0; i < 30; i++)
        frame(playing, (GameInput){ .look_yaw = DEGREE / 10, .look_pitch = 4 * DEGREE });
    assert_int_equal(playing_variable(playing, 3), 90);
    assert_int_equal(playing_variable(playing, 4), 3);
    frame(playing, (GameInput){ .actions = action_bit(ACTION_FORWARD), .run = true });
    assert_vec3(playing_eye(playing), 4004, 290, 4080);
    assert_int_equal(playing_variable(playing, 15), 0);
    playing_free(playing);
}

TEST(a_held_u_turn_or_save_acts_once)
{
    Playing *playing = PLAYING(ONE_AREA);
    GameInput input = { .actions = action_bit(ACTION_U_TURN), .keys = { '1' }, .key_count = 1 };
    assert_true(frame(playing, input).wants_save);
    assert_false(frame(playing, input).wants_save);
    assert_int_equal(playing_variable(playing, 4), 180);
    assert_true(frame(playing, (GameInput){ .keys = { '2' }, .key_count = 1 }).wants_load);
    playing_free(playing);
}

TEST(the_eye_and_objects_glide_between_pictures_but_not_across_a_goto)
{
    Playing *playing = PLAYING(EVERY_FRAME("STARTANIM (1) IF V=? (V15,71) THEN GOTO (1) ENDIF"), ONE_AREA,
                               ANIMATOR("INCLUDE (2) START MOVE (10,0,0) RESTART"), OBJECTS,
                               WALL_AHEAD(2, "moveable: true"));
    playing_run(playing, "2 key O\n2 key Q\n2 end");
    Viewpoint view;
    const Scene *scene = game_scene(playing->game, MOMENT_LATEST / 2, &view);
    assert_vec3(view.eye, 4000 * FINE, 290 * FINE, 4020 * FINE);
    assert_int_equal(view.yaw, fine_angle(35750));
    assert_int_equal(scene->items.items[0].pos.x, 3505 * FINE);
    playing_run(playing, "1 key G\n2 end");
    game_scene(playing->game, 0, &view);
    assert_vec3(view.eye, 4000 * FINE, 290 * FINE, 4000 * FINE);
    playing_free(playing);
}

TEST(a_shot_shows_for_two_pictures_and_the_cross_hair_inverts)
{
    Playing *playing =
        PLAYING("invert_cross_hair: true\n", ONE_AREA, OBJECTS, WALL_AHEAD(2, "shades: [7,7,7,7,7,7]"));
    static const uint8_t entries[] = { SHOT_FLASH_ENTRY, SHOT_FADE_ENTRY, 7 };
    for (int i = 0; i < COUNT_OF(entries); i++) {
        playing_run(playing, i == 0 ? "1 left 100 50\n1 end" : "1 end");
        assert_int_equal(playing_pixel(playing, 100, 50), entries[i]);
    }
    game_paint(playing->game, MOMENT_LATEST, true, playing->screen);
    assert_int_equal(playing->screen[98 * SCREEN_WIDTH + 162], 255 - 7);
    assert_int_equal(playing->screen[98 * SCREEN_WIDTH + 160], 7);
    playing_free(playing);
}

static void assert_refused(Playing *playing, const uint8_t *data, int size, const char *why)
{
    Error err;
    assert_false(game_load(playing->game, data, (size_t)size, &err));
    assert_contains(err.message, why);
}

TEST(a_position_that_is_foreign_or_damaged_is_refused_and_changes_nothing)
{
    Playing *playing = PLAYING(ONE_AREA), *other = PLAYING(ONE_AREA, "  scale: 2\n");
    Bytes saved = { 0 };
    game_save(playing->game, &saved);
    playing_run(playing, "1 key O\n1 end");
    assert_refused(other, saved.items, saved.count, "another world");
    assert_refused(playing, NULL, 0, "not a saved position");
    assert_refused(playing, saved.items, saved.count - 1, "damaged");
    saved.items[saved.count / 2] ^= 1;
    assert_refused(playing, saved.items, saved.count, "damaged");
    assert_vec3(eye_after(playing, "1 end"), 4000, 290, 4040);
    playing_free(other);
    ARRAY_FREE(&saved);
}

TEST(todays_cross_hair_stands_out_on_every_standard_colour)
{
    Playing *playing = PLAYING(ONE_AREA, OBJECTS, WALL_AHEAD(2, "shades: [135,135,135,135,135,135]"));
    playing_run(playing, "1 end");
    game_paint(playing->game, MOMENT_LATEST, true, playing->screen);
    assert_int_equal(playing->screen[98 * SCREEN_WIDTH + 162], 0);
    playing_free(playing);

    World world = world_blank();
    Colors colors;
    colors_resolve(&colors, &world, NULL);
    for (int entry = 0; entry < PALETTE_SIZE; entry++) {
        Rgb cross = colors.palette[cross_hair_entry(&world, &colors, (uint8_t)entry)];
        assert_true(rgb_difference(cross, colors.palette[entry]) >=
                    rgb_difference((Rgb){ 0 }, (Rgb){ 120, 120, 120 }));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_script_that_does_not_compile_is_named_with_its_line),
        cmocka_unit_test(a_game_can_start_anywhere_and_a_reset_goes_to_the_real_start),
        cmocka_unit_test(delay_and_redraw_suspend_the_frame_for_their_time),
        cmocka_unit_test(waiting_conditions_and_live_animators_are_listed),
        cmocka_unit_test(arrow_keys_move_and_turn_unless_the_world_uses_them),
        cmocka_unit_test(mouse_look_keeps_its_fractions_and_stops_at_straight_down),
        cmocka_unit_test(a_held_u_turn_or_save_acts_once),
        cmocka_unit_test(the_eye_and_objects_glide_between_pictures_but_not_across_a_goto),
        cmocka_unit_test(a_shot_shows_for_two_pictures_and_the_cross_hair_inverts),
        cmocka_unit_test(a_position_that_is_foreign_or_damaged_is_refused_and_changes_nothing),
        cmocka_unit_test(todays_cross_hair_stands_out_on_every_standard_colour),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
