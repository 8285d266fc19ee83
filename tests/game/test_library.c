/* The pieces of assets/library, put into a new world and played. The player starts at 4000, 0, 4000, looks
 * along +Z and steps 40 units a frame. */
#include "support/game_driver.h"
#include "vrstudio/formats/assets.h"
#include "vrstudio/world/check.h"
#include "vrstudio/world/pieces.h"

#include <string.h>

enum { START = 4000, EYE = 290, DOOR_MIDDLE = 192 };

/* Puts the piece's least corner so far to the right of the start and ahead of it. */
static void put_in(World *world, int32_t area, const char *name, int32_t right, int32_t ahead)
{
    const Asset *asset = asset_find(name);
    require(asset);
    World piece = world_from_text((const char *)asset->data);
    Vec3 offset = vec3_sub(vec3(START + right, 0, START + ahead), piece_bounds(&piece).min);
    Edit edit = edit_begin(world);
    Error err;
    assert_ok(piece_insert(&edit, &piece, (Placing){ area, offset, true }, NULL, &err) &&
                  edit_commit(&edit, &err),
              &err);
    edit_free(&edit);
    world_free(&piece);
}

static void put(World *world, const char *name, int32_t right, int32_t ahead)
{
    put_in(world, 1, name, right, ahead);
}

static Playing *playing_two(const char *name, int32_t right, int32_t first_ahead, int32_t second_ahead)
{
    World world = world_new();
    put(&world, name, right, first_ahead);
    put(&world, name, right, second_ahead);
    return playing_of(world);
}

static int32_t ahead_after(Playing *playing, const char *input)
{
    playing_run(playing, input);
    return playing_eye(playing).z - START;
}

static void assert_no_problems(const World *world, const char *name)
{
    Problems problems = { 0 };
    check_design(world, &problems);
    if (problems.count)
        fail_msg("%s: %s", name, problems.items[0].text);
}

TEST(every_piece_is_described_and_has_no_warning_alone_or_loaded_twice)
{
    int count = 0;
    for (const Asset *asset = assets; asset->name; asset++) {
        if (strncmp(asset->name, "library/", strlen("library/")) != 0)
            continue;
        World piece = world_from_text((const char *)asset->data);
        assert_true(*piece.name && *piece.areas.items[0].name);
        assert_no_problems(&piece, asset->name);
        World world = world_new();
        put(&world, asset->name, -3000, 1000);
        put(&world, asset->name, 0, 1000);
        assert_no_problems(&world, asset->name);
        world_free(&world);
        world_free(&piece);
        count++;
    }
    assert_true(count >= 24);
}

TEST(a_door_opens_alone_and_can_be_shut_again)
{
    Playing *playing = playing_two("library/door.vro", -DOOR_MIDDLE, 400, 1400);
    assert_contains(playing_run(playing, "3 right 160 100\n20 end"), "sound=22");
    assert_contains(playing_run(playing, "1 right 222 90\n20 end"), "sound=22");
    assert_contains(playing_run(playing, "1-20 key O\n20 end"), "sound=22");
    assert_contains(playing_run(playing, "1-40 key O\n40 end"), "sound=22");
    assert_true(ahead_after(playing, "1 end") > 1600);
    playing_free(playing);
}

TEST(each_key_opens_its_own_door_and_not_the_other)
{
    static const char fetch_key[] = "1-3 key K\n4-13 key J\n14-20 key O\n21-23 key K\n24-33 key H\n34 end";
    static const char go_on[] = "1-50 key O\n50 end";
    Playing *playing = playing_two("library/key.vro", -DOOR_MIDDLE, 400, 1400);
    assert_in_range(ahead_after(playing, go_on), 400, 464);
    assert_contains(playing_run(playing, fetch_key), "sound=23");
    assert_in_range(ahead_after(playing, go_on), 1400, 1464);
    assert_in_range(ahead_after(playing, go_on), 1400, 1464);
    assert_contains(playing_run(playing, fetch_key), "sound=23");
    assert_true(ahead_after(playing, go_on) > 1600);
    playing_free(playing);
}

