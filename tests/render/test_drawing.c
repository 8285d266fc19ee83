/* The rules of drawing, each on a scene small enough to work out by hand. */
#include "support/built_scene.h"
#include "support/testing.h"

#include <string.h>

enum { SIZE = 100, MIDDLE = SIZE / 2, SKY = 200, GROUND = 201 };

static int set_up(void **state)
{
    *state = built_scene_new();
    return 0;
}

static int tear_down(void **state)
{
    built_scene_free(*state);
    return 0;
}

/* At 90 degrees across, something 50 units ahead is a pixel to a unit. */
static Viewpoint from(Vec3 pos, Vec3 rot)
{
    return viewpoint_at(pos, rot, lens_natural(SIZE, SIZE, 90, SQUARE_PIXELS));
}

static Viewpoint from_origin(void)
{
    return from(vec3(0, 0, 0), vec3(0, 0, 0));
}

/* Looks at the origin from any side. */
static Viewpoint orbiting(Vec3 rot, int32_t distance)
{
    Viewpoint view = from(vec3(0, 0, 0), rot);
    view.eye = viewpoint_step(&view, vec3(0, 0, -distance * FINE));
    return view;
}

static Object *add_polygon(BuiltScene *built, Vec3 pos, int shade, int count, const Vec3 *points)
{
    Object *object = built_scene_add(built, (ObjectType)(OBJECT_LINE + count - 2), pos, vec3(0, 0, 0), shade);
    memcpy(object->points, points, (size_t)count * sizeof *points);
    return object;
}

static void a_level_view_has_sky_down_to_the_middle_row_of_the_1991_window(void **state)
{
    BuiltScene *built = *state;
    Viewpoint view =
        viewpoint_at(vec3(0, 5000, 0), vec3(0, 35, 0), lens_1991(256, 128, lens_dos_scales(256, 128)));
    built->scene = (Scene){ .horizon = true, .sky = SKY, .ground = GROUND };
    built_scene_draw(built, view);
    assert_int_equal(built_scene_count(built, SKY), 256 * 65);
    assert_int_equal(built_scene_count(built, GROUND), 256 * 63);
    assert_int_equal(built_scene_pixel(built, 0, 64), SKY);

    built->scene.horizon = false;
    memset(&built->colors.patterns[0], 7, sizeof(Pattern));
    built_scene_draw(built, view);
    assert_int_equal(built_scene_count(built, 0), 256 * 128);
}

static void a_cuboid_shows_its_six_shades_in_order_and_nothing_from_inside(void **state)
{
    static const int32_t turns[MOST_FACES][2] = { { 0, 90 }, { 0, 270 }, { 270, 0 },
                                                  { 90, 0 }, { 0, 0 },   { 0, 180 } };
    BuiltScene *built = *state;
    built_scene_add(built, OBJECT_CUBOID, vec3(-10, -10, -10), vec3(20, 20, 20), 1);
    for (int face = 0; face < MOST_FACES; face++) {
        built_scene_draw(built, orbiting(vec3(turns[face][0], turns[face][1], 0), 60));
        assert_int_equal(built_scene_count(built, 1 + face), 20 * 20);
    }
    built_scene_draw(built, from_origin());
    assert_int_equal(built_scene_count(built, 0), SIZE * SIZE);
}

static void shade_0_is_a_hole_that_shows_other_objects_but_not_the_far_faces(void **state)
{
    BuiltScene *built = *state;
    built_scene_add(built, OBJECT_CUBOID, vec3(-10, -10, 50), vec3(20, 20, 20), 1)->shades[MINUS_Z] = 0;
    built_scene_add(built, OBJECT_RECTANGLE, vec3(-10, -10, 100), vec3(20, 20, 0), 20);
    built_scene_draw(built, from_origin());
    assert_int_equal(built_scene_count(built, 20), 10 * 10);
    assert_int_equal(built_scene_count(built, 0), SIZE * SIZE - 10 * 10);
}

