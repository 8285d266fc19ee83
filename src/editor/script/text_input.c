#include "draft_script.h"

#include "vrstudio/editor/dialogs.h"

enum { WHEEL_LINES = 3 };

typedef enum { BY_CHARACTER, BY_WORD, BY_LINE, BY_PAGE, TO_LINE_EDGE, TO_TEXT_EDGE } Stride;

/* Shift makes any of these select. Home and End alone are the manual's, and go to the ends of the text. */
static const struct {
    int32_t key;
    Stride stride;
    int direction;
} motions[] = {
    { KEY_SHIFT | KEY_HOME, TO_LINE_EDGE, -1 },
    { KEY_SHIFT | KEY_END, TO_LINE_EDGE, 1 },
    { KEY_ALT | KEY_LEFT, TO_LINE_EDGE, -1 },
    { KEY_ALT | KEY_RIGHT, TO_LINE_EDGE, 1 },
    { KEY_HOME, TO_TEXT_EDGE, -1 },
    { KEY_END, TO_TEXT_EDGE, 1 },
    { KEY_CTRL | KEY_HOME, TO_TEXT_EDGE, -1 },
    { KEY_CTRL | KEY_END, TO_TEXT_EDGE, 1 },
    { KEY_LEFT, BY_CHARACTER, -1 },
    { KEY_RIGHT, BY_CHARACTER, 1 },
    { KEY_CTRL | KEY_LEFT, BY_WORD, -1 },
    { KEY_CTRL | KEY_RIGHT, BY_WORD, 1 },
    { KEY_UP, BY_LINE, -1 },
    { KEY_DOWN, BY_LINE, 1 },
    { KEY_PAGE_UP, BY_PAGE, -1 },
    { KEY_PAGE_DOWN, BY_PAGE, 1 },
};

static void refuse_length(const DraftScript *draft)
{
    alert(draft->editor, "A script can be at most %d bytes long.", MOST_SCRIPT_BYTES);
}

void draft_insert(DraftScript *draft, const char *text)
{
    if (!buffer_insert(&draft->buffer, text))
        refuse_length(draft);
    draft->takes_keys = true;
}

static int destination(DraftScript *draft, Stride stride, int direction, int page)
{
    const Buffer *buffer = &draft->buffer;
    int line = buffer_line_at(buffer, buffer->cursor);
    int goal = draft->goal >= 0 ? draft->goal : draft_cell_of(draft, buffer->cursor);
    draft->goal = -1;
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
        draft->goal = goal;
        line += direction * (stride == BY_PAGE ? page : 1);
        return draft_offset_at(draft, clamp32(line, 0, buffer->lines.count - 1), goal);
    }
}

static void move_by_key(DraftScript *draft, int page)
{
    Ui *ui = &draft->editor->ui;
    Buffer *buffer = &draft->buffer;
    bool selecting = ui->event.modifiers & KEY_SHIFT;
    for (int i = 0; i < COUNT_OF(motions); i++) {
        if (!ui_key(ui, motions[i].key | (selecting ? KEY_SHIFT : 0)))
            continue;
        int offset = destination(draft, motions[i].stride, motions[i].direction, page);
        if (!selecting && motions[i].stride == BY_CHARACTER && buffer->cursor != buffer->anchor)
            offset = motions[i].direction < 0 ? buffer_selection_start(buffer) : buffer_selection_end(buffer);
        buffer_move(buffer, offset, selecting);
        draft->followed = -1;
    }
}

/* Deletes the selection, or if there is none, as far as an offset. */
static void erase_to(DraftScript *draft, int offset)
{
    if (draft->buffer.cursor == draft->buffer.anchor)
        buffer_move(&draft->buffer, offset, true);
    draft_insert(draft, "");
}

static void erase_back(DraftScript *draft)
{
    erase_to(draft, buffer_step(&draft->buffer, draft->buffer.cursor, -1));
}

static void erase_ahead(DraftScript *draft)
{
    erase_to(draft, buffer_step(&draft->buffer, draft->buffer.cursor, 1));
}

static void erase_word(DraftScript *draft)
{
    erase_to(draft, buffer_word_step(&draft->buffer, draft->buffer.cursor, -1));
}

