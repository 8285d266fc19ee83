#include "support/files.h"
#include "support/media.h"

#include "vrstudio/formats/picture_output.h"

#include <SDL_image.h>

enum { RED = 0xFF0000, GREEN = 0x00FF00, WHITE = 0xFFFFFF };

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

TEST(a_png_keeps_its_indices_and_a_failed_write_is_noticed)
{
    Folder folder = folder_new();
    const uint8_t pixels[] = { 200, 7, 255 };
    Rgb palette[PALETTE_SIZE] = { [200] = { 1, 2, 3 } };
    IndexedPicture picture = { 3, 1, pixels, palette };
    Error err;
    assert_ok(png_save(picture, folder_path(&folder, "a.png"), &err), &err);
    SDL_Surface *surface = IMG_Load(folder_path(&folder, "a.png"));
    require(surface && surface->format->palette);
    assert_memory_equal(surface->pixels, pixels, sizeof pixels);
    assert_int_equal(surface->format->palette->colors[200].b, 3);
    SDL_FreeSurface(surface);
    assert_false(png_save(picture, folder_path(&folder, "missing/a.png"), &err));
    folder_remove(&folder);
}

TEST(a_gif_joins_still_frames_keeps_time_and_follows_the_palette)
{
    const uint8_t pixels[][2] = { { 0, 1 }, { 1, 1 } };
    const Rgb palettes[][PALETTE_SIZE] = { { { 255, 0, 0 }, { 0, 255, 0 } }, { { 0 }, { 255, 255, 255 } } };
    const struct {
        int pixels, palette, ticks;
    } frames[] = { { 0, 0, 2 }, { 0, 0, 50 }, { 1, 0, 4 }, { 1, 1, 2 }, { 1, 0, 1 } };
    const uint32_t shown[][2] = { { RED, 1040 }, { GREEN, 80 }, { WHITE, 40 }, { GREEN, 20 } };

    Folder folder = folder_new();
    Gif *film = gif_new();
    for (int i = 0; i < COUNT_OF(frames); i++)
        gif_add(film, (IndexedPicture){ 2, 1, pixels[frames[i].pixels], palettes[frames[i].palette] },
                frames[i].ticks);
    Error err;
    assert_ok(gif_save(film, folder_path(&folder, "a.gif"), &err), &err);
    gif_free(film);

    IMG_Animation *read = IMG_LoadAnimation(folder_path(&folder, "a.gif"));
    require(read && read->count == COUNT_OF(shown));
    for (int i = 0; i < read->count; i++) {
        assert_int_equal(*(uint32_t *)read->frames[i]->pixels & WHITE, shown[i][0]);
        assert_int_equal(read->delays[i], shown[i][1]);
    }
    IMG_FreeAnimation(read);
    folder_remove(&folder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_format_is_read_with_its_colours_and_true_size),
        cmocka_unit_test(a_monochrome_degas_picture_is_black_and_white),
        cmocka_unit_test(a_huge_size_is_refused_before_decoding),
        cmocka_unit_test(what_is_no_picture_or_is_cut_short_is_refused),
        cmocka_unit_test(transparent_true_colour_is_laid_over_black),
        cmocka_unit_test(a_png_keeps_its_indices_and_a_failed_write_is_noticed),
        cmocka_unit_test(a_gif_joins_still_frames_keeps_time_and_follows_the_palette),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
