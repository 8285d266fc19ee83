/* One line of text being typed, and the two widgets made of it. */
#include "parts.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { PADDING = 3, PIXELS_TO_A_STEP = 6 };

typedef struct {
    char *text;
    size_t size;
    const char *allowed; /* the only bytes that may be typed, or NULL */
    Typing *typing;
} Line;

static int length_of(const Line *line)
{
    return (int)strlen(line->text);
}

static int selection_start(const Line *line)
{
    return min32(line->typing->cursor, line->typing->anchor);
}

static int selection_end(const Line *line)
{
    return max32(line->typing->cursor, line->typing->anchor);
}

static void select_all(const Line *line)
{
    line->typing->anchor = 0;
    line->typing->cursor = length_of(line);
}

/* Returns the start of the character before (-1) or after (1) an offset, stopping at the ends. */
static int step_character(const Line *line, int offset, int way)
{
    int length = length_of(line);
    do
        offset = clamp32(offset + way, 0, length);
    while (offset > 0 && offset < length && utf8_continues(line->text[offset]));
    return offset;
}

static int step_word(const Line *line, int offset, int way)
{
    do
        offset = step_character(line, offset, way);
    while (offset > 0 && line->text[offset] && (line->text[offset - 1] != ' ' || line->text[offset] == ' '));
    return offset;
}

static int column_of(const Line *line, int offset)
{
    return utf8_length(line->text) - utf8_length(line->text + offset);
}

static int offset_of(const Line *line, int column)
{
    const char *at = line->text;
    while (column-- > 0)
        utf8_next(&at);
    return (int)(at - line->text);
}

/* Puts in as much of the first line of `typed` as there is room for, leaving out what may not be typed. */
static void replace_selection(const Line *line, const char *typed)
{
    int at = selection_start(line);
    const char *rest = line->text + selection_end(line);
    memmove(line->text + at, rest, strlen(rest) + 1);
    typed += strspn(typed, "\r\n");
    Text character = { 0 };
    for (uint32_t code = utf8_next(&typed); code && code != '\n'; code = utf8_next(&typed)) {
        character.count = 0;
        text_append_code(&character, code == '\t' ? ' ' : code);
        if ((code < ' ' && code != '\t') || (line->allowed && !strchr(line->allowed, *character.items)))
            continue;
        if (length_of(line) + character.count >= (int)line->size)
            break;
        memmove(line->text + at + character.count, line->text + at, strlen(line->text + at) + 1);
        memcpy(line->text + at, character.items, (size_t)character.count);
        at += character.count;
    }
    ARRAY_FREE(&character);
    line->typing->cursor = line->typing->anchor = at;
}

static void copy_selection(const Ui *ui, const Line *line)
{
    Text selected = { 0 };
    text_append(&selected, line->text + selection_start(line),
                (size_t)(selection_end(line) - selection_start(line)));
    if (selected.count > 0)
        ui->host->set_clipboard(ui->host->context, selected.items);
    ARRAY_FREE(&selected);
}

static void paste(const Ui *ui, const Line *line)
{
    char *text = ui->host->get_clipboard(ui->host->context);
    if (text)
        replace_selection(line, text);
    free(text);
}

/* Returns where a key takes the cursor, or -1 if it is not that sort of key. */
static int destination(const Line *line, const Event *event)
{
    int way = (event->key == KEY_RIGHT) - (event->key == KEY_LEFT);
    int cursor = line->typing->cursor;
    if (event->key == KEY_HOME || event->key == KEY_END)
        return event->key == KEY_HOME ? 0 : length_of(line);
    if (!way)
        return -1;
    if (event->modifiers & KEY_CTRL)
        return step_word(line, cursor, way);
    if (cursor != line->typing->anchor && !(event->modifiers & KEY_SHIFT))
        return way < 0 ? selection_start(line) : selection_end(line);
    return step_character(line, cursor, way);
}

