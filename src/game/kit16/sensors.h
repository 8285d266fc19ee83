/* sensors.h: sensors. */
#pragma once

#include "vrstudio/game/game.h"

/* Runs the sensors for one tick. */
void sensors_tick(Game *game);
/* Arms those that can see the player in the latest picture. */
void sensors_survey(Game *game);
/* Shows the shots fired since the last picture. */
void sensors_show_shots(Game *game);
