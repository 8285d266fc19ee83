#include "pixel_editor.h"

#include "../dialogs/file_selector.h"
#include "../media/border.h"
#include "../shell/apply.h"
#include "../shell/message_box.h"
#include "../workbench.h"
#include "board.h"
#include "frames.h"
#include "sizes.h"
#include "vrstudio/formats/bitmap_fit.h"
#include "vrstudio/ui/pictures.h"

#include <stdio.h>
#include <string.h>

enum {
    BOARD_WIDTH = 322,
    BOARD_HEIGHT = 290,
    COLUMNS = 16,
    TOOLS_WIDTH = COLUMNS * 16 + 2,
    PALETTE_HEIGHT = COLUMNS * 10 + 2,
    SWATCH_WIDTH = 40,
};

static bool run_pixel_editor(Editor *editor, void *state);

static void make_picture(const Document *document, const void *owner, Edit *edit)
{
    const Bitmap *bitmap = &((const Drawing *)owner)->bitmap;
    RecordRef ref = ref_find(&document->world, RECORD_PICTURE, 0, bitmap->id);
    if (ref.index < 0)
        edit_add(edit, RECORD_PICTURE, 0, bitmap);
    else
        edit_replace(edit, ref, bitmap);
}

static bool take_frame(Editor *editor, const char *path, int dialog, Error *err)
{
    Drawing *drawing = editor->shell.dialogs.items[dialog].state;
    Picture picture = { 0 };
    if (!picture_load(path, &picture, err))
        return false;
    Sheet sheet = drawing_sheet(drawing);
    Bytes pixels =
        bitmap_fit(&editor->document.world, document_area(&editor->document), NULL, &picture, sheet.size);
    drawing_remember(drawing);
    memcpy(sheet.pixels, pixels.items, (size_t)pixels.count);
    ARRAY_FREE(&pixels);
    picture_free(&picture);
    return true;
}

bool pixel_editor_take_dropped(Editor *editor, const char *path)
{
    int top = editor->shell.dialogs.count - 1;
    if (top < 0 || editor->shell.dialogs.items[top].run != run_pixel_editor)
        return false;
    Error err;
    if (!take_frame(editor, path, top, &err))
        alert_of_file(&editor->shell, path, &err);
    return true;
}

static void copy_frame(Shell *shell, Drawing *drawing)
{
    Sheet sheet = drawing_sheet(drawing);
    record_free(&bitmap_record, &drawing->copied);
    drawing->copied = bitmap_new(1, sheet.size.width, sheet.size.height);
    memcpy(drawing->copied.pixels.items, sheet.pixels, (size_t)drawing->copied.pixels.count);
    shell_notice(shell, "The frame is copied. PASTE puts it in place of another");
}

static void paste_frame(Shell *shell, Drawing *drawing)
{
    Sheet sheet = drawing_sheet(drawing);
    if (!drawing->copied.pixels.count) {
        shell_notice(shell, "COPY a frame first");
        return;
    }
    bitmap_resize(&drawing->copied, sheet.size.width, sheet.size.height, true, NULL);
    drawing_remember(drawing);
    memcpy(sheet.pixels, drawing->copied.pixels.items, (size_t)drawing->copied.pixels.count);
}

static void flip_frame(Shell *shell, Drawing *drawing)
{
    (void)shell;
    drawing_remember(drawing);
    sheet_flip(drawing_sheet(drawing));
}

static void load_frame(Shell *shell, Drawing *drawing)
{
    (void)drawing;
    select_file(shell, (FileRequest){ "Load frame", "LOAD", PICTURE_EXTENSIONS, .chosen = take_frame,
                                      .argument = shell->dialogs.count - 1 });
}

static const struct {
    const char *label, *hint;
    void (*run)(Shell *shell, Drawing *drawing);
} actions[] = {
    { "COPY", "Remember this frame", copy_frame },
    { "PASTE", "Replace this frame with the one that was copied", paste_frame },
    { "FLIP", "Mirror this frame. Alt with an arrow key rolls it by a pixel", flip_frame },
    { "LOAD", "Replace this frame with a picture from a file, brought to this size", load_frame },
    { "SIZE", "Change the width and height", ask_for_size },
    { "CUT", "Cut a sheet of frames into an animation", ask_for_cut },
};

static const UiButton tools[TOOL_COUNT] = {
    { "PEN", .hint = "Draw freehand" },
    { "LINE", .hint = "Drag a straight line" },
    { "BOX", .hint = "Drag a filled rectangle" },
    { "FILL", .hint = "Fill a patch of one color" },
    { "SWAP", .hint = "Replace a color in every frame; with CLEAR it takes a background away" },
};

static void run_tools(Ui *ui, Rect row, Drawing *drawing)
{
    for (DrawingTool tool = TOOL_PEN; tool < TOOL_COUNT; tool++) {
        UiButton button = tools[tool];
        button.on = drawing->tool == tool;
        if (ui_button(ui, rect_column(row, (int)tool, TOOL_COUNT, 0), button))
            drawing->tool = tool;
    }
}

