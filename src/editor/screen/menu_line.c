/* The menus. One opens when the pointer comes onto its heading and closes when the pointer leaves it, as in
 * 1991. F10, or Alt with its first letter, opens one that stays. */
#include "menu_line.h"

#include "../files/autosave.h"
#include "../shell/layout.h"
#include "../workbench.h"
#include "screen.h"
#include "vrstudio/ui/widgets.h"

#include <string.h>

enum {
    FIRST_LEFT = 4,
    HEADING_PADDING = 12,
    ITEM_HEIGHT = 17,
    RULE_HEIGHT = 6,
    LEAST_WIDTH = 216,
    ITEM_PADDING = 6,
    SHADOW = 4
};

static int menu_count(void)
{
    int count = 1;
    while (menus[count]->title)
        count++;
    return count;
}

static int index_of(const Menu *menu)
{
    int index = 0;
    while (menus[index] != menu)
        index++;
    return index;
}

static Rect heading_rect(int index)
{
    Rect rect = { FIRST_LEFT, 0, 0, MENU_LINE_HEIGHT };
    for (int i = 0; i <= index; i++) {
        rect.left += rect.width;
        rect.width = (int32_t)strlen(menus[i]->title) * CHAR_WIDTH + 2 * HEADING_PADDING;
    }
    return rect;
}

/* Of a menu in which the item's label and key stand apart. */
static int32_t width_for(const Command *command)
{
    Text key = { 0 };
    if (command->key)
        shortcut_describe(command->key, &key);
    int32_t width =
        utf8_length(command->label) * CHAR_WIDTH + key.count * SMALL_CHAR_WIDTH + 5 * ITEM_PADDING;
    ARRAY_FREE(&key);
    return width;
}

static Rect list_rect(const Menu *menu)
{
    Rect rect = { heading_rect(index_of(menu)).left, MENU_LINE_HEIGHT, LEAST_WIDTH, 6 };
    for (int i = 0; i < menu->count; i++) {
        rect.width = max32(rect.width, width_for(&menu->commands[i]));
        rect.height += ITEM_HEIGHT + menu->commands[i].rule * RULE_HEIGHT;
    }
    return rect;
}

static void open_menu(MenuBar *bar, int index, bool by_key)
{
    *bar = (MenuBar){ menus[floor_mod(index, menu_count())], by_key ? 0 : -1, by_key };
}

static void choose(Editor *editor, const Command *command)
{
    if (command_enabled(&editor->document, command))
        editor->menu_bar->open = NULL;
    command_run(editor, command, BUTTON_LEFT);
}

/* A letter goes to the next item that starts with it. */
static void seek_letter(MenuBar *bar, Key key)
{
    for (int step = 1; step <= bar->open->count; step++) {
        int item = floor_mod(bar->item + step, bar->open->count);
        if (ascii_upper(bar->open->commands[item].label[0]) == key) {
            bar->item = item;
            return;
        }
    }
}

static void steer_open_menu(Editor *editor)
{
    Ui *ui = &editor->shell.ui;
    MenuBar *bar = editor->menu_bar;
    const Event *event = ui_event(ui);
    int across = ui_key(ui, KEY_RIGHT) - ui_key(ui, KEY_LEFT);
    int down = ui_key(ui, KEY_DOWN) - ui_key(ui, KEY_UP);
    if (across) {
        open_menu(bar, index_of(bar->open) + across, true);
    } else if (down) {
        bar->item = floor_mod(max32(bar->item + down, -1), bar->open->count);
        bar->by_key = true;
    } else if (ui_key(ui, KEY_ESC) || ui_key(ui, KEY_F10)) {
        bar->open = NULL;
    } else if (bar->item >= 0 && ui_key(ui, KEY_ENTER)) {
        choose(editor, &bar->open->commands[bar->item]);
    } else if (bar->by_key && !event->modifiers && event->key >= 'A' && event->key <= 'Z') {
        seek_letter(bar, event->key);
    } else if (event->key != KEY_MODIFIER) {
        bar->open = NULL;
        screen_command_key(editor);
    }
}

static void take_keys(Editor *editor)
{
    Ui *ui = &editor->shell.ui;
    MenuBar *bar = editor->menu_bar;
    for (int i = 0; i < menu_count(); i++)
        if (ui_key(ui, KEY_ALT | menus[i]->title[0]) || (!bar->open && ui_key(ui, KEY_F10)))
            open_menu(bar, i, true);
    if (bar->open && ui_event(ui)->type == EVENT_KEY_DOWN)
        steer_open_menu(editor);
}

