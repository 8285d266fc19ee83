/* Worlds saved for the 1991 DOS runner and read again. The recorded cases are those in tests/conformance, or
 * in the folder that is given as an argument. */
#include "support/game_driver.h"
#include "support/vintage_files.h"
#include "vrstudio/world/dos.h"

#include <glob.h>
#include <string.h>

static const char *cases = PROJECT_DIR "/tests/conformance";

static void assert_same_bytes(const Bytes *a, const Bytes *b)
{
    assert_int_equal(a->count, b->count);
    assert_memory_equal(a->items, b->items, (size_t)a->count);
}

static World by_way_of_vrw(World world)
{
    Text text = { 0 };
    world_write(&world, FORMAT_WORLD, &text);
    world_free(&world);
    world = world_from_text(text.items);
    ARRAY_FREE(&text);
    return world;
}

/* Returns the world that comes back, which must give the same bytes again. */
static World after_trip(const World *world, const char *ending)
{
    Bytes first = vintage_bytes(world, ending), second = vintage_bytes(world, ending);
    World back = world_from_bytes(&first);
    Bytes third = vintage_bytes(&back, ending);
    assert_same_bytes(&first, &second);
    assert_same_bytes(&first, &third);
    ARRAY_FREE(&first);
    ARRAY_FREE(&second);
    ARRAY_FREE(&third);
    return back;
}

static char *read_beside(const char *path, const char *ending)
{
    char *other = path_with_extension(path, ending);
    Bytes bytes;
    Error err;
    assert_ok(file_read(other, MOST_INPUT_BYTES, &bytes, &err), &err);
    free(other);
    return (char *)bytes.items;
}

static bool case_survives(const char *path)
{
    World original = world_from_file(path), saved = by_way_of_vrw(world_from_file(path));
    char *refusals = vintage_remarks(&saved, ".kit", PROBLEM_ERROR);
    const char *fault = *refusals ? refusals : NULL;
    if (!fault) {
        char *input = read_beside(path, ".input"), *trace = read_beside(path, ".trace");
        Playing *playing = playing_of(after_trip(&saved, ".kit"));
        fault = !record_equal(&world_record, &original, &playing->world) ? "the world differs\n"
                : strcmp(playing_run(playing, input), trace) != 0        ? "the trace differs\n"
                                                                         : NULL;
        playing_free(playing);
        free(input);
        free(trace);
    }
    if (fault)
        print_error("%s: %s", path, fault);
    free(refusals);
    world_free(&original);
    world_free(&saved);
    return !fault;
}

TEST(every_recorded_case_gives_the_same_world_trace_and_bytes)
{
    Text pattern = { 0 };
    text_print(&pattern, "%s/*/*.kit", cases);
    glob_t found;
    require(glob(pattern.items, 0, NULL, &found) == 0);
    size_t survivors = 0;
    for (size_t i = 0; i < found.gl_pathc; i++)
        survivors += case_survives(found.gl_pathv[i]);
    print_message("%zu of %zu cases survive\n", survivors, found.gl_pathc);
    assert_int_equal(survivors, found.gl_pathc);
    globfree(&found);
    ARRAY_FREE(&pattern);
}

/* These are the bytes that the original ran. We write the height and the step that it really uses. */
TEST(a_recorded_game_comes_back_byte_for_byte_but_for_what_the_runner_ignores)
{
    enum { HEIGHT = 82 + 34 };
    const char *path = PROJECT_DIR "/tests/conformance/container.run";
    World world = by_way_of_vrw(world_from_file(path));
    Bytes ours = vintage_bytes(&world, ".run"), recorded;
    require(file_read(path, MOST_INPUT_BYTES, &recorded, NULL));
    memcpy(recorded.items + HEIGHT, (uint8_t[]){ 0, 135, 0, 20 }, 4);
    assert_same_bytes(&ours, &recorded);
    ARRAY_FREE(&ours);
    ARRAY_FREE(&recorded);
    world_free(&world);
}

/* Random worlds. Their scripts work on V30 to V35, and the trace of those and of all below must be the same.
 */

#define PICK(random, ...) \
    ((const char *[]){    \
        __VA_ARGS__ })[random_between(random, 0, COUNT_OF(((const char *[]){ __VA_ARGS__ })) - 1)]

enum { OBJECTS_IN_AREA = 8, FIRST_UNUSED = 36 };

