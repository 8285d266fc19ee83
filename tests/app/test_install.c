#include "support/program.h"

#include <string.h>

TEST(the_installed_tree_is_whole_and_its_man_page_has_every_option)
{
    static const char *const files[] = { "usr/share/applications/vrstudio.desktop",
                                         "usr/share/mime/packages/vrstudio.xml",
                                         "usr/share/icons/hicolor/scalable/apps/vrstudio.svg",
                                         "usr/share/doc/vrstudio/copyright",
                                         "usr/share/doc/vrstudio/manual/sharing.md" };
    Folder folder = folder_new();
    assert_int_equal(program_run(&folder, ARGUMENTS("cmake", "--install", BUILD_DIR, "--prefix",
                                                    folder_path(&folder, "usr")))
                         .status,
                     0);
    for (int i = 0; i < COUNT_OF(files); i++)
        require(file_exists(folder_path(&folder, files[i])));

    const char *world = folder_write(&folder, "a.vrw", "vrstudio: 1\nareas: [{id: 1}]\n");
    assert_int_equal(program_run(&folder, ARGUMENTS("usr/bin/vrstudio", "make", world, "game")).status, 0);

    const char *manual = folder_read(&folder, "usr/share/man/man1/vrstudio.1");
    const char *help = program_run(&folder, ARGUMENTS("usr/bin/vrstudio", "--help")).out;
    assert_contains(help, "--input");
    while ((help = strstr(help, "--"))) {
        help += 2;
        Text option = { 0 };
        text_print(&option, "\\-\\-%.*s", (int)strcspn(help, " ]\n"), help);
        assert_contains(manual, option.items);
        ARRAY_FREE(&option);
    }
    folder_remove(&folder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_installed_tree_is_whole_and_its_man_page_has_every_option),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
