/* names.h: what the names in scripts stand for. Letter case does not matter, and _ is a space.
 * One Names serves any number of scripts of a world that does not change meanwhile:
 * `Names names = { .world = world };`, and names_free in the end. */
#pragma once

#include "vrstudio/fcl/code.h"
#include "vrstudio/world/references.h"

typedef struct {
    const World *world;
    struct NameTable *tables[RECORD_KIND_COUNT]; /* for each area and ANY_AREA, made when first wanted */
    int comparisons;                             /* made so far, to suggest a name */
} Names;

/* The records that bear one name. */
typedef struct {
    const char *name; /* as the first of them spells it */
    int count;
    Referent first, second;
} Namesakes;

typedef struct {
    RecordKind kind;
    char name[NAME_SIZE];
} NameOffer;

typedef ARRAY(NameOffer) NameOffers;

enum { MOST_NAME_OFFERS = 50 };

/* Returns the kind of record whose number or name such an operand is; RECORD_WORLD if it is only a value. */
RecordKind operand_record(OperandKind kind);
/* Whether a script would take the two for one. */
bool names_match(const char *a, const char *b);
/* Whether the name may be in the text; false for an empty one. It is quicker than reading the text. */
bool text_may_name(const char *text, const char *name);
/* Returns the records of a kind with that name. An area's objects include the globals that it shows, and
 * ANY_AREA is the whole world. */
Namesakes names_find(Names *names, RecordKind kind, int32_t area, const char *name);
/* Returns what a name would mean as that operand of an instruction in the script of a record. The operand for
 * its area, if there is one, must have been bound. */
Namesakes names_resolve(Names *names, RecordRef script, const FclCode *code,
                        const FclInstruction *instruction, int index, const char *name);
/* Turns the names in a record's code into numbers and variables. False if one means nothing or several
 * things; each such stays FORM_NAME, and is told in the list, which may be NULL. */
bool names_bind(Names *names, RecordRef script, FclCode *code, FclMistakes *mistakes);
/* Compiles a record's script and binds it; otherwise as fcl_compile. */
bool names_compile(Names *names, RecordRef script, const char *text, FclCode *code, Error *err);
void names_free(Names *names);

/* Returns, for ARRAY_FREE, the names that could stand at an offset of a record's script and that start with
 * what has been typed there, and then those with a later word that does. Only the text before it is read. */
NameOffers names_offer(const World *world, RecordRef script, const char *text, int start, const char *typed);
