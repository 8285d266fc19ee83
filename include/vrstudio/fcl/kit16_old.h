/* kit16_old.h: today's FCL said in the commands of 1991, and those as the words of a file. */
#pragma once

#include "vrstudio/fcl/kit16.h"

enum {
    OLD_LEAST_NUMBER = -16384,
    OLD_GREATEST_NUMBER = 16383,
    OLD_LONGEST_TEXT = 506,
    NO_SELF = -1,
};

/* What a translation must know of the script's world. */
typedef struct {
    int32_t area;     /* that the script is in, or 0 */
    bool only_area;   /* the world has one, so no command need name it */
    bool is_still;    /* the area has no animator, so only the player can collide with anything */
    int32_t self;     /* the object whose condition it is, or NO_SELF */
    int32_t animator; /* whose script it is, or NO_SELF */
    Numbers spares;   /* variables that nothing uses, in which sums may be worked out */
    int spares_taken; /* is raised to how many of them, from the first, a translation uses */
} ScriptHome;

/* Returns code that does the same as code whose names are bound, with only the commands and operands of 1991;
 * pass it to fcl_free. What was so already is unchanged. Whatever cannot be said is appended to the mistakes.
 * Each instruction has the span of the one that it came from. */
FclCode kit16_translate(const FclCode *code, ScriptHome *home, FclMistakes *mistakes);
/* Appends translated code as kit16_decode reads it. An instruction that does not fit is a mistake. */
void kit16_encode(const FclCode *code, Bytes *out, FclMistakes *mistakes);
/* Whether the instruction sets the flag whatever it was before, and uses up a pending AND or OR. */
bool kit16_answers(const FclInstruction *instruction);
