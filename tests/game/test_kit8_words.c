/* Every word of the 8-bit FCL, with what it leaves in the flags. */
#include "support/game_driver.h"

#include "vrstudio/fcl/kit8.h"

/* The player stands on floor 2, before wall 3 and near sensor 4; sensor 5 is far off, and 6 is hidden. */
#define ROOMS                                                                                               \
    "areas:\n- id: 1\n  entrances: [{id: 1, pos: [4000,64,4000]}, {id: 7, pos: [900,2000,900]}]\n" OBJECTS  \
        CUBOID(2, "0,0,0", "8128,64,8128", "shades: 2")                                                     \
            CUBOID(3, "3520,64,4096", "1024,512,64", "shades: 3") SHAPE(4, sensor, "pos: [3968,256,3840]")  \
                SHAPE(5, sensor, "pos: [0,256,0]")                                                          \
                    CUBOID(6, "3968,64,3968", "64,512,64",                                                  \
                           "invisible: true") "- id: 2\n  entrances: [{id: 1, pos: [500,0,600]}]\n" OBJECTS \
                        CUBOID(3, "0,0,0", "64,64,64", "shades: 1")

/* Starts with the carry set and the zero flag clear, or the other way round. */
#define CARRY "SETV 255 99 ADDV 2 99 "
#define ZERO "SETV 0 99 "

typedef struct {
    const char *fcl, *input;
    int v0;
    bool zero, carry;
} Case;

/* The script runs in every frame. The flags carry over to the next list, which puts them in V101 and V100:
 * IFEQ and THEN change neither, and ADCV takes the carry in whichever branch runs. */
static Playing *play(const char *machine, const char *fcl, const char *input)
{
    Playing *playing = playing_new(
        "edition: %s\nmessages: [{id: 1, text: HI}]\n"
        "procedures: [{id: 1, fcl: ADDV 1 0 END ADDV 1 0}, {id: 2, fcl: IFVIS 6 THEN}, {id: 3, fcl: CALL 1 "
        "CALL 1}]\n"
        "conditions: [{}, {fcl: '%s'}, {fcl: THEN ADCV 0 100 SETV 1 101 ELSE ADCV 0 100 SETV 0 101},\n"
        "             {fcl: SETV V100 102 SETV 0 100}]\n" ROOMS,
        machine, fcl);
    playing_run(playing, input ? input : "1 end");
    return playing;
}

