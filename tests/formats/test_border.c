#include "support/testing.h"

#include "vrstudio/formats/border.h"
#include "vrstudio/game/compose.h"

#include <string.h>

/* Has tens of thousands of colours. */
static Picture rainbow(int width, int height)
{
    Picture picture = picture_new(width, height);
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            picture.pixels[y * width + x] =
                (Rgb){ (uint8_t)(x * 256 / width), (uint8_t)(y * 256 / height), 90 };
    return picture;
}

/* Has so many colours, in upright stripes. */
static Picture stripes(int width, int height, int colors)
{
    Picture picture = picture_new(width, height);
    for (int i = 0; i < width * height; i++)
        picture.pixels[i] = (Rgb){ (uint8_t)(i % width * colors / width), 3, 201 };
    return picture;
}

static void set_border(World *world, const Picture *picture)
{
    Edit edit = edit_begin(world);
    Error err;
    assert_ok(border_set(&edit, picture, &err) && edit_commit(&edit, &err), &err);
    edit_free(&edit);
}

/* Returns how far the border, as it shows in an area, is from the picture at its worst pixel. */
static int worst_difference(const World *world, const Area *area, const Picture *picture)
{
    Colors colors;
    colors_resolve(&colors, world, area);
    int worst = 0;
    for (int i = 0; i < world->border.count; i++)
        worst = max32(worst, rgb_difference(colors.palette[world->border.items[i]], picture->pixels[i]));
    return worst;
}

/* Area 2 has a whole palette of its own, and shows the global shade 1 as a check of 70 and 71. */
static World world_of_many_uses(void)
{
    World world = world_new();
    world.areas.items[0].sky = 40;
    world.areas.items[0].ground = 41;
    ARRAY_PUSH(&world.instruments, (Instrument){ .type = INSTRUMENT_TEXT, .ink = 50, .paper = 51 });

    Area second = area_new_in(&world, 2);
    second.objects.items[0].shades[MINUS_Z] = 60;
    ARRAY_RESIZE(&second.palette, (int)sizeof(Rgb[PALETTE_SIZE]));
    memset(second.palette.items, 77, (size_t)second.palette.count);
    for (int i = 0; i < 2 * (int)sizeof(Pattern); i++)
        ARRAY_PUSH(&second.patterns, (uint8_t)(i < (int)sizeof(Pattern) ? 0 : 70 + i % 2));
    ARRAY_PUSH(&second.globals, 1);
    ARRAY_PUSH(&world.areas, second);

    Area globals = area_new_in(&world, GLOBALS_AREA);
    globals.objects.items[0].shades[PLUS_Y] = 1;
    ARRAY_PUSH(&world.areas, globals);
    return world;
}

TEST(a_border_changes_no_entry_that_the_world_uses_in_any_area)
{
    const uint8_t used[] = { 0, 1, 40, 41, 50, 51, 60, 70, 71, RAMP_SHADE(RAMP_GRASS, 7), 241 };
    World before = world_of_many_uses(), world = world_of_many_uses();
    Picture picture = rainbow(SCREEN_WIDTH, SCREEN_HEIGHT);
    set_border(&world, &picture);
    for (int index = 0; index < world.areas.count; index++) {
        Colors old, new;
        colors_resolve(&old, &before, &before.areas.items[index]);
        colors_resolve(&new, &world, &world.areas.items[index]);
        for (int i = 0; i < COUNT_OF(used); i++)
            assert_int_equal(rgb_pixel(old.palette[used[i]]), rgb_pixel(new.palette[used[i]]));
        /* 256 even squares would be out by 8 in red and green. */
        assert_in_range(worst_difference(&world, &world.areas.items[index], &picture), 1,
                        rgb_difference((Rgb){ 0 }, (Rgb){ 14, 14, 0 }));
    }
    picture_free(&picture);
    world_free(&world);
    world_free(&before);
}

