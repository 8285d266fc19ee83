#include "call.h"

#include "vrstudio/formats/assets.h"
#include "vrstudio/formats/record_file.h"
#include "vrstudio/formats/vintage.h"
#include "vrstudio/formats/wavefront.h"

#include <stdio.h>

bool complain(const char *path, Error *err)
{
    error_name_file(err, path);
    fprintf(stderr, "%s\n", err->message);
    return false;
}

SourceMap map_source(const Call *call)
{
    SourceMap map = { 0 };
    Bytes file;
    if (file_is_ordinary(call->path) && file_read(call->path, MOST_FILE_BYTES, &file, NULL)) {
        map = source_map_read(&call->world, file.items, (size_t)file.count);
        ARRAY_FREE(&file);
    }
    return map;
}

static void print_problem(const Call *call, const SourceMap *map, const char *severity,
                          const GameProblem *problem)
{
    Error err;
    error_write(&err, "%s: %s", severity, problem->error.message);
    error_locate(&err, source_map_line(map, problem->ref, problem->error.line, problem->error.message), 0);
    complain(call->path, &err);
}

bool complain_of_script(const Call *call, const GameProblem *problem)
{
    SourceMap map = map_source(call);
    print_problem(call, &map, "error", problem);
    ARRAY_FREE(&map);
    return false;
}

bool complain_of_game(const Call *call, const Game *game)
{
    SourceMap map = game_report(game, 0) ? map_source(call) : (SourceMap){ 0 };
    for (int i = 0; game_report(game, i); i++)
        print_problem(call, &map, "warning", game_report(game, i));
    ARRAY_FREE(&map);
    return !game_fault(game) || complain_of_script(call, game_fault(game));
}

static bool read_input(const Call *call, Recording *recording)
{
    const char *path = call->options[OPTION_INPUT].text;
    *recording = (Recording){ 0 };
    if (!path)
        return true;
    Bytes text;
    Error err;
    bool read = file_read(path, MOST_INPUT_BYTES, &text, &err) &&
                recording_read((const char *)text.items, (size_t)text.count, recording, &err);
    ARRAY_FREE(&text);
    if (read && recording->frames == 0) {
        recording_free(recording);
        read = error_set(&err, "This file names no frame to play; \"1 end\" is the least that will do");
    }
    return read || complain(path, &err);
}

bool with_input_and_font(const Call *call, bool (*play)(const Call *, const Recording *, const Font *))
{
    Recording recording;
    if (!read_input(call, &recording))
        return false;
    Font font;
    Error err;
    bool done =
        font_load(FONT_INSTRUMENT, &font, &err) ? play(call, &recording, &font) : complain("vrstudio", &err);
    font_free(&font);
    recording_free(&recording);
    return done;
}

const Area *chosen_area(const Call *call)
{
    const OptionValue *chosen = &call->options[OPTION_AREA];
    const Area *area =
        chosen->text ? world_area(&call->world, chosen->numbers.x) : world_start_area(&call->world);
    if (!area) {
        Error err;
        error_write(&err, "There is no area %d", chosen->numbers.x);
        complain(call->path, &err);
    }
    return area;
}

bool asks_for_model(const Call *call)
{
    return string_same(path_extension(call->output), WAVEFRONT_EXTENSION);
}

static bool same_file(const char *a, const char *b)
{
    return a && b && file_same(a, b);
}

/* Whether the output is none of the files that a call uses without naming them. */
static bool spares_the_unnamed(const Call *call, const char *output, Error *err)
{
    if (call->options[OPTION_TRACE].text && file_same(output, "/dev/stdout") &&
        !file_same(output, "/dev/null"))
        return error_set(err, "The trace goes to this file too; choose another name");
    char *program = file_of_program();
    bool spared = !same_file(output, program);
    free(program);
    return spared || error_set(err, "That is %s itself; choose another name",
                               call->operands[0] ? "vrstudio" : "the game");
}

bool outputs_are_safe(const Call *call, bool saves_world)
{
    enum { READ = 3 };
    const OptionValue *options = call->options;
    bool replaceable = call->report.format == FORMAT_MADE_GAME || call->report.format == FORMAT_MODEL;
    const char *files[] = { replaceable ? call->path : NULL, options[OPTION_INPUT].text,
                            options[OPTION_BORDER].text,     call->output,
                            options[OPTION_RECORD].text,     options[OPTION_SCREENSHOT].text,
                            options[OPTION_GIF].text };
    Error err;
    for (int i = READ; i < COUNT_OF(files); i++) {
        bool is_vintage = files[i] && saves_world && vintage_of(files[i]); /* then vintage_save sees to it */
        if (files[i] && !((is_vintage || world_is_spared(files[i], saves_world, &err)) &&
                          spares_the_unnamed(call, files[i], &err)))
            return complain(files[i], &err);
        for (int earlier = 0; earlier < i; earlier++)
            if (same_file(files[i], files[earlier])) {
                error_write(&err, "This file is named twice, and would be overwritten; choose another name");
                return complain(files[i], &err);
            }
    }
    return true;
}
