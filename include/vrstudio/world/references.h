/* references.h: what refers to what, from scripts, groups, lists of globals, instruments and defaults.
 * A script with mistakes counts as far as it makes sense. A number that is held in a variable does not. */
#pragma once

#include "vrstudio/fcl/lexer.h"
#include "vrstudio/world/record_ref.h"

/* The area of an object that a general condition names without one, for example. */
enum { ANY_AREA = 0 };

/* Something known by its number, which need not exist: an object, entrance, animator, track, area, variable,
 * instrument, sound or general condition. */
typedef struct {
    RecordKind kind;
    int32_t area; /* for the kinds that are inside one; otherwise 0 */
    int32_t number;
} Referent;

typedef struct {
    Referent to;
    RecordRef from; /* RECORD_WORLD for the defaults, and RECORD_AREA for its list of globals */
    FclSpan span;   /* of the number or name in a script; its line is 0 if it is not in a script */
    bool by_name;
} Reference;

typedef ARRAY(Reference) References;
typedef bool ScriptFilter(const void *context, RecordRef ref, const char *text);

static inline bool referents_equal(Referent a, Referent b)
{
    return a.kind == b.kind && a.area == b.area && a.number == b.number;
}

/* Whether an operand can be the number of that kind of record. */
bool scripts_refer_to(RecordKind kind);
/* Whether it refers to the thing, or may do so when the player is in its area. */
bool reference_may_mean(const Reference *reference, Referent referent);
/* Whether it is that of an instance to what it shows. */
bool reference_is_to_source(const World *world, const Reference *reference);

/* Each returns a list to release with ARRAY_FREE, in which those from one place stand together. */
/* Every reference in the world. */
References references_all(const World *world);
/* Those, but for the ones in the scripts that a filter is true of, which are not read. */
References references_all_but(const World *world, ScriptFilter *skips, const void *context);
/* Those that may mean the thing. */
References references_to(const World *world, Referent referent);
/* Those that a text would make as the script of a record, in the order of the text. */
References references_in_script(const World *world, RecordRef ref, const char *text);

/* Appends how a record's script should write the thing: by its name if that means it there, or else by its
 * number. */
void references_spell(const World *world, RecordRef script, Referent referent, Text *out);
/* Appends who refers, for a message: "area 1, cuboid 4 (Door); the defaults and 3 more". */
void references_describe(const World *world, const References *references, Text *out);

/* Returns the lowest number for a new object, entrance, animator, area, sound or variable: one that nothing
 * has and nothing refers to. Returns 0 if there is none. `area` is ignored for kinds outside areas. */
int32_t references_free_number(const World *world, RecordKind kind, int32_t area);
/* As that, for many at once and avoiding what `also` refers to, which may be NULL. Returns them in rising
 * order, for ARRAY_FREE; fewer than count if there are no more. */
Numbers references_free_numbers(const World *world, RecordKind kind, int32_t area, int count,
                                const References *also);
