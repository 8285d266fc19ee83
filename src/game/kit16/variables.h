/* variables.h: the system variables. */
#pragma once

#include "kit16.h"
#include "vrstudio/game/game.h"

/* Copies the player's stance and height into V0 to V5 and V7. */
void variables_load_stance(Game *game);
/* Copies all the engine's values into the system variables. */
void variables_load(Game *game);
/* Takes them back, narrowed. */
void variables_store(Game *game);
/* Each returns what the engine would take back: the eye from V0 to V2, and the height from V7. */
Vec3 variables_eye(const Game *game);
int32_t variables_height(const Game *game);
/* Adds to the engine's copy of a system variable. */
void system_add(Game *game, SystemVariable variable, int32_t amount);
/* Advances V19 and the timer. */
void clock_advance(Game *game, int32_t ticks);
/* Returns any number of degrees as a rotation: a multiple of 5 within one turn, in units of DEGREE. */
int32_t rotation_from_degrees(int32_t degrees);
