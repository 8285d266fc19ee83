/* Each kind of record, damage and container of the 8-bit Kit, as changes to example.kit8. */
#include "support/loading.h"

#include "vrstudio/world/kit8.h"

static Bytes example_with(const char *hex)
{
    Bytes file;
    require(file_read(PROJECT_DIR "/tests/formats/example.kit8", 1 << 10, &file, NULL));
    put_hex(&file, hex);
    return file;
}

/* The example, with one area that has only this record. */
static Loaded load_record(const char *hex)
{
    enum { LENGTH = 4, AREA = 0xB1, CONDITIONS = AREA + 3, RECORDS = AREA + 12 };
    Bytes file = example_with("0x0C: 01 0xB2: 01");
    file.count = RECORDS;
    put_hex(&file, hex);
    file.items[CONDITIONS] = (uint8_t)(file.count - AREA);
    put_hex(&file, "00 5: 00");
    file.items[LENGTH] = (uint8_t)file.count;
    return load_bytes(file);
}

static const Object *only_object(const Loaded *loaded)
{
    require(loaded->world.areas.items[0].objects.count == 1);
    return loaded->world.areas.items[0].objects.items;
}

TEST(a_sensor_shoots_only_if_it_has_an_interval)
{
    Loaded loaded = load_record("02 010203 0A1900 05 0A 97");
    const Object *sensor = only_object(&loaded);
    assert_int_equal(sensor->type, OBJECT_SENSOR);
    assert_vec3(sensor->pos, 64, 128, 192);
    assert_vec3(sensor->size, 0, 0, 0);
    assert_int_equal(sensor->range, 640);
    assert_int_equal(sensor->speed, 25);
    assert_int_equal(sensor->effect, SENSOR_SHOOTS);
    assert_memory_equal(sensor->shades, "\7\7", 2);
    loaded_free(&loaded);

    loaded = load_record("02 010203 0A0000 05 0A 07");
    assert_int_equal(only_object(&loaded)->effect, SENSOR_SENSES);
    loaded_free(&loaded);
}

TEST(a_rectangle_with_one_size_is_a_line_in_whichever_shade_shows)
{
    static const struct {
        const char *record;
        ObjectType type;
        int shade;
    } cases[] = {
        { "03 010101 020300 05 0A 54", OBJECT_RECTANGLE, 4 },
        { "03 010101 000300 05 0A 54", OBJECT_LINE, 4 },
        { "03 010101 000300 05 0A 50", OBJECT_LINE, 5 },
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Loaded loaded = load_record(cases[i].record);
        const Object *object = only_object(&loaded);
        assert_int_equal(object->type, cases[i].type);
        assert_int_equal(object->shades[0], cases[i].shade);
        if (object->type == OBJECT_LINE)
            assert_vec3(object->points[1], 0, 192, 0);
        loaded_free(&loaded);
    }
}

TEST(a_polygons_points_are_its_size_in_cells_times_their_bytes)
{
    Loaded loaded = load_record("0B 010101 020304 05 13 21 000000 3F0010 20403F");
    const Object *triangle = only_object(&loaded);
    assert_int_equal(triangle->type, OBJECT_TRIANGLE);
    assert_vec3(triangle->points[1], 126, 0, 64);
    assert_vec3(triangle->points[2], 64, 192, 252);
    loaded_free(&loaded);
}

TEST(an_entrance_keeps_what_is_255)
{
    Loaded loaded = load_record("00 FF0203 01FF47 01 0C 090A0B");
    const Entrance *entrance = area_entrance(loaded.world.areas.items, 1);
    require(entrance);
    assert_vec3(entrance->pos, 0, 138, 203);
    assert_vec3(entrance->rot, 5, 0, 355);
    assert_int_equal(entrance->keeps, 1 << AXIS_X | 1 << (AXIS_COUNT + AXIS_Y));
    loaded_free(&loaded);
}

