#include "vrstudio/ui/canvas.h"

#include <string.h>

static const uint32_t art_colors[128] = {
    ['k'] = COLOR_INK,       ['d'] = COLOR_DARK, ['s'] = COLOR_SHADOW,    ['f'] = COLOR_FACE,
    ['w'] = COLOR_WHITE,     ['n'] = COLOR_NAVY, ['D'] = COLOR_DEEP_BLUE, ['b'] = COLOR_BLUE,
    ['B'] = COLOR_PALE_BLUE, ['r'] = COLOR_RED,  ['g'] = COLOR_GREEN,     ['G'] = COLOR_LIME,
    ['y'] = COLOR_YELLOW,    ['c'] = COLOR_CYAN, ['p'] = COLOR_PINK,
};

Canvas canvas_over(uint32_t *pixels, int32_t width, int32_t height)
{
    return (Canvas){ pixels, width, { 0, 0, width, height } };
}

Canvas canvas_within(const Canvas *canvas, Rect rect)
{
    return (Canvas){ canvas->pixels, canvas->width, rect_intersect(canvas->clip, rect) };
}

void canvas_fill(const Canvas *canvas, Rect rect, uint32_t color)
{
    rect = rect_intersect(canvas->clip, rect);
    if (rect.width <= 0 || rect.height <= 0)
        return;
    uint32_t *first = canvas->pixels + rect.top * canvas->width + rect.left;
    for (int32_t x = 0; x < rect.width; x++)
        first[x] = color;
    for (int32_t y = 1; y < rect.height; y++)
        memcpy(first + y * canvas->width, first, (size_t)rect.width * sizeof *first);
}

void canvas_plot(const Canvas *canvas, int32_t x, int32_t y, uint32_t color)
{
    if (rect_contains(canvas->clip, x, y))
        canvas->pixels[y * canvas->width + x] = color;
}

static void bevel(const Canvas *canvas, Rect rect, uint32_t top_left, uint32_t bottom_right)
{
    canvas_fill(canvas, (Rect){ rect.left, rect.top, rect.width, 1 }, top_left);
    canvas_fill(canvas, (Rect){ rect.left, rect.top, 1, rect.height }, top_left);
    canvas_fill(canvas, (Rect){ rect.left, rect.top + rect.height - 1, rect.width, 1 }, bottom_right);
    canvas_fill(canvas, (Rect){ rect.left + rect.width - 1, rect.top, 1, rect.height }, bottom_right);
}

void canvas_outline(const Canvas *canvas, Rect rect, uint32_t color)
{
    bevel(canvas, rect, color, color);
}

/* Steps along the longer axis, and only within the clip, so an end far off the screen costs nothing. */
void canvas_line(const Canvas *canvas, int32_t x1, int32_t y1, int32_t x2, int32_t y2, uint32_t color)
{
    const Rect clip = canvas->clip;
    const int64_t from[] = { x1, y1 };
    const int64_t span[] = { (int64_t)x2 - x1, (int64_t)y2 - y1 };
    const int32_t first[] = { clip.left, clip.top };
    const int32_t end[] = { clip.left + clip.width, clip.top + clip.height };
    int along = llabs(span[1]) > llabs(span[0]);
    int across = !along;
    for (int32_t at = first[along]; at < end[along]; at++) {
        int64_t gone = span[along] < 0 ? from[along] - at : at - from[along];
        int64_t whole = llabs(span[along]);
        if (gone < 0 || gone > whole)
            continue;
        Wide doubled = whole ? (Wide)2 * span[across] * gone / whole : 0;
        int32_t other = (int32_t)(from[across] + (int64_t)(doubled + sign_of(span[across])) / 2);
        canvas_plot(canvas, along ? other : at, along ? at : other, color);
    }
}

void canvas_raised(const Canvas *canvas, Rect rect, uint32_t face)
{
    canvas_fill(canvas, rect, face);
    canvas_outline(canvas, rect, COLOR_DARK);
    bevel(canvas, rect_inset(rect, 1), COLOR_LIGHT, COLOR_SHADOW);
}

void canvas_sunken(const Canvas *canvas, Rect rect, uint32_t face)
{
    canvas_fill(canvas, rect, face);
    canvas_sunken_edge(canvas, rect);
}

void canvas_sunken_edge(const Canvas *canvas, Rect rect)
{
    bevel(canvas, rect, COLOR_SHADOW, COLOR_LIGHT);
}

void canvas_shade(const Canvas *canvas, Rect rect, const Colors *colors, uint8_t shade)
{
    rect = rect_intersect(canvas->clip, rect);
    for (int32_t y = rect.top; y < rect.top + rect.height; y++) {
        const uint8_t *entries = colors->patterns[shade].entries[y % PATTERN_HEIGHT];
        for (int32_t x = rect.left; x < rect.left + rect.width; x++)
            canvas->pixels[y * canvas->width + x] = rgb_pixel(colors->palette[entries[x % PATTERN_WIDTH]]);
    }
}

/* Light colours fade into the button and dark ones become its shadow, which keeps the drawing's shape. */
static uint32_t grey_of(uint32_t color)
{
    return (color >> 8 & 0xFF) > 0x90 ? COLOR_FACE : COLOR_SHADOW;
}

void canvas_art(const Canvas *canvas, Rect rect, Art art, bool greyed)
{
    int32_t height = 0;
    while (art[height])
        height++;
    int32_t left = rect.left + (rect.width - (int32_t)strlen(string_or_empty(art[0]))) / 2;
    int32_t top = rect.top + (rect.height - height) / 2;
    for (int32_t y = 0; y < height && canvas->pixels; y++)
        for (int32_t x = 0; art[y][x]; x++) {
            uint32_t color = art_colors[art[y][x] & 0x7F];
            if (color)
                canvas_plot(canvas, left + x, top + y, greyed ? grey_of(color) : color);
        }
}

Rect cut_top(Rect *rect, int32_t height, int32_t gap)
{
    Rect strip = { rect->left, rect->top, rect->width, height };
    rect->top += height + gap;
    rect->height -= height + gap;
    return strip;
}

Rect cut_bottom(Rect *rect, int32_t height, int32_t gap)
{
    Rect strip = { rect->left, rect->top + rect->height - height, rect->width, height };
    rect->height -= height + gap;
    return strip;
}

Rect cut_left(Rect *rect, int32_t width, int32_t gap)
{
    Rect strip = { rect->left, rect->top, width, rect->height };
    rect->left += width + gap;
    rect->width -= width + gap;
    return strip;
}

Rect cut_right(Rect *rect, int32_t width, int32_t gap)
{
    Rect strip = { rect->left + rect->width - width, rect->top, width, rect->height };
    rect->width -= width + gap;
    return strip;
}

Rect rect_column(Rect rect, int index, int count, int32_t gap)
{
    int32_t left = (rect.width + gap) * index / count;
    int32_t right = (rect.width + gap) * (index + 1) / count - gap;
    return (Rect){ rect.left + left, rect.top, right - left, rect.height };
}
