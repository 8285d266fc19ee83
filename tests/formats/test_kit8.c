/* example.kit8 is a CPC world of 265 bytes, put together by hand from the published layout. */
#include "support/game_driver.h"

#include "vrstudio/fcl/kit8.h"
#include "vrstudio/world/kit8.h"

#include <string.h>

enum { MACHINE = 3, VIEW_LEFT = 0x15, AREA_COLORS_AT = 0xB8, GLOBALS_COLORS_AT = 0xF7, CUBOID_AT = 0xC9 };

/* With colours and a view that suit every machine, unless it is the CPC's. */
static Bytes example(char machine)
{
    Bytes bytes;
    require(file_read(PROJECT_DIR "/tests/formats/example.kit8", MOST_INPUT_BYTES, &bytes, NULL));
    bytes.items[MACHINE] = (uint8_t)machine;
    if (machine != 'A')
        bytes.items[VIEW_LEFT] = 0;
    for (int i = 1; machine != 'A' && i < AREA_COLORS; i++)
        bytes.items[AREA_COLORS_AT + i] = bytes.items[GLOBALS_COLORS_AT + i] = 1;
    return bytes;
}

static World read_bytes(Bytes bytes)
{
    World world;
    Error err;
    assert_ok(world_read(bytes.items, (size_t)bytes.count, &world, NULL, &err), &err);
    ARRAY_FREE(&bytes);
    return world;
}

static void assert_refused(Bytes bytes, const char *cause)
{
    World world;
    Error err;
    assert_false(world_read(bytes.items, (size_t)bytes.count, &world, NULL, &err));
    assert_contains(err.message, cause);
    ARRAY_FREE(&bytes);
}

static void assert_machine(Bytes bytes, EditionId machine)
{
    World world = read_bytes(bytes);
    assert_int_equal(world.edition, machine);
    assert_string_equal(world.messages.items[0].text, "HI");
    world_free(&world);
}

static Bytes zeros(int count)
{
    Bytes bytes = { 0 };
    ARRAY_RESIZE(&bytes, count);
    return bytes;
}

static Bytes literal(const char *text, size_t size)
{
    Bytes bytes = { 0 };
    bytes_append(&bytes, text, size - 1);
    return bytes;
}
#define BYTES(text) literal(text, sizeof(text))

static Bytes joined(Bytes head, Bytes rest)
{
    bytes_append(&head, rest.items, (size_t)rest.count);
    ARRAY_FREE(&rest);
    return head;
}

static Bytes tape_block(uint8_t flag, Bytes payload)
{
    uint8_t parity = flag;
    ARRAY_EACH (const uint8_t, byte, &payload)
        parity ^= *byte;
    ARRAY_PUSH(&payload, parity);
    const uint8_t head[] = { (uint8_t)(payload.count + 1), (uint8_t)((payload.count + 1) >> 8), flag };
    return joined(literal((const char *)head, sizeof head + 1), payload);
}

TEST(the_example_loads_as_described)
{
    World world = read_bytes(example('A'));
    World wanted = world_from_text(
        "vrstudio: 1\nedition: cpc\nclimb: 64\nsafe_fall: 256\nwalk_speed: 64\nactivate_range: 1280\n"
        "ticks_per_frame: 5\nslide: false\nview: [32, 16, 256, 112]\nmessages: [{id: 1, text: HI}]\n"
        "instruments: [{type: number, rect: [16, 176, 24, 8], ink: 19, paper: 16}]\nconditions: [{fcl: SETV "
        "10 0}]\n"
        "areas:\n- id: 1\n  colors: [0, 6, 18, 26]\n  globals: [128]\n  entrances: [{id: 1, pos: [4128, 64, "
        "2080]}]\n"
        "  conditions: [{fcl: \"IFSHOT 2\\nTHEN\\n  INVIS 2\\n  ADDV 5 0\\n  PRINT 1 2 "
        "20\\nENDIF\"}]\n" OBJECTS CUBOID(
            2, "3840,64,4096", "512,512,512",
            "shades: [3, 2, 0, 4, 5, 6]") "- id: 255\n  colors: [0, 6, 18, 26]\n" OBJECTS
            CUBOID(128, "0,0,0", "8128,64,8128", "shades: [0, 0, 0, 7, 0, 0]"));
    assert_true(record_equal(&world_record, &world, &wanted));
    world_free(&world);
    world_free(&wanted);
}

