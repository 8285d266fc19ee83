/* The menus. One opens when the pointer comes onto its heading and closes when the pointer leaves it, as in
 * 1991. F10, or Alt with its first letter, opens one that stays. A submenu opens to the right of its row. */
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
    LIST_EDGE = 3,
    SHADOW = 4
};

/* A menu or a submenu, as a stretch of the menu's commands. */
typedef struct {
    const Command *commands; /* all the menu's */
    int first, end;
    bool folds; /* it is the menu, in which each submenu is one row */
} List;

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

static List whole_menu(const Menu *menu)
{
    return (List){ menu->commands, 0, menu->count, .folds = true };
}

static bool share_submenu(const Command *a, const Command *b)
{
    return a->submenu && b->submenu && strcmp(a->submenu, b->submenu) == 0;
}

/* Returns the commands that a row of the list stands for: that one alone, or its whole submenu. */
static List row_at(List list, int item)
{
    List row = { list.commands, item, item + 1, .folds = false };
    const Command *command = &list.commands[item];
    while (list.folds && row.first > list.first && share_submenu(command, &list.commands[row.first - 1]))
        row.first--;
    while (list.folds && row.end < list.end && share_submenu(command, &list.commands[row.end]))
        row.end++;
    return row;
}

static bool is_folded(List list, int item)
{
    return list.folds && list.commands[item].submenu;
}

static const char *row_label(List list, int item)
{
    return is_folded(list, item) ? list.commands[item].submenu : list.commands[item].label;
}

/* Returns the row below that one, or above it, going round at the ends. The item may be -1. */
static int row_after(List list, int item, int step)
{
    int next = step > 0 ? (item < 0 ? list.first : row_at(list, item).end)
                        : (item < 0 ? list.end : row_at(list, item).first) - 1;
    return row_at(list, list.first + floor_mod(next - list.first, list.end - list.first)).first;
}

static int32_t rule_above(List list, int item)
{
    return item > list.first && list.commands[item].rule ? RULE_HEIGHT : 0;
}

/* Returns the height of the list's rows that come before that one, with their rules. */
static int32_t height_before(List list, int end)
{
    int32_t height = 0;
    for (int i = list.first; i < end; i = row_at(list, i).end)
        height += rule_above(list, i) + ITEM_HEIGHT;
    return height;
}

/* Appends what stands at the right of a command's row. */
static void describe_key(const Command *command, bool on, Text *out)
{
    text_print(out, "%s%s", on ? "on" : "", on && command->key ? "  " : "");
    if (command->key)
        shortcut_describe(command->key, out);
}

/* Returns a size in which each label and its key stand apart. */
static Rect list_size(List list)
{
    Rect rect = { 0, 0, LEAST_WIDTH, height_before(list, list.end) + 2 * LIST_EDGE };
    Text key = { 0 };
    for (int i = list.first; i < list.end; i = row_at(list, i).end) {
        key.count = 0;
        describe_key(&list.commands[i], list.commands[i].on, &key);
        rect.width = max32(rect.width, utf8_length(row_label(list, i)) * CHAR_WIDTH +
                                           key.count * SMALL_CHAR_WIDTH + 5 * ITEM_PADDING);
    }
    ARRAY_FREE(&key);
    return rect;
}

/* It hangs from its heading, or further left if its submenus need the room. */
static Rect menu_rect(const Ui *ui, const Menu *menu)
{
    List list = whole_menu(menu);
    Rect rect = list_size(list);
    int32_t beside = 0;
    for (int i = 0; i < menu->count; i = row_at(list, i).end)
        if (is_folded(list, i))
            beside = max32(beside, list_size(row_at(list, i)).width);
    rect.left = min32(heading_rect(index_of(menu)).left, ui->screen.width - SHADOW - beside - rect.width);
    rect.top = MENU_LINE_HEIGHT;
    return rect;
}

static List submenu_of(const MenuBar *bar)
{
    return row_at(whole_menu(bar->open), bar->item);
}

/* Is empty if no submenu is open. */
static Rect submenu_rect(const Ui *ui, const MenuBar *bar)
{
    if (bar->submenu == SUBMENU_SHUT)
        return (Rect){ 0 };
    List menu = whole_menu(bar->open), submenu = submenu_of(bar);
    Rect parent = menu_rect(ui, bar->open), rect = list_size(submenu);
    rect.left = parent.left + parent.width;
    rect.top = parent.top + height_before(menu, submenu.first) + rule_above(menu, submenu.first);
    return rect;
}

