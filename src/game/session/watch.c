/* The designer's panel: each variable that has a name or has ever changed, and the scripts under way. */
#include "state.h"

#include "vrstudio/world/edition.h"

#include <inttypes.h>
#include <stdio.h>

enum {
    PANEL_WIDTH = 240,
    PANEL_LEFT = SHEET_WIDTH - PANEL_WIDTH,
    MARGIN = 4,
    VARIABLE_ROWS = (SHEET_HEIGHT - 2 * MARGIN) / LINE_HEIGHT - 2,
    SCRIPT_ROWS = 8,
    FRESH_TICKS = 25, /* for which a changed value stands out */
};

void watch_update(Session *session)
{
    Watch *watch = &session->watch;
    const int32_t *values = game_variables(session->game);
    for (int i = 0; i < VARIABLE_COUNT; i++)
        if (values[i] != watch->values[i]) {
            watch->values[i] = values[i];
            watch->changed_in[i] = session->clock.frames;
        }
}

static const char *own_name(const World *world, int32_t id)
{
    const Variable *variable = place_record(world, place_find(world, RECORD_VARIABLE, 0, id));
    return variable ? variable->name : NULL;
}

static void write_row(Sheet *sheet, int32_t left, int row, uint32_t ink, const char *text)
{
    int32_t right = left < PANEL_LEFT ? PANEL_LEFT : SHEET_WIDTH;
    sheet_write(sheet, left + MARGIN, MARGIN + row * LINE_HEIGHT, (Pen){ ink, 1, right - left - 2 * MARGIN },
                text);
}

static void write_variable(Session *session, int row, int32_t id)
{
    const World *world = session->options.world;
    int64_t changed_in = session->watch.changed_in[id];
    int64_t fresh_frames = session->held ? 1 : FRESH_TICKS / world->ticks_per_frame + 1;
    bool fresh = changed_in > 0 && session->clock.frames - changed_in < fresh_frames;
    char number[16];
    char value[16];
    snprintf(number, sizeof number, "V%d", id);
    int32_t value_width = LETTER * snprintf(value, sizeof value, "%d", session->watch.values[id]);

    const char *name = own_name(world, id);
    Pen pen = { name ? INK_PLAIN : INK_FAINT, 1, PANEL_WIDTH - 2 * MARGIN - 6 * LETTER - value_width };
    int32_t y = MARGIN + row * LINE_HEIGHT;
    write_row(&session->sheet, PANEL_LEFT, row, INK_FAINT, number);
    sheet_write(&session->sheet, PANEL_LEFT + MARGIN + 5 * LETTER, y, pen,
                name ? name : system_variable_name(world, id));
    sheet_write(&session->sheet, SHEET_WIDTH - MARGIN - value_width, y,
                (Pen){ .ink = fresh ? INK_BRIGHT : INK_PLAIN, .scale = 1 }, value);
}

/* The designer's own variables come before the system's. */
static void draw_variables(Session *session)
{
    Watch *watch = &session->watch;
    int32_t listed[VARIABLE_COUNT];
    int count = 0;
    for (int i = 0; i < VARIABLE_COUNT; i++) {
        int32_t id = (world_edition(session->options.world)->first_variable + i) % VARIABLE_COUNT;
        if (watch->changed_in[id] || own_name(session->options.world, id))
            listed[count++] = id;
    }
    watch->scroll = clamp32(watch->scroll, 0, max32(0, count - VARIABLE_ROWS));

    char heading[48];
    snprintf(heading, sizeof heading, "VARIABLES  frame %" PRId64, session->clock.frames);
    sheet_dim(&session->sheet, (Rect){ PANEL_LEFT, 0, PANEL_WIDTH,
                                       (min32(count, VARIABLE_ROWS + 1) + 1) * LINE_HEIGHT + 2 * MARGIN });
    write_row(&session->sheet, PANEL_LEFT, 0, INK_HEADING, heading);
    for (int i = 0; i < min32(count, VARIABLE_ROWS); i++)
        write_variable(session, 1 + i, listed[watch->scroll + i]);
    if (count > VARIABLE_ROWS)
        write_row(&session->sheet, PANEL_LEFT, 1 + VARIABLE_ROWS, INK_HEADING,
                  "Wheel or PgUp, PgDn for more");
}

static void describe_script(const World *world, const ActiveScript *script, Text *out)
{
    text_print(out, "%s line %-3d ", script->waiting ? "waits" : "runs ", script->line);
    place_describe(world, script->place, out);
}

static void draw_scripts(Session *session)
{
    ActiveScripts *scripts = &session->watch.scripts;
    game_active_scripts(session->game, scripts);
    int shown = min32(scripts->count, SCRIPT_ROWS);
    sheet_dim(&session->sheet, (Rect){ 0, 0, PANEL_LEFT, (shown + 1) * LINE_HEIGHT + 2 * MARGIN });

    Text text = { 0 };
    text_print(&text, "SCRIPTS  %d under way", scripts->count);
    write_row(&session->sheet, 0, 0, INK_HEADING, text.items);
    for (int i = 0; i < shown; i++) {
        text.count = 0;
        describe_script(session->options.world, &scripts->items[i], &text);
        write_row(&session->sheet, 0, 1 + i, INK_PLAIN, text.items);
    }
    ARRAY_FREE(&text);
}

void watch_draw(Session *session)
{
    draw_variables(session);
    draw_scripts(session);
}
