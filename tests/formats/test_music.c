#include "support/tunes.h"

#include "vrstudio/formats/file.h"
#include "vrstudio/formats/music.h"
#include "vrstudio/formats/sound_file.h"

#include <string.h>
#include <unistd.h>

enum { HEARD_MOMENTS = 3 * MUSIC_RATE, LOUD = 1000, QUIET = 100 };

static const char *const module_names[] = { "a.mod", "a.s3m", "a.xm", "a.it", "a.stk" };

/* In uneven pieces, as a device may ask. The caller frees the result. */
static Stereo *listen_to(const char *path)
{
    Bytes file;
    Error err;
    assert_ok(tune_load(path, &file, &err), &err);
    Playback *playback = playback_new(&file, &err);
    assert_ok(playback, &err);
    ARRAY_FREE(&file);
    Stereo *heard = memory_new(HEARD_MOMENTS * sizeof *heard);
    for (int at = 0, piece = 1; at < HEARD_MOMENTS; at += piece++)
        playback_fill(playback, heard + at, min32(piece, HEARD_MOMENTS - at));
    playback_free(playback);
    return heard;
}

static int moment_at(int milliseconds)
{
    return milliseconds * MUSIC_RATE / 1000;
}

/* Of a tenth of a second. */
static Stereo peak_from(const Stereo *heard, int milliseconds)
{
    Stereo peak = { 0 };
    for (int i = moment_at(milliseconds); i < moment_at(milliseconds + 100); i++)
        peak =
            (Stereo){ (int16_t)max32(peak.left, heard[i].left), (int16_t)max32(peak.right, heard[i].right) };
    return peak;
}

/* Of a fifth of a second. */
static int pitch_from(const Stereo *heard, int milliseconds)
{
    int rises = 0;
    for (int i = moment_at(milliseconds); i < moment_at(milliseconds + 200); i++)
        rises += heard[i].left < 0 && heard[i + 1].left >= 0;
    return 5 * rises;
}

static void assert_loops_in_tune(const Stereo *heard)
{
    for (int start = 0; start <= 2 * TUNE_MILLISECONDS; start += TUNE_MILLISECONDS) {
        assert_in_range(peak_from(heard, start).left, LOUD, INT16_MAX);
        assert_in_range(pitch_from(heard, start + 20), TUNE_HZ - 7, TUNE_HZ + 7);
        assert_in_range(peak_from(heard, start + 300).left, 0, QUIET);
        assert_in_range(peak_from(heard, start ? start - 130 : 500).left, 0, QUIET);
    }
}

TEST(every_kind_of_module_plays_in_tune_in_both_ears_and_loops)
{
    Folder folder = folder_new();
    for (int i = 0; i < COUNT_OF(module_names); i++) {
        Stereo *heard = listen_to(save_module(&folder, module_names[i]));
        assert_loops_in_tune(heard);
        assert_in_range(peak_from(heard, 0).right, LOUD, INT16_MAX);
        free(heard);
    }
    folder_remove(&folder);
}

TEST(ogg_of_any_rate_plays_in_tune_and_loops_and_keeps_its_two_channels_apart)
{
    static const struct {
        int rate, channels;
    } kinds[] = { { 44100, 2 }, { 48000, 2 }, { 11025, 1 }, { 32000, 6 } };
    Folder folder = folder_new();
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        Stereo *heard =
            listen_to(save_ogg(&folder, "a.ogg", kinds[i].rate, kinds[i].channels, TUNE_MILLISECONDS));
        assert_loops_in_tune(heard);
        Stereo peak = peak_from(heard, 50);
        assert_true(kinds[i].channels == 2 ? peak.right < LOUD : peak.right == peak.left);
        free(heard);
    }
    folder_remove(&folder);
}

static void assert_refused(const char *path, const char *cause)
{
    Bytes file;
    Error err;
    assert_false(tune_load(path, &file, &err));
    assert_contains(err.message, cause);
    assert_null(file.items);
}

static const char *cut_to(const char *path, off_t size)
{
    assert_int_equal(truncate(path, size), 0);
    return path;
}

TEST(what_cannot_be_played_is_refused_with_the_cause)
{
    Folder folder = folder_new();
    assert_refused(folder_write(&folder, "empty.xm", ""), "empty");
    assert_refused(folder_write(&folder, "song.ogg", "ID3 is how an MP3 begins"), "not a tracker module");
    assert_refused(folder_write(&folder, "opus.ogg", "OggS........................OpusHead"), "holds Opus");
    assert_refused(cut_to(save_module(&folder, "a.xm"), 100), "damaged or cut short");
    assert_refused(cut_to(save_ogg(&folder, "a.ogg", 8000, 1, 500), 100), "damaged or cut short");
    assert_refused(save_ogg(&folder, "a.ogg", 8000, 1, 0), "no sound");
    assert_refused(cut_to(save_module(&folder, "a.it"), MOST_TUNE_BYTES + 1), "16 MB");
    folder_remove(&folder);
}

