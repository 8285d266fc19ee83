#include "test_run.h"

#include "../scripts/script_editor.h"
#include "../scripts/script_pane.h"
#include "../workbench.h"
#include "playtest.h"
#include "vrstudio/platform/browser.h"

/* On its way to DESTROY (12) a script may well say DESTROY (1), and that must not be played. */
enum { TYPING_PAUSE_MS = 700 };

void test_show_problem(Editor *editor, const GameProblem *problem)
{
    if (!ref_record(&editor->document.world, problem->ref))
        return;
    camera_show(&editor->viewport, problem->ref);
    script_editor_open(editor, problem->ref, problem->error.line);
}

RecordRef test_ref_in_design(const Editor *editor, RecordRef ref)
{
    return ref_find(&editor->document.world, ref.kind, ref.area, ref_number(editor->playtest->world, ref));
}

/* Returns the design without what is unfinished, for free_copy. */
static World *copy_design(Document *document)
{
    World *copy = memory_new(sizeof *copy);
    transactions_lift(document);
    record_copy(&world_record, copy, &document->world);
    transactions_lay(document);
    return copy;
}

static void free_copy(World *copy)
{
    world_free(copy);
    free(copy);
}

static void offer_design(Editor *editor)
{
    Playtest *playtest = editor->playtest;
    if (playtest->offered == document_version(&editor->document))
        return;
    World *copy = copy_design(&editor->document);
    playtest->offered = document_version(&editor->document);
    playtest->refused = !session_take_world(editor->test, copy, &playtest->refusal);
    free_copy(playtest->refused ? copy : playtest->world);
    playtest->world = playtest->refused ? playtest->world : copy;
    editor->shell.stale = true;
}

/* Copying a large world takes a while, so the edit is shown in the panes first. */
static void follow_design(Editor *editor)
{
    Playtest *playtest = editor->playtest;
    Shell *shell = &editor->shell;
    int64_t version = document_version(&editor->document);
    if (playtest->waiting != version)
        playtest->due = shell->ui.now + (shell->typing_in == SIDE_SCRIPT ? TYPING_PAUSE_MS : 1);
    playtest->waiting = version;
    if (shell->ui.now >= playtest->due)
        offer_design(editor);
    else if (playtest->offered != version)
        shell_wake_at(shell, playtest->due);
}

static void begin(Editor *editor, const GameStart *start)
{
    World *copy = copy_design(&editor->document);
    SessionOptions options = {
        .world = copy,
        .font = &editor->shell.ui.fonts[FONT_INSTRUMENT],
        .host = editor->shell.host,
        .fine_view = editor->shell.preferences.full_resolution,
        .testing = true,
        .mouse_comes_late = IN_BROWSER,
        .start = start,
    };
    GameProblem problem;
    editor->test = session_new(&options, &problem);
    if (!editor->test) {
        free_copy(copy);
        test_show_problem(editor, &problem);
        shell_notice(&editor->shell, "The world cannot be tested until this error is mended");
        return;
    }
    editor->playtest = memory_new(sizeof *editor->playtest);
    *editor->playtest = (Playtest){ copy, .offered = document_version(&editor->document) };
    editor->shell.typing_in = SIDE_COUNT;
}

void test_start(Editor *editor, int here, Button button)
{
    (void)button;
    const Camera *camera = &editor->viewport.camera;
    Entrance entrance = camera_as_entrance(&editor->viewport);
    GameStart start = { .area = editor->document.area, .eye = entrance.pos, .rot = entrance.rot };
    start.eye.y = clamp32(camera->pose.eye.y, 0, AREA_SIZE - 1);
    view_let_go(&editor->viewport);
    if (editor->test)
        offer_design(editor);
    if (editor->test && editor->playtest->refused) {
        test_show_problem(editor, &editor->playtest->refusal);
        return;
    }
    test_stop(editor);
    begin(editor, here || editor->shell.ui.event.modifiers & KEY_SHIFT ? &start : NULL);
}

/* Beside the panes a script that has stopped the game is shown at once, unless the designer is typing. */
static void follow_fault(Editor *editor)
{
    const GameProblem *fault = game_fault(session_game(editor->test));
    bool is_news = fault && !editor->playtest->fault_shown;
    editor->playtest->fault_shown = fault != NULL;
    if (is_news && editor->shell.typing_in == SIDE_COUNT && !editor->shell.dialogs.count &&
        side_is_showing(&editor->shell, SIDE_SCRIPT) && test_ref_in_design(editor, fault->ref).index >= 0)
        script_pane_show(editor, test_ref_in_design(editor, fault->ref), fault->error.line);
}

void test_follow(Editor *editor)
{
    if (!session_has_ended(editor->test)) {
        follow_design(editor);
        follow_fault(editor);
        return;
    }
    const GameProblem *fault = game_fault(session_game(editor->test));
    if (fault) {
        test_show_problem(editor, &(GameProblem){ test_ref_in_design(editor, fault->ref), fault->error });
        shell_notice(&editor->shell, "%s", fault->error.message);
    }
    test_stop(editor);
}

void test_stop(Editor *editor)
{
    editor->shell.stale = true;
    if (!editor->test)
        return;
    if (editor->playtest->whole_screen && editor->playtest->was_in_view)
        toggle_full_screen(editor);
    session_free(editor->test);
    free_copy(editor->playtest->world);
    free(editor->playtest);
    editor->test = NULL;
    editor->playtest = NULL;
}

bool test_fills_screen(const Editor *editor)
{
    bool has_panes = editor->shell.guide.showing;
    for (Side side = 0; side < SIDE_COUNT; side++)
        has_panes |= side_is_showing(&editor->shell, side);
    return editor->test && (editor->playtest->whole_screen || !has_panes);
}

void toggle_full_screen(Editor *editor)
{
    Playtest *playtest = editor->playtest;
    bool full = !editor->shell.window.full_screen;
    if (playtest && playtest->whole_screen) {
        playtest->whole_screen = false;
        full = !playtest->was_in_window;
    } else if (playtest && (full || !test_fills_screen(editor))) {
        playtest->was_in_view = !test_fills_screen(editor);
        playtest->was_in_window = full;
        playtest->whole_screen = full = true;
        editor->shell.typing_in = SIDE_COUNT;
        session_share(editor->test, playtest->share = SHARE_ALL);
    }
    editor->shell.host->set_full_screen(editor->shell.host->context, full);
}

void reset_to_start(Editor *editor)
{
    ARRAY_FREE(&editor->document.statuses);
    camera_go_to_start(&editor->viewport);
}
