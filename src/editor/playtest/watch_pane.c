#include "watch_pane.h"

#include "../scripts/script_pane.h"
#include "../workbench.h"
#include "playtest.h"
#include "test_run.h"

#include <inttypes.h>
#include <stdio.h>

enum { TAB_WIDTH = 72, SCRIPTS_HEIGHT = 16 + 8 * LINE_HEIGHT, LOOK_MILLISECONDS = 200 };

typedef struct {
    const World *world;
    ActiveScripts scripts;
} UnderWay;

static void write_variable(const void *variables, int index, Text *out)
{
    const WatchedVariable *variable = (const WatchedVariable *)variables + index;
    text_print(out, "V%-3d %s\t%d", variable->id, variable->name, variable->value);
}

static void mark_fresh(const Ui *ui, const WatchedVariables *variables, const ListState *state)
{
    Rect rows = ui_find(ui, "Variables")->rect;
    int end = min32(variables->count, state->top + (rows.height - 2) / LINE_HEIGHT);
    for (int i = state->top; i < end; i++) {
        Rect row = ui_list_row(rows, state, i);
        if (variables->items[i].fresh)
            canvas_fill(&ui->canvas, cut_left(&row, GAP - 1, 0), COLOR_LIME);
    }
}

static void run_variables(Editor *editor, Rect rect)
{
    WatchedVariables variables = { 0 };
    session_variables(editor->test, &variables);
    char title[LABEL_SIZE] = "VARIABLES";
    if (session_is_held(editor->test)) /* a running count would need a picture for every frame */
        snprintf(title, sizeof title, "VARIABLES IN FRAME %" PRId64, session_frames(editor->test));
    UiList list = { "Variables",
                    "Each that has a name or has changed. Green marks one that has just changed",
                    title,
                    "None has changed yet",
                    variables.count,
                    write_variable,
                    .context = variables.items };
    ui_list(&editor->shell.ui, rect, list, &editor->playtest->variables);
    mark_fresh(&editor->shell.ui, &variables, &editor->playtest->variables);
    ARRAY_FREE(&variables);
}

static void write_script(const void *context, int index, Text *out)
{
    const UnderWay *under_way = context;
    const ActiveScript *script = &under_way->scripts.items[index];
    const char *name = ref_name(under_way->world, script->ref);
    if (*name)
        text_print(out, "%s", name);
    else
        text_print(out, "%s %d", ref_noun(script->ref.kind), ref_number(under_way->world, script->ref));
    text_print(out, "\t%s line %d", script->waiting ? "waits at" : "runs", script->line);
}

static void run_scripts(Editor *editor, Rect rect)
{
    ListState *state = &editor->playtest->scripts;
    UnderWay under_way = { .world = session_world(editor->test) };
    game_active_scripts(session_game(editor->test), &under_way.scripts);
    UiList list = { "Scripts under way",     "Click one to see it run in the script pane",
                    "SCRIPTS UNDER WAY",     "None",
                    under_way.scripts.count, write_script,
                    .context = &under_way };
    if (ui_list(&editor->shell.ui, rect, list, state) != LIST_IDLE) {
        const ActiveScript *script = &under_way.scripts.items[state->cursor];
        RecordRef ref = test_ref_in_design(editor, script->ref);
        if (ref.index >= 0)
            script_pane_show(editor, ref, script->line);
    }
    ARRAY_FREE(&under_way.scripts);
}

bool watch_pane_run(Editor *editor)
{
    static const char *const tabs[] = { "WATCH", "INSPECT" };
    static const char *const hints[] = { "See the game's variables and the scripts under way",
                                         "Change what is selected while the game goes on" };
    Playtest *playtest = editor->playtest;
    Rect bar = rect_inset(editor->shell.layout.sides[SIDE_INSPECTOR], SIDE_EDGE);
    bar.height = SIDE_TITLE_HEIGHT;
    for (int tab = 0; tab < COUNT_OF(tabs); tab++) {
        UiButton button = { tabs[tab], hints[tab], .captioned = true, .on = playtest->inspecting == tab };
        if (ui_button(&editor->shell.ui, cut_left(&bar, TAB_WIDTH, 0), button))
            playtest->inspecting = tab;
    }
    if (playtest->inspecting)
        return false;
    Rect rect = side_inside(&editor->shell, SIDE_INSPECTOR);
    Rect scripts = cut_bottom(&rect, SCRIPTS_HEIGHT, GAP);
    run_variables(editor, rect);
    run_scripts(editor, scripts);
    return true;
}

static void note_variables(const Session *session, Numbers *facts)
{
    WatchedVariables variables = { 0 };
    session_variables(session, &variables);
    ARRAY_EACH (const WatchedVariable, variable, &variables) {
        ARRAY_PUSH(facts, variable->value);
        ARRAY_PUSH(facts, variable->fresh);
    }
    ARRAY_FREE(&variables);
}

static void note_scripts(const Session *session, Numbers *facts)
{
    ActiveScripts scripts = { 0 };
    game_active_scripts(session_game(session), &scripts);
    ARRAY_EACH (const ActiveScript, script, &scripts) {
        const int32_t own[] = { (int32_t)script->ref.kind, script->ref.area, script->ref.index, script->line,
                                script->waiting };
        for (int i = 0; i < COUNT_OF(own); i++)
            ARRAY_PUSH(facts, own[i]);
    }
    ARRAY_FREE(&scripts);
}

/* The system's clock is one of the variables, so it looks only as often as anyone could read them. */
bool watch_has_news(Editor *editor)
{
    Playtest *playtest = editor->playtest;
    if (editor->shell.ui.now < playtest->next_look)
        return false;
    playtest->next_look = editor->shell.ui.now + LOOK_MILLISECONDS;
    Numbers facts = { 0 };
    RecordRef shown = selected_or_area(&editor->document);
    int32_t number = ref_number(&editor->document.world, shown);
    session_lines_run(editor->test, ref_find(playtest->world, shown.kind, shown.area, number), &facts);
    note_scripts(editor->test, &facts);
    if (!playtest->inspecting)
        note_variables(editor->test, &facts);
    uint64_t before = playtest->watched;
    playtest->watched = bytes_hash(facts.items, (size_t)facts.count * sizeof *facts.items);
    ARRAY_FREE(&facts);
    return playtest->watched != before;
}
