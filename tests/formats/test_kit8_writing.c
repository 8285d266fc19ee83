/* 8-bit worlds saved for their machines and read again. */
#include "support/game_driver.h"
#include "support/vintage_files.h"

#include "vrstudio/fcl/kit8.h"
#include "vrstudio/world/kit8.h"

#include <string.h>

#define EXAMPLE PROJECT_DIR "/tests/formats/example.kit8"
#define TEMPLE PROJECT_DIR "/assets/worlds/sun-temple"
#define AS_IN_1991 "ticks_per_frame: 5\nslide: false\n"
#define WANDER "1-9 key O\n4 key 0\n10-12 key W\n13 key A\n14-20 key K\n20 end"

static const char *ending_for(const World *world)
{
    return world->edition == EDITION_SPECTRUM ? ".tap" : world->edition == EDITION_CPC ? ".bin" : ".prg";
}

static World by_way_of_vrw(const World *world)
{
    Text text = { 0 };
    world_write(world, FORMAT_WORLD, &text);
    World back = world_from_text(text.items);
    ARRAY_FREE(&text);
    return back;
}

/* Returns the world that comes back, which must give the same bytes again. */
static World after_trip(const World *world)
{
    World saved = by_way_of_vrw(world);
    Bytes first = vintage_bytes(&saved, ending_for(world));
    World back = world_from_bytes(&first);
    Bytes second = vintage_bytes(&back, ending_for(world));
    assert_int_equal(first.count, second.count);
    assert_memory_equal(first.items, second.items, (size_t)first.count);
    ARRAY_FREE(&first);
    ARRAY_FREE(&second);
    world_free(&saved);
    return back;
}

/* Takes over the worlds. */
static void assert_play_alike(World world, World other, const char *input)
{
    Playing *ours = playing_of(world), *theirs = playing_of(other);
    assert_int_equal(playing_try(ours, input), playing_try(theirs, input));
    assert_string_equal(string_or_empty(ours->trace.items), string_or_empty(theirs->trace.items));
    playing_free(ours);
    playing_free(theirs);
}

static void assert_same_world(const World *world, const World *other)
{
    Text texts[2] = { 0 };
    World plain[2] = { *world, *other };
    for (int i = 0; i < 2; i++) {
        world_set_id(&plain[i], 1);
        world_write(&plain[i], FORMAT_WORLD, &texts[i]);
    }
    assert_string_equal(texts[0].items, texts[1].items);
    ARRAY_FREE(&texts[0]);
    ARRAY_FREE(&texts[1]);
}

static World typed(const char *edition, const char *rest)
{
    Text text = { 0 };
    text_print(&text, "vrstudio: 1\nedition: %s\n%s", edition, rest);
    World world = world_from_text(text.items);
    ARRAY_FREE(&text);
    return world;
}

static void assert_remark(World world, Severity severity, const char *words)
{
    char *remarks = vintage_remarks(&world, ending_for(&world), severity);
    assert_contains(remarks, words);
    free(remarks);
    world_free(&world);
}

TEST(the_published_example_is_written_byte_for_byte_behind_an_amsdos_header)
{
    Bytes example;
    require(file_read(EXAMPLE, 1000, &example, NULL));
    World world = world_from_bytes(&example);
    Bytes file = vintage_bytes(&world, ".bin");
    require(file.count == 128 + example.count);
    assert_memory_equal(file.items + 128, example.items, (size_t)example.count);
    assert_memory_equal(file.items, "\0WORLD   BIN\0\0\0\0\0\0\2\0\0\x70\1\0\x09\1", 26);
    assert_memory_equal(file.items + 64, "\x09\1\0\x48\3", 5);
    World back = after_trip(&world);
    assert_true(record_equal(&world_record, &world, &back));
    assert_play_alike(world, back, WANDER);
    ARRAY_FREE(&file);
    ARRAY_FREE(&example);
}

TEST(a_tape_and_a_prg_start_as_their_machines_expect)
{
    World spectrum = typed("spectrum", ONE_AREA),
          c64 = typed("c64", "messages: [{id: 7, text: HI}]\n" ONE_AREA);
    Bytes tape = vintage_bytes(&spectrum, ".tap"), prg = vintage_bytes(&c64, ".prg");
    assert_int_equal(tape.count, 21 + 4 + 193);
    assert_memory_equal(tape.items, "\x13\0\0\3WORLD     \xC1\0\0\x60\0\x80\x40\xC3\0\xFFKITS\xC1", 29);
    assert_memory_equal(prg.items, "\0\x4AKITC", 6);
    assert_memory_equal(prg.items + 2 + 0xA2, "\1\7\3HI\xFF", 6);
    ARRAY_FREE(&tape);
    ARRAY_FREE(&prg);
    world_free(&spectrum);
    world_free(&c64);
}

