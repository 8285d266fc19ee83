/* clip.h: what this editor last put on the clipboard from its world. The clipboard's own text suits any
 * world; this is what lets a paste into the same one share its variables, or be a move. */
#pragma once

#include "vrstudio/world/pieces.h"

typedef struct Document Document;

/* All zeros is nothing. */
typedef struct {
    uint64_t hash;             /* bytes_hash of that text */
    World piece;               /* from piece_extract */
    Cutout *cutout;            /* NULL if it was only copied */
    int64_t cut_at, pasted_at; /* versions of the world; the second is 0 until it is put back */
} Clip;

/* Whether what was cut is out of the world just now, whatever has been undone or redone. */
bool clip_awaits_paste(const Document *document);
/* Releases it and leaves nothing. */
void clip_free(Clip *clip);