TEST(each_lift_carries_the_player_to_its_landing)
{
    Playing *playing = playing_two("library/lift.vro", -224, 400, 1400);
    for (int lift = 0; lift < 2; lift++) {
        playing_run(playing, "1-14 key O\n100-107 key O\n300 end");
        assert_int_equal(playing_eye(playing).y, 512 + EYE);
        playing_run(playing, "1-6 key O\n10-12 key O\n20 end");
        assert_int_equal(playing_eye(playing).y, EYE);
    }
    assert_int_equal(playing_variable(playing, 10), 0); /* no fall did harm */
    playing_free(playing);
}

TEST(each_switch_turns_its_own_variable_on_and_off)
{
    World world = world_new();
    put(&world, "library/switch.vro", -64, 400);
    put(&world, "library/switch.vro", 336, 400);
    Playing *playing = playing_of(world);
    static const char *const inputs[] = { "3 right 160 100\n20 end", "1-10 key J\n12 key E\n30 end",
                                          "1 key E\n20 end" };
    static const int32_t states[][2] = { { 1, 0 }, { 1, 1 }, { 1, 0 } };
    for (int i = 0; i < COUNT_OF(inputs); i++) {
        playing_run(playing, inputs[i]);
        assert_int_equal(playing_variable(playing, 30), states[i][0]);
        assert_int_equal(playing_variable(playing, 31), states[i][1]);
    }
    playing_free(playing);
}

TEST(two_turrets_drain_one_bar_in_the_border_and_kill)
{
    Playing *playing = playing_two("library/turret.vro", -160, 1000, -1300);
    const World *world = &playing->world;
    assert_int_equal(world->instruments.count, 2);
    assert_int_equal(world->conditions.count, 1);
    assert_int_equal(world->procedures.count, 1);
    const Instrument *bar = &world->instruments.items[1];
    assert_true(bar->rect.top > world->view.top + world->view.height);
    int right = bar->rect.left + bar->rect.width - 1;
    playing_run(playing, "5 end");
    assert_int_equal(playing_pixel(playing, right, bar->rect.top), bar->ink);
    playing_run(playing, "55 end");
    assert_int_equal(playing_variable(playing, bar->variable), 6);
    assert_int_equal(playing_pixel(playing, right, bar->rect.top), bar->paper);
    assert_contains(playing_run(playing, "75 end"), "sound=31");
    assert_int_equal(playing_variable(playing, bar->variable), 10);
    playing_free(playing);
}

TEST(three_shots_silence_a_turret_and_first_aid_heals)
{
    World world = world_new();
    put(&world, "library/turret.vro", -160, 1000);
    put(&world, "library/first-aid.vro", -80, 400);
    Playing *playing = playing_of(world);
    assert_contains(playing_run(playing, "30 left 160 108\n40 left 160 108\n48 left 160 108\n200 end"),
                    "sound=26");
    assert_int_equal(playing_variable(playing, 30), 9);
    playing_run(playing, "1-12 key O\n15 end");
    assert_int_equal(playing_variable(playing, 30), 10);
    playing_free(playing);
}

TEST(in_another_border_a_turret_uses_its_text_window_and_keeps_clear_of_it)
{
    World world =
        world_from_text("vrstudio: 1\ninstruments: [{type: text, rect: [0, 176, 320, 16]}]\n" ONE_AREA);
    put(&world, "library/turret.vro", 0, 1000);
    assert_int_equal(world.instruments.count, 2);
    Rect bar = world.instruments.items[1].rect;
    assert_int_equal(bar.top + bar.height, 176);
    world_free(&world);
}

TEST(the_stairs_bridge_cottage_and_gatehouse_can_be_walked)
{
    static const struct {
        const char *name;
        int32_t right;
        const char *input;
        Vec3 least; /* that the eye reaches, from the start */
    } walks[] = {
        { "library/stairs.vro", -192, "1-34 key O\n34 end", { { 0, 512, 1100 } } },
        { "library/cottage.vro", -480, "1-30 key O\n30 end", { { 0, 0, 900 } } },
        { "library/gatehouse.vro", -512, "1-70 key O\n70 end", { { 0, 0, 900 } } },
        { "library/bridge.vro", 80, "1-19 key O\n20-38 key J\n40 end", { { 700, 184, 700 } } },
    };
    for (int i = 0; i < COUNT_OF(walks); i++) {
        World world = world_new();
        put(&world, walks[i].name, walks[i].right, 400);
        Vec3 went = vec3_sub(eye_after(playing_of(world), walks[i].input), vec3(START, EYE, START));
        if (went.x < walks[i].least.x || went.y < walks[i].least.y || went.z < walks[i].least.z)
            fail_msg("%s: only to %d, %d, %d", walks[i].name, went.x, went.y, went.z);
    }
}

