#include "support/random_scene.h"

#include <math.h>

static const double sharp_spread = 0.75;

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
    int entry = built_scene_pixel(built, x, y);
    if (spans_hit(built->spans, x, y, &hit))
        return (Cast){ hit.tag, hit.face, hit.depth, .entry = entry };
    return (Cast){ entry == SKY ? CAST_SKY : CAST_GROUND, .depth = INFINITY };
}

/* A picture that is far away may be blurred, and then any colour will do. */
static bool agrees(const Colors *colors, Cast drawn, Cast cast)
{
    if (drawn.item != cast.item || drawn.face != cast.face)
        return false;
    if (drawn.item < 0 || cast.spread > sharp_spread)
        return true;
    for (int level = (int)floor(cast.light); level <= ceil(cast.light); level++) {
        uint8_t lit = colors_lit(colors, (uint8_t)cast.entry, clamp32(level, 0, BRIGHTEST_LEVEL));
        if (drawn.entry == colors_darker(colors, lit, cast.darker))
            return true;
    }
    return false;
}

static bool shows_close_by(const Colors *colors, const RayCaster *caster, Cast drawn, double x, double y)
{
    enum { PROBES = 1000 }; /* on a spiral, since what is sought may be a sliver */
    for (int i = 0; i < PROBES; i++) {
        double reach = caster->doubt * (PROBES - i) / PROBES;
        if (agrees(colors, drawn, ray_cast(caster, x + reach * cos(i), y + reach * sin(i))))
            return true;
    }
    return false;
}

Tally assert_drawn_as_cast(const BuiltScene *built, const RayCaster *caster, int scene, int every)
{
    Tally tally = { 0 };
    for (int i = 0; i < built->pixels.count; i += every) {
        int x = i % built->view.lens.width, y = i / built->view.lens.width;
        Cast drawn = drawn_at(built, x, y);
        Cast cast = ray_cast(caster, x + 0.5, y + 0.5);
        bool exact = agrees(&built->colors, drawn, cast);
        if (!exact && !shows_close_by(&built->colors, caster, drawn, x + 0.5, y + 0.5))
            fail_msg("Scene %d has item %d, face %d, entry %d at %d,%d, not item %d, face %d, entry %d",
                     scene, drawn.item, drawn.face, drawn.entry, x, y, cast.item, cast.face, cast.entry);
        tally.shown += drawn.item >= 0;
        tally.sharp += cast.spread > 0 && cast.spread <= sharp_spread;
        tally.close += !exact;
    }
    return tally;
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
