/* Made games are opened as worlds. Those in version1-made are as 1.0.0 made them, with its player cut out. */
#include "support/files.h"

#include "vrstudio/formats/make.h"
#include "vrstudio/formats/record_file.h"

#include <string.h>

#define YARD PROJECT_DIR "/tests/game/version1/yard.vrw"
#define OLD_PAGE PROJECT_DIR "/tests/formats/version1-made/yard.html"
#define OLD_PROGRAM PROJECT_DIR "/tests/formats/version1-made/yard.program"

static void assert_holds(const char *game, const World *expected)
{
    World world;
    LoadReport report;
    Error err;
    assert_ok(world_load(game, &world, &report, &err), &err);
    assert_int_equal(report.format, FORMAT_MADE_GAME);
    assert_int_equal(record_hash(&world_record, &world), record_hash(&world_record, expected));
    world_free(&world);
}

static Bytes bytes_of(const char *path)
{
    Bytes bytes;
    require(file_read(path, MOST_FILE_BYTES, &bytes, NULL));
    return bytes;
}

static void assert_refused(const void *data, int size, const char *why)
{
    World world;
    Error err;
    assert_false(world_read(data, (size_t)size, &world, NULL, &err));
    assert_contains(err.message, why);
}

TEST(every_kind_gives_back_its_world_and_may_be_made_again)
{
    static const char *const worlds[] = { PROJECT_DIR "/assets/worlds/lighthouse.vrw",
                                          PROJECT_DIR "/assets/worlds/sun-temple.vrw",
                                          PROJECT_DIR "/tests/web/lamps.vrw" };
    static const char *const games[] = { "game", "game.html", "game.exe" };
    Folder folder = folder_new();
    for (int i = 0; i < COUNT_OF(worlds) * COUNT_OF(games); i++) {
        const char *game = folder_path(&folder, games[i % COUNT_OF(games)]);
        if (!make_available(make_kind_of(game), NULL))
            continue;
        World world = world_from_file(worlds[i / COUNT_OF(games)]);
        Error err;
        assert_ok(world_is_spared(game, false, &err) && make_game(&world, make_kind_of(game), game, &err),
                  &err);
        assert_holds(game, &world);
        world_free(&world);
    }
    assert_int_not_equal(folder_count(&folder), 0);
    folder_remove(&folder);
}

TEST(so_do_those_of_version_1)
{
    World world = world_from_file(YARD);
    assert_holds(OLD_PAGE, &world);
    assert_holds(OLD_PROGRAM, &world);
    world_free(&world);
}

TEST(a_page_may_have_been_through_a_text_editor)
{
    Bytes page = bytes_of(OLD_PAGE);
    const char *game = strstr((const char *)page.items, "id=\"game\"") + 100;
    Text edited = { 0 };
    text_print(&edited, "\xEF\xBB\xBF\r\n<!doctype%.*s\r\n  %s", (int)(game - (const char *)page.items) - 9,
               page.items + 9, game);
    Folder folder = folder_new();
    World world = world_from_file(YARD);
    assert_holds(folder_write(&folder, "index", edited.items), &world);
    world_free(&world);
    folder_remove(&folder);
    ARRAY_FREE(&edited);
    ARRAY_FREE(&page);
}

TEST(a_damaged_page_is_refused)
{
    Bytes page = bytes_of(OLD_PAGE);
    int game = (int)(strstr((const char *)page.items, "id=\"game\"") - (const char *)page.items);
    assert_refused(page.items, game, "holds no game");
    assert_refused(page.items, game + 200, "damaged or cut short");
    page.items[game + 200] = page.items[game + 200] == 'A' ? 'B' : 'A';
    assert_refused(page.items, page.count, "damaged");
    ARRAY_FREE(&page);
}

TEST(a_damaged_program_is_refused)
{
    enum { TRAILER_BYTES = 24 };
    Bytes program = bytes_of(OLD_PROGRAM);
    assert_refused(program.items, program.count - 1, "holds no game");
    program.items[program.count - TRAILER_BYTES + 7] = 0xFF;
    assert_refused(program.items, program.count, "damaged");
    ARRAY_FREE(&program);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_gives_back_its_world_and_may_be_made_again),
        cmocka_unit_test(so_do_those_of_version_1),
        cmocka_unit_test(a_page_may_have_been_through_a_text_editor),
        cmocka_unit_test(a_damaged_page_is_refused),
        cmocka_unit_test(a_damaged_program_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
