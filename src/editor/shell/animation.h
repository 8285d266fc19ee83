/* animation.h: pictures that move while the designer does nothing. */
#pragma once

#include "shell.h"

/* Returns the time by which the editor shows animations, in hundredths of a second. */
int32_t animation_time(const Shell *shell);
/* Returns the frame to paint now, and has the screen painted again when that is over. */
int animation_frame(Shell *shell, const Bitmap *bitmap);
/* Gives a scene that time, and has it painted again when anything in it changes frame. */
void animation_show(Shell *shell, Scene *scene);
/* Does that painting when it is due; call it at each editor_advance. */
void animation_advance(Shell *shell);
