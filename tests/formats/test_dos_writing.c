/* What is translated for the 1991 DOS runner, what is refused, and what is told as a difference. */
#include "support/game_driver.h"
#include "support/loading.h"
#include "support/vintage_files.h"
#include "vrstudio/game/sound.h"
#include "vrstudio/world/dos.h"

#include <string.h>

#define FLOOR CUBOID(1, "0,0,0", "8192,0,8192", "name: Floor")
#define YARD ONE_AREA OBJECTS FLOOR
#define BLOCK(id, rest) CUBOID(id, "4000,0,5000", "64,128,256", rest)
#define SENSOR(id, rest) SHAPE(id, sensor, "pos: [100,100,100], " rest)
#define WINDOW(rest) "instruments: [{type: text, rect: [0, 0, 48, 16], " rest "}]\n"

static World world_of(const char *text)
{
    Text whole = { 0 };
    text_print(&whole, "vrstudio: 2\n%s", text);
    World world = world_from_text(whole.items);
    ARRAY_FREE(&whole);
    return world;
}

static World saved_and_read(World world, const char *ending)
{
    Bytes file = vintage_bytes(&world, ending);
    world_free(&world);
    world = world_from_bytes(&file);
    ARRAY_FREE(&file);
    return world;
}

/* Frees the world. NULL is no remark at all. */
static void assert_remark(World world, Severity severity, const char *words)
{
    char *remarks = vintage_remarks(&world, ".run", severity);
    if (words)
        assert_contains(remarks, words);
    else
        assert_string_equal(remarks, "");
    free(remarks);
    world_free(&world);
}

static void assert_words(const char *script, const char *expected)
{
    Text words = { 0 };
    for (const char *at = script; *at; at += *at == '\n' ? strspn(at, "\n ") : 1)
        text_print(&words, "%c", *at == '\n' ? ' ' : *at);
    assert_string_equal(words.items, expected);
    ARRAY_FREE(&words);
}

static World with_condition(const char *script)
{
    World world = world_of("variables: [{id: 30, name: Coins}]\n" WINDOW("clears: true, wraps: true")
                               YARD BLOCK(2, "name: Door") SHAPE(3, group, "members: [2]")
                                   ENTERED_AREA(2, "pos: [0,0,0]") OBJECTS BLOCK(7, "name: Lamp"));
    world.areas.items->objects.items[1].fcl = string_copy(script);
    return world;
}

TEST(scripts_are_said_in_the_old_commands)
{
    static const char *const pairs[][2] = {
        { "VIS (lamp) ; why\nINVIS (SELF)", "VIS (7,2) INVIS (2,1)" },
        { "LET coins = coins - 3", "SUBVAR (3,V30)" },
        { "LET coins = 2 * (3 + 4)", "SETVAR (14,V30)" },
        { "LET coins = V31 - V32 + 1", "SETVAR (V31,V30) ADDVAR (1,V30) SUBVAR (V32,V30)" },
        { "LET coins = 1 - coins", "NOTV (V30) ADDVAR (2,V30)" },
        { "LET coins = coins * 2 + 1", "ADDVAR (V30,V30) ADDVAR (1,V30)" },
        { "SETVAR (20000,coins)", "SETVAR (16383,V30) ADDVAR (3617,V30)" },
        { "IF coins >= 3 AND 5 >= V31 THEN END ENDIF", "IF VAR>? (V30,2) AND VAR>? (6,V31) THEN END ENDIF" },
        { "IF coins + 1 < 5 THEN END ENDIF", "IF VAR<? (V30,4) THEN END ENDIF" },
        { "IF coins <> 4 THEN END ENDIF", "IF SUBVAR (V30,4) THEN END ENDIF" },
        { "IF coins >= V31 THEN END ENDIF", "IF VAR=? (V30,V31) OR VAR>? (V30,V31) THEN END ENDIF" },
        { "IF NOT VIS? (2) THEN END ENDIF", "IF INVIS? (2) THEN END ENDIF" },
        { "IF NOT SHOT? THEN END ENDIF", "IF SHOT? THEN ELSE END ENDIF" },
        { "IF TOUCHED? THEN END ENDIF", "IF COLLIDED? THEN END ENDIF" },
        { "IF NOT TOUCHED? THEN END ENDIF", "IF COLLIDED? THEN ELSE END ENDIF" },
        { "IF SHOT? AND coins + V254 = 2 THEN END ENDIF",
          "SETVAR (V30,V253) ADDVAR (V254,V253) SUBVAR (2,V253) IF SHOT? AND VAR=? (V253,0) THEN END ENDIF" },
        { "PRINT (\"It is shut\",1)", "PRINT (\"It is shut  \",1)" },
        { "PRINT (\"An oaken\",1)", "PRINT (\"An    oaken \",1)" },
        { "PRINT (\"An\\Noaken\",1)", "PRINT (\"An    oaken \",1)" },
    };
    for (int i = 0; i < COUNT_OF(pairs); i++) {
        World back = saved_and_read(with_condition(pairs[i][0]), ".kit");
        assert_words(back.areas.items->objects.items[1].fcl, pairs[i][1]);
        world_free(&back);
    }
}

