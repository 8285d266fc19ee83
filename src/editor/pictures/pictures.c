#include "pictures.h"

#include "../dialogs/confirm_delete.h"
#include "../dialogs/file_selector.h"
#include "../dialogs/form_dialog.h"
#include "../media/border.h"
#include "../media/side_panel.h"
#include "../shell/message_box.h"
#include "../workbench.h"
#include "add_picture.h"
#include "pixel_editor.h"
#include "vrstudio/ui/pictures.h"

enum {
    CELL = 68,
    GRID_WIDTH = 6 * CELL + SCROLL_BAR_WIDTH + 2,
    GRID_HEIGHT = 4 * CELL + 2,
    NEW_SIDE = 32,
};

typedef struct {
    PictureErrand errand;
    ListState grid;
    int count; /* of the pictures, when they were last shown */
} PicturesDialog;

typedef struct {
    World library;
    ListState grid;
} LibraryDialog;

static void describe(Ui *ui, Rect row, const Bitmap *bitmap)
{
    Text text = { 0 };
    text_print(&text, "%s%s%dx%d", bitmap->name, *bitmap->name ? ", " : "", bitmap->width, bitmap->height);
    if (bitmap_frames(bitmap) > 1)
        text_print(&text, ", %d frames", bitmap_frames(bitmap));
    if (bitmap_views_before(bitmap, VIEW_COUNT) > 1)
        text_print(&text, ", %d views", bitmap_views_before(bitmap, VIEW_COUNT));
    ui_text(ui, row, text.items, COLOR_INK, ALIGN_LEFT);
    ARRAY_FREE(&text);
}

/* Lays out the grid and the line under it, and returns whether a picture was double-clicked. */
static bool run_grid(Ui *ui, Rect rect, UiPictures grid, ListState *state)
{
    grid.cell = CELL;
    grid.finds = true;
    bool chosen = ui_pictures(ui, cut_top(&rect, GRID_HEIGHT, GAP), grid, state) == LIST_CHOSEN;
    if (grid.pictures->count)
        describe(ui, cut_top(&rect, LINE_HEIGHT, 0), &grid.pictures->items[state->cursor]);
    return chosen;
}

static void add_copy(Editor *editor, const World *source, int index)
{
    Error err;
    if (!picture_add_copy(&editor->document, source, &source->pictures.items[index], &err))
        alert(&editor->shell, "%s.", err.message);
}

static bool run_library(Editor *editor, void *state)
{
    LibraryDialog *dialog = state;
    Ui *ui = &editor->shell.ui;
    Rect inside = ui_dialog(ui, "Library of pictures", GRID_WIDTH,
                            GRID_HEIGHT + GAP + LINE_HEIGHT + GAP + BUTTON_HEIGHT);
    Rect answers = cut_bottom(&inside, BUTTON_HEIGHT, GAP);
    Colors colors;
    colors_resolve(&colors, &dialog->library, NULL);
    UiPictures grid = { "Library", "Type a name to find it. A double click or Enter adds it to the world", "",
                        &dialog->library.pictures, .colors = &colors };
    bool chosen = run_grid(ui, inside, grid, &dialog->grid);
    UiButton more = { "ADD AND STAY", .hint = "Add it, and keep the library open for the next" };
    bool stays = ui_button(ui, cut_left(&answers, ui_button_width(more.label), GAP), more);
    Answer answer = chosen ? ANSWER_OKAY : ui_answer(ui, answers, "ADD", "CANCEL");
    if (answer == ANSWER_OKAY || stays)
        add_copy(editor, &dialog->library, dialog->grid.cursor);
    return answer == ANSWER_NONE;
}

static void release_library(void *state)
{
    world_free(&((LibraryDialog *)state)->library);
    free(state);
}

static void open_library(Shell *shell)
{
    LibraryDialog dialog = { .library = picture_library() };
    dialog_open(shell, (Pane){ run_library, release_library, .state = memory_copy(&dialog, sizeof dialog) });
}

static bool take_file(Editor *editor, const char *path, int index, Error *err)
{
    return picture_add_file(&editor->document, path, index, err);
}

static void ask_for_file(Shell *shell, int index)
{
    select_file(shell, (FileRequest){ "Load picture", "LOAD", PICTURE_EXTENSIONS, .chosen = take_file,
                                      .argument = index });
}

