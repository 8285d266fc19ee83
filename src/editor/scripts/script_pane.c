/* The pane holds no unfinished work. Each key puts the text in the world, so whatever else happens to the
 * world, to the selection or to the program finds it there. A run of typing is one step of undo, which each
 * key takes back and makes again. */
#include "script_pane.h"

#include "../shell/apply.h"
#include "../viewport/pick.h"
#include "../workbench.h"
#include "analysis.h"
#include "operand_place.h"
#include "side_list.h"
#include "snippets.h"
#include "text_box.h"
#include "text_input.h"
#include "text_paint.h"
#include "vrstudio/game/watch.h"
#include "vrstudio/world/edition.h"
#include "vrstudio/world/group.h"
#include "vrstudio/world/scripts.h"

#include <string.h>

enum { KEYS_HEIGHT = 18, OKAY_WIDTH = 40, TITLE_ROOM = 56 };

typedef struct {
    ScriptEditor *script; /* NULL if what is selected has none */
    char *kept;           /* its text as the world last had it */
    int64_t step;         /* the version that this run of typing has made, or 0 */
    int32_t last_object;  /* that was selected; choosing a condition drops it from the selection */
} ScriptPane;

static bool is_typing(const Editor *editor)
{
    return editor->shell.typing_in == SIDE_SCRIPT;
}

/* Returns why the record has no script, or NULL if it has one. */
static const char *lack_of_script(const World *world, RecordRef ref)
{
    if (ref.kind == RECORD_ANIMATOR || ref.kind == RECORD_PROCEDURE || ref.kind == RECORD_AREA_CONDITION ||
        ref.kind == RECORD_GENERAL_CONDITION)
        return NULL;
    if (!world_has(world, FEATURE_OBJECT_CONDITIONS))
        return "Choose a condition or a procedure in the outliner to see its script here.";
    if (ref.kind != RECORD_OBJECT)
        return "Select an object, or an animator or a condition in the outliner, to see its script here.";
    return field_used(field_find(&object_record, "fcl"), ref_record(world, ref))
               ? NULL
               : "A group has no condition of its own. Select one of its members.";
}

/* The text may have been changed from outside, as by undo. Then the place in it is kept. */
static void follow_selection(Editor *editor, ScriptPane *pane)
{
    const Document *document = &editor->document;
    RecordRef ref = selected_or_area(document);
    ScriptEditor *before = pane->script;
    bool same = before && memcmp(&before->ref, &ref, sizeof ref) == 0;
    if (ref.kind == RECORD_OBJECT)
        pane->last_object = ref_number(&document->world, ref);
    if (lack_of_script(&document->world, ref)) {
        pane->script = NULL;
    } else if (same && strcmp(string_or_empty(pane->kept), script_text(&document->world, ref)) == 0) {
        return;
    } else {
        pane->script = script_new(editor, ref);
        pane->script->subject = pane->last_object;
        string_replace(&pane->kept, script_text(&document->world, ref));
        if (same)
            script_go_to_line(pane->script, buffer_line_at(&before->buffer, before->buffer.cursor) + 1);
        pane->script->top = same ? before->top : 0;
        pane->script->followed = pane->script->buffer.cursor;
    }
    pane->step = 0;
    script_free(before);
}

static void end_run_if_over(const Editor *editor, ScriptPane *pane)
{
    const Document *document = &editor->document;
    if (is_typing(editor) && pane->step == document_version(document) && document_is_unsaved(document))
        return;
    pane->step = 0;
    script_forget_mechanisms(pane->script);
}

static void keep_text(Editor *editor, ScriptPane *pane)
{
    Document *document = &editor->document;
    ScriptEditor *script = pane->script;
    if (!script_is_changed(script))
        return;
    script_catch_up(script);
    if (pane->step == document_version(document))
        document_retract(document);
    int64_t before = document_version(document);
    if (!shell_finish(&editor->shell, script)) { /* the last key is refused, but not those before it */
        buffer_undo(&script->buffer);
        if (!transaction_commit(document, script, NULL))
            transaction_cancel(document, script);
    }
    pane->step = document_version(document) == before ? 0 : document_version(document);
    string_replace(&script->stored, script->buffer.text.items);
    string_replace(&pane->kept, script_text(&document->world, script->ref));
}

/* The lines are those of the world that is being played, so they hold only if that has the same text. */
static void follow_test(const Editor *editor, ScriptPane *pane)
{
    ScriptEditor *script = pane->script;
    int before = script->running_line;
    script->lines_run.count = script->running_line = 0;
    if (!editor->test)
        return;
    const World *played = session_world(editor->test);
    Referent own = script_referent(script);
    RecordRef ref = ref_find(played, own.kind, own.area, own.number);
    if (ref.index < 0 || strcmp(script_text(played, ref), script->buffer.text.items) != 0)
        return;
    session_lines_run(editor->test, ref, &script->lines_run);
    ActiveScripts active = { 0 };
    game_active_scripts(session_game(editor->test), &active);
    ARRAY_EACH (const ActiveScript, other, &active)
        if (!script->running_line && memcmp(&other->ref, &ref, sizeof ref) == 0)
            script->running_line = other->line;
    ARRAY_FREE(&active);
    if (script->running_line && script->running_line != before && session_is_held(editor->test)) {
        int row = script_row_of_line(script, script->running_line);
        script->top = clamp32(script->top, row - 2, row);
    }
}

static void paint_title(Editor *editor, RecordRef ref)
{
    Ui *ui = &editor->shell.ui;
    Rect bar = rect_inset(editor->shell.layout.sides[SIDE_SCRIPT], SIDE_EDGE);
    Text title = { 0 };
    ref_describe(&editor->document.world, ref, &title);
    canvas_label(&ui->canvas, &ui->fonts[FONT_INSTRUMENT],
                 (Rect){ bar.left + TITLE_ROOM, bar.top, bar.width - 2 * TITLE_ROOM, SIDE_TITLE_HEIGHT },
                 title.items, COLOR_WHITE, ALIGN_LEFT);
    ARRAY_FREE(&title);
}

