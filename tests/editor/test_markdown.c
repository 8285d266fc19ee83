/* Markdown, read and set in rows. */
#include "../../src/editor/help/manual.h"
#include "../../src/editor/help/typeset.h"
#include "support/testing.h"

/* Checks the page as it would be seen, with bold letters in upper case and links as underscores. */
static void check_page(const char *source, int columns, const char *expected)
{
    Markdown page = markdown_read(source);
    Galley galley = typeset(&page, columns);
    Text seen = { 0 };
    for (int row = 0; row < galley.rows.count; row++) {
        for (int i = 0, column = 0; i < page.letters.count; i++) {
            Letter letter = page.letters.items[i];
            if (galley.spots.items[i].row != row || letter.code == ' ')
                continue;
            text_print(&seen, "%*s", galley.spots.items[i].column - column, "");
            text_append_code(&seen, letter.link                    ? '_'
                                    : letter.style == STYLE_STRONG ? upper_case(letter.code)
                                                                   : letter.code);
            column = galley.spots.items[i].column + 1;
        }
        text_print(&seen, "\n");
    }
    assert_string_equal(string_or_empty(seen.items), expected);
    ARRAY_FREE(&seen);
    galley_free(&galley);
    markdown_free(&page);
}

TEST(paragraphs_are_broken_anew_whatever_their_line_ends)
{
    check_page("# Top\n\none two\nthree four five\n\n![x](y.png)\n\nend", 13,
               "Top\n\none two three\nfour five\n\nend\n");
    check_page("# Top\r\n\r\none two\r\nthree\r\n", 13, "Top\n\none two three\n");
    check_page("abcdefgh in\n1991. So", 5, "abcde\nfgh\nin\n1991.\nSo\n");
    check_page("", 5, "");
}

TEST(styles_and_links_leave_no_signs_and_code_keeps_all_of_its_own)
{
    check_page("a **b** [cd](e.md#f) `**[g](h)` ``i`j`` \\*k", 60, "a B __ **[g](h) i`j *k\n");
    check_page("[area] and [a](b), 2 ** 3 `", 60, "[area] and _, 2 ** 3 `\n");
    check_page("```fcl\nIF\n\n  # **x**\n```\nafter", 60, "IF\n\n  # **x**\n\nafter\n");
}

TEST(the_items_of_a_list_hang)
{
    check_page("- one two\n  three\n- x\n\n10. four five\n\n    six", 10,
               "• one two\n  three\n• x\n\n10. four\n    five\n\n    six\n");
}

TEST(a_table_narrows_its_widest_column_and_keeps_words_whole)
{
    static const char table[] = "| Key | Does |\n|---|---|\n| Backspace | a b c d e f |\n| | `a\\|b` |\n";
    check_page(table, 40, "Key        Does\nBackspace  a b c d e f\n           a|b\n");
    check_page(table, 16, "Key        Does\nBackspace  a b c\n           d e f\n           a|b\n");
}

TEST(every_page_of_the_manual_fits_the_narrowest_viewer)
{
    enum { COLUMNS = 73 };
    Manual manual = manual_read();
    assert_true(manual.count > 10);
    ARRAY_EACH (const ManualPage, page, &manual) {
        Galley galley = typeset(&page->text, COLUMNS);
        for (int i = 0; i < page->text.letters.count; i++)
            assert_true(galley.spots.items[i].column < COLUMNS || page->text.letters.items[i].code == ' ');
        galley_free(&galley);
    }
    manual_free(&manual);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(paragraphs_are_broken_anew_whatever_their_line_ends),
        cmocka_unit_test(styles_and_links_leave_no_signs_and_code_keeps_all_of_its_own),
        cmocka_unit_test(the_items_of_a_list_hang),
        cmocka_unit_test(a_table_narrows_its_widest_column_and_keeps_words_whole),
        cmocka_unit_test(every_page_of_the_manual_fits_the_narrowest_viewer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
