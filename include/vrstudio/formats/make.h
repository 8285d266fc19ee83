/* make.h: games that can be given away. */
#pragma once

#include "vrstudio/world/world.h"

typedef enum {
    MAKE_PAGE,    /* one .html file, holding the engine as WebAssembly */
    MAKE_PROGRAM, /* a copy of the running program, with the world at its end */
} MakeKind;

/* Returns what a file of that name is made as: a page if it ends in .html or .htm, in any letter case. */
MakeKind make_kind_of(const char *path);
/* Whether this build can make that kind; if not, err says why. */
bool make_available(MakeKind kind, Error *err);
/* Writes the game whole or not at all. The caller has checked the world's scripts. */
bool make_game(const World *world, MakeKind kind, const char *path, Error *err);

/* Whether the running program was made, and so holds a world. */
bool made_program_is_running(void);
/* Reads that world into *world, which owned nothing. */
bool made_program_world(World *world, Error *err);
