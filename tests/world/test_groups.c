#include "support/files.h"
#include "vrstudio/world/check.h"
#include "vrstudio/world/group.h"
#include "vrstudio/world/pieces.h"

#define BOX(id, rest) "  - {id: " #id ", type: cuboid, pos: [0, 0, 0], size: [64, 64, 64], " rest "}\n"
#define GROUP(id, members) "  - {id: " #id ", type: group, members: [" members "]}\n"
#define BOXES "areas:\n- id: 1\n  objects:\n" BOX(1, "") BOX(2, "moveable: true") BOX(3, "moveable: true")
#define HOUSE BOXES GROUP(4, "5, 3") GROUP(5, "1, 2") "  animators: [{id: 1, fcl: INCLUDE (4)}]\n"
#define assert_numbers(list, ...) \
    check_numbers(list, (int32_t[]){ __VA_ARGS__ }, sizeof((int32_t[]){ __VA_ARGS__ }))

static void check_numbers(const Numbers *list, const int32_t *expected, size_t size)
{
    assert_int_equal((size_t)list->count * sizeof *expected, size);
    assert_memory_equal(list->items, expected, size);
}

TEST(a_parent_is_the_smallest_group_that_lists_an_object_and_circles_are_broken)
{
    World world = world_from_text("vrstudio: 1\n" BOXES GROUP(4, "1, 2, 3") GROUP(5, "4, 1")
                                      GROUP(6, "7, 6, 99") GROUP(7, "6"));
    Numbers parents = group_parents(world.areas.items);
    assert_numbers(&parents, 3, 3, 3, 4, NO_GROUP, 6, NO_GROUP);
    assert_int_equal(group_outermost(world.areas.items, 2), 5);
    ARRAY_FREE(&parents);
    world_free(&world);
}

static const Numbers *members_after_putting(World *world, const World *piece)
{
    Edit edit = edit_begin(world);
    Error err;
    assert_ok(piece_insert(&edit, piece, (Placing){ .area = 1 }, NULL, &err) && edit_commit(&edit, &err),
              &err);
    edit_free(&edit);
    return &area_object(world->areas.items, 4)->members;
}

TEST(a_piece_is_version_1_and_lists_its_members_as_each_world_needs)
{
    World house = world_from_text("vrstudio: 2\n" HOUSE);
    World taken = piece_export(&house, 1, &(Numbers){ &(int32_t){ 4 }, 1, 1 });
    assert_int_equal(record_version(&world_record, &taken), 1);
    const World *pieces[] = { &taken, &house };
    for (int i = 0; i < COUNT_OF(pieces); i++) {
        World old = world_from_text("vrstudio: 1\nareas: [{id: 1}]\n");
        World nested = world_from_text("vrstudio: 2\nareas: [{id: 1}]\n");
        assert_numbers(members_after_putting(&old, pieces[i]), 5, 3, 1, 2);
        assert_numbers(members_after_putting(&nested, pieces[i]), 5, 3);
        world_free(&old);
        world_free(&nested);
    }
    world_free(&taken);
    world_free(&house);
}

TEST(a_grandchild_takes_its_animator_with_it)
{
    World house = world_from_text("vrstudio: 2\n" HOUSE);
    World piece = piece_extract(&house, 1, &(Numbers){ &(int32_t){ 2 }, 1, 1 });
    require(piece.areas.items[0].animators.count == 1);
    assert_contains(piece.areas.items[0].animators.items[0].fcl, "INCLUDE (2)");
    world_free(&piece);
    world_free(&house);
}

TEST(warnings_look_as_far_into_a_group_as_commands_do)
{
    const char *texts[] = { "vrstudio: 1\n" HOUSE, "vrstudio: 2\n" HOUSE };
    const char *warnings[] = { "do not look into", "member that is not moveable" };
    for (int i = 0; i < COUNT_OF(texts); i++) {
        World world = world_from_text(texts[i]);
        Problems problems = { 0 };
        check_script(&world, (RecordRef){ RECORD_ANIMATOR, 1, 0 }, "INCLUDE (4)", &problems);
        require(problems.count == 1);
        assert_contains(problems.items[0].text, warnings[i]);
        problems_free(&problems);
        world_free(&world);
    }
}

TEST(a_test_of_a_group_after_and_is_warned_of)
{
    static const char *const texts[] = { "IF TIMER? AND VIS? (5) THEN ENDIF",
                                         "IF TIMER? OR INVIS? (4) THEN ENDIF",
                                         "IF VIS? (5) AND TIMER? THEN ENDIF",
                                         "IF TIMER? AND VIS? (1) THEN ENDIF" };
    World world = world_from_text("vrstudio: 2\n" HOUSE);
    for (int i = 0; i < COUNT_OF(texts); i++) {
        Problems problems = { 0 };
        check_script(&world, (RecordRef){ RECORD_ANIMATOR, 1, 0 }, texts[i], &problems);
        assert_int_equal(problems.count, i < 2);
        problems_free(&problems);
    }
    world_free(&world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_parent_is_the_smallest_group_that_lists_an_object_and_circles_are_broken),
        cmocka_unit_test(a_piece_is_version_1_and_lists_its_members_as_each_world_needs),
        cmocka_unit_test(a_grandchild_takes_its_animator_with_it),
        cmocka_unit_test(warnings_look_as_far_into_a_group_as_commands_do),
        cmocka_unit_test(a_test_of_a_group_after_and_is_warned_of),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
