/* writer.h: a world on its way into an 8-bit file. Each part is written as well as it can be, so that one
 * pass gives the whole list of what is wrong. Bytes whose meaning is not known are zero. */
#pragma once

#include "../io/remarks.h"
#include "layout.h"
#include "vrstudio/world/names.h"

typedef struct {
    const World *world;
    Bytes *out;
    Problems *problems;
    Names names;
} Kit8Writer;

/* Stores a number at an offset, low byte first. */
static inline void put_word(Bytes *out, int at, int32_t word)
{
    out->items[at] = (uint8_t)word;
    out->items[at + 1] = (uint8_t)(word >> 8);
}

/* write_block.c */
/* Fills an empty array with the bare world. */
void kit8_write_world(const World *world, Bytes *out, Problems *problems);
/* Returns a distance in cells; it is refused unless it is whole ones that fit a byte. */
uint8_t kit8_cells(const Kit8Writer *writer, RecordRef ref, const char *what, int32_t distance);
/* Appends a list as a table: the messages, or the scripts of procedures or conditions. */
void kit8_write_table(Kit8Writer *writer, RecordKind kind, int32_t area);
/* Returns the first colour byte that can show both palette entries, or -1. It shows them as ink and paper in
 * that order, unless any order will do. */
int kit8_color_byte(EditionId machine, Inks wanted, bool bar, bool any_order);
/* Whether two palette entries are of one colour, in any area. */
bool kit8_same_color(EditionId machine, uint8_t a, uint8_t b);

/* write_areas.c */
void kit8_write_area(Kit8Writer *writer, int index);
