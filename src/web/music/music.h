/* music.h: what assets/web/music.js may call. It plays one tune at a time. */
#pragma once

#include "vrstudio/game/sound.h"

#pragma GCC visibility push(default)

/* Returns room for the page to put a tune's file in. */
uint8_t *music_room(int size);
/* Starts that file, and returns whether this module can play it. */
bool music_open(void);
/* Returns the next `count` moments of the open tune, good until the next call. */
const Stereo *music_next(int count);
/* Releases the tune, if one is open. */
void music_close(void);

#pragma GCC visibility pop
