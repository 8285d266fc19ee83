/* senses.h: what the operands of a script mean, kept apart from how they are spelt. So a script can be spelt
 * anew once it, or what it names, has another number, name or area.
 *
 * A script's `home` is the area that a number without one is in. That is its own, or for a procedure or a
 * general condition the only area in which it runs, or else ANY_AREA. */
#pragma once

#include "../scripts/binder.h"

typedef struct {
    int node, index; /* the operand, by fcl_node and fcl_operand */
    Referent to;
} Sense;

typedef ARRAY(Sense) Senses;

/* Returns the sense of a mention in the script last read. */
Sense sense_of(const Binder *binder, const Mention *mention, int32_t home);
/* Returns the operand that has a sense, in the script last read. */
FclOperand sense_operand(const Binder *binder, Sense sense);
/* Returns the text, for the caller to free, spelt so that as the script of that record it has those senses.
 * Of two for one operand the later holds. An INCLUDE or REMOVE of what is in another area is dropped. Other
 * commands that cannot say which area stay as they are, and their senses are added to `lost` unless that is
 * NULL. The text is then the binder's last read but for those dropped. */
char *senses_spell(Binder *binder, RecordRef ref, int32_t home, const char *text, const Senses *senses,
                   Senses *lost);
