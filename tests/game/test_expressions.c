/* Names, expressions and chance in play. */
#include "support/game_driver.h"
#include "support/testing.h"

#include <string.h>

#define NAMED_VARIABLES \
    "variables: [{id: 30, name: Coins}, {id: 31, name: old score}, {id: 32, name: door}]\n"
#define BOX(id, rest) CUBOID(id, "100,0,100", "64,64,64", rest)

static const int32_t awkward[] = { 0, 1, -1, 2, 7, -7, 46341, 65536, INT32_MAX, INT32_MIN, INT32_MIN + 1 };

static int32_t random_number(Random *random)
{
    return random_one_in(random, 2) ? awkward[random_between(random, 0, COUNT_OF(awkward) - 1)]
                                    : random_between(random, -100, 100);
}

static int32_t wrapped(int64_t value)
{
    int64_t low = value & UINT32_MAX;
    return (int32_t)(low > INT32_MAX ? low - (INT64_C(1) << 32) : low);
}

typedef struct {
    Random random;
    Text text;
    int32_t variables[2]; /* V30 and V31 */
} Maker;

static int32_t make_sum(Maker *maker, int depth);

/* Each make_ function writes random text and returns its value, by the rules that are learnt at school. */
static int32_t make_factor(Maker *maker, int depth)
{
    static const char *const spellings[][2] = { { "V30", "v31" }, { "coins", "'Old Score'" } };
    static const char *const openings[] = { "(", "ABS (", "min(", "MAX (" };
    int choice = random_between(&maker->random, 0, depth ? 7 : 2);
    if (choice == 0) {
        int32_t number = random_number(&maker->random);
        text_print(&maker->text, "%d", number);
        return number;
    }
    if (choice <= 2) {
        int which = random_between(&maker->random, 0, 1);
        text_print(&maker->text, "%s", spellings[choice - 1][which]);
        return maker->variables[which];
    }
    text_print(&maker->text, "%s", choice == 3 ? "-" : openings[choice - 4]);
    if (choice == 3)
        return wrapped(-(int64_t)make_factor(maker, depth - 1));
    int64_t a = make_sum(maker, depth - 1);
    text_print(&maker->text, "%s", choice >= 6 ? "," : "");
    int64_t b = choice >= 6 ? make_sum(maker, depth - 1) : 0;
    text_print(&maker->text, ")");
    return wrapped(choice == 4 ? a : choice == 5 ? llabs(a) : (a < b) == (choice == 6) ? a : b);
}

static int32_t make_product(Maker *maker, int depth)
{
    int64_t value = make_factor(maker, depth);
    for (int more = random_between(&maker->random, -1, 2); more > 0; more--) {
        char sign = "*/%"[random_between(&maker->random, 0, 2)];
        text_print(&maker->text, "%c", sign);
        int64_t by = make_factor(maker, more == 1 ? depth / 2 : 0);
        int64_t quotient = by ? sign_of(value) * sign_of(by) * (llabs(value) / llabs(by)) : 0;
        value = wrapped(sign == '*' ? value * by : sign == '/' || !by ? quotient : value - quotient * by);
    }
    return (int32_t)value;
}

static int32_t make_sum(Maker *maker, int depth)
{
    int64_t value = make_product(maker, depth);
    for (int more = random_between(&maker->random, -1, 2); more > 0; more--) {
        bool minus = random_one_in(&maker->random, 2);
        text_print(&maker->text, "%s%c", random_one_in(&maker->random, 2) ? " " : "", minus ? '-' : '+');
        int64_t term = make_product(maker, depth / 2);
        value = wrapped(minus ? value - term : value + term);
    }
    return (int32_t)value;
}

