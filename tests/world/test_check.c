#include "support/files.h"
#include "vrstudio/world/check.h"
#include "vrstudio/world/references.h"

#include <string.h>

#define BOX "type: cuboid, pos: [0, 0, 0], size: [64, 64, 64]"

static const char *const castle = "vrstudio: 1\n"
                                  "instruments: [{type: number, variable: 31}]\n"
                                  "variables: [{id: 32, name: Gold}]\n"
                                  "conditions: [{fcl: 'VIS (3) ADDVAR (1,V30)'}]\n"
                                  "areas:\n"
                                  "  - id: 1\n"
                                  "    globals: [7]\n"
                                  "    entrances: [{id: 1, pos: [500, 0, 500]}]\n"
                                  "    animators: [{id: 1, fcl: INCLUDE (2)}]\n"
                                  "    objects:\n"
                                  "      - {id: 1, " BOX ", fcl: 'INVIS (7) GOTO (1,2)'}\n"
                                  "      - {id: 2, " BOX ", moveable: true, name: Door}\n"
                                  "      - {id: 5, type: group, members: [1, 2]}\n"
                                  "  - id: 2\n"
                                  "    entrances: [{id: 1, pos: [500, 0, 500]}]\n"
                                  "    objects: [{id: 3, " BOX ", fcl: 'VIS (2,1)'}]\n"
                                  "  - id: 255\n"
                                  "    objects: [{id: 7, " BOX ", fcl: INVIS (7) VIS (3)}]\n";

static const RecordRef object = { RECORD_OBJECT, 1, 1 };
static const RecordRef animator = { RECORD_ANIMATOR, 1, 0 };
static const RecordRef general = { RECORD_GENERAL_CONDITION, 0, 0 };

/* Checks the problems' descriptions, one to a line, and frees them. */
static void assert_problems(const World *world, Problems *problems, const char *expected)
{
    Text text = { 0 };
    ARRAY_EACH (const Problem, problem, problems) {
        problem_describe(world, problem, &text);
        text_print(&text, "\n");
    }
    assert_string_equal(string_or_empty(text.items), expected);
    ARRAY_FREE(&text);
    problems_free(problems);
}

TEST(a_sound_world_has_no_problems)
{
    World world = world_from_text(castle);
    Problems problems = { 0 };
    check_design(&world, &problems);
    check_layout(&world, &problems);
    assert_problems(&world, &problems, "");
    world_free(&world);
}

TEST(a_script_that_would_miss_the_members_of_an_inner_group_gets_a_warning)
{
    World world = world_from_text("vrstudio: 1\nareas:\n- id: 1\n  entrances: [{id: 1, pos: [500, 0, 500]}]\n"
                                  "  conditions: [{fcl: VIS (2) VIS (3) VIS (4)}]\n"
                                  "  objects:\n  - {id: 1, " BOX "}\n"
                                  "  - {id: 2, type: group, members: [1]}\n"
                                  "  - {id: 3, type: group, members: [2]}\n"
                                  "  - {id: 4, type: group, members: [2, 1]}\n");
    Problems problems = { 0 };
    check_design(&world, &problems);
    assert_int_equal(problems.count, 1);
    assert_contains(problems.items[0].text, "the group in group 3");
    problems_free(&problems);
    world_free(&world);
}

