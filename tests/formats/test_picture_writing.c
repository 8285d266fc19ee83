/* The PNG and GIF files that we write. */
#include "support/files.h"

#include "vrstudio/formats/picture.h"
#include "vrstudio/formats/picture_output.h"

#include <SDL_image.h> /* another reader, to judge what we write */

enum { RED = 0xFF0000, GREEN = 0x00FF00, WHITE = 0xFFFFFF };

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

enum { FILM_WIDTH = 150, FILM_HEIGHT = 90, FILM_PIXELS = FILM_WIDTH * FILM_HEIGHT, FILM_FRAMES = 12 };

/* Noise fills the table of codes several times over. */
TEST(a_gif_of_changing_parts_shows_every_frame_as_it_was_given)
{
    static uint8_t frames[FILM_FRAMES][FILM_PIXELS];
    Rgb palette[PALETTE_SIZE];
    for (int entry = 0; entry < PALETTE_SIZE; entry++)
        palette[entry] = (Rgb){ 0, 0, (uint8_t)entry };
    Random random = { 7 };
    Gif *film = gif_new();
    for (int frame = 0; frame < FILM_FRAMES; frame++) {
        int first = frame ? random_between(&random, 0, FILM_PIXELS - 1) : 0;
        for (int i = 0; i < FILM_PIXELS; i++)
            frames[frame][i] = (uint8_t)((frame ? frames[frame - 1][i] : 0) +
                                         (i >= first && i <= first + (FILM_PIXELS >> frame)
                                              ? random_between(&random, 1, 1 + (254 >> frame))
                                              : 0));
        gif_add(film, (IndexedPicture){ FILM_WIDTH, FILM_HEIGHT, frames[frame], palette }, 1);
    }
    Folder folder = folder_new();
    const char *path = folder_path(&folder, "a.gif");
    require(gif_save(film, path, NULL));
    gif_free(film);

    IMG_Animation *read = IMG_LoadAnimation(path);
    Picture ours;
    require(read && read->count == FILM_FRAMES && picture_load(path, &ours, NULL));
    for (int i = 0; i < FILM_PIXELS; i++) {
        assert_int_equal(ours.pixels[i].blue, frames[0][i]);
        for (int frame = 0; frame < FILM_FRAMES; frame++)
            assert_int_equal(((uint32_t *)read->frames[frame]->pixels)[i] & WHITE, frames[frame][i]);
    }
    picture_free(&ours);
    IMG_FreeAnimation(read);
    folder_remove(&folder);
}

TEST(a_still_longer_than_one_delay_keeps_its_time)
{
    Folder folder = folder_new();
    Gif *film = gif_new();
    gif_add(film, (IndexedPicture){ 1, 1, (uint8_t[]){ 0 }, (Rgb[PALETTE_SIZE]){ { 0 } } }, 40000);
    require(gif_save(film, folder_path(&folder, "a.gif"), NULL));
    gif_free(film);
    IMG_Animation *read = IMG_LoadAnimation(folder_path(&folder, "a.gif"));
    require(read && read->count == 2);
    assert_int_equal(read->delays[0] + read->delays[1], 800000);
    IMG_FreeAnimation(read);
    folder_remove(&folder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_png_keeps_its_indices_and_a_failed_write_is_noticed),
        cmocka_unit_test(a_gif_joins_still_frames_keeps_time_and_follows_the_palette),
        cmocka_unit_test(a_gif_of_changing_parts_shows_every_frame_as_it_was_given),
        cmocka_unit_test(a_still_longer_than_one_delay_keeps_its_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
