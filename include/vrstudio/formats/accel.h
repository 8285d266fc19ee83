/* accel.h: the scripts and tables of ACCEL and MRGDATA, two DOS programs of 1991 for animating ray-traced
 * scenes. An error has its line if it has one. */
#pragma once

#include "vrstudio/base/real.h"
#include "vrstudio/base/text.h"

enum { MOST_ACCEL_FRAMES = 100000, MOST_ACCEL_SKIP = 10000, MOST_ACCEL_STEPS = 10000000 };

/* A position for each frame. Release it with ARRAY_FREE. */
typedef ARRAY(Real3) Positions;

/* Runs the script in a file, with `skip` steps to a frame. On failure *positions is empty. */
bool accel_run(const char *path, int32_t skip, Positions *positions, Error *err);
/* As accel_run with one step to a frame, but the file may also be a table. */
bool accel_load(const char *path, Positions *positions, Error *err);
/* Appends the positions as a table. */
void accel_write(const Positions *positions, Text *out);

/* Writes a numbered copy of a file for each row of a table, with the row in place of `sought`: all of them,
 * or none if one exists. The message names the file at fault. */
bool accel_merge(const char *path, const char *sought, const char *table_path, Error *err);
