/* picture.h: what a Spans holds. */
#pragma once

#include "cover.h"
#include "rows.h"
#include "schedule.h"
#include "vrstudio/render/spans.h"

struct Spans {
    Camera camera;
    Rows rows;

    /* Needed only while drawing, and kept for their storage. */
    Schedule schedule;
    Cover cover;
};
