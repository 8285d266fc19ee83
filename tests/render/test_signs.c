#include "support/built_scene.h"
#include "support/game_driver.h"
#include "support/testing.h"

#include "vrstudio/world/transform.h"

/* One letter and its rim are 14 dots each way, so on this sign a dot is DOT units. */
enum { DOT = 10, SIDE = 14 * DOT, PAPER = 20, INK = 40, SCREEN = 60, PIXELS = 56 };

static BuiltScene *with_sign(Vec3 size, const char *text)
{
    BuiltScene *built = built_scene_new();
    built->scene.font = playing_font();
    Object *sign =
        built_scene_add(built, OBJECT_RECTANGLE, vec3(-size.x / 2, -size.y / 2, -size.z / 2), size, PAPER);
    string_fit(sign->text, sizeof sign->text, text);
    sign->ink = INK;
    return built;
}

/* Looks at the origin, with two pixels to a dot. */
static void assert_reads(BuiltScene *built, Vec3 rot, uint32_t code)
{
    Viewpoint view = viewpoint_at(vec3(0, 0, 0), rot, lens_parallel(PIXELS, PIXELS, PIXELS / 2 * DOT));
    view.eye = viewpoint_step(&view, vec3(0, 0, -500 * FINE));
    built_scene_draw(built, view);
    const Glyph *glyph = font_glyph(playing_font(), code);
    assert_int_equal(glyph->code, code);
    int inked = 0;
    for (int y = 0; y < 16; y++)
        for (int x = 0; x < 16; x++) {
            bool wanted = glyph->rows[y / 2] << x / 2 & 0x80;
            assert_int_equal(built_scene_pixel(built, PIXELS / 2 - 8 + x, PIXELS / 2 - 8 + y) == INK, wanted);
            inked += wanted;
        }
    assert_int_equal(built_scene_count(built, INK), inked);
}

TEST(a_sign_reads_the_right_way_round_from_both_sides_in_any_alphabet)
{
    static const struct {
        const char *text;
        uint32_t code;
    } letters[] = { { "F", 'F' }, { "é", 0xE9 }, { "Б", 0x411 } };
    for (int i = 0; i < COUNT_OF(letters); i++)
        for (int yaw = 0; yaw < 360; yaw += 90) {
            BuiltScene *built =
                with_sign(yaw % 180 ? vec3(0, SIDE, SIDE) : vec3(SIDE, SIDE, 0), letters[i].text);
            assert_reads(built, vec3(0, yaw, 0), letters[i].code);
            built_scene_free(built);
        }
}

TEST(words_on_the_floor_turn_with_their_sign_and_are_not_mirrored)
{
    BuiltScene *built = with_sign(vec3(SIDE, 0, SIDE), "F");
    Object *sign = built->objects.items;
    for (int yaw = 0; yaw < 360; yaw += 90) {
        assert_reads(built, vec3(90, yaw, 0), 'F');
        object_reorient(sign, orientation_turn(PLUS_Z, PLUS_X), object_box(sign), object_box(sign));
    }
    assert_int_equal(sign->top, 0);
    object_reorient(sign, orientation_flip(AXIS_X), object_box(sign), object_box(sign));
    assert_reads(built, vec3(90, 0, 0), 'F');
    built_scene_free(built);
}

/* Returns 1 or 0 for whether the F is inked at a place on the sign, or -1 near the edge of a dot. */
static int ink_at(Vec3 fine, bool from_behind)
{
    int32_t x = (from_behind ? -fine.x : fine.x) + 4 * DOT * FINE, y = 4 * DOT * FINE - fine.y;
    if (floor_mod(x + 4, DOT * FINE) <= 8 || floor_mod(y + 4, DOT * FINE) <= 8)
        return -1;
    if (min32(x, y) < 0 || max32(x, y) >= 8 * DOT * FINE)
        return 0;
    return font_glyph(playing_font(), 'F')->rows[y / (DOT * FINE)] >> (7 - x / (DOT * FINE)) & 1;
}

