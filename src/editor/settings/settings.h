/* settings.h: Preferences, Defaults and World settings. */
#pragma once

#include "vrstudio/editor/editor.h"

/* Preferences: set the editor's step sizes and habits. */
void edit_preferences(Editor *editor);
/* Defaults: set where a game starts and what the player can do. */
void edit_defaults(Editor *editor);
/* World settings: set the world's name, pace and projection. */
void edit_world_settings(Editor *editor);