static void print_value(Random *random, int depth, Text *out)
{
    int kind = random_between(random, 0, depth ? 7 : 2);
    if (kind < 2) {
        text_print(out, "%s", PICK(random, "V30", "V31", "V32", "V33", "V34", "score"));
    } else if (kind == 2) {
        int32_t most = random_one_in(random, 6) ? 3000000 : 4;
        text_print(out, "%d", random_between(random, -most, most));
    } else {
        text_print(out, "%s(", kind == 3 ? "-" : "");
        print_value(random, depth - 1, out);
        if (kind == 4) {
            text_print(out, " * %d", random_between(random, -9, 20));
        } else {
            text_print(out, " %s ", PICK(random, "+", "-"));
            print_value(random, depth - 1, out);
        }
        text_print(out, ")");
    }
}

static void print_test(Random *random, bool in_object, Text *out)
{
    text_print(out, "%s", random_one_in(random, 3) ? "NOT " : "");
    if (random_one_in(random, 3)) {
        text_print(out, "%s",
                   PICK(random, "VIS? (2)", "INVIS? (lamp)", "TIMER?", "DESTROYED? (3)", "ANDV (V30,1)",
                        "VAR<? (V31,V32)", "VAR=? (V33,0)", "ANDV (V31 + 1,2)",
                        in_object ? "SHOT?" : "TIMER?"));
        return;
    }
    print_value(random, random_between(random, 0, 1), out);
    text_print(out, " %s ", PICK(random, "=", "<>", "<", "<=", ">", ">="));
    print_value(random, random_between(random, 0, 1), out);
}

/* Each sum is cut down afterwards, so that no comparison meets values that are 31 bits apart. */
static void print_action(Random *random, Text *out)
{
    const char *target = PICK(random, "V30", "V31", "V32", "V33", "V34", "score");
    int kind = random_between(random, 0, 5);
    if (kind == 0) {
        text_print(out, "%s\n",
                   PICK(random, "TOGVIS (2)", "TOGVIS (lamp)", "DESTROY (3)", "TOGVIS (9)", "NOP ; why",
                        "PRINT (\"Hello\",1)", "SOUND (V30 + 1)", "GOTO (1,2)", "STARTANIM (1)"));
        return;
    }
    if (kind < 4)
        text_print(out, "LET %s = ", target);
    else
        text_print(out, "%s (", PICK(random, "ADDVAR", "SUBVAR", "SETVAR", "ORV"));
    print_value(random, 2, out);
    text_print(out, kind < 4 ? "\n" : ",%s)\n", target);
    text_print(out, "SOUND (%s) ANDV (7,%s)\n", target, target);
}

static void print_block(Random *random, int depth, bool in_object, Text *out)
{
    for (int i = random_between(random, 1, 3); i > 0; i--) {
        if (!depth || random_one_in(random, 3)) {
            print_action(random, out);
            continue;
        }
        text_print(out, "IF ");
        for (int tests = random_between(random, 1, 3); tests > 0; tests--) {
            print_test(random, in_object, out);
            text_print(out, " %s\n", tests > 1 ? PICK(random, "AND", "OR") : "THEN");
        }
        print_block(random, depth - 1, in_object, out);
        if (random_one_in(random, 3)) {
            text_print(out, "ELSE\n");
            print_block(random, random_one_in(random, 100), in_object, out);
        }
        text_print(out, "ENDIF\n");
    }
}

static char *random_script(Random *random, bool in_object)
{
    Text text = { 0 };
    print_block(random, 2, in_object, &text);
    return text.items;
}

static Vec3 random_vector(Random *random, int32_t low, int32_t high)
{
    int32_t x = random_between(random, low, high), y = random_between(random, low, high);
    return vec3(x, y, random_between(random, low, high));
}

static Object random_object(Random *random, int32_t id)
{
    Object object = object_blank((ObjectType)random_between(random, OBJECT_CUBOID, OBJECT_SENSOR), id);
    object.pos = vec3_add(vec3(3500, 0, 4100), random_vector(random, 0, 500));
    object.size = random_vector(random, 0, 600);
    object.towards =
        object.type == OBJECT_PYRAMID ? (Direction)random_between(random, 0, PLUS_Z) : object.towards;
    for (int i = 0; i < MOST_POINTS; i++) {
        object.points[i] = random_vector(random, -100, 600);
        object.shades[i] = (uint8_t)random_between(random, 0, UINT8_MAX);
        object.tip[i % COUNT_OF(object.tip)] = random_between(random, -50, 500);
    }
    object.range = random_between(random, 0, UINT16_MAX);
    object.speed = random_between(random, 0, 60);
    object.directions = (uint8_t)random_between(random, 0, 0x3F);
    object.effect = (SensorEffect)random_between(random, 0, 1);
    object.invisible = random_one_in(random, 5);
    object.moveable = random_one_in(random, 2);
    object.fcl = random_one_in(random, 2) ? random_script(random, true) : NULL;
    return object;
}

