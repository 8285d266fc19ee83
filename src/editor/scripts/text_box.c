#include "text_box.h"

#include "../workbench.h"
#include "analysis.h"
#include "completion.h"
#include "sharers.h"
#include "side_list.h"
#include "text_input.h"
#include "vrstudio/platform/browser.h"
#include "vrstudio/world/scripts.h"

#include <string.h>

enum { STATUS_HEIGHT = 18, HINT_CELLS = 104 };

static bool touches_cursor(const ScriptEditor *script, FclSpan span)
{
    return script->buffer.cursor >= span.offset && script->buffer.cursor <= span.offset + span.length;
}

/* Returns the unknown name at the cursor, or else a problem on its line, or else the first; NULL if there is
 * none. */
static const Problem *problem_in_hand(const ScriptEditor *script)
{
    int line = buffer_line_at(&script->buffer, script->buffer.cursor) + 1;
    ARRAY_EACH (const Problem, problem, &script->problems)
        if (problem->unknown_name && touches_cursor(script, problem->span))
            return problem;
    ARRAY_EACH (const Problem, problem, &script->problems)
        if (problem->span.line == line)
            return problem;
    return script->problems.items;
}

/* Appends what the number or name at the cursor stands for, or else whose script this is. */
static void describe_cursor(const ScriptEditor *script, Text *out)
{
    const World *world = &script->editor->document.world;
    const Reference *reference = script_reference_at_cursor(script);
    RecordRef ref = script->ref;
    if (reference && reference->to.kind != RECORD_VARIABLE)
        ref = ref_find(world, reference->to.kind, reference->to.area, reference->to.number);
    bool own = ref.index < 0 || memcmp(&ref, &script->ref, sizeof ref) == 0;
    text_print(out, own ? "Editing " : "This is ");
    Numbers sharers = script_sharers(&script->editor->document, script->ref);
    if (own && sharers.count)
        text_print(out, "all %d selected objects; SELF is each one", sharers.count + 1);
    else
        ref_describe(world, own ? script->ref : ref, out);
    ARRAY_FREE(&sharers);
}

/* Returns what an unknown name can be made into, or RECORD_WORLD. A variable in place of a record would
 * compile, and mean number 0. */
static RecordKind kind_to_make(const Problem *problem)
{
    if (!problem || !problem->unknown_name)
        return RECORD_WORLD;
    if (problem->wanted == RECORD_WORLD || problem->wanted == RECORD_VARIABLE)
        return RECORD_VARIABLE;
    return problem->wanted == RECORD_PROCEDURE ? RECORD_PROCEDURE : RECORD_WORLD;
}

/* A long message takes a second line from the text. */
static Rect cut_status(const ScriptEditor *script, Rect *rect, Text *message)
{
    const Problem *problem = problem_in_hand(script);
    if (problem)
        text_print(message, "Line %d: %s", problem->span.line, problem->text);
    else
        describe_cursor(script, message);
    if (kind_to_make(problem) != RECORD_WORLD)
        text_print(message, " (" CTRL_N_HERE " makes it a new %s)", ref_noun(kind_to_make(problem)));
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
        command = token.kind == TOKEN_WORD && token.command ? token.command : command;
    }
    return command;
}

static void give_help(const ScriptEditor *script, const char *keys)
{
    const FclCommand *command = command_at_cursor(script);
    Text help = { 0 };
    if (command)
        language_usage(world_language(&script->editor->document.world), command, &help);
    text_print(&help, "%s%s", command ? "  " : "",
               command ? command->help
                       : CTRL_N_HERE " names the number at the cursor; Ctrl+L turns the list");
    if (help.count + (int)strlen(keys) + 1 < HINT_CELLS)
        text_print(&help, "%*s", HINT_CELLS - help.count, keys);
    string_fit(script->editor->shell.ui.hint, HINT_SIZE, help.items);
    ARRAY_FREE(&help);
}

/* The key does what the status line says that it does. */
static void name_at_cursor(ScriptEditor *script)
{
    const Problem *problem = problem_in_hand(script);
    const Reference *reference = script_reference_at_cursor(script);
    if (kind_to_make(problem) != RECORD_WORLD)
        make_named(script, kind_to_make(problem), problem->unknown_name);
    else if (problem && problem->unknown_name && touches_cursor(script, problem->span))
        shell_notice(&script->editor->shell, "Give that name to the %s that you mean",
                     ref_noun(problem->wanted));
    else
        name_referent(script->editor, reference ? reference->to : script_referent(script));
}

void script_text_box(ScriptEditor *script, Rect rect, const char *keys)
{
    Ui *ui = &script->editor->shell.ui;
    canvas_sunken(&ui->canvas, rect, COLOR_NAVY);
    rect = rect_inset(rect, 1);
    Text message = { 0 };
    Rect status = cut_status(script, &rect, &message);
    bool typed = ui_event(ui)->type == EVENT_TEXT ||
                 (script->completion.offers.count && event_is_key(ui_event(ui), KEY_BACKSPACE));
    completion_take_event(script, rect);
    bool focused = text_widget(script, rect);
    completion_follow(script, rect, typed, focused);
    show_status(script, status, message.items);
    if (focused && !ui->pointed)
        give_help(script, script->completion.offers.count ? "Tab completes the name" : keys);
    if (focused && ui_key(ui, KEY_CTRL | 'N'))
        name_at_cursor(script);
    ARRAY_FREE(&message);
}
