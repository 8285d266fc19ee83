#include "support/files.h"
#include "vrstudio/formats/record_file.h"
#include "vrstudio/world/edit.h"

#include <stdio.h>
#include <string.h>

static const char courtyard[] =
    "vrstudio: 1\n"
    "view: [8, 8, 304, 152]\n"
    "conditions:\n"
    "- fcl: |\n"
    "    PRINT (\"ROOM #1\",1)\n"
    "areas:\n"
    "- id: 1\n"
    "  name: Cour d'été\n"
    "  objects:\n"
    "  - {id: 2, type: cuboid, pos: [3840, 0, 4608], size: [256, 256, 256], shades: [5, 5, 5, 5, 5, 5]}\n"
    "  - id: 4\n"
    "    type: line\n"
    "    pos: [0, 0, 0]\n"
    "    size: [64, 0, 0]\n"
    "    points: [[0, 0, 0], [64, 0, 0]]\n"
    "    moveable: true\n"
    "    fcl: |\n"
    "      IF SHOT? THEN\n"
    "          END\n"
    "      ENDIF\n";

static void assert_is_courtyard(const char *text, size_t size)
{
    World world;
    Error err;
    Text saved = { 0 };
    assert_ok(world_read((const uint8_t *)text, size, &world, NULL, &err), &err);
    world_write(&world, FORMAT_WORLD, &saved);
    assert_string_equal(saved.items, courtyard);
    world_free(&world);
    ARRAY_FREE(&saved);
}

static void assert_same_with(const char *start, const char *old, const char *new)
{
    Text text = { 0 };
    text_print(&text, "%s", start);
    const char *rest = courtyard;
    for (const char *at; (at = strstr(rest, old)); rest = at + strlen(old))
        text_print(&text, "%.*s%s", (int)(at - rest), rest, new);
    require(rest != courtyard);
    text_print(&text, "%s", rest);
    assert_is_courtyard(text.items, (size_t)text.count);
    ARRAY_FREE(&text);
}

TEST(a_file_gives_the_same_world_however_it_was_typed_or_saved)
{
    static const char *const changes[][3] = {
        { "", "\n", "\n" },
        { "\xEF\xBB\xBF", "\n", "\r\n" },
        { "", "\n", "\r" },
        { "\n\n---\n", "\n", "  \n" },
        { "", "      ENDIF\n", "      ENDIF" },
        { "", "      ENDIF\n", "      ENDIF\t\n\n\n...\n" },
        { "", "          END", "      \tEND" },
        { "", "type: cuboid", "Type: Cuboid" },
        { "", "vrstudio", "VRStudio" },
        { "", "true", "Yes" },
        { "", "[5, 5, 5, 5, 5, 5]", "5" },
        { "", "256", "256.0" },
        { "", "64", "064" },
        { "", "  objects:", "  entrances:\n  animators: []\n  sky: ~\n  objects:" },
    };
    for (int i = 0; i < COUNT_OF(changes); i++)
        assert_same_with(changes[i][0], changes[i][1], changes[i][2]);
}

TEST(json_with_its_keys_in_any_order_will_do)
{
    const char *json =
        "{\"areas\":[{\"objects\":[\n\t{\"shades\":5,\"size\":[256,256,256],\"pos\":[3840,0,4608],"
        "\"type\":\"cuboid\",\"id\":2},{\"points\":[[0,0,0],[64,0,0]],\"id\":4,\"moveable\":true,\"name\":"
        "null,"
        "\"fcl\":\"IF SHOT? "
        "THEN\\r\\n\\tEND\\r\\nENDIF\",\"pos\":[0,0,0],\"size\":[64,0,0],\"type\":\"line\"}],"
        "\"name\":\"Cour d'\\u00e9t\\u00e9\",\"id\":1}],\"view\":[8,8,304,152],"
        "\"conditions\":[{\"fcl\":\"PRINT (\\\"ROOM #1\\\",1)\"}],\"vrstudio\":1}";
    assert_is_courtyard(json, strlen(json));
}