static void in_one_plane_a_flat_object_beats_a_solid_and_otherwise_the_later_wins(void **state)
{
    BuiltScene *built = *state;
    built_scene_add(built, OBJECT_RECTANGLE, vec3(-300, -300, 0), vec3(600, 600, 0), 10);
    add_polygon(built, vec3(-77, -50, 0), 20, 3,
                (Vec3[]){ { { 0, 0, 0 } }, { { 211, 3, 0 } }, { { 60, 190, 0 } } });
    built_scene_add(built, OBJECT_CUBOID, vec3(-400, -400, 0), vec3(800, 800, 90), 30);
    built_scene_add(built, OBJECT_CUBOID, vec3(-500, -500, 0), vec3(1000, 1000, 100), 40);
    for (int turn = -60; turn <= 60; turn += 7) {
        built_scene_draw(built, orbiting(vec3(turn / 2, turn, turn * 3), 900));
        assert_int_equal(built_scene_pixel(built, MIDDLE, MIDDLE), 20);
        assert_true(built_scene_count(built, 10) > 300 && built_scene_count(built, 40 + MINUS_Z) > 600);
        assert_int_equal(built_scene_count(built, 30 + MINUS_Z), 0);
    }
}

/* Draws the first object alone and then with the rest, which must take none of its pixels. */
static void check_first_is_whole(BuiltScene *built, Viewpoint view)
{
    int count = built->objects.count;
    int shade = built->objects.items[0].shades[0];
    built->objects.count = 1;
    built_scene_draw(built, view);
    int alone = built_scene_count(built, shade);
    built->objects.count = count;
    built_scene_draw(built, view);
    assert_true(alone > 0);
    assert_int_equal(built_scene_count(built, shade), alone);
}

static void a_polygon_on_a_slope_is_whole_from_every_side(void **state)
{
    BuiltScene *built = *state;
    add_polygon(built, vec3(-50, 30, -70), 10, 3,
                (Vec3[]){ { { 0, 0, 0 } }, { { 97, 0, 0 } }, { { 50, 90, 30 } } });
    Object *pyramid = built_scene_add(built, OBJECT_PYRAMID, vec3(-80, 0, -80), vec3(160, 240, 160), 20);
    memcpy(pyramid->tip, (int32_t[]){ 80, 80, 80, 80 }, sizeof pyramid->tip);
    for (int turn = -60; turn <= 60; turn += 7)
        check_first_is_whole(built, orbiting(vec3(20, turn, turn), 400));
}

static void a_line_on_a_floor_is_whole_however_low_the_eye(void **state)
{
    BuiltScene *built = *state;
    add_polygon(built, vec3(-900, 0, -300), 10, 2, (Vec3[]){ { { 0, 0, 0 } }, { { 1800, 0, 700 } } });
    built_scene_add(built, OBJECT_CUBOID, vec3(-4000, -64, -4000), vec3(8000, 64, 8000), 20);
    built_scene_add(built, OBJECT_RECTANGLE, vec3(-2000, 0, -2000), vec3(4000, 0, 4000), 30);
    for (int turn = 0; turn < 360; turn += 7)
        check_first_is_whole(built, orbiting(vec3(1 + turn / 8, turn, turn), 100 + turn * 20));
}

static void a_line_is_one_pixel_wide_and_in_its_first_shade_at_any_distance(void **state)
{
    BuiltScene *built = *state;
    add_polygon(built, vec3(-16000, 1, 0), 10, 2, (Vec3[]){ { { 0, 0, 0 } }, { { 32000, 0, 0 } } });
    for (int32_t distance = 5; distance < 16000; distance *= 3) {
        built_scene_draw(built, orbiting(vec3(0, distance % 2 * 180, 10), distance));
        assert_int_equal(built_scene_count(built, 10), SIZE);
    }
}

static void a_rectangle_takes_its_shade_from_the_side_of_its_position_that_the_eye_is_on(void **state)
{
    BuiltScene *built = *state;
    built_scene_add(built, OBJECT_RECTANGLE, vec3(-50, -50, -50), vec3(100, 100, 100), 10);
    built_scene_draw(built, from(vec3(0, 200, -51), vec3(90, 0, 0)));
    assert_true(built_scene_count(built, 10) > 0 && built_scene_count(built, 11) == 0);
    built_scene_draw(built, from(vec3(0, 200, -50), vec3(90, 0, 0)));
    assert_true(built_scene_count(built, 10) == 0 && built_scene_count(built, 11) > 0);
}

