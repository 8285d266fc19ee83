/* The real program in a real window: the time from its start to its first picture, its peak memory, and the
 * share of a core that it then uses with nobody at the keys. */
#include "support/stopwatch.h"
#include "support/x_desktop.h"

#include <signal.h>
#include <stdio.h>
#include <string.h>

enum { STARTS = 5, SETTLE_MILLISECONDS = 4000, IDLE_MILLISECONDS = 2000 };

static void rest(int milliseconds)
{
    nanosleep(&(struct timespec){ milliseconds / 1000, milliseconds % 1000 * 1000000L }, NULL);
}

static void save_field_of_posts(Desktop *desktop, int32_t count)
{
    World world = world_new();
    for (int32_t id = 2; id <= count; id++) {
        Object post = object_blank(OBJECT_CUBOID, id);
        post.pos = vec3(id % 100 * 80, 0, id / 100 * 8000 / (count / 100 + 1));
        post.size = vec3(32, 32 + id * 37 % 200, 32);
        ARRAY_PUSH(&world.areas.items[0].objects, post);
    }
    require(world_save(folder_path(&desktop->folder, "posts.vrw"), &world, FORMAT_WORLD, NULL, NULL));
    world_free(&world);
}

/* Returns the number that follows a label in one of the kernel's files on a process. */
static double process_figure(Process process, const char *file, const char *label)
{
    char path[64];
    snprintf(path, sizeof path, "/proc/%d/%s", (int)process.id, file);
    Bytes text;
    require(file_read(path, 1 << 16, &text, NULL));
    const char *at = strstr((const char *)text.items, label);
    require(at);
    double figure = strtod(at + strlen(label), NULL);
    ARRAY_FREE(&text);
    return figure;
}

/* Returns the share of a core that the program uses, in all its threads, while it is left alone. */
static double percent_untouched(Process process)
{
    clockid_t clock;
    struct timespec before, after;
    rest(SETTLE_MILLISECONDS);
    require(clock_getcpuclockid(process.id, &clock) == 0 && clock_gettime(clock, &before) == 0);
    rest(IDLE_MILLISECONDS);
    require(clock_gettime(clock, &after) == 0);
    return ((double)(after.tv_sec - before.tv_sec) * 1e3 + (double)(after.tv_nsec - before.tv_nsec) / 1e6) *
           100 / IDLE_MILLISECONDS;
}

static bool shows_sky(const Desktop *desktop)
{
    return desktop_pixel(desktop, DESKTOP_WIDTH / 2, DESKTOP_HEIGHT / 4) != 0;
}

static double time_start(Desktop *desktop, const char *const *arguments)
{
    while (shows_sky(desktop))
        rest(1);
    double start = milliseconds_now();
    desktop->program = program_start(&desktop->folder, desktop->display, arguments);
    while (!shows_sky(desktop)) {
        require(program_is_running(desktop->program));
        rest(1);
    }
    return milliseconds_now() - start;
}

static void stop(Desktop *desktop)
{
    kill(desktop->program.id, SIGTERM);
    desktop_finish(desktop);
}

static int compare_times(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void measure(Desktop *desktop, const char *name, int32_t objects, const char *const *arguments)
{
    double times[STARTS];
    for (int i = 0; i < STARTS; i++) {
        if (i > 0)
            stop(desktop);
        times[i] = time_start(desktop, arguments);
    }
    qsort(times, STARTS, sizeof *times, compare_times);

    double untouched = percent_untouched(desktop->program);
    XDOTOOL(desktop, "search", "--onlyvisible", "--name", ".", "windowunmap");
    printf("| %s | %d | %.0f | %.0f | %.1f%% | %.1f%% |\n", name, objects, times[STARTS / 2],
           process_figure(desktop->program, "status", "VmHWM:") / 1024, untouched,
           percent_untouched(desktop->program));
    stop(desktop);
}

int main(void)
{
    static const int32_t sizes[] = { 1, 1000, 10000 };
    Desktop desktop;
    desktop_start(&desktop);
    puts("| Program | Objects | To first picture, ms | Peak memory, MB | Of a core, untouched "
         "| Minimised |\n|---|---|---|---|---|---|");
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        save_field_of_posts(&desktop, sizes[i]);
        measure(&desktop, "Editor", sizes[i], ARGUMENTS(PROGRAM, "posts.vrw"));
        measure(&desktop, "`play`", sizes[i], ARGUMENTS(PROGRAM, "play", "posts.vrw"));
    }
    desktop_stop(&desktop);
    return 0;
}
