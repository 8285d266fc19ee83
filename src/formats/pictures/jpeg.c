/* A JPEG is a run of marked segments. They are walked here to learn its size, which way up the camera was
 * held, and whether it is all there; stb_image does the decoding. */
#include "readers.h"

enum { MARK = 0xFF, FIRST_FRAME = 0xC0, LAST_USUAL_FRAME = 0xC2, CODE_TABLES = 0xC4, LAST_FRAME = 0xCF };
enum { FIRST_RESTART = 0xD0, START = 0xD8, END = 0xD9, SCAN = 0xDA, EXIF = 0xE1 };
enum { UPRIGHT = 1, FIRST_ON_ITS_SIDE = 5, LAST_ORIENTATION = 8 };

typedef struct {
    int32_t width, height;
    uint32_t orientation; /* as Exif numbers them */
    bool unusual, has_scan;
} Outline;

bool jpeg_recognise(Slice file)
{
    return slice_has(file, 0, "\xFF\xD8\xFF");
}

static uint32_t orientation_in(Slice tiff)
{
    enum { HEADER = 8, ENTRY = 12, VALUE = 8, ORIENTATION_TAG = 0x112 };
    uint32_t (*number)(const uint8_t *, size_t) = slice_has(tiff, 0, "II") ? little_endian : big_endian;
    Slice directory = tiff.size >= HEADER ? slice_from(tiff, number(tiff.data + 4, 4)) : (Slice){ 0 };
    uint32_t count = directory.size >= 2 ? number(directory.data, 2) : 0;
    for (size_t at = 2; count-- > 0 && at + ENTRY <= directory.size; at += ENTRY)
        if (number(directory.data + at, 2) == ORIENTATION_TAG)
            return number(directory.data + at + VALUE, 2);
    return UPRIGHT;
}

/* Debian 12's stb_image trusts these counts, and would write past its tables. */
static bool code_tables_fit(Slice tables)
{
    enum { LONGEST_CODE = 16, MOST_CODES = 256 };
    while (tables.size > LONGEST_CODE) {
        size_t codes = 0;
        for (int length = 1; length <= LONGEST_CODE; length++)
            codes += tables.data[length];
        if (codes > MOST_CODES)
            return false;
        tables = slice_from(tables, 1 + LONGEST_CODE + codes);
    }
    return tables.size == 0;
}

static bool note_segment(Outline *outline, uint8_t marker, Slice body)
{
    if (marker == CODE_TABLES)
        return code_tables_fit(body);
    if (marker >= FIRST_FRAME && marker <= LAST_FRAME && body.size >= 5 && !outline->width) {
        outline->unusual = marker > LAST_USUAL_FRAME;
        outline->height = (int32_t)big_endian(body.data + 1, 2);
        outline->width = (int32_t)big_endian(body.data + 3, 2);
    }
    if (marker == EXIF && slice_has(body, 0, "Exif"))
        outline->orientation = orientation_in(slice_from(body, 6));
    outline->has_scan |= marker == SCAN;
    return true;
}

/* Between segments lie the coded pixels, in which a MARK is followed by a zero or a restart. */
static bool read_outline(Slice file, Outline *outline)
{
    for (size_t at = 0; at + 1 < file.size; at++) {
        uint8_t marker = file.data[at + 1];
        if (file.data[at] != MARK || marker == 0 || marker == MARK ||
            (marker >= FIRST_RESTART && marker <= START))
            continue;
        if (marker == END)
            return outline->has_scan;
        size_t length = at + 4 <= file.size ? big_endian(file.data + at + 2, 2) : 0;
        if (length < 2 || at + 2 + length > file.size ||
            !note_segment(outline, marker, (Slice){ file.data + at + 4, length - 2 }))
            return false;
        at += 1 + length;
    }
    return false;
}

static void stand_upright(Picture *picture, uint32_t orientation)
{
    static const struct {
        bool from_right, from_bottom;
    } starts[LAST_ORIENTATION + 1] = { [2] = { true, false }, { true, true }, { false, true },
                                       [6] = { false, true }, { true, true }, { true, false } };
    bool on_its_side = orientation >= FIRST_ON_ITS_SIDE;
    Picture stored = *picture;
    *picture =
        on_its_side ? picture_new(stored.height, stored.width) : picture_new(stored.width, stored.height);
    for (int32_t y = 0; y < stored.height; y++) {
        for (int32_t x = 0; x < stored.width; x++) {
            int32_t along = starts[orientation].from_right ? stored.width - 1 - x : x;
            int32_t row = starts[orientation].from_bottom ? stored.height - 1 - y : y;
            picture->pixels[on_its_side ? along * picture->width + row : row * picture->width + along] =
                stored.pixels[y * stored.width + x];
        }
    }
    picture_free(&stored);
}

bool jpeg_read(Slice file, Picture *picture, Error *err)
{
    Outline outline = { .orientation = UPRIGHT };
    if (!read_outline(file, &outline))
        return picture_damaged(err);
    if (outline.unusual)
        return error_set(err, "it is lossless or arithmetic-coded; save it as an ordinary JPEG");
    if (!picture_begin(picture, outline.width, outline.height, err) || !stb_fill(file, picture, err))
        return false;
    if (outline.orientation > UPRIGHT && outline.orientation <= LAST_ORIENTATION)
        stand_upright(picture, outline.orientation);
    return true;
}