static void a_rectangle_with_no_area_is_a_line_or_a_dot(void **state)
{
    BuiltScene *built = *state;
    built_scene_add(built, OBJECT_RECTANGLE, vec3(5, -1000, 50), vec3(0, 2000, 0), 10);
    built_scene_add(built, OBJECT_RECTANGLE, vec3(-5, 0, 50), vec3(0, 0, 0), 20);
    built_scene_draw(built, from_origin());
    assert_int_equal(built_scene_count(built, 10), SIZE);
    assert_int_equal(built_scene_count(built, 21), 1);
}

static void a_dent_is_left_open_and_at_the_second_point_exchanges_the_shades(void **state)
{
    BuiltScene *built = *state;
    add_polygon(built, vec3(-20, -20, 50), 10, 4,
                (Vec3[]){ { { 0, 0, 0 } }, { { 20, 20, 0 } }, { { 40, 0, 0 } }, { { 20, 40, 0 } } });
    built_scene_draw(built, from_origin());
    assert_int_equal(built_scene_pixel(built, MIDDLE, MIDDLE - 10), 11);
    assert_int_equal(built_scene_pixel(built, MIDDLE, MIDDLE + 10), 0);
}

static void a_polygon_that_starts_with_points_in_line_is_still_drawn(void **state)
{
    BuiltScene *built = *state;
    add_polygon(built, vec3(0, 0, 50), 10, 6,
                (Vec3[]){ { { 0, 0, 0 } },
                          { { 0, 0, 0 } },
                          { { 9, 0, 0 } },
                          { { 20, 0, 0 } },
                          { { 20, 20, 0 } },
                          { { 0, 20, 0 } } });
    built_scene_draw(built, from_origin());
    assert_int_equal(built_scene_count(built, 10), 20 * 20);
}

/* Walls of bricks whose corners fall on the middles of other bricks' edges, some cut into triangles. */
static void add_brick_room(BuiltScene *built)
{
    for (Direction side = 0; side < DIRECTION_COUNT; side++) {
        Axis across = (direction_axis(side) + 1) % AXIS_COUNT, up = (across + 1) % AXIS_COUNT;
        for (int32_t row = 0; row < 4; row++)
            for (int32_t start = -128, length = 256 >> row; start < 128; start += length) {
                Vec3 pos = vec3_towards(side, 128), along = vec3(0, 0, 0), rise = along;
                pos.axis[across] = start;
                pos.axis[up] = row * 64 - 128;
                along.axis[across] = length;
                rise.axis[up] = 64;
                Vec3 size = vec3_add(along, rise);
                if (row == 2) {
                    add_polygon(built, pos, 10, 3, (Vec3[]){ vec3(0, 0, 0), along, size });
                    add_polygon(built, pos, 20, 3, (Vec3[]){ vec3(0, 0, 0), rise, size });
                } else {
                    built_scene_add(built, row ? OBJECT_RECTANGLE : OBJECT_CUBOID, pos, size, 30);
                }
            }
    }
}

static void no_crack_opens_between_neighbouring_faces(void **state)
{
    BuiltScene *built = *state;
    Random random = { 7 };
    add_brick_room(built);
    for (int i = 0; i < 600; i++) {
        int32_t turn = i % 2 ? 45 : 5;
        Vec3 pos, rot;
        for (Axis axis = 0; axis < AXIS_COUNT; axis++) {
            pos.axis[axis] = random_between(&random, -1, 1) * (i % 3 ? 64 : 127);
            rot.axis[axis] = random_between(&random, 0, 71) * turn;
        }
        Lens lens = lens_1991(130, 66, vec3(24, 48, 24));
        built_scene_draw(
            built,
            viewpoint_at(pos, rot, i % 100 ? lens : lens_resized(lens, MOST_VIEW_WIDTH, MOST_VIEW_HEIGHT)));
        assert_int_equal(built_scene_count(built, 0), 0);
    }
}

