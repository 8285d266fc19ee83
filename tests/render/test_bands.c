/* Pictures that are cut into bands for a crew. */
#include "../../src/app/window/threads.h"
#include "support/random_scene.h"

enum { WIDTH = 1700, HEIGHT = 1301, REACH = 2048 };

typedef struct {
    Crew crew;
    int most_parts;
} Backwards;

static void share_backwards(Crew *crew, JobPart *do_part, void *job, int parts)
{
    Backwards *backwards = (Backwards *)crew;
    backwards->most_parts = max32(backwards->most_parts, parts);
    while (parts--)
        do_part(job, parts);
}

/* It has every type of object, and some wear a picture with clear pixels. */
static BuiltScene *crowd_new(Random *random)
{
    BuiltScene *built = built_scene_new();
    Bitmap *picture = built_scene_add_picture(built, 8, 5);
    ARRAY_EACH (uint8_t, pixel, &picture->pixels)
        *pixel = (uint8_t)(random_between(random, 0, 3) * 50);
    for (int i = 0; i < 150; i++) {
        Vec3 pos = random_place(random, -REACH, REACH, 1);
        Box box = box_at(pos, random_place(random, 16, 512, 1));
        Object *object = built_scene_add_random(built, random, (ObjectType)(i % OBJECT_TYPE_COUNT), box);
        if (random_one_in(random, 8))
            ARRAY_PUSH(&object->skins, skin_of_picture(1));
    }
    return built;
}

static void assert_the_same_with(Crew *crew, Random *random)
{
    BuiltScene *built = crowd_new(random);
    Area area = { .horizon = true, .sky = SKY, .ground = GROUND, .light = USUAL_LIGHT, .fog_color = 9 };
    area.fog_density = random_one_in(random, 3) * 10;
    scene_set_area(&built->scene, &area);
    Viewpoint view = random_view(random, REACH);
    view.lens = lens_resized(view.lens, WIDTH, HEIGHT);
    built_scene_draw(built, view);

    Spans *banded = spans_new();
    spans_set_crew(banded, crew);
    spans_draw(banded, &built->scene, &view);
    uint32_t *pixels = memory_new(sizeof *pixels * WIDTH * HEIGHT);
    paint_rgb(banded, &built->colors, pixels, WIDTH);
    for (int at = 0; at < WIDTH * HEIGHT; at++)
        require(pixels[at] == rgb_pixel(built->colors.palette[built->pixels.items[at]]));
    paint_indexed(banded, &built->colors, (uint8_t *)pixels, WIDTH);
    assert_memory_equal(pixels, built->pixels.items, (size_t)built->pixels.count);
    for (int y = 0; y < HEIGHT; y++) {
        Hit whole = { 0 }, part = { 0 };
        assert_int_equal(spans_hit(built->spans, y, y, &whole), spans_hit(banded, y, y, &part));
        assert_memory_equal(&whole, &part, sizeof whole);
    }
    free(pixels);
    spans_free(banded);
    built_scene_free(built);
}

TEST(a_large_picture_is_the_same_in_any_number_of_bands)
{
    Random random = { 1 };
    for (int scene = 0; scene < 12; scene++) {
        Backwards backwards = { .crew = { 2 + scene % 3, share_backwards } };
        assert_the_same_with(&backwards.crew, &random);
        assert_int_equal(backwards.most_parts, backwards.crew.size);
    }
}

TEST(it_is_the_same_on_real_threads)
{
    Random random = { 2 };
    Crew *crew = threads_new(USUAL_THREADS);
    for (int scene = 0; scene < 4; scene++)
        assert_the_same_with(crew, &random);
    threads_free(crew);
}

TEST(a_small_quiet_picture_wakes_no_thread)
{
    Backwards backwards = { .crew = { 4, share_backwards } };
    BuiltScene *built = crowd_new(&(Random){ 3 });
    spans_set_crew(built->spans, &backwards.crew);
    for (int i = 0; i < 2; i++)
        built_scene_draw(
            built, viewpoint_at(vec3(0, 0, 0), vec3(0, 0, 0), lens_natural(640, 480, 70, SQUARE_PIXELS)));
    assert_int_equal(backwards.most_parts, 0);
    built_scene_free(built);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_large_picture_is_the_same_in_any_number_of_bands),
        cmocka_unit_test(it_is_the_same_on_real_threads),
        cmocka_unit_test(a_small_quiet_picture_wakes_no_thread),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
