/* A menu is a list for a mouse, and two columns of tiles for fingers. */
#include "menu.h"

#include "session_state.h"

enum {
    HEADING_HEIGHT = 44,
    MARGIN = 12,
    NARROW = 280,
    WIDE = 440,
    PLAIN_ROW = 28,
    SLOT_ROW = 40,
    TILE_WIDTH = 308,
    TILE_HEIGHT = 86,
    TILE_GAP = 3,
};

typedef struct {
    Rect panel;
    Rect rows[MOST_ROWS];
} Layout;

static Layout layout_of(const Session *session)
{
    const Menu *menu = &session->menu;
    int columns = session->touch ? 2 : 1;
    int32_t width = session->touch ? TILE_WIDTH : NARROW, height = 0;
    Layout layout = { 0 };
    for (int i = 0; i < menu->count; i++) {
        bool is_slot = *menu->rows[i].area;
        Rect *row = &layout.rows[i];
        row->height = session->touch ? TILE_HEIGHT : is_slot ? SLOT_ROW : PLAIN_ROW;
        height += i % columns == 0 ? row->height : 0;
        row->top = height - row->height;
        width = is_slot && !session->touch ? WIDE : width;
    }
    height += HEADING_HEIGHT + MARGIN;
    /* The welcome keeps low, to leave the title in sight. */
    int32_t top =
        menu->kind == MENU_WELCOME ? OVERLAY_HEIGHT - height - MARGIN : (OVERLAY_HEIGHT - height) / 2;
    int32_t left = (OVERLAY_WIDTH - columns * width) / 2;
    layout.panel = (Rect){ left - MARGIN, top, columns * width + 2 * MARGIN, height };
    for (int i = 0; i < menu->count; i++)
        layout.rows[i] = (Rect){ left + i % columns * width, top + HEADING_HEIGHT + layout.rows[i].top, width,
                                 layout.rows[i].height };
    return layout;
}

/* Returns the key that an event amounts to here, or KEY_NONE. */
static Key menu_key(const Event *event)
{
    static const Key pad_keys[PAD_CONTROL_COUNT] = {
        [PAD_UP] = KEY_UP,     [PAD_DOWN] = KEY_DOWN, [PAD_SOUTH] = KEY_ENTER, [PAD_EAST] = KEY_ESC,
        [PAD_START] = KEY_ESC, [PAD_LEFT] = KEY_LEFT, [PAD_RIGHT] = KEY_RIGHT,
    };
    if (event->type == EVENT_PAD)
        return event->value > 0 ? pad_keys[event->pad] : KEY_NONE;
    return event->type == EVENT_KEY_DOWN && !event->repeat ? event->key : KEY_NONE;
}

/* Moves the choice to the row under the pointer, and returns whether there is one. */
static bool point_at_row(Session *session)
{
    Layout layout = layout_of(session);
    for (int row = 0; row < session->menu.count; row++)
        if (rect_contains(layout.rows[row], session->menu_pointer.x, session->menu_pointer.y)) {
            session->menu.choice = row;
            return true;
        }
    return false;
}

static bool is_load_key(const Session *session, const Event *event)
{
    KitKey key = session_kit_key(session->options.world->keys, event);
    return game_key_actions(session->game, key) & action_bit(ACTION_LOAD_POSITION);
}

/* Returns which way an event moves a setting, or 0. Here a held key and a double click do count. */
static int step_of(Session *session, const Event *event)
{
    if (event->type == EVENT_BUTTON_DOWN && event->button == BUTTON_LEFT && point_at_row(session)) {
        Rect row = layout_of(session).rows[session->menu.choice];
        bool unseen = event->clicks > 1 && !session->menu.slid;
        return unseen ? 0 : session->menu_pointer.x < row.left + row.width / 2 ? -1 : 1;
    }
    Key key = event->type == EVENT_KEY_DOWN ? event->key : menu_key(event);
    return (key == KEY_RIGHT) - (key == KEY_LEFT);
}

/* The second press of a double click would land on a menu that the player has not seen. */
void menu_event(Session *session, const Event *event)
{
    Menu *menu = &session->menu;
    Key key = menu_key(event);
    bool clicked = event->type == EVENT_BUTTON_DOWN && event->button == BUTTON_LEFT && event->clicks < 2;
    bool on_row = (clicked || event->type == EVENT_POINTER_MOVE) && point_at_row(session);
    int step = step_of(session, event);
    const Row *row = &menu->rows[menu->choice];

    if (step && row->slide)
        row->slide(session, row->what, step);
    else if (key == KEY_UP || key == KEY_DOWN)
        menu->choice = floor_mod(menu->choice + (key == KEY_UP ? -1 : 1), menu->count);
    else if (key == KEY_ENTER || key == KEY_SPACE || (clicked && on_row))
        row->choose(session, row->what);
    else if (key == KEY_ESC)
        menu_go_back(session);
    else if (key != KEY_NONE && menu->kind == MENU_WELCOME && is_load_key(session, event))
        menu_load(session, SLOT_QUICK);
}

/* Writes a line in the middle of a row, so far from its top. */
static void write_in(OverlayCanvas *canvas, Rect row, int32_t down, Pen pen, const char *text)
{
    pen.room = min32(utf8_length(text) * LETTER * pen.scale, row.width);
    overlay_write(canvas, row.left + (row.width - pen.room) / 2, row.top + down, pen, text);
}

static void draw_row(OverlayCanvas *canvas, Rect rect, const Row *row, bool chosen)
{
    enum { LABEL_TOP = 6, DETAIL_TOP = 26 };
    if (chosen)
        overlay_fill(canvas, rect, INK_PLAIN);
    Pen pen = { .ink = chosen ? INK_PANEL : INK_PLAIN, .scale = 2 };
    write_in(canvas, rect, LABEL_TOP, pen, row->label);
    Text detail = { 0 };
    text_print(&detail, "%s%s%s", row->area, *row->time ? ", " : "", row->time);
    pen.scale = 1;
    write_in(canvas, rect, DETAIL_TOP, pen, detail.items);
    ARRAY_FREE(&detail);
}

static void draw_tile(OverlayCanvas *canvas, Rect rect, const Row *row, bool chosen)
{
    enum { LINE = 22 };
    rect = rect_inset(rect, TILE_GAP);
    overlay_fill(canvas, rect, chosen ? INK_BRIGHT : INK_FAINT);
    overlay_fill(canvas, rect_inset(rect, 2), INK_DARK);
    int lines = 1 + (*row->area != 0) + (*row->time != 0);
    int32_t top = (rect.height - 2 * LETTER - (lines - 1) * LINE) / 2;
    write_in(canvas, rect, top, (Pen){ .ink = INK_PLAIN, .scale = 2 }, row->label);
    write_in(canvas, rect, top + LINE, (Pen){ .ink = INK_HEADING, .scale = 2 }, row->area);
    write_in(canvas, rect, top + 2 * LINE, (Pen){ .ink = INK_FAINT, .scale = 2 }, row->time);
}

void menu_draw(Session *session)
{
    OverlayCanvas *canvas = &session->canvas;
    const Menu *menu = &session->menu;
    Layout layout = layout_of(session);
    overlay_panel(canvas, layout.panel);
    overlay_write_centred(canvas, layout.panel.top + 16, (Pen){ .ink = INK_HEADING, .scale = 2 },
                          menu->heading);
    for (int i = 0; i < menu->count; i++)
        (session->touch ? draw_tile : draw_row)(canvas, layout.rows[i], &menu->rows[i], i == menu->choice);
}
