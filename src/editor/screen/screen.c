#include "screen.h"

#include "../guide/guide.h"
#include "../help/help.h"
#include "../playtest/test_bar.h"
#include "../playtest/test_run.h"
#include "../playtest/test_view.h"
#include "../shell/animation.h"
#include "../shell/layout.h"
#include "../viewport/ortho_view.h"
#include "../workbench.h"
#include "free_bytes.h"
#include "icon_band.h"
#include "info_bar.h"
#include "menu_line.h"
#include "side_panes.h"

#include <string.h>

enum { SHORTCUTS_HEIGHT = 39, MENU_LAYER = -1 };

void screen_command_key(Editor *editor)
{
    Ui *ui = &editor->shell.ui;
    const Event *event = ui_event(ui);
    if (event->type != EVENT_KEY_DOWN)
        return;
    const Command *command = view_flight_key(&editor->viewport, event) ? NULL : command_for_key(event);
    if (!command || (event->repeat && !command->repeats))
        return;
    ui_take_event(ui);
    command_run(editor, command, BUTTON_LEFT);
}

static void run_lower_part(Editor *editor, Rect rect)
{
    const Pane *tool = &editor->shell.tool;
    icon_band_run(editor, cut_top(&rect, BAND_HEIGHT, 0));
    if (!tool->run)
        shortcuts_run(editor, rect);
    else if (!tool->run(editor, tool->state))
        tool_end(&editor->shell);
}

static void run_pointer(Editor *editor, MouseState mouse)
{
    Shell *shell = &editor->shell;
    const Pane *side = shell->typing_in == SIDE_COUNT ? NULL : &shell->sides[shell->typing_in];
    if (shell->tool.grabs && ui_mouse(&shell->ui, shell->ui.screen).pressed == BUTTON_LEFT)
        mouse.pressed = BUTTON_LEFT;
    if (side && side->view && side->view(editor, side->state, mouse))
        return;
    if (!shell->tool.view)
        view_drag(&editor->viewport, mouse);
    else if (!shell->tool.view(editor, shell->tool.state, mouse))
        tool_end(shell);
}

/* Of the view and the plan, only the one that is `pointed` at has the mouse and the tool. */
static void run_view(Editor *editor, Rect well, const char *label, bool pointed)
{
    const Pane *tool = &editor->shell.tool;
    Ui *ui = &editor->shell.ui;
    canvas_sunken_edge(&ui->canvas, well);
    view_place(&editor->viewport, rect_inset(well, 1));
    if (ui_painting(ui)) {
        Scene *scene = view_scene(&editor->viewport);
        if (tool->stage)
            tool->stage(editor, tool->state, scene);
        animation_show(&editor->shell, scene);
        view_paint(&editor->viewport);
    }
    MouseState mouse = view_mouse(&editor->viewport, label, tool->hint);
    if (pointed || (ui_painting(ui) && !tool->view))
        run_pointer(editor, mouse);
}

static void run_views(Editor *editor)
{
    const Layout *layout = &editor->shell.layout;
    const Ui *ui = &editor->shell.ui;
    bool in_plan = ui->holding || editor->shell.tool.grabs
                       ? rect_contains(layout->plan, ui->pressed_x, ui->pressed_y)
                       : rect_contains(layout->plan, ui->x, ui->y);
    if (layout->plan.width) {
        OrthoView own = plan_enter(&editor->viewport);
        run_view(editor, layout->plan, "Plan", in_plan);
        plan_leave(&editor->viewport, own);
    }
    if (editor->test)
        test_view_run(editor, layout->view);
    else
        run_view(editor, layout->view, "View", !in_plan);
}

/* The icons steer a view that is not there during TEST, so the game has their room. */
static int32_t dock_height(const Editor *editor)
{
    const Shell *shell = &editor->shell;
    int32_t taken = dialogs_height(shell);
    if (taken || (editor->test && !shell->tool.run))
        return taken;
    return BAND_HEIGHT + (shell->tool.run ? shell->tool.height : SHORTCUTS_HEIGHT);
}

void screen_lay_out(Editor *editor)
{
    layout_update(&editor->shell, dock_height(editor));
}