TEST(a_script_that_cannot_be_said_or_would_meet_a_fault_is_refused_with_its_place)
{
    static const char *const pairs[][2] = {
        { "NOP\n SAY (\"Hi\")", "area 1, cuboid 2 (Door), line 2, column 2: 1991 has no SAY" },
        { "LET coins = coins / 2", "cannot divide" },
        { "LET coins = coins * V31", "cannot multiply" },
        { "IF coins < 2000000000 THEN END ENDIF", "a number this large" },
        { "IF SUBVAR (1,V31) AND V31 + V32 = 1 THEN END ENDIF", "would upset a test" },
        { "VIS (nothing)", "No object is called nothing" },
        { "IF SHOT? THEN NOP ELSE IF TIMER? THEN END ENDIF ENDIF", "IF within an ELSE" },
        { "IF SHOT? THEN END ELSE IF TIMER? THEN END ENDIF ENDIF", NULL },
        { "LOOP (2) LOOP (2) NOP AGAIN AGAIN", "only once round" },
        { "LOOP (2) NOP AGAIN LOOP (2) NOP AGAIN", NULL },
        { "SOUND (1) WAIT", "WAIT that comes last" },
        { "THEN SOUND (1)", "from another script" },
        { "GETXPOS (V30,3)", "crashes at GETXPOS of a group" },
        { "GETXPOS (V30,2)", NULL },
        { "MODE (0)", "MODE below 1" },
        { "LET V4 = -90", "angle outside" },
        { "PRINT (\"A\",V30)", "prints rubbish" },
        { "PRINT (\"A\",2)", "no instrument 2" },
        { "PRINT (\"Caf\xC3\xA9\",1)", "and no \xC3\xA9" },
        { "OPCODE (999)", "no opcode above 255" },
    };
    for (int i = 0; i < COUNT_OF(pairs); i++)
        assert_remark(with_condition(pairs[i][0]), PROBLEM_ERROR, pairs[i][1]);
}

