/* `convert` to the files of 1991, and the sample game that the build saves so. */
#include "support/game_driver.h"
#include "support/program.h"

#include <string.h>

#define VAULT PROJECT_DIR "/assets/worlds/vault"
#define YARD ONE_AREA OBJECTS CUBOID(1, "0,0,0", "8192,0,8192", "")

static bool has_file(Folder *folder, const char *name)
{
    return file_exists(folder_path(folder, name));
}

TEST(the_sample_has_no_problem_and_is_won_alike_as_it_is_and_as_the_build_saved_it)
{
    Folder folder = folder_new();
    Outcome check = VRSTUDIO(&folder, "check", VAULT ".vrw");
    assert_int_equal(check.status, 0);
    assert_string_equal(check.err, "");
    Outcome ours = VRSTUDIO(&folder, "run", VAULT ".vrw", "--input", VAULT ".input", "--trace");
    Outcome old = VRSTUDIO(&folder, "run", BUILD_DIR "/vault.run", "--input", VAULT ".input", "--trace");
    assert_contains(ours.out, "V30=3");
    assert_contains(ours.out, "V255=1");
    assert_string_equal(old.out, ours.out);
    assert_string_equal(old.err, "");
    folder_remove(&folder);
}

TEST(differences_are_listed_and_the_ending_says_which_file)
{
    Folder folder = folder_new();
    folder_write(&folder, "w.vrw", "vrstudio: 2\n" YARD);
    Outcome outcome = VRSTUDIO(&folder, "convert", "w.vrw", "W.KIT");
    assert_int_equal(outcome.status, 0);
    assert_contains(outcome.err, "w.vrw:3: difference: area 1: In 1991 the player's step is 20");
    assert_memory_equal(folder_read(&folder, "W.KIT"), "CP01", 4);
    assert_int_equal(VRSTUDIO(&folder, "convert", "W.KIT", "w.run").status, 0);
    assert_memory_equal(folder_read(&folder, "w.run"), "A 3D", 4);
    folder_remove(&folder);
}

TEST(every_refusal_is_listed_with_its_line_and_nothing_is_written)
{
    Folder folder = folder_new();
    folder_write(&folder, "w.vrw",
                 "vrstudio: 2\nedition: dos\n" YARD "  light: 50\n" EVERY_FRAME("WIN LOSE oops"));
    folder_write(&folder, "v.vrw",
                 "vrstudio: 2\nedition: dos\n" YARD "  light: 50\n" EVERY_FRAME("WIN LOSE"));
    Outcome outcome = VRSTUDIO(&folder, "convert", "v.vrw", "v.run");
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.err, "v.vrw:8: error: area 1: 1991 has no \"Light\"");
    assert_contains(outcome.err, "v.vrw:9: error: general condition 1, line 1, column 1: 1991 has no WIN");
    assert_contains(outcome.err, "1991 has no LOSE");
    assert_contains(outcome.err, "v.run: Not saved");
    assert_false(has_file(&folder, "v.run"));

    outcome = VRSTUDIO(&folder, "check", "w.vrw");
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.err, "1991 has no \"Light\"");
    assert_null(strstr(strstr(outcome.err, "oops") + 1, "oops"));
    folder_remove(&folder);
}

TEST(a_file_of_our_writing_is_replaced_with_a_backup_and_an_original_never)
{
    Folder folder = folder_new();
    folder_write(&folder, "a.vrw", "vrstudio: 2\n" YARD);
    folder_write(&folder, "b.vrw", "vrstudio: 2\nclimb: 9\n" YARD);
    assert_int_equal(VRSTUDIO(&folder, "convert", "a.vrw", "x.run").status, 0);
    assert_int_equal(VRSTUDIO(&folder, "convert", "a.vrw", "x.run").status, 0);
    assert_false(has_file(&folder, "x.run.bak"));
    assert_int_equal(VRSTUDIO(&folder, "convert", "b.vrw", "x.run").status, 0);
    assert_true(has_file(&folder, "x.run.bak"));

    Bytes original;
    require(file_read(PROJECT_DIR "/tests/conformance/container.run", MOST_INPUT_BYTES, &original, NULL));
    require(
        file_save(folder_path(&folder, "old.run"), original.items, (size_t)original.count, SAVE_PLAIN, NULL));
    Outcome outcome = VRSTUDIO(&folder, "convert", "a.vrw", "old.run");
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.err, "never overwritten");
    assert_memory_equal(folder_read(&folder, "old.run"), original.items, (size_t)original.count);
    ARRAY_FREE(&original);
    folder_remove(&folder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_sample_has_no_problem_and_is_won_alike_as_it_is_and_as_the_build_saved_it),
        cmocka_unit_test(differences_are_listed_and_the_ending_says_which_file),
        cmocka_unit_test(every_refusal_is_listed_with_its_line_and_nothing_is_written),
        cmocka_unit_test(a_file_of_our_writing_is_replaced_with_a_backup_and_an_original_never),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
