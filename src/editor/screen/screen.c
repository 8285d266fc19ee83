#include "screen.h"

#include "../state.h"
#include "../view/view.h"

#include <string.h>

enum { SHORTCUTS_HEIGHT = 39, INFO_HEIGHT = 20, EDGE = 2, MAIN_LAYER = 0, MENU_LAYER = -1 };

static Rect info_rect(int32_t lower_height)
{
    return (Rect){ EDGE, dialog_panel(lower_height).top - INFO_HEIGHT - 1, DISPLAY_WIDTH - 2 * EDGE,
                   INFO_HEIGHT };
}

void screen_inform(Editor *editor, int32_t dialog_height, const char *text)
{
    info_bar_paint(editor, info_rect(dialog_height), text);
}

void screen_command_key(Editor *editor)
{
    Ui *ui = &editor->ui;
    const Event *event = ui_event(ui);
    if (event->type != EVENT_KEY_DOWN)
        return;
    const Command *command = view_flight_key(editor, event) ? NULL : command_for_key(event);
    if (!command || (event->repeat && !command->repeats))
        return;
    ui_take_event(ui);
    command_run(editor, command, BUTTON_LEFT);
}

static void run_lower_part(Editor *editor, Rect rect)
{
    const Tool *tool = &editor->tool;
    icon_band_run(editor, cut_top(&rect, BAND_HEIGHT, 0));
    if (!tool->panel)
        shortcuts_run(editor, rect);
    else if (!tool->panel(editor, tool->state, rect))
        editor_end_tool(editor);
}

static void run_main_layer(Editor *editor)
{
    Ui *ui = &editor->ui;
    int32_t taken = dialogs_height(editor);
    int32_t lower =
        taken ? taken : BAND_HEIGHT + (editor->tool.panel ? editor->tool.height : SHORTCUTS_HEIGHT);
    Rect info = info_rect(lower);
    Rect well = { EDGE, MENU_LINE_HEIGHT + EDGE, info.width, info.top - MENU_LINE_HEIGHT - 2 * EDGE - 1 };
    canvas_fill(&ui->canvas, (Rect){ 0, 0, DISPLAY_WIDTH, DISPLAY_HEIGHT }, COLOR_FACE);
    canvas_sunken(&ui->canvas, well, COLOR_DARK);
    view_run(editor, rect_inset(well, 1));
    info_bar_run(editor, info);
    /* No key may change the world or the selection in the middle of a drag. */
    if (ui->holding == BUTTON_LEFT && ui_event(ui)->type == EVENT_KEY_DOWN)
        ui_take_event(ui);
    if (!taken)
        run_lower_part(editor, dialog_panel(lower));
    if (ui_event(ui)->key != KEY_TAB || !ui->layers.items[ui->layer].keyboard) /* a panel's fields have Tab */
        screen_command_key(editor);
}

static void paint_hint_line(Editor *editor)
{
    Ui *ui = &editor->ui;
    Rect line = { 0, DISPLAY_HEIGHT - HINT_LINE_HEIGHT, DISPLAY_WIDTH, HINT_LINE_HEIGHT };
    const char *hint =
        *ui->hint || editor->dialogs.open.count ? ui->hint : string_or_empty(editor->tool.hint);
    const char *text = *editor->notice ? editor->notice : hint;
    bool plain = (size_t)utf8_length(text) == strlen(text);
    canvas_fill(&ui->canvas, line, COLOR_NAVY);
    cut_left(&line, 6, 0);
    canvas_label(&ui->canvas, &ui->fonts[plain ? FONT_SMALL : FONT_INSTRUMENT], line, text,
                 *editor->notice ? COLOR_YELLOW : COLOR_WHITE, ALIGN_LEFT);
}

void screen_pass(Editor *editor, const Event *event, uint32_t *pixels)
{
    Ui *ui = &editor->ui;
    int dialogs = editor->dialogs.open.count;
    ui_begin(ui, event, pixels);
    ui_layer(ui, MAIN_LAYER, !dialogs && !editor->menu_bar.open);
    run_main_layer(editor);
    ui_layer(ui, MENU_LAYER, !dialogs);
    menu_line_run(editor);
    dialogs_run(editor, dialogs);
    if (dialogs && ui_key(ui, command_named("file.save")->key))
        editor_notice(editor, "Not saved: close this dialog first");
    paint_hint_line(editor);
    ui_end(ui);
}
