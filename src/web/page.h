/* page.h: what the page supplies; see the scripts in assets/web. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* Asks for pointer lock, or gives it up. See web_mouse_captured. */
void page_capture_mouse(bool captured);
/* Plays `count` samples of a Sound, in place of whatever that channel is playing. */
void page_play_sound(int32_t channel, const uint8_t *samples, int count, int rate);
/* Loops a tune's file in place of any other; a size of 0 is silence. */
void page_play_music(const uint8_t *file, int size);
/* Takes the two Volumes. */
void page_set_volumes(int32_t music, int32_t effects);
/* Keeps bytes under a name; false if the browser refuses. */
bool page_store(const char *name, const uint8_t *data, int size);
/* Puts what is kept under the name in web_room and returns its size, or 0 if there is nothing. */
int page_fetch(const char *name);
/* Returns the seconds since 1970 began. */
double page_date(void);
/* Returns the date as a string in web_room; see Host.spell_date. */
const char *page_spell_date(double date);
