/* Sky picture. Like Sounds, each of its buttons makes its change at once. */
#include "sky.h"

#include "../dialogs/file_selector.h"
#include "../shell/apply.h"
#include "../workbench.h"
#include "border.h"
#include "vrstudio/formats/sky.h"
#include "vrstudio/ui/widgets.h"

enum { PREVIEW_WIDTH = 480, PREVIEW_HEIGHT = 160, ADVICE_HEIGHT = 64 };

static Area *change_area(Document *document, Edit *edit)
{
    return edit_change(edit, ref_find(&document->world, RECORD_AREA, 0, document->area));
}

static bool take_sky(Editor *editor, const char *path, int shape, Error *err)
{
    Colors colors;
    colors_resolve(&colors, &editor->document.world, document_area(&editor->document));
    Picture picture = { 0 };
    Edit edit = document_edit(&editor->document);
    bool made = picture_load(path, &picture, err) &&
                sky_set(change_area(&editor->document, &edit), &colors, &picture, (SkyShape)shape, err);
    picture_free(&picture);
    if (!made)
        edit_cancel(&edit);
    return made && document_commit(&editor->document, &edit, err);
}

static void remove_sky(Editor *editor)
{
    Edit edit = document_edit(&editor->document);
    Area *area = change_area(&editor->document, &edit);
    ARRAY_FREE(&area->sky_picture);
    area->sky_width = 0;
    area->sky_shape = SKY_PANORAMA;
    shell_apply(&editor->shell, &edit);
}

/* Six sides are shown in a row, in the order of a strip. */
static void paint_preview(Editor *editor, Rect rect)
{
    static const Direction strip[DIRECTION_COUNT] = { MINUS_X, PLUS_Z, PLUS_X, MINUS_Z, MINUS_Y, PLUS_Y };
    const Area *area = document_area(&editor->document);
    const Canvas *canvas = &editor->shell.ui.canvas;
    canvas_sunken(canvas, rect, COLOR_NAVY);
    if (!area->sky_picture.count) {
        ui_text(&editor->shell.ui, rect, "This area has no sky picture", COLOR_WHITE, ALIGN_CENTRE);
        return;
    }
    Colors colors;
    colors_resolve(&colors, &editor->document.world, area);
    rect = rect_inset(rect, 2);
    int32_t parts = area->sky_shape == SKY_SIX_SIDED ? DIRECTION_COUNT : 1;
    int32_t width = area->sky_width, height = area->sky_picture.count / width / parts;
    int32_t shown = clamp32((int64_t)rect.width * height / (width * parts), 1, rect.height);
    for (int32_t y = 0; y < shown; y++)
        for (int32_t x = 0; x < rect.width; x++) {
            int32_t column = x * width * parts / rect.width;
            int32_t row = (int32_t)strip[column / width] * height + y * height / shown;
            uint8_t entry = area->sky_picture.items[row * width + column % width];
            canvas_plot(canvas, rect.left + x, rect.top + (rect.height - shown) / 2 + y,
                        rgb_pixel(colors.palette[entry]));
        }
}

static bool row_button(Ui *ui, Rect *row, UiButton button)
{
    return ui_button(ui, cut_left(row, ui_button_width(button.label), GAP), button);
}

static bool run_sky(Editor *editor, void *state)
{
    (void)state;
    Ui *ui = &editor->shell.ui;
    Rect inside = ui_dialog(ui, "Sky picture", PREVIEW_WIDTH,
                            PREVIEW_HEIGHT + MARGIN + ADVICE_HEIGHT + MARGIN + BUTTON_HEIGHT);
    Rect preview = cut_top(&inside, PREVIEW_HEIGHT, MARGIN);
    if (ui_painting(ui))
        paint_preview(editor, preview);
    ui_paragraph(ui, cut_top(&inside, ADVICE_HEIGHT, MARGIN),
                 "The picture turns with the view, and is drawn in this area's colors. With Horizon off, in "
                 "Edit area, it replaces the ground too.");
    FileRequest request = { "Load sky", "LOAD", PICTURE_EXTENSIONS, .chosen = take_sky };
    if (row_button(
            ui, &inside,
            (UiButton){ .label = "PANORAMA",
                        .hint = "Load a picture that goes once round, with the horizon across its middle" }))
        select_file(&editor->shell, request);
    request.argument = SKY_SIX_SIDED;
    if (row_button(
            ui, &inside,
            (UiButton){
                .label = "SIX SIDES",
                .hint = "Load six squares: a strip of left, front, right, back, down and up, or a cross" }))
        select_file(&editor->shell, request);
    if (row_button(ui, &inside,
                   (UiButton){ "REMOVE", "Go back to the plain sky",
                               .disabled = !document_area(&editor->document)->sky_picture.count }))
        remove_sky(editor);
    return ui_answer(ui, inside, NULL, "CLOSE") == ANSWER_NONE;
}

void edit_sky(Editor *editor)
{
    dialog_open(&editor->shell, (Pane){ .run = run_sky });
}
