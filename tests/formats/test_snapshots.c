/* 8-bit worlds in the memory that an emulator saved. The snapshots are put together here, from the layouts.
 */
#include "support/zips.h"

#include <string.h>

enum { BANK = 1 << 14, EXAMPLE_BYTES = 265, WALK_SPEED = 0x0F, RUN = 0xED };

static uint8_t banks[8][BANK];

/* The example, made to suit every machine, and known from others by its speed. */
static void plant(int bank, int at, int next_bank, char machine, uint8_t speed)
{
    Bytes world;
    require(file_read(PROJECT_DIR "/tests/formats/example.kit8", EXAMPLE_BYTES, &world, NULL));
    world.items[3] = (uint8_t)machine;
    world.items[WALK_SPEED] = speed;
    world.items[0x15] = 0;
    memset(world.items + 0xB8, 1, 4);
    memset(world.items + 0xF7, 1, 4);
    for (int i = 0; i < world.count; i++, at++)
        banks[at < BANK ? bank : next_bank][at % BANK] = world.items[i];
    ARRAY_FREE(&world);
}

/* With a signature that has no world behind it, and bytes that the packers must escape. */
static void wipe(void)
{
    memset(banks, 0, sizeof banks);
    memcpy(&banks[2][9], "KITS\xED\0\0\0\0\0\0\xED\xED\1\xE5\2\xE5\xE5", 18);
}

static Bytes zeros(int count)
{
    Bytes bytes = { 0 };
    ARRAY_RESIZE(&bytes, count);
    return bytes;
}

static Bytes sna(int paged, bool has_128k)
{
    Bytes file = zeros(27);
    for (int i = 0; i < 3; i++)
        bytes_append(&file, banks[(int[]){ 5, 2, paged }[i]], BANK);
    if (has_128k)
        bytes_append(&file, (uint8_t[]){ 0, 0x80, (uint8_t)(0x10 | paged), 0 }, 4);
    for (int bank = 0; has_128k && bank < 8; bank++)
        if (bank != 5 && bank != 2 && bank != paged)
            bytes_append(&file, banks[bank], BANK);
    return file;
}

static int run_at(const uint8_t *bytes, int left)
{
    int count = 1;
    while (count < left && count < 255 && bytes[count] == *bytes)
        count++;
    return count;
}

static void pack_z80(const uint8_t *bytes, int size, Bytes *out)
{
    for (int at = 0; at < size;) {
        int count = run_at(bytes + at, size - at);
        bool is_run = count >= (bytes[at] == RUN ? 2 : 5);
        if (is_run)
            bytes_append(out, (uint8_t[]){ RUN, RUN, (uint8_t)count, bytes[at] }, 4);
        else
            bytes_append(out, bytes + at, (size_t)(count = bytes[at] == RUN ? 2 : 1));
        at += count;
    }
}

static Bytes z80_version_1(bool packed)
{
    Bytes file = zeros(30), plain = sna(0, false);
    file.items[7] = 0x80;
    file.items[12] = packed ? 0x20 : 0xFF;
    if (packed) {
        pack_z80(plain.items + 27, 3 * BANK, &file);
        bytes_append(&file, "\0\xED\xED", 4);
    } else {
        bytes_append(&file, plain.items + 27, (size_t)3 * BANK);
    }
    ARRAY_FREE(&plain);
    return file;
}

/* `paged` is -1 for 48K. Bank 2 is left unpacked in version 3. */
static Bytes z80_in_pages(int head, int paged)
{
    Bytes file = zeros(32 + head);
    file.items[30] = (uint8_t)head;
    file.items[35] = (uint8_t)max32(paged, 0);
    for (int bank = 0; bank < 8; bank++) {
        int page = paged >= 0 ? bank + 3 : (int[8]){ [5] = 8, [2] = 4, [0] = 5 }[bank];
        bool plain = head > 23 && bank == 2;
        Bytes packed = { 0 };
        pack_z80(banks[bank], BANK, &packed);
        int said = plain ? UINT16_MAX : packed.count;
        if (page) {
            bytes_append(&file, (uint8_t[]){ (uint8_t)said, (uint8_t)(said >> 8), (uint8_t)page }, 3);
            bytes_append(&file, plain ? banks[bank] : packed.items, (size_t)(plain ? BANK : packed.count));
        }
        ARRAY_FREE(&packed);
    }
    return file;
}

static Bytes amstrad(bool in_chunks)
{
    Bytes file = zeros(256);
    memcpy(file.items, "MV - SNA", 8);
    file.items[0x6B] = in_chunks ? 0 : 128;
    if (!in_chunks)
        bytes_append(&file, banks, sizeof banks);
    for (int half = 0; in_chunks && half < 2; half++) {
        const uint8_t *bytes = (const uint8_t *)banks + half * 4 * BANK;
        bytes_append(&file, half ? "MEM1\0\0\0" : "MEM0\0\0\0", 8);
        int start = file.count;
        for (int at = 0, count; at < 4 * BANK; at += count) {
            count = run_at(bytes + at, 4 * BANK - at);
            if (count > 1)
                bytes_append(&file, (uint8_t[]){ 0xE5, (uint8_t)count, bytes[at] }, 3);
            else
                bytes_append(&file, (uint8_t[]){ bytes[at], 0 }, bytes[at] == 0xE5 ? 2 : 1);
        }
        file.items[start - 4] = (uint8_t)(file.count - start);
        file.items[start - 3] = (uint8_t)((file.count - start) >> 8);
    }
    return file;
}

