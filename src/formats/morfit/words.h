/* words.h: a .wld file as statements. Each is a keyword with a colon and the words that follow it on its
 * line, up to the next keyword; or, with no keyword, the words that begin a line. Comments are as in C. */
#pragma once

#include "vrstudio/base/error.h"
#include "vrstudio/base/lines.h"

/* A part of the file. */
typedef struct {
    const char *text;
    int length;
} Word;

/* The arguments of "%.*s", for a message. */
#define QUOTED(word) (word).length < 60 ? (word).length : 60, (word).length ? (word).text : ""

typedef struct {
    Lines lines;
    const char *at;
    int comment_line; /* where the comment that is open began, or 0 */
    Word keyword;     /* of the statement, without its colon; empty if it has none */
} Words;

Words words_of(const char *text, size_t size);
/* Steps to the next statement, past what is left of this one; false at the end of the file. */
bool words_next_statement(Words *words);
/* Takes the statement's next word; false if there is none. */
bool words_next(Words *words, Word *word);

/* Whether it is that word, in any letter case and with spaces or hyphens for underscores or not. */
bool word_is(Word word, const char *spelling);
/* Orders names as strcmp does, but in any letter case. */
int word_compare(Word a, Word b);
/* Reads a number, which may be infinite or NaN, also as Windows programs print those. */
bool word_number(Word word, double *number);
/* Copies a name into a buffer of that size, cutting it if it must. */
void word_copy(Word word, char *buffer, size_t size);
