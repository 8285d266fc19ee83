/* Reading each format of picture. */
#include "support/files.h"
#include "support/media.h"

#include <SDL_image.h>

enum { BLACK, RED = 0xFF0000, GREEN = 0x00FF00, BLUE = 0x0000FF, WHITE = 0xFFFFFF };

/* These two free the file. */
static Picture decoded(Bytes *file)
{
    Picture picture;
    Error err;
    assert_ok(picture_decode(file->items, (size_t)file->count, &picture, &err), &err);
    ARRAY_FREE(file);
    return picture;
}

static void assert_refused(Bytes *file, const char *cause)
{
    Picture picture;
    Error err;
    assert_false(picture_decode(file->items, (size_t)file->count, &picture, &err));
    assert_contains(err.message, cause);
    ARRAY_FREE(file);
}

static uint32_t color_at(const Picture *picture, int x, int y)
{
    return rgb_pixel(picture->pixels[y * picture->width + x]) & WHITE;
}

/* Every picture made here begins with a red pixel, followed by green ones. */
static void assert_red_then_green(Bytes file, int width, int height)
{
    Picture picture = decoded(&file);
    assert_int_equal(picture.width, width);
    assert_int_equal(picture.height, height);
    assert_int_equal(color_at(&picture, 0, 0), RED);
    assert_int_equal(color_at(&picture, 1, 0), GREEN);
    picture_free(&picture);
}

/* One plane, in which red is the transparent colour. */
static Bytes ilbm(uint32_t width, uint32_t height)
{
    Bytes file = { 0 };
    bytes_append(&file, "FORM\0\0\0\x38ILBMBMHD\0\0\0\x14", 20);
    append_big_endian(&file, width << 16 | height, 4);
    bytes_append(&file, "\0\0\0\0\1\2\0\0\0\1\1\1\0\0\0\0", 16);
    bytes_append(&file, "CMAP\0\0\0\6\0\xFF\0\xFF\0\0BODY\0\0\0\2\x80\0", 24);
    return file;
}

static Bytes pcx(uint32_t width, uint32_t height)
{
    Bytes file = { 0 };
    bytes_append(&file, "\x0A\5\1\x08\0\0\0\0", 8);
    append_little_endian(&file, (height - 1) << 16 | (width - 1), 4);
    ARRAY_RESIZE(&file, 65);
    bytes_append(&file, "\1\2", 2);
    ARRAY_RESIZE(&file, 128);
    bytes_append(&file, "\1\0\x0C\0\xFF\0\xFF\0\0", 9);
    ARRAY_RESIZE(&file, 131 + 768);
    return file;
}

static Bytes bmp(uint32_t width, uint32_t height)
{
    Bytes file = { 0 };
    bytes_append(&file, "BM\x3E\0\0\0\0\0\0\0\x36\0\0\0\x28\0\0\0", 18);
    append_little_endian(&file, width, 4);
    append_little_endian(&file, -height, 4);
    bytes_append(&file, "\1\0\x18", 3);
    ARRAY_RESIZE(&file, 54);
    bytes_append(&file, "\0\0\xFF\0\xFF\0\0\0", 8);
    return file;
}

/* Its header claims 2x1 whatever the image's size, and a comment comes first. */
static Bytes gif(uint32_t width, uint32_t height)
{
    Bytes file = { 0 };
    bytes_append(&file, "GIF89a\2\0\1\0\x80\0\0\0\xFF\0\xFF\0\0!\xFE\2,,\0,\0\0\0\0", 30);
    append_little_endian(&file, height << 16 | width, 4);
    bytes_append(&file, "\0\2\2\x0C\x0A\0;", 7);
    return file;
}

static Bytes fixture(const char *name)
{
    char *path = path_join(PROJECT_DIR "/tests/formats/pictures", name);
    Bytes file;
    Error err;
    assert_ok(file_read(path, MOST_PICTURE_BYTES, &file, &err), &err);
    free(path);
    return file;
}

#define APPEND(file, text) bytes_append(file, text, sizeof(text) - 1)
/* Checks a picture's first pixels, and frees the file. */
#define assert_pixels(file, ...) \
    check_pixels(file, (uint32_t[]){ __VA_ARGS__ }, COUNT_OF(((uint32_t[]){ __VA_ARGS__ })))

