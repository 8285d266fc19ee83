/* The text editor's panel: the text over a line of status, the list beside them, and the buttons below. */
#include "script_editor.h"

#include "../shell/apply.h"
#include "../shell/layout.h"
#include "../shell/message_box.h"
#include "../workbench.h"
#include "analysis.h"
#include "side_list.h"
#include "snippets.h"
#include "text_input.h"
#include "vrstudio/platform/browser.h"
#include "vrstudio/world/edition.h"
#include "vrstudio/world/scripts.h"

#include <stdio.h>
#include <string.h>

enum {
    PANEL_HEIGHT = 230,
    KEYS_HEIGHT = 38,
    STATUS_HEIGHT = 18,
    LIST_WIDTH = 162,
    ANSWER_WIDTH = 56,
    HINT_CELLS = 104,
};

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

/* Returns the problem on the cursor's line, or else the first; NULL if there is none. */
static const Problem *problem_in_hand(const ScriptEditor *script)
{
    int line = buffer_line_at(&script->buffer, script->buffer.cursor) + 1;
    ARRAY_EACH (const Problem, problem, &script->problems)
        if (problem->span.line == line)
            return problem;
    return script->problems.items;
}

/* Appends what the number at the cursor stands for, or else whose script this is. */
static void describe_cursor(const ScriptEditor *script, Text *out)
{
    const World *world = &script->editor->document.world;
    const Reference *reference = script_reference_at_cursor(script);
    RecordRef ref = script->ref;
    if (reference && reference->to.kind != RECORD_VARIABLE)
        ref = ref_find(world, reference->to.kind, reference->to.area, reference->to.number);
    bool own = ref.index < 0 || memcmp(&ref, &script->ref, sizeof ref) == 0;
    text_print(out, own ? "Editing " : "This is ");
    ref_describe(world, own ? script->ref : ref, out);
}

/* A long message takes a second line from the text. */
static Rect cut_status(const ScriptEditor *script, Rect *rect, Text *message)
{
    const Problem *problem = problem_in_hand(script);
    if (problem)
        text_print(message, "Line %d: %s", problem->span.line, problem->text);
    else
        describe_cursor(script, message);
    bool is_long = problem && utf8_length(message->items) > (rect->width - 2 * GAP) / CHAR_WIDTH;
    return cut_bottom(rect, STATUS_HEIGHT + (is_long ? LINE_HEIGHT : 0), 0);
}

static void show_status(ScriptEditor *script, Rect rect, const char *message)
{
    Ui *ui = &script->editor->shell.ui;
    const Problem *problem = problem_in_hand(script);
    bool is_error = problem && problem->severity == PROBLEM_ERROR;
    Rect words = { rect.left + GAP, rect.top + 1, rect.width - 2 * GAP, rect.height - 2 };
    canvas_fill(&ui->canvas, rect, is_error ? COLOR_RED : problem ? COLOR_WARNING : COLOR_DARK);
    if (problem)
        canvas_paragraph(&ui->canvas, &ui->fonts[FONT_LARGE], words, message,
                         is_error ? COLOR_WHITE : COLOR_INK);
    else
        ui_text(ui, words, message, COLOR_CYAN, ALIGN_LEFT);
    if (!ui->message.count)
        text_print(&ui->message, "%s", message);
    if (ui_widget(ui, rect, "Status", problem ? "Click to go to it" : NULL).pressed && problem) {
        buffer_move(&script->buffer, problem->span.offset, false);
        script->followed = -1;
        script->takes_keys = true;
    }
}

/* Returns the command whose word or brackets the cursor is in or just after, or NULL. */
static const FclCommand *command_at_cursor(const ScriptEditor *script)
{
    const TextBuffer *buffer = &script->buffer;
    int start = buffer->lines.items[buffer_line_at(buffer, buffer->cursor)];
    FclLexer lexer = fcl_lexer(world_language(&script->editor->document.world), buffer->text.items + start);
    const FclCommand *command = NULL;
    for (FclToken token = fcl_next_token(&lexer); token.kind != TOKEN_END && token.span.line == 1;
         token = fcl_next_token(&lexer)) {
        if (command && start + token.span.offset > buffer->cursor)
            break;
        command = token.kind == TOKEN_WORD ? token.command : command;
    }
    return command;
}

