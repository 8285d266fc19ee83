#include "board.h"

#include "vrstudio/ui/pictures.h"

#include <string.h>

enum { MOST_ZOOM = 64, LEAST_GRID = 6 };

/* A side that fits is centred, and one that does not leaves no gap. */
static int32_t kept_in_view(int32_t start, int32_t length, int32_t room)
{
    return length <= room ? (room - length) / 2 : clamp32(start, room - length, 0);
}

static Rect whole_in(Rect board, const Bitmap *bitmap)
{
    int32_t zoom = min32(board.width / bitmap->width, board.height / bitmap->height), parts = 1;
    while (bitmap->width > board.width * parts || bitmap->height > board.height * parts)
        parts *= 2;
    zoom = clamp32(zoom, 1, MOST_ZOOM);
    return (Rect){ 0, 0, max32(bitmap->width * zoom / parts, 1), max32(bitmap->height * zoom / parts, 1) };
}

/* What is under the pointer stays there. */
static void zoom_and_pan(Ui *ui, Rect board, Drawing *drawing, MouseState mouse)
{
    const Bitmap *bitmap = &drawing->bitmap;
    Rect whole = whole_in(board, bitmap), *placed = &drawing->placed;
    int32_t notches = ui_wheel(ui, board), x = ui->x - board.left, y = ui->y - board.top;
    if (!placed->width || (notches < 0 && placed->width < 2 * whole.width))
        *placed = whole;
    else if (notches < 0)
        *placed =
            (Rect){ (placed->left + x) / 2, (placed->top + y) / 2, placed->width / 2, placed->height / 2 };
    else if (notches > 0 && placed->width * 2 <= bitmap->width * MOST_ZOOM)
        *placed = (Rect){ placed->left * 2 - x, placed->top * 2 - y, placed->width * 2, placed->height * 2 };
    if (mouse.pressed == BUTTON_MIDDLE)
        drawing->start = (Spot){ x - placed->left, y - placed->top };
    if (mouse.held == BUTTON_MIDDLE)
        *placed = (Rect){ x - drawing->start.x, y - drawing->start.y, placed->width, placed->height };
    placed->left = kept_in_view(placed->left, placed->width, board.width);
    placed->top = kept_in_view(placed->top, placed->height, board.height);
}

static void swap_color(Bitmap *bitmap, uint8_t old, uint8_t entry)
{
    ARRAY_EACH (uint8_t, pixel, &bitmap->pixels)
        *pixel = *pixel == old ? entry : *pixel;
}

static void press(Drawing *drawing, Sheet sheet, Spot spot)
{
    drawing_remember(drawing);
    drawing->start = drawing->last = spot;
    if (drawing->tool == TOOL_FILL)
        sheet_fill(sheet, spot, drawing->entry);
    else if (drawing->tool == TOOL_SWAP && rect_contains(sheet.size, spot.x, spot.y))
        swap_color(&drawing->bitmap, sheet.pixels[spot.y * sheet.size.width + spot.x], drawing->entry);
}

/* A line or a box is drawn afresh, on the cel as it was at the press. */
static void drag(Drawing *drawing, Sheet sheet, Spot spot)
{
    if (drawing->tool == TOOL_PEN) {
        sheet_line(sheet, drawing->last, spot, drawing->entry);
    } else if (drawing->tool == TOOL_LINE || drawing->tool == TOOL_BOX) {
        const Bitmap *before = &drawing->past.items[drawing->past.count - 1];
        memcpy(sheet.pixels, bitmap_pixels(before, drawing->view, drawing->frame),
               (size_t)sheet.size.width * (size_t)sheet.size.height);
        (drawing->tool == TOOL_LINE ? sheet_line : sheet_box)(sheet, drawing->start, spot, drawing->entry);
    }
    drawing->last = spot;
    drawing->changed = true;
}

static void paint_board(const Ui *ui, Rect board, Rect placed, const Drawing *drawing, Spot spot)
{
    const Bitmap *bitmap = &drawing->bitmap;
    Canvas canvas = canvas_within(&ui->canvas, board);
    canvas_clear_check(&canvas, placed);
    canvas_cel(&canvas, placed, bitmap, drawing_sheet(drawing).pixels, &drawing->colors);
    int32_t zoom = placed.width / bitmap->width;
    canvas = canvas_within(&canvas, placed);
    if (zoom >= LEAST_GRID)
        canvas_outline(&canvas, (Rect){ placed.left + spot.x * zoom, placed.top + spot.y * zoom, zoom, zoom },
                       COLOR_WHITE);
}

void board_run(Ui *ui, Rect rect, Drawing *drawing)
{
    canvas_sunken(&ui->canvas, rect, COLOR_DARK);
    rect = rect_inset(rect, 1);
    MouseState mouse = ui_widget(
        ui, rect, "Board", "Left draws and right takes a color. The wheel zooms and the middle button pans");
    zoom_and_pan(ui, rect, drawing, mouse);
    Rect placed = drawing->placed;
    placed.left += rect.left;
    placed.top += rect.top;
    Sheet sheet = drawing_sheet(drawing);
    Spot spot = { (int32_t)floor_div((int64_t)(ui->x - placed.left) * sheet.size.width, placed.width),
                  (int32_t)floor_div((int64_t)(ui->y - placed.top) * sheet.size.height, placed.height) };
    if (mouse.pressed == BUTTON_LEFT)
        press(drawing, sheet, spot);
    bool moved = spot.x != drawing->last.x || spot.y != drawing->last.y;
    if (mouse.held == BUTTON_LEFT && (mouse.pressed || moved))
        drag(drawing, sheet, spot);
    if (mouse.held == BUTTON_RIGHT && rect_contains(sheet.size, spot.x, spot.y))
        drawing->entry = sheet.pixels[spot.y * sheet.size.width + spot.x];
    if (ui_painting(ui))
        paint_board(ui, rect, placed, drawing, spot);
}
