#include "text_paint.h"

#include "../workbench.h"
#include "vrstudio/world/scripts.h"

#include <stdio.h>

enum { NOTE_PADDING = 1, THUMB_WIDTH = 3, MOST_MARKED_PROBLEMS = 500 };

/* Goes along one row a character at a time, and steps over the notes. */
typedef struct {
    const ScriptEditor *script;
    int offset, end;
    int cell;
    int note; /* the first that is not yet passed */
} Walk;

/* A note at the very start belongs to the row before. */
static Walk walk_row(const ScriptEditor *script, int row)
{
    const TextBuffer *buffer = &script->buffer;
    int start = script->rows.items[row];
    Walk walk = { script, start, .end = buffer_line_end(buffer, buffer_line_at(buffer, start)) };
    if (row + 1 < script->rows.count)
        walk.end = min32(walk.end, script->rows.items[row + 1]);
    while (walk.note < script->notes.count && script->notes.items[walk.note].offset <= walk.offset)
        walk.note++;
    return walk;
}

/* Whether the walk's row is the last of its line. */
static bool ends_line(const Walk *walk)
{
    const Text *text = &walk->script->buffer.text;
    return walk->end == text->count || text->items[walk->end] == '\n';
}

/* If a note stands before the next character, passes it and returns it. */
static const Note *pass_note(Walk *walk)
{
    if (walk->note == walk->script->notes.count ||
        walk->script->notes.items[walk->note].offset != walk->offset)
        return NULL;
    const Note *note = &walk->script->notes.items[walk->note++];
    walk->cell += utf8_length(note->name) + NOTE_PADDING;
    return note;
}

static uint32_t pass_character(Walk *walk)
{
    const char *text = walk->script->buffer.text.items;
    const char *at = text + walk->offset;
    uint32_t code = utf8_next(&at);
    walk->offset = (int)(at - text);
    walk->cell++;
    return code;
}

/* Takes the walk to where its row must end: after the last space that follows a word, if there is one. */
static void pass_row(Walk *walk, int columns)
{
    Walk fitting = *walk, after_space = *walk;
    int start = walk->offset;
    bool worded = false;
    while (walk->offset < walk->end) {
        bool space = pass_character(walk) == ' ';
        pass_note(walk);
        if (walk->cell > columns && fitting.offset > start) {
            *walk = after_space.offset > start ? after_space : fitting;
            return;
        }
        fitting = *walk;
        after_space = space && worded ? *walk : after_space;
        worded |= !space;
    }
}

void script_wrap(ScriptEditor *script, Rect area)
{
    int columns = max32(1, area.width / CHAR_WIDTH - 1); /* the last is for the cursor */
    const int64_t sources[] = { columns, script->buffer.changes, script->analysed_changes,
                                script->analysed_version };
    if (script->wrapped == bytes_hash(sources, sizeof sources))
        return;
    script->wrapped = bytes_hash(sources, sizeof sources);
    script->rows.count = 0;
    Walk walk = { .script = script };
    for (int line = 0; line < script->buffer.lines.count; line++) {
        walk.offset = script->buffer.lines.items[line];
        walk.end = buffer_line_end(&script->buffer, line);
        do {
            ARRAY_PUSH(&script->rows, walk.offset);
            walk.cell = 0;
            pass_row(&walk, columns);
        } while (walk.offset < walk.end);
    }
}

int script_row_at(const ScriptEditor *script, int offset)
{
    int row = script->rows.count - 1;
    while (script->rows.items[row] > offset)
        row--;
    return row;
}

int script_row_of_line(const ScriptEditor *script, int line)
{
    const Numbers *lines = &script->buffer.lines;
    return script->rows.count ? script_row_at(script, lines->items[clamp32(line, 1, lines->count) - 1])
                              : line - 1;
}

int script_cell_of(const ScriptEditor *script, int offset)
{
    Walk walk = walk_row(script, script_row_at(script, offset));
    while (walk.offset < offset) {
        pass_character(&walk);
        pass_note(&walk);
    }
    return walk.cell;
}

