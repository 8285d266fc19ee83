/* input.h: SDL's events as our own. */
#pragma once

#include "vrstudio/base/event.h"
#include "vrstudio/game/screen_fit.h"

#include <SDL_events.h>

/* What earlier events have said. All zeros to begin with. */
typedef struct {
    int32_t x, y;
    Modifiers modifiers;
} InputState;

/* Fills in the event, which may borrow text from `from`; false if it is not one that we have. `picture` is
 * where the first DISPLAY_WIDTH by DISPLAY_HEIGHT of the pointer's range lie, in the units of the mouse's
 * events. */
bool input_translate(InputState *state, const SDL_Event *from, Rect picture, Event *event);
