/* error.h: why something failed, worded for the person at the keyboard. */
#pragma once

#include <stdbool.h>

/* Has the compiler check a function's format string, the nth parameter, against what follows it. */
#define PRINTF_LIKE(n) __attribute__((format(printf, n, n + 1)))

typedef struct {
    char message[512];
    int line, column; /* from 1; 0 where the cause has no place in a text */
} Error;

/* Fills err, which may be NULL, with a message that has no place. The arguments may include err's own
 * message. */
PRINTF_LIKE(2) void error_write(Error *err, const char *format, ...);
/* Gives err, which may be NULL, a place. */
void error_locate(Error *err, int line, int column);

/* Fills err and is false, for `return error_set(err, ...)`. Macros, so that the analyser sees the false. */
#define error_set(err, ...) (error_write(err, __VA_ARGS__), error_false())
/* As error_set, with a place in a text. */
#define error_at(err, line, column, ...) \
    (error_write(err, __VA_ARGS__), error_locate(err, line, column), error_false())

static inline bool error_false(void)
{
    return false;
}
