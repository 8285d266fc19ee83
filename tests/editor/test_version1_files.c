/* These files are byte for byte as 1.0.0 wrote them, and are never edited. One that is written again the same
 * has lost nothing on the way. */
#include "support/editor_driver.h"
#include "support/tunes.h"

#define FORMATS PROJECT_DIR "/tests/formats/"

static const char *const worlds[] = {
    FORMATS "version1-saved/every-key.vrw",
    FORMATS "version1-saved/kit8.vrw",
    FORMATS "version1-saved/morfit.vrw",
    FORMATS "version1-saved/spellings.vrw",
    FORMATS "version1-8bit.vrw",
    PROJECT_DIR "/tests/game/version1/temple.vrw",
};

static void assert_written_as_it_was(const char *path, WorldFormat format)
{
    Bytes old = bytes_of_file(path);
    World world = world_from_file(path);
    Text text = { 0 };
    world_write(&world, format, &text);
    assert_string_equal(text.items, (const char *)old.items);
    ARRAY_FREE(&text);
    world_free(&world);
    ARRAY_FREE(&old);
}

TEST(a_world_is_written_again_byte_for_byte)
{
    for (int i = 0; i < COUNT_OF(worlds); i++)
        assert_written_as_it_was(worlds[i], FORMAT_WORLD);
}

TEST(so_is_an_object)
{
    assert_written_as_it_was(FORMATS "version1.vro", FORMAT_PIECE);
}

TEST(an_emoji_that_was_escaped_is_written_as_itself_once_the_world_is_version_2)
{
    World world = world_from_file(FORMATS "version1-saved/spellings.vrw");
    world.swept_moves = true;
    Text text = { 0 };
    world_write(&world, FORMAT_WORLD, &text);
    assert_contains(text.items, "\nname: Party 😀 time\n");
    assert_contains(text.items, "- fcl: |\n    IF TIMER? THEN ; ring 🔔\n");
    ARRAY_FREE(&text);
    world_free(&world);
}

TEST(the_editor_saves_the_same_bytes_after_a_change_is_undone)
{
    for (int i = 0; i < COUNT_OF(worlds); i++) {
        Folder folder = folder_new();
        Bytes old = bytes_of_file(worlds[i]);
        Driver *driver = driver_open(folder_write(&folder, "old.vrw", (const char *)old.items), NULL);
        choose_menu(driver, "AREA", "Create area");
        press_key(driver, KEY_CTRL | 'S');
        assert_string_not_equal(folder_read(&folder, "old.vrw"), (const char *)old.items);
        press_key(driver, KEY_CTRL | 'Z');
        press_key(driver, KEY_CTRL | 'S');
        assert_string_equal(folder_read(&folder, "old.vrw"), (const char *)old.items);
        driver_free(driver);
        ARRAY_FREE(&old);
        folder_remove(&folder);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_world_is_written_again_byte_for_byte),
        cmocka_unit_test(so_is_an_object),
        cmocka_unit_test(an_emoji_that_was_escaped_is_written_as_itself_once_the_world_is_version_2),
        cmocka_unit_test(the_editor_saves_the_same_bytes_after_a_change_is_undone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
