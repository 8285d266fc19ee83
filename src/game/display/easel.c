#include "easel.h"

#include "../play/game_state.h"
#include "presentation.h"
#include "vrstudio/base/lettering.h"

void easel_fill(Easel *easel, Rect rect, uint8_t entry)
{
    Presentation *presentation = easel->game->presentation;
    if (!easel->layer.pixels) {
        presentation->top_mask.count = 0;
        ARRAY_RESIZE(&presentation->top_mask, SCREEN_PIXELS);
        ARRAY_RESIZE(&presentation->top_pixels, SCREEN_PIXELS);
        easel->layer = (TopLayer){ presentation->top_pixels.items, presentation->top_mask.items };
    }
    screen_picture_fill(easel->layer.pixels, rect, entry);
    screen_picture_fill(easel->layer.mask, rect, true);
}

static void fill_easel(void *easel, Rect rect, uint32_t entry)
{
    easel_fill(easel, rect, (uint8_t)entry);
}

void easel_write(Easel *easel, ScreenPoint at, const char *text, int count, uint8_t entry)
{
    letter_text(&(Lettering){ easel->game->font, 1, entry, fill_easel, easel }, at.x, at.y, text, count);
}
