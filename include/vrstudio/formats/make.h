/* make.h: games that can be given away. */
#pragma once

#include "vrstudio/world/world.h"

typedef enum {
    MAKE_PAGE,    /* one .html file, holding the engine as WebAssembly */
    MAKE_LINUX,   /* that system's player, with the world at its end */
    MAKE_WINDOWS, /* the same */
} MakeKind;

/* Returns what a file of that name is made as: .html or .htm is a page and .exe for Windows, in any letter
 * case. */
MakeKind make_kind_of(const char *path);
/* Whether this build can make that kind; if not, err says how to get one that can. */
bool make_available(MakeKind kind, Error *err);
/* Writes the game whole or not at all. The caller has checked the world's scripts. */
bool make_game(const World *world, MakeKind kind, const char *path, Error *err);

/* Reads the world at the end of the running player into *world, which owned nothing. */
bool made_program_world(World *world, Error *err);
