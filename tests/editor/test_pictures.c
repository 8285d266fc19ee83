/* The Pictures dialog, painting with pictures, sprites and the pixel editor. */
#include "../../src/editor/pictures/add_picture.h"
#include "../../src/editor/tools/carve.h"
#include "support/editor_driver.h"
#include "vrstudio/formats/picture_output.h"
#include "vrstudio/world/point_wear.h"

#include <string.h>

enum { WALL = 2, FRONT = MINUS_Z, WALL_SHADE = 0x35, PEN = RAMP_SHADE(RAMP_GOLD, 6) };

#define WALL_WORLD(wears)                                                                      \
    "vrstudio: 2\nareas:\n- id: 1\n  entrances: [{id: 1, pos: [4000, 0, 3000]}]\n  objects:\n" \
    "  - {id: 2, type: cuboid, pos: [3584, 0, 4000], size: [832, 576, 512], shades: 53" wears "}\n"
#define TWO_PICTURES                                                         \
    "pictures:\n- {id: 1, width: 3, height: 2, pixels: 51 52 53 61 62 63}\n" \
    "- {id: 2, width: 2, height: 1, times: [20, 20], pixels: 00 71 00 81}\n"

static void click_place(Driver *driver, Vec3 place)
{
    point_at_place(driver, place);
    click_at(driver, driver->x, driver->y, BUTTON_LEFT);
}

static uint32_t pixel_at_place(Driver *driver, Vec3 place)
{
    ViewPixel at;
    look_at_screen(driver, "picture-in-view");
    require(view_project(&driver->editor->viewport, place, &at));
    return screen_pixel(driver, at.x, at.y);
}

static uint32_t standard(uint8_t entry)
{
    Colors colors;
    colors_resolve(&colors, NULL, NULL);
    return rgb_pixel(colors.palette[entry]);
}

static const Skin *worn(Driver *driver, int face)
{
    return skins_find(&object_numbered(driver, WALL)->skins, face);
}

static void drop(Driver *driver, const char *path)
{
    send_event(driver, (Event){ EVENT_FILE_DROPPED, .text = path });
}

TEST(a_picture_from_the_library_paints_a_face_and_a_shade_takes_it_off_each_as_one_step)
{
    Driver *driver = driver_new(WALL_WORLD(""));
    press_key(driver, KEY_F3);
    click(driver, "PICTURES");
    look_at_screen(driver, "pictures-none");
    click(driver, "LIBRARY");
    look_at_screen(driver, "pictures-library");
    click(driver, "Library 2");
    click(driver, "ADD");
    look_at_screen(driver, "pictures");
    click(driver, "PAINT");
    assert_string_equal(driver->world->pictures.items->name, "Stone");
    click_place(driver, vec3(4000, 200, 4000));
    look_at_screen(driver, "color-pictures");
    assert_int_equal(worn(driver, FRONT)->picture, 1);
    assert_null(worn(driver, PLUS_Y));
    click(driver, "ALL");
    assert_int_equal(object_numbered(driver, WALL)->skins.count, 1);
    assert_int_equal(worn(driver, PLUS_Y)->picture, 1);

    click(driver, "SHADES");
    click(driver, "FRONT");
    assert_null(worn(driver, FRONT));
    for (int step = 0; step < 3; step++)
        press_key(driver, KEY_CTRL | 'Z');
    assert_int_equal(object_numbered(driver, WALL)->skins.count, 0);
    assert_int_equal(object_numbered(driver, WALL)->shades[FRONT], WALL_SHADE);
    click(driver, "PICTURES");
    press_key(driver, KEY_CTRL | 'Z');
    click_place(driver, vec3(4000, 200, 4000));
    assert_int_equal(driver->world->pictures.count + object_numbered(driver, WALL)->skins.count, 0);
    driver_free(driver);
}

TEST(several_pictures_are_found_by_name_and_added_in_one_visit_to_the_library)
{
    Driver *driver = driver_new(WALL_WORLD(""));
    choose_menu(driver, "GENERAL", "Pictures");
    click(driver, "LIBRARY");
    type_text(driver, "that");
    click(driver, "ADD AND STAY");
    click(driver, "Library 2");
    click(driver, "ADD AND STAY");
    let_pass(driver, 2000);
    type_text(driver, "sail\n");
    assert_int_equal(driver->world->pictures.count, 3);
    assert_string_equal(driver->world->pictures.items[0].name, "Thatch");
    assert_string_equal(driver->world->pictures.items[2].name, "Mill sail");

    type_text(driver, "sto\n");
    click_place(driver, vec3(4000, 200, 4000));
    assert_int_equal(worn(driver, FRONT)->picture, 2);
    driver_free(driver);
}

