#include "support/built_scene.h"
#include "support/testing.h"

#include <math.h>
#include <string.h>

enum {
    WIDTH = 160,
    HEIGHT = 120,
    MIDDLE_X = WIDTH / 2,
    MIDDLE_Y = HEIGHT / 2,
    EYE_HEIGHT = 300,
    WHITE = 255
};

/* Every entry is the grey of its own number, so a pixel tells how much fog and light it has had. */
static BuiltScene *grey_stage(const Area *area)
{
    BuiltScene *built = built_scene_new();
    for (int entry = 0; entry < PALETTE_SIZE; entry++)
        built->colors.palette[entry] = (Rgb){ (uint8_t)entry, (uint8_t)entry, (uint8_t)entry };
    scene_set_area(&built->scene, area);
    return built;
}

static Area clear_area(void)
{
    return (Area){ .horizon = true, .sky = 20, .ground = 40, .fog_color = WHITE, .light = USUAL_LIGHT };
}

static void look(BuiltScene *built, Vec3 rot)
{
    built_scene_draw(
        built, viewpoint_at(vec3(0, EYE_HEIGHT, 0), rot, lens_natural(WIDTH, HEIGHT, 90, SQUARE_PIXELS)));
}

static Object *add_wall(BuiltScene *built, int32_t distance, uint8_t shade)
{
    Object *wall = built_scene_add(built, OBJECT_CUBOID, vec3(-500, 0, distance), vec3(1000, 1000, 64), 1);
    memset(wall->shades, shade, sizeof wall->shades);
    return wall;
}

static int middle_after(Area area, int32_t distance, bool fogless)
{
    BuiltScene *built = grey_stage(&area);
    add_wall(built, distance, 55)->fogless = fogless;
    look(built, vec3(0, 0, 0));
    int entry = built_scene_pixel(built, MIDDLE_X, MIDDLE_Y - 3);
    built_scene_free(built);
    return entry;
}

TEST(fog_hides_its_percentage_at_each_thousand_units_and_spares_what_is_exempt)
{
    Area area = clear_area();
    assert_int_equal(middle_after(area, 2000, false), 55);
    area.fog_density = 25;
    assert_int_equal(middle_after(area, 1000, false), 105);
    assert_int_equal(middle_after(area, 2000, false), 155);
    assert_int_equal(middle_after(area, 5000, false), WHITE);
    assert_int_equal(middle_after(area, 5000, true), 55);
}

TEST(light_scales_all_but_what_is_exempt)
{
    Area area = clear_area();
    area.light = 20;
    assert_int_equal(middle_after(area, 1000, false), 11);
    assert_int_equal(middle_after(area, 1000, true), 55);
    area.light = MOST_LIGHT;
    assert_int_equal(middle_after(area, 1000, false), 220);
}

TEST(each_pixel_has_the_fog_of_its_own_depth)
{
    Area area = clear_area();
    area.fog_density = 30;
    BuiltScene *built = grey_stage(&area);
    Random random = { 7 };
    for (int i = 0; i < 40; i++) {
        Vec3 pos = vec3(random_between(&random, -3000, 3000), 0, random_between(&random, -3000, 3000));
        memset(built_scene_add(built, OBJECT_CUBOID, pos, vec3(900, 200, 700), 1)->shades, 1, MOST_FACES);
    }
    int hits = 0;
    for (int yaw = 0; yaw < 360; yaw += 50) {
        look(built, vec3(15, yaw, yaw / 2));
        Hit hit;
        for (int at = 0; at < WIDTH * HEIGHT; at++) {
            if (!spans_hit(built->spans, at % WIDTH, at / WIDTH, &hit))
                continue;
            double wanted = 1 + 254 * fmin(1, hit.depth * 0.3 / FINE / FOG_MEASURE);
            assert_true(fabs(built->pixels.items[at] - wanted) < 5.5); /* half a band, and rounding */
            hits++;
        }
    }
    assert_true(hits > WIDTH * HEIGHT);
    built_scene_free(built);
}

TEST(the_backdrop_is_foggiest_at_the_horizon)
{
    Area area = clear_area();
    area.fog_density = 10;
    BuiltScene *built = grey_stage(&area);
    look(built, vec3(0, 0, 0));
    assert_int_equal(built_scene_pixel(built, 0, MIDDLE_Y), WHITE);
    assert_int_equal(built_scene_pixel(built, 0, MIDDLE_Y - 1), WHITE);
    assert_in_range(built_scene_pixel(built, 0, 0), area.sky, area.sky + 16);
    assert_in_range(built_scene_pixel(built, 0, HEIGHT - 1), area.ground, area.ground + 16);
    built_scene_free(built);
}

TEST(nothing_beyond_the_far_limit_is_seen_or_picked)
{
    Area area = clear_area();
    area.far_limit = 1500;
    assert_int_equal(middle_after(area, 1499, false), 55);
    assert_int_equal(middle_after(area, 1501, false), area.sky);
    BuiltScene *built = grey_stage(&area);
    add_wall(built, 1501, 55);
    look(built, vec3(0, 0, 0));
    Hit hit;
    assert_false(scene_pick(&built->scene, &built->view, MIDDLE_X, MIDDLE_Y, &hit));
    assert_int_equal(built_scene_pixel(built, MIDDLE_X, MIDDLE_Y + 3), area.ground);
    built_scene_free(built);
}

static double degrees_apart(double a, double b)
{
    return fabs(remainder(a - b, 360));
}

