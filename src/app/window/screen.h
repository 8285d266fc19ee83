/* screen.h: a picture of any size, shown at 4:3 with crisp and even pixels in a window of any size. */
#pragma once

#include "vrstudio/base/geometry.h"
#include "vrstudio/game/host.h"

#include <SDL_render.h>

/* The textures are NULL to begin with, and go when the renderer does. */
typedef struct {
    SDL_Renderer *renderer;
    SDL_Texture *source, *enlarged;
} Screen;

/* Returns the pixels of the window that the picture covers. */
Rect screen_place(const Screen *screen);
/* Shows the picture between black bars. */
void screen_show(Screen *screen, Display display);
