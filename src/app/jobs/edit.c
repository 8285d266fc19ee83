/* The editor, in a window. */
#include "../call.h"
#include "../window/window.h"

#include "vrstudio/editor/editor.h"

#include <stdio.h>

static Editor *at_work;

/* When the display goes away, as it does on logging out, Xlib calls exit in the middle of a call to SDL. */
static void rescue_work(void)
{
    if (at_work)
        editor_event(at_work, &(Event){ .type = EVENT_TERMINATE });
}

static void edit_until_quit(Window *window, Editor *editor)
{
    at_work = editor;
    atexit(rescue_work);
    editor_advance(editor, window_clock());
    editor_welcome(editor);
    while (!editor_has_quit(editor)) {
        if (editor_needs_drawing(editor) || window_needs_picture(window)) {
            Rect place = window_place(window);
            Display display = editor_draw(editor, place.width, place.height);
            window_show(window, display, editor_title(editor));
        }
        window_set_playing(window, editor_is_testing(editor));
        int32_t rest = editor_needs_drawing(editor) ? 0 : editor_rest(editor);
        window_wait(window, rest == EDITOR_IDLE ? WAIT_FOR_EVER : rest);
        editor_advance(editor, window_clock());
        for (Event event; !editor_has_quit(editor) && window_poll(window, &event);)
            editor_event(editor, &event);
    }
    at_work = NULL;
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