static void check_pixels(Bytes *file, const uint32_t *colors, int count)
{
    Picture picture = decoded(file);
    require(picture.width * picture.height >= count);
    for (int i = 0; i < count; i++)
        assert_int_equal(color_at(&picture, i, 0), colors[i]);
    picture_free(&picture);
}

/* The header alone; `extra` is its palette or masks. */
static Bytes bmp_of(uint32_t width, uint32_t height, uint32_t bits, uint32_t packing, const char *extra,
                    uint8_t size)
{
    Bytes file = bmp(width, -height);
    file.count = 54;
    file.items[10] += size;
    file.items[28] = (uint8_t)bits;
    file.items[30] = (uint8_t)packing;
    bytes_append(&file, extra, size);
    return file;
}

/* The header alone. */
static Bytes iff_of(const char *type, uint32_t width, uint32_t height, uint8_t planes, uint8_t packing)
{
    Bytes file = ilbm(width, height);
    file.count = 40;
    memcpy(file.items + 8, type, 4);
    file.items[28] = planes;
    file.items[30] = packing;
    return file;
}

static Bytes degas(uint32_t resolution)
{
    Bytes file = { 0 };
    append_big_endian(&file, resolution, 2);
    bytes_append(&file, "\0\x70\0\0\7\0", 6); /* green, black, red */
    ARRAY_RESIZE(&file, 34);
    return file;
}

static Bytes with_screen(Bytes header, int trailer)
{
    bytes_append(&header, "\0\0\x80\0", 4);
    ARRAY_RESIZE(&header, header.count - 4 + 32000 + trailer);
    return header;
}

static Bytes neochrome(void)
{
    Bytes file = degas(0);
    ARRAY_INSERT(&file, 0, 0);
    ARRAY_INSERT(&file, 0, 0);
    ARRAY_RESIZE(&file, 128);
    return with_screen(file, 0);
}

static Bytes packed_degas(void)
{
    Bytes file = degas(0x8000);
    for (int row = 0; row < 200; row++)
        bytes_append(&file, "\xD9\0\0\x80\x8A\0", 6); /* plane 0 clear; a byte of plane 1; 119 zeros */
    return file;
}

TEST(each_format_is_read_with_its_colours_and_true_size)
{
    assert_red_then_green(ilbm(10, 1), 10, 1);
    assert_red_then_green(pcx(2, 1), 2, 1);
    assert_red_then_green(bmp(2, 1), 2, 1);
    assert_red_then_green(gif(2, 1), 2, 1);
    assert_red_then_green(neochrome(), 320, 200);
    assert_red_then_green(with_screen(degas(0), 0), 320, 200);
    assert_red_then_green(with_screen(degas(1), 32), 640, 200);
    assert_red_then_green(packed_degas(), 320, 200);
}

TEST(a_monochrome_degas_picture_is_black_and_white)
{
    Bytes file = with_screen(degas(2), 0);
    file.items[3] = 1;
    Picture picture = decoded(&file);
    assert_int_equal(picture.height, 400);
    assert_int_equal(color_at(&picture, 15, 0), WHITE);
    assert_int_equal(color_at(&picture, 16, 0), 0);
    picture_free(&picture);
}

TEST(a_huge_size_is_refused_before_decoding)
{
    Bytes files[] = { ilbm(30000, 30000), pcx(30000, 30000), bmp(30000, 30000), gif(30000, 30000), { 0 } };
    bytes_append(&files[4], "\x89PNG\r\n\x1A\n\0\0\0\x0DIHDR\0\0\x75\x30\0\0\x75\x30", 24);
    for (int i = 0; i < COUNT_OF(files); i++)
        assert_refused(&files[i], "30000x30000");
}

TEST(what_is_no_picture_or_is_cut_short_is_refused)
{
    Bytes file = { 0 };
    assert_refused(&file, "is not an LBM");
    file = with_screen(degas(0), -1);
    assert_refused(&file, "is not an LBM");
    file = packed_degas();
    file.count--;
    assert_refused(&file, "cut short");
    file = gif(2, 1);
    file.count = 22;
    assert_refused(&file, "cut short");
    file = bmp(2, 50);
    assert_refused(&file, "BMP picture cannot be read");
}

