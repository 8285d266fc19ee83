/* The bitmaps of Windows and OS/2. Rows run from the bottom up, unless the height is negative. */
#include "readers.h"

enum {
    PIXELS_AT = 10,
    INFO = 14,
    OS2_INFO = 12,
    USUAL_INFO = 40,
    INFO_WITH_OPACITY = 56,
    LONGEST_INFO = 124
};
enum { PLAIN, RUNS_OF_8, RUNS_OF_4, MASKED, MASKED_WITH_OPACITY = 6 };
enum { RED, GREEN, BLUE, OPACITY, CHANNELS };

typedef struct {
    int64_t width, height;
    int32_t bits;
    uint32_t packing;
    uint32_t masks[CHANNELS];
    Rgb palette[PALETTE_SIZE];
    Slice pixels;
} Dib;

bool bmp_recognise(Slice file)
{
    return slice_has(file, 0, "BM");
}

/* Returns 0 for a field that the file is too short to have. */
static uint32_t field(Slice file, size_t at, size_t size)
{
    return at + size <= file.size ? little_endian(file.data + at, size) : 0;
}

static void read_masks(Slice file, uint32_t info_size, Dib *dib)
{
    static const uint32_t of_16[CHANNELS] = { 0x7C00, 0x3E0, 0x1F };
    static const uint32_t of_32[CHANNELS] = { 0xFF0000, 0xFF00, 0xFF, 0xFF000000 };
    bool has_opacity = dib->packing == MASKED_WITH_OPACITY || info_size >= INFO_WITH_OPACITY;
    for (size_t channel = RED; channel < CHANNELS; channel++) {
        if (dib->packing == PLAIN)
            dib->masks[channel] = dib->bits == 16 ? of_16[channel] : of_32[channel];
        else if (channel != OPACITY || has_opacity)
            dib->masks[channel] = field(file, INFO + USUAL_INFO + 4 * channel, 4);
    }
}

static bool read_header(Slice file, Dib *dib)
{
    uint32_t info_size = field(file, INFO, 4), pixels_at = field(file, PIXELS_AT, 4);
    if (info_size < OS2_INFO || info_size > LONGEST_INFO || pixels_at < INFO + info_size ||
        pixels_at >= file.size)
        return false;
    bool old = info_size == OS2_INFO;
    Slice info = { file.data + INFO, info_size };
    *dib = (Dib){ .width = field(info, 4, old ? 2 : 4),
                  .height = (int32_t)(old ? field(info, 6, 2) : field(info, 8, 4)),
                  .bits = (int32_t)field(info, old ? 10 : 14, 2),
                  .packing = field(info, 16, 4),
                  .pixels = slice_from(file, pixels_at) };
    read_masks(file, info_size, dib);
    size_t at = INFO + info_size;
    for (int entry = 0; entry < PALETTE_SIZE && at + 3 <= pixels_at; entry++, at += old ? 3 : 4)
        dib->palette[entry] = (Rgb){ file.data[at + 2], file.data[at + 1], file.data[at] };
    return true;
}

static Rgb *row_of(const Dib *dib, const Picture *picture, int32_t row)
{
    return picture->pixels + (dib->height < 0 ? row : picture->height - 1 - row) * picture->width;
}

static uint8_t channel_of(uint32_t pixel, uint32_t mask)
{
    return mask ? full_level(pixel & mask, mask) : 0;
}

/* Returns whether any pixel has opacity: most programs leave those bits at zero, and mean nothing by it. */
static bool read_rows(const Dib *dib, size_t stride, bool heeds_opacity, Picture *picture)
{
    const uint32_t *masks = dib->masks;
    size_t pixel_size = (size_t)dib->bits / 8;
    bool has_opacity = false;
    for (int32_t y = 0; y < picture->height; y++) {
        const uint8_t *stored = dib->pixels.data + (size_t)y * stride;
        Rgb *row = row_of(dib, picture, y);
        for (int32_t x = 0; x < picture->width; x++) {
            if (dib->bits <= 8) {
                row[x] = dib->palette[packed_value(stored, x, dib->bits)];
                continue;
            }
            uint32_t pixel = little_endian(stored + (size_t)x * pixel_size, pixel_size);
            row[x] = (Rgb){ channel_of(pixel, masks[RED]), channel_of(pixel, masks[GREEN]),
                            channel_of(pixel, masks[BLUE]) };
            if (heeds_opacity)
                picture_thin(picture, &row[x], channel_of(pixel, masks[OPACITY]));
            has_opacity |= (pixel & masks[OPACITY]) != 0;
        }
    }
    return has_opacity;
}

static bool read_plain(const Dib *dib, Picture *picture)
{
    size_t used = (size_t)(picture->width * dib->bits + 7) / 8, stride = (used + 3) / 4 * 4;
    if (dib->pixels.size < stride * (size_t)(picture->height - 1) + used)
        return false;
    if (read_rows(dib, stride, false, picture))
        read_rows(dib, stride, true, picture);
    return true;
}

/* A count and a byte to repeat; or a zero and then an order, or the number of pixels that are spelt out. */
static bool read_runs(const Dib *dib, Picture *picture)
{
    enum { END_OF_ROW, END_OF_PICTURE, JUMP };
    for (int32_t i = 0; i < picture->width * picture->height; i++)
        picture->pixels[i] = dib->palette[0];
    int32_t x = 0, y = 0;
    for (Slice rest = dib->pixels; rest.size >= 2 && y < picture->height;) {
        const uint8_t *pair = rest.data;
        bool repeats = pair[0] > 0, spelt = !repeats && pair[1] > JUMP;
        int32_t count = spelt ? pair[1] : pair[0];
        size_t size = spelt                         ? 2 + (size_t)(count * dib->bits + 15) / 16 * 2
                      : !repeats && pair[1] == JUMP ? 4
                                                    : 2;
        if (rest.size < size)
            return false;
        rest = slice_from(rest, size);
        for (int32_t i = 0; i < count && x < picture->width; i++)
            row_of(dib, picture, y)[x++] =
                dib->palette[spelt ? packed_value(pair + 2, i, dib->bits)
                                   : packed_value(pair + 1, i % (8 / dib->bits), dib->bits)];
        if (count > 0)
            continue;
        if (pair[1] == END_OF_PICTURE)
            return true;
        x = pair[1] == END_OF_ROW ? 0 : min32(x + pair[2], picture->width);
        y += pair[1] == END_OF_ROW ? 1 : pair[3];
    }
    return y >= picture->height;
}

static bool is_known(uint32_t packing, int32_t bits)
{
    if (packing == PLAIN)
        return bits == 24 || (bits > 0 && 32 % bits == 0);
    if (packing == MASKED || packing == MASKED_WITH_OPACITY)
        return bits == 16 || bits == 32;
    return (packing == RUNS_OF_8 && bits == 8) || (packing == RUNS_OF_4 && bits == 4);
}

bool bmp_read(Slice file, Picture *picture, Error *err)
{
    Dib dib;
    if (!read_header(file, &dib))
        return picture_damaged(err);
    if (!is_known(dib.packing, dib.bits))
        return error_set(err, "compression %u with %d bits to a pixel is unknown", dib.packing, dib.bits);
    bool in_runs = dib.packing == RUNS_OF_8 || dib.packing == RUNS_OF_4;
    return picture_begin(picture, dib.width, llabs(dib.height), err) &&
           ((in_runs ? read_runs : read_plain)(&dib, picture) || picture_damaged(err));
}
