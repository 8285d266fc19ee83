#include "frames.h"

#include "../shell/animation.h"
#include "vrstudio/ui/pictures.h"

#include <stdio.h>

enum { TIME_WIDTH = 54, TIME_LABEL_WIDTH = 40, SMALL_BUTTON = 44 };

static void paint_cel(Ui *ui, Rect cell, const Drawing *drawing, int frame, uint32_t rim)
{
    canvas_fill(&ui->canvas, cell, rim);
    canvas_fill(&ui->canvas, rect_inset(cell, 2), COLOR_DARK);
    canvas_cel_sample(&ui->canvas, rect_inset(cell, 2), &drawing->bitmap,
                      bitmap_pixels(&drawing->bitmap, drawing->view, frame), &drawing->colors);
}

void frames_strip(Shell *shell, Rect rect, Drawing *drawing)
{
    Ui *ui = &shell->ui;
    Bitmap looping = drawing->bitmap;
    looping.once = false;
    int count = bitmap_frames(&looping);
    paint_cel(ui, cut_right(&rect, rect.height, MARGIN), drawing, animation_frame(shell, &looping),
              COLOR_NAVY);
    if (!ui->holding)
        drawing->frame = floor_mod(
            drawing->frame + ui_key(ui, KEY_PAGE_DOWN) - ui_key(ui, KEY_PAGE_UP) - ui_wheel(ui, rect), count);
    int room = rect.width / rect.height,
        first = clamp32(drawing->frame - room / 2, 0, max32(count - room, 0));
    for (int frame = first; frame < min32(count, first + room); frame++) {
        char label[LABEL_SIZE], hint[HINT_SIZE];
        snprintf(label, sizeof label, "Frame %d", frame);
        snprintf(hint, sizeof hint, "Frame %d, of 0 to %d. Page Up, Page Down and the wheel choose another",
                 frame, count - 1);
        Rect cell = cut_left(&rect, rect.height, 0);
        if (ui_widget(ui, cell, label, hint).pressed)
            drawing->frame = frame;
        paint_cel(ui, cell, drawing, frame, frame == drawing->frame ? COLOR_YELLOW : COLOR_FACE);
    }
}

static void run_time(Ui *ui, Rect row, Drawing *drawing)
{
    Bitmap *bitmap = &drawing->bitmap;
    int64_t time = bitmap->times.items[drawing->frame];
    ui_label(ui, cut_left(&row, TIME_LABEL_WIDTH, 0), "Time");
    UiNumber number = { "Time", "For how many hundredths of a second this frame shows", 1,
                        .max = MOST_FRAME_TIME };
    bool timed = ui_number(ui, cut_left(&row, TIME_WIDTH, GAP), number, &time);
    bool for_all = ui_button(ui, cut_left(&row, SMALL_BUTTON, MARGIN),
                             (UiButton){ "ALL", "Give every frame this time", .captioned = true });
    bool once = bitmap->once;
    if (!ui_toggle(ui, row, "Plays once", "It stays at its last frame, and does not start again", &once) &&
        !timed && !for_all)
        return;
    drawing_remember(drawing);
    bitmap->once = once;
    for (int frame = 0; frame < bitmap->times.count; frame++)
        if (for_all || frame == drawing->frame)
            bitmap->times.items[frame] = (int32_t)time;
}

static void run_views(Shell *shell, Rect row, Drawing *drawing)
{
    static const char *const labels[VIEW_COUNT] = { "FRONT", "F-SIDE", "SIDE", "B-SIDE", "BACK" };
    for (BitmapView view = VIEW_FRONT; view < VIEW_COUNT; view++) {
        bool has = drawing->bitmap.views >> view & 1;
        char label[LABEL_SIZE], hint[HINT_SIZE];
        snprintf(label, sizeof label, "%s%s", has ? "" : "+", labels[view]);
        snprintf(hint, sizeof hint, "%s it as seen from the %s%s", has ? "Draw" : "Add a view of",
                 bitmap_view_names[view],
                 view == VIEW_FRONT || view == VIEW_BACK ? "" : ", facing right; its other side is mirrored");
        if (!ui_button(&shell->ui, rect_column(row, (int)view, VIEW_COUNT, 0),
                       (UiButton){ label, hint, .captioned = true, .on = view == drawing->view }))
            continue;
        BitmapView like = drawing->view;
        drawing->view = view;
        Error err;
        if (!has) {
            drawing_remember(drawing);
            drawing_settle(drawing, shell, bitmap_add_view(&drawing->bitmap, view, like, &err), &err);
        }
    }
}

static void run_buttons(Shell *shell, Rect row, Drawing *drawing)
{
    Ui *ui = &shell->ui;
    Bitmap *bitmap = &drawing->bitmap;
    Error err;
    if (ui_button(ui, rect_column(row, 0, 3, 0),
                  (UiButton){ "ADD FRAME", "Put a copy of this frame after it", .captioned = true })) {
        drawing_remember(drawing);
        drawing_settle(drawing, shell, bitmap_add_frame(bitmap, drawing->frame++, &err), &err);
    }
    if (ui_button(ui, rect_column(row, 1, 3, 0),
                  (UiButton){ "DROP FRAME", "Take this frame out, in every view", .captioned = true,
                              .disabled = bitmap_frames(bitmap) < 2 })) {
        drawing_remember(drawing);
        bitmap_remove_frame(bitmap, drawing->frame);
        drawing_settle(drawing, shell, true, NULL);
    }
    if (ui_button(ui, rect_column(row, 2, 3, 0),
                  (UiButton){ "DROP VIEW", "Take this view out, with all its frames", .captioned = true,
                              .disabled = bitmap_views_before(bitmap, VIEW_COUNT) < 2 })) {
        drawing_remember(drawing);
        bitmap_remove_view(bitmap, drawing->view);
        drawing_settle(drawing, shell, true, NULL);
    }
}

void frames_controls(Shell *shell, Rect rect, Drawing *drawing)
{
    run_views(shell, cut_top(&rect, WIDGET_HEIGHT, GAP), drawing);
    run_buttons(shell, cut_top(&rect, WIDGET_HEIGHT, GAP), drawing);
    if (drawing->bitmap.times.count)
        run_time(&shell->ui, rect, drawing);
}
