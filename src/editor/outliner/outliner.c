#include "outliner.h"

#include "../workbench.h"
#include "actions.h"
#include "row.h"
#include "vrstudio/ui/widgets.h"

enum { WHEEL_ROWS = 3, DRAG_PIXELS = 5 };

static void refill(Outliner *outliner, const Document *document)
{
    if (outliner->stale || outliner->revision != document->revision)
        outline_fill(&outliner->outline, &document->world);
    outliner->stale = false;
    outliner->revision = document->revision;
    int last = max32(0, outliner->outline.rows.count - 1);
    outliner->cursor = min32(outliner->cursor, last);
    outliner->anchor = min32(outliner->anchor, last);
}

/* What has been selected elsewhere is opened up and brought into view. */
static void follow_document(Outliner *outliner, const Document *document)
{
    RecordRef selected = selected_or_area(document), before = outliner->followed;
    bool moved =
        selected.kind != before.kind || selected.area != before.area || selected.index != before.index;
    bool changed = moved || outliner->revision != document->revision;
    outliner->renaming &= !changed;
    if (moved) {
        outline_reveal(&outliner->outline, &document->world, selected);
        outliner->followed = selected;
        outliner->stale = true;
    }
    changed |= outliner->stale;
    refill(outliner, document);
    int index = changed ? outline_find(&outliner->outline, selected) : -1;
    if (index >= 0 && index != outliner->cursor)
        outliner->cursor = outliner->anchor = index;
    if (index >= 0 && moved && selected.kind != RECORD_AREA)
        outliner_scroll_to(outliner, index);
}

static void set_open(Editor *editor, Outliner *outliner, int index, bool open)
{
    const OutlineRow *row = &outliner->outline.rows.items[index];
    if (row->holds)
        outline_set_open(&outliner->outline, &editor->document.world, row->ref, open);
    outliner->stale = true;
}

static void take_keys(Editor *editor, Outliner *outliner)
{
    Ui *ui = &editor->shell.ui;
    int count = outliner->outline.rows.count, cursor = outliner->cursor;
    const struct {
        Key key;
        int rows;
    } moves[] = { { KEY_UP, -1 },
                  { KEY_DOWN, 1 },
                  { KEY_PAGE_UP, -outliner->page },
                  { KEY_PAGE_DOWN, outliner->page },
                  { KEY_HOME, -count },
                  { KEY_END, count } };
    for (int i = 0; i < COUNT_OF(moves); i++)
        if (ui_key(ui, moves[i].key) || ui_key(ui, KEY_SHIFT | moves[i].key))
            outliner_choose(editor, outliner, clamp32(cursor + moves[i].rows, 0, count - 1),
                            ui->event.modifiers);
    if (ui_key_once(ui, KEY_ENTER))
        outliner_visit(editor, outliner, cursor);
    else if (!*outliner->outline.filter && editor->document.selection.record.kind != RECORD_WORLD &&
             ui_key_once(ui, KEY_DELETE))
        outliner_delete_record(editor);
    else if (ui_key_once(ui, KEY_F2))
        outliner_begin_renaming(editor, outliner, cursor);
    else if (!*outliner->outline.filter && (ui_key(ui, KEY_LEFT) || ui_key(ui, KEY_RIGHT)))
        set_open(editor, outliner, cursor, ui->event.key == KEY_RIGHT);
}

