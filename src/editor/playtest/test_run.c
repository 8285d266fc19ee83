#include "test_run.h"

#include "../scripts/script_editor.h"
#include "../workbench.h"
#include "vrstudio/platform/browser.h"

static void show_problem(Editor *editor, const GameProblem *problem)
{
    camera_show(&editor->viewport, problem->ref);
    script_editor_open(editor, problem->ref, problem->error.line);
}

void test_start(Editor *editor, int here, Button button)
{
    (void)button;
    const Camera *camera = &editor->viewport.camera;
    Entrance ref = camera_as_entrance(&editor->viewport);
    GameStart start = { .area = editor->document.area, .eye = ref.pos, .rot = ref.rot };
    start.eye.y = clamp32(camera->pose.eye.y, 0, AREA_SIZE - 1);
    SessionOptions options = {
        .world = &editor->document.world,
        .font = &editor->shell.ui.fonts[FONT_INSTRUMENT],
        .host = editor->shell.host,
        .fine_view = editor->shell.preferences.full_resolution,
        .testing = true,
        .mouse_comes_late = IN_BROWSER,
        .start = here || editor->shell.ui.event.modifiers & KEY_SHIFT ? &start : NULL,
    };
    GameProblem problem;
    view_let_go(&editor->viewport);
    editor->test = session_new(&options, &problem);
    if (!editor->test) {
        show_problem(editor, &problem);
        shell_notice(&editor->shell, "The world cannot be tested until this error is mended");
    }
}

void test_follow(Editor *editor)
{
    if (!session_has_ended(editor->test))
        return;
    const GameProblem *fault = game_fault(session_game(editor->test));
    if (fault) {
        show_problem(editor, fault);
        shell_notice(&editor->shell, "%s", fault->error.message);
    }
    test_stop(editor);
}

void test_stop(Editor *editor)
{
    session_free(editor->test);
    editor->test = NULL;
    editor->shell.stale = true;
}

void reset_to_start(Editor *editor)
{
    ARRAY_FREE(&editor->document.statuses);
    camera_go_to_start(&editor->viewport);
}
