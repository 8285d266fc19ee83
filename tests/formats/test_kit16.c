#include "support/files.h"
#include "support/zips.h"
#include "vrstudio/world/colors.h"

#include <string.h>

#define WORDS(...) (const int[]){ __VA_ARGS__ }, (int)(sizeof((int[]){ __VA_ARGS__ }) / sizeof(int))
#define PUT(at, ...) put_words(&file, at, WORDS(__VA_ARGS__))
#define RECORD(...) add_record(WORDS(__VA_ARGS__))

enum { AREA_TABLE = 500, INSTRUMENT = 520, FIRST_AREA = 560 };

/* The file being built, and the area that records go in. */
static Bytes file;
static int area_at;

static World world;
static LoadReport report;

static void put_words(Bytes *bytes, int at, const int *words, int count)
{
    ARRAY_RESIZE(bytes, max32(bytes->count, at + 2 * count));
    for (int i = 0; i < count; i++) {
        bytes->items[at + 2 * i] = (uint8_t)(words[i] >> 8);
        bytes->items[at + 2 * i + 1] = (uint8_t)words[i];
    }
}

static void add_area(int number, int scale)
{
    int count = file.items[5];
    area_at = max32(file.count, FIRST_AREA);
    PUT(4, count + 1);
    PUT(AREA_TABLE + 4 * count, 0, area_at / 2);
    PUT(area_at, 1, 0, number, 0, 0, scale, 0x0900, 0x0201, 0, 0, 0, 0, 0, 0, 0);
}

/* The tenth word, the length, is filled in. */
static void add_record(const int *words, int count)
{
    int at = file.count;
    put_words(&file, at, words, count);
    PUT(at + 18, count);
    file.items[area_at + 3]++;
}

static int begin_file(void **state)
{
    (void)state;
    PUT(0, 'C' << 8 | 'P', 0, 0, 0, 160, 119, 127, 64, 30, 40, 20, 50, 900, 300, 80, 1, 1, 500, 33, 15, 1);
    add_area(1, 2);
    return 0;
}

static int forget_file(void **state)
{
    (void)state;
    ARRAY_FREE(&file);
    ARRAY_FREE(&report.notes);
    world_free(&world);
    return 0;
}

static const Area *load(void)
{
    Error err;
    world_free(&world);
    ARRAY_FREE(&report.notes);
    assert_ok(world_read(file.items, (size_t)file.count, &world, &report, &err), &err);
    return world.areas.items;
}

static void assert_rect(Rect rect, int left, int top, int width, int height)
{
    assert_memory_equal(&rect, (&(Rect){ left, top, width, height }), sizeof rect);
}

TEST(the_header_gives_the_runners_own_values)
{
    add_area(2, 7);
    const Area *area = load();
    assert_int_equal(report.format, FORMAT_KIT_DOS);
    assert_rect(world.view, 32, 16, 256, 128);
    assert_int_equal(world.height, 135);
    assert_int_equal(world.ticks_per_frame, 4);
    assert_int_equal(world.largest_activated, 1000);
    assert_int_equal(world.climb, 80);
    assert_int_equal(world.start_mode, MODE_FLY1);
    assert_int_equal(world.projection, PROJECTION_DOS);
    assert_false(world.slide || world.carry || world.instruments_on_top);
    assert_true(world.invert_cross_hair);
    assert_int_equal(area[1].step, 40);
    assert_int_equal(area->sky, 9);
    assert_int_equal(area->ground, 0x12);
    assert_int_equal(report.notes.count, 0);
}

