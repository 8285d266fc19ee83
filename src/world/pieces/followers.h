/* followers.h: the scripts that stay in a world while what they name is cut and pasted. */
#pragma once

#include "insertion.h"

/* What one script meant of the parts when they were cut. Meanwhile a name may come to mean something else. */
typedef struct {
    uint64_t key; /* of its area and text, by which it is known again */
    Senses senses;
    Senses doubts; /* numbers with no area, which other areas have too */
} Claim;

typedef struct {
    ARRAY(Claim) claims;              /* by rising key */
    uint8_t homes[PROCEDURE_NUMBERS]; /* see senses.h */
} Followers;

/* What every script means, in the order of world_scripts. */
typedef ARRAY(Claim) Readings;

/* Returns those of the belongings, which are still in the world, for followers_free. */
Followers followers_of(const Belongings *belongings);
void followers_free(Followers *followers);
/* Reads the world just before the parts go back into it. */
Readings followers_read(const Followers *followers, Insertion *insertion);
/* Once they have, respells the scripts that need it. */
void followers_follow(Readings *readings, Insertion *insertion, Problems *lost);
void readings_free(Readings *readings);
