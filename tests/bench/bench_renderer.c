/* bench_renderer [MILLISECONDS...]: times the renderer and Mesa's llvmpipe on the same scenes, and checks
 * that their pictures agree. The arguments are what renderer.js prints. */
#include "../../src/app/window/threads.h"
#include "renderer/forest.h"
#include "renderer/peer.h"
#include "renderer/trial.h"

#include <math.h>
#include <stdatomic.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

/* Percent. We blur distant pictures, so that they do not shimmer, and llvmpipe is not asked to. */
static const double least_agreement = 99, least_with_pictures = 75;

typedef struct {
    double milliseconds;
    double agreement; /* percent of the pixels, in the view with fewest */
} PeerResult;

/* The linker sends the program's own calls of realloc through here. */
static atomic_long allocations;
void *real_realloc(void *block, size_t size) __asm__("__real_realloc");
void *counted_realloc(void *block, size_t size) __asm__("__wrap_realloc");
void *counted_realloc(void *block, size_t size)
{
    allocations++;
    return real_realloc(block, size);
}

static void draw_theirs(Trial *trial, const Viewpoint *view)
{
    peer_draw(trial->other, view);
}

static double agreement(Trial *trial, const uint32_t *theirs)
{
    int pixels = trial->width * trial->height;
    int fewest = pixels;
    for (int i = 0; i < BENCH_VIEWS; i++) {
        trial_draw(trial, &trial->views[i]);
        draw_theirs(trial, &trial->views[i]);
        int same = 0;
        for (int pixel = 0; pixel < pixels; pixel++)
            same += trial->pixels[pixel] == theirs[pixel];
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
static PeerResult time_peer(const Recipe *recipe, Rect size, const char *threads)
{
    PeerResult result;
    int channel[2];
    if (fflush(stdout) || pipe(channel))
        give_up("Could not make a pipe");
    pid_t child = fork();
    if (child == 0) {
        setenv("LP_NUM_THREADS", threads, 1);
        Trial trial = trial_new(recipe, size);
        uint32_t *theirs = memory_new((size_t)(size.width * size.height) * sizeof *theirs);
        trial.other = peer_new(trial.built, theirs, size.width, size.height);
        result.agreement = agreement(&trial, theirs);
        result.milliseconds = trial_time(&trial, draw_theirs);
        peer_free(trial.other);
        _exit(write(channel[1], &result, sizeof result) != sizeof result);
    }
    close(channel[1]);
    if (read(channel[0], &result, sizeof result) != sizeof result)
        give_up("llvmpipe gave no result");
    close(channel[0]);
    waitpid(child, NULL, 0);
    return result;
}

/* Each picture is cut into bands by the one before, so it takes two rounds to have drawn every one that will
 * come. */
static double time_ours(const Recipe *recipe, Rect size, int threads)
{
    Trial trial = trial_new(recipe, size);
    Crew *crew = threads_new(threads);
    spans_set_crew(trial.built->spans, crew);
    for (int i = 0; i < 2 * BENCH_VIEWS; i++)
        trial_draw(&trial, &trial.views[i % BENCH_VIEWS]);
    allocations = 0;
    double milliseconds = trial_time(&trial, trial_draw);
    if (allocations)
        give_up("A steady frame allocated memory");
    trial_free(&trial);
    threads_free(crew);
    return milliseconds;
}

static void print_row(const Recipe *recipe, Rect size, const char *in_browser)
{
    double alone = time_ours(recipe, size, 1), paired = time_ours(recipe, size, 2);
    PeerResult one = time_peer(recipe, size, "0"), two = time_peer(recipe, size, "2");
    printf("| %s | %dx%d | %.3f | %.3f | %.5s | %.3f | %.3f | %.1f | %.1f | %.2f%% |\n", recipe->name,
           size.width, size.height, alone, paired, in_browser, one.milliseconds, two.milliseconds,
           fmin(one.milliseconds, two.milliseconds) / fmin(alone, paired), one.milliseconds / alone,
           one.agreement);
    if (one.agreement < (recipe->kind == PICTURED ? least_with_pictures : least_agreement))
        give_up("The pictures do not agree");
}

static void set_memory(Trial *trial, const Viewpoint *view)
{
    memset(trial->pixels, view->yaw, (size_t)(trial->width * trial->height) * sizeof *trial->pixels);
}

static void print_ratio(const char *ours, Rect size, double our_time, const char *other, double other_time)
{
    printf("| %s | %dx%d | %.3f | %s | %.3f | %.2f |\n", ours, size.width, size.height, our_time, other,
           other_time, our_time / other_time);
}

static void compare_with_memset(Rect size)
{
    Trial trial = trial_new(recipes, size);
    double least = trial_time(&trial, set_memory);
    print_ratio("50 cuboids", size, time_ours(recipes, size, 1), "One `memset` of the frame", least);
    print_ratio("50 cuboids, 2 threads", size, time_ours(recipes, size, 2), "One `memset` of the frame",
                least);
    trial_free(&trial);
}

static void compare_scenes(Rect size)
{
    static const Recipe pairs[][2] = {
        { { "5,000 turned cuboids", 5000, TURNED }, { "Square ones", 5000, CUBOIDS } },
        { { "500 cuboids", 500, CUBOIDS }, { "50", 50, CUBOIDS } },
        { { "5,000 cuboids", 5000, CUBOIDS }, { "500", 500, CUBOIDS } },
        { { "5,000 of all shapes", 5000, ALL_SHAPES }, { "500", 500, ALL_SHAPES } },
        { { "5,000 turned cuboids", 5000, TURNED }, { "500", 500, TURNED } },
        { { "5,000 from above", 5000, FROM_ABOVE }, { "500", 500, FROM_ABOVE } },
    };
    for (int i = 0; i < COUNT_OF(pairs); i++)
        print_ratio(pairs[i][0].name, size, time_ours(&pairs[i][0], size, 1), pairs[i][1].name,
                    time_ours(&pairs[i][1], size, 1));
}

static void compare_instances_with_copies(Rect size)
{
    ForestCost linked = forest_cost(true, size), plain = forest_cost(false, size);
    print_ratio("1,000 instances of a 16-piece tree", size, linked.draw, "Plain copies", plain.draw);
    printf("| Loading them | | %.3f | Plain copies | %.3f | %.2f |\n", linked.load, plain.load,
           linked.load / plain.load);
    printf("| Their file | | %d KB | Plain copies | %d KB | %.2f |\n", linked.bytes / 1024,
           plain.bytes / 1024, (double)linked.bytes / plain.bytes);
}

int main(int argc, char **argv)
{
    puts("| Scene | Size | Ours, ms | 2 threads | WebAssembly | llvmpipe, ms | 2 threads | Times faster | "
         "On 1 thread each | Same pixels |\n|---|---|--:|--:|--:|--:|--:|--:|--:|--:|");
    for (int row = 0; row < SIZE_COUNT * RECIPE_COUNT; row++)
        print_row(&recipes[row % RECIPE_COUNT], sizes[row / RECIPE_COUNT],
                  row + 1 < argc ? argv[row + 1] : "");
    puts("\n| Case | Size | ms | Against | ms | Ratio |\n|---|---|--:|---|--:|--:|");
    for (int size = 0; size < SIZE_COUNT; size++)
        compare_scenes(sizes[size]);
    compare_with_memset(sizes[1]);
    compare_instances_with_copies(sizes[1]);
    return 0;
}