static void give_help(const ScriptEditor *script)
{
    static const char keys[] = "Shift+Enter accepts, Esc cancels";
    const FclCommand *command = command_at_cursor(script);
    Text help = { 0 };
    if (command)
        language_usage(world_language(&script->editor->document.world), command, &help);
    text_print(&help, "%s%s", command ? "  " : "",
               command ? command->help
                       : CTRL_N_HERE " names the number at the cursor; Ctrl+L turns the list");
    if (help.count + (int)sizeof keys < HINT_CELLS)
        text_print(&help, "%*s", HINT_CELLS - help.count, keys);
    string_fit(script->editor->shell.ui.hint, HINT_SIZE, help.items);
    ARRAY_FREE(&help);
}

static Referent own_referent(const ScriptEditor *script)
{
    return (Referent){ script->ref.kind, script->ref.area,
                       ref_number(&script->editor->document.world, script->ref) };
}

static void name_at_cursor(const ScriptEditor *script)
{
    const Reference *reference = script_reference_at_cursor(script);
    name_referent(script->editor, reference ? reference->to : own_referent(script));
}

static void show_text(ScriptEditor *script, Rect rect)
{
    Ui *ui = &script->editor->shell.ui;
    canvas_sunken(&ui->canvas, rect, COLOR_NAVY);
    rect = rect_inset(rect, 1);
    Text message = { 0 };
    Rect status = cut_status(script, &rect, &message);
    bool focused = text_widget(script, rect);
    show_status(script, status, message.items);
    if (focused && !ui->pointed)
        give_help(script);
    if (focused && ui_key(ui, KEY_CTRL | 'N'))
        name_at_cursor(script);
    ARRAY_FREE(&message);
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
    Referent own = own_referent(script);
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
    if (script->analysed_changes != script->buffer.changes ||
        script->analysed_version != document_version(&editor->document))
        script_analyse(script);
    Rect rect = pane_dock(&editor->shell, PANEL_HEIGHT);
    canvas_fill(&editor->shell.ui.canvas, rect, COLOR_FACE);
    inform(script);
    ui_use_keyboard(&editor->shell.ui);
    rect = rect_inset(rect, 2);
    Rect keys = cut_bottom(&rect, KEYS_HEIGHT, GAP);
    Rect answers = cut_right(&keys, 2 * ANSWER_WIDTH, GAP);
    Rect list = cut_right(&rect, LIST_WIDTH, GAP);
    show_text(script, rect);
    script_list_widget(script, list);
    script_function_keys(script, keys);
    show_answers(script, answers);
    return !script->closing;
}

static void release(void *state)
{
    ScriptEditor *script = state;
    if (script->closing && script->created == document_version(&script->editor->document))
        document_retract(&script->editor->document);
    ARRAY_EACH (Mechanism, mechanism, &script->mechanisms)
        record_free(&animator_record, &mechanism->animator);
    ARRAY_FREE(&script->mechanisms);
    ARRAY_FREE(&script->references);
    ARRAY_FREE(&script->notes);
    ARRAY_FREE(&script->listed);
    problems_free(&script->problems);
    buffer_free(&script->buffer);
    free(script->stored);
    free(script);
}

static ScriptEditor *open_draft(Editor *editor, RecordRef ref, int line)
{
    const char *text = script_text(&editor->document.world, ref);
    ScriptEditor *script = memory_new(sizeof *script);
    *script = (ScriptEditor){ editor, ref, buffer_new(text), string_copy(text), .goal = -1, .followed = -1 };
    script->list.cursor = ref.kind == RECORD_OBJECT ? ref.index : 0;
    TextBuffer *buffer = &script->buffer;
    if (line > 0) {
        int start = buffer->lines.items[min32(line, buffer->lines.count) - 1];
        buffer_move(buffer, start + buffer_indent(buffer, start), false);
        script->top = line - 3;
    }
    script_analyse(script);
    dialog_open(&editor->shell, (Pane){ run, release, script, PANEL_HEIGHT, .store = store });
    return script;
}

void script_editor_open(Editor *editor, RecordRef ref, int line)
{
    open_draft(editor, ref, line);
}

void script_editor_create(Editor *editor, RecordRef ref, const void *record)
{
    int64_t before = document_version(&editor->document);
    Edit edit = document_edit(&editor->document);
    edit_insert(&edit, ref, record);
    if (!shell_apply(&editor->shell, &edit))
        return;
    ScriptEditor *script = open_draft(editor, ref, 0);
    script->before = before;
    script->created = document_version(&editor->document);
}
