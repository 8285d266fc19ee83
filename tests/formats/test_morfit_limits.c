/* Morfit worlds that are mistaken, odd or too large. */
#include "support/loading.h"

#include "vrstudio/world/track.h"

#include <string.h>

/* What follows it starts on line 3. */
#define IN_MAIN "BEGIN_DESIGN:\nBEGIN_MODULE: main\n"
#define TRIANGLE "POLYGON: p\n0 0 0\n0 0 10\n0 20 0\n"
#define AFTER_MAIN IN_MAIN TRIANGLE "END_MODULE:\n"
#define END "END_DESIGN:\n"
#define PART "BEGIN_MODULE: part\n" TRIANGLE "END_MODULE:\n"

TEST(mistakes_are_refused_with_their_line)
{
    static const struct {
        const char *text, *cause;
        int line;
    } cases[] = {
        { IN_MAIN "POLYGON: p\nCOLOR: 1 red 3\n", "\"red\" is not a number", 4 },
        { IN_MAIN "POLYGON: p\nCOLOR:\n", "COLOR takes 3 numbers, not 0", 4 },
        { IN_MAIN "POLYGON: p\nNUM_OF_POINTS: 3 4\n", "NUM_OF_POINTS takes 1 number, not 2", 4 },
        { IN_MAIN "POLYGON: p\n1 2 3 4 5 6 7\n", "3 to 6 numbers on a line, not 7", 4 },
        { IN_MAIN "POLYGON: p\n1 2 3x\n", "\"3x\" is not a number", 4 },
        { IN_MAIN
          "POLYGON: p\n1 2 abcdefghijklmnopqrstuvwxyzabcdefghijklmnopqrstuvwxyzabcdefghijklmnopqrstuvwxyz\n",
          "\"abcdefgh", 4 },
        { IN_MAIN "POLYGON:\nNUM_OF_POINTS: 3\nEND_POLYGON:\n", "has 0 points, but its NUM_OF_POINTS is 3",
          3 },
        { IN_MAIN "DYNAMIC: d\nTRACK: t 1 2\n", "TRACK takes 3 numbers, not 2", 4 },
        { IN_MAIN "OBJECT:\nMATRIX: 1 0 x\n", "\"x\" is not a number", 4 },
        { IN_MAIN "OBJECT:\nMATRIX: 1 0 0 0 0 1 0 0\n0 0 1 0 0 0 0 1\n5\n", "at most 16 numbers", 6 },
        { IN_MAIN "OBJECT:\nEND_MODULE:\n", "OBJECT has no END_OBJECT", 3 },
        { IN_MAIN END, "BEGIN_MODULE main has no END_MODULE", 2 },
        { IN_MAIN "BEGIN_DESIGN:\n", "only one BEGIN_DESIGN", 3 },
        { IN_MAIN "END_CAMERA:\n", "This END_CAMERA has no CAMERA", 3 },
        { AFTER_MAIN "END_MODULE:\n", "This END_MODULE has no BEGIN_MODULE", 8 },
        { AFTER_MAIN, "ends without END_DESIGN", 7 },
        { "BEGIN_DESIGN:\n" END, "no module called main", 0 },
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_int_equal(assert_unreadable(bytes_of_text(cases[i].text), cases[i].cause), cases[i].line);
}

static Bytes repeating(const char *head, const char *part, int times, const char *tail)
{
    Bytes file = bytes_of_text(head);
    for (int i = 0; i < times; i++)
        bytes_append(&file, part, strlen(part));
    bytes_append(&file, tail, strlen(tail));
    return file;
}

TEST(each_limit_is_named_at_the_line_that_passes_it)
{
    assert_int_equal(assert_unreadable(repeating(IN_MAIN "POLYGON: p\n", "0 0 0\n", 1001, ""),
                                       "POLYGON p has more than the limit of 1000 points"),
                     3 + 1001);
    assert_int_equal(
        assert_unreadable(repeating(AFTER_MAIN, "TRACK: t\n0 0 0\n", MOST_TRACKS + 1, END), " tracks"),
        8 + 2 * MOST_TRACKS);
    assert_unreadable(repeating(AFTER_MAIN "ANIMATION: a\nSIDE:\n", "b 0\n", 257, END),
                      "the limit of 256 frames");
    assert_unreadable(repeating(IN_MAIN, "POLYGON:\n", 100000, ""), "the limit of 100000 polygons");
}

TEST(comments_paths_and_spacing_do_not_change_a_polygon)
{
    Loaded plain = load_bytes(bytes_of_text(IN_MAIN "POLYGON: p\nBITMAP: wall\n0 0 0\n0 0 10\n0 20 0\n"
                                                    "END_MODULE:\n" END));
    Loaded typed =
        load_bytes(bytes_of_text(IN_MAIN "POLYGON: p// sail\nBITMAP: c:/wall\nnum  of  points: 3\n"
                                         "0 0 0/* foot */\n0 0 10//top\n0 20 0\nEND_MODULE:\n" END));
    const Area *area = typed.world.areas.items;
    require(area->objects.count == 1);
    assert_memory_equal(area->objects.items->points, plain.world.areas.items->objects.items->points,
                        sizeof(Vec3[3]));
    assert_contains(typed.notes.items, "Skipped the picture c:/wall: ");
    loaded_free(&plain);
    loaded_free(&typed);
}

TEST(what_is_left_out_is_counted)
{
    static const char *const cases[][2] = {
        { AFTER_MAIN "GLOSS: 1\nSHINE: 2\n" END,
          "Unknown keywords skipped: 2, the first being GLOSS on line 8" },
        { AFTER_MAIN "LIGHT: lamp\n1 2 3\nGLOSS: 1\nEND_LIGHT:\n" END, "Lights left out: 1\n" },
        { AFTER_MAIN "CAMERA: c\nDIRECTION: 1.#INF 0 0\nEND_CAMERA:\n" END, "undefined number: 1\n" },
        { AFTER_MAIN "TRACK: t\n0 0 0\n-1.#IND 0 0\n1 1 1\n" END, "undefined number: 1\n" },
        { AFTER_MAIN "CAMERA: c\nLOCATION: 0 10 -1000\nEND_CAMERA:\n" END,
          "Far cameras brought into the area: 1\n" },
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Loaded loaded = load_bytes(bytes_of_text(cases[i][0]));
        assert_contains(loaded.notes.items, cases[i][1]);
        loaded_free(&loaded);
    }
}

#define DYNAMIC(name, rest) "DYNAMIC: " name "\nMODULE_NAME: part\n" rest "END_OBJECT:\n"
#define TRACKS "TRACK: empty\nTRACK: one\n0 0 0\n5 5 5\nTRACK: two\n0 0 0\n5 0 5\n"

TEST(movers_find_their_track_or_quarry_by_name_or_stay_where_they_are)
{
    Loaded loaded = load_bytes(bytes_of_text(
        IN_MAIN DYNAMIC("hound", "CHASE_TYPE: CHASE_PRECISE\nCHASE: plane\n") DYNAMIC(
            "stray", "CHASE_TYPE: CHASE_LOCATION\nCHASE: nobody\n")
            DYNAMIC("lost", "CHASE_TYPE: CHASE_TRACK\nTRACK: empty\n") DYNAMIC(
                "plane", "CHASE_TYPE: CHASE_TRACK_AIRPLANE\nTRACK: TWO\n") "END_MODULE:\n" PART TRACKS END));
    const Area *area = loaded.world.areas.items;
    require(area->animators.count == 2 && area->tracks.count == 2);
    assert_string_equal(area->tracks.items[1].name, "two");
    assert_string_equal(area->animators.items[0].name, "hound");
    assert_contains(area->animators.items[0].fcl, "CHASE (0,0,");
    assert_contains(area->animators.items[1].fcl, "STEER (2)");
    assert_contains(area->animators.items[1].fcl, "FOLLOW (2,400)");
    assert_contains(loaded.notes.items, "whose motion is left out: 2\n");
    loaded_free(&loaded);
}

/* Twice the area of a polygon that lies flat. */
static int64_t doubled_area(const Object *polygon)
{
    int64_t sum = 0;
    int count = shape_of(polygon->type)->points;
    for (int i = 0; i < count; i++) {
        Vec3 from = polygon->points[i], to = polygon->points[(i + 1) % count];
        sum += (int64_t)from.x * to.z - (int64_t)to.x * from.z;
    }
    return llabs(sum);
}

/* A square of 7 by 7, which is fitted to 7168, with a slot of 5 by 6 from one side. */
TEST(the_pieces_of_a_hollow_polygon_cover_just_the_polygon)
{
    Loaded loaded =
        load_bytes(bytes_of_text(IN_MAIN "POLYGON: p\n0 7 0\n0 0 0\n7 0 0\n7 7 0\n6 7 0\n6 1 0\n1 1 0\n"
                                         "1 7 0\nEND_MODULE:\n" END));
    int64_t sum = 0;
    ARRAY_EACH (const Object, piece, &loaded.world.areas.items->objects)
        sum += doubled_area(piece);
    assert_int_equal(sum, 2 * (49 - 30) * 1024 * 1024);
    loaded_free(&loaded);
}

TEST(a_name_that_is_too_long_is_cut_between_characters)
{
    Loaded loaded = load_bytes(repeating(AFTER_MAIN "CAMERA: ", "Ж", 100, "\nEND_CAMERA:\n" END));
    const Entrance *entrance = loaded.world.areas.items->entrances.items;
    assert_int_equal(utf8_length(entrance->name), (sizeof entrance->name - 1) / 2);
    assert_int_equal(strlen(entrance->name) % 2, 0);
    loaded_free(&loaded);
}

TEST(a_mistake_is_quoted_only_in_part_if_its_name_is_long)
{
    static const char *const cases[][3] = {
        { IN_MAIN "OBJECT:\nMODULE_NAME: ", "\nEND_OBJECT:\nEND_MODULE:\n" END, "There is no module xxx" },
        { IN_MAIN "POLYGON: ", "\nNUM_OF_POINTS: 3\nEND_POLYGON:\n", "xxx has 0 points" },
        { IN_MAIN "OBJECT: ", "\nEND_MODULE:\n", "xxx has no END_OBJECT" },
        { IN_MAIN "POLYGON:\n1 ", "\n", "xxx\" is not a number" },
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_unreadable(repeating(cases[i][0], "x", 1000, cases[i][1]), cases[i][2]);
}

TEST(movers_beyond_the_limit_of_animators_stay_where_they_are)
{
    Loaded loaded =
        load_bytes(repeating(IN_MAIN, DYNAMIC("d", "CHASE_TYPE: CHASE_TRACK\nTRACK: one 1.#INF 0 0\n"),
                             MOST_CONDITIONS + 3, "END_MODULE:\n" PART TRACKS END));
    assert_int_equal(loaded.world.areas.items->animators.count, MOST_CONDITIONS);
    assert_contains(loaded.world.areas.items->animators.items->fcl, "OFFSET (0,0,0)");
    assert_contains(loaded.notes.items, "whose motion is left out: 3\n");
    loaded_free(&loaded);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(mistakes_are_refused_with_their_line),
        cmocka_unit_test(each_limit_is_named_at_the_line_that_passes_it),
        cmocka_unit_test(comments_paths_and_spacing_do_not_change_a_polygon),
        cmocka_unit_test(what_is_left_out_is_counted),
        cmocka_unit_test(movers_find_their_track_or_quarry_by_name_or_stay_where_they_are),
        cmocka_unit_test(the_pieces_of_a_hollow_polygon_cover_just_the_polygon),
        cmocka_unit_test(a_name_that_is_too_long_is_cut_between_characters),
        cmocka_unit_test(a_mistake_is_quoted_only_in_part_if_its_name_is_long),
        cmocka_unit_test(movers_beyond_the_limit_of_animators_stay_where_they_are),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
