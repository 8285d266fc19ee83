/* standard_sounds.h: the sounds that each Kit has before a world replaces any; see Rules. */
#pragma once

#include "vrstudio/base/array.h"

/* kit16/sounds.c: the 16-bit Kit's */
const char *effect_name(int32_t slot);
void effect_synthesize(int32_t slot, Bytes *samples);

/* kit8/sounds.c: the 8-bit Kit's */
const char *chip_name(int32_t slot);
void chip_synthesize(int32_t slot, Bytes *samples);

static inline void append_sample(Bytes *samples, int64_t level)
{
    uint16_t sample = (uint16_t)level;
    bytes_append(samples, (uint8_t[]){ (uint8_t)sample, (uint8_t)(sample >> 8) }, 2);
}
