/* The list asks for the text of only the rows in view, so its length costs nothing. */
#include "parts.h"

#include <string.h>

enum { TITLE_HEIGHT = 14, LEAST_THUMB = 12, WHEEL_ROWS = 3, FIND_PAUSE_MS = 1000 };

typedef enum { UNLIKE, STARTS_WORD, STARTS_ROW, IS_FIRST_WORD } Likeness;

static int rows_in_view(Rect rect)
{
    return max32(1, (rect.height - 2) / LINE_HEIGHT);
}

Rect ui_list_row(Rect rect, const ListState *state, int index)
{
    return (Rect){ rect.left + 1, rect.top + 1 + (index - state->top) * LINE_HEIGHT, rect.width - 2,
                   LINE_HEIGHT };
}

/* Returns what follows `start` in the text, or NULL if it does not start so. Leading zeros need not
 * be typed. */
static const char *after_start(const char *text, const char *start)
{
    if (*start != '0')
        text += strspn(text, "0");
    while (*start)
        if (upper_case(utf8_next(&text)) != upper_case(utf8_next(&start)))
            return NULL;
    return text;
}

/* The first word counts most: it is a record's number, and "2" must not find "001 Hall, 2 objects". */
static Likeness likeness(const char *text, const char *typed)
{
    const char *rest = after_start(text, typed);
    if (rest)
        return strchr(" \t", *rest) ? IS_FIRST_WORD : STARTS_ROW;
    for (; *text; text += strspn(text, " \t")) {
        if (after_start(text, typed))
            return STARTS_WORD;
        text += strcspn(text, " \t");
    }
    return UNLIKE;
}

static bool has_word(const char *text, const char *word, const char *end)
{
    for (; *text; utf8_next(&text)) {
        const char *a = text, *b = word;
        bool same = true;
        while (same && b < end)
            same = upper_case(utf8_next(&a)) == upper_case(utf8_next(&b));
        if (same)
            return true;
    }
    return false;
}

bool text_has_words(const char *text, const char *words)
{
    for (words += strspn(words, " "); *words; words += strspn(words, " ")) {
        const char *end = words + strcspn(words, " ");
        if (!has_word(text, words, end))
            return false;
        words = end;
    }
    return true;
}

static bool is_finding(Ui *ui)
{
    return *ui_typing(ui)->text && ui->now - ui_typing(ui)->time < FIND_PAUSE_MS;
}

void list_find_typed(Ui *ui, const UiList *list, ListState *state)
{
    if (ui_event(ui)->type != EVENT_TEXT)
        return;
    Typing *typing = ui_typing(ui);
    size_t length = is_finding(ui) ? strlen(typing->text) : 0;
    string_fit(typing->text + length, sizeof typing->text - length, ui->event.text);
    typing->time = ui->now;

    /* A first letter moves on, so that it can be typed again for the next row like it. */
    int from = state->cursor + (length == 0);
    Text row = { 0 };
    Likeness best = UNLIKE;
    for (int i = 0; i < list->count && best != IS_FIRST_WORD; i++) {
        row.count = 0;
        text_append(&row, "", 0);
        list->row(list->context, (from + i) % list->count, &row);
        Likeness like = likeness(row.items, typing->text);
        if (like > best) {
            best = like;
            state->cursor = (from + i) % list->count;
        }
    }
    ARRAY_FREE(&row);
    ui_take_event(ui);
}

/* Without the focus it leaves Home, End and typing to the field above it. */
static ListAction press_keys(Ui *ui, const UiList *list, ListState *state, int page, bool focused)
{
    const struct {
        Key key;
        int rows;
    } moves[] = { { KEY_UP, -1 },
                  { KEY_DOWN, 1 },
                  { KEY_PAGE_UP, -page },
                  { KEY_PAGE_DOWN, page },
                  { KEY_HOME, -list->count },
                  { KEY_END, list->count } };
    int before = state->cursor;
    for (int i = 0; i < COUNT_OF(moves) - (focused ? 0 : 2); i++)
        if (ui_key(ui, moves[i].key)) {
            state->cursor = clamp32(state->cursor + moves[i].rows, 0, list->count - 1);
            if (focused)
                *ui_typing(ui) = (Typing){ 0 };
        }
    if (focused)
        list_find_typed(ui, list, state);
    if (!list->marks)
        return ui_key_once(ui, KEY_ENTER) ? LIST_CHOSEN : state->cursor != before ? LIST_MOVED : LIST_IDLE;

    if (ui_key(ui, KEY_CTRL | 'A'))
        memset(list->marks, memchr(list->marks, false, (size_t)list->count) != NULL, (size_t)list->count);
    else if (!is_finding(ui) && ui_key(ui, KEY_SPACE))
        list->marks[state->cursor] = !list->marks[state->cursor];
    else if (state->cursor == before)
        return LIST_IDLE;
    return LIST_MOVED;
}

