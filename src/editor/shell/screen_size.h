/* screen_size.h: how large the screen and its pixels are, and which panes it has. */
#pragma once

#include "shell.h"

/* Makes the screen fill the window, or else be the classic one, and returns how it fits. */
ScreenFit shell_fit(Shell *shell, WindowSize window);
/* Makes its pixels one larger or smaller, or says why not. */
void shell_zoom(Shell *shell, int way);
/* Shows or hides a side pane, or says why not. */
void shell_toggle_side(Shell *shell, Side side);
/* Likewise the plan beside the view. */
void shell_toggle_plan(Shell *shell);
