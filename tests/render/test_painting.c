#include "support/built_scene.h"
#include "support/testing.h"

#include <string.h>

enum { MARGIN = 20, UNTOUCHED = 0x55555555, RED = 0x7FFF0000, BLUE = 0x7F0000FF };

static void weave_patterns(Colors *colors, Random *random)
{
    for (int shade = 1; shade < PALETTE_SIZE; shade += 2)
        for (int i = random_between(random, 1, 20); i--;) {
            int place = random_between(random, 0, PATTERN_WIDTH * PATTERN_HEIGHT - 1);
            colors->patterns[shade].entries[place / PATTERN_WIDTH][place % PATTERN_WIDTH] = (uint8_t)i;
        }
}

static void check_painting(const BuiltScene *built)
{
    int width = built->view.lens.width, height = built->view.lens.height, stride = width + MARGIN;
    size_t count = (size_t)stride * ((size_t)height + 1);
    uint8_t *indexed = memset(memory_new(count), 0x55, count);
    uint32_t *rgb = memset(memory_new(count * sizeof *rgb), 0x55, count * sizeof *rgb);
    paint_indexed(built->spans, &built->colors, indexed, stride);
    paint_rgb(built->spans, &built->colors, rgb, stride);
    for (int i = 0; i < (int)count; i++) {
        int x = i % stride, y = i / stride;
        Hit hit;
        int shade = spans_hit(built->spans, x, y, &hit) ? built->objects.items[hit.tag].shades[hit.face] : 0;
        int entry = built->colors.patterns[shade].entries[y % PATTERN_HEIGHT][x % PATTERN_WIDTH];
        bool inside = x < width && y < height;
        assert_int_equal(indexed[i], inside ? entry : 0x55);
        assert_int_equal(rgb[i], inside ? rgb_pixel(built->colors.palette[entry]) : UNTOUCHED);
    }
    free(indexed);
    free(rgb);
}

TEST(each_pixel_takes_its_place_in_the_pattern_and_none_outside_the_picture_is_touched)
{
    Random random = { 1 };
    BuiltScene *built = built_scene_new();
    weave_patterns(&built->colors, &random);
    for (int i = 0; i < 45; i++) {
        Box box = box_at(vec3(i % 9 * 100 - 450, i / 9 * 50 - 150, i * 7), vec3(140, 90, 90));
        built_scene_add_random(built, &random, (ObjectType)(i % (OBJECT_GROUP + 1)), box);
    }
    for (int width = 0; width <= 130; width++) {
        built_scene_draw(built, viewpoint_at(vec3(0, 0, -400), vec3(0, 0, width),
                                             lens_natural(width, 70 - width / 2, 70, SQUARE_PIXELS)));
        check_painting(built);
    }
    built_scene_free(built);
}

enum { SIZE = 100 };

/* Paints a line over a wall that is 50 ahead and fills the right half, and counts the pixels of a colour. */
static int count_painted(Vec3 from, Vec3 to, LineColors colors, uint32_t color)
{
    uint32_t pixels[SIZE * SIZE] = { 0 };
    BuiltScene *built = built_scene_new();
    built_scene_add(built, OBJECT_CUBOID, vec3(0, -500, 50), vec3(500, 1000, 10), 1);
    built_scene_draw(built,
                     viewpoint_at(vec3(0, 0, 0), vec3(0, 0, 0), lens_natural(SIZE, SIZE, 90, SQUARE_PIXELS)));
    paint_line(built->spans, fine_from_units(from), fine_from_units(to), colors, pixels, SIZE);
    built_scene_free(built);
    int count = 0;
    for (int i = 0; i < SIZE * SIZE; i++)
        count += pixels[i] == color;
    return count;
}

TEST(a_later_line_has_one_colour_where_it_is_seen_and_another_where_it_is_hidden)
{
    Vec3 from = vec3(-900, -200, 51), to = vec3(900, 200, 51);
    assert_int_equal(count_painted(from, to, (LineColors){ RED, BLUE }, RED), SIZE / 2);
    assert_int_equal(count_painted(from, to, (LineColors){ RED, BLUE }, BLUE), SIZE / 2);
    assert_int_equal(count_painted(from, to, (LineColors){ RED, 0 }, 0), SIZE * SIZE - SIZE / 2);
    assert_int_equal(count_painted(from, to, (LineColors){ RED, RED }, RED), SIZE);
}

TEST(a_later_line_is_seen_on_a_face_that_it_lies_in)
{
    assert_int_equal(count_painted(vec3(10, -900, 50), vec3(30, 900, 50), (LineColors){ RED, BLUE }, RED),
                     SIZE);
}

TEST(a_later_line_is_cut_where_it_passes_the_eye_or_leaves_the_picture)
{
    LineColors red = { RED, RED };
    assert_int_equal(count_painted(vec3(0, -10, INT32_MIN), vec3(0, -10, INT32_MAX), red, RED), SIZE / 2);
    assert_int_equal(count_painted(vec3(-10, 0, -5), vec3(10, 0, -5), red, RED), 0);
    assert_int_equal(count_painted(vec3(-100, 10, 50), vec3(-10, 100, 50), red, RED), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_pixel_takes_its_place_in_the_pattern_and_none_outside_the_picture_is_touched),
        cmocka_unit_test(a_later_line_has_one_colour_where_it_is_seen_and_another_where_it_is_hidden),
        cmocka_unit_test(a_later_line_is_seen_on_a_face_that_it_lies_in),
        cmocka_unit_test(a_later_line_is_cut_where_it_passes_the_eye_or_leaves_the_picture),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