TEST(a_sunlit_picture_darkens_the_sides_of_a_box_and_leaves_its_front_and_top)
{
    Driver *driver = driver_new(WALL_WORLD("") TWO_PICTURES);
    select_object(&driver->editor->document, WALL);
    press_key(driver, KEY_F3);
    click(driver, "PICTURES");
    click(driver, "Sunlit");
    look_at_screen(driver, "color-sunlit");
    click(driver, "ALL");
    assert_int_equal(worn(driver, FRONT)->light.count + worn(driver, PLUS_Y)->light.count, 0);
    assert_int_equal(worn(driver, PLUS_X)->light.count, 4);
    assert_int_equal(worn(driver, PLUS_X)->light.items[3], 70);
    assert_int_equal(worn(driver, MINUS_X)->light.items[0], 80);
    driver_free(driver);
}

TEST(a_face_is_laid_out_and_lit_in_view_and_cancel_leaves_no_trace)
{
    Driver *driver = driver_new(WALL_WORLD(", wears: [{picture: 1, fitted: true}]") TWO_PICTURES);
    Vec3 top_left = vec3(3700, 450, 4000);
    char *before = saved_text(driver);
    press_key(driver, KEY_F3);
    driver->modifiers = KEY_CTRL;
    click_place(driver, top_left);
    driver->modifiers = 0;
    assert_int_equal(pixel_at_place(driver, top_left), standard(0x51));
    click(driver, "LAY OUT AND LIGHT");
    click(driver, "Mirrored");
    look_at_screen(driver, "face-laying");
    assert_int_equal(pixel_at_place(driver, top_left), standard(0x53));
    click(driver, "U and V");
    assert_int_equal(pixel_at_place(driver, top_left), standard(0x53));
    click(driver, "CANCEL");
    char *after = saved_text(driver);
    assert_string_equal(after, before);

    click(driver, "LAY OUT AND LIGHT");
    click(driver, "U and V");
    click(driver, "Light");
    fill_field(driver, "U 2", "2000");
    fill_field(driver, "Light 3", "20");
    look_at_screen(driver, "face-points");
    click(driver, "OKAY");
    static const int32_t uv[] = { 0, 1000, 2000, 1000, 1000, 0, 0, 0 }, light[] = { 100, 100, 20, 100 };
    assert_memory_equal(worn(driver, FRONT)->uv.items, uv, sizeof uv);
    assert_int_equal(worn(driver, PLUS_Y)->uv.count, 0);
    click(driver, "SHADES");
    click(driver, "FRONT");
    assert_memory_equal(worn(driver, FRONT)->light.items, light, sizeof light);
    free(before);
    free(after);
    driver_free(driver);
}

TEST(the_six_points_of_a_hexagon_fit_on_the_classic_screen)
{
    Driver *driver =
        driver_new("vrstudio: 2\nareas:\n- id: 1\n  entrances: [{id: 1, pos: [4000, 0, 3000]}]\n  objects:\n"
                   "  - {id: 2, type: hexagon, pos: [3800, 0, 4000], size: [400, 400, 0], wears: [{picture: "
                   "1, fitted: true}],\n"
                   "     points: [[100,0,0], [300,0,0], [400,200,0], [300,400,0], [100,400,0], "
                   "[0,200,0]]}\n" TWO_PICTURES);
    select_object(&driver->editor->document, WALL);
    press_key(driver, KEY_F3);
    click(driver, "LAY OUT AND LIGHT");
    click(driver, "U and V");
    click(driver, "Every face");
    look_at_screen(driver, "face-hexagon");
    click(driver, "OKAY");
    static const int32_t uv[] = { 250, 1000, 750, 1000, 1000, 500, 750, 0, 250, 0, 0, 500 };
    assert_memory_equal(worn(driver, 1)->uv.items, uv, sizeof uv);
    driver_free(driver);
}