TEST(a_world_that_would_meet_a_fault_or_has_what_1991_lacks_is_refused)
{
    static const char *const pairs[][2] = {
        { YARD, NULL },
        { YARD "  fog_density: 5\n", "area 1: 1991 has no \"Fog density\"" },
        { YARD "  tracks: [{id: 4, points: [[0,0,0]]}]\n", "area 1, track 4: 1991 has no tracks" },
        { YARD BLOCK(2, "rot: [0,45,0]"), "cuboid 2: 1991 turns objects only by quarters" },
        { YARD BLOCK(2, "yields: true"), NULL },
        { YARD BLOCK(2, "yields: true") ANIMATOR("START WAIT RESTART"), "1991 has no \"Lets animators by\"" },
        { YARD BLOCK(2, FCL("IF TOUCHED? THEN END ENDIF")) ANIMATOR("START WAIT RESTART"),
          "1991 has no TOUCHED?" },
        { YARD SHAPE(2, sphere, "pos: [0,0,0], size: [64,64,64]"), "sphere 2: 1991 has no \"Type: sphere\"" },
        { YARD BLOCK(255, ""), "number above 254" },
        { YARD CUBOID(2, "9000,0,0", "64,64,64", ""), "lies outside" },
        { YARD SHAPE(2, group, "members: [], fcl: NOP"), "no member to take it" },
        { YARD BLOCK(2, "fcl: NOP") SHAPE(3, group, "members: [2], fcl: NOP"),
          "group 3: In 1991 an object has one" },
        { YARD SHAPE(3, group, "members: [1], fcl: WAIT END"), "group 3: In 1991 each part has its own" },
        { YARD SHAPE(3, group, "members: [1], fcl: NOP") EVERY_FRAME("EXECUTE (1)"), "EXECUTE only a shape" },
        { YARD BLOCK(2, "fcl: NOP") SHAPE(3, instance, "of: 2, fcl: NOP"),
          "instance 3: In 1991 an object has one" },
        { YARD BLOCK(2, FCL("INVIS (2)")) SHAPE(3, instance, "of: 2"),
          "instance 3: In 1991 its source's condition" },
        { YARD BLOCK(2, FCL("WIN")) SHAPE(3, instance, "of: 2"), "instance 3: 1991 has no WIN" },
        { YARD BLOCK(2, "") SHAPE(3, instance, "of: 2") ANIMATOR("INCLUDE (2)"), "its source's animator" },
        { YARD SHAPE(3, instance, "of: 2, from: 2") ENTERED_AREA(2, "pos: [0,0,0]")
              OBJECTS BLOCK(2, FCL("VIS (1)")),
          "its source's condition" },
        { YARD SHAPE(2, sprite, "pos: [0,0,0], size: [64,64,64]"), "sprite 2: 1991 has no \"Type: sprite\"" },
        { YARD BLOCK(2, "wears: [{light: [50, 50, 50, 50], face: 1}]"), "cuboid 2: 1991 has no skins" },
        { YARD WINDOW("lasts: 3"), "1991 has no \"Lasts\"" },
        { YARD "  globals: [1]\n", "never shows global objects" },
        { ONE_AREA, "horizon and no object ahead" },
        { YARD SENSOR(2, "") SENSOR(3, "") SENSOR(4, "") SENSOR(5, "") SENSOR(6, "") SENSOR(7, "")
              SENSOR(8, ""),
          "sensor 8: The runner has room for 6 visible sensors" },
        { YARD ANIMATOR("INCLUDE (1) START MOVE (1,0,0)"), "end of an animator" },
        { YARD ANIMATOR("WAIT START IF TIMER? THEN RESTART ENDIF"), "end of an animator" },
        { YARD ANIMATOR("IF TIMER? THEN RESTART ENDIF START WAIT RESTART"), "no START" },
        { YARD ANIMATOR("EXECUTE (1)"), "EXECUTE in an animator" },
        { YARD "  conditions: [{fcl: WAIT END}, {fcl: NOP}]\n", "misreads" },
        { YARD EVERY_FRAME("ADDVAR (1,V30) WAIT END"), "repeats its first command" },
        { YARD EVERY_FRAME("NOP ADDVAR (1,V30) WAIT END"), NULL },
        { YARD "initial_condition: 2\nconditions: [{fcl: REDRAW}, {fcl: NOP}]\n", "a single word" },
        { YARD WINDOW("") AT_THE_START("PRINT (\"A\",1)"), "loses a PRINT" },
        { YARD WINDOW("") AT_THE_START("WAIT PRINT (\"A\",1)"), NULL },
        { YARD
          "instruments: [{type: text, rect: [0,0,208,40], clears: true}]\n" EVERY_FRAME("PRINT (\"A\",1)"),
          "begins with a PRINT of this length" },
        { YARD
          "instruments: [{type: text, rect: [0,0,320,200], clears: true}]\n" EVERY_FRAME("PRINT (\"A\",1)"),
          "a PRINT holds 506 letters" },
        { YARD "instruments: [{type: vertical bar, ends: [0, 40000]}]\n", "bars go wrong" },
        { YARD "sounds: [{id: 9, samples: '0101'}]\n", "sound 9: The runner plays no recorded sounds" },
        { "edition: cpc\n" ONE_AREA, "cannot hold a world of the Amstrad CPC edition" },
    };
    for (int i = 0; i < COUNT_OF(pairs); i++)
        assert_remark(world_of(pairs[i][0]), PROBLEM_ERROR, pairs[i][1]);
}

