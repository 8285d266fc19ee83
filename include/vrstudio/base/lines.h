/* lines.h: a text file line by line, however it was saved: with a byte-order mark, any line ends, or the byte
 * with which DOS marked the end. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* for (Lines lines = lines_of(text, size); lines_next(&lines);) ... lines.start ... */
typedef struct {
    const char *start, *end; /* of the line, without its line end */
    int number;              /* from 1 */

    const char *rest, *last;
} Lines;

/* Returns the place before the first line. It borrows the text. */
Lines lines_of(const char *text, size_t size);
/* Steps to the next line; false when there are no more. */
bool lines_next(Lines *lines);
