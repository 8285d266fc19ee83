/* The Screens dialog works on a draft of the world's own fields, so CANCEL takes back a picture too. */
#include "media.h"

#include "../dialogs/draft.h"
#include "../file/selector.h"
#include "../state.h"
#include "vrstudio/formats/border.h"
#include "vrstudio/game/card.h"
#include "vrstudio/game/screen.h"

enum { SIDE_WIDTH = 268, LABEL_WIDTH = 64, PICTURE_BUTTONS = 2 };

static const char *const kind_names[CARD_KIND_COUNT] = { "title", "win", "lose" };
static const char *const advice[CARD_KIND_COUNT] = {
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

static Card *chosen_card(const ScreensDialog *dialog)
{
    return world_card(dialog->draft.record, (CardKind)dialog->kind);
}

static bool take_picture(Editor *editor, const char *path, int index, Error *err)
{
    ScreensDialog *dialog = editor->dialogs.items[index].state;
    bool loaded = card_load_picture(chosen_card(dialog), &editor->world, path, err);
    dialog->draft.changed |= loaded;
    return loaded;
}

static void run_picture_buttons(Editor *editor, Rect row, ScreensDialog *dialog)
{
    Card *card = chosen_card(dialog);
    UiButton load = { "LOAD PICTURE", .hint = "Put a picture behind the words; it has a palette of its own" };
    UiButton drop = { "NO PICTURE", "Go back to plain paper", .disabled = card->picture.count == 0 };
    if (ui_button(&editor->ui, rect_column(row, 0, PICTURE_BUTTONS, MARGIN), load))
        select_file(editor, (FileRequest){ "Load picture", "LOAD", PICTURE_EXTENSIONS, .chosen = take_picture,
                                           .argument = editor->dialogs.count - 1 });
    if (ui_button(&editor->ui, rect_column(row, 1, PICTURE_BUTTONS, MARGIN), drop)) {
        ARRAY_FREE(&card->picture);
        ARRAY_FREE(&card->palette);
        dialog->draft.changed = true;
    }
}

static void paint_preview(Ui *ui, Rect at, const Card *card, const Colors *colors)
{
    if (!ui_painting(ui))
        return;
    uint8_t *pixels = memory_new(SCREEN_PIXELS);
    card_paint(card, &ui->fonts[FONT_INSTRUMENT], pixels);
    canvas_sunken(&ui->canvas, rect_inset(at, -1), COLOR_WHITE);
    for (int i = 0; i < SCREEN_PIXELS; i++)
        canvas_plot(&ui->canvas, at.left + i % SCREEN_WIDTH, at.top + i / SCREEN_WIDTH,
                    rgb_pixel(colors->palette[pixels[i]]));
    free(pixels);
}

static void make_screens(const Editor *editor, const void *owner, Edit *edit)
{
    (void)editor;
    const ScreensDialog *dialog = owner;
    World *world = edit_change(edit, dialog->draft.place);
    for (CardKind kind = 0; kind < CARD_KIND_COUNT; kind++) {
        record_free(&card_record, world_card(world, kind));
        record_copy(&card_record, world_card(world, kind), world_card(dialog->draft.record, kind));
    }
}

static bool run_screens(Editor *editor, void *state)
{
    ScreensDialog *dialog = state;
    Ui *ui = &editor->ui;
    int32_t words_height = form_size(&dialog->words, chosen_card(dialog)).height;
    Rect inside = ui_dialog(ui, "Screens", SIDE_WIDTH + MARGIN + SCREEN_WIDTH,
                            WIDGET_HEIGHT + words_height + SCREEN_HEIGHT + BUTTON_HEIGHT + 3 * MARGIN);
    ui_choice(ui, cut_top(&inside, WIDGET_HEIGHT, MARGIN),
              (UiChoice){ "Screen", "Which screen to change", kind_names, CARD_KIND_COUNT }, &dialog->kind);
    Card *card = chosen_card(dialog);
    card_colors(dialog->draft.colors, &editor->world, card);
    dialog->draft.changed |= ui_form(ui, cut_top(&inside, words_height, MARGIN), &dialog->words, card);

    Rect buttons = cut_bottom(&inside, BUTTON_HEIGHT, MARGIN);
    Rect side = cut_left(&inside, SIDE_WIDTH, MARGIN);
    Rect colors = cut_top(&side, form_size(&dialog->colors, card).height, MARGIN);
    dialog->draft.changed |= ui_form(ui, colors, &dialog->colors, card);
    ui_paragraph(ui, side, advice[dialog->kind]);
    run_picture_buttons(editor, cut_left(&buttons, SIDE_WIDTH, MARGIN), dialog);
    paint_preview(ui, inside, card, dialog->draft.colors);
    return draft_answer(editor, &dialog->draft, buttons);
}

void edit_screens(Editor *editor)
{
    ScreensDialog *dialog = memory_new(sizeof *dialog);
    dialog->draft = draft_new(editor, (Place){ .kind = RECORD_WORLD }, &editor->world, NULL);
    dialog->draft.make = make_screens;
    dialog->words = (Form){ &card_record, word_keys, .label_width = LABEL_WIDTH };
    dialog->colors =
        (Form){ &card_record, color_keys, .colors = dialog->draft.colors, .label_width = LABEL_WIDTH };
    editor_push_dialog(editor, (Pane){ run_screens, draft_release, .state = dialog });
}
