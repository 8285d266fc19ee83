/* The words stand in a framed panel: in the middle of plain paper, or at the foot of a picture. */
#include "vrstudio/game/title_screen.h"
#include "vrstudio/base/lettering.h"

#include <string.h>

enum { LETTER = 8, LINE = 10, COLUMNS = 36, PADDING = 6, FOOT = 4 };

typedef struct {
    const char *start;
    int columns, scale;
} Line;

typedef ARRAY(Line) Paragraph;

static void add_lines(Paragraph *lines, const char *words, int scale)
{
    while (*words) {
        Line line = { words, .scale = scale };
        line.columns = text_break_line(&words, COLUMNS / scale);
        ARRAY_PUSH(lines, line);
    }
}

/* The lines borrow from *words, which starts empty. */
static Paragraph break_into_lines(const TitleScreen *title_screen, Text *words)
{
    text_append_lines(words, title_screen->heading);
    text_append(words, "", 1);
    int text = words->count;
    text_append_lines(words, title_screen->text);
    Paragraph lines = { 0 };
    add_lines(&lines, words->items, utf8_length(title_screen->heading) <= COLUMNS / 2 ? 2 : 1);
    if (*title_screen->heading && *title_screen->text)
        ARRAY_PUSH(&lines, (Line){ "", .scale = 1 });
    add_lines(&lines, words->items + text, 1);
    return lines;
}

static void fill_pixels(void *pixels, Rect rect, uint32_t entry)
{
    screen_picture_fill(pixels, rect, (uint8_t)entry);
}

static void write_line(void *pixels, const Font *font, Line line, int32_t top, uint8_t ink)
{
    int32_t left = (SCREEN_WIDTH - line.columns * LETTER * line.scale) / 2;
    letter_text(&(Lettering){ font, line.scale, ink, fill_pixels, pixels }, left, top, line.start,
                line.columns);
}

static void paint_panel(uint8_t *pixels, const Font *font, const TitleScreen *title_screen,
                        const Paragraph *lines)
{
    Rect words = { .height = LETTER - LINE };
    ARRAY_EACH (const Line, line, lines) {
        words.width = max32(words.width, line->columns * LETTER * line->scale);
        words.height += LINE * line->scale;
    }
    int32_t spare = SCREEN_HEIGHT - words.height;
    words.left = (SCREEN_WIDTH - words.width) / 2;
    words.top = max32(title_screen->picture.count ? spare - PADDING - FOOT : spare / 2, 0);
    screen_picture_fill(pixels, rect_inset(words, -PADDING - 1), title_screen->paper);
    screen_picture_fill(pixels, rect_inset(words, -PADDING), title_screen->ink);
    screen_picture_fill(pixels, rect_inset(words, -PADDING + 1), title_screen->paper);
    ARRAY_EACH (const Line, line, lines) {
        write_line(pixels, font, *line, words.top, title_screen->ink);
        words.top += LINE * line->scale;
    }
}

void title_screen_paint(const TitleScreen *title_screen, const Font *font, uint8_t *pixels)
{
    memset(pixels, title_screen->paper, SCREEN_PIXELS);
    if (title_screen->picture.count)
        memcpy(pixels, title_screen->picture.items, (size_t)title_screen->picture.count);
    Text words = { 0 };
    Paragraph lines = break_into_lines(title_screen, &words);
    if (lines.count)
        paint_panel(pixels, font, title_screen, &lines);
    ARRAY_FREE(&lines);
    ARRAY_FREE(&words);
}

void title_screen_colors(Colors *colors, const World *world, const TitleScreen *title_screen)
{
    colors_resolve(colors, world, &(Area){ .palette = title_screen->palette });
}
