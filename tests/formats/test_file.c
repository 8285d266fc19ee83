#include "support/files.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static void save(const char *path, const char *text, SaveKind kind)
{
    Error err;
    assert_ok(file_save(path, text, strlen(text), kind, &err), &err);
}

static mode_t mode_of(const char *path)
{
    struct stat status;
    require(lstat(path, &status) == 0);
    return status.st_mode;
}

TEST(reading_has_a_limit_even_for_a_file_without_end)
{
    Folder folder = folder_new();
    const char *path = folder_write(&folder, "five", "12345");
    Bytes bytes;
    Error err;
    assert_false(file_read(path, 4, &bytes, &err));
    assert_contains(err.message, "limit of 4 bytes");
    assert_false(file_read("/dev/zero", 1 << 20, &bytes, &err));
    assert_contains(err.message, "limit of 1 MB");
    assert_false(file_read(folder.path, 1 << 20, &bytes, &err));
    assert_contains(err.message, "directory");
    assert_ok(file_read(path, 5, &bytes, &err), &err);
    assert_string_equal(bytes.items, "12345");
    ARRAY_FREE(&bytes);
    folder_remove(&folder);
}

TEST(a_save_keeps_one_backup_and_the_permissions)
{
    Folder folder = folder_new();
    const char *path = folder_write(&folder, "a.vrw", "first");
    chmod(path, 0640);
    save(path, "second", SAVE_WITH_BACKUP);
    save(path, "third", SAVE_WITH_BACKUP);
    save(path, "third", SAVE_WITH_BACKUP);
    assert_string_equal(folder_read(&folder, "a.vrw"), "third");
    assert_string_equal(folder_read(&folder, "a.vrw.bak"), "second");
    assert_int_equal(mode_of(path) & 0777, 0640);
    assert_int_equal(mode_of(folder_path(&folder, "a.vrw.bak")) & 0777, 0640);
    assert_int_equal(folder_count(&folder), 2);
    save(path, "fourth", SAVE_PROGRAM);
    assert_int_equal(mode_of(path) & 0777, 0750);
    folder_remove(&folder);
}

TEST(a_save_follows_links_even_to_a_file_that_is_not_there_yet)
{
    Folder folder = folder_new();
    const char *link = folder_path(&folder, "link");
    require(symlink("middle", link) == 0 &&
            symlink(folder_path(&folder, "real"), folder_path(&folder, "middle")) == 0);
    save(link, "first", SAVE_WITH_BACKUP);
    save(link, "second", SAVE_WITH_BACKUP);
    assert_true(S_ISLNK(mode_of(link)));
    assert_string_equal(folder_read(&folder, "real"), "second");
    assert_string_equal(folder_read(&folder, "real.bak"), "first");

    const char *loop = folder_path(&folder, "loop");
    require(symlink("loop", loop) == 0);
    assert_false(file_save(loop, "x", 1, SAVE_PLAIN, NULL));
    folder_remove(&folder);
}

TEST(a_pipe_or_an_open_file_is_written_to_and_not_replaced)
{
    Folder folder = folder_new();
    const char *pipe = folder_path(&folder, "pipe");
    require(mkfifo(pipe, 0600) == 0);
    int reader = open(pipe, O_RDONLY | O_NONBLOCK);
    save(pipe, "flow", SAVE_WITH_BACKUP);
    char text[32] = "";
    assert_int_equal(read(reader, text, sizeof text), 4);
    assert_true(S_ISFIFO(mode_of(pipe)));
    close(reader);

    int log = open(folder_write(&folder, "log", "before "), O_WRONLY | O_APPEND);
    snprintf(text, sizeof text, "/dev/fd/%d", log);
    save(text, "after", SAVE_WITH_BACKUP);
    close(log);
    assert_string_equal(folder_read(&folder, "log"), "before after");
    assert_int_equal(folder_count(&folder), 2);
    folder_remove(&folder);
}

/* The first limit stops the new file, and the second only the copy of the old one. */
TEST(a_full_disk_gives_a_message_and_loses_nothing)
{
    Folder folder = folder_new();
    const char *path = folder_write(&folder, "a.vrw", "the old version");
    folder_write(&folder, "a.vrw.bak", "older");
    struct rlimit before;
    getrlimit(RLIMIT_FSIZE, &before);
    for (rlim_t room = 2; room <= 4; room += 2) {
        Error err;
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){ room, before.rlim_max });
        bool saved = file_save(path, "new", 3, SAVE_WITH_BACKUP, &err);
        setrlimit(RLIMIT_FSIZE, &before);
        assert_false(saved);
        assert_contains(err.message, "Cannot save: File too large");
        assert_string_equal(folder_read(&folder, "a.vrw"), "the old version");
        assert_string_equal(folder_read(&folder, "a.vrw.bak"), "older");
        assert_int_equal(folder_count(&folder), 2);
    }
    folder_remove(&folder);
}

/* Root may write anywhere, so the attempt is made by a child that has given that up. */
static bool is_denied(const char *path)
{
    enum { NOBODY = 65534 };
    pid_t child = fork();
    if (child == 0) {
        Error err;
        bool ordinary = getuid() != 0 || setuid(NOBODY) == 0;
        _exit(ordinary && !file_save(path, "new", 3, SAVE_PLAIN, &err) && strstr(err.message, "denied") ? 0
                                                                                                        : 1);
    }
    int status;
    return waitpid(child, &status, 0) == child && status == 0;
}

