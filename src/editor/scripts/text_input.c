#include "text_input.h"

#include "../shell/message_box.h"
#include "../workbench.h"
#include "analysis.h"
#include "script_topic.h"
#include "text_paint.h"

enum { WHEEL_ROWS = 3 };

typedef enum { BY_CHARACTER, BY_WORD, BY_ROW, BY_PAGE, TO_LINE_EDGE, TO_TEXT_EDGE } Stride;

/* Shift makes any of these select. */
static const struct {
    int32_t key;
    Stride stride;
    int direction;
} motions[] = {
    { KEY_HOME, TO_LINE_EDGE, -1 },
    { KEY_END, TO_LINE_EDGE, 1 },
    { KEY_ALT | KEY_LEFT, TO_LINE_EDGE, -1 },
    { KEY_ALT | KEY_RIGHT, TO_LINE_EDGE, 1 },
    { KEY_CTRL | KEY_HOME, TO_TEXT_EDGE, -1 },
    { KEY_CTRL | KEY_END, TO_TEXT_EDGE, 1 },
    { KEY_LEFT, BY_CHARACTER, -1 },
    { KEY_RIGHT, BY_CHARACTER, 1 },
    { KEY_CTRL | KEY_LEFT, BY_WORD, -1 },
    { KEY_CTRL | KEY_RIGHT, BY_WORD, 1 },
    { KEY_UP, BY_ROW, -1 },
    { KEY_DOWN, BY_ROW, 1 },
    { KEY_PAGE_UP, BY_PAGE, -1 },
    { KEY_PAGE_DOWN, BY_PAGE, 1 },
};

static void refuse_length(const ScriptEditor *script)
{
    alert(&script->editor->shell, "A script can be at most %d bytes long.", MOST_SCRIPT_BYTES);
}

void script_insert(ScriptEditor *script, const char *text)
{
    if (!buffer_insert(&script->buffer, text))
        refuse_length(script);
    script->takes_keys = true;
}

static int destination(ScriptEditor *script, Stride stride, int direction, int page)
{
    const TextBuffer *buffer = &script->buffer;
    int line = buffer_line_at(buffer, buffer->cursor);
    int goal = script->goal >= 0 ? script->goal : script_cell_of(script, buffer->cursor);
    script->goal = -1;
    switch (stride) {
    case BY_CHARACTER:
        return buffer_step(buffer, buffer->cursor, direction);
    case BY_WORD:
        return buffer_word_step(buffer, buffer->cursor, direction);
    case TO_LINE_EDGE:
        return direction < 0 ? buffer->lines.items[line] : buffer_line_end(buffer, line);
    case TO_TEXT_EDGE:
        return direction < 0 ? 0 : buffer->text.count;
    default:
        script->goal = goal;
        int row = script_row_at(script, buffer->cursor) + direction * (stride == BY_PAGE ? page : 1);
        return script_offset_at(script, clamp32(row, 0, script->rows.count - 1), goal);
    }
}

static void move_by_key(ScriptEditor *script, int page)
{
    Ui *ui = &script->editor->shell.ui;
    TextBuffer *buffer = &script->buffer;
    bool selecting = ui->event.modifiers & KEY_SHIFT;
    for (int i = 0; i < COUNT_OF(motions); i++) {
        if (!ui_key(ui, motions[i].key | (selecting ? KEY_SHIFT : 0)))
            continue;
        int offset = destination(script, motions[i].stride, motions[i].direction, page);
        if (!selecting && motions[i].stride == BY_CHARACTER && buffer->cursor != buffer->anchor)
            offset = motions[i].direction < 0 ? buffer_selection_start(buffer) : buffer_selection_end(buffer);
        buffer_move(buffer, offset, selecting);
        script->followed = -1;
    }
}

/* Deletes the selection, or if there is none, as far as an offset. */
static void erase_to(ScriptEditor *script, int offset)
{
    if (script->buffer.cursor == script->buffer.anchor)
        buffer_move(&script->buffer, offset, true);
    script_insert(script, "");
}

static void erase_back(ScriptEditor *script)
{
    erase_to(script, buffer_step(&script->buffer, script->buffer.cursor, -1));
}

static void erase_ahead(ScriptEditor *script)
{
    erase_to(script, buffer_step(&script->buffer, script->buffer.cursor, 1));
}

static void erase_word(ScriptEditor *script)
{
    erase_to(script, buffer_word_step(&script->buffer, script->buffer.cursor, -1));
}

static void break_line(ScriptEditor *script)
{
    const TextBuffer *buffer = &script->buffer;
    int start = buffer_selection_start(buffer);
    int before = start - buffer->lines.items[buffer_line_at(buffer, start)];
    Text text = { 0 };
    text_print(&text, "\n%*s", min32(buffer_indent(buffer, start), before), "");
    script_insert(script, text.items);
    ARRAY_FREE(&text);
}

static void select_all(ScriptEditor *script)
{
    buffer_move(&script->buffer, 0, false);
    buffer_move(&script->buffer, script->buffer.text.count, true);
}