TEST(so_will_utf_16)
{
    Bytes wide = { 0 };
    bytes_append(&wide, "\xFF\xFE", 2);
    const char *text = courtyard;
    for (uint32_t code; (code = utf8_next(&text));)
        bytes_append(&wide, (uint8_t[]){ (uint8_t)code, (uint8_t)(code >> 8) }, 2);
    assert_is_courtyard((const char *)wide.items, (size_t)wide.count);
    ARRAY_FREE(&wide);
}

static void assert_refused(const char *text, int line, const char *cause)
{
    World world;
    Error err;
    if (world_read((const uint8_t *)text, strlen(text), &world, NULL, &err))
        fail_msg("Loaded: %s", text);
    assert_contains(err.message, cause);
    assert_int_equal(err.line, line);
    assert_int_equal(world.areas.count, 0);
}

#define AREA "vrstudio: 1\nareas:\n- id: 1\n"
#define OBJECTS AREA "  objects:\n"
#define BOX "pos: [0, 0, 0], size: [1, 1, 1]"

static const struct {
    const char *text;
    int line;
    const char *cause;
} bad_files[] = {
    { "", 1, "empty" },
    { "Dear diary", 1, "not a world" },
    { "areas: [{id: 1}]", 1, "vrstudio: 2" },
    { "weather: {rain: [1]}\nareas: []\nvrstudio: 3\n", 3, "version 3 and needs a newer" },
    { "vrstudio: one", 1, "version of the format" },
    { "vrstudio: 1", 1, "needs its \"areas\"" },
    { "vrstudio: 1\nareas: []", 2, "needs its \"areas\"" },
    { "vrstudio: 1\nholds: preferences\nlook_speed: 3", 2, "holds preferences" },
    { AREA "vrstudio: 1", 4, "twice" },
    { AREA "  sky: #0000FF\n", 4, "A color is a number" },
    { AREA "  scale: #2\n", 4, "scale has no value" },
    { AREA "controls:\n- action: fire\n  key: #1\n", 6, "in quotes" },
    { AREA "<<<<<<< HEAD\n  sky: 9\n=======\n  sky: 10\n>>>>>>> other\n", 4, "merge conflict" },
    { AREA "  name: \"a\r\n=======\r\n  b\"", 5, "merge conflict" },
    { AREA "  skye: 3", 4, "\"skye\" in this area; did you mean \"sky\"?" },
    { AREA "  weather: 3", 4, "Unknown key \"weather\"" },
    { AREA "  sky: 3\n  Sky: 4", 5, "twice, first on line 4" },
    { AREA "  sky: 256", 4, "sky must be from 0 to 255, not 256" },
    { AREA "  sky: 1.5", 4, "whole numbers" },
    { AREA "  sky: 99999999999999999999", 4, "whole numbers" },
    { AREA "  horizon: perhaps", 4, "true or false" },
    { AREA "  name: \"a\\0b\"", 4, "\\0" },
    { AREA "  name: \"a\\nb\"", 4, "one line" },
    { AREA "  name: caf\xE9\n", 4, "UTF-8" },
    { AREA "  name: a: b", 4, "quotes" },
    { AREA "  sky: 1\n ground: 2", 5, "Bad YAML" },
    { AREA "  sky: 1\n\tground: 2", 5, "tab" },
    { AREA "  sky:\u00A0 1", 4, "no-break space" },
    { "```yaml\n" AREA "```", 1, "take out the lines of ```" },
    { AREA "  name: !Danger zone", 4, "put it in quotes" },
    { AREA "  name: &Sons shop", 4, "put it in quotes" },
    { AREA "- id: 1", 4, "Two areas have the id 1" },
    { AREA "- 7", 4, "Each area must be keys" },
    { AREA "---\nvrstudio: 1", 4, "second YAML document" },
    { AREA "view: [8, 8, 320, 200]", 4, "view window" },
    { AREA "border: 00*12", 4, "320x200" },
    { AREA "border: 00*99999999999999999999", 4, "at most 64000" },
    { AREA "palette: |\n  000000\n  00g000", 6, "6 hexadecimal digits" },
    { AREA "conditions:\n- fcl: PRINT (\"ROOM #1\",1)", 5, "fcl: |" },
    { AREA "conditions:\n- {fcl: ADDVAR (1,V30)}", 5, "fcl: |" },
    { AREA "conditions:\n- &a {}\n- *a", 6, "aliases" },
    { OBJECTS "  - {id: 1, type: cube, " BOX "}", 5, "use one of: cuboid, pyramid" },
    { OBJECTS "  - {id: 1, type: 0, " BOX "}", 5, "cannot be \"0\"" },
    { OBJECTS "  - {id:1, type: cuboid, " BOX "}", 5, "colon" },
    { OBJECTS "  - {id: 1, " BOX "}", 5, "object needs its \"type\"" },
    { OBJECTS "  - {id: 1, type: pyramid, " BOX "}", 5, "pyramid needs its \"tip\"" },
    { OBJECTS "  - {range: 5,\n     id: 1, type: cuboid, " BOX "}", 5, "cuboid has no \"range\"" },
    { OBJECTS "  - {id: 1, type: cuboid, shades: [1, 2], " BOX "}", 5, "6 values for this cuboid, not 2" },
    { OBJECTS "  - {id: 1, type: sensor, pos: 5}", 5, "3 values for this sensor, not 1" },
    { OBJECTS "  - {id: 1, type: sensor, pos: [1, 2, 3, 4]}", 5, "too many values" },
    { OBJECTS "  - {id: 1, type: line, points: [[0, 0, 0]], " BOX "}", 5, "2 points for this line, not 1" },
    { OBJECTS "  - {id: 1, type: line, points: [[0, 0], [0, 0, 0, 0]], " BOX "}", 5, "3 numbers" },
};

