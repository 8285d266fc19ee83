/* Worlds inside zips. worlds.zip is by Info-ZIP, as Zip64 with a comment: example.kit8 stored, in a folder,
 * and yard.wld deflated. */
#include "support/game_driver.h"
#include "support/zips.h"

#include <stdio.h>
#include <string.h>

#define FORMATS PROJECT_DIR "/tests/formats/"
#define RUN PROJECT_DIR "/tests/conformance/container.run"
#define NAMED(name) "vrstudio: 1\nname: " name "\n" ONE_AREA

static void assert_same_world(const char *path, const char *loose)
{
    World world = world_from_file(path), wanted = world_from_file(loose);
    assert_true(record_equal(&world_record, &world, &wanted));
    world_free(&world);
    world_free(&wanted);
}

static void assert_named(const char *path, const char *name)
{
    World world = world_from_file(path);
    assert_string_equal(world.name, name);
    world_free(&world);
}

static void assert_refused(Zip *zip, const char *cause)
{
    Bytes file = zip_finish(zip);
    World world;
    Error err;
    assert_false(world_read(file.items, (size_t)file.count, &world, NULL, &err));
    assert_contains(err.message, cause);
    ARRAY_FREE(&file);
}

TEST(each_format_comes_out_as_it_is_loose_and_other_files_are_passed_over)
{
    static const char *const files[] = { RUN, FORMATS "example.kit8", FORMATS "yard.wld",
                                         FORMATS "version1.vrw" };
    Folder folder = folder_new();
    for (int i = 0; i < COUNT_OF(files); i++) {
        Zip zip = { 0 };
        zip_add_text(&zip, "game/", "");
        zip_add_text(&zip, "game/README.TXT", "CP means copy");
        zip_add_text(&zip, "game/index.html", "<!DOCTYPE html><p>No game");
        zip_add(&zip, "game/RUNVGA.EXE", "MZ\220\0 a runner with KITS in its code", 36);
        zip_add(&zip, "__MACOSX/game/._it.vrw", "\0\5\26\7", 4);
        zip_add_file(&zip, "game/it", files[i]);
        const char *path = zip_save(&zip, &folder, "a.zip");
        assert_same_world(path, files[i]);
        assert_int_equal(world_choices(path).count, 0);
        assert_false(world_is_spared(path, true, NULL));
    }
    folder_remove(&folder);
}

TEST(made_games_come_out_too)
{
    Folder folder = folder_new();
    Paths names = { 0 };
    require(folder_list(FORMATS "version1-made", &names, NULL) && names.count >= 2);
    for (int i = 0; i < names.count; i++) {
        Zip zip = { 0 };
        char *path = path_join(FORMATS "version1-made", names.items[i]);
        zip_add_file(&zip, names.items[i], path);
        assert_same_world(zip_save(&zip, &folder, "a.zip"), path);
        free(path);
    }
    paths_free(&names);
    folder_remove(&folder);
}

TEST(another_programs_zip64_is_read)
{
    assert_same_world(FORMATS "worlds.zip/cpc/example.kit8", FORMATS "example.kit8");
    assert_same_world(FORMATS "worlds.zip/yard.wld", FORMATS "yard.wld");
}

TEST(of_several_worlds_each_is_listed_by_a_path_that_opens_it)
{
    Folder folder = folder_new();
    Zip zip = { 0 };
    zip_add_text(&zip, "a.vrw", NAMED("0"));
    zip_add_text(&zip, "A.vrw", NAMED("1"));
    zip_add_text(&zip, "dos\\b.vrw", NAMED("2"));
    zip_add_text(&zip, "dos/../\x1B\x82t\xC3\xA9.vrw", NAMED("3"));
    const char *path = zip_save(&zip, &folder, "z.zip");
    World world;
    Error err;
    assert_false(world_load(path, &world, NULL, &err));
    assert_contains(err.message, "There are 4 worlds");
    Paths choices = world_choices(path);
    require(choices.count == 4);
    assert_contains(choices.items[3], "z.zip/dos/%2E./%1B%82t\xC3\xA9.vrw");
    for (int i = 0; i < choices.count; i++)
        assert_named(choices.items[i], (char[]){ (char)('0' + i), 0 });
    paths_free(&choices);
    assert_named(folder_path(&folder, "z.zip/DOS\\B.VRW"), "2");
    choices = world_choices(folder_path(&folder, "z.zip/dos"));
    assert_int_equal(choices.count, 2);
    paths_free(&choices);
    assert_false(world_load(folder_path(&folder, "z.zip/c.vrw"), &world, NULL, &err));
    assert_string_equal(err.message, "There is no c.vrw in this zip");
    folder_remove(&folder);
}

