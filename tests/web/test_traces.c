#include "support/moving_worlds.h"
#include "support/program.h"

#include "vrstudio/formats/assets.h"
#include "vrstudio/game/package.h"
#include "vrstudio/game/recording.h"

#include <glob.h>
#include <stdio.h>
#include <string.h>

enum { NAME_BYTES = 32 };

static void put_file(Folder *folder, const char *name, const void *data, size_t size)
{
    FILE *file = fopen(folder_path(folder, name), "wb"); /* hundreds of safe saves would wait on the disk */
    require(file && fwrite(data, 1, size, file) == size && fclose(file) == 0);
}

static const char *numbered(char name[NAME_BYTES], size_t number, const char *extension)
{
    snprintf(name, NAME_BYTES, "%zu%s", number, extension);
    return name;
}

static char *native_trace(const Package *package, const char *input)
{
    Recording recording;
    GameProblem problem;
    assert_ok(recording_read(input, strlen(input), &recording, &problem.error), &problem.error);
    Game *game = game_new(&package->world, &package->font, NULL, &problem);
    assert_ok(game, &problem.error);
    Text trace = { 0 };
    assert_true(recording_trace(&recording, game, &trace));
    game_free(game);
    recording_free(&recording);
    return trace.items;
}

typedef struct {
    Folder folder;
    Font font;
    ARRAY(char *) native; /* the trace of each case */
} Cases;

static void begin_cases(Cases *cases)
{
    const Asset *engine = asset_find("web/engine.wasm");
    if (!engine)
        skip(); /* built with VRSTUDIO_WEB=OFF */
    require(engine);
    *cases = (Cases){ .folder = folder_new() };
    put_file(&cases->folder, "engine.wasm", engine->data, asset_size(engine));
    Error err;
    assert_ok(font_load(FONT_INSTRUMENT, &cases->font, &err), &err);
}

/* Puts a case in the folder for traces.js, and frees the world. */
static void add_case(Cases *cases, World world, const char *input)
{
    Package package = { world, cases->font };
    Bytes packed = { 0 };
    record_pack(&package_record, &package, &packed);
    char name[NAME_BYTES];
    size_t number = (size_t)cases->native.count;
    put_file(&cases->folder, numbered(name, number, ".game"), packed.items, (size_t)packed.count);
    put_file(&cases->folder, numbered(name, number, ".input"), input, strlen(input));
    ARRAY_PUSH(&cases->native, native_trace(&package, input));
    ARRAY_FREE(&packed);
    world_free(&package.world);
}

/* `titles` may be NULL. */
static void compare_cases(Cases *cases, char *const *titles)
{
    Outcome node = program_run(&cases->folder, ARGUMENTS("node", (PROJECT_DIR "/tests/web/traces.js"), "."));
    assert_string_equal(node.err, "");
    assert_int_equal(node.status, 0);
    for (int i = 0; i < cases->native.count; i++) {
        char name[NAME_BYTES];
        const char *trace = folder_read(&cases->folder, numbered(name, (size_t)i, ".trace"));
        if (strcmp(trace, cases->native.items[i]) != 0)
            fail_msg("%s gives\n%s\nand not\n%s", titles ? titles[i] : name, trace, cases->native.items[i]);
        free(cases->native.items[i]);
    }
    ARRAY_FREE(&cases->native);
    font_free(&cases->font);
    folder_remove(&cases->folder);
}

/* Each world has its input beside it. */
static void compare_recorded(const char *pattern)
{
    Cases cases;
    begin_cases(&cases);
    glob_t worlds;
    require(glob(pattern, 0, NULL, &worlds) == 0);
    for (size_t i = 0; i < worlds.gl_pathc; i++) {
        char *input_path = path_with_extension(worlds.gl_pathv[i], ".input");
        Bytes input;
        Error err;
        assert_ok(file_read(input_path, MOST_INPUT_BYTES, &input, &err), &err);
        add_case(&cases, world_from_file(worlds.gl_pathv[i]), (const char *)input.items);
        ARRAY_FREE(&input);
        free(input_path);
    }
    compare_cases(&cases, worlds.gl_pathv);
    globfree(&worlds);
}

TEST(every_conformance_trace_is_the_same_from_webassembly)
{
    compare_recorded(PROJECT_DIR "/tests/conformance/*/*.kit");
}

TEST(so_is_that_of_the_sample_game_from_title_to_ending)
{
    compare_recorded(PROJECT_DIR "/assets/worlds/lighthouse.vrw");
}

TEST(so_is_that_of_the_village_with_its_chance_and_its_turning)
{
    compare_recorded(PROJECT_DIR "/assets/worlds/mill.vrw");
}

TEST(so_is_that_of_the_shop_with_its_talk)
{
    compare_recorded(PROJECT_DIR "/assets/worlds/shop.vrw");
}

TEST(so_is_that_of_the_8_bit_sample)
{
    compare_recorded(PROJECT_DIR "/assets/worlds/sun-temple.vrw");
}

TEST(so_is_that_of_things_that_follow_chase_and_bounce)
{
    Cases cases;
    begin_cases(&cases);
    Random random = { 12 };
    for (int i = 0; i < 20; i++)
        add_case(&cases, moving_world(&random), "300 end");
    compare_cases(&cases, NULL);
}

TEST(so_is_that_of_shots_through_the_clear_pixels_of_an_animation)
{
    Cases cases;
    begin_cases(&cases);
    add_case(&cases,
             world_from_text("vrstudio: 2\n"
                             "pictures: [{id: 1, width: 1, height: 1, times: [30, 30], pixels: 00 51}]\n"
                             "conditions: [{fcl: 'WEAR (1,2)'}]\n"
                             "areas:\n- id: 1\n  entrances: [{id: 1, pos: [4000, 0, 4000]}]\n  objects:\n"
                             "  - {id: 2, type: sprite, pos: [3850, 0, 4400], size: [300, 600, 300],\n"
                             "     fcl: IF SHOT? THEN LET V30 = V30 + 1 ENDIF}\n"),
             "4 left 160 100\n12 left 160 100\n20 left 160 100\n30 end");
    assert_contains(cases.native.items[0], "V30=1");
    assert_null(strstr(cases.native.items[0], "V30=2"));
    compare_cases(&cases, NULL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_conformance_trace_is_the_same_from_webassembly),
        cmocka_unit_test(so_is_that_of_the_sample_game_from_title_to_ending),
        cmocka_unit_test(so_is_that_of_the_village_with_its_chance_and_its_turning),
        cmocka_unit_test(so_is_that_of_the_shop_with_its_talk),
        cmocka_unit_test(so_is_that_of_the_8_bit_sample),
        cmocka_unit_test(so_is_that_of_things_that_follow_chase_and_bounce),
        cmocka_unit_test(so_is_that_of_shots_through_the_clear_pixels_of_an_animation),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
