/* respell.h: new text for some of a script's operands, with all else kept as it was typed. */
#pragma once

#include "vrstudio/world/names.h"

typedef struct {
    FclSpan span;
    Text text;
} Respelling;

typedef ARRAY(Respelling) Respellings;

/* Returns where to append what is to stand in place of a span. It is good until the next call. */
Text *respell(Respellings *respellings, FclSpan span);
/* Returns the text with them made, for the caller to free, or NULL if there are none. Empties the list. */
char *respellings_apply(Respellings *respellings, const char *text);
/* Appends the number by which a script knows the thing: 7, or V30. */
void spell_number(Referent referent, Text *out);
/* As references_spell. */
void spell_referent(Names *names, int32_t script_area, Referent referent, Text *out);
