/* Cut and paste is a move that every reference follows, and a copy is whole in itself. */
#include "support/paste_rig.h"

TEST(what_is_pasted_where_it_was_cut_leaves_the_world_as_it_was)
{
    Driver *driver =
        driver_new(YARD GATE LEVER("INVIS (2) VIS (gate) STARTANIM (1)") BLOCK(5, "name: Gate post")
                       SHAPE(4, group, "members: [3, 2, 5]") SHAPE(6, instance, "of: 2, move: [0,0,512]")
                           TRACK "  animators: [{id: 1, fcl: 'INCLUDE (2) FOLLOW (1,9)'}, {id: 2, fcl: "
                                 "INCLUDE (2) INCLUDE (5)}]\n" CELLAR OBJECTS GATE);
    char *before = saved_text(driver);
    cut_object(driver, 2);
    assert_null(area_object(world_area(driver->world, 1), 2));
    paste_in(driver, 1);
    assert_saved_as(driver, before);
    driver_free(driver);
}

TEST(a_lever_still_opens_a_gate_that_has_gone_to_another_area_and_come_back)
{
    Driver *driver = driver_new(YARD GATE LEVER(
        "IF SHOT? THEN INVIS (2) ENDIF IF INVIS? (gate) THEN LET V30 = 1 ENDIF") CELLAR OBJECTS GATE);
    cut_object(driver, 2);
    paste_in(driver, 2);
    assert_string_equal(script_in(driver, RECORD_OBJECT, 1, 3),
                        "IF SHOT? THEN INVIS (1,2) ENDIF IF INVIS? (Gate_1) THEN LET V30 = 1 ENDIF");
    assert_int_equal(variable_after(playing_copy(driver), "2 left 160 100\n9 end", 30), 1);
    cut_object(driver, 1);
    paste_in(driver, 1);
    assert_contains(script_in(driver, RECORD_OBJECT, 1, 3), "INVIS (1,1)");
    assert_int_equal(variable_after(playing_copy(driver), "2 left 160 100\n9 end", 30), 1);
    driver_free(driver);
}

TEST(a_lever_that_is_moved_or_copied_to_another_area_still_means_its_gate)
{
    Driver *driver = driver_new(YARD GATE LEVER("INVIS (2) VIS (gate) GOTO (1) TOG (3)") CELLAR OBJECTS GATE);
    cut_object(driver, 3);
    paste_in(driver, 2);
    assert_string_equal(script_in(driver, RECORD_OBJECT, 2, 3),
                        "INVIS (2,1) VIS (gate,Yard) GOTO (1,1) TOG (3,2)");
    paste_in(driver, 2);
    assert_string_equal(selected_object(&driver->editor->document)->fcl,
                        "INVIS (2,1) VIS (gate,Yard) GOTO (1,1) TOG (1,2)");
    assert_int_equal(open_dialogs(driver), 0);
    driver_free(driver);
}

TEST(references_follow_though_the_number_and_name_are_taken_meanwhile)
{
    Driver *driver = driver_new(YARD GATE LEVER("INVIS (gate)"));
    cut_object(driver, 2);
    Edit edit = document_edit(&driver->editor->document);
    Object *newcomer = edit_add(&edit, RECORD_OBJECT, 1, object_numbered(driver, 3));
    newcomer->id = 2;
    string_fit(newcomer->name, sizeof newcomer->name, "Gate");
    string_replace(&newcomer->fcl, "TOG (gate) TOG (2)");
    assert_true(document_commit(&driver->editor->document, &edit, NULL));
    paste_in(driver, 1);
    assert_string_equal(script_in(driver, RECORD_OBJECT, 1, 3), "INVIS (Gate_1)");
    assert_string_equal(script_in(driver, RECORD_OBJECT, 1, 2), "TOG (gate) TOG (2)");
    driver_free(driver);
}

TEST(a_paste_is_a_move_only_while_the_cut_has_not_been_undone_or_pasted)
{
    Driver *driver = driver_new(YARD GATE LEVER("INVIS (2)") CELLAR);
    cut_object(driver, 2);
    paste_in(driver, 2);
    press_key(driver, KEY_CTRL | 'Z');
    assert_string_equal(script_in(driver, RECORD_OBJECT, 1, 3), "INVIS (2)");
    paste_in(driver, 2);
    assert_string_equal(script_in(driver, RECORD_OBJECT, 1, 3), "INVIS (2,2)");
    press_key(driver, KEY_CTRL | 'Z');
    press_key(driver, KEY_CTRL | 'Z');
    paste_in(driver, 2);
    assert_string_equal(script_in(driver, RECORD_OBJECT, 1, 3), "INVIS (2)");
    assert_non_null(area_object(world_area(driver->world, 1), 2));
    driver_free(driver);
}

