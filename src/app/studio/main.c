/* vrstudio itself. */
#include "../command_line.h"

#include <string.h>

// clang-format off
static const CommandRow commands[] = {
    { "", { "[WORLD]" }, "Open the editor", .job = job_edit, .loads_for_itself = true },
    { "play", { "WORLD" }, "Play a world", job_play, .options = PLAY_OPTIONS },
    { "run", { "WORLD" }, "Play recorded input at full speed, with no window", job_run,
      .options = RUN_OPTIONS, .required = OPTION_BIT(INPUT) },
    { "render", { "WORLD", "P.png" }, "Save one view as a picture", job_render,
      .options = OPTION_BIT(AREA) | OPTION_BIT(POS) | OPTION_BIT(ROT) | OPTION_BIT(SIZE) | OPTION_BIT(FOV) },
    { "bench", { "WORLD" }, "Time the view from each entrance of the start area", job_bench,
      .options = OPTION_BIT(SIZE) | OPTION_BIT(FOV) },
    { "check", { "WORLD" }, "List errors (status 1) and warnings (status 0)", .job = job_check },
    { "convert", { "WORLD", "OUT" },
      "Save a world as a .vrw, for 1991 if OUT ends in .run, .kit, .tap, .bin or .prg,\n      "
      "or one area as a model if in .obj",
      job_convert, .options = OPTION_BIT(AREA) | OPTION_BIT(BORDER), .saves_world = true },
    { "make", { "WORLD", "OUT" },
      "Make a web page if OUT ends in .html, a Windows program if in .exe, or else a Linux one", .job = job_make },
    { "motion", { "SCRIPT", "[SKIP]" }, "Print the table of an ACCEL script, worked out in SKIP steps a frame",
      job_motion, .loads_for_itself = true },
    { "merge", { "FILE", "TEXT", "TABLE" }, "Copy FILE for each row of TABLE, with the row in place of TEXT",
      job_merge, .loads_for_itself = true },
};
// clang-format on

static const Program studio = {
    "vrstudio", "Build and play Freescape worlds, in the manner of Virtual Reality Studio.",
    "WORLD is a .vrw file, a world of 1991 or a game made with vrstudio.\n"
    "It may be in a zip or a snapshot; name one of several as games.zip/CASTLE.RUN.",
    commands, COUNT_OF(commands)
};

int main(int count, char **given)
{
    char **arguments = program_begin(given) + (count > 0);
    for (int i = 1; i < COUNT_OF(commands) && *arguments; i++)
        if (strcmp(*arguments, commands[i].name) == 0)
            return (int)command_line_run(&studio, &commands[i], arguments + 1);
    return (int)command_line_run(&studio, &commands[0], arguments);
}
