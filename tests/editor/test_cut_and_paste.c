/* Cut and paste is a move that every reference follows, and a copy is whole in itself. */
#include "../../src/editor/dialogs/confirm_delete.h"
#include "../../src/editor/search/find_problems.h"
#include "../../src/editor/viewport/camera.h"
#include "support/editor_driver.h"
#include "support/game_driver.h"
#include "vrstudio/world/group.h"
#include "vrstudio/world/scripts.h"

#define BLOCK(id, rest) CUBOID(id, "3584,0,4608", "256,256,256", "moveable: true, " rest)
#define GATE BLOCK(2, "name: Gate")
#define LEVER(text) CUBOID(3, "3904,0,4608", "256,512,256", "name: Lever, " FCL(text))
#define YARD "vrstudio: 2\n" ONE_AREA "  name: Yard\n" OBJECTS
#define CELLAR ENTERED_AREA(2, "pos: [4000,0,4000]") "  name: Cellar\n"
#define TRACK "  tracks: [{id: 1, points: [[3712,0,4736], [3712,0,6000]]}]\n"

static void cut(Driver *driver, int32_t id)
{
    select_object(&driver->editor->document, id);
    press_key(driver, KEY_CTRL | 'X');
    assert_int_equal(open_dialogs(driver), 0);
}

static void paste_in(Driver *driver, int32_t area)
{
    camera_go(&driver->editor->viewport, area, NULL);
    press_key(driver, KEY_CTRL | 'V');
    press_key(driver, KEY_ENTER);
}

static void duplicate(Driver *driver, int32_t id)
{
    select_object(&driver->editor->document, id);
    press_key(driver, KEY_CTRL | 'D');
}

static const char *script(const Driver *driver, RecordKind kind, int32_t area, int32_t number)
{
    return script_text(driver->world, ref_find(driver->world, kind, area, number));
}

static Playing *playing_copy(const Driver *driver)
{
    World world;
    record_copy(&world_record, &world, driver->world);
    return playing_of(world);
}

static void assert_no_problems(const Driver *driver)
{
    Problems problems = { 0 };
    check_design(driver->world, &problems);
    if (problems.count)
        fail_msg("%s", problems.items->text);
}

static Driver *loaded_from(Driver *source, int32_t id, const char *world)
{
    select_object(&source->editor->document, id);
    press_key(source, KEY_CTRL | 'C');
    Driver *driver = driver_new(world);
    string_replace(&driver->fake->clipboard, source->fake->clipboard);
    paste_in(driver, 1);
    driver_free(source);
    return driver;
}

TEST(what_is_pasted_where_it_was_cut_leaves_the_world_as_it_was)
{
    Driver *driver =
        driver_new(YARD GATE LEVER("INVIS (2) VIS (gate) STARTANIM (1)") BLOCK(5, "name: Gate post")
                       SHAPE(4, group, "members: [3, 2, 5]") SHAPE(6, instance, "of: 2, move: [0,0,512]")
                           TRACK "  animators: [{id: 1, fcl: 'INCLUDE (2) FOLLOW (1,9)'}, {id: 2, fcl: "
                                 "INCLUDE (2) INCLUDE (5)}]\n" CELLAR OBJECTS GATE);
    char *before = saved_text(driver);
    cut(driver, 2);
    assert_null(area_object(world_area(driver->world, 1), 2));
    paste_in(driver, 1);
    char *after = saved_text(driver);
    assert_string_equal(after, before);
    free(before);
    free(after);
    driver_free(driver);
}

