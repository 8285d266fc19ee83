/* outline.h: a world as the rows of a tree. Only what is open has rows. */
#pragma once

#include "vrstudio/world/record_ref.h"

typedef enum { MARK_UNKNOWN, MARK_NONE, MARK_SCRIPT, MARK_WARNING, MARK_ERROR } ScriptMark;

typedef struct {
    RecordRef ref;
    int depth;
    bool holds; /* it has rows to open */
    bool open;
    ScriptMark mark; /* see outline_check */
} OutlineRow;

/* Starts as zeros. */
typedef struct {
    ARRAY(OutlineRow) rows;
    Numbers opened;         /* a key for each area and group that is open */
    char filter[NAME_SIZE]; /* if not empty, the rows are all that has those words, under their areas */
} Outline;

/* Makes the rows anew. */
void outline_fill(Outline *outline, const World *world);
/* Opens or closes an area or a group, for the next outline_fill. */
void outline_set_open(Outline *outline, const World *world, RecordRef ref, bool open);
/* Opens all that the record is within, likewise; an area is opened itself. */
void outline_reveal(Outline *outline, const World *world, RecordRef ref);
/* Returns the index of the record's row, or -1. */
int outline_find(const Outline *outline, RecordRef ref);
/* Returns what sort of thing the record is: "pyramid", or "animator". */
const char *outline_noun(const World *world, RecordRef ref);
/* Marks the state of the scripts of those rows, from `first` up to `end`, that are not yet marked. */
void outline_check(Outline *outline, const World *world, int first, int end);
/* Releases what it owns. */
void outline_free(Outline *outline);