/* clang-format off */
static const Case cases[] = {
    { CARRY "SETV 7 0", NULL, 7, true, false },
    { CARRY "SETV V50 0", NULL, 0, false, false },
    { "SETV 9 128", NULL, 9, true, false },
    { CARRY "ADDV 3 0", NULL, 3, false, false },
    { "SETV 200 0 ADDV 56 0", NULL, 0, true, true },
    { "SETV 4 1 ADDV V1 0 ADDV V1 V0", NULL, 8, false, false },
    { CARRY "ADCV 3 0", NULL, 4, false, false },
    { CARRY "ADCV 255 0", NULL, 0, true, true },
    { CARRY "SUBV 0 0", NULL, 0, true, false },
    { "SUBV 1 0", NULL, 255, false, true },
    { CARRY "SBCV 0 0", NULL, 255, false, true },
    { "SETV 4 0 " CARRY "SBCV 3 0", NULL, 0, true, false },
    { "SETV 12 0 " CARRY "ANDV 6 0", NULL, 4, false, false },
    { "SETV 12 0 ANDV 3 0", NULL, 0, true, false },
    { "SETV 12 0 " CARRY "ORV 6 0", NULL, 14, false, false },
    { CARRY "ORV 0 0", NULL, 0, true, false },
    { "SETV 12 0 " CARRY "XORV 6 0", NULL, 10, false, false },
    { "SETV 12 0 XORV 12 0", NULL, 0, true, false },
    { "SETV 12 0 " CARRY "TESTV 3 0", NULL, 12, true, false },
    { "SETV 12 0 TESTV 6 0", NULL, 12, false, false },
    { "SETV 5 0 " CARRY "CMPV 5 0", NULL, 5, true, false },
    { "SETV 5 0 CMPV 4 0", NULL, 5, false, true },
    { "SETV 5 0 CMPV 6 0", NULL, 5, false, false },

    { "CMPV 0 0 IFEQ", NULL, 0, true, false },
    { CARRY "IFEQ", NULL, 0, false, true },
    { "SETV 5 0 CMPV 4 0 IFGT", NULL, 5, true, true },
    { "CMPV 0 0 IFGT", NULL, 0, false, false },
    { "CMPV 4 0 IFGT", NULL, 0, false, false },
    { "CMPV 4 0 IFLT", NULL, 0, true, false },
    { "CMPV 0 0 IFLT", NULL, 0, false, false },
    { CARRY "IFLT", NULL, 0, false, true },
    { CARRY "IFSHOT 3", "1 key 0\n1 end", 0, true, false },
    { "IFSHOT 3", "1 key 0\n2 end", 0, false, true },
    { "IFSHOT 2", "1 key B\n1 end", 0, false, false },
    { "IFSHOT 0", NULL, 0, true, false },
    { "IFSHOT 3 2", "1 key 0\n1 end", 0, false, true },
    { CARRY "IFHIT 2", "1 key O\n1 end", 0, true, false },
    { "IFHIT 3", "1-3 key O\n3 end", 0, true, false },
    { "IFHIT 2", NULL, 0, false, true },
    { CARRY "IFACTIVE 3 1", "1 key A\n1 end", 0, true, false },
    { "IFACTIVE 3", "1-30 key K\n31 key A\n31 end", 0, false, true },
    { CARRY "IFSENSED 4", NULL, 0, true, false },
    { CARRY "IFSENSED 5", NULL, 0, false, false },
    { "INVIS 4 IFSENSED 4", NULL, 0, false, false },
    { "IFSENSED 99", NULL, 0, true, false },
    { CARRY "IFVIS 3", NULL, 0, true, false },
    { CARRY "IFVIS 6", NULL, 0, false, false },
    { "IFVIS 99", NULL, 0, true, false },
    { "TIMER 4 " CARRY "IFTIMER IFTIMER", "3 end", 0, true, false },
    { "TIMER 4 IFTIMER", "4 end", 0, false, false },
    { "TIMER 0 IFTIMER THEN ADDV 1 0", "4 end", 3, false, false },
    { "GOTO 7 " CARRY "IFFALL", "2 end", 0, true, true },
    { "GOTO 7 IFFALL IFFALL", "2 end", 0, false, false },
    { "VIS 6 " CARRY "IFCRUSH", "2 end", 0, true, true },
    { "VIS 6 IFCRUSH IFCRUSH", "2 end", 0, false, false },

    { "IFVIS 6 AND IFVIS 3", NULL, 0, false, false },
    { "IFVIS 2 AND IFVIS 3", NULL, 0, true, false },
    { "IFVIS 3 OR IFVIS 6", NULL, 0, true, false },
    { "IFVIS 3 OR IFVIS 6 AND IFVIS 6", NULL, 0, false, false },
    { "SETV 5 0 IFVIS 6 AND CMPV 4 0 IFGT", NULL, 5, true, true },
    { "IFVIS 6 THEN ADDV 1 0 ELSE ADDV 2 0 ENDIF ADDV 4 0", NULL, 6, false, false },
    { "IFVIS 3 THEN ADDV 1 0 ELSE ADDV 2 0 ENDIF ADDV 4 0", NULL, 5, false, false },
    { "IFVIS 6 THEN END CMPV 0 0 IFVIS 3 THEN ADDV 1 0", NULL, 1, false, false },
    { CARRY "THEN ELSE ENDIF AND OR", NULL, 0, false, true },

    { "VIS 6 IFVIS 6", NULL, 0, true, false },
    { "INVIS 3 2 IFVIS 3 2", NULL, 0, false, false },
    { "TOGVIS 3 TOGVIS 6 IFVIS 3 THEN ELSE IFVIS 6", NULL, 0, true, false },
    { "DESTROY 3 VIS 3 TOGVIS 3 IFVIS 3", NULL, 0, false, false },
    { "GOTO 1 2 SETV V124 0", NULL, 2, false, false },
    { "MODE 0 MODE 5 SETV V114 0", NULL, 64 + 76, false, false },
    { "CALL 3 CALL 9 ADDV 4 0", NULL, 6, false, false },
    { "CALL 2 ADDV 1 0", NULL, 0, false, false },
    { CARRY "END ADDV 1 0", NULL, 0, false, true },
    { "ADDV 1 0 ENDGAME ADDV 1 0", "3 end", 1, false, false },
    { "DELAY 9 SETV V122 0", NULL, 9, false, false },
    { "DELAY 0 SETV V123 0", NULL, 1, false, false },
    { "REDRAW REDRAW SETV V122 0", NULL, 4, false, false },
};

