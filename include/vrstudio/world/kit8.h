/* kit8.h: the colours and measures of the 8-bit Kit, which its rules, its player and its readers share. */
#pragma once

#include "vrstudio/world/edition.h"

enum {
    KIT8_SHADES = 16,
    KIT8_CELL = 8, /* pixels to a character */
    KIT8_FRACTIONS = 64,
    KIT8_LAST_ID = 254,
    KIT8_INSTRUMENTS = 8,
    KIT8_MOST_DIGITS = 5,
    KIT8_SILENCE = 0, /* the sound that only stops the last */
    KIT8_TURN = 5,    /* degrees */
};

/* The palette of an 8-bit world. It starts with the machine's 16 colours; on the CPC, which can show only the
 * area's four, those four times over. The entry at 255 - n stands out against entry n. */
enum {
    PEN_ENTRY = 16, /* the area's four colours; on the Spectrum, paper, ink, ink and the border */
    SPECTRUM_BRIGHT = 8,
    FLASH_ENTRY = 64, /* plus a Spectrum attribute: its ink, or while it flashes its paper */
    FLASH_ENTRIES = 128,
};

typedef struct {
    uint8_t ink, paper; /* palette entries */
} Inks;

/* Returns the area's colour 0 to 3, or the machine's usual one if the area, which may be NULL, has none. */
uint8_t kit8_area_color(const Edition *edition, const Area *area, int index);
/* Returns what a colour byte of TEXTCOL or an instrument stands for. The CPC reads a bar's differently. */
Inks kit8_inks(EditionId machine, uint8_t byte, bool bar);
/* Exchanges the ink and paper of all that flashes. */
void kit8_flash(Colors *colors);
/* Returns the entry for a pixel's value in a shade's bytes, as the machine's player kept them. */
uint8_t kit8_pen(int value);
