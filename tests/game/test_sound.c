#include "support/testing.h"

#include "vrstudio/game/sound.h"

static void add_steady_sound(World *world, int32_t slot, int16_t level, int length)
{
    Sound sound = { .id = slot };
    for (int i = 0; i < length; i++)
        bytes_append(&sound.samples, (uint8_t[]){ (uint8_t)level, (uint8_t)((uint16_t)level >> 8) }, 2);
    ARRAY_PUSH(&world->sounds, sound);
}

static int16_t next_level(Mixer *mixer)
{
    int16_t level;
    mixer_fill(mixer, &level, 1);
    return level;
}

/* Plays a slot to its end, which must be quiet, and returns its loudest level. */
static int32_t peak_of(const World *world, int32_t slot)
{
    Mixer mixer = { 0 };
    mixer_start(&mixer, world, slot);
    int32_t peak = 0, level = 0;
    while (mixer.voices.count > 0) {
        level = next_level(&mixer);
        peak = max32(peak, abs(level));
    }
    assert_in_range(abs(level), 0, 20);
    mixer_stop(&mixer);
    return peak;
}

TEST(every_named_effect_can_be_heard_and_is_unlike_the_others)
{
    World world = world_new();
    uint64_t hashes[SOUND_SLOTS] = { 0 };
    for (int slot = 0; slot < SOUND_SLOTS; slot++) {
        if (!sound_standard_name(&world, slot))
            continue;
        assert_in_range(peak_of(&world, slot), 3000, INT16_MAX / 3);
        Bytes samples = sound_samples(&world, slot);
        hashes[slot] = bytes_hash(samples.items, (size_t)samples.count);
        for (int earlier = 0; earlier < slot; earlier++)
            assert_int_not_equal(hashes[earlier], hashes[slot]);
        ARRAY_FREE(&samples);
    }
    for (int slot = 2; slot <= 7; slot++)
        assert_non_null(sound_standard_name(&world, slot));
    world_free(&world);
}

TEST(slots_of_unknown_1991_effects_and_numbers_that_are_no_slot_are_silent)
{
    World world = world_new();
    for (int slot = 8; slot <= 20; slot++)
        assert_int_equal(peak_of(&world, slot), 0);
    assert_int_equal(peak_of(&world, -1), 0);
    assert_int_equal(peak_of(&world, SOUND_SLOTS), 0);
    world_free(&world);
}

TEST(a_worlds_sounds_replace_ours_and_add_up_without_wrapping)
{
    World world = world_new();
    add_steady_sound(&world, 2, -20000, 3);
    add_steady_sound(&world, 9, -15000, 1);
    Mixer mixer = { 0 };
    mixer_start(&mixer, &world, 2);
    assert_int_equal(next_level(&mixer), -20000);
    mixer_start(&mixer, &world, 9);
    world_free(&world);
    assert_int_equal(next_level(&mixer), INT16_MIN);
    assert_int_equal(next_level(&mixer), -20000);
    assert_int_equal(next_level(&mixer), 0);
    mixer_stop(&mixer);
}

TEST(a_slot_restarts_and_the_oldest_voice_gives_way)
{
    World world = world_new();
    Mixer mixer = { 0 };
    for (int slot = 0; slot <= MIXER_VOICES; slot++) {
        add_steady_sound(&world, slot, (int16_t)(1 << slot), 10);
        mixer_start(&mixer, &world, slot);
        mixer_start(&mixer, &world, slot);
    }
    assert_int_equal(next_level(&mixer), (2 << MIXER_VOICES) - 2);
    mixer_stop(&mixer);
    world_free(&world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_named_effect_can_be_heard_and_is_unlike_the_others),
        cmocka_unit_test(slots_of_unknown_1991_effects_and_numbers_that_are_no_slot_are_silent),
        cmocka_unit_test(a_worlds_sounds_replace_ours_and_add_up_without_wrapping),
        cmocka_unit_test(a_slot_restarts_and_the_oldest_voice_gives_way),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
