/* presentation.h: what it takes to show a game smoothly. */
#pragma once

#include "../play/state.h"
#include "scenery.h"
#include "vrstudio/render/spans.h"

/* What it takes to show the latest picture and the way there. None of it affects play. */
typedef struct Presentation {
    Stance earlier, earlier_stance; /* the camera, and the player */
    ARRAY(Vec3) earlier_offsets;    /* by object */
    bool changed;                   /* in this call of game_frame */
    bool cut, cut_due;              /* there is no way between the two pictures; nor will be to the next */
    ARRAY(Mark) marks;
    Scenery scenery;
    Scene figure;
    Scene elsewhere; /* what a lens sees of another area */
    Bytes lens_picture;
    Spans *spans;
    ScreenPoint aim; /* where the pointer was in the last frame */
    Numbers hints;   /* see hint.c */
    bool hints_known;
    Bytes top_pixels, top_mask; /* see TopLayer */
} Presentation;

/* Returns an empty one, for presentation_free. */
Presentation *presentation_new(void);
/* Releases it. */
void presentation_free(Presentation *presentation);
