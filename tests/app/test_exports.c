/* The view as a PNG and an area as an OBJ, from the editor and the command line. */
#include "../../src/editor/document/document.h"
#include "../../src/editor/viewport/viewport.h"
#include "support/program.h"
#include "support/yard_world.h"
#include "vrstudio/formats/picture.h"
#include "vrstudio/render/large_image.h"

#include <string.h>

static Folder folder;

static int make_folder(void **state)
{
    (void)state;
    folder = folder_new();
    return 0;
}

static int remove_folder(void **state)
{
    (void)state;
    folder_remove(&folder);
    return 0;
}

static void save_as(Driver *driver, const char *name)
{
    fill_field(driver, "File name", folder_path(&folder, name));
    press_key(driver, KEY_ENTER);
    assert_int_equal(open_dialogs(driver), 0);
}

static uint32_t pixel_of(const Picture *picture, int32_t x, int32_t y)
{
    return rgb_pixel(picture->pixels[y * picture->width + x]);
}

TEST(the_view_is_saved_at_the_size_asked_for_even_beyond_any_window)
{
    Driver *driver = yard_open();
    point_at_place(driver, vec3(3936, 96, 4096));
    Rect view = view_rect(&driver->editor->viewport);
    int32_t x = driver->x, y = driver->y, down = y - view.top - view.height / 2;
    uint32_t crate = screen_pixel(driver, x, y);
    choose_menu(driver, "TOOLS", "Save view as PNG");
    fill_field(driver, "Width", "4480\t1001");
    look_at_screen(driver, "save-view");
    click(driver, "OKAY");
    save_as(driver, "view");

    Picture picture;
    Error err;
    assert_ok(picture_load(folder_path(&folder, "view.png"), &picture, &err), &err);
    assert_true(picture.width == 4480 && picture.height == 1001);
    assert_int_equal(pixel_of(&picture, (x - view.left) * 4480 / view.width, 500 + down * 4480 / view.width),
                     crate);
    assert_int_not_equal(pixel_of(&picture, 0, 1000), crate);
    picture_free(&picture);
    driver_free(driver);
}

TEST(a_posters_quarters_join_into_the_picture_that_the_renderer_draws_whole)
{
    static const int32_t sizes[][2] = { { 1, 1 }, { 2, 3 }, { 333, 201 }, { 320, 200 }, { 101, 400 } };
    Driver *driver = yard_open();
    Colors colors;
    colors_resolve(&colors, driver->world, document_area(&driver->editor->document));
    for (int shade = 1; shade < PALETTE_SIZE; shade++)
        colors.patterns[shade].entries[1][2] = 0;
    driver->world->areas.items->fog_density = 20;
    const Scene *scene = view_scene(&driver->editor->viewport);
    Spans *spans = spans_new();
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        int32_t width = sizes[i][0], height = sizes[i][1];
        Viewpoint view = view_viewpoint(&driver->editor->viewport);
        view.lens = lens_natural(width, height, 70, SQUARE_PIXELS);
        uint8_t *poster = large_image_paint(scene, view, &colors, width, height);
        uint8_t *whole = memory_new((size_t)width * (size_t)height);
        spans_draw(spans, scene, &view);
        paint_indexed(spans, &colors, whole, width);
        assert_memory_equal(poster, whole, (size_t)width * (size_t)height);
        free(poster);
        free(whole);
    }
    spans_free(spans);
    driver_free(driver);
}

static const char *assimp_info(const char *name)
{
    Outcome outcome = program_run(&folder, ARGUMENTS("assimp", "info", name));
    assert_int_equal(outcome.status, 0);
    return outcome.out;
}

