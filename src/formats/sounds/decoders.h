/* decoders.h: what turns one family of files into music. */
#pragma once

#include "../io/words.h"

#include "vrstudio/formats/music.h"

typedef struct {
    /* Returns what the others take, or NULL. The file is borrowed until that is closed. */
    void *(*open)(Slice file, Error *err);
    /* As playback_fill, on moments that are silent to begin with. */
    void (*fill)(void *state, Stereo *out, int count);
    void (*close)(void *state);
} Decoder;

extern const Decoder module_decoder, ogg_decoder;
/* NULL for each that this program goes without. */
extern const Decoder *const decoders[DECODER_COUNT];
