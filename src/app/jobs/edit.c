/* The editor, in a window. */
#include "../window/window.h"
#include "call.h"

#include "vrstudio/editor/editor.h"
#include "vrstudio/platform/reserve.h"

#include <stdio.h>

enum { FAREWELL_MS = 10000 };

static struct {
    Window *window;
    Editor *editor;
} at_work;

/* Returns the message that was printed. */
static Text rescue_work(const char *cause)
{
    Text message = { 0 };
    text_print(&message, "%s ", cause);
    editor_rescue(at_work.editor, &message);
    fprintf(stderr, "vrstudio: %s\n", message.items);
    return message;
}

/* When the display goes away, as it does on logging out, Xlib calls exit in the middle of a call to SDL. */
static void on_exit_call(void)
{
    if (!at_work.editor)
        return;
    memory_set_rescue(NULL);
    memory_set_aside(0);
    Text message = rescue_work("The studio has lost its window.");
    ARRAY_FREE(&message);
}

/* Not any key or click, since the designer may be in the middle of typing. */
static bool dismisses(const Event *event)
{
    return event_is_key(event, KEY_ESC) || event->type == EVENT_CLOSE || event->type == EVENT_TERMINATE;
}

static ScreenFit keep_place(void *place, WindowSize size)
{
    return (ScreenFit){ *(const Rect *)place, size.width, max32(1, size.height) };
}

/* Whoever started the studio from a desktop sees nothing that is printed. */
static void on_out_of_memory(void)
{
    Text message = rescue_work("The studio has run out of memory.");
    text_print(&message, "\n\nEsc closes this window.");
    Display farewell = editor_draw_farewell(at_work.editor, message.items);
    Window *window = at_work.window;
    Rect place = window_place(window);
    window_set_fitter(window, keep_place, &place);
    at_work.editor = NULL;
    for (int64_t end = window_clock() + FAREWELL_MS; window_clock() < end;) {
        window_show(window, farewell, "Out of memory - vrstudio");
        window_wait(window, max32(0, (int32_t)(end - window_clock())));
        for (Event event; window_poll(window, &event);)
            end = dismisses(&event) ? 0 : end;
    }
    ARRAY_FREE(&message);
}

static ScreenFit fit_editor(void *editor, WindowSize size)
{
    return editor_fit(editor, size);
}

static void edit_until_quit(Window *window, Editor *editor)
{
    WindowSize last = editor_last_window(editor);
    window_resize(window, last.width, last.height);
    window_set_fitter(window, fit_editor, editor);
    at_work.window = window;
    at_work.editor = editor;
    atexit(on_exit_call);
    memory_set_rescue(on_out_of_memory);
    editor_advance(editor, window_clock());
    editor_welcome(editor);
    while (!editor_has_quit(editor)) {
        if (editor_needs_drawing(editor) || window_needs_picture(window)) {
            Rect place = window_place(window);
            Display display = editor_draw(editor, place.width, place.height);
            window_show(window, display, editor_title(editor));
        }
        window_set_playing(window, editor_is_testing(editor));
        window_lend_pointer(window, editor_game_has_pointer(editor));
        if (window_is_minimised(window))
            editor_autosave(editor); /* it will sleep through the time for that */
        int32_t rest = editor_needs_drawing(editor) ? 0 : editor_rest(editor);
        window_wait(window, rest == EDITOR_IDLE ? WAIT_FOR_EVER : rest);
        editor_advance(editor, window_clock());
        for (Event event; !editor_has_quit(editor) && window_poll(window, &event);)
            editor_event(editor, &event);
    }
    window_set_fitter(window, NULL, NULL);
    memory_set_rescue(NULL);
    at_work.editor = NULL;
}

bool job_edit(Call *call)
{
    Error err;
    Window *window = window_open(&err);
    if (!window)
        return complain("vrstudio", &err);
    Editor *editor = editor_new(window_host(window), call->path, &err);
    bool opened = editor != NULL;
    if (opened)
        edit_until_quit(window, editor);
    else
        fprintf(stderr, "%s\n", err.message);
    editor_free(editor);
    window_close(window);
    return opened;
}