TEST(guards_and_balls_each_start_moving_by_themselves)
{
    static const char *const names[] = { "library/patrolling-guard.vro", "library/bouncing-ball.vro" };
    for (int i = 0; i < COUNT_OF(names); i++) {
        Playing *playing = playing_two(names[i], 500, 400, 1400);
        playing_run(playing, "20 end");
        Viewpoint view;
        const Scene *scene = game_scene(playing->game, MOMENT_LATEST, &view);
        assert_true(scene->items.count > 2);
        for (int item = 1; item < scene->items.count; item++) { /* after the floor */
            const SceneItem *part = &scene->items.items[item];
            assert_in_range(vec3_distance(fine_to_units(part->pos), part->object->pos), 150, 600);
        }
        assert_null(game_report(playing->game, 0));
        playing_free(playing);
    }
}

static int32_t named(const Playing *playing, const char *name)
{
    int32_t id = -1;
    ARRAY_EACH (const Variable, variable, &playing->world.variables)
        if (strcmp(variable->name, name) == 0) {
            assert_int_equal(id, -1);
            id = variable->id;
        }
    require(id >= 0);
    return playing_variable(playing, id);
}

TEST(coins_and_a_chest_fill_one_purse_that_pays_the_shopkeeper_once)
{
    static const char buy[] = "2 key E\n6 key 1\n10 key SPACE\n60 end";
    World world = world_new();
    put(&world, "library/shopkeeper.vro", -256, 1200);
    put(&world, "library/coin.vro", -56, 200);
    put(&world, "library/coin.vro", -56, 400);
    put(&world, "library/chest.vro", 300, 900);
    assert_no_problems(&world, "shop");
    assert_int_equal(world.instruments.count, 2);
    Playing *playing = playing_of(world);
    playing_run(playing, "1-26 key O\n30 end");
    assert_int_equal(named(playing, "Coins"), 2);
    playing_run(playing, buy);
    assert_int_equal(named(playing, "Answer"), 1);
    assert_int_equal(named(playing, "Coins"), 2);
    playing_run(playing, "1-20 key J\n21-27 key H\n30 end");
    assert_int_equal(named(playing, "Coins"), 7);
    assert_contains(playing_run(playing, buy), "sound=23");
    assert_int_equal(named(playing, "Coins"), 4);
    playing_run(playing, "2 key E\n6 key SPACE\n60 end");
    assert_int_equal(named(playing, "Coins"), 4);
    playing_free(playing);
}

TEST(a_sign_and_a_villager_hold_the_player_until_they_have_been_heard)
{
    static const char *const names[] = { "library/sign.vro", "library/villager.vro" };
    for (int i = 0; i < COUNT_OF(names); i++) {
        Playing *playing = playing_two(names[i], -76, 400, 1400);
        assert_int_equal(ahead_after(playing, "2 key E\n5-9 key K\n10 end"), 0);
        assert_true(ahead_after(playing, "2 key SPACE\n6 key SPACE\n10-14 key K\n15 end") < -100);
        playing_free(playing);
    }
}

/* Returns how far ahead the player is after walking on to spikes. */
static int32_t ahead_after_defeat(Playing *playing, const char *step)
{
    for (int steps = 0; !strstr(playing_run(playing, step), "sound=31"); steps++)
        assert_true(steps < 40);
    return ahead_after(playing, "10 end");
}

