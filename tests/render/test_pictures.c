/* Pictures on faces, clear pixels, sprites and light at each point. */
#include "support/random_scene.h"

#include <string.h>

enum {
    WIDTH = 160,
    HEIGHT = 100,
    REACH = 512,
    PICTURES = 4,
    RED = RAMP_SHADE(RAMP_RED, 8),
    BLUE = RAMP_SHADE(RAMP_BLUE, 8)
};

static BuiltScene *stage_new(void)
{
    BuiltScene *built = built_scene_new();
    built->scene = (Scene){ .horizon = true, .sky = SKY, .ground = GROUND };
    return built;
}

/* They are of any size; every other one has clear pixels, and every second pair frames and views. */
static void add_random_pictures(BuiltScene *built, Random *random)
{
    for (int i = 0; i < PICTURES; i++) {
        int32_t width = random_between(random, 1, 9);
        Bitmap *picture = built_scene_add_picture(built, width, random_between(random, 1, 9));
        for (int frame = 0; i / 2 && frame < 3; frame++)
            ARRAY_PUSH(&picture->times, random_between(random, 1, 50));
        if (i / 2)
            picture->views = (uint8_t)random_between(random, 1, (1 << VIEW_COUNT) - 1);
        ARRAY_RESIZE(&picture->pixels, picture->pixels.count * bitmap_frames(picture) *
                                           bitmap_views_before(picture, VIEW_COUNT));
        ARRAY_EACH (uint8_t, pixel, &picture->pixels)
            *pixel =
                i % 2 && random_one_in(random, 3) ? CLEAR_ENTRY : (uint8_t)random_between(random, 16, 255);
    }
}

static Skin random_skin(const Object *object, Random *random)
{
    Skin skin = skin_of_picture(random_between(random, 0, PICTURES));
    skin.fitted = random_one_in(random, 2);
    skin.mirrored = random_one_in(random, 4);
    skin.turn = random_one_in(random, 2) ? random_between(random, -359, 359) : 0;
    for (int i = 0; i < 2 && !skin.fitted; i++) {
        skin.scale[i] = random_between(random, 200, 2000);
        skin.offset[i] = random_between(random, -20, 20);
    }
    Vec3 points[MOST_POINTS];
    int count = face_points(object, 0, points);
    bool by_uv = random_one_in(random, 3), lit = random_one_in(random, 3);
    int32_t beyond = random_between(random, 0, 1) * UV_ONE;
    for (int i = 0; by_uv && i < 2 * count; i++)
        ARRAY_PUSH(&skin.uv, random_between(random, -beyond, UV_ONE + beyond));
    for (int i = 0; lit && i < count; i++)
        ARRAY_PUSH(&skin.light, random_between(random, 0, BRIGHTEST_LIGHT));
    return skin;
}

/* Adds an object, and the same turn both for the renderer and for the caster. */
static Placing add_random_object(BuiltScene *built, Random *random, int32_t reach)
{
    static const ObjectType types[] = { OBJECT_CUBOID,    OBJECT_CUBOID,   OBJECT_PYRAMID,
                                        OBJECT_RECTANGLE, OBJECT_TRIANGLE, OBJECT_CYLINDER,
                                        OBJECT_STAIRS,    OBJECT_SPRITE,   OBJECT_SPRITE };
    Vec3 pos = random_place(random, -reach, reach / 2, 1);
    Box box = box_at(pos, random_place(random, reach / 4, reach, 2));
    Object *object =
        built_scene_add_random(built, random, types[random_between(random, 0, COUNT_OF(types) - 1)], box);
    Skin skin = random_skin(object, random);
    ARRAY_PUSH(&object->skins, skin);
    Vec3 rot = random_place(random, 0, random_between(random, 0, 1) * 359, 1);
    Vec3 scale = random_one_in(random, 3) ? random_place(random, 50, 200, 1) : vec3(100, 100, 100);
    Affine scaling = affine_scaling(scale), turn = affine_turn(vec3_scale(rot, DEGREE));
    ARRAY_PUSH(&built->turns, affine_then(&scaling, &turn));
    return placing_about(point_of(vec3(0, 0, 0)),
                         (Point){ { scale.x / 100.0, scale.y / 100.0, scale.z / 100.0 } }, point_of(rot));
}