TEST(a_lever_still_opens_a_gate_that_has_gone_to_another_area_and_come_back)
{
    Driver *driver = driver_new(YARD GATE LEVER(
        "IF SHOT? THEN INVIS (2) ENDIF IF INVIS? (gate) THEN LET V30 = 1 ENDIF") CELLAR OBJECTS GATE);
    cut(driver, 2);
    paste_in(driver, 2);
    assert_string_equal(script(driver, RECORD_OBJECT, 1, 3),
                        "IF SHOT? THEN INVIS (1,2) ENDIF IF INVIS? (Gate_1) THEN LET V30 = 1 ENDIF");
    assert_int_equal(variable_after(playing_copy(driver), "2 left 160 100\n9 end", 30), 1);
    cut(driver, 1);
    paste_in(driver, 1);
    assert_contains(script(driver, RECORD_OBJECT, 1, 3), "INVIS (1,1)");
    assert_int_equal(variable_after(playing_copy(driver), "2 left 160 100\n9 end", 30), 1);
    driver_free(driver);
}

TEST(a_lever_that_is_moved_or_copied_to_another_area_still_means_its_gate)
{
    Driver *driver = driver_new(YARD GATE LEVER("INVIS (2) VIS (gate) GOTO (1) TOG (3)") CELLAR OBJECTS GATE);
    cut(driver, 3);
    paste_in(driver, 2);
    assert_string_equal(script(driver, RECORD_OBJECT, 2, 3),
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
    cut(driver, 2);
    Edit edit = document_edit(&driver->editor->document);
    Object *newcomer = edit_add(&edit, RECORD_OBJECT, 1, object_numbered(driver, 3));
    newcomer->id = 2;
    string_fit(newcomer->name, sizeof newcomer->name, "Gate");
    string_replace(&newcomer->fcl, "TOG (gate) TOG (2)");
    assert_true(document_commit(&driver->editor->document, &edit, NULL));
    paste_in(driver, 1);
    assert_string_equal(script(driver, RECORD_OBJECT, 1, 3), "INVIS (Gate_1)");
    assert_string_equal(script(driver, RECORD_OBJECT, 1, 2), "TOG (gate) TOG (2)");
    driver_free(driver);
}

TEST(a_paste_is_a_move_only_while_the_cut_has_not_been_undone_or_pasted)
{
    Driver *driver = driver_new(YARD GATE LEVER("INVIS (2)") CELLAR);
    cut(driver, 2);
    paste_in(driver, 2);
    press_key(driver, KEY_CTRL | 'Z');
    assert_string_equal(script(driver, RECORD_OBJECT, 1, 3), "INVIS (2)");
    paste_in(driver, 2);
    assert_string_equal(script(driver, RECORD_OBJECT, 1, 3), "INVIS (2,2)");
    press_key(driver, KEY_CTRL | 'Z');
    press_key(driver, KEY_CTRL | 'Z');
    paste_in(driver, 2);
    assert_string_equal(script(driver, RECORD_OBJECT, 1, 3), "INVIS (2)");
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
    cut(driver, 4);
    paste_in(driver, 2);
    assert_int_equal(open_dialogs(driver), 0);
    const Area *cellar = world_area(driver->world, 2);
    const Object *group = selected_object(&driver->editor->document);
    assert_true(cellar->entrances.count == 2 && cellar->entrances.items[1].with == group->id);
    assert_memory_equal(group->members.items, ((int32_t[]){ 1, 5 }), sizeof(int32_t[2]));
    assert_string_equal(script(driver, RECORD_PROCEDURE, 0, 1), "INVIS (1,2)");
    assert_string_equal(script(driver, RECORD_GENERAL_CONDITION, 0, 1), "VIS (5,2)");
    assert_string_equal(script(driver, RECORD_OBJECT, 1, 5), "CALL (1) GOTO (2,2)");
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
    cut(driver, 2);
    paste_in(driver, 2);
    look_at_screen(driver, "could-not-follow");
    for (int i = 0; i < COUNT_OF(lines); i++) {
        assert_contains(open_message(driver), lines[i]);
        press_key(driver, KEY_DOWN);
    }
    assert_string_equal(script(driver, RECORD_ANIMATOR, 1, 1), " INCLUDE (5) MOVE (0,8,0)");
    assert_string_equal(script(driver, RECORD_ANIMATOR, 2, 1), "INCLUDE (gate)  MOVE (0,8,0)");
    driver_free(driver);
}

TEST(an_8_bit_condition_follows_too)
{
    Driver *driver = driver_new("vrstudio: 1\nedition: cpc\nareas:\n- id: 1\n  objects:\n" CUBOID(
        2, "64,0,64", "64,64,64", "") "  conditions: [{fcl: INVIS 2}]\n- id: 2\n");
    cut(driver, 2);
    paste_in(driver, 2);
    assert_string_equal(script(driver, RECORD_AREA_CONDITION, 1, 1), "INVIS 2 2");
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
        duplicate(driver, 2);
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
    duplicate(driver, 2);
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

/* Returns the box around all that an object is, holds or shows, as that stands. */
static Box standing_box(const Driver *driver, int32_t area, int32_t id)
{
    Numbers indices = group_expand(world_area(driver->world, area), &(Numbers){ &id, 1, 1 });
    Standings *standings = standings_new(driver->world);
    Box box;
    require(standing_bounds(standings, world_area(driver->world, area), &indices, &box));
    standings_free(standings);
    ARRAY_FREE(&indices);
    return box;
}

static Box selected_box(const Driver *driver)
{
    return standing_box(driver, driver->editor->document.area,
                        selected_object(&driver->editor->document)->id);
}

static void assert_box(Box box, Box wanted)
{
    assert_in_range(vec3_distance(box.min, wanted.min) + vec3_distance(box.max, wanted.max), 0, 4);
}

/* The gate is turned by its group, and the instance turns it further about a point of its own. */
#define TURNED                                                                                             \
    YARD BLOCK(2, "pivot: [3584,0,4608], rot: [0,10,0]") LEVER("NOP")                                      \
        SHAPE(4, group, "members: [2, 3], rot: [0,30,0]")                                                  \
            SHAPE(5, instance, "of: 2, move: [1024,0,0], rot: [0,45,0], pivot: [3600,0,4600], scale: 200") \
                SHAPE(6, group, "members: [4, 5]") CELLAR

static void paste_by_click(Driver *driver)
{
    driver->editor->viewport.camera.pose = (Pose){ vec3(2048, 1500, 500), vec3(30, 0, 0) };
    press_key(driver, KEY_CTRL | 'V');
    point_at_place(driver, vec3(2048, 0, 2560));
    look_at_screen(driver, "pasting-turned");
    click_at(driver, driver->x, driver->y, BUTTON_LEFT);
}

TEST(a_turned_object_or_instance_keeps_its_look_when_copied_cut_or_loaded)
{
    for (int32_t id = 2; id <= 6; id++) {
        for (int way = 0; way < 3; way++) {
            Driver *driver = driver_new(TURNED);
            Box was = standing_box(driver, 1, id), instance = standing_box(driver, 1, 5);
            select_object(&driver->editor->document, id);
            press_key(driver, KEY_CTRL | (way == 1 ? 'X' : 'C'));
            if (way == 2)
                driver = loaded_from(driver, id, NULL);
            else
                paste_in(driver, 2);
            assert_box(selected_box(driver), was);
            press_key(driver, KEY_CTRL | 'Z');
            paste_by_click(driver);
            Box now = selected_box(driver);
            assert_box(now, box_at(now.min, box_size(was)));
            assert_in_range(vec3_distance(box_centre(now), vec3(2048, box_centre(now).y, 2560)), 0, 2 * GRID);
            if (way < 2 && id < 5)
                assert_box(standing_box(driver, 1, 5), instance);
            assert_no_problems(driver);
            driver_free(driver);
        }
    }
}

TEST(an_instance_is_listed_as_a_use_and_outlasts_its_source_and_that_ones_area)
{
    Driver *driver = driver_new(TURNED OBJECTS SHAPE(1, instance, "of: 3, from: 1"));
    Box near = standing_box(driver, 1, 5), far = standing_box(driver, 2, 1);
    select_object(&driver->editor->document, 2);
    list_uses(driver->editor, (Referent){ RECORD_OBJECT, 1, 2 });
    press_key(driver, KEY_DOWN);
    assert_contains(open_message(driver), "instance 5: It is its source");
    press_key(driver, KEY_ESC);
    select_object(&driver->editor->document, 2);
    press_key(driver, KEY_DELETE);
    assert_contains(open_message(driver), "source of area 1, instance 5");
    look_at_screen(driver, "deleting-a-source");
    press_key(driver, KEY_ENTER);
    assert_null(area_object(world_area(driver->world, 1), 2));
    assert_box(standing_box(driver, 1, 5), near);
    assert_box(standing_box(driver, 2, 1), far);
    delete_record(driver->editor, ref_find(driver->world, RECORD_AREA, 0, 1));
    press_key(driver, KEY_ENTER);
    assert_null(world_area(driver->world, 1));
    assert_box(standing_box(driver, 2, 1), far);
    assert_no_problems(driver);
    driver_free(driver);
}

#define SOURCE \
    YARD BLOCK(2, FCL("IF SHOT? THEN LET V30 = SELF ENDIF")) SHAPE(5, instance, "of: 2, move: [300,0,0]")

TEST(an_instance_that_is_pasted_after_its_source_has_gone_brings_that_along)
{
    Driver *driver = driver_new(SOURCE);
    cut(driver, 5);
    select_object(&driver->editor->document, 2);
    press_key(driver, KEY_DELETE);
    paste_in(driver, 1);
    assert_no_problems(driver);
    assert_int_equal(variable_after(playing_copy(driver), "2 left 160 140\n9 end", 30),
                     selected_object(&driver->editor->document)->id);
    driver_free(driver);
}

TEST(an_instance_works_while_its_source_is_cut_and_has_it_back_when_that_is_pasted)
{
    Driver *driver = driver_new(SOURCE);
    char *before = saved_text(driver);
    cut(driver, 2);
    assert_no_problems(driver);
    assert_int_equal(variable_after(playing_copy(driver), "2 left 160 140\n9 end", 30), 5);
    paste_in(driver, 1);
    char *after = saved_text(driver);
    assert_string_equal(after, before);
    cut(driver, 2);
    press_key(driver, KEY_CTRL | 'Z');
    assert_string_equal(driver->editor->shell.notice, "Undid deleting cuboid 2");
    cut(driver, 2);
    duplicate(driver, 5);
    int32_t twin = selected_object(&driver->editor->document)->id;
    paste_in(driver, 1);
    assert_int_equal(object_numbered(driver, twin)->of, selected_object(&driver->editor->document)->id);
    assert_null(world_area(driver->world, GLOBALS_AREA));
    cut(driver, selected_object(&driver->editor->document)->id);
    select_object(&driver->editor->document, twin);
    press_key(driver, KEY_CTRL | 'C');
    assert_no_problems(driver);
    free(before);
    free(after);
    driver_free(driver);
}

TEST(an_instance_from_another_world_brings_its_source_once_however_often_it_is_pasted)
{
    Driver *source = driver_new(SOURCE);
    Box was = standing_box(source, 1, 5);
    select_object(&source->editor->document, 5);
    press_key(source, KEY_CTRL | 'C');
    Driver *driver = driver_new(NULL);
    string_replace(&driver->fake->clipboard, source->fake->clipboard);
    for (int round = 0; round < 2; round++) {
        paste_by_click(driver);
        paste_in(driver, 1);
        assert_box(selected_box(driver), was);
        assert_int_equal(ref_count(driver->world, RECORD_OBJECT, GLOBALS_AREA), 1);
        assert_no_problems(driver);
        press_key(driver, KEY_CTRL | 'Z');
        press_key(driver, KEY_CTRL | 'Z');
    }
    driver_free(source);
    driver_free(driver);
}

TEST(an_instance_of_an_instance_is_saved_with_both_sources)
{
    Driver *driver = driver_new(SOURCE CELLAR OBJECTS SHAPE(7, instance, "of: 5, from: 1, rot: [0,20,0]"));
    Box was = standing_box(driver, 2, 7);
    camera_go(&driver->editor->viewport, 2, NULL);
    driver = loaded_from(driver, 7, NULL);
    assert_box(selected_box(driver), was);
    assert_int_equal(world_area(driver->world, GLOBALS_AREA)->objects.count, 2);
    assert_no_problems(driver);
    driver_free(driver);
}

TEST(the_instances_in_a_duplicated_area_show_its_own_objects)
{
    Driver *driver = driver_new(SOURCE SHAPE(6, instance, "of: 2, from: 1"));
    choose_menu(driver, "AREA", "Duplicate area");
    for (int32_t id = 5; id <= 6; id++)
        assert_int_equal(instance_source(driver->world, 2, object_numbered(driver, id)).area, 2);
    driver_free(driver);
}

TEST(a_hollowed_source_is_still_what_its_instance_shows)
{
    Driver *driver = driver_new(SOURCE SHAPE(6, group, "members: [2, 5]"));
    select_object(&driver->editor->document, 2);
    press_key(driver, 'O');
    press_key(driver, KEY_ENTER);
    assert_int_equal(object_numbered(driver, 2)->type, OBJECT_GROUP);
    assert_true(object_numbered(driver, 5)->of == 2 && !world_area(driver->world, GLOBALS_AREA));
    driver_free(driver);
}

TEST(an_instance_of_a_group_that_is_ungrouped_still_runs_its_condition_once)
{
    Driver *driver =
        driver_new(YARD GATE SHAPE(4, group, "members: [2], " FCL("IF SHOT? THEN ADDVAR (1,V30) ENDIF"))
                       SHAPE(5, instance, "of: 4, move: [300,0,0]"));
    select_object(&driver->editor->document, 4);
    choose_menu(driver, "OBJECT", "Edit group");
    click(driver, "UNGROUP");
    press_key(driver, KEY_ENTER);
    assert_null(area_object(document_area(&driver->editor->document), 4));
    assert_int_equal(variable_after(playing_copy(driver), "2 left 160 140\n9 end", 30), 1);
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

static void add_picture(World *world, int32_t id, uint8_t entry)
{
    ARRAY_PUSH(&world->pictures, bitmap_new(id, 2, 1));
    world->pictures.items[world->pictures.count - 1].pixels.items[1] = entry;
}

TEST(a_loaded_piece_brings_its_pictures_once_in_the_colours_of_its_new_world)
{
    Driver *source = driver_new(YARD GATE);
    Colors colors;
    colors_resolve(&colors, NULL, NULL);
    colors.palette[20] = colors.palette[77];
    bytes_append(&source->world->palette, colors.palette, sizeof colors.palette);
    add_picture(source->world, 1, 5);
    add_picture(source->world, 7, 20);
    ARRAY_PUSH(&source->world->areas.items->objects.items->skins, skin_of_picture(7));
    Driver *driver = loaded_from(source, 2, NULL);
    paste_in(driver, 1);
    require(driver->world->pictures.count == 1);
    assert_memory_equal(driver->world->pictures.items->pixels.items, ((uint8_t[]){ 0, 77 }), 2);
    assert_int_equal(selected_object(&driver->editor->document)->skins.items->picture,
                     driver->world->pictures.items->id);
    driver_free(driver);
}

TEST(a_picture_is_shared_in_its_world_but_converted_once_for_an_area_of_other_colours)
{
    for (int cutting = 0; cutting < 2; cutting++) {
        Driver *driver = driver_new(YARD GATE CELLAR);
        World *world = &driver->editor->document.world;
        Colors colors;
        colors_resolve(&colors, NULL, NULL);
        memory_swap(&colors.palette[20], &colors.palette[77], sizeof(Rgb));
        bytes_append(&world->areas.items[1].palette, colors.palette, sizeof colors.palette);
        add_picture(world, 1, 77);
        ARRAY_PUSH(&world->areas.items->objects.items->skins, skin_of_picture(1));
        select_object(&driver->editor->document, 2);
        press_key(driver, KEY_CTRL | (cutting ? 'X' : 'C'));
        for (int i = 0; i < 4; i++) {
            paste_in(driver, 2 - i % 2);
            const Skin *skin = selected_object(&driver->editor->document)->skins.items;
            assert_int_equal(bitmap_find(&world->pictures, skin->picture)->pixels.items[1], i % 2 ? 77 : 20);
            assert_int_equal(world->pictures.count, 2);
        }
        driver_free(driver);
    }
}

#define DOT(id, name, pixel) "- {id: " #id ", name: " #name ", width: 1, height: 1, pixels: '" #pixel "'}\n"

TEST(a_sprite_brings_what_it_wears_and_will_wear_and_uses_a_twin_that_is_there)
{
    Driver *driver = driver_new(
        "vrstudio: 2\ninstruments: [{type: picture, rect: [0,0,8,8], variable: 40, picture: 4}]\n"
        "pictures:\n" DOT(1, calm, 51) DOT(2, cross, 52) DOT(3, hurt, 53) DOT(4, mood, 54) DOT(5, spare, 55)
            ONE_AREA OBJECTS SHAPE(2, sprite,
                                   "pos: [3872,0,4600], size: [256,512,256], wears: [{picture: 1}], " FCL(
                                       "IF SHOT? THEN WEAR (cross,SELF) LET V40 = V40 + 1 ENDIF IF "
                                       "ACTIVATED? THEN WEAR (3,SELF) ENDIF")));
    driver = loaded_from(driver, 2, "vrstudio: 2\npictures:\n" DOT(1, cross, 61) DOT(3, angry, 52) ONE_AREA);
    paste_in(driver, 1);
    assert_int_equal(open_dialogs(driver), 0);
    assert_no_problems(driver);
    const Bitmaps *pictures = &driver->world->pictures;
    assert_int_equal(pictures->count, 5);
    assert_int_equal(*bitmap_find(pictures, driver->world->instruments.items->picture)->pixels.items, 0x54);
    press_key(driver, KEY_CTRL | 'Z');
    Playing *playing = playing_copy(driver);
    static const char *const inputs[] = { "2 end", "2 left 160 100\n20 end", "2 right 160 100\n20 end" };
    for (int i = 0; i < COUNT_OF(inputs); i++) {
        playing_run(playing, inputs[i]);
        assert_int_equal(playing_pixel(playing, 160, 100), 0x51 + i);
    }
    playing_free(playing);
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
        cmocka_unit_test(a_turned_object_or_instance_keeps_its_look_when_copied_cut_or_loaded),
        cmocka_unit_test(an_instance_is_listed_as_a_use_and_outlasts_its_source_and_that_ones_area),
        cmocka_unit_test(an_instance_that_is_pasted_after_its_source_has_gone_brings_that_along),
        cmocka_unit_test(an_instance_works_while_its_source_is_cut_and_has_it_back_when_that_is_pasted),
        cmocka_unit_test(an_instance_from_another_world_brings_its_source_once_however_often_it_is_pasted),
        cmocka_unit_test(an_instance_of_an_instance_is_saved_with_both_sources),
        cmocka_unit_test(the_instances_in_a_duplicated_area_show_its_own_objects),
        cmocka_unit_test(a_hollowed_source_is_still_what_its_instance_shows),
        cmocka_unit_test(an_instance_of_a_group_that_is_ungrouped_still_runs_its_condition_once),
        cmocka_unit_test(del_deletes_a_selected_track),
        cmocka_unit_test(a_loaded_piece_brings_its_pictures_once_in_the_colours_of_its_new_world),
        cmocka_unit_test(a_picture_is_shared_in_its_world_but_converted_once_for_an_area_of_other_colours),
        cmocka_unit_test(a_sprite_brings_what_it_wears_and_will_wear_and_uses_a_twin_that_is_there),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
