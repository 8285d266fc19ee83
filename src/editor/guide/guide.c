#include "guide.h"

#include "../menus/menu_bar.h"
#include "../workbench.h"
#include "arrow.h"
#include "cue.h"
#include "near_miss.h"
#include "vrstudio/ui/widgets.h"

#include <stdio.h>

enum { GUIDE_LAYER = -2, BADGE_WIDTH = 64, BUTTON_WIDTH = 56, RING = 7, DASH = 4 };

static void paint_badge(Ui *ui, Rect rect, int lesson)
{
    char count[LABEL_SIZE];
    snprintf(count, sizeof count, "%d of %d", lesson, lesson_count);
    canvas_sunken(&ui->canvas, rect, COLOR_NAVY);
    rect = rect_inset(rect, GAP);
    ui_text(ui, cut_top(&rect, rect.height / 2, 0), count, COLOR_YELLOW, ALIGN_CENTRE);
    canvas_label(&ui->canvas, &ui->fonts[FONT_SMALL], rect, lesson_titles[lesson - 1], COLOR_WHITE,
                 ALIGN_CENTRE);
}

static void paint_words(Editor *editor, Rect rect, const Progress *progress)
{
    Ui *ui = &editor->shell.ui;
    Text words = { 0 };
    cue_describe(editor, progress, &words);
    int32_t spare =
        rect.height - canvas_paragraph(&(Canvas){ 0 }, &ui->fonts[FONT_LARGE], rect, words.items, 0);
    ui_widget(ui, rect, "Guide", NULL);
    ui->widgets.items[ui->widgets.count - 1].cut = spare < 0;
    cut_top(&rect, max32(spare, 0) / 2, 0);
    canvas_paragraph(&ui->canvas, &ui->fonts[FONT_LARGE], rect, words.items, COLOR_INK);
    ARRAY_FREE(&words);
}

static void run_buttons(Editor *editor, Rect rect, const Progress *progress)
{
    Shell *shell = &editor->shell;
    const GuideStep *step = &guide_steps[shell->guide.step];
    bool finished = !step->when && !step->until;
    UiButton leave = { "LEAVE", "Go on alone. FILE > Guided first game comes back to this step",
                       .captioned = true };
    UiButton finish = { "FINISH", "Close the guide", .captioned = true };
    UiButton go = { "GO THERE", "Turn the view to the place for the next step", .captioned = true };
    Rect lower = cut_bottom(&rect, rect.height / 2, 0);
    if (shell->guide.hurdle == HURDLE_SIGHT && ui_button(&shell->ui, rect, go))
        cue_show_place(editor, progress);
    if (!ui_button(&shell->ui, lower, finished ? finish : leave))
        return;
    shell->guide.showing = false;
    shell->guide.begun = !finished;
    if (!finished)
        shell_notice(shell, "FILE > Guided first game comes back to the guide");
}

/* It can be left while a dialog is open, wherever that does not lie over it. */
void guide_run(Editor *editor)
{
    Shell *shell = &editor->shell;
    Ui *ui = &shell->ui;
    if (!shell->guide.showing || !shell->layout.guide.height)
        return;
    if (ui->releasing)
        near_miss_mend(editor);
    Progress progress = progress_of(editor);
    if (!ui->holding || ui->releasing)
        cue_advance(editor, &progress);
    shell->guide.version = document_version(&editor->document);
    bool floats = shell->dialogs.count && !shell->dialogs.items[shell->dialogs.count - 1].height;
    ui_layer(ui, GUIDE_LAYER, !editor->menu_bar->open && !(floats && rect_contains(ui->frame, ui->x, ui->y)));
    canvas_raised(&ui->canvas, shell->layout.guide, COLOR_YELLOW);
    Rect rect = rect_inset(shell->layout.guide, GAP);
    paint_badge(ui, cut_left(&rect, BADGE_WIDTH, MARGIN), lesson_due(progress.facts));
    Rect buttons = cut_right(&rect, BUTTON_WIDTH, GAP);
    paint_words(editor, rect, &progress);
    run_buttons(editor, buttons, &progress);
}

static void paint_frame(const Canvas *canvas, Rect rect)
{
    static const uint32_t colors[] = { COLOR_INK, COLOR_ORANGE, COLOR_ORANGE, COLOR_INK };
    for (int i = 0; i < COUNT_OF(colors); i++)
        canvas_outline(canvas, rect_inset(rect, 1 - i), colors[i]);
}

/* Its number stands on the side that is away from the other end. */
static void paint_end(Ui *ui, Rect end, const char *number, bool on_left)
{
    enum { TAG_WIDTH = 14, TAG_AWAY = RING + GAP };
    Rect ring = rect_inset(end, -RING);
    Rect tag = { on_left ? end.left - TAG_AWAY - TAG_WIDTH : end.left + TAG_AWAY + 1,
                 end.top - LINE_HEIGHT / 2, TAG_WIDTH, LINE_HEIGHT + 1 };
    paint_frame(&ui->canvas, ring);
    canvas_fill(&ui->canvas, tag, COLOR_ORANGE);
    canvas_outline(&ui->canvas, tag, COLOR_INK);
    canvas_label(&ui->canvas, &ui->fonts[FONT_LARGE], tag, number, COLOR_INK, ALIGN_CENTRE);
}

static void paint_drag(Ui *ui, Rect from, Rect to)
{
    int32_t across = to.left - from.left, down = to.top - from.top, length = max32(abs(across), abs(down));
    for (int32_t along = 4 * DASH; along <= length - 4 * DASH; along += 2 * DASH) {
        Rect dot = { from.left + across * along / length - 2, from.top + down * along / length - 2, DASH,
                     DASH };
        canvas_fill(&ui->canvas, dot, COLOR_INK);
        canvas_fill(&ui->canvas, rect_inset(dot, 1), COLOR_ORANGE);
    }
    paint_end(ui, from, "1", across > 0);
    paint_end(ui, to, "2", across <= 0);
}

void guide_point(Editor *editor)
{
    Ui *ui = &editor->shell.ui;
    if (!editor->shell.guide.showing || !ui_painting(ui))
        return;
    Progress progress = progress_of(editor);
    /* A script is put in the world by its dialog, which comes after the strip. */
    editor->shell.stale |= !ui->holding && step_due(progress.facts) != editor->shell.guide.step;
    GuideCue cue = cue_locate(editor, &progress);
    bool in_view = cue.gesture == GESTURE_DRAG || cue.gesture == GESTURE_CLICK_PLACE;
    if (!cue.from.width || (in_view && editor->menu_bar->open))
        return;
    if (cue.gesture != GESTURE_DRAG) {
        Rect rect = in_view ? rect_inset(cue.from, -RING) : cue.from;
        arrow_point_at(&ui->canvas, rect, in_view);
        paint_frame(&ui->canvas, rect);
    } else if (cue.to.width) {
        paint_drag(ui, cue.from, cue.to);
    }
}
