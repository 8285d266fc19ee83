/* The ink of a sign is a second surface with the plane and rank of its face, and takes over some of that
 * one's spans. So it is hidden, fogged and picked just as the face is. The words fill a block in the middle;
 * how far across that a ray passes is the ratio of two gradients, so a row is crossed a dot at a time. */
#include "sign.h"

#include "facet.h"
#include "vrstudio/base/lettering.h"

#include <string.h>

enum {
    LEADING = 1, /* dots between lines */
    RIM = 6,     /* dots of both margins together */
    DOT_BITS = 12,
    GAUGE_BITS = 48,
};

/* The words, broken into lines. */
typedef struct {
    const Font *font;
    int columns, line_count;
    struct {
        int first, count;
    } lines[SIGN_BYTES];
    const Glyph *glyphs[SIGN_BYTES];
} Layout;

/* In fine units. */
typedef struct {
    Vector middle;
    Vector across, down;
} Board;

/* Which of so many dots a pixel is in, from one edge of the block to the opposite one. */
typedef struct {
    Plane past, before; /* positive inside each */
    int dots;
} Gauge;

static int32_t block_width(const Layout *layout)
{
    return layout->columns * layout->font->width;
}

static int32_t block_height(const Layout *layout)
{
    return layout->line_count * (layout->font->height + LEADING) - LEADING;
}

static int64_t length_of(Vector vector)
{
    return max64(square_root(wide_dot(vector, vector)), 1);
}

/* Returns the largest that a dot can be, with DOT_BITS to a fine unit. */
static int64_t dot_size(const Layout *layout, int64_t width, int64_t height)
{
    return min64((width << DOT_BITS) / (block_width(layout) + RIM),
                 (height << DOT_BITS) / (block_height(layout) + RIM));
}

/* Sets the counts alone. */
static void measure(Layout *layout, const char *words, int columns)
{
    layout->columns = layout->line_count = 0;
    for (; *words; layout->line_count++)
        layout->columns = max32(layout->columns, text_break_line(&words, columns));
}

static int longest_word(const char *words)
{
    int longest = 1;
    for (int length = 0; *words; longest = max32(longest, length))
        length = utf8_next(&words) == ' ' ? 0 : length + 1;
    return longest;
}

/* Lines that the designer has broken stay so. Others are broken wherever that makes the letters largest. */
static int best_columns(Layout *layout, const char *words, int64_t width, int64_t height)
{
    int best = SIGN_BYTES;
    int64_t largest = 0;
    for (int columns = best; columns >= longest_word(words) && !strchr(words, '\n');
         columns = layout->columns - 1) {
        measure(layout, words, columns);
        int64_t size = dot_size(layout, width, height);
        best = size > largest ? columns : best;
        largest = max64(largest, size);
    }
    return best;
}

static void lay_out(Layout *layout, const char *words, int columns)
{
    measure(layout, words, columns);
    for (int line = 0, used = 0; line < layout->line_count; line++) {
        const char *letter = words;
        layout->lines[line].first = used;
        layout->lines[line].count = text_break_line(&words, columns);
        for (int i = 0; i < layout->lines[line].count; i++)
            layout->glyphs[used++] = font_glyph(layout->font, utf8_next(&letter));
    }
}

static bool is_inked(const Layout *layout, int x, int y)
{
    const Font *font = layout->font;
    int line = y / (font->height + LEADING), row = y % (font->height + LEADING);
    x -= (layout->columns - layout->lines[line].count) * font->width / 2;
    if (row >= font->height || x < 0 || x >= layout->lines[line].count * font->width)
        return false;
    return layout->glyphs[layout->lines[line].first + x / font->width]->rows[row] << x % font->width & 0x80;
}

/* Returns the way, in fine units, from the middle of the edge that starts at a corner to that of the
 * opposite. */
static Vector way_over(const Facet *facet, int corner)
{
    const Vec3 *at = facet->corners;
    Vec3 twice = vec3_sub(vec3_add(at[(corner + 2) % 4], at[(corner + 3) % 4]),
                          vec3_add(at[corner % 4], at[(corner + 1) % 4]));
    return vector_scale(widened(twice), FINE / 2);
}

/* The corners run anticlockwise as they are seen, so the edge after the top is the left one, from either
 * side. */
