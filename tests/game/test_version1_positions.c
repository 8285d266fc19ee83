/* The files in version1/ were written by 1.0.0 and are never edited. Each trace is what 1.0.0 gave for the
 * input of the same name, after loading the position of that name. */
#include "support/game_driver.h"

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

TEST(a_changed_world_refuses_the_position_and_says_why)
{
    Bytes text = fixture("yard", "vrw"), position = fixture("moving", "position");
    World world = world_from_text((const char *)text.items);
    world.areas.items[0].sky++;
    Playing *changed = playing_of(world), *other = playing_fixture("temple");
    Error err;
    assert_false(game_load(changed->game, position.items, (size_t)position.count, &err));
    assert_contains(err.message, "saved by vrstudio 1.0.0, and the world has changed since");
    assert_false(game_load(other->game, position.items, (size_t)position.count, &err));
    assert_contains(err.message, "another world");
    playing_free(changed);
    playing_free(other);
    ARRAY_FREE(&text);
    ARRAY_FREE(&position);
}

TEST(saved_again_it_is_small_and_outlasts_a_change)
{
    Playing *playing = playing_fixture("yard");
    Bytes old = fixture("moving", "position"), text = fixture("yard", "vrw"), position = { 0 };
    Error err;
    PositionSummary summary;
    assert_ok(game_position_summary(playing->game, old.items, (size_t)old.count, &summary, &err), &err);
    assert_true(summary.area == 1 && summary.saved_at == 0);
    assert_ok(game_load(playing->game, old.items, (size_t)old.count, &err), &err);
    game_save(playing->game, &position);
    print_message("%d bytes, from %d\n", position.count, old.count);
    assert_true(position.count < 6000);

    World world = world_from_text((const char *)text.items);
    world.areas.items[0].sky++;
    Playing *changed = playing_of(world);
    assert_ok(game_load(changed->game, position.items, (size_t)position.count, &err), &err);
    assert_plays_as_it_did(changed, "moving");
    playing_free(playing);
    ARRAY_FREE(&old);
    ARRAY_FREE(&text);
    ARRAY_FREE(&position);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_position_saved_in_mid_animation_goes_on),
        cmocka_unit_test(a_position_saved_during_a_delay_goes_on),
        cmocka_unit_test(a_position_saved_on_the_title_screen_goes_on),
        cmocka_unit_test(a_position_of_an_8_bit_world_goes_on),
        cmocka_unit_test(a_recording_that_holds_a_position_plays),
        cmocka_unit_test(a_changed_world_refuses_the_position_and_says_why),
        cmocka_unit_test(saved_again_it_is_small_and_outlasts_a_change),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
