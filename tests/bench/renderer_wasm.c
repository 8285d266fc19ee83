/* The renderer's trials in WebAssembly, for renderer.js to call. */
#include "renderer/trial.h"

/* Returns the milliseconds of a row of the main table, or 0 past the last. */
__attribute__((visibility("default"))) double time_row(int row);

double time_row(int row)
{
    if (row >= SIZE_COUNT * RECIPE_COUNT)
        return 0;
    Trial trial = trial_new(&recipes[row % RECIPE_COUNT], sizes[row / RECIPE_COUNT]);
    double milliseconds = trial_time(&trial, trial_draw);
    trial_free(&trial);
    return milliseconds;
}
