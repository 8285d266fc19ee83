#include "screen_layout.h"

#include "../workbench.h"
#include "vrstudio/ui/pictures.h"
#include "vrstudio/world/edition.h"

#include <string.h>

enum { EDGE_LEFT = 1, EDGE_RIGHT = 2, EDGE_TOP = 4, EDGE_BOTTOM = 8, EDGES_ALL = 15, EDGES_NEW = 16 };
enum { REACH = 3, CELL = 8, MOST_DIGITS = 8 }; /* REACH is how near an edge is to be grabbed */

static Rect placed(Rect at, Rect rect)
{
    return (Rect){ at.left + rect.left, at.top + rect.top, rect.width, rect.height };
}

static void paint_view(const Ui *ui, const Canvas *canvas, Rect view, const Area *area, const Colors *colors)
{
    Rect ground = view;
    Rect sky = cut_top(&ground, view.height / 2, 0);
    canvas_shade(canvas, sky, colors, area->sky);
    canvas_shade(canvas, ground, colors, area->ground);
    canvas_label(canvas, &ui->fonts[FONT_INSTRUMENT], ground, "VIEW WINDOW", COLOR_WHITE, ALIGN_CENTRE);
}

static void paint_lens(const Ui *ui, const Canvas *canvas, Rect at, const Instrument *lens,
                       const Colors *colors)
{
    Rect rect = lens_rect(lens);
    for (int32_t y = 0; y < rect.height; y++)
        for (int32_t x = 0; x < rect.width; x++)
            if (lens_has_pixel(lens, 0, rect.left + x, rect.top + y))
                canvas_plot(canvas, at.left + x, at.top + y,
                            lens_has_pixel(lens, 1, rect.left + x, rect.top + y)
                                ? COLOR_NAVY
                                : rgb_pixel(colors->palette[lens->ink]));
    canvas_label(canvas, &ui->fonts[FONT_INSTRUMENT], at, "LENS", COLOR_WHITE, ALIGN_CENTRE);
}

/* As it would look in a game, with a made-up value. */
static void paint_instrument(const Ui *ui, const Canvas *canvas, Rect rect, const Instrument *instrument,
                             const Bitmaps *pictures, const Colors *colors)
{
    uint32_t ink = rgb_pixel(colors->palette[instrument->ink]);
    uint32_t paper = rgb_pixel(colors->palette[instrument->paper]);
    const Font *font = &ui->fonts[FONT_INSTRUMENT];
    Canvas within = canvas_within(canvas, rect);
    if (instrument->type == INSTRUMENT_TEXT) {
        canvas_fill(&within, rect, paper);
        canvas_text(&within, font, rect.left, rect.top, "TEXT", ink);
    } else if (instrument->type == INSTRUMENT_NUMBER) {
        bool sign = instrument->ends[0] < 0;
        int cells = min32(rect.width / CELL, MOST_DIGITS + sign);
        canvas_fill(canvas, (Rect){ rect.left, rect.top, cells * CELL, CELL + 1 }, paper);
        for (int i = 0; i < cells; i++)
            canvas_glyph(canvas, font, rect.left + i * CELL, rect.top, i == 0 && sign ? '+' : '0', ink);
    } else if (instrument->type == INSTRUMENT_LENS) {
        paint_lens(ui, &within, rect, instrument, colors);
    } else if (instrument->type == INSTRUMENT_INVENTORY) {
        int32_t side = min32(rect.width, rect.height);
        canvas_fill(&within, rect, paper);
        for (int i = 0; i < 2; i++)
            canvas_outline(&within,
                           (Rect){ rect.left + i * side * (rect.width > side),
                                   rect.top + i * side * (rect.height > side), side, side },
                           ink);
    } else if (instrument->type == INSTRUMENT_PICTURE) {
        const Bitmap *bitmap = bitmap_find(pictures, instrument->picture);
        if (bitmap)
            canvas_cel(&within, rect, bitmap, bitmap_cel(bitmap, bitmap_frames(bitmap) * 2 / 3, 0).pixels,
                       colors);
    } else if (instrument->type != INSTRUMENT_NONE) {
        bool rising = instrument->ends[0] < instrument->ends[1];
        canvas_fill(&within, rect, rising ? paper : ink);
        int32_t *length = instrument->type == INSTRUMENT_HORIZONTAL_BAR ? &rect.width : &rect.height;
        *length = *length * 2 / 3;
        canvas_fill(&within, rect, rising ? ink : paper);
    }
}

void layout_paint(Ui *ui, Rect at, const World *world, const Colors *colors)
{
    if (!ui_painting(ui))
        return;
    Canvas canvas = canvas_within(&ui->canvas, at);
    canvas_sunken(&ui->canvas, rect_inset(at, -1), rgb_pixel(colors->palette[0]));
    for (int i = 0; i < world->border.count; i++)
        canvas_plot(&canvas, at.left + i % SCREEN_WIDTH, at.top + i / SCREEN_WIDTH,
                    rgb_pixel(colors->palette[world->border.items[i]]));
    canvas_outline(&canvas, rect_inset(placed(at, world_edition(world)->screen), -1), COLOR_SHADOW);
    paint_view(ui, &canvas, placed(at, world->view), world_start_area(world), colors);
    ARRAY_EACH (const Instrument, instrument, &world->instruments)
        paint_instrument(ui, &canvas, placed(at, instrument->rect), instrument, &world->pictures, colors);
    ARRAY_EACH (const Control, control, &world->controls)
        if (control->rect.width > 0)
            canvas_outline(&canvas, placed(at, control->rect), COLOR_CYAN);
}

