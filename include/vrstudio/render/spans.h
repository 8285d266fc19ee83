/* spans.h: a picture as runs of pixels that each show one face. Visibility is settled here, before any pixel
 * is touched; paint.h turns the result into pixels. */
#pragma once

#include "vrstudio/base/crew.h"
#include "vrstudio/render/scene.h"

typedef struct Spans Spans;

/* Returns an empty picture of no size, for the caller to pass to spans_free. */
Spans *spans_new(void);
/* Releases it; NULL is allowed. */
void spans_free(Spans *spans);
/* Lends it threads for drawing and painting large or busy pictures, which come out the same. NULL is
 * none. Draw again before painting. */
void spans_set_crew(Spans *spans, Crew *crew);

/* Replaces the picture with the scene as seen from there. It allocates only
 * when a picture is larger or busier than those before. */
void spans_draw(Spans *spans, const Scene *scene, const Viewpoint *view);
/* As spans_draw without lines or the figure, so that spans_hit then answers for every pixel as scene_pick
 * does. */
void spans_draw_for_picking(Spans *spans, const Scene *scene, const Viewpoint *view);
/* Finds what shows at a pixel, lines and figure included; false for the background or a pixel outside the
 * picture. */
bool spans_hit(const Spans *spans, int32_t x, int32_t y, Hit *hit);
