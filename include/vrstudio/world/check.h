/* check.h: what is wrong with a design. An error is a script that cannot be compiled; a warning blocks
 * nothing. */
#pragma once

#include "vrstudio/base/font.h"
#include "vrstudio/fcl/lexer.h"
#include "vrstudio/world/references.h"

typedef enum { PROBLEM_WARNING, PROBLEM_ERROR } Severity;

typedef struct {
    Severity severity;
    RecordRef ref;
    FclSpan span;       /* in the record's script; its line is 0 if the problem is not in a script */
    char *text;         /* a sentence, which names neither the place nor the line */
    char *unknown_name; /* if that is the problem; or else NULL */
    RecordKind wanted;  /* in its place; RECORD_WORLD for a plain value */
} Problem;

typedef ARRAY(Problem) Problems;

/* Adds the problems of every script, group, list of globals and default. */
void check_design(const World *world, Problems *problems);
/* Adds warnings of entrances inside something solid. */
void check_entrances(const World *world, Problems *problems);
/* Adds warnings of areas that nothing leads to, and then those. */
void check_layout(const World *world, Problems *problems);
/* Adds a warning for each sign, hint and text in a script that has a letter which the font lacks. */
void check_letters(const World *world, const Font *font, Problems *problems);
/* Adds the problems that a text would have as the script of a record: its errors, then its warnings. */
void check_script(const World *world, RecordRef ref, const char *text, Problems *problems);

/* For checking many scripts of a world that does not change meanwhile: it looks through each area only once.
 */
typedef struct Checker Checker;

/* Returns one for the caller to pass to checker_free. */
Checker *checker_new(const World *world);
/* As check_script. Unless `references` is NULL, it also adds those that the text makes. */
void checker_check(Checker *checker, RecordRef ref, const char *text, Problems *problems,
                   References *references);
void checker_free(Checker *checker);

/* Returns the first error, or NULL if there are only warnings. */
const Problem *problems_first_error(const Problems *problems);
/* Appends a problem in full: "area 1, cuboid 14 (Chest), line 6, column 8: Area 1 has no object 41". */
void problem_describe(const World *world, const Problem *problem, Text *out);
/* Releases the problems and leaves the list empty. */
void problems_free(Problems *problems);
