#include "support/stage.h"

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
static Stage *grey_stage(const Area *area)
{
    Stage *stage = stage_new();
    for (int entry = 0; entry < PALETTE_SIZE; entry++)
        stage->colors.palette[entry] = (Rgb){ (uint8_t)entry, (uint8_t)entry, (uint8_t)entry };
    scene_set_area(&stage->scene, area);
    return stage;
}

static Area clear_area(void)
{
    return (Area){ .horizon = true, .sky = 20, .ground = 40, .fog_color = WHITE, .light = USUAL_LIGHT };
}

static void look(Stage *stage, Vec3 rot)
{
    stage_draw(stage,
               viewpoint_at(vec3(0, EYE_HEIGHT, 0), rot, lens_natural(WIDTH, HEIGHT, 90, SQUARE_PIXELS)));
}

static Object *add_wall(Stage *stage, int32_t distance, uint8_t shade)
{
    Object *wall = stage_add(stage, OBJECT_CUBOID, vec3(-500, 0, distance), vec3(1000, 1000, 64), 1);
    memset(wall->shades, shade, sizeof wall->shades);
    return wall;
}

static int middle_after(Area area, int32_t distance, bool fogless)
{
    Stage *stage = grey_stage(&area);
    add_wall(stage, distance, 55)->fogless = fogless;
    look(stage, vec3(0, 0, 0));
    int entry = stage_pixel(stage, MIDDLE_X, MIDDLE_Y - 3);
    stage_free(stage);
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
    Stage *stage = grey_stage(&area);
    Random random = { 7 };
    for (int i = 0; i < 40; i++) {
        Vec3 pos = vec3(random_between(&random, -3000, 3000), 0, random_between(&random, -3000, 3000));
        memset(stage_add(stage, OBJECT_CUBOID, pos, vec3(900, 200, 700), 1)->shades, 1, MOST_FACES);
    }
    int hits = 0;
    for (int yaw = 0; yaw < 360; yaw += 50) {
        look(stage, vec3(15, yaw, yaw / 2));
        Hit hit;
        for (int at = 0; at < WIDTH * HEIGHT; at++) {
            if (!spans_hit(stage->spans, at % WIDTH, at / WIDTH, &hit))
                continue;
            double wanted = 1 + 254 * fmin(1, hit.depth * 0.3 / FINE / FOG_MEASURE);
            assert_true(fabs(stage->pixels.items[at] - wanted) < 5.5); /* half a band, and rounding */
            hits++;
        }
    }
    assert_true(hits > WIDTH * HEIGHT);
    stage_free(stage);
}

TEST(the_backdrop_is_foggiest_at_the_horizon)
{
    Area area = clear_area();
    area.fog_density = 10;
    Stage *stage = grey_stage(&area);
    look(stage, vec3(0, 0, 0));
    assert_int_equal(stage_pixel(stage, 0, MIDDLE_Y), WHITE);
    assert_int_equal(stage_pixel(stage, 0, MIDDLE_Y - 1), WHITE);
    assert_in_range(stage_pixel(stage, 0, 0), area.sky, area.sky + 16);
    assert_in_range(stage_pixel(stage, 0, HEIGHT - 1), area.ground, area.ground + 16);
    stage_free(stage);
}

TEST(nothing_beyond_the_far_limit_is_seen_or_picked)
{
    Area area = clear_area();
    area.far_limit = 1500;
    assert_int_equal(middle_after(area, 1499, false), 55);
    assert_int_equal(middle_after(area, 1501, false), area.sky);
    Stage *stage = grey_stage(&area);
    add_wall(stage, 1501, 55);
    look(stage, vec3(0, 0, 0));
    Hit hit;
    assert_false(scene_pick(&stage->scene, &stage->view, MIDDLE_X, MIDDLE_Y, &hit));
    assert_int_equal(stage_pixel(stage, MIDDLE_X, MIDDLE_Y + 3), area.ground);
    stage_free(stage);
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
    Stage *stage = grey_stage(&area);
    Random random = { 3 };
    for (int trial = 0; trial < 40; trial++) {
        area.sky_picture.items = pictures[trial % 2];
        look(stage, vec3(random_between(&random, -90, 90), random_between(&random, 0, 359), trial * 9));
        for (int at = 0; at < WIDTH * HEIGHT; at += 37) {
            Vec3 ray =
                vec3_sub(viewpoint_unproject(&stage->view, (ViewPixel){ at % WIDTH, at / WIDTH, 1 << 20 }),
                         stage->view.eye);
            double bearing = atan2(ray.x, ray.z) * 180 / M_PI,
                   height = atan2(ray.y, hypot(ray.x, ray.z)) * 180 / M_PI;
            double shown = (stage->pixels.items[at] + 0.5) * 360 / ROUND;
            double error = trial % 2 ? fabs(90 - shown - height)
                                     : degrees_apart(shown - 180, bearing) * cos(height * M_PI / 180);
            assert_true(error < (fabs(height) < 80 ? 1 : 2)); /* a pixel of the picture is 1.4 degrees */
        }
    }
    stage_free(stage);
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
    Stage *stage = grey_stage(&area);
    for (int side = 0; side < DIRECTION_COUNT; side++) {
        look(stage, turns[side]);
        for (int corner = 0; corner < 4; corner++)
            assert_int_equal(stage_count(stage, 100 + side * 4 + corner), WIDTH * HEIGHT / 4);
        assert_int_equal(stage_pixel(stage, WIDTH - 1, 0), 100 + side * 4 + 1);
        assert_int_equal(stage_pixel(stage, 0, HEIGHT - 1), 100 + side * 4 + 2);
    }
    area.horizon = true;
    scene_set_area(&stage->scene, &area);
    look(stage, vec3(0, 0, 0));
    assert_int_equal(stage_count(stage, area.ground), WIDTH * HEIGHT / 2);
    stage_free(stage);
}

TEST(a_figure_shows_in_as_many_pixels_as_it_is_solid_but_never_through_a_wall)
{
    Area area = clear_area();
    Stage *stage = grey_stage(&area), *figure = stage_new();
    add_wall(figure, 100, 99);
    stage_fill_scene(figure);
    stage->scene.figure = &figure->scene;
    for (int solidity = 0; solidity <= FULLY_SOLID; solidity++) {
        stage->scene.solidity = solidity;
        look(stage, vec3(0, 0, 0));
        assert_int_equal(stage_count(stage, 99), WIDTH * HEIGHT * solidity / FULLY_SOLID);
    }
    add_wall(stage, 20, 55)->pos.x = 0;
    look(stage, vec3(0, 0, 0));
    assert_int_equal(stage_count(stage, 99), WIDTH * HEIGHT / 2);
    stage_free(figure);
    stage_free(stage);
}

TEST(colours_are_painted_as_the_entries_are)
{
    uint8_t picture[] = { 1, 2, 3, 4, 5, 6, 7, 8 };
    Area area = clear_area();
    area.fog_density = 20;
    area.sky_width = 4;
    area.sky_picture = (Bytes){ picture, COUNT_OF(picture), 0 };
    Stage *stage = grey_stage(&area);
    add_wall(stage, 900, 55);
    look(stage, vec3(5, 20, 10));
    static uint32_t colors[WIDTH * HEIGHT];
    paint_rgb(stage->spans, &stage->colors, colors, WIDTH);
    for (int at = 0; at < WIDTH * HEIGHT; at++)
        assert_int_equal(colors[at], rgb_pixel(stage->colors.palette[stage->pixels.items[at]]));
    stage_free(stage);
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