static Board board_of(const SceneItem *item, const Facet *facet)
{
    Vector downwards = widened(vec3_towards(sign_top(item->object), -(1 << DOT_BITS)));
    Board board = { .middle = widened(item->pos) };
    int64_t steepest = INT64_MIN;
    for (int top = 0; top < 4; top++) {
        board.middle = vector_add(board.middle, vector_scale(widened(facet->corners[top]), FINE / 4));
        Vector down = way_over(facet, top);
        int64_t slope = dot(down, downwards) / length_of(down);
        if (slope > steepest) {
            steepest = slope;
            board.down = down;
            board.across = way_over(facet, top + 1);
        }
    }
    return board;
}

static Vector of_length(Vector way, int64_t length)
{
    return vector_divide(vector_scale(way, length), length_of(way) << DOT_BITS);
}

/* From an edge that runs anticlockwise round the block to the one that is `way` further on. */
static Gauge gauge_of(const Projector *projector, Vector start, Vector edge, Vector way, int dots)
{
    Gradient past = projector_left_of(projector, projector_place(projector, start), edge);
    Gradient before = projector_left_of(projector, projector_place(projector, vector_add(start, way)),
                                        vector_scale(edge, -1));
    int shift = bit_length((gradient_reach(&past, MOST_VIEW_WIDTH, MOST_VIEW_HEIGHT) +
                            gradient_reach(&before, MOST_VIEW_WIDTH, MOST_VIEW_HEIGHT)) >>
                           GAUGE_BITS);
    return (Gauge){ gradient_narrowed(&past, shift), gradient_narrowed(&before, shift), dots };
}

static Run inside(const Gauge *gauge, int y, Run run)
{
    const Plane *edges[] = { &gauge->past, &gauge->before };
    for (int i = 0; i < 2 && run.left < run.right; i++)
        run = positive_part(run, plane_at(edges[i], 0, y), edges[i]->dx);
    return run;
}

/* Returns the dot that a run inside the block starts in, and cuts the run short where it leaves that. */
static int first_dot(const Gauge *gauge, int y, Run *run)
{
    int64_t past = plane_at(&gauge->past, 0, y), whole = past + plane_at(&gauge->before, 0, y);
    int64_t past_step = gauge->past.dx * gauge->dots, whole_step = gauge->past.dx + gauge->before.dx;
    past *= gauge->dots;
    int64_t index = (past + past_step * run->left) / (whole + whole_step * run->left);
    *run = positive_part(*run, past - index * whole + 1, past_step - index * whole_step);
    *run = positive_part(*run, (index + 1) * whole - past, (index + 1) * whole_step - past_step);
    return (int)index;
}

typedef struct {
    Layout layout;
    Gauge across, down;
    int paper, ink; /* surfaces */
} Writing;

static void write_row(Rows *rows, const Writing *writing, int y, Run run)
{
    run = inside(&writing->down, y, inside(&writing->across, y, run));
    while (run.left < run.right) {
        Run part = run;
        int column = first_dot(&writing->across, y, &part), row = first_dot(&writing->down, y, &part);
        if (is_inked(&writing->layout, column, row))
            rows_hand_over(rows, y, part, writing->paper, writing->ink);
        run.left = part.right;
    }
}

void sign_write(Band *band, const Projector *projector, const Font *font, const SceneItem *item, int side,
                int surface, Rect window)
{
    Facet facet;
    if (!shape_facet(item->object, side, &facet) || facet.count != 4)
        return;
    Board board = board_of(item, &facet);
    int64_t width = length_of(board.across), height = length_of(board.down);
    band->words.count = 0;
    text_append_lines(&band->words, item->object->text);
    Writing writing = { .layout.font = font, .paper = surface };
    Layout *layout = &writing.layout;
    lay_out(layout, band->words.items, best_columns(layout, band->words.items, width, height));

    int64_t size = dot_size(layout, width, height);
    Vector across = of_length(board.across, size * block_width(layout));
    Vector down = of_length(board.down, size * block_height(layout));
    Vector top_left = vector_add(board.middle, vector_mix(across, -1, down, -1, 2));
    writing.across = gauge_of(projector, top_left, down, across, block_width(layout));
    writing.down = gauge_of(projector, top_left, vector_scale(across, -1), down, block_height(layout));

    Surface ink = band->rows.surfaces.items[surface];
    ink.material = 0;
    ink.shade = item->object->ink;
    writing.ink = rows_add_surface(&band->rows, &ink);
    for (int y = window.top; y < window.top + window.height; y++)
        write_row(&band->rows, &writing, y, (Run){ window.left, window.left + window.width });
}