TEST(a_bad_file_is_refused_with_its_line_and_cause)
{
    for (int i = 0; i < COUNT_OF(bad_files); i++)
        assert_refused(bad_files[i].text, bad_files[i].line, bad_files[i].cause);
}

TEST(text_that_yaml_would_lose_is_refused)
{
    assert_refused(AREA "conditions:\n- fcl: PRINT (\"ROOM # 1\",1)", 5, "A # would cut");
    assert_refused(AREA "conditions:\n- fcl: SOUND (1) ; door #2", 5, "A # would cut");
    assert_refused(AREA "  name: Room #1", 4, "A # would cut");
    assert_refused(AREA "  name: #1\n  sky: 1", 4, "A # would cut");
    assert_refused(AREA "palette: #ff0000", 4, "A # would cut");
    assert_refused("\xEF\xBB\xBFname: \u0414\u043E\u043C \U0001F3E0\r\n" AREA
                   "win_screen:\n  text: Voil\u00E0 #1",
                   6, "A # would cut");
    assert_refused(AREA "conditions:\n- fcl: WAIT ; first\n    SOUND (1)", 5, "swallow");
    assert_refused(AREA "conditions:\n- fcl:\n    ; first\r\n    SOUND (1)", 6, "swallow");
    assert_refused(AREA "conditions:\n- fcl: >\n    WAIT ; first\n    SOUND (1)\n", 5, "swallow");
    assert_refused(AREA "conditions:\n- fcl: \"WAIT ; first\n    SOUND (1)\"", 5, "swallow");
}

