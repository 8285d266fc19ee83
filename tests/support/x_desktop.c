#include "x_desktop.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <time.h>
#include <unistd.h>

enum { PAUSE_NANOSECONDS = 30000000, MOST_TRIES = 4000 };

typedef struct {
    char text[16];
} Digits;

static Digits digits(int number)
{
    Digits out;
    snprintf(out.text, sizeof out.text, "%d", number);
    return out;
}

static void map_screen(Desktop *desktop)
{
    int file = open(folder_path(&desktop->folder, "Xvfb_screen0"), O_RDONLY);
    desktop->screen_size = (size_t)lseek(file, 0, SEEK_END);
    desktop->screen = mmap(NULL, desktop->screen_size, PROT_READ, MAP_SHARED, file, 0);
    require(desktop->screen != MAP_FAILED);
    close(file);
}

/* The server picks a free display, and writes its number to the pipe once it is ready. Keys do not repeat,
 * however long a busy machine holds them. */
void desktop_start(Desktop *desktop)
{
    *desktop = (Desktop){ .folder = folder_new(), .display = ":" };
    int ends[2];
    require(pipe(ends) == 0);
    char screen[32];
    snprintf(screen, sizeof screen, "%dx%dx24", DESKTOP_WIDTH, DESKTOP_HEIGHT);
    desktop->server = program_start(&desktop->folder, NULL,
                                    ARGUMENTS("Xvfb", "-displayfd", digits(ends[1]).text, "-screen", "0",
                                              screen, "-fbdir", desktop->folder.path, "-r", "-noreset",
                                              "-nocursor", "-nolisten", "tcp", "-extension", "GLX"));
    close(ends[1]);
    FILE *ready = fdopen(ends[0], "r");
    require(ready && fscanf(ready, "%8[0-9]", desktop->display + 1) == 1);
    fclose(ready);
    map_screen(desktop);
}

void desktop_stop(Desktop *desktop)
{
    munmap(desktop->screen, desktop->screen_size);
    kill(desktop->server.id, SIGTERM);
    program_finish(desktop->server);
    folder_remove(&desktop->folder);
}

void desktop_pause(Desktop *desktop, int tries, const char *condition)
{
    if (!program_is_running(desktop->program))
        fail_msg("The program ended before %s: %s", condition, program_finish(desktop->program).err);
    if (tries == MOST_TRIES)
        fail_msg("It never came about that %s", condition);
    nanosleep(&(struct timespec){ .tv_nsec = PAUSE_NANOSECONDS }, NULL);
}

static Outcome run_tool(Desktop *desktop, const char *const *arguments)
{
    return program_finish(program_start(&desktop->folder, desktop->display, arguments));
}

const char *desktop_do(Desktop *desktop, const char *const *arguments)
{
    Outcome outcome = run_tool(desktop, arguments);
    if (outcome.status != 0)
        fail_msg("%s %s failed: %s", arguments[0], arguments[1], outcome.err);
    return outcome.out;
}

/* The window gets its title with its first picture. */
static bool find_window(Desktop *desktop)
{
    Outcome found = run_tool(desktop, ARGUMENTS("xdotool", "search", "--onlyvisible", "--name", "."));
    return found.status == 0 && sscanf(found.out, "%20[0-9]", desktop->window) == 1;
}

void desktop_open(Desktop *desktop, int width, int height, const char *const *arguments)
{
    desktop->program = program_start(&desktop->folder, desktop->display, arguments);
    WAIT_UNTIL(desktop, find_window(desktop));
    const char *window = desktop->window;
    XDOTOOL(desktop, "windowmove", window, "0", "0", "windowsize", window, digits(width).text,
            digits(height).text, "windowfocus", "--sync", window);
}

void desktop_click(Desktop *desktop, int x, int y)
{
    XDOTOOL(desktop, "mousemove", digits(x).text, digits(y).text, "click", "1");
}

bool desktop_has_title(Desktop *desktop, const char *title)
{
    const char *shown = XDOTOOL(desktop, "getwindowname", desktop->window);
    return strncmp(shown, title, strlen(title)) == 0 && strcmp(shown + strlen(title), "\n") == 0;
}

uint32_t desktop_pixel(const Desktop *desktop, int x, int y)
{
    uint32_t pixel;
    size_t from_end = (size_t)((DESKTOP_HEIGHT - y) * DESKTOP_WIDTH - x) * sizeof pixel;
    memcpy(&pixel, desktop->screen + desktop->screen_size - from_end, sizeof pixel);
    return pixel & 0xFFFFFF;
}

void desktop_finish(Desktop *desktop)
{
    Outcome outcome = program_finish(desktop->program);
    assert_string_equal(outcome.err, "");
    assert_int_equal(outcome.status, 0);
}