TEST(records_become_objects_entrances_animators_and_globals)
{
    RECORD(0x0010, 0, 0, 0, 0, 0, 0, 0, 0x4003, 0, 0, 0, 0, 0x0154, 2);
    RECORD(0xA681, 0, 1, 2, 3, 200, 200, 200, 2, 0, 0x4231, 0, 0, 4000, 20, 4600, 0x0040, 0x0003, 0x0041,
           0x0211, 0x7FFB, 0x801E, 0x0043);
    RECORD(0x0000, 0, 100, 4, 300, 5, 90, 0, 0x8001, 0);
    RECORD(0x0000, 2, 0, 0, 0, 0, 0, 0, 255, 0, 7, 8);
    RECORD(0x000F, 1, 9, 9, 9, 9, 9, 9, 3, 0, 2, 99);
    const Area *area = load();
    const Object *cuboid = area_object(area, 2);
    require(cuboid && area_animator(area, 3) && area_entrance(area, 1) && area_object(area, 3));
    assert_vec3(cuboid->pos, 4000, 20, 4600);
    assert_true(cuboid->moveable && cuboid->invisible);
    assert_memory_equal(cuboid->shades, "\x12\x34", 2);
    assert_contains(cuboid->fcl, "\n  ADDVAR (-5,V30)\n");
    assert_string_equal(area_animator(area, 3)->fcl, "INCLUDE (2)");
    assert_vec3(area_entrance(area, 1)->pos, 100, -6, 300);
    assert_vec3(area_entrance(area, 1)->rot, 5, 90, 0);
    assert_int_equal(area->globals.count, 2);
    assert_int_equal(area_object(area, 3)->members.count, 1);
}

TEST(only_controls_that_differ_are_kept_with_the_same_pixels)
{
    for (Action action = 0; (int)action < KIT_ACTIONS; action++) {
        KitKey key = kit16_keys[action][PRESET_CLASSIC];
        PUT(158 + 10 * (int)action, (key ? key : 0xFF) << 8);
    }
    load();
    assert_int_equal(world.controls.count, 0);
    PUT(150 + 10 * ACTION_FIRE, 10, 20, 30, 25, 0xFF02);
    load();
    require(world.controls.count == 1);
    assert_rect(world.controls.items[0].rect, 11, 21, 20, 5);
    assert_int_equal(world.controls.items[0].key, KIT_KEY_NONE);
    assert_int_equal(world.controls.items[0].button, BUTTONS_RIGHT);
}

TEST(odd_values_are_brought_into_range_and_reported)
{
    RECORD(0x0003, 0, 1, 0, 0, 0, 9, 9, 5, 0, 0);
    RECORD(0x0003, 0, 2, 0, 0, 0, -9, 9, 5, 0, 0);
    RECORD(0x007F, 0, 0, 0, 0, 0, 0, 0, 6, 0);
    RECORD(0x0401, 0, 0, 0, 0, 0, 0, 0, 7, 0, 0);
    add_area(1, 0);
    add_area(0, 999);
    PUT(4, 4);
    PUT(AREA_TABLE, 0xDEAD);
    PUT(AREA_TABLE + 12, 0, INSTRUMENT / 2);
    PUT(42, 0xBEEF, INSTRUMENT / 2, 1);
    PUT(INSTRUMENT, 9);
    PUT(12, 400, 300);
    PUT(30, 77);
    PUT(40, 3);
    const Area *area = load();
    require(world.areas.count == 3 && area->objects.count == 2 && world.instruments.count == 1);
    assert_int_equal(area_object(area, 5)->pos.x, 1);
    assert_int_equal(area->objects.items[1].id, MOST_ID);
    assert_int_equal(area[1].id, 254);
    assert_int_equal(area[2].scale, 255);
    assert_int_equal(world.start_area, 1);
    assert_int_equal(world.start_mode, MODE_WALK);
    assert_int_equal(world.instruments.items[0].type, INSTRUMENT_NONE);
    assert_rect(world.view, 0, 0, 320, 199);
    static const char *const notes[] = { "now number 32767", "negative size", "disabled",   "too short",
                                         "now area 253",     "entry 4",       "no area 77", "cut to fit" };
    for (int i = 0; i < COUNT_OF(notes); i++)
        assert_contains(report.notes.items, notes[i]);
    PUT(12, 0);
    load();
    assert_contains(report.notes.items, "window was empty");
}

TEST(a_world_that_is_cut_anywhere_is_refused_with_the_offset)
{
    RECORD(0x0003, 0, 1, 0, 0, 0, 9, 9, 5, 0, 0);
    PUT(area_at + 8, (file.count - area_at) / 2);
    PUT(file.count, 1, 'H' << 8 | 'i', ' ' << 8, 0, 0, 0, 0, 0x8001, 0x00FF);
    assert_string_equal(load()->conditions.items[0].name, "Hi");
    for (int size = 2; size < file.count; size++) {
        World cut;
        Error err;
        assert_false(world_read(file.items, (size_t)size, &cut, NULL, &err));
        assert_contains(err.message, "Offset ");
    }
}

