/* Deluxe Paint's pictures. An ILBM has each row plane after plane, and a PBM has a byte to a pixel. A stencil
 * or a brush's background colour only told the paint program where to paint, so neither hides anything. */
#include "readers.h"

enum { FORM_TYPE = 8, FORM_HEADER = 12 };
enum { WIDTH = 0, HEIGHT = 2, PLANES = 8, MASKING, PACKING, HEADER = 20 }; /* in BMHD */
enum { PLAIN, PACK_BITS, IN_COLUMNS };
enum { MASK_PLANE = 1, HALF_BRIGHT = 0x80, HOLD_AND_MODIFY = 0x800, HALF_BRIGHT_COLORS = 32 };
enum { ROW_COLORS = 16, ROW_PALETTE_BYTES = 2 * ROW_COLORS };

typedef struct {
    bool chunky; /* a PBM */
    int32_t planes;
    size_t plane_bytes, row_bytes;
    bool modifies; /* HAM */
    Rgb palette[PALETTE_SIZE];
} Iff;

bool iff_recognise(Slice file)
{
    return slice_has(file, 0, "FORM") &&
           (slice_has(file, FORM_TYPE, "ILBM") || slice_has(file, FORM_TYPE, "PBM "));
}

static Slice find_chunk(Slice file, const char *name)
{
    return slice_find_chunk(slice_from(file, FORM_HEADER), name, big_endian);
}

static void read_colors(Slice file, Iff *iff)
{
    Slice colors = find_chunk(file, "CMAP"), amiga = find_chunk(file, "CAMG");
    uint32_t mode = amiga.size >= 4 ? big_endian(amiga.data, 4) : 0;
    size_t count = colors.size / sizeof(Rgb) < PALETTE_SIZE ? colors.size / sizeof(Rgb) : PALETTE_SIZE;
    if (count > 0)
        memcpy(iff->palette, colors.data, count * sizeof(Rgb));
    for (uint32_t entry = 0; count == 0 && iff->planes <= 8 && entry < 1U << iff->planes; entry++)
        iff->palette[entry] = grey(full_level(entry, (1U << iff->planes) - 1));

    /* The earliest programs did not record the mode, which then shows in there being too few colours. */
    bool six = iff->planes == 6;
    iff->modifies = iff->planes >= 5 && iff->planes <= 8 &&
                    (mode & HOLD_AND_MODIFY || (six && !amiga.data && count == 16));
    if (!six || iff->modifies || !(mode & HALF_BRIGHT || count == HALF_BRIGHT_COLORS))
        return;
    for (int entry = 0; entry < HALF_BRIGHT_COLORS; entry++) {
        Rgb full = iff->palette[entry];
        iff->palette[HALF_BRIGHT_COLORS + entry] = (Rgb){ full.red / 2, full.green / 2, full.blue / 2 };
    }
}

/* The Atari ST's packing of one plane, down each column of words in turn. Signed orders come first, and then
 * the words that they take: -n copies n and n repeats one, but 0 and 1 take their n from a word. */
static bool unpack_columns(Slice packed, const Iff *iff, size_t height, uint8_t *plane)
{
    size_t orders_end = packed.size >= 2 ? big_endian(packed.data, 2) : 0;
    size_t written = 0, total = iff->plane_bytes / 2 * height;
    Slice words = slice_from(packed, orders_end);
    for (size_t at = 2; at < orders_end && words.size >= 2 && written < total; at++) {
        uint8_t order = packed.data[at];
        bool copies = order == 0 || order > INT8_MAX;
        size_t count = order <= 1 ? big_endian(words.data, 2) : copies ? 0x100U - order : order;
        words = slice_from(words, order <= 1 ? 2 : 0);
        size_t stored = copies ? 2 * count : 2;
        if (!words.data || words.size < stored)
            return false;
        for (size_t i = 0; i < count && written < total; i++, written++)
            memcpy(plane + written % height * iff->row_bytes + written / height * 2,
                   words.data + (copies ? 2 * i : 0), 2);
        words = slice_from(words, stored);
    }
    return written == total;
}

static bool unpack(Slice body, uint8_t packing, const Iff *iff, size_t height, uint8_t *rows)
{
    size_t size = iff->row_bytes * height;
    if (packing == PACK_BITS)
        return unpack_bits(&body, rows, size);
    if (packing == PLAIN) {
        if (body.data && body.size >= size)
            memcpy(rows, body.data, size);
        return body.size >= size;
    }
    for (size_t plane = 0; plane < (size_t)iff->planes; plane++)
        if (iff->chunky || !slice_has(body, 0, "VDAT") ||
            !unpack_columns(slice_take_chunk(&body, big_endian), iff, height,
                            rows + plane * iff->plane_bytes))
            return false;
    return true;
}

