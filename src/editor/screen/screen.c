#include "screen.h"

#include "../shell/layout.h"
#include "../workbench.h"
#include "icon_band.h"
#include "info_bar.h"
#include "menu_line.h"

#include <string.h>

enum { SHORTCUTS_HEIGHT = 39, MAIN_LAYER = 0, MENU_LAYER = -1 };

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

static void run_view(Editor *editor, Rect rect)
{
    const Pane *tool = &editor->shell.tool;
    view_place(&editor->viewport, rect);
    if (ui_painting(&editor->shell.ui)) {
        Scene *scene = view_scene(&editor->viewport);
        if (tool->stage)
            tool->stage(editor, tool->state, scene);
        view_paint(&editor->viewport);
    }
    MouseState mouse = view_mouse(&editor->viewport, tool->hint);
    if (!tool->view)
        view_drag(&editor->viewport, mouse);
    else if (!tool->view(editor, tool->state, mouse))
        tool_end(&editor->shell);
}

static void run_main_layer(Editor *editor)
{
    Ui *ui = &editor->shell.ui;
    int32_t taken = dialogs_height(&editor->shell);
    int32_t lower =
        taken ? taken : BAND_HEIGHT + (editor->shell.tool.run ? editor->shell.tool.height : SHORTCUTS_HEIGHT);
    Rect info = info_bar_rect(lower);
    Rect well = { SCREEN_EDGE, MENU_LINE_HEIGHT + SCREEN_EDGE, info.width,
                  info.top - MENU_LINE_HEIGHT - 2 * SCREEN_EDGE - 1 };
    canvas_fill(&ui->canvas, (Rect){ 0, 0, DISPLAY_WIDTH, DISPLAY_HEIGHT }, COLOR_FACE);
    canvas_sunken(&ui->canvas, well, COLOR_DARK);
    run_view(editor, rect_inset(well, 1));
    info_bar_run(editor, info);
    /* No key may change the world or the selection in the middle of a drag. */
    if (ui->holding == BUTTON_LEFT && ui_event(ui)->type == EVENT_KEY_DOWN)
        ui_take_event(ui);
    if (!taken)
        run_lower_part(editor, pane_dock(lower));
    if (ui_event(ui)->key != KEY_TAB || !ui->layers.items[ui->layer].keyboard) /* a panel's fields have Tab */
        screen_command_key(editor);
}

static void paint_hint_line(Shell *shell)
{
    Ui *ui = &shell->ui;
    Rect line = { 0, DISPLAY_HEIGHT - HINT_LINE_HEIGHT, DISPLAY_WIDTH, HINT_LINE_HEIGHT };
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
    ui_layer(ui, MAIN_LAYER, !dialogs && !editor->menu_bar->open);
    run_main_layer(editor);
    ui_layer(ui, MENU_LAYER, !dialogs);
    menu_line_run(editor);
    run_dialogs(editor, dialogs);
    if (dialogs && editor->shell.dialogs.count)
        save_under_dialog(editor);
    paint_hint_line(&editor->shell);
    ui_end(ui);
    transactions_lay(&editor->document);
}
