/* instrument.h: a part of the test screen that shows text, a variable, a picture, a second view or what is
 * carried. */
#pragma once

#include "vrstudio/world/object.h"
#include "vrstudio/world/screen.h"

enum { MOST_INSTRUMENTS = 1000, USUAL_ZOOM = 100 };

typedef enum {
    INSTRUMENT_NONE,
    INSTRUMENT_TEXT,
    INSTRUMENT_NUMBER,
    INSTRUMENT_HORIZONTAL_BAR,
    INSTRUMENT_VERTICAL_BAR,
    INSTRUMENT_LENS,
    INSTRUMENT_INVENTORY,
    INSTRUMENT_PICTURE,
} InstrumentType;

typedef enum { LOOKS_AHEAD, LOOKS_BEHIND, LOOKS_FROM_CAMERA } Outlook;

/* Known by its place in the list, counted from 1. */
typedef struct {
    InstrumentType type;
    Rect rect;
    uint8_t variable;
    int32_t ends[2];
    int32_t picture;    /* picture: the variable chooses its frame, from 0 */
    uint8_t ink, paper; /* palette entries, not shades; a lens has a rim of ink */
    bool clears;        /* text: each PRINT wipes out the one before */
    bool wraps;         /* text: lines break between words */
    int32_t lasts;      /* text: seconds until what is printed is wiped out; 0 for never */

    Outlook looks;          /* lens */
    int32_t area, entrance; /* lens: where its camera stands */
    int32_t zoom;           /* lens: percent of the view's scale */
    bool round, hidden;     /* lens */

    char name[NAME_SIZE];
    Bytes comments;
} Instrument;

extern const RecordType instrument_record;

/* Whether it is a number, a bar or a picture. */
static inline bool instrument_shows_variable(const Instrument *instrument)
{
    return (instrument->type >= INSTRUMENT_NUMBER && instrument->type <= INSTRUMENT_VERTICAL_BAR) ||
           instrument->type == INSTRUMENT_PICTURE;
}

/* Returns the part of a lens's rectangle that is on the test screen. */
Rect lens_rect(const Instrument *lens);
/* Whether a pixel of the test screen is the lens's, and at least `inset` pixels from its edge. */
bool lens_has_pixel(const Instrument *lens, int32_t inset, int32_t x, int32_t y);
