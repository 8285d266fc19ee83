/* What the 16-bit Kit's files may hold that is odd, damaged or too much. */
#include "support/loading.h"

#include <string.h>

/* One empty area, at 1600. Its count of records is at 1602, and they start at 1630, where the file ends. */
static Bytes world_with(const char *hex)
{
    Bytes file = { 0 };
    put_hex(&file, "4350 0000 0001 0000 00A0 0077 0080 0040 30: 0001 0001 0064 500: 0000 0320 "
                   "1600: 0001 0000 0001 0000 0000 0003 1628: 0000");
    put_hex(&file, hex);
    return file;
}

/* The same without a mask, as an ST's file with the key 00 00. */
#define ST "0: 414D 3031 "

/* Makes the table that long, with the area at 1600 in each entry. */
static Bytes many_areas(int count, const char *hex)
{
    Bytes file = world_with(hex);
    for (int i = 0; i < count; i++) {
        file.items[502 + 4 * i] = 0x03;
        file.items[503 + 4 * i] = 0x20;
    }
    file.items[4] = (uint8_t)(count >> 8);
    file.items[5] = (uint8_t)count;
    return file;
}

TEST(damage_is_refused_with_its_offset)
{
    static const char *const cases[][2] = {
        { "4: 0000", "Offset 4: the world has no areas" },
        { "502: 0010", "Offset 4: the world has no areas" },
        { "6: 4000", "Offset 32768: the world ends at 1630, in or before a list of conditions" },
        { "44: 0328 0001", "Offset 1616: the world ends at 1630, in or before an instrument" },
        { "1602: 0001 1648: 0009", "Offset 1630: an object of area 1 is shorter than its own header" },
        { ST "4: 0000", "Offset 4: the world has no areas" },
        { ST "0x400000: 0000", "can be at most 4 MB" },
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_unreadable(world_with(cases[i][0]), cases[i][1]);
}

TEST(areas_that_share_a_number_get_every_other_until_none_is_left)
{
    Loaded loaded = load_bytes(many_areas(255, ""));
    for (int id = 1; id <= 255; id++)
        assert_non_null(world_area(&loaded.world, id));
    assert_int_equal(loaded.world.areas.items[0].id, 1);
    loaded_free(&loaded);
    assert_unreadable(many_areas(256, ""), "there are more than 255 areas");

    loaded = load_bytes(world_with("1604: 0100 30: 0100"));
    assert_int_equal(loaded.world.start_area, 254);
    assert_contains(loaded.notes.items, "256, was taken or unusable is now area 254");
    loaded_free(&loaded);
}

TEST(a_small_file_cannot_multiply_into_a_huge_world)
{
    assert_unreadable(many_areas(100, "1602: 0001 1631: 7F 1648: 7000 60000: 00"), "the limit of 4 MB");
}

TEST(lists_that_are_too_long_are_cut_and_reported)
{
    Loaded loaded = load_bytes(world_with("6: 032F 1630: FFFF 44: 032F FFFF 500000: 00"));
    assert_int_equal(loaded.world.conditions.count, MOST_CONDITIONS);
    assert_int_equal(loaded.world.instruments.count, MOST_INSTRUMENTS);
    assert_contains(loaded.notes.items, " conditions of a list\n");
    assert_contains(loaded.notes.items, " instruments\n");
    loaded_free(&loaded);
}

TEST(a_conditions_name_is_up_to_twelve_characters_of_ascii)
{
    Loaded loaded = load_bytes(world_with("6: 032F 1630: 0002 41 01 E9 444546474849 4A4B4C 0000 "
                                          "202020202020202020202020 0000"));
    require(loaded.world.conditions.count == 2);
    assert_string_equal(loaded.world.conditions.items[0].name, "A??DEFGHIJKL");
    assert_string_equal(loaded.world.conditions.items[1].name, "");
    loaded_free(&loaded);
}

#define NOWHERE " 000000000000 000000000000 "

TEST(records_with_unusable_numbers_get_spare_ones)
{
    Loaded loaded = load_bytes(world_with("1602: 0005 1630: 8000 0000" NOWHERE "0002 000A"
                                          " 0000 0000" NOWHERE "0003 000A"
                                          " 000F 0003" NOWHERE "8000 000C 0005 8000"
                                          " 0011 0000" NOWHERE "0004 000A"
                                          " 0003 0000" NOWHERE "0005 000B 0000"));
    const Area *area = loaded.world.areas.items;
    require(area->entrances.count == 2 && area->objects.count == 2);
    assert_int_equal(area->entrances.items[0].id, MOST_ID);
    assert_int_equal(area->entrances.items[1].id, MOST_ID - 1);
    const Object *group = area_object(area, MOST_ID);
    require(group && group->members.count == 1);
    assert_int_equal(group->members.items[0], 5);
    assert_contains(loaded.notes.items, "the record at offset 1694, which is of an unknown type");
    loaded_free(&loaded);
}

TEST(a_control_has_a_rectangle_only_if_it_has_an_area_and_a_known_button)
{
    Loaded loaded = load_bytes(world_with("150: 0001 0005 0009 0005 4101  0001 0001 0009 0009 4209"));
    require(loaded.world.controls.count >= 2);
    for (int i = 0; i < 2; i++) {
        assert_int_equal(loaded.world.controls.items[i].key, 'A' + i);
        assert_int_equal(loaded.world.controls.items[i].rect.width, 0);
    }
    loaded_free(&loaded);
}

TEST(a_view_that_leaves_the_screen_by_its_height_is_mended_too)
{
    Loaded loaded = load_bytes(world_with("10: 00C7"));
    assert_memory_equal(&loaded.world.view, (&(Rect){ 32, 0, 256, 64 }), sizeof(Rect));
    assert_contains(loaded.notes.items, "cut to fit");
    loaded_free(&loaded);
    loaded = load_bytes(world_with("14: 0000"));
    assert_memory_equal(&loaded.world.view, (&(Rect){ 319, 199, 1, 1 }), sizeof(Rect));
    loaded_free(&loaded);
}

TEST(only_an_st_world_has_a_step_of_its_own)
{
    Loaded dos = load_bytes(world_with("36: 0032")), st = load_bytes(world_with(ST "36: 0032"));
    assert_int_equal(dos.world.areas.items[0].step, 3 * 20);
    assert_int_equal(st.world.areas.items[0].step, 3 * 50);
    loaded_free(&dos);
    loaded_free(&st);
}

TEST(an_st_trailer_that_leads_to_no_table_gives_the_standard_colors)
{
    static const char *const trailers[] = { ST "1630: 00000000 00000000 00000000",
                                            ST "1630: 00000000 00010000 00000000",
                                            ST "1630: 00000000 00000644 00000000" };
    for (int i = 0; i < COUNT_OF(trailers); i++) {
        Loaded loaded = load_bytes(world_with(trailers[i]));
        assert_int_equal(loaded.world.areas.items[0].palette.count, 0);
        assert_contains(loaded.notes.items, "Area 1: found no palette");
        loaded_free(&loaded);
    }
}

/* A .RUN of the world, which ends at 1712. */
static Bytes game_with(const char *hex)
{
    Bytes file = bytes_of_text("A 3D"), world = world_with("");
    put_hex(&file, "75: 564741 1A00 5E06");
    bytes_append(&file, world.items, (size_t)world.count);
    ARRAY_FREE(&world);
    put_hex(&file, hex);
    return file;
}

TEST(a_run_file_without_a_whole_world_is_refused)
{
    assert_unreadable(game_with("80: 5F"), "Offset 1712: the file ends before its world does");
    assert_unreadable(game_with("82: 00"), "Offset 82: there is no Construction Kit world here");
    assert_unreadable(game_with("86: 0000"), "Offset 86: the world has no areas");
}

TEST(a_run_file_whose_border_cannot_be_read_still_loads)
{
    static const char *const cases[][2] = {
        { "75: 45", "only from a VGA game" },
        { "75: 43", "only from a VGA game" },
        { "0000 0100 07", "Skipped the border, which is cut short or not 320x200" },
        { "0000 0000", "The file ends before its palette" },
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Loaded loaded = load_bytes(game_with(cases[i][0]));
        assert_int_equal(loaded.world.border.count, 0);
        assert_contains(loaded.notes.items, cases[i][1]);
        loaded_free(&loaded);
    }
}

TEST(a_key_for_a_control_that_no_game_uses_is_reported)
{
    Bytes file = world_with("");
    int unused = 0;
    while (action_names[unused])
        unused++;
    require(unused < KIT_ACTIONS);
    file.items[150 + 10 * unused + 8] = 'Q';
    Loaded loaded = load_bytes(file);
    assert_contains(loaded.notes.items, "which has no use in a game");
    ARRAY_EACH (const Control, control, &loaded.world.controls)
        assert_int_not_equal(control->key, 'Q');
    loaded_free(&loaded);
}

TEST(the_globals_of_an_st_world_need_no_palette)
{
    Loaded loaded = load_bytes(many_areas(2, ST "1604: 00FF"));
    assert_contains(loaded.notes.items, "Area 254: found no palette");
    assert_null(strstr(loaded.notes.items, "Area 255"));
    loaded_free(&loaded);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(damage_is_refused_with_its_offset),
        cmocka_unit_test(areas_that_share_a_number_get_every_other_until_none_is_left),
        cmocka_unit_test(a_small_file_cannot_multiply_into_a_huge_world),
        cmocka_unit_test(lists_that_are_too_long_are_cut_and_reported),
        cmocka_unit_test(a_conditions_name_is_up_to_twelve_characters_of_ascii),
        cmocka_unit_test(records_with_unusable_numbers_get_spare_ones),
        cmocka_unit_test(a_control_has_a_rectangle_only_if_it_has_an_area_and_a_known_button),
        cmocka_unit_test(a_view_that_leaves_the_screen_by_its_height_is_mended_too),
        cmocka_unit_test(only_an_st_world_has_a_step_of_its_own),
        cmocka_unit_test(an_st_trailer_that_leads_to_no_table_gives_the_standard_colors),
        cmocka_unit_test(a_run_file_without_a_whole_world_is_refused),
        cmocka_unit_test(a_run_file_whose_border_cannot_be_read_still_loads),
        cmocka_unit_test(a_key_for_a_control_that_no_game_uses_is_reported),
        cmocka_unit_test(the_globals_of_an_st_world_need_no_palette),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
