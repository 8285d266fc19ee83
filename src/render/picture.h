/* picture.h: what a Spans holds. */
#pragma once

#include "depth_order.h"
#include "fog_light.h"
#include "occlusion_mask.h"
#include "rows.h"
#include "vrstudio/base/text.h"
#include "vrstudio/render/spans.h"

struct Spans {
    Projector projector;
    Rows rows;
    ARRAY(Material) materials;

    const Area *area; /* whose sky picture and fog are to be painted, or NULL */
    int32_t light;

    /* Painting adds to these. */
    Tints *tints;
    PaletteNotes *notes;
    CelStore *cels;
    ARRAY(uint32_t) solids; /* room for a pixel for each surface */

    /* Needed only while drawing, and kept for their storage. */
    DepthOrder order;
    OcclusionMask mask;
    ARRAY(uint64_t) strokes; /* a bit for each item that is yet to be drawn as a line or a dot */
    Text words;              /* of a sign */
};
