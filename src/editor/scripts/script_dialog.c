/* The text over a line of status, the list beside them, and the buttons below. */
#include "script_dialog.h"

#include "../shell/apply.h"
#include "../shell/layout.h"
#include "../shell/message_box.h"
#include "../workbench.h"
#include "analysis.h"
#include "side_list.h"
#include "snippets.h"
#include "text_box.h"
#include "vrstudio/world/edition.h"

enum { PANEL_HEIGHT = 230, KEYS_HEIGHT = 38, ANSWER_WIDTH = 56 };

/* Puts the text in the world, mistakes and all, with its mechanisms as one step. */
static bool store(void *state)
{
    ScriptEditor *script = state;
    if (!shell_finish(&script->editor->shell, script))
        return false;
    if (script->created)
        document_merge_steps(&script->editor->document, script->before);
    script->created = 0;
    string_replace(&script->stored, script->buffer.text.items);
    const Problem *error = problems_first_error(&script->problems);
    if (error)
        shell_notice(&script->editor->shell, "Kept with an error in line %d; TEST will bring you back to it",
                     error->span.line);
    return true;
}

static void answer_cancel(Editor *editor, int answer, const void *context)
{
    (void)editor;
    ScriptEditor *script = *(ScriptEditor *const *)context;
    script->closing = answer == 1 || store(script);
}

static void cancel(ScriptEditor *script)
{
    if (!script_is_changed(script))
        script->closing = true;
    else
        ask(&script->editor->shell, (Question){ "Cancel edit",
                                                "The text has been changed.",
                                                { "KEEP", "DISCARD" },
                                                answer_cancel,
                                                &script,
                                                sizeof script });
}

static void show_answers(ScriptEditor *script, Rect rect)
{
    Ui *ui = &script->editor->shell.ui;
    UiButton okay = { "OKAY", .hint = "Keep the text, even if it has mistakes (Shift+Enter)" };
    UiButton leave = { "CANCEL", .hint = "Leave the script as it was (Esc)" };
    if (ui_button(ui, rect_column(rect, 0, 2, 0), okay) || ui_key_once(ui, KEY_SHIFT | KEY_ENTER))
        script->closing = store(script);
    if (ui_button(ui, rect_column(rect, 1, 2, 0), leave) || ui_key_once(ui, KEY_ESC))
        cancel(script);
}

/* An object is selected while its condition is open, so the bar already describes it. */
static void inform(const ScriptEditor *script)
{
    const World *world = &script->editor->document.world;
    RecordRef ref = script->ref;
    Referent own = script_referent(script);
    bool initial = ref.kind == RECORD_GENERAL_CONDITION && own.number == world_initial_condition(world);
    Text text = { 0 };
    if (ref.area)
        text_print(&text, "AREA %03d  ", ref.area);
    text_print(&text, "%s%s %03d  \t%s",
               initial                                ? "INITIAL "
               : ref.kind == RECORD_GENERAL_CONDITION ? "GENERAL "
                                                      : "",
               ref.kind == RECORD_ANIMATOR    ? "ANIMATOR"
               : ref.kind == RECORD_PROCEDURE ? "PROCEDURE"
                                              : "CONDITION",
               own.number, referent_name(world, own));
    if (ref.kind != RECORD_OBJECT)
        info_bar_paint(&script->editor->shell.ui, info_bar_rect(&script->editor->shell, PANEL_HEIGHT),
                       text.items);
    ARRAY_FREE(&text);
}

static bool run(Editor *editor, void *state)
{
    ScriptEditor *script = state;
    if (script->closing && !ui_painting(&editor->shell.ui))
        return false;
    script_follow_renames(script);
    script_catch_up(script);
    Rect rect = pane_wide_dock(&editor->shell, PANEL_HEIGHT);
    canvas_fill(&editor->shell.ui.canvas, rect, COLOR_FACE);
    inform(script);
    ui_use_keyboard(&editor->shell.ui);
    rect = rect_inset(rect, 2);
    Rect keys = cut_bottom(&rect, KEYS_HEIGHT, GAP);
    Rect answers = cut_right(&keys, 2 * ANSWER_WIDTH, GAP);
    Rect list = cut_right(&rect, LIST_WIDTH, GAP);
    script_text_box(script, rect, "Shift+Enter accepts, Esc cancels");
    script_list_widget(script, list);
    script_function_keys(script, keys, SNIPPET_KEYS_ALL);
    show_answers(script, answers);
    return !script->closing;
}

static void release(void *state)
{
    ScriptEditor *script = state;
    if (script->closing && script->created == document_version(&script->editor->document))
        document_retract(&script->editor->document);
    script_free(script);
}

static ScriptEditor *open_draft(Editor *editor, RecordRef ref)
{
    ScriptEditor *script = script_new(editor, ref);
    editor->shell.script_dialog =
        dialog_open(&editor->shell, (Pane){ run, release, script, PANEL_HEIGHT, .store = store });
    return script;
}

void script_dialog_open(Editor *editor, RecordRef ref, int line)
{
    script_go_to_line(open_draft(editor, ref), line);
}

void script_dialog_open_new(Editor *editor, RecordRef ref, int64_t before)
{
    ScriptEditor *script = open_draft(editor, ref);
    script->before = before;
    script->created = document_version(&editor->document);
}