TEST(in_the_example_a_shot_hides_the_cuboid_scores_and_prints)
{
    Playing *playing = playing_of(read_bytes(example('A')));
    playing_run(playing, "1 end");
    assert_int_equal(playing_variable(playing, 0), 10);
    assert_int_equal(playing_pixel(playing, 160, 60) + playing_pixel(playing, 161, 60), 2 * PEN_ENTRY + 1);
    assert_int_equal(playing_pixel(playing, 16, 160), PEN_ENTRY);
    assert_contains(playing_run(playing, "1 key 0\n2 end"), "V0=15");
    assert_contains(playing->trace.items, "sound=3");
    assert_int_equal(playing_pixel(playing, 160, 60) + playing_pixel(playing, 161, 60), 2 * PEN_ENTRY);
    assert_int_equal(playing_pixel(playing, 16, 160), PEN_ENTRY + 3);
    assert_int_equal(variable_after(playing, "1 key O\n1 end", 116), (2080 + 64) % 256);
}

TEST(each_container_is_seen_through_and_tells_the_machine)
{
    Bytes amsdos = zeros(128), player = zeros(0x4602);
    amsdos.items[24] = amsdos.items[67] = 9;
    memcpy(player.items, "\0\4KITC", 6);
    Bytes colorful = example('A');
    colorful.items[MACHINE] = 'C';
    assert_machine(example('S'), EDITION_SPECTRUM);
    assert_machine(example('C'), EDITION_C64);
    assert_machine(colorful, EDITION_CPC);
    assert_machine(joined(joined(amsdos, example('C')), zeros(99)), EDITION_CPC);
    assert_machine(joined(BYTES("\0\x4A"), example('C')), EDITION_C64);
    assert_machine(joined(joined(player, example('C')), zeros(0x3000)), EDITION_C64);
    assert_machine(joined(tape_block(0, zeros(17)), tape_block(0xFF, example('S'))), EDITION_SPECTRUM);
    assert_machine(joined(BYTES("ZXTape!\x1A\1\x14\x30\2hi\x22\x10\0\0"), tape_block(0xFF, example('S'))),
                   EDITION_SPECTRUM);
}

TEST(a_tape_brings_its_border_and_its_players_shades)
{
    Bytes picture = zeros(6912), player = zeros(24575);
    picture.items[256] = 0x80;
    picture.items[6144] = 0x4A;
    player.items[0x5E7B + 4] = 0x40;
    World world = read_bytes(
        joined(joined(tape_block(0xFF, picture), tape_block(0xFF, player)), tape_block(0xFF, example('S'))));
    assert_memory_equal(&world.border.items[5 * SCREEN_WIDTH + 32], "\x0A\x09", 2);
    Colors colors;
    colors_resolve(&colors, &world, world.areas.items);
    assert_memory_equal(colors.patterns[2].entries[0], "\x10\x11\x10", 3);
    world_free(&world);
}

TEST(points_are_64ths_of_the_box)
{
    Bytes bytes = example('A');
    memcpy(bytes.items + CUBOID_AT, "\x84\1\2\3\4\2\3\2\x16\x21\x43\x65\x10\x20\x30\x3F", 16);
    bytes.items[CUBOID_AT + 8] =
        16; /* a pyramid towards +X is now the last record, and no conditions follow */
    bytes.items[0xB2] = 2;
    bytes.items[0xB4] = 12 + 12 + 16;
    bytes.items[CUBOID_AT + 16] = 0;
    World world = read_bytes(bytes);
    const Object *pyramid = world.areas.items[0].objects.items;
    assert_true(pyramid->type == OBJECT_PYRAMID && pyramid->towards == PLUS_X && pyramid->invisible);
    assert_memory_equal(pyramid->tip, ((int32_t[]){ 32, 96, 96, 189 }), sizeof pyramid->tip);
    assert_memory_equal(pyramid->shades, "\1\2\3\4\5\6", MOST_FACES);
    world_free(&world);
}

