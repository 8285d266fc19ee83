/* entry.h: what a game's page may call, besides common.h. A string that comes back is good until
 * the next call. */
#pragma once

#include "common.h"

#pragma GCC visibility push(default)

/* Takes a packed Package. Returns NULL, or why it cannot be played. */
const char *web_load(const uint8_t *data, size_t size);
/* Plays an input file at full speed, as `vrstudio run` does. Returns the trace, or what went wrong. */
const char *web_trace(const char *input, size_t size);

/* Starts the game in real time, as the calls below need. Returns NULL, or why it cannot. */
const char *web_start(void);
/* Plays up to `now`, in milliseconds, and returns the picture, or NULL if it is as it was. */
const Display *web_frame(double now);

/* Whether a menu or the help shows. */
bool web_is_paused(void);
/* Stores the game for Continue. */
void web_put_by(void);

/* Takes a KeyboardEvent's `code`, and the ASCII character that it typed or 0. Returns whether the key is the
 * game's, and so not the browser's. */
bool web_key(bool down, const char *code, char typed, bool shift, bool repeat);
/* Returns the name of a KitKey if it needs a button on a touch screen, and otherwise NULL. */
const char *web_key_button(uint8_t key);
/* Presses or releases such a button. */
void web_hold_key(uint8_t key, bool down);
/* Takes the pointer's place, as parts of the picture from 0 to 1, how far the mouse moved, a MouseEvent's
 * `buttons`, and how many presses have come in quick succession. */
void web_pointer(double x, double y, int32_t dx, int32_t dy, int32_t buttons, int32_t clicks, bool finger);
/* Tells whether the pointer is now locked. */
void web_mouse_captured(bool captured);
/* Tells whether the controls for fingers are in use. */
void web_touch(bool touch);
/* Lets go of every key and button, and pauses. */
void web_focus_lost(void);

#pragma GCC visibility pop
