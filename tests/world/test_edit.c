#include "support/random.h"
#include "support/testing.h"

#include "vrstudio/world/edit.h"

#include <string.h>

static Object cube(int32_t id, int32_t x)
{
    Object object = object_blank(OBJECT_CUBOID, id);
    object.pos = vec3(x, 0, 0);
    object.size = vec3(64, 64, 64);
    return object;
}

static void assert_untouched(World *world)
{
    World fresh = world_new();
    assert_true(record_equal(&world_record, world, &fresh));
    world_free(&fresh);
    world_free(world);
}

static void assert_refused(Edit *edit, const char *why)
{
    Error err;
    assert_false(edit_commit(edit, &err));
    assert_contains(err.message, why);
    assert_untouched(edit->world);
}

TEST(undo_and_redo_restore_adding_changing_and_removing)
{
    World world = world_new();
    Edit edit = edit_begin(&world);
    Object added = cube(2, 128);
    edit_add(&edit, RECORD_OBJECT, 1, &added);
    Object *changed = edit_change(&edit, (RecordRef){ RECORD_OBJECT, 1, 1 });
    string_replace(&changed->fcl, "END");
    edit_remove(&edit, (RecordRef){ RECORD_OBJECT, 1, 0 });
    ((Area *)edit_change(&edit, (RecordRef){ RECORD_AREA, 0, 0 }))->scale = 3;
    Error err;
    assert_ok(edit_commit(&edit, &err), &err);

    edit_undo(&edit);
    edit_redo(&edit);
    const Area *area = world_area(&world, 1);
    assert_int_equal(area->scale, 3);
    assert_int_equal(area->objects.count, 1);
    assert_string_equal(area_object(area, 2)->fcl, "END");

    edit_undo(&edit);
    edit_free(&edit);
    assert_untouched(&world);
}

TEST(one_bad_change_takes_the_good_ones_with_it)
{
    World world = world_new();
    Edit edit = edit_begin(&world);
    Object inside = cube(2, 0);
    Object outside = cube(3, AREA_SIZE - 63);
    edit_add(&edit, RECORD_OBJECT, 1, &inside);
    edit_add(&edit, RECORD_OBJECT, 1, &outside);
    assert_refused(&edit, "would leave the area");
}

TEST(an_object_that_was_outside_can_still_be_changed)
{
    World world = world_new();
    ARRAY_PUSH(&world.areas.items[0].objects, cube(2, -500));
    Edit edit = edit_begin(&world);
    ((Object *)edit_change(&edit, ref_find(&world, RECORD_OBJECT, 1, 2)))->shades[0] = 9;
    Error err;
    assert_ok(edit_commit(&edit, &err), &err);
    edit_free(&edit);
    world_free(&world);
}

TEST(a_number_cannot_be_used_twice)
{
    World world = world_new();
    Edit edit = edit_begin(&world);
    Object twin = cube(1, 0);
    edit_add(&edit, RECORD_OBJECT, 1, &twin);
    assert_refused(&edit, "Two objects have the id 1");
}

TEST(an_area_is_full_at_16000_objects)
{
    World world = world_new();
    Edit edit = edit_begin(&world);
    for (int32_t id = 2; id <= 16001; id++) {
        Object object = cube(id, 0);
        edit_add(&edit, RECORD_OBJECT, 1, &object);
    }
    assert_refused(&edit, "at most 16000 objects");
}

TEST(the_last_area_stays)
{
    World world = world_new();
    Edit edit = edit_begin(&world);
    edit_remove(&edit, (RecordRef){ RECORD_AREA, 0, 0 });
    assert_refused(&edit, "at least one area");
}

TEST(a_value_out_of_range_is_named)
{
    World world = world_new();
    Edit edit = edit_begin(&world);
    ((World *)edit_change(&edit, (RecordRef){ RECORD_WORLD, 0, 0 }))->fov = 400;
    assert_refused(&edit, "fov must be from 10 to 150, not 400");
}

TEST(an_edit_that_changes_nothing_is_not_kept)
{
    World world = world_new();
    Edit edit = edit_begin(&world);
    edit_change(&edit, (RecordRef){ RECORD_OBJECT, 1, 0 });
    assert_true(edit_commit(&edit, NULL));
    assert_int_equal(edit.changes.count, 0);
    assert_untouched(&world);
}

