#include "support/files.h"
#include "support/media.h"

#include "vrstudio/formats/sound_file.h"

#include <math.h>

TEST(a_stereo_file_at_another_rate_keeps_its_length_and_level)
{
    Folder folder = folder_new();
    const char *path = folder_path(&folder, "hum.wav");
    save_steady_wav(path, 48000, 2, 4800, 12000);
    Bytes samples;
    Error err;
    assert_ok(sound_load(path, &samples, &err), &err);
    assert_in_range(samples.count / 2, SOUND_RATE / 10 - 2, SOUND_RATE / 10);
    assert_in_range(samples.items[2000] | samples.items[2001] << 8, 11800, 12200);
    ARRAY_FREE(&samples);
    folder_remove(&folder);
}

static void assert_refused(const char *path, const char *cause)
{
    Bytes samples;
    Error err;
    assert_false(sound_load(path, &samples, &err));
    assert_contains(err.message, cause);
}

TEST(what_is_no_sound_or_too_long_is_refused_with_the_cause)
{
    Folder folder = folder_new();
    assert_refused(folder_write(&folder, "text.wav", "This is no sound at all"), "as a WAV file");
    assert_refused(folder_write(&folder, "empty.wav", ""), "empty");
    const char *path = folder_path(&folder, "odd.wav");
    save_steady_wav(path, 1000, 1, 1000 * MOST_SOUND_SECONDS + 1, 5);
    assert_refused(path, "60 seconds");
    save_steady_wav(path, 1, 1, 10, 5);
    assert_refused(path, "samples a second");
    save_steady_wav(path, 8000, 1, 0, 5);
    assert_refused(path, "no sound");
    folder_remove(&folder);
}

static const double turn = 6.283185307179586;

/* Returns the amplitude of one tone in a sound, heard through a window that hides its ends. */
static double amplitude_of(const Bytes *samples, double tone)
{
    int count = samples->count / 2;
    double real = 0, imaginary = 0;
    for (int i = 0; i < count; i++) {
        double level =
            (int16_t)(samples->items[2 * i] | samples->items[2 * i + 1] << 8) * (1 - cos(turn * i / count));
        real += level * cos(turn * tone * i / SOUND_RATE);
        imaginary += level * sin(turn * tone * i / SOUND_RATE);
    }
    return 2 * hypot(real, imaginary) / count;
}

/* Loads a tenth of a second of a tone whose amplitude is 30000, and listens for another. */
static int heard(int rate, double tone, double sought)
{
    Bytes file = wav_header(rate, 1, rate / 10), samples;
    for (int i = 0; i < rate / 10; i++)
        append_little_endian(&file, (uint32_t)lround(30000 * sin(turn * tone * i / rate)), 2);
    require(sound_decode(file.items, (size_t)file.count, &samples, NULL));
    double amplitude = amplitude_of(&samples, sought);
    ARRAY_FREE(&samples);
    ARRAY_FREE(&file);
    return (int)lround(amplitude);
}

TEST(tones_that_fit_keep_their_level_and_no_false_ones_appear)
{
    enum { SEVENTY_DECIBELS_DOWN = 9 };
    const int rates[] = { 32000, 44100, 48000, 96000 };
    for (int i = 0; i < COUNT_OF(rates); i++) {
        assert_in_range(heard(rates[i], 440, 440), 29970, 30030);
        assert_in_range(heard(rates[i], 9000, 9000), 29900, 30100);
        assert_in_range(heard(rates[i], 11200, SOUND_RATE - 11200), 0, SEVENTY_DECIBELS_DOWN);
        assert_in_range(heard(rates[i], 15000, SOUND_RATE - 15000), 0, SEVENTY_DECIBELS_DOWN);
    }
    assert_in_range(heard(8000, 3000, 3000), 29900, 30100);
    assert_in_range(heard(8000, 3000, 5000), 0, SEVENTY_DECIBELS_DOWN);
    assert_in_range(heard(SOUND_RATE, 10800, 10800), 29970, 30030);
}

static Bytes fixture(const char *name)
{
    char *path = path_join(PROJECT_DIR "/tests/formats/sounds", name);
    Bytes file;
    require(file_read(path, 1 << 20, &file, NULL));
    free(path);
    return file;
}

/* SoX wrote these: 400 samples at 8000 a second and half of full scale, 400 Hz left and 1000 Hz right. */
TEST(every_encoding_gives_the_same_sound)
{
    const char *names[] = { "8-bits.wav", "24-bits.wav", "32-bits.wav",  "float.wav",    "double.wav",
                            "a-law.wav",  "mu-law.wav",  "ms-adpcm.wav", "ima-adpcm.wav" };
    for (int i = 0; i < COUNT_OF(names); i++) {
        Bytes file = fixture(names[i]), samples;
        require(sound_decode(file.items, (size_t)file.count, &samples, NULL));
        assert_int_equal(samples.count / 2, 400 * SOUND_RATE / 8000);
        assert_in_range(amplitude_of(&samples, 400), 8000, 8400);
        assert_in_range(amplitude_of(&samples, 1000), 8000, 8400);
        assert_in_range(amplitude_of(&samples, 1200), 0, 150);
        ARRAY_FREE(&samples);

        require(sound_decode(file.items, (size_t)file.count * 3 / 5, &samples, NULL));
        assert_in_range(samples.count / 2, 400, 800);
        ARRAY_FREE(&samples);
        ARRAY_FREE(&file);
    }
}

static void assert_refused_with(const char *name, int at, uint8_t byte, const char *cause)
{
    Bytes file = fixture(name), samples;
    file.items[at] = byte;
    Error err;
    assert_false(sound_decode(file.items, (size_t)file.count, &samples, &err));
    assert_contains(err.message, cause);
    ARRAY_FREE(&file);
}

TEST(an_unknown_encoding_or_a_damaged_header_is_refused)
{
    assert_refused_with("8-bits.wav", 20, 85, "encoding 85");
    assert_refused_with("8-bits.wav", 22, 0, "damaged");
    assert_refused_with("8-bits.wav", 12, 'x', "damaged");
    assert_refused_with("ima-adpcm.wav", 22, 255, "damaged");
    assert_refused_with("ms-adpcm.wav", 90, 7, "damaged");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stereo_file_at_another_rate_keeps_its_length_and_level),
        cmocka_unit_test(what_is_no_sound_or_too_long_is_refused_with_the_cause),
        cmocka_unit_test(tones_that_fit_keep_their_level_and_no_false_ones_appear),
        cmocka_unit_test(every_encoding_gives_the_same_sound),
        cmocka_unit_test(an_unknown_encoding_or_a_damaged_header_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
