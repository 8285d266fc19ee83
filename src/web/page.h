/* page.h: what the page supplies; see assets/web/page.js. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* Asks for pointer lock, or gives it up. */
void page_capture_mouse(bool captured);
/* Plays `count` samples of a Sound, in place of whatever that channel is playing. */
void page_play_sound(int32_t channel, const uint8_t *samples, int count, int rate);
/* Keeps bytes under a name; false if the browser refuses. */
bool page_store(const char *name, const uint8_t *data, int size);
/* Puts what is kept under the name in web_room and returns its size, or 0 if there is nothing. */
int page_fetch(const char *name);
