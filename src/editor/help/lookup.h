/* lookup.h: finding things in the manual. It explains a thing where its name is bold or a heading, and a word
 * of a language where that is written as code. */
#pragma once

#include "manual.h"
#include "vrstudio/ui/ui.h"

enum { ENTRY_SIZE = 128 };

/* A line of the index, or of what a search found. */
typedef struct {
    char text[ENTRY_SIZE];
    Passage passage;
} IndexEntry;

typedef ARRAY(IndexEntry) IndexEntries;

/* Finds where the topic is best explained; false if it is nowhere. */
bool manual_explains(const Manual *manual, const Topic *topic, Passage *found);
/* Returns all that the manual explains, in the order of the alphabet, for ARRAY_FREE. */
IndexEntries manual_index(const Manual *manual);
/* Returns the lines of the index that hold all the words, and then the other blocks that do, likewise. */
IndexEntries manual_search(const Manual *manual, const char *words);
