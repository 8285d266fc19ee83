/* The sources that are kept in the Globals area: moving them, and loading more instances of them. */
#include "../../src/editor/files/object_files.h"
#include "../../src/editor/viewport/camera.h"
#include "support/paste_rig.h"
#include "vrstudio/world/pieces.h"

#define COUNTS FCL("IF SHOT? THEN LET V30 = SELF ENDIF")
#define SHOWN_FROM_GLOBALS                                                                          \
    "vrstudio: 2\n" ONE_AREA OBJECTS SHAPE(5, instance, "of: 4, from: 255, move: [300,0,0]")        \
        ENTERED_AREA(2, "pos: [4000,0,4000]") "- id: 255\n" OBJECTS BLOCK(2, "name: Gate, " COUNTS) \
            SHAPE(4, group, "members: [2]") SHAPE(6, instance, "of: 4, move: [0,0,900]")            \
                ANIMATOR("INCLUDE (gate) MOVE (0,8,0)")

static void go_to(Driver *driver, int32_t area)
{
    camera_go(&driver->editor->viewport, area, NULL);
}

static void assert_instance_works(const Driver *driver)
{
    Problems problems = { 0 };
    check_design(driver->world, &problems);
    ARRAY_EACH (const Problem, problem, &problems)
        if (problem->severity != PROBLEM_WARNING)
            fail_msg("%s", problem->text);
    problems_free(&problems);
    assert_int_not_equal(variable_after(playing_copy(driver), "2 left 160 140\n9 end", 30), 0);
}

TEST(instances_work_while_their_source_is_cut_from_the_globals_and_have_it_back)
{
    Driver *driver = driver_new(SHOWN_FROM_GLOBALS);
    char *before = saved_text(driver);
    assert_instance_works(driver);
    go_to(driver, GLOBALS_AREA);
    cut_object(driver, 4);
    assert_null(area_object(document_area(&driver->editor->document), 4));
    assert_instance_works(driver);
    assert_contains(driver->editor->shell.notice, "A copy stays");
    paste_in(driver, GLOBALS_AREA);
    char *after = saved_text(driver);
    assert_string_equal(after, before);

    cut_object(driver, 4);
    paste_in(driver, 2);
    assert_instance_works(driver);
    assert_int_equal(area_object(world_area(driver->world, 1), 5)->from, 2);
    const Area *globals = world_area(driver->world, GLOBALS_AREA);
    assert_true(globals->objects.count == 1 && globals->objects.items->from == 2);
    assert_int_equal(globals->animators.count, 0);
    free(before);
    free(after);
    driver_free(driver);
}

TEST(instances_outlast_a_source_that_is_ungrouped_in_the_globals)
{
    Driver *driver = driver_new(SHOWN_FROM_GLOBALS);
    go_to(driver, GLOBALS_AREA);
    select_object(&driver->editor->document, 4);
    choose_menu(driver, "OBJECT", "Edit group");
    click(driver, "UNGROUP");
    press_key(driver, KEY_ENTER);
    assert_null(area_object(document_area(&driver->editor->document), 4));
    assert_instance_works(driver);
    driver_free(driver);
}

#define WORKING_SOURCE                                                                              \
    "vrstudio: 2\nvariables: [{id: 40, name: Hits}]\n"                                              \
    "instruments: [{type: number, rect: [8,8,40,8], variable: 40}]\n"                               \
    "conditions: [{fcl: 'IF hits = 3 THEN SOUND (4) ENDIF'}]\n"                                     \
    "procedures: [{id: 1, fcl: 'LET hits = hits + 1 STARTANIM (1)'}]\n"                             \
    "pictures: [{id: 1, width: 1, height: 1, pixels: '51'}]\n"                                      \
    "areas:\n" ENTERED_AREA(1, "pos: [4000,0,4000], with: 4")                                       \
        OBJECTS BLOCK(2, "name: Gate, wears: [{picture: 1}], " FCL("IF SHOT? THEN CALL (1) ENDIF")) \
            BLOCK(3, FCL("IF ACTIVATED? THEN TOG (gate) ENDIF")) SHAPE(4, group, "members: [2, 3]") \
                SHAPE(5, instance, "of: 4, move: [300,0,0]") SHAPE(                                 \
                    6, instance,                                                                    \
                    "of: 5, move: [300,0,0]") "  tracks: [{id: 1, points: [[3712,0,4736], "         \
                                              "[3712,0,6000]]}]\n" ANIMATOR("INCLUDE (gate) FOLLOW (1,200)")

