#include "parts.h"

#include <stdio.h>

static void paint_sample(const Ui *ui, Rect rect, const UiShades *shades, uint8_t value)
{
    if (shades->entries) {
        canvas_fill(&ui->canvas, rect, rgb_pixel(shades->colors->palette[value]));
    } else if (value != 0) {
        canvas_shade(&ui->canvas, rect, shades->colors, value);
    } else {
        /* The manual's mark for the shade that is not drawn: I, for invisible. */
        Rect mark = { rect.left + (rect.width - 6) / 2, rect.top + (rect.height - 7) / 2, 6, 8 };
        Canvas within = canvas_within(&ui->canvas, rect);
        canvas_fill(&within, rect, COLOR_WHITE);
        canvas_glyph(&within, &ui->fonts[FONT_SMALL], mark.left, mark.top, 'I', COLOR_RED);
    }
}

void ui_swatch(Ui *ui, Rect rect, UiShades shades, uint8_t value)
{
    canvas_sunken(&ui->canvas, rect, COLOR_DARK);
    paint_sample(ui, rect_inset(rect, 1), &shades, value);
}

/* A short list of shades takes two rows. */
static int columns_for(int columns, int count)
{
    return min32(columns, count / 2);
}

Rect ui_shade_cell(Rect rect, int columns, int count, uint8_t shade)
{
    Rect inside = rect_inset(rect, 1);
    columns = columns_for(columns, count);
    int rows = count / columns;
    Rect cell = rect_column(inside, shade % columns, columns, 0);
    cell.top += inside.height * (shade / columns) / rows;
    cell.height = inside.top + inside.height * (shade / columns + 1) / rows - cell.top;
    return cell;
}

/* The inverse of ui_shade_cell. */
static uint8_t shade_under_pointer(const Ui *ui, Rect rect, int columns, int count)
{
    Rect inside = rect_inset(rect, 1);
    int rows = count / columns;
    int column = clamp32(((int64_t)(ui->x - inside.left + 1) * columns - 1) / inside.width, 0, columns - 1);
    int row = clamp32(((int64_t)(ui->y - inside.top + 1) * rows - 1) / inside.height, 0, rows - 1);
    return (uint8_t)(row * columns + column);
}

static void paint_grid(const Ui *ui, Rect rect, const UiShades *shades, uint8_t value)
{
    int count = shades->colors->count;
    canvas_sunken(&ui->canvas, rect, COLOR_DARK);
    for (int shade = 0; shade < count; shade++)
        paint_sample(ui, ui_shade_cell(rect, shades->columns, count, (uint8_t)shade), shades, (uint8_t)shade);
    if (value >= count)
        return;
    Rect chosen = ui_shade_cell(rect, shades->columns, count, value);
    canvas_outline(&ui->canvas, rect_inset(chosen, -1), COLOR_INK);
    canvas_outline(&ui->canvas, chosen, COLOR_WHITE);
}

bool ui_shades(Ui *ui, Rect rect, UiShades shades, uint8_t *value)
{
    uint8_t before = *value;
    int count = shades.colors->count, columns = columns_for(shades.columns, count);
    uint8_t under = shade_under_pointer(ui, rect, columns, count);
    char hint[HINT_SIZE];
    snprintf(hint, sizeof hint, "%s %d%s. %s", shades.entries ? "Color" : "Shade", under,
             under || shades.entries ? "" : " is solid but invisible", string_or_empty(shades.hint));
    MouseState mouse = ui_widget(ui, rect, shades.label, hint);
    bool focused = ui_focus(ui, mouse.pressed, shades.hint);
    if (mouse.held)
        *value = under;
    if (focused) {
        int across = ui_key(ui, KEY_RIGHT) - ui_key(ui, KEY_LEFT);
        int down = ui_key(ui, KEY_DOWN) - ui_key(ui, KEY_UP);
        if (across || down)
            *value = (uint8_t)floor_mod(*value + across + down * columns, count);
    }
    if (ui_painting(ui))
        paint_grid(ui, rect, &shades, *value);
    if (focused)
        paint_focus(ui, rect_inset(rect, -1));
    return mouse.pressed || *value != before;
}