static World with_objects(int count, bool one_hidden)
{
    World world = world_of(YARD);
    for (int32_t id = 2; id <= count; id++) {
        Object object = object_blank(OBJECT_CUBOID, id);
        object.invisible = one_hidden && id == 2;
        ARRAY_PUSH(&world.areas.items->objects, object);
    }
    return world;
}

TEST(sixty_objects_can_be_visible)
{
    assert_remark(with_objects(60, false), PROBLEM_ERROR, NULL);
    assert_remark(with_objects(61, false), PROBLEM_ERROR, "cuboid 61: The runner has room for 60");
    assert_remark(with_objects(61, true), PROBLEM_ERROR, NULL);
    assert_remark(with_objects(61, true), PROBLEM_WARNING, "cuboid 61: The runner drops this whenever");
}

TEST(the_free_bytes_are_just_those_that_can_be_filled)
{
    for (int extra = 0; extra < 2; extra++) {
        World world = world_of(YARD EVERY_FRAME("NOP"));
        Text nops = { 0 };
        for (int words = vintage_free_bytes(&world) / 2 + extra; words >= 0; words--)
            text_print(&nops, "NOP\n");
        string_replace(&world.conditions.items->fcl, nops.items);
        ARRAY_FREE(&nops);
        assert_int_equal(vintage_free_bytes(&world), extra ? -1 : 1);
        if (!extra)
            world = saved_and_read(world, ".run");
        assert_remark(world, PROBLEM_ERROR, extra ? "takes 65536 bytes, and a DOS file holds 65535" : NULL);
    }
}

TEST(a_new_world_can_be_saved_and_the_runners_settings_are_differences)
{
    static const char *const differences[] = {
        "\"Height at the start\" is 135, not 280", "step is 20 in every area, not 40",
        "\"Ticks to a frame\" is 4, not 2",        "\"Slide along walls\" is off, not on",
        "\"Projection\" is dos, not natural",      "\"View window\" is 32,4,256,164, not 4,4,312,164",
        "\"MOVE meets thin walls\" is off",        "no mouse-look",
        "\"Solid as they look\" is off",
    };
    assert_remark(world_new(), PROBLEM_ERROR, NULL);
    for (int i = 0; i < COUNT_OF(differences); i++)
        assert_remark(world_new(), PROBLEM_WARNING, differences[i]);
    World world = world_new_in(EDITION_DOS);
    Problems problems = { 0 };
    vintage_check(&world, &problems);
    assert_int_equal(problems.count, 0);
    world_free(&world);
}

TEST(every_view_window_is_brought_to_one_that_comes_back_as_it_is)
{
    Random random = { 1 };
    for (int i = 0; i < 500; i++) {
        World world = world_of(YARD);
        world.view.left = random_between(&random, 0, SCREEN_WIDTH - 1);
        world.view.top = random_between(&random, 0, SCREEN_HEIGHT - 1);
        world.view.width = random_between(&random, 1, SCREEN_WIDTH - world.view.left);
        world.view.height = random_between(&random, 1, SCREEN_HEIGHT - world.view.top);
        dos_settle(&world);
        Rect view = world.view;
        assert_true(view.width <= 256 && view.width / 16 % 2 == 0);
        world = saved_and_read(world, ".kit");
        assert_memory_equal(&world.view, &view, sizeof view);
        world_free(&world);
    }
}

