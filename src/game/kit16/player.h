/* player.h: how the player enters, steps and falls. */
#pragma once

#include "vrstudio/game/body.h"
#include "vrstudio/game/game.h"

/* Returns the player as a body among solids. */
Body player_body(const Game *game);
/* Goes to an entrance of an area; if it is missing the player stays at the same place. */
void player_enter(Game *game, int area_index, int32_t entrance);
/* As that, for an entrance that need not be the area's own, or NULL. */
void player_enter_at(Game *game, int area_index, const Entrance *entrance);
/* Goes to where the editor's view was. */
void player_start_at(Game *game, const GameStart *start);
/* Takes a step of that length: ACTION_FORWARD to ACTION_FALL. */
void player_step(Game *game, Action action, int32_t length);
/* Sets the height, given with the area's scale; 0 is ignored. The eye stays where it is. */
void player_set_height(Game *game, int32_t height);
/* Makes the chosen mode the real one. */
void player_select_mode(Game *game);
/* Lets a walker drop if the scene has changed, then notes anything that is crushing the player. */
void player_settle(Game *game);
