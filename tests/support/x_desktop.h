/* x_desktop.h: an X display of a test's own, with vrstudio in a real window on it. Nothing here goes by the
 * time that things take: each step waits for what it should bring about. */
#pragma once

#include "support/program.h"

enum { DESKTOP_WIDTH = 1000, DESKTOP_HEIGHT = 600 };

/* Sends keys and clicks: the arguments are xdotool's. */
#define XDOTOOL(desktop, ...) desktop_do(desktop, ARGUMENTS("xdotool", __VA_ARGS__))
/* Fails if the program ends, or minutes pass, before the condition holds. */
#define WAIT_UNTIL(desktop, condition)         \
    for (int tries = 0; !(condition); tries++) \
    desktop_pause(desktop, tries, #condition)

typedef struct {
    Folder folder;
    char display[16];
    Process server, program;
    char window[24]; /* its id */
    uint8_t *screen; /* the server's own, as an XWD file, which ends with the pixels */
    size_t screen_size;
} Desktop;

/* Starts the display, for the caller to pass to desktop_stop. */
void desktop_start(Desktop *desktop);
void desktop_stop(Desktop *desktop);

/* Starts vrstudio and waits for its window, which it moves to the top left corner, sizes and focuses. */
void desktop_open(Desktop *desktop, int width, int height, const char *const *arguments);
/* Returns what the tool printed, good until desktop_stop. */
const char *desktop_do(Desktop *desktop, const char *const *arguments);
/* Moves the mouse to a pixel of the display and clicks the left button. */
void desktop_click(Desktop *desktop, int x, int y);
/* Whether the window's title is this. */
bool desktop_has_title(Desktop *desktop, const char *title);
/* Returns a pixel of the display as 0xRRGGBB. */
uint32_t desktop_pixel(const Desktop *desktop, int x, int y);
/* Waits for the program to end, which must be with status 0 and nothing on standard error. */
void desktop_finish(Desktop *desktop);

/* The work behind WAIT_UNTIL. */
void desktop_pause(Desktop *desktop, int tries, const char *condition);