TEST(the_samples_play_as_before_but_for_the_listed_differences)
{
    static const char *const paths[] = { TEMPLE ".vrw", PROJECT_DIR "/tests/game/version1/temple.vrw",
                                         PROJECT_DIR "/tests/formats/version1-8bit.vrw" };
    Bytes input;
    require(file_read(TEMPLE ".input", MOST_INPUT_BYTES, &input, NULL));
    for (int i = 0; i < COUNT_OF(paths); i++) {
        World world = world_from_file(paths[i]), back = after_trip(&world), again = after_trip(&back);
        assert_true(record_equal(&world_record, &back, &again));
        back.ticks_per_frame = world.ticks_per_frame;
        back.slide = world.slide;
        assert_play_alike(world, back, (const char *)input.items);
        world_free(&again);
    }
    ARRAY_FREE(&input);
}

TEST(a_new_world_of_each_machine_can_be_saved)
{
    for (EditionId machine = EDITION_SPECTRUM; machine <= EDITION_C64; machine++) {
        World world = world_new_in(machine), back = after_trip(&world);
        assert_int_equal(back.edition, machine);
        assert_int_equal(back.areas.items[0].objects.count, world.areas.items[0].objects.count);
        world_free(&world);
        world_free(&back);
    }
}

static char *random_script(Random *random)
{
    Text text = { 0 };
    for (int left = random_between(random, 0, 12); left > 0; left--) {
        const FclCommand *command =
            &kit8_language.commands[random_between(random, 0, kit8_language.command_count - 1)];
        if (command->class == CLASS_STRUCTURE || command->opcode == OP8_CALL)
            continue;
        text_print(&text, "%s", command->name);
        int count = command_parameter_count(command) - random_between(random, 0, command->optional);
        for (int i = 0; i < count; i++)
            text_print(&text,
                       command->parameters[i].kind == OPERAND_VALUE && random_one_in(random, 2) ? " V%d"
                                                                                                : " %d",
                       random_between(random, 0, 9));
        text_print(&text, command->class == CLASS_TEST ? " THEN ADDV 255 3 ELSE SOUND 2 ENDIF " : " ");
    }
    FclCode code;
    Error err;
    assert_ok(fcl_compile(&kit8_language, text.items, &code, &err), &err);
    char *listed = fcl_list(&kit8_language, &code);
    fcl_free(&code);
    ARRAY_FREE(&text);
    return listed;
}

static Vec3 random_cells(Random *random, int32_t least, int32_t most)
{
    Vec3 cells;
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++)
        cells.axis[axis] = random_between(random, least, most) * GRID;
    return cells;
}

static Object random_object(Random *random, int32_t id)
{
    Object object = object_blank((ObjectType)random_between(random, OBJECT_CUBOID, OBJECT_SENSOR), id);
    object.pos = random_cells(random, 0, 127);
    object.size = random_cells(random, object.type != OBJECT_SENSOR, object.type != OBJECT_SENSOR ? 255 : 0);
    object.invisible = random_one_in(random, 4);
    object.towards = (Direction)random_between(random, 0, DIRECTION_COUNT - 1);
    for (int face = 0; face < MOST_FACES; face++)
        object.shades[face] = (uint8_t)random_between(random, object.type == OBJECT_LINE, KIT8_SHADES - 1);
    for (int i = 0; i < AXIS_COUNT * MOST_POINTS; i++)
        object.points[i / 3].axis[i % 3] = random_between(random, 0, 64) * object.size.axis[i % 3] / GRID;
    for (int i = 0; i < COUNT_OF(object.tip); i++)
        object.tip[i] = random_between(random, i / 2 * 32, i / 2 * 32 + 32) *
                        object.size.axis[pyramid_axis(object.towards, i % 2)] / GRID;
    if (object.type == OBJECT_RECTANGLE)
        object.size.axis[random_between(random, 0, 2)] = 0;
    if (object.type == OBJECT_SENSOR) {
        object.range = random_cells(random, 0, 255).x;
        object.speed = random_between(random, 0, 3) * 85;
        object.effect = object.speed ? SENSOR_SHOOTS : SENSOR_SENSES;
        object.shades[1] = object.shades[0];
    }
    return object;
}