static ListAction click_row(const Ui *ui, const UiList *list, ListState *state, int row, int32_t clicks)
{
    if (row >= list->count)
        return LIST_IDLE;
    int before = state->cursor;
    state->cursor = row;
    if (!list->marks)
        return clicks > 1 && row == before ? LIST_CHOSEN : LIST_MOVED;
    int from = ui->event.modifiers & KEY_SHIFT ? before : row;
    memset(list->marks + min32(from, row), !list->marks[row], (size_t)abs(row - from) + 1);
    return LIST_MOVED;
}

bool ui_scroll_bar(Ui *ui, Rect bar, int count, int page, int *top)
{
    Button before = ui->holding;
    *top -= arrow_button(ui, cut_top(&bar, SCROLL_BAR_WIDTH, 0), 0, -1);
    *top += arrow_button(ui, cut_bottom(&bar, SCROLL_BAR_WIDTH, 0), 0, 1);
    int32_t length = min32(bar.height, max32(LEAST_THUMB, bar.height * page / count));
    int32_t travel = max32(1, bar.height - length);
    if (ui_mouse(ui, bar).held)
        *top = (int)round_div((int64_t)(ui->y - bar.top - length / 2) * (count - page), travel);
    *top = clamp32(*top, 0, count - page);

    int32_t offset = (int32_t)((int64_t)travel * *top / (count - page));
    canvas_fill(&ui->canvas, bar, COLOR_SHADOW);
    canvas_raised(&ui->canvas, (Rect){ bar.left, bar.top + offset, bar.width, length }, COLOR_FACE);
    return ui->holding != before;
}

static void paint_row(Ui *ui, Rect rect, const UiList *list, int index, bool chosen)
{
    Text text = { 0 };
    text_append(&text, "", 0);
    list->row(list->context, index, &text);
    if (chosen)
        canvas_fill(&ui->canvas, rect, COLOR_NAVY);
    cut_left(&rect, GAP, 0);
    cut_right(&rect, GAP, 0);
    if (list->marks)
        paint_tick_box(ui, cut_left(&rect, TICK_BOX_WIDTH, 0), list->marks[index]);
    char *tab = strchr(text.items, '\t');
    if (tab) {
        *tab = '\0';
        Rect right = cut_right(&rect, min32(rect.width / 2, utf8_length(tab + 1) * CHAR_WIDTH), GAP);
        ui_text(ui, right, tab + 1, chosen ? COLOR_CYAN : COLOR_SHADOW, ALIGN_RIGHT);
    }
    uint32_t ink = chosen ? COLOR_WHITE : COLOR_INK;
    ui_text(ui, rect, text.items, list->greyed && list->greyed(list->context, index) ? COLOR_MIST : ink,
            ALIGN_LEFT);
    ARRAY_FREE(&text);
}

static void paint_rows(Ui *ui, Rect rect, const UiList *list, const ListState *state)
{
    canvas_sunken(&ui->canvas, rect, COLOR_WHITE);
    for (int i = state->top; i < min32(list->count, state->top + rows_in_view(rect)); i++)
        paint_row(ui, ui_list_row(rect, state, i), list, i, i == state->cursor);
    if (list->count == 0 && list->empty)
        canvas_paragraph(&ui->canvas, &ui->fonts[FONT_LARGE], rect_inset(rect, GAP), list->empty,
                         COLOR_SHADOW);
}

static void paint_title(const Ui *ui, Rect rect, const char *title)
{
    canvas_fill(&ui->canvas, rect, COLOR_DARK);
    cut_left(&rect, GAP + 1, 0);
    canvas_label(&ui->canvas, &ui->fonts[FONT_SMALL], rect, title, COLOR_CYAN, ALIGN_LEFT);
}

static void settle(ListState *state, int count, int page)
{
    state->cursor = clamp32(state->cursor, 0, max32(0, count - 1));
    if (state->shown != state->cursor + 1)
        state->top = clamp32(state->top, state->cursor - page + 1, state->cursor);
    state->shown = state->cursor + 1;
    state->top = clamp32(state->top, 0, max32(0, count - page));
}

ListAction ui_list(Ui *ui, Rect rect, UiList list, ListState *state)
{
    Rect whole = rect;
    if (list.title)
        paint_title(ui, cut_top(&rect, TITLE_HEIGHT, 0), list.title);
    int page = rows_in_view(rect);
    Rect rows = rect;
    state->top -= WHEEL_ROWS * ui_wheel(ui, rect);
    settle(state, list.count, page);
    bool scrolled = list.count > page &&
                    ui_scroll_bar(ui, cut_right(&rows, SCROLL_BAR_WIDTH, 0), list.count, page, &state->top);

    MouseState mouse = ui_widget(ui, rect, list.label, list.hint);
    bool focused = !list.under_field && ui_focus(ui, mouse.pressed || scrolled, list.hint);
    ListAction action = LIST_IDLE;
    if (mouse.pressed) {
        int row = state->top + clamp32((ui->y - rect.top - 1) / LINE_HEIGHT, 0, page - 1);
        action = click_row(ui, &list, state, row, mouse.clicks);
    } else if ((focused || list.under_field) && list.count > 0) {
        action = press_keys(ui, &list, state, page, focused);
    }
    settle(state, list.count, page);
    if (ui_painting(ui))
        paint_rows(ui, rows, &list, state);
    if (focused)
        paint_focus(ui, whole);
    return action;
}
