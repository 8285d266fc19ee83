/* Morfit's bitmaps, animations, backgrounds and light, and where their files are looked for. */
#include "support/loading.h"
#include "support/zips.h"
#include "vrstudio/formats/picture_output.h"

#include <string.h>
#include <unistd.h>

#define WORLD(blocks, polygons) \
    "BEGIN_DESIGN:\n" blocks "BEGIN_MODULE: main\n" polygons "END_MODULE:\nEND_DESIGN:\n"
/* It faces the viewer, and begins at its top left. */
#define WALL(rest) "POLYGON: wall\n" rest "0 0 9 0 0\n0 18 9 2 0\n0 18 0 2 3\n0 0 0 -1 -1\n"
#define OPAQUE(bitmap) "COLOR: 9 90 9\nBITMAP: " bitmap "\nTRANSPARENT: -1 DISABLE_BLENDING\n"

static const Rgb inks[PALETTE_SIZE] = { { 201, 7, 9 }, { 11, 13, 202 }, { 99, 203, 17 } };

/* It has three pixels of its first ink, two of its second and one of its third. */
static const char *save_bitmap(Folder *folder, const char *name, uint8_t first)
{
    uint8_t second = (uint8_t)((first + 1) % 3), third = (uint8_t)((first + 2) % 3);
    const char *path = folder_path(folder, name);
    require(
        png_save((IndexedPicture){ 3, 2, (uint8_t[]){ first, first, first, second, second, third }, inks },
                 path, NULL));
    return path;
}

static const Object *objects_of(const Loaded *loaded)
{
    return loaded->world.areas.items->objects.items;
}

static void assert_ink(const Loaded *loaded, uint8_t entry, int ink)
{
    assert_int_not_equal(entry, CLEAR_ENTRY);
    assert_int_equal(rgb_pixel(((const Rgb *)loaded->world.palette.items)[entry]), rgb_pixel(inks[ink]));
}

static void assert_numbers(const Numbers *numbers, int count, const int32_t *expected)
{
    assert_int_equal(numbers->count, count);
    for (int i = 0; i < count; i++)
        assert_int_equal(numbers->items[i], expected[i]);
}

TEST(a_bitmap_keeps_its_colours_and_what_is_minus_one_is_worked_out)
{
    Folder folder = folder_new();
    save_bitmap(&folder, "brick.png", 0);
    Loaded loaded =
        load_path(folder_write(&folder, "a.wld",
                               WORLD("", WALL(OPAQUE("brick")) "POLYGON:\n" OPAQUE(
                                             "brick") "1 0 8 5 0\n1 8 8 6 0\n1 8 0 -1 1\n1 2 0 5.25 -1\n"
                                                      "POLYGON:\n" OPAQUE("brick") "2 0 8\n2 8 8\n2 8 0\n")));
    require(loaded.world.pictures.count == 1);
    assert_string_equal(loaded.world.pictures.items->name, "brick");
    for (int i = 0; i < 6; i++)
        assert_ink(&loaded, loaded.world.pictures.items->pixels.items[i], (i > 2) + (i > 4));
    const Object *objects = objects_of(&loaded);
    assert_numbers(&objects[0].skins.items->uv, 8, (int32_t[]){ 0, 0, 2000, 0, 2000, 3000, 0, 3000 });
    assert_numbers(&objects[1].skins.items->uv, 8, (int32_t[]){ 0, 0, 1000, 0, 1000, 1000, 250, 1000 });
    assert_true(objects[2].skins.items->fitted);
    assert_string_equal(loaded.notes.items, "");
    loaded_free(&loaded);
    folder_remove(&folder);
}

TEST(transparent_omits_the_colour_of_that_rank_which_is_0_unless_it_is_given)
{
    Folder folder = folder_new();
    save_bitmap(&folder, "a.png", 0);
    Loaded loaded = load_path(folder_write(&folder, "a.wld",
                                           WORLD("", WALL("BITMAP: a\n") WALL("BITMAP: a\nTRANSPARENT: 1\n")
                                                         WALL("BITMAP: a\nTRANSPARENT: 2 GLASS\n")
                                                             WALL("BITMAP: a\nTRANSPARENT: 3\n"))));
    require(loaded.world.pictures.count == 4);
    for (int rank = 0; rank < 4; rank++)
        for (int i = 0; i < 6; i++)
            assert_int_equal(loaded.world.pictures.items[rank].pixels.items[i] == CLEAR_ENTRY,
                             (i > 2) + (i > 4) == rank);
    loaded_free(&loaded);
    folder_remove(&folder);
}

