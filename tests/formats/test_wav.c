#include "support/files.h"
#include "support/media.h"

#include "vrstudio/formats/wav.h"

TEST(a_stereo_file_at_another_rate_keeps_its_length_and_level)
{
    Folder folder = folder_new();
    const char *path = folder_path(&folder, "hum.wav");
    save_steady_wav(path, 48000, 2, 4800, 12000);
    Bytes samples;
    Error err;
    assert_ok(wav_load(path, &samples, &err), &err);
    assert_in_range(samples.count / 2, SOUND_RATE / 10 - 2, SOUND_RATE / 10);
    assert_in_range(samples.items[2000] | samples.items[2001] << 8, 11800, 12200);
    ARRAY_FREE(&samples);
    folder_remove(&folder);
}

static void assert_refused(const char *path, const char *cause)
{
    Bytes samples;
    Error err;
    assert_false(wav_load(path, &samples, &err));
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

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stereo_file_at_another_rate_keeps_its_length_and_level),
        cmocka_unit_test(what_is_no_sound_or_too_long_is_refused_with_the_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
