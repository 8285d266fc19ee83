/* The view as a PNG, and the area as a Wavefront OBJ. */
#include "insight.h"

#include "../file/selector.h"
#include "../state.h"
#include "../view/view.h"
#include "vrstudio/formats/picture_output.h"
#include "vrstudio/formats/wavefront.h"
#include "vrstudio/render/poster.h"
#include "vrstudio/ui/form.h"

enum { USUAL_ENLARGEMENT = 2 };

typedef struct {
    int32_t width, height;
} PictureSize;

static const Field size_fields[] = {
    { KEY("width", 1), ROW_NUMBER(PictureSize, width, 1, MOST_POSTER_WIDTH), .label = "Width",
      .hint = "In pixels. The picture shows as much across as the view does" },
    { KEY("height", 1), ROW_NUMBER(PictureSize, height, 1, MOST_POSTER_HEIGHT), .label = "Height",
      .hint = "In pixels. A taller picture shows more above and below" },
};
static const RecordType size_record = { RECORD_OF(PictureSize, "size", size_fields) };

/* Opens the file selector on the world's name with the request's extension. */
static void select_export(Editor *editor, FileRequest request)
{
    char *name = path_with_extension(editor->name, request.extensions);
    request.name = name;
    request.saving = true;
    select_file(editor, request);
    free(name);
}

/* `size` is the width and height in one number. */
static bool save_picture(Editor *editor, const char *path, int size, Error *err)
{
    int32_t width = size % (MOST_POSTER_WIDTH + 1), height = size / (MOST_POSTER_WIDTH + 1);
    Colors colors;
    colors_resolve(&colors, &editor->world, editor_area(editor));
    uint8_t *pixels = poster_paint(view_scene(editor), view_viewpoint(editor), &colors, width, height);
    bool saved = png_save((IndexedPicture){ width, height, pixels, colors.palette }, path, err);
    free(pixels);
    if (saved)
        editor_notice(editor, "Saved %s, %dx%d", path_name(path), width, height);
    return saved;
}

static bool run_size(Editor *editor, void *state)
{
    static const char *const keys[] = { "width", "height", NULL };
    PictureSize *size = state;
    Ui *ui = &editor->ui;
    Form form = { .type = &size_record, .keys = keys };
    Rect room = form_size(&form, size);
    Rect inside = ui_dialog(ui, "Save view", room.width, room.height + MARGIN + BUTTON_HEIGHT);
    ui_form(ui, cut_top(&inside, room.height, MARGIN), &form, size);
    Answer answer = ui_answer(ui, inside, "OKAY", "CANCEL");
    if (answer == ANSWER_OKAY)
        select_export(editor,
                      (FileRequest){ "Save view", "SAVE", ".png", .chosen = save_picture,
                                     .argument = size->height * (MOST_POSTER_WIDTH + 1) + size->width });
    return answer == ANSWER_NONE;
}

void save_view_picture(Editor *editor)
{
    Rect view = view_rect(editor);
    PictureSize size = { USUAL_ENLARGEMENT * view.width, USUAL_ENLARGEMENT * view.height };
    editor_push_dialog(editor, (Pane){ run_size, free, .state = memory_copy(&size, sizeof size) });
}

static bool save_model(Editor *editor, const char *path, int argument, Error *err)
{
    (void)argument;
    if (!wavefront_save(&editor->world, editor_area(editor), path, err))
        return false;
    editor_notice(editor, "Saved %s, with its colors in a .mtl beside it", path_name(path));
    return true;
}

void export_area(Editor *editor)
{
    select_export(editor, (FileRequest){ "Export area", "SAVE", WAVEFRONT_EXTENSION, .chosen = save_model });
}
