/* The files in version1/ were written by 1.0.0 and are never edited. Each trace is what 1.0.0 gave for the
 * input of the same name, after loading the position of that name. */
#include "support/playing.h"

static Bytes fixture(const char *name, const char *extension)
{
    Text path = { 0 };
    text_print(&path, PROJECT_DIR "/tests/game/version1/%s.%s", name, extension);
    Bytes file;
    Error err;
    assert_ok(file_read(path.items, 1 << 20, &file, &err), &err);
    ARRAY_FREE(&path);
    return file;
}

static Playing *playing_fixture(const char *name)
{
    Bytes text = fixture(name, "vrw");
    Playing *playing = playing_of(world_from_text((const char *)text.items));
    ARRAY_FREE(&text);
    return playing;
}

static void assert_plays_as_it_did(Playing *playing, const char *name)
{
    Bytes input = fixture(name, "input");
    Bytes trace = fixture(name, "trace");
    assert_string_equal(playing_run(playing, (const char *)input.items), (const char *)trace.items);
    ARRAY_FREE(&input);
    ARRAY_FREE(&trace);
    playing_free(playing);
}

static void assert_goes_on_as_it_did(const char *world, const char *name)
{
    Playing *playing = playing_fixture(world);
    Bytes position = fixture(name, "position");
    Error err;
    assert_ok(game_load(playing->game, position.items, (size_t)position.count, &err), &err);
    ARRAY_FREE(&position);
    assert_plays_as_it_did(playing, name);
}

TEST(a_position_saved_in_mid_animation_goes_on)
{
    assert_goes_on_as_it_did("yard", "moving");
}

TEST(a_position_saved_during_a_delay_goes_on)
{
    assert_goes_on_as_it_did("yard", "delayed");
}

TEST(a_position_saved_on_the_title_screen_goes_on)
{
    assert_goes_on_as_it_did("yard", "title");
}

TEST(a_position_of_an_8_bit_world_goes_on)
{
    assert_goes_on_as_it_did("temple", "temple");
}

TEST(a_recording_that_holds_a_position_plays)
{
    assert_plays_as_it_did(playing_fixture("yard"), "recorded");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_position_saved_in_mid_animation_goes_on),
        cmocka_unit_test(a_position_saved_during_a_delay_goes_on),
        cmocka_unit_test(a_position_saved_on_the_title_screen_goes_on),
        cmocka_unit_test(a_position_of_an_8_bit_world_goes_on),
        cmocka_unit_test(a_recording_that_holds_a_position_plays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
