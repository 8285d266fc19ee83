#include "support/files.h"
#include "support/random_world.h"

#include <glob.h>
#include <string.h>

static void assert_survives_saving(const World *world)
{
    Text first = { 0 };
    Text second = { 0 };
    world_write(world, FORMAT_WORLD, &first);
    World loaded;
    Error err;
    assert_ok(world_read((const uint8_t *)first.items, (size_t)first.count, &loaded, NULL, &err), &err);
    world_write(&loaded, FORMAT_WORLD, &second);
    assert_string_equal(first.items, second.items);
    assert_true(record_equal(&world_record, world, &loaded));
    world_free(&loaded);
    ARRAY_FREE(&first);
    ARRAY_FREE(&second);
}

TEST(any_world_loads_equal_and_saves_again_to_the_same_bytes)
{
    Random random = { 1991 };
    for (int i = 0; i < 500; i++) {
        World world = random_world(&random);
        assert_survives_saving(&world);
        world_free(&world);
    }
}

TEST(so_does_every_recorded_1991_world)
{
    glob_t found;
    require(glob(PROJECT_DIR "/tests/conformance/*/*.kit", 0, NULL, &found) == 0);
    assert_true(found.gl_pathc > 150);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        World world = world_from_file(found.gl_pathv[i]);
        assert_survives_saving(&world);
        world_free(&world);
    }
    globfree(&found);
}

TEST(any_world_unpacks_equal)
{
    Random random = { 3 };
    for (int i = 0; i < 200; i++) {
        World world = random_world(&random);
        World unpacked;
        Bytes pack = { 0 };
        Error err;
        record_pack(&world_record, &world, &pack);
        assert_ok(record_unpack(&world_record, &unpacked, pack.items, (size_t)pack.count, &err), &err);
        assert_true(record_equal(&world_record, &world, &unpacked));
        world_free(&world);
        world_free(&unpacked);
        ARRAY_FREE(&pack);
    }
}

TEST(a_pack_that_is_cut_is_refused_and_a_damaged_one_is_refused_or_sound)
{
    Random random = { 4 };
    int refused = 0;
    for (int i = 0; i < 300; i++) {
        World world = random_world(&random);
        Bytes pack = { 0 };
        record_pack(&world_record, &world, &pack);
        world_free(&world);
        int at = random_between(&random, 0, pack.count - 1);
        assert_false(record_unpack(&world_record, &world, pack.items, (size_t)at, NULL));

        pack.items[at] ^= (uint8_t)random_between(&random, 1, UINT8_MAX);
        if (record_unpack(&world_record, &world, pack.items, (size_t)pack.count, NULL))
            assert_true(record_check(&world_record, &world, NULL));
        else
            refused++;
        world_free(&world);
        ARRAY_FREE(&pack);
    }
    assert_true(refused > 50);
}

/* Released files must open for ever: this one is never edited, and later versions add their own beside it. */
TEST(the_version_1_world_still_opens)
{
    World world = world_from_file(PROJECT_DIR "/tests/formats/version1.vrw");
    assert_string_equal(world.name, "Every feature: version 1");
    assert_int_equal(world.start_mode, MODE_FLY1);
    assert_int_equal(world_control(&world, ACTION_FIRE).key, '1');
    assert_int_equal(world_control(&world, ACTION_RESET).key, 1);
    assert_int_equal(world.border.items[SCREEN_WIDTH + 2], 0x21);
    assert_memory_equal(world.sounds.items[0].samples.items, "\x00\x00\xff\x7f\xff\x7f\x00\x80", 8);
    const Area *area = world_area(&world, 2);
    require(area && area->objects.count == OBJECT_GROUP + 1);
    for (int type = 0; type <= OBJECT_GROUP; type++)
        assert_int_equal(area->objects.items[type].type, type);
    assert_vec3(area_object(area, 8)->points[5], 0, 32, 0);
    assert_int_equal(area_object(area, 9)->directions, 1 << MINUS_X | 1 << PLUS_Z);
    assert_string_equal(area_object(area, 1)->fcl, "IF SHOT? THEN ; go\n  STARTANIM (1)\nENDIF");
    assert_survives_saving(&world);
    world_free(&world);
}

typedef ARRAY(const Field *) Fields;

static bool is_among(const Fields *fields, const Field *field)
{
    for (int i = 0; i < fields->count; i++)
        if (fields->items[i] == field)
            return true;
    return false;
}

static void gather_given(Fields *given, const RecordType *type, const void *record)
{
    FIELD_EACH (field, type) {
        if (!field_is_initial(field, record))
            ARRAY_PUSH(given, field);
        if (field->kind == FIELD_RECORD)
            gather_given(given, field->type, field_member(field, record));
        for (int i = 0; field->kind == FIELD_LIST && i < field_array(field, record).count; i++)
            gather_given(given, field->type, field_item(field, record, i));
    }
}

static void list_missing(const Fields *given, const RecordType *type, Text *missing)
{
    FIELD_EACH (field, type) {
        if (!is_among(given, field))
            text_print(missing, "%s %s; ", type->name, field->key);
        if (field->type)
            list_missing(given, field->type, missing);
    }
}

TEST(the_files_of_each_version_give_every_key_between_them)
{
    glob_t found;
    require(glob(PROJECT_DIR "/tests/formats/version*.vr[wo]", 0, NULL, &found) == 0);
    Fields given = { 0 };
    for (size_t i = 0; i < found.gl_pathc; i++) {
        World world = world_from_file(found.gl_pathv[i]);
        gather_given(&given, &world_record, &world);
        world_free(&world);
    }
    Text missing = { 0 };
    list_missing(&given, &world_record, &missing);
    assert_string_equal(string_or_empty(missing.items), "");
    ARRAY_FREE(&given);
    globfree(&found);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_world_loads_equal_and_saves_again_to_the_same_bytes),
        cmocka_unit_test(so_does_every_recorded_1991_world),
        cmocka_unit_test(any_world_unpacks_equal),
        cmocka_unit_test(a_pack_that_is_cut_is_refused_and_a_damaged_one_is_refused_or_sound),
        cmocka_unit_test(the_version_1_world_still_opens),
        cmocka_unit_test(the_files_of_each_version_give_every_key_between_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
