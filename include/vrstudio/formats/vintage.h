/* vintage.h: worlds saved for the machines of 1991, as a table with one row to a kind of file. What a file
 * cannot hold is never dropped: it is listed in Problems, where an error is a refusal and a warning is a way
 * in which the old machine will differ. */
#pragma once

#include "vrstudio/world/check.h"

typedef struct {
    const char *ending;  /* ".run" */
    const char *label;   /* on its button */
    const char *purpose; /* a sentence that says what such a file is */
    unsigned editions;   /* bit 1 << EditionId for each edition whose worlds it holds */
    /* Appends the file, as well as it can, and adds to the list. A world always gives the same bytes, and so
     * does the world that is read from them. */
    void (*write)(const World *world, Bytes *file, Problems *problems);
} Vintage;

/* Ends with a row whose ending is NULL. */
extern const Vintage vintages[];

static inline bool vintage_holds(const Vintage *vintage, const World *world)
{
    return vintage->editions >> world->edition & 1;
}

/* Returns the row for the ending of a file's name, in any letter case, or NULL. */
const Vintage *vintage_of(const char *path);
/* Fills *file, which owned nothing, and adds the refusals and differences. If there is a refusal it is false,
 * and *file is empty. */
bool vintage_write(const Vintage *vintage, const World *world, Bytes *file, Problems *problems);
/* Saves what that gave. Of files that hold a world, it replaces only one that it could have written, and
 * keeps a backup. */
bool vintage_save(const char *path, const Bytes *file, Error *err);
/* Whether the file is just as vintage_write would make it, and so is not an original from 1991. */
bool vintage_wrote(const char *path);

/* For a world of the 1991 DOS edition, adds what the runner lacks or would get wrong; for others, nothing.
 * A mistake in a script is not added if the list has it already. */
void vintage_check(const World *world, Problems *problems);
/* Returns how many more bytes a DOS file would have room for; below 0 if the world is too large. */
int32_t vintage_free_bytes(const World *world);