TEST(what_cannot_be_read_is_refused_by_name)
{
    Zip zip = { 0 };
    assert_refused(&zip, "This zip has no world in it");
    zip_add_text(&zip, "a.vrw", NAMED("a"))[ZIP_CHECKSUM] ^= 1;
    assert_refused(&zip, "a.vrw: It is damaged");
    zip_add_text(&zip, "a.vrw", NAMED("a"))[ZIP_FLAGS] = 1;
    assert_refused(&zip, "a.vrw: It is locked by a password");
    zip_add_text(&zip, "a.vrw", NAMED("a"))[ZIP_METHOD] = 6;
    assert_refused(&zip, "a.vrw: It is packed by method 6");
    zip_add_text(&zip, "a.vrw", NAMED("a"))[ZIP_LOCAL] = 1;
    assert_refused(&zip, "file 1 of its 1 is not where its list says");
    zip_add_text(&zip, "a.vrw", "vrstudio: 1\nclimb: high\n");
    assert_refused(&zip, "a.vrw:2: ");
    zip_add_text(&zip, "A.RUN", "A 3D");
    assert_refused(&zip, "A.RUN: Offset 4: the file ends before its world does");
    zip_add_file(&zip, "in.zip", FORMATS "worlds.zip");
    assert_refused(&zip, "in.zip: A zip within a zip");
}

TEST(a_damaged_world_beside_a_sound_one_is_told_of)
{
    Zip zip = { 0 };
    zip_add_text(&zip, "A.RUN", "A 3D");
    zip_add_text(&zip, "b.vrw", NAMED("b"));
    Bytes file = zip_finish(&zip);
    World world;
    LoadReport report;
    require(world_read(file.items, (size_t)file.count, &world, &report, NULL));
    assert_contains(report.notes.items, "Skipped A.RUN: ");
    assert_int_equal(report.format, FORMAT_ARCHIVED);
    ARRAY_FREE(&report.notes);
    world_free(&world);
    for (size_t size = 4; size < (size_t)file.count; size++)
        assert_false(world_read(file.items, size, &world, NULL, NULL));
    ARRAY_FREE(&file);
}

TEST(bombs_are_refused_by_what_they_claim_and_held_to_it)
{
    Zip zip = { 0 };
    zip_add_text(&zip, "one", "x")[ZIP_SIZE + 3] = 8;
    zip_add_text(&zip, "two", "x")[ZIP_SIZE + 3] = 8;
    assert_refused(&zip, "With two, this zip would unpack to more than the limit of 256 MB");
    static const uint8_t zeros[1 << 16];
    zip_add(&zip, "liar.vrw", zeros, sizeof zeros)[ZIP_SIZE + 2] = 0;
    assert_refused(&zip, "liar.vrw: It is damaged");
    for (int i = 0; i <= 1000; i++)
        zip_add_text(&zip, "a.vrw", "");
    assert_refused(&zip, "the limit of 1000 worlds");
    zip.count = 10001;
    zip_add_text(&zip, "a.vrw", "");
    assert_refused(&zip, "the limit of 10000 files");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_format_comes_out_as_it_is_loose_and_other_files_are_passed_over),
        cmocka_unit_test(made_games_come_out_too),
        cmocka_unit_test(another_programs_zip64_is_read),
        cmocka_unit_test(of_several_worlds_each_is_listed_by_a_path_that_opens_it),
        cmocka_unit_test(what_cannot_be_read_is_refused_by_name),
        cmocka_unit_test(a_damaged_world_beside_a_sound_one_is_told_of),
        cmocka_unit_test(bombs_are_refused_by_what_they_claim_and_held_to_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