static void assert_holds(Bytes file, EditionId machine, int32_t speed)
{
    World world;
    Error err;
    assert_ok(world_read(file.items, (size_t)file.count, &world, NULL, &err), &err);
    assert_int_equal(world.edition, machine);
    assert_int_equal(world.walk_speed, speed);
    assert_int_equal(world.areas.items[1].objects.items[0].size.x, 8128);
    world_free(&world);
    ARRAY_FREE(&file);
}

static void assert_refused(Bytes file, int cut, const char *cause)
{
    World world;
    Error err;
    assert_false(world_read(file.items, (size_t)(file.count - cut), &world, NULL, &err));
    assert_contains(err.message, cause);
    ARRAY_FREE(&file);
}

TEST(a_world_across_two_banks_of_48k_is_found_in_every_kind)
{
    for (int i = 0; i < 2; i++) {
        wipe();
        plant(i ? 2 : 5, BANK - 100, i ? 0 : 2, 'S', 7);
        assert_holds(sna(0, false), EDITION_SPECTRUM, 7);
        assert_holds(z80_version_1(false), EDITION_SPECTRUM, 7);
        assert_holds(z80_version_1(true), EDITION_SPECTRUM, 7);
        assert_holds(z80_in_pages(23, -1), EDITION_SPECTRUM, 7);
        assert_holds(z80_in_pages(54, -1), EDITION_SPECTRUM, 7);
    }
}

TEST(with_128k_it_is_found_once_whichever_bank_is_paged_in)
{
    for (int paged = 0; paged < 8; paged++) {
        for (int i = 0; i < 3; i++) {
            wipe();
            plant((int[]){ 5, 2, 6 }[i], i == 1 ? BANK - 100 : 900, 3, 'S', 9);
            assert_holds(sna(paged, true), EDITION_SPECTRUM, 9);
            assert_holds(z80_in_pages(23, paged), EDITION_SPECTRUM, 9);
            assert_holds(z80_in_pages(55, paged), EDITION_SPECTRUM, 9);
        }
    }
}

TEST(an_amstrad_snapshot_tells_the_machine_though_the_signature_does_not)
{
    for (int bank = 0; bank < 8; bank += 5) {
        wipe();
        plant(bank, BANK - 100, bank + 1, 'C', 5);
        assert_holds(amstrad(false), EDITION_CPC, 5);
        assert_holds(amstrad(true), EDITION_CPC, 5);
    }
}

TEST(several_worlds_are_named_in_order_even_within_a_zip)
{
    wipe();
    plant(5, 8000, 0, 'S', 1);
    plant(2, 8000, 0, 'S', 2);
    plant(0, 8000, 0, 'S', 2); /* a copy is no further world */
    Bytes file = z80_in_pages(54, -1);
    Folder folder = folder_new();
    Zip zip = { 0 };
    zip_add(&zip, "g.z80", file.items, (size_t)file.count);
    Paths choices = world_choices(zip_save(&zip, &folder, "a.zip"));
    require(choices.count == 2);
    assert_contains(choices.items[1], "a.zip/g.z80/world-2");
    World world = world_from_file(choices.items[1]);
    assert_int_equal(world.walk_speed, 2);
    world_free(&world);
    paths_free(&choices);
    folder_remove(&folder);
    assert_refused(file, 0, "There are 2 worlds");
}

TEST(what_is_empty_damaged_or_beyond_the_limits_is_refused)
{
    wipe();
    assert_refused(sna(0, false), 0, "This snapshot has no Construction Kit world in it");
    plant(5, 0, 0, 'S', 1);
    assert_refused(z80_in_pages(54, -1), 1, "this snapshot is damaged or cut short");
    assert_refused(amstrad(true), 1, "this snapshot is damaged or cut short");
    assert_refused(amstrad(false), 1, "this snapshot is damaged or cut short");
    banks[5][0xC9 + 8] = 13;
    assert_refused(sna(0, false), 0, "In this snapshot's memory: Offset 16585: this 8-bit world is damaged");
    for (int i = 0; i < 17; i++)
        plant(5, 300 * i, 0, 'S', (uint8_t)(i + 1));
    assert_refused(sna(0, false), 0, "the limit of 16 worlds");
    for (int i = 0; i < BANK; i += 4)
        memcpy(&banks[5][i], "KITS", 4);
    assert_refused(sna(0, false), 0, "the limit of 128 signatures");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_world_across_two_banks_of_48k_is_found_in_every_kind),
        cmocka_unit_test(with_128k_it_is_found_once_whichever_bank_is_paged_in),
        cmocka_unit_test(an_amstrad_snapshot_tells_the_machine_though_the_signature_does_not),
        cmocka_unit_test(several_worlds_are_named_in_order_even_within_a_zip),
        cmocka_unit_test(what_is_empty_damaged_or_beyond_the_limits_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
