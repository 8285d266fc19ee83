/* kit8_state.h: the part of a State that only the 8-bit Kit has. */
#pragma once

#include "vrstudio/world/area.h"

enum { MOST_CALLS = 64, VIEWPOINT_VARIABLES = 9 };

typedef enum { GAIT_CRAWL, GAIT_WALK, GAIT_RUN, GAIT_FLY_LEVEL, GAIT_FLY_FREELY } Kit8Gait;
typedef enum { JOIN_NONE, JOIN_AND, JOIN_OR } Kit8Join;
typedef enum { DEED_SHOT, DEED_HIT, DEED_ACTIVATED, DEED_COUNT } Kit8Deed;

typedef struct {
    /* The flag machine. */
    bool zero, carry, skipping, remembered;
    Kit8Join join;
    Numbers
        calls; /* a script and its next instruction, for each list that is under way; the innermost last */

    int32_t deeds[DEED_COUNT]; /* the number of the object, or 0 */
    bool fallen, crushed;
    int32_t timer_period;
    int32_t ticks; /* since the reset, for what flashes; it wraps */

    Kit8Gait gait;
    uint8_t viewpoint[VIEWPOINT_VARIABLES]; /* as last refreshed, to tell what a script has changed */
    int64_t held;                           /* the actions of the last frame */
    bool sighting, cross_hidden;
    int32_t sight[2]; /* from the middle of the view */

    uint8_t colors[AREA_COLORS], text_colors;
} Kit8State;

extern const RecordType kit8_state_record;