TEST(spikes_lose_the_game_or_send_the_player_to_the_latest_checkpoint)
{
    World world = world_new();
    put(&world, "library/checkpoint.vro", -128, 200);
    put(&world, "library/checkpoint.vro", -128, 800);
    put(&world, "library/hazard.vro", -192, 1400);
    put(&world, "library/hazard.vro", -192, -600);
    assert_no_problems(&world, "course");
    Playing *playing = playing_of(world);
    static const char back[] = "1 key K\n3 end", on[] = "1 key O\n3 end";
    assert_int_equal(ahead_after_defeat(playing, back), 0);
    playing_run(playing, "1-8 key O\n10 end");
    assert_int_equal(ahead_after_defeat(playing, back), 200 + 128);
    assert_int_equal(ahead_after_defeat(playing, on), 800 + 128);
    assert_int_equal(ahead_after_defeat(playing, back), 200 + 128);
    assert_null(game_report(playing->game, 0));
    playing_free(playing);
}

TEST(a_checkpoint_fetches_the_player_from_a_turret_in_another_area)
{
    World world = world_from_text("vrstudio: 2\n" EVERY_FRAME("IF V15 = 84 THEN LET V15 = 0 GOTO (1,2) ENDIF")
                                      ONE_AREA ENTERED_AREA(2, "pos: [4000,0,4000]"));
    put(&world, "library/checkpoint.vro", -128, 200);
    put_in(&world, 2, "library/turret.vro", -160, 1000);
    Playing *playing = playing_of(world);
    playing_run(playing, "1-8 key O\n10 key T\n100 end");
    assert_int_equal(playing_variable(playing, 8), 2);
    assert_int_equal(ahead_after(playing, "200 end"), 200 + 128);
    assert_int_equal(playing_variable(playing, 8), 1);
    assert_int_equal(named(playing, "Energy"), 10);
    playing_free(playing);
}

/* A ram runs into each part of the front of each piece, while the player stands well away. */
TEST(what_an_animator_runs_into_does_nothing_and_a_coin_lets_it_by)
{
    for (const Asset *asset = assets; asset->name; asset++) {
        if (!strstr(asset->name, "library/") || !strstr((const char *)asset->data, "SOUND"))
            continue;
        for (int32_t x = START; x < START + 640; x += 64) {
            Text text = { 0 };
            text_print(&text,
                       "vrstudio: 2\n" EVERY_FRAME("STARTANIM (1) GETZPOS (V200,2)")
                           AREA_ENTERED_AT("pos: [100,0,100]")
                               OBJECTS CUBOID(2, "%d,4,3900", "64,200,16", "moveable: true")
                                   ANIMATOR("INCLUDE (2) START MOVE (0,0,16) RESTART"),
                       x);
            World world = world_from_text(text.items);
            ARRAY_FREE(&text);
            put(&world, asset->name, 0, 0);
            Playing *playing = playing_of(world);
            const char *trace = playing_run(playing, "30 end");
            if (strstr(trace, "sound=2") || strstr(trace, "sound=3"))
                fail_msg("%s was set off:\n%s", asset->name, trace);
            assert_true(!strstr(asset->name, "coin") || playing_variable(playing, 200) > START + 200);
            playing_free(playing);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_piece_is_described_and_has_no_warning_alone_or_loaded_twice),
        cmocka_unit_test(a_door_opens_alone_and_can_be_shut_again),
        cmocka_unit_test(each_key_opens_its_own_door_and_not_the_other),
        cmocka_unit_test(each_lift_carries_the_player_to_its_landing),
        cmocka_unit_test(each_switch_turns_its_own_variable_on_and_off),
        cmocka_unit_test(two_turrets_drain_one_bar_in_the_border_and_kill),
        cmocka_unit_test(three_shots_silence_a_turret_and_first_aid_heals),
        cmocka_unit_test(in_another_border_a_turret_uses_its_text_window_and_keeps_clear_of_it),
        cmocka_unit_test(the_stairs_bridge_cottage_and_gatehouse_can_be_walked),
        cmocka_unit_test(guards_and_balls_each_start_moving_by_themselves),
        cmocka_unit_test(coins_and_a_chest_fill_one_purse_that_pays_the_shopkeeper_once),
        cmocka_unit_test(a_sign_and_a_villager_hold_the_player_until_they_have_been_heard),
        cmocka_unit_test(spikes_lose_the_game_or_send_the_player_to_the_latest_checkpoint),
        cmocka_unit_test(a_checkpoint_fetches_the_player_from_a_turret_in_another_area),
        cmocka_unit_test(what_an_animator_runs_into_does_nothing_and_a_coin_lets_it_by),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
