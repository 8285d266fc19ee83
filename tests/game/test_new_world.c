/* What a new world begins with. */
#include "support/game_driver.h"

static Playing *new_world_that_runs(const char *script)
{
    World world = world_new();
    ARRAY_PUSH(&world.conditions, (Condition){ .fcl = string_copy(script) });
    world.initial_condition = 1;
    return playing_of(world);
}

static int inked_pixels(Playing *playing)
{
    const Instrument *window = playing->world.instruments.items;
    game_paint(playing->game, MOMENT_LATEST, false, playing->screen);
    int count = 0;
    for (int i = 0; i < SCREEN_PIXELS; i++)
        count += rect_contains(window->rect, i % SCREEN_WIDTH, i / SCREEN_WIDTH) &&
                 playing->screen[i] == window->ink;
    return count;
}

TEST(print_shows_at_once_and_stays_while_the_player_walks)
{
    Playing *playing = new_world_that_runs("PRINT (\"Hello\",1)");
    playing_run(playing, "1 end");
    int inked = inked_pixels(playing);
    assert_true(inked > 0);
    playing_run(playing, "1-20 key O\n20 end");
    assert_int_equal(inked_pixels(playing), inked);
    playing_free(playing);
}

TEST(a_short_message_leaves_nothing_of_a_long_one)
{
    Playing *both = new_world_that_runs("PRINT (\"A long message\\Nof two lines\",1) PRINT (\"Hi\",1)");
    Playing *one = new_world_that_runs("PRINT (\"Hi\",1)");
    playing_run(both, "1 end");
    playing_run(one, "1 end");
    assert_int_equal(inked_pixels(both), inked_pixels(one));
    playing_free(both);
    playing_free(one);
}

TEST(its_file_is_short)
{
    World world = world_new();
    Text text = { 0 };
    world_write(&world, FORMAT_WORLD, &text);
    assert_in_range(text.count, 1, 2500);
    ARRAY_FREE(&text);
    world_free(&world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(print_shows_at_once_and_stays_while_the_player_walks),
        cmocka_unit_test(a_short_message_leaves_nothing_of_a_long_one),
        cmocka_unit_test(its_file_is_short),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
