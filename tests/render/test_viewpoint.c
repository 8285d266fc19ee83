#include "support/built_scene.h"
#include "support/testing.h"

static void check_shows(Viewpoint view, Vec3 point, int x, int y)
{
    ViewPixel pixel;
    require(viewpoint_project(&view, fine_from_units(point), &pixel));
    assert_int_equal(pixel.x, x);
    assert_int_equal(pixel.y, y);
}

static Viewpoint turned(int32_t pitch, int32_t yaw, int32_t roll)
{
    return viewpoint_at(vec3(0, 0, 0), vec3(pitch, yaw, roll), lens_natural(101, 101, 90, SQUARE_PIXELS));
}

TEST(the_dos_lens_has_the_focal_lengths_measured_on_the_runner)
{
    /* Width, height, and tenths of a pixel across and down. */
    static const int32_t windows[][4] = {
        { 256, 198, 2963, 2205 }, { 256, 128, 1905, 1418 }, { 256, 64, 953, 698 }, { 160, 100, 922, 694 }
    };
    for (int i = 0; i < COUNT_OF(windows); i++) {
        int32_t width = windows[i][0], height = windows[i][1];
        Lens lens = lens_1991(width, height, lens_dos_scales(width, height));
        assert_int_equal(round_div(lens.focal_x * 10, SUBPIXELS), windows[i][2]);
        assert_int_equal(round_div(lens.focal_y * 10, SUBPIXELS), windows[i][3]);
        check_shows(viewpoint_at(vec3(0, 0, 0), vec3(0, 0, 0), lens), vec3(0, 0, 100), width / 2 - 1,
                    height / 2);
    }
}

TEST(a_natural_lens_sees_its_angle_across_and_allows_for_tall_pixels)
{
    Lens lens = lens_natural(240, 200, 90, TEST_SCREEN_PIXELS);
    assert_int_equal(lens.focal_x, 120 * SUBPIXELS);
    assert_int_equal(lens.focal_y, 100 * SUBPIXELS);
    Lens larger = lens_resized(lens, 1200, 1200);
    Lens square = lens_natural(1200, 1200, 90, SQUARE_PIXELS);
    assert_true(larger.focal_x == square.focal_x && larger.focal_y == square.focal_y);
    assert_true(larger.centre_x == square.centre_x && larger.centre_y == square.centre_y);
}

TEST(yaw_turns_right_pitch_looks_down_and_roll_turns_the_picture_clockwise)
{
    check_shows(turned(0, 0, 0), vec3(20, 10, 50), 70, 40);
    check_shows(turned(0, 90, 0), vec3(50, 10, -20), 70, 40);
    check_shows(turned(90, 0, 0), vec3(20, -50, 10), 70, 40);
    check_shows(turned(0, 0, 90), vec3(-10, 20, 50), 70, 40);
    Viewpoint view = turned(90, 90, 0);
    assert_vec3(viewpoint_step(&view, vec3(1, 2, 3)), 2, -3, -1);
}

TEST(a_point_behind_the_eye_shows_only_without_perspective)
{
    ViewPixel pixel;
    Viewpoint view = turned(0, 0, 0);
    assert_false(viewpoint_project(&view, vec3(0, 0, -1), &pixel));
    view.lens = lens_parallel(101, 101, 1010);
    check_shows(view, vec3(200, 100, -5000), 70, 40);
    check_shows(view, vec3(200, 100, 5000), 70, 40);
}

TEST(a_point_taken_from_a_pixel_shows_on_that_pixel)
{
    Random random = { 1 };
    for (int i = 0; i < 2000; i++) {
        Lens lens =
            i % 2 ? lens_parallel(640, 480, 9000) : lens_natural(640, 480, 10 + i % 140, TEST_SCREEN_PIXELS);
        Viewpoint view = viewpoint_at(vec3(i, -3 * i, 7 * i), vec3(i * 7, i * 11, i * 13), lens);
        ViewPixel pixel = { .depth = random_between(&random, 1000, 9000) * FINE }, back;
        pixel.x = random_between(&random, -100, 800);
        pixel.y = random_between(&random, -100, 600);
        Vec3 point = viewpoint_unproject(&view, pixel), met;
        require(viewpoint_project(&view, point, &back));
        assert_true(back.x == pixel.x && back.y == pixel.y && abs(back.depth - pixel.depth) <= 2);

        Vec3 way = vec3_sub(point, viewpoint_unproject(&view, (ViewPixel){ pixel.x, pixel.y, 0 }));
        Axis axis = (Axis)(i % AXIS_COUNT);
        if (abs(way.axis[axis]) * 10 < vec3_distance(way, vec3(0, 0, 0)))
            continue;
        require(viewpoint_meet_plane(&view, pixel.x, pixel.y, axis, point.axis[axis], &met));
        assert_true(met.axis[axis] == point.axis[axis] && vec3_distance(met, point) <= 8);
    }
}

TEST(a_ray_does_not_meet_a_plane_that_is_behind_it_or_level_with_it)
{
    Viewpoint view = turned(0, 0, 0);
    Vec3 point;
    assert_false(viewpoint_meet_plane(&view, 50, 10, AXIS_Y, -100, &point));
    assert_false(viewpoint_meet_plane(&view, 50, 50, AXIS_Y, -100, &point));
    assert_false(viewpoint_meet_plane(&view, 50, 51, AXIS_Y, -FARTHEST, &point));
    require(viewpoint_meet_plane(&view, 50, 60, AXIS_Y, -100, &point));
    assert_vec3(point, 0, -100, 505);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_dos_lens_has_the_focal_lengths_measured_on_the_runner),
        cmocka_unit_test(a_natural_lens_sees_its_angle_across_and_allows_for_tall_pixels),
        cmocka_unit_test(yaw_turns_right_pitch_looks_down_and_roll_turns_the_picture_clockwise),
        cmocka_unit_test(a_point_behind_the_eye_shows_only_without_perspective),
        cmocka_unit_test(a_point_taken_from_a_pixel_shows_on_that_pixel),
        cmocka_unit_test(a_ray_does_not_meet_a_plane_that_is_behind_it_or_level_with_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