/* The end of a row that goes on is the start of the next, and so not in this one. */
int script_offset_at(const ScriptEditor *script, int row, int cell)
{
    Walk walk = walk_row(script, row);
    int last = ends_line(&walk) ? walk.end : buffer_step(&script->buffer, walk.end, -1);
    while (walk.offset < last && walk.cell < cell) {
        pass_character(&walk);
        pass_note(&walk);
    }
    return walk.offset;
}

Rect script_text_area(const ScriptEditor *script, Rect rect)
{
    int digits = max32(2, snprintf(NULL, 0, "%d", script->buffer.lines.count));
    cut_left(&rect, digits * CHAR_WIDTH + 2 * GAP + 2, GAP);
    cut_right(&rect, THUMB_WIDTH, 0);
    cut_top(&rect, 2, 0);
    return rect;
}

static uint32_t token_color(FclToken token)
{
    static const uint32_t colors[] = {
        [TOKEN_END] = COLOR_WHITE,       [TOKEN_WORD] = COLOR_PALE_BLUE,
        [TOKEN_NUMBER] = COLOR_CYAN,     [TOKEN_VARIABLE] = 0xFF80F880,
        [TOKEN_STRING] = COLOR_PINK,     [TOKEN_OPEN_STRING] = COLOR_PINK,
        [TOKEN_OPEN] = COLOR_WHITE,      [TOKEN_CLOSE] = COLOR_WHITE,
        [TOKEN_COMMA] = COLOR_WHITE,     [TOKEN_COMMENT] = COLOR_MIST,
        [TOKEN_STRAY] = COLOR_PALE_BLUE, [TOKEN_QUOTED_NAME] = COLOR_PALE_BLUE,
        [TOKEN_OPERATOR] = COLOR_WHITE,
    };
    if (token.kind == TOKEN_WORD && token.command)
        return token.command->class == CLASS_STRUCTURE ? COLOR_WHITE : COLOR_YELLOW;
    return colors[token.kind];
}

typedef struct {
    const ScriptEditor *script;
    Canvas canvas;
    const Font *font;
    Rect area;
    bool focused;
} Page;

static Rect cells_at(const Page *page, int row, int cell, int count)
{
    return (Rect){ page->area.left + cell * CHAR_WIDTH,
                   page->area.top + (row - page->script->top) * LINE_HEIGHT, count * CHAR_WIDTH,
                   LINE_HEIGHT };
}

/* The cursor is the manual's inverse square. */
static void paint_character(const Page *page, Rect cell, int offset, uint32_t code, uint32_t color)
{
    const TextBuffer *buffer = &page->script->buffer;
    bool at_cursor = offset == buffer->cursor;
    if (offset >= buffer_selection_start(buffer) && offset < buffer_selection_end(buffer))
        canvas_fill(&page->canvas, cell, COLOR_DEEP_BLUE);
    if (at_cursor && page->focused)
        canvas_fill(&page->canvas, cell, COLOR_WHITE);
    else if (at_cursor)
        canvas_outline(&page->canvas, cell, COLOR_MIST);
    canvas_glyph(&page->canvas, page->font, cell.left, cell.top, code,
                 at_cursor && page->focused ? COLOR_NAVY : color);
}

static void paint_note(const Page *page, int row, int end_cell, const Note *note)
{
    int cells = utf8_length(note->name) + NOTE_PADDING;
    Rect rect = cells_at(page, row, end_cell - cells, cells);
    canvas_fill(&page->canvas, rect_inset(rect, 1), COLOR_DARK);
    canvas_label(&page->canvas, page->font, rect, note->name, COLOR_MIST, ALIGN_CENTRE);
}