/* Whether the pointer is on its way from a row to the row's submenu, and so may cut across other rows. */
static bool is_bound_for_submenu(const Ui *ui, const MenuBar *bar)
{
    Rect to = submenu_rect(ui, bar);
    int32_t across = ui->x - bar->from_x, down = ui->y - bar->from_y;
    return bar->submenu == SUBMENU_SHOWN && across > 0 && ui->x < to.left && down > 0 &&
           down * (to.left - bar->from_x) <= across * (to.top + to.height - bar->from_y);
}

static void open_menu(MenuBar *bar, int index, bool by_key)
{
    *bar = (MenuBar){ menus[floor_mod(index, menu_count())], .item = by_key ? 0 : -1, .by_key = by_key };
}

static void choose(Editor *editor, const Command *command)
{
    if (command_enabled(&editor->document, command))
        editor->menu_bar->open = NULL;
    command_run(editor, command, BUTTON_LEFT);
}

/* A letter goes to the next row that starts with it. */
static void seek_letter(MenuBar *bar, List list, Key key)
{
    int item = bar->item;
    for (int tried = list.first; tried < list.end; tried++) {
        item = row_after(list, item, 1);
        if (ascii_upper(row_label(list, item)[0]) == key) {
            bar->item = item;
            return;
        }
    }
}

/* Returns whether a key went into the highlighted submenu, or came out of it. */
static bool steer_submenu(Ui *ui, MenuBar *bar)
{
    if (bar->item < 0 || !bar->open->commands[bar->item].submenu)
        return false;
    bool inside = bar->submenu == SUBMENU_ENTERED;
    if (inside ? !ui_key(ui, KEY_LEFT) && !ui_key(ui, KEY_ESC)
               : !ui_key(ui, KEY_RIGHT) && !ui_key(ui, KEY_ENTER))
        return false;
    bar->item = submenu_of(bar).first;
    bar->submenu = inside ? SUBMENU_SHUT : SUBMENU_ENTERED;
    bar->by_key = true;
    return true;
}

static void steer_open_menu(Editor *editor)
{
    Ui *ui = &editor->shell.ui;
    MenuBar *bar = editor->menu_bar;
    const Event *event = ui_event(ui);
    List list = bar->submenu == SUBMENU_ENTERED ? submenu_of(bar) : whole_menu(bar->open);
    int across = ui_key(ui, KEY_RIGHT) - ui_key(ui, KEY_LEFT);
    int down = ui_key(ui, KEY_DOWN) - ui_key(ui, KEY_UP);
    if (across) {
        open_menu(bar, index_of(bar->open) + across, true);
    } else if (down) {
        bar->item = row_after(list, bar->item, down);
        bar->submenu = list.folds ? SUBMENU_SHUT : SUBMENU_ENTERED;
        bar->by_key = true;
    } else if (ui_key(ui, KEY_ESC) || ui_key(ui, KEY_F10)) {
        bar->open = NULL;
    } else if (bar->item >= 0 && ui_key(ui, KEY_ENTER)) {
        choose(editor, &bar->open->commands[bar->item]);
    } else if (bar->by_key && !event->modifiers && event->key >= 'A' && event->key <= 'Z') {
        seek_letter(bar, list, event->key);
    } else if (event->key != KEY_MODIFIER) {
        bar->open = NULL;
        screen_command_key(editor);
    }
}

