/* kit8_rules.h: the rows of the 8-bit machines in the table of editions, and what they are made of. */
#pragma once

#include "vrstudio/world/kit8.h"

extern const Edition spectrum_edition, cpc_edition, c64_edition;

/* kit8_colors.c */
void spectrum_colors(Colors *colors, const Area *area);
void cpc_colors(Colors *colors, const Area *area);
void c64_colors(Colors *colors, const Area *area);

/* kit8_conform.c */
void kit8_begin(World *world);
void kit8_complete(const World *world, RecordKind kind, void *record);
void kit8_conform(const World *world, RecordKind kind, const void *before, void *record);

/* kit8_check.c */
bool kit8_check(const World *world, RecordRef ref, Error *err);
