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

static void assert_shows_the_same(const char *script, const char *other)
{
    Playing *first = new_world_that_runs(script), *second = new_world_that_runs(other);
    playing_run(first, "1 end");
    playing_run(second, "1 end");
    assert_true(inked_pixels(first) > 0 && inked_pixels(second) > 0);
    assert_memory_equal(first->screen, second->screen, SCREEN_PIXELS);
    playing_free(first);
    playing_free(second);
}

TEST(lines_break_between_words_and_one_that_is_cut_off_leaves_no_specks)
{
    assert_shows_the_same("PRINT (\"The door is locked. Perhaps there is a key.\",1)",
                          "PRINT (\"The door is locked.\\NPerhaps there is a key.\",1)");
    assert_shows_the_same("PRINT (\"One\\NTwo\\NTHREE\",1)", "PRINT (\"One\\NTwo\",1)");
    assert_shows_the_same("PRINT (\"abcdefghijklmnopqrstuvwxyz\\NTwo\",1)",
                          "PRINT (\"abcdefghijklmnopqrstuvwxyzTwo\",1)");
}

static Playing *world_whose_text_lasts_two_seconds(int32_t left)
{
    World world = world_new();
    world.instruments.items->lasts = 2;
    world.instruments.items->rect.left = left;
    ARRAY_PUSH(&world.conditions,
               (Condition){ .fcl = string_copy("IF V15 = 80 THEN PRINT (\"Hello\",1) LET V15 = 0 ENDIF") });
    return playing_of(world);
}

TEST(a_window_clears_itself_its_time_after_the_last_print)
{
    Playing *playing = world_whose_text_lasts_two_seconds(10);
    playing_run(playing, "1 key P\n40 key P\n88 end");
    assert_true(inked_pixels(playing) > 0);
    playing_run(playing, "4 end");
    assert_int_equal(inked_pixels(playing), 0);
    playing_free(playing);
}

TEST(it_does_so_in_a_loaded_position_even_if_it_has_been_moved)
{
    Playing *saver = world_whose_text_lasts_two_seconds(10);
    playing_run(saver, "100 key P\n110 end");
    Bytes position = { 0 };
    game_save(saver->game, &position);
    for (int32_t left = 10; left <= 12; left += 2) {
        Playing *loader = world_whose_text_lasts_two_seconds(left);
        require(game_load(loader->game, position.items, (size_t)position.count, NULL));
        playing_run(loader, "30 end");
        assert_true(inked_pixels(loader) > 0);
        playing_run(loader, "25 end");
        assert_int_equal(inked_pixels(loader), 0);
        playing_free(loader);
    }
    ARRAY_FREE(&position);
    playing_free(saver);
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

TEST(it_has_wasd_and_says_so_since_a_file_without_keys_is_classic)
{
    World world = world_new();
    Text text = { 0 };
    world_write(&world, FORMAT_WORLD, &text);
    assert_contains(text.items, "\nkeys: wasd\n");
    ARRAY_FREE(&text);
    world_free(&world);
    for (int version = 1; version <= 2; version++) {
        text_print(&text, "vrstudio: %d\nareas: [{id: 1}]\n", version);
        world = world_from_text(text.items);
        assert_int_equal(world.keys, PRESET_CLASSIC);
        ARRAY_FREE(&text);
        world_free(&world);
    }
}

TEST(the_classic_keys_work_too_but_for_the_two_that_wasd_takes)
{
    Playing *playing = playing_of(world_new());
    for (Action action = ACTION_FORWARD; action < ACTION_SWITCH_VIEW; action++) {
        KitKey classic = kit16_keys[action][PRESET_CLASSIC], modern = kit16_keys[action][PRESET_WASD];
        if (!action_names[action])
            continue;
        assert_int_equal(game_key_actions(playing->game, modern), action_bit(action));
        if (classic != 'W' && classic != 'A')
            assert_int_equal(game_key_actions(playing->game, classic), action_bit(action));
    }
    playing_free(playing);
}

TEST(a_classic_key_is_left_to_a_script_that_looks_for_it_and_unbinds_with_its_action)
{
    World world = world_new();
    ARRAY_PUSH(&world.conditions,
               (Condition){ .fcl = string_copy("IF VAR=? (V15,72) THEN SOUND (4) ENDIF") });
    ARRAY_PUSH(&world.controls, (Control){ .action = ACTION_RIGHT, .key = KIT_KEY_NONE });
    Playing *playing = playing_of(world);
    assert_int_equal(game_key_actions(playing->game, 'H'), 0);
    assert_int_equal(game_key_actions(playing->game, 'J'), 0);
    assert_int_equal(game_key_actions(playing->game, 'K'), action_bit(ACTION_BACK));
    playing_free(playing);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(print_shows_at_once_and_stays_while_the_player_walks),
        cmocka_unit_test(a_short_message_leaves_nothing_of_a_long_one),
        cmocka_unit_test(lines_break_between_words_and_one_that_is_cut_off_leaves_no_specks),
        cmocka_unit_test(a_window_clears_itself_its_time_after_the_last_print),
        cmocka_unit_test(it_does_so_in_a_loaded_position_even_if_it_has_been_moved),
        cmocka_unit_test(its_file_is_short),
        cmocka_unit_test(it_has_wasd_and_says_so_since_a_file_without_keys_is_classic),
        cmocka_unit_test(the_classic_keys_work_too_but_for_the_two_that_wasd_takes),
        cmocka_unit_test(a_classic_key_is_left_to_a_script_that_looks_for_it_and_unbinds_with_its_action),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