static Tally check_random_scenes(Random random, int scenes, int32_t reach, Rect size, int every)
{
    enum { OBJECTS = 10 };
    Tally all = { 0 };
    for (int scene = 0; scene < scenes; scene++) {
        BuiltScene *built = stage_new();
        add_random_pictures(built, &random);
        Placing placings[OBJECTS];
        for (int i = 0; i < OBJECTS; i++)
            placings[i] = add_random_object(built, &random, reach);
        if (scene % 3 == 0)
            built->turns.count = 0;
        built_scene_fill(built);
        built->scene.time = random_between(&random, 0, 1000);
        built->scene.items.items->costume = (Costume){ 3, random_between(&random, 0, 500) };
        Viewpoint view = random_view(&random, reach);
        view.lens = lens_resized(view.lens, size.width, size.height);
        built_scene_paint(built, view);
        RayCaster caster = ray_caster_placed(&built->scene, built->turns.count ? placings : NULL, &view);
        caster.doubt = 0.4;
        Tally tally = assert_drawn_as_cast(built, &caster, scene, every);
        assert_picked_as_drawn(built, 3 * every);
        all = (Tally){ all.shown + tally.shown, all.sharp + tally.sharp, all.close + tally.close };
        ray_caster_free(&caster);
        built_scene_free(built);
    }
    return all;
}

TEST(pictures_clear_pixels_sprites_and_light_are_drawn_and_picked_as_a_ray_caster_sees_them)
{
    Tally tally = check_random_scenes((Random){ 1 }, 200, REACH, (Rect){ 0, 0, 320, 200 }, 61);
    assert_true(tally.sharp > 30000);
    assert_true(tally.close < tally.sharp / 50);
}

TEST(they_are_right_on_the_largest_objects_in_the_largest_picture)
{
    Tally tally = check_random_scenes((Random){ 2 }, 6, INT16_MAX / 2,
                                      (Rect){ 0, 0, MOST_VIEW_WIDTH, MOST_VIEW_HEIGHT }, 2999);
    assert_true(tally.sharp > 2000);
    assert_true(tally.close < tally.sharp / 50);
}

static Bitmap *add_plain_picture(BuiltScene *built, int32_t width, int32_t height, uint8_t entry)
{
    Bitmap *picture = built_scene_add_picture(built, width, height);
    memset(picture->pixels.items, entry, (size_t)picture->pixels.count);
    return picture;
}

/* It just fills the view. */
static Object *add_screen(BuiltScene *built, ObjectType type, int32_t distance, int32_t picture)
{
    Object *screen = built_scene_add(built, type, vec3(-distance, -distance * 5 / 8, distance),
                                     vec3(2 * distance, distance * 5 / 4, 0), 20);
    Skin skin = skin_of_picture(picture);
    skin.fitted = true;
    ARRAY_PUSH(&screen->skins, skin);
    return screen;
}

static void look(BuiltScene *built)
{
    built_scene_draw(
        built, viewpoint_at(vec3(0, 0, 0), vec3(0, 0, 0), lens_natural(WIDTH, HEIGHT, 90, SQUARE_PIXELS)));
}

TEST(a_fitted_picture_is_upright_and_the_right_way_round)
{
    BuiltScene *built = stage_new();
    memcpy(built_scene_add_picture(built, 2, 2)->pixels.items, (uint8_t[]){ 41, 42, 43, 44 }, 4);
    add_screen(built, OBJECT_RECTANGLE, 800, 1);
    look(built);
    for (int i = 0; i < 4; i++) {
        assert_int_equal(built_scene_pixel(built, i % 2 * (WIDTH - 1), i / 2 * (HEIGHT - 1)), 41 + i);
        assert_int_equal(built_scene_count(built, 41 + i), WIDTH * HEIGHT / 4);
    }
    built_scene_free(built);
}

