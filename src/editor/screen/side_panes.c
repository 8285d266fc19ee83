#include "side_panes.h"

#include "../playtest/watch_pane.h"
#include "../shell/screen_size.h"
#include "../workbench.h"
#include "vrstudio/ui/widgets.h"

enum { FIRST_LAYER = -2 };

static const char *const titles[SIDE_COUNT] = { "OUTLINER", "INSPECTOR", "SCRIPT" };
static Art cross = { "kk...kk", ".kk.kk.", "..kkk..", ".kk.kk.", "kk...kk", NULL };

/* Returns the edge that faces the view. */
static Rect inner_edge(Rect rect, Side side)
{
    static Rect (*const cuts[SIDE_COUNT])(Rect *, int32_t, int32_t) = { cut_right, cut_left, cut_top };
    return cuts[side](&rect, SIDE_EDGE, 0);
}

/* The edge moves under the pointer, so it cannot be known by its rectangle as other widgets are. */
static void run_edge(Shell *shell, Side side)
{
    Ui *ui = &shell->ui;
    Rect rect = shell->layout.sides[side];
    Text label = { 0 };
    text_print(&label, "%s edge", titles[side]);
    if (ui_widget(ui, inner_edge(rect, side), label.items, "Drag to give the pane more room, or less")
            .pressed)
        shell->resizing = side;
    ARRAY_FREE(&label);
    if (shell->resizing != side)
        return;
    const int32_t sizes[SIDE_COUNT] = { ui->x, ui->screen.width - ui->x, rect.top + rect.height - ui->y };
    if (ui->holding && ui_event(ui)->type == EVENT_POINTER_MOVE)
        shell->arrangement.sizes[side] = clamp32(sizes[side] + SIDE_EDGE / 2, 0, INT16_MAX);
    if (ui->holding && !ui->releasing)
        return;
    shell->resizing = SIDE_COUNT;
    arrangement_save(&shell->arrangement, shell->host);
}

/* Returns whether the pane is to be closed. */
static bool run_frame(Shell *shell, Side side)
{
    Ui *ui = &shell->ui;
    Rect rect = shell->layout.sides[side];
    canvas_raised(&ui->canvas, rect, COLOR_FACE);
    run_edge(shell, side);
    rect = rect_inset(rect, SIDE_EDGE);
    Rect bar = cut_top(&rect, SIDE_TITLE_HEIGHT, 0);
    bool typing = shell->typing_in == side;
    canvas_fill(&ui->canvas, bar, typing ? COLOR_NAVY : COLOR_DARK);
    Text label = { 0 };
    text_print(&label, "Close %s", titles[side]);
    bool closed =
        ui_button(ui, cut_right(&bar, SIDE_TITLE_HEIGHT + 2, 0),
                  (UiButton){ label.items, "Hide this pane; TOOLS, Screen brings it back", .icon = cross });
    ARRAY_FREE(&label);
    cut_left(&bar, GAP, 0);
    canvas_label(&ui->canvas, &ui->fonts[FONT_SMALL], bar, titles[side], typing ? COLOR_YELLOW : COLOR_CYAN,
                 ALIGN_LEFT);
    return closed;
}

/* A click gives the keyboard to what is clicked. The menus leave it where it is. */
static void follow_click(Shell *shell)
{
    const Ui *ui = &shell->ui;
    if (ui->event.type != EVENT_BUTTON_DOWN || ui->holding || ui->y < MENU_LINE_HEIGHT)
        return;
    Side clicked = 0;
    while (clicked < SIDE_COUNT &&
           !(side_is_showing(shell, clicked) && rect_contains(side_inside(shell, clicked), ui->x, ui->y)))
        clicked++;
    bool kept =
        shell->typing_in != SIDE_COUNT && shell->sides[shell->typing_in].view &&
        ui->event.button == BUTTON_LEFT &&
        (rect_contains(shell->layout.view, ui->x, ui->y) || rect_contains(shell->layout.plan, ui->x, ui->y));
    if (!kept)
        shell->typing_in = clicked;
}

void side_panes_run(Editor *editor, bool active)
{
    Shell *shell = &editor->shell;
    if (active)
        follow_click(shell);
    for (Side side = 0; side < SIDE_COUNT; side++) {
        if (!side_is_showing(shell, side))
            continue;
        ui_layer(&shell->ui, FIRST_LAYER - (int32_t)side, active);
        bool closed = run_frame(shell, side);
        if (shell->typing_in == side)
            ui_use_keyboard(&shell->ui);
        if (side != SIDE_INSPECTOR || !editor->test || !watch_pane_run(editor))
            shell->sides[side].run(editor, shell->sides[side].state);
        if (shell->typing_in == side && ui_key(&shell->ui, KEY_ESC))
            shell->typing_in = SIDE_COUNT;
        if (closed)
            shell_toggle_side(shell, side);
    }
}

bool side_panes_own_key(const Shell *shell)
{
    const Event *event = &shell->ui.event;
    bool command = event->modifiers & (KEY_CTRL | KEY_ALT) || event->key == KEY_DELETE ||
                   (event->key >= KEY_F1 && event->key <= KEY_F12);
    return shell->typing_in != SIDE_COUNT &&
           (event->type == EVENT_TEXT || (event->type == EVENT_KEY_DOWN && !command));
}
