/* message_box.h: alerts and questions. Each opens and returns at once; texts are copied. */
#pragma once

#include "shell.h"

enum { MOST_ANSWERS = 3 };

typedef struct {
    const char *title, *text;
    const char *answers[MOST_ANSWERS]; /* constant labels before CANCEL; Enter gives the first */
    void (*answered)(Editor *editor, int answer, const void *context); /* not called on CANCEL or Esc */
    const void *context;                                               /* copied */
    size_t context_size;
} Question;

/* Opens an alert box with a message, which may have several lines. */
PRINTF_LIKE(2) void alert(Shell *shell, const char *format, ...);
/* Asks before doing something. */
void ask(Shell *shell, Question question);