static World saved_instance(int32_t id)
{
    World world = world_from_text(WORKING_SOURCE);
    World piece = piece_export(&world, 1, &(Numbers){ &id, 1, 1 });
    world_free(&world);
    return piece;
}

/* Returns the id of what the new instance shows. */
static int32_t load(Driver *driver, const World *piece)
{
    Error err;
    assert_ok(piece_place(driver->editor, piece, &err), &err);
    assert_int_equal(open_dialogs(driver), 0);
    return selected_object(&driver->editor->document)->of;
}

static void assert_only_an_instance_is_added(Driver *driver, const World *piece, int32_t source)
{
    char *before = saved_text(driver);
    assert_int_equal(load(driver, piece), source);
    press_key(driver, KEY_DELETE);
    char *after = saved_text(driver);
    assert_string_equal(after, before);
    free(before);
    free(after);
}

TEST(instances_that_are_loaded_again_share_the_source_that_came_before)
{
    static const char *const worlds[] = {
        "vrstudio: 2\n" ONE_AREA,
        "vrstudio: 2\nvariables: [{id: 30, name: Hits}]\nprocedures: [{id: 1, fcl: NOP}]\n" ONE_AREA
        "- id: 255\n" OBJECTS BLOCK(1, "name: Gate") ANIMATOR("INCLUDE (1)"),
    };
    for (int i = 0; i < 2 * COUNT_OF(worlds); i++) {
        World piece = saved_instance(5 + i % 2);
        Driver *driver = driver_new(worlds[i / 2]);
        assert_only_an_instance_is_added(driver, &piece, load(driver, &piece));
        driver_free(driver);
        world_free(&piece);
    }
}

static void change_source(Driver *driver, int way)
{
    Edit edit = document_edit(&driver->editor->document);
    RecordRef first = { RECORD_OBJECT, GLOBALS_AREA, 0 };
    if (way == 0)
        ((Object *)edit_change(&edit, first))->size.y += GRID;
    else if (way == 1)
        string_replace(&((Object *)edit_change(&edit, first))->fcl, "IF TOUCHED? THEN CALL (1) ENDIF");
    else if (way == 2)
        track_set_point(edit_change(&edit, (RecordRef){ RECORD_TRACK, GLOBALS_AREA, 0 }), 1, vec3(9, 0, 9));
    else if (way == 3)
        string_replace(&((Procedure *)edit_change(&edit, (RecordRef){ RECORD_PROCEDURE, 0, 0 }))->fcl, "NOP");
    else if (way == 4)
        ((Object *)edit_change(&edit, (RecordRef){ RECORD_OBJECT, GLOBALS_AREA, 2 }))->members.count--;
    else
        edit_add(&edit, RECORD_ANIMATOR, GLOBALS_AREA,
                 &(Animator){ .id = 9, .fcl = (char[]){ "INCLUDE (gate) MOVE (0,9,0)" } });
    Error err;
    assert_ok(document_commit(&driver->editor->document, &edit, &err), &err);
}

TEST(a_source_that_has_been_changed_is_not_what_the_file_holds)
{
    World piece = saved_instance(5);
    for (int way = 0; way < 6; way++) {
        Driver *driver = driver_new("vrstudio: 2\n" ONE_AREA);
        int32_t first = load(driver, &piece);
        change_source(driver, way);
        int32_t second = load(driver, &piece);
        assert_int_not_equal(second, first);
        assert_only_an_instance_is_added(driver, &piece, second);
        driver_free(driver);
    }
    world_free(&piece);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(instances_work_while_their_source_is_cut_from_the_globals_and_have_it_back),
        cmocka_unit_test(instances_outlast_a_source_that_is_ungrouped_in_the_globals),
        cmocka_unit_test(instances_that_are_loaded_again_share_the_source_that_came_before),
        cmocka_unit_test(a_source_that_has_been_changed_is_not_what_the_file_holds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
