#include "vrstudio/world/screen.h"

#include <string.h>

void screen_picture_fill(uint8_t *pixels, Rect rect, uint8_t entry)
{
    rect = rect_intersect(rect, WHOLE_SCREEN);
    for (int32_t y = rect.top; rect.width > 0 && y < rect.top + rect.height; y++)
        memset(&pixels[y * SCREEN_WIDTH + rect.left], entry, (size_t)rect.width);
}

bool screen_picture_check(const char *noun, const Bytes *picture, Error *err)
{
    return picture->count == 0 || picture->count == SCREEN_PIXELS ||
           error_set(err, "The %s must have %dx%d pixels, not %d in all", noun, SCREEN_WIDTH, SCREEN_HEIGHT,
                     picture->count);
}
