/* Nearest-pixel scaling by a fraction makes some strokes thicker than others, and linear scaling blurs. So
 * the picture is enlarged by whole factors first, and only what is left over is linear. */
#include "screen.h"

static void fit_texture(SDL_Renderer *renderer, SDL_Texture **texture, int access, int width, int height)
{
    int old_width = 0;
    int old_height = 0;
    if (*texture)
        SDL_QueryTexture(*texture, NULL, NULL, &old_width, &old_height);
    if (old_width == width && old_height == height)
        return;
    if (*texture)
        SDL_DestroyTexture(*texture);
    *texture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGB888, access, width, height);
}

/* Returns the source enlarged until it covers the place, or as it is if the renderer cannot do that. */
static SDL_Texture *enlarge(Screen *screen, Display display, Rect place)
{
    int across = (place.width + display.width - 1) / display.width;
    int down = (place.height + display.height - 1) / display.height;
    fit_texture(screen->renderer, &screen->enlarged, SDL_TEXTUREACCESS_TARGET, display.width * across,
                display.height * down);
    if (!screen->enlarged || SDL_SetRenderTarget(screen->renderer, screen->enlarged) != 0)
        return screen->source;
    SDL_RenderCopy(screen->renderer, screen->source, NULL, NULL);
    SDL_SetRenderTarget(screen->renderer, NULL);
    SDL_SetTextureScaleMode(screen->enlarged, SDL_ScaleModeLinear);
    return screen->enlarged;
}

void screen_show(Screen *screen, Display display, Rect place)
{
    fit_texture(screen->renderer, &screen->source, SDL_TEXTUREACCESS_STREAMING, display.width,
                display.height);
    SDL_UpdateTexture(screen->source, NULL, display.pixels, display.width * (int)sizeof *display.pixels);

    bool even = place.width % display.width == 0 && place.height % display.height == 0;
    SDL_Texture *shown = even ? screen->source : enlarge(screen, display, place);
    SDL_RenderClear(screen->renderer);
    SDL_RenderCopy(screen->renderer, shown, NULL,
                   &(SDL_Rect){ place.left, place.top, place.width, place.height });
    SDL_RenderPresent(screen->renderer);
}
