#include "page_view.h"

#include "vrstudio/ui/widgets.h"

#define COLOR_STRIPE 0xFFE0E4ECU
#define COLOR_LINK 0xFF106C30U
#define COLOR_CODE 0xFF9C2020U
#define COLOR_STRONG 0xFF1C34C8U

enum { WHEEL_ROWS = 3, ROWS_ABOVE_MARK = 2 };

static const struct {
    uint32_t paper, ink;
} bands[BAND_COUNT] = {
    [BAND_NONE] = { COLOR_WHITE, COLOR_INK },    [BAND_HEADING] = { COLOR_NAVY, COLOR_YELLOW },
    [BAND_CODE] = { COLOR_DARK, COLOR_CYAN },    [BAND_TABLE_HEAD] = { COLOR_FACE, COLOR_NAVY },
    [BAND_STRIPE] = { COLOR_STRIPE, COLOR_INK },
};

void page_view_show(PageView *view, Passage passage)
{
    galley_free(&view->galley);
    *view = (PageView){ .marked = passage };
}

/* Returns the row to start at: that of the mark's heading if it is near, or else one just above the mark. */
static int top_for_mark(const PageView *view, int rows)
{
    if (view->marked.start == view->marked.end)
        return 0;
    int mark = view->galley.spots.items[view->marked.start].row;
    for (int row = mark; row >= max32(0, mark - rows / 2); row--)
        if (view->galley.rows.items[row] == BAND_HEADING)
            return row;
    return mark - ROWS_ABOVE_MARK;
}

static void fit(PageView *view, const Markdown *text, int columns, int rows)
{
    if (view->galley.columns != columns) {
        int before = max32(1, view->galley.rows.count);
        galley_free(&view->galley);
        view->galley = typeset(text, columns);
        view->top = view->galley.rows.count * view->top / before;
    }
    if (!view->placed)
        view->top = top_for_mark(view, rows);
    view->placed = true;
}

/* Chooses the next link, or the one before: of those in view, if the chosen one is not. */
static void choose_link(PageView *view, const Markdown *text, int step, int rows)
{
    int edge = step > 0 ? view->top : view->top + rows - 1;
    for (int n = 0; n < text->letters.count; n++) {
        int i = step > 0 ? n : text->letters.count - 1 - n;
        int link = text->letters.items[i].link, row = view->galley.spots.items[i].row;
        if (link && (view->link ? link - view->link : row - edge + step) * step > 0) {
            view->link = link;
            view->top = clamp32(view->top, row - rows + 1, row);
            return;
        }
    }
}

static void scroll(Ui *ui, Rect rect, PageView *view, const Markdown *text, int rows)
{
    int all = view->galley.rows.count;
    const struct {
        Key key;
        int rows;
    } moves[] = { { KEY_UP, -1 },     { KEY_DOWN, 1 }, { KEY_PAGE_UP, 1 - rows }, { KEY_PAGE_DOWN, rows - 1 },
                  { KEY_HOME, -all }, { KEY_END, all } };
    int move = -WHEEL_ROWS * ui_wheel(ui, rect);
    for (int i = 0; i < COUNT_OF(moves); i++)
        move += ui_key(ui, moves[i].key) ? moves[i].rows : 0;
    view->top = clamp32(view->top + move, 0, max32(0, all - rows));
    if (move)
        view->link = 0;
    int step = ui_key(ui, KEY_TAB) - ui_key(ui, KEY_SHIFT | KEY_TAB);
    if (step)
        choose_link(view, text, step, rows);
}

static Rect cell_at(const PageView *view, Rect area, Spot spot)
{
    return (Rect){ area.left + spot.column * CHAR_WIDTH, area.top + (spot.row - view->top) * LINE_HEIGHT,
                   CHAR_WIDTH, LINE_HEIGHT };
}

static int link_at_pointer(const Ui *ui, const PageView *view, const Markdown *text, Rect area)
{
    for (int i = 0; i < text->letters.count && rect_contains(area, ui->x, ui->y); i++)
        if (text->letters.items[i].link &&
            rect_contains(cell_at(view, area, view->galley.spots.items[i]), ui->x, ui->y))
            return text->letters.items[i].link;
    return 0;
}

static void paint_letter(const Ui *ui, const Canvas *canvas, Rect cell, Letter letter, Band band,
                         uint32_t lit)
{
    bool on_paper = bands[band].ink == COLOR_INK;
    uint32_t ink = letter.link                                ? COLOR_LINK
                   : on_paper && letter.style == STYLE_CODE   ? COLOR_CODE
                   : on_paper && letter.style == STYLE_STRONG ? COLOR_STRONG
                                                              : bands[band].ink;
    if (lit)
        canvas_fill(canvas, cell, lit);
    canvas_glyph(canvas, &ui->fonts[FONT_LARGE], cell.left, cell.top, letter.code, lit ? COLOR_INK : ink);
    if (letter.link)
        canvas_fill(canvas, cut_bottom(&cell, 1, 0), ink);
}

static void paint(const Ui *ui, Rect paper, Rect area, const PageView *view, const Markdown *text,
                  int lit_link)
{
    Canvas canvas = canvas_within(&ui->canvas, paper);
    int end = min32(view->galley.rows.count, view->top + area.height / LINE_HEIGHT);
    for (int row = view->top; row < end; row++)
        canvas_fill(&canvas,
                    (Rect){ paper.left, cell_at(view, area, (Spot){ row, 0 }).top, paper.width, LINE_HEIGHT },
                    bands[view->galley.rows.items[row]].paper);
    for (int i = 0; i < text->letters.count; i++) {
        Spot spot = view->galley.spots.items[i];
        Letter letter = text->letters.items[i];
        if (spot.row < view->top || spot.row >= end)
            continue;
        uint32_t lit = letter.link && letter.link == lit_link            ? COLOR_CYAN
                       : i >= view->marked.start && i < view->marked.end ? COLOR_YELLOW
                                                                         : 0;
        paint_letter(ui, &canvas, cell_at(view, area, spot), letter, view->galley.rows.items[spot.row], lit);
    }
}

int page_view_run(Ui *ui, Rect rect, PageView *view, const Manual *manual)
{
    const Markdown *text = &manual->items[view->marked.page].text;
    Rect whole = rect, bar = cut_right(&rect, SCROLL_BAR_WIDTH, 0);
    Rect paper = rect_inset(rect, 1);
    int rows = paper.height / LINE_HEIGHT;
    Rect area = { paper.left + GAP, paper.top, paper.width - 2 * GAP, rows * LINE_HEIGHT };
    fit(view, text, area.width / CHAR_WIDTH, rows);
    scroll(ui, whole, view, text, rows);
    if (view->galley.rows.count > rows)
        ui_scroll_bar(ui, bar, view->galley.rows.count, rows, &view->top);

    MouseState mouse = ui_widget(ui, rect, "Page", NULL);
    int pointed = mouse.over ? link_at_pointer(ui, view, text, area) : 0;
    canvas_sunken(&ui->canvas, rect, COLOR_WHITE);
    if (ui_painting(ui))
        paint(ui, paper, area, view, text, pointed && !ui->keyed ? pointed : view->link);
    if (mouse.pressed == BUTTON_LEFT && mouse.clicks < 2)
        return pointed;
    return ui_key_once(ui, KEY_ENTER) ? view->link : 0;
}
