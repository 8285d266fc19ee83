/* The renderer against a ray caster, on seeded scenes. */
#include "support/random_scene.h"

#include <math.h>

/* On a coarse grid, faces often touch or share a plane. */
static void add_objects(BuiltScene *built, Random *random, int count, int32_t reach)
{
    static const ObjectType types[] = { OBJECT_CUBOID,    OBJECT_CUBOID,   OBJECT_PYRAMID,
                                        OBJECT_RECTANGLE, OBJECT_TRIANGLE, OBJECT_QUADRILATERAL,
                                        OBJECT_PENTAGON,  OBJECT_HEXAGON };
    int32_t grid = random_one_in(random, 2) ? reach / 4 : 1;
    built->objects.count = 0;
    built->scene.horizon = true;
    built->scene.sky = SKY;
    built->scene.ground = GROUND;
    while (count--) {
        Vec3 pos = random_place(random, -reach, reach / 2, grid);
        Box box = box_at(pos, random_place(random, reach / 4, reach, grid));
        Object *object =
            built_scene_add_random(built, random, types[random_between(random, 0, COUNT_OF(types) - 1)], box);
        if (random_one_in(random, 4))
            object->shades[random_between(random, 0, MOST_FACES - 1)] = 0;
    }
}

static int compare_with_caster(const BuiltScene *built, int scene, int every)
{
    RayCaster caster = ray_caster_new(&built->scene, &built->view);
    int shown = assert_drawn_as_cast(built, &caster, scene, every).shown;
    ray_caster_free(&caster);
    return shown;
}

TEST(overlapping_shapes_are_drawn_as_a_ray_caster_sees_them)
{
    Random random = { 1 };
    BuiltScene *built = built_scene_new();
    int shown = 0, pixels = 0;
    for (int scene = 0; scene < 400; scene++) {
        add_objects(built, &random, random_between(&random, 1, 24), 512);
        built_scene_draw(built, random_view(&random, 512));
        shown += compare_with_caster(built, scene, 1);
        pixels += built->pixels.count;
    }
    assert_true(shown > pixels / 4);
    built_scene_free(built);
}

TEST(a_crowd_loses_nothing_that_shows_through_its_gaps)
{
    Random random = { 2 };
    BuiltScene *built = built_scene_new();
    for (int scene = 0; scene < 24; scene++) {
        add_objects(built, &random, 400, 256);
        ARRAY_EACH (Object, object, &built->objects)
            object->pos = vec3_scale(object->pos, 3);
        Viewpoint view = random_view(&random, 512);
        view.lens = lens_resized(view.lens, 200, 100);
        built_scene_draw(built, view);
        assert_true(compare_with_caster(built, scene, 7) > 0);
    }
    built_scene_free(built);
}

/* They stand beyond the area on every side, and many are a pixel or two across. */
TEST(a_wide_field_of_small_objects_is_drawn_and_picked_as_a_ray_caster_sees_it)
{
    Random random = { 8 };
    BuiltScene *built = built_scene_new();
    int shown = 0;
    for (int scene = 0; scene < 8; scene++) {
        int32_t reach = scene < 4 ? 3000 : 6000;
        add_objects(built, &random, 3000, 64 << scene % 4);
        ARRAY_EACH (Object, object, &built->objects) {
            object->pos = random_place(&random, -reach, reach, 1);
            object->pos.y /= 32;
        }
        built_scene_draw(built,
                         viewpoint_at(vec3(0, 100 * scene, -6500), vec3(scene, 5 * scene - 20, scene % 2 * 7),
                                      lens_natural(160, 60, 70, SQUARE_PIXELS)));
        shown += compare_with_caster(built, scene, 7);
        assert_picked_as_drawn(built, 1);
    }
    assert_true(shown > 1000);
    built_scene_free(built);
}

TEST(bent_polygons_fill_their_outline_at_the_depth_of_their_first_three_points)
{
    Random random = { 3 };
    BuiltScene *built = built_scene_new();
    for (int scene = 0; scene < 100; scene++) {
        add_objects(built, &random, 24, 512);
        ARRAY_EACH (Object, object, &built->objects)
            object->points[3] = random_place(&random, 0, 512, 1);
        Viewpoint view = random_view(&random, 512);
        view.eye = viewpoint_step(&view, vec3(0, 0, -1500 * FINE));
        built_scene_draw(built, view);
        compare_with_caster(built, scene, 1);
    }
    built_scene_free(built);
}

