/* binder.h: works out what the numbers and names in scripts stand for. One Binder serves any number of
 * scripts of a world that does not change meanwhile: `Binder binder = { .world = world };`, and binder_free
 * in the end. */
#pragma once

#include "vrstudio/world/names.h"
#include "vrstudio/world/scripts.h"

/* What an area has under one number. */
typedef enum {
    HAS_OBJECT = 1,
    HAS_ENTRANCE = 2,
    HAS_ANIMATOR = 4,
    HAS_GLOBAL = 8,        /* it is in the area's list of globals */
    HAS_FIXED_OBJECT = 16, /* the object is not moveable */
    HAS_FIXED_MEMBER = 32, /* the object is a group with a member that is not moveable */
    HAS_TRACK = 64,
    HAS_UNLISTED_PART = 128, /* the object is a group that lacks a member of a group in it */
} Has;

typedef struct {
    Referent to;
    const FclInstruction *instruction; /* or the operation */
    int operand;                       /* its index in the code's operands */
    int area_operand;                  /* likewise, of the area written after it, or -1 */
} Mention;

typedef struct {
    const World *world;
    const char *text; /* these three are of the script last read */
    FclCode code;
    ARRAY(Mention) mentions; /* in the order of the text */
    Names names;
    ObjectIndex index;                 /* of the area in which binder_name last sought an object */
    uint8_t *census[GLOBALS_AREA + 1]; /* Has bits by area and number, each area's made when first wanted */
} Binder;

static inline FclOperand mention_operand(const Binder *binder, const Mention *mention)
{
    return binder->code.operands.items[mention->operand];
}

/* Reads a text as the script of a record. Its mistakes go to the list, which may be NULL, and the rest is
 * read. */
bool binder_bind(Binder *binder, RecordRef ref, const char *text, FclMistakes *mistakes);
/* Whether the area, or with ANY_AREA any of them, has that under the number. */
bool binder_has(Binder *binder, int32_t area, int32_t number, Has wanted);
/* Whether the thing is in the world. */
bool binder_finds(Binder *binder, Referent referent);
/* Returns its name; "" if it has none or is not there. */
const char *binder_name(Binder *binder, Referent referent);
void binder_free(Binder *binder);

/* Whether the instruction takes the player to an entrance. *area then says in which area. */
bool instruction_leads_to(const FclCode *code, const FclInstruction *instruction, FclOperand *area);
/* Returns the references that defaults, instruments, groups and lists of globals make, for ARRAY_FREE. */
References references_outside_scripts(const World *world);
/* Adds the references that the script last read makes. */
void references_add_mentions(const Binder *binder, RecordRef from, References *references);
/* Reads a script first. */
void references_add_script(Binder *binder, ScriptText script, References *references);
