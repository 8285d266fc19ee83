#include "support/testing.h"

#include "vrstudio/base/text.h"

#include <math.h>

TEST(sines_agree_with_the_c_library)
{
    for (int angle = 0; angle < 4 * ANGLE_QUARTER; angle++)
        require(fabs(angle_sin((Angle)angle) - TRIG_ONE * sin(angle * M_PI_2 / ANGLE_QUARTER)) <= 4);
    assert_int_equal(angle_cos(0), TRIG_ONE);
    assert_int_equal(angle_cos(ANGLE_QUARTER), 0);
}

TEST(an_angle_is_found_again_from_its_sine_and_cosine)
{
    for (int angle = 0; angle < 4 * ANGLE_QUARTER; angle += 37)
        assert_int_equal(angle_towards(angle_sin((Angle)angle), angle_cos((Angle)angle)), angle);
}

TEST(degrees_wrap_and_come_back)
{
    for (int32_t degrees = -720; degrees <= 720; degrees++)
        assert_int_equal(angle_to_degrees(angle_from_degrees(degrees)), (degrees + 720) % 360);
}

TEST(division_rounds_downwards)
{
    assert_int_equal(floor_div(-1, 64), -1);
    assert_int_equal(floor_div(-64, 64), -1);
    assert_int_equal(floor_mod(-5, 360), 355);
    assert_int_equal(square_root(99), 9);
    assert_int_equal(square_root((Wide)1 << 100), INT64_C(1) << 50);
}

TEST(characters_survive_utf8)
{
    static const uint32_t codes[] = { 'A', 0xE9, 0x416, 0x20AC, 0x1F3F0 };
    Text text = { 0 };
    for (int i = 0; i < COUNT_OF(codes); i++)
        text_append_code(&text, codes[i]);
    assert_string_equal(text.items, "AéЖ€🏰");
    const char *cursor = text.items;
    for (int i = 0; i < COUNT_OF(codes); i++)
        assert_int_equal(utf8_next(&cursor), codes[i]);
    ARRAY_FREE(&text);
}

TEST(a_long_string_is_cut_between_characters)
{
    char buffer[4];
    string_fit(buffer, sizeof buffer, "ЖЖ");
    assert_string_equal(buffer, "Ж");
}

TEST(rectangles_that_only_touch_do_not_overlap)
{
    Rect rect = { 0, 0, 10, 10 };
    assert_true(rects_overlap(rect, (Rect){ 9, 9, 5, 5 }));
    assert_false(rects_overlap(rect, (Rect){ 10, 0, 5, 5 }));
    assert_false(rects_overlap(rect, (Rect){ 0, 10, 5, 5 }));
}

TEST(resized_rectangles_leave_no_gap)
{
    int32_t edge = 0;
    for (int32_t x = 0; x < 320; x++) {
        Rect pixel = rect_resized((Rect){ x, 0, 1, 200 }, 320, 200, 1001, 750);
        assert_int_equal(pixel.left, edge);
        assert_int_equal(pixel.height, 750);
        edge += pixel.width;
    }
    assert_int_equal(edge, 1001);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sines_agree_with_the_c_library),
        cmocka_unit_test(an_angle_is_found_again_from_its_sine_and_cosine),
        cmocka_unit_test(degrees_wrap_and_come_back),
        cmocka_unit_test(division_rounds_downwards),
        cmocka_unit_test(characters_survive_utf8),
        cmocka_unit_test(a_long_string_is_cut_between_characters),
        cmocka_unit_test(rectangles_that_only_touch_do_not_overlap),
        cmocka_unit_test(resized_rectangles_leave_no_gap),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
