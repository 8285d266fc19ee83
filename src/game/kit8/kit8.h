/* kit8.h: the numbers that the 8-bit Kit gives its sounds and objects. */
#pragma once

#include "../play/game_state.h"

enum { SOUND8_FIRE = 3, SOUND8_BUMP = 5, SOUND8_FALL = 7, UNLIMITED_SHOTS = 255 };

static inline int32_t object_number(const Game *game, int object)
{
    return object == NOBODY ? 0 : object_design(game, object)->id;
}