static void faces_that_meet_on_the_middle_of_a_pixel_leave_no_hole(void **state)
{
    BuiltScene *built = *state;
    Random random = { 9 };
    for (int i = 0; i < 200; i++) {
        Vec3 rim[] = { vec3(100, -100, 0), vec3(0, 100, 0), vec3(-100, -100, 0) };
        for (int corner = 0; corner < COUNT_OF(rim); corner++)
            rim[corner].x += random_between(&random, -40, 40);
        built->objects.count = 0;
        for (int corner = 0; corner < COUNT_OF(rim); corner++)
            add_polygon(built, vec3(0, 0, 200), 10, 3,
                        (Vec3[]){ vec3(0, 0, 0), rim[corner], rim[(corner + 1) % 3] });
        Lens lens = { 21, 21, 16 * SUBPIXELS, 16 * SUBPIXELS, 21 * SUBPIXELS / 2, 21 * SUBPIXELS / 2, false };
        built_scene_draw(built, viewpoint_at(vec3(0, 0, 0), vec3(0, 0, i * 5), lens));
        assert_int_equal(built_scene_pixel(built, 10, 10), 10);
    }
}

static void every_one_of_the_most_objects_is_drawn(void **state)
{
    BuiltScene *built = *state;
    for (int i = 0; i < MOST_OBJECTS; i++)
        built_scene_add(built, OBJECT_CUBOID, vec3(i % 160 * 4 - 320, 198 - i / 160 * 4, i % 977),
                        vec3(2, 2, 2), 1);
    built_scene_draw(built, viewpoint_at(vec3(0, 0, 500), vec3(0, 0, 0), lens_parallel(640, 400, 640)));
    for (int i = 0; i < MOST_OBJECTS; i++) {
        Hit hit;
        require(spans_hit(built->spans, i % 160 * 4, i / 160 * 4, &hit));
        assert_int_equal(hit.tag, i);
        assert_int_equal(hit.depth, (i % 977 - 500) * FINE);
    }
}

static void an_object_is_drawn_at_the_place_given_and_not_at_its_own(void **state)
{
    BuiltScene *built = *state;
    Viewpoint view = from_origin();
    Hit hit;
    const Object *object = built_scene_add(built, OBJECT_CUBOID, vec3(900, 900, 900), vec3(10, 10, 10), 1);
    scene_add(&built->scene, object, vec3(-5 * FINE, -5 * FINE, 50 * FINE + 3), -77);
    require(scene_pick(&built->scene, &view, MIDDLE, MIDDLE, &hit));
    assert_true(hit.tag == -77 && hit.face == MINUS_Z && hit.depth == 50 * FINE + 3);
    assert_false(scene_pick(&built->scene, &view, 0, 0, &hit));
}

static void picking_passes_through_a_line_and_meets_a_sensor_only_on_its_dot(void **state)
{
    BuiltScene *built = *state;
    built_scene_add(built, OBJECT_RECTANGLE, vec3(-500, -500, 100), vec3(1000, 1000, 0), 10);
    add_polygon(built, vec3(-500, 21, 100), 20, 2, (Vec3[]){ { { 0, 0, 0 } }, { { 1000, 0, 0 } } });
    built_scene_add(built, OBJECT_SENSOR, vec3(1, -1, 100), vec3(64, 64, 64), 30);
    built_scene_add(built, OBJECT_SENSOR, vec3(21, -1, 101), vec3(0, 0, 0), 40);
    built_scene_draw(built, from_origin());
    assert_true(built_scene_count(built, 20) == SIZE && built_scene_count(built, 30) == 1 &&
                built_scene_count(built, 40) == 0);
    for (int i = 0; i < SIZE * SIZE; i++) {
        Hit hit;
        require(scene_pick(&built->scene, &built->view, i % SIZE, i / SIZE, &hit));
        assert_int_equal(hit.tag, i == MIDDLE * SIZE + MIDDLE ? 2 : 0);
    }
    Hit hit;
    assert_true(spans_hit(built->spans, 3, MIDDLE - 11, &hit) && hit.tag == 1);
    assert_false(scene_pick(&built->scene, &built->view, SIZE, 0, &hit) ||
                 spans_hit(built->spans, 0, -1, &hit));
}

static int32_t extreme(Random *random, int32_t low, int32_t high)
{
    int32_t choices[] = { low, high, clamp32(0, low, high), 1, random_between(random, low / 2, high / 2) };
    return clamp32(choices[random_between(random, 0, COUNT_OF(choices) - 1)], low, high);
}

static Vec3 extreme_vec3(Random *random, int32_t low, int32_t high)
{
    Vec3 a;
    for (Axis axis = 0; axis < AXIS_COUNT; axis++)
        a.axis[axis] = extreme(random, low, high);
    return a;
}