/* Returns whether the key is one of the line's. */
static bool press_key(const Ui *ui, const Line *line, const Event *event)
{
    Typing *typing = line->typing;
    int target = destination(line, event);
    if (target >= 0) {
        typing->cursor = target;
        typing->anchor = event->modifiers & KEY_SHIFT ? typing->anchor : target;
    } else if (event->key == KEY_BACKSPACE || event->key == KEY_DELETE) {
        if (typing->cursor == typing->anchor)
            typing->cursor = step_character(line, typing->cursor, event->key == KEY_DELETE ? 1 : -1);
        replace_selection(line, "");
    } else if (event_is_key(event, KEY_CTRL | 'A')) {
        select_all(line);
    } else if (event_is_key(event, KEY_CTRL | 'C') || event_is_key(event, KEY_CTRL | 'X')) {
        copy_selection(ui, line);
        if (event->key == 'X')
            replace_selection(line, "");
    } else if (event_is_key(event, KEY_CTRL | 'V') || event_is_key(event, KEY_SHIFT | KEY_INSERT)) {
        paste(ui, line);
    } else {
        return false;
    }
    return true;
}

static void point_at(const Ui *ui, const Line *line, Rect rect, MouseState mouse)
{
    Typing *typing = line->typing;
    if (mouse.clicks > 1) {
        select_all(line);
    } else if (mouse.pressed || (mouse.held && ui_event(ui)->type == EVENT_POINTER_MOVE)) {
        int column = (int)round_div(ui->x - rect.left - PADDING, CHAR_WIDTH);
        typing->cursor = offset_of(line, typing->scroll + column);
        if (mouse.pressed && !(ui->event.modifiers & KEY_SHIFT))
            typing->anchor = typing->cursor;
    }
}

/* The text may have been changed from outside since the last pass. */
static void keep_cursor_in_text(const Line *line)
{
    int *ends[] = { &line->typing->cursor, &line->typing->anchor };
    for (int i = 0; i < COUNT_OF(ends); i++) {
        *ends[i] = min32(*ends[i], length_of(line));
        while (*ends[i] > 0 && utf8_continues(line->text[*ends[i]]))
            --*ends[i];
    }
}

/* Lets the event edit a line that has the keyboard. Returns whether the text changed. */
static bool edit_line(Ui *ui, const Line *line)
{
    const Event *event = ui_event(ui);
    uint64_t before = bytes_hash(line->text, strlen(line->text));
    if (event->type == EVENT_TEXT && (!line->allowed || strpbrk(event->text, line->allowed)))
        replace_selection(line, event->text);
    if (event->type == EVENT_TEXT || (event->type == EVENT_KEY_DOWN && press_key(ui, line, event)))
        ui_take_event(ui);
    return before != bytes_hash(line->text, strlen(line->text));
}

static Rect inside_of(Rect rect)
{
    return (Rect){ rect.left + PADDING, rect.top + (rect.height - LINE_HEIGHT) / 2, rect.width - 2 * PADDING,
                   LINE_HEIGHT };
}

static void paint_at_rest(Ui *ui, Rect rect, const char *text)
{
    canvas_sunken(&ui->canvas, rect, COLOR_WHITE);
    ui_text(ui, inside_of(rect), text, COLOR_INK, ALIGN_LEFT);
}

static void paint_being_typed(const Ui *ui, Rect rect, const Line *line)
{
    Typing *typing = line->typing;
    Rect inside = inside_of(rect);
    int room = max32(1, inside.width / CHAR_WIDTH);
    int cursor = column_of(line, typing->cursor);
    typing->scroll =
        clamp32(min32(typing->scroll, utf8_length(line->text) - room), max32(0, cursor - room), cursor);

    int32_t left = inside.left - typing->scroll * CHAR_WIDTH;
    int first = column_of(line, selection_start(line));
    int count = column_of(line, selection_end(line)) - first;
    Rect selection = { left + first * CHAR_WIDTH, inside.top, count * CHAR_WIDTH, LINE_HEIGHT };
    Canvas plain = canvas_within(&ui->canvas, inside);
    Canvas selected = canvas_within(&plain, selection);
    canvas_fill(&ui->canvas, rect, COLOR_WHITE);
    canvas_text(&plain, &ui->fonts[FONT_LARGE], left, inside.top, line->text, COLOR_INK);
    canvas_fill(&selected, selection, COLOR_NAVY);
    canvas_text(&selected, &ui->fonts[FONT_LARGE], left, inside.top, line->text, COLOR_WHITE);
    if (count == 0)
        canvas_fill(&ui->canvas, (Rect){ selection.left - 1, inside.top, 2, LINE_HEIGHT }, COLOR_NAVY);
    paint_focus(ui, rect);
}

