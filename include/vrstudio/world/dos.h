/* dos.h: the 1991 DOS edition, which is the 16-bit one held to what the original runner can play. Such a
 * world may have more than that, for the designer to be told of and take out. */
#pragma once

#include "vrstudio/world/edition.h"

enum { RUNNER_STEP = 20, RUNNER_COLUMN = 8 };

/* Gives a world the rules that the runner has built in. It changes only plain fields of the world's own. */
void dos_fix_rules(World *world);
/* As that, and brings the view window to the nearest that the runner draws properly. */
void dos_settle(World *world);
/* Returns the runner's step, which is the same in every area. */
int32_t dos_step(const World *world);

/* Is shown a field with a value that 1991 lacks; or a record, with the row of the list that 1991 lacks. */
typedef void LackVisitor(void *context, RecordRef ref, const Field *field, const void *record);
/* Shows each of those, leaving out settings, sounds and whatever can be translated. */
void dos_each_lack(const World *world, LackVisitor *visit, void *context);