TEST(procedures_general_conditions_the_start_and_lenses_follow)
{
    Driver *driver =
        driver_new("vrstudio: 2\nconditions: [{fcl: VIS (3)}]\nprocedures: [{id: 1, fcl: INVIS (2)}]\n"
                   "instruments: [{type: lens, rect: [0,0,32,32], looks: camera, area: 1, entrance: 1}]\n"
                   "areas:\n" ENTERED_AREA(1, "pos: [4000,0,4000], with: 4") OBJECTS GATE LEVER("NOP")
                       SHAPE(4, group, "members: [2, 3]") BLOCK(5, FCL("CALL (1) GOTO (1)"))
                           CELLAR OBJECTS BLOCK(2, ""));
    cut_object(driver, 4);
    paste_in(driver, 2);
    assert_int_equal(open_dialogs(driver), 0);
    const Area *cellar = world_area(driver->world, 2);
    const Object *group = selected_object(&driver->editor->document);
    assert_true(cellar->entrances.count == 2 && cellar->entrances.items[1].with == group->id);
    assert_memory_equal(group->members.items, ((int32_t[]){ 1, 5 }), sizeof(int32_t[2]));
    assert_string_equal(script_in(driver, RECORD_PROCEDURE, 0, 1), "INVIS (1,2)");
    assert_string_equal(script_in(driver, RECORD_GENERAL_CONDITION, 0, 1), "VIS (5,2)");
    assert_string_equal(script_in(driver, RECORD_OBJECT, 1, 5), "CALL (1) GOTO (2,2)");
    assert_true(driver->world->start_area == 2 && driver->world->start_entrance == 2);
    assert_true(driver->world->instruments.items->area == 2 &&
                driver->world->instruments.items->entrance == 2);
    driver_free(driver);
}

TEST(what_cannot_follow_into_another_area_is_listed)
{
    static const char *const lines[] = {
        "General condition 1, line 1: This does not say which area, so it may have meant what is now area 2",
        "cuboid 3 (Lever), line 1: This command takes no area, so it cannot reach area 2, cuboid 1 (Gate)",
        "Animator 1 of area 1 moves other objects too",
        "line 1: Object 3 is outside the piece",
    };
    Driver *driver =
        driver_new("vrstudio: 2\nconditions: [{fcl: VIS (2)}]\n" ONE_AREA OBJECTS BLOCK(
            2, "name: Gate, " FCL("EXECUTE (3)")) LEVER("EXECUTE (2)") BLOCK(5, "")
                       ANIMATOR("INCLUDE (gate) INCLUDE (5) MOVE (0,8,0)") CELLAR OBJECTS BLOCK(2, ""));
    cut_object(driver, 2);
    paste_in(driver, 2);
    look_at_screen(driver, "could-not-follow");
    for (int i = 0; i < COUNT_OF(lines); i++) {
        assert_contains(open_message(driver), lines[i]);
        press_key(driver, KEY_DOWN);
    }
    assert_string_equal(script_in(driver, RECORD_ANIMATOR, 1, 1), " INCLUDE (5) MOVE (0,8,0)");
    assert_string_equal(script_in(driver, RECORD_ANIMATOR, 2, 1), "INCLUDE (gate)  MOVE (0,8,0)");
    driver_free(driver);
}

TEST(an_8_bit_condition_follows_too)
{
    Driver *driver = driver_new("vrstudio: 1\nedition: cpc\nareas:\n- id: 1\n  objects:\n" CUBOID(
        2, "64,0,64", "64,64,64", "") "  conditions: [{fcl: INVIS 2}]\n- id: 2\n");
    cut_object(driver, 2);
    paste_in(driver, 2);
    assert_string_equal(script_in(driver, RECORD_AREA_CONDITION, 1, 1), "INVIS 2 2");
    driver_free(driver);
}

#define WALKS "INCLUDE (2) START FOLLOW (1,500) LET V40 = V40 + 1 RESTART"

TEST(a_copy_is_started_as_its_original_is)
{
    static const char *const worlds[] = {
        "vrstudio: 2\n" EVERY_FRAME("STARTANIM (1)") ONE_AREA OBJECTS GATE TRACK ANIMATOR(WALKS),
        "vrstudio: 2\n" AT_THE_START("STARTANIM (1) END") ONE_AREA OBJECTS GATE TRACK ANIMATOR(WALKS),
        YARD GATE TRACK ANIMATOR(WALKS) "  " EVERY_FRAME("IF V30 = 1 THEN SOUND (1) ENDIF STARTANIM (1)"),
        "vrstudio: 2\nprocedures: [{id: 1, fcl: '" WALKS "'}]\n" ONE_AREA OBJECTS GATE TRACK
        "  animators: [{id: 1, autostart: true, fcl: CALL (1)}]\n",
    };
    for (int i = 0; i < COUNT_OF(worlds); i++) {
        Driver *driver = driver_new(worlds[i]);
        int32_t steps = variable_after(playing_copy(driver), "20 end", 40);
        assert_true(steps > 10);
        duplicate_object(driver, 2);
        assert_int_equal(document_area(&driver->editor->document)->tracks.count, 2);
        assert_int_equal(variable_after(playing_copy(driver), "20 end", 40), 2 * steps);
        driver = loaded_from(driver, 2, NULL);
        assert_int_equal(variable_after(playing_copy(driver), "20 end", 30), steps);
        assert_no_problems(driver);
        driver_free(driver);
    }
}

