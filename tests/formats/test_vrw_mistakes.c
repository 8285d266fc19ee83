/* Typed worlds that break a rule of YAML, of a key or of their edition. */
#include "support/game_driver.h"
#include "support/loading.h"

typedef struct {
    const char *text, *cause;
    int line;
} Mistake;

static void assert_mistakes(const Mistake *mistakes, int count)
{
    for (const Mistake *mistake = mistakes; mistake < mistakes + count; mistake++)
        assert_int_equal(assert_unreadable(bytes_of_text(mistake->text), mistake->cause), mistake->line);
}

#define WORLD "vrstudio: 1\n"
/* What follows it is on line 6. */
#define IN_AREA WORLD ONE_AREA OBJECTS
#define BOX "pos: [0,0,0], size: [64,64,64]"

TEST(the_head_of_a_file_must_say_what_it_is)
{
    static const Mistake mistakes[] = {
        { "vrstudio: [1]\n", "must be the version of the format", 1 },
        { "vrstudio: one\n", "must be the version of the format", 1 },
        { "vrstudio: 0\n", "must be the version of the format", 1 },
        { WORLD "holds: [object]\n", "holds must be one word", 2 },
        { WORLD "holds: object\nholds: object\n", "holds is given twice, first on line 2", 3 },
        { WORLD "holds: object\nareas: [{id: 1}, {id: 2}]\n", "must have just one area", 2 },
        { "[a]: 1\n" WORLD, "A key must be a word", 1 },
    };
    assert_mistakes(mistakes, COUNT_OF(mistakes));
}

TEST(a_value_must_have_the_form_of_its_key)
{
    static const Mistake mistakes[] = {
        { WORLD "climb: 99999999999999999999\n", "climb takes whole numbers", 2 },
        { WORLD "climb: []\n" ONE_AREA, "climb must have 1 value for this world, not 0", 2 },
        { WORLD "palette: 00000g\n", "words of 6 hexadecimal digits, not \"00000g\"", 2 },
        { WORLD "palette: 0000000\n", "words of 6 hexadecimal digits, not \"0000000\"", 2 },
        { WORLD "palette: 000000*2x\n", "words of 6 hexadecimal digits, not \"000000*2x\"", 2 },
        { WORLD "palette: 000000*256 000000\n", "palette can hold at most 768 bytes", 2 },
        { WORLD "a_key_that_is_longer_than_any_other: 1\n", "Unknown key \"a_key_that_is", 2 },
        { WORLD "edition: #cpc\n", "Put the value in quotes", 2 },
        { WORLD "climb: #5\n", "Leave the # out", 2 },
        { IN_AREA SHAPE(1, line, BOX ", points: [0, 0, 0]"), "Each of the points must be 3 numbers", 6 },
        { IN_AREA SHAPE(1, line, BOX ", points: [[0, x, 0]]"), "points takes whole numbers, not \"x\"", 6 },
        { IN_AREA SHAPE(1, line, BOX ", points: [[0, 0, 0]]"), "must have 2 points for this line, not 1", 6 },
        { IN_AREA SHAPE(1, cuboid, BOX ", shades: [1, 2]"), "must have 6 values for this cuboid, not 2", 6 },
        { IN_AREA SHAPE(1, cuboid, BOX ", name: \"a\\nb\""), "name must be one line", 6 },
        { IN_AREA SHAPE(1, cuboid, "pos: [0,0,0], size: ~"), "This cuboid needs its \"size\"", 6 },
        { WORLD ONE_AREA "  tracks: [{id: 1, points: []}]\n", "needs at least one point", 5 },
    };
    assert_mistakes(mistakes, COUNT_OF(mistakes));
}

/* Cut anywhere inside its brackets, it lacks one that closes. */
TEST(a_world_in_brackets_that_is_cut_anywhere_is_refused)
{
    static const char text[] = "{climb: [9], vrstudio: 1, holds: object, areas: [{id: 1, objects: [{id: 1, "
                               "type: line, " BOX ", points: [[0,0,0], [64,0,0]]}]}]}";
    Loaded whole = load_bytes(bytes_of_text(text));
    assert_int_equal(whole.world.climb, 9);
    loaded_free(&whole);
    for (size_t size = 1; size < sizeof text - 1; size++) {
        World world;
        Error err;
        assert_false(world_read((const uint8_t *)text, size, &world, NULL, &err));
        assert_in_range(err.line, 1, 2);
    }
}

/* What follows it is on line 3. */
#define CPC WORLD "edition: cpc\n"
#define INSTRUMENT(keys) CPC "instruments: [{" keys "}]\n" ONE_AREA
#define THREE_BLANKS "{type: none}, {type: none}, {type: none}, "

