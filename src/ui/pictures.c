#include "vrstudio/ui/pictures.h"

#include "parts.h"

#include <stdio.h>

enum { CHECK = 4 };

void canvas_clear_check(const Canvas *canvas, Rect rect)
{
    Rect shown = rect_intersect(rect, canvas->clip);
    for (int32_t y = shown.top; y < shown.top + shown.height; y++)
        for (int32_t x = shown.left; x < shown.left + shown.width; x++)
            canvas_plot(canvas, x, y, (x ^ y) & CHECK ? COLOR_FACE : COLOR_HOVER);
}

void canvas_cel(const Canvas *canvas, Rect rect, const Bitmap *bitmap, const uint8_t *pixels,
                const Colors *colors)
{
    Rect shown = rect_intersect(rect, canvas->clip);
    for (int32_t y = shown.top; y < shown.top + shown.height; y++) {
        const uint8_t *row = &pixels[(y - rect.top) * bitmap->height / rect.height * bitmap->width];
        for (int32_t x = shown.left; x < shown.left + shown.width; x++) {
            uint8_t entry = row[(x - rect.left) * bitmap->width / rect.width];
            if (entry != CLEAR_ENTRY)
                canvas_plot(canvas, x, y, rgb_pixel(colors->palette[entry]));
        }
    }
}

/* One that is enlarged has whole pixels. */
void canvas_cel_sample(const Canvas *canvas, Rect rect, const Bitmap *bitmap, const uint8_t *pixels,
                       const Colors *colors)
{
    int32_t times = min32(rect.width / bitmap->width, rect.height / bitmap->height);
    int32_t width =
        times ? times * bitmap->width : clamp32(rect.height * bitmap->width / bitmap->height, 1, rect.width);
    int32_t height = clamp32(round_div(width * bitmap->height, bitmap->width), 1, rect.height);
    rect =
        (Rect){ rect.left + (rect.width - width) / 2, rect.top + (rect.height - height) / 2, width, height };
    canvas_clear_check(canvas, rect);
    canvas_cel(canvas, rect, bitmap, pixels, colors);
}

static MouseState run_cell(Ui *ui, Rect cell, const UiPictures *grid, int index, bool chosen)
{
    const Bitmap *bitmap = &grid->pictures->items[index];
    char label[LABEL_SIZE], hint[HINT_SIZE];
    snprintf(label, sizeof label, "%s %d", grid->label, bitmap->id);
    snprintf(hint, sizeof hint, "Picture %d %.40s. %s", bitmap->id, bitmap->name, grid->hint);
    MouseState mouse = ui_widget(ui, cell, label, hint);
    if (chosen)
        canvas_fill(&ui->canvas, cell, COLOR_YELLOW);
    canvas_fill(&ui->canvas, rect_inset(cell, 2), COLOR_DARK);
    canvas_cel_sample(&ui->canvas, rect_inset(cell, 2), bitmap,
                      bitmap_cel(bitmap, bitmap_frames(bitmap) - 1, 0).pixels, grid->colors);
    return mouse;
}

static void scroll(Ui *ui, Rect rect, int rows, int page, int columns, ListState *state)
{
    state->top -= ui_wheel(ui, rect);
    if (state->shown != state->cursor + 1)
        state->top = clamp32(state->top, state->cursor / columns - page + 1, state->cursor / columns);
    state->shown = state->cursor + 1;
    if (rows > page)
        ui_scroll_bar(ui, cut_right(&rect, SCROLL_BAR_WIDTH, 0), rows, page, &state->top);
    state->top = clamp32(state->top, 0, max32(rows - page, 0));
}

static void write_picture(const void *pictures, int index, Text *out)
{
    const Bitmap *bitmap = &((const Bitmaps *)pictures)->items[index];
    text_print(out, "%d %s", bitmap->id, bitmap->name);
}

static void press_keys(Ui *ui, const UiPictures *grid, int columns, ListState *state)
{
    UiList list = { .count = grid->pictures->count, .row = write_picture, .context = grid->pictures };
    state->cursor +=
        ui_key(ui, KEY_RIGHT) - ui_key(ui, KEY_LEFT) + columns * (ui_key(ui, KEY_DOWN) - ui_key(ui, KEY_UP));
    if (grid->finds)
        list_find_typed(ui, &list, state);
}

ListAction ui_pictures(Ui *ui, Rect rect, UiPictures grid, ListState *state)
{
    canvas_sunken(&ui->canvas, rect, COLOR_DARK);
    rect = rect_inset(rect, 1);
    int count = grid.pictures->count, columns = (rect.width - SCROLL_BAR_WIDTH) / grid.cell;
    int page = rect.height / grid.cell, before = state->cursor;
    bool typed = grid.finds && ui_event(ui)->type == EVENT_TEXT && *ui->event.text != ' ';
    if (ui_focus(ui, typed, grid.hint)) /* a button that was clicked may have the keyboard */
        press_keys(ui, &grid, columns, state);
    state->cursor = clamp32(state->cursor, 0, max32(count - 1, 0));
    scroll(ui, rect, (count + columns - 1) / columns, page, columns, state);
    if (!count)
        canvas_paragraph(&ui->canvas, &ui->fonts[FONT_LARGE], rect_inset(rect, MARGIN), grid.empty,
                         COLOR_WHITE);

    ListAction action = state->cursor != before ? LIST_MOVED : LIST_IDLE;
    for (int i = state->top * columns; i < min32(count, (state->top + page) * columns); i++) {
        Rect cell = { rect.left + i % columns * grid.cell, rect.top + (i / columns - state->top) * grid.cell,
                      grid.cell, grid.cell };
        MouseState mouse = run_cell(ui, cell, &grid, i, i == state->cursor);
        if (mouse.pressed) {
            state->cursor = i;
            action = mouse.clicks > 1 ? LIST_CHOSEN : LIST_MOVED;
        }
    }
    return action;
}
