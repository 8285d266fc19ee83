/* The designer's panel: each variable that has a name or has ever changed, and the scripts under way. */
#include "debugger.h"

#include "session_state.h"

#include <inttypes.h>
#include <stdio.h>

enum {
    PANEL_WIDTH = 240,
    PANEL_LEFT = OVERLAY_WIDTH - PANEL_WIDTH,
    MARGIN = 4,
    VARIABLE_ROWS = (OVERLAY_HEIGHT - 2 * MARGIN) / LINE_HEIGHT - 2,
    SCRIPT_ROWS = 8,
};

void debugger_update(Session *session)
{
    Debugger *debugger = &session->debugger;
    const int32_t *values = game_variables(session->game);
    for (int i = 0; i < VARIABLE_COUNT; i++)
        if (values[i] != debugger->values[i]) {
            debugger->values[i] = values[i];
            debugger->changed_in[i] = session->clock.frames;
        }
}

static void write_row(OverlayCanvas *canvas, int32_t left, int row, uint32_t ink, const char *text)
{
    int32_t right = left < PANEL_LEFT ? PANEL_LEFT : OVERLAY_WIDTH;
    overlay_write(canvas, left + MARGIN, MARGIN + row * LINE_HEIGHT,
                  (Pen){ ink, 1, right - left - 2 * MARGIN }, text);
}

static void write_variable(OverlayCanvas *canvas, int row, const WatchedVariable *variable)
{
    char number[16];
    char value[16];
    snprintf(number, sizeof number, "V%d", variable->id);
    int32_t value_width = LETTER * snprintf(value, sizeof value, "%d", variable->value);

    Pen pen = { variable->own_name ? INK_PLAIN : INK_FAINT, 1,
                PANEL_WIDTH - 2 * MARGIN - 6 * LETTER - value_width };
    int32_t y = MARGIN + row * LINE_HEIGHT;
    write_row(canvas, PANEL_LEFT, row, INK_FAINT, number);
    overlay_write(canvas, PANEL_LEFT + MARGIN + 5 * LETTER, y, pen, variable->name);
    overlay_write(canvas, OVERLAY_WIDTH - MARGIN - value_width, y,
                  (Pen){ .ink = variable->fresh ? INK_BRIGHT : INK_PLAIN, .scale = 1 }, value);
}

static void draw_variables(Session *session)
{
    Debugger *debugger = &session->debugger;
    WatchedVariables listed = { 0 };
    session_variables(session, &listed);
    int count = listed.count;
    debugger->scroll = clamp32(debugger->scroll, 0, max32(0, count - VARIABLE_ROWS));

    char heading[48];
    snprintf(heading, sizeof heading, "VARIABLES  frame %" PRId64, session->clock.frames);
    overlay_dim(&session->canvas, (Rect){ PANEL_LEFT, 0, PANEL_WIDTH,
                                          (min32(count, VARIABLE_ROWS + 1) + 1) * LINE_HEIGHT + 2 * MARGIN });
    write_row(&session->canvas, PANEL_LEFT, 0, INK_HEADING, heading);
    for (int i = 0; i < min32(count, VARIABLE_ROWS); i++)
        write_variable(&session->canvas, 1 + i, &listed.items[debugger->scroll + i]);
    if (count > VARIABLE_ROWS)
        write_row(&session->canvas, PANEL_LEFT, 1 + VARIABLE_ROWS, INK_HEADING,
                  "Wheel or PgUp, PgDn for more");
    ARRAY_FREE(&listed);
}

static void describe_script(const World *world, const ActiveScript *script, Text *out)
{
    text_print(out, "%s line %-3d ", script->waiting ? "waits" : "runs ", script->line);
    ref_describe(world, script->ref, out);
}

static void draw_scripts(Session *session)
{
    ActiveScripts *scripts = &session->debugger.scripts;
    game_active_scripts(session->game, scripts);
    int shown = min32(scripts->count, SCRIPT_ROWS);
    overlay_dim(&session->canvas, (Rect){ 0, 0, PANEL_LEFT, (shown + 1) * LINE_HEIGHT + 2 * MARGIN });

    Text text = { 0 };
    text_print(&text, "SCRIPTS  %d under way", scripts->count);
    write_row(&session->canvas, 0, 0, INK_HEADING, text.items);
    for (int i = 0; i < shown; i++) {
        text.count = 0;
        describe_script(session->options.world, &scripts->items[i], &text);
        write_row(&session->canvas, 0, 1 + i, INK_PLAIN, text.items);
    }
    ARRAY_FREE(&text);
}

void debugger_draw(Session *session)
{
    draw_variables(session);
    draw_scripts(session);
}
