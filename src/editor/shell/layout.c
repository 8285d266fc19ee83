#include "layout.h"

#include "shell.h"
#include "vrstudio/ui/widgets.h"

enum { INFO_HEIGHT = 20, LEAST_VIEW_HEIGHT = 200, GUIDE_HEIGHT = 3 * LINE_HEIGHT + 2 * GAP };

static const int32_t least_sizes[SIDE_COUNT] = { 176, 312, 120 };

static int32_t least_size(const Shell *shell, Side side)
{
    bool wanted = shell->arrangement.shown[side] && shell->sides[side].run &&
                  !(side == SIDE_SCRIPT && dialog_is_open(shell, shell->script_dialog));
    return wanted ? least_sizes[side] : 0;
}

/* Returns the size that it has been given, within the room; or 0 if it is not to be seen. */
static int32_t size_within(const Shell *shell, Side side, int32_t room)
{
    int32_t least = least_size(shell, side);
    return least && least <= room ? clamp32(shell->arrangement.sizes[side], least, room) : 0;
}

/* The middle keeps the width of the classic screen, which is what the icons and panels need. */
static void cut_columns(Shell *shell, Rect *rest)
{
    Side first = shell->arrangement.outliner_first ? SIDE_OUTLINER : SIDE_INSPECTOR;
    Side second = first == SIDE_OUTLINER ? SIDE_INSPECTOR : SIDE_OUTLINER;
    int32_t room = rest->width - DISPLAY_WIDTH;
    int32_t widths[SIDE_COUNT];
    bool both = least_size(shell, first) + least_size(shell, second) <= room;
    widths[first] = size_within(shell, first, room - (both ? least_size(shell, second) : 0));
    widths[second] = size_within(shell, second, room - widths[first]);
    shell->layout.sides[SIDE_OUTLINER] = cut_left(rest, widths[SIDE_OUTLINER], 0);
    shell->layout.sides[SIDE_INSPECTOR] = cut_right(rest, widths[SIDE_INSPECTOR], 0);
}

void layout_update(Shell *shell, int32_t dock_height)
{
    Layout *layout = &shell->layout;
    Rect rest = shell->ui.screen;
    cut_top(&rest, MENU_LINE_HEIGHT, 0);
    cut_bottom(&rest, HINT_LINE_HEIGHT, 0);
    layout->guide = cut_bottom(&rest, shell->guide.showing ? GUIDE_HEIGHT : 0, 0);
    cut_columns(shell, &rest);
    layout->middle = rest;

    rest.height = info_bar_rect(shell, dock_height).top - rest.top - 1;
    int32_t room = min32(shell->ui.screen.height - DISPLAY_HEIGHT, rest.height - LEAST_VIEW_HEIGHT);
    layout->sides[SIDE_SCRIPT] = cut_bottom(&rest, size_within(shell, SIDE_SCRIPT, room), 0);
    rest = rect_inset(rest, SCREEN_EDGE);
    bool plan = shell->arrangement.plan && !shell->preferences.classic_screen;
    layout->plan = plan ? cut_right(&rest, rest.width * 2 / 5, SCREEN_EDGE) : (Rect){ 0 };
    layout->view = rest;
    if (shell->typing_in != SIDE_COUNT && !side_is_showing(shell, shell->typing_in))
        shell->typing_in = SIDE_COUNT;
}

bool side_is_showing(const Shell *shell, Side side)
{
    return shell->layout.sides[side].width > 0 && shell->layout.sides[side].height > 0;
}

Rect side_inside(const Shell *shell, Side side)
{
    Rect rect = rect_inset(shell->layout.sides[side], SIDE_EDGE);
    cut_top(&rect, SIDE_TITLE_HEIGHT, SCREEN_EDGE);
    return rect;
}

Rect pane_wide_dock(const Shell *shell, int32_t height)
{
    Rect middle = shell->layout.middle;
    return cut_bottom(&middle, height, 0);
}

Rect pane_dock(const Shell *shell, int32_t height)
{
    Rect dock = pane_wide_dock(shell, height);
    return (Rect){ dock.left + (dock.width - DISPLAY_WIDTH) / 2, dock.top, DISPLAY_WIDTH, height };
}

Rect info_bar_rect(const Shell *shell, int32_t height_below)
{
    Rect dock = pane_wide_dock(shell, height_below);
    return (Rect){ dock.left + SCREEN_EDGE, dock.top - INFO_HEIGHT - 1, dock.width - 2 * SCREEN_EDGE,
                   INFO_HEIGHT };
}

void info_bar_paint(Ui *ui, Rect rect, const char *text)
{
    canvas_sunken(&ui->canvas, rect, COLOR_DARK);
    rect = (Rect){ rect.left + CHAR_WIDTH, rect.top, rect.width - CHAR_WIDTH - 4, rect.height };
    while (*text && *text != '\t' && rect.width >= CHAR_WIDTH) {
        uint32_t code = utf8_next(&text);
        bool numeric = (code >= '0' && code <= '9') || code == ',' || code == '-';
        canvas_glyph(&ui->canvas, &ui->fonts[FONT_LARGE], cut_left(&rect, CHAR_WIDTH, 0).left, rect.top + 2,
                     code, numeric ? COLOR_YELLOW : COLOR_CYAN);
    }
    cut_left(&rect, CHAR_WIDTH, 0);
    if (*text == '\t' && rect.width >= 4 * CHAR_WIDTH)
        ui_text(ui, rect, text + 1, COLOR_WHITE, ALIGN_LEFT);
}

void info_bar_point(const char *label, Vec3 point, Text *out)
{
    text_print(out, "  %s: %04d,%04d,%04d", label, point.x, point.y, point.z);
}