static void draw_new(Editor *editor)
{
    Error err;
    Bitmap bitmap = bitmap_new(0, NEW_SIDE, NEW_SIDE);
    if (picture_free_number(&editor->document.world, &bitmap.id, &err))
        pixel_editor_open(editor, &bitmap);
    else
        alert(&editor->shell, "%s.", err.message);
    record_free(&bitmap_record, &bitmap);
}

static void run_buttons(Editor *editor, Rect side, int index)
{
    static const char *const name_keys[] = { "name", NULL };
    Ui *ui = &editor->shell.ui;
    RecordRef ref = { RECORD_PICTURE, 0, index };
    const Bitmap *bitmap = ref_record(&editor->document.world, ref);
    if (side_button(ui, &side, "LIBRARY", "Add a ready-made picture", true))
        open_library(&editor->shell);
    if (side_button(ui, &side, "LOAD", "Add a picture from a file; dropping one here does the same", true))
        ask_for_file(&editor->shell, NEW_PICTURE);
    if (side_button(ui, &side, "NEW", "Draw a picture", true))
        draw_new(editor);
    if (side_button(ui, &side, "EDIT", "Draw on this picture, or give it frames and views", bitmap))
        pixel_editor_open(editor, bitmap);
    if (side_button(ui, &side, "NAME", "Change what scripts call this picture", bitmap))
        edit_fields(editor, "NAME", ref, name_keys);
    if (side_button(ui, &side, "REPLACE", "Load another file, and keep this picture's number and name",
                    bitmap))
        ask_for_file(&editor->shell, index);
    if (side_button(ui, &side, "COPY", "Add a copy of this picture", bitmap))
        add_copy(editor, &editor->document.world, index);
    if (side_button(ui, &side, "DELETE", "Take this picture out of the world", bitmap))
        delete_record(editor, ref);
}

static bool run_pictures(Editor *editor, void *state)
{
    PicturesDialog *dialog = state;
    Ui *ui = &editor->shell.ui;
    const Bitmaps *pictures = &editor->document.world.pictures;
    if (pictures->count > dialog->count) {
        dialog->grid.cursor = pictures->count - 1;
        ui_focus_next(ui); /* so that Enter takes it, and does not press again the button that brought it */
    }
    dialog->count = pictures->count;
    Rect inside = ui_dialog(ui, dialog->errand.title, GRID_WIDTH + MARGIN + SIDE_WIDTH,
                            GRID_HEIGHT + GAP + LINE_HEIGHT + GAP + BUTTON_HEIGHT);
    Rect answers = cut_bottom(&inside, BUTTON_HEIGHT, GAP);
    Colors colors;
    colors_resolve(&colors, &editor->document.world, document_area(&editor->document));
    UiPictures grid = { "Picture", "Type a name to find it. A double click or Enter takes it",
                        "None yet. Take one from the LIBRARY, LOAD a file or draw a NEW one.", pictures,
                        .colors = &colors };
    bool chosen = run_grid(ui, cut_left(&inside, GRID_WIDTH, MARGIN), grid, &dialog->grid);
    run_buttons(editor, inside, dialog->grid.cursor);
    bool any = dialog->grid.cursor < pictures->count;
    Answer answer = chosen ? ANSWER_OKAY : ui_answer(ui, answers, any ? dialog->errand.okay : NULL, "CLOSE");
    if (answer == ANSWER_OKAY && any)
        dialog->errand.chosen(editor, pictures->items[dialog->grid.cursor].id);
    return answer == ANSWER_NONE;
}

void choose_picture(Editor *editor, PictureErrand errand, int32_t picture)
{
    const World *world = &editor->document.world;
    PicturesDialog dialog = { errand,
                              { .cursor = max32(ref_find(world, RECORD_PICTURE, 0, picture).index, 0) },
                              world->pictures.count };
    dialog_open(&editor->shell, (Pane){ run_pictures, free, .state = memory_copy(&dialog, sizeof dialog) });
}

bool pictures_take_dropped(Editor *editor, const char *path)
{
    const Panes *dialogs = &editor->shell.dialogs;
    if (!dialogs->count || dialogs->items[dialogs->count - 1].run != run_pictures)
        return pixel_editor_take_dropped(editor, path);
    Error err;
    if (!take_file(editor, path, NEW_PICTURE, &err))
        alert_of_file(&editor->shell, path, &err);
    return true;
}
