#include "cels.h"

#include <string.h>

Sheet sheet_of(const Bitmap *bitmap, BitmapView view, int frame)
{
    return (Sheet){ bitmap_pixels(bitmap, view, frame), { 0, 0, bitmap->width, bitmap->height } };
}

static uint8_t *pixel_at(Sheet sheet, int32_t x, int32_t y)
{
    return &sheet.pixels[y * sheet.size.width + x];
}

void sheet_line(Sheet sheet, Spot from, Spot to, uint8_t entry)
{
    int32_t across = to.x - from.x, down = to.y - from.y, length = max32(max32(abs(across), abs(down)), 1);
    for (int64_t i = 0; i <= length; i++) {
        int32_t x = from.x + (int32_t)round_div(across * i, length);
        int32_t y = from.y + (int32_t)round_div(down * i, length);
        if (rect_contains(sheet.size, x, y))
            *pixel_at(sheet, x, y) = entry;
    }
}

void sheet_box(Sheet sheet, Spot from, Spot to, uint8_t entry)
{
    Rect box = { min32(from.x, to.x), min32(from.y, to.y), abs(to.x - from.x) + 1, abs(to.y - from.y) + 1 };
    box = rect_intersect(box, sheet.size);
    for (int32_t y = box.top; box.width && y < box.top + box.height; y++)
        memset(pixel_at(sheet, box.left, y), entry, (size_t)box.width);
}

void sheet_fill(Sheet sheet, Spot spot, uint8_t entry)
{
    if (!rect_contains(sheet.size, spot.x, spot.y))
        return;
    uint8_t old = *pixel_at(sheet, spot.x, spot.y);
    ARRAY(Spot) waiting = { 0 };
    ARRAY_PUSH(&waiting, spot);
    while (waiting.count && old != entry) {
        spot = waiting.items[--waiting.count];
        if (!rect_contains(sheet.size, spot.x, spot.y) || *pixel_at(sheet, spot.x, spot.y) != old)
            continue;
        *pixel_at(sheet, spot.x, spot.y) = entry;
        for (int way = -1; way <= 1; way += 2) {
            ARRAY_PUSH(&waiting, (Spot){ spot.x + way, spot.y });
            ARRAY_PUSH(&waiting, (Spot){ spot.x, spot.y + way });
        }
    }
    ARRAY_FREE(&waiting);
}

void sheet_flip(Sheet sheet)
{
    for (int32_t y = 0; y < sheet.size.height; y++)
        for (int32_t x = 0; x < sheet.size.width / 2; x++)
            memory_swap(pixel_at(sheet, x, y), pixel_at(sheet, sheet.size.width - 1 - x, y), 1);
}

void sheet_roll(Sheet sheet, Spot step)
{
    Rect size = sheet.size;
    Sheet old = { memory_copy(sheet.pixels, (size_t)size.width * (size_t)size.height), size };
    for (int32_t y = 0; y < size.height; y++)
        for (int32_t x = 0; x < size.width; x++)
            *pixel_at(sheet, floor_mod(x + step.x, size.width), floor_mod(y + step.y, size.height)) =
                *pixel_at(old, x, y);
    free(old.pixels);
}

static int cel_size(const Bitmap *bitmap)
{
    return bitmap->width * bitmap->height;
}

static int view_count(const Bitmap *bitmap)
{
    return bitmap_views_before(bitmap, VIEW_COUNT);
}

static bool has_room(int64_t pixels, int frames, Error *err)
{
    if (frames > MOST_BITMAP_FRAMES)
        return error_set(err, "A picture can have at most %d frames", MOST_BITMAP_FRAMES);
    return pixels <= MOST_BITMAP_PIXELS ||
           error_set(err, "A picture can have at most %d pixels in all its frames and views",
                     MOST_BITMAP_PIXELS);
}

static void take_pixels(Bitmap *bitmap, Bytes pixels, int32_t width, int32_t height)
{
    ARRAY_FREE(&bitmap->pixels);
    bitmap->pixels = pixels;
    bitmap->width = width;
    bitmap->height = height;
}