static void break_line(DraftScript *draft)
{
    const Buffer *buffer = &draft->buffer;
    int start = buffer_selection_start(buffer);
    int before = start - buffer->lines.items[buffer_line_at(buffer, start)];
    Text text = { 0 };
    text_print(&text, "\n%*s", min32(buffer_indent(buffer, start), before), "");
    draft_insert(draft, text.items);
    ARRAY_FREE(&text);
}

static void select_all(DraftScript *draft)
{
    buffer_move(&draft->buffer, 0, false);
    buffer_move(&draft->buffer, draft->buffer.text.count, true);
}

static void copy(DraftScript *draft)
{
    const Host *host = draft->editor->host;
    int start = buffer_selection_start(&draft->buffer);
    Text text = { 0 };
    text_append(&text, draft->buffer.text.items + start,
                (size_t)(buffer_selection_end(&draft->buffer) - start));
    if (text.count)
        host->set_clipboard(host->context, text.items);
    ARRAY_FREE(&text);
}

static void cut(DraftScript *draft)
{
    copy(draft);
    draft_insert(draft, "");
}

static void paste(DraftScript *draft)
{
    char *text = draft->editor->host->get_clipboard(draft->editor->host->context);
    if (text)
        draft_insert(draft, text);
    free(text);
}

static void undo(DraftScript *draft)
{
    buffer_undo(&draft->buffer);
}

static void redo(DraftScript *draft)
{
    buffer_redo(&draft->buffer);
}

static const struct {
    int32_t key;
    void (*run)(DraftScript *draft);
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

static void press_keys(DraftScript *draft, int page)
{
    Ui *ui = &draft->editor->ui;
    move_by_key(draft, page);
    for (int i = 0; i < COUNT_OF(actions); i++)
        if (ui_key(ui, actions[i].key))
            actions[i].run(draft);
    if (ui_event(ui)->type == EVENT_TEXT) {
        ui_take_event(ui);
        if (!buffer_type(&draft->buffer, ui->event.text))
            refuse_length(draft);
    }
}

static void point(DraftScript *draft, Rect area, Touch touch)
{
    const Ui *ui = &draft->editor->ui;
    Buffer *buffer = &draft->buffer;
    if (!touch.pressed && ui_event(ui)->type != EVENT_POINTER_MOVE)
        return;
    int line = clamp32(draft->top + floor_div(ui->y - area.top, LINE_HEIGHT), 0, buffer->lines.count - 1);
    int offset =
        draft_offset_at(draft, line, draft->left + (int)floor_div(ui->x - area.left + 2, CHAR_WIDTH));
    buffer_move(buffer, offset, !touch.pressed || (ui->event.modifiers & KEY_SHIFT));
    draft->goal = -1;
    if (touch.clicks > 1) {
        buffer_move(buffer, buffer_word_step(buffer, buffer_step(buffer, offset, 1), -1), false);
        buffer_move(buffer, buffer_word_step(buffer, buffer->cursor, 1), true);
    }
}

static void scroll(DraftScript *draft, Rect area)
{
    const Buffer *buffer = &draft->buffer;
    int rows = area.height / LINE_HEIGHT;
    int cells = area.width / CHAR_WIDTH;
    if (draft->followed != buffer->cursor) {
        int line = buffer_line_at(buffer, buffer->cursor);
        int cell = draft_cell_of(draft, buffer->cursor);
        draft->top = clamp32(draft->top, line - rows + 1, line);
        draft->left = cell < cells ? 0 : clamp32(draft->left, cell - cells + 1, cell);
        draft->followed = buffer->cursor;
    }
    draft->top = clamp32(draft->top, 0, max32(0, buffer->lines.count - rows));
}

bool draft_text_widget(DraftScript *draft, Rect rect)
{
    Ui *ui = &draft->editor->ui;
    Rect area = draft_text_area(draft, rect);
    Touch touch = ui_widget(ui, rect, "Text", NULL);
    bool focused = ui_focus(ui, touch.pressed || draft->takes_keys, NULL);
    draft->takes_keys = false;
    draft->top -= WHEEL_LINES * ui_wheel(ui, rect);
    if (touch.held == BUTTON_LEFT)
        point(draft, area, touch);
    if (focused)
        press_keys(draft, area.height / LINE_HEIGHT);
    if (draft->studied_changes != draft->buffer.changes) {
        draft_study(draft);
        draft->goal = draft->followed = -1;
    }
    scroll(draft, area);
    if (ui_painting(ui))
        draft_paint_text(draft, rect, focused);
    return focused;
}
