#include "support/game_driver.h"

#include "vrstudio/fcl/kit8.h"
#include "vrstudio/game/sound.h"
#include "vrstudio/world/check.h"
#include "vrstudio/world/kit8.h"

#define CPC "edition: cpc\n"

static Vec3 eye_of(Playing *playing, const char *input)
{
    playing_run(playing, input);
    Vec3 eye;
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++)
        eye.axis[axis] = playing_variable(playing, V8_EYE + 2 * (int)axis) +
                         256 * playing_variable(playing, V8_EYE + 2 * (int)axis + 1);
    playing_free(playing);
    return eye;
}

static Playing *in_mode(int mode, const char *rot)
{
    return playing_new(CPC "conditions: [{fcl: MODE %d}]\n" AREA_ENTERED_AT("pos: [4000,0,4000], rot: [%s]"),
                       mode, rot);
}

TEST(each_mode_has_its_height_and_step_and_hurrying_doubles_the_step)
{
    static const char step[] = "2 key O\n2 end";
    assert_vec3(eye_of(in_mode(0, "0,0,0"), step), 4000, 76, 4020);
    assert_vec3(eye_of(in_mode(1, "0,90,0"), step), 4040, 204, 4000);
    assert_vec3(eye_of(in_mode(2, "0,0,0"), step), 4000, 204, 4080);
    assert_vec3(eye_of(in_mode(3, "270,0,0"), step), 4000, 0, 4040);
    assert_vec3(eye_of(in_mode(4, "270,0,0"), step), 4000, 40, 4000);
    assert_vec3(eye_of(in_mode(1, "0,0,0"), "2 key X\n2 run\n2 end"), 4080, 204, 4000);
    assert_vec3(eye_of(in_mode(3, "0,0,0"), "2-200 key R\n2-200 key O\n200 end"), 4000, 4031, 8127);
    assert_vec3(eye_of(PLAYING(CPC, ONE_AREA, "  scale: 3\n"), step), 4000, 716, 4120);
}

TEST(a_script_moves_the_player_by_the_variables_and_an_entrance_can_keep_a_part)
{
    assert_vec3(eye_of(PLAYING(CPC, EVERY_FRAME("SETV 1 113 SETV 18 119"), ONE_AREA), "2 key O\n2 end"), 456,
                204, 4000);
    assert_vec3(
        eye_of(PLAYING(CPC, EVERY_FRAME("GOTO 1 2"), ONE_AREA, ENTERED_AREA(2, "pos: [1,0,3], keeps: [z]")),
               "1 end"),
        1, 204, 4000);
}

TEST(in_the_sight_mode_the_keys_aim_and_shots_run_out)
{
    Playing *playing = PLAYING(CPC, "conditions: [{fcl: SETV 2 125}, {fcl: IFSHOT 2 THEN ADDV 1 0}]\n",
                               ONE_AREA, OBJECTS, CUBOID(2, "4160,0,4992", "256,512,64", "shades: 2"));
    playing_run(playing, "2 key 0\n3 key SPACE\n4-33 key W\n35 key 0\n37 key 0\n38 end");
    assert_int_equal(playing_variable(playing, 0), 1);
    assert_int_equal(playing_variable(playing, V8_SHOTS), 0);
    assert_int_equal(playing_variable(playing, V8_ROT + AXIS_Y), 0);
    assert_int_equal(variable_after(playing, "1 key SPACE\n2 key W\n2 end", V8_ROT + AXIS_Y), 1);
}

TEST(general_conditions_come_first_and_entering_an_area_restores_its_globals)
{
    Playing *playing =
        PLAYING(CPC, "conditions: [{fcl: DESTROY 128 GOTO 1 2}, {fcl: ADDV 1 0}]\n", ONE_AREA,
                "  globals: [128]\n  conditions: [{fcl: SETV 9 1}]\n", ENTERED_AREA(2, "pos: [0,0,0]"),
                "  globals: [128]\n  conditions: [{fcl: IFVIS 128 THEN SETV V0 2}]\n- id: 255\n", OBJECTS,
                CUBOID(128, "640,0,0", "64,64,64", "invisible: true"));
    assert_contains(playing_run(playing, "1 end"), "1: V0=1 V2=1 V114");
    playing_free(playing);
}

