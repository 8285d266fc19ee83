/* Names, Find, Used by, Problems and the last view. */
#include "../../src/editor/scripts/analysis.h"
#include "../../src/editor/scripts/script_state.h"
#include "../../src/editor/scripts/text_buffer.h"
#include "../../src/editor/viewport/pick.h"
#include "support/editor_driver.h"
#include "vrstudio/world/edition.h"
#include "vrstudio/world/references.h"

#define BOX "type: cuboid, size: [256, 256, 256], shades: [52, 54, 56, 50, 53, 55]"

static const char keep[] =
    "vrstudio: 1\n"
    "variables: [{id: 30, name: Has key}]\n"
    "instruments: [{type: number, variable: 30, rect: [8, 8, 48, 8]}]\n"
    "conditions: [{fcl: 'ADDVAR (1,V31) ; Часы'}]\n"
    "areas:\n"
    "- id: 1\n"
    "  entrances: [{id: 1, pos: [4000, 0, 3000]}]\n"
    "  objects:\n"
    "  - {id: 2, name: Gate, pos: [3840, 0, 4096], " BOX ", fcl: 'IF VAR=? (V30,1) THEN GOTO (1,2) ENDIF'}\n"
    "  animators: [{id: 1, fcl: WAITTRIG}]\n"
    "- id: 2\n"
    "  entrances: [{id: 1, pos: [4000, 0, 3000]}, {id: 2, pos: [1100, 0, 1100]}]\n"
    "  objects:\n"
    "  - {id: 5, name: Chest, pos: [1024, 0, 1024], " BOX ",\n"
    "     fcl: \"IF ACTIVATED? THEN\\n  setvar(1,v30) ADDVAR (V30,V30)\\n  VIS (41) INVIS (2,1)\\n"
    "  STARTANIM (1,1)\\nENDIF\"}\n"
    "- {id: 3, name: Attic, conditions: [{fcl: \"END\\nVISS (1)\"}]}\n";

static Driver *driver;

static int open_keep(void **state)
{
    (void)state;
    driver = driver_new(keep);
    return 0;
}

static int close_keep(void **state)
{
    (void)state;
    driver_free(driver);
    return 0;
}

/* Goes down the open list from its top, and fails unless its lines are just those, ended by NULL. */
static void check_lines(const char *const *lines)
{
    for (; *lines; lines++) {
        assert_string_equal(open_message(driver), *lines);
        press_key(driver, KEY_DOWN);
    }
    assert_string_equal(open_message(driver), lines[-1]);
}
#define CHECK_LINES(...) check_lines((const char *const[]){ __VA_ARGS__, NULL })

static int line_of_cursor(void)
{
    require(has_widget(driver, "Status"));
    const ScriptEditor *draft = driver->editor->shell.dialogs.items[open_dialogs(driver) - 1].state;
    return buffer_line_at(&draft->buffer, draft->buffer.cursor) + 1;
}

TEST(variables_and_animators_are_named_from_the_menu_one_step_each)
{
    choose_menu(driver, "TOOLS", "Names");
    type_text(driver, "V31\nClock\n");
    look_at_screen(driver, "names");
    for (RecordKind kind = RECORD_PROCEDURE; kind <= RECORD_ANIMATOR; kind++)
        if (kind != RECORD_MESSAGE)
            press_key(driver, KEY_RIGHT);
    click(driver, "NAME");
    type_text(driver, "Raise gate\n");
    click(driver, "CLOSE");
    assert_string_equal(referent_name(driver->world, (Referent){ RECORD_VARIABLE, 0, 31 }), "Clock");
    assert_string_equal(document_area(&driver->editor->document)->animators.items[0].name, "Raise gate");
    press_key(driver, KEY_CTRL | 'Z');
    press_key(driver, KEY_CTRL | 'Z');
    assert_false(document_is_unsaved(&driver->editor->document));
}