TEST(what_cannot_be_read_is_refused_by_name)
{
    assert_refused(
        tape_block(0xFF, BYTES("\x21\0\0\x01\x34\0\x11\xC6\x5B\xD5\xED\xB0\xB7\xC9\x11 and so on")),
        "packed");
    assert_refused(BYTES("ZXTape!\x1A\1\x14\x15\x4F\0\0\0\x08\2\0\0\xF0\xF0"), "sampled");
    assert_refused(tape_block(0, zeros(17)), "no Construction Kit world");
    Bytes tape = tape_block(0xFF, example('S'));
    tape.items[40] ^= 1;
    assert_refused(tape, "checksum");
    for (int size = 16; size < 265; size++) {
        Bytes cut = example('A');
        cut.count = size;
        assert_refused(cut, "cut short");
    }
}

TEST(a_typed_world_that_breaks_the_rules_is_refused_with_its_line)
{
    static const char *const faults[][2] = {
        { OBJECTS CUBOID(2, "1,0,0", "64,64,64", ""), "multiples of 64" },
        { OBJECTS CUBOID(1, "0,0,0", "64,64,64", ""), "both be number 1" },
        { OBJECTS CUBOID(2, "0,0,0", "64,64,64", "shades: 16"), "from 0 to 15" },
        { OBJECTS CUBOID(2, "0,0,0", "64,64,64", FCL("END")), "cannot have \"fcl\"" },
        { OBJECTS SHAPE(2, line, "pos: [0,0,0], size: [128,0,0], points: [[0,0,0], [3,0,0]]"), "64ths" },
        { "  animators:\n  - id: 1\n", "cannot have \"animators\"" },
    };
    for (int i = 0; i < COUNT_OF(faults); i++) {
        Text text = { 0 };
        text_print(&text, "vrstudio: 1\nedition: spectrum\n" ONE_AREA "%s", faults[i][0]);
        World world;
        Error err;
        assert_false(world_read((const uint8_t *)text.items, (size_t)text.count, &world, NULL, &err));
        assert_contains(err.message, faults[i][1]);
        assert_in_range(err.line, 4, 7);
        ARRAY_FREE(&text);
    }
}

TEST(a_command_with_the_wrong_number_of_operands_is_reported)
{
    enum { INVIS_AT = 0xE5, PRINT_AT = 0xEA };
    Bytes bytes = example('A');
    bytes.items[INVIS_AT] = 0x40 | OP8_ADDV;
    bytes.items[PRINT_AT] = 0xC0 | OP8_SOUND;
    World world;
    LoadReport report = { 0 };
    require(world_read(bytes.items, (size_t)bytes.count, &world, &report, NULL));
    assert_string_equal(report.notes.items,
                        "Offset 229: ADDV has too few operands, and is listed as OPCODE 1\n"
                        "Offset 234: SOUND has too many operands, and is listed as OPCODE 52\n");
    ARRAY_FREE(&report.notes);
    world_free(&world);
    ARRAY_FREE(&bytes);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_example_loads_as_described),
        cmocka_unit_test(in_the_example_a_shot_hides_the_cuboid_scores_and_prints),
        cmocka_unit_test(each_container_is_seen_through_and_tells_the_machine),
        cmocka_unit_test(a_tape_brings_its_border_and_its_players_shades),
        cmocka_unit_test(points_are_64ths_of_the_box),
        cmocka_unit_test(what_cannot_be_read_is_refused_by_name),
        cmocka_unit_test(a_typed_world_that_breaks_the_rules_is_refused_with_its_line),
        cmocka_unit_test(a_command_with_the_wrong_number_of_operands_is_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