static void copy(ScriptEditor *script)
{
    const Host *host = script->editor->shell.host;
    int start = buffer_selection_start(&script->buffer);
    Text text = { 0 };
    text_append(&text, script->buffer.text.items + start,
                (size_t)(buffer_selection_end(&script->buffer) - start));
    if (text.count)
        host->set_clipboard(host->context, text.items);
    ARRAY_FREE(&text);
}

static void cut(ScriptEditor *script)
{
    copy(script);
    script_insert(script, "");
}

static void paste(ScriptEditor *script)
{
    char *text = script->editor->shell.host->get_clipboard(script->editor->shell.host->context);
    if (text)
        script_insert(script, text);
    free(text);
}

static void undo(ScriptEditor *script)
{
    buffer_undo(&script->buffer);
}

static void redo(ScriptEditor *script)
{
    buffer_redo(&script->buffer);
}

static const struct {
    int32_t key;
    void (*run)(ScriptEditor *script);
} actions[] = {
    { KEY_BACKSPACE, erase_back },
    { KEY_SHIFT | KEY_BACKSPACE, erase_back },
    { KEY_CTRL | KEY_BACKSPACE, erase_word },
    { KEY_DELETE, erase_ahead },
    { KEY_ENTER, break_line },
    { KEY_CTRL | 'A', select_all },
    { KEY_CTRL | 'C', copy },
    { KEY_CTRL | 'X', cut },
    { KEY_CTRL | 'V', paste },
    { KEY_CTRL | KEY_INSERT, copy },
    { KEY_SHIFT | KEY_DELETE, cut },
    { KEY_SHIFT | KEY_INSERT, paste },
    { KEY_CTRL | 'Z', undo },
    { KEY_CTRL | 'Y', redo },
    { KEY_CTRL | KEY_SHIFT | 'Z', redo },
};

static void press_keys(ScriptEditor *script, int page)
{
    Ui *ui = &script->editor->shell.ui;
    move_by_key(script, page);
    for (int i = 0; i < COUNT_OF(actions); i++)
        if (ui_key(ui, actions[i].key))
            actions[i].run(script);
    if (ui_event(ui)->type == EVENT_TEXT) {
        ui_take_event(ui);
        if (!buffer_type(&script->buffer, ui->event.text))
            refuse_length(script);
    }
}

static int offset_at_pointer(const ScriptEditor *script, Rect area)
{
    const Ui *ui = &script->editor->shell.ui;
    int row = clamp32(script->top + floor_div(ui->y - area.top, LINE_HEIGHT), 0, script->rows.count - 1);
    return script_offset_at(script, row, (int)floor_div(ui->x - area.left + 2, CHAR_WIDTH));
}

static void point(ScriptEditor *script, Rect area, MouseState mouse)
{
    const Ui *ui = &script->editor->shell.ui;
    TextBuffer *buffer = &script->buffer;
    if (!mouse.pressed && ui_event(ui)->type != EVENT_POINTER_MOVE)
        return;
    int offset = offset_at_pointer(script, area);
    buffer_move(buffer, offset, !mouse.pressed || (ui->event.modifiers & KEY_SHIFT));
    script->goal = -1;
    if (mouse.clicks > 1) {
        buffer_move(buffer, buffer_word_step(buffer, buffer_step(buffer, offset, 1), -1), false);
        buffer_move(buffer, buffer_word_step(buffer, buffer->cursor, 1), true);
    }
}

static void scroll(ScriptEditor *script, Rect area)
{
    const TextBuffer *buffer = &script->buffer;
    int rows = area.height / LINE_HEIGHT;
    if (script->followed != buffer->cursor) {
        int row = script_row_at(script, buffer->cursor);
        script->top = clamp32(script->top, row - rows + 1, row);
        script->followed = buffer->cursor;
    }
    script->top = clamp32(script->top, 0, max32(0, script->rows.count - rows));
}

bool text_widget(ScriptEditor *script, Rect rect)
{
    Ui *ui = &script->editor->shell.ui;
    Rect area = script_text_area(script, rect);
    MouseState mouse = ui_widget(ui, rect, "Text", NULL);
    bool focused = ui_focus(ui, mouse.pressed || script->takes_keys, NULL);
    script->takes_keys = false;
    script_wrap(script, area);
    script->top -= WHEEL_ROWS * ui_wheel(ui, rect);
    if (mouse.held == BUTTON_LEFT)
        point(script, area, mouse);
    if (focused)
        press_keys(script, area.height / LINE_HEIGHT);
    if (script->analysed_changes != script->buffer.changes) {
        script_analyse(script);
        script->goal = script->followed = -1;
    }
    script_wrap(script, script_text_area(script, rect));
    scroll(script, area);
    if (ui_event(ui)->key == KEY_F1 && (focused || mouse.over))
        ui->topic =
            script_topic(script, mouse.over && !(focused && ui->keyed) ? offset_at_pointer(script, area)
                                                                       : script->buffer.cursor);
    if (ui_painting(ui))
        script_paint_text(script, rect, focused);
    return focused;
}