TEST(a_script_may_be_typed_in_any_way_that_loses_nothing)
{
    static const char *const scripts[][2] = {
        { "'WAIT ; a long\n    note\n\n    '", "WAIT ; a long note" },
        { "WAIT # a note", "WAIT" },
        { "'WAIT ; #1' #note", "WAIT ; #1" },
        { "WAIT\n    END ; last", "WAIT END ; last" },
        { ">\n    WAIT\n    END ; last", "WAIT END ; last" },
        { "'WAIT ; first\n\n    END'", "WAIT ; first\nEND" },
        { "\"WAIT ; first\\n\n    END\"", "WAIT ; first\n END" },
        { "\"WAIT ; a long\\\n    \\ note\"", "WAIT ; a long note" },
        { "\"PRINT (\\\"A\\NB\\\",1)\"", "PRINT (\"A\\NB\",1)" },
    };
    for (int i = 0; i < COUNT_OF(scripts); i++) {
        Text text = { 0 };
        text_print(&text, AREA "conditions:\n- fcl: %s\nwin_screen: {text: \"A\\NB\"} #end", scripts[i][0]);
        World world = world_from_text(text.items);
        assert_string_equal(world.conditions.items[0].fcl, scripts[i][1]);
        assert_string_equal(world.win_screen.text, "A\\NB");
        world_free(&world);
        ARRAY_FREE(&text);
    }
}

TEST(a_cut_name_is_noticed_in_utf_16_too)
{
    static const uint16_t text[] = u"\uFEFFname: \U0001F3E0\nvrstudio: 1\nareas:\n- id: 1\n  name: Room #1";
    World world;
    Error err;
    assert_false(world_read((const uint8_t *)text, sizeof text - sizeof *text, &world, NULL, &err));
    assert_contains(err.message, "A # would cut");
}

TEST(the_version_may_come_last_in_a_large_file)
{
    Text text = { 0 };
    text_print(&text, "areas: [{id: 1}]\n#%*s\n", 2 << 20, "");
    assert_refused(text.items, 1, "no line \"vrstudio: 2\"");
    text_print(&text, "vrstudio: 1");
    World world = world_from_text(text.items);
    world_free(&world);
    text_print(&text, "0");
    assert_refused(text.items, 3, "version 10 and needs a newer");
    ARRAY_FREE(&text);
}

TEST(nesting_and_counts_have_limits)
{
    Text text = { 0 };
    text_print(&text, "first: ");
    for (int i = 0; i < 100000; i++)
        text_append(&text, "[", 1);
    assert_refused(text.items, 1, "nested more than 32");

    text.count = 0;
    text_print(&text, AREA "  name: \"%*s\"", 65 << 20, "");
    assert_refused(text.items, 4, "limit of 64 MB");

    text.count = 0;
    text_print(&text, OBJECTS);
    for (int id = 0; id <= MOST_OBJECTS; id++)
        text_print(&text, "  - {id: %d, type: group}\n", id);
    assert_refused(text.items, 5 + MOST_OBJECTS, "at most 16000 objects");

    text.count = 0;
    text_print(&text, OBJECTS "  - directions: [");
    for (int i = 0; i < 100; i++)
        text_print(&text, "+x, ");
    assert_refused(text.items, 5, "too many values");
    ARRAY_FREE(&text);
}

TEST(the_longest_sound_and_script_are_within_them)
{
    World world = world_new();
    Sound sound = { 0 };
    for (int i = 0; i < 2 * SOUND_RATE * MOST_SOUND_SECONDS; i++)
        ARRAY_PUSH(&sound.samples, (uint8_t)i);
    ARRAY_PUSH(&world.sounds, sound);
    ARRAY_PUSH(&world.conditions,
               (Condition){ .fcl = memset(memory_new(MOST_SCRIPT_BYTES + 1), 1, MOST_SCRIPT_BYTES) });
    Text text = { 0 };
    world_write(&world, FORMAT_WORLD, &text);
    World loaded = world_from_text(text.items);
    assert_true(record_equal(&world_record, &world, &loaded));
    world_free(&world);
    world_free(&loaded);
    ARRAY_FREE(&text);
}

