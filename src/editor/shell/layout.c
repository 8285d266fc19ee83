#include "layout.h"

#include "vrstudio/ui/widgets.h"

enum { INFO_HEIGHT = 20 };

Rect pane_dock(int32_t height)
{
    return (Rect){ 0, DISPLAY_HEIGHT - HINT_LINE_HEIGHT - height, DISPLAY_WIDTH, height };
}

Rect info_bar_rect(int32_t height_below)
{
    return (Rect){ SCREEN_EDGE, pane_dock(height_below).top - INFO_HEIGHT - 1,
                   DISPLAY_WIDTH - 2 * SCREEN_EDGE, INFO_HEIGHT };
}

void info_bar_paint(Ui *ui, Rect rect, const char *text)
{
    canvas_sunken(&ui->canvas, rect, COLOR_DARK);
    rect = (Rect){ rect.left + CHAR_WIDTH, rect.top, rect.width - CHAR_WIDTH - 4, rect.height };
    while (*text && *text != '\t' && rect.width >= CHAR_WIDTH) {
        uint32_t code = utf8_next(&text);
        bool numeric = (code >= '0' && code <= '9') || code == ',' || code == '-';
        canvas_glyph(&ui->canvas, &ui->fonts[FONT_LARGE], cut_left(&rect, CHAR_WIDTH, 0).left, rect.top + 2,
                     code, numeric ? COLOR_YELLOW : COLOR_CYAN);
    }
    cut_left(&rect, CHAR_WIDTH, 0);
    if (*text == '\t' && rect.width >= 4 * CHAR_WIDTH)
        ui_text(ui, rect, text + 1, COLOR_WHITE, ALIGN_LEFT);
}

void info_bar_point(const char *label, Vec3 point, Text *out)
{
    text_print(out, "  %s: %04d,%04d,%04d", label, point.x, point.y, point.z);
}