static void take_keys(Editor *editor)
{
    Ui *ui = &editor->shell.ui;
    MenuBar *bar = editor->menu_bar;
    if (bar->open)
        ui->topic = command_topic(&bar->open->commands[max32(0, bar->item)]);
    for (int i = 0; i < menu_count(); i++)
        if (ui_key(ui, KEY_ALT | menus[i]->title[0]) || (!bar->open && ui_key(ui, KEY_F10)))
            open_menu(bar, i, true);
    if (bar->open && ui_event(ui)->type == EVENT_KEY_DOWN && !steer_submenu(ui, bar))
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

static void paint_command(Editor *editor, Rect rect, const Command *command, bool lit)
{
    Ui *ui = &editor->shell.ui;
    bool enabled = command_enabled(&editor->document, command);
    if (lit)
        string_fit(ui->hint, sizeof ui->hint, command->hint);
    Text key = { 0 };
    describe_key(command, command->on && command->on(&editor->viewport), &key);
    ui_text(ui, rect, command->label, !enabled ? COLOR_SHADOW : lit ? COLOR_WHITE : COLOR_INK, ALIGN_LEFT);
    canvas_label(&ui->canvas, &ui->fonts[FONT_SMALL], rect, key.items, lit ? COLOR_CYAN : COLOR_SHADOW,
                 ALIGN_RIGHT);
    ARRAY_FREE(&key);
}

/* Its hint is what it holds. */
static void paint_submenu_row(Ui *ui, Rect rect, List submenu, bool lit)
{
    Text hint = { 0 };
    for (int i = submenu.first; i < submenu.end; i++)
        text_print(&hint, "%s%s", hint.count ? ", " : "", submenu.commands[i].label);
    if (lit)
        string_fit(ui->hint, sizeof ui->hint, hint.items);
    ARRAY_FREE(&hint);
    ui_text(ui, rect, submenu.commands[submenu.first].submenu, lit ? COLOR_WHITE : COLOR_INK, ALIGN_LEFT);
    ui_text(ui, rect, "►", lit ? COLOR_CYAN : COLOR_SHADOW, ALIGN_RIGHT);
}

static void paint_row(Editor *editor, Rect rect, List list, int item)
{
    Ui *ui = &editor->shell.ui;
    const MenuBar *bar = editor->menu_bar;
    List row = row_at(list, item);
    bool lit =
        bar->item >= row.first && bar->item < row.end && (list.folds || bar->submenu == SUBMENU_ENTERED);
    if (lit)
        canvas_fill(&ui->canvas, rect, COLOR_NAVY);
    rect = (Rect){ rect.left + ITEM_PADDING, rect.top, rect.width - 2 * ITEM_PADDING, rect.height };
    if (is_folded(list, item))
        paint_submenu_row(ui, rect, row, lit);
    else
        paint_command(editor, rect, &list.commands[item], lit);
}

static void point_at_row(const Ui *ui, MenuBar *bar, List list, int item)
{
    *bar = (MenuBar){ bar->open, item, .from_x = ui->x, .from_y = ui->y };
    if (list.commands[item].submenu)
        bar->submenu = list.folds ? SUBMENU_SHOWN : SUBMENU_ENTERED;
}

static void run_list(Editor *editor, Rect frame, List list, bool pointer_moved)
{
    Ui *ui = &editor->shell.ui;
    MenuBar *bar = editor->menu_bar;
    canvas_fill(&ui->canvas, (Rect){ frame.left + SHADOW, frame.top + SHADOW, frame.width, frame.height },
                COLOR_DARK);
    canvas_raised(&ui->canvas, frame, COLOR_FACE);
    frame = rect_inset(frame, LIST_EDGE);
    for (int i = list.first; i < list.end && bar->open; i = row_at(list, i).end) {
        if (rule_above(list, i))
            canvas_sunken(&ui->canvas, rect_inset(cut_top(&frame, RULE_HEIGHT, 0), 2), COLOR_FACE);
        Rect rect = cut_top(&frame, ITEM_HEIGHT, 0);
        bool over = rect_contains(rect, ui->x, ui->y);
        bool released = ui_event(ui)->type == EVENT_BUTTON_UP; /* of a press here, or on the heading */
        MouseState mouse = ui_widget(ui, rect, row_label(list, i), NULL);
        if (over && (pointer_moved || mouse.pressed || released))
            point_at_row(ui, bar, list, i);
        if (ui_painting(ui))
            paint_row(editor, rect, list, i);
        if (over && released && !is_folded(list, i))
            choose(editor, &list.commands[i]);
    }
}

static bool is_pointed_at(const Ui *ui, const MenuBar *bar)
{
    return rect_contains(heading_rect(index_of(bar->open)), ui->x, ui->y) ||
           rect_contains(menu_rect(ui, bar->open), ui->x, ui->y) ||
           rect_contains(submenu_rect(ui, bar), ui->x, ui->y);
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
    Rect line = { 0, 0, ui->screen.width, MENU_LINE_HEIGHT };
    EventType type = ui_event(ui)->type;
    bool pointer_moved = type == EVENT_POINTER_MOVE && !(bar->open && is_bound_for_submenu(ui, bar));
    bool away = bar->open && !is_pointed_at(ui, bar);
    if (away && ((pointer_moved && !bar->by_key) || type == EVENT_BUTTON_DOWN))
        bar->open = NULL;
    take_keys(editor);
    canvas_fill(&ui->canvas, line, COLOR_NAVY);
    paint_world_name(editor, line);
    for (int i = 0; i < menu_count(); i++)
        run_heading(editor, i, pointer_moved);
    if (bar->open)
        run_list(editor, menu_rect(ui, bar->open), whole_menu(bar->open), pointer_moved);
    if (bar->open && bar->submenu != SUBMENU_SHUT)
        run_list(editor, submenu_rect(ui, bar), submenu_of(bar), pointer_moved);
}