TEST(bars_grow_a_pixel_to_a_unit_and_long_numbers_take_two_variables)
{
    Playing *playing = PLAYING(
        "edition: c64\n", EVERY_FRAME("SETV 5 0 SETV 4 1"),
        "instruments:\n- {type: horizontal bar, rect: [0,0,16,8], ink: 7}\n"
        "- {type: vertical bar, rect: [0,8,8,16], ink: 7}\n- {type: number, rect: [32,0,32,8], ink: 1}\n"
        "- {type: number, rect: [32,8,8,8], variable: 3, ink: 1}\n",
        ONE_AREA);
    playing_run(playing, "1 end");
    assert_true(playing_pixel(playing, 3, 0) == 7 && playing_pixel(playing, 4, 0) == 0);
    assert_true(playing_pixel(playing, 0, 19) == 7 && playing_pixel(playing, 0, 18) == 0);
    for (int digit = 0; digit < 4; digit++) {
        const Glyph *glyph = font_glyph(playing_font(), (uint32_t) "1029"[digit]);
        for (int dot = 0; dot < 64; dot++)
            assert_int_equal(playing->screen[dot / 8 * SCREEN_WIDTH + 32 + 8 * digit + dot % 8],
                             glyph->rows[dot / 8] >> (7 - dot % 8) & 1);
    }
    playing_free(playing);
}

TEST(a_position_saved_inside_a_procedure_goes_on_from_there)
{
    Playing *playing = PLAYING(CPC, "procedures: [{id: 1, fcl: SUBV 1 0 DELAY 5 ADCV 0 1}]\n",
                               EVERY_FRAME("CALL 1 ADDV 1 1"), ONE_AREA);
    assert_int_equal(game_frame(playing->game, &(GameInput){ 0 }).status, FRAME_SUSPENDED);
    Bytes position = { 0 };
    game_save(playing->game, &position);
    playing_run(playing, "1 end");
    assert_true(game_load(playing->game, position.items, (size_t)position.count, NULL));
    assert_int_equal(playing_variable(playing, 1), 0);
    assert_int_equal(variable_after(playing, "1 end", 1), 2);
    ARRAY_FREE(&position);
}

TEST(the_twelve_sounds_can_be_heard_one_at_a_time)
{
    World world = world_new_in(EDITION_CPC);
    Mixer mixer = { 0 };
    for (int slot = 12; slot >= 0; slot--) {
        int16_t samples[SOUND_RATE / 4];
        mixer_start(&mixer, &world, slot);
        assert_int_equal(mixer.voices.count, 1);
        mixer_fill(&mixer, samples, COUNT_OF(samples));
        int peak = 0;
        for (int i = 0; i < COUNT_OF(samples); i++)
            peak = max32(peak, abs(samples[i]));
        assert_true(slot == KIT8_SILENCE ? peak == 0 : peak > 2000);
    }
    mixer_stop(&mixer);
    world_free(&world);
}

TEST(the_sample_has_no_warnings_and_its_recording_wins_it)
{
    Playing *playing = playing_of(world_from_file(PROJECT_DIR "/assets/worlds/sun-temple.vrw"));
    Problems problems = { 0 };
    check_design(&playing->world, &problems);
    check_layout(&playing->world, &problems);
    assert_int_equal(problems.count, 0);
    Bytes input;
    require(file_read(PROJECT_DIR "/assets/worlds/sun-temple.input", MOST_INPUT_BYTES, &input, NULL));
    assert_int_equal(variable_after(playing, (const char *)input.items, 2), 1);
    ARRAY_FREE(&input);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_mode_has_its_height_and_step_and_hurrying_doubles_the_step),
        cmocka_unit_test(a_script_moves_the_player_by_the_variables_and_an_entrance_can_keep_a_part),
        cmocka_unit_test(in_the_sight_mode_the_keys_aim_and_shots_run_out),
        cmocka_unit_test(general_conditions_come_first_and_entering_an_area_restores_its_globals),
        cmocka_unit_test(bars_grow_a_pixel_to_a_unit_and_long_numbers_take_two_variables),
        cmocka_unit_test(a_position_saved_inside_a_procedure_goes_on_from_there),
        cmocka_unit_test(the_twelve_sounds_can_be_heard_one_at_a_time),
        cmocka_unit_test(the_sample_has_no_warnings_and_its_recording_wins_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
