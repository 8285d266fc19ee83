/* version1.h: reading the positions of 1.0.0. */
#pragma once

#include "saved_position.h"

/* Reads the packed part of a position that 1.0.0 saved. On failure *saved owns nothing. */
bool position_from_version1(const Game *game, const uint8_t *data, size_t size, SavedPosition *saved,
                            Error *err);
