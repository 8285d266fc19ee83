/* Procedures and the conditions of groups, as a designer makes, copies and takes them apart. */
#include "support/editor_driver.h"
#include "support/game_driver.h"
#include "vrstudio/world/check.h"
#include "vrstudio/world/pieces.h"
#include "vrstudio/world/references.h"

#define BLOCK(id, rest) CUBOID(id, "3900,0,5000", "512,512,512", rest)
#define BELL_WORLD                                                                                          \
    "vrstudio: 2\nvariables: [{id: 30, name: Rings}]\nprocedures:\n"                                        \
    "- {id: 1, name: Ring, fcl: CALL (count) CALL (chime)}\n- {id: 2, name: Unused, fcl: NOP}\n"            \
    "- {id: 3, name: Count, fcl: LET rings = rings + 1}\n- {id: 4, name: Chime, fcl: SOUND (4)}\n" ONE_AREA \
        OBJECTS BLOCK(2, FCL("NOP")) BLOCK(3, "") SHAPE(4, group, "members: [3]")                           \
            SHAPE(5, group, "name: Bell, members: [2, 4], " FCL("IF SHOT? THEN CALL (ring) ENDIF"))

enum { BELL = 5 };

static void assert_sound(const World *world)
{
    Problems problems = { 0 };
    check_design(world, &problems);
    if (problems.count)
        fail_msg("%s", problems.items[0].text);
}

static const char *procedure_named(const World *world, const char *name)
{
    ARRAY_EACH (const Procedure, procedure, &world->procedures)
        if (string_same(procedure->name, name))
            return procedure->fcl;
    return "";
}

static const Object *newest(const World *world)
{
    return &world->areas.items->objects.items[world->areas.items->objects.count - 1];
}

static void load(World *world, const World *piece, Problems *loose_ends)
{
    Edit edit = edit_begin(world);
    Error err;
    assert_ok(piece_insert(&edit, piece, (Placing){ 1, .foreign = true }, NULL, &err) &&
                  edit_commit(&edit, &err),
              &err);
    edit_free(&edit);
    *loose_ends = piece_dangling(world, (Placing){ 1, .foreign = true }, piece, true);
}

TEST(a_procedure_is_made_named_called_from_a_group_renamed_and_deleted)
{
    Driver *driver =
        driver_new("vrstudio: 2\n" ONE_AREA OBJECTS BLOCK(2, "") SHAPE(5, group, "members: [2]"));
    choose_menu(driver, "GENERAL", "Procedures");
    click(driver, "NEW");
    fill_field(driver, "Name", "Go away\n");
    type_text(driver, "DESTROY (SELF)");
    press_key(driver, KEY_SHIFT | KEY_ENTER);
    assert_string_equal(procedure_named(driver->world, "Go away"), "DESTROY (SELF)");

    select_object(&driver->editor->document, BELL);
    press_key(driver, KEY_F4);
    type_text(driver, "CALL (go_away)");
    press_key(driver, KEY_SHIFT | KEY_ENTER);
    assert_sound(driver->world);
    References users = references_to(driver->world, (Referent){ RECORD_PROCEDURE, 0, 1 });
    assert_int_equal(users.count, 1);
    ARRAY_FREE(&users);

    choose_menu(driver, "GENERAL", "Procedures");
    look_at_screen(driver, "procedures");
    click(driver, "NAME");
    fill_field(driver, "Name", "Vanish\n");
    assert_true(string_same(object_numbered(driver, BELL)->fcl, "CALL (Vanish)"));
    click(driver, "DELETE");
    assert_contains(open_message(driver), "group 5");
    press_key(driver, KEY_ENTER);
    assert_int_equal(driver->world->procedures.count, 0);
    driver_free(driver);
}

TEST(a_copy_in_the_same_world_keeps_its_condition_and_shares_the_procedures)
{
    Driver *driver = driver_new(BELL_WORLD);
    select_object(&driver->editor->document, BELL);
    press_key(driver, KEY_CTRL | 'D');
    press_key(driver, KEY_CTRL | 'C');
    press_key(driver, KEY_CTRL | 'V');
    press_key(driver, KEY_ENTER);
    assert_int_equal(driver->world->areas.items->objects.count, 12);
    assert_string_equal(newest(driver->world)->fcl, object_numbered(driver, BELL)->fcl);
    assert_int_equal(driver->world->procedures.count, 4);
    assert_sound(driver->world);
    driver_free(driver);
}