static void add_random_area(Random *random, World *world, int32_t id)
{
    Area *area = field_add_item(ref_list(RECORD_AREA), world);
    area->id = id;
    area->scale = random_between(random, 1, 4);
    for (int i = 0; i < AREA_COLORS; i++)
        area->colors[i] = (uint8_t)random_between(random, 0, world_edition(world)->last_colors[i]);
    for (int i = random_between(random, 0, 12); i > 0; i--)
        ARRAY_PUSH(&area->objects, random_object(random, id == GLOBALS_AREA ? 255 - i : 1 + i));
    if (id == GLOBALS_AREA)
        return;
    Entrance entrance = { .id = 1,
                          .keeps = (uint8_t)(random_one_in(random, 3) * random_between(random, 0, 63)) };
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        entrance.pos.axis[axis] = entrance.keeps >> axis & 1 ? 0 : random_between(random, 0, 4000);
        entrance.rot.axis[axis] = entrance.keeps >> (3 + axis) & 1 ? 0 : random_between(random, 0, 71) * 5;
    }
    ARRAY_PUSH(&area->entrances, entrance);
    for (int i = random_between(random, 0, 3); i > 0; i--) {
        ARRAY_PUSH(&area->globals, 255 - i);
        ARRAY_PUSH(&area->conditions, (Condition){ .fcl = random_script(random) });
    }
}

static void add_random_instrument(Random *random, World *world)
{
    Instrument *instrument = field_add_item(ref_list(RECORD_INSTRUMENT), world);
    Rect screen = world_edition(world)->screen;
    instrument->type = (InstrumentType)random_between(random, INSTRUMENT_NUMBER, INSTRUMENT_VERTICAL_BAR);
    instrument->rect = (Rect){ screen.left + 8 * random_between(random, 0, 20), screen.top, 8, 8 };
    instrument->rect.top += 8 * random_between(random, 0, 15);
    *(instrument->type == INSTRUMENT_VERTICAL_BAR ? &instrument->rect.height : &instrument->rect.width) *=
        random_between(random, 1, 5);
    instrument->variable = (uint8_t)random_between(random, 0, V8_COUNT - 1);
    Inks inks = kit8_inks(world->edition, (uint8_t)random_between(random, 0, 255), random_one_in(random, 2));
    instrument->ink = inks.ink;
    instrument->paper = inks.paper;
}

static void add_random_border(Random *random, World *world)
{
    ARRAY_RESIZE(&world->border, SCREEN_PIXELS);
    for (int cell = 0; cell < 32 * 24; cell += random_between(random, 1, 40)) {
        Inks inks = kit8_inks(EDITION_SPECTRUM, (uint8_t)random_between(random, 0, 255), false);
        uint8_t *corner = &world->border.items[(4 + cell / 32 * 8) * SCREEN_WIDTH + 32 + cell % 32 * 8];
        for (int i = 0; i < 64; i++)
            corner[i / 8 * SCREEN_WIDTH + i % 8] = random_one_in(random, 2) ? inks.ink : inks.paper;
    }
}

static World random_8_bit_world(Random *random, EditionId machine)
{
    World world = world_blank();
    world.edition = machine;
    world.ticks_per_frame = 5;
    world.slide = false;
    world.view = rect_inset(world_edition(&world)->screen, 8 * random_between(random, 0, 5));
    Vec3 distances = random_cells(random, 0, 255);
    world.climb = distances.x;
    world.safe_fall = distances.y;
    world.activate_range = distances.z;
    world.walk_speed = random_between(random, 1, 255);
    world.turn_speed = random_between(random, 1, 255);
    world.start_area = random_between(random, 1, 4);
    for (int32_t id = world.start_area; id > 0; id--) {
        add_random_area(random, &world, id);
        add_random_instrument(random, &world);
        ARRAY_PUSH(&world.conditions, (Condition){ .fcl = random_script(random) });
        ARRAY_PUSH(&world.procedures, (Procedure){ 256 - id, .fcl = random_script(random) });
        ARRAY_PUSH(&world.messages, (Message){ id - 1, .text = " Hi, ~you~ " });
    }
    add_random_area(random, &world, GLOBALS_AREA);
    if (machine == EDITION_SPECTRUM && random_one_in(random, 4))
        add_random_border(random, &world);
    record_tidy(&world_record, &world);
    return world;
}

TEST(random_worlds_come_back_the_same_and_play_alike)
{
    Random random = { 1991 };
    for (int i = 0; i < 150; i++) {
        World world = random_8_bit_world(&random, (EditionId)(EDITION_SPECTRUM + i % 3));
        World back = after_trip(&world);
        assert_same_world(&world, &back);
        assert_play_alike(world, back, WANDER);
    }
}