/* While it is empty it takes only text, and leaves Del, Ctrl+C and the like to act on the selection. */
static void run_filter(Editor *editor, Outliner *outliner, Rect rect)
{
    Ui *ui = &editor->shell.ui;
    char *filter = outliner->outline.filter;
    bool spared = !*filter && ui_event(ui)->type == EVENT_KEY_DOWN;
    bool cleared = *filter && editor->shell.typing_in == SIDE_OUTLINER && ui_key(ui, KEY_ESC);
    if (spared)
        ui_take_event(ui);
    bool typed =
        ui_text_field(ui, rect, "Filter", "Type part of a name, a number or a sort of thing. Esc clears it",
                      filter, NAME_SIZE);
    if (spared)
        ui->event.type = EVENT_KEY_DOWN;
    if (cleared)
        *filter = '\0';
    if (!*filter)
        ui_text(ui, (Rect){ rect.left + CHAR_WIDTH, rect.top, rect.width - CHAR_WIDTH, rect.height },
                "Filter", COLOR_FACE, ALIGN_LEFT);
    if (!typed && !cleared)
        return;
    outliner->stale = true;
    refill(outliner, &editor->document);
    const OutlineRow *rows = outliner->outline.rows.items;
    outliner->top = 0;
    outliner->cursor = outliner->anchor = outliner->outline.rows.count > 1 && rows[1].depth > 0;
    if (!*filter)
        outliner->followed = (RecordRef){ .kind = RECORD_WORLD };
}

static Rect row_rect(const Outliner *outliner, Rect list, int index)
{
    return ui_list_row(list, &(ListState){ .top = outliner->top }, index);
}

/* Returns the row under the pointer, or -1. */
static int pointed_row(const Ui *ui, const Outliner *outliner, Rect list)
{
    int index = outliner->top + min32((ui->y - list.top - 1) / LINE_HEIGHT, outliner->page - 1);
    return rect_contains(list, ui->x, ui->y) && index < outliner->outline.rows.count ? index : -1;
}

static void press_row(Editor *editor, Outliner *outliner, int index, Rect rect, MouseState mouse)
{
    const Ui *ui = &editor->shell.ui;
    OutlineRow row = outliner->outline.rows.items[index];
    RowParts parts = row_parts(rect, row.depth);
    Modifiers modifiers = ui->event.modifiers;
    if (row.holds && ui->x < parts.icon.left) {
        set_open(editor, outliner, index, !row.open);
    } else if (ui->x >= parts.hide.left) {
        row_toggle(&editor->document, row.ref,
                   ui->x >= parts.lock.left ? HIDE_LOCK_LOCKED : HIDE_LOCK_HIDDEN);
    } else if (mouse.pressed == BUTTON_RIGHT) {
        outliner_begin_renaming(editor, outliner, index);
    } else if (mouse.clicks > 1 && !modifiers) {
        outliner_visit(editor, outliner, index);
    } else {
        outliner->dragging = row.ref.kind == RECORD_OBJECT && !modifiers;
        if (!outliner->dragging ||
            !row_is_selected(&editor->document, row.ref)) /* several may be about to be dragged */
            outliner_choose(editor, outliner, index, modifiers);
    }
}

static bool has_left_its_row(const Ui *ui, const Outliner *outliner)
{
    return outliner->dragging && abs(ui->y - ui->pressed_y) > DRAG_PIXELS;
}

static void run_mouse(Editor *editor, Outliner *outliner, Rect list)
{
    Ui *ui = &editor->shell.ui;
    MouseState mouse = ui_widget(ui, list, "Outline",
                                 "Click selects, Shift and Ctrl add, double click goes there. Right click or "
                                 "F2 renames; drag onto a group");
    int index = pointed_row(ui, outliner, list);
    if (mouse.pressed && index >= 0) {
        press_row(editor, outliner, index, row_rect(outliner, list, index), mouse);
    } else if (mouse.released && outliner->dragging && index >= 0) {
        if (has_left_its_row(ui, outliner) &&
            !row_is_selected(&editor->document, outliner->outline.rows.items[index].ref))
            outliner_drop(editor, outliner, index);
        else if (!has_left_its_row(ui, outliner))
            outliner_choose(editor, outliner, index, 0);
    }
    if (!mouse.held || ui_key(ui, KEY_ESC))
        outliner->dragging = false;
}