TEST(a_change_to_nothing_but_a_box_is_checked_too)
{
    World world = world_new();
    Edit edit = edit_begin(&world);
    ((Object *)edit_change(&edit, (RecordRef){ RECORD_OBJECT, 1, 0 }))->size.x = -1;
    assert_refused(&edit, "size must be from 0");
    world = world_new();
    edit = edit_begin(&world);
    ((Object *)edit_change(&edit, (RecordRef){ RECORD_OBJECT, 1, 0 }))->pos.y = INT16_MAX + 1;
    assert_refused(&edit, "pos must be from");
}

static void note_step(void *steps, RecordRef ref, const void *before, const void *after)
{
    (void)ref;
    ARRAY_PUSH((Numbers *)steps, before ? ((const Object *)before)->pos.x : -1);
    ARRAY_PUSH((Numbers *)steps, after ? ((const Object *)after)->pos.x : -1);
}

/* Makes two random changes, to objects that each stand somewhere new, and notes them as note_step would. */
static void change_twice(Edit *edit, Random *random, Numbers *steps)
{
    for (int32_t fresh = 10; fresh < 12; fresh++) {
        RecordRef ref = { RECORD_OBJECT, 1, random_between(random, 0, 2) };
        Object added = cube(fresh, fresh * GRID), before = *(const Object *)ref_record(edit->world, ref);
        ChangeKind kind = (ChangeKind)random_between(random, CHANGE_ALTERED, CHANGE_REMOVED);
        if (kind == CHANGE_ADDED)
            edit_insert(edit, ref, &added);
        else if (kind == CHANGE_REMOVED)
            edit_remove(edit, ref);
        else
            ((Object *)edit_change(edit, ref))->pos = added.pos;
        note_step(steps, ref, kind == CHANGE_ADDED ? NULL : &before, kind == CHANGE_REMOVED ? NULL : &added);
    }
}

TEST(a_review_shows_each_change_as_it_was_made_whatever_came_after)
{
    Random random = { 1 };
    for (int round = 0; round < 500; round++) {
        World world = world_new();
        world.areas.items->objects.count = 0;
        for (int32_t id = 1; id < 5; id++)
            ARRAY_PUSH(&world.areas.items->objects, cube(id, id * GRID));
        Edit edit = edit_begin(&world);
        Numbers made = { 0 }, shown = { 0 };
        change_twice(&edit, &random, &made);
        edit_review(&edit, note_step, &shown);
        assert_int_equal(shown.count, made.count);
        assert_memory_equal(shown.items, made.items, (size_t)made.count * sizeof *made.items);
        ARRAY_FREE(&made);
        ARRAY_FREE(&shown);
        edit_cancel(&edit);
        world_free(&world);
    }
}

static Numbers ids_of(const World *world)
{
    Numbers ids = { 0 };
    ARRAY_EACH (const Object, object, &world->areas.items->objects)
        ARRAY_PUSH(&ids, object->id);
    return ids;
}

static void assert_ids(const World *world, const Numbers *wanted)
{
    Numbers ids = ids_of(world);
    assert_int_equal(ids.count, wanted->count);
    assert_memory_equal(ids.items, wanted->items, (size_t)ids.count * sizeof *ids.items);
    ARRAY_FREE(&ids);
}

/* Mostly in the order that makes a run, and does the same to a plain list. */
static void plan_many(Edit *edit, Random *random, Numbers *ids, int32_t *fresh)
{
    bool adds = random_between(random, 0, 1);
    int at = random_between(random, 0, ids->count - 1);
    for (int left = random_between(random, 1, 8); left > 0 && ids->count > 1; left--) {
        RecordRef ref = { RECORD_OBJECT, 1, clamp32(at, 0, ids->count - !adds) };
        if (adds) {
            Object added = cube(++*fresh, 0);
            edit_plan_insertion(edit, ref, &added);
            ARRAY_INSERT(ids, ref.index, added.id);
        } else {
            edit_plan_removal(edit, ref);
            ARRAY_REMOVE(ids, ref.index);
        }
        at = ref.index + (adds ? 1 : -1) * random_between(random, -1, 4);
    }
    edit_redo(edit);
}

