/* matching.h: what a position knows things by, and how it finds them again. */
#pragma once

#include "position.h"

/* Says how sure it is that a saved thing is a present one: 0 for not at all, up to SUREST. */
typedef int Likeness(const void *context, int saved, int present);
enum { SUREST = 4 };

/* Returns that of the game's edition. */
const Resumption *resumption_of(const Game *game);
/* Returns the fingerprint of a name, or 0 if it is empty. */
int64_t name_fingerprint(const char *name);
/* Returns a fingerprint of the player's size and of the objects in the area, where they now are. */
int64_t surroundings_fingerprint(const Game *game);
/* Returns a record that has only what a script is known by. */
SavedScript script_key(const Game *game, int script);
/* Fills in restoring->scripts. */
void scripts_match(Restoring *restoring);
/* Pairs off two lists, the surest first. Sets each of `matches` to a present index, or NOBODY. */
void pair_off(int *matches, int saved_count, int present_count, Likeness *likeness, const void *context);
