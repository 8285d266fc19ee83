#include "support/built_scene.h"
#include "support/random_scene.h"
#include "support/testing.h"
#include "vrstudio/render/outlines.h"

enum { WIDTH = 1400, HEIGHT = 900, COUNT = 60, REACH = 600, RED = 0x7FFF0000 };

static void share_in_turn(Crew *crew, JobPart *do_part, void *job, int parts)
{
    (void)crew;
    for (int part = 0; part < parts; part++)
        do_part(job, part);
}

static Hit hit_at(const Spans *spans, int x, int y)
{
    Hit hit;
    return spans_hit(spans, max32(x, 0), max32(y, 0), &hit) ? hit : (Hit){ .tag = -1 };
}

static bool is_chosen(Hit hit)
{
    return hit.tag >= 0 && hit.tag % 2 == 0;
}

static bool is_edge(Hit a, Hit b)
{
    return (a.tag != b.tag || a.face != b.face) && (is_chosen(a) || is_chosen(b));
}

TEST(an_outline_is_where_a_chosen_face_meets_another_in_any_band)
{
    Random random = { 1 };
    BuiltScene *built = built_scene_new();
    OutlineColors colors = { 0 };
    for (int i = 0; i < COUNT; i++) {
        Box box = box_at(random_place(&random, -REACH, REACH, 1), random_place(&random, 16, 300, 1));
        built_scene_add_random(built, &random, (ObjectType)(i % OBJECT_SENSOR), box);
        ARRAY_PUSH(&colors, i % 2 ? 0 : RED);
    }
    Crew crew = { .share = share_in_turn, .size = 4 };
    spans_set_crew(built->spans, &crew);
    built_scene_draw(built, viewpoint_at(vec3(0, 0, -2 * REACH), vec3(0, 0, 20),
                                         lens_natural(WIDTH, HEIGHT, 70, SQUARE_PIXELS)));
    uint32_t *pixels = memory_new(sizeof *pixels * WIDTH * HEIGHT);
    paint_outlines(built->spans, &colors, pixels, WIDTH);
    int outlined = 0;
    for (int at = 0; at < WIDTH * HEIGHT; at++) {
        int x = at % WIDTH, y = at / WIDTH;
        Hit hit = hit_at(built->spans, x, y);
        bool edge =
            is_edge(hit, hit_at(built->spans, x - 1, y)) || is_edge(hit, hit_at(built->spans, x, y - 1));
        require(pixels[at] == (edge ? RED : 0));
        outlined += edge;
    }
    assert_true(outlined > 1000);
    free(pixels);
    ARRAY_FREE(&colors);
    built_scene_free(built);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_outline_is_where_a_chosen_face_meets_another_in_any_band),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