/* A field that has just got the keyboard has all its text selected, so that typing replaces it. */
static bool run_line(Ui *ui, Rect rect, const Line *line, MouseState mouse)
{
    if (!line->typing->started)
        select_all(line);
    else
        point_at(ui, line, rect, mouse);
    line->typing->started = true;
    keep_cursor_in_text(line);
    bool changed = edit_line(ui, line);
    paint_being_typed(ui, rect, line);
    return changed;
}

bool ui_text_field(Ui *ui, Rect rect, const char *label, const char *hint, char *text, size_t size)
{
    MouseState mouse = ui_widget(ui, rect, label, hint);
    if (!ui_focus(ui, mouse.pressed, hint)) {
        paint_at_rest(ui, rect, text);
        return false;
    }
    Line line = { text, size, NULL, ui_typing(ui) };
    if (mouse.pressed && !line.typing->started)
        ui->held = (Rect){ 0 }; /* a shaky first click must not undo the selection */
    return run_line(ui, rect, &line, mouse);
}

static int64_t within(const UiNumber *number, int64_t value)
{
    return value < number->min ? number->min : value > number->max ? number->max : value;
}

/* Returns whether the text was changed. */
static bool type_number(Ui *ui, Rect rect, const UiNumber *number, MouseState mouse, int64_t *value)
{
    Typing *typing = ui_typing(ui);
    if (!typing->started || typing->value != *value) {
        *typing = (Typing){ .value = *value };
        snprintf(typing->text, sizeof typing->text, "%" PRId64, *value);
    }
    /* The minus is taken even where it is out of range, so that -5 becomes the least value and not 5. */
    Line line = { typing->text, sizeof typing->text, "-0123456789", typing };
    if (mouse.pressed)
        select_all(&line);
    bool typed = ui_event(ui)->type == EVENT_TEXT && strpbrk(ui->event.text, line.allowed);
    typed |= run_line(ui, rect, &line, (MouseState){ 0 });
    if (typed)
        typing->value = *value = within(number, strtoll(typing->text, NULL, 10));
    return typed;
}

static void drag_number(Ui *ui, const UiNumber *number, MouseState mouse, int64_t *value)
{
    if (mouse.pressed)
        ui->pressed_value = *value;
    else if (mouse.held == BUTTON_LEFT && ui_event(ui)->type == EVENT_POINTER_MOVE)
        *value = ui->pressed_value +
                 (int64_t)((ui->x - ui->pressed_x) / PIXELS_TO_A_STEP) * max32(1, number->step);
}

bool ui_number(Ui *ui, Rect rect, UiNumber number, int64_t *value)
{
    char hint[HINT_SIZE];
    const char *about = number.hint ? number.hint : number.label;
    if (number.min <= INT16_MIN) /* which is only what the number is stored in */
        string_fit(hint, sizeof hint, about);
    else
        snprintf(hint, sizeof hint, "%s (%" PRId64 " to %" PRId64 ")", about, number.min, number.max);
    int64_t before = *value;
    MouseState mouse = ui_widget(ui, rect, number.label, hint);
    bool focused = ui_focus(ui, mouse.pressed, hint);
    int32_t step = ui_wheel(ui, rect);
    if (focused)
        step += ui_key(ui, KEY_UP) - ui_key(ui, KEY_DOWN);
    drag_number(ui, &number, mouse, value);
    *value = within(&number, *value + (int64_t)step * max32(1, number.step));

    if (focused)
        return (type_number(ui, rect, &number, mouse, value) && number.mixed) || *value != before;
    char digits[MOST_TYPED];
    snprintf(digits, sizeof digits, "%" PRId64, *value);
    paint_at_rest(ui, rect, number.mixed ? "..." : digits);
    return *value != before;
}