static void run_heading(Editor *editor, int index, bool pointer_moved)
{
    Ui *ui = &editor->shell.ui;
    MenuBar *bar = editor->menu_bar;
    Rect rect = heading_rect(index);
    MouseState mouse = ui_widget(ui, rect, menus[index]->title, NULL);
    if (mouse.over && (pointer_moved || mouse.pressed))
        open_menu(bar, index, false);
    bool open = bar->open == menus[index];
    if (open)
        canvas_fill(&ui->canvas, rect, COLOR_WHITE);
    ui_text(ui, rect, menus[index]->title, open ? COLOR_NAVY : COLOR_WHITE, ALIGN_CENTRE);
}

static void paint_item(Editor *editor, Rect rect, const Command *command, bool lit)
{
    Ui *ui = &editor->shell.ui;
    bool enabled = command_enabled(&editor->document, command);
    if (lit) {
        canvas_fill(&ui->canvas, rect, COLOR_NAVY);
        string_fit(ui->hint, sizeof ui->hint, command->hint);
    }
    Text key = { 0 };
    if (command->on && command->on(&editor->viewport))
        text_print(&key, command->key ? "on  " : "on");
    if (command->key)
        shortcut_describe(command->key, &key);
    rect = (Rect){ rect.left + ITEM_PADDING, rect.top, rect.width - 2 * ITEM_PADDING, rect.height };
    ui_text(ui, rect, command->label, !enabled ? COLOR_SHADOW : lit ? COLOR_WHITE : COLOR_INK, ALIGN_LEFT);
    canvas_label(&ui->canvas, &ui->fonts[FONT_SMALL], rect, string_or_empty(key.items),
                 lit ? COLOR_CYAN : COLOR_SHADOW, ALIGN_RIGHT);
    ARRAY_FREE(&key);
}

static void run_list(Editor *editor, const Menu *menu, bool pointer_moved)
{
    Ui *ui = &editor->shell.ui;
    MenuBar *bar = editor->menu_bar;
    Rect list = list_rect(menu);
    canvas_fill(&ui->canvas, (Rect){ list.left + SHADOW, list.top + SHADOW, list.width, list.height },
                COLOR_DARK);
    canvas_raised(&ui->canvas, list, COLOR_FACE);
    list = rect_inset(list, 3);
    for (int i = 0; i < menu->count && bar->open; i++) {
        const Command *command = &menu->commands[i];
        if (command->rule)
            canvas_sunken(&ui->canvas, rect_inset(cut_top(&list, RULE_HEIGHT, 0), 2), COLOR_FACE);
        Rect rect = cut_top(&list, ITEM_HEIGHT, 0);
        bool over = rect_contains(rect, ui->x, ui->y);
        bool released = ui_event(ui)->type == EVENT_BUTTON_UP; /* of a press here, or on the heading */
        ui_widget(ui, rect, command->label, NULL);
        if (over && pointer_moved) {
            bar->item = i;
            bar->by_key = false;
        }
        if (ui_painting(ui))
            paint_item(editor, rect, command, bar->item == i);
        if (over && released)
            choose(editor, command);
    }
}

static void paint_world_name(Editor *editor, Rect line)
{
    Rect last = heading_rect(menu_count() - 1);
    cut_left(&line, last.left + last.width, 0);
    cut_right(&line, CHAR_WIDTH, 0);
    ui_text(&editor->shell.ui, cut_right(&line, CHAR_WIDTH, CHAR_WIDTH),
            document_is_unsaved(&editor->document) ? "*" : "", COLOR_CYAN, ALIGN_RIGHT);
    static const char warning[] = "NO AUTOSAVE";
    if (editor->autosave->failed)
        ui_text(&editor->shell.ui, cut_left(&line, sizeof warning * CHAR_WIDTH, CHAR_WIDTH), warning,
                COLOR_YELLOW, ALIGN_RIGHT);
    ui_text(&editor->shell.ui, line, editor->document.name, COLOR_CYAN, ALIGN_RIGHT);
}

void menu_line_run(Editor *editor)
{
    Ui *ui = &editor->shell.ui;
    MenuBar *bar = editor->menu_bar;
    Rect line = { 0, 0, DISPLAY_WIDTH, MENU_LINE_HEIGHT };
    EventType type = ui_event(ui)->type;
    bool pointer_moved = type == EVENT_POINTER_MOVE;
    bool away = bar->open && !rect_contains(list_rect(bar->open), ui->x, ui->y) &&
                !rect_contains(heading_rect(index_of(bar->open)), ui->x, ui->y);
    if (away && ((pointer_moved && !bar->by_key) || type == EVENT_BUTTON_DOWN))
        bar->open = NULL;
    take_keys(editor);
    canvas_fill(&ui->canvas, line, COLOR_NAVY);
    paint_world_name(editor, line);
    for (int i = 0; i < menu_count(); i++)
        run_heading(editor, i, pointer_moved);
    if (bar->open)
        run_list(editor, bar->open, pointer_moved);
}