TEST(find_ignores_case_and_spaces_and_goes_to_the_area_object_and_line)
{
    press_key(driver, KEY_CTRL | 'F');
    type_text(driver, "SETVAR (1, V30");
    assert_contains(open_message(driver), "Area 2, cuboid 5 (Chest), line 2: setvar(1,v30)");
    press_key(driver, KEY_ENTER);
    assert_int_equal(document_area(&driver->editor->document)->id, 2);
    assert_int_equal(selected_object(&driver->editor->document)->id, 5);
    assert_int_equal(line_of_cursor(), 2);
    assert_true(
        view_has_in_sight(&driver->editor->viewport, object_box(selected_object(&driver->editor->document))));
    press_key(driver, KEY_ESC);
    press_key(driver, KEY_ESC);

    press_key(driver, KEY_CTRL | 'F');
    assert_contains(open_message(driver), "setvar");
    type_text(driver, "часы");
    CHECK_LINES("General condition 1, line 1: ADDVAR (1,V31) ; Часы");
    fill_field(driver, "Text to find", "vis");
    look_at_screen(driver, "find");
    CHECK_LINES("Area 2, cuboid 5 (Chest), line 3: VIS (41) INVIS (2,1)",
                "Area 3, condition 1, line 2: VISS (1)");
    fill_field(driver, "Text to find", "nowhere");
    press_key(driver, KEY_ENTER);
    assert_false(has_widget(driver, "GO THERE"));
    assert_int_equal(open_dialogs(driver), 1);
}

TEST(used_by_lists_each_line_and_instrument_that_uses_a_variable)
{
    press_key(driver, KEY_CTRL | 'U');
    look_at_screen(driver, "used-by-choice");
    press_key(driver, KEY_ENTER);
    CHECK_LINES("Instrument 1: It is shown there",
                "Area 1, cuboid 2 (Gate), line 1: IF VAR=? (V30,1) THEN GOTO (1,2) ENDIF",
                "Area 2, cuboid 5 (Chest), line 2: setvar(1,v30) ADDVAR (V30,V30)");
    look_at_screen(driver, "used-by");
    click_row(driver, "Findings", 0);
    double_click(driver);
    assert_true(has_widget(driver, "Instrument 1"));
}

TEST(used_by_starts_at_the_selection_and_knows_areas_entrances_and_animators)
{
    static const struct {
        RecordKind kind;
        int row;
        const char *first;
    } cases[] = { { RECORD_AREA, 1, "Area 1, cuboid 2 (Gate), line 1" },
                  { RECORD_ENTRANCE, 0, "The defaults: A game starts with it" },
                  { RECORD_ANIMATOR, 0, "(Chest), line 4: STARTANIM (1,1)" } };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        choose_menu(driver, "TOOLS", "Used by");
        click_row(driver, "Kinds", 0);
        for (RecordKind before = 0; before < cases[i].kind; before++)
            if (scripts_refer_to(before) && world_has(driver->world, ref_list(before)->needs))
                press_key(driver, KEY_DOWN);
        click_row(driver, "Things", cases[i].row);
        click(driver, "OKAY");
        assert_contains(open_message(driver), cases[i].first);
        click(driver, "CLOSE");
    }
    press_key(driver, KEY_TAB);
    press_key(driver, KEY_CTRL | 'U');
    press_key(driver, KEY_ENTER);
    CHECK_LINES("Area 2, cuboid 5 (Chest), line 3: VIS (41) INVIS (2,1)");
}

TEST(problems_has_errors_first_and_drops_those_that_are_mended)
{
    press_key(driver, KEY_CTRL | 'P');
    look_at_screen(driver, "problems");
    assert_contains(open_message(driver), "Area 3, condition 1, line 2: ERROR: ");
    press_key(driver, KEY_ENTER);
    assert_int_equal(document_area(&driver->editor->document)->id, 3);
    assert_int_equal(line_of_cursor(), 2);
    type_text(driver, ";");
    press_key(driver, KEY_SHIFT | KEY_ENTER);
    CHECK_LINES("Area 2, cuboid 5 (Chest), line 3: Area 2 has no object 41",
                "Area 3 (Attic): No GOTO leads to this area",
                "Area 2, entrance 2: This entrance is inside cuboid 5");
    click(driver, "GO THERE");
    assert_int_equal(open_dialogs(driver), 0);
    RecordRef selected = selected_ref(&driver->editor->document);
    assert_true(selected.kind == RECORD_ENTRANCE && selected.area == 2 && selected.index == 1);
}

