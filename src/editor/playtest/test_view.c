#include "test_view.h"

#include "../viewport/picture.h"
#include "../workbench.h"
#include "playtest.h"
#include "test_run.h"

bool test_takes_all_events(const Editor *editor)
{
    return editor->test && (test_fills_screen(editor) || session_has_mouse(editor->test));
}

Share test_share(const Editor *editor)
{
    return test_takes_all_events(editor) ? SHARE_ALL : editor->playtest->share;
}

static void share(Editor *editor, Share wanted)
{
    session_share(editor->test, editor->playtest->share = wanted);
}

/* Beside the panes Esc only frees the mouse, since the pause menu would hide what an edit does. */
bool test_take_event(Editor *editor, const Event *event)
{
    bool takes_all = test_takes_all_events(editor);
    bool in_view = !test_fills_screen(editor);
    if (takes_all)
        share(editor, SHARE_ALL);
    if (in_view && event->type == EVENT_KEY_DOWN && event->key == KEY_ESC && takes_all)
        share(editor, SHARE_NOTHING);
    else if (takes_all || event->type == EVENT_FOCUS_LOST)
        session_event(editor->test, event);
    return takes_all;
}

/* Saving, undo and the like stay the editor's, except that an 8-bit player hurries with Ctrl. */
static bool is_shortcut(const Session *session, const Event *event)
{
    const World *world = session_world(session);
    bool hurries = edition_is_8_bit(world->edition) &&
                   game_key_actions(session_game(session), session_kit_key(world->keys, event));
    return event->modifiers & KEY_CTRL && event->key != KEY_MODIFIER && !hurries;
}

/* The keys that stop, hold and step it are the game's even from a pane. */
static bool is_games_key(const Editor *editor, const Event *event)
{
    const Shell *shell = &editor->shell;
    if (event->type != EVENT_KEY_DOWN)
        return event->type == EVENT_KEY_UP || (event->type == EVENT_PAD && shell->typing_in == SIDE_COUNT);
    if (is_shortcut(editor->test, event) || event->key == KEY_F5 ||
        (event->key == KEY_ESC && shell->tool.run))
        return false;
    return shell->typing_in == SIDE_COUNT || event_is_key(event, KEY_F1) || event_is_key(event, KEY_F6) ||
           event_is_key(event, KEY_F7);
}

static bool is_pointers(const Event *event)
{
    return event->type == EVENT_POINTER_MOVE || event->type == EVENT_BUTTON_DOWN ||
           event->type == EVENT_BUTTON_UP || event->type == EVENT_WHEEL;
}

static void paint(Editor *editor, Rect well, Rect picture)
{
    int32_t scale = editor->viewport.scale;
    canvas_sunken(&editor->shell.ui.canvas, well, COLOR_DARK);
    view_show_picture(&editor->viewport, picture,
                      session_draw(editor->test, picture.width * scale, picture.height * scale));
}

static const char *hint_of(const Editor *editor)
{
    if (editor->shell.typing_in != SIDE_COUNT)
        return "Click to give the game the keys again";
    return "What you change in the panes is played at once. F1 stops, F11 gives the game the whole screen";
}

void test_view_run(Editor *editor, Rect well)
{
    Shell *shell = &editor->shell;
    Ui *ui = &shell->ui;
    Rect picture = picture_place(well.width - 2, well.height - 2);
    picture.left += well.left + 1;
    picture.top += well.top + 1;

    Event event = *ui_event(ui);
    MouseState mouse = ui_widget(ui, picture, "Game", hint_of(editor));
    bool pointed = mouse.over || mouse.held || mouse.released;
    if (mouse.pressed)
        shell->typing_in = SIDE_COUNT;
    bool has_keys = shell->typing_in == SIDE_COUNT && ui->layers.items[ui->layer].active;
    share(editor, !has_keys                                  ? SHARE_NOTHING
                  : pointed || test_takes_all_events(editor) ? SHARE_ALL
                                                             : SHARE_KEYS);

    if (is_pointers(&event) ? pointed && has_keys : is_games_key(editor, &event)) {
        event.x = (event.x - picture.left) * DISPLAY_WIDTH / picture.width;
        event.y = (event.y - picture.top) * DISPLAY_HEIGHT / picture.height;
        session_event(editor->test, &event);
        if (event.type != EVENT_POINTER_MOVE)
            ui_take_event(ui);
    }
    if (ui_painting(ui))
        paint(editor, well, picture);
}
