/* dialogs.h: the dialogs that commands share. Each call opens one and returns at once; what is to follow is a
 * function, which is called when the dialog has been answered and may open another. Texts are copied. */
#pragma once

#include "vrstudio/world/place.h"

typedef struct Editor Editor;

/* Opens an alert box with a message, which may have several lines. */
PRINTF_LIKE(2) void alert(Editor *editor, const char *format, ...);

enum { MOST_ANSWERS = 2 };

typedef struct {
    const char *title, *text;
    const char *answers[MOST_ANSWERS]; /* constant labels before CANCEL; Enter gives the first */
    void (*answered)(Editor *editor, int answer, const void *context); /* not called on CANCEL or Esc */
    const void *context;                                               /* copied */
    size_t context_size;
} Question;

/* Asks before doing something. */
void ask(Editor *editor, Question question);

/* Lists the records of a kind, with the cursor at `first`, and calls `chosen` with the one picked. If there
 * are none, an alert says so. */
void choose_record(Editor *editor, const char *title, Place first,
                   void (*chosen)(Editor *editor, Place place));
/* Appends a record's line in a list, such as "014 Chest\tcuboid". */
void record_row(const World *world, Place place, Text *out);

/* Edits those fields of a record (constant keys, ended by NULL; see ui/form.h) as one step of undo. If the
 * gate refuses, an alert says why and the dialog stays open. */
void edit_fields(Editor *editor, const char *title, Place place, const char *const *keys);

/* Calls `proceed` with the places, which share their area: at once if nothing else refers to those
 * records, or else after saying what does and asking. */
void confirm_delete(Editor *editor, const Place *places, int count,
                    void (*proceed)(Editor *editor, const Place *places, int count));
/* Deletes one record by way of confirm_delete, where nothing else has to change with it. */
void delete_record(Editor *editor, Place place);
