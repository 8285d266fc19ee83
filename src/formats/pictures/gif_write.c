/* Each frame holds only the rectangle in which it differs from the one before. One that does not differ
 * lengthens that one's delay, so a still scene is a single frame. */
#include "gif.h"

#include "vrstudio/formats/file.h"
#include "vrstudio/formats/picture_output.h"

enum { HUNDREDTHS_PER_TICK = 2, MOST_FRAME_TICKS = UINT16_MAX / HUNDREDTHS_PER_TICK, MOST_MEGABYTES = 512 };
enum { PALETTE_BYTES = PALETTE_SIZE * sizeof(Rgb), FULL_PALETTE = GIF_HAS_PALETTE | GIF_PALETTE_BITS };

struct Gif {
    Bytes file;
    Rgb first_palette[PALETTE_SIZE];

    /* Of the last frame. */
    Bytes pixels;
    Rgb palette[PALETTE_SIZE];
    int32_t ticks;
    int delay_at; /* in the file */
};

#define PUT(gif, ...) \
    bytes_append(&(gif)->file, (uint8_t[]){ __VA_ARGS__ }, sizeof((uint8_t[]){ __VA_ARGS__ }))
#define WORD(value) (uint8_t)(value), (uint8_t)((value) >> 8)

Gif *gif_new(void)
{
    return memory_new(sizeof(Gif));
}

static bool is_too_long(const Gif *gif)
{
    return gif->file.count > MOST_MEGABYTES << 20;
}

static void put_header(Gif *gif, IndexedPicture first)
{
    enum { EIGHT_BITS_A_CHANNEL = 0x70 };
    static const char repeat_for_ever[] = "!\xFF\x0BNETSCAPE2.0\3\1\0\0";
    bytes_append(&gif->file, "GIF89a", 6);
    PUT(gif, WORD(first.width), WORD(first.height), FULL_PALETTE | EIGHT_BITS_A_CHANNEL, 0, 0);
    bytes_append(&gif->file, first.palette, PALETTE_BYTES);
    bytes_append(&gif->file, repeat_for_ever, sizeof repeat_for_ever);
    memcpy(gif->first_palette, first.palette, PALETTE_BYTES);
}

static void put_pixels(Gif *gif, IndexedPicture frame, Rect part)
{
    Bytes pixels = { 0 }, codes = { 0 };
    for (int32_t y = part.top; y < part.top + part.height; y++)
        bytes_append(&pixels, frame.pixels + y * frame.width + part.left, (size_t)part.width);
    lzw_pack((Slice){ pixels.items, (size_t)pixels.count }, &codes);
    PUT(gif, 8);
    for (int at = 0; at < codes.count; at += UINT8_MAX) {
        uint8_t length = (uint8_t)min32(codes.count - at, UINT8_MAX);
        PUT(gif, length);
        bytes_append(&gif->file, codes.items + at, length);
    }
    PUT(gif, 0);
    ARRAY_FREE(&codes);
    ARRAY_FREE(&pixels);
}

static void put_frame(Gif *gif, IndexedPicture frame, Rect part)
{
    enum { STAYS_ON_SCREEN = 4, DELAY = 4 };
    gif->delay_at = gif->file.count + DELAY;
    gif->ticks = 0;
    PUT(gif, GIF_EXTENSION, GIF_CONTROL, 4, STAYS_ON_SCREEN, WORD(0), 0, 0);

    bool own_palette = memcmp(frame.palette, gif->first_palette, PALETTE_BYTES) != 0;
    PUT(gif, GIF_IMAGE, WORD(part.left), WORD(part.top), WORD(part.width), WORD(part.height),
        own_palette ? FULL_PALETTE : 0);
    if (own_palette)
        bytes_append(&gif->file, frame.palette, PALETTE_BYTES);
    put_pixels(gif, frame, part);

    gif->pixels.count = 0;
    bytes_append(&gif->pixels, frame.pixels, (size_t)frame.width * (size_t)frame.height);
    memcpy(gif->palette, frame.palette, PALETTE_BYTES);
}

/* Its height is 0 if nothing has changed. */
static Rect changed_part(const Gif *gif, IndexedPicture frame)
{
    if (!gif->pixels.items || memcmp(gif->palette, frame.palette, PALETTE_BYTES) != 0)
        return (Rect){ 0, 0, frame.width, frame.height };
    int32_t left = frame.width, top = frame.height, right = 0, bottom = 0;
    for (int32_t y = 0; y < frame.height; y++) {
        const uint8_t *was = gif->pixels.items + y * frame.width, *is = frame.pixels + y * frame.width;
        if (memcmp(was, is, (size_t)frame.width) == 0)
            continue;
        top = min32(top, y);
        bottom = y + 1;
        for (int32_t x = 0; x < frame.width; x++) {
            left = was[x] == is[x] ? left : min32(left, x);
            right = was[x] == is[x] ? right : max32(right, x + 1);
        }
    }
    return (Rect){ left, top, right - left, max32(bottom - top, 0) };
}

void gif_add(Gif *gif, IndexedPicture frame, int32_t ticks)
{
    if (is_too_long(gif))
        return;
    if (gif->file.count == 0)
        put_header(gif, frame);
    Rect part = changed_part(gif, frame);
    if (part.height > 0)
        put_frame(gif, frame, part);
    while (ticks > 0) {
        if (gif->ticks == MOST_FRAME_TICKS)
            put_frame(gif, frame, (Rect){ 0, 0, 1, 1 });
        int32_t added = min32(ticks, MOST_FRAME_TICKS - gif->ticks);
        gif->ticks += added;
        ticks -= added;
        memcpy(gif->file.items + gif->delay_at, (uint8_t[]){ WORD(gif->ticks * HUNDREDTHS_PER_TICK) }, 2);
    }
}

bool gif_save(Gif *gif, const char *path, Error *err)
{
    if (gif->file.count == 0)
        return error_set(err, "There are no frames to make a GIF of");
    if (is_too_long(gif))
        return error_set(err, "The recording is too long: a GIF may have up to %d MB", MOST_MEGABYTES);
    PUT(gif, GIF_END);
    return file_save(path, gif->file.items, (size_t)gif->file.count, SAVE_PLAIN, err);
}

void gif_free(Gif *gif)
{
    if (!gif)
        return;
    ARRAY_FREE(&gif->file);
    ARRAY_FREE(&gif->pixels);
    free(gif);
}