TEST(an_8_bit_world_keeps_to_what_its_kit_could_hold)
{
    static const Mistake mistakes[] = {
        { INSTRUMENT("type: text, rect: [0,0,8,8]"), "only numbers and bars", 3 },
        { INSTRUMENT("type: number, rect: [0,0,8,8], variable: 128"), "variables run from 0 to 127", 3 },
        { INSTRUMENT("type: number, rect: [0,0,8,16]"), "8 pixels thick", 3 },
        { INSTRUMENT("type: number, rect: [0,0,48,8]"), "at most 5 digits", 3 },
        { INSTRUMENT("type: number, rect: [4,0,8,8]"), "rect must be whole cells of 8 pixels", 3 },
        { CPC "instruments: [" THREE_BLANKS THREE_BLANKS THREE_BLANKS "]\n" ONE_AREA,
          "room for 8 instruments", 3 },
        { CPC ONE_AREA OBJECTS SHAPE(255, cuboid, BOX), "numbers run up to 254", 7 },
        { CPC ONE_AREA OBJECTS SHAPE(2, group, "members: []"), "has no groups", 7 },
        { CPC ONE_AREA OBJECTS CUBOID(2, "0,0,0", "64,65,64", ""), "multiples of 64", 7 },
        { CPC ONE_AREA "- id: 255\n  conditions: [{fcl: END}]\n", "globals area of an 8-bit world has no",
          7 },
        { CPC ONE_AREA "  globals: [1]\n- id: 255\n" OBJECTS SHAPE(1, cuboid, BOX), "Global object 1 cannot",
          4 },
        { INSTRUMENT("type: vertical bar, rect: [0,0,16,8]"), "8 pixels thick", 3 },
        { CPC ONE_AREA OBJECTS SHAPE(2, line, BOX ", points: [[0,0,0], [65,0,0]]"), "64ths", 7 },
    };
    assert_mistakes(mistakes, COUNT_OF(mistakes));
    assert_unreadable(bytes_of_text(WORLD "messages: [{id: 1, text: HI}]\n" ONE_AREA),
                      "only the 8-bit Kit has");
}

TEST(an_8_bit_area_may_list_a_global_that_does_not_exist_under_a_number_of_its_own)
{
    static const char *const worlds[] = { CPC ONE_AREA "  globals: [1]\n",
                                          CPC ONE_AREA "  globals: [1]\n- id: 255\n" };
    for (int i = 0; i < COUNT_OF(worlds); i++) {
        Loaded loaded = load_bytes(bytes_of_text(worlds[i]));
        assert_non_null(area_entrance(loaded.world.areas.items, 1));
        loaded_free(&loaded);
    }
}

TEST(a_key_of_the_other_edition_is_blamed_on_its_own_line)
{
    static const Mistake mistakes[] = {
        { WORLD "name: messages\n" ONE_AREA "MESSAGES:\n- {id: 1, text: HI}\n", "cannot have \"messages\"",
          6 },
        { CPC "name: x\nfigure: 3\n" ONE_AREA, "cannot have \"figure\"", 4 },
        { CPC "name: x\nview: [1, 1, 9, 9]\n" ONE_AREA, "view must be whole cells", 4 },
        { CPC ONE_AREA "  name: x\n" ANIMATOR("END"), "cannot have \"animators\"", 7 },
        { WORLD ONE_AREA "  name: x\n  colors: [1, 2, 3, 4]\n", "cannot have \"colors\"", 6 },
        { CPC ONE_AREA OBJECTS
          "  - id: 2\n    type: cuboid\n    pos: [0,0,0]\n    size: [64,64,64]\n    fcl: END\n",
          "cannot have \"fcl\"", 11 },
        { CPC "instruments:\n- type: number\n  rect: [4,0,8,8]\n" ONE_AREA, "rect must be whole cells", 5 },
    };
    assert_mistakes(mistakes, COUNT_OF(mistakes));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_head_of_a_file_must_say_what_it_is),
        cmocka_unit_test(a_value_must_have_the_form_of_its_key),
        cmocka_unit_test(a_world_in_brackets_that_is_cut_anywhere_is_refused),
        cmocka_unit_test(an_8_bit_world_keeps_to_what_its_kit_could_hold),
        cmocka_unit_test(an_8_bit_area_may_list_a_global_that_does_not_exist_under_a_number_of_its_own),
        cmocka_unit_test(a_key_of_the_other_edition_is_blamed_on_its_own_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