TEST(an_unknown_type_is_skipped_and_so_is_the_empty_record_that_may_end_the_globals)
{
    Loaded loaded = load_bytes(example_with("0xC9: 0F 0x103: 00 00"));
    assert_string_equal(loaded.notes.items, "Skipped object 2 of area 1, whose type is unknown\n");
    assert_int_equal(loaded.world.areas.items[0].objects.count, 0);
    assert_int_equal(loaded.world.areas.items[1].objects.count, 0);
    loaded_free(&loaded);
}

TEST(a_message_loses_the_c64s_end_mark_and_what_is_not_ascii)
{
    static const char *const cases[][2] = { { "0xA8: FF", "H" },
                                            { "0xA7: 1F 7F", "??" },
                                            { "0xA6: 00", "" } };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Loaded loaded = load_bytes(example_with(cases[i][0]));
        assert_string_equal(loaded.world.messages.items[0].text, cases[i][1]);
        loaded_free(&loaded);
    }
}

TEST(a_procedure_keeps_its_number_and_may_take_a_variable_as_its_value)
{
    Loaded loaded = load_bytes(example_with("6: A5 8: AC 0xA4: 00 01 09 04 91 03 04 FF 00"));
    require(loaded.world.procedures.count == 1);
    assert_int_equal(loaded.world.procedures.items[0].id, 9);
    assert_string_equal(loaded.world.procedures.items[0].fcl, "ADDV V3 4");
    loaded_free(&loaded);
}

TEST(only_general_condition_1_is_the_initial_one)
{
    Loaded loaded = load_bytes(example_with("0xAB: 02"));
    require(loaded.world.conditions.count == 2);
    assert_null(loaded.world.conditions.items[0].fcl);
    assert_string_equal(loaded.world.conditions.items[1].fcl, "SETV 10 0");
    loaded_free(&loaded);
}

TEST(bars_are_read_and_instruments_that_cannot_be_drawn_are_skipped)
{
    Loaded loaded = load_bytes(example_with("0x30: 03 02 16 04 85 00  04 01 01 01 00 00  01 01 01 06 00 00 "
                                            "02 26 01 03 00 00  02 01 19 03 00 00  02 01 01 00 00 00 "
                                            "02 01 02 09 00 00"));
    require(loaded.world.instruments.count == 7);
    const Instrument *instruments = loaded.world.instruments.items;
    assert_int_equal(instruments[0].type, INSTRUMENT_VERTICAL_BAR);
    assert_memory_equal(&instruments[0].rect, (&(Rect){ 16, 152, 8, 32 }), sizeof(Rect));
    assert_int_equal(instruments[0].variable, 5);
    for (int i = 1; i < 6; i++)
        assert_int_equal(instruments[i].type, INSTRUMENT_NONE);
    assert_contains(loaded.notes.items, "Skipped instrument 6,");
    assert_int_equal(instruments[6].type, INSTRUMENT_HORIZONTAL_BAR);
    assert_memory_equal(&instruments[6].rect, (&(Rect){ 8, 16, 72, 8 }), sizeof(Rect));
    loaded_free(&loaded);

    loaded = load_bytes(example_with("0x30: 00"));
    assert_int_equal(loaded.world.instruments.count, 0);
    loaded_free(&loaded);
}

#define DAMAGE(offset, why) "Offset " #offset ": this 8-bit world is damaged: " why