TEST(many_objects_come_and_go_as_they_would_one_by_one)
{
    Random random = { 2 };
    for (int round = 0; round < 300; round++) {
        World world = world_new();
        int32_t fresh = 1;
        while (fresh < 20)
            ARRAY_PUSH(&world.areas.items->objects, cube(++fresh, 0));
        Numbers before = ids_of(&world), after = ids_of(&world);
        Edit edit = edit_begin(&world);
        for (int i = 0; i < 3; i++) {
            plan_many(&edit, &random, &after, &fresh);
            assert_ids(&world, &after);
        }
        assert_true(edit_commit(&edit, NULL));
        assert_ids(&world, &after);
        edit_undo(&edit);
        assert_ids(&world, &before);
        edit_redo(&edit);
        assert_ids(&world, &after);
        edit_free(&edit);
        ARRAY_FREE(&before);
        ARRAY_FREE(&after);
        world_free(&world);
    }
}

TEST(an_adjustment_is_reviewed_undone_and_redone)
{
    World world = world_new();
    ARRAY_PUSH(&world.areas.items->objects, cube(2, 64));
    Object before = cube(2, 64), after = cube(2, 128);
    after.size.y = after.pivot.z = after.shades[5] = 32;
    Edit edit = edit_begin(&world);
    Object *object = edit_adjust(&edit, (RecordRef){ RECORD_OBJECT, 1, 1 });
    *object = after;
    assert_true(edit_commit(&edit, NULL));
    Numbers shown = { 0 };
    edit_review(&edit, note_step, &shown);
    assert_int_equal(shown.count, 2);
    assert_memory_equal(shown.items, ((int32_t[]){ 64, 128 }), sizeof(int32_t[2]));
    edit_undo(&edit);
    assert_true(record_equal(&object_record, object, &before));
    edit_redo(&edit);
    assert_true(record_equal(&object_record, object, &after));
    ARRAY_FREE(&shown);
    edit_free(&edit);
    world_free(&world);
}

TEST(an_adjustment_is_checked_and_is_not_kept_if_it_changes_nothing)
{
    static const struct {
        size_t member;
        int32_t value;
        const char *why;
    } faults[] = {
        { offsetof(Object, pos), INT16_MAX + 1, "pos must be from" },
        { offsetof(Object, size), -1, "size must be from" },
        { offsetof(Object, pivot), INT16_MAX + 1, "pivot must be from" },
        { offsetof(Object, pos), -64, "would leave the area" },
    };
    const RecordRef floor = { RECORD_OBJECT, 1, 0 };
    for (int i = 0; i < COUNT_OF(faults); i++) {
        World world = world_new();
        Edit edit = edit_begin(&world);
        memcpy((uint8_t *)edit_adjust(&edit, floor) + faults[i].member, &faults[i].value, sizeof(int32_t));
        assert_refused(&edit, faults[i].why);
    }
    World world = world_new();
    Edit edit = edit_begin(&world);
    edit_adjust(&edit, floor);
    assert_true(edit_commit(&edit, NULL));
    assert_int_equal(edit.changes.count, 0);
    assert_untouched(&world);
}

TEST(a_change_to_nothing_but_a_script_is_tidied_and_counted)
{
    World world = world_new();
    int64_t size = record_size(&world_record, &world);
    Edit edit = edit_begin(&world);
    Object *object = edit_change(&edit, (RecordRef){ RECORD_OBJECT, 1, 0 });
    string_replace(&object->fcl, "END \r\nEND\t");
    assert_true(edit_commit(&edit, NULL));
    assert_string_equal(object->fcl, "END\nEND");
    assert_int_equal(size + edit.growth, record_size(&world_record, &world));
    edit_free(&edit);
    world_free(&world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(undo_and_redo_restore_adding_changing_and_removing),
        cmocka_unit_test(one_bad_change_takes_the_good_ones_with_it),
        cmocka_unit_test(an_object_that_was_outside_can_still_be_changed),
        cmocka_unit_test(a_number_cannot_be_used_twice),
        cmocka_unit_test(an_area_is_full_at_16000_objects),
        cmocka_unit_test(the_last_area_stays),
        cmocka_unit_test(a_value_out_of_range_is_named),
        cmocka_unit_test(an_edit_that_changes_nothing_is_not_kept),
        cmocka_unit_test(a_change_to_nothing_but_a_box_is_checked_too),
        cmocka_unit_test(a_review_shows_each_change_as_it_was_made_whatever_came_after),
        cmocka_unit_test(many_objects_come_and_go_as_they_would_one_by_one),
        cmocka_unit_test(an_adjustment_is_reviewed_undone_and_redone),
        cmocka_unit_test(an_adjustment_is_checked_and_is_not_kept_if_it_changes_nothing),
        cmocka_unit_test(a_change_to_nothing_but_a_script_is_tidied_and_counted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
