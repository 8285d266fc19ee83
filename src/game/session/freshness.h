/* freshness.h: knowing when there is nothing new to draw. */
#pragma once

#include "vrstudio/base/array.h"

/* All zeros is a picture yet to be drawn. */
typedef struct {
    bool is_fresh;
    bool frame_played; /* since the look was taken */
    bool gliding;      /* the last two looks differ, so each moment between them has its own picture */
    Bytes look, look_before;
} Freshness;

/* Tells that something other than a frame of the game may have changed the picture. */
void freshness_spoil(Freshness *freshness);
/* Tells that the picture has been drawn, at that moment of the glide. */
void freshness_note_drawing(Freshness *freshness, int32_t moment);
/* Releases its storage. */
void freshness_free(Freshness *freshness);