TEST(the_editor_exports_what_is_drawn_of_the_area_and_assimp_reads_it)
{
    Driver *driver = yard_open();
    choose_menu(driver, "TOOLS", "Export area as OBJ");
    look_at_screen(driver, "export-area");
    save_as(driver, "my #1 yard");
    const char *model = folder_read(&folder, "my #1 yard.obj");
    assert_contains(model, "\nmtllib my__1_yard.mtl\no cuboid_1_Floor\n");
    assert_contains(model, "\no global_pyramid_1\n");
    assert_contains(model, "\nl ");
    static const char *const absent[] = { "shade_0",  "sensor",   "group",
                                          "cuboid_7", "cuboid_8", "global_cuboid" };
    for (int i = 0; i < COUNT_OF(absent); i++)
        assert_null(strstr(model, absent[i]));
    assert_contains(folder_read(&folder, "my__1_yard.mtl"), "newmtl shade_15\nKd 1.0000 1.0000 1.0000\n");
    const char *info = assimp_info("my #1 yard.obj");
    assert_contains(info, "Minimum point      (0.000000 0.000000 -8192.000000)");
    assert_contains(info, "'shade_135'");
    driver_free(driver);
}

TEST(a_model_is_loaded_or_dropped_as_one_group_and_one_step_of_undo)
{
    Driver *driver = yard_open();
    int before = driver->world->areas.items->objects.count;
    choose_menu(driver, "FILE", "Load object");
    click(driver, "MY FILES");
    fill_field(driver, "File name", PROJECT_DIR "/tests/formats/hut.obj");
    press_key(driver, KEY_ENTER);
    assert_int_equal(driver->world->areas.items->objects.count, before + 7);
    assert_contains(driver->editor->shell.notice, "Old Brick.png: It is not beside the file");
    press_key(driver, KEY_CTRL | 'Z');
    assert_int_equal(driver->world->areas.items->objects.count, before);
    send_event(driver, (Event){ EVENT_FILE_DROPPED, .text = PROJECT_DIR "/tests/formats/hut.obj" });
    assert_int_equal(driver->world->areas.items->objects.count, before + 7);
    driver_free(driver);
}

static const char *convert(const char *object)
{
    Text text = { 0 };
    text_print(&text, "vrstudio: 1\nareas: [{id: 1}, {id: 2, objects: [{id: 1, pos: [64, 128, 256], %s}]}]",
               object);
    folder_write(&folder, "one.vrw", text.items);
    ARRAY_FREE(&text);
    assert_int_equal(VRSTUDIO(&folder, "convert", "one.vrw", "one.OBJ", "--area", "2").status, 0);
    return folder_read(&folder, "one.OBJ");
}

/* Returns the volume that the faces make with the origin, which is positive if they are turned away from it.
 */
static int64_t signed_volume(const char *model)
{
    int64_t corners[16][AXIS_COUNT] = { 0 }, sum = 0;
    int count = 0;
    for (char *at = (char *)model; (at = strchr(at, '\n')) && *++at;) {
        char sort = *at++;
        count += sort == 'v';
        for (int axis = 0; sort == 'v' && axis < AXIS_COUNT; axis++)
            corners[count][axis] = strtol(at, &at, 10);
        if (sort != 'f')
            continue;
        const int64_t *a = corners[strtol(at, &at, 10)];
        for (const int64_t *b = corners[strtol(at, &at, 10)], *c; *at != '\n'; b = c) {
            c = corners[strtol(at, &at, 10)];
            for (int i = 0; i < AXIS_COUNT; i++)
                sum += a[i] * (b[(i + 1) % 3] * c[(i + 2) % 3] - b[(i + 2) % 3] * c[(i + 1) % 3]);
        }
    }
    return sum / 6;
}

TEST(faces_turn_outwards_on_right_handed_axes)
{
    const char *cuboid = convert("type: cuboid, size: [10, 20, 30], shades: [1, 2, 3, 4, 5, 6]");
    assert_int_equal(signed_volume(cuboid), 10 * 20 * 30);
    assert_contains(cuboid, "\nv 74 148 -286\n");
    assert_int_equal(
        signed_volume(convert("type: pyramid, towards: -z, size: [10, 20, 30], tip: [5, 5, 5, 5], "
                              "shades: [1, 2, 3, 4, 5, 6]")),
        10 * 20 * 30 / 3);
    /* Both have a first face that looks up by their first three corners; the second has a dent there. */
    assert_true(signed_volume(convert("type: triangle, size: [64, 0, 64], shades: [1, 0], "
                                      "points: [[0, 0, 0], [64, 0, 0], [64, 0, 64]]")) > 0);
    assert_true(signed_volume(convert("type: quadrilateral, size: [64, 0, 64], shades: [1, 0], "
                                      "points: [[0, 0, 0], [40, 0, 10], [64, 0, 64], [64, 0, 0]]")) > 0);
}

