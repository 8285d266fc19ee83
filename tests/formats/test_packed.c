/* Sounds, tunes and pictures as a world file holds them. */
#include "support/loading.h"

#include <math.h>
#include <string.h>

/* A chord that dies away, with a little hiss. */
static Sound chord_of(int seconds)
{
    Sound sound = { .id = 1 };
    uint32_t noise = 1;
    for (int i = 0; i < seconds * SOUND_RATE; i++) {
        double time = (double)i / SOUND_RATE;
        noise = noise * 1664525 + 1013904223;
        int value = (int)(9000 * exp(-time / 2) * (sin(time * 1644) + sin(time * 2071) + sin(time * 2463))) +
                    (int)(noise >> 28);
        bytes_append(&sound.samples, (uint8_t[]){ (uint8_t)value, (uint8_t)((unsigned)value >> 8) }, 2);
    }
    return sound;
}

/* Frees the world, and returns its text, having checked that this reads back whole and is saved alike. */
static Text saved(World world)
{
    Text text = { 0 }, again = { 0 };
    world_write(&world, FORMAT_WORLD, &text);
    World back = world_from_text(text.items);
    assert_true(record_equal(&world_record, &world, &back));
    world_write(&back, FORMAT_WORLD, &again);
    assert_true(strcmp(text.items, again.items) == 0);
    ARRAY_FREE(&again);
    world_free(&back);
    world_free(&world);
    return text;
}

static Text saved_with(World world, Sound sound)
{
    ARRAY_PUSH(&world.sounds, sound);
    *world.id = '\0'; /* one that its contents do not imply would need version 2 */
    world_set_id(&world, world_fingerprint(&world));
    return saved(world);
}

TEST(eight_seconds_take_a_third_of_what_they_do_in_version_1_which_stays_as_it_was)
{
    Text old = saved_with(world_from_text("vrstudio: 1\nareas: [{id: 1}]\n"), chord_of(8));
    Text new = saved_with(world_new(), chord_of(8));
    assert_null(strstr(old.items, "zlib"));
    assert_in_range(new.count, 1, old.count / 3);
    ARRAY_FREE(&old);
    ARRAY_FREE(&new);
}

TEST(the_widest_steps_and_a_picture_come_back_whole)
{
    Sound sound = { .id = 1 };
    for (int i = 0; i < 5000; i++)
        put_hex(&sound.samples, i % 3 ? "FF7F" : "0080");
    World world = world_from_text("vrstudio: 2\nareas: [{id: 1}]\n"
                                  "pictures: [{id: 1, width: 100, height: 100, pixels: 01*5000 02*5000}]\n");
    Text text = saved_with(world, sound);
    assert_contains(text.items, "samples: |\n    zlib\n");
    assert_contains(text.items, "pixels: |\n    zlib\n");
    ARRAY_FREE(&text);
}

TEST(damage_is_refused_by_name)
{
    Text text = saved_with(world_new(), chord_of(1));
    char *digit = strstr(text.items, "zlib\n") + 30;
    *digit = *digit == 'A' ? 'B' : 'A';
    assert_unreadable(bytes_of_text(text.items), "What samples has after \"zlib\" is damaged or cut short");
    digit[0] = '\0';
    assert_unreadable(bytes_of_text(text.items), "damaged or cut short");
    ARRAY_FREE(&text);
}

TEST(more_than_the_limit_is_refused)
{
    Sound sound = { .id = 1 };
    ARRAY_RESIZE(&sound.samples, 2 * SOUND_RATE * (MOST_SOUND_SECONDS + 1));
    World world = world_new();
    ARRAY_PUSH(&world.sounds, sound);
    Text text = { 0 };
    world_write(&world, FORMAT_WORLD, &text);
    assert_unreadable(bytes_of_text(text.items), "samples can hold at most");
    ARRAY_FREE(&text);
    world_free(&world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(eight_seconds_take_a_third_of_what_they_do_in_version_1_which_stays_as_it_was),
        cmocka_unit_test(the_widest_steps_and_a_picture_come_back_whole),
        cmocka_unit_test(damage_is_refused_by_name),
        cmocka_unit_test(more_than_the_limit_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
