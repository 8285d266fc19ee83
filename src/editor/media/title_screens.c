/* The Screens dialog works on a draft of the world's own fields, so CANCEL takes back a picture too. */
#include "title_screens.h"

#include "../dialogs/file_selector.h"
#include "../dialogs/form_dialog.h"
#include "../workbench.h"
#include "border.h"
#include "vrstudio/formats/border.h"
#include "vrstudio/game/title_screen.h"

enum { SIDE_WIDTH = 268, LABEL_WIDTH = 64, PICTURE_BUTTONS = 2 };

static const char *const kind_names[TITLE_SCREEN_KINDS] = { "title", "win", "lose" };
static const char *const advice[TITLE_SCREEN_KINDS] = {
    "Shown before each game, if it has words or a picture.",
    "Shown by the command WIN, if it has words or a picture.",
    "Shown by the command LOSE, if it has words or a picture.",
};
static const char *const word_keys[] = { "heading", "text", NULL };
static const char *const color_keys[] = { "ink", "paper", NULL };

typedef struct {
    Draft draft;
    int kind;
    Form words, colors;
} ScreensDialog;

static TitleScreen *chosen_screen(const ScreensDialog *dialog)
{
    return world_title_screen(dialog->draft.record, (TitleScreenKind)dialog->kind);
}

static bool take_picture(Editor *editor, const char *path, int index, Error *err)
{
    ScreensDialog *dialog = editor->shell.dialogs.items[index].state;
    bool loaded = title_screen_load_picture(chosen_screen(dialog), &editor->document.world, path, err);
    dialog->draft.changed |= loaded;
    return loaded;
}

static void run_picture_buttons(Shell *shell, Rect row, ScreensDialog *dialog)
{
    TitleScreen *title_screen = chosen_screen(dialog);
    UiButton load = { "LOAD PICTURE", .hint = "Put a picture behind the words; it has a palette of its own" };
    UiButton drop = { "NO PICTURE", "Go back to plain paper", .disabled = title_screen->picture.count == 0 };
    if (ui_button(&shell->ui, rect_column(row, 0, PICTURE_BUTTONS, MARGIN), load))
        select_file(shell, (FileRequest){ "Load picture", "LOAD", PICTURE_EXTENSIONS, .chosen = take_picture,
                                          .argument = shell->dialogs.count - 1 });
    if (ui_button(&shell->ui, rect_column(row, 1, PICTURE_BUTTONS, MARGIN), drop)) {
        ARRAY_FREE(&title_screen->picture);
        ARRAY_FREE(&title_screen->palette);
        dialog->draft.changed = true;
    }
}

static void paint_preview(Ui *ui, Rect at, const TitleScreen *title_screen, const Colors *colors)
{
    if (!ui_painting(ui))
        return;
    uint8_t *pixels = memory_new(SCREEN_PIXELS);
    title_screen_paint(title_screen, &ui->fonts[FONT_INSTRUMENT], pixels);
    canvas_sunken(&ui->canvas, rect_inset(at, -1), COLOR_WHITE);
    for (int i = 0; i < SCREEN_PIXELS; i++)
        canvas_plot(&ui->canvas, at.left + i % SCREEN_WIDTH, at.top + i / SCREEN_WIDTH,
                    rgb_pixel(colors->palette[pixels[i]]));
    free(pixels);
}

static void make_screens(const Document *document, const void *owner, Edit *edit)
{
    (void)document;
    const ScreensDialog *dialog = owner;
    World *world = edit_change(edit, dialog->draft.ref);
    for (TitleScreenKind kind = 0; kind < TITLE_SCREEN_KINDS; kind++) {
        record_free(&title_screen_record, world_title_screen(world, kind));
        record_copy(&title_screen_record, world_title_screen(world, kind),
                    world_title_screen(dialog->draft.record, kind));
    }
}

static bool run_screens(Editor *editor, void *state)
{
    ScreensDialog *dialog = state;
    Ui *ui = &editor->shell.ui;
    int32_t words_height = form_size(&dialog->words, chosen_screen(dialog)).height;
    Rect inside = ui_dialog(ui, "Screens", SIDE_WIDTH + MARGIN + SCREEN_WIDTH,
                            WIDGET_HEIGHT + words_height + SCREEN_HEIGHT + BUTTON_HEIGHT + 3 * MARGIN);
    ui_choice(ui, cut_top(&inside, WIDGET_HEIGHT, MARGIN),
              (UiChoice){ "Screen", "Which screen to change", kind_names, TITLE_SCREEN_KINDS },
              &dialog->kind);
    TitleScreen *title_screen = chosen_screen(dialog);
    title_screen_colors(dialog->draft.colors, &editor->document.world, title_screen);
    dialog->draft.changed |=
        ui_form(ui, cut_top(&inside, words_height, MARGIN), &dialog->words, title_screen);

    Rect buttons = cut_bottom(&inside, BUTTON_HEIGHT, MARGIN);
    Rect side = cut_left(&inside, SIDE_WIDTH, MARGIN);
    Rect colors = cut_top(&side, form_size(&dialog->colors, title_screen).height, MARGIN);
    dialog->draft.changed |= ui_form(ui, colors, &dialog->colors, title_screen);
    ui_paragraph(ui, side, advice[dialog->kind]);
    run_picture_buttons(&editor->shell, cut_left(&buttons, SIDE_WIDTH, MARGIN), dialog);
    paint_preview(ui, inside, title_screen, dialog->draft.colors);
    return draft_answer(editor, &dialog->draft, buttons);
}

void edit_screens(Editor *editor)
{
    ScreensDialog *dialog = memory_new(sizeof *dialog);
    dialog->draft =
        draft_new(&editor->document, (RecordRef){ .kind = RECORD_WORLD }, &editor->document.world, NULL);
    dialog->draft.make = make_screens;
    dialog->words = (Form){ &title_screen_record, word_keys, .label_width = LABEL_WIDTH };
    dialog->colors = (Form){ &title_screen_record, color_keys, .colors = dialog->draft.colors,
                             .label_width = LABEL_WIDTH };
    dialog_open(&editor->shell, (Pane){ run_screens, draft_release, .state = dialog });
}
