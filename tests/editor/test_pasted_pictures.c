/* A piece brings the pictures that it wears, in the colours of where it goes. */
#include "support/paste_rig.h"

static void add_picture(World *world, int32_t id, uint8_t entry)
{
    ARRAY_PUSH(&world->pictures, bitmap_new(id, 2, 1));
    world->pictures.items[world->pictures.count - 1].pixels.items[1] = entry;
}

TEST(a_loaded_piece_brings_its_pictures_once_in_the_colours_of_its_new_world)
{
    Driver *source = driver_new(YARD GATE);
    Colors colors;
    colors_resolve(&colors, NULL, NULL);
    colors.palette[20] = colors.palette[77];
    bytes_append(&source->world->palette, colors.palette, sizeof colors.palette);
    add_picture(source->world, 1, 5);
    add_picture(source->world, 7, 20);
    ARRAY_PUSH(&source->world->areas.items->objects.items->skins, skin_of_picture(7));
    Driver *driver = loaded_from(source, 2, NULL);
    paste_in(driver, 1);
    require(driver->world->pictures.count == 1);
    assert_memory_equal(driver->world->pictures.items->pixels.items, ((uint8_t[]){ 0, 77 }), 2);
    assert_int_equal(selected_object(&driver->editor->document)->skins.items->picture,
                     driver->world->pictures.items->id);
    driver_free(driver);
}

TEST(a_picture_is_shared_in_its_world_but_converted_once_for_an_area_of_other_colours)
{
    for (int cutting = 0; cutting < 2; cutting++) {
        Driver *driver = driver_new(YARD GATE CELLAR);
        World *world = &driver->editor->document.world;
        Colors colors;
        colors_resolve(&colors, NULL, NULL);
        memory_swap(&colors.palette[20], &colors.palette[77], sizeof(Rgb));
        bytes_append(&world->areas.items[1].palette, colors.palette, sizeof colors.palette);
        add_picture(world, 1, 77);
        ARRAY_PUSH(&world->areas.items->objects.items->skins, skin_of_picture(1));
        select_object(&driver->editor->document, 2);
        press_key(driver, KEY_CTRL | (cutting ? 'X' : 'C'));
        for (int i = 0; i < 4; i++) {
            paste_in(driver, 2 - i % 2);
            const Skin *skin = selected_object(&driver->editor->document)->skins.items;
            assert_int_equal(bitmap_find(&world->pictures, skin->picture)->pixels.items[1], i % 2 ? 77 : 20);
            assert_int_equal(world->pictures.count, 2);
        }
        driver_free(driver);
    }
}

#define DOT(id, name, pixel) "- {id: " #id ", name: " #name ", width: 1, height: 1, pixels: '" #pixel "'}\n"

TEST(a_sprite_brings_what_it_wears_and_will_wear_and_uses_a_twin_that_is_there)
{
    Driver *driver = driver_new(
        "vrstudio: 2\ninstruments: [{type: picture, rect: [0,0,8,8], variable: 40, picture: 4}]\n"
        "pictures:\n" DOT(1, calm, 51) DOT(2, cross, 52) DOT(3, hurt, 53) DOT(4, mood, 54) DOT(5, spare, 55)
            ONE_AREA OBJECTS SHAPE(2, sprite,
                                   "pos: [3872,0,4600], size: [256,512,256], wears: [{picture: 1}], " FCL(
                                       "IF SHOT? THEN WEAR (cross,SELF) LET V40 = V40 + 1 ENDIF IF "
                                       "ACTIVATED? THEN WEAR (3,SELF) ENDIF")));
    driver = loaded_from(driver, 2, "vrstudio: 2\npictures:\n" DOT(1, cross, 61) DOT(3, angry, 52) ONE_AREA);
    paste_in(driver, 1);
    assert_int_equal(open_dialogs(driver), 0);
    assert_no_problems(driver);
    const Bitmaps *pictures = &driver->world->pictures;
    assert_int_equal(pictures->count, 5);
    assert_int_equal(*bitmap_find(pictures, driver->world->instruments.items->picture)->pixels.items, 0x54);
    press_key(driver, KEY_CTRL | 'Z');
    Playing *playing = playing_copy(driver);
    static const char *const inputs[] = { "2 end", "2 left 160 100\n20 end", "2 right 160 100\n20 end" };
    for (int i = 0; i < COUNT_OF(inputs); i++) {
        playing_run(playing, inputs[i]);
        assert_int_equal(playing_pixel(playing, 160, 100), 0x51 + i);
    }
    playing_free(playing);
    driver_free(driver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_loaded_piece_brings_its_pictures_once_in_the_colours_of_its_new_world),
        cmocka_unit_test(a_picture_is_shared_in_its_world_but_converted_once_for_an_area_of_other_colours),
        cmocka_unit_test(a_sprite_brings_what_it_wears_and_will_wear_and_uses_a_twin_that_is_there),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
