#include "vrstudio/game/screen_fit.h"

#include "vrstudio/base/event.h"

Rect picture_place(int32_t width, int32_t height)
{
    int32_t across = max32(1, min32(width, height * DISPLAY_WIDTH / DISPLAY_HEIGHT));
    int32_t down = max32(1, min32(height, width * DISPLAY_HEIGHT / DISPLAY_WIDTH));
    return (Rect){ (width - across) / 2, (height - down) / 2, across, down };
}

ScreenFit fit_between_bars(WindowSize window)
{
    return (ScreenFit){ picture_place(window.width, window.height), DISPLAY_WIDTH, DISPLAY_HEIGHT };
}
