#include "support/random_scene.h"

#include <math.h>

Vec3 random_place(Random *random, int32_t low, int32_t high, int32_t grid)
{
    Vec3 place;
    for (Axis axis = 0; axis < AXIS_COUNT; axis++)
        place.axis[axis] = random_between(random, low / grid, high / grid) * grid;
    return place;
}

static Lens random_lens(Random *random, int32_t reach)
{
    int32_t width = random_between(random, 40, 90);
    int32_t height = random_between(random, 20, 40);
    if (random_one_in(random, 5))
        return lens_parallel(width, height, 3 * reach);
    if (random_one_in(random, 5))
        return lens_resized(lens_1991(256, 128, lens_dos_scales(256, 128)), width, height);
    return lens_natural(width, height, random_between(random, 30, 178), TEST_SCREEN_PIXELS);
}

Viewpoint random_view(Random *random, int32_t reach)
{
    bool square = random_one_in(random, 4);
    int32_t step = square ? ANGLE_QUARTER : 1;
    Viewpoint view = { .lens = random_lens(random, reach) };
    view.pitch = (Angle)(random_between(random, 0, UINT16_MAX) / step * step);
    view.yaw = (Angle)(random_between(random, 0, UINT16_MAX) / step * step);
    view.roll = (Angle)(random_between(random, 0, UINT16_MAX) / step * step);
    Vec3 back = viewpoint_step(&view, vec3(0, 0, -random_between(random, 0, 2) * reach * FINE));
    view.eye = vec3_add(
        back, random_place(random, -reach * FINE / 2, reach * FINE / 2, square ? reach * FINE / 4 : 1));
    return view;
}

Cast drawn_at(const BuiltScene *built, int x, int y)
{
    Hit hit;
    if (spans_hit(built->spans, x, y, &hit))
        return (Cast){ hit.tag, hit.face, hit.depth };
    return (Cast){ built_scene_pixel(built, x, y) == SKY ? CAST_SKY : CAST_GROUND, 0, INFINITY };
}

static bool same_face(Cast a, Cast b)
{
    return a.item == b.item && a.face == b.face;
}

static bool shows_close_by(const RayCaster *caster, Cast wanted, double x, double y)
{
    double doubt = caster->doubt;
    for (int turn = 0; turn < 24; turn++)
        for (int part = 1; part <= 8; part *= 2)
            if (same_face(wanted,
                          ray_cast(caster, x + doubt / part * cos(turn), y + doubt / part * sin(turn))))
                return true;
    return false;
}

int assert_drawn_as_cast(const BuiltScene *built, const RayCaster *caster, int scene, int every)
{
    int shown = 0;
    for (int i = 0; i < built->pixels.count; i += every) {
        int x = i % built->view.lens.width, y = i / built->view.lens.width;
        Cast drawn = drawn_at(built, x, y);
        Cast cast = ray_cast(caster, x + 0.5, y + 0.5);
        if (!same_face(drawn, cast) && !shows_close_by(caster, drawn, x + 0.5, y + 0.5))
            fail_msg("Scene %d has item %d, face %d at %d,%d, not item %d, face %d", scene, drawn.item,
                     drawn.face, x, y, cast.item, cast.face);
        if (drawn.item < 0)
            continue;
        const Object *object = built->scene.items.items[drawn.item].object;
        if (!shape_of(object->type)->facets)
            assert_int_equal(built_scene_pixel(built, x, y), object->shades[drawn.face]);
        shown++;
    }
    return shown;
}

void assert_picked_as_drawn(const BuiltScene *built, int every)
{
    for (int i = 0; i < built->pixels.count; i += every) {
        int x = i % built->view.lens.width, y = i / built->view.lens.width;
        Hit picked = { 0 }, drawn = { 0 };
        assert_int_equal(scene_pick(&built->scene, &built->view, x, y, &picked),
                         spans_hit(built->spans, x, y, &drawn));
        assert_memory_equal(&picked, &drawn, sizeof drawn);
    }
}