TEST(problems_leads_to_the_defaults_and_has_the_readers_remarks)
{
    driver_free(driver);
    driver = driver_new("vrstudio: 1\nareas: [{id: 1}]");
    press_key(driver, KEY_CTRL | 'P');
    press_key(driver, KEY_ENTER);
    assert_true(has_widget(driver, "Start entrance"));
    driver_free(driver);

    Folder folder = folder_new();
    Bytes game;
    require(file_read(PROJECT_DIR "/tests/conformance/container.run", 1 << 20, &game, NULL));
    require(file_save(folder_path(&folder, "cut.run"), game.items, (size_t)game.count / 2, SAVE_PLAIN, NULL));
    ARRAY_FREE(&game);
    driver = driver_open(folder_path(&folder, "cut.run"), NULL);
    folder_remove(&folder);
    dialogs_close(&driver->editor->shell);
    press_key(driver, KEY_CTRL | 'P');
    press_key(driver, KEY_END);
    assert_contains(open_message(driver), "The file: The file ends before its palette");
    assert_false(has_widget(driver, "GO THERE"));
}

static void reopen(Folder *folder, const char *name)
{
    driver_free(driver);
    driver = driver_open(folder_path(folder, name), folder_path(folder, ""));
}

TEST(a_world_reopens_at_the_view_where_it_was_left_and_its_file_is_the_same)
{
    Folder folder = folder_new();
    char *text = saved_text(driver);
    folder_write(&folder, "keep.vrw", text);
    folder_write(&folder, "other.vrw", text);
    reopen(&folder, "keep.vrw");
    press_key(driver, KEY_CTRL | 'G');
    type_text(driver, "2\n");
    press_key(driver, KEY_LEFT);
    press_key(driver, KEY_UP);
    Pose left = driver->editor->viewport.camera.pose;
    press_key(driver, KEY_CTRL | 'S');
    assert_string_equal(folder_read(&folder, "keep.vrw"), text);
    press_key(driver, KEY_CTRL | 'O');
    type_text(driver, "other.vrw\n");
    assert_int_equal(document_area(&driver->editor->document)->id, 1);
    press_key(driver, KEY_RIGHT);

    reopen(&folder, "./keep.vrw");
    assert_int_equal(document_area(&driver->editor->document)->id, 2);
    assert_memory_equal(&driver->editor->viewport.camera.pose, &left, sizeof left);
    assert_false(document_is_unsaved(&driver->editor->document));
    reopen(&folder, "other.vrw");
    assert_int_equal(driver->editor->viewport.camera.pose.rot.y, 5);

    folder_write(&folder, "keep.vrw", "vrstudio: 1\nareas: [{id: 7}]");
    reopen(&folder, "keep.vrw");
    assert_int_equal(document_area(&driver->editor->document)->id, 7);
    driver_free(driver);
    driver = driver_new(NULL);
    free(text);
    folder_remove(&folder);
}

#define IN_KEEP(test) cmocka_unit_test_setup_teardown(test, open_keep, close_keep)

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_KEEP(variables_and_animators_are_named_from_the_menu_one_step_each),
        IN_KEEP(find_ignores_case_and_spaces_and_goes_to_the_area_object_and_line),
        IN_KEEP(used_by_lists_each_line_and_instrument_that_uses_a_variable),
        IN_KEEP(used_by_starts_at_the_selection_and_knows_areas_entrances_and_animators),
        IN_KEEP(problems_has_errors_first_and_drops_those_that_are_mended),
        IN_KEEP(problems_leads_to_the_defaults_and_has_the_readers_remarks),
        IN_KEEP(a_world_reopens_at_the_view_where_it_was_left_and_its_file_is_the_same),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