static bool make_test(Maker *maker)
{
    static const char *const signs[] = { "=", "<>", "<", ">=", ">", "<=" };
    bool negated = random_one_in(&maker->random, 3);
    int sign = random_between(&maker->random, 0, COUNT_OF(signs) - 1);
    text_print(&maker->text, "%s", negated ? " NOT " : " ");
    int32_t a = make_sum(maker, 1);
    text_print(&maker->text, "%s", signs[sign]);
    int32_t b = make_sum(maker, 0);
    bool holds = sign < 2 ? a == b : sign < 4 ? a < b : a > b;
    return holds ^ (sign % 2) ^ negated;
}

static int32_t make_statement(Maker *maker, int variable)
{
    if (random_one_in(&maker->random, 2)) {
        bool lets = random_one_in(&maker->random, 2);
        text_print(&maker->text, lets ? " LET V%d = " : " SETVAR (0 * %d + ", variable);
        int32_t value = make_sum(maker, 3);
        if (!lets)
            text_print(&maker->text, ",V%d)", variable);
        return value;
    }
    text_print(&maker->text, " IF");
    bool holds = make_test(maker);
    while (random_one_in(&maker->random, 2)) {
        bool both = random_one_in(&maker->random, 2);
        text_print(&maker->text, both ? " AND" : " OR");
        bool next = make_test(maker);
        holds = both ? holds && next : holds || next;
    }
    text_print(&maker->text, " THEN LET V%d = 1 ELSE LET V%d = 2 ENDIF", variable, variable);
    return holds ? 1 : 2;
}

TEST(random_expressions_have_the_values_that_plain_arithmetic_gives)
{
    enum { FIRST = 40, STATEMENTS = 200 };
    Maker maker = { .random = { 18 } };
    for (int round = 0; round < 40; round++) {
        maker.text.count = 0;
        maker.variables[0] = random_number(&maker.random);
        maker.variables[1] = random_number(&maker.random);
        text_print(&maker.text, "SETVAR (%d,V30) SETVAR (%d,V31)", maker.variables[0], maker.variables[1]);
        int32_t expected[STATEMENTS];
        for (int i = 0; i < STATEMENTS; i++)
            expected[i] = make_statement(&maker, FIRST + i);
        World world = world_from_text("vrstudio: 2\n" ONE_AREA NAMED_VARIABLES EVERY_FRAME("NOP"));
        string_replace(&world.conditions.items[0].fcl, maker.text.items);
        Playing *playing = playing_of(world);
        playing_run(playing, "1 end");
        assert_memory_equal(game_variables(playing->game) + FIRST, expected, sizeof expected);
        playing_free(playing);
    }
    ARRAY_FREE(&maker.text);
}

TEST(dividing_by_zero_gives_zero_and_a_report_at_the_place)
{
    Playing *playing = PLAYING(ONE_AREA, EVERY_FRAME("LET V30 = 5 + 7 / V40 + 7 % V40"));
    playing_run(playing, "2 end");
    assert_int_equal(playing_variable(playing, 30), 5);
    const GameProblem *report = game_report(playing->game, 0);
    require(report);
    assert_contains(report->error.message, "divides by 0");
    assert_int_equal(report->error.column, 15);
    playing_free(playing);
}

TEST(let_sets_the_flag_and_not_turns_any_test_round)
{
    Playing *playing = PLAYING(ONE_AREA OBJECTS BOX(2, "invisible: true"),
                               EVERY_FRAME("IF LET V30 = 0 THEN LET V31 = 1 ENDIF "
                                           "IF NOT VIS? (2) AND NOT ANDV (6,1) THEN LET V32 = 1 ENDIF "
                                           "IF NOT INVIS? (2) OR NOT VAR=? (1,1) THEN LET V33 = 1 ENDIF"));
    playing_run(playing, "1 end");
    assert_memory_equal(game_variables(playing->game) + 31, ((int32_t[]){ 0, 1, 0 }), sizeof(int32_t[3]));
    playing_free(playing);
}

