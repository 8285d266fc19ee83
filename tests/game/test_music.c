#include "support/game_driver.h"
#include "support/session_rig.h"
#include "support/tunes.h"

#include "vrstudio/world/check.h"
#include "vrstudio/world/pieces.h"

#define TUNES "tunes: [{id: 1, name: Hall}, {id: 2, name: Cave}, {id: 3, name: Boss fight}]\n"
#define PLACE(id, tune) ENTERED_AREA(id, "pos: [4000,0,4000]") "  music: " #tune "\n"
/* Keys 1 to 3 lead to the areas, G and S choose the music, and E ends the game. */
#define ON_KEY(code, commands) "IF VAR=? (V15," #code ") THEN " commands " ENDIF "
#define GOING ON_KEY(49, "GOTO (1,1)") ON_KEY(50, "GOTO (1,2)") ON_KEY(51, "GOTO (1,3)")
#define CHOOSING ON_KEY(71, "MUSIC (boss_fight)") ON_KEY(83, "MUSIC (0)")
#define KEYS EVERY_FRAME(GOING CHOOSING ON_KEY(69, "WIN") "SETVAR (0,V15)")

static Playing *three_areas(const char *title)
{
    World world = world_from_text("vrstudio: 2\n" TUNES KEYS "areas:\n" PLACE(1, 1) PLACE(2, 2) PLACE(3, 0));
    string_fit(world.title_screen.heading, sizeof world.title_screen.heading, title);
    return playing_of(world);
}

static int32_t tune_after(Playing *playing, char key)
{
    Text input = { 0 };
    text_print(&input, "2 key %c\n4 end\n", key);
    playing_run(playing, input.items);
    ARRAY_FREE(&input);
    return game_tune(playing->game);
}

TEST(an_areas_tune_starts_on_coming_in_and_a_scripts_lasts_until_the_next_such_area)
{
    static const struct {
        char key;
        int32_t tune;
    } steps[] = { { 'Y', 1 }, { '2', 2 }, { '3', 2 }, { 'G', 3 }, { '1', 1 }, { 'G', 3 }, { '1', 3 },
                  { '3', 3 }, { '2', 2 }, { 'S', 0 }, { '3', 0 }, { 'G', 3 }, { 'E', 1 } };
    Playing *playing = three_areas("");
    for (int i = 0; i < COUNT_OF(steps); i++)
        assert_int_equal(tune_after(playing, steps[i].key), steps[i].tune);
    playing_free(playing);
}

TEST(the_title_has_the_start_areas_tune_and_a_new_game_forgets_the_last_ones)
{
    Playing *playing = three_areas("A game");
    assert_int_equal(game_tune(playing->game), 1);
    tune_after(playing, 'Y');
    assert_int_equal(tune_after(playing, '2'), 2);
    assert_int_equal(tune_after(playing, 'E'), 1);
    playing_free(playing);

    playing = three_areas("");
    playing->world.areas.items->music = 0;
    assert_int_equal(tune_after(playing, '2'), 2);
    assert_int_equal(tune_after(playing, 'E'), 0);
    playing_free(playing);
}

static int32_t tune_on_loading(const Playing *saved, int32_t caves_tune)
{
    Bytes position = { 0 };
    game_save(saved->game, &position);
    Playing *playing = three_areas("");
    playing->world.areas.items[1].music = caves_tune;
    Error err;
    assert_ok(game_load(playing->game, position.items, (size_t)position.count, &err), &err);
    int32_t tune = game_tune(playing->game);
    playing_free(playing);
    ARRAY_FREE(&position);
    return tune;
}

TEST(a_saved_position_has_its_tune_and_follows_an_area_that_was_given_another)
{
    Playing *playing = three_areas("");
    tune_after(playing, '2');
    assert_int_equal(tune_on_loading(playing, 2), 2);
    assert_int_equal(tune_on_loading(playing, 3), 3);
    tune_after(playing, 'S');
    assert_int_equal(tune_on_loading(playing, 2), 0);
    tune_after(playing, 'G');
    assert_int_equal(tune_on_loading(playing, 2), 3);
    playing_free(playing);
}

TEST(a_missing_tune_is_warned_of_and_is_silence)
{
    Playing *playing = playing_of(world_from_text("vrstudio: 2\n" TUNES AT_THE_START(
        "MUSIC (0) MUSIC (1) MUSIC (9) SOUND (40)") "areas:\n" PLACE(1, 8)));
    Problems problems = { 0 };
    check_design(&playing->world, &problems);
    require(problems.count == 3);
    assert_contains(problems.items[0].text, "There is no tune 8");
    assert_string_equal(problems.items[1].text, "There is no tune 9");
    assert_string_equal(problems.items[2].text, "There is no sound 40");
    problems_free(&problems);
    assert_int_equal(tune_after(playing, 'Y'), 0);
    assert_contains(game_report(playing->game, 0)->error.message, "There is no tune 9");
    playing_free(playing);
}

