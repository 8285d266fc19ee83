/* band.h: what a Spans holds: bands of rows. They share nothing that changes, so each can have a thread. */
#pragma once

#include "depth_order.h"
#include "fog_light.h"
#include "occlusion_mask.h"
#include "rows.h"
#include "vrstudio/base/text.h"
#include "vrstudio/render/spans.h"

enum { MOST_BANDS = 4 };

/* All zeros is an empty one. */
typedef struct {
    Projector projector;
    Rect window; /* its part of the picture */
    Rows rows;
    ARRAY(Material) materials;

    const Area *area; /* whose sky picture and fog are to be painted, or NULL */
    int32_t light;

    /* Painting adds to these. */
    Tints tints;
    PaletteNotes notes;
    CelStore cels;
    ARRAY(uint32_t) solids; /* each surface's pixel if it is one colour all over, or else 0 */

    /* Needed only while drawing, and kept for their storage. */
    DepthOrder order;
    OcclusionMask mask;
    ARRAY(uint64_t) strokes; /* by rank, a bit for each item yet to be drawn as a line or a dot */
    Text words;              /* of a sign */
} Band;

struct Spans {
    Crew *crew;
    int band_count;
    Band *bands[MOST_BANDS]; /* from the top; each is made when it is first needed */
};

/* Replaces what a band shows within its window, through its projector. For picking it has no lines and no
 * figure. */
void band_draw(Band *band, const Scene *scene, bool for_picking);
/* Releases it; NULL is allowed. */
void band_free(Band *band);

/* Has a job done for each band, as its parts. */
void spans_each_band(const Spans *spans, JobPart *do_part, void *job);
/* Returns what shows at a pixel of the picture. */
const Surface *spans_surface_at(const Spans *spans, int x, int y);
