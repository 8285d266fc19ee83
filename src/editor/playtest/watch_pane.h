/* watch_pane.h: the game's variables and the scripts under way, in the inspector's place during TEST. */
#pragma once

#include "vrstudio/editor/editor.h"

/* Lays out two tabs over the pane's title, and the lists; false if the inspector's tab is the one chosen. */
bool watch_pane_run(Editor *editor);
/* Whether what this pane or the script pane shows of the game has changed since this was last asked. */
bool watch_has_news(Editor *editor);
