/* vintage_files.h: worlds written for the machines of 1991, in memory. */
#pragma once

#include "support/files.h"
#include "vrstudio/formats/vintage.h"

/* Returns the file with that ending, for ARRAY_FREE. Fails the test if it is refused. */
Bytes vintage_bytes(const World *world, const char *ending);
/* Returns its refusals or its differences, a line each, for the caller to free; "" if there are none. */
char *vintage_remarks(const World *world, const char *ending, Severity severity);
/* Returns the world in a file of any format, for the caller to pass to world_free. */
World world_from_bytes(const Bytes *file);
