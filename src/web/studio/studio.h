/* studio.h: what vrstudio.html may call, besides common.h. A string that comes back is good until the next
 * call. Places and sizes are in the screen's own pixels, from the top left of the browser's window. */
#pragma once

#include "../common.h"

typedef struct {
    Display display;
    Rect place; /* where in the window it is to be shown */
} StudioFrame;

#pragma GCC visibility push(default)

/* Opens the editor on a file, or with its welcome if there is no such world. Returns NULL, or why it cannot.
 */
const char *studio_start(const char *path);
/* Tells the sizes of the window and of the screen that it is on; needed before any event. */
void studio_resize(int32_t width, int32_t height, int32_t screen_width, int32_t screen_height,
                   bool full_screen);
/* Does what is due by `now`, in milliseconds. Call it before events and before a picture. */
void studio_advance(double now);
/* Returns the picture, or NULL if it is as it was. */
const StudioFrame *studio_draw(void);
/* Returns for how many milliseconds the page may rest, or EDITOR_IDLE. */
int32_t studio_rest(void);

/* Takes a KeyboardEvent's `code`, and the ASCII character that it typed or 0. Returns false for a key that
 * the editor does not know. */
bool studio_key(bool down, const char *code, char typed, Modifiers modifiers, bool repeat);
void studio_text(const char *text);
/* Takes the pointer's place, how far the mouse moved, a MouseEvent's `buttons`, and its count of clicks. */
void studio_pointer(int32_t x, int32_t y, int32_t dx, int32_t dy, int32_t buttons, int32_t clicks,
                    Modifiers modifiers);
/* Takes whole notches, up positive. */
void studio_wheel(int32_t across, int32_t up, Modifiers modifiers);
/* Takes a file that has been dropped or picked. */
void studio_drop(const char *path);
void studio_focus_lost(void);
void studio_mouse_captured(bool captured);

/* These are as in editor.h. */
void studio_notice(const char *text);
void studio_autosave(void);
const char *studio_rescue(void);
const char *studio_title(void);
const char *studio_file(void);
bool studio_is_testing(void);
bool studio_game_has_pointer(void);
/* Once this is true the editor is gone, and nothing more may be called. */
bool studio_has_quit(void);

#pragma GCC visibility pop

/* What the page supplies, besides page.h and what platform/browser.c asks for. */

/* Puts the clipboard's text, as far as the page has been told it, in web_room. */
const char *page_get_clipboard(void);
void page_set_clipboard(const char *text);
void page_set_full_screen(bool full);
void page_download(const char *name, const void *data, size_t size);
void page_pick_file(const char *extensions);
