/* The words stand in a framed panel: in the middle of plain paper, or at the foot of a picture. */
#include "vrstudio/game/card.h"

#include <string.h>

enum { LETTER = 8, LINE = 10, COLUMNS = 36, PADDING = 6, FOOT = 4 };

typedef struct {
    const char *start, *end;
    int columns, scale;
} Line;

typedef ARRAY(Line) CardLines;

static bool is_break(const char *text)
{
    return text[0] == '\\' && (text[1] == 'N' || text[1] == 'n');
}

/* Takes a line from *text, up to a \N or the last space that fits. */
static Line take_line(const char **text, int scale)
{
    Line line = { *text, *text, 0, scale }, to_space = line;
    while (*line.end && !is_break(line.end) && line.columns < COLUMNS / scale) {
        utf8_next(&line.end);
        line.columns++;
        if (*line.end == ' ')
            to_space = line;
    }
    if (*line.end && !is_break(line.end) && to_space.columns > 0)
        line = to_space;
    *text = line.end + (is_break(line.end) ? 2 : *line.end == ' ');
    return line;
}

static CardLines break_into_lines(const Card *card)
{
    CardLines lines = { 0 };
    int scale = utf8_length(card->heading) <= COLUMNS / 2 ? 2 : 1;
    for (const char *rest = card->heading; *rest;)
        ARRAY_PUSH(&lines, take_line(&rest, scale));
    if (*card->heading && *card->text)
        ARRAY_PUSH(&lines, (Line){ .scale = 1 });
    for (const char *rest = card->text; *rest;)
        ARRAY_PUSH(&lines, take_line(&rest, 1));
    return lines;
}

static void write_line(uint8_t *pixels, const Font *font, Line line, int32_t top, uint8_t ink)
{
    int32_t dot = line.scale, left = (SCREEN_WIDTH - line.columns * LETTER * dot) / 2;
    for (const char *at = line.start; at != line.end; left += LETTER * dot) {
        const Glyph *glyph = font_glyph(font, utf8_next(&at));
        for (int y = 0; y < LETTER; y++)
            for (int x = 0; x < LETTER; x++)
                if (glyph->rows[y] << x & 0x80)
                    screen_picture_fill(pixels, (Rect){ left + x * dot, top + y * dot, dot, dot }, ink);
    }
}

static void paint_panel(uint8_t *pixels, const Font *font, const Card *card, const CardLines *lines)
{
    Rect words = { .height = LETTER - LINE };
    ARRAY_EACH (const Line, line, lines) {
        words.width = max32(words.width, line->columns * LETTER * line->scale);
        words.height += LINE * line->scale;
    }
    int32_t spare = SCREEN_HEIGHT - words.height;
    words.left = (SCREEN_WIDTH - words.width) / 2;
    words.top = max32(card->picture.count ? spare - PADDING - FOOT : spare / 2, 0);
    screen_picture_fill(pixels, rect_inset(words, -PADDING - 1), card->paper);
    screen_picture_fill(pixels, rect_inset(words, -PADDING), card->ink);
    screen_picture_fill(pixels, rect_inset(words, -PADDING + 1), card->paper);
    ARRAY_EACH (const Line, line, lines) {
        write_line(pixels, font, *line, words.top, card->ink);
        words.top += LINE * line->scale;
    }
}

void card_paint(const Card *card, const Font *font, uint8_t *pixels)
{
    memset(pixels, card->paper, SCREEN_PIXELS);
    if (card->picture.count)
        memcpy(pixels, card->picture.items, (size_t)card->picture.count);
    CardLines lines = break_into_lines(card);
    if (lines.count)
        paint_panel(pixels, font, card, &lines);
    ARRAY_FREE(&lines);
}

void card_colors(Colors *colors, const World *world, const Card *card)
{
    colors_resolve(colors, world, &(Area){ .palette = card->palette });
}
