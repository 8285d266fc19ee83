/* Reading Wavefront models, and what comes back of our own exports. */
#include "support/loading.h"
#include "support/zips.h"
#include "vrstudio/formats/picture_output.h"
#include "vrstudio/formats/wavefront.h"
#include "vrstudio/world/group.h"

#include <string.h>

#define HUT PROJECT_DIR "/tests/formats/hut"
#define CORNERS "v 0 0 0\nv 1 0 0\nv 0 0 -1\n"

static const Rgb inks[PALETTE_SIZE] = { { 201, 7, 9 }, { 11, 13, 202 } };

static const Object *objects_of(const Loaded *loaded)
{
    return loaded->world.areas.items->objects.items;
}

static uint32_t color_of(const Loaded *loaded, uint8_t entry)
{
    return rgb_pixel(((const Rgb *)loaded->world.palette.items)[entry]) & 0xFFFFFF;
}

TEST(a_model_from_blender_has_its_parts_colours_and_texture)
{
    Folder folder = folder_new();
    const char *png = folder_path(&folder, "brick.png");
    require(png_save_clear((IndexedPicture){ 2, 1, (uint8_t[]){ 0, 1 }, inks }, png, NULL));
    Zip zip = { 0 };
    zip_add_file(&zip, "hut.obj", HUT ".obj");
    zip_add_file(&zip, "HUT.MTL", HUT ".mtl");
    zip_add_file(&zip, "Textures/old brick.png", png);
    Loaded loaded = load_path(zip_save(&zip, &folder, "hut.zip"));
    const Object *objects = objects_of(&loaded);
    assert_string_equal(loaded.notes.items, "");
    require(loaded.world.areas.items->objects.count == 7);
    assert_string_equal(objects[2].name, "Walls");
    assert_string_equal(objects[6].name, "hut");
    assert_int_equal(group_outermost(loaded.world.areas.items, 1), 7);

    assert_vec3(objects[0].pos, 0, 0, 0); /* the wall at +Z is the nearest */
    assert_vec3(objects[0].size, 256, 192, 0);
    const int32_t uv[] = { 0, 1000, 2000, 1000, 2000, 250, 0, 250 };
    assert_memory_equal(objects[0].skins.items->uv.items, uv, sizeof uv);
    const uint8_t *pixels = loaded.world.pictures.items->pixels.items;
    assert_int_equal(pixels[0], CLEAR_ENTRY);
    assert_int_equal(color_of(&loaded, pixels[1]), 0x0B0DCA);
    assert_int_equal(color_of(&loaded, objects[1].shades[0]), 0xD16900); /* 0xFF8000, on a side */
    assert_int_equal(color_of(&loaded, objects[3].shades[0]), 0x009933);
    assert_int_equal(objects[4].type, OBJECT_LINE);
    loaded_free(&loaded);
    folder_remove(&folder);
}

TEST(missing_materials_are_named_and_are_not_sought_outside_the_folder)
{
    Folder folder = folder_new();
    require(folder_create(folder_path(&folder, "in"), NULL));
    folder_write(&folder, "out.mtl", "newmtl a\nKd 1 0 0\n");
    folder_write(&folder, "in/my own.mtl", "newmtl b\nKd 0 0 1\nmap_Kd gone.png\n");
    Loaded loaded = load_path(folder_write(&folder, "in/a.obj",
                                           "mtllib ../out.mtl my own.mtl\n" CORNERS
                                           "usemtl a\nf 1 2 3\nusemtl b\nf 1 2 3\n"));
    assert_contains(loaded.notes.items, "Skipped the colors in ../out.mtl: It is not beside the file");
    assert_contains(loaded.notes.items, "Skipped the picture gone.png");
    assert_int_equal(color_of(&loaded, objects_of(&loaded)[0].shades[0]), 0xCCCCCC);
    assert_int_equal(color_of(&loaded, objects_of(&loaded)[1].shades[0]), 0x0000FF);
    loaded_free(&loaded);
    folder_remove(&folder);
}

TEST(a_model_reads_the_same_however_it_was_saved_and_whatever_its_unit)
{
    static const char *const texts[] = {
        "\xEF\xBB\xBF# x\r\n\r\n\tV  0 0 0 # a\r\nv\t1 0 0 1\r\nv 0 0 -1e0\r\nf 1 \\\r\n 2 3 # b",
        "g\nv 5 5 5\nv 6 5 5\nv 5 5 4\nv 99 99 99\nf 1// 2// -2//\n",
        "v 0 0 0\nv .125 0 0\nv 0 0 -.125\nf 1 2 3\n",
    };
    Loaded plain = load_bytes(bytes_of_text(CORNERS "f 1 2 3\n"));
    for (int i = 0; i < COUNT_OF(texts); i++) {
        Loaded other = load_bytes(bytes_of_text(texts[i]));
        assert_true(record_equal(&world_record, &plain.world, &other.world));
        loaded_free(&other);
    }
    Loaded huge = load_bytes(bytes_of_text("v 0 0 0\nv 3000 0 0\nv 0 0 -1000\nf 1 2 3\nf 1 2 2\n"));
    assert_vec3(objects_of(&huge)->size, 3000, 0, 1000);
    assert_contains(huge.notes.items, "too little to show: 1");
    loaded_free(&huge);
    loaded_free(&plain);
}

