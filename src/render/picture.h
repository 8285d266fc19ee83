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

    const Area *area; /* whose sky picture and fog are to be painted, or NULL */
    int32_t light;
    Tints *tints;
    Spans *figure; /* drawn apart, since what is behind it shows through; NULL until there is one */
    int solidity;  /* of the figure; 0 if there is none */

    /* Needed only while drawing, and kept for their storage. */
    DepthOrder order;
    OcclusionMask mask;
    Text words; /* of a sign */
};
