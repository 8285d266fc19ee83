/* beside.h: the files that another file names, on disk or in its zip. Nothing outside its folder is read. */
#pragma once

#include "../archives/archive.h"
#include "vrstudio/formats/file.h"

typedef struct {
    char *folder; /* from that of the Beside: empty, or ending in a slash */
    Paths names;
} Listing;

/* All zeros is nowhere, and has no files. */
typedef struct {
    char *folder; /* on disk; or in the zip, where it is empty or ends in a slash */
    const Archive *zip;
    ARRAY(Listing) listings; /* so that each folder is looked in once */
} Beside;

/* Where else a kind of file is kept, and how its name may end. */
typedef struct {
    const char *subfolder, *endings;
} Habits;

/* Returns what is beside a file, which is a member of the zip unless that is NULL; see beside_free. */
Beside beside_file(const char *path, const Archive *zip);
void beside_free(Beside *beside);

/* Reads a file as file_read does. Its name may be in any letter case, lack its ending and have backslashes.
 * If its folders lead nowhere, or outside, they are dropped. */
bool beside_read(Beside *beside, const char *name, Habits habits, Bytes *out, Error *err);
