/* The sample of talk and things to carry. tests/web plays the same recording in the page's engine. */
#include "support/reading.h"

#include "vrstudio/formats/file.h"
#include "vrstudio/world/check.h"
#include "vrstudio/world/scripts.h"

#include <ctype.h>
#include <string.h>

#define SHOP PROJECT_DIR "/assets/worlds/shop"

enum { COINS = 30 };

static Recording walk_through(void)
{
    Bytes input;
    Recording recording;
    Error err;
    assert_ok(file_read(SHOP ".input", MOST_INPUT_BYTES, &input, &err), &err);
    assert_ok(recording_read((const char *)input.items, (size_t)input.count, &recording, &err), &err);
    ARRAY_FREE(&input);
    return recording;
}

TEST(it_has_no_problem_and_at_most_15_lines_with_no_object_or_variable_number)
{
    World world = world_from_file(SHOP ".vrw");
    Problems problems = { 0 };
    check_design(&world, &problems);
    check_layout(&world, &problems);
    check_letters(&world, playing_font(), &problems);
    assert_int_equal(problems.count, 0);
    ScriptTexts scripts = world_scripts(&world);
    int lines = scripts.count;
    ARRAY_EACH (const ScriptText, script, &scripts)
        for (const char *at = script->text; *at; at++) {
            lines += *at == '\n';
            assert_false(strchr("V(,", *at) && isdigit((unsigned char)at[1]));
        }
    assert_in_range(lines, 1, 15);
    ARRAY_FREE(&scripts);
    world_free(&world);
}

/* One game is played straight through. The other is replaced after every frame by a new one that loads it. */
TEST(it_is_won_and_plays_the_same_if_it_is_saved_and_loaded_at_every_frame)
{
    static const char *const story[] = {
        "Locked.", "You have 0.", "Come back", "Take", "You have 5.", "Open"
    };
    Playing *straight = playing_of(world_from_file(SHOP ".vrw")),
            *broken = playing_of(world_from_file(SHOP ".vrw"));
    Recording recording = walk_through();
    Replay *replay = replay_new(&recording);
    int seen = 0;
    for (GameInput input; replay_next(replay, &input);) {
        game_frame(straight->game, &input);
        game_frame(broken->game, &input);
        Bytes position = { 0 };
        GameProblem problem;
        game_save(broken->game, &position);
        game_free(broken->game);
        broken->game = game_new(&broken->world, playing_font(), NULL, &problem);
        assert_ok(game_load(broken->game, position.items, (size_t)position.count, &problem.error),
                  &problem.error);
        ARRAY_FREE(&position);
        assert_memory_equal(game_variables(broken->game), game_variables(straight->game),
                            VARIABLE_COUNT * sizeof(int32_t));
        if (seen < COUNT_OF(story))
            seen += playing_shows(straight, story[seen], NULL);
        if (game_overlay(straight->game).talking)
            assert_true(playing_pixel(straight, 0, 0) == playing_pixel(broken, 0, 0) &&
                        memcmp(straight->screen, broken->screen, SCREEN_PIXELS) == 0);
    }
    assert_int_equal(seen, COUNT_OF(story));
    assert_int_equal(playing_variable(straight, COINS), 2);
    assert_true(playing_shows(broken, "Three coins well spent.", NULL));
    replay_free(replay);
    recording_free(&recording);
    playing_free(straight);
    playing_free(broken);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_has_no_problem_and_at_most_15_lines_with_no_object_or_variable_number),
        cmocka_unit_test(it_is_won_and_plays_the_same_if_it_is_saved_and_loaded_at_every_frame),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
