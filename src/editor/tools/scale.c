#include "scale.h"

#include "../document/reshape.h"
#include "../shell/apply.h"
#include "../shell/layout.h"
#include "../shell/message_box.h"
#include "../viewport/placement.h"
#include "../workbench.h"
#include "vrstudio/ui/widgets.h"

enum { WHOLE = 100, PERCENT_STEP = 5 };
enum { PANEL_HEIGHT = 39, LABEL_WIDTH = 64, FIELD_WIDTH = 56 };

typedef struct {
    int64_t percent;
    OwnFrame from;
    Box to;
} Scaling;

static void make_scaling(const Document *document, const void *owner, Edit *edit)
{
    const Scaling *scaling = owner;
    reshape_stretch(document, edit, &scaling->from, scaling->to);
}

static bool accept(Editor *editor, const Scaling *scaling)
{
    if (placement_fits(&editor->document, &scaling->from, scaling->to))
        return shell_finish(&editor->shell, scaling);
    alert(&editor->shell, "The area has no room for it at that size.");
    return false;
}

static void paint_size(Ui *ui, Rect rect, Vec3 size)
{
    Text text = { 0 };
    text_print(&text, "%d x %d x %d", size.x, size.y, size.z);
    ui_text(ui, rect, text.items, COLOR_NAVY, ALIGN_LEFT);
    ARRAY_FREE(&text);
}

static bool run(Editor *editor, void *state)
{
    Scaling *scaling = state;
    Ui *ui = &editor->shell.ui;
    Rect rect = pane_dock(&editor->shell, PANEL_HEIGHT);
    canvas_raised(&ui->canvas, rect, COLOR_FACE);
    rect = rect_inset(rect, (PANEL_HEIGHT - BUTTON_HEIGHT) / 2);
    Rect row = rect_inset(rect, (rect.height - WIDGET_HEIGHT) / 2);
    UiNumber percent = { "Percent", "Of its present size, along all three axes", 1, MOST_PERCENT,
                         .step = PERCENT_STEP };
    ui_use_keyboard(ui);
    ui_label(ui, cut_left(&row, LABEL_WIDTH, 0), percent.label);
    if (ui_number(ui, cut_left(&row, FIELD_WIDTH, MARGIN), percent, &scaling->percent)) {
        scaling->to = placement_scaled(&editor->viewport, &scaling->from, WHOLE, (int32_t)scaling->percent);
        transaction_update(&editor->document, make_scaling, scaling);
    }
    paint_size(ui, row, box_size(scaling->to));
    Answer answer = ui_answer(ui, rect, "OKAY", "CANCEL");
    return answer == ANSWER_NONE || (answer == ANSWER_OKAY && !accept(editor, scaling));
}

void tool_scale(Editor *editor)
{
    OwnFrame frame;
    if (selected_frame(&editor->document, &frame))
        dialog_open(&editor->shell,
                    (Pane){ run, free, memory_copy(&(Scaling){ WHOLE, frame, frame.box }, sizeof(Scaling)),
                            .height = PANEL_HEIGHT });
}
