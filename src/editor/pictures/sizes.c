#include "sizes.h"

#include "../workbench.h"
#include "vrstudio/ui/form.h"

typedef struct {
    Drawing *drawing;
    bool cutting;
    int32_t width, height, columns, rows;
    bool stretch;
} Sizes;

static const Field sizes_fields[] = {
    { KEY("width", 2), ROW_NUMBER(Sizes, width, 1, MOST_BITMAP_SIDE), .label = "Width", .hint = "In pixels" },
    { KEY("height", 2), ROW_NUMBER(Sizes, height, 1, MOST_BITMAP_SIDE), .label = "Height",
      .hint = "In pixels" },
    { KEY("stretch", 2), ROW_FLAG(Sizes, stretch), .label = "Stretch",
      .hint = "Otherwise it is cut or padded, at the top and the right" },
    { KEY("columns", 2), ROW_NUMBER(Sizes, columns, 1, MOST_BITMAP_FRAMES), .label = "Columns",
      .hint = "How many frames stand side by side" },
    { KEY("rows", 2), ROW_NUMBER(Sizes, rows, 1, MOST_BITMAP_FRAMES), .label = "Rows",
      .hint = "How many stand one above another" },
};
static const RecordType sizes_record = { RECORD_OF(Sizes, "size", sizes_fields) };
static const char *const size_keys[] = { "width", "height", "stretch", NULL };
static const char *const cut_keys[] = { "columns", "rows", NULL };

static bool apply(Shell *shell, const Sizes *sizes)
{
    Bitmap *bitmap = &sizes->drawing->bitmap;
    Error err;
    drawing_remember(sizes->drawing);
    bool made = sizes->cutting ? bitmap_cut(bitmap, sizes->columns, sizes->rows, &err)
                               : bitmap_resize(bitmap, sizes->width, sizes->height, sizes->stretch, &err);
    drawing_settle(sizes->drawing, shell, made, &err);
    return made;
}

static bool run_sizes(Editor *editor, void *state)
{
    Sizes *sizes = state;
    Ui *ui = &editor->shell.ui;
    Form form = { &sizes_record, .keys = sizes->cutting ? cut_keys : size_keys };
    Rect size = form_size(&form, sizes);
    Rect inside = ui_dialog(ui, sizes->cutting ? "Cut into frames" : "Size of picture", size.width,
                            size.height + MARGIN + BUTTON_HEIGHT);
    ui_form(ui, cut_top(&inside, size.height, MARGIN), &form, sizes);
    Answer answer = ui_answer(ui, inside, "OKAY", "CANCEL");
    return answer == ANSWER_OKAY ? !apply(&editor->shell, sizes) : answer == ANSWER_NONE;
}

static void open_sizes(Shell *shell, Drawing *drawing, bool cutting)
{
    int32_t width = drawing->bitmap.width, height = drawing->bitmap.height;
    Sizes sizes = { drawing,
                    cutting,
                    width,
                    height,
                    clamp32(width / height, 1, MOST_BITMAP_FRAMES),
                    clamp32(height / width, 1, MOST_BITMAP_FRAMES),
                    true };
    dialog_open(shell, (Pane){ run_sizes, free, .state = memory_copy(&sizes, sizeof sizes) });
}

void ask_for_size(Shell *shell, Drawing *drawing)
{
    open_sizes(shell, drawing, false);
}

void ask_for_cut(Shell *shell, Drawing *drawing)
{
    open_sizes(shell, drawing, true);
}
