#include "gallery.h"

#include "../shell/message_box.h"
#include "../workbench.h"
#include "thumbnail.h"

#include <string.h>

enum { LIST_WIDTH = 264, CAPTION_HEIGHT = 3 * LINE_HEIGHT + 2 * GAP, FIRST_TURN = 25 };

typedef struct {
    Gallery gallery;
    ListState list;
    int32_t turn;  /* degrees round a piece */
    bool pictured; /* the picture is of the item at the cursor, at that turn */
    uint32_t picture[THUMBNAIL_HEIGHT * THUMBNAIL_WIDTH];
} GalleryDialog;

void gallery_add_assets(GalleryItems *items, const char *folder, const char *extension)
{
    for (const Asset *asset = assets; asset->name; asset++) {
        GalleryItem item = { .asset = asset };
        if (strncmp(asset->name, folder, strlen(folder)) != 0 ||
            strcmp(path_extension(asset->name), extension) != 0 ||
            !world_read(asset->data, asset_size(asset), &item.world, NULL, NULL))
            continue;
        string_fit(item.title, sizeof item.title,
                   *item.world.name ? item.world.name : path_name(asset->name));
        ARRAY_PUSH(items, item);
    }
}

void gallery_items_free(GalleryItems *items)
{
    ARRAY_EACH (GalleryItem, item, items) {
        world_free(&item->world);
        free(item->path);
    }
    ARRAY_FREE(items);
}

static void item_row(const void *items, int index, Text *out)
{
    const GalleryItem *item = (const GalleryItem *)items + index;
    text_print(out, "%s\t%s", item->title, string_or_empty(item->tag));
}

static void take_picture(const Ui *ui, GalleryDialog *dialog, GalleryItem *item)
{
    Error err;
    memset(dialog->picture, 0, sizeof dialog->picture);
    if (!item->world.areas.count && !world_load(item->path, &item->world, NULL, &err))
        string_fit(item->caption, sizeof item->caption, err.message);
    else if (dialog->gallery.of_pieces)
        thumbnail_of_piece(&item->world, &ui->fonts[FONT_INSTRUMENT], dialog->turn, dialog->picture);
    else
        thumbnail_of_game(&item->world, &ui->fonts[FONT_INSTRUMENT], dialog->picture);
    dialog->pictured = true;
}

static void run_picture(Ui *ui, Rect well, GalleryDialog *dialog, GalleryItem *item)
{
    if (dialog->gallery.of_pieces && ui_widget(ui, well, "Preview", "Drag to turn it round").held &&
        ui_event(ui)->type == EVENT_POINTER_MOVE) {
        dialog->turn = floor_mod(dialog->turn + ui_event(ui)->dx, 360);
        dialog->pictured = false;
    }
    if (!ui_painting(ui))
        return;
    if (!dialog->pictured)
        take_picture(ui, dialog, item);
    canvas_sunken(&ui->canvas, well, COLOR_DARK);
    for (int i = 0; i < COUNT_OF(dialog->picture); i++)
        if (dialog->picture[i])
            canvas_plot(&ui->canvas, well.left + 1 + i % THUMBNAIL_WIDTH, well.top + 1 + i / THUMBNAIL_WIDTH,
                        dialog->picture[i]);
}

static bool choose(Editor *editor, const Gallery *gallery, GalleryItem *item)
{
    Error err;
    bool done = gallery->chosen(editor, item, &err);
    if (!done)
        alert(&editor->shell, "%s: %s", item->title, err.message);
    return done;
}

static bool run_gallery(Editor *editor, void *state)
{
    GalleryDialog *dialog = state;
    const Gallery *gallery = &dialog->gallery;
    Ui *ui = &editor->shell.ui;
    Rect inside = ui_dialog(ui, gallery->title, LIST_WIDTH + MARGIN + THUMBNAIL_WIDTH + 2,
                            THUMBNAIL_HEIGHT + 2 + CAPTION_HEIGHT + MARGIN + BUTTON_HEIGHT);
    Rect buttons = cut_bottom(&inside, BUTTON_HEIGHT, MARGIN);
    UiList list = { .label = "Choices",
                    .hint = "Click one to see it; a double click or Enter takes it",
                    .count = gallery->items.count,
                    .row = item_row,
                    .context = gallery->items.items };
    int before = dialog->list.cursor;
    bool picked = ui_list(ui, cut_left(&inside, LIST_WIDTH, MARGIN), list, &dialog->list) == LIST_CHOSEN;
    dialog->pictured &= dialog->list.cursor == before;
    GalleryItem *item = &gallery->items.items[dialog->list.cursor];
    run_picture(ui, cut_top(&inside, THUMBNAIL_HEIGHT + 2, 2 * GAP), dialog, item);
    ui_paragraph(ui, inside, item->caption);

    UiButton browse = { .label = "MY FILES", .hint = "Choose a file from the disk" };
    if (ui_button(ui, cut_left(&buttons, ui_button_width(browse.label), MARGIN), browse)) {
        gallery->browse(editor);
        return false;
    }
    if (gallery->offer.label &&
        ui_button(ui, cut_left(&buttons, ui_button_width(gallery->offer.label), 0), gallery->offer)) {
        gallery->offered(editor);
        return false;
    }
    Answer answer = picked ? ANSWER_OKAY : ui_answer(ui, buttons, gallery->okay, "CANCEL");
    return answer == ANSWER_OKAY ? !choose(editor, gallery, item) : answer == ANSWER_NONE;
}

static void release_showing(void *state)
{
    GalleryDialog *dialog = state;
    gallery_items_free(&dialog->gallery.items);
    free(dialog);
}

void gallery_open(Shell *shell, Gallery gallery)
{
    GalleryDialog *dialog = memory_new(sizeof *dialog);
    dialog->gallery = gallery;
    dialog->turn = FIRST_TURN;
    dialog_open(shell, (Pane){ run_gallery, release_showing, .state = dialog });
}

static GalleryDialog *top_gallery(const Shell *shell)
{
    const Pane *top = shell->dialogs.count ? &shell->dialogs.items[shell->dialogs.count - 1] : NULL;
    return top && top->run == run_gallery ? top->state : NULL;
}

void gallery_show(Shell *shell, const char *title)
{
    GalleryDialog *dialog = top_gallery(shell);
    for (int i = 0; dialog && i < dialog->gallery.items.count; i++)
        if (strcmp(dialog->gallery.items.items[i].title, title) == 0) {
            dialog->list.cursor = i;
            dialog->pictured = false;
        }
}

const char *gallery_showing(const Shell *shell)
{
    const GalleryDialog *dialog = top_gallery(shell);
    return dialog ? dialog->gallery.items.items[dialog->list.cursor].title : "";
}
