/* insertion.h: a piece on its way into a world. Every part is given its new number and name and is added, and
 * only then are the scripts spelt anew, when all that they name can be found. */
#pragma once

#include "parts.h"
#include "senses.h"

#include "vrstudio/world/belongings.h"
#include "vrstudio/world/pieces.h"

enum { STAYED = -1 };

typedef struct Insertion {
    Edit *edit;
    const World *piece;
    const Area *source; /* the piece's area */
    Placing placing;
    /* Only for what was cut. By kind and index in the piece: its index in the world then, or STAYED. */
    const Numbers *places;

    References references;               /* all that the piece makes */
    Numbers fresh[RECORD_KIND_COUNT];    /* by the piece's number: the new one, or 0 if it does not come */
    Numbers suffixes[RECORD_KIND_COUNT]; /* likewise: what ends its new name, or 0 if it keeps the old */
    RecordRefs arrived;                  /* the parts, in the world */
    const struct Insertion *shelf;       /* of what its instances show, if that came apart from them */
    Colors theirs, ours;
    uint8_t shades[PALETTE_SIZE]; /* by the piece's shade: ours, or 0 until it is first wanted */
    Binder there, here;           /* of the piece, and of the world; see insertion_forget */
} Insertion;

/* Returns an insertion that has done nothing yet, for insertion_free. The piece is borrowed. */
Insertion insertion_new(Edit *edit, const World *piece, Placing placing, const Numbers *places);
void insertion_free(Insertion *insertion);
/* Drops what `here` knows of the world, which has changed. */
void insertion_forget(Insertion *insertion);
/* Whether it was cut from the area that it is going into. */
bool insertion_returns(const Insertion *insertion);

/* Returns the new number of something that the piece brings, or 0. */
int32_t fresh_number(const Insertion *insertion, RecordKind kind, int32_t number);
/* Returns that, or else the same number. */
int32_t renumbered(const Insertion *insertion, RecordKind kind, int32_t number);
void renumber(Insertion *insertion, RecordKind kind, int32_t old, int32_t number);
/* Gives each of the old numbers, which it frees, a fresh one. */
bool allot(Insertion *insertion, RecordKind kind, Numbers old, Error *err);
/* Chooses the numbers and names of the parts of one kind. */
bool allot_parts(Insertion *insertion, RecordKind kind, Error *err);
/* Gives a copy of a part, which still has its old number, its new name and number. */
void rename_part(const Insertion *insertion, RecordKind kind, void *part);
/* Adds a record that is outside the areas and is to have that number, with a name that no other has. */
void *put_named(Insertion *insertion, RecordKind kind, int32_t number, const void *record);

/* Each returns what looks here most as that does in the piece. */
uint8_t matching_entry(const Insertion *insertion, uint8_t entry);
uint8_t matching_shade(Insertion *insertion, uint8_t shade);

/* Returns a script of the piece, for the caller to free, as a record of that kind and home must have it in
 * the world. */
char *rewritten(Insertion *insertion, RecordKind kind, int32_t home, const char *text);
/* Does that to the script of a part or procedure that has just been added. */
void rewrite_arrival(Insertion *insertion, RecordRef ref);
