/* The editor, in a browser's window. */
#include "studio.h"

#include "../keys.h"
#include "vrstudio/editor/editor.h"
#include "vrstudio/platform/browser.h"
#include "vrstudio/platform/platform.h"

static struct {
    Host host;
    Editor *editor;
    WindowSize window;
    bool resized;
    StudioFrame frame;
    int32_t x, y;        /* the pointer, in the window */
    Modifiers modifiers; /* which every event carries */
    int32_t buttons;
    Error err;
    Text outcome;
} studio;

static char *get_clipboard(void *context)
{
    (void)context;
    return string_copy(page_get_clipboard());
}

static void set_clipboard(void *context, const char *text)
{
    (void)context;
    page_set_clipboard(text);
}

static void set_full_screen(void *context, bool full)
{
    (void)context;
    page_set_full_screen(full);
}

static void download(void *context, const char *name, const void *data, size_t size)
{
    (void)context;
    page_download(name, data, size);
}

static void pick_file(void *context, const char *extensions)
{
    (void)context;
    page_pick_file(string_or_empty(extensions));
}

/* Goes by the middle of the window's pixel, as the picture's scaling does. */
static int32_t in_picture(int32_t at, int32_t length, int32_t range)
{
    return (int32_t)floor_div((2 * (int64_t)at + 1) * range, 2 * length);
}

static void send(Event event)
{
    ScreenFit fit = editor_fit(studio.editor, studio.window);
    event.x = in_picture(studio.x - fit.place.left, fit.place.width, fit.width);
    event.y = in_picture(studio.y - fit.place.top, fit.place.height, fit.height);
    event.modifiers = studio.modifiers;
    if (event.type == EVENT_TEXT) /* whatever typed it was no shortcut */
        event.modifiers &= KEY_SHIFT;
    int32_t with_ctrl = (event.key | event.modifiers) ^ (KEY_CTRL | KEY_ALT);
    if (shortcut_here(with_ctrl) == (event.key | event.modifiers))
        event.modifiers ^= KEY_CTRL | KEY_ALT;
    if (!editor_has_quit(studio.editor))
        editor_event(studio.editor, &event);
}

const char *studio_start(const char *path)
{
    web_send = send;
    studio.host = page_host;
    studio.host.get_clipboard = get_clipboard;
    studio.host.set_clipboard = set_clipboard;
    studio.host.set_full_screen = set_full_screen;
    studio.host.download = download;
    studio.host.pick_file = pick_file;
    studio.host.preferences_folder = folder_of_preferences();

    char *own = string_copy(path); /* the page uses its room again */
    studio.editor = file_info(string_or_empty(own)).kind == FILE_ORDINARY
                        ? editor_new(&studio.host, own, &studio.err)
                        : NULL;
    free(own);
    if (!studio.editor)
        studio.editor = editor_new(&studio.host, NULL, &studio.err);
    if (!studio.editor)
        return studio.err.message;
    editor_welcome(studio.editor);
    return NULL;
}

void studio_resize(int32_t width, int32_t height, int32_t screen_width, int32_t screen_height,
                   bool full_screen)
{
    if (!studio.window.width) {
        studio.x = width / 2;
        studio.y = height / 2;
    }
    studio.window =
        (WindowSize){ max32(1, width), max32(1, height), screen_width, screen_height, full_screen };
    studio.resized = true;
}

void studio_advance(double now)
{
    editor_advance(studio.editor, (int64_t)now);
}

const StudioFrame *studio_draw(void)
{
    studio.frame.place = editor_fit(studio.editor, studio.window).place;
    if (!studio.resized && !editor_needs_drawing(studio.editor))
        return NULL;
    studio.resized = false;
    studio.frame.display = editor_draw(studio.editor, studio.frame.place.width, studio.frame.place.height);
    return &studio.frame;
}

int32_t studio_rest(void)
{
    return editor_rest(studio.editor);
}

bool studio_key(bool down, const char *code, char typed, Modifiers modifiers, bool repeat)
{
    Event event = key_event(down, code, typed, modifiers & KEY_SHIFT, repeat);
    studio.modifiers = modifiers;
    if (event.physical != KEY_NONE)
        send(event);
    return event.physical != KEY_NONE;
}

/* The page uses its room again while the editor is at work. */
static void send_copy(EventType type, const char *text)
{
    char *own = string_copy(text);
    if (own)
        send((Event){ .type = type, .text = own });
    free(own);
}

void studio_text(const char *text)
{
    send_copy(EVENT_TEXT, text);
}

void studio_drop(const char *path)
{
    send_copy(EVENT_FILE_DROPPED, path);
}

void studio_pointer(int32_t x, int32_t y, int32_t dx, int32_t dy, int32_t buttons, int32_t clicks,
                    Modifiers modifiers)
{
    bool moved = dx || dy || x != studio.x || y != studio.y;
    studio.x = x;
    studio.y = y;
    studio.modifiers = modifiers;
    if (moved)
        send((Event){ .type = EVENT_POINTER_MOVE, .dx = dx, .dy = dy });
    send_buttons(&studio.buttons, buttons, (Event){ .clicks = clicks });
}

void studio_wheel(int32_t across, int32_t up, Modifiers modifiers)
{
    studio.modifiers = modifiers;
    send((Event){ .type = EVENT_WHEEL, .dx = across, .dy = up });
}

void studio_focus_lost(void)
{
    studio.buttons = studio.modifiers = 0;
    send((Event){ .type = EVENT_FOCUS_LOST });
}

void studio_mouse_captured(bool captured)
{
    editor_mouse_captured(studio.editor, captured);
}

void studio_notice(const char *text)
{
    editor_notice(studio.editor, text);
}

void studio_autosave(void)
{
    editor_autosave(studio.editor);
}

const char *studio_rescue(void)
{
    editor_rescue(studio.editor, &studio.outcome);
    return studio.outcome.items;
}

const char *studio_title(void)
{
    return editor_title(studio.editor);
}

const char *studio_file(void)
{
    return string_or_empty(editor_file(studio.editor));
}

bool studio_is_testing(void)
{
    return editor_is_testing(studio.editor);
}

bool studio_game_has_pointer(void)
{
    return editor_game_has_pointer(studio.editor);
}

bool studio_has_quit(void)
{
    if (!editor_has_quit(studio.editor))
        return false;
    editor_free(studio.editor);
    studio.editor = NULL;
    return true;
}