static void run_colors(Ui *ui, Rect *side, Drawing *drawing)
{
    UiShades entries = { "Colors", "The first is clear", &drawing->colors, COLUMNS, .entries = true };
    Rect grid = cut_top(side, PALETTE_HEIGHT, GAP), row = cut_top(side, WIDGET_HEIGHT, GAP);
    ui_shades(ui, grid, entries, &drawing->entry);
    canvas_clear_check(&ui->canvas, rect_inset(ui_shade_cell(grid, COLUMNS, PALETTE_SIZE, CLEAR_ENTRY), 1));
    Rect swatch = cut_left(&row, SWATCH_WIDTH, MARGIN);
    ui_swatch(ui, swatch, entries, drawing->entry);
    if (drawing->entry == CLEAR_ENTRY)
        canvas_clear_check(&ui->canvas, rect_inset(swatch, 1));
    UiButton clear = { "CLEAR", "Draw with nothing, so that what is behind shows",
                       .on = drawing->entry == CLEAR_ENTRY };
    if (ui_button(ui, cut_right(&row, ui_button_width(clear.label), 0), clear))
        drawing->entry = CLEAR_ENTRY;
    char label[LABEL_SIZE];
    snprintf(label, sizeof label, "Color %d", drawing->entry);
    ui_label(ui, row, label);
}

static void run_side(Shell *shell, Rect side, Drawing *drawing)
{
    run_tools(&shell->ui, cut_top(&side, BUTTON_HEIGHT, GAP), drawing);
    run_colors(&shell->ui, &side, drawing);
    Rect row = cut_top(&side, WIDGET_HEIGHT, 0);
    for (int i = 0; i < COUNT_OF(actions); i++)
        if (ui_button(&shell->ui, rect_column(row, i, COUNT_OF(actions), 0),
                      (UiButton){ actions[i].label, actions[i].hint, .captioned = true }))
            actions[i].run(shell, drawing);
    frames_controls(shell, cut_bottom(&side, FRAME_CONTROLS_HEIGHT, 0), drawing);
}

/* Not in the middle of a stroke, which needs the picture as it was at the press. */
static void take_keys(Ui *ui, Drawing *drawing)
{
    if (ui->holding)
        return;
    Spot step = { ui_key(ui, KEY_ALT | KEY_RIGHT) - ui_key(ui, KEY_ALT | KEY_LEFT),
                  ui_key(ui, KEY_ALT | KEY_DOWN) - ui_key(ui, KEY_ALT | KEY_UP) };
    if (step.x || step.y) {
        drawing_remember(drawing);
        sheet_roll(drawing_sheet(drawing), step);
    }
    if (ui_key(ui, KEY_CTRL | 'Z'))
        drawing_step(drawing, true);
    if (ui_key(ui, KEY_CTRL | 'Y'))
        drawing_step(drawing, false);
}

static void discard(Editor *editor, int answer, const void *drawing)
{
    (void)editor;
    (void)answer;
    (*(Drawing *const *)drawing)->discarded = true;
}

/* Returns whether the dialog stays open. */
static bool run_answers(Shell *shell, Rect row, Drawing *drawing)
{
    Ui *ui = &shell->ui;
    UiButton undo = { "UNDO", "Take back the last change (Ctrl+Z)", .disabled = !drawing->past.count };
    UiButton redo = { "REDO", "Make it again (Ctrl+Y)", .disabled = !drawing->future.count };
    if (ui_button(ui, cut_left(&row, ui_button_width(undo.label), GAP), undo))
        drawing_step(drawing, true);
    if (ui_button(ui, cut_left(&row, ui_button_width(redo.label), GAP), redo))
        drawing_step(drawing, false);
    if (drawing->changed)
        transaction_update(shell->document, make_picture, drawing);
    drawing->changed = false;
    Answer answer = ui_answer(ui, row, "OKAY", "CANCEL");
    if (answer == ANSWER_CANCEL && drawing->past.count)
        ask(shell, (Question){ "Unfinished picture",
                               "What you have drawn would be lost.",
                               { "DISCARD" },
                               discard,
                               &drawing,
                               sizeof(Drawing *) });
    else if (answer != ANSWER_NONE)
        return answer == ANSWER_OKAY && !shell_finish(shell, drawing);
    return true;
}

static bool run_pixel_editor(Editor *editor, void *state)
{
    Drawing *drawing = state;
    Shell *shell = &editor->shell;
    if (drawing->discarded)
        return false;
    char title[LABEL_SIZE];
    snprintf(title, sizeof title, "Picture %d, %dx%d", drawing->bitmap.id, drawing->bitmap.width,
             drawing->bitmap.height);
    Rect inside = ui_dialog(&shell->ui, title, BOARD_WIDTH + MARGIN + TOOLS_WIDTH,
                            BOARD_HEIGHT + GAP + STRIP_HEIGHT + MARGIN + BUTTON_HEIGHT);
    Rect answers = cut_bottom(&inside, BUTTON_HEIGHT, MARGIN), left = cut_left(&inside, BOARD_WIDTH, MARGIN);
    take_keys(&shell->ui, drawing);
    board_run(&shell->ui, cut_top(&left, BOARD_HEIGHT, GAP), drawing);
    frames_strip(shell, left, drawing);
    run_side(shell, inside, drawing);
    return run_answers(shell, answers, drawing);
}

void pixel_editor_open(Editor *editor, const Bitmap *bitmap)
{
    Drawing *drawing = memory_new(sizeof *drawing);
    record_copy(&bitmap_record, &drawing->bitmap, bitmap);
    colors_resolve(&drawing->colors, &editor->document.world, document_area(&editor->document));
    drawing->entry = RAMP_SHADE(RAMP_GOLD, 6);
    drawing->changed = true;
    while (!(bitmap->views >> drawing->view & 1))
        drawing->view++;
    dialog_open(&editor->shell, (Pane){ run_pixel_editor, drawing_release, .state = drawing });
}
