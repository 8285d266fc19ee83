#include "file_commands.h"

#include "../state.h"
#include "selector.h"
#include "vrstudio/editor/dialogs.h"

#include <string.h>

void file_save_command(Editor *editor)
{
    document_save(editor, ERRAND_NONE);
}

void file_save_as_command(Editor *editor)
{
    document_save_as(editor, ERRAND_NONE);
}

void file_leave_command(Editor *editor, int errand, Button button)
{
    (void)button;
    document_leave(editor, (Errand)errand);
}

static void delete_confirmed(Editor *editor, int answer, const void *path)
{
    (void)answer;
    const char *own = editor->document.origin.path;
    bool had_file = own && file_exists(own);
    Error err;
    if (!file_delete(path, &err)) {
        alert_of_file(editor, path, &err);
        return;
    }
    if (had_file && !file_exists(own))
        editor_mark_saved(editor, false);
    editor_notice(editor, "Deleted %s", path_name(path));
}

static bool delete_chosen(Editor *editor, const char *path, int argument, Error *err)
{
    (void)argument;
    (void)err;
    Text text = { 0 };
    text_print(&text, "Delete %s from the disk? This cannot be undone.", path_name(path));
    ask(editor,
        (Question){ "Delete file", text.items, { "DELETE" }, delete_confirmed, path, strlen(path) + 1 });
    ARRAY_FREE(&text);
    return true;
}

void file_delete_command(Editor *editor)
{
    select_file(editor, (FileRequest){ "Delete file", "DELETE", ".vrw .vro .bak", .chosen = delete_chosen });
}

static bool run_about(Editor *editor, void *state)
{
    (void)state;
    enum { WIDTH = 440, BANNER_HEIGHT = 48 };
    static const char *const lines[] = {
        "Build solid 3D worlds, and walk into them.",
        "",
        "Made after Virtual Reality Studio, also sold as",
        "the 3D Construction Kit (Incentive Software, 1991).",
        "",
        "Free software under the MIT licence.",
        "Fonts by VileR, under CC BY-SA 4.0.",
    };
    Ui *ui = &editor->ui;
    Rect inside = ui_dialog(ui, "About", WIDTH,
                            BANNER_HEIGHT + COUNT_OF(lines) * LINE_HEIGHT + 2 * MARGIN + BUTTON_HEIGHT);
    Rect banner = cut_top(&inside, BANNER_HEIGHT, MARGIN);
    canvas_sunken(&ui->canvas, banner, COLOR_DARK);
    ui_text(ui, banner, "vrstudio " VRSTUDIO_VERSION, COLOR_YELLOW, ALIGN_CENTRE);
    for (int i = 0; i < COUNT_OF(lines); i++)
        ui_text(ui, cut_top(&inside, LINE_HEIGHT, 0), lines[i], COLOR_INK, ALIGN_CENTRE);
    return ui_answer(ui, cut_bottom(&inside, BUTTON_HEIGHT, 0), "OKAY", NULL) == ANSWER_NONE;
}

void file_about_command(Editor *editor)
{
    editor_push_dialog(editor, (Pane){ .run = run_about });
}