TEST(a_dropped_picture_goes_on_the_brush_in_its_own_colors_and_changes_none_in_use)
{
    Folder folder = folder_new();
    Rgb palette[PALETTE_SIZE] = { { 255, 0, 255 }, { 0, 255, 0 } };
    const char *path = folder_path(&folder, "Neon sign.PNG");
    require(png_save((IndexedPicture){ 2, 1, (uint8_t[]){ 0, 1 }, palette }, path, NULL));
    Driver *driver = driver_new(WALL_WORLD("") TWO_PICTURES);
    press_key(driver, KEY_F3);
    drop(driver, path);
    drop(driver, path);
    require(driver->world->pictures.count == 4 && !driver->world->border.count);
    assert_string_equal(driver->world->pictures.items[3].name, "Neon sign 2");
    assert_int_equal(pixel_at_place(driver, vec3(3700, 200, 4000)), standard(WALL_SHADE));
    click(driver, "Fit to face");
    click_place(driver, vec3(3700, 200, 4000));
    assert_int_equal(pixel_at_place(driver, vec3(3700, 200, 4000)), rgb_pixel(palette[0]));
    assert_int_equal(pixel_at_place(driver, vec3(4300, 200, 4000)), rgb_pixel(palette[1]));

    drop(driver, folder_write(&folder, "torn.gif", "GIF89a"));
    assert_contains(open_message(driver), "torn.gif");
    assert_int_equal(driver->world->pictures.count, 4);
    driver_free(driver);
    folder_remove(&folder);
}

TEST(a_sprite_is_created_moves_in_the_view_and_is_clicked_only_where_it_is_not_clear)
{
    Driver *driver = driver_new(WALL_WORLD("") TWO_PICTURES);
    press_key(driver, KEY_INSERT);
    look_at_screen(driver, "create-sprite");
    click(driver, "SPRITE");
    click(driver, "Picture 2");
    click(driver, "CREATE");
    const Object *sprite = selected_object(&driver->editor->document);
    require(sprite && sprite->type == OBJECT_SPRITE);
    assert_int_equal(sprite->size.x, 2 * sprite->size.y);
    int32_t id = sprite->id;
    Vec3 middle = box_centre(object_box(sprite)), aside = vec3(sprite->size.x / 4, 0, 0);
    select_none(&driver->editor->document);
    uint32_t first = pixel_at_place(driver, vec3_add(middle, aside));
    let_pass(driver, 200);
    assert_true(editor_needs_drawing(driver->editor));
    assert_int_equal(first ^ pixel_at_place(driver, vec3_add(middle, aside)),
                     standard(0x71) ^ standard(0x81));
    click_place(driver, vec3_sub(middle, aside));
    assert_true(numbers_find(&driver->editor->document.selection.objects, id) < 0);
    select_none(&driver->editor->document);
    let_pass(driver, 1000);
    click_place(driver, vec3_add(middle, aside));
    assert_int_equal(selected_object(&driver->editor->document)->id, id);
    press_key(driver, KEY_CTRL | 'X');
    press_key(driver, KEY_CTRL | 'V');
    click_place(driver, middle);
    assert_int_equal(face_picture(selected_object(&driver->editor->document), 0, 0), 2);
    assert_int_equal(driver->world->pictures.count, 2);
    driver_free(driver);
}

/* A new picture has 32 pixels each way, of 9 on the screen. */
static void stroke(Driver *driver, int32_t x, int32_t y, int32_t to_x, int32_t to_y)
{
    enum { ZOOM = 9 };
    Rect board = widget_rect(driver, "Board");
    int32_t left = board.left + (board.width - 31 * ZOOM) / 2,
            top = board.top + (board.height - 31 * ZOOM) / 2;
    point_at(driver, left + x * ZOOM, top + y * ZOOM);
    drag_to(driver, left + to_x * ZOOM, top + to_y * ZOOM, BUTTON_LEFT);
}

static int inked(Driver *driver, BitmapView view, int frame)
{
    const Bitmap *bitmap = driver->world->pictures.items;
    int count = 0;
    for (int i = 0; i < bitmap->width * bitmap->height; i++)
        count += bitmap_pixels(bitmap, view, frame)[i] == PEN;
    return count;
}

