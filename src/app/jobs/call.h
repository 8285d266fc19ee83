/* call.h: what the command line asked for, and the jobs that do it. */
#pragma once

#include "vrstudio/formats/source_map.h"
#include "vrstudio/formats/world_file.h"
#include "vrstudio/game/recording.h"

typedef enum {
    OPTION_INPUT,
    OPTION_RECORD,
    OPTION_TRACE,
    OPTION_SCREENSHOT,
    OPTION_GIF,
    OPTION_AREA,
    OPTION_POS,
    OPTION_ROT,
    OPTION_SIZE,
    OPTION_FOV,
    OPTION_BORDER,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_COUNT
} Option;

typedef struct {
    const char *text; /* as typed; "" for an option that takes no value, and NULL if it was not given */
    Vec3 numbers;     /* as many as the option has */
} OptionValue;

enum { MOST_OPERANDS = 3 };

typedef struct {
    const char *operands[MOST_OPERANDS];
    const char *path;   /* the first of them; NULL only for an editor with none */
    const char *output; /* the second, in a job that loads a world */
    int32_t skip;
    OptionValue options[OPTION_COUNT];

    World world; /* loaded for every job that takes one, but the editor */
    LoadReport report;
} Call;

/* Prints "FILE:LINE: message" on standard error, and is false. */
bool complain(const char *path, Error *err);
/* Returns where the world's records are in its file, for the caller to ARRAY_FREE. */
SourceMap map_source(const Call *call);
/* Prints a fault in one of the world's scripts as complain does, and is false. */
bool complain_of_script(const Call *call, const GameProblem *problem);
/* Prints all that has gone wrong in a game; false if that stopped it. */
bool complain_of_game(const Call *call, const Game *game);
/* Calls `play` with the recording of --input, which is empty without one, and the game's font. */
bool with_input_and_font(const Call *call, bool (*play)(const Call *, const Recording *, const Font *));
/* Returns the area of --area, or else the start area; if there is no such area, complains and
 * returns NULL. */
const Area *chosen_area(const Call *call);
/* Whether the second operand, which there must be, is a Wavefront OBJ. */
bool asks_for_model(const Call *call);
/* Whether the call can write its files without destroying one that it reads, or a world. Only a job that
 * saves a world may replace a world, and never one of 1991. */
bool outputs_are_safe(const Call *call, bool saves_world);

/* The jobs. Each returns whether it succeeded, and has complained if not. */
bool job_edit(Call *call);
bool job_play(Call *call);
bool job_run(Call *call);
bool job_render(Call *call);
bool job_bench(Call *call);
bool job_check(Call *call);
bool job_convert(Call *call);
bool job_make(Call *call);
bool job_motion(Call *call);
bool job_merge(Call *call);
