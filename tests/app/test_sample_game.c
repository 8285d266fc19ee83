/* The sample games, played from end to end by the recordings that lie beside them. */
#include "support/game_driver.h"
#include "support/program.h"

#include "vrstudio/game/title_screen.h"
#include "vrstudio/world/check.h"

#include <string.h>

#define SAMPLE PROJECT_DIR "/assets/worlds/lighthouse"
#define MILL PROJECT_DIR "/assets/worlds/mill"

enum { HEALTH = 30, AMBER = 32, LAMP_IS_LIT = 42 };
enum { SHEEP_HOME = 37, EGGS = 38, GRINDING = 43, TABLE_LAID = 45 };

static const char *const games[] = { SAMPLE ".vrw", MILL ".vrw" };

static char *text_of(const char *path)
{
    Bytes bytes;
    Error err;
    assert_ok(file_read(path, MOST_INPUT_BYTES, &bytes, &err), &err);
    return (char *)bytes.items;
}

/* Plays the input, which must end on that screen with no script having missed anything. */
static Playing *played_to(const char *path, TitleScreenKind ending, const char *input)
{
    static uint8_t expected[SCREEN_PIXELS];
    Playing *playing = playing_of(world_from_file(path));
    playing_run(playing, input);
    playing_pixel(playing, 0, 0);
    title_screen_paint(world_title_screen(&playing->world, ending), playing_font(), expected);
    assert_memory_equal(playing->screen, expected, SCREEN_PIXELS);
    assert_null(game_report(playing->game, 0));
    return playing;
}

TEST(the_last_light_is_won_with_all_the_amber)
{
    char *input = text_of(SAMPLE ".input");
    Playing *playing = played_to(SAMPLE ".vrw", SCREEN_WIN, input);
    assert_int_equal(playing_variable(playing, LAMP_IS_LIT), 1);
    assert_int_equal(playing_variable(playing, AMBER), 12);

    Folder folder = folder_new();
    Outcome run = VRSTUDIO(&folder, "run", SAMPLE ".vrw", "--input", SAMPLE ".input", "--trace");
    assert_int_equal(run.status, 0);
    assert_string_equal(run.out, playing->trace.items);
    folder_remove(&folder);
    playing_free(playing);
    free(input);
}

TEST(the_title_of_the_harvest_loaf_names_no_control)
{
    static const char *const controls[] = { "Arrow", "arrow", "key", "Key", "E ", "Press", "lick", "Tap" };
    World world = world_from_file(MILL ".vrw");
    assert_true(*world.title_screen.text);
    for (int i = 0; i < COUNT_OF(controls); i++)
        assert_null(strstr(world.title_screen.text, controls[i]));
    world_free(&world);
}

TEST(the_other_recording_loses_it_in_the_sea)
{
    char *input = text_of(SAMPLE "-lose.input");
    Playing *playing = played_to(SAMPLE ".vrw", SCREEN_LOSE, input);
    assert_int_equal(playing_variable(playing, HEALTH), 0);
    playing_free(playing);
    free(input);
}

TEST(twenty_idle_minutes_lose_it_too)
{
    Playing *playing = played_to(SAMPLE ".vrw", SCREEN_LOSE, "1 key SPACE\n30010 end");
    assert_int_equal(playing_variable(playing, HEALTH), 100);
    playing_free(playing);
}

TEST(the_harvest_loaf_is_won_with_keys_alone)
{
    char *input = text_of(MILL ".input");
    for (const char *line = input; *line; line = strchr(line, '\n') + 1) {
        const char *verb = line + strspn(line, "0123456789- ");
        assert_true(strchr("#\n", *verb) || !strncmp(verb, "key ", 4) || !strncmp(verb, "end", 3));
    }
    Playing *playing = played_to(MILL ".vrw", SCREEN_WIN, input);
    assert_int_equal(playing_variable(playing, SHEEP_HOME), 3);
    assert_int_equal(playing_variable(playing, EGGS), 3);
    assert_true(playing_variable(playing, GRINDING) && playing_variable(playing, TABLE_LAID));
    playing_free(playing);
    free(input);
}

TEST(check_has_nothing_to_say_of_either)
{
    Folder folder = folder_new();
    for (int i = 0; i < COUNT_OF(games); i++) {
        Outcome check = VRSTUDIO(&folder, "check", games[i]);
        assert_int_equal(check.status, 0);
        assert_string_equal(check.err, "");
    }
    folder_remove(&folder);
}

TEST(nor_has_the_editors_list_of_problems)
{
    for (int i = 0; i < COUNT_OF(games); i++) {
        World world = world_from_file(games[i]);
        Problems problems = { 0 };
        check_layout(&world, &problems);
        Text found = { 0 };
        ARRAY_EACH (const Problem, problem, &problems)
            problem_describe(&world, problem, &found);
        assert_string_equal(string_or_empty(found.items), "");
        world_free(&world);
    }
}

TEST(the_last_light_has_every_type_of_object_and_a_name_on_each)
{
    World world = world_from_file(SAMPLE ".vrw");
    unsigned types = 0;
    ARRAY_EACH (const Area, area, &world.areas)
        ARRAY_EACH (const Object, object, &area->objects) {
            types |= 1U << object->type;
            assert_string_not_equal(object->name, "");
        }
    assert_int_equal(__builtin_popcount(types), 10);
    world_free(&world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_last_light_is_won_with_all_the_amber),
        cmocka_unit_test(the_title_of_the_harvest_loaf_names_no_control),
        cmocka_unit_test(the_other_recording_loses_it_in_the_sea),
        cmocka_unit_test(twenty_idle_minutes_lose_it_too),
        cmocka_unit_test(the_harvest_loaf_is_won_with_keys_alone),
        cmocka_unit_test(check_has_nothing_to_say_of_either),
        cmocka_unit_test(nor_has_the_editors_list_of_problems),
        cmocka_unit_test(the_last_light_has_every_type_of_object_and_a_name_on_each),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