TEST(colours_that_fit_are_exact_in_every_area_whatever_the_pictures_size)
{
    Picture wanted = stripes(SCREEN_WIDTH, SCREEN_HEIGHT, 160);
    const int sizes[][2] = { { 320, 200 }, { 640, 480 }, { 160, 1 } };
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        World world = world_of_many_uses();
        Picture picture = stripes(sizes[i][0], sizes[i][1], 160);
        set_border(&world, &picture);
        ARRAY_EACH (const Area, area, &world.areas)
            assert_int_equal(worst_difference(&world, area, &wanted), 0);
        picture_free(&picture);
        world_free(&world);
    }
    picture_free(&wanted);
}

TEST(a_border_in_the_worlds_own_colours_leaves_the_palette_alone)
{
    World world = world_new();
    Colors colors;
    colors_resolve(&colors, &world, NULL);
    Picture picture = picture_new(PALETTE_SIZE, 1);
    memcpy(picture.pixels, colors.palette, sizeof colors.palette);
    set_border(&world, &picture);
    assert_int_equal(world.palette.count, 0);
    assert_int_equal(world.border.items[SCREEN_WIDTH - 1], PALETTE_SIZE - 1);
    picture_free(&picture);
    world_free(&world);
}

TEST(with_every_entry_in_use_the_nearest_serve_unless_all_vary)
{
    World world = world_new();
    for (int entry = 0; entry < PALETTE_SIZE; entry++)
        ARRAY_PUSH(&world.instruments, (Instrument){ .type = INSTRUMENT_TEXT, .ink = (uint8_t)entry });
    Picture picture = picture_new(1, 1);
    picture.pixels[0] = (Rgb){ 255, 254, 255 };
    set_border(&world, &picture);
    assert_int_equal(world.palette.count, 0);
    assert_int_equal(world.border.items[0], 15);

    for (int i = 0; i < (int)sizeof(Rgb[PALETTE_SIZE]); i++)
        ARRAY_PUSH(&world.areas.items[0].palette, 1);
    Edit edit = edit_begin(&world);
    Error err;
    assert_false(border_set(&edit, &picture, &err));
    assert_contains(err.message, "No color is left");
    assert_int_equal(edit.changes.count, 0);
    picture_free(&picture);
    world_free(&world);
}

TEST(shrinking_averages)
{
    Picture picture = picture_new(2, 2);
    picture.pixels[3] = (Rgb){ 200, 100, 40 };
    Picture fitted = picture_fit(&picture, 1, 1);
    assert_int_equal(rgb_pixel(fitted.pixels[0]), rgb_pixel((Rgb){ 50, 25, 10 }));
    picture_free(&fitted);
    picture_free(&picture);
}

TEST(a_border_leaves_the_cross_hair_as_it_was)
{
    Picture picture = rainbow(SCREEN_WIDTH, SCREEN_HEIGHT);
    for (int inverted = 0; inverted < 2; inverted++) {
        World world = world_new();
        world.invert_cross_hair = inverted;
        const Area *area = world.areas.items;
        const uint8_t beneath[] = { 0, area->sky, area->ground, area->objects.items[0].shades[PLUS_Y] };
        Colors old, new;
        colors_resolve(&old, &world, area);
        set_border(&world, &picture);
        colors_resolve(&new, &world, world.areas.items);
        for (int i = 0; i < COUNT_OF(beneath); i++)
            assert_int_equal(rgb_pixel(new.palette[cross_hair_entry(&world, &new, beneath[i])]),
                             rgb_pixel(old.palette[cross_hair_entry(&world, &old, beneath[i])]));
        world_free(&world);
    }
    picture_free(&picture);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_border_changes_no_entry_that_the_world_uses_in_any_area),
        cmocka_unit_test(colours_that_fit_are_exact_in_every_area_whatever_the_pictures_size),
        cmocka_unit_test(a_border_in_the_worlds_own_colours_leaves_the_palette_alone),
        cmocka_unit_test(with_every_entry_in_use_the_nearest_serve_unless_all_vary),
        cmocka_unit_test(shrinking_averages),
        cmocka_unit_test(a_border_leaves_the_cross_hair_as_it_was),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
