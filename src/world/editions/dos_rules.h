/* dos_rules.h: what the row of the 1991 DOS edition is made of. */
#pragma once

#include "vrstudio/world/edition.h"

/* Whether a field of the world's own is one that the runner has a fixed value for. A new setting that is on
 * in new worlds is one, and off in 1991. */
static inline bool dos_is_setting(const Field *field)
{
    return field_is_plain(field) && (field->needs & (FEATURE_FREE_RULES | FEATURE_PACE) ||
                                     (field->since > 1 && !field->timeless && field->initial[0]));
}

void dos_begin(World *world);
void dos_complete(const World *world, RecordKind kind, void *record);
void dos_conform(const World *world, RecordKind kind, const void *before, void *record);