static const char *const flagless[] = {
    "VIS 6", "INVIS 3", "TOGVIS 3", "DESTROY 3", "GOTO 1 2", "MODE 3", "CALL 9", "TIMER 5", "DELAY 1", "REDRAW",
    "CROSS 0", "COLOUR 1 2", "TEXTCOL 3", "PRINT 1 0 0", "SOUND 1", "SYNCSND 1",
};
/* clang-format on */

static void assert_case(Case wanted)
{
    Playing *playing = play("cpc", wanted.fcl, wanted.input);
    int v0 = playing_variable(playing, 0), zero = playing_variable(playing, 101),
        carry = playing_variable(playing, 102);
    if (v0 != wanted.v0 || zero != wanted.zero || carry != wanted.carry)
        fail_msg("%s gives V0=%d Z=%d C=%d", wanted.fcl, v0, zero, carry);
    playing_free(playing);
}

TEST(each_word_leaves_its_result_and_its_flags)
{
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_case(cases[i]);
}

TEST(the_other_commands_leave_both_flags_alone)
{
    for (int i = 0; i < 2 * COUNT_OF(flagless); i++) {
        Text fcl = { 0 };
        text_print(&fcl, "%s%s", i % 2 ? CARRY : ZERO, flagless[i / 2]);
        assert_case((Case){ fcl.items, NULL, 0, i % 2 == 0, i % 2 == 1 });
        ARRAY_FREE(&fcl);
    }
}

static bool uses(const char *text, const FclCommand *command)
{
    FclCode code;
    require(fcl_compile(&kit8_language, text, &code, NULL));
    bool found = false;
    ARRAY_EACH (const FclInstruction, instruction, &code.instructions)
        found |= instruction->command == command;
    fcl_free(&code);
    return found;
}

TEST(all_44_words_are_tried_above_and_have_an_example_and_a_row_in_the_manual)
{
    Bytes manual;
    require(file_read(PROJECT_DIR "/docs/reference/fcl-kit8.md", MOST_INPUT_BYTES, &manual, NULL));
    assert_int_equal(kit8_language.command_count, 44);
    for (const FclCommand *word = kit8_language.commands; word < kit8_language.commands + 44; word++) {
        bool tried = false;
        for (int i = 0; i < COUNT_OF(cases); i++)
            tried |= uses(cases[i].fcl, word);
        for (int i = 0; i < COUNT_OF(flagless); i++)
            tried |= uses(flagless[i], word);
        assert_true(tried && uses(word->example, word));
        Text usage = { 0 };
        text_print(&usage, "`");
        language_usage(&kit8_language, word, &usage);
        assert_contains((const char *)manual.items, usage.items);
        ARRAY_FREE(&usage);
    }
    ARRAY_FREE(&manual);
}

static uint32_t color_at(Playing *playing, int x, int y)
{
    Colors colors;
    game_colors(playing->game, &colors);
    return rgb_pixel(colors.palette[playing_pixel(playing, x, y)]) & 0xFFFFFF;
}