/* The top two bits say whether the rest is an entry, or a new level for one channel of the colour before. */
static Rgb modified(const Iff *iff, Rgb color, uint32_t value)
{
    int32_t bits = iff->planes <= 6 ? 4 : 6;
    uint32_t most = (1U << bits) - 1;
    uint8_t *channels[] = { NULL, &color.blue, &color.red, &color.green };
    if (value <= most)
        return iff->palette[value];
    *channels[value >> bits & 3] = full_level(value & most, most);
    return color;
}

static void read_row(const Iff *iff, const uint8_t *stored, Rgb *row, Picture *picture)
{
    Rgb color = iff->palette[0];
    for (int32_t x = 0; x < picture->width; x++) {
        uint32_t value = iff->chunky ? stored[x] : 0;
        for (int32_t plane = 0; !iff->chunky && plane < iff->planes; plane++)
            value |= packed_value(stored + (size_t)plane * iff->plane_bytes, x, 1) << plane;
        if (iff->planes > 8)
            color = (Rgb){ (uint8_t)value, (uint8_t)(value >> 8), (uint8_t)(value >> 16) };
        else
            color = iff->modifies ? modified(iff, color, value) : iff->palette[value];
        row[x] = color;
        if (iff->planes == 32)
            picture_thin(picture, &row[x], (uint8_t)(value >> 24));
    }
}

/* SHAM and CTBL hold 16 colours of 12 bits for each row, or if interlaced for each pair of rows. */
static Slice find_row_palettes(Slice file)
{
    Slice sliced = find_chunk(file, "SHAM");
    return sliced.data ? slice_from(sliced, 2) : find_chunk(file, "CTBL");
}

static void take_row_palette(Slice palettes, size_t y, size_t height, Iff *iff)
{
    size_t row = palettes.size >= height * ROW_PALETTE_BYTES ? y : y / 2;
    Slice words = slice_from(palettes, row * ROW_PALETTE_BYTES);
    for (size_t entry = 0; words.size >= ROW_PALETTE_BYTES && entry < ROW_COLORS; entry++) {
        uint32_t color = big_endian(words.data + 2 * entry, 2);
        iff->palette[entry] = (Rgb){ full_level(color >> 8 & 15, 15), full_level(color >> 4 & 15, 15),
                                     full_level(color & 15, 15) };
    }
}

static bool read_pixels(Slice file, const uint8_t *header, Picture *picture)
{
    Iff iff = { .chunky = slice_has(file, FORM_TYPE, "PBM ") };
    size_t width = (size_t)picture->width, height = (size_t)picture->height;
    iff.planes = iff.chunky ? 8 : header[PLANES];
    iff.plane_bytes = (width + 15) / 16 * 2;
    iff.row_bytes = iff.chunky ? width + width % 2
                               : iff.plane_bytes * (size_t)(iff.planes + (header[MASKING] == MASK_PLANE));
    read_colors(file, &iff);
    iff.modifies &= !iff.chunky;
    uint8_t *rows = memory_new(iff.row_bytes * height);
    bool whole = unpack(find_chunk(file, "BODY"), header[PACKING], &iff, height, rows);
    Slice palettes = find_row_palettes(file);
    for (size_t y = 0; whole && y < height; y++) {
        take_row_palette(palettes, y, height, &iff);
        read_row(&iff, rows + y * iff.row_bytes, picture->pixels + y * width, picture);
    }
    free(rows);
    return whole;
}

bool iff_read(Slice file, Picture *picture, Error *err)
{
    Slice header = find_chunk(file, "BMHD");
    if (header.size < HEADER)
        return picture_damaged(err);
    uint8_t planes = header.data[PLANES], packing = header.data[PACKING];
    if (((planes < 1 || planes > 8) && planes != 24 && planes != 32) || packing > IN_COLUMNS)
        return error_set(err, "compression %d with %d planes is unknown", packing, planes);
    bool by_rows =
        find_chunk(file, "SHAM").data || find_chunk(file, "CTBL").data || find_chunk(file, "PCHG").data;
    size_t listed = find_row_palettes(file).size / ROW_PALETTE_BYTES;
    if (by_rows && (planes > 6 || 2 * listed < big_endian(header.data + HEIGHT, 2)))
        return error_set(err, "its palette changes from row to row; save it with one palette, or in 24 bits");
    return picture_begin(picture, big_endian(header.data + WIDTH, 2), big_endian(header.data + HEIGHT, 2),
                         err) &&
           (read_pixels(file, header.data, picture) || picture_damaged(err));
}