static void run_widgets(Editor *editor, ScriptEditor *script, Rect rect)
{
    Ui *ui = &editor->shell.ui;
    Rect keys = cut_bottom(&rect, KEYS_HEIGHT, SCREEN_EDGE);
    Rect okay = cut_right(&keys, OKAY_WIDTH, SCREEN_EDGE);
    Rect list = cut_right(&rect, LIST_WIDTH, GAP);
    script_text_box(script, rect, "Esc stops typing");
    script_list_widget(script, list);
    script_function_keys(script, keys, editor->test ? SNIPPET_KEYS_NONE : SNIPPET_KEYS_BUT_F5);
    UiButton button = { "OKAY", "Stop typing; the text is kept as it is typed (Shift+Enter or Esc)",
                        .captioned = true };
    if (ui_button(ui, okay, button) || ui_key_once(ui, KEY_SHIFT | KEY_ENTER))
        editor->shell.typing_in = SIDE_COUNT;
    ui_key(ui, KEY_DELETE); /* from the list or a button it would reach the object */
}

static bool run(Editor *editor, void *state)
{
    ScriptPane *pane = state;
    Ui *ui = &editor->shell.ui;
    Rect rect = side_inside(&editor->shell, SIDE_SCRIPT);
    follow_selection(editor, pane);
    if (!pane->script) {
        const char *lack = lack_of_script(&editor->document.world, selected_or_area(&editor->document));
        canvas_sunken(&ui->canvas, rect, COLOR_DARK);
        canvas_paragraph(&ui->canvas, &ui->fonts[FONT_LARGE], rect_inset(rect, MARGIN), lack, COLOR_MIST);
        editor->shell.typing_in = is_typing(editor) ? SIDE_COUNT : editor->shell.typing_in;
        return true;
    }
    end_run_if_over(editor, pane);
    script_catch_up(pane->script);
    if (ui_painting(ui)) {
        follow_test(editor, pane);
        paint_title(editor, pane->script->ref);
    }
    bool key_is_for_others = !is_typing(editor) && ui->event.type == EVENT_KEY_DOWN;
    if (key_is_for_others)
        ui_take_event(ui);
    run_widgets(editor, pane->script, rect);
    if (key_is_for_others)
        ui->event.type = EVENT_KEY_DOWN;
    keep_text(editor, pane);
    return true;
}

/* As with selecting, a click means the whole group, unless Ctrl is down. */
static Referent referent_of(const Editor *editor, RecordRef ref)
{
    const World *world = &editor->document.world;
    int32_t number = ref_number(world, ref);
    if (ref.kind == RECORD_OBJECT && !(editor->shell.ui.event.modifiers & KEY_CTRL))
        number = group_outermost(world_area(world, ref.area), number);
    return (Referent){ ref.kind, ref.area, number };
}

static void type_reference(ScriptEditor *script, Referent referent)
{
    int start = buffer_selection_start(&script->buffer);
    Text text = { 0 };
    text_print(&text, start > 0 && !strchr(" \n(,{", script->buffer.text.items[start - 1]) ? " " : "");
    references_spell(&script->editor->document.world, script->ref, referent, &text);
    script_insert(script, text.items);
    ARRAY_FREE(&text);
}

/* Takes the click only where an operand can stand, since otherwise it is meant to select. */
static bool click_in_view(Editor *editor, void *state, MouseState mouse)
{
    static const char hint[] = "Click an object to type its name or number. Esc first, to select it instead";
    ScriptPane *pane = state;
    Ui *ui = &editor->shell.ui;
    Pick pick;
    if (mouse.clicks > 1) /* the first click has filled the place */
        return true;
    if (!pane->script ||
        !buffer_awaits_operand(&pane->script->buffer, world_language(&editor->document.world))) {
        editor->shell.typing_in = mouse.pressed ? SIDE_COUNT : SIDE_SCRIPT;
        return false;
    }
    if (mouse.over && !ui->keyed)
        string_fit(ui->hint, sizeof ui->hint, hint);
    if (!mouse.pressed)
        return true;
    if (view_pick(&editor->viewport, ui->x, ui->y, &pick)) {
        type_reference(pane->script, referent_of(editor, pick.ref));
        keep_text(editor, pane);
    } else {
        editor->shell.typing_in = SIDE_COUNT;
    }
    return true;
}

static void release(void *state)
{
    ScriptPane *pane = state;
    script_free(pane->script);
    free(pane->kept);
    free(pane);
}

Pane script_pane_new(void)
{
    return (Pane){ run, release, memory_new(sizeof(ScriptPane)), .view = click_in_view };
}

void script_pane_show(Editor *editor, RecordRef ref, int line)
{
    ScriptPane *pane = editor->shell.sides[SIDE_SCRIPT].state;
    if (ref_in_area(ref.kind) && ref.area != editor->document.area)
        camera_go(&editor->viewport, ref.area, NULL);
    select_record(&editor->document, ref);
    follow_selection(editor, pane);
    if (pane->script)
        script_go_to_line(pane->script, line);
    editor->shell.stale = true;
}

void script_pane_open(Editor *editor, RecordRef ref, int line)
{
    ScriptPane *pane = editor->shell.sides[SIDE_SCRIPT].state;
    script_pane_show(editor, ref, line);
    if (!pane->script)
        return;
    editor->shell.typing_in = SIDE_SCRIPT;
    pane->script->takes_keys = true;
    pane->script->followed = -1;
}
