/* Oddities of a file that upset the 1991 runner. Each is put into a recorded case, which must play the same.
 */
#include "support/game_driver.h"

#include <stdio.h>
#include <string.h>

enum { CENTRE_X = 8, HALF_WIDTH = 12, START_MODE = 40, FIRST_AREA = 502, AREA_HEAD = 30, RECORD_LENGTH = 18 };
enum { TYPE_ENTRANCE = 0, TYPE_GROUP = 15, TYPE_ANIMATOR = 16, EVENT_FLAGS = 0x38, GROUND_ROW = 140 };

static size_t word_at(const uint8_t *bytes)
{
    return (size_t)bytes[0] << 8 | bytes[1];
}

static Bytes case_file(const char *name, const char *extension)
{
    char path[1024];
    snprintf(path, sizeof path, "%s/tests/conformance/%s.%s", PROJECT_DIR, name, extension);
    Bytes bytes;
    Error err;
    assert_ok(file_read(path, 1 << 20, &bytes, &err), &err);
    return bytes;
}

static World world_of(Bytes kit)
{
    World world;
    Error err;
    assert_ok(world_read(kit.items, (size_t)kit.count, &world, NULL, &err), &err);
    ARRAY_FREE(&kit);
    return world;
}

static void assert_plays_as_recorded(const char *name, Bytes kit)
{
    Bytes input = case_file(name, "input"), trace = case_file(name, "trace");
    Playing *playing = playing_of(world_of(kit));
    assert_string_equal(playing_run(playing, (const char *)input.items), (const char *)trace.items);
    playing_free(playing);
    ARRAY_FREE(&input);
    ARRAY_FREE(&trace);
}

typedef struct {
    uint8_t *at, *end;
} Records;

static uint8_t *next_record(uint8_t *record)
{
    return record + 2 * word_at(record + RECORD_LENGTH);
}

static Records first_area_records(Bytes kit)
{
    uint8_t *area = kit.items + 2 * word_at(kit.items + FIRST_AREA);
    Records records = { area + AREA_HEAD, area + AREA_HEAD };
    for (size_t i = 0; i < word_at(area + 2); i++)
        records.end = next_record(records.end);
    return records;
}

TEST(events_stored_in_the_file_do_not_fire)
{
    Bytes kit = case_file("player/wall-head-on", "kit");
    for (Records records = first_area_records(kit); records.at < records.end;
         records.at = next_record(records.at))
        if (records.at[1] != TYPE_ENTRANCE)
            records.at[0] |= EVENT_FLAGS;
    assert_plays_as_recorded("player/wall-head-on", kit);
}

TEST(a_group_with_a_box_is_not_solid)
{
    Bytes kit = case_file("fcl/groups", "kit");
    int groups = 0;
    for (Records records = first_area_records(kit); records.at < records.end;
         records.at = next_record(records.at))
        if (records.at[1] == TYPE_GROUP) {
            memset(records.at + 4, 0, 6);
            memset(records.at + 10, 0x1F, 6);
            groups++;
        }
    assert_true(groups > 0);
    assert_plays_as_recorded("fcl/groups", kit);
}

TEST(an_animator_runs_though_it_is_the_last_record)
{
    Bytes kit = case_file("animator/move", "kit");
    Records records = first_area_records(kit);
    assert_int_equal(records.at[1], TYPE_ANIMATOR);
    size_t length = (size_t)(next_record(records.at) - records.at);
    uint8_t *animator = memory_copy(records.at, length);
    memmove(records.at, records.at + length, (size_t)(records.end - records.at) - length);
    memcpy(records.end - length, animator, length);
    free(animator);
    assert_plays_as_recorded("animator/move", kit);
}

TEST(a_start_mode_above_2_is_walking)
{
    Bytes kit = case_file("player/climb", "kit");
    kit.items[START_MODE + 1] = 3;
    assert_plays_as_recorded("player/climb", kit);
}

static int32_t width_shown(uint8_t centre, uint8_t half_width)
{
    Bytes kit = case_file("drawing/horizon-at-eye-level", "kit");
    kit.items[CENTRE_X + 1] = centre;
    kit.items[HALF_WIDTH + 1] = half_width;
    Playing *playing = playing_of(world_of(kit));
    playing_run(playing, "1 end");
    int32_t width = 0;
    playing_pixel(playing, 0, 0);
    for (int x = 0; x < SCREEN_WIDTH; x++)
        width += playing->screen[GROUND_ROW * SCREEN_WIDTH + x] != 0;
    playing_free(playing);
    return width;
}

TEST(the_view_is_as_wide_as_the_file_says_and_is_cut_to_the_screen)
{
    assert_int_equal(width_shown(160, 160), 320);
    assert_int_equal(width_shown(160, 72), 144);
    assert_int_equal(width_shown(240, 120), 200);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(events_stored_in_the_file_do_not_fire),
        cmocka_unit_test(a_group_with_a_box_is_not_solid),
        cmocka_unit_test(an_animator_runs_though_it_is_the_last_record),
        cmocka_unit_test(a_start_mode_above_2_is_walking),
        cmocka_unit_test(the_view_is_as_wide_as_the_file_says_and_is_cut_to_the_screen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
