/* picture.h: what a Spans holds. */
#pragma once

#include "depth_order.h"
#include "fog_light.h"
#include "occlusion_mask.h"
#include "rows.h"
#include "vrstudio/base/text.h"
#include "vrstudio/render/spans.h"

/* The shades that have been darkened for this painting, by steps + RAMP_LENGTH; 0 if one has not. */
typedef struct {
    uint8_t shades[2 * RAMP_LENGTH][PALETTE_SIZE];
} Darkened;

struct Spans {
    Projector projector;
    Rows rows;

    const Area *area; /* whose sky picture and fog are to be painted, or NULL */
    int32_t light;
    Tints *tints;
    Darkened *darkened;
    Spans *figure; /* drawn apart, since what is behind it shows through; NULL until there is one */
    int solidity;  /* of the figure; 0 if there is none */

    /* Needed only while drawing, and kept for their storage. */
    DepthOrder order;
    OcclusionMask mask;
    Text words; /* of a sign */
};
