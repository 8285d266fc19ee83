#include "painter.h"

#include "sky.h"

#include <string.h>

/* Fog lies this far above the eye, so it thickens towards the horizon and leaves the sky overhead clear. */
enum { FOG_HEIGHT = 256 * FINE };

static Plane level_plane(const Projector *projector, int32_t above_eye)
{
    return projector_plane(projector, vector(0, -sign_of(above_eye), 0), vector(0, above_eye, 0));
}

/* A backdrop that is neither a horizon nor a picture is as far away as can be. */
static void measure_fog(Painter *painter)
{
    const Projector *projector = &painter->band->projector;
    int64_t hides_all = ((int64_t)100 * FOG_MEASURE * FINE << DEPTH_BITS) / painter->air->fog_density;
    painter->thickest = THICKEST_FOG;
    for (int thickness = 0; thickness < THICKEST_FOG; thickness++)
        painter->fog_ends[thickness] =
            projector_nearness(projector, hides_all * (2 * thickness + 1) / (2 * THICKEST_FOG));
    if (painter->air->horizon || painter->sky) {
        painter->haze[BACKDROP_SKY] = level_plane(projector, FOG_HEIGHT);
        painter->haze[BACKDROP_GROUND] = level_plane(projector, -max32(projector->eye.y, FINE));
    }
}

Painter painter_new(Band *band, const Colors *colors)
{
    Painter painter = { .band = band, .colors = colors };
    const Area *area = band->area;
    if (palette_notes_prepare(&band->notes, colors))
        cel_store_recolor(&band->cels);
    if (area && area->sky_picture.count)
        painter.sky = area;
    if (area && (area->fog_density || band->light != USUAL_LIGHT)) {
        painter.air = area;
        tints_prepare(&band->tints, colors, area->fog_color, band->light);
    }
    if (area && area->fog_density)
        measure_fog(&painter);
    return painter;
}

static void paint_shade(const uint8_t entries[PATTERN_WIDTH], Run run, uint8_t *row)
{
    int x = run.left;
    for (; x < run.right && x % PATTERN_WIDTH; x++)
        row[x] = entries[x % PATTERN_WIDTH];
    for (; x + PATTERN_WIDTH <= run.right; x += PATTERN_WIDTH)
        memcpy(row + x, entries, PATTERN_WIDTH);
    for (; x < run.right; x++)
        row[x] = entries[x % PATTERN_WIDTH];
}

/* Tints a shade's pattern and paints with that, or else, with no shade, tints the pixels that are there. */
static void paint_tinted(const Painter *painter, const uint8_t *shade, int thickness, int y, Run run,
                         uint8_t *row)
{
    if (!shade) {
        tints_apply(&painter->band->tints, painter->colors, thickness, y, run, row);
        return;
    }
    uint8_t tinted[PATTERN_WIDTH];
    memcpy(tinted, shade, sizeof tinted);
    tints_apply(&painter->band->tints, painter->colors, thickness, y, (Run){ 0, PATTERN_WIDTH }, tinted);
    paint_shade(tinted, run, row);
}

/* Nearness goes straight along a row, so each thickness of fog has one stretch of the run. */
static void paint_air(const Painter *painter, const Plane *plane, const uint8_t *shade, int y, Run run,
                      uint8_t *row)
{
    const int64_t *ends = painter->fog_ends;
    int64_t at = plane_at(plane, 0, y);
    int thickness = 0;
    while (thickness < painter->thickest && at + plane->dx * run.left <= ends[thickness])
        thickness++;
    for (; run.left < run.right; thickness += plane->dx < 0 ? 1 : -1) {
        Run stretch = run;
        if (plane->dx < 0 && thickness < painter->thickest)
            stretch = positive_part(run, at - ends[thickness], plane->dx);
        else if (plane->dx > 0 && thickness > 0)
            stretch = positive_part(run, ends[thickness - 1] + 1 - at, -plane->dx);
        paint_tinted(painter, shade, thickness, y, stretch, row);
        run.left = max32(run.left, stretch.right);
    }
}

static void paint_material(const Painter *painter, const Surface *surface, const uint8_t *shade, int y,
                           Run run, uint8_t *row)
{
    const Material *material = &painter->band->materials.items[surface->material - 1];
    if (!material->bitmap)
        paint_shade(shade, run, row);
    material_paint(material, &painter->band->notes, y, run, row);
}

void painter_run(const Painter *painter, const Surface *surface, int y, Run run, uint8_t *row)
{
    const uint8_t *shade =
        pattern_of(painter->colors, painter_shade(painter, surface))->entries[y % PATTERN_HEIGHT];
    bool backdrop = surface_is_backdrop(surface);
    bool pictured = painter->sky && backdrop && (surface->face == BACKDROP_SKY || !painter->sky->horizon);
    bool tinted = painter->air && !surface->fogless;
    if (surface->material)
        paint_material(painter, surface, shade, y, run, row);
    else if (pictured || !tinted)
        paint_shade(shade, run, row);
    if (pictured)
        sky_paint(painter->sky, &painter->band->projector, y, run, row);
    if (tinted)
        paint_air(painter, backdrop ? &painter->haze[surface->face] : &surface->plane,
                  pictured || surface->material ? NULL : shade, y, run, row);
}