TEST(a_rotated_polygon_is_a_sprite_with_an_animation_in_several_views)
{
    Folder folder = folder_new();
    save_bitmap(&folder, "f1.png", 0);
    save_bitmap(&folder, "f2.png", 1);
    Loaded loaded = load_path(
        folder_write(&folder, "a.wld",
                     WORLD("ANIMATION: fire\nNumber of Frames: 2\nTIMES: 7\n30\nBACK-SIDED: f2 -1 f1 "
                           "-1\nFRONT:\nf1 1\nf2\nEND_ANIMATION:\n",
                           "POLYGON:\n-9 -9 0\n-9 19 0\n19 19 0\n" WALL("ANIMATION: Fire\nROTATED: YES\n"))));
    const Object *sprite = &objects_of(&loaded)[1];
    const Bitmap *fire = loaded.world.pictures.items;
    assert_int_equal(sprite->type, OBJECT_SPRITE);
    assert_vec3(sprite->size, 18 * 256, 9 * 256, 18 * 256);
    assert_int_equal(sprite->front, MINUS_Z);
    assert_numbers(&sprite->skins.items->uv, 8, (int32_t[]){ 0, 3000, 2000, 3000, 2000, 0, 0, 0 });
    assert_numbers(&fire->times, 2, (int32_t[]){ 7, 30 });
    assert_int_equal(fire->views, 1 << VIEW_FRONT | 1 << VIEW_BACK_SIDE);
    assert_ink(&loaded, bitmap_pixels(fire, VIEW_FRONT, 0)[0], 0);
    assert_int_equal(bitmap_pixels(fire, VIEW_FRONT, 0)[3], CLEAR_ENTRY);
    assert_int_equal(bitmap_pixels(fire, VIEW_FRONT, 1)[0], CLEAR_ENTRY);
    assert_ink(&loaded, bitmap_pixels(fire, VIEW_BACK_SIDE, 0)[0], 1);
    loaded_free(&loaded);
    folder_remove(&folder);
}

TEST(the_background_is_the_sky_and_light_is_kept_at_each_point)
{
    Folder folder = folder_new();
    save_bitmap(&folder, "hills.png", 2);
    Loaded loaded =
        load_path(folder_write(&folder, "a.wld",
                               WORLD("BACKGROUND: far\nBITMAP: hills\nDISTANCE: 9\nEND_BACKGROUND:\n",
                                     "POLYGON:\n0 0 0 0 0 20\n0 0 9 0 0 100\n0 9 0 0 0 900\nPOLYGON:\n1 0 0 "
                                     "0 0 0\n1 0 9 0 0 0\n1 9 0 0 0 0\n")));
    assert_int_equal(loaded.world.areas.items->sky_width, 3);
    assert_numbers(&objects_of(&loaded)[0].skins.items->light, 3, (int32_t[]){ 20, 100, BRIGHTEST_LIGHT });
    assert_int_equal(objects_of(&loaded)[1].skins.count, 0);
    loaded_free(&loaded);
    folder_remove(&folder);
}

static int pictures_found(Folder *folder, const char *bitmap)
{
    Text text = { 0 };
    text_print(&text, WORLD("", WALL("BITMAP: %s\n")), bitmap);
    Loaded loaded = load_path(folder_write(folder, "game/a.wld", text.items));
    int count = loaded.world.pictures.count;
    assert_int_equal(loaded.notes.count == 0, count);
    loaded_free(&loaded);
    ARRAY_FREE(&text);
    return count;
}

