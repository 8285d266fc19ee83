/* Names in scripts, through renaming, copying and typing. */
#include "support/files.h"
#include "vrstudio/world/names.h"
#include "vrstudio/world/pieces.h"
#include "vrstudio/world/scripts.h"

#include <string.h>

#define BOX "type: cuboid, pos: [64, 0, 128], size: [64, 64, 64], moveable: true"
#define DOOR_SCRIPT "TOG (door) STARTANIM (swing,yard) LET opened=opened+1 VIS (lamp) ; door"

static const char *const town =
    "vrstudio: 2\n"
    "instruments: [{type: text, rect: [8, 8, 80, 8], name: Sign}]\n"
    "variables: [{id: 30, name: Opened}, {id: 31, name: Old coins}, {id: 32, name: target}]\n"
    "conditions: [{fcl: 'IF''old coins''>DISTANCE (lamp) THEN INVIS (target) ENDIF'}]\n"
    "areas:\n"
    "  - id: 1\n"
    "    name: Yard\n"
    "    entrances: [{id: 1, pos: [4000, 0, 4000]}]\n"
    "    objects:\n"
    "      - {id: 1, name: Lamp, " BOX "}\n"
    "      - {id: 2, name: Door, " BOX ", fcl: '" DOOR_SCRIPT "'}\n"
    "      - {id: 3, name: Stone, " BOX ", fcl: GOTO (stairs)}\n"
    "    tracks: [{id: 1, name: Rail, points: [[0, 0, 0]]}]\n"
    "    animators:\n"
    "      - {id: 1, name: Swing, fcl: 'INCLUDE (door) FOLLOW (rail) PRINT (\"\",sign) MOVETO "
    "(V40+10-1,0,-V40)'}\n"
    "  - id: 2\n"
    "    name: Cellar\n"
    "    entrances: [{id: 4, name: Stairs, pos: [4000, 0, 4000]}]\n"
    "    objects: [{id: 1, " BOX ", fcl: INVIS (door)}]\n";

static const char *script_of(const World *world, RecordKind kind, int32_t area, int32_t number)
{
    return script_text(world, ref_find(world, kind, area, number));
}

static void assert_no_errors(const World *world)
{
    Problems problems = { 0 };
    check_design(world, &problems);
    if (problems_first_error(&problems))
        fail_msg("%s", problems_first_error(&problems)->text);
    problems_free(&problems);
}

TEST(renaming_rewrites_every_script_and_is_undone_with_them)
{
    World world = world_from_text(town), before = world_from_text(town);
    Edit edit = edit_begin(&world);
    string_fit(((Object *)edit_change(&edit, (RecordRef){ RECORD_OBJECT, 1, 1 }))->name, NAME_SIZE,
               "Bob's #1");
    string_fit(((Variable *)edit_change(&edit, (RecordRef){ RECORD_VARIABLE, 0, 1 }))->name, NAME_SIZE,
               "Gold");
    string_fit(((Area *)edit_change(&edit, (RecordRef){ RECORD_AREA, 0, 0 }))->name, NAME_SIZE, "Start");
    edit_remove(&edit, (RecordRef){ RECORD_OBJECT, 1, 2 });
    Error err;
    assert_ok(scripts_commit(&edit, &err), &err);
    assert_string_equal(script_of(&world, RECORD_OBJECT, 1, 2),
                        "TOG ('Bob''s #1') STARTANIM (swing,'Start') LET opened=opened+1 VIS (lamp) ; door");
    assert_string_equal(world.conditions.items->fcl, "IF Gold>DISTANCE (lamp) THEN INVIS (target) ENDIF");
    assert_no_errors(&world);
    edit_undo(&edit);
    assert_true(record_equal(&world_record, &world, &before));
    edit_free(&edit);
    world_free(&before);
    world_free(&world);
}

static void rename_to(World *world, Referent referent, const char *name, const char *refusal)
{
    Edit edit = edit_begin(world);
    void *record = edit_change(&edit, ref_find(world, referent.kind, referent.area, referent.number));
    string_fit(field_member(field_find(ref_type(referent.kind), "name"), record), NAME_SIZE, name);
    Error err = { 0 };
    assert_int_equal(scripts_commit(&edit, &err), !refusal);
    assert_contains(err.message, string_or_empty(refusal));
    assert_no_errors(world);
    edit_free(&edit);
}