TEST(so_does_a_folder_or_file_that_is_read_only)
{
    Folder folder = folder_new();
    const char *path = folder_write(&folder, "a.vrw", "old");
    chmod(path, 0666);
    chmod(folder.path, 0555);
    assert_true(is_denied(path));
    chmod(path, 0444);
    chmod(folder.path, 0777);
    assert_true(is_denied(path));
    assert_string_equal(folder_read(&folder, "a.vrw"), "old");
    folder_remove(&folder);
}

enum { VERSION_SIZE = 1 << 18 };

static _Noreturn void save_for_ever(const char *path, char *version)
{
    for (int count = 0;; count++) {
        memset(version, 'b' + count % 20, VERSION_SIZE);
        if (!file_save(path, version, VERSION_SIZE, SAVE_WITH_BACKUP, NULL))
            _exit(1);
    }
}

static void assert_whole(const char *text)
{
    assert_int_equal(strspn(text, (char[]){ *text, '\0' }), VERSION_SIZE);
    assert_int_equal(strlen(text), VERSION_SIZE);
}

/* Each kill comes when a temporary file is seen, and counts only if it left that file behind. */
TEST(a_kill_in_the_middle_of_a_save_leaves_a_whole_file_and_a_whole_backup)
{
    char *version = memset(memory_new(VERSION_SIZE + 1), 'a', VERSION_SIZE);
    for (int caught = 0; caught < 8;) {
        Folder folder = folder_new();
        const char *path = folder_write(&folder, "a.vrw", version);
        folder_write(&folder, "a.vrw.bak", version);
        pid_t child = fork();
        require(child >= 0);
        if (child == 0)
            save_for_ever(path, version);
        int wanted = 3 + caught % 2; /* with four, the backup is being written too */
        while (folder_count(&folder) < wanted)
            require(waitpid(child, NULL, WNOHANG) == 0);
        kill(child, SIGKILL);
        waitpid(child, NULL, 0);
        caught += folder_count(&folder) > 2;
        assert_whole(folder_read(&folder, "a.vrw"));
        assert_whole(folder_read(&folder, "a.vrw.bak"));
        folder_remove(&folder);
    }
    free(version);
}

TEST(two_paths_are_one_file_even_before_it_is_saved)
{
    Folder folder = folder_new();
    const char *path = folder_path(&folder, "s.png");
    require(symlink("s.png", folder_path(&folder, "link")) == 0 &&
            symlink(".", folder_path(&folder, "here")) == 0);
    assert_true(file_same(path, folder_path(&folder, "./s.png")));
    assert_true(file_same(path, folder_path(&folder, "here/link")));
    assert_false(file_same(path, folder_path(&folder, "t.png")));
    folder_remove(&folder);
}

TEST(a_save_clears_away_what_killed_saves_left_but_not_the_file_of_one_in_progress)
{
    Folder folder = folder_new();
    const char *left = folder_write(&folder, ".vrstudio-123-0.tmp", "half");
    int busy = open(folder_write(&folder, ".vrstudio-456-0.tmp", "half"), O_WRONLY);
    require(flock(busy, LOCK_EX) == 0);
    folder_write(&folder, "mine.tmp", "");
    folder_write(&folder, ".vrstudio-notes", "");
    save(folder_path(&folder, "a.vrw"), "whole", SAVE_PLAIN);
    assert_false(file_exists(left));
    assert_int_equal(folder_count(&folder), 4);
    close(busy);
    folder_remove(&folder);
}

static void assert_made(char *made, const char *expected)
{
    assert_string_equal(made, expected);
    free(made);
}

TEST(paths_are_taken_apart_and_put_together)
{
    assert_made(path_with_extension("a.b/GAME.RUN", ".vrw"), "a.b/GAME.vrw");
    assert_made(path_with_extension("a.b/.hidden", ".vrw"), "a.b/.hidden.vrw");
    assert_made(path_folder("a/b/c"), "a/b");
    assert_made(path_folder("/c"), "/");
    assert_made(path_folder("c"), ".");
    assert_made(path_join("/", "c"), "/c");
    assert_made(path_as_typed("/a", "b"), "/a/b");
    assert_made(path_as_typed("/a", "/b"), "/b");
    assert_made(path_as_typed("/a", "~b"), "/a/~b");
    setenv("HOME", "/people/me", true);
    assert_made(path_as_typed("/a", "~/b"), "/people/me/b");
    assert_true(path_is_root("/"));
    assert_false(path_is_root("/a"));
    assert_made(path_in_full("/dev/../c"), "/c");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reading_has_a_limit_even_for_a_file_without_end),
        cmocka_unit_test(a_save_keeps_one_backup_and_the_permissions),
        cmocka_unit_test(a_save_follows_links_even_to_a_file_that_is_not_there_yet),
        cmocka_unit_test(a_pipe_or_an_open_file_is_written_to_and_not_replaced),
        cmocka_unit_test(a_full_disk_gives_a_message_and_loses_nothing),
        cmocka_unit_test(so_does_a_folder_or_file_that_is_read_only),
        cmocka_unit_test(a_kill_in_the_middle_of_a_save_leaves_a_whole_file_and_a_whole_backup),
        cmocka_unit_test(two_paths_are_one_file_even_before_it_is_saved),
        cmocka_unit_test(a_save_clears_away_what_killed_saves_left_but_not_the_file_of_one_in_progress),
        cmocka_unit_test(paths_are_taken_apart_and_put_together),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
