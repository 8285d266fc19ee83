/* The menu that Esc brings. Its first row throws nothing away, so neither does Esc and then Enter. */
#include "state.h"

enum { MENU_WIDTH = 304, ROW_HEIGHT = 26, HEADING_HEIGHT = 44, MARGIN = 12, MENU_TOP = 84 };

typedef enum {
    ITEM_RESUME,
    ITEM_CONTROLS,
    ITEM_VARIABLES,
    ITEM_RESTART,
    ITEM_EDITOR,
    ITEM_LEAVE,
    ITEM_COUNT
} Item;

typedef struct {
    Item rows[ITEM_COUNT];
    int count;
} Menu;

static void resume(Session *session)
{
    session->held = false;
    session_turn_to(session, PAGE_GAME);
}

static void show_controls(Session *session)
{
    session_turn_to(session, PAGE_CONTROLS);
}

static void toggle_watch(Session *session)
{
    session->watch.open = !session->watch.open;
}

static void leave(Session *session)
{
    session->ended = true;
}

static const struct {
    const char *label;
    void (*choose)(Session *session);
} items[ITEM_COUNT] = {
    [ITEM_RESUME] = { "Resume", resume },
    [ITEM_CONTROLS] = { "Controls", show_controls },
    [ITEM_VARIABLES] = { "Variables", toggle_watch },
    [ITEM_RESTART] = { "Restart", session_restart },
    [ITEM_EDITOR] = { "Back to editor", leave },
    [ITEM_LEAVE] = { "Leave", leave },
};

static Menu menu_of(const Session *session)
{
    const SessionOptions *options = &session->options;
    const bool withheld[ITEM_COUNT] = {
        [ITEM_RESUME] = game_fault(session->game) != NULL,
        [ITEM_VARIABLES] = !options->testing,
        [ITEM_EDITOR] = !options->testing,
        [ITEM_LEAVE] = options->testing || options->cannot_leave,
    };
    Menu menu = { 0 };
    for (Item item = 0; item < ITEM_COUNT; item++)
        if (!withheld[item])
            menu.rows[menu.count++] = item;
    return menu;
}

static Rect row_rect(int row)
{
    return (Rect){ (SHEET_WIDTH - MENU_WIDTH) / 2 + MARGIN, MENU_TOP + HEADING_HEIGHT + row * ROW_HEIGHT,
                   MENU_WIDTH - 2 * MARGIN, ROW_HEIGHT };
}

/* Returns the key that an event amounts to here, or KEY_NONE. */
static Key menu_key(const Event *event)
{
    static const Key pad_keys[PAD_CONTROL_COUNT] = {
        [PAD_UP] = KEY_UP,    [PAD_DOWN] = KEY_DOWN, [PAD_SOUTH] = KEY_ENTER,
        [PAD_EAST] = KEY_ESC, [PAD_START] = KEY_ESC,
    };
    if (event->type == EVENT_PAD)
        return event->value > 0 ? pad_keys[event->pad] : KEY_NONE;
    return event->type == EVENT_KEY_DOWN && !event->repeat ? event->key : KEY_NONE;
}

/* Moves the choice to the row under the pointer, and returns whether there is one. */
static bool point_at_row(Session *session, const Menu *menu)
{
    for (int row = 0; row < menu->count; row++)
        if (rect_contains(row_rect(row), session->menu_pointer.x, session->menu_pointer.y)) {
            session->choice = row;
            return true;
        }
    return false;
}

void menu_event(Session *session, const Event *event)
{
    Menu menu = menu_of(session);
    Key key = menu_key(event);
    bool clicked = event->type == EVENT_BUTTON_DOWN && event->button == BUTTON_LEFT;
    bool on_row = (clicked || event->type == EVENT_POINTER_MOVE) && point_at_row(session, &menu);

    if (key == KEY_UP || key == KEY_DOWN)
        session->choice = floor_mod(session->choice + (key == KEY_UP ? -1 : 1), menu.count);
    else if (key == KEY_ENTER || key == KEY_SPACE || (clicked && on_row))
        items[menu.rows[session->choice]].choose(session);
    else if (key == KEY_ESC)
        resume(session);
}

void menu_draw(Session *session)
{
    Sheet *sheet = &session->sheet;
    Menu menu = menu_of(session);
    sheet_panel(sheet, (Rect){ (SHEET_WIDTH - MENU_WIDTH) / 2, MENU_TOP, MENU_WIDTH,
                               HEADING_HEIGHT + menu.count * ROW_HEIGHT + MARGIN });
    sheet_write_centred(sheet, MENU_TOP + 16, (Pen){ .ink = INK_HEADING, .scale = 2 },
                        game_fault(session->game) ? "STOPPED" : "PAUSED");
    for (int row = 0; row < menu.count; row++) {
        bool chosen = row == session->choice;
        if (chosen)
            sheet_fill(sheet, row_rect(row), INK_PLAIN);
        sheet_write_centred(sheet, row_rect(row).top + 6,
                            (Pen){ .ink = chosen ? INK_PANEL : INK_PLAIN, .scale = 2 },
                            items[menu.rows[row]].label);
    }
}
