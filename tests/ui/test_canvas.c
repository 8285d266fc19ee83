#include "support/testing.h"
#include "vrstudio/formats/assets.h"
#include "vrstudio/ui/canvas.h"

#include <string.h>

enum { SIDE = 64 };

typedef struct {
    uint32_t pixels[SIDE][SIDE];
} Sheet;

static Canvas blank(Sheet *sheet)
{
    memset(sheet, 0, sizeof *sheet);
    return canvas_over(&sheet->pixels[0][0], SIDE, SIDE);
}

static int painted_within(const Sheet *sheet, Rect rect)
{
    int count = 0;
    for (int32_t y = 0; y < SIDE; y++)
        for (int32_t x = 0; x < SIDE; x++)
            count += sheet->pixels[y][x] && rect_contains(rect, x, y);
    return count;
}

static int painted(const Sheet *sheet)
{
    return painted_within(sheet, (Rect){ 0, 0, SIDE, SIDE });
}

static Font large_font(void)
{
    Font font;
    Error err;
    assert_ok(font_load(FONT_LARGE, &font, &err), &err);
    return font;
}

TEST(nothing_is_painted_outside_the_clip)
{
    static Art art = { "rrrr", "r  r", "rrrr", NULL };
    Font font = large_font();
    Colors colors;
    colors_resolve(&colors, NULL, NULL);
    Sheet sheet;
    Canvas whole = blank(&sheet);
    Rect clip = { 20, 24, 16, 12 };
    Canvas canvas = canvas_within(&whole, clip);
    Random random = { 7 };
    for (int i = 0; i < 300; i++) {
        Rect rect = { random_between(&random, -90, 90), random_between(&random, -90, 90),
                      random_between(&random, -5, 150), random_between(&random, -5, 150) };
        canvas_raised(&canvas, rect, COLOR_FACE);
        canvas_shade(&canvas, rect, &colors, 9);
        canvas_art(&canvas, rect, art, false);
        canvas_line(&canvas, rect.left, rect.top, rect.width, rect.height, COLOR_RED);
        canvas_label(&canvas, &font, rect, "Замок on the hill", COLOR_INK, ALIGN_CENTRE);
        canvas_paragraph(&canvas, &font, rect, "Some words to be broken", COLOR_INK);
    }
    assert_int_equal(painted(&sheet), clip.width * clip.height);
    assert_int_equal(painted_within(&sheet, clip), clip.width * clip.height);
    font_free(&font);
}

TEST(a_line_has_both_its_ends_and_one_pixel_to_each_step)
{
    Random random = { 3 };
    for (int i = 0; i < 200; i++) {
        int32_t at[4];
        for (int j = 0; j < 4; j++)
            at[j] = random_between(&random, 0, SIDE - 1);
        Sheet sheet;
        Canvas canvas = blank(&sheet);
        canvas_line(&canvas, at[0], at[1], at[2], at[3], COLOR_RED);
        assert_true(sheet.pixels[at[1]][at[0]] && sheet.pixels[at[3]][at[2]]);
        assert_int_equal(painted(&sheet), max32(abs(at[2] - at[0]), abs(at[3] - at[1])) + 1);
    }
}

TEST(a_line_from_far_away_crosses_the_canvas)
{
    Sheet sheet;
    Canvas canvas = blank(&sheet);
    canvas_line(&canvas, INT32_MIN, INT32_MIN, INT32_MAX, INT32_MAX, COLOR_RED);
    assert_int_equal(painted(&sheet), SIDE);
    assert_int_equal(sheet.pixels[17][17], COLOR_RED);
}

TEST(a_label_too_long_ends_in_an_ellipsis_within_its_rectangle)
{
    Font font = large_font();
    Sheet sheet;
    Canvas canvas = blank(&sheet);
    Rect rect = { 0, 0, 32, 16 };
    assert_false(canvas_label(&canvas, &font, rect, "Замок", COLOR_INK, ALIGN_RIGHT));
    assert_int_equal(painted(&sheet), painted_within(&sheet, rect));
    assert_int_equal(painted_within(&sheet, (Rect){ 24, 0, 8, 16 }), 3 * 2 * 2);
    assert_true(canvas_label(&canvas, &font, rect, "Замо", COLOR_INK, ALIGN_RIGHT));
    font_free(&font);
}

TEST(a_paragraph_breaks_at_spaces_line_ends_and_within_long_words)
{
    static const struct {
        const char *text;
        int lines;
    } cases[] = { { "", 0 },       { "abcde", 1 }, { "abcde fghij", 2 }, { "ab cde fg", 3 },
                  { "a\n\nb", 3 }, { "ééééé", 1 }, { "abcdefghijk", 3 } };
    Font font = large_font();
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_int_equal(
            canvas_paragraph(&(Canvas){ 0 }, &font, (Rect){ .width = 40 }, cases[i].text, COLOR_INK),
            cases[i].lines * LINE_HEIGHT);
    font_free(&font);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_is_painted_outside_the_clip),
        cmocka_unit_test(a_line_has_both_its_ends_and_one_pixel_to_each_step),
        cmocka_unit_test(a_line_from_far_away_crosses_the_canvas),
        cmocka_unit_test(a_label_too_long_ends_in_an_ellipsis_within_its_rectangle),
        cmocka_unit_test(a_paragraph_breaks_at_spaces_line_ends_and_within_long_words),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