TEST(each_doubtful_script_gets_one_warning_at_its_cause)
{
    const struct {
        RecordRef ref;
        const char *text;
        int column;
        const char *warning;
    } cases[] = {
        { object, "VIS (41)", 6, "Area 1 has no object 41" },
        { object, "VIS (2,2)", 6, "Area 2 has no object 2" },
        { object, "VIS (2,9)", 8, "There is no area 9" },
        { object, "GOTO (4,2)", 7, "Area 2 has no entrance 4" },
        { object, "GOTO (1,2) VIS (2)", 17, "Area 2 has no object 2" },
        { object, "STARTANIM (2)", 12, "Area 1 has no animator 2" },
        { object, "UPDATEI (2)", 10, "There is no instrument 2" },
        { object, "SOUND (32)", 8, "There is no sound 32" },
        { object, "IF SHOT? THEN IF SHOT? THEN ENDIF", 1, "This IF has no ENDIF" },
        { object, "IF SHOT? WAIT ENDIF", 1, "This IF has no THEN, so it skips nothing" },
        { object, "WAIT ENDIF", 6, "This ENDIF has no IF" },
        { object, "WAIT ELSE", 6, "This ELSE has no IF" },
        { object, "LOOP (100000) AGAIN", 7, "100000 is too large for LOOP, and wraps round" },
        { animator, "VELOCITY (0,40000,0)", 13, "40000 is too large for VELOCITY, and wraps round" },
        { object, "PRINT (\"A\\nB\",1)", 8, "\\n prints an n; a new line is \\N" },
        { object, "LOOP (2)", 1, "This LOOP has no AGAIN" },
        { object, "AGAIN", 1, "This AGAIN has no LOOP" },
        { object, "MOVE (1,0,0)", 1, "MOVE works only in an animator" },
        { object, "SETVAR (V30,1)", 13, "Nothing is stored: a variable such as V30 goes here" },
        { object, "OPCODE (200)", 1, "Opcode 200 is unknown, so the script stops here" },
        { general, "IF SHOT? THEN ENDIF", 4, "SHOT? works only in an object's condition" },
        { general, "VIS (41)", 6, "No area has an object 41" },
        { animator, "INCLUDE (1)", 10, "Object 1 is not moveable; set Animated in its attributes" },
        { animator, "INCLUDE (5)", 10, "Group 5 has a member that is not moveable" },
    };
    World world = world_from_text(castle);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Problems problems = { 0 };
        check_script(&world, cases[i].ref, cases[i].text, &problems);
        require(problems.count > 0);
        assert_string_equal(problems.items[0].text, cases[i].warning);
        assert_int_equal(problems.items[0].span.column, cases[i].column);
        assert_true(problems.count == 1 && !problems_first_error(&problems));
        problems_free(&problems);
    }
    world_free(&world);
}

TEST(points_that_were_typed_as_places_in_the_area_draw_a_warning)
{
    World world = world_from_text(
        "vrstudio: 1\nareas:\n- id: 1\n  entrances: [{id: 1, pos: [0, 0, 0]}]\n  objects:\n"
        "  - {id: 1, type: line, pos: [90, 0, 0], size: [9, 0, 0], points: [[0, 0, 0], [9, 0, 0]]}\n"
        "  - {id: 2, type: line, pos: [90, 0, 0], size: [9, 0, 0], points: [[90, 0, 0], [99, 0, 0]]}\n");
    Problems problems = { 0 };
    check_design(&world, &problems);
    assert_problems(
        &world, &problems,
        "area 1, line 2: A point lies outside its box; points count from its position, up to its size\n");
    world_free(&world);
}

TEST(good_habits_draw_no_warning)
{
    World world = world_from_text(castle);
    Problems problems = { 0 };
    check_script(&world, object,
                 "IF ANDV (V30,4) THEN GOTO (1,2) VIS (3) ELSE VIS (2) ENDIF VIS (2,0) VIS (V30) VIS (3,V30) "
                 "SETVAR (100000,V30) IF VAR>? (V30,100000) THEN DELAY (65535) PRINT (\"\\N\\\\n\",1) ENDIF "
                 "VIS (7) VIS (7,255) SYNCSND (-1) LOOP (0) IF SHOT? THEN ELSE WAIT AGAIN ENDIF",
                 &problems);
    assert_problems(&world, &problems, "");
    world_free(&world);
}

TEST(an_error_comes_first_and_marks_its_word)
{
    World world = world_from_text(castle);
    Problems problems = { 0 };
    check_script(&world, object, "IF SHOT? THEN VIS (41)\nENDIFF", &problems);
    require(problems_first_error(&problems) == problems.items && problems.items);
    assert_true(problems.items[0].span.offset == 23 && problems.items[0].span.length == 6);
    assert_problems(
        &world, &problems,
        "area 1, cuboid 2 (Door), line 2, column 1: ENDIFF is not a command; did you mean \"ENDIF\"?\n"
        "area 1, cuboid 2 (Door), line 1, column 20: Area 1 has no object 41\n");
    world_free(&world);
}