#define THREE_AREAS                                                                                          \
    NAMED_VARIABLES ONE_AREA "  name: Yard\n  globals: [9]\n" OBJECTS BOX(2, "name: Door") BOX(3,            \
                                                                                               "name: twin") \
        BOX(4, "name: Twin") "  conditions: [{fcl: \"%s\"}]\n"                                               \
                             "- id: 2\n  name: \u041F\u043E\u0434\u0432\u0430\u043B\n"                       \
                             "  entrances: [{id: 5, pos: [100,0,900], name: Start}]\n" OBJECTS BOX(          \
                                 2, "name: Chest") BOX(7, "name: Door")                                      \
                                 BOX(8, "name: Rat") "- id: 255\n" OBJECTS BOX(9, "name: Bob's \u0141amp")   \
                                     BOX(10, "name: Rat")

/* Returns which of four objects the script, run once in area 1, leaves invisible, a digit to each. */
static int32_t hidden_by(const char *script)
{
    return variable_after(playing_new(THREE_AREAS "conditions: [{fcl: 'LET V50 = 0 "
                                                  "IF INVIS? (2,1) THEN ADD (1000,V50) ENDIF "
                                                  "IF INVIS? (2,2) THEN ADD (100,V50) ENDIF "
                                                  "IF INVIS? (7,2) THEN ADD (10,V50) ENDIF "
                                                  "IF INVIS? (9,255) THEN ADD (1,V50) ENDIF'}]",
                                      script),
                          "1 end", 50);
}

TEST(a_name_is_sought_in_the_scripts_area_then_the_world_then_among_variables)
{
    assert_int_equal(hidden_by("LET door = 9 INVIS (DOOR)"), 1000);
    assert_int_equal(hidden_by("LET door = 9 INVIS (door + 0)"), 1);
    assert_int_equal(hidden_by("LET coins = 2 INVIS (coins)"), 1000);
    assert_int_equal(hidden_by("INVIS (chest)"), 100);
    assert_int_equal(hidden_by("INVIS (door,\u043F\u041E\u0434\u0432\u0430\u043B)"), 10);
    assert_int_equal(hidden_by("INVIS (door,2) INVIS ('bob''s_\u0142amp')"), 11);
    assert_int_equal(hidden_by("GOTO ('Start') INVIS (2) INVIS (door)"), 1100);
}

TEST(a_name_for_nothing_or_for_several_things_stops_the_game_from_starting)
{
    static const char *const cases[][2] = {
        { "ADD (1,coin)", "No variable is called coin; did you mean Coins?" },
        { "LET V40 = 1 + old", "did you mean old_score?" },
        { "VIS (chset)", "No object is called chset; did you mean Chest?" },
        { "EXECUTE (chest)", "No object of area 1 is called chest" },
        { "VIS (chest,yard)", "No object of area 1 is called chest" },
        { "VIS (chest,attic)", "No area is called attic" },
        { "VIS (chest,V30)", "chest is in area 2, so the area after it cannot vary" },
        { "VIS (twin)", "2 objects are called twin, 3 and 4" },
        { "VIS (rat)", "in areas 2 and 255" },
        { "SOUND ('')", "No sound is called ''" },
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Playing *playing = playing_new(THREE_AREAS, "WAIT");
        string_replace(&playing->world.areas.items[0].conditions.items[0].fcl, cases[i][0]);
        GameProblem problem;
        assert_null(game_new(&playing->world, playing_font(), NULL, &problem));
        assert_contains(problem.error.message, cases[i][1]);
        playing_free(playing);
    }
}