TEST(bitmaps_are_found_however_they_are_named_but_only_within_the_folder)
{
    Folder folder = folder_new();
    const char *const folders[] = { "game", "game/BitMaps", "game/BitMaps/Trees", "game2" };
    for (int i = 0; i < COUNT_OF(folders); i++)
        require(folder_create(folder_path(&folder, folders[i]), NULL));
    save_bitmap(&folder, "game/Wall.BMP", 0);
    save_bitmap(&folder, "game/BitMaps/old roof.v2.png", 0);
    save_bitmap(&folder, "game/BitMaps/Trees/oak.png", 0);
    const char *outside = save_bitmap(&folder, "game2/secret.png", 0);
    require(symlink(outside, folder_path(&folder, "game/link.png")) == 0);
    require(symlink("../game2", folder_path(&folder, "game/door")) == 0);
    require(symlink("Wall.BMP", folder_path(&folder, "game/alias.bmp")) == 0);
    const char *const found[] = { "wall",
                                  "WALL.bmp",
                                  ".\\wall",
                                  "OLD ROOF.v2",
                                  "bitmaps\\trees\\OAK",
                                  "trees/oak.png",
                                  "C:\\Morfit\\Bitmaps\\wall",
                                  "..\\other\\wall.bmp",
                                  "alias" };
    const char *const missing[] = { "..\\game2\\secret",
                                    "bitmaps/../../game2/secret.png",
                                    outside,
                                    "link",
                                    "door\\secret",
                                    "wal",
                                    "oak",
                                    "bitmaps",
                                    "..",
                                    "\\" };
    for (int i = 0; i < COUNT_OF(found); i++)
        assert_int_equal(pictures_found(&folder, found[i]), 1);
    for (int i = 0; i < COUNT_OF(missing); i++)
        assert_int_equal(pictures_found(&folder, missing[i]), 0);
    folder_remove(&folder);
}

TEST(a_missing_or_damaged_bitmap_is_named_once_and_leaves_the_colour)
{
    Folder folder = folder_new();
    folder_write(&folder, "torn.bmp", "BM");
    Loaded loaded = load_path(folder_write(&folder, "a.wld",
                                           WORLD("ANIMATION: a\nFRONT: gone gone\n",
                                                 WALL(OPAQUE("gone")) WALL("BITMAP: GONE\n")
                                                     WALL("ANIMATION: a\n") WALL(OPAQUE("torn")))));
    const char *once = "Skipped the picture gone: It is not beside the file, or in a folder bitmaps there\n"
                       "Skipped the picture torn: ";
    assert_memory_equal(loaded.notes.items, once, strlen(once));
    Rgb color = ((const Rgb *)loaded.world.palette.items)[objects_of(&loaded)->shades[1]];
    assert_true(color.green > 70 && color.red < 10 && !objects_of(&loaded)->skins.count);
    loaded_free(&loaded);
    folder_remove(&folder);
}

TEST(a_zipped_world_finds_its_bitmaps_in_its_own_folder_of_the_zip)
{
    Folder folder = folder_new();
    Zip zip = { 0 };
    zip_add_text(&zip, "Game/a.wld", WORLD("", WALL(OPAQUE("wall")) WALL(OPAQUE("..\\outer"))));
    zip_add_file(&zip, "Game/BITMAPS/WALL.BMP", save_bitmap(&folder, "wall.png", 1));
    zip_add_file(&zip, "outer.png", save_bitmap(&folder, "outer.png", 0));
    Loaded loaded = load_path(zip_save(&zip, &folder, "game.zip"));
    require(loaded.world.pictures.count == 1);
    assert_ink(&loaded, loaded.world.pictures.items->pixels.items[0], 1);
    assert_contains(loaded.notes.items, "Skipped the picture ..\\outer");
    loaded_free(&loaded);
    folder_remove(&folder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bitmap_keeps_its_colours_and_what_is_minus_one_is_worked_out),
        cmocka_unit_test(transparent_omits_the_colour_of_that_rank_which_is_0_unless_it_is_given),
        cmocka_unit_test(a_rotated_polygon_is_a_sprite_with_an_animation_in_several_views),
        cmocka_unit_test(the_background_is_the_sky_and_light_is_kept_at_each_point),
        cmocka_unit_test(bitmaps_are_found_however_they_are_named_but_only_within_the_folder),
        cmocka_unit_test(a_missing_or_damaged_bitmap_is_named_once_and_leaves_the_colour),
        cmocka_unit_test(a_zipped_world_finds_its_bitmaps_in_its_own_folder_of_the_zip),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