TEST(the_largest_objects_are_right_in_the_largest_picture_from_near_and_far)
{
    Random random = { 4 };
    BuiltScene *built = built_scene_new();
    int shown = 0;
    for (int scene = 0; scene < 24; scene++) {
        add_objects(built, &random, 12, INT16_MAX);
        Viewpoint view = random_view(&random, INT16_MAX);
        view.lens = lens_resized(view.lens, MOST_VIEW_WIDTH, MOST_VIEW_HEIGHT);
        if (scene % 3 == 0) {
            view.eye = viewpoint_step(&view, vec3(0, 0, -FARTHEST));
            view.lens = lens_natural(MOST_VIEW_WIDTH, MOST_VIEW_HEIGHT, 1 + scene / 3, SQUARE_PIXELS);
        }
        built_scene_draw(built, view);
        shown += compare_with_caster(built, scene, 997);
    }
    assert_true(shown > 50000);
    built_scene_free(built);
}

TEST(picking_finds_what_drawing_shows)
{
    Random random = { 5 };
    BuiltScene *built = built_scene_new();
    for (int scene = 0; scene < 30; scene++) {
        add_objects(built, &random, 20, 512);
        for (int i = 0; i < 10; i++)
            built_scene_add(built, OBJECT_SENSOR, random_place(&random, -512, 512, 128), vec3(0, 0, 0), 9);
        built_scene_draw(built, random_view(&random, 512));
        assert_picked_as_drawn(built, 1);
    }
    built_scene_free(built);
}

/* Walks along the line, and returns how many of its points were in the picture. */
static int check_line(const BuiltScene *built, const RayCaster *caster, int tag)
{
    const Object *line = &built->objects.items[tag];
    int checked = 0;
    for (int step = 0; step <= 100; step++) {
        Point place;
        for (Axis axis = 0; axis < AXIS_COUNT; axis++)
            place.axis[axis] = FINE * (line->pos.axis[axis] + line->points[1].axis[axis] * step / 100.0);
        Point shown = ray_caster_project(caster, place);
        int x = (int)floor(shown.axis[0]), y = (int)floor(shown.axis[1]);
        if (shown.axis[2] < 64 * FINE ||
            !rect_contains((Rect){ 2, 2, built->view.lens.width - 4, built->view.lens.height - 4 }, x, y))
            continue;
        int clear = 0, blocked = 0, drawn = 0;
        for (int i = 0; i < 25; i++) {
            int near_x = x + i % 5 - 2, near_y = y + i / 5 - 2;
            double depth = ray_cast(caster, near_x + 0.5, near_y + 0.5).depth;
            clear += depth > shown.axis[2] * 1.2;
            blocked += depth < shown.axis[2] / 1.2;
            drawn +=
                abs(near_x - x) < 2 && abs(near_y - y) < 2 && drawn_at(built, near_x, near_y).item == tag;
        }
        assert_false(clear == 25 && !drawn);
        assert_false(blocked == 25 && drawn);
        checked++;
    }
    return checked;
}

TEST(a_line_shows_where_it_is_clear_of_other_objects_and_not_where_they_hide_it)
{
    Random random = { 6 };
    BuiltScene *built = built_scene_new();
    int checked = 0;
    for (int scene = 0; scene < 200; scene++) {
        add_objects(built, &random, 12, 512);
        Object *line =
            built_scene_add(built, OBJECT_LINE, random_place(&random, -1000, 1000, 1), vec3(0, 0, 0), 9);
        line->points[1] = vec3_sub(random_place(&random, -1000, 1000, 1), line->pos);
        Viewpoint view = random_view(&random, 512);
        view.lens = lens_resized(view.lens, 400, 300);
        built_scene_draw(built, view);
        RayCaster caster = ray_caster_new(&built->scene, &view);
        checked += check_line(built, &caster, 12);
        ray_caster_free(&caster);
    }
    assert_true(checked > 4000);
    built_scene_free(built);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(overlapping_shapes_are_drawn_as_a_ray_caster_sees_them),
        cmocka_unit_test(a_crowd_loses_nothing_that_shows_through_its_gaps),
        cmocka_unit_test(a_wide_field_of_small_objects_is_drawn_and_picked_as_a_ray_caster_sees_it),
        cmocka_unit_test(bent_polygons_fill_their_outline_at_the_depth_of_their_first_three_points),
        cmocka_unit_test(the_largest_objects_are_right_in_the_largest_picture_from_near_and_far),
        cmocka_unit_test(picking_finds_what_drawing_shows),
        cmocka_unit_test(a_line_shows_where_it_is_clear_of_other_objects_and_not_where_they_hide_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