TEST(an_animation_is_drawn_with_its_own_undo_and_enters_the_world_as_one_step)
{
    Driver *driver = driver_new(WALL_WORLD(""));
    choose_menu(driver, "GENERAL", "Pictures");
    click(driver, "NEW");
    stroke(driver, 0, 10, 31, 10);
    assert_int_equal(inked(driver, VIEW_FRONT, 0), 32);
    click(driver, "ADD FRAME");
    fill_field(driver, "Time", "35");
    click(driver, "FILL");
    stroke(driver, 3, 3, 3, 3);
    assert_int_equal(inked(driver, VIEW_FRONT, 1), 11 * 32);
    press_key(driver, KEY_CTRL | 'Z');
    click(driver, "+SIDE");
    click(driver, "BOX");
    stroke(driver, 4, 20, 8, 23);
    look_at_screen(driver, "pixel-editor");
    click(driver, "CANCEL");
    assert_contains(open_message(driver), "would be lost");
    press_key(driver, KEY_ESC);
    click(driver, "OKAY");
    assert_int_equal(inked(driver, VIEW_FRONT, 1), 32);
    assert_int_equal(inked(driver, VIEW_SIDE, 0), 32);
    assert_int_equal(inked(driver, VIEW_SIDE, 1), 32 + 5 * 4);
    assert_memory_equal(driver->world->pictures.items->times.items, ((int32_t[]){ 10, 35 }),
                        2 * sizeof(int32_t));
    click(driver, "CLOSE");
    press_key(driver, KEY_CTRL | 'Z');
    assert_int_equal(driver->world->pictures.count, 0);
    driver_free(driver);
}

TEST(a_sheet_is_cut_into_frames_or_says_why_not_and_discard_puts_it_back)
{
    Driver *driver = driver_new(WALL_WORLD(", wears: [{picture: 1}]") TWO_PICTURES);
    choose_menu(driver, "GENERAL", "Pictures");
    click(driver, "EDIT");
    click(driver, "CUT");
    fill_field(driver, "Columns", "2");
    click(driver, "OKAY");
    assert_contains(open_message(driver), "does not divide");
    press_key(driver, KEY_ESC);
    fill_field(driver, "Columns", "3");
    click(driver, "OKAY");
    look_at_screen(driver, "pixel-editor-cut");
    assert_memory_equal(driver->world->pictures.items->pixels.items, "\x51\x61\x52\x62\x53\x63", 6);
    click(driver, "CANCEL");
    click(driver, "DISCARD");
    assert_int_equal(driver->world->pictures.items->width, 3);
    click(driver, "DELETE");
    assert_contains(open_message(driver), "cuboid 2");
    driver_free(driver);
}

TEST(a_picture_instrument_starts_with_an_animation_and_takes_the_size_of_its_picture)
{
    Driver *driver = driver_new(WALL_WORLD("") TWO_PICTURES);
    choose_menu(driver, "GENERAL", "Create instrument");
    for (int step = 0; step < INSTRUMENT_PICTURE - INSTRUMENT_NUMBER; step++)
        press_key(driver, KEY_RIGHT);
    look_at_screen(driver, "picture-instrument");
    assert_int_equal(driver->world->instruments.items->picture, 2);
    fill_field(driver, "Picture", "1");
    click(driver, "OKAY");
    const Instrument *instrument = driver->world->instruments.items;
    assert_int_equal(instrument->picture, 1);
    assert_true(instrument->rect.width == 3 && instrument->rect.height == 2);
    driver_free(driver);
}

static uint8_t entry_on_front(const World *world, const Object *object, Vec3 place)
{
    FaceMap map = face_map_of(object, FRONT, &world->pictures);
    return face_map_entry(&map, bitmap_cel(map.bitmap, 0, 0), real3_from(vec3_sub(place, object->pos)));
}