TEST(defaults_groups_and_globals_are_checked)
{
    World world = world_from_text(castle);
    world.start_entrance = 4;
    world.initial_condition = 2;
    world.areas.items[0].objects.items[2].members.items[0] = 9;
    ARRAY_PUSH(&world.areas.items[1].globals, 8);
    Problems problems = { 0 };
    check_design(&world, &problems);
    assert_problems(&world, &problems,
                    "defaults: Area 1 has no entrance 4 to start from\n"
                    "defaults: There is no general condition 2 to be the initial one\n"
                    "area 1, group 5: Area 1 has no object 9 to be a member\n"
                    "area 2: Area 255 has no object 8 to show as a global\n");
    world.start_area = 6;
    check_design(&world, &problems);
    assert_string_equal(problems.items[0].text, "There is no area 6 to start from");
    problems_free(&problems);
    world_free(&world);
}

TEST(layout_finds_areas_with_no_way_in_and_buried_entrances)
{
    World world = world_from_text(castle);
    Object *first = &world.areas.items[0].objects.items[0];
    string_replace(&first->fcl, "VIS (3,2)");
    first->size = vec3(1000, 1000, 1000);
    Problems problems = { 0 };
    check_layout(&world, &problems);
    assert_problems(
        &world, &problems,
        "area 2: No GOTO leads to this area\narea 1, entrance 1: This entrance is inside cuboid 1\n");
    string_replace(&first->fcl, "GOTO (1,V30)");
    first->invisible = true;
    check_layout(&world, &problems);
    assert_problems(&world, &problems, "");
    world_free(&world);
}

static void assert_referrers(const World *world, Referent referent, const char *expected)
{
    References references = references_to(world, referent);
    Text text = { 0 };
    references_describe(world, &references, &text);
    assert_string_equal(string_or_empty(text.items), expected);
    ARRAY_FREE(&text);
    ARRAY_FREE(&references);
}

TEST(references_come_from_scripts_groups_globals_instruments_and_defaults)
{
    World world = world_from_text(castle);
    assert_referrers(&world, (Referent){ RECORD_OBJECT, 1, 2 },
                     "area 1, group 5; area 1, animator 1; area 2, cuboid 3");
    assert_referrers(&world, (Referent){ RECORD_OBJECT, 255, 7 },
                     "area 1; area 1, cuboid 1; area 255, cuboid 7");
    assert_referrers(&world, (Referent){ RECORD_OBJECT, 2, 3 }, "general condition 1; area 255, cuboid 7");
    assert_referrers(&world, (Referent){ RECORD_OBJECT, 2, 2 }, "");
    assert_referrers(&world, (Referent){ RECORD_AREA, 0, 1 }, "the defaults; area 2, cuboid 3");
    assert_referrers(&world, (Referent){ RECORD_ENTRANCE, 2, 1 }, "area 1, cuboid 1");
    assert_referrers(&world, (Referent){ RECORD_VARIABLE, 0, 31 }, "instrument 1");
    world_free(&world);
}

TEST(a_free_number_is_one_that_nothing_has_or_names)
{
    World world = world_from_text(castle);
    assert_int_equal(references_free_number(&world, RECORD_OBJECT, 1), 4);
    assert_int_equal(references_free_number(&world, RECORD_OBJECT, 2), 1);
    assert_int_equal(references_free_number(&world, RECORD_AREA, 0), 3);
    assert_int_equal(references_free_number(&world, RECORD_VARIABLE, 0), 33);
    string_replace(&world.areas.items[0].objects.items[1].fcl,
                   "BROKEN VIS (004) STARTANIM (2) GETXPOS (33,1)");
    assert_int_equal(references_free_number(&world, RECORD_ANIMATOR, 1), 3);
    assert_int_equal(references_free_number(&world, RECORD_VARIABLE, 0), 34);
    Numbers numbers = references_free_numbers(&world, RECORD_OBJECT, 1, 2, NULL);
    assert_memory_equal(numbers.items, ((int32_t[]){ 6, 8 }), sizeof(int32_t[2]));
    ARRAY_FREE(&numbers);
    world_free(&world);
}

