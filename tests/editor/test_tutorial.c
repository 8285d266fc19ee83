/* Follows the guided first game, which docs/manual/tutorial.md tells in writing, and plays what comes of it.
 * With VRSTUDIO_PICTURES set it also takes the tutorial's pictures. */
#include "support/game_driver.h"
#include "support/guide_follower.h"
#include "vrstudio/formats/make.h"
#include "vrstudio/game/title_screen.h"
#include "vrstudio/world/check.h"

enum { FRONT_WALL_Z = 4864 };

static const struct {
    const char *words, *name;
} pictures[] = {
    { "base of the house", "tutorial-block" },
    { "384 x 448", "tutorial-opening" },
    { "Click LOAD", "tutorial-key" },
    { "Drag the villager", "tutorial-plan" },
    { "Click OKAY when", "tutorial-condition" },
    { "F1 stops", "tutorial-test" },
};

static void assert_talks(Playing *playing)
{
    playing_run(playing, "1-8 key O\n9-17 key J\n17 end");
    playing_run(playing, "1 right 160 86\n2-10 key O\n10 end");
    assert_int_equal(playing_eye(playing).z, 4320); /* held by what he says */
    playing_run(playing, "20 key SPACE\n22-30 key H\n30 end");
}

static void play_it(World world)
{
    Playing *playing = playing_of(world);
    assert_talks(playing);
    assert_contains(playing_run(playing, "1-40 key O\n40 end"), "sound=29");
    assert_true(playing_eye(playing).z <= FRONT_WALL_Z);
    playing_run(playing, "1-4 key K\n5-24 key H\n25-55 key O\n55 end");
    assert_contains(playing_run(playing, "1-20 key J\n20 end"), "sound=23");
    playing_run(playing, "1-19 key H\n20-50 key K\n51-70 key J\n70 end");
    assert_contains(playing_run(playing, "1-70 key O\n70 end"), "sound=30");
    static uint8_t ending[SCREEN_PIXELS];
    assert_string_equal(playing->world.win_screen.heading, "You win!");
    title_screen_paint(&playing->world.win_screen, playing_font(), ending);
    game_paint(playing->game, MOMENT_LATEST, false, playing->screen);
    assert_memory_equal(playing->screen, ending, SCREEN_PIXELS);
    playing_free(playing);
}

TEST(the_guide_makes_a_game_that_is_won_only_with_the_key)
{
    Folder folder = folder_new();
    Driver *driver = guide_open(&folder);
    for (int i = 0; i < COUNT_OF(pictures); i++) {
        guide_obey_until(driver, pictures[i].words);
        look_at_screen(driver, pictures[i].name);
    }
    guide_obey_until(driver, NULL);
    assert_true(file_exists(folder_path(&folder, make_available(MAKE_PAGE, NULL) ? "game.html" : "game")));

    World world = world_from_file(folder_path(&folder, "untitled.vrw"));
    Problems problems = { 0 };
    check_design(&world, &problems);
    check_layout(&world, &problems);
    assert_int_equal(problems.count, 0);
    play_it(world);
    driver_free(driver);
    folder_remove(&folder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_guide_makes_a_game_that_is_won_only_with_the_key),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