TEST(each_of_many_layers_is_seen_and_picked_through_those_before_it)
{
    enum { LAYERS = WIDTH / 2 };
    BuiltScene *built = stage_new();
    for (int layer = 0; layer < LAYERS; layer++) {
        memset(built_scene_add_picture(built, LAYERS, 1)->pixels.items, 100 + layer, (size_t)layer + 1);
        add_screen(built, layer % 2 ? OBJECT_RECTANGLE : OBJECT_CUBOID, 800 + 8 * layer, layer + 1);
    }
    look(built);
    for (int x = 0; x < WIDTH; x++) {
        Hit hit;
        assert_int_equal(built_scene_pixel(built, x, 30), 100 + x / 2);
        assert_true(scene_pick(&built->scene, &built->view, x, 30, &hit));
        assert_int_equal(hit.tag, x / 2);
    }
    built_scene_free(built);
}

TEST(distant_tiling_settles_to_its_mean_colour_and_stays_so_as_the_eye_moves)
{
    BuiltScene *built = stage_new();
    Bitmap *checks = built_scene_add_picture(built, 6, 6);
    for (int i = 0; i < 36; i++)
        checks->pixels.items[i] = RAMP_SHADE(RAMP_GREY, (i + i / 6) % 2 ? 1 : 7);
    Object *floor = built_scene_add(built, OBJECT_CUBOID, vec3(-8000, -64, 0), vec3(16000, 64, 16000), 20);
    ARRAY_PUSH(&floor->skins, skin_of_picture(1));
    for (int step = 0; step < 8; step++) {
        built_scene_draw(built, viewpoint_at(vec3(step, 24, step), vec3(0, 3 * step, 0),
                                             lens_natural(WIDTH, HEIGHT, 70, SQUARE_PIXELS)));
        for (int at = WIDTH * (HEIGHT / 2 + 1); at < WIDTH * (HEIGHT / 2 + 15); at++)
            assert_int_equal(built->pixels.items[at], RAMP_SHADE(RAMP_GREY, 4));
        assert_true(built_scene_count(built, RAMP_SHADE(RAMP_GREY, 1)) > 1000);
    }
    built_scene_free(built);
}

TEST(a_picture_or_a_palette_that_has_changed_shows_at_once_from_afar)
{
    BuiltScene *built = stage_new();
    Bitmap *picture = add_plain_picture(built, 1024, 512, RED);
    add_screen(built, OBJECT_RECTANGLE, 800, 1);
    look(built);
    assert_int_equal(built_scene_count(built, RED), WIDTH * HEIGHT);
    for (int i = 0; i < picture->pixels.count; i++)
        picture->pixels.items[i] = i % 1024 < 512 ? CLEAR_ENTRY : RAMP_SHADE(RAMP_GREY, i % 2 ? 1 : 7);
    look(built);
    assert_int_equal(built_scene_count(built, RAMP_SHADE(RAMP_GREY, 4)), WIDTH * HEIGHT / 2);
    assert_int_equal(built_scene_count(built, SKY), WIDTH * HEIGHT / 4);
    built->colors.palette[BLUE] = built->colors.palette[RAMP_SHADE(RAMP_GREY, 4)];
    built->colors.palette[RAMP_SHADE(RAMP_GREY, 4)] = (Rgb){ 255, 0, 0 };
    look(built);
    assert_int_equal(built_scene_count(built, BLUE), WIDTH * HEIGHT / 2);
    built_scene_free(built);
}

