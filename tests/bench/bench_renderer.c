/* Times the renderer and Mesa's llvmpipe on the same scenes, and checks that their pictures agree. */
#include "renderer/peer.h"
#include "renderer/scenes.h"
#include "support/stopwatch.h"

#include <math.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

enum { ROUNDS = 7 };

static const double least_agreement = 99;

static const Recipe recipes[] = {
    { "50 cuboids", 50, CUBOIDS },
    { "500 cuboids", 500, CUBOIDS },
    { "5,000 cuboids", 5000, CUBOIDS },
    { "5,000 from above", 5000, FROM_ABOVE },
    { "5,000 of all shapes", 5000, ALL_SHAPES },
};
static const Rect sizes[] = { { 0, 0, 320, 200 }, { 0, 0, 1920, 1080 } };

/* One row of the table. */
typedef struct {
    BuiltScene *built;
    Peer *peer;
    Viewpoint views[VIEW_COUNT];
    int width, height;
    uint32_t *ours, *theirs;
} Trial;

typedef struct {
    double milliseconds;
    double agreement; /* percent of the pixels, in the view with fewest */
} PeerResult;

/* The linker sends the program's own calls of realloc through here. */
static long allocations;
void *real_realloc(void *block, size_t size) __asm__("__real_realloc");
void *counted_realloc(void *block, size_t size) __asm__("__wrap_realloc");
void *counted_realloc(void *block, size_t size)
{
    allocations++;
    return real_realloc(block, size);
}

static void draw_ours(Trial *trial, const Viewpoint *view)
{
    BuiltScene *built = trial->built;
    built_scene_fill(built);
    spans_draw(built->spans, &built->scene, view);
    paint_rgb(built->spans, &built->colors, trial->ours, trial->width);
}

static void draw_theirs(Trial *trial, const Viewpoint *view)
{
    peer_draw(trial->peer, view);
}

/* Goes round the views again and again, and returns the mean of each one's best time. */
static double time_views(Trial *trial, void (*draw)(Trial *, const Viewpoint *))
{
    double best[VIEW_COUNT];
    for (int round = 0; round < ROUNDS; round++)
        for (int i = 0; i < VIEW_COUNT; i++) {
            double before = milliseconds_now();
            draw(trial, &trial->views[i]);
            best[i] = fmin(milliseconds_now() - before, round ? best[i] : INFINITY);
        }
    double sum = 0;
    for (int i = 0; i < VIEW_COUNT; i++)
        sum += best[i];
    return sum / VIEW_COUNT;
}

static double agreement(Trial *trial)
{
    int pixels = trial->width * trial->height;
    int fewest = pixels;
    for (int i = 0; i < VIEW_COUNT; i++) {
        draw_ours(trial, &trial->views[i]);
        draw_theirs(trial, &trial->views[i]);
        int same = 0;
        for (int pixel = 0; pixel < pixels; pixel++)
            same += trial->ours[pixel] == trial->theirs[pixel];
        fewest = min32(fewest, same);
    }
    return 100.0 * fewest / pixels;
}

static _Noreturn void give_up(const char *why)
{
    fprintf(stderr, "%s\n", why);
    exit(1);
}

/* llvmpipe reads its number of threads once, so each setting needs a process of its own. With 0 it draws on
 * the caller's thread. */
static PeerResult time_peer(Trial *trial, const char *threads)
{
    PeerResult result;
    int channel[2];
    if (fflush(stdout) || pipe(channel))
        give_up("Could not make a pipe");
    pid_t child = fork();
    if (child == 0) {
        setenv("LP_NUM_THREADS", threads, 1);
        trial->peer = peer_new(trial->built, trial->theirs, trial->width, trial->height);
        result.agreement = agreement(trial);
        result.milliseconds = time_views(trial, draw_theirs);
        peer_free(trial->peer);
        _exit(write(channel[1], &result, sizeof result) != sizeof result);
    }
    close(channel[1]);
    if (read(channel[0], &result, sizeof result) != sizeof result)
        give_up("llvmpipe gave no result");
    close(channel[0]);
    waitpid(child, NULL, 0);
    return result;
}

static double time_ours(Trial *trial)
{
    for (int i = 0; i < VIEW_COUNT; i++)
        draw_ours(trial, &trial->views[i]);
    allocations = 0;
    double milliseconds = time_views(trial, draw_ours);
    if (allocations)
        give_up("A steady frame allocated memory");
    return milliseconds;
}

static void print_row(const Recipe *recipe, Rect size)
{
    size_t bytes = (size_t)(size.width * size.height) * sizeof(uint32_t);
    Trial trial = { .built = recipe_stage(recipe),
                    .width = size.width,
                    .height = size.height,
                    .ours = memory_new(bytes),
                    .theirs = memory_new(bytes) };
    for (int i = 0; i < VIEW_COUNT; i++)
        trial.views[i] = recipe_view(recipe, i, size.width, size.height);
    double ours = time_ours(&trial);
    PeerResult one = time_peer(&trial, "0");
    PeerResult two = time_peer(&trial, "2");
    printf("| %s | %dx%d | %.3f | %.3f | %.3f | %.1f | %.2f%% |\n", recipe->name, size.width, size.height,
           ours, one.milliseconds, two.milliseconds, fmin(one.milliseconds, two.milliseconds) / ours,
           one.agreement);
    if (one.agreement < least_agreement)
        give_up("The pictures do not agree");
    built_scene_free(trial.built);
    free(trial.ours);
    free(trial.theirs);
}

int main(void)
{
    puts("| Scene | Size | Ours, ms | llvmpipe, 1 thread | 2 threads | Times faster | Same pixels |\n"
         "|---|---|--:|--:|--:|--:|--:|");
    for (int size = 0; size < COUNT_OF(sizes); size++)
        for (int recipe = 0; recipe < COUNT_OF(recipes); recipe++)
            print_row(&recipes[recipe], sizes[size]);
    return 0;
}