/* Returns 1 for the near edge of a stretch and 2 for the far one. A short one keeps a middle to be
 * moved by. */
static int edge_at(int32_t at, int32_t start, int32_t length)
{
    int32_t inwards = min32(REACH, length / 4);
    return at < start + inwards ? 1 : at >= start + length - inwards ? 2 : 0;
}

/* A rectangle that fills the screen cannot move, so a drag inside it draws a new one. */
static int edges_at(Rect rect, int32_t x, int32_t y)
{
    if (rect.width == 0 || !rect_contains(rect_inset(rect, -REACH), x, y))
        return EDGES_NEW;
    int edges = edge_at(x, rect.left, rect.width) * EDGE_LEFT | edge_at(y, rect.top, rect.height) * EDGE_TOP;
    return edges ? edges : memcmp(&rect, &WHOLE_SCREEN, sizeof rect) == 0 ? EDGES_NEW : EDGES_ALL;
}

/* Moves the near edge (1), the far edge (2) or both of a stretch, keeping it within 0..limit and
 * not empty. */
static void shift(int32_t *start, int32_t *length, int edges, int32_t by, int32_t limit)
{
    *length = clamp32(*length, 1, limit);
    *start = clamp32(*start, 0, limit - *length);
    int32_t end = *start + *length;
    if (edges == 3) {
        *start = clamp32(*start + by, 0, limit - *length);
    } else if (edges == 2) {
        *length = clamp32(*length + by, 1, limit - *start);
    } else if (edges == 1) {
        *start = clamp32(*start + by, 0, end - 1);
        *length = end - *start;
    }
}

static Rect shifted(Rect rect, int edges, int32_t dx, int32_t dy)
{
    shift(&rect.left, &rect.width, edges & 3, dx, SCREEN_WIDTH);
    shift(&rect.top, &rect.height, edges / EDGE_TOP, dy, SCREEN_HEIGHT);
    return rect;
}

static Rect dragged(const LayoutDrag *drag, int32_t x, int32_t y)
{
    if (drag->edges != EDGES_NEW)
        return x == drag->x && y == drag->y ? drag->before
                                            : shifted(drag->before, drag->edges, x - drag->x, y - drag->y);
    Rect drawn = { min32(x, drag->x), min32(y, drag->y), abs(x - drag->x) + 1, abs(y - drag->y) + 1 };
    drawn = rect_intersect(drawn, WHOLE_SCREEN);
    return drawn.width > REACH && drawn.height > REACH ? drawn : drag->before;
}

static void press_arrows(Ui *ui, Rect *rect, int32_t step)
{
    for (int sizing = 0; sizing < 2; sizing++) {
        Modifiers with = sizing ? KEY_SHIFT : 0;
        int32_t dx = ui_key(ui, with | KEY_RIGHT) - ui_key(ui, with | KEY_LEFT);
        int32_t dy = ui_key(ui, with | KEY_DOWN) - ui_key(ui, with | KEY_UP);
        if (dx || dy)
            *rect = shifted(*rect, sizing ? EDGE_RIGHT | EDGE_BOTTOM : EDGES_ALL, dx * step, dy * step);
    }
}

static void paint_handles(const Canvas *canvas, Rect rect)
{
    Rect around = rect_inset(rect, -1);
    canvas_outline(canvas, rect_inset(around, -1), COLOR_INK);
    canvas_outline(canvas, around, COLOR_YELLOW);
    for (int corner = 0; corner < 4; corner++) {
        Rect handle = { around.left + corner % 2 * (around.width - 1) - 2,
                        around.top + corner / 2 * (around.height - 1) - 2, 5, 5 };
        canvas_fill(canvas, handle, COLOR_YELLOW);
        canvas_outline(canvas, handle, COLOR_INK);
    }
}

bool layout_drag(Ui *ui, Rect at, LayoutDrag *drag, Rect *rect)
{
    Rect before = *rect;
    Rect reach = rect_inset(at, -REACH);
    int32_t x = ui->x - at.left;
    int32_t y = ui->y - at.top;
    MouseState mouse =
        ui_widget(ui, reach, "Screen", "Drag the rectangle or its edges, or drag elsewhere to draw it anew");
    if (mouse.pressed)
        *drag = (LayoutDrag){ *rect, x, y, edges_at(*rect, x, y), drag->step };
    if (mouse.held || mouse.released)
        *rect = dragged(drag, x, y);
    if (ui_focus(ui, mouse.pressed, "Arrows move the rectangle, and with Shift change its size")) {
        canvas_outline(&ui->canvas, reach, COLOR_NAVY);
        press_arrows(ui, rect, max32(1, drag->step));
    }
    Canvas canvas = canvas_within(&ui->canvas, reach);
    if (rect->width > 0)
        paint_handles(&canvas, placed(at, *rect));
    return memcmp(&before, rect, sizeof before) != 0;
}

void draft_drag(Editor *editor, Draft *draft, Rect at, LayoutDrag *drag, Rect *rect)
{
    drag->step = world_edition(&editor->document.world)->cell;
    if (!layout_drag(&editor->shell.ui, at, drag, rect))
        return;
    draft->changed = true;
    draft_conform(&editor->document, draft);
}

bool layout_check(Rect rect, Error *err)
{
    if (rect.left + rect.width > SCREEN_WIDTH || rect.top + rect.height > SCREEN_HEIGHT)
        return error_set(err, "The rectangle reaches to %d,%d, beyond the %dx%d screen.",
                         rect.left + rect.width, rect.top + rect.height, SCREEN_WIDTH, SCREEN_HEIGHT);
    return true;
}
