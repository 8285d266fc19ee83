/* program.h: real programs, started as a person would start them. */
#pragma once

#include "support/files.h"

#include <sys/types.h>

/* A list of arguments, the program first. */
#define ARGUMENTS(...) ((const char *const[]){ __VA_ARGS__, NULL })
/* Runs vrstudio to its end. */
#define VRSTUDIO(folder, ...) program_run(folder, ARGUMENTS(PROGRAM, __VA_ARGS__))

typedef struct {
    Folder *folder;
    pid_t id;
} Process;

typedef struct {
    int status;            /* 128 + the signal, if one ended it */
    const char *out, *err; /* good until folder_remove */
} Outcome;

/* Starts a program in the folder, which also gets its preferences and what it prints. It has no sound, and no
 * display but the one named, which may be NULL. It does not outlive the test. */
Process program_start(Folder *folder, const char *display, const char *const *arguments);
/* Whether it has not yet ended. */
bool program_is_running(Process process);
/* Waits for its end. */
Outcome program_finish(Process process);
/* Starts a program with no display and waits for its end. */
Outcome program_run(Folder *folder, const char *const *arguments);