TEST(fog_and_light_do_to_a_picture_what_they_do_to_a_shade)
{
    static uint8_t shaded[WIDTH * HEIGHT];
    static uint32_t colors[WIDTH * HEIGHT];
    BuiltScene *built = stage_new();
    scene_set_area(&built->scene, &(Area){ .fog_density = 30, .fog_color = 9, .light = 70 });
    add_plain_picture(built, 5, 3, RED);
    Object *floor =
        built_scene_add(built, OBJECT_CUBOID, vec3(-4000, -200, 0), vec3(8000, 64, 8000), RED - PLUS_Y);
    look(built);
    memcpy(shaded, built->pixels.items, sizeof shaded);
    floor->shades[PLUS_Y] = BLUE;
    ARRAY_PUSH(&floor->skins, skin_of_picture(1));
    look(built);
    assert_memory_equal(built->pixels.items, shaded, sizeof shaded);
    paint_rgb(built->spans, &built->colors, colors, WIDTH);
    for (int at = 0; at < WIDTH * HEIGHT; at++)
        assert_int_equal(colors[at], rgb_pixel(built->colors.palette[shaded[at]]));
    built_scene_free(built);
}

TEST(a_sprite_is_the_same_size_from_all_round_and_shows_the_view_of_each_side)
{
    BuiltScene *built = stage_new();
    Bitmap *picture = built_scene_add_picture(built, 2, 1);
    picture->views = 1 << VIEW_FRONT | 1 << VIEW_SIDE | 1 << VIEW_BACK;
    picture->pixels.count = 0;
    bytes_append(&picture->pixels, (uint8_t[]){ 41, 42, 43, 44, 45, 46 }, 6);
    Object *sprite = built_scene_add(built, OBJECT_SPRITE, vec3(-100, -50, -100), vec3(200, 100, 200), 20);
    sprite->front = MINUS_Z;
    ARRAY_PUSH(&sprite->skins, skin_of_picture(1));
    static const int on_the_left[] = { 41, 43, 45, 44 };
    for (int quarter = 0; quarter < 4; quarter++) {
        Viewpoint view = viewpoint_at(vec3(0, 0, 0), vec3(0, 90 * quarter + 20, 0),
                                      lens_natural(WIDTH, HEIGHT, 90, SQUARE_PIXELS));
        view.eye = viewpoint_step(&view, vec3(0, 0, -400 * FINE));
        built_scene_draw(built, view);
        assert_int_equal(built_scene_pixel(built, WIDTH / 2 - 5, HEIGHT / 2), on_the_left[quarter]);
        assert_int_equal(built_scene_count(built, on_the_left[quarter]), 20 * 20);
    }
    built_scene_free(built);
}

TEST(a_figure_has_both_its_stipple_and_its_clear_pixels_and_is_never_picked)
{
    BuiltScene *built = stage_new(), *figure = stage_new();
    built_scene_add_picture(figure, 2, 1)->pixels.items[1] = RED;
    add_screen(figure, OBJECT_RECTANGLE, 800, 1);
    built_scene_fill(figure);
    built->scene.figure = &figure->scene;
    built->scene.solidity = FULLY_SOLID / 2;
    look(built);
    assert_int_equal(built_scene_count(built, RED), WIDTH * HEIGHT / 4);
    spans_draw_for_picking(built->spans, &built->scene, &built->view);
    for (int x = 0; x < WIDTH; x++)
        assert_false(spans_hit(built->spans, x, 0, &(Hit){ 0 }));
    built_scene_free(figure);
    built_scene_free(built);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            pictures_clear_pixels_sprites_and_light_are_drawn_and_picked_as_a_ray_caster_sees_them),
        cmocka_unit_test(they_are_right_on_the_largest_objects_in_the_largest_picture),
        cmocka_unit_test(a_fitted_picture_is_upright_and_the_right_way_round),
        cmocka_unit_test(each_of_many_layers_is_seen_and_picked_through_those_before_it),
        cmocka_unit_test(distant_tiling_settles_to_its_mean_colour_and_stays_so_as_the_eye_moves),
        cmocka_unit_test(a_picture_or_a_palette_that_has_changed_shows_at_once_from_afar),
        cmocka_unit_test(fog_and_light_do_to_a_picture_what_they_do_to_a_shade),
        cmocka_unit_test(a_sprite_is_the_same_size_from_all_round_and_shows_the_view_of_each_side),
        cmocka_unit_test(a_figure_has_both_its_stipple_and_its_clear_pixels_and_is_never_picked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
