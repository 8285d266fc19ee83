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

static char *native_trace(const Package *package, const Bytes *input)
{
    Recording recording;
    GameProblem problem;
    assert_ok(recording_read((const char *)input->items, (size_t)input->count, &recording, &problem.error),
              &problem.error);
    Game *game = game_new(&package->world, &package->font, NULL, &problem);
    assert_ok(game, &problem.error);
    Text trace = { 0 };
    assert_true(recording_trace(&recording, game, &trace));
    game_free(game);
    recording_free(&recording);
    return trace.items;
}

/* Puts a case in the folder for traces.js, and returns its native trace for the caller to free. */
static char *lay_out_case(Folder *folder, size_t number, const char *world_path, Font font)
{
    Package package = { world_from_file(world_path), font };
    char *input_path = path_with_extension(world_path, ".input");
    Bytes input, packed = { 0 };
    Error err;
    assert_ok(file_read(input_path, MOST_INPUT_BYTES, &input, &err), &err);
    record_pack(&package_record, &package, &packed);

    char name[NAME_BYTES];
    put_file(folder, numbered(name, number, ".game"), packed.items, (size_t)packed.count);
    put_file(folder, numbered(name, number, ".input"), input.items, (size_t)input.count);
    char *trace = native_trace(&package, &input);
    ARRAY_FREE(&packed);
    ARRAY_FREE(&input);
    free(input_path);
    world_free(&package.world);
    return trace;
}

TEST(every_conformance_trace_is_the_same_from_webassembly)
{
    const Asset *engine = asset_find("web/engine.wasm");
    if (!engine) {
        skip(); /* built with VRSTUDIO_WEB=OFF */
        return;
    }
    Folder folder = folder_new();
    put_file(&folder, "engine.wasm", engine->data, asset_size(engine));
    Font font;
    Error err;
    assert_ok(font_load(FONT_INSTRUMENT, &font, &err), &err);
    glob_t cases;
    require(glob(PROJECT_DIR "/tests/conformance/*/*.kit", 0, NULL, &cases) == 0);
    char **native = memory_new(cases.gl_pathc * sizeof *native);
    for (size_t i = 0; i < cases.gl_pathc; i++)
        native[i] = lay_out_case(&folder, i, cases.gl_pathv[i], font);

    Outcome node = program_run(&folder, ARGUMENTS("node", (PROJECT_DIR "/tests/web/traces.js"), "."));
    assert_string_equal(node.err, "");
    assert_int_equal(node.status, 0);
    for (size_t i = 0; i < cases.gl_pathc; i++) {
        char name[NAME_BYTES];
        const char *trace = folder_read(&folder, numbered(name, i, ".trace"));
        if (strcmp(trace, native[i]) != 0)
            fail_msg("%s gives\n%s\nand not\n%s", cases.gl_pathv[i], trace, native[i]);
        free(native[i]);
    }
    free(native);
    globfree(&cases);
    font_free(&font);
    folder_remove(&folder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_conformance_trace_is_the_same_from_webassembly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
