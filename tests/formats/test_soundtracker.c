/* Modules of 15 samples, which are played as ones of 31. */
#include "../../src/formats/sounds/soundtracker.h"
#include "support/loading.h"

#include "vrstudio/formats/music.h"

enum { NOTES = 1084, SAMPLES = NOTES + 1024 };

/* One pattern with a note of sample 1, which has the levels 1 to 8; sample 2 has 9 and 10. */
static Bytes old_module(const char *changes)
{
    Bytes file = { 0 };
    put_hex(&file, "42: 0004 0040 0000 0001 72: 0001 0040 0000 0001 470: 01 78 600: 01AC 1000 1624: "
                   "0102030405060708 090A");
    put_hex(&file, changes);
    return file;
}

static void assert_becomes(const char *changes, int offset, const char *hex)
{
    Bytes file = old_module(changes), wanted = { 0 };
    Error err;
    assert_ok(tune_check(&file, &err), &err);
    Bytes module = soundtracker_convert((Slice){ file.items, (size_t)file.count });
    put_hex(&wanted, hex);
    require(module.count >= offset + wanted.count);
    assert_memory_equal(module.items + offset, wanted.items, (size_t)wanted.count);
    ARRAY_FREE(&file);
    ARRAY_FREE(&wanted);
    ARRAY_FREE(&module);
}

TEST(the_two_first_effects_get_their_later_numbers_unless_later_ones_are_used)
{
    assert_becomes("604: 0000 0137 0000 0203 0000 0250", NOTES + 4, "0000 0037 0000 0103 0000 0205");
    assert_becomes("604: 0000 0137 0000 0C20", NOTES + 4, "0000 0137 0000 0C20");
    assert_becomes("604: 0000 0103 0000 0037", NOTES + 4, "0000 0103 0000 0037");
    assert_becomes("604: 0000 0103 0000 0211", NOTES + 4, "0000 0103 0000 0211");
}

TEST(the_timer_becomes_a_tempo)
{
    assert_becomes("471: B8 602: 1C20", NOTES, "01AC 1C20 0000 0FFF");
    assert_becomes("471: 8C", NOTES, "01AC 1F91");
    assert_becomes("471: 00", NOTES, "01AC 1000");
}

TEST(a_looped_sample_starts_at_its_loop_and_one_that_is_cut_ends_in_silence)
{
    assert_becomes("46: 0002 0003", 42, "0003 0040 0000 0003");
    assert_becomes("46: 0002 0003", SAMPLES, "030405060708 090A");
    assert_becomes("46: 0100 0003", SAMPLES, "0102030405060708 090A");
    assert_becomes("72: 0002 102: 0001", SAMPLES + 8, "090A 0000 0000");
}

TEST(what_only_has_the_size_of_one_is_not_taken_for_one)
{
    static const char *const changes[] = { "470: 00", "470: 81",   "473: 01",   "473: 40 70000: 00",
                                           "45: 41",  "604: 0070", "604: 1100", "602: 00",
                                           "602: 30", "600: 0000" };
    for (int i = 0; i < COUNT_OF(changes); i++) {
        Bytes file = old_module(changes[i]);
        assert_null(tune_format(&file));
        ARRAY_FREE(&file);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_two_first_effects_get_their_later_numbers_unless_later_ones_are_used),
        cmocka_unit_test(the_timer_becomes_a_tempo),
        cmocka_unit_test(a_looped_sample_starts_at_its_loop_and_one_that_is_cut_ends_in_silence),
        cmocka_unit_test(what_only_has_the_size_of_one_is_not_taken_for_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
