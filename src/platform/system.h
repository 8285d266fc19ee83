/* system.h: what the systems' source files share, and how each tells path.c the way in which its paths are
 * spelt. */
#pragma once

#include "vrstudio/platform/platform.h"

/* These surround the random name of a save that is not yet whole. */
#define TEMPORARY_PREFIX ".vrstudio-"
#define TEMPORARY_EXTENSION ".tmp"

/* Any of these divides a path; the first is the one to write. */
extern const char path_separators[];

/* Returns the length of the root that the path starts with, such as "/"; 0 if it is relative. */
size_t path_root_length(const char *path);