TEST(in_perspective_each_pixel_has_the_dot_that_its_ray_meets_unless_something_hides_it)
{
    Random random = { 18 };
    int inked = 0, hidden = 0;
    for (int round = 0; round < 200; round++) {
        BuiltScene *built = with_sign(vec3(SIDE, SIDE, 0), "F");
        built_scene_add(built, OBJECT_CUBOID, vec3(random_between(&random, -60, 40), -90, -10),
                        vec3(20, 180, 20), SCREEN);
        Vec3 rot = vec3(random_between(&random, -70, 70), random_between(&random, 0, 359),
                        random_between(&random, 0, 359));
        Viewpoint view = viewpoint_at(vec3(0, 0, 0), rot, lens_natural(PIXELS, PIXELS, 70, SQUARE_PIXELS));
        view.eye = viewpoint_step(&view, vec3(0, 0, -random_between(&random, 30, 300) * FINE));
        built_scene_draw(built, view);
        /* Almost edge on, the hair by which the renderer's rays miss a pixel's middle is a whole unit. */
        bool edge_on = 20 * abs(view.eye.z) < abs(view.eye.x) + abs(view.eye.y);
        for (int i = 0; i < PIXELS * PIXELS && !edge_on; i++) {
            int x = i % PIXELS, y = i / PIXELS;
            Hit hit;
            Vec3 place;
            bool on_sign = scene_pick(&built->scene, &view, x, y, &hit) && hit.tag == 0;
            int ink =
                viewpoint_meet_plane(&view, x, y, AXIS_Z, 0, &place) ? ink_at(place, view.eye.z > 0) : 0;
            if (ink >= 0)
                assert_int_equal(built_scene_pixel(built, x, y) == INK, ink && on_sign);
            inked += ink > 0 && on_sign;
            hidden += ink > 0 && !on_sign;
        }
        built_scene_free(built);
    }
    assert_true(inked > 10000 && hidden > 1000);
}

static Rect inked_part(Vec3 size, const char *text)
{
    enum { ACROSS = 400 };
    BuiltScene *built = with_sign(size, text);
    built_scene_draw(built,
                     viewpoint_at(vec3(0, 0, -500), vec3(0, 0, 0), lens_parallel(ACROSS, ACROSS, ACROSS)));
    int32_t left = ACROSS, top = ACROSS, right = 0, bottom = 0;
    for (int y = 0; y < ACROSS; y++)
        for (int x = 0; x < ACROSS; x++)
            if (built_scene_pixel(built, x, y) == INK) {
                left = min32(left, x);
                top = min32(top, y);
                right = max32(right, x + 1);
                bottom = max32(bottom, y + 1);
            }
    built_scene_free(built);
    return (Rect){ left, top, right - left, bottom - top };
}

TEST(words_wrap_to_suit_the_sign_unless_the_designer_breaks_the_lines)
{
    Rect wide = inked_part(vec3(380, 60, 0), "HHH HHH"), square = inked_part(vec3(300, 300, 0), "HHH HHH");
    assert_true(wide.width > 6 * wide.height);
    assert_true(square.width < 2 * square.height && square.width > 200);
    Rect broken = inked_part(vec3(380, 60, 0), "HHH\\NHHH");
    assert_true(broken.width < 2 * broken.height);
    assert_true(inked_part(vec3(300, 300, 0), "\\N").width < 0);
}

TEST(the_longest_text_on_the_least_and_greatest_signs_stays_on_them)
{
    char text[SIGN_BYTES] = { 0 };
    for (int i = 0; i < SIGN_BYTES - 1; i++)
        text[i] = i % 2 ? ' ' : 'H';
    static const int32_t sizes[][2] = {
        { 1, 1 }, { 2, INT16_MAX }, { INT16_MAX, 2 }, { INT16_MAX, INT16_MAX }
    };
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        Rect part = inked_part(vec3(sizes[i][0], sizes[i][1], 0), text);
        assert_true(part.width <= sizes[i][0] && part.height <= sizes[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sign_reads_the_right_way_round_from_both_sides_in_any_alphabet),
        cmocka_unit_test(words_on_the_floor_turn_with_their_sign_and_are_not_mirrored),
        cmocka_unit_test(in_perspective_each_pixel_has_the_dot_that_its_ray_meets_unless_something_hides_it),
        cmocka_unit_test(words_wrap_to_suit_the_sign_unless_the_designer_breaks_the_lines),
        cmocka_unit_test(the_longest_text_on_the_least_and_greatest_signs_stays_on_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
