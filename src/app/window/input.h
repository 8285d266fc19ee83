/* input.h: SDL's events as our own, and where the picture lies in a window. */
#pragma once

#include "vrstudio/base/event.h"
#include "vrstudio/base/geometry.h"

#include <SDL_events.h>

/* What earlier events have said. All zeros to begin with. */
typedef struct {
    int32_t x, y;
    Modifiers modifiers;
} InputState;

/* Returns the largest 4:3 rectangle in the middle of a window of that size. */
Rect picture_place(int32_t width, int32_t height);
/* Fills in the event, which may borrow text from `from`; false if it is not one that we have. `picture` is
 * in the units of the mouse's events. */
bool input_translate(InputState *state, const SDL_Event *from, Rect picture, Event *event);