TEST(an_edit_keeps_a_script_in_the_form_that_a_file_gives_back)
{
    World world = world_new();
    Edit edit = edit_begin(&world);
    edit_add(&edit, RECORD_GENERAL_CONDITION, 0, &(Condition){ .fcl = "\nIF \r\n\tEND\t; \xFF\r\n\n" });
    require(edit_commit(&edit, NULL));
    assert_string_equal(world.conditions.items[0].fcl, "\nIF\n    END ; \xEF\xBF\xBD");
    edit_free(&edit);
    world_free(&world);
}

TEST(a_piece_is_known_by_its_content)
{
    Folder folder = folder_new();
    World world = world_new();
    LoadReport report;
    uint64_t hash;
    Error err;
    assert_ok(world_save(folder_path(&folder, "any"), &world, FORMAT_PIECE, &hash, &err), &err);
    world_free(&world);
    assert_ok(world_load(folder_path(&folder, "any"), &world, &report, &err), &err);
    assert_int_equal(report.format, FORMAT_PIECE);
    assert_true(report.hash == hash);
    world_free(&world);
    folder_remove(&folder);
}

TEST(any_record_can_have_a_file)
{
    Folder folder = folder_new();
    const char *path = folder_path(&folder, "gate");
    Entrance gate = { .id = 3, .pos = vec3(1, 2, 3) };
    Error err;
    assert_ok(record_save(path, &entrance_record, &gate, "a gate", &err), &err);
    assert_string_equal(folder_read(&folder, "gate"), "vrstudio: 1\nholds: a gate\nid: 3\npos: [1, 2, 3]\n");
    assert_false(record_load(path, &entrance_record, &gate, "a door", &err));
    assert_contains(err.message, "does not hold a door");
    assert_ok(record_load(path, &entrance_record, &gate, "a gate", &err), &err);
    assert_vec3(gate.pos, 1, 2, 3);
    folder_remove(&folder);
}

static void assert_keys_occur(const RecordType *type, const char *text)
{
    FIELD_EACH (field, type) {
        char key[64];
        snprintf(key, sizeof key, "`%s`", field->key);
        if (!strstr(text, key))
            fail_msg("There is no %s", key);
        if (field->type)
            assert_keys_occur(field->type, text);
    }
}

TEST(the_manual_has_every_key_and_its_example_loads)
{
    Bytes manual;
    require(file_read(PROJECT_DIR "/docs/reference/files.md", MOST_FILE_BYTES, &manual, NULL));
    assert_keys_occur(&world_record, (const char *)manual.items);
    char *example = strstr((char *)manual.items, "vrstudio: 1");
    require(example);
    example[strcspn(example, "`")] = '\0';
    World world = world_from_text(example);
    assert_string_equal(world.conditions.items[0].fcl, "ADDVAR (1,V30)");
    assert_int_equal(world.areas.items[0].objects.items[2].towards, PLUS_Y);
    world_free(&world);
    ARRAY_FREE(&manual);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_gives_the_same_world_however_it_was_typed_or_saved),
        cmocka_unit_test(json_with_its_keys_in_any_order_will_do),
        cmocka_unit_test(so_will_utf_16),
        cmocka_unit_test(a_bad_file_is_refused_with_its_line_and_cause),
        cmocka_unit_test(text_that_yaml_would_lose_is_refused),
        cmocka_unit_test(a_script_may_be_typed_in_any_way_that_loses_nothing),
        cmocka_unit_test(a_cut_name_is_noticed_in_utf_16_too),
        cmocka_unit_test(the_version_may_come_last_in_a_large_file),
        cmocka_unit_test(nesting_and_counts_have_limits),
        cmocka_unit_test(the_longest_sound_and_script_are_within_them),
        cmocka_unit_test(an_edit_keeps_a_script_in_the_form_that_a_file_gives_back),
        cmocka_unit_test(a_piece_is_known_by_its_content),
        cmocka_unit_test(any_record_can_have_a_file),
        cmocka_unit_test(the_manual_has_every_key_and_its_example_loads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
