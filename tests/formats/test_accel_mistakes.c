/* What ACCEL and MRGDATA say of files that they cannot use. */
#include "support/files.h"
#include "vrstudio/formats/accel.h"

#include <stdio.h>
#include <string.h>

TEST(a_mistaken_script_is_refused_with_its_line)
{
    static const struct {
        const char *text, *cause;
        int line;
    } cases[] = {
        { "\t; nothing\t\n", "empty, or has only comments", 0 },
        { "TOTALFRAMES 3\n", "needs a line with FRAMESPERSECOND", 0 },
        { "FRAMESPERSECOND 1\n", "needs a line with TOTALFRAMES", 0 },
        { "TOTALFRAMES 3 4\t; two\n", "TOTALFRAMES takes 1 number (frames), not 2", 1 },
        { "TOTALFRAMES 3x\n", "\"3x\" is not a number", 1 },
        { "TOTALFRAMES 0x10\n", "\"0x10\" is not a number", 1 },
        { "BOUNCEX -100000001 1\n", "-100000001 is out of range", 1 },
        { "abcdefghijklmnopqrstuvwxyz0123456789 1\n", "\"abcdefghijklmnopqrstuvwxyz012345\" is not one", 1 },
        { "FRAMESPERSECOND 10001\nTOTALFRAMES 3\n", "at most 10000", 1 },
        { "FRAMESPERSECOND 1\nTOTALFRAMES 0\n", "a whole number from 1 to 100000", 2 },
        { "FRAMESPERSECOND 1\nTOTALFRAMES 100001\n", "a whole number from 1 to 100000", 2 },
        { "FRAMESPERSECOND 1\nTOTALFRAMES 5001\n", "times SKIP must be at most 10000000", 2 },
        { "FRAMESPERSECOND 0.01\nTOTALFRAMES 9\nSTARTVELOCITY 1e8 0 0\n", "In frame 2 the position", 2 },
        { "FRAMESPERSECOND 0.01\nTOTALFRAMES 9\nSTARTVELOCITY 0 -1e8 0\n", "In frame 2 the position", 2 },
        { "FRAMESPERSECOND 0.01\nTOTALFRAMES 9\nSTARTVELOCITY 0 0 1e8\n", "In frame 2 the position", 2 },
    };
    Folder folder = folder_new();
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Positions positions;
        Error err;
        assert_false(accel_run(folder_write(&folder, "script", cases[i].text), 2000, &positions, &err));
        assert_contains(err.message, cases[i].cause);
        assert_int_equal(err.line, cases[i].line);
        assert_int_equal(positions.count, 0);
    }
    folder_remove(&folder);
}

static const char *write_repeated(Folder *folder, const char *name, const char *part, int times)
{
    Text text = { 0 };
    for (int i = 0; i < times; i++)
        text_append(&text, part, strlen(part));
    const char *path = folder_write(folder, name, text.items);
    ARRAY_FREE(&text);
    return path;
}

TEST(a_table_must_be_plain_text_and_within_the_limit)
{
    Folder folder = folder_new();
    Positions positions;
    Error err;
    assert_false(accel_load(write_repeated(&folder, "long", "0\n", 100001), &positions, &err));
    assert_contains(err.message, "at most 100000 rows");
    assert_int_equal(err.line, 100001);

    const char *wide = folder_path(&folder, "utf-16");
    require(file_save(wide, "1\0 \0002\0", 6, SAVE_PLAIN, NULL));
    assert_false(accel_load(wide, &positions, &err));
    assert_contains(err.message, "not plain text");
    folder_remove(&folder);
}

TEST(a_merge_that_cannot_be_done_names_the_file_and_writes_nothing)
{
    static const char *const cases[][4] = {
        { "absent", "X", "table", "absent" },
        { "scene", "x", "table", "scene: \"x\" is nowhere" },
        { "scene", "", "table", "scene: \"\" is nowhere" },
        { "scene", "X", "no-table", "no-table" },
        { "crowd", "X", "wide", "wide:1: This row would add more than" },
    };
    Folder folder = folder_new();
    folder_write(&folder, "scene", "at X\n");
    folder_write(&folder, "table", "1\n2\n");
    write_repeated(&folder, "crowd", "X", 40000);
    write_repeated(&folder, "wide", "1", 40000);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Error err;
        assert_false(accel_merge(folder_path(&folder, cases[i][0]), cases[i][1],
                                 folder_path(&folder, cases[i][2]), &err));
        assert_contains(err.message, cases[i][3]);
        assert_int_equal(folder_count(&folder), 4);
    }
    folder_remove(&folder);
}

TEST(a_name_without_its_extension_finds_a_small_dat_too)
{
    Folder folder = folder_new();
    Error err;
    folder_write(&folder, "scene.dat", "at X, X\n");
    assert_ok(
        accel_merge(folder_path(&folder, "scene"), "X", folder_write(&folder, "table", "1 2\n3\n"), &err),
        &err);
    assert_string_equal(folder_read(&folder, "scene001.dat"), "at 1 2, 1 2\n");
    assert_string_equal(folder_read(&folder, "scene002.dat"), "at 3, 3\n");
    folder_remove(&folder);
}

/* 255 bytes are the most that a name may have, and a copy's has three more. */
TEST(a_merge_whose_copy_cannot_be_written_fails_and_leaves_nothing)
{
    char name[255] = { 0 };
    memset(name, 'a', sizeof name - 1);
    Folder folder = folder_new();
    const char *scene = folder_path(&folder, name);
    require(rename(folder_write(&folder, "scene", "X"), scene) == 0);
    Error err;
    assert_false(accel_merge(scene, "X", folder_write(&folder, "table", "1\n"), &err));
    assert_int_equal(folder_count(&folder), 2);
    folder_remove(&folder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mistaken_script_is_refused_with_its_line),
        cmocka_unit_test(a_table_must_be_plain_text_and_within_the_limit),
        cmocka_unit_test(a_merge_that_cannot_be_done_names_the_file_and_writes_nothing),
        cmocka_unit_test(a_name_without_its_extension_finds_a_small_dat_too),
        cmocka_unit_test(a_merge_whose_copy_cannot_be_written_fails_and_leaves_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
