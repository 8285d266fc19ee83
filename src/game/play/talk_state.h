/* talk_state.h: the part of a State that is a SAY or an ASK, while it waits for the player. */
#pragma once

#include "vrstudio/game/compose.h"

enum { MOST_ANSWERS = 9 };

/* All zeros is silence. The frame's thread is the one that spoke, and points past the command. */
typedef struct {
    bool open;
    char *words;      /* with their values spelt out; may be NULL */
    char *answers;    /* each ends with a line feed; NULL for a SAY */
    uint8_t variable; /* that takes the answer */
    int32_t page;
    int32_t choice;      /* the row of the answers that is in hand, from 0 */
    int32_t held;        /* the signals of the last frame; see kit16/talk.c */
    ScreenPoint pointer; /* likewise */
    int32_t look;        /* mouse-look that has not yet come to a whole answer */
    bool leaving;        /* it closes when the player lets go */
} Talk;