TEST(any_kind_of_record_can_be_renamed_or_lose_its_name)
{
    World world = world_from_text(town);
    rename_to(&world, (Referent){ RECORD_TRACK, 1, 1 }, "\u041F\u0443\u0442\u044C 1", NULL);
    rename_to(&world, (Referent){ RECORD_INSTRUMENT, 0, 1 }, "V2", NULL);
    rename_to(&world, (Referent){ RECORD_ANIMATOR, 1, 1 }, "", NULL);
    rename_to(&world, (Referent){ RECORD_OBJECT, 1, 2 }, "", NULL);
    rename_to(&world, (Referent){ RECORD_ENTRANCE, 2, 4 }, "", NULL);
    Edit edit = edit_begin(&world);
    edit_remove(&edit, (RecordRef){ RECORD_VARIABLE, 0, 0 });
    require(scripts_commit(&edit, NULL));
    edit_free(&edit);
    assert_contains(script_of(&world, RECORD_ANIMATOR, 1, 1),
                    "INCLUDE (2) FOLLOW (\u041F\u0443\u0442\u044C_1) PRINT (\"\",'V2')");
    assert_contains(script_of(&world, RECORD_OBJECT, 1, 2), "TOG (2) STARTANIM (1,yard) LET V30=V30+1");
    assert_string_equal(script_of(&world, RECORD_OBJECT, 1, 3), "GOTO (4,Cellar)");
    assert_string_equal(script_of(&world, RECORD_OBJECT, 2, 1), "INVIS (2,Yard)");
    world_free(&world);
}

TEST(a_name_that_a_script_would_mistake_is_refused)
{
    World world = world_from_text(town), before = world_from_text(town);
    rename_to(&world, (Referent){ RECORD_OBJECT, 1, 3 }, "DOOR", "line 1 of area 1, cuboid 2 (Door)");
    rename_to(&world, (Referent){ RECORD_OBJECT, 1, 2 }, "Stone", "\"Stone\"");
    rename_to(&world, (Referent){ RECORD_OBJECT, 2, 1 }, "door", "line 1 of area 2, cuboid 1");
    rename_to(&world, (Referent){ RECORD_OBJECT, 1, 3 }, "Target", "\"target\"");
    rename_to(&world, (Referent){ RECORD_VARIABLE, 0, 32 }, "old_coins", "could mean two things");
    assert_true(record_equal(&world_record, &world, &before));
    rename_to(&world, (Referent){ RECORD_OBJECT, 2, 1 }, "Stone", NULL); /* which no script names */
    rename_to(&world, (Referent){ RECORD_VARIABLE, 0, 31 }, "Door", NULL);
    world_free(&before);
    world_free(&world);
}

static World take(const World *world, int32_t id)
{
    return piece_extract(world, 1, &(Numbers){ &id, 1, 1 });
}

static void put(World *world, const World *piece, Placing placing)
{
    Edit edit = edit_begin(world);
    Error err;
    assert_ok(piece_insert(&edit, piece, placing, NULL, &err) && scripts_commit(&edit, &err), &err);
    edit_free(&edit);
}

TEST(a_copied_door_opens_itself_under_a_name_of_its_own)
{
    World world = world_from_text(town);
    World piece = take(&world, 2);
    put(&world, &piece, (Placing){ 1, vec3(100, 0, 200), false });
    rename_to(&world, (Referent){ RECORD_VARIABLE, 0, 30 }, "Uses", NULL);
    put(&world, &piece, (Placing){ 1, vec3(0, 0, 0), false });
    assert_string_equal(script_of(&world, RECORD_OBJECT, 1, 4),
                        "TOG (Door_4) STARTANIM (Swing_2,yard) LET Uses=Uses+1 VIS (lamp) ; door");
    assert_string_equal(script_of(&world, RECORD_OBJECT, 1, 5),
                        "TOG (Door_5) STARTANIM (Swing_3,yard) LET Uses=Uses+1 VIS (lamp) ; door");
    assert_string_equal(script_of(&world, RECORD_ANIMATOR, 1, 2),
                        "INCLUDE (Door_4) FOLLOW (Rail_2) PRINT (\"\",sign) MOVETO (V40+110-1,0,-V40)");
    assert_string_equal(script_of(&world, RECORD_OBJECT, 2, 1), "INVIS (door)");
    assert_no_errors(&world);
    world_free(&piece);
    world_free(&world);
}