TEST(what_1991_says_in_another_way_is_translated)
{
    World world =
        typed("cpc",
              "start_area: 9\ninstruments: [{type: number, rect: [0,0,8,8], ink: 6, paper: 1}]\n" EVERY_FRAME(
                  "SETV V1 V2 OPCODE 59 1 ; why") AREA_ENTERED_AT("pos: [16400,0,9], rot: [-5,362,3]")
                  OBJECTS SHAPE(2, rectangle, "pos: [0,0,0], size: [128,0,0], shades: [3,4]")
                      SHAPE(3, sensor, "pos: [0,0,0]"));
    World back = after_trip(&world);
    const Area *area = back.areas.items;
    assert_int_equal(back.start_area, 1);
    assert_int_equal(back.instruments.items[0].ink, PEN_ENTRY + 2);
    assert_int_equal(back.instruments.items[0].paper, PEN_ENTRY + 1);
    assert_contains(back.conditions.items[0].fcl, "SETV V1 2\nOPCODE 59 1");
    assert_memory_equal(area->colors, editions[EDITION_CPC]->usual_colors, AREA_COLORS);
    assert_vec3(area->entrances.items[0].pos, 16400, 0, 9);
    assert_vec3(area->entrances.items[0].rot, 355, 0, 5);
    assert_int_equal(area->objects.items[0].type, OBJECT_LINE);
    assert_int_equal(area->objects.items[1].effect, SENSOR_SENSES);
    assert_int_equal(area->objects.items[1].range, 1024);
    world_free(&world);
    world_free(&back);
}