TEST(transparent_true_colour_is_laid_over_black)
{
    Folder folder = folder_new();
    const char *path = folder_path(&folder, "glass.png");
    uint32_t pixels[] = { 0x00FFFFFF, 0xFF00FF00 };
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormatFrom(pixels, 2, 1, 32, 8, SDL_PIXELFORMAT_ARGB8888);
    assert_int_equal(IMG_SavePNG(surface, path), 0);
    SDL_FreeSurface(surface);
    Picture picture;
    Error err;
    assert_ok(picture_load(path, &picture, &err), &err);
    assert_int_equal(color_at(&picture, 0, 0), 0);
    assert_int_equal(color_at(&picture, 1, 0), GREEN);
    picture_free(&picture);
    folder_remove(&folder);
}

/* Netpbm wrote these, from a picture of 21x11 whose colour at x, y is number (x / 3 + y) % 4. */
static const char *const stripes[] = {
    "stripes-2-bits.pcx",     "stripes-2-planes.pcx",   "stripes-8-bits.pcx", "stripes-24-bits.pcx",
    "stripes-packed.iff",     "stripes-24-bits.iff",    "stripes-os2.bmp",    "stripes-4-bits.bmp",
    "stripes-interlaced.gif", "stripes-interlaced.png",
};

static void assert_stripes(Picture *picture)
{
    static const uint32_t colors[] = { RED, GREEN, 0x123456, WHITE };
    assert_int_equal(picture->width, 21);
    assert_int_equal(picture->height, 11);
    for (int y = 0; y < picture->height; y++)
        for (int x = 0; x < picture->width; x++)
            assert_int_equal(color_at(picture, x, y), colors[(x / 3 + y) % 4]);
    picture_free(picture);
}

TEST(a_file_gives_its_true_pixels_or_if_cut_anywhere_is_refused)
{
    for (int i = 0; i < COUNT_OF(stripes); i++) {
        Bytes file = fixture(stripes[i]);
        Picture picture;
        for (size_t size = 1; size < (size_t)file.count; size++) {
            uint8_t *cut = memory_copy(file.items, size);
            if (picture_decode(cut, size, &picture, NULL))
                assert_stripes(&picture); /* it lost only padding */
            free(cut);
        }
        picture = decoded(&file);
        assert_stripes(&picture);
    }
}

TEST(stencils_old_versions_and_small_images_show_as_they_were_painted)
{
    const struct {
        const char *name;
        uint32_t quarters[4];
    } cases[] = {
        { "stencil.lbm", { RED, 0x00C800, BLUE, 0xC86432 } },
        { "version2.pcx", { RED, 0x00C800, BLUE, 0xC86432 } },
        { "small-first-image.gif", { RED, RED, BLUE, 0xC86432 } },
        { "one-bit.pcx", { BLACK, BLACK, WHITE, WHITE } },
        { "grey-with-clear.png", { 0x7F7F7F, 0x7F7F7F, WHITE, BLACK } },
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Bytes file = fixture(cases[i].name);
        Picture picture = decoded(&file);
        assert_int_equal(picture.width, 320);
        for (int quarter = 0; quarter < 4; quarter++)
            assert_int_equal(color_at(&picture, 40 + 80 * quarter, 100), cases[i].quarters[quarter]);
        picture_free(&picture);
    }
}

TEST(damage_is_refused_with_the_name_of_the_format)
{
    Bytes file = fixture("cut-short.gif");
    assert_refused(&file, "The GIF picture cannot be read: it is damaged or cut short");
    file = gif(2, 1);
    file.items[37] = 0x3C; /* a code that is not yet defined */
    assert_refused(&file, "GIF picture");
    file = fixture("stripes-interlaced.png");
    file.items[42] ^= 1; /* in the palette */
    assert_refused(&file, "The PNG picture cannot be read: it is damaged");
    file = bmp_of(2, 1, 24, 4, "", 0);
    APPEND(&file, "JPEG");
    assert_refused(&file, "compression 4");
    file = iff_of("ILBM", 2, 1, 12, 0);
    assert_refused(&file, "12 planes");
    file = ilbm(2, 1);
    APPEND(&file, "SHAM\0\0\0\2\0\0");
    assert_refused(&file, "from row to row");
    file = pcx(2, 1);
    file.items[65] = 2;
    assert_refused(&file, "2 planes of 8 bits");
}

/* The picture is 16x8, with a white top left corner of 4x4 on black. */
static Bytes jpeg_held(uint8_t orientation)
{
    Bytes plain = fixture("corner.jpg"), file = { 0 };
    APPEND(&file, "\xFF\xD8\xFF\xE1\0\x1E"
                  "Exif\0\0II*\0\x08\0\0\0\1\0\x12\1\3\0\1\0\0\0");
    append_little_endian(&file, orientation, 4);
    bytes_append(&file, plain.items + 2, (size_t)plain.count - 2);
    ARRAY_FREE(&plain);
    return file;
}

