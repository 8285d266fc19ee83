/* player.h: how the player enters, steps and falls. */
#pragma once

#include "../play/kit8_state.h"
#include "vrstudio/game/game.h"

/* Returns how far the eye is above the feet; 0 in flight. */
int32_t kit8_eye_height(const Game *game);
/* Goes to an entrance of an area; if it is missing the player stays at the same place. */
void kit8_enter(Game *game, int area_index, int32_t entrance);
/* Goes to where the editor's view was. */
void kit8_start_at(Game *game, const GameStart *start);
/* Changes the way of moving, and keeps the feet where they are. */
void kit8_set_gait(Game *game, Kit8Gait gait);
/* Takes so many steps at once: ACTION_FORWARD to ACTION_FALL. */
void kit8_step(Game *game, Action action, int32_t steps);
/* Lets a walker drop, and notes a crushing. */
void kit8_settle(Game *game);
/* Whether a sensor detects the player. */
bool kit8_senses(const Game *game, int sensor);
/* Copies the viewpoint and the area's number into their variables. */
void kit8_load_viewpoint(Game *game);
/* Moves and turns the player by those that a script has changed. */
void kit8_store_viewpoint(Game *game);
