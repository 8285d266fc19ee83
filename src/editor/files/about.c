#include "about.h"

#include "../workbench.h"
#include "vrstudio/ui/widgets.h"

static bool run_about(Editor *editor, void *state)
{
    (void)state;
    enum { WIDTH = 440, BANNER_HEIGHT = 48 };
    static const char *const lines[] = {
        "Build solid 3D worlds, and walk into them.",
        "",
        "Made after Virtual Reality Studio, also sold as",
        "the 3D Construction Kit (Incentive Software, 1991).",
        "",
        "Free software under the MIT licence.",
        "Fonts by VileR, under CC BY-SA 4.0.",
    };
    Ui *ui = &editor->shell.ui;
    Rect inside = ui_dialog(ui, "About", WIDTH,
                            BANNER_HEIGHT + COUNT_OF(lines) * LINE_HEIGHT + 2 * MARGIN + BUTTON_HEIGHT);
    Rect banner = cut_top(&inside, BANNER_HEIGHT, MARGIN);
    canvas_sunken(&ui->canvas, banner, COLOR_DARK);
    ui_text(ui, banner, "vrstudio " VRSTUDIO_VERSION, COLOR_YELLOW, ALIGN_CENTRE);
    for (int i = 0; i < COUNT_OF(lines); i++)
        ui_text(ui, cut_top(&inside, LINE_HEIGHT, 0), lines[i], COLOR_INK, ALIGN_CENTRE);
    return ui_answer(ui, cut_bottom(&inside, BUTTON_HEIGHT, 0), "OKAY", NULL) == ANSWER_NONE;
}

void file_about_command(Editor *editor)
{
    dialog_open(&editor->shell, (Pane){ .run = run_about });
}
