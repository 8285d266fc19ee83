#include "trial.h"

#include "support/stopwatch.h"

#include <math.h>

enum { STILL_TO_A_MOVER = 50 };

const Recipe recipes[RECIPE_COUNT] = {
    { "50 cuboids", 50, CUBOIDS },
    { "500 cuboids", 500, CUBOIDS },
    { "5,000 cuboids", 5000, CUBOIDS },
    { "5,000 from above", 5000, FROM_ABOVE },
    { "5,000 of all shapes", 5000, ALL_SHAPES },
    { "5,000 turned cuboids", 5000, TURNED },
    { "500 with pictures", 500, PICTURED },
};
const Rect sizes[SIZE_COUNT] = { { 0, 0, 320, 200 }, { 0, 0, 1920, 1080 } };

Trial trial_new(const Recipe *recipe, Rect size)
{
    Trial trial = { .built = recipe_stage(recipe),
                    .width = size.width,
                    .height = size.height,
                    .pixels = memory_new((size_t)(size.width * size.height) * sizeof(uint32_t)) };
    for (int i = 0; i < BENCH_VIEWS; i++)
        trial.views[i] = recipe_view(recipe, i, size.width, size.height);
    return trial;
}

void trial_free(Trial *trial)
{
    built_scene_free(trial->built);
    free(trial->pixels);
}

void trial_draw(Trial *trial, const Viewpoint *view)
{
    BuiltScene *built = trial->built;
    for (int i = 1; i < built->objects.count; i += STILL_TO_A_MOVER)
        built_scene_put(built, i);
    scene_settle(&built->scene);
    spans_draw(built->spans, &built->scene, view);
    paint_rgb(built->spans, &built->colors, trial->pixels, trial->width);
}

/* A quick scene goes on for long enough to outlast a spell in which the machine is slow. */
double trial_time(Trial *trial, void (*draw)(Trial *, const Viewpoint *))
{
    enum { FEWEST_ROUNDS = 5, LEAST_MILLISECONDS = 400 };
    double best[BENCH_VIEWS], start = milliseconds_now();
    for (int round = 0; round < FEWEST_ROUNDS || milliseconds_now() - start < LEAST_MILLISECONDS; round++)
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
