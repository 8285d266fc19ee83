/* screen.h: a picture of any size, shown with crisp and even pixels in a window of any size. */
#pragma once

#include "vrstudio/base/geometry.h"
#include "vrstudio/game/host.h"

#include <SDL_render.h>

/* The textures are NULL to begin with, and go when the renderer does. */
typedef struct {
    SDL_Renderer *renderer;
    SDL_Texture *source, *enlarged;
} Screen;

/* Shows the picture at that place in the window, and black elsewhere. */
void screen_show(Screen *screen, Display display, Rect place);
