/* name_table.h: the inside of a Names, for what goes through every name that an operand could be. */
#pragma once

#include "vrstudio/world/names.h"

typedef struct {
    uint32_t hash;
    int32_t entry; /* its index + 1, or 0 */
} NameSlot;

/* A hash table: a name is in the first slot from that of its hash on that is its own or empty. */
typedef struct NameTable {
    ARRAY(Namesakes) entries;
    ARRAY(NameSlot) slots;
} NameTable;

/* The lists in which a name is sought, in order. The last is that of the variables. */
typedef struct {
    Referent lists[3];
    int count;
} NameSearch;

/* Returns the next letter of a name in the form in which it is compared, and steps past it; 0 at the end. */
static inline uint32_t name_letter(const char **at)
{
    char letter = **at;
    if ((uint8_t)letter >= 0x80)
        return upper_case(utf8_next(at));
    *at += letter != '\0';
    return (uint32_t)(letter == ' ' ? '_' : ascii_upper(letter));
}

/* Returns the names of a kind, as names_find counts them; NULL if no area can have that number. */
const NameTable *names_table(Names *names, RecordKind kind, int32_t area);
/* Returns where an operand is sought; the arguments are those of names_resolve. */
NameSearch name_search(RecordRef script, const FclCode *code, const FclInstruction *instruction, int index);
