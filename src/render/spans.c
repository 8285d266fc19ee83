/* A picture that is enough work is cut into bands, one for each of the crew. */
#include "band.h"

typedef struct {
    Spans *spans;
    const Scene *scene;
    bool for_picking;
} Drawing;

Spans *spans_new(void)
{
    return memory_copy(&(Spans){ .band_count = 1, .bands = { memory_new(sizeof(Band)) } }, sizeof(Spans));
}

void spans_free(Spans *spans)
{
    for (int i = 0; spans && i < MOST_BANDS; i++)
        band_free(spans->bands[i]);
    free(spans);
}

void spans_set_crew(Spans *spans, Crew *crew)
{
    spans->crew = crew;
}

void spans_each_band(const Spans *spans, JobPart *do_part, void *job)
{
    if (spans->band_count > 1)
        spans->crew->share(spans->crew, do_part, job, spans->band_count);
    else
        do_part(job, 0);
}

/* A band should be a tenth of a millisecond's work or more, to be worth waking a thread for. The last picture
 * is the guide to how many faces there will be. */
static int bands_for(const Spans *spans, const Lens *lens)
{
    enum { PIXELS_TO_A_BAND = 1 << 19, PIXELS_TO_A_FACE = 1 << 10 };
    int64_t work = lens->width * lens->height;
    for (int i = 0; i < spans->band_count; i++)
        work += (int64_t)spans->bands[i]->rows.surfaces.count * PIXELS_TO_A_FACE;
    return clamp32(work / PIXELS_TO_A_BAND, 1, spans->crew ? min32(spans->crew->size, MOST_BANDS) : 1);
}

static void draw_band(void *job, int part)
{
    const Drawing *drawing = job;
    band_draw(drawing->spans->bands[part], drawing->scene, drawing->for_picking);
}

static void draw(Drawing drawing, const Viewpoint *view)
{
    Spans *spans = drawing.spans;
    Projector projector = projector_from(view);
    int count = spans->band_count = bands_for(spans, &projector.lens);
    for (int i = 0, top = 0; i < count; i++) {
        if (!spans->bands[i])
            spans->bands[i] = memory_new(sizeof(Band));
        int bottom = projector.lens.height * (i + 1) / count;
        spans->bands[i]->projector = projector;
        spans->bands[i]->window = (Rect){ 0, top, projector.lens.width, bottom - top };
        top = bottom;
    }
    spans_each_band(spans, draw_band, &drawing);
}

void spans_draw(Spans *spans, const Scene *scene, const Viewpoint *view)
{
    draw((Drawing){ spans, scene, false }, view);
}

void spans_draw_for_picking(Spans *spans, const Scene *scene, const Viewpoint *view)
{
    draw((Drawing){ spans, scene, true }, view);
}

const Surface *spans_surface_at(const Spans *spans, int x, int y)
{
    Band *const *band = spans->bands;
    while (y >= (*band)->window.top + (*band)->window.height)
        band++;
    return rows_surface_at(&(*band)->rows, x, y);
}

bool spans_hit(const Spans *spans, int32_t x, int32_t y, Hit *hit)
{
    const Projector *projector = &spans->bands[0]->projector;
    if (!rect_contains(projector_picture(projector), x, y))
        return false;
    const Surface *surface = spans_surface_at(spans, x, y);
    if (surface_is_backdrop(surface))
        return false;
    *hit = surface_hit(surface, projector, x, y);
    return true;
}