TEST(a_copy_has_its_own_flags_and_shares_counts_and_what_others_use)
{
    Driver *driver =
        driver_new("vrstudio: 2\nvariables: [{id: 30, name: Open}, {id: 33, name: On, scope: piece}, {id: "
                   "34, scope: piece},"
                   " {id: 35, name: Seen, scope: world}]\n" ONE_AREA OBJECTS BLOCK(
                       2, FCL("LET open = 1 LET V31 = V31 + 1 LET V32 = 1 NOTV (on) LET seen = V34"))
                       LEVER("LET V32 = on"));
    duplicate_object(driver, 2);
    assert_string_equal(selected_object(&driver->editor->document)->fcl,
                        "LET Open_36 = 1 LET V31 = V31 + 1 LET V32 = 1 NOTV (On_37) LET seen = V34");
    assert_int_equal(driver->world->variables.items[4].scope, VARIABLE_USUAL);
    assert_int_equal(driver->world->variables.items[5].scope, VARIABLE_OF_PIECE);
    driver_free(driver);
}

TEST(a_saved_object_takes_the_conditions_and_instruments_that_it_needs)
{
    Driver *driver = driver_new(
        "vrstudio: 2\ninitial_condition: 1\n"
        "instruments: [{type: number, rect: [8,8,40,8], variable: 50}, {type: number, rect: [8,8,40,8], "
        "variable: 40}]\n"
        "conditions: [{fcl: 'LET V40 = 5 LET V50 = 9 INVIS (2)'}, {fcl: 'IF V40 = 6 THEN SOUND (4) ENDIF'},"
        " {fcl: 'ADDVAR (1,V50)'}, {fcl: 'IF V40 = 7 THEN INVIS (2) ENDIF'}]\n" ONE_AREA OBJECTS GATE LEVER(
            "IF SHOT? THEN ADDVAR (1,V40) ENDIF"));
    driver = loaded_from(driver, 3, BARE_WORLD);
    require(driver->world->instruments.count == 1 && driver->world->conditions.count == 2);
    assert_int_equal(driver->world->instruments.items->variable, 30);
    Playing *playing = playing_copy(driver);
    assert_contains(playing_run(playing, "2 left 160 100\n9 end"), "sound=4");
    assert_int_equal(playing_variable(playing, 30), 6);
    playing_free(playing);
    driver_free(driver);
}

TEST(after_ungroup_a_member_that_ends_early_still_has_the_groups_condition)
{
    Driver *driver = driver_new(YARD GATE LEVER("LET V31 = 1 END") SHAPE(
        4, group, "members: [2, 3], " FCL("IF SHOT? THEN LET V30 = V30 + 1 ENDIF")));
    select_object(&driver->editor->document, 4);
    choose_menu(driver, "OBJECT", "Edit group");
    click(driver, "UNGROUP");
    press_key(driver, KEY_ENTER);
    assert_null(area_object(document_area(&driver->editor->document), 4));
    assert_int_equal(variable_after(playing_copy(driver), "2 left 160 100\n9 end", 30), 1);
    assert_int_equal(variable_after(playing_copy(driver), "2 left 160 100\n9 end", 31), 1);
    driver_free(driver);
}

TEST(del_deletes_a_selected_track)
{
    Driver *driver = driver_new(YARD GATE TRACK);
    driver->editor->document.selection.record = ref_find(driver->world, RECORD_TRACK, 1, 1);
    press_key(driver, KEY_DELETE);
    assert_int_equal(driver->world->areas.items->tracks.count, 0);
    driver_free(driver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_is_pasted_where_it_was_cut_leaves_the_world_as_it_was),
        cmocka_unit_test(a_lever_still_opens_a_gate_that_has_gone_to_another_area_and_come_back),
        cmocka_unit_test(a_lever_that_is_moved_or_copied_to_another_area_still_means_its_gate),
        cmocka_unit_test(references_follow_though_the_number_and_name_are_taken_meanwhile),
        cmocka_unit_test(a_paste_is_a_move_only_while_the_cut_has_not_been_undone_or_pasted),
        cmocka_unit_test(procedures_general_conditions_the_start_and_lenses_follow),
        cmocka_unit_test(what_cannot_follow_into_another_area_is_listed),
        cmocka_unit_test(an_8_bit_condition_follows_too),
        cmocka_unit_test(a_copy_is_started_as_its_original_is),
        cmocka_unit_test(a_copy_has_its_own_flags_and_shares_counts_and_what_others_use),
        cmocka_unit_test(a_saved_object_takes_the_conditions_and_instruments_that_it_needs),
        cmocka_unit_test(after_ungroup_a_member_that_ends_early_still_has_the_groups_condition),
        cmocka_unit_test(del_deletes_a_selected_track),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