static Viewpoint extreme_view(Random *random, bool largest)
{
    int32_t reach = random_one_in(random, 2) ? INT32_MAX : INT16_MAX * FINE;
    Viewpoint view = { .eye = extreme_vec3(random, -reach, reach) };
    Vec3 rot = extreme_vec3(random, 0, UINT16_MAX),
         focal = extreme_vec3(random, 0, 1 << random_between(random, 8, 30));
    view.pitch = (Angle)rot.x, view.yaw = (Angle)rot.y, view.roll = (Angle)rot.z;
    view.lens = (Lens){ MOST_VIEW_WIDTH, MOST_VIEW_HEIGHT, focal.x, focal.y, 0, 0, random_one_in(random, 3) };
    if (!largest) {
        view.lens.width = extreme(random, 1, MOST_VIEW_WIDTH);
        view.lens.height = extreme(random, 1, 9);
    }
    view.lens.centre_x = extreme(random, 0, view.lens.width * SUBPIXELS);
    view.lens.centre_y = extreme(random, 0, view.lens.height * SUBPIXELS);
    return view;
}

/* Overflow is for the sanitizers to find. */
static void extremes_of_every_number_give_a_whole_picture_of_the_objects_own_shades(void **state)
{
    BuiltScene *built = *state;
    Random random = { 8 };
    int shown = 0;
    for (int scene = 0; scene < 1000; scene++) {
        built->objects.count = 0;
        for (int i = 0; i < 2 * (OBJECT_GROUP + 1); i++) {
            Object *object =
                built_scene_add(built, (ObjectType)(i / 2), extreme_vec3(&random, INT16_MIN, INT16_MAX),
                                vec3(0, 0, 0), 1 + i * 6);
            object->size = extreme_vec3(&random, 0, INT16_MAX);
            object->towards = (Direction)(scene % DIRECTION_COUNT);
            for (int point = 0; point < MOST_POINTS; point++) {
                object->points[point] = extreme_vec3(&random, INT16_MIN, INT16_MAX);
                object->tip[point % 4] = object->points[point].x;
            }
        }
        built_scene_draw(built, extreme_view(&random, scene % 25 == 0));
        for (int i = 0; i < 20; i++) {
            int x = extreme(&random, 0, built->view.lens.width - 1),
                y = extreme(&random, 0, built->view.lens.height - 1);
            Hit hit;
            bool drawn = spans_hit(built->spans, x, y, &hit);
            assert_int_equal(built_scene_pixel(built, x, y), drawn ? 1 + hit.tag * 6 + hit.face : 0);
            assert_true(drawn || !scene_pick(&built->scene, &built->view, x, y, &hit));
            shown += drawn;
        }
    }
    assert_true(shown > 2000);
}

#define STAGED(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        STAGED(a_level_view_has_sky_down_to_the_middle_row_of_the_1991_window),
        STAGED(a_cuboid_shows_its_six_shades_in_order_and_nothing_from_inside),
        STAGED(shade_0_is_a_hole_that_shows_other_objects_but_not_the_far_faces),
        STAGED(in_one_plane_a_flat_object_beats_a_solid_and_otherwise_the_later_wins),
        STAGED(a_polygon_on_a_slope_is_whole_from_every_side),
        STAGED(a_line_on_a_floor_is_whole_however_low_the_eye),
        STAGED(a_line_is_one_pixel_wide_and_in_its_first_shade_at_any_distance),
        STAGED(a_rectangle_takes_its_shade_from_the_side_of_its_position_that_the_eye_is_on),
        STAGED(a_rectangle_with_no_area_is_a_line_or_a_dot),
        STAGED(a_dent_is_left_open_and_at_the_second_point_exchanges_the_shades),
        STAGED(a_polygon_that_starts_with_points_in_line_is_still_drawn),
        STAGED(no_crack_opens_between_neighbouring_faces),
        STAGED(faces_that_meet_on_the_middle_of_a_pixel_leave_no_hole),
        STAGED(every_one_of_the_most_objects_is_drawn),
        STAGED(an_object_is_drawn_at_the_place_given_and_not_at_its_own),
        STAGED(picking_passes_through_a_line_and_meets_a_sensor_only_on_its_dot),
        STAGED(extremes_of_every_number_give_a_whole_picture_of_the_objects_own_shades),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