static void run_main_layer(Editor *editor)
{
    Ui *ui = &editor->shell.ui;
    bool taken = dialogs_height(&editor->shell);
    int32_t lower = dock_height(editor);
    run_views(editor);
    Rect bar = info_bar_rect(&editor->shell, lower);
    if (editor->test)
        test_bar_run(editor, bar);
    else
        info_bar_run(editor, free_bytes_run(editor, bar));
    /* No key may change the world or the selection in the middle of a drag. */
    if (ui->holding == BUTTON_LEFT && ui_event(ui)->type == EVENT_KEY_DOWN)
        ui_take_event(ui);
    if (lower && !taken)
        run_lower_part(editor, pane_dock(&editor->shell, lower));
    if (ui_event(ui)->key != KEY_TAB || !ui->layers.items[ui->layer].keyboard) /* a panel's fields have Tab */
        screen_command_key(editor);
}

/* On a large screen it would take milliseconds to paint beneath them. */
static void paint_round_views(const Shell *shell)
{
    const Canvas *canvas = &shell->ui.canvas;
    Rect rest = shell->layout.middle, view = shell->layout.view;
    Rect beside = cut_top(&rest, view.top + view.height - rest.top, 0);
    canvas_fill(canvas, rest, COLOR_FACE);
    canvas_fill(canvas, cut_top(&beside, SCREEN_EDGE, 0), COLOR_FACE);
    canvas_fill(canvas, cut_left(&beside, SCREEN_EDGE, view.width), COLOR_FACE);
    canvas_fill(canvas, beside, COLOR_FACE);
}

static bool is_grabbed(const Editor *editor)
{
    return editor->shell.tool.grabs && !editor->test;
}

/* The side panes come first, so that what is typed into one is never taken for a command. */
static void run_workplace(Editor *editor, bool active)
{
    Ui *ui = &editor->shell.ui;
    screen_lay_out(editor);
    paint_round_views(&editor->shell);
    side_panes_run(editor, active && !is_grabbed(editor));
    ui_layer(ui, editor->shell.tool.serial, active); /* so each tool starts in its first field */
    EventType held_back = side_panes_own_key(&editor->shell) ? ui->event.type : EVENT_NONE;
    if (held_back)
        ui_take_event(ui);
    run_main_layer(editor);
    if (held_back)
        ui->event.type = held_back;
}

static void paint_hint_line(Shell *shell)
{
    Ui *ui = &shell->ui;
    Rect line = { 0, ui->screen.height - HINT_LINE_HEIGHT, ui->screen.width, HINT_LINE_HEIGHT };
    const char *hint = *ui->hint || shell->dialogs.count ? ui->hint : string_or_empty(shell->tool.hint);
    const char *text = *shell->notice ? shell->notice : hint;
    bool plain = (size_t)utf8_length(text) == strlen(text);
    canvas_fill(&ui->canvas, line, COLOR_NAVY);
    cut_left(&line, 6, 0);
    canvas_label(&ui->canvas, &ui->fonts[plain ? FONT_SMALL : FONT_INSTRUMENT], line, text,
                 *shell->notice ? COLOR_YELLOW : COLOR_WHITE, ALIGN_LEFT);
}

/* One that is opened during a pass waits for the next, so it never sees the event that opened it. */
static void run_dialogs(Editor *editor, int count)
{
    for (int i = 0; i < count; i++) {
        Pane dialog = editor->shell.dialogs.items[i];
        ui_layer(&editor->shell.ui, dialog.serial, i == count - 1);
        if (!dialog.run(editor, dialog.state)) {
            dialog_close(&editor->shell, i--);
            count--;
        }
    }
}

static void save_under_dialog(Editor *editor)
{
    const Command *save = command_named("file.save");
    Pane top = editor->shell.dialogs.items[editor->shell.dialogs.count - 1];
    if (!ui_key_once(&editor->shell.ui, save->key))
        return;
    if (!top.store)
        shell_notice(&editor->shell, "Not saved: close this dialog first");
    else if (top.store(top.state))
        command_run(editor, save, BUTTON_LEFT);
}

void screen_pass(Editor *editor, const Event *event, uint32_t *pixels)
{
    Ui *ui = &editor->shell.ui;
    int dialogs = editor->shell.dialogs.count;
    transactions_lay(&editor->document);
    if (dialogs)
        editor->menu_bar->open = NULL;
    ui_begin(ui, event, pixels);
    run_workplace(editor, !dialogs && !editor->menu_bar->open);
    guide_run(editor);
    ui_layer(ui, MENU_LAYER,
             !dialogs && (!is_grabbed(editor) || editor->menu_bar->open || ui->event.type == EVENT_KEY_DOWN));
    menu_line_run(editor);
    run_dialogs(editor, dialogs);
    if (dialogs && editor->shell.dialogs.count) {
        save_under_dialog(editor);
        help_under_dialog(editor);
    }
    paint_hint_line(&editor->shell);
    guide_point(editor);
    ui_end(ui);
    transactions_lay(&editor->document);
}
