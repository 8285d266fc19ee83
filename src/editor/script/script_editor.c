/* The text editor's panel: the text over a line of status, the list beside them, and the buttons below. */
#include "../screen/screen.h"
#include "draft_script.h"
#include "script.h"

#include "vrstudio/editor/dialogs.h"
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
    DraftScript *draft = state;
    if (!editor_finish(draft->editor, draft))
        return false;
    if (draft->created)
        editor_join_steps(draft->editor, draft->before);
    draft->created = 0;
    string_replace(&draft->stored, draft->buffer.text.items);
    const Problem *error = problems_first_error(&draft->problems);
    if (error)
        editor_notice(draft->editor, "Kept with an error in line %d; TEST will bring you back to it",
                      error->span.line);
    return true;
}

static void answer_cancel(Editor *editor, int answer, const void *context)
{
    (void)editor;
    DraftScript *draft = *(DraftScript *const *)context;
    draft->closing = answer == 1 || store(draft);
}

static void cancel(DraftScript *draft)
{
    if (!draft_is_changed(draft))
        draft->closing = true;
    else
        ask(draft->editor, (Question){ "Cancel edit",
                                       "The text has been changed.",
                                       { "KEEP", "DISCARD" },
                                       answer_cancel,
                                       &draft,
                                       sizeof draft });
}

/* Returns the problem on the cursor's line, or else the first; NULL if there is none. */
static const Problem *problem_in_hand(const DraftScript *draft)
{
    int line = buffer_line_at(&draft->buffer, draft->buffer.cursor) + 1;
    ARRAY_EACH (const Problem, problem, &draft->problems)
        if (problem->span.line == line)
            return problem;
    return draft->problems.items;
}

/* Appends what the number at the cursor stands for, or else whose script this is. */
static void describe_cursor(const DraftScript *draft, Text *out)
{
    const World *world = &draft->editor->world;
    const Reference *reference = draft_reference_at_cursor(draft);
    Place place = draft->place;
    if (reference && reference->to.kind != RECORD_VARIABLE)
        place = place_find(world, reference->to.kind, reference->to.area, reference->to.number);
    bool own = place.index < 0 || memcmp(&place, &draft->place, sizeof place) == 0;
    text_print(out, own ? "Editing " : "This is ");
    place_describe(world, own ? draft->place : place, out);
}

/* A long message takes a second line from the text. */
static Rect cut_status(const DraftScript *draft, Rect *rect, Text *message)
{
    const Problem *problem = problem_in_hand(draft);
    if (problem)
        text_print(message, "Line %d: %s", problem->span.line, problem->text);
    else
        describe_cursor(draft, message);
    bool is_long = problem && utf8_length(message->items) > (rect->width - 2 * GAP) / CHAR_WIDTH;
    return cut_bottom(rect, STATUS_HEIGHT + (is_long ? LINE_HEIGHT : 0), 0);
}

static void show_status(DraftScript *draft, Rect rect, const char *message)
{
    Ui *ui = &draft->editor->ui;
    const Problem *problem = problem_in_hand(draft);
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
        buffer_move(&draft->buffer, problem->span.offset, false);
        draft->followed = -1;
        draft->takes_keys = true;
    }
}

/* Returns the command whose word or brackets the cursor is in or just after, or NULL. */
static const FclCommand *command_at_cursor(const DraftScript *draft)
{
    const Buffer *buffer = &draft->buffer;
    int start = buffer->lines.items[buffer_line_at(buffer, buffer->cursor)];
    FclLexer lexer = fcl_lexer(world_language(&draft->editor->world), buffer->text.items + start);
    const FclCommand *command = NULL;
    for (FclToken token = fcl_next_token(&lexer); token.kind != TOKEN_END && token.span.line == 1;
         token = fcl_next_token(&lexer)) {
        if (command && start + token.span.offset > buffer->cursor)
            break;
        command = token.kind == TOKEN_WORD ? token.command : command;
    }
    return command;
}

static void give_help(const DraftScript *draft)
{
    static const char keys[] = "Shift+Enter accepts, Esc cancels";
    const FclCommand *command = command_at_cursor(draft);
    Text help = { 0 };
    if (command)
        language_usage(world_language(&draft->editor->world), command, &help);
    text_print(&help, "%s%s", command ? "  " : "",
               command ? command->help : "Ctrl+N names the number at the cursor; Ctrl+L turns the list");
    if (help.count + (int)sizeof keys < HINT_CELLS)
        text_print(&help, "%*s", HINT_CELLS - help.count, keys);
    string_fit(draft->editor->ui.hint, HINT_SIZE, help.items);
    ARRAY_FREE(&help);
}

static Referent own_referent(const DraftScript *draft)
{
    return (Referent){ draft->place.kind, draft->place.area,
                       place_number(&draft->editor->world, draft->place) };
}

static void name_at_cursor(const DraftScript *draft)
{
    const Reference *reference = draft_reference_at_cursor(draft);
    name_referent(draft->editor, reference ? reference->to : own_referent(draft));
}

