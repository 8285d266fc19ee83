/* The scene that a game keeps between pictures is always the one that listing the area afresh would give. */
#include "../../src/game/display/scenery.h"
#include "support/game_driver.h"

#include <string.h>

enum { SHAPES = 9, GROUP = 10, INSTANCE, SENSOR, LAST_ID = SENSOR + 1, CALLS = 80 };

/* Prints the pattern with @ as any object, # as a place, ~ as a step, and ^ as 1 or 2. */
static void print_drawn(Random *random, Text *text, const char *pattern)
{
    static const char signs[] = "@#~^";
    static const int32_t ranges[][2] = { { 1, LAST_ID }, { 3000, 5000 }, { -150, 150 }, { 1, 2 } };
    for (; *pattern; pattern++) {
        const char *sign = strchr(signs, *pattern);
        if (sign)
            text_print(text, "%d", random_between(random, ranges[sign - signs][0], ranges[sign - signs][1]));
        else
            text_append(text, pattern, 1);
    }
}

static void add_animator(Random *random, Text *text, int id)
{
    static const char *const deeds[] = { "MOVE (~,0,~)", "MOVE (~,~,~)", "TURN (0,~,0)", "TURN (~,~,0)",
                                         "TOGVIS (@)",   "TOGVIS (@)",   "WEAR (^,@)",   "INCLUDE (@)",
                                         "REMOVE (^)",   "INCLUDE (10)", "WAIT WAIT",    "REDRAW",
                                         "LIGHT (9^)",   "WAIT",         "WEAR (0,@)" };
    text_print(text, "  - {id: %d, autostart: true, fcl: 'INCLUDE (%d) START ", id,
               id == 1 ? GROUP : random_between(random, 1, LAST_ID));
    for (int i = 0; i < 10; i++) {
        print_drawn(random, text, deeds[random_between(random, 0, COUNT_OF(deeds) - 1)]);
        text_print(text, " ");
    }
    text_print(text, "WAIT RESTART'}\n");
}

static void add_area(Random *random, Text *text, int area)
{
    static const char *const types[] = { "cuboid", "cuboid", "wedge", "sprite" };
    text_print(text, "- id: %d\n  entrances: [{id: 1, pos: [4000,0,3000]}]\n  globals: [20]\n" OBJECTS, area);
    for (int id = 1; id <= SHAPES; id++) {
        text_print(text, "  - {id: %d, type: %s, invisible: %s, ", id, types[id % COUNT_OF(types)],
                   random_one_in(random, 5) ? "true" : "false");
        print_drawn(random, text, id % 3 ? "" : "rot: [0,^0,0], ");
        print_drawn(random, text,
                    "pos: [#,^00,#], size: [^00,^00,90], moveable: true, "
                    "fcl: 'IF SHOT? THEN ADDVAR (SELF,V30) DESTROY (SELF) ENDIF'}\n");
    }
    print_drawn(random, text, SHAPE(10, group, "members: [1,2,3,12]"));
    print_drawn(random, text, SHAPE(11, instance, "of: 10, move: [~,300,~], moveable: true"));
    print_drawn(random, text,
                SHAPE(12, sensor, "effect: shoot, range: 1^00, pos: [#,300,#], moveable: true"));
    print_drawn(random, text, SHAPE(13, sensor, "effect: shoot, range: 1^00, pos: [#,300,#]"));
    text_print(text, "  animators:\n");
    for (int id = 1; id <= 3; id++)
        add_animator(random, text, id);
}

static World restless_world(Random random)
{
    Text text = { 0 };
    text_print(&text, "vrstudio: 2\nnested_groups: true\n%spictures:\n",
               random_one_in(&random, 2) ? "figure: 20\nthird_person: true\n" : "");
    for (int id = 1; id <= 2; id++)
        text_print(&text, "- {id: %d, name: p%d, width: 1, height: 1, pixels: '5%d'}\n", id, id, id);
    text_print(&text,
               "conditions:\n"
               "- fcl: IF VAR=? (V15,49) THEN GOTO (1,1) ENDIF IF VAR=? (V15,50) THEN GOTO (1,2) ENDIF\n"
               "- fcl: IF VAR=? (V15,51) THEN TOGVIS (20,255) ENDIF IF VAR=? (V15,52) THEN ENDGAME ENDIF\n"
               "areas:\n");
    add_area(&random, &text, 1);
    add_area(&random, &text, 2);
    text_print(&text, "- id: 255\n" OBJECTS CUBOID(20, "4200,0,4200", "90,90,90", ""));
    World world = world_from_text(text.items);
    ARRAY_FREE(&text);
    return world;
}

static void assert_same_items(const Scene *kept, const Scene *fresh)
{
    assert_int_equal(kept->items.count, fresh->items.count);
    ARRAY_EACH (const SceneItem, item, &fresh->items) {
        assert_non_null(scene_item(kept, item->rank));
        assert_memory_equal(scene_item(kept, item->rank), item, sizeof *item);
        if (item->turn)
            assert_memory_equal(&kept->turns.items[item->turn - 1], &fresh->turns.items[item->turn - 1],
                                sizeof(Affine));
    }
}

