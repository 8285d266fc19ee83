#include "support/game_driver.h"

#include "vrstudio/world/links.h"

TEST(a_global_object_leads_from_each_area_that_shows_it)
{
    World world =
        world_from_text("vrstudio: 1\n" ONE_AREA "- {id: 2, globals: [7]}\n- {id: 3}\n- {id: 4}\n"
                        "- id: 255\n  conditions: [{" FCL("GOTO (1,4) GOTO (1,300)") "}]\n" OBJECTS CUBOID(
                            7, "0,0,0", "9,9,9", FCL("GOTO (1,3)")));
    Links *links = links_new(&world);
    for (int from = 0; from <= GLOBALS_AREA; from++)
        for (int to = 0; to <= GLOBALS_AREA; to++)
            assert_int_equal(links->leads[from][to], (from == 2 && to == 3) || (from == ANY_AREA && to == 4));
    assert_true(links_reach(links, &world, 1));
    assert_false(links_reach(links, &world, 2));
    assert_true(links_reach(links, &world, 3));
    free(links);
    world_free(&world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_global_object_leads_from_each_area_that_shows_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