TEST(a_door_keeps_its_name_in_another_area_and_old_scripts_say_which_they_mean)
{
    World world = world_from_text(town);
    World piece = take(&world, 2);
    put(&world, &piece, (Placing){ 2, vec3(0, 0, 0), true });
    assert_string_equal(script_of(&world, RECORD_OBJECT, 2, 2),
                        "TOG (door) STARTANIM (swing,Cellar) LET Opened_33=Opened_33+1 VIS (lamp) ; door");
    assert_string_equal(script_of(&world, RECORD_OBJECT, 2, 1), "INVIS (door,Yard)");
    assert_string_equal(script_of(&world, RECORD_OBJECT, 1, 2), DOOR_SCRIPT);
    assert_no_errors(&world);
    world_free(&piece);

    piece = take(&world, 1); /* DISTANCE cannot say which area */
    put(&world, &piece, (Placing){ 2, vec3(0, 0, 0), true });
    assert_contains(world.conditions.items->fcl, "DISTANCE (lamp)");
    assert_string_equal(area_object(world_area(&world, 2), 3)->name, "Lamp 3");
    assert_no_errors(&world);
    world_free(&piece);
    world_free(&world);
}

TEST(in_another_world_a_piece_brings_what_it_names_and_tells_what_it_lacks)
{
    World world = world_from_text(town), other = world_from_text("vrstudio: 2\nareas: [{id: 7}]\n");
    World piece = take(&world, 2);
    put(&other, &piece, (Placing){ 7, vec3(0, 0, 0), true });
    assert_contains(script_of(&other, RECORD_OBJECT, 7, 1), "STARTANIM (swing,7) LET opened=opened+1");
    Problems problems = piece_dangling(&other, (Placing){ 7, .foreign = true }, &piece, true);
    require(problems.count == 1);
    assert_contains(problems.items->text, "No object is called lamp");
    problems_free(&problems);
    world_free(&piece);
    world_free(&other);
    world_free(&world);
}

TEST(uses_by_name_are_found)
{
    World world = world_from_text(town);
    References references = references_to(&world, (Referent){ RECORD_OBJECT, 1, 2 });
    assert_int_equal(references.count, 3);
    ARRAY_FREE(&references);
    references = references_to(&world, (Referent){ RECORD_VARIABLE, 0, 31 });
    assert_int_equal(references.count, 1);
    ARRAY_FREE(&references);
    Problems problems = { 0 };
    check_layout(&world, &problems); /* the cellar is reached by the name of its entrance */
    assert_int_equal(problems.count, 0);
    world_free(&world);
}

TEST(the_names_offered_are_those_that_the_operand_can_take)
{
    static const char *const cases[][3] = {
        { "VIS (", "", "Lamp,Door,Stone,Opened,Old coins,target," },
        { "GOTO (", "s", "Stairs," },
        { "VIS (2,", "c", "Cellar,Old coins," },
        { "WAIT\nIF ", "o", "Opened,Old coins," },
        { "LET V30 = 2 * MIN (1,", "old_", "Old coins," },
        { "IF DISTANCE (", "D", "Door," },
        { "WAIT ", "o", "" },
        { "VIS ( ; ", "o", "" },
        { "PRINT (\"", "o", "" },
    };
    World world = world_from_text(town);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        NameOffers offers = names_offer(&world, (RecordRef){ RECORD_OBJECT, 1, 0 }, cases[i][0],
                                        (int)strlen(cases[i][0]), cases[i][1]);
        Text all = { 0 };
        ARRAY_EACH (const NameOffer, offer, &offers)
            text_print(&all, "%s,", offer->name);
        assert_string_equal(string_or_empty(all.items), cases[i][2]);
        ARRAY_FREE(&all);
        ARRAY_FREE(&offers);
    }
    world_free(&world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(renaming_rewrites_every_script_and_is_undone_with_them),
        cmocka_unit_test(any_kind_of_record_can_be_renamed_or_lose_its_name),
        cmocka_unit_test(a_name_that_a_script_would_mistake_is_refused),
        cmocka_unit_test(a_copied_door_opens_itself_under_a_name_of_its_own),
        cmocka_unit_test(a_door_keeps_its_name_in_another_area_and_old_scripts_say_which_they_mean),
        cmocka_unit_test(in_another_world_a_piece_brings_what_it_names_and_tells_what_it_lacks),
        cmocka_unit_test(uses_by_name_are_found),
        cmocka_unit_test(the_names_offered_are_those_that_the_operand_can_take),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