TEST(each_thing_that_cannot_be_said_is_refused_with_its_place)
{
    static const char *const cases[][3] = {
        { "cpc", "climb: 70\n" ONE_AREA, "the climb ability is a multiple of 64 from 0 to 16320, not 70" },
        { "cpc", "safe_fall: 16384\n" ONE_AREA, "the safe fall distance" },
        { "cpc", "areas: [{id: 1}]", "must have an entrance" },
        { "cpc", AREA_ENTERED_AT("pos: [0,-1,0]"), "area 1, entrance 1: In 1991 an entrance's Y is from 0" },
        { "cpc", ONE_AREA OBJECTS CUBOID(2, "-64,0,0", "64,64,64", ""), "cuboid 2: In 1991 a position" },
        { "cpc", ONE_AREA OBJECTS SHAPE(2, sensor, "pos: [0,0,0], range: 20000"),
          "sensor 2: In 1991 a sensor's range" },
        { "cpc", ONE_AREA OBJECTS SHAPE(2, sensor, "pos: [0,0,0], speed: 256, effect: shoot"),
          "at most 255, not 256" },
        { "cpc", ONE_AREA "  globals: [256]\n", "area 1: 1991 has no global object 256" },
        { "cpc", "messages: [{id: 4, text: Café}]\n" ONE_AREA, "1991 has no letter é" },
        { "cpc", "sounds: [{id: 4}]\n" ONE_AREA, "sound 4: The Amstrad CPC plays no recorded sounds" },
        { "cpc", EVERY_FRAME("REDRAW OPCODE 64") ONE_AREA,
          "line 1, column 8: 1991 has no way to write opcode 64" },
        { "cpc", EVERY_FRAME("OPCODE 16 1 2") ONE_AREA, "opcode 16 with 2" },
        { "cpc", EVERY_FRAME("OPCODE 63 1 2 3") ONE_AREA, "opcode 63 with 3" },
        { "cpc", EVERY_FRAME("VIS") ONE_AREA, "general condition 1, line 1" },
        { "c64", "instruments: [{type: number, rect: [0,0,8,8], ink: 17}]\n" ONE_AREA, "cannot show ink 17" },
        { "spectrum", "instruments: [{type: number, rect: [32,4,8,8], paper: 1}]\n" ONE_AREA,
          "instrument 1: The ZX Spectrum cannot show ink 15 on paper 1" },
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_remark(typed(cases[i][0], cases[i][1]), PROBLEM_ERROR, cases[i][2]);
}

/* A world with so many general conditions, each of so many one-byte commands. */
static World with_scripts(const char *edition, int count, int commands)
{
    World world = typed(edition, ONE_AREA);
    Text text = { 0 };
    for (int i = 0; i < commands; i++)
        text_print(&text, "REDRAW\n");
    for (int i = 0; i < count; i++)
        ARRAY_PUSH(&world.conditions, (Condition){ .fcl = string_copy(text.items) });
    ARRAY_FREE(&text);
    return world;
}

static World with_records(int objects, int globals)
{
    World world = typed("cpc", ONE_AREA);
    for (int id = 2; id < 2 + objects; id++) {
        Object object = object_blank(OBJECT_CUBOID, id % 255);
        memset(object.shades, 1, sizeof object.shades);
        ARRAY_PUSH(&world.areas.items->objects, object);
    }
    for (int id = 0; id < globals; id++)
        ARRAY_PUSH(&world.areas.items->globals, id);
    return world;
}

TEST(the_limits_are_reached_and_one_more_is_refused)
{
    World full[] = { with_scripts("cpc", 255, 1), with_scripts("cpc", 1, 254), with_records(253, 246),
                     with_records(254, 0), with_scripts("spectrum", 158, 254) };
    for (int i = 0; i < COUNT_OF(full); i++) {
        World back = after_trip(&full[i]);
        assert_int_equal(back.areas.items->objects.count, full[i].areas.items->objects.count);
        world_free(&back);
        world_free(&full[i]);
    }
    assert_remark(with_scripts("cpc", 256, 1), PROBLEM_ERROR, "room for 255 general conditions, not 256");
    assert_remark(with_scripts("cpc", 1, 255), PROBLEM_ERROR, "general condition 1: It takes 256 bytes");
    assert_remark(with_records(253, 247), PROBLEM_ERROR, "at most 246 global objects");
    assert_remark(with_records(254, 1), PROBLEM_ERROR, "room for 254 objects and entrances");
    assert_remark(with_scripts("spectrum", 159, 254), PROBLEM_ERROR, "has room for 40960 at most");
    assert_remark(with_scripts("c64", 30, 254), PROBLEM_WARNING, "known to have room only for 7470");
}

static World with_border(const char *edition, int at, const char *entries)
{
    World world = typed(edition, ONE_AREA);
    ARRAY_RESIZE(&world.border, SCREEN_PIXELS);
    memcpy(world.border.items + at, entries, strlen(entries));
    return world;
}

TEST(a_spectrums_border_must_keep_to_its_screen_and_its_cells)
{
    enum { CELL = 12 * SCREEN_WIDTH + 48 };
    assert_remark(with_border("spectrum", CELL, "\1\2"), PROBLEM_ERROR,
                  "1 of the border's break that rule, the first at 16,8");
    assert_remark(with_border("spectrum", 0, "\1"), PROBLEM_ERROR, "reaches beyond");
    World world = with_border("spectrum", CELL, "\17\10"), back = after_trip(&world);
    assert_memory_equal(back.border.items + CELL, "\17\10\10", 3);
    world_free(&world);
    world_free(&back);
}

TEST(what_the_machines_player_fixes_is_listed_as_a_difference)
{
    assert_remark(typed("cpc", ONE_AREA), PROBLEM_WARNING, "its own pace, not 2 ticks");
    assert_remark(typed("cpc", ONE_AREA), PROBLEM_WARNING, "does not slide");
    assert_remark(typed("cpc", "keys: wasd\n" ONE_AREA), PROBLEM_WARNING, "the keys are the machine's own");
    assert_remark(with_border("c64", 0, "\1"), PROBLEM_WARNING, "The file has no border");
    World world = typed("cpc", AS_IN_1991 ONE_AREA);
    char *remarks = vintage_remarks(&world, ".bin", PROBLEM_WARNING);
    assert_string_equal(remarks, "");
    free(remarks);
    ARRAY_RESIZE(&world.patterns, (int)sizeof(Pattern));
    assert_remark(world, PROBLEM_WARNING, "the shades are the machine's own");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_published_example_is_written_byte_for_byte_behind_an_amsdos_header),
        cmocka_unit_test(a_tape_and_a_prg_start_as_their_machines_expect),
        cmocka_unit_test(the_samples_play_as_before_but_for_the_listed_differences),
        cmocka_unit_test(a_new_world_of_each_machine_can_be_saved),
        cmocka_unit_test(random_worlds_come_back_the_same_and_play_alike),
        cmocka_unit_test(what_1991_says_in_another_way_is_translated),
        cmocka_unit_test(each_thing_that_cannot_be_said_is_refused_with_its_place),
        cmocka_unit_test(the_limits_are_reached_and_one_more_is_refused),
        cmocka_unit_test(a_spectrums_border_must_keep_to_its_screen_and_its_cells),
        cmocka_unit_test(what_the_machines_player_fixes_is_listed_as_a_difference),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