TEST(a_jpeg_stands_as_the_camera_was_held)
{
    const int corners[][2] = { { 1, 1 }, { 14, 1 }, { 14, 6 }, { 1, 6 },
                               { 1, 1 }, { 6, 1 },  { 6, 14 }, { 1, 14 } };
    for (int i = 0; i < COUNT_OF(corners); i++) {
        Bytes file = jpeg_held((uint8_t)(i + 1));
        Picture picture = decoded(&file);
        int x = corners[i][0], y = corners[i][1];
        assert_int_equal(picture.width, i < 4 ? 16 : 8);
        assert_in_range(color_at(&picture, x, y) & BLUE, 240, 255);
        assert_in_range(color_at(&picture, picture.width - 1 - x, y) & BLUE, 0, 15);
        picture_free(&picture);
    }
}

TEST(a_jpeg_that_is_cut_or_has_too_many_codes_is_refused)
{
    Bytes file = jpeg_held(1);
    for (int size = 3; size < file.count; size++) {
        Bytes cut = { 0 };
        bytes_append(&cut, file.items, (size_t)size);
        assert_refused(&cut, "The JPEG picture cannot be read: it is damaged or cut short");
    }
    int tables = 0;
    while (file.items[tables] != 0xFF || file.items[tables + 1] != 0xC4)
        tables++;
    memset(file.items + tables + 5, 0xFF, 16);
    assert_refused(&file, "damaged");
}

TEST(a_clear_entry_is_black_too)
{
    Bytes file = gif(2, 1);
    for (int i = 0; i < 8; i++)
        ARRAY_INSERT(&file, 19 + i, (uint8_t) "!\xF9\4\1\0\0\1\0"[i]);
    assert_pixels(&file, BLACK, GREEN);
}

TEST(bitmaps_in_runs_and_with_masks_are_read)
{
    static const char palette[] = "\0\0\xFF\0\0\xFF\0\0\xFF\0\0\0";
    Bytes file = bmp_of(4, 2, 8, 1, palette, 12);
    APPEND(&file, "\0\3\1\2\1\0\0\0"
                  "\0\2\1\0\2\2\0\1");
    assert_pixels(&file, RED, BLUE, BLUE, RED, GREEN, BLUE, GREEN, RED);
    file = bmp_of(6, 1, 4, 2, palette, 12);
    APPEND(&file, "\3\x12\0\3\x20\x10\0\0");
    assert_pixels(&file, GREEN, BLUE, GREEN, BLUE, RED, GREEN);
    file = bmp_of(4, 2, 8, 1, palette, 12);
    APPEND(&file, "\4\1\0\0\2\1");
    assert_refused(&file, "cut short");

    file = bmp_of(2, 1, 16, 0, "", 0);
    APPEND(&file, "\0\x7C\x1F\0");
    assert_pixels(&file, RED, BLUE);
    file = bmp_of(2, 1, 16, 3, "\0\xF8\0\0\xE0\7\0\0\x1F\0\0\0", 12);
    APPEND(&file, "\xE0\7\xFF\xFF");
    assert_pixels(&file, GREEN, WHITE);
    file = bmp_of(2, 1, 32, 0, "", 0);
    APPEND(&file, "\xFF\0\0\0\0\xFF\0\0");
    assert_pixels(&file, BLUE, GREEN);
    file = bmp_of(2, 1, 32, 0, "", 0);
    APPEND(&file, "\xFF\0\0\0\0\xFF\0\x80");
    assert_pixels(&file, BLACK, 0x008000);
}

