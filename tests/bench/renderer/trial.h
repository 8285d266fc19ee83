/* trial.h: a scene at one size, timed. It needs only the engine, so it runs as WebAssembly too. */
#pragma once

#include "scenes.h"

enum { RECIPE_COUNT = 7, SIZE_COUNT = 2 };

/* The rows of the main table. */
extern const Recipe recipes[RECIPE_COUNT];
extern const Rect sizes[SIZE_COUNT];

typedef struct {
    BuiltScene *built;
    Viewpoint views[BENCH_VIEWS];
    int width, height;
    uint32_t *pixels;
    void *other; /* whatever another way of drawing needs */
} Trial;

/* Returns one for the caller to pass to trial_free. */
Trial trial_new(const Recipe *recipe, Rect size);
void trial_free(Trial *trial);

/* Goes to finished pixels as a game does: the scene is kept, and one object in 50 is put in again as if it
 * had moved. */
void trial_draw(Trial *trial, const Viewpoint *view);
/* Goes round the views again and again, and returns the mean of each one's best time in milliseconds. */
double trial_time(Trial *trial, void (*draw)(Trial *, const Viewpoint *));
