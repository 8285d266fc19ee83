#include "parts.h"

enum { TITLE_HEIGHT = 20, EDGE = 2, SHADOW = 5, LEAST_BUTTON_WIDTH = 80 };

enum { HIGHEST = 24, MIDDLE = 184 }; /* below the menu line, and over the view rather than the icons */
enum { LOWEST = 8 }; /* from the foot of the screen, so that the hint line covers no more than the margin */

Rect ui_dialog(Ui *ui, const char *title, int32_t width, int32_t height)
{
    ui_use_keyboard(ui);
    width += 2 * (EDGE + MARGIN);
    height += 2 * (EDGE + MARGIN) + TITLE_HEIGHT;
    int32_t middle = MIDDLE * ui->screen.height / DISPLAY_HEIGHT;
    Rect frame = { (ui->screen.width - width) / 2, max32(HIGHEST, middle - height / 2), width, height };
    ui->frame = frame;
    canvas_fill(&ui->canvas, (Rect){ frame.left + SHADOW, frame.top + SHADOW, width, height }, COLOR_DARK);
    canvas_raised(&ui->canvas, frame, COLOR_FACE);

    Rect inside = rect_inset(frame, EDGE);
    Rect bar = cut_top(&inside, TITLE_HEIGHT, 0);
    canvas_fill(&ui->canvas, bar, COLOR_NAVY);
    fixed_text(ui, FONT_LARGE, bar, title, COLOR_WHITE, ALIGN_CENTRE);
    return rect_inset(inside, MARGIN);
}

int32_t ui_dialog_room(const Ui *ui)
{
    return ui->screen.height - HIGHEST - 2 * (EDGE + MARGIN) - TITLE_HEIGHT - LOWEST;
}

int32_t ui_button_width(const char *label)
{
    return max32(LEAST_BUTTON_WIDTH, utf8_length(label) * CHAR_WIDTH + 2 * MARGIN);
}

Answer ui_answer(Ui *ui, Rect row, const char *okay, const char *cancel)
{
    Rect right = cancel ? cut_right(&row, ui_button_width(cancel), MARGIN) : row;
    if (okay && ui_button(ui, cut_right(&row, ui_button_width(okay), 0),
                          (UiButton){ .label = okay, .hint = "Enter does the same" }))
        return ANSWER_OKAY;
    if (cancel && ui_button(ui, right, (UiButton){ .label = cancel, .hint = "Esc does the same" }))
        return ANSWER_CANCEL;
    if (okay && ui_key_once(ui, KEY_ENTER))
        return ANSWER_OKAY;
    return ui_key_once(ui, KEY_ESC) ? ANSWER_CANCEL : ANSWER_NONE;
}
