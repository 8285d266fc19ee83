/* screen_fit.h: where a picture goes in a window, and what the pointer's position counts in. */
#pragma once

#include "vrstudio/base/event.h"
#include "vrstudio/base/geometry.h"

/* All in the display's own pixels. */
typedef struct {
    int32_t width, height;
    int32_t desktop_width, desktop_height;
    bool full_screen;
} WindowSize;

typedef struct {
    Rect place;            /* the window's pixels that the picture covers */
    int32_t width, height; /* the range of an event's x and y over those */
} ScreenFit;

/* Returns the largest 4:3 rectangle in the middle of a window of that size. */
Rect picture_place(int32_t width, int32_t height);
/* Returns the fit of a picture that is shown there, as a game's is. */
ScreenFit fit_between_bars(WindowSize window);

/* Whether the event is a press of F11 or Alt+Enter. */
static inline bool is_full_screen_key(const Event *event)
{
    return event_is_key(event, KEY_F11) || event_is_key(event, KEY_ALT | KEY_ENTER);
}