TEST(a_wall_looks_the_same_round_an_opening)
{
    static const char *const worlds[] = { WALL_WORLD(", wears: [{picture: 1, offset: [1, 0]}]") TWO_PICTURES,
                                          WALL_WORLD(", wears: [{picture: 1, fitted: true}]") TWO_PICTURES };
    for (int i = 0; i < COUNT_OF(worlds); i++) {
        Driver *driver = driver_new(worlds[i]);
        World before = world_from_text(worlds[i]);
        select_object(&driver->editor->document, WALL);
        require(carve(driver->editor, &(Numbers){ (int32_t[]){ WALL }, 1, 1 },
                      box_at(vec3(3840, 128, 3900), vec3(256, 192, 800)), NULL));
        require(driver->world->areas.items->objects.count == 5);
        ARRAY_EACH (const Object, piece, &driver->world->areas.items->objects)
            for (int32_t step = 2; piece->skins.count && step < min32(piece->size.x, piece->size.y);
                 step += 4) {
                Vec3 place = vec3_add(piece->pos, vec3(step, step, 0));
                assert_int_equal(entry_on_front(driver->world, piece, place),
                                 entry_on_front(&before, before.areas.items->objects.items, place));
            }
        world_free(&before);
        driver_free(driver);
    }
}

TEST(the_library_has_still_and_moving_pictures_with_names_of_their_own)
{
    World library = picture_library();
    int moving = 0;
    ARRAY_EACH (const Bitmap, bitmap, &library.pictures) {
        moving += bitmap_frames(bitmap) > 1;
        for (const Bitmap *other = library.pictures.items; other < bitmap; other++)
            assert_string_not_equal(other->name, bitmap->name);
    }
    assert_true(moving >= 2 && library.pictures.count - moving >= 12);
    world_free(&library);
}

TEST(a_dropped_gif_is_an_animation_in_the_colors_of_all_its_frames)
{
    const Rgb palette[PALETTE_SIZE] = { { 255, 0, 255 }, { 0, 255, 0 }, { 0, 255, 255 } };
    Folder folder = folder_new();
    const char *path = folder_path(&folder, "flame.gif");
    Gif *gif = gif_new();
    for (uint8_t frame = 0; frame < 3; frame++)
        gif_add(gif, (IndexedPicture){ 2, 1, (uint8_t[]){ 0, frame }, palette }, 5 + frame);
    require(gif_save(gif, path, NULL));
    gif_free(gif);

    Driver *driver = driver_new(WALL_WORLD(""));
    char *before = saved_text(driver);
    press_key(driver, KEY_F3);
    drop(driver, path);
    const Bitmap *flame = driver->world->pictures.items;
    require(flame && flame->times.count == 3 && flame->width == 2 && flame->height == 1 && !flame->once);
    Colors colors;
    colors_resolve(&colors, driver->world, NULL);
    for (int frame = 0; frame < 3; frame++) {
        const uint8_t *pixels = bitmap_pixels(flame, VIEW_FRONT, frame);
        assert_int_equal(flame->times.items[frame], 10 + 2 * frame);
        assert_int_equal(rgb_pixel(colors.palette[pixels[0]]), rgb_pixel(palette[0]));
        assert_int_equal(rgb_pixel(colors.palette[pixels[1]]), rgb_pixel(palette[frame]));
    }
    document_undo(&driver->editor->document);
    assert_saved_as(driver, before);
    driver_free(driver);
    folder_remove(&folder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_picture_from_the_library_paints_a_face_and_a_shade_takes_it_off_each_as_one_step),
        cmocka_unit_test(several_pictures_are_found_by_name_and_added_in_one_visit_to_the_library),
        cmocka_unit_test(a_sunlit_picture_darkens_the_sides_of_a_box_and_leaves_its_front_and_top),
        cmocka_unit_test(a_face_is_laid_out_and_lit_in_view_and_cancel_leaves_no_trace),
        cmocka_unit_test(the_six_points_of_a_hexagon_fit_on_the_classic_screen),
        cmocka_unit_test(a_dropped_picture_goes_on_the_brush_in_its_own_colors_and_changes_none_in_use),
        cmocka_unit_test(a_sprite_is_created_moves_in_the_view_and_is_clicked_only_where_it_is_not_clear),
        cmocka_unit_test(an_animation_is_drawn_with_its_own_undo_and_enters_the_world_as_one_step),
        cmocka_unit_test(a_sheet_is_cut_into_frames_or_says_why_not_and_discard_puts_it_back),
        cmocka_unit_test(a_picture_instrument_starts_with_an_animation_and_takes_the_size_of_its_picture),
        cmocka_unit_test(a_wall_looks_the_same_round_an_opening),
        cmocka_unit_test(the_library_has_still_and_moving_pictures_with_names_of_their_own),
        cmocka_unit_test(a_dropped_gif_is_an_animation_in_the_colors_of_all_its_frames),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