/* They settle the order of drawing, which can tell where turned faces all but tie. */
static void assert_same_clusters(const Scene *kept, const Scene *fresh)
{
    for (int i = 0; i < min32(kept->clusters.count, fresh->clusters.count); i++) {
        const Cluster *ours = &kept->clusters.items[i], *theirs = &fresh->clusters.items[i];
        assert_int_equal(ours->ranks.count, theirs->ranks.count);
        if (!ours->ranks.count)
            continue;
        assert_memory_equal(ours->ranks.items, theirs->ranks.items,
                            sizeof(int32_t) * (size_t)ours->ranks.count);
        assert_memory_equal(&ours->bounds, &theirs->bounds, sizeof(Box));
    }
}

static void compare_at(Game *keeping, Game *forgetting, int32_t moment)
{
    Viewpoint ours, theirs;
    scenery_forget(forgetting);
    const Scene *kept = game_scene(keeping, moment, &ours), *fresh = game_scene(forgetting, moment, &theirs);
    assert_same_items(kept, fresh);
    assert_same_clusters(kept, fresh);
    assert_int_equal(kept->light, fresh->light);
    assert_true(vec3_equal(ours.eye, theirs.eye));
}

static GameInput random_input(Random *random)
{
    static const char usual[] = "OOOKQW", rare[] = "1122334\x1B";
    const char *keys = random_one_in(random, 6) ? rare : usual;
    GameInput input = { .keys = { (KitKey)keys[random_between(random, 0, (int32_t)strlen(keys) - 1)] },
                        .key_count = random_between(random, 0, 1) };
    input.buttons = random_one_in(random, 5) ? BUTTONS_LEFT : BUTTONS_NONE;
    input.pointer_x = random_between(random, 60, 260);
    input.pointer_y = random_between(random, 60, 120);
    return input;
}

/* Plays two games alike, and looks at them now and then, since changes must also keep while nobody looks. */
static void check_world(World world, Random *random)
{
    Playing *playing = playing_of(world);
    GameProblem problem;
    Game *games[] = { playing->game, game_new(&playing->world, playing_font(), NULL, &problem) };
    Bytes saved = { 0 };
    for (int call = 0; call < CALLS; call++) {
        GameInput input = random_input(random);
        bool loading = saved.count && random_one_in(random, 15);
        scenery_forget(games[1]);
        for (int i = 0; i < COUNT_OF(games); i++) {
            Error err;
            if (loading)
                assert_ok(game_load(games[i], saved.items, (size_t)saved.count, &err), &err);
            else
                assert_int_not_equal(game_frame(games[i], &input).status, FRAME_FAULTED);
        }
        assert_memory_equal(game_variables(games[0]), game_variables(games[1]),
                            sizeof(int32_t[VARIABLE_COUNT]));
        while (!random_one_in(random, 3))
            compare_at(games[0], games[1], random_between(random, 0, 3) * MOMENT_LATEST / 3);
        if (call % 30 == 9) {
            saved.count = 0;
            game_save(games[0], &saved);
        }
    }
    ARRAY_FREE(&saved);
    game_free(games[1]);
    playing_free(playing);
}

TEST(whatever_moves_turns_hides_or_is_loaded_the_kept_scene_is_a_fresh_one)
{
    for (uint64_t seed = 1; seed <= 40; seed++)
        check_world(restless_world((Random){ seed }), &(Random){ seed + 1000 });
}

TEST(so_it_is_when_a_part_leaves_a_turning_group_and_falls_in_again)
{
    static const char world[] =
        "vrstudio: 2\n" ONE_AREA OBJECTS
        "  - {id: 1, type: cuboid, pos: [900,0,900], size: [90,90,90], moveable: true}\n"
        "  - {id: 2, type: cuboid, pos: [900,200,900], size: [90,90,90], moveable: true}\n"
        "  - {id: 3, type: group, members: [1,2]}\n"
        "  animators:\n"
        "  - {id: 1, autostart: true,\n"
        "     fcl: 'START INCLUDE (3) WAIT TURN (0,9,0) REMOVE (1) TURN (0,9,0) WAIT REDRAW WAIT RESTART'}\n";
    for (uint64_t seed = 1; seed <= 5; seed++)
        check_world(world_from_text(world), &(Random){ seed });
}

TEST(so_it_is_through_the_resets_of_an_8_bit_game)
{
    for (uint64_t seed = 1; seed <= 10; seed++)
        check_world(world_from_text("vrstudio: 2\nedition: cpc\n"
                                    "conditions: [{fcl: END}, {fcl: TOGVIS 2}]\n" ONE_AREA OBJECTS CUBOID(
                                        2, "3968,0,4480", "64,64,64", "")
                                        CUBOID(3, "4096,0,4480", "64,64,64", "")),
                    &(Random){ seed });
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(whatever_moves_turns_hides_or_is_loaded_the_kept_scene_is_a_fresh_one),
        cmocka_unit_test(so_it_is_when_a_part_leaves_a_turning_group_and_falls_in_again),
        cmocka_unit_test(so_it_is_through_the_resets_of_an_8_bit_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
