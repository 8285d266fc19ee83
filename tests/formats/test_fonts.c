#include "support/testing.h"

#include "vrstudio/formats/assets.h"

TEST(the_instrument_font_is_pixel_exact)
{
    static const uint8_t letter_t[] = { 0xFC, 0xB4, 0x30, 0x30, 0x30, 0x30, 0x78, 0x00 };
    Font font;
    Error err;
    assert_ok(font_load(FONT_INSTRUMENT, &font, &err), &err);
    assert_memory_equal(font_glyph(&font, 'T')->rows, letter_t, sizeof letter_t);
    font_free(&font);
}

TEST(the_large_font_has_cyrillic_and_a_box_for_what_it_lacks)
{
    Font font;
    Error err;
    assert_ok(font_load(FONT_LARGE, &font, &err), &err);
    assert_int_equal(font_glyph(&font, 0x416)->code, 0x416);
    assert_int_equal(font_glyph(&font, 0x4E2D)->code, 0);
    font_free(&font);
}

TEST(every_glyph_is_that_of_the_first_release)
{
    static const uint64_t hashes[FONT_COUNT] = { 0xC1F90BAA9F6D908C, 0xF61AC95982B9BF7D, 0x40CBE4CB43E2A214 };
    for (FontName name = 0; name < FONT_COUNT; name++) {
        Font font;
        require(font_load(name, &font, NULL));
        assert_int_equal(bytes_hash(font.glyphs.items, (size_t)font.glyphs.count * sizeof(Glyph)),
                         hashes[name]);
        font_free(&font);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_instrument_font_is_pixel_exact),
        cmocka_unit_test(the_large_font_has_cyrillic_and_a_box_for_what_it_lacks),
        cmocka_unit_test(every_glyph_is_that_of_the_first_release),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
