/* Naming a world inside a zip on the command line. */
#include "support/program.h"

#define WORLDS PROJECT_DIR "/tests/formats/worlds.zip"

TEST(several_worlds_are_listed_as_they_are_to_be_named)
{
    Folder folder = folder_new();
    const char *zip = WORLDS, *one = WORLDS "/cpc/example.kit8";
    Outcome outcome = VRSTUDIO(&folder, "convert", zip, "w.vrw");
    assert_int_equal(outcome.status, 1);
    assert_string_equal(outcome.err, WORLDS ": There are 2 worlds in it; name one of these:\n  " WORLDS
                                            "/cpc/example.kit8\n  " WORLDS "/yard.wld\n");
    assert_int_equal(VRSTUDIO(&folder, "convert", one, "w.vrw").status, 0);
    assert_contains(folder_read(&folder, "w.vrw"), "edition: cpc");
    folder_remove(&folder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(several_worlds_are_listed_as_they_are_to_be_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