TEST(several_free_numbers_avoid_one_that_only_a_script_has)
{
    static const struct {
        const char *script;
        RecordKind kind;
        int32_t free[2];
    } cases[] = {
        { "SOUND (3) LET V30 = 99999999", RECORD_OBJECT, { 2, 3 } },
        { "LET V30 = 99999999 VIS (003)", RECORD_OBJECT, { 2, 4 } },
        { "GETXPOS (287,1)", RECORD_VARIABLE, { 30, 32 } },
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        World world = world_from_text("vrstudio: 2\nareas: [{id: 1, objects: [{id: 1, type: group}]}]\n");
        string_replace(&world.areas.items->objects.items->fcl, cases[i].script);
        Numbers numbers = references_free_numbers(&world, cases[i].kind, 1, 2, NULL);
        assert_memory_equal(numbers.items, cases[i].free, sizeof cases[i].free);
        ARRAY_FREE(&numbers);
        world_free(&world);
    }
}

TEST(the_slot_of_the_footstep_sound_is_in_use)
{
    World world = world_new();
    assert_int_equal(references_free_number(&world, RECORD_SOUND, 0), FIRST_FREE_SOUND);
    world.footstep = FIRST_FREE_SOUND;
    assert_int_equal(references_free_number(&world, RECORD_SOUND, 0), FIRST_FREE_SOUND + 1);
    assert_referrers(&world, (Referent){ RECORD_SOUND, 0, FIRST_FREE_SOUND }, "the defaults");
    world_free(&world);
}

TEST(every_mistake_of_a_script_is_told_once)
{
    World world = world_from_text(castle);
    Problems problems = { 0 };
    const char *script = "SUOND (1)\nopen the door\nVSI (2) SETVAR (1 2,\nV30) PRINT (HELLO THERE,1)\nWAIT";
    check_script(&world, (RecordRef){ RECORD_GENERAL_CONDITION, 0, 0 }, script, &problems);
    static const int places[][2] = { { 1, 1 }, { 2, 1 }, { 3, 1 }, { 3, 19 }, { 4, 13 } };
    assert_int_equal(problems.count, COUNT_OF(places));
    for (int i = 0; i < problems.count; i++) {
        assert_int_equal(problems.items[i].severity, PROBLEM_ERROR);
        assert_int_equal(problems.items[i].span.line, places[i][0]);
        assert_int_equal(problems.items[i].span.column, places[i][1]);
    }
    problems_free(&problems);
    world_free(&world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sound_world_has_no_problems),
        cmocka_unit_test(a_script_that_would_miss_the_members_of_an_inner_group_gets_a_warning),
        cmocka_unit_test(each_doubtful_script_gets_one_warning_at_its_cause),
        cmocka_unit_test(points_that_were_typed_as_places_in_the_area_draw_a_warning),
        cmocka_unit_test(good_habits_draw_no_warning),
        cmocka_unit_test(an_error_comes_first_and_marks_its_word),
        cmocka_unit_test(defaults_groups_and_globals_are_checked),
        cmocka_unit_test(layout_finds_areas_with_no_way_in_and_buried_entrances),
        cmocka_unit_test(references_come_from_scripts_groups_globals_instruments_and_defaults),
        cmocka_unit_test(a_free_number_is_one_that_nothing_has_or_names),
        cmocka_unit_test(several_free_numbers_avoid_one_that_only_a_script_has),
        cmocka_unit_test(the_slot_of_the_footstep_sound_is_in_use),
        cmocka_unit_test(every_mistake_of_a_script_is_told_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