TEST(a_damaged_file_is_refused_with_a_message_or_else_plays)
{
    Folder folder = folder_new();
    Random random = { 7 };
    int refused = 0, played = 0;
    for (int i = 0; i <= COUNT_OF(module_names); i++) {
        Bytes whole = bytes_of_file(i ? save_module(&folder, module_names[i - 1])
                                      : save_ogg(&folder, "a.ogg", 8000, 1, TUNE_MILLISECONDS));
        for (int trial = 0; trial < 40; trial++) {
            Bytes file = { 0 };
            bytes_append(&file, whole.items, (size_t)random_between(&random, 1, whole.count));
            file.items[random_between(&random, 0, file.count - 1)] ^=
                (uint8_t)random_between(&random, 1, 255);
            Error err = { 0 };
            Playback *playback = playback_new(&file, &err);
            Stereo heard[4096];
            if (playback)
                playback_fill(playback, heard, COUNT_OF(heard));
            played += playback != NULL;
            refused += !playback && *err.message;
            playback_free(playback);
            ARRAY_FREE(&file);
        }
        ARRAY_FREE(&whole);
    }
    assert_true(played > 0 && refused > 0);
    assert_int_equal(played + refused, 240);
    folder_remove(&folder);
}

TEST(an_effect_loads_from_ogg_up_to_a_minute)
{
    Folder folder = folder_new();
    Bytes samples;
    Error err;
    assert_ok(sound_load(save_ogg(&folder, "a.ogg", 48000, 2, 500), &samples, &err), &err);
    assert_int_equal(samples.count / 2, SOUND_RATE / 2);
    int32_t peak = 0;
    for (int i = 0; i < samples.count; i += 2)
        peak = max32(peak, (int16_t)(samples.items[i] | samples.items[i + 1] << 8));
    assert_in_range(peak, 7500, 9000); /* half of one channel's */
    ARRAY_FREE(&samples);
    assert_false(sound_load(save_ogg(&folder, "a.ogg", 8000, 1, 60100), &samples, &err));
    assert_contains(err.message, "60 seconds");
    folder_remove(&folder);
}

static int version_after_saving(World *world, const char *path)
{
    Error err;
    assert_ok(world_save(path, world, FORMAT_WORLD, NULL, &err), &err);
    World again = world_from_file(path);
    string_fit(again.id, sizeof again.id, world->id);
    assert_true(record_equal(&world_record, world, &again));
    world_free(&again);
    return record_version(&world_record, world);
}

TEST(a_tune_is_saved_as_it_came_and_what_is_new_needs_version_2)
{
    Folder folder = folder_new();
    const char *path = folder_path(&folder, "a.vrw");
    World world = world_from_text("vrstudio: 1\nfootstep: 31\nareas: [{id: 1}]\nsounds: [{id: 31}]\n");
    *world.id = '\0';
    assert_int_equal(version_after_saving(&world, path), 1);
    int32_t *const numbers[] = { &world.footstep, &world.sounds.items->id, &world.areas.items->music };
    for (int i = 0; i < COUNT_OF(numbers); i++) {
        int32_t before = *numbers[i];
        *numbers[i] = 255;
        assert_int_equal(version_after_saving(&world, path), 2);
        *numbers[i] = before;
    }
    add_tune(&world, 3, "Theme", save_module(&folder, "a.it"));
    assert_int_equal(version_after_saving(&world, path), 2);
    world_free(&world);
    folder_remove(&folder);
}

TEST(a_world_with_the_largest_tune_opens_again)
{
    Folder folder = folder_new();
    World world = world_from_text("vrstudio: 2\nareas: [{id: 1}]\n");
    add_tune(&world, 1, "", NULL);
    Bytes *file = &world.tunes.items->file;
    ARRAY_RESIZE(file, MOST_TUNE_BYTES);
    for (int i = 0; i < file->count; i++)
        file->items[i] = (uint8_t)i;
    assert_int_equal(version_after_saving(&world, folder_path(&folder, "a.vrw")), 2);
    world_free(&world);
    folder_remove(&folder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_of_module_plays_in_tune_in_both_ears_and_loops),
        cmocka_unit_test(ogg_of_any_rate_plays_in_tune_and_loops_and_keeps_its_two_channels_apart),
        cmocka_unit_test(what_cannot_be_played_is_refused_with_the_cause),
        cmocka_unit_test(a_damaged_file_is_refused_with_a_message_or_else_plays),
        cmocka_unit_test(an_effect_loads_from_ogg_up_to_a_minute),
        cmocka_unit_test(a_tune_is_saved_as_it_came_and_what_is_new_needs_version_2),
        cmocka_unit_test(a_world_with_the_largest_tune_opens_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