TEST(a_run_file_brings_its_border_and_palette)
{
    ARRAY_FREE(&file);
    require(file_read(PROJECT_DIR "/tests/conformance/container.run", 1 << 20, &file, NULL));
    load();
    int prompts = 82 + file.items[80] + 256 * file.items[81];
    const uint8_t *border = file.items + prompts + 4 + file.items[prompts] + 256 * file.items[prompts + 1];
    require(world.border.count == 64000 && world.palette.count == 768);
    assert_memory_equal(world.border.items, border, 64000);
    for (int i = 0; i < 768; i++)
        assert_int_equal(world.palette.items[i], (border[64000 + i] & 63) * 65 / 16);

    file.count = prompts + 1000;
    load();
    assert_contains(report.notes.items, "Skipped the border");
}

static const char *save_bytes(Folder *folder, const char *name, const Bytes *bytes)
{
    const char *path = folder_path(folder, name);
    require(file_save(path, bytes->items, (size_t)bytes->count, SAVE_PLAIN, NULL));
    return path;
}

static void make_st_file(void)
{
    int palettes = file.count;
    PUT(0, 'A' << 8 | 'M', '0' << 8 | '1');
    PUT(palettes, 1, 0x000, 0xE41);
    PUT(palettes + 34, 0, 0, 0, palettes, 0, 0);
    for (int i = 0; i < file.count; i++)
        file.items[i] ^= i % 2 ? 0x2C : 0x88;
}

TEST(an_st_world_has_stipples_a_palette_to_each_area_and_its_border_beside_it)
{
    add_area(2, 1);
    make_st_file();
    Folder folder = folder_new();
    const char *path = save_bytes(&folder, "GAME.DAT", &file);
    Error err;
    assert_ok(world_load(path, &world, &report, &err), &err);
    assert_int_equal(report.format, FORMAT_KIT_ST);
    assert_contains(report.notes.items, "Area 2: found no palette");
    assert_contains(report.notes.items, "Skipped the border");
    assert_rect(world.view, 33, 16, 254, 128);
    assert_vec3(world.projection_scales, 30, 40, 20);
    world_free(&world);

    Bytes neochrome = { 0 };
    put_words(&neochrome, 4, WORDS(0x070));
    ARRAY_RESIZE(&neochrome, 32128);
    save_bytes(&folder, "GAME.BDR", &neochrome);
    world = world_from_file(path);
    Colors colors;
    colors_resolve(&colors, &world, world.areas.items);
    require(world.border.count == 64000);
    Rgb border = colors.palette[world.border.items[0]];
    assert_true(border.red == 0 && border.green > 100 && border.blue == 0);
    assert_int_equal(rgb_pixel(colors.palette[1]), 0xFFFF4800);
    assert_memory_equal(colors.patterns[0x12].entries, "\1\2\1\2\1\2\1\2\2\1", 10);

    Zip zip = { 0 };
    zip_add_file(&zip, "st/GAME.DAT", path);
    zip_add_file(&zip, "st/game.bdr", folder_path(&folder, "GAME.BDR"));
    World zipped = world_from_file(zip_save(&zip, &folder, "game.zip"));
    assert_true(record_equal(&world_record, &zipped, &world));
    world_free(&zipped);
    ARRAY_FREE(&neochrome);
    folder_remove(&folder);
}

#define WITH_FILE(test) cmocka_unit_test_setup_teardown(test, begin_file, forget_file)

int main(void)
{
    const struct CMUnitTest tests[] = {
        WITH_FILE(the_header_gives_the_runners_own_values),
        WITH_FILE(records_become_objects_entrances_animators_and_globals),
        WITH_FILE(only_controls_that_differ_are_kept_with_the_same_pixels),
        WITH_FILE(odd_values_are_brought_into_range_and_reported),
        WITH_FILE(a_world_that_is_cut_anywhere_is_refused_with_the_offset),
        WITH_FILE(a_run_file_brings_its_border_and_palette),
        WITH_FILE(an_st_world_has_stipples_a_palette_to_each_area_and_its_border_beside_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
