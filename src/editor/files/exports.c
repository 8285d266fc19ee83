/* The view as a PNG, and the area as a Wavefront OBJ. */
#include "exports.h"

#include "../dialogs/file_selector.h"
#include "../workbench.h"
#include "vrstudio/formats/picture_output.h"
#include "vrstudio/formats/wavefront.h"
#include "vrstudio/render/large_image.h"
#include "vrstudio/ui/form.h"

enum { USUAL_ENLARGEMENT = 2 };

typedef struct {
    int32_t width, height;
} PictureSize;

static const Field size_fields[] = {
    { KEY("width", 1), ROW_NUMBER(PictureSize, width, 1, MOST_IMAGE_WIDTH), .label = "Width",
      .hint = "In pixels. The picture shows as much across as the view does" },
    { KEY("height", 1), ROW_NUMBER(PictureSize, height, 1, MOST_IMAGE_HEIGHT), .label = "Height",
      .hint = "In pixels. A taller picture shows more above and below" },
};
static const RecordType size_record = { RECORD_OF(PictureSize, "size", size_fields) };

/* Opens the file selector on the world's name with the request's extension. */
static void select_export(Editor *editor, FileRequest request)
{
    char *name = path_with_extension(editor->document.name, request.extensions);
    request.name = name;
    request.saving = true;
    select_file(&editor->shell, request);
    free(name);
}

/* `size` is the width and height in one number. */
static bool save_picture(Editor *editor, const char *path, int size, Error *err)
{
    int32_t width = size % (MOST_IMAGE_WIDTH + 1), height = size / (MOST_IMAGE_WIDTH + 1);
    Colors colors;
    colors_resolve(&colors, &editor->document.world, document_area(&editor->document));
    uint8_t *pixels = large_image_paint(view_scene(&editor->viewport), view_viewpoint(&editor->viewport),
                                        &colors, width, height);
    bool saved = png_save((IndexedPicture){ width, height, pixels, colors.palette }, path, err);
    free(pixels);
    if (saved)
        shell_notice(&editor->shell, "Saved %s, %dx%d", path_name(path), width, height);
    return saved;
}

static bool run_size(Editor *editor, void *state)
{
    static const char *const keys[] = { "width", "height", NULL };
    PictureSize *size = state;
    Ui *ui = &editor->shell.ui;
    Form form = { .type = &size_record, .keys = keys };
    Rect room = form_size(&form, size);
    Rect inside = ui_dialog(ui, "Save view", room.width, room.height + MARGIN + BUTTON_HEIGHT);
    ui_form(ui, cut_top(&inside, room.height, MARGIN), &form, size);
    Answer answer = ui_answer(ui, inside, "OKAY", "CANCEL");
    if (answer == ANSWER_OKAY)
        select_export(editor,
                      (FileRequest){ "Save view", "SAVE", ".png", .chosen = save_picture,
                                     .argument = size->height * (MOST_IMAGE_WIDTH + 1) + size->width });
    return answer == ANSWER_NONE;
}

void save_view_picture(Editor *editor)
{
    Rect view = view_rect(&editor->viewport);
    PictureSize size = { USUAL_ENLARGEMENT * view.width, USUAL_ENLARGEMENT * view.height };
    dialog_open(&editor->shell, (Pane){ run_size, free, .state = memory_copy(&size, sizeof size) });
}

static bool save_model(Editor *editor, const char *path, int argument, Error *err)
{
    (void)argument;
    if (!wavefront_save(&editor->document.world, document_area(&editor->document), path, err))
        return false;
    shell_notice(&editor->shell, "Saved %s, with its colors and pictures beside it", path_name(path));
    return true;
}

void export_area(Editor *editor)
{
    select_export(editor, (FileRequest){ "Export area", "SAVE", WAVEFRONT_EXTENSION, .chosen = save_model });
}