TEST(a_piece_brings_the_procedures_that_it_needs_and_each_load_counts_by_itself)
{
    World home = world_from_text(BELL_WORLD);
    World piece = piece_extract(&home, 1, &(Numbers){ &(int32_t){ BELL }, 1, 1 });
    assert_true(piece.procedures.count == 3 && piece.variables.count == 1);
    Playing *playing = PLAYING("procedures: [{id: 1, name: Other, fcl: LET V99 = 1}]\n", ONE_AREA);
    World world;
    record_copy(&world_record, &world, &playing->world);
    playing_free(playing);
    Problems loose_ends;
    for (int loads = 0; loads < 2; loads++) {
        load(&world, &piece, &loose_ends);
        assert_int_equal(loose_ends.count, 0);
    }
    assert_sound(&world);
    assert_int_equal(world.procedures.count, 1 + 3 + 2); /* one Chime serves both */

    playing = playing_of(world);
    assert_contains(playing_run(playing, "2 left 160 100\n5 end"), "sound=4");
    assert_int_equal(playing_variable(playing, 30), 0);
    assert_int_equal(playing_variable(playing, 31), 1); /* the later of two in one place is the one shot */
    playing_free(playing);
    world_free(&piece);
    world_free(&home);
}

TEST(what_a_procedure_names_and_a_piece_lacks_is_reported)
{
    World home = world_from_text(
        "vrstudio: 2\nprocedures: [{id: 1, name: Open, fcl: INVIS (gate)}]\n" ONE_AREA OBJECTS BLOCK(
            2, "name: Gate") BLOCK(5, FCL("CALL (open)")));
    World piece = piece_extract(&home, 1, &(Numbers){ &(int32_t){ BELL }, 1, 1 });
    World world = world_from_text(BARE_WORLD);
    Problems loose_ends;
    load(&world, &piece, &loose_ends);
    require(loose_ends.count == 1);
    assert_int_equal(loose_ends.items[0].ref.kind, RECORD_PROCEDURE);
    assert_contains(loose_ends.items[0].text, "gate");
    problems_free(&loose_ends);
    world_free(&world);
    world_free(&piece);
    world_free(&home);
}

TEST(ungroup_hands_the_condition_to_the_members_and_undo_takes_it_back)
{
    Driver *driver = driver_new(BELL_WORLD);
    char *before = saved_text(driver);
    select_object(&driver->editor->document, BELL);
    choose_menu(driver, "OBJECT", "Edit group");
    click(driver, "UNGROUP");
    assert_contains(open_message(driver), "Each member will get a copy");
    press_key(driver, KEY_ENTER);
    assert_string_equal(object_numbered(driver, 2)->fcl, "NOP\n\nIF SHOT? THEN CALL (ring) ENDIF");
    assert_string_equal(object_numbered(driver, 4)->fcl, "IF SHOT? THEN CALL (ring) ENDIF");
    assert_null(object_numbered(driver, 3)->fcl);
    press_key(driver, KEY_CTRL | 'Z');
    char *after = saved_text(driver);
    assert_string_equal(before, after);
    free(before);
    free(after);
    driver_free(driver);
}

TEST(a_hollowed_object_that_speaks_of_itself_still_means_the_whole)
{
    Driver *driver = driver_new("vrstudio: 2\n" ONE_AREA OBJECTS BLOCK(2, FCL("INVIS (SELF)")));
    select_object(&driver->editor->document, 2);
    press_key(driver, 'O');
    press_key(driver, KEY_ENTER);
    assert_string_equal(object_numbered(driver, 2)->fcl, "INVIS (SELF)");
    assert_null(newest(driver->world)->fcl);
    driver_free(driver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_procedure_is_made_named_called_from_a_group_renamed_and_deleted),
        cmocka_unit_test(a_copy_in_the_same_world_keeps_its_condition_and_shares_the_procedures),
        cmocka_unit_test(a_piece_brings_the_procedures_that_it_needs_and_each_load_counts_by_itself),
        cmocka_unit_test(what_a_procedure_names_and_a_piece_lacks_is_reported),
        cmocka_unit_test(ungroup_hands_the_condition_to_the_members_and_undo_takes_it_back),
        cmocka_unit_test(a_hollowed_object_that_speaks_of_itself_still_means_the_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
