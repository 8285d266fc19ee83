/* Each new sample is a sum of the old ones round it, weighted by a sinc curve under a Blackman window. That
 * passes only what both rates can hold, so no high tone folds down into a false low one. */
#include "steps.h"

#include <math.h>

/* The curve reaches so many samples of the lower rate each way, and is tabled at so many points to each. */
enum { REACH = 32, POINTS = 256, CURVE_POINTS = REACH * POINTS + 2 };

static const double pi = 3.14159265358979323846;
/* As a share of the highest tone that the lower rate can hold, by which the fall must be over. */
static const double cut_off = 0.915;

static double *curve_new(void)
{
    double *curve = memory_new(CURVE_POINTS * sizeof *curve);
    curve[0] = cut_off;
    for (int point = 1; point < REACH * POINTS; point++) {
        double angle = pi * point / POINTS;
        double window = 0.42 + 0.5 * cos(angle / REACH) + 0.08 * cos(2 * angle / REACH);
        curve[point] = window * sin(cut_off * angle) / angle;
    }
    return curve;
}

/* `moment` is counted in old samples, each of which is `spacing` samples of the lower rate. */
static double level_at(const Levels *levels, const double *curve, double moment, double spacing)
{
    int first = max32(0, (int32_t)ceil(moment - REACH / spacing));
    int last = min32(levels->count - 1, (int32_t)floor(moment + REACH / spacing));
    double sum = 0;
    for (int i = first; i <= last; i++) {
        double ref = fabs(i - moment) * spacing * POINTS;
        int point = (int)ref;
        sum += levels->items[i] * (curve[point] + (ref - point) * (curve[point + 1] - curve[point]));
    }
    return sum * spacing;
}

void resample(const Levels *levels, uint32_t rate, Bytes *samples)
{
    double *curve = curve_new();
    double spacing = fmin(1, (double)SOUND_RATE / rate);
    int32_t count = max32(1, (int32_t)((int64_t)levels->count * SOUND_RATE / rate));
    for (int32_t i = 0; i < count; i++) {
        double level = rate == SOUND_RATE ? levels->items[i]
                                          : level_at(levels, curve, (double)i * rate / SOUND_RATE, spacing);
        uint16_t sample = (uint16_t)clamp32(llround(level), INT16_MIN, INT16_MAX);
        bytes_append(samples, (uint8_t[]){ (uint8_t)sample, (uint8_t)(sample >> 8) }, 2);
    }
    free(curve);
}
