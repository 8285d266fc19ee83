#include "arrow.h"

enum {
    HEAD = 16,
    LENGTH = 2 * HEAD,
    HALF_WIDTH = HEAD * 2 / 3 + 1,
    FEW_CORNERS = 6, /* as where the edges of panels cross */
};

/* Its tip, and a step towards its tail. */
typedef struct {
    int32_t x, y, across, down;
} Arrow;

/* Returns the part of it between two distances from its tip, so wide on each side. */
static Rect stretch_of(Arrow arrow, int32_t from, int32_t to, int32_t half)
{
    int32_t wide = arrow.across ? 0 : half, high = arrow.across ? half : 0;
    return (Rect){ arrow.x + min32(arrow.across * from, arrow.across * to) - wide,
                   arrow.y + min32(arrow.down * from, arrow.down * to) - high,
                   abs(arrow.across) * (to - from) + 2 * wide + 1,
                   abs(arrow.down) * (to - from) + 2 * high + 1 };
}

/* Letters and icons are full of corners, and blank space and straight edges have none. */
static int32_t count_corners(const Canvas *canvas, Rect rect)
{
    if (!rect_contains(canvas->clip, rect.left - 1, rect.top - 1) ||
        !rect_contains(canvas->clip, rect.left + rect.width - 1, rect.top + rect.height - 1))
        return INT32_MAX;
    int32_t corners = 0;
    for (int32_t y = rect.top; y < rect.top + rect.height; y++) {
        const uint32_t *row = canvas->pixels + (ptrdiff_t)y * canvas->width, *above = row - canvas->width;
        for (int32_t x = rect.left; x < rect.left + rect.width; x++)
            corners += !(row[x] == row[x - 1] && above[x] == above[x - 1]) &&
                       !(row[x] == above[x] && row[x - 1] == above[x - 1]);
    }
    return corners;
}

static void paint(const Canvas *canvas, Arrow arrow)
{
    for (int edge = 1; edge >= 0; edge--)
        for (int32_t along = -edge; along < LENGTH + edge; along++) {
            int32_t half = (along < HEAD + edge ? (along + edge) * 2 / 3 : HEAD / 4) + edge;
            canvas_fill(canvas, stretch_of(arrow, along, along, half), edge ? COLOR_INK : COLOR_ORANGE);
        }
}

void arrow_point_at(const Canvas *canvas, Rect rect, bool always)
{
    int32_t x = rect.left + rect.width / 2, y = rect.top + rect.height / 2;
    const Arrow sides[] = { { rect.left - MARGIN, y, -1, 0 },
                            { rect.left + rect.width + MARGIN, y, 1, 0 },
                            { x, rect.top + rect.height + MARGIN, 0, 1 },
                            { x, rect.top - MARGIN, 0, -1 } };
    const Arrow *best = NULL;
    int32_t least = always ? INT32_MAX : FEW_CORNERS + 1;
    for (const Arrow *side = sides; side < sides + COUNT_OF(sides); side++) {
        int32_t corners = count_corners(canvas, stretch_of(*side, -1, LENGTH, HALF_WIDTH));
        if (corners < least) {
            least = corners;
            best = side;
        }
    }
    if (best)
        paint(canvas, *best);
}
