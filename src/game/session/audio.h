/* audio.h: keeping the host's music in step with the game, and the player's volumes. */
#pragma once

#include "vrstudio/game/session.h"

enum { VOLUME_STEPS = 10 };

typedef enum { KNOB_MUSIC, KNOB_EFFECTS, KNOB_COUNT } Knob;

typedef struct {
    int32_t tune;             /* the id of the one that the host is playing, or 0 */
    uint8_t down[KNOB_COUNT]; /* steps from full */
} Audio;

/* Sets the volumes that the player last chose, in any game. */
void audio_begin(Session *session);
/* Has the host play the game's tune, unless it is doing so. */
void audio_follow(Session *session);
/* Turns a volume up by so many steps, or down, and remembers it. */
void audio_turn(Session *session, Knob knob, int steps);
/* Stops the music, and leaves the volumes as usual for whoever has the host next. */
void audio_end(Session *session);
