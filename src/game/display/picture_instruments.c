#include "picture_instruments.h"

#include "../play/game_state.h"

static void paint_frame(Easel *easel, Rect rect, const Bitmap *bitmap, int32_t frame)
{
    const uint8_t *pixels = bitmap_cel(bitmap, clamp32(frame, 0, bitmap_frames(bitmap) - 1), 0).pixels;
    Rect shown = rect_intersect(rect, WHOLE_SCREEN);
    for (int32_t y = shown.top; y < shown.top + shown.height; y++) {
        const uint8_t *row = &pixels[(y - rect.top) * bitmap->height / rect.height * bitmap->width];
        for (int32_t x = shown.left; x < shown.left + shown.width; x++) {
            uint8_t entry = row[(x - rect.left) * bitmap->width / rect.width];
            if (entry != CLEAR_ENTRY)
                easel_fill(easel, (Rect){ x, y, 1, 1 }, entry);
        }
    }
}

void picture_instruments_paint(Easel *easel)
{
    const World *world = easel->game->world;
    ARRAY_EACH (const Instrument, instrument, &world->instruments) {
        const Bitmap *bitmap = bitmap_find(&world->pictures, instrument->picture);
        if (bitmap && instrument->type == INSTRUMENT_PICTURE)
            paint_frame(easel, instrument->rect, bitmap, easel->game->state.variables[instrument->variable]);
    }
}