/* One picture has each pixel's column for its entry and the other its row, at 256 to a full turn. */
TEST(a_panorama_shows_each_pixel_in_its_own_direction)
{
    enum { ROUND = 256 };
    static uint8_t pictures[2][ROUND * ROUND / 2];
    for (int at = 0; at < ROUND * ROUND / 2; at++) {
        pictures[0][at] = (uint8_t)(at % ROUND);
        pictures[1][at] = (uint8_t)(at / ROUND);
    }
    Area area = { .light = USUAL_LIGHT, .sky_width = ROUND, .sky_picture.count = ROUND * ROUND / 2 };
    BuiltScene *built = grey_stage(&area);
    Random random = { 3 };
    for (int trial = 0; trial < 40; trial++) {
        area.sky_picture.items = pictures[trial % 2];
        look(built, vec3(random_between(&random, -90, 90), random_between(&random, 0, 359), trial * 9));
        for (int at = 0; at < WIDTH * HEIGHT; at += 37) {
            Vec3 ray =
                vec3_sub(viewpoint_unproject(&built->view, (ViewPixel){ at % WIDTH, at / WIDTH, 1 << 20 }),
                         built->view.eye);
            double bearing = atan2(ray.x, ray.z) * 180 / M_PI,
                   height = atan2(ray.y, hypot(ray.x, ray.z)) * 180 / M_PI;
            double shown = (built->pixels.items[at] + 0.5) * 360 / ROUND;
            double error = trial % 2 ? fabs(90 - shown - height)
                                     : degrees_apart(shown - 180, bearing) * cos(height * M_PI / 180);
            assert_true(error < (fabs(height) < 80 ? 1 : 2)); /* a pixel of the picture is 1.4 degrees */
        }
    }
    built_scene_free(built);
}

TEST(each_of_six_sides_is_upright_in_its_own_direction_and_the_ground_stays)
{
    static const Vec3 turns[DIRECTION_COUNT] = { { .y = 270 }, { .y = 90 },  { .x = 90 },
                                                 { .x = 270 }, { .y = 180 }, { .y = 0 } };
    uint8_t picture[DIRECTION_COUNT * 4];
    for (int i = 0; i < COUNT_OF(picture); i++)
        picture[i] = (uint8_t)(100 + i);
    Area area = { .light = USUAL_LIGHT,
                  .ground = 40,
                  .sky_shape = SKY_SIX_SIDED,
                  .sky_width = 2,
                  .sky_picture = { picture, COUNT_OF(picture), 0 } };
    BuiltScene *built = grey_stage(&area);
    for (int side = 0; side < DIRECTION_COUNT; side++) {
        look(built, turns[side]);
        for (int corner = 0; corner < 4; corner++)
            assert_int_equal(built_scene_count(built, 100 + side * 4 + corner), WIDTH * HEIGHT / 4);
        assert_int_equal(built_scene_pixel(built, WIDTH - 1, 0), 100 + side * 4 + 1);
        assert_int_equal(built_scene_pixel(built, 0, HEIGHT - 1), 100 + side * 4 + 2);
    }
    area.horizon = true;
    scene_set_area(&built->scene, &area);
    look(built, vec3(0, 0, 0));
    assert_int_equal(built_scene_count(built, area.ground), WIDTH * HEIGHT / 2);
    built_scene_free(built);
}

TEST(a_figure_shows_in_as_many_pixels_as_it_is_solid_but_never_through_a_wall)
{
    Area area = clear_area();
    BuiltScene *built = grey_stage(&area), *figure = built_scene_new();
    add_wall(figure, 100, 99);
    built_scene_fill(figure);
    built->scene.figure = &figure->scene;
    for (int solidity = 0; solidity <= FULLY_SOLID; solidity++) {
        built->scene.solidity = solidity;
        look(built, vec3(0, 0, 0));
        assert_int_equal(built_scene_count(built, 99), WIDTH * HEIGHT * solidity / FULLY_SOLID);
    }
    add_wall(built, 20, 55)->pos.x = 0;
    look(built, vec3(0, 0, 0));
    assert_int_equal(built_scene_count(built, 99), WIDTH * HEIGHT / 2);
    built_scene_free(figure);
    built_scene_free(built);
}

TEST(colours_are_painted_as_the_entries_are)
{
    uint8_t picture[] = { 1, 2, 3, 4, 5, 6, 7, 8 };
    Area area = clear_area();
    area.fog_density = 20;
    area.sky_width = 4;
    area.sky_picture = (Bytes){ picture, COUNT_OF(picture), 0 };
    BuiltScene *built = grey_stage(&area);
    add_wall(built, 900, 55);
    look(built, vec3(5, 20, 10));
    static uint32_t colors[WIDTH * HEIGHT];
    paint_rgb(built->spans, &built->colors, colors, WIDTH);
    for (int at = 0; at < WIDTH * HEIGHT; at++)
        assert_int_equal(colors[at], rgb_pixel(built->colors.palette[built->pixels.items[at]]));
    built_scene_free(built);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fog_hides_its_percentage_at_each_thousand_units_and_spares_what_is_exempt),
        cmocka_unit_test(light_scales_all_but_what_is_exempt),
        cmocka_unit_test(each_pixel_has_the_fog_of_its_own_depth),
        cmocka_unit_test(the_backdrop_is_foggiest_at_the_horizon),
        cmocka_unit_test(nothing_beyond_the_far_limit_is_seen_or_picked),
        cmocka_unit_test(a_panorama_shows_each_pixel_in_its_own_direction),
        cmocka_unit_test(each_of_six_sides_is_upright_in_its_own_direction_and_the_ground_stays),
        cmocka_unit_test(a_figure_shows_in_as_many_pixels_as_it_is_solid_but_never_through_a_wall),
        cmocka_unit_test(colours_are_painted_as_the_entries_are),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
