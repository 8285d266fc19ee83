/* Both formats are a resolution, 16 colours and a copy of the screen, in which the bit planes take turns a
 * word at a time. */
#include "readers.h"

enum {
    SCREEN_BYTES = 32000,
    COLORS = 16,
    DEGAS_HEADER = 2 + 2 * COLORS,
    DEGAS_ELITE_TRAILER = 32,
    DEGAS_PACKED = 0x80, /* in the first byte */
    NEO_HEADER = 128,
};

typedef struct {
    int32_t width, height, planes;
} Resolution;

static const Resolution resolutions[] = { { 320, 200, 4 }, { 640, 200, 2 }, { 640, 400, 1 } };

static bool is_neochrome(const uint8_t *data, size_t size)
{
    return size == NEO_HEADER + SCREEN_BYTES && big_endian(data, 4) < COUNT_OF(resolutions);
}

static bool is_degas(const uint8_t *data, size_t size)
{
    if (size <= DEGAS_HEADER || data[1] >= COUNT_OF(resolutions))
        return false;
    size_t plain = DEGAS_HEADER + SCREEN_BYTES;
    return data[0] == DEGAS_PACKED ||
           (data[0] == 0 && (size == plain || size == plain + DEGAS_ELITE_TRAILER));
}

bool atari_recognise(Slice file)
{
    return is_neochrome(file.data, file.size) || is_degas(file.data, file.size);
}

/* A packed picture has each row plane after plane. Returns where its nth byte belongs on the screen. */
static int screen_offset(Resolution resolution, int n)
{
    int plane_bytes = resolution.width / 8;
    int in_row = n % (plane_bytes * resolution.planes);
    int plane = in_row / plane_bytes;
    int in_plane = in_row % plane_bytes;
    return n - in_row + 2 * (in_plane / 2 * resolution.planes + plane) + in_plane % 2;
}

static bool unpack(Slice packed, Resolution resolution, uint8_t *screen)
{
    uint8_t *rows = memory_new(SCREEN_BYTES);
    bool whole = unpack_bits(&packed, rows, SCREEN_BYTES);
    for (int n = 0; n < SCREEN_BYTES; n++)
        screen[screen_offset(resolution, n)] = rows[n];
    free(rows);
    return whole;
}

static uint8_t channel(uint32_t word, int shift)
{
    return (uint8_t)((word >> shift & 7) * 255 / 7);
}

/* The monochrome monitor heeds only the lowest bit of the first colour, which says whether the paper is
 * white. */
static Rgb color_of(const uint8_t *colors, Resolution resolution, int index)
{
    uint32_t word = big_endian(colors + 2 * index, 2);
    if (resolution.planes == 1)
        word = (colors[1] & 1) == index ? 0 : 0x777;
    return (Rgb){ channel(word, 8), channel(word, 4), channel(word, 0) };
}

static Picture from_screen(const uint8_t *screen, const uint8_t *colors, Resolution resolution)
{
    Picture picture = picture_new(resolution.width, resolution.height);
    for (int pixel = 0; pixel < picture.width * picture.height; pixel++) {
        const uint8_t *words = screen + pixel / 16 * 2 * resolution.planes;
        int index = 0;
        for (int plane = 0; plane < resolution.planes; plane++)
            index |= (int)(big_endian(words + 2 * plane, 2) >> (15 - pixel % 16) & 1) << plane;
        picture.pixels[pixel] = color_of(colors, resolution, index);
    }
    return picture;
}

bool atari_read(Slice file, Picture *picture, Error *err)
{
    const uint8_t *data = file.data;
    if (is_neochrome(data, file.size)) {
        *picture = from_screen(data + NEO_HEADER, data + 4, resolutions[data[3]]);
        return true;
    }
    Resolution resolution = resolutions[data[1]];
    const uint8_t *screen = data + DEGAS_HEADER;
    uint8_t unpacked[SCREEN_BYTES] = { 0 };
    if (data[0] == DEGAS_PACKED) {
        if (!unpack(slice_from(file, DEGAS_HEADER), resolution, unpacked))
            return picture_damaged(err);
        screen = unpacked;
    }
    *picture = from_screen(screen, data + 2, resolution);
    return true;
}
