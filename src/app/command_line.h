/* command_line.h: reads a program's arguments by its table of commands, and does the job that they ask for.
 */
#pragma once

#include "jobs/call.h"

#define OPTION_BIT(name) (1U << OPTION_##name)
#define PLAY_OPTIONS (OPTION_BIT(INPUT) | OPTION_BIT(RECORD))
#define RUN_OPTIONS (OPTION_BIT(INPUT) | OPTION_BIT(TRACE) | OPTION_BIT(SCREENSHOT) | OPTION_BIT(GIF))

typedef enum { STATUS_SUCCESS, STATUS_FAILURE, STATUS_WRONG_CALL } Status;

typedef struct {
    const char *name;
    const char *operands[MOST_OPERANDS]; /* with none, the world is the one inside the program */
    const char *help;
    bool (*job)(Call *call);
    unsigned options, required; /* a bit for each Option */
    bool saves_world;
    bool loads_for_itself; /* it is given no world */
} CommandRow;

/* vrstudio, or a game made with it. */
typedef struct {
    const char *name;
    const char *purpose, *note; /* at the head and the foot of its help */
    const CommandRow *commands;
    int count;
} Program;

/* Returns the option that `--name` or `--name=value` gives, or OPTION_COUNT. */
Option option_named(const char *word);
/* Does all that the arguments after the command's name ask, and says on standard error what went wrong. */
Status command_line_run(const Program *program, const CommandRow *command, char **arguments);
