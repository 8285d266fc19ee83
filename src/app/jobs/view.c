/* `render` and `bench`: an area as it is designed, with no script run. */
#include "../window/threads.h"
#include "call.h"

#include "vrstudio/base/event.h"
#include "vrstudio/formats/assets.h"
#include "vrstudio/formats/picture_output.h"
#include "vrstudio/game/body.h"
#include "vrstudio/platform/platform.h"
#include "vrstudio/render/paint.h"
#include "vrstudio/world/contents.h"
#include "vrstudio/world/edition.h"

#include <stdio.h>

enum { FEWEST_SAMPLES = 200, MOST_SAMPLES = 20000, BENCH_NANOSECONDS = 500000000 };

typedef struct {
    const Area *area;
    Lens lens;
    Colors colors;
    Font font;
    Scene scene;
    Spans *spans;
} Still;

typedef ARRAY(int64_t) Times;

static Vec3 numbers_or(const Call *call, Option option, Vec3 usual)
{
    return call->options[option].text ? call->options[option].numbers : usual;
}

static void still_begin(Still *still, const Call *call, const Area *area)
{
    Vec3 size = numbers_or(call, OPTION_SIZE, vec3(DISPLAY_WIDTH, DISPLAY_HEIGHT, 0));
    int32_t fov = numbers_or(call, OPTION_FOV, vec3(call->world.fov, 0, 0)).x;
    *still = (Still){ .area = area,
                      .lens = lens_natural(size.x, size.y, fov, SQUARE_PIXELS),
                      .spans = spans_new() };
    font_load(FONT_INSTRUMENT, &still->font, NULL);
    still->scene.font = &still->font;
    still->scene.pictures = &call->world.pictures;
    scene_set_area(&still->scene, area);
    colors_resolve(&still->colors, &call->world, area);

    Contents contents = area_contents(&call->world, area);
    ARRAY_EACH (const Occupant, occupant, &contents)
        if (occupant_stands(occupant))
            scene_add_occupant(&still->scene, occupant, 0);
    contents_free(&contents);
}

static void still_end(Still *still)
{
    font_free(&still->font);
    scene_free(&still->scene);
    spans_free(still->spans);
}

/* Returns the start entrance, or else the area's first, or else a place in its middle. */
static Entrance usual_entrance(const World *world, const Area *area)
{
    const Entrance *start =
        area == world_start_area(world) ? area_entrance(area, world->start_entrance) : NULL;
    if (start)
        return *start;
    return area->entrances.count ? area->entrances.items[0]
                                 : (Entrance){ .pos = vec3(AREA_SIZE / 2, 0, AREA_SIZE / 2) };
}

static bool save_view(Still *still, const Call *call)
{
    Entrance entrance = usual_entrance(&call->world, still->area);
    Vec3 eye = entrance.pos;
    eye.y += entrance_eye_height(&call->world, still->area);
    Viewpoint view = viewpoint_at(numbers_or(call, OPTION_POS, eye),
                                  numbers_or(call, OPTION_ROT, entrance.rot), still->lens);

    uint8_t *pixels = memory_new((size_t)view.lens.width * (size_t)view.lens.height);
    spans_draw(still->spans, &still->scene, &view);
    paint_indexed(still->spans, &still->colors, pixels, view.lens.width);
    Error err;
    bool saved =
        png_save((IndexedPicture){ view.lens.width, view.lens.height, pixels, still->colors.palette },
                 call->output, &err);
    free(pixels);
    return saved || complain(call->output, &err);
}

bool job_render(Call *call)
{
    const Area *area = chosen_area(call);
    if (!area)
        return false;
    Still still;
    still_begin(&still, call, area);
    bool saved = save_view(&still, call);
    still_end(&still);
    return saved;
}

static int compare_times(const void *a, const void *b)
{
    return sign_of(*(const int64_t *)a - *(const int64_t *)b);
}

static void time_entrances(Still *still, uint32_t *pixels, Times *times)
{
    ARRAY_EACH (const Entrance, entrance, &still->area->entrances) {
        int64_t start = clock_nanoseconds();
        Viewpoint view = viewpoint_at(entrance->pos, entrance->rot, still->lens);
        spans_draw(still->spans, &still->scene, &view);
        paint_rgb(still->spans, &still->colors, pixels, view.lens.width);
        ARRAY_PUSH(times, clock_nanoseconds() - start);
    }
}

/* Goes round the entrances a whole number of times, so that each counts alike. */
static double median_milliseconds(Still *still)
{
    uint32_t *pixels = memory_new((size_t)still->lens.width * (size_t)still->lens.height * sizeof *pixels);
    Times times = { 0 };
    int64_t start = clock_nanoseconds();
    do
        time_entrances(still, pixels, &times);
    while (times.count < FEWEST_SAMPLES ||
           (times.count < MOST_SAMPLES && clock_nanoseconds() - start < BENCH_NANOSECONDS));

    qsort(times.items, (size_t)times.count, sizeof *times.items, compare_times);
    int64_t median = times.items[times.count / 2];
    ARRAY_FREE(&times);
    free(pixels);
    return (double)median / 1e6;
}

bool job_bench(Call *call)
{
    const Area *area = world_start_area(&call->world);
    if (area->entrances.count == 0) {
        Error err;
        error_write(&err, "Area %d, where the game starts, has no entrance to look from", area->id);
        return complain(call->path, &err);
    }
    Still still;
    still_begin(&still, call, area);
    Crew *crew = threads_new(USUAL_THREADS);
    spans_set_crew(still.spans, crew);
    printf("median_ms=%.4f\n", median_milliseconds(&still));
    still_end(&still);
    threads_free(crew);
    return true;
}