static void paint_text_row(const Page *page, int row, int line)
{
    const ScriptEditor *script = page->script;
    Walk walk = walk_row(script, row);
    int start = script->buffer.lines.items[line];
    FclLexer lexer =
        fcl_lexer(world_language(&script->editor->document.world), script->buffer.text.items + start);
    FclToken token = fcl_next_token(&lexer);
    while (walk.offset < walk.end) {
        int offset = walk.offset;
        while (token.kind != TOKEN_END && offset >= start + token.span.offset + token.span.length)
            token = fcl_next_token(&lexer);
        Rect cell = cells_at(page, row, walk.cell, 1);
        paint_character(page, cell, offset, pass_character(&walk), token_color(token));
        const Note *note = pass_note(&walk);
        if (note)
            paint_note(page, row, walk.cell, note);
    }
    if (ends_line(&walk))
        paint_character(page, cells_at(page, row, walk.cell, 1), walk.offset, ' ', COLOR_WHITE);
}

/* Underlines the line's problems as far as they are in the row, and returns the colour for its number. */
static uint32_t paint_problems(const Page *page, int row, int line)
{
    const ScriptEditor *script = page->script;
    Walk walk = walk_row(script, row);
    uint32_t worst = COLOR_SHADOW;
    for (int i = min32(script->problems.count, MOST_MARKED_PROBLEMS) - 1; i >= 0; i--) {
        const Problem *problem = &script->problems.items[i];
        if (problem->span.line != line + 1)
            continue;
        worst = problem->severity == PROBLEM_ERROR ? COLOR_ERROR_MARK : COLOR_WARNING;
        int start = max32(problem->span.offset, walk.offset);
        int end = min32(problem->span.offset + problem->span.length, walk.end);
        if (start >= end)
            continue;
        int first = script_cell_of(script, start);
        int last = script_cell_of(script, buffer_step(&script->buffer, end, -1));
        Rect rect = cells_at(page, row, first, last - first + 1);
        canvas_fill(&page->canvas, cut_bottom(&rect, 2, 0), worst);
    }
    return worst;
}

/* During TEST a line that has just run is marked beside its number, and the next to run is lit. */
static void paint_running(const Page *page, Rect gutter, int32_t top, int line)
{
    const Canvas *canvas = &page->script->editor->shell.ui.canvas;
    Rect row = { page->area.left - GAP, top, page->area.width + GAP, LINE_HEIGHT };
    if (page->script->running_line == line + 1)
        canvas_fill(canvas, row, COLOR_RUNNING);
    if (numbers_find(&page->script->lines_run, line + 1) >= 0)
        canvas_fill(canvas, (Rect){ gutter.left, row.top, GAP, LINE_HEIGHT }, COLOR_LIME);
}

static void paint_thumb(const ScriptEditor *script, Rect rect, int rows)
{
    int all = script->rows.count;
    Rect thumb = cut_right(&rect, THUMB_WIDTH, 0);
    thumb.height = max32(LINE_HEIGHT / 2, rect.height * rows / all);
    if (all > rows) {
        thumb.top += (int32_t)((int64_t)(rect.height - thumb.height) * script->top / (all - rows));
        canvas_fill(&script->editor->shell.ui.canvas, thumb, COLOR_MIST);
    }
}

void script_paint_text(const ScriptEditor *script, Rect rect, bool focused)
{
    Ui *ui = &script->editor->shell.ui;
    Rect area = script_text_area(script, rect);
    Page page = { script, canvas_within(&ui->canvas, area), &ui->fonts[FONT_LARGE], area, focused };
    Rect gutter = { rect.left, rect.top, area.left - rect.left - GAP, rect.height };
    canvas_fill(&ui->canvas, gutter, COLOR_DARK);
    int rows = area.height / LINE_HEIGHT;
    for (int row = script->top; row < min32(script->top + rows, script->rows.count); row++) {
        int line = buffer_line_at(&script->buffer, script->rows.items[row]);
        Rect label = { gutter.left, cells_at(&page, row, 0, 0).top, gutter.width - GAP, LINE_HEIGHT };
        char number[16] = "";
        if (script->rows.items[row] == script->buffer.lines.items[line])
            snprintf(number, sizeof number, "%d", line + 1);
        paint_running(&page, gutter, label.top, line);
        paint_text_row(&page, row, line);
        ui_text(ui, label, number, paint_problems(&page, row, line), ALIGN_RIGHT);
    }
    paint_thumb(script, rect, rows);
}