TEST(damage_is_refused_with_its_offset)
{
    static const char *const cases[][2] = {
        { "0x0A: A3", DAMAGE(4, "its length and the offsets") },
        { "0x0A: A9", DAMAGE(4, "its length and the offsets") },
        { "0x06: AA", DAMAGE(4, "its length and the offsets") },
        { "0x08: 09 01", DAMAGE(4, "its length and the offsets") },
        { "0xA0: AA", DAMAGE(160, "there is no room for an area") },
        { "0xA2: 00 01", DAMAGE(162, "there is no room for an area") },
        { "0xA6: 03", DAMAGE(165, "a message or condition runs past") },
        { "0xA4: 02", DAMAGE(169, "a message or condition runs past") },
        { "0xA9: 01", DAMAGE(170, "a message or condition runs past") },
        { "0xB0: 80", DAMAGE(173, "a list of commands has no end") },
        { "0xB4: 40", DAMAGE(180, "an area's conditions lie beyond") },
        { "0xB2: 02", DAMAGE(213, "an area's objects end before") },
        { "0xB2: 04", DAMAGE(223, "an object or entrance runs past") },
        { "0xD1: 08", DAMAGE(201, "an object or entrance runs past") },
        { "0xD1: 40", DAMAGE(201, "an object or entrance runs past") },
        { "0xD1: 0D", DAMAGE(201, "an object or entrance has the wrong length") },
        { "0x103: 00 0B", DAMAGE(252, "an object or entrance has the wrong length") },
        { "0xB4: 3F 0xDD: 1B", DAMAGE(240, "a table is missing") },
        { "0xBC: 00", "1: scale must be from 1" },
        { "0xF0: 01 0xF3: 18", "Two areas have the id 1" },
        { "0x15: 09", "lie within the 320x200 screen" },
        { "0xB8: 1B", "from 0 to 26" },
        { "0xD0: 80", "Global object 128 cannot appear in area 1" },
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_unreadable(example_with(cases[i][0]), cases[i][1]);
}

static void append_and_free(Bytes *file, Bytes part)
{
    bytes_append(file, part.items, (size_t)part.count);
    ARRAY_FREE(&part);
}

#define ANY_MACHINE " 0x15: 00 0xB8: 00 01 01 01 0xF7: 00 01 01 01 "
#define SPECTRUM "3: 53" ANY_MACHINE
#define C64 "3: 43" ANY_MACHINE

TEST(a_signature_with_no_world_behind_it_is_passed_over_or_else_explained)
{
    Bytes file = { 0 };
    put_hex(&file, "00 4B495458 4B495441 FFFF");
    append_and_free(&file, example_with(""));
    Loaded loaded = load_bytes(file);
    assert_int_equal(loaded.world.areas.count, 2);
    loaded_free(&loaded);

    file = (Bytes){ 0 };
    put_hex(&file, "00 4B495441 FFFF");
    assert_unreadable(file, "Offset 7: the file ends before its 8-bit world");
    file = (Bytes){ 0 };
    put_hex(&file, "24: 09 67: 09 200: 00");
    assert_unreadable(file, "This AMSDOS file has no Construction Kit world");
}

TEST(only_the_c64s_own_player_brings_shades)
{
    static const char *const players[][2] = { { "00 04", "0x6330: 1B 0x6400: 00" },
                                              { "00 04", "" },
                                              { "01 08", "0x6400: 00" } };
    for (int i = 0; i < COUNT_OF(players); i++) {
        Bytes file = { 0 };
        put_hex(&file, players[i][0]);
        ARRAY_RESIZE(&file, 0x4602);
        append_and_free(&file, example_with(C64));
        put_hex(&file, players[i][1]);
        Loaded loaded = load_bytes(file);
        Colors colors;
        colors_resolve(&colors, &loaded.world, loaded.world.areas.items);
        assert_int_equal(loaded.world.patterns.count > 0, i == 0);
        for (int x = 0; i == 0 && x < PATTERN_WIDTH; x++)
            assert_int_equal(colors.patterns[1].entries[0][x], PEN_ENTRY + "\0\2\1\3"[x / 2]);
        loaded_free(&loaded);
    }
}

/* Appends a data block with its length, as both TAP and TZX have it. */
static void record_on_tape(Bytes *tape, Bytes payload)
{
    int length = payload.count + 2;
    uint8_t parity = 0xFF;
    for (int i = 0; i < payload.count; i++)
        parity ^= payload.items[i];
    bytes_append(tape, (uint8_t[]){ (uint8_t)length, (uint8_t)(length >> 8), 0xFF }, 3);
    append_and_free(tape, payload);
    ARRAY_PUSH(tape, parity);
}

static Bytes tzx_with(const char *changes, const char *more_chunks)
{
    Bytes tape = bytes_of_text("ZXTape!\x1A\1\x14");
    put_hex(&tape, "10 0000");
    record_on_tape(&tape, example_with(changes));
    put_hex(&tape, more_chunks);
    return tape;
}

TEST(what_follows_the_world_on_a_tape_cannot_spoil_it)
{
    static const char *const cases[][2] = {
        { "99", "Offset 282: this TZX tape has a block of the unknown kind 0x99" },
        { "10 0000 05", "Offset 286: the tape ends in the middle of a block" },
        { "10 0000 0500 FF", "Offset 288: the tape ends in the middle of a block" },
        { "15 4F00 0000 08 020000 F0F0", "Skipped the tape's sampled blocks" },
        { "10 0000 1200 FF 210000 01340011C65BD5EDB0B7C911 00 00", "Skipped the tape's packed blocks" },
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Loaded loaded = load_bytes(tzx_with(SPECTRUM, cases[i][0]));
        assert_contains(loaded.notes.items, cases[i][1]);
        assert_int_equal(loaded.world.areas.count, 2);
        loaded_free(&loaded);
    }
    Loaded loaded = load_bytes(
        tzx_with(SPECTRUM, "10 0000 1200 FF 210000 000000000000000000000000 00 00  10 0000 0300 FF0000 "
                           "10 0000 0100 FF"));
    assert_string_equal(loaded.notes.items, "");
    loaded_free(&loaded);
}

TEST(of_several_worlds_on_a_tape_the_first_sound_one_is_taken)
{
    Bytes tape = { 0 };
    record_on_tape(&tape, example_with(SPECTRUM "0xA7: 41"));
    tape.items[tape.count - 1] ^= 1;
    record_on_tape(&tape, example_with(SPECTRUM "0xA7: 42"));
    record_on_tape(&tape, example_with(SPECTRUM "0xA7: 43"));
    Loaded loaded = load_bytes(tape);
    assert_string_equal(loaded.world.messages.items[0].text, "BI");
    loaded_free(&loaded);
}

TEST(a_tapes_damage_is_told_by_its_offset_in_the_file)
{
    assert_unreadable(tzx_with(SPECTRUM "0xB4: 40", ""), DAMAGE(196, "an area's conditions lie beyond"));
    Bytes tape = tzx_with(SPECTRUM, "");
    tape.count = 100;
    assert_unreadable(tape, "Offset 100: the tape ends in the middle of a block");
}

TEST(a_tapes_screen_is_no_border_for_another_machines_world)
{
    Bytes tape = tzx_with("", "10 0000"), screen = { 0 };
    ARRAY_RESIZE(&screen, 6912);
    record_on_tape(&tape, screen);
    Loaded loaded = load_bytes(tape);
    assert_int_equal(loaded.world.edition, EDITION_CPC);
    assert_int_equal(loaded.world.border.count, 0);
    loaded_free(&loaded);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sensor_shoots_only_if_it_has_an_interval),
        cmocka_unit_test(a_rectangle_with_one_size_is_a_line_in_whichever_shade_shows),
        cmocka_unit_test(a_polygons_points_are_its_size_in_cells_times_their_bytes),
        cmocka_unit_test(an_entrance_keeps_what_is_255),
        cmocka_unit_test(an_unknown_type_is_skipped_and_so_is_the_empty_record_that_may_end_the_globals),
        cmocka_unit_test(a_message_loses_the_c64s_end_mark_and_what_is_not_ascii),
        cmocka_unit_test(a_procedure_keeps_its_number_and_may_take_a_variable_as_its_value),
        cmocka_unit_test(only_general_condition_1_is_the_initial_one),
        cmocka_unit_test(bars_are_read_and_instruments_that_cannot_be_drawn_are_skipped),
        cmocka_unit_test(damage_is_refused_with_its_offset),
        cmocka_unit_test(a_signature_with_no_world_behind_it_is_passed_over_or_else_explained),
        cmocka_unit_test(only_the_c64s_own_player_brings_shades),
        cmocka_unit_test(what_follows_the_world_on_a_tape_cannot_spoil_it),
        cmocka_unit_test(of_several_worlds_on_a_tape_the_first_sound_one_is_taken),
        cmocka_unit_test(a_tapes_damage_is_told_by_its_offset_in_the_file),
        cmocka_unit_test(a_tapes_screen_is_no_border_for_another_machines_world),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
