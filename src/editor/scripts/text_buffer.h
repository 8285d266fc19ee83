/* text_buffer.h: text being typed, with a cursor, a selection and its own undo. Offsets are bytes, always
 * between characters, and lines count from 0. */
#pragma once

#include "vrstudio/base/text.h"

typedef struct {
    int offset;
    Text removed, inserted;
} Splice;

typedef struct {
    Text text;
    Numbers lines;      /* where each starts */
    int cursor, anchor; /* the selection lies between them */
    ARRAY(Splice) splices;
    int done;        /* those after this many have been undone */
    bool typing;     /* the last splice is a word that more letters may join */
    int64_t changes; /* so far, undoing included */
} TextBuffer;

/* Returns a buffer with a copy of the text and the cursor at its end, for buffer_free. */
TextBuffer buffer_new(const char *text);
void buffer_free(TextBuffer *buffer);

/* Moves the cursor; the selection grows with it, or else is dropped. */
void buffer_move(TextBuffer *buffer, int offset, bool selecting);
int buffer_selection_start(const TextBuffer *buffer);
int buffer_selection_end(const TextBuffer *buffer);

/* Puts text, with any line ends, in place of the selection. False if the whole would be too long a script. */
bool buffer_insert(TextBuffer *buffer, const char *text);
/* As buffer_insert, but the letters of a word are undone together. */
bool buffer_type(TextBuffer *buffer, const char *text);
/* Each goes one step, if there is one. */
void buffer_undo(TextBuffer *buffer);
void buffer_redo(TextBuffer *buffer);

/* Returns the line that holds an offset. */
int buffer_line_at(const TextBuffer *buffer, int offset);
/* Returns the offset of a line's end, before its line feed. */
int buffer_line_end(const TextBuffer *buffer, int line);
/* Returns how many spaces start the line that holds an offset. */
int buffer_indent(const TextBuffer *buffer, int offset);
/* Returns the offset one character on (1) or back (-1), if there is one. */
int buffer_step(const TextBuffer *buffer, int offset, int direction);
/* Returns the offset at the far side of the next word in that direction. */
int buffer_word_step(const TextBuffer *buffer, int offset, int direction);