TEST(colour_textcol_and_print_follow_each_machine)
{
    static const struct {
        const char *machine, *fcl;
        int x, y;
        uint32_t rgb;
    } pixels[] = {
        /* The wall is shade 3, the top left of an H is ink, and its top right is paper. */
        { "cpc", "COLOUR 6 6", 150, 90, 0xFF0000 },
        { "cpc", "COLOUR 2 99", 150, 90, 0xFFFFFF },
        { "cpc", "COLOUR 2 6 GOTO 1", 150, 90, 0xFF8000 },
        { "c64", "COLOUR 2 17 COLOUR 6 0", 150, 90, 0xFFFFFF },
        { "spectrum", "COLOUR 9 10", 0, 0, 0xD80000 },
        { "cpc", "TEXTCOL 1 PRINT 1 2 3", 16, 24, 0xFF8000 },
        { "cpc", "TEXTCOL 8 PRINT 1 2 3", 23, 24, 0xFF8000 },
        { "c64", "TEXTCOL 18 PRINT 1 2 3", 16, 24, 0x68372B },
        { "c64", "TEXTCOL 18 PRINT 1 2 3", 23, 24, 0xFFFFFF },
        { "spectrum", "PRINT 1 2 3", 48, 28, 0xD8D8D8 },
        { "spectrum", "TEXTCOL 98 PRINT 1 2 3", 55, 28, 0x00FF00 },
        { "spectrum", "TEXTCOL 226 PRINT 1 2 3 DELAY 16", 55, 28, 0xFF0000 },
        { "spectrum", "PRINT 1 31 3", 288, 28, 0x0000D8 },
        { "cpc", "PRINT 1 2 3 REDRAW", 16, 24, 0xFF8000 },
    };
    for (int i = 0; i < COUNT_OF(pixels); i++) {
        Playing *playing = play(pixels[i].machine, pixels[i].fcl, NULL);
        if (color_at(playing, pixels[i].x, pixels[i].y) != pixels[i].rgb)
            fail_msg("%s gives %06X", pixels[i].fcl, color_at(playing, pixels[i].x, pixels[i].y));
        playing_free(playing);
    }
}

TEST(sound_starts_now_syncsnd_with_the_picture_and_cross_hides_the_cross_hair)
{
    Playing *playing =
        play("spectrum", "SYNCSND 2 SYNCSND 4 SOUND 17 REDRAW SYNCSND 5 SYNCSND 0 CROSS 0", NULL);
    assert_contains(playing->trace.items, "V127=156 sound=1 sound=4\n");
    assert_false(game_overlay(playing->game).cross_hair);
    playing_free(playing);
    playing = play("cpc", "CROSS 0 CROSS 9", NULL);
    assert_true(game_overlay(playing->game).cross_hair);
    playing_free(playing);
}

TEST(procedures_that_call_without_end_stop_the_game_at_their_line)
{
    Playing *playing =
        PLAYING("edition: c64\nprocedures: [{id: 4, fcl: \"END\\nCALL 4\"}, {id: 5, fcl: \"\\nCALL 5\"}]\n",
                EVERY_FRAME("CALL 4 CALL 5"), ONE_AREA);
    assert_false(playing_try(playing, "1 end"));
    assert_contains(game_fault(playing->game)->error.message, "procedure 5: The CALLs here go 64 deep");
    assert_int_equal(game_fault(playing->game)->error.line, 2);
    playing_free(playing);

    Text text = { 0 };
    for (int id = 1; id < 60; id++)
        text_print(&text, "- {id: %d, fcl: CALL %d CALL %d}\n", id, id + 1, id + 1);
    playing =
        PLAYING("edition: c64\nprocedures:\n", text.items, "- id: 60\n", EVERY_FRAME("CALL 1"), ONE_AREA);
    assert_false(playing_try(playing, "1 end"));
    assert_contains(game_fault(playing->game)->error.message, "steps in one frame");
    playing_free(playing);
    ARRAY_FREE(&text);
}

TEST(mistakes_are_explained_in_the_8_bit_spelling)
{
    static const char *const mistakes[][2] = {
        { "VIS (2)", "write VIS object [area]" },   { "VIS V2", "Only a number goes here" },
        { "SETV 256 0", "from 0 to 255" },          { "ADDV V128 0", "V0 to V127" },
        { "IFSHOOT 2", "did you mean \"IFSHOT\"" },
    };
    for (int i = 0; i < COUNT_OF(mistakes); i++) {
        FclCode code;
        Error err;
        assert_false(fcl_compile(&kit8_language, mistakes[i][0], &code, &err));
        assert_contains(err.message, mistakes[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_word_leaves_its_result_and_its_flags),
        cmocka_unit_test(the_other_commands_leave_both_flags_alone),
        cmocka_unit_test(all_44_words_are_tried_above_and_have_an_example_and_a_row_in_the_manual),
        cmocka_unit_test(colour_textcol_and_print_follow_each_machine),
        cmocka_unit_test(sound_starts_now_syncsnd_with_the_picture_and_cross_hides_the_cross_hair),
        cmocka_unit_test(procedures_that_call_without_end_stop_the_game_at_their_line),
        cmocka_unit_test(mistakes_are_explained_in_the_8_bit_spelling),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
