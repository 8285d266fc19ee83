/* `check`, `convert` and `make`. */
#include "call.h"

#include "vrstudio/formats/assets.h"
#include "vrstudio/formats/border.h"
#include "vrstudio/formats/make.h"
#include "vrstudio/formats/vintage.h"
#include "vrstudio/formats/wavefront.h"
#include "vrstudio/world/check.h"

/* Prints the problems and frees them; false if there is an error. `lesser` is what any other is called. */
static bool report_problems(const Call *call, Problems *problems, const char *lesser)
{
    SourceMap map = problems->count ? map_source(call) : (SourceMap){ 0 };
    ARRAY_EACH (const Problem, problem, problems) {
        Text text = { 0 };
        problem_describe(&call->world, problem, &text);
        Error err;
        error_write(&err, "%s: %s", problem->severity == PROBLEM_ERROR ? "error" : lesser, text.items);
        error_locate(&err, source_map_line(&map, problem->ref, problem->span.line, problem->text), 0);
        complain(call->path, &err);
        ARRAY_FREE(&text);
    }
    bool passed = !problems_first_error(problems);
    ARRAY_FREE(&map);
    problems_free(problems);
    return passed;
}

static Problems design_problems(const World *world)
{
    Problems problems = { 0 };
    check_design(world, &problems);
    check_entrances(world, &problems);
    Font font;
    font_load(FONT_INSTRUMENT, &font, NULL);
    check_letters(world, &font, &problems);
    font_free(&font);
    return problems;
}

bool job_check(Call *call)
{
    Problems problems = design_problems(&call->world);
    vintage_check(&call->world, &problems);
    return report_problems(call, &problems, "warning");
}

static bool add_border(World *world, const char *path)
{
    Edit edit = edit_begin(world);
    Error err;
    bool added = border_load(&edit, path, &err) && edit_commit(&edit, &err);
    edit_free(&edit);
    return added || complain(path, &err);
}

static bool export_model(const Call *call)
{
    const Area *area = chosen_area(call);
    Error err;
    return area && (wavefront_save(&call->world, area, call->output, &err) || complain(call->output, &err));
}

static bool save_for_1991(const Call *call, const Vintage *vintage)
{
    Bytes file;
    Problems problems = { 0 };
    Error err;
    vintage_write(vintage, &call->world, &file, &problems);
    bool saved = report_problems(call, &problems, "difference")
                     ? vintage_save(call->output, &file, &err)
                     : error_set(&err, "Not saved, since 1991 cannot have what is listed as an error");
    ARRAY_FREE(&file);
    return saved || complain(call->output, &err);
}

bool job_convert(Call *call)
{
    if (asks_for_model(call))
        return export_model(call);
    const char *border = call->options[OPTION_BORDER].text;
    if (border && !add_border(&call->world, border))
        return false;
    if (vintage_of(call->output))
        return save_for_1991(call, vintage_of(call->output));
    Error err;
    return world_save(call->output, &call->world, FORMAT_WORLD, NULL, &err) || complain(call->output, &err);
}

bool job_make(Call *call)
{
    Error err;
    Problems problems = design_problems(&call->world);
    return report_problems(call, &problems, "warning") &&
           (make_game(&call->world, make_kind_of(call->output), call->output, &err) ||
            complain(call->output, &err));
}
