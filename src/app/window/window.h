/* window.h: the program's one window, with its input, its clock and its sound. */
#pragma once

#include "vrstudio/base/event.h"
#include "vrstudio/game/host.h"
#include "vrstudio/game/screen_fit.h"

typedef struct Window Window;

enum { WAIT_FOR_EVER = -1 };

/* Returns the window for the caller to pass to window_close, or NULL. It is seen from the first picture. */
Window *window_open(Error *err);
void window_close(Window *window);
/* Returns the host that acts on this window, good until it closes. */
const Host *window_host(const Window *window);

/* Whether nobody can see it. */
bool window_is_minimised(const Window *window);
/* Sleeps until the display can take another picture, and then until an event or so many milliseconds. A
 * minimised window sleeps in silence until an event, and one that reads gamepads never sleeps for ever. */
void window_wait(Window *window, int32_t milliseconds);
/* Takes the next event, whose text is good until the next call; false if there is none yet. */
bool window_poll(Window *window, Event *event);
/* Returns the milliseconds since the window opened. */
int64_t window_clock(void);

/* Says how the picture fits a window of that size. */
typedef ScreenFit Fitter(void *context, WindowSize size);

/* Has that asked whenever the fit is needed, in place of fit_between_bars. F11 is then the caller's too. */
void window_set_fitter(Window *window, Fitter *fitter, void *context);
/* Gives it that many of the display's pixels, or as many as the desktop has; for 0, most of the desktop. */
void window_resize(Window *window, int32_t width, int32_t height);
/* Returns the pixels that the picture will cover. */
Rect window_place(const Window *window);
/* Whether the window has been uncovered or resized since its last picture. */
bool window_needs_picture(const Window *window);
/* Shows the picture, and then the title. */
void window_show(Window *window, Display display, const char *title);
/* While a game is played there are gamepads, and neither the system's pointer nor its text input. Its sounds
 * end with it. */
void window_set_playing(Window *window, bool playing);
/* Hides the pointer and stops typing, or undoes that, for a game that has only a part of the window. */
void window_lend_pointer(Window *window, bool lent);
