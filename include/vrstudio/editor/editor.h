/* editor.h: the studio without a window. Events and the time go in, and pixels come out. */
#pragma once

#include "vrstudio/base/event.h"
#include "vrstudio/game/host.h"
#include "vrstudio/game/screen_fit.h"

typedef struct Editor Editor;

enum { EDITOR_IDLE = -1 };

/* Returns an editor of the world in that file, or of a new one if path is NULL, for the caller to pass to
 * editor_free; or NULL on failure. The host is borrowed for as long as the editor lives. */
Editor *editor_new(const Host *host, const char *path, Error *err);
/* Offers a new world, a sample or a recent file, unless the editor has a file or something else to say. */
void editor_welcome(Editor *editor);
/* Releases the editor and its world; NULL is allowed. */
void editor_free(Editor *editor);

/* Returns the size that its window had when it was last closed; all zeros if that is not known. */
WindowSize editor_last_window(const Editor *editor);
/* Tells it the window's size, and returns how it fits that. Any event may change the answer, so ask before
 * each one and before each picture. Until this is called the screen is the classic one. */
ScreenFit editor_fit(Editor *editor, WindowSize window);

/* Takes one event. */
void editor_event(Editor *editor, const Event *event);
/* Does what is due. `now` is in milliseconds from any moment; call it before events and before a picture. */
void editor_advance(Editor *editor, int64_t now);
/* Whether the picture may have changed since it was last drawn. */
bool editor_needs_drawing(const Editor *editor);
/* Returns the picture, borrowed until the next call, for a place of that many pixels. */
Display editor_draw(Editor *editor, int32_t width, int32_t height);
/* Returns for how many milliseconds the host may sleep if no event comes, or EDITOR_IDLE for no limit. */
int32_t editor_rest(const Editor *editor);

/* Shows a message of the host's in the hint line, until the next key or click. */
void editor_notice(Editor *editor, const char *text);
/* See session_mouse_captured. */
void editor_mouse_captured(Editor *editor, bool captured);
/* Brings the autosave up to date at once, for a host that may be ended without warning. */
void editor_autosave(Editor *editor);

/* Keeps unsaved work when the program must end in the middle of any call, as for memory_run_out, and appends
 * a sentence on what became of it. A change that is half made is left out. Only a farewell may follow. */
void editor_rescue(Editor *editor, Text *outcome);
/* Returns a picture of a last message, and of nothing else. */
Display editor_draw_farewell(Editor *editor, const char *text);

/* Returns the window's title, borrowed until the next call: "castle.vrw * - TEST - vrstudio" has
 * all parts. */
const char *editor_title(Editor *editor);
/* Returns the path of the world's file, borrowed until the next event, or NULL if it has none. */
const char *editor_file(const Editor *editor);
/* Whether TEST is running. */
bool editor_is_testing(const Editor *editor);
/* Whether its game has the pointer, and draws its own. Nothing is typed meanwhile. */
bool editor_game_has_pointer(const Editor *editor);
/* Whether the designer has quit. */
bool editor_has_quit(const Editor *editor);
