/* arrival.h: the player in a world that has changed. */
#pragma once

#include "saved_position.h"

/* Finds the player a place to stand in a world that has changed; false if all is as it was there. */
bool player_arrive(Game *game, const SavedPosition *saved);