TEST(an_object_takes_its_tune_to_another_world_once)
{
    Folder folder = folder_new();
    World from = world_from_text("vrstudio: 2\n" ONE_AREA OBJECTS WALL_AHEAD(2, FCL("MUSIC (1)")));
    World to = world_from_text("vrstudio: 2\n" ONE_AREA);
    add_tune(&from, 1, "Radio", save_module(&folder, "a.xm"));
    add_tune(&from, 2, "Unused", save_module(&folder, "a.it"));
    add_tune(&to, 1, "Theme", save_module(&folder, "a.mod"));
    World piece = piece_extract(&from, 1, &(Numbers){ .items = (int32_t[]){ 2 }, .count = 1 });
    for (int i = 0; i < 2; i++) {
        Edit edit = edit_begin(&to);
        Error err;
        assert_ok(piece_insert(&edit, &piece, (Placing){ .area = 1 }, NULL, &err) && edit_commit(&edit, &err),
                  &err);
        edit_free(&edit);
        assert_int_equal(to.tunes.count, 2);
        assert_string_equal(world_tune(&to, 2)->name, "Radio");
        assert_string_equal(to.areas.items->objects.items[i].fcl, "MUSIC (2)");
    }
    world_free(&piece);
    world_free(&from);
    world_free(&to);
    folder_remove(&folder);
}

TEST(the_host_starts_a_tune_once_however_often_it_is_asked_for_and_stops_it_at_the_end)
{
    Rig rig = rig_new("wasd", "MUSIC (1)");
    add_tune(&rig.world, 1, "", NULL);
    rig_start(&rig, (SessionOptions){ 0 });
    rig_pass(&rig, 10 * FRAME);
    assert_int_equal(rig.fake->tune, 1);
    assert_int_equal(rig.fake->tunes_started, 1);
    session_free(rig.session);
    rig.session = NULL;
    assert_int_equal(rig.fake->tune, 0);
    rig_free(&rig);
}

static void assert_volumes(const Rig *rig, int32_t music, int32_t effects)
{
    assert_int_equal(rig->fake->volumes.music, music);
    assert_int_equal(rig->fake->volumes.effects, effects);
}

TEST(volumes_are_set_by_keys_pad_and_pointer_and_are_remembered)
{
    enum { VOLUME_ROW = 4, LEFT_HALF = 220, RIGHT_HALF = 420, FIRST_OF_THREE = 225 };
    Rig rig = rig_new("wasd", "");
    add_tune(&rig.world, 1, "", NULL);
    rig_start(&rig, (SessionOptions){ 0 });
    rig_tap(&rig, KEY_ESC);
    rig_choose(&rig, VOLUME_ROW);
    rig_tap(&rig, KEY_RIGHT);
    assert_volumes(&rig, 50, 100);
    rig_tap(&rig, KEY_LEFT);
    rig_push(&rig, PAD_LEFT, 1);
    assert_volumes(&rig, 32, 100);
    rig_tap(&rig, KEY_DOWN);
    for (int i = 0; i < 10; i++)
        rig_tap(&rig, KEY_ENTER);
    assert_volumes(&rig, 32, 0);
    assert_int_equal(rig.fake->sounds_played, 10);
    rig_tap(&rig, KEY_ENTER);
    rig_tap(&rig, KEY_LEFT);
    rig_click(&rig, BUTTON_LEFT, LEFT_HALF, FIRST_OF_THREE);
    rig_click(&rig, BUTTON_LEFT, LEFT_HALF, FIRST_OF_THREE);
    rig_click(&rig, BUTTON_LEFT, RIGHT_HALF, FIRST_OF_THREE);
    assert_volumes(&rig, 25, 81);

    session_free(rig.session);
    rig.session = NULL;
    assert_volumes(&rig, 50, 100);
    rig_start(&rig, (SessionOptions){ .testing = true });
    assert_volumes(&rig, 25, 81);
    rig_free(&rig);
}

TEST(effects_are_laid_over_the_music_each_at_its_volume)
{
    World world = world_from_text("vrstudio: 2\nareas: [{id: 1}]\nsounds: [{id: 255, samples: e803*2}]\n");
    Mixer mixer = { 0 };
    mixer_start(&mixer, &world, 255);
    Stereo heard[6] = { [3] = { 400, -400 } };
    mixer_blend(&mixer, (Volumes){ .music = 50, .effects = 10 }, heard, COUNT_OF(heard));
    static const Stereo expected[] = { { 50, 50 },    { 100, 100 }, { 100, 100 },
                                       { 300, -100 }, { 50, 50 },   { 0 } };
    assert_memory_equal(heard, expected, sizeof heard);
    mixer_stop(&mixer);
    world_free(&world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_areas_tune_starts_on_coming_in_and_a_scripts_lasts_until_the_next_such_area),
        cmocka_unit_test(the_title_has_the_start_areas_tune_and_a_new_game_forgets_the_last_ones),
        cmocka_unit_test(a_saved_position_has_its_tune_and_follows_an_area_that_was_given_another),
        cmocka_unit_test(a_missing_tune_is_warned_of_and_is_silence),
        cmocka_unit_test(an_object_takes_its_tune_to_another_world_once),
        cmocka_unit_test(the_host_starts_a_tune_once_however_often_it_is_asked_for_and_stops_it_at_the_end),
        cmocka_unit_test(volumes_are_set_by_keys_pad_and_pointer_and_are_remembered),
        cmocka_unit_test(effects_are_laid_over_the_music_each_at_its_volume),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
