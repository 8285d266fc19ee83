/* rows.h: the lines of a script or table that say something. */
#pragma once

#include "vrstudio/base/text.h"

enum { MOST_ACCEL_BYTES = 16 << 20 };

typedef struct {
    const char *text; /* with no comment, and nothing blank at either end */
    int line;
} Row;

typedef struct {
    Bytes file;
    ARRAY(Row) list;
} Rows;

/* Reads a file that has at least one row. Pass *rows to accel_rows_free even on failure. */
bool accel_rows_read(const char *path, Rows *rows, Error *err);
void accel_rows_free(Rows *rows);
