/* common.h: what a game's page and the studio's have in common. */
#pragma once

#include "vrstudio/base/event.h"
#include "vrstudio/game/host.h"

#pragma GCC visibility push(default)

/* Returns room for the page to put arguments in, good until it next asks. */
uint8_t *web_room(int size);
/* Takes one of a standard Gamepad's four axes, from -1 to 1, or one of its buttons, from 0 to 1. */
void web_pad_axis(int axis, double value);
void web_pad_button(int button, double value);

#pragma GCC visibility pop

/* All that the test screen asks for, by way of page.h. */
extern const Host page_host;

/* Passes on an event, with the pointer and the modifiers as they stand. Each program sets it as it starts. */
extern void (*web_send)(Event event);
/* Sends an event `like` that for each of a MouseEvent's `buttons` that differs from *held, and updates that.
 */
void send_buttons(int32_t *held, int32_t buttons, Event like);