static void paint_rows(Shell *shell, Outliner *outliner, Rect list)
{
    Ui *ui = &shell->ui;
    int pointed = ui->layers.items[ui->layer].active && (!ui->holding || outliner->dragging)
                      ? pointed_row(ui, outliner, list)
                      : -1;
    canvas_sunken(&ui->canvas, list, COLOR_WHITE);
    int end = min32(outliner->outline.rows.count, outliner->top + outliner->page);
    outline_check(&outliner->outline, &shell->document->world, outliner->top, end);
    for (int i = outliner->top; i < end; i++)
        row_paint(shell, row_rect(outliner, list, i), &outliner->outline.rows.items[i], i == pointed);
    if (pointed >= 0 && has_left_its_row(ui, outliner))
        canvas_outline(&ui->canvas, row_rect(outliner, list, pointed), COLOR_ORANGE);
    if (!outliner->outline.rows.count)
        ui_text(ui, row_rect(outliner, list, 0), "Nothing has those words", COLOR_SHADOW, ALIGN_CENTRE);
}

/* Anything but typing ends it, and keeps the name; Esc does not keep it. */
static void run_name(Editor *editor, Outliner *outliner, Rect list)
{
    Ui *ui = &editor->shell.ui;
    Rect rect = row_parts(row_rect(outliner, list, outliner->cursor),
                          outliner->outline.rows.items[outliner->cursor].depth)
                    .text;
    ui_text_field(ui, rect, "New name", "Enter keeps the name, and Esc leaves the old one", outliner->name,
                  sizeof outliner->name);
    const Event *event = ui_event(ui);
    bool commanded = event->type == EVENT_KEY_DOWN && event->key != KEY_MODIFIER &&
                     (event->modifiers & KEY_CTRL || event->key >= KEY_F1);
    if (ui_key(ui, KEY_ESC))
        outliner->renaming = false;
    else if (ui_key(ui, KEY_ENTER) || commanded || event->type == EVENT_BUTTON_DOWN ||
             event->type == EVENT_WHEEL || !ui_last_has_focus(ui))
        outliner_end_renaming(editor, outliner);
}

/* Whoever picks a row and goes back to the view means the next letter as a command. */
static void yield_keyboard(Shell *shell, const Outliner *outliner)
{
    const Ui *ui = &shell->ui;
    if (shell->typing_in == SIDE_OUTLINER && !outliner->renaming && !*outliner->outline.filter &&
        !ui->holding && ui->event.type == EVENT_POINTER_MOVE &&
        rect_contains(shell->layout.middle, ui->x, ui->y))
        shell->typing_in = SIDE_COUNT;
}

static bool run(Editor *editor, void *state)
{
    Outliner *outliner = state;
    Ui *ui = &editor->shell.ui;
    Rect list = side_inside(&editor->shell, SIDE_OUTLINER);
    Rect filter = cut_top(&list, WIDGET_HEIGHT, SCREEN_EDGE);
    Rect bar = cut_right(&list, SCROLL_BAR_WIDTH, 0);
    outliner->page = (list.height - 2) / LINE_HEIGHT;
    follow_document(outliner, &editor->document);
    yield_keyboard(&editor->shell, outliner);
    if (outliner->renaming && !ui_painting(ui)) {
        run_name(editor, outliner, list);
        refill(outliner, &editor->document);
    }
    if (!outliner->renaming && editor->shell.typing_in == SIDE_OUTLINER && outliner->outline.rows.count &&
        !ui->holding)
        take_keys(editor, outliner);
    if (outliner->renaming)
        canvas_sunken(&ui->canvas, filter, COLOR_FACE);
    else
        run_filter(editor, outliner, filter);

    int count = outliner->outline.rows.count;
    outliner->top =
        clamp32(outliner->top - WHEEL_ROWS * ui_wheel(ui, list), 0, max32(0, count - outliner->page));
    if (count > outliner->page)
        ui_scroll_bar(ui, bar, count, outliner->page, &outliner->top);
    else
        canvas_sunken(&ui->canvas, bar, COLOR_FACE);
    run_mouse(editor, outliner, list);
    if (ui_painting(ui)) {
        paint_rows(&editor->shell, outliner, list);
        if (outliner->renaming)
            run_name(editor, outliner, list);
    }
    return true;
}

static void release(void *state)
{
    outline_free(&((Outliner *)state)->outline);
    free(state);
}

Pane outliner_new(void)
{
    return (Pane){ run, release, .state = memory_new(sizeof(Outliner)) };
}
