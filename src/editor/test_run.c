#include "script/script.h"
#include "state.h"
#include "view/view.h"

static void show_problem(Editor *editor, const GameProblem *problem)
{
    editor_show(editor, problem->place);
    script_editor_open(editor, problem->place, problem->error.line);
}

void editor_start_test(Editor *editor, int here, Button button)
{
    (void)button;
    const Camera *camera = &editor->camera;
    Entrance place = editor_here(editor);
    GameStart start = { .area = camera->area, .eye = place.pos, .rot = place.rot };
    start.eye.y = clamp32(camera->pose.eye.y, 0, AREA_SIZE - 1);
    SessionOptions options = {
        .world = &editor->world,
        .font = &editor->ui.fonts[FONT_INSTRUMENT],
        .host = editor->host,
        .fine_view = editor->preferences.full_resolution,
        .testing = true,
        .start = here || editor->ui.event.modifiers & KEY_SHIFT ? &start : NULL,
    };
    GameProblem problem;
    view_let_go(editor);
    editor->test = session_new(&options, &problem);
    if (!editor->test) {
        show_problem(editor, &problem);
        editor_notice(editor, "The world cannot be tested until this error is mended");
    }
}

void editor_follow_test(Editor *editor)
{
    if (!session_has_ended(editor->test))
        return;
    const GameProblem *fault = game_fault(session_game(editor->test));
    if (fault) {
        show_problem(editor, fault);
        editor_notice(editor, "%s", fault->error.message);
    }
    editor_stop_test(editor);
}

void editor_stop_test(Editor *editor)
{
    session_free(editor->test);
    editor->test = NULL;
    editor->stale = true;
}

void editor_reset(Editor *editor)
{
    ARRAY_FREE(&editor->statuses);
    editor_go_to_start(editor);
}
