/* The page that says which key does what in this world. */
#include "controls_page.h"

#include "session_state.h"

enum { PAGE_MARGIN = 24, COLUMN_WIDTH = 280, KEYS_WIDTH = 144, ROW_HEIGHT = 12, ROWS = 12, FIRST_ROW = 72 };

typedef struct {
    const char *keys, *does;
} Line;

static const Line classic_mouse[] = { { "Move", "aim" },
                                      { "Left button", "fire" },
                                      { "Right button", "activate" } };
static const Line modern_mouse[] = {
    { "Move", "look" }, { "Left button", "fire" }, { "Right button", "activate" }, { "Shift key", "run" }
};
static const Line gamepad[] = { { "Sticks", "move, look" },
                                { "Right trigger, X", "fire" },
                                { "Left trigger, A", "activate" },
                                { "Shoulders", "fall, rise" } };
static const Line players_keys[] = { { "Esc", "pause, save" }, { "F11", "full screen" } };
static const Line designers_keys[] = { { "F1", "back to editor" },
                                       { "F3", "variables" },
                                       { "F6, F7", "pause, step" } };

/* Keys stand to the left of a column's spine, and what they do to its right. */
static void write_line(OverlayCanvas *canvas, int column, int row, Line line)
{
    int32_t spine = PAGE_MARGIN + LETTER + KEYS_WIDTH + column * COLUMN_WIDTH;
    int32_t y = FIRST_ROW + row * ROW_HEIGHT;
    int32_t width = min32(utf8_length(line.keys) * LETTER, KEYS_WIDTH);
    overlay_write(canvas, spine - width, y, (Pen){ line.does ? INK_BRIGHT : INK_HEADING, 1, width },
                  line.keys);
    overlay_write(canvas, spine + 2 * LETTER, y, (Pen){ .ink = INK_PLAIN, .scale = 1 },
                  string_or_empty(line.does));
}

static void write_block(OverlayCanvas *canvas, int column, int row, const char *heading, const Line *lines,
                        int count)
{
    write_line(canvas, column, row, (Line){ .keys = heading });
    for (int i = 0; i < count; i++)
        write_line(canvas, column, row + 1 + i, lines[i]);
}

/* Appends the keys that do the action. Esc is left out, since here it pauses. */
static void describe_keys(const Session *session, Action action, Text *keys)
{
    for (int key = 1; key < KIT_KEY_COUNT; key++)
        if (key != KIT_KEY_ESC && kit_key_names[key] &&
            game_key_actions(session->game, (KitKey)key) & action_bit(action))
            text_print(keys, "%s%s", keys->count ? ", " : "", kit_key_names[key]);
    if (world_control(session->options.world, action).rect.width > 0)
        text_print(keys, "%sclick", keys->count ? ", " : "");
}

static void write_actions(Session *session)
{
    Text keys = { 0 };
    int written = 0;
    for (Action action = 0; action < ACTION_COUNT; action++) {
        keys.count = 0;
        describe_keys(session, action, &keys);
        if (keys.count > 0 && action_names[action]) {
            write_line(&session->canvas, written / ROWS, written % ROWS,
                       (Line){ keys.items, action_names[action] });
            written++;
        }
    }
    ARRAY_FREE(&keys);
}

static const Line fingers[] = {
    { "Move", "walk, step aside" },        { "Look", "turn, look up, down" },
    { "Use, Fire", "at the cross-hair" },  { "Rise, Fall", "stand, crouch or fly" },
    { "Picture", "tap to fire there or" }, { "", "to press its buttons" },
    { "Keys", "the game's own, if any" },  { "Menu", "pause, save, load" }
};

static void write_for_fingers(OverlayCanvas *canvas)
{
    enum { SPINE = 216, LINE = 30 };
    for (int i = 0; i < COUNT_OF(fingers); i++) {
        int32_t y = FIRST_ROW + LETTER + i * LINE;
        overlay_write(canvas, SPINE - 2 * LETTER * utf8_length(fingers[i].keys), y,
                      (Pen){ .ink = INK_BRIGHT, .scale = 2 }, fingers[i].keys);
        overlay_write(canvas, SPINE + 3 * LETTER, y, (Pen){ .ink = INK_PLAIN, .scale = 2 }, fingers[i].does);
    }
    overlay_write_centred(canvas, OVERLAY_HEIGHT - PAGE_MARGIN - LINE, (Pen){ .ink = INK_FAINT, .scale = 2 },
                          "Tap to play on");
}

void controls_page_draw(Session *session)
{
    enum { DEVICES_ROW = ROWS + 1, PROGRAM_ROW = DEVICES_ROW + 6 };
    OverlayCanvas *canvas = &session->canvas;
    overlay_panel(canvas, rect_inset((Rect){ 0, 0, OVERLAY_WIDTH, OVERLAY_HEIGHT }, PAGE_MARGIN));
    overlay_write_centred(canvas, PAGE_MARGIN + 16, (Pen){ .ink = INK_HEADING, .scale = 2 }, "CONTROLS");
    if (session->touch) {
        write_for_fingers(canvas);
        return;
    }
    write_actions(session);

    if (session->options.world->keys == PRESET_WASD)
        write_block(canvas, 0, DEVICES_ROW, "Mouse", modern_mouse, COUNT_OF(modern_mouse));
    else
        write_block(canvas, 0, DEVICES_ROW, "Mouse", classic_mouse, COUNT_OF(classic_mouse));
    write_block(canvas, 1, DEVICES_ROW, "Gamepad", gamepad, COUNT_OF(gamepad));
    write_block(canvas, 0, PROGRAM_ROW, "Always", players_keys, COUNT_OF(players_keys));
    if (session_is_test(session))
        write_block(canvas, 1, PROGRAM_ROW, "In TEST", designers_keys, COUNT_OF(designers_keys));
    overlay_write_centred(canvas, OVERLAY_HEIGHT - PAGE_MARGIN - 18, (Pen){ .ink = INK_FAINT, .scale = 1 },
                          "Press any key to play on");
}
