/* entry.h: what a page may call. A string that comes back is good until the next call. */
#pragma once

#include "vrstudio/game/host.h"

#pragma GCC visibility push(default)

/* Returns room for the page to put arguments in, good until it next asks. */
uint8_t *web_room(int size);

/* Takes a packed Package. Returns NULL, or why it cannot be played. */
const char *web_load(const uint8_t *data, size_t size);
/* Plays an input file at full speed, as `vrstudio run` does. Returns the trace, or what went wrong. */
const char *web_trace(const char *input, size_t size);

/* Starts the game in real time, as the calls below need. Returns NULL, or why it cannot. */
const char *web_start(void);
/* Plays up to `now`, in milliseconds, and returns the picture. */
const Display *web_frame(double now);

/* Takes a KeyboardEvent's `code`, and the ASCII character that it typed or 0. Returns whether it is a key
 * that games use. */
bool web_key(bool down, const char *code, char typed, bool shift, bool repeat);
/* Works the key with which this world saves or loads a position, if it has one. */
void web_position_key(bool load, bool down);
/* Takes the pointer's place, as parts of the picture from 0 to 1, how far the mouse moved, and a MouseEvent's
 * `buttons`. */
void web_pointer(double x, double y, int32_t dx, int32_t dy, int32_t buttons);
/* Takes one of a standard Gamepad's four axes, from -1 to 1, or one of its buttons, from 0 to 1. */
void web_pad_axis(int axis, double value);
void web_pad_button(int button, double value);
/* Lets go of every key and button. */
void web_focus_lost(void);

#pragma GCC visibility pop