TEST(instances_and_quarter_turns_become_plain_objects)
{
    World world = saved_and_read(
        world_of(
            YARD BLOCK(2, "rot: [0,90,0], shades: [1,2,3,4,5,6]") CUBOID(3, "4000,128,5000", "64,64,64", "")
                SHAPE(4, group, "members: [2,3]") SHAPE(5, instance, "of: 3, move: [500,0,0], scale: 200")
                    SHAPE(6, instance, "of: 4, move: [0,0,1000], " FCL("IF SHOT? THEN INVIS (SELF) ENDIF"))
                        SHAPE(7, group, "members: [5,6]") EVERY_FRAME("VIS (8)")),
        ".kit");
    const Area *area = world.areas.items;
    const Object *turned = area_object(area, 2), *single = area_object(area, 5), *part = area_object(area, 9);
    require(area->objects.count == 9 && turned && single && part && !area_object(area, 8));
    assert_vec3(turned->pos, 3904, 0, 5096);
    assert_vec3(turned->size, 256, 128, 64);
    assert_int_equal(turned->shades[PLUS_X], 6);
    assert_vec3(single->pos, 4468, 96, 4968);
    assert_vec3(single->size, 128, 128, 128);
    assert_vec3(part->pos, 3904, 0, 6096);
    assert_contains(part->fcl, "INVIS (6)");
    assert_string_equal(area_object(area, 10)->fcl, part->fcl);
    assert_memory_equal(area_object(area, 6)->members.items, ((int32_t[]){ 9, 10 }), 2 * sizeof(int32_t));
    assert_memory_equal(area_object(area, 7)->members.items, ((int32_t[]){ 5, 9, 10 }), 3 * sizeof(int32_t));
    world_free(&world);
}

TEST(an_animator_that_starts_itself_is_started_by_the_initial_condition)
{
#define COUNTER YARD "  animators: [{id: 3, autostart: true, fcl: 'START ADDVAR (1,V30) WAIT RESTART'}]\n"
    static const char *const pairs[][2] = {
        { COUNTER EVERY_FRAME("ADDVAR (100,V30)"), "STARTANIM (3)" },
        { COUNTER ENTERED_AREA(2, "pos: [0,0,0]") AT_THE_START("SETVAR (7,V30)"),
          "STARTANIM (3,1) SETVAR (7,V30)" },
    };
    for (int i = 0; i < COUNT_OF(pairs); i++) {
        World back = saved_and_read(world_of(pairs[i][0]), ".kit");
        assert_words(back.conditions.items[back.initial_condition - 1].fcl, pairs[i][1]);
        assert_int_equal(variable_after(playing_of(back), "5 end", 30), i ? 12 : 505);
        assert_int_equal(variable_after(playing_of(world_of(pairs[i][0])), "5 end", 30), i ? 12 : 505);
    }
}

/* Plays it before and after the trip, with a shot at what is ahead. */
static void assert_played(const char *text, int32_t v30, int32_t v31)
{
    for (int saved = 0; saved < 2; saved++) {
        Playing *playing = playing_of(saved ? saved_and_read(world_of(text), ".kit") : world_of(text));
        playing_run(playing, "2 left 160 100\n20 end");
        assert_int_equal(playing_variable(playing, 30), v30);
        assert_int_equal(playing_variable(playing, 31), v31);
        playing_free(playing);
    }
}

#define WALL(id, x, rest) CUBOID(id, #x ",0,4500", "1000,600,100", rest)
#define VANISH FCL("IF SHOT? THEN LET V30 = V30 + 1 INVIS (SELF) ENDIF")
#define IS_HIDDEN(id) EVERY_FRAME("IF INVIS? (" #id ") THEN LET V31 = 1 ENDIF")
#define AHEAD(of) SHAPE(5, instance, "move: [2000,0,0], " of)

TEST(the_parts_of_groups_and_instances_get_their_conditions)
{
    assert_played(
        YARD WALL(2, 3500, "") WALL(3, 0, "") SHAPE(4, group, "members: [2,3], " VANISH) IS_HIDDEN(3), 1, 1);
    assert_played(YARD WALL(2, 1500, VANISH) AHEAD("of: 2") IS_HIDDEN(5), 1, 1);
    assert_played(YARD WALL(2, 1500, VANISH) AHEAD("of: 2") IS_HIDDEN(2), 1, 0);
    assert_played(YARD WALL(2, 1500, "") WALL(3, 0, "") SHAPE(4, group, "members: [2,3], " VANISH)
                      AHEAD("of: 4") IS_HIDDEN(5),
                  1, 1);
    assert_played(YARD WALL(2, 0, "") WALL(3, 1500, VANISH) SHAPE(4, group, "members: [2,3]") AHEAD("of: 4")
                      IS_HIDDEN(3),
                  1, 0);
    assert_played(YARD AHEAD("of: 2, from: 2") ENTERED_AREA(2, "pos: [0,0,0]") OBJECTS WALL(2, 1500, VANISH)
                      IS_HIDDEN(5),
                  1, 1);
}

