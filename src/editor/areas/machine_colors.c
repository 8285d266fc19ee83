/* Area colors in an 8-bit world: four of the machine's. The dialog's state is an Area of which only they
 * count. */
#include "machine_colors.h"

#include "../shell/apply.h"
#include "../shell/layout.h"
#include "../workbench.h"
#include "vrstudio/ui/widgets.h"
#include "vrstudio/world/kit8.h"

#include <stdio.h>

enum {
    PANEL_HEIGHT = 204,
    LABEL_WIDTH = 64,
    NUMBER_WIDTH = 32,
    ROW_HEIGHT = 22,
    SWATCH_WIDTH = 19,
    SHADES_HEIGHT = 44
};

static void make_colors(const Document *document, const void *owner, Edit *edit)
{
    Area *area = edit_change(edit, ref_find(&document->world, RECORD_AREA, 0, document->area));
    for (int i = 0; i < AREA_COLORS; i++)
        area->colors[i] = kit8_area_color(world_edition(&document->world), owner, i);
}

static bool run_swatch(Ui *ui, Rect rect, const Edition *edition, Area tried, int index, bool chosen)
{
    char label[LABEL_SIZE];
    snprintf(label, sizeof label, "%s %d", edition->color_names[index], tried.colors[index]);
    if (ui_painting(ui)) {
        Colors colors;
        edition->colors(&colors, &tried);
        canvas_fill(&ui->canvas, rect, chosen ? COLOR_WHITE : COLOR_FACE);
        canvas_outline(&ui->canvas, rect, chosen ? COLOR_INK : COLOR_FACE);
        canvas_sunken(&ui->canvas, rect_inset(rect, 2),
                      rgb_pixel(colors.palette[PEN_ENTRY + edition->color_pens[index]]));
    }
    return ui_widget(ui, rect, label, "Click to use this color").pressed;
}

static bool run_row(Ui *ui, Rect row, const Edition *edition, Area *area, int index)
{
    const char *name = edition->color_names[index];
    int64_t before = kit8_area_color(edition, area, index), color = before;
    ui_label(ui, cut_left(&row, LABEL_WIDTH, 0), name);
    ui_number(ui, cut_left(&row, NUMBER_WIDTH, MARGIN),
              (UiNumber){ name, "The number that COLOUR knows it by", 0, .max = edition->last_colors[index] },
              &color);
    for (int choice = 0; choice <= edition->last_colors[index]; choice++) {
        Area tried = *area;
        tried.colors[index] = (uint8_t)choice;
        if (run_swatch(ui, cut_left(&row, SWATCH_WIDTH, 0), edition, tried, index, choice == before))
            color = choice;
    }
    area->colors[index] = (uint8_t)color;
    return color != before;
}

static void paint_shades(Editor *editor, Rect rect)
{
    Colors colors;
    colors_resolve(&colors, &editor->document.world, document_area(&editor->document));
    ui_label(&editor->shell.ui, cut_left(&rect, LABEL_WIDTH, 0), "Shades");
    for (int shade = 1; shade < KIT8_SHADES; shade++)
        ui_swatch(&editor->shell.ui, rect_column(rect, shade - 1, KIT8_SHADES - 1, 2),
                  (UiShades){ .colors = &colors }, (uint8_t)shade);
}

static bool run_colors(Editor *editor, void *state)
{
    Ui *ui = &editor->shell.ui;
    const Edition *edition = world_edition(&editor->document.world);
    ui_use_keyboard(ui);
    canvas_fill(&ui->canvas, pane_dock(&editor->shell, PANEL_HEIGHT), COLOR_FACE);
    Rect inside = rect_inset(pane_dock(&editor->shell, PANEL_HEIGHT), GAP + 1);
    Rect foot = cut_bottom(&inside, BUTTON_HEIGHT, MARGIN);
    bool changed = false;
    for (int i = 0; i < AREA_COLORS; i++)
        changed |= run_row(ui, cut_top(&inside, ROW_HEIGHT, GAP), edition, state, i);
    if (changed)
        transaction_update(&editor->document, make_colors, state);
    paint_shades(editor, cut_bottom(&inside, SHADES_HEIGHT, 0));
    ui_text(ui, foot, edition->title, COLOR_NAVY, ALIGN_LEFT);
    Answer answer = ui_answer(ui, foot, "OKAY", "CANCEL");
    return answer == ANSWER_OKAY ? !shell_finish(&editor->shell, state) : answer == ANSWER_NONE;
}

void edit_machine_colors(Editor *editor)
{
    Area *tried = memory_new(sizeof *tried);
    for (int i = 0; i < AREA_COLORS; i++)
        tried->colors[i] = document_area(&editor->document)->colors[i];
    dialog_open(&editor->shell, (Pane){ run_colors, free, .state = tried, .height = PANEL_HEIGHT });
}
