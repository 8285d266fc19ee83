#include "drawing.h"

#include "../shell/message_box.h"

enum { MOST_REMEMBERED = 64 << 20 }; /* pixels */

Sheet drawing_sheet(const Drawing *drawing)
{
    return sheet_of(&drawing->bitmap, drawing->view, drawing->frame);
}

static void forget_all(Bitmaps *bitmaps)
{
    ARRAY_EACH (Bitmap, bitmap, bitmaps)
        record_free(&bitmap_record, bitmap);
    ARRAY_FREE(bitmaps);
}

void drawing_remember(Drawing *drawing)
{
    Bitmap copy;
    record_copy(&bitmap_record, &copy, &drawing->bitmap);
    ARRAY_PUSH(&drawing->past, copy);
    forget_all(&drawing->future);
    drawing->changed = true;
    int64_t pixels = 0;
    for (int i = drawing->past.count - 1; i >= 0; i--) {
        pixels += drawing->past.items[i].pixels.count;
        if (pixels > MOST_REMEMBERED) {
            record_free(&bitmap_record, &drawing->past.items[i]);
            ARRAY_REMOVE(&drawing->past, i);
        }
    }
}

/* The frame or the view may have gone, and the size may be another. */
static void stay_within(Drawing *drawing)
{
    const Bitmap *bitmap = &drawing->bitmap;
    drawing->frame = min32(drawing->frame, bitmap_frames(bitmap) - 1);
    while (!(bitmap->views >> drawing->view & 1))
        drawing->view = (BitmapView)((drawing->view + 1) % VIEW_COUNT);
    drawing->changed = true;
}

static void show_anew_if_resized(Drawing *drawing, const Bitmap *before)
{
    if (before->width != drawing->bitmap.width || before->height != drawing->bitmap.height)
        drawing->placed = (Rect){ 0 };
}

void drawing_settle(Drawing *drawing, Shell *shell, bool made, const Error *err)
{
    show_anew_if_resized(drawing, &drawing->past.items[drawing->past.count - 1]);
    stay_within(drawing);
    if (made)
        return;
    record_free(&bitmap_record, &drawing->past.items[--drawing->past.count]);
    alert(shell, "%s.", err->message);
}

void drawing_step(Drawing *drawing, bool backwards)
{
    Bitmaps *from = backwards ? &drawing->past : &drawing->future;
    Bitmaps *to = backwards ? &drawing->future : &drawing->past;
    if (!from->count)
        return;
    ARRAY_PUSH(to, drawing->bitmap);
    drawing->bitmap = from->items[--from->count];
    show_anew_if_resized(drawing, &to->items[to->count - 1]);
    stay_within(drawing);
}

void drawing_release(void *state)
{
    Drawing *drawing = state;
    record_free(&bitmap_record, &drawing->bitmap);
    record_free(&bitmap_record, &drawing->copied);
    forget_all(&drawing->past);
    forget_all(&drawing->future);
    free(drawing);
}