TEST(an_animator_that_finishes_is_stopped_and_rewound_as_it_is_here)
{
    assert_played(YARD ANIMATOR("ADDVAR (1,V30) WAIT ADDVAR (1,V31)") EVERY_FRAME("STARTANIM (1)"), 10, 10);
    assert_played(YARD ANIMATOR("ADDVAR (1,V30) WAIT ADDVAR (1,V31)") AT_THE_START("STARTANIM (1)"), 1, 1);
    World back = saved_and_read(world_of(YARD ANIMATOR("WAIT")), ".kit");
    assert_words(back.areas.items->animators.items->fcl, "START WAIT STOPANIM (1) RESTART");
    world_free(&back);
}

TEST(a_turned_shape_that_loses_its_true_solidity_is_a_difference)
{
    assert_remark(world_of("edition: dos\n" YARD SHAPE(
                      2, pyramid, "pos: [0,0,0], size: [64,64,64], tip: [0,0,8,8], rot: [0,90,0]")),
                  PROBLEM_WARNING, "pyramid 2: In 1991 this turned shape is as solid as the box");
}

TEST(a_dos_world_plays_by_the_runners_settings_whatever_its_file_says)
{
    const char *const input = "1-5 key O\n5 end";
    const char *const text = "edition: dos\nheight: 300\nticks_per_frame: 1\n" YARD "  scale: 2\n  step: 7\n";
    assert_vec3(eye_after(playing_of(world_of(text)), input), 4000, 280, 4200);
    assert_vec3(eye_after(playing_of(saved_and_read(world_of(text), ".kit")), input), 4000, 280, 4200);
    assert_int_equal(variable_after(playing_of(world_of(text)), input, CLOCK_VARIABLE), 20);
}

/* A game with two letters of prompts, and a driver of 0x400 bytes. */
static Bytes game_with_driver(const char *hex)
{
    enum { IDLE_DRIVER = 270, BORDER_AND_PALETTE = 64770 };
    World world = world_of(YARD);
    Bytes file = vintage_bytes(&world, ".run"), driver = { 0 };
    file.count -= IDLE_DRIVER;
    int prompts = file.count - BORDER_AND_PALETTE;
    file.items[prompts - 2] = 2;
    ARRAY_INSERT(&file, prompts, 'K');
    ARRAY_INSERT(&file, prompts, 'O');
    put_hex(&driver, hex);
    ARRAY_RESIZE(&driver, 0x400);
    put_hex(&file, "00 04");
    bytes_append(&file, driver.items, (size_t)driver.count);
    ARRAY_FREE(&driver);
    world_free(&world);
    return file;
}

/* Sound 1 is two steps of 164 ticks, half a second, at 1000 Hz and then 500. Sound 2 is none. Sound 3 plays
 * that twice, and goes on down to 333 and 250 Hz. Sound 4's pattern is beyond the end. */
static const char speaker[] = "0x100: 2401 0000 C501 0x323: 0400 01A90401 FF000000 01A90402 F0000001 "
                              "0x37A: 01 02 A904 A4";

static int cycles_in_half_second(const Bytes *samples, int half)
{
    int cycles = 0;
    for (int at = half * SOUND_RATE / 2 * 2 + 1; at + 2 < (half + 1) * SOUND_RATE && at + 2 < samples->count;
         at += 2)
        cycles += (int8_t)samples->items[at] < 0 && (int8_t)samples->items[at + 2] >= 0;
    return cycles;
}

