#include "vrstudio/base/lettering.h"

void letter_glyph(const Lettering *lettering, int32_t x, int32_t y, uint32_t code)
{
    const Glyph *glyph = font_glyph(lettering->font, code);
    int32_t dot = lettering->scale;
    for (int32_t row = 0; row < lettering->font->height; row++) {
        for (int32_t start = 0, end = 0; start < lettering->font->width; start = ++end) {
            while (glyph->rows[row] << end & 0x80)
                end++;
            if (end > start)
                lettering->fill(lettering->surface,
                                (Rect){ x + start * dot, y + row * dot, (end - start) * dot, dot },
                                lettering->ink);
        }
    }
}

int32_t letter_text(const Lettering *lettering, int32_t x, int32_t y, const char *text, int count)
{
    for (; *text && count > 0; count--, x += lettering->font->width * lettering->scale)
        letter_glyph(lettering, x, y, utf8_next(&text));
    return x;
}

int text_break_line(const char **text, int columns)
{
    const char *after_space = NULL;
    int before_space = 0;
    for (int count = 0;; count++) {
        const char *here = *text;
        uint32_t code = utf8_next(text);
        if (code == 0 || code == '\n' || (code == ' ' && count == columns))
            return count;
        if (count == columns) {
            *text = after_space ? after_space : here;
            return after_space ? before_space : count;
        }
        if (code == ' ' && count > 0) {
            after_space = *text;
            before_space = count;
        }
    }
}

void text_append_lines(Text *out, const char *typed)
{
    text_append(out, "", 0);
    for (; *typed; typed++) {
        bool is_break = typed[0] == '\\' && ascii_upper(typed[1]) == 'N';
        text_append(out, is_break ? "\n" : typed, 1);
        typed += is_break;
    }
}