static Bytes with_faces(int count)
{
    Bytes file = bytes_of_text(CORNERS);
    for (int i = 0; i < count; i++)
        bytes_append(&file, "f 1 2 3\n", 8);
    return file;
}

TEST(faults_and_limits_are_named_with_their_line)
{
    static const struct {
        const char *text, *cause;
        int line;
    } cases[] = {
        { "v 1 2\n", "v takes 3 numbers, not 2", 1 },
        { "v 1,5 2 3\n", "\"1,5\" is not a number", 1 },
        { "v 1 nan 3\n", "\"nan\" is not a number", 1 },
        { CORNERS "f 1 2 4\n", "no vertex 4; 3 come before", 4 },
        { CORNERS "f 0 1 2\n", "no vertex 0", 4 },
        { CORNERS "f -4/1 1 2\n", "no vertex -4;", 4 },
        { CORNERS "f 1 2 c\n", "\"c\" is not the number of a vertex", 4 },
        { CORNERS "f 1 2\n", "A face needs 3 vertices, not 2", 4 },
        { CORNERS, "no faces", 0 },
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_int_equal(assert_unreadable(bytes_of_text(cases[i].text), cases[i].cause), cases[i].line);
    assert_int_equal(assert_unreadable(with_faces(20000), "the limit of 15999 faces and parts"), 3 + 15999);
    Loaded most = load_bytes(with_faces(15998));
    loaded_free(&most);
}

static const char *export_of(Folder *folder, const char *objects)
{
    Text text = { 0 };
    text_print(&text,
               "vrstudio: 2\npictures: [{id: 7, width: 2, height: 1, pixels: 00 0F}]\nareas: [{id: 1, "
               "objects: [%s]}]",
               objects);
    World world = world_from_text(text.items);
    Error err;
    assert_ok(wavefront_save(&world, world.areas.items, folder_path(folder, "a.obj"), &err), &err);
    world_free(&world);
    ARRAY_FREE(&text);
    return folder_read(folder, "a.obj");
}

TEST(an_export_has_turned_objects_and_instances_as_they_stand)
{
    Folder folder = folder_new();
    const char *model =
        export_of(&folder, "{id: 1, type: cuboid, pos: [0, 0, 0], size: [100, 10, 100], rot: [0, 45, 0]},"
                           "{id: 2, type: instance, of: 1, scale: [100, 300, 100], move: [1000, 10, 0]}");
    assert_contains(model, "\nv 120.6875 10 -50\n");
    assert_contains(model, "\no instance_2.cuboid_1\n");
    assert_contains(model, "\nv 1120.6875 30 -50\n");
    folder_remove(&folder);
}

TEST(an_export_shades_round_shapes_as_they_are_drawn)
{
    Folder folder = folder_new();
    export_of(&folder, "{id: 1, type: cylinder, pos: [0, 0, 0], size: [256, 256, 256], shades: [85, 0, 0]}");
    int shades = 0;
    for (const char *at = folder_read(&folder, "a.mtl"); (at = strstr(at, "shade_")); at++, shades++)
        assert_int_equal(strtol(at + strlen("shade_"), NULL, 10) / RAMP_LENGTH, RAMP_RED);
    assert_true(shades >= 3);
    folder_remove(&folder);
}

TEST(pictures_and_sprites_come_back_from_an_export)
{
    Folder folder = folder_new();
    const char *model = export_of(
        &folder,
        "{id: 1, type: cuboid, pos: [0, 0, 0], size: [16, 12, 4], shades: [0, 0, 0, 0, 1, 0], wears: "
        "[{picture: 7}]},"
        "{id: 2, type: sprite, pos: [100, 0, 0], size: [40, 60, 40], front: +x, wears: [{picture: 7}]}");
    assert_contains(model, "v 120 0 0\nv 120 0 -40\nv 120 60 -40\nv 120 60 0\n");
    assert_contains(folder_read(&folder, "a.mtl"), "\nmap_d a-7-");
    Loaded loaded = load_path(folder_path(&folder, "a.obj"));
    const Object *objects = objects_of(&loaded);
    const int32_t tiled[] = { 0, 3000, 2000, 3000, 2000, 0, 0, 0 },
                  fitted[] = { 0, 1000, 1000, 1000, 1000, 0, 0, 0 };
    assert_vec3(objects[0].size, 16, 12, 0);
    assert_memory_equal(objects[0].skins.items->uv.items, tiled, sizeof tiled);
    assert_memory_equal(objects[2].skins.items->uv.items, fitted, sizeof fitted);
    assert_true(objects[2].shades[0] && !objects[2].shades[1] && objects[3].shades[0]);
    assert_int_equal(loaded.world.pictures.items->pixels.items[0], CLEAR_ENTRY);
    assert_int_equal(color_of(&loaded, loaded.world.pictures.items->pixels.items[1]), 0xFFFFFF);
    loaded_free(&loaded);
    folder_remove(&folder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_model_from_blender_has_its_parts_colours_and_texture),
        cmocka_unit_test(missing_materials_are_named_and_are_not_sought_outside_the_folder),
        cmocka_unit_test(a_model_reads_the_same_however_it_was_saved_and_whatever_its_unit),
        cmocka_unit_test(faults_and_limits_are_named_with_their_line),
        cmocka_unit_test(an_export_has_turned_objects_and_instances_as_they_stand),
        cmocka_unit_test(an_export_shades_round_shapes_as_they_are_drawn),
        cmocka_unit_test(pictures_and_sprites_come_back_from_an_export),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
