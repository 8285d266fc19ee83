/* Times the renderer and Mesa's llvmpipe on the same scenes, and checks that their pictures agree. */
#include "renderer/forest.h"
#include "renderer/peer.h"
#include "renderer/scenes.h"
#include "support/stopwatch.h"

#include <math.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { ROUNDS = 7 };

/* Percent. We blur distant pictures, so that they do not shimmer, and llvmpipe is not asked to. */
static const double least_agreement = 99, least_with_pictures = 75;

static const Recipe recipes[] = {
    { "50 cuboids", 50, CUBOIDS },
    { "500 cuboids", 500, CUBOIDS },
    { "5,000 cuboids", 5000, CUBOIDS },
    { "5,000 from above", 5000, FROM_ABOVE },
    { "5,000 of all shapes", 5000, ALL_SHAPES },
    { "5,000 turned cuboids", 5000, TURNED },
    { "500 with pictures", 500, PICTURED },
};
static const Rect sizes[] = { { 0, 0, 320, 200 }, { 0, 0, 1920, 1080 } };

/* One row of the table. */
typedef struct {
    BuiltScene *built;
    Peer *peer;
    Viewpoint views[BENCH_VIEWS];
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
    double best[BENCH_VIEWS];
    for (int round = 0; round < ROUNDS; round++)
        for (int i = 0; i < BENCH_VIEWS; i++) {
            double before = milliseconds_now();
            draw(trial, &trial->views[i]);
            best[i] = fmin(milliseconds_now() - before, round ? best[i] : INFINITY);
        }
    double sum = 0;
    for (int i = 0; i < BENCH_VIEWS; i++)
        sum += best[i];
    return sum / BENCH_VIEWS;
}

static double agreement(Trial *trial)
{
    int pixels = trial->width * trial->height;
    int fewest = pixels;
    for (int i = 0; i < BENCH_VIEWS; i++) {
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
    for (int i = 0; i < BENCH_VIEWS; i++)
        draw_ours(trial, &trial->views[i]);
    allocations = 0;
    double milliseconds = time_views(trial, draw_ours);
    if (allocations)
        give_up("A steady frame allocated memory");
    return milliseconds;
}

static Trial trial_new(const Recipe *recipe, Rect size)
{
    size_t bytes = (size_t)(size.width * size.height) * sizeof(uint32_t);
    Trial trial = { .built = recipe_stage(recipe),
                    .width = size.width,
                    .height = size.height,
                    .ours = memory_new(bytes),
                    .theirs = memory_new(bytes) };
    for (int i = 0; i < BENCH_VIEWS; i++)
        trial.views[i] = recipe_view(recipe, i, size.width, size.height);
    return trial;
}

static void trial_free(Trial *trial)
{
    built_scene_free(trial->built);
    free(trial->ours);
    free(trial->theirs);
}

static void print_row(const Recipe *recipe, Rect size)
{
    Trial trial = trial_new(recipe, size);
    double ours = time_ours(&trial);
    PeerResult one = time_peer(&trial, "0");
    PeerResult two = time_peer(&trial, "2");
    printf("| %s | %dx%d | %.3f | %.3f | %.3f | %.1f | %.2f%% |\n", recipe->name, size.width, size.height,
           ours, one.milliseconds, two.milliseconds, fmin(one.milliseconds, two.milliseconds) / ours,
           one.agreement);
    if (one.agreement < (recipe->kind == PICTURED ? least_with_pictures : least_agreement))
        give_up("The pictures do not agree");
    trial_free(&trial);
}

static void set_memory(Trial *trial, const Viewpoint *view)
{
    memset(trial->ours, view->yaw, (size_t)(trial->width * trial->height) * sizeof *trial->ours);
}

static void print_ratio(const char *ours, double our_time, const char *other, double other_time)
{
    printf("| %s | %.3f | %s | %.3f | %.2f |\n", ours, our_time, other, other_time, our_time / other_time);
}

static void compare_with_memset(void)
{
    Trial trial = trial_new(&recipes[0], sizes[1]);
    double ours = time_ours(&trial);
    print_ratio("50 cuboids, 1920x1080", ours, "One `memset` of the frame", time_views(&trial, set_memory));
    trial_free(&trial);
}

static void compare_turned_with_square(Rect size)
{
    Trial turned = trial_new(&(Recipe){ "", 5000, TURNED }, size),
          square = trial_new(&(Recipe){ "", 5000, CUBOIDS }, size);
    char name[64];
    snprintf(name, sizeof name, "5,000 turned cuboids, %dx%d", size.width, size.height);
    double ours = time_ours(&turned);
    print_ratio(name, ours, "Square ones", time_ours(&square));
    trial_free(&turned);
    trial_free(&square);
}

static void compare_instances_with_copies(void)
{
    ForestCost linked = forest_cost(true), plain = forest_cost(false);
    print_ratio("Loading 1,000 instances of a 16-piece tree", linked.load, "Plain copies", plain.load);
    print_ratio("Drawing them, 1920x1080", linked.draw, "Plain copies", plain.draw);
    printf("| Their file | %d KB | Plain copies | %d KB | %.2f |\n", linked.bytes / 1024, plain.bytes / 1024,
           (double)linked.bytes / plain.bytes);
}

int main(void)
{
    puts("| Scene | Size | Ours, ms | llvmpipe, 1 thread | 2 threads | Times faster | Same pixels |\n"
         "|---|---|--:|--:|--:|--:|--:|");
    for (int size = 0; size < COUNT_OF(sizes); size++)
        for (int recipe = 0; recipe < COUNT_OF(recipes); recipe++)
            print_row(&recipes[recipe], sizes[size]);
    puts("\n| Case | ms | Against | ms | Ratio |\n|---|--:|---|--:|--:|");
    compare_with_memset();
    for (int size = 0; size < COUNT_OF(sizes); size++)
        compare_turned_with_square(sizes[size]);
    compare_instances_with_copies();
    return 0;
}