static void show_text(DraftScript *draft, Rect rect)
{
    Ui *ui = &draft->editor->ui;
    canvas_sunken(&ui->canvas, rect, COLOR_NAVY);
    rect = rect_inset(rect, 1);
    Text message = { 0 };
    Rect status = cut_status(draft, &rect, &message);
    bool focused = draft_text_widget(draft, rect);
    show_status(draft, status, message.items);
    if (focused && !ui->pointed)
        give_help(draft);
    if (focused && ui_key(ui, KEY_CTRL | 'N'))
        name_at_cursor(draft);
    ARRAY_FREE(&message);
}

static void show_answers(DraftScript *draft, Rect rect)
{
    Ui *ui = &draft->editor->ui;
    UiButton okay = { "OKAY", .hint = "Keep the text, even if it has mistakes (Shift+Enter)" };
    UiButton leave = { "CANCEL", .hint = "Leave the script as it was (Esc)" };
    if (ui_button(ui, rect_column(rect, 0, 2, 0), okay) || ui_key_once(ui, KEY_SHIFT | KEY_ENTER))
        draft->closing = store(draft);
    if (ui_button(ui, rect_column(rect, 1, 2, 0), leave) || ui_key_once(ui, KEY_ESC))
        cancel(draft);
}

/* An object is selected while its condition is open, so the bar already describes it. */
static void inform(const DraftScript *draft)
{
    const World *world = &draft->editor->world;
    Place place = draft->place;
    Referent own = own_referent(draft);
    bool initial = place.kind == RECORD_GENERAL_CONDITION && own.number == world_initial_condition(world);
    Text text = { 0 };
    if (place.area)
        text_print(&text, "AREA %03d  ", place.area);
    text_print(&text, "%s%s %03d  \t%s",
               initial                                  ? "INITIAL "
               : place.kind == RECORD_GENERAL_CONDITION ? "GENERAL "
                                                        : "",
               place.kind == RECORD_ANIMATOR    ? "ANIMATOR"
               : place.kind == RECORD_PROCEDURE ? "PROCEDURE"
                                                : "CONDITION",
               own.number, referent_name(world, own));
    if (place.kind != RECORD_OBJECT)
        info_bar_paint(&draft->editor->ui, info_bar_rect(PANEL_HEIGHT), text.items);
    ARRAY_FREE(&text);
}

static bool run(Editor *editor, void *state)
{
    DraftScript *draft = state;
    if (draft->closing && !ui_painting(&editor->ui))
        return false;
    if (draft->studied_changes != draft->buffer.changes || draft->studied_version != editor_version(editor))
        draft_study(draft);
    Rect rect = pane_dock(PANEL_HEIGHT);
    canvas_fill(&editor->ui.canvas, rect, COLOR_FACE);
    inform(draft);
    ui_use_keyboard(&editor->ui);
    rect = rect_inset(rect, 2);
    Rect keys = cut_bottom(&rect, KEYS_HEIGHT, GAP);
    Rect answers = cut_right(&keys, 2 * ANSWER_WIDTH, GAP);
    Rect list = cut_right(&rect, LIST_WIDTH, GAP);
    show_text(draft, rect);
    draft_list_widget(draft, list);
    draft_function_keys(draft, keys);
    show_answers(draft, answers);
    return !draft->closing;
}

static void release(void *state)
{
    DraftScript *draft = state;
    if (draft->closing && draft->created == editor_version(draft->editor))
        editor_retract(draft->editor);
    ARRAY_EACH (Mechanism, mechanism, &draft->mechanisms)
        record_free(&animator_record, &mechanism->animator);
    ARRAY_FREE(&draft->mechanisms);
    ARRAY_FREE(&draft->references);
    ARRAY_FREE(&draft->notes);
    ARRAY_FREE(&draft->listed);
    problems_free(&draft->problems);
    buffer_free(&draft->buffer);
    free(draft->stored);
    free(draft);
}

static DraftScript *open_draft(Editor *editor, Place place, int line)
{
    const char *text = script_text(&editor->world, place);
    DraftScript *draft = memory_new(sizeof *draft);
    *draft = (DraftScript){ editor, place, buffer_new(text), string_copy(text), .goal = -1, .followed = -1 };
    draft->list.cursor = place.kind == RECORD_OBJECT ? place.index : 0;
    Buffer *buffer = &draft->buffer;
    if (line > 0) {
        int start = buffer->lines.items[min32(line, buffer->lines.count) - 1];
        buffer_move(buffer, start + buffer_indent(buffer, start), false);
        draft->top = line - 3;
    }
    draft_study(draft);
    editor_push_dialog(editor, (Pane){ run, release, draft, PANEL_HEIGHT, .store = store });
    return draft;
}

void script_editor_open(Editor *editor, Place place, int line)
{
    open_draft(editor, place, line);
}

void script_editor_create(Editor *editor, Place place, const void *record)
{
    int64_t before = editor_version(editor);
    Edit edit = editor_edit(editor);
    edit_insert(&edit, place, record);
    if (!editor_apply(editor, &edit))
        return;
    DraftScript *draft = open_draft(editor, place, 0);
    draft->before = before;
    draft->created = editor_version(editor);
}
