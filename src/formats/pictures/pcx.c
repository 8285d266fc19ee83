/* PC Paintbrush: a header, then each row plane after plane, much as the display card held it. */
#include "readers.h"

enum { VERSION = 1, PACKED, BITS, LEFT, TOP = 6, RIGHT = 8, BOTTOM = 10, COLORS = 16 };
enum { PLANES = 65, PLANE_BYTES, PALETTE_KIND = 68, HEADER = 128 };
enum { FIRST_VERSION = 0, VERSION_WITHOUT_PALETTE = 3, LAST_VERSION = 5, GREYS = 2 };
enum { RUN = 0xC0, PALETTE_MARK = 12, PALETTE_BYTES = PALETTE_SIZE * sizeof(Rgb), EGA_COLORS = 16 };

typedef struct {
    const uint8_t *header;
    int32_t bits, planes, plane_bytes;
    Rgb palette[PALETTE_SIZE];
} Pcx;

bool pcx_recognise(Slice file)
{
    return file.size > BITS && file.data[0] == 10 && file.data[VERSION] <= LAST_VERSION &&
           file.data[PACKED] <= 1 && file.data[BITS] > 0 && 8 % file.data[BITS] == 0;
}

/* Runs may go on from one row to the next. */
static bool unpack(Slice *rest, bool packed, uint8_t *out, size_t size)
{
    size_t written = 0, at = 0;
    while (written < size && at < rest->size) {
        int count = packed && rest->data[at] >= RUN ? rest->data[at++] - RUN : 1;
        if (at == rest->size)
            return false;
        for (; count > 0 && written < size; count--)
            out[written++] = rest->data[at];
        at++;
    }
    *rest = slice_from(*rest, at);
    return written == size;
}

static Rgb ega_color(int number)
{
    enum { BROWN = 6 };
    int bright = number & 8 ? 0x55 : 0, green = number == BROWN ? 0x55 : 0xAA;
    return (Rgb){ (uint8_t)((number & 4 ? 0xAA : 0) + bright), (uint8_t)((number & 2 ? green : 0) + bright),
                  (uint8_t)((number & 1 ? 0xAA : 0) + bright) };
}

/* In place of four colours a CGA picture has the screen's settings: a background, and a choice of three. */
static void choose_cga_colors(Pcx *pcx)
{
    enum { NO_BURST = 0x80, WHITE_SET = 0x40, BRIGHT = 0x20 };
    static const int sets[][3] = { { 2, 4, 6 }, { 3, 5, 7 }, { 3, 4, 7 } };
    uint8_t choice = pcx->header[COLORS + sizeof(Rgb)];
    const int *set = sets[choice & NO_BURST ? 2 : choice & WHITE_SET ? 1 : 0];
    pcx->palette[0] = ega_color(pcx->header[COLORS] >> 4);
    for (int i = 0; i < 3; i++)
        pcx->palette[1 + i] = ega_color(set[i] + (choice & BRIGHT ? 8 : 0));
}

/* Whether the entries from `first` up to `end` are all of one colour, as those that were never set are. */
static bool are_alike(const Pcx *pcx, int first, int end)
{
    return memcmp(&pcx->palette[first], &pcx->palette[first + 1], (size_t)(end - first - 1) * sizeof(Rgb)) ==
           0;
}

static void read_small_palette(Pcx *pcx, int32_t width)
{
    int version = pcx->header[VERSION], count = 1 << pcx->bits * pcx->planes;
    memcpy(pcx->palette, pcx->header + COLORS, EGA_COLORS * sizeof(Rgb));
    bool missing = version == FIRST_VERSION || version == VERSION_WITHOUT_PALETTE || are_alike(pcx, 0, count);
    if (pcx->bits == 2 && pcx->planes == 1 && width == 320 &&
        (version < LAST_VERSION || are_alike(pcx, 2, 4)))
        choose_cga_colors(pcx);
    else
        for (int entry = 0; missing && entry < EGA_COLORS; entry++)
            pcx->palette[entry] = count == 2 ? grey(entry ? UINT8_MAX : 0) : ega_color(entry);
}

/* It follows the pixels or, if there is padding between, ends the file. */
static bool read_large_palette(Pcx *pcx, Slice rest)
{
    if (rest.size > PALETTE_BYTES) {
        bool follows = *rest.data == PALETTE_MARK;
        memcpy(pcx->palette, rest.data + (follows ? 1 : rest.size - PALETTE_BYTES), PALETTE_BYTES);
        return true;
    }
    for (int entry = 0; entry < PALETTE_SIZE; entry++)
        pcx->palette[entry] = grey((uint8_t)entry);
    return rest.size == 0 && (pcx->header[VERSION] < LAST_VERSION || pcx->header[PALETTE_KIND] == GREYS);
}

static void read_pixel(const Pcx *pcx, const uint8_t *row, int32_t x, Picture *picture, Rgb *pixel)
{
    uint32_t value = 0;
    for (int32_t plane = 0; plane < pcx->planes; plane++)
        value |= packed_value(row + plane * pcx->plane_bytes, x, pcx->bits) << plane * pcx->bits;
    *pixel = pcx->bits * pcx->planes <= 8
                 ? pcx->palette[value]
                 : (Rgb){ (uint8_t)value, (uint8_t)(value >> 8), (uint8_t)(value >> 16) };
    if (pcx->bits * pcx->planes == 32)
        picture_thin(picture, pixel, (uint8_t)(value >> 24));
}

static bool read_pixels(Pcx *pcx, Slice rest, Picture *picture)
{
    size_t row_bytes = (size_t)pcx->planes * (size_t)pcx->plane_bytes,
           size = row_bytes * (size_t)picture->height;
    if (pcx->plane_bytes * 8 < picture->width * pcx->bits || size / (UINT8_MAX - RUN) > rest.size ||
        pcx->plane_bytes > 2 * MOST_PICTURE_SIDE)
        return false;
    uint8_t *rows = memory_new(size);
    bool whole = unpack(&rest, pcx->header[PACKED], rows, size);
    if (pcx->bits * pcx->planes <= 4)
        read_small_palette(pcx, picture->width);
    else if (pcx->bits * pcx->planes == 8)
        whole = whole && read_large_palette(pcx, rest);
    for (int32_t y = 0; whole && y < picture->height; y++)
        for (int32_t x = 0; x < picture->width; x++)
            read_pixel(pcx, rows + (size_t)y * row_bytes, x, picture,
                       &picture->pixels[y * picture->width + x]);
    free(rows);
    return whole;
}

static int32_t extent(const uint8_t *header, size_t first, size_t last)
{
    return (int16_t)little_endian(header + last, 2) - (int16_t)little_endian(header + first, 2) + 1;
}

bool pcx_read(Slice file, Picture *picture, Error *err)
{
    if (file.size < HEADER)
        return picture_damaged(err);
    Pcx pcx = { file.data, file.data[BITS], file.data[PLANES],
                .plane_bytes = (int32_t)little_endian(file.data + PLANE_BYTES, 2) };
    int32_t depth = pcx.bits * pcx.planes;
    if (!(depth >= 1 && depth <= 4) && depth != 8 && !(pcx.bits == 8 && (depth == 24 || depth == 32)))
        return error_set(err, "%d planes of %d bits are unknown", pcx.planes, pcx.bits);
    return picture_begin(picture, extent(file.data, LEFT, RIGHT), extent(file.data, TOP, BOTTOM), err) &&
           (read_pixels(&pcx, slice_from(file, HEADER), picture) || picture_damaged(err));
}
