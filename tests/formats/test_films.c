/* Animated GIFs, put together byte by byte. */
#include "support/files.h"
#include "support/media.h"

#include "vrstudio/formats/bitmap_fit.h"

#include <string.h>

enum { LEFT_ALONE = 1, CLEARED, UNDONE };

/* The letters that stand for the four entries, the last of which every image says is clear. */
static const char letters[] = "RGB.";

#define APPEND(file, text) bytes_append(file, text, sizeof(text) - 1)
#define REPEAT "!\xFF\x0BNETSCAPE2.0\3\1\0\0\0"

static Bytes gif_screen(uint32_t width, uint32_t height)
{
    Bytes file = { 0 };
    APPEND(&file, "GIF89a");
    append_little_endian(&file, height << 16 | width, 4);
    APPEND(&file, "\x81\0\0\xFF\0\0\0\xFF\0\0\0\xFF\xFF\xFF\xFF");
    return file;
}

/* Adds an image in the top row. `palette` is its own four colours, or NULL. Each code is a byte. */
static void add_image(Bytes *file, uint32_t left, const char *pixels, uint32_t time, uint32_t fate,
                      const char *palette)
{
    uint32_t width = (uint32_t)strlen(pixels);
    APPEND(file, "!\xF9\4");
    append_little_endian(file, 3 << 24 | time << 8 | fate << 2 | 1, 4);
    APPEND(file, "\0,");
    append_little_endian(file, left, 4);
    append_little_endian(file, 1 << 16 | width, 4);
    ARRAY_PUSH(file, palette ? 0x81 : 0);
    if (palette)
        bytes_append(file, palette, sizeof(Rgb[4]));
    bytes_append(file, (uint8_t[]){ 7, (uint8_t)(width + 2), 0x80 }, 3);
    for (; *pixels; pixels++)
        ARRAY_PUSH(file, (uint8_t)(strchr(letters, *pixels) - letters));
    APPEND(file, "\x81\0");
}

static Bytes gif_of_dots(uint32_t width, uint32_t height, int frames)
{
    Bytes file = gif_screen(width, height);
    for (int i = 0; i < frames; i++)
        add_image(&file, 0, i % 2 ? "G" : "R", 4, LEFT_ALONE, NULL);
    return file;
}

/* These two free the file. */
static Film decoded(Bytes file)
{
    Film film;
    Error err;
    assert_ok(film_decode(file.items, (size_t)file.count, &film, &err), &err);
    ARRAY_FREE(&file);
    return film;
}

static void assert_refused(Bytes file, const char *cause)
{
    Film film;
    Error err;
    assert_false(film_decode(file.items, (size_t)file.count, &film, &err));
    assert_contains(err.message, cause);
    assert_null(film.frames.pixels);
    ARRAY_FREE(&file);
}

static void assert_shows(const Film *film, const char *pixels)
{
    const Picture *frames = &film->frames;
    Text shown = { 0 };
    for (int i = 0; i < frames->width * frames->height; i++) {
        Rgb color = frames->pixels[i];
        int entry = frames->clarity && frames->clarity[i] ? 3 : color.red ? 0 : color.green ? 1 : 2;
        text_print(&shown, "%s%c", i && i % frames->width == 0 ? " " : "", letters[entry]);
    }
    assert_string_equal(shown.items, pixels);
    ARRAY_FREE(&shown);
}

TEST(each_image_is_laid_on_what_the_one_before_has_left)
{
    Bytes file = gif_screen(4, 1);
    add_image(&file, 0, "RRR", 2, LEFT_ALONE, NULL);
    add_image(&file, 1, "G.G", 2, UNDONE, NULL);
    add_image(&file, 0, "B.", 2, CLEARED, NULL);
    add_image(&file, 3, "R", 2, 0, "\0\0\xFF\0\0\0\0\0\0\0\0\0");
    add_image(&file, 0, "R", 2, 0, NULL);
    APPEND(&file, ";what follows the end");
    Film film = decoded(file);
    assert_shows(&film, "RRR. RGRG BRR. ..RB R.RB");
    film_free(&film);
}

TEST(frames_have_their_own_times_and_repeat_as_in_a_browser)
{
    static const uint32_t given[] = { 2, 150, 0, 1, 65535 };
    static const int32_t wanted[] = { 2, 150, 10, 10, MOST_FRAME_TIME };
    for (int repeats = 0; repeats < 2; repeats++) {
        Bytes file = gif_screen(1, 1);
        if (repeats)
            APPEND(&file, REPEAT "\0\0");
        for (int i = 0; i < COUNT_OF(given); i++)
            add_image(&file, 0, "R", given[i], 0, NULL);
        Film film = decoded(file);
        Bitmap bitmap = bitmap_of_film(&(World){ 0 }, NULL, NULL, &film);
        require(bitmap.times.count == COUNT_OF(wanted));
        assert_memory_equal(bitmap.times.items, wanted, sizeof wanted);
        assert_int_equal(bitmap.once, !repeats);
        record_free(&bitmap_record, &bitmap);
        film_free(&film);
    }
}

TEST(one_frame_is_a_still_picture)
{
    Film film = decoded(gif_of_dots(2, 1, 1));
    Bitmap bitmap = bitmap_of_film(&(World){ 0 }, NULL, NULL, &film);
    assert_true(bitmap.times.count == 0 && !bitmap.once && bitmap.pixels.count == 2);
    record_free(&bitmap_record, &bitmap);
    film_free(&film);
}

TEST(frames_are_shrunk_until_a_world_can_hold_them_all)
{
    Rect size = bitmap_size_for(&(Picture){ .width = 640, .height = 480 }, 100);
    assert_true(size.width == 473 && size.height == 354);
    Film film = decoded(gif_of_dots(2048, 8, MOST_BITMAP_FRAMES));
    assert_true(film.frames.width == 1024 && film.frame_height == 4 &&
                film.times.count == MOST_BITMAP_FRAMES);
    film_free(&film);
}

TEST(too_much_is_refused_by_name_and_a_cut_frame_is_not_passed_over)
{
    assert_refused(gif_of_dots(1, 1, MOST_BITMAP_FRAMES + 1), "more than the 256 frames");
    assert_refused(gif_of_dots(2048, 2048, 65), "65 frames of 2048x2048 pixels");
    assert_refused(gif_of_dots(9000, 1, 2), "9000x1");
    assert_refused(gif_of_dots(1, 1, 0), "damaged or cut short");
    enum { IMAGE_BYTES = 24 };
    for (int lost = 2; lost < IMAGE_BYTES; lost++) {
        Bytes file = gif_of_dots(1, 1, 3);
        file.count -= lost;
        assert_refused(file, "The GIF picture cannot be read: it is damaged or cut short");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_image_is_laid_on_what_the_one_before_has_left),
        cmocka_unit_test(frames_have_their_own_times_and_repeat_as_in_a_browser),
        cmocka_unit_test(one_frame_is_a_still_picture),
        cmocka_unit_test(frames_are_shrunk_until_a_world_can_hold_them_all),
        cmocka_unit_test(too_much_is_refused_by_name_and_a_cut_frame_is_not_passed_over),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
