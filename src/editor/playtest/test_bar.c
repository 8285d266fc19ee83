#include "test_bar.h"

#include "../workbench.h"
#include "playtest.h"
#include "test_run.h"

enum { BUTTON_WIDTH = 52 };

static bool run_button(Ui *ui, Rect *rect, const char *label, const char *hint, bool on)
{
    return ui_button(ui, cut_right(rect, BUTTON_WIDTH, 0),
                     (UiButton){ label, hint, .captioned = true, .on = on });
}

static const char *state_of(const Editor *editor)
{
    if (session_has_mouse(editor->test))
        return "TEST  \tEsc frees the mouse";
    if (game_fault(session_game(editor->test)))
        return "TEST  \tStopped until the script is mended";
    if (editor->shell.typing_in != SIDE_COUNT)
        return "TEST  \tClick the game to play";
    return session_world(editor->test)->keys == PRESET_WASD ? "TEST  \tClick the game for mouse look"
                                                            : "TEST  \tThe game has the keys";
}

static void run_refusal(Editor *editor, Rect rect)
{
    Ui *ui = &editor->shell.ui;
    const GameProblem *refusal = &editor->playtest->refusal;
    canvas_sunken(&ui->canvas, rect, COLOR_RED);
    ui_text(ui, rect_inset(rect, 2), " Script error: playing the last good world", COLOR_WHITE, ALIGN_LEFT);
    if (ui_widget(ui, rect, "Script error", refusal->error.message).pressed)
        test_show_problem(editor, refusal);
}

void test_bar_run(Editor *editor, Rect rect)
{
    Ui *ui = &editor->shell.ui;
    Session *session = editor->test;
    if (run_button(ui, &rect, "STOP", "Leave TEST (F1)", false))
        session_end(session);
    if (run_button(ui, &rect, "SCREEN", "Give the game the whole screen, and take it back (F11)", false))
        toggle_full_screen(editor);
    bool again = run_button(ui, &rect, "RESTART", "Play from the start again (F5)", false);
    if (run_button(ui, &rect, "STEP", "Play one frame (F7)", false))
        session_step(session);
    if (run_button(ui, &rect, "PAUSE", "Stop the clock, or start it again (F6)", session_is_held(session)))
        session_set_held(session, !session_is_held(session));
    cut_right(&rect, SCREEN_EDGE, 0);
    if (editor->playtest->refused)
        run_refusal(editor, rect);
    else
        info_bar_paint(ui, rect, state_of(editor));
    if (again)
        test_start(editor, false, BUTTON_LEFT);
}