TEST(the_modes_and_packings_of_deluxe_paint_are_read)
{
    /* Four pixels, of the values 1, 0x21, 0x1F and 0x30. */
    static const char six_planes[] = "CMAP\0\0\0\6\0\0\0\x80\x40\x20"
                                     "BODY\0\0\0\x0C\xE0\0\x20\0\x20\0\x20\0\x30\0\x50\0";
    Bytes file = iff_of("ILBM", 4, 1, 6, 0);
    APPEND(&file, "CAMG\0\0\0\4\0\0\0\x80");
    APPEND(&file, six_planes);
    assert_pixels(&file, 0x804020, 0x402010);
    file = iff_of("ILBM", 4, 1, 6, 0);
    APPEND(&file, "CAMG\0\0\0\4\0\0\x08\0");
    APPEND(&file, six_planes);
    assert_pixels(&file, 0x804020, 0x114020, 0x1140FF, 0x1100FF);

    file = iff_of("PBM ", 3, 2, 8, 1);
    APPEND(&file, "BODY\0\0\0\x08\x80\xFD\x11\3\1\2\3\0");
    assert_pixels(&file, 0x111111, 0x111111, 0x111111, 0x010101, 0x020202, 0x030303);

    file = iff_of("ILBM", 1, 6, 1, 2);
    APPEND(&file, "BODY\0\0\0\x1A"
                  "VDAT\0\0\0\x12\0\6\2\xFF\1\0"
                  "\x80\0"
                  "\0\0"
                  "\0\2\x80\0"
                  "\0\1\0\0");
    assert_pixels(&file, WHITE, WHITE, BLACK, WHITE, WHITE, BLACK);
}

TEST(a_pcx_without_a_palette_has_the_colours_of_its_display_card)
{
    Bytes file = pcx(4, 1);
    file.count = 128;
    file.items[1] = 3;
    file.items[3] = 4;
    APPEND(&file, "\x16\x9F");
    assert_pixels(&file, 0x0000AA, 0xAA5500, 0x5555FF, WHITE);

    file = pcx(320, 1);
    file.count = 128;
    memcpy(file.items + 1, "\2\1\2", 3);
    memcpy(file.items + 16, "\x10\0\0\x60", 4); /* blue, and the bright set that has white */
    file.items[66] = 80;
    APPEND(&file, "\xFF\x1B\xD1\0");
    assert_pixels(&file, 0x0000AA, 0x55FFFF, 0xFF55FF, WHITE);

    file = pcx(2, 1);
    file.count = 130;
    file.items[68] = 2;
    assert_pixels(&file, 0x010101, BLACK);
}

/* Every pixel is entry 1, which is red in the first palette and blue in the second. */
static Bytes iff_by_rows(uint32_t height, const char *name, int skipped)
{
    Bytes file = iff_of("ILBM", 1, height, 1, 0);
    bytes_append(&file, name, 4);
    append_big_endian(&file, (uint32_t)skipped + 64, 4);
    int palettes = file.count + skipped;
    ARRAY_RESIZE(&file, palettes + 64);
    file.items[palettes + 2] = file.items[palettes + 32 + 3] = 0x0F;
    APPEND(&file, "BODY\0\0\0\x08\x80\0\x80\0\x80\0\x80\0");
    return file;
}

TEST(an_amiga_picture_may_have_a_palette_for_each_row_or_pair_of_rows)
{
    Bytes file = iff_by_rows(2, "CTBL", 0);
    assert_pixels(&file, RED, BLUE);
    file = iff_by_rows(2, "SHAM", 2);
    assert_pixels(&file, RED, BLUE);
    file = iff_by_rows(4, "SHAM", 2);
    assert_pixels(&file, RED, RED, BLUE, BLUE);
    file = iff_by_rows(2, "PCHG", 0);
    assert_refused(&file, "from row to row");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_format_is_read_with_its_colours_and_true_size),
        cmocka_unit_test(a_monochrome_degas_picture_is_black_and_white),
        cmocka_unit_test(a_huge_size_is_refused_before_decoding),
        cmocka_unit_test(what_is_no_picture_or_is_cut_short_is_refused),
        cmocka_unit_test(transparent_true_colour_is_laid_over_black),
        cmocka_unit_test(a_file_gives_its_true_pixels_or_if_cut_anywhere_is_refused),
        cmocka_unit_test(stencils_old_versions_and_small_images_show_as_they_were_painted),
        cmocka_unit_test(damage_is_refused_with_the_name_of_the_format),
        cmocka_unit_test(a_jpeg_stands_as_the_camera_was_held),
        cmocka_unit_test(a_jpeg_that_is_cut_or_has_too_many_codes_is_refused),
        cmocka_unit_test(a_clear_entry_is_black_too),
        cmocka_unit_test(bitmaps_in_runs_and_with_masks_are_read),
        cmocka_unit_test(the_modes_and_packings_of_deluxe_paint_are_read),
        cmocka_unit_test(a_pcx_without_a_palette_has_the_colours_of_its_display_card),
        cmocka_unit_test(an_amiga_picture_may_have_a_palette_for_each_row_or_pair_of_rows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
