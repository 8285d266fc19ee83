#include "support/files.h"
#include "support/program.h"

TEST(check_warns_of_an_entrance_inside_a_solid)
{
    Folder folder = folder_new();
    folder_write(&folder, "buried.vrw",
                 "vrstudio: 1\nareas:\n- id: 1\n  entrances:\n  - {id: 1, pos: [100, 0, 100]}\n  objects:\n"
                 "  - {id: 3, type: sprite, pos: [0, 0, 0], size: [512, 512, 512], passable: true}\n"
                 "  - {id: 2, type: cuboid, pos: [0, 0, 0], size: [512, 512, 512]}\n");
    Outcome outcome = VRSTUDIO(&folder, "check", "buried.vrw");
    assert_int_equal(outcome.status, 0);
    assert_contains(outcome.err,
                    "buried.vrw:5: warning: area 1, entrance 1: This entrance is inside cuboid 2");
    folder_remove(&folder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(check_warns_of_an_entrance_inside_a_solid),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