bool bitmap_resize(Bitmap *bitmap, int32_t width, int32_t height, bool stretch, Error *err)
{
    int cels = bitmap_frames(bitmap) * view_count(bitmap);
    if (!has_room((int64_t)cels * width * height, 1, err))
        return false;
    Bytes pixels = { 0 };
    for (int cel = 0; cel < cels; cel++) {
        Sheet old = { &bitmap->pixels.items[cel * cel_size(bitmap)],
                      { 0, 0, bitmap->width, bitmap->height } };
        for (int32_t i = 0; i < width * height; i++) {
            int32_t x = stretch ? i % width * bitmap->width / width : i % width;
            int32_t y = stretch ? i / width * bitmap->height / height : i / width + bitmap->height - height;
            ARRAY_PUSH(&pixels, rect_contains(old.size, x, y) ? *pixel_at(old, x, y) : (uint8_t)CLEAR_ENTRY);
        }
    }
    take_pixels(bitmap, pixels, width, height);
    return true;
}

/* Only what moves has times. */
static void set_frames(Bitmap *bitmap, int frames)
{
    while (bitmap->times.count < frames)
        ARRAY_PUSH(&bitmap->times, USUAL_FRAME_TIME);
    bitmap->times.count = frames > 1 ? frames : 0;
}

bool bitmap_cut(Bitmap *bitmap, int32_t columns, int32_t rows, Error *err)
{
    int frames = bitmap_frames(bitmap) * columns * rows;
    if (bitmap->width % columns || bitmap->height % rows)
        return error_set(err, "A picture of %dx%d does not divide into %d columns and %d rows", bitmap->width,
                         bitmap->height, columns, rows);
    if (!has_room(0, frames, err))
        return false;
    int32_t width = bitmap->width / columns, height = bitmap->height / rows;
    Bytes pixels = { 0 };
    for (int part = 0; part < frames * view_count(bitmap); part++)
        for (int32_t y = part / columns * height; y < (part / columns + 1) * height; y++)
            bytes_append(&pixels, &bitmap->pixels.items[y * bitmap->width + part % columns * width],
                         (size_t)width);
    take_pixels(bitmap, pixels, width, height);
    set_frames(bitmap, frames);
    return true;
}

/* Puts a copy of `count` cels before another; the cels are counted through all the views. */
static void copy_cels(Bitmap *bitmap, int from, int to, int count)
{
    size_t cel = (size_t)cel_size(bitmap), at = (size_t)to * cel;
    Bytes pixels = { 0 };
    bytes_append(&pixels, bitmap->pixels.items, at);
    bytes_append(&pixels, bitmap->pixels.items + (size_t)from * cel, (size_t)count * cel);
    bytes_append(&pixels, bitmap->pixels.items + at, (size_t)bitmap->pixels.count - at);
    take_pixels(bitmap, pixels, bitmap->width, bitmap->height);
}

static void remove_cels(Bitmap *bitmap, int first, int count)
{
    int at = first * cel_size(bitmap), size = count * cel_size(bitmap);
    bitmap->pixels.count -= size;
    memmove(bitmap->pixels.items + at, bitmap->pixels.items + at + size, (size_t)(bitmap->pixels.count - at));
}

bool bitmap_add_frame(Bitmap *bitmap, int frame, Error *err)
{
    int frames = bitmap_frames(bitmap);
    if (!has_room(bitmap->pixels.count + cel_size(bitmap) * view_count(bitmap), frames + 1, err))
        return false;
    for (int view = view_count(bitmap) - 1; view >= 0; view--)
        copy_cels(bitmap, view * frames + frame, view * frames + frame, 1);
    int32_t time = bitmap->times.count ? bitmap->times.items[frame] : USUAL_FRAME_TIME;
    ARRAY_INSERT(&bitmap->times, frame, time);
    set_frames(bitmap, frames + 1);
    return true;
}

bool bitmap_add_view(Bitmap *bitmap, BitmapView view, BitmapView like, Error *err)
{
    int frames = bitmap_frames(bitmap);
    if (!has_room(bitmap->pixels.count + cel_size(bitmap) * frames, frames, err))
        return false;
    copy_cels(bitmap, bitmap_views_before(bitmap, like) * frames, bitmap_views_before(bitmap, view) * frames,
              frames);
    bitmap->views |= (uint8_t)(1 << view);
    return true;
}

void bitmap_remove_frame(Bitmap *bitmap, int frame)
{
    int frames = bitmap_frames(bitmap);
    for (int view = view_count(bitmap) - 1; view >= 0; view--)
        remove_cels(bitmap, view * frames + frame, 1);
    ARRAY_REMOVE(&bitmap->times, frame);
    set_frames(bitmap, frames - 1);
}

void bitmap_remove_view(Bitmap *bitmap, BitmapView view)
{
    remove_cels(bitmap, bitmap_views_before(bitmap, view) * bitmap_frames(bitmap), bitmap_frames(bitmap));
    bitmap->views &= (uint8_t) ~(1 << view);
}