TEST(distance_is_to_the_nearest_part_and_great_from_another_area)
{
    Playing *playing =
        PLAYING(ONE_AREA OBJECTS WALL_AHEAD(2, "name: Wall"),
                CUBOID(3, "4300,0,4400", "64,64,64", "") SHAPE(4, group, "members: [2, 5]"),
                CUBOID(5, "3900,0,3900", "40,20,200", ""), "- id: 2\n" OBJECTS BOX(2, "name: Far"),
                EVERY_FRAME("LET V30 = DISTANCE (wall) LET V31 = DISTANCE (3) "
                            "LET V32 = DISTANCE (4) LET V33 = DISTANCE (far) "
                            "LET V2 = 4100 LET V34 = DISTANCE (wall)"));
    playing_run(playing, "1 end");
    assert_memory_equal(game_variables(playing->game) + 30, ((int32_t[]){ 500, 500, 60, INT16_MAX, 400 }),
                        sizeof(int32_t[5]));
    playing_free(playing);
}

TEST(a_die_is_fair)
{
    Playing *playing =
        PLAYING(ONE_AREA, EVERY_FRAME("LOOP (6000) LET V40 = RANDOM (6) "
                                      "IF V40 = 0 THEN ADD (1,V30) ENDIF "
                                      "IF V40 = 5 THEN ADD (1,V31) ENDIF "
                                      "IF V40 < 0 OR V40 > 5 THEN ADD (1,V32) ENDIF "
                                      "ADD (RANDOM (1) + RANDOM (0) + RANDOM (-9),V32) AGAIN"));
    playing_run(playing, "1 end");
    assert_in_range(playing_variable(playing, 30), 900, 1100);
    assert_in_range(playing_variable(playing, 31), 900, 1100);
    assert_int_equal(playing_variable(playing, 32), 0);
    playing_free(playing);
}

static Playing *dice(void)
{
    return PLAYING(ONE_AREA, EVERY_FRAME("LET V30 = RANDOM (1000000)"));
}

TEST(the_seed_decides_the_rolls_and_is_kept_in_recordings)
{
    assert_int_equal(variable_after(dice(), "3 end", 30), variable_after(dice(), "seed 0\n3 end", 30));
    assert_int_not_equal(variable_after(dice(), "seed 1\n3 end", 30), variable_after(dice(), "3 end", 30));
    static const char text[] = "# vrstudio input\nseed 4294967295\n3 end\n", bad[] = "seed 4294967296";
    Recording recording;
    Error err;
    assert_ok(recording_read(text, strlen(text), &recording, &err), &err);
    Text written = { 0 };
    recording_write(&recording, &written);
    assert_string_equal(written.items, text);
    ARRAY_FREE(&written);
    recording_free(&recording);
    assert_false(recording_read(bad, strlen(bad), &recording, &err));
    assert_contains(err.message, "a seed from 0 to 4294967295");
}

TEST(a_saved_position_goes_on_with_the_same_rolls)
{
    Playing *first = dice(), *second = dice();
    playing_run(first, "seed 77\n2 end");
    Bytes position = { 0 };
    game_save(first->game, &position);
    Error err;
    assert_ok(game_load(second->game, position.items, (size_t)position.count, &err), &err);
    game_frame(second->game, &(GameInput){ 0 });
    assert_int_equal(playing_variable(second, 30), variable_after(dice(), "seed 77\n3 end", 30));
    ARRAY_FREE(&position);
    playing_free(first);
    playing_free(second);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_expressions_have_the_values_that_plain_arithmetic_gives),
        cmocka_unit_test(dividing_by_zero_gives_zero_and_a_report_at_the_place),
        cmocka_unit_test(let_sets_the_flag_and_not_turns_any_test_round),
        cmocka_unit_test(a_name_is_sought_in_the_scripts_area_then_the_world_then_among_variables),
        cmocka_unit_test(a_name_for_nothing_or_for_several_things_stops_the_game_from_starting),
        cmocka_unit_test(distance_is_to_the_nearest_part_and_great_from_another_area),
        cmocka_unit_test(a_die_is_fair),
        cmocka_unit_test(the_seed_decides_the_rolls_and_is_kept_in_recordings),
        cmocka_unit_test(a_saved_position_goes_on_with_the_same_rolls),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