static void add_group(Area *area, int32_t id, int32_t first, int32_t second)
{
    Object group = object_blank(OBJECT_GROUP, id);
    ARRAY_PUSH(&group.members, first);
    ARRAY_PUSH(&group.members, second);
    ARRAY_PUSH(&area->objects, group);
}

static void fill_area(Random *random, Area *area)
{
    area->scale = random_between(random, 1, 3);
    area->sky = (uint8_t)random_between(random, 0, UINT8_MAX);
    area->horizon = random_one_in(random, 2);
    area->entrances.items->rot.y = 5 * random_between(random, -3, 3);
    for (int32_t id = 2; id < OBJECTS_IN_AREA; id++) {
        Object object = random_object(random, id);
        ARRAY_PUSH(&area->objects, object);
    }
    add_group(area, 8, 4, 5);
    add_group(area, 9, 8, 6);
    ARRAY_PUSH(&area->conditions, (Condition){ .fcl = random_script(random, false), .name = "Each frame" });
    Text moves = { 0 };
    text_print(&moves,
               PICK(random, "INCLUDE (9) START %s RESTART", "INCLUDE (9) %s RESTART",
                    "INCLUDE (9) LOOP (2) %s AGAIN"),
               "MOVE (V30 * 3,0,-V31) GETXPOS (V34,4) ANDV (7,V34)");
    ARRAY_PUSH(&area->animators,
               (Animator){ .id = 1, .fcl = moves.items, .autostart = random_one_in(random, 2) });
}

static World random_dos_world(Random *random)
{
    World world = world_new_in(EDITION_DOS);
    Area second = area_new_in(&world, 2);
    ARRAY_PUSH(&world.areas, second);
    ARRAY_EACH (Area, area, &world.areas)
        fill_area(random, area);
    string_fit(world.areas.items->objects.items[4].name, NAME_SIZE, "Lamp");
    ARRAY_PUSH(&world.variables, (Variable){ .id = 35, .name = "Score" });
    ARRAY_PUSH(&world.conditions, (Condition){ .fcl = random_script(random, false) });
    world.timer = random_between(random, 0, 20);
    world.climb = random_between(random, 0, 300);
    world.height = random_between(random, 64, 300);
    world.start_mode = (Mode)random_between(random, MODE_WALK, MODE_FLY2);
    world.nested_groups = random_one_in(random, 2);
    world.view = (Rect){ random_between(random, 0, 60), random_between(random, 0, 40),
                         random_between(random, 160, 260), random_between(random, 100, 160) };
    dos_settle(&world);
    return by_way_of_vrw(world);
}

/* Plays it, and takes the spare variables out of the trace. */
static char *trace_of(World world)
{
    Playing *playing = playing_of(world);
    const char *at =
        playing_run(playing, "1-20 key O\n3 left 150 70\n7 right 170 90\n9 left 120 60\n22-25 key Q\n25 end");
    Text kept = { 0 };
    for (size_t length; *at; at += length + strspn(at + length, " \n")) {
        length = strcspn(at, " \n");
        if (*at != 'V' ? at[length - 1] != ':' : strtol(at + 1, NULL, 10) < FIRST_UNUSED)
            text_print(&kept, "%.*s ", (int)length, at);
    }
    playing_free(playing);
    return kept.items;
}

TEST(random_worlds_that_pass_the_check_play_the_same_and_survive_the_trip)
{
    enum { WORLDS = 200 };
    int passed = 0;
    for (uint64_t seed = 1; seed <= WORLDS; seed++) {
        World world = random_dos_world(&(Random){ seed });
        char *refusals = vintage_remarks(&world, ".kit", PROBLEM_ERROR);
        if (!*refusals) {
            passed++;
            World back = after_trip(&world, seed % 2 ? ".kit" : ".run");
            World twice = after_trip(&back, seed % 2 ? ".kit" : ".run");
            assert_true(record_equal(&world_record, &back, &twice));
            char *before = trace_of(by_way_of_vrw(world)), *after = trace_of(back);
            if (strcmp(before, after) != 0)
                fail_msg("Seed %d plays differently:\n%s\n%s", (int)seed, before, after);
            world = twice;
            free(before);
            free(after);
        }
        free(refusals);
        world_free(&world);
    }
    print_message("%d of %d worlds pass the check\n", passed, WORLDS);
    assert_in_range(passed, WORLDS / 2, WORLDS - 1);
}

int main(int count, char **arguments)
{
    cases = count > 1 ? arguments[1] : cases;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_recorded_case_gives_the_same_world_trace_and_bytes),
        cmocka_unit_test(a_recorded_game_comes_back_byte_for_byte_but_for_what_the_runner_ignores),
        cmocka_unit_test(random_worlds_that_pass_the_check_play_the_same_and_survive_the_trip),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