TEST(the_pc_speakers_sounds_are_read_and_played)
{
    static const int cycles[] = { 500, 250, 167, 125 };
    Loaded loaded = load_bytes(game_with_driver(speaker));
    Bytes once = sound_samples(&loaded.world, 1), twice = sound_samples(&loaded.world, 3);
    assert_in_range(once.count / 2, SOUND_RATE - 10, SOUND_RATE);
    assert_in_range(twice.count / 2, 2 * SOUND_RATE - 20, 2 * SOUND_RATE);
    for (int half = 0; half < COUNT_OF(cycles); half++)
        assert_in_range(cycles_in_half_second(&twice, half), cycles[half] - 2, cycles[half] + 2);
    assert_int_equal(sound_samples(&loaded.world, 2).count, 0);
    assert_int_equal(sound_samples(&loaded.world, 7).count, 0);
    assert_string_equal(loaded.notes.items, "Sound 4 of the PC speaker is cut short, and is silent\n");
    ARRAY_FREE(&once);
    ARRAY_FREE(&twice);
    loaded_free(&loaded);
}

TEST(an_endless_effect_is_cut_and_an_adlib_driver_is_reported)
{
    Loaded endless = load_bytes(game_with_driver("0x100: 2401 0000 C501 0x323: 0100 0x375: 01"));
    assert_contains(endless.notes.items, "Sound 1 of the PC speaker stops after 60 seconds");
    loaded_free(&endless);
    Loaded adlib = load_bytes(game_with_driver("0x100: 9A07 0000 6408"));
    assert_contains(adlib.notes.items, "The sounds of an AdLib driver are not played");
    assert_int_equal(adlib.world.sounds.count, 0);
    loaded_free(&adlib);
}

TEST(a_game_keeps_the_prompts_and_driver_that_it_came_with)
{
    Bytes original = game_with_driver(speaker);
    World world = world_from_bytes(&original);
    Text text = { 0 };
    world_write(&world, FORMAT_WORLD, &text);
    World saved = world_from_text(text.items);
    Bytes again = vintage_bytes(&saved, ".run");
    assert_int_equal(again.count, original.count);
    assert_memory_equal(again.items, original.items, (size_t)again.count);
    saved.sounds.items->samples.items[0] ^= 1;
    assert_remark(saved, PROBLEM_ERROR, "sound 1: The runner plays no recorded sounds");

    World as_release_1_read_it = world;
    as_release_1_read_it.sounds.count = as_release_1_read_it.prompts.count = 0;
    as_release_1_read_it.sound_driver.count = 0;
    assert_true(world_id_is_implied(&as_release_1_read_it));
    world_free(&world);
    ARRAY_FREE(&text);
    ARRAY_FREE(&again);
    ARRAY_FREE(&original);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(scripts_are_said_in_the_old_commands),
        cmocka_unit_test(a_script_that_cannot_be_said_or_would_meet_a_fault_is_refused_with_its_place),
        cmocka_unit_test(a_world_that_would_meet_a_fault_or_has_what_1991_lacks_is_refused),
        cmocka_unit_test(sixty_objects_can_be_visible),
        cmocka_unit_test(the_free_bytes_are_just_those_that_can_be_filled),
        cmocka_unit_test(a_new_world_can_be_saved_and_the_runners_settings_are_differences),
        cmocka_unit_test(every_view_window_is_brought_to_one_that_comes_back_as_it_is),
        cmocka_unit_test(instances_and_quarter_turns_become_plain_objects),
        cmocka_unit_test(an_animator_that_starts_itself_is_started_by_the_initial_condition),
        cmocka_unit_test(the_parts_of_groups_and_instances_get_their_conditions),
        cmocka_unit_test(an_animator_that_finishes_is_stopped_and_rewound_as_it_is_here),
        cmocka_unit_test(a_turned_shape_that_loses_its_true_solidity_is_a_difference),
        cmocka_unit_test(a_dos_world_plays_by_the_runners_settings_whatever_its_file_says),
        cmocka_unit_test(the_pc_speakers_sounds_are_read_and_played),
        cmocka_unit_test(an_endless_effect_is_cut_and_an_adlib_driver_is_reported),
        cmocka_unit_test(a_game_keeps_the_prompts_and_driver_that_it_came_with),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
