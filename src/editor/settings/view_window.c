#include "view_window.h"

#include "../workbench.h"
#include "screen_layout.h"
#include "vrstudio/world/edition.h"

typedef struct {
    Draft draft;
    LayoutDrag drag;
} ViewDialog;

static bool run_view_window(Editor *editor, void *state)
{
    ViewDialog *dialog = state;
    Ui *ui = &editor->shell.ui;
    Rect *view = &((World *)dialog->draft.record)->view;
    Rect inside = ui_dialog(ui, "Set view window", SCREEN_WIDTH,
                            SCREEN_HEIGHT + WIDGET_HEIGHT + BUTTON_HEIGHT + 2 * MARGIN);
    Rect screen = cut_top(&inside, SCREEN_HEIGHT, MARGIN);
    layout_paint(ui, screen, &editor->document.world, dialog->draft.colors);
    draft_drag(editor, &dialog->draft, screen, &dialog->drag, view);
    draft_form(ui, cut_top(&inside, WIDGET_HEIGHT, MARGIN), &dialog->draft);

    UiButton all = { .label = "WHOLE SCREEN", .hint = "Let the view fill the test screen" };
    if (ui_button(ui, cut_left(&inside, ui_button_width(all.label), 0), all)) {
        *view = world_edition(&editor->document.world)->screen;
        dialog->draft.changed = true;
    }
    return draft_answer(editor, &dialog->draft, inside);
}

void set_view_window(Editor *editor)
{
    static const char *const keys[] = { "view", NULL };
    ViewDialog dialog = { .draft = draft_new(&editor->document, (RecordRef){ .kind = RECORD_WORLD },
                                             &editor->document.world, keys) };
    dialog_open(&editor->shell,
                (Pane){ run_view_window, draft_release, .state = memory_copy(&dialog, sizeof dialog) });
}
