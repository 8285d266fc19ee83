#include "gallery.h"

#include "../state.h"
#include "preview.h"
#include "vrstudio/editor/dialogs.h"

#include <string.h>

enum { LIST_WIDTH = 264, CAPTION_HEIGHT = 3 * LINE_HEIGHT + 2 * GAP, FIRST_TURN = 25 };

typedef struct {
    Gallery gallery;
    ListState list;
    int32_t turn;  /* degrees round a piece */
    bool pictured; /* the picture is of the exhibit at the cursor, at that turn */
    uint32_t picture[PREVIEW_HEIGHT * PREVIEW_WIDTH];
} Showing;

void exhibits_add_assets(Exhibits *exhibits, const char *folder, const char *extension)
{
    for (const Asset *asset = assets; asset->name; asset++) {
        Exhibit exhibit = { .asset = asset };
        if (strncmp(asset->name, folder, strlen(folder)) != 0 ||
            strcmp(path_extension(asset->name), extension) != 0 ||
            !world_read(asset->data, asset_size(asset), &exhibit.world, NULL, NULL))
            continue;
        string_fit(exhibit.title, sizeof exhibit.title,
                   *exhibit.world.name ? exhibit.world.name : path_name(asset->name));
        ARRAY_PUSH(exhibits, exhibit);
    }
}

static void exhibit_row(const void *exhibits, int index, Text *out)
{
    const Exhibit *exhibit = (const Exhibit *)exhibits + index;
    text_print(out, "%s\t%s", exhibit->title, string_or_empty(exhibit->tag));
}

static void take_picture(const Ui *ui, Showing *showing, Exhibit *exhibit)
{
    Error err;
    memset(showing->picture, 0, sizeof showing->picture);
    if (!exhibit->world.areas.count && !world_load(exhibit->path, &exhibit->world, NULL, &err))
        string_fit(exhibit->caption, sizeof exhibit->caption, err.message);
    else if (showing->gallery.of_pieces)
        preview_piece(&exhibit->world, showing->turn, showing->picture);
    else
        preview_game(&exhibit->world, &ui->fonts[FONT_INSTRUMENT], showing->picture);
    showing->pictured = true;
}

static void run_picture(Ui *ui, Rect well, Showing *showing, Exhibit *exhibit)
{
    if (showing->gallery.of_pieces && ui_widget(ui, well, "Preview", "Drag to turn it round").held &&
        ui_event(ui)->type == EVENT_POINTER_MOVE) {
        showing->turn = floor_mod(showing->turn + ui_event(ui)->dx, 360);
        showing->pictured = false;
    }
    if (!ui_painting(ui))
        return;
    if (!showing->pictured)
        take_picture(ui, showing, exhibit);
    canvas_sunken(&ui->canvas, well, COLOR_DARK);
    for (int i = 0; i < COUNT_OF(showing->picture); i++)
        if (showing->picture[i])
            canvas_plot(&ui->canvas, well.left + 1 + i % PREVIEW_WIDTH, well.top + 1 + i / PREVIEW_WIDTH,
                        showing->picture[i]);
}

static bool choose(Editor *editor, const Gallery *gallery, Exhibit *exhibit)
{
    Error err;
    bool done = gallery->chosen(editor, exhibit, &err);
    if (!done)
        alert(editor, "%s: %s", exhibit->title, err.message);
    return done;
}

static bool run_gallery(Editor *editor, void *state)
{
    Showing *showing = state;
    const Gallery *gallery = &showing->gallery;
    Ui *ui = &editor->ui;
    Rect inside = ui_dialog(ui, gallery->title, LIST_WIDTH + MARGIN + PREVIEW_WIDTH + 2,
                            PREVIEW_HEIGHT + 2 + CAPTION_HEIGHT + MARGIN + BUTTON_HEIGHT);
    Rect buttons = cut_bottom(&inside, BUTTON_HEIGHT, MARGIN);
    UiList list = { .label = "Choices",
                    .hint = "Click one to see it; a double click or Enter takes it",
                    .count = gallery->exhibits.count,
                    .row = exhibit_row,
                    .context = gallery->exhibits.items };
    int before = showing->list.cursor;
    bool picked = ui_list(ui, cut_left(&inside, LIST_WIDTH, MARGIN), list, &showing->list) == LIST_CHOSEN;
    showing->pictured &= showing->list.cursor == before;
    Exhibit *exhibit = &gallery->exhibits.items[showing->list.cursor];
    run_picture(ui, cut_top(&inside, PREVIEW_HEIGHT + 2, 2 * GAP), showing, exhibit);
    ui_paragraph(ui, inside, exhibit->caption);

    UiButton browse = { .label = "MY FILES", .hint = "Choose a file from the disk" };
    if (ui_button(ui, cut_left(&buttons, ui_button_width(browse.label), 0), browse)) {
        gallery->browse(editor);
        return false;
    }
    Answer answer = picked ? ANSWER_OKAY : ui_answer(ui, buttons, gallery->okay, "CANCEL");
    return answer == ANSWER_OKAY ? !choose(editor, gallery, exhibit) : answer == ANSWER_NONE;
}

static void release_showing(void *state)
{
    Showing *showing = state;
    ARRAY_EACH (Exhibit, exhibit, &showing->gallery.exhibits) {
        world_free(&exhibit->world);
        free(exhibit->path);
    }
    ARRAY_FREE(&showing->gallery.exhibits);
    free(showing);
}

void gallery_open(Editor *editor, Gallery gallery)
{
    Showing *showing = memory_new(sizeof *showing);
    showing->gallery = gallery;
    showing->turn = FIRST_TURN;
    editor_push_dialog(editor, (Pane){ run_gallery, release_showing, .state = showing });
}