TEST(a_name_stays_one_word)
{
    assert_contains(
        convert("type: cuboid, size: [1, 1, 1], shades: [1, 1, 1, 1, 1, 1], name: 'Café #2 / a\\'"),
        "\no cuboid_1_Café__2___a_\n");
    assimp_info("one.OBJ");
}

TEST(an_export_loses_no_file_and_says_why_it_fails)
{
    folder_write(&folder, "one.mtl", "newmtl mine\n");
    for (int i = 0; i < 2; i++)
        convert("type: cuboid, size: [1, 1, 1], shades: [1, 1, 1, 1, 1, 1]");
    assert_string_equal(folder_read(&folder, "one.mtl.bak"), "newmtl mine\n");
    assert_contains(VRSTUDIO(&folder, "convert", "one.OBJ", "one.OBJ").err, "named twice");
    folder_write(&folder, "world.obj", folder_read(&folder, "one.vrw"));
    assert_contains(VRSTUDIO(&folder, "convert", "world.obj", "world.obj").err, "would be lost");
    assert_contains(VRSTUDIO(&folder, "convert", "one.vrw", "a.obj").err, "Area 1 has nothing visible");
    assert_contains(VRSTUDIO(&folder, "convert", "one.vrw", "a.obj", "--area", "9").err, "no area 9");
    assert_int_equal(VRSTUDIO(&folder, "convert", "one.vrw", "a.vrw", "--area", "2").status, 2);
    assert_false(file_exists(folder_path(&folder, "a.mtl")));
}

#define IN_FOLDER(test) cmocka_unit_test_setup_teardown(test, make_folder, remove_folder)

TEST(models_whose_names_make_one_word_keep_their_own_colours)
{
    const char *models[][3] = { { "a b.obj", "a_b.mtl", "1" },   { "a_b.obj", "a_b-2.mtl", "2" },
                                { "a_b.OBJ", "a_b-3.mtl", "3" }, { "a b.obj", "a_b.mtl", "4" },
                                { "c d.obj", "c_d-2.mtl", "5" }, { "world.OBJ", "world-2.mtl", "6" } };
    folder_write(&folder, "c_d.mtl", "newmtl mine\n");
    folder_write(&folder, "world.mtl", "vrstudio: 1\nareas: [{id: 1}]\n");
    for (int i = 0; i < COUNT_OF(models); i++) {
        Text world = { 0 };
        text_print(&world,
                   "vrstudio: 1\nareas: [{id: 1, objects: [{id: 1, type: cuboid, pos: [0, 0, 0], "
                   "size: [9, 9, 9], shades: [%s, 0, 0, 0, 0, 0]}]}]\n",
                   models[i][2]);
        folder_write(&folder, "cube.vrw", world.items);
        assert_int_equal(VRSTUDIO(&folder, "convert", "cube.vrw", models[i][0]).status, 0);
        assert_contains(folder_read(&folder, models[i][0]), models[i][1]);
        ARRAY_FREE(&world);
    }
    assert_contains(folder_read(&folder, "a_b.mtl"), "shade_4");
    assert_contains(folder_read(&folder, "a_b-2.mtl"), "shade_2");
    assert_string_equal(folder_read(&folder, "c_d.mtl"), "newmtl mine\n");
    assert_contains(folder_read(&folder, "world.mtl"), "areas");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_FOLDER(the_view_is_saved_at_the_size_asked_for_even_beyond_any_window),
        cmocka_unit_test(a_posters_quarters_join_into_the_picture_that_the_renderer_draws_whole),
        IN_FOLDER(the_editor_exports_what_is_drawn_of_the_area_and_assimp_reads_it),
        IN_FOLDER(a_model_is_loaded_or_dropped_as_one_group_and_one_step_of_undo),
        IN_FOLDER(faces_turn_outwards_on_right_handed_axes),
        IN_FOLDER(a_name_stays_one_word),
        IN_FOLDER(an_export_loses_no_file_and_says_why_it_fails),
        IN_FOLDER(models_whose_names_make_one_word_keep_their_own_colours),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
